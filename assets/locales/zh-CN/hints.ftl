## The idea of a position.

nudge-home-is-last = 这个目标点必须最后填。
nudge-stand-on-home = 要填虚线框的目标点，你得站在圈出的那个上。那么该先填哪个？
nudge-box-leaves-home = 这个箱子虽然在目标点上，却不能待着不动。
nudge-box-moves-away =
    { $homes ->
        [1] 这个箱子得先往远离目标点的方向推。
       *[other] 这个箱子得先往远离最近目标点的方向推。
    }
nudge-stopper =
    { $has_ice ->
        [yes] 某个物件归位后，得给之后的一次滑行当挡块。
       *[no] 某个物件归位后，得挡住之后顺着传送带过来的你或箱子。
    }
nudge-bridge = 你填上的某个坑得用来当桥。
nudge-quick-way-loses =
    { $is_hole ->
        [yes] 这个坑很快就能填上，但图快会走成死局。得先做什么？
       *[no] 这个目标点很快就能填上，但图快会走成死局。得先做什么？
    }
nudge-fills-next =
    { $is_hole ->
        [yes] 有一种解法接下来填的是这个坑。
       *[no] 有一种解法接下来填的是这个目标点。
    }{ $is_at_once ->
        [yes] 该推哪个过去？走哪条路？
       *[no] 在那之前，你会先挪动什么？
    }
nudge-unpack-first = 所有包裹里，必须最先归位的是{ the-parcel }。它会带来什么变化？
nudge-side-matters = { the-parcel }必须{ the-way }进入目标点。怎样把它弄到那一侧？
nudge-work-backwards = 倒着想：从这一格可以滑到终点。怎样才能停在这里？

## How the game stands.

advice-can-win = 现在仍然能过关。
advice-already-won = { already-won }
advice-lost = 这一局已经无法过关了。
advice-never-winnable = 你没走错：这一局从一开始就无法过关。
advice-no-solution = 本关无解。
advice-no-hint = 这个局面没有提示。

## The next step.

advice-move-next = 接下来推标出的{ the-piece }。
advice-push-and-back = 沿着线把它推过去再推回来，好绕到它的另一侧。
advice-push-home =
    { $piece ->
        [sofa] 把它推到标出的两个目标点上。
       *[box] 把它推到标出的目标点上。
    }
advice-push-into-hole = 把它推进标出的坑里。
advice-push-aside = 把它推到标出的位置，先放在那里。
advice-way-to-push = 沿这条路过去，就能开始推了。
advice-slide-to-finish = 再滑一次就到终点。
advice-rest-here = 接下来停到标出的格子上。
advice-slide = { the-way }滑。

## After a rewind.

advice-losing-push =
    { $is_first ->
        [yes] 把这个{ the-piece }{ the-way }推就成了死局。从这里开始还能过关。
       *[no] 把这个{ the-piece }{ the-way }推之后已是死局，不过也可能更早就走错了。
    }
advice-losing-move =
    { $is_first ->
        [yes] { the-way }走就成了死局。从这里开始还能过关。
       *[no] { the-way }走之后已是死局，不过也可能更早就走错了。
    }
advice-last-safe =
    { $is_lost ->
        [yes] 很难找出究竟错在哪一步。
       *[no] 刚才是不是死局还不好说。
    }这是最后一个确定能过关的局面。

## Mazes.

maze-hint-no-way-left = 奶酪被墙隔开了，已经无路可试。
maze-hint-outlook =
    { $has_clues ->
        [yes]
            { $is_sure ->
                [yes] 根据数字，能推出一条不碰壁就到奶酪的路。
               *[no] 从这里起，光靠数字推不出稳妥的路，只能挑一条边试试。
            }
       *[no]
            { $is_sure ->
                [yes] 你已经找到通往奶酪的路了。
               *[no] 从已发现的墙来看，还有路可试。
            }
    }
maze-hint-wrong-mark = 你在 { $side } 做的标记肯定不对。
maze-hint-walked-before = 沿着线走：这一路你都走过。
maze-hint-try = 试试 { $side }：在还没发现被堵的路里，经过它的那条最短。
maze-hint-look-at = 看看 { $room } 里的数字。
maze-hint-has-its-walls =
    { $number ->
        [0] 房间 { $room } 的数字是 0，所以没有墙。
       *[other]
            { $sides ->
                [1] 房间 { $room } 的数字是 { $number }，墙已经够数了，所以最后一条边是通的。
               *[other] 房间 { $room } 的数字是 { $number }，墙已经够数了，所以其余的边都是通的。
            }
    }
maze-hint-needs-its-sides =
    { $sides ->
        [1] 房间 { $room } 的数字是 { $number }，只剩 { $sides } 条边可以凑数，所以它是墙。
       *[other] 房间 { $room } 的数字是 { $number }，只剩 { $sides } 条边可以凑数，所以它们都是墙。
    }
maze-hint-go-through = { $side } 是通的，可以走。
maze-hint-look-at-rooms = 单看一个数字定不了下一条边。把 { $rooms } 里的数字合起来看。
maze-hint-look-at-marked =
    { $count ->
        [1] 看看标出的数字。
       *[other] 单看一个数字定不了下一条边。把标出的 { $count } 个数字合起来看。
    }
maze-hint-open-by-rooms = 如果 { $side } 是墙，就和 { $rooms } 里的数字矛盾，所以它是通的。
maze-hint-open-by-marked =
    { $count ->
        [1] 如果 { $side } 是墙，就和标出的数字矛盾，所以它是通的。
       *[other] 如果 { $side } 是墙，就和标出的 { $count } 个数字矛盾，所以它是通的。
    }

mark-stand-here = 站这里
mark-stop-here = 停这里
mark-this-one = 这一个

offer-idea = 再按 { $key } 看思路，同样不扣星。
offer-hint = 按 { $key } 看提示。
offer-hint-at-a-cost = 这条不扣星。再按 { $key } 看下一步，就要扣星了。
offer-more = 按 { $key } 看更多提示。
offer-play-it = 按 { $key } 自动走这一步。
offer-rewind = 按 { $key } 回溯。
offer-redo = 按 { $key } 取消回溯。
