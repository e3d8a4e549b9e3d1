## Shared words.

the-piece =
    { $piece ->
        [sofa] 沙发
        [mixed] 物件
       *[box] 箱子
    }
the-lock =
    { $lock ->
        [sofa] 沙发
        [mixed] 物件
       *[box] 箱子
    }
the-blocker =
    { $blocker ->
        [sofa] 沙发
       *[box] 箱子
    }
the-victim =
    { $victim ->
        [sofa] 沙发
        [mixed] 物件
       *[box] 箱子
    }
the-way =
    { $dir ->
        [up] 向上
        [down] 向下
        [left] 向左
       *[right] 向右
    }
the-dashed-place = <subject>虚线框处</subject>

## Pieces that can never move, or never leave a line.

reason-corner =
    { $piece ->
        [sofa] 这个沙发<fault>被墙卡住了</fault>，再也推不出来。
       *[box] 这个箱子<fault>进了死角</fault>，再也推不出来。
    }
reason-cornered-by-locks =
    { $locks ->
        [1] 这个{ the-piece }被那个锁定的{ the-lock }<fault>堵在了死角</fault>。
       *[other] 这个{ the-piece }被那 { $locks } 个锁定的{ the-lock }<fault>堵在了死角</fault>。
    }
reason-cornered-by-wardrobe =
    { $piece ->
        [sofa] 这个沙发<fault>塞不进</fault>衣柜，也永远没法往别的方向推。
       *[box] 这个箱子被衣柜<fault>堵在了死角</fault>，因为衣柜的<fault>另一头不通</fault>。
    }
reason-frozen = 这 { $count } 个{ the-piece }<fault>互相卡死了</fault>：每个都挡着另一个。
reason-wall =
    { $count ->
        [1] 这个箱子
       *[other] 这 { $count } 个箱子
    }{ $is_along_lock ->
        [yes] 再也离不开<subject>涂色的这条线</subject>
       *[no] <fault>再也离不开墙边</fault>
    }，而沿线{ $ends_at_lock ->
        [yes]
            { $homes ->
                [0] 没有空的目标点
               *[other] 只有 { $homes } 个空的目标点
            }
       *[no]
            { $homes ->
                [0] 没有目标点
               *[other] 只有 { $homes } 个目标点
            }
    }。

## What you cannot get to.

reason-walled-off = 有墙挡着，你到不了这个{ the-piece }跟前。
reason-piece-cut-off =
    { $locks ->
        [1] 那个锁定的{ the-lock }把你和这个{ the-piece }<fault>隔开了</fault>。
       *[other] 那 { $locks } 个锁定的{ the-lock }把你和这个{ the-piece }<fault>隔开了</fault>。
    }
reason-homes-cut-off =
    { $locks ->
        [0] 墙<fault>隔开了</fault>
        [1] 那个锁定的{ the-lock }<fault>隔开了</fault>
       *[other] 那 { $locks } 个锁定的{ the-lock }<fault>隔开了</fault>
    }{ $count ->
        [1]
            { $are_holes ->
                [yes]
                    { $is_last ->
                        [yes] 最后一个坑。
                       *[no] 一个你要用的坑。
                    }
               *[no]
                    { $is_last ->
                        [yes] 最后一个目标点。
                       *[no] 一个你要用的目标点。
                    }
            }
       *[other]
            { $are_holes ->
                [yes] 这些坑，剩下的不够用了。
               *[no] 这些目标点，剩下的不够用了。
            }
    }
reason-cheese-walled-off = 奶酪被墙隔开了。
reason-out-of-reach =
    { $rests ->
        [1]
            { $slides ->
                [yes] 你永远只能停在<subject>脚下这一格</subject>，
               *[no] 你再也离不开<subject>脚下这一格</subject>，
            }而从这里推不了{ $count ->
                [1] 这个{ the-piece }。
               *[other] 这 { $count } 个{ the-piece }。
            }
       *[other]
            { $slides ->
                [yes] 你永远只能停在<subject>涂色的格子</subject>上，
               *[no] 你再也走不出<subject>涂色的格子</subject>，
            }而从其中哪一格都推不了{ $count ->
                [1] 这个{ the-piece }。
               *[other] 这 { $count } 个{ the-piece }。
            }
    }
reason-shut-in =
    { $count ->
        [1] 这个{ the-piece }把你困住了。
       *[other] 这 { $count } 个{ the-piece }把你困住了。
    }{ $would_strand ->
        [yes] 除非卡死一个{ the-victim }，否则你到不了外面的<fault>条纹区域</fault>。
       *[no] 你到不了外面的<fault>条纹区域</fault>。
    }
reason-corral =
    { $count ->
        [1]
            这个{ the-piece }封住了<fault>条纹区域</fault>。{ $would_strand ->
                [yes] 除非卡死一个{ the-victim }，否则你永远绕不到它后面。
               *[no] 你永远绕不到它后面。
            }
       *[other]
            这 { $count } 个{ the-piece }封住了<fault>条纹区域</fault>。{ $would_strand ->
                [yes] 除非卡死一个{ the-victim }，否则你永远绕不到它们后面。
               *[no] 你永远绕不到它们后面。
            }
    }
reason-corral-jams =
    这 { $count } 个箱子挡住了你去<fault>条纹区域</fault>的路。{ $count ->
        [2] 不管怎么过去，都会卡死其中一个。
       *[other] 不管怎么过去，要么卡死其中一个，要么让其中的某几个没法全部归位。
    }
reason-no-stand-jams =
    要把这个箱子{ the-way }推，你必须<subject>站在这里</subject>。{ $count ->
        [2] 不管怎么绕到它后面，这 2 个箱子都会有一个卡死。
       *[other] 不管怎么绕到它后面，这 { $count } 个箱子里要么有一个卡死，要么有某几个没法全部归位。
    }

## One move that would save the game.

reason-no-stand =
    { $from ->
        [ghost] 要把这个{ the-piece }从{ the-dashed-place }{ the-way }推，你必须<subject>站在这里</subject>，可是
        [later] 假设这个{ the-piece }到了{ the-dashed-place }。要把它{ the-way }推，你必须<subject>站在这里</subject>，可是
        [either-half] 如果能<subject>站在这里</subject>，你就能把这个{ the-piece }{ the-way }推，可是
       *[here] 要把这个{ the-piece }{ the-way }推，你必须<subject>站在这里</subject>，可是
    }{ $obstacle ->
        [many] 从<subject>涂色的格子</subject>怎么走都到不了。
       *[one]
            { $obstacle ->
                [itself] { the-piece }本身
                [locked] 那个锁定的{ the-blocker }
                [alike] 另一个{ the-blocker }
                [moved] 到那时，打叉的{ the-blocker }
                [hole] 那个坑
               *[unlike] 那个{ the-blocker }
            }{ $is_on_tile ->
                [yes] <fault>占着这一格</fault>。
               *[no] <fault>挡着你的路</fault>。
            }
    }{ $would_strand ->
        [yes] 除非卡死一个{ the-victim }，否则没法解决。
       *[no] { "" }
    }
reason-mover-cannot-stop =
    { $from ->
        [ghost] 要把这个{ the-piece }从{ the-dashed-place }{ the-way }推，你必须<subject>停在这里</subject>，可是
        [later] 假设这个{ the-piece }到了{ the-dashed-place }。要把它{ the-way }推，你必须<subject>停在这里</subject>，可是
        [either-half] 如果能<subject>停在这里</subject>，你就能把这个{ the-piece }{ the-way }推，可是
       *[here] 要把这个{ the-piece }{ the-way }推，你必须<subject>停在这里</subject>，可是
    }{ $would_strand ->
        [yes] 腾不出东西来挡住你。
       *[no] 已经没有东西能挡住你了。
    }
reason-slides-across-home =
    { $would_strand ->
        [yes] 这个箱子会{ the-way }滑过<subject>那个目标点</subject>，又腾不出东西把它挡在那里。
       *[no] 这个箱子会{ the-way }滑过<subject>那个目标点</subject>，已经没有东西能把它挡在那里了。
    }
reason-box-cannot-stop =
    { $would_strand ->
        [yes] 这个箱子要是<subject>停在这里</subject>就能归位，可是腾不出东西来挡住它。
       *[no] 这个箱子要是<subject>停在这里</subject>就能归位，可是已经没有东西能挡住它了。
    }
reason-only-slides-across = 这个箱子只能从<subject>那个目标点</subject>上滑过去：已经没有东西能把它挡在那里了。

## Where a piece can still go.

reason-split-pair =
    { $is_upright ->
        [yes] 这个沙发需要上下相邻的<subject>两个空目标点</subject>，而那个锁定的{ the-lock }<fault>占了其中一个</fault>。
       *[no] 这个沙发需要左右相邻的<subject>两个空目标点</subject>，而那个锁定的{ the-lock }<fault>占了其中一个</fault>。
    }
reason-no-route =
    { $piece ->
        [sofa] 这个沙发只能到达<subject>涂色的格子</subject>，在其中永远停不到两个空目标点上。
       *[box]
            { $has_holes ->
                [yes] 这个箱子只能到达<subject>涂色的格子</subject>，其中没有空的目标点或坑。
               *[no] 这个箱子只能到达<subject>涂色的格子</subject>，其中没有空的目标点。
            }
    }
reason-no-route-past-lock =
    有那个锁定的{ the-lock }<fault>挡路</fault>，{ $piece ->
        [sofa] 这个沙发只能到达<subject>涂色的格子</subject>，在其中永远停不到两个空目标点上。
       *[box]
            { $has_holes ->
                [yes] 这个箱子只能到达<subject>涂色的格子</subject>，其中没有空的目标点或坑。
               *[no] 这个箱子只能到达<subject>涂色的格子</subject>，其中没有空的目标点。
            }
    }
reason-too-few-homes =
    这 { $count } 个{ the-piece }总共只能到达{ $holes ->
        [0] <subject>标出的 { $homes } 个目标点</subject>
       *[other]
            { $homes ->
                [0] <subject>标出的 { $holes } 个坑</subject>
               *[other] <subject>标出的</subject> { $homes } 个目标点和 { $holes } 个坑
            }
    }{ $needed ->
        [0] 。
       *[other] ，而它们需要 { $needed } 个。
    }{ $missed ->
        [0] { "" }
       *[other] 它们永远填不上<fault>带条纹的目标点</fault>。
    }
reason-too-few-left =
    { $count ->
        [1] 这个{ the-piece }
       *[other] 这 { $count } 个{ the-piece }
    }还没归位，{ $left ->
        [0] 却已经没有空的目标点或坑了。
       *[other] 却只剩 { $left } 个<subject>空的目标点或坑</subject>了。
    }

## The order in which homes are filled.

reason-facing-homes = 这 2 个目标点，填哪个都得站在另一个上，所以填了一个就<fault>堵死了另一个</fault>。
reason-homes-block-each-other =
    { $piece ->
        [box] 这 2 个目标点不管先填哪个，上面的箱子都会<fault>堵住</fault>通往另一个的路。
       *[other] 这 2 处不管先填哪处，上面的{ the-piece }都会<fault>堵住</fault>通往另一处的路。
    }
reason-first-home-is-in-the-way =
    { $piece ->
        [box] 这 { $homes } 个目标点不管先填哪个，上面的箱子都会<fault>堵住一条路</fault>，而那条路你还要用。
       *[other] 这 { $homes } 处不管先填哪处，上面的{ the-piece }都会<fault>堵住一条路</fault>，而那条路你还要用。
    }
reason-too-soon =
    { $would_strand ->
        [yes] 要想一个都不卡死，这 { $count } 个{ the-piece }只能先填<fault>打叉的目标点</fault>，
       *[no] 这 { $count } 个{ the-piece }只能先填<fault>打叉的目标点</fault>，
    }可填上去的{ $first ->
        [sofa] 沙发
       *[box] 箱子
    }又会{ $count ->
        [2] <fault>挡住</fault>另一个的路。
       *[other] <fault>堵住</fault>一条你还要用的路。
    }

## Pieces that hinder one another.

reason-no-safe-push =
    { $count ->
        [1] 这个{ the-piece }只有<fault>箭头所示</fault>的推法，而每一种都会把它卡死。
       *[other] 这 { $count } 个{ the-piece }只有<fault>箭头所示</fault>的推法，而每一种都会卡死一个{ the-piece }。
    }
reason-gridlock =
    { $is_plain ->
        [yes] 这 { $count } 个{ the-piece }互相挡路：
       *[no] 这 { $count } 个{ the-piece }互相牵制：
    }{ $delivered ->
        [0]
            { $count ->
                [2] 不管哪个归位，另一个都会卡死。
               *[other] 不管哪个归位，总有另一个会卡死。
            }
       *[other]
            { $loose ->
                [1] 要让剩下的那个归位，就总有另一个回不了目标点。
               *[other] 只要归位的比现在多，就总有一个会卡死。
            }
    }{ $has_arrows ->
        [yes] 按<fault>红色箭头</fault>推，会立刻卡死一个。
       *[no] { "" }
    }
reason-needs-a-push = 过关至少要推一下，可不管怎么推，都没法再让箱子全部归位。
reason-no-way-home = 不管怎么推，这个{ the-piece }都无法归位。
reason-only-alone = 这 { $count } 个箱子单独推都能归位，但凑在一起，总有一个会挡住另一个。
reason-one-too-many = 这 { $count } 个箱子随便去掉一个，其余的都能归位，但凑在一起就不行。
reason-no-order =
    { $count ->
        [2] 不管先推哪个，这 2 个{ the-piece }都无法一起归位。
       *[other] 不管先推哪个，这 { $count } 个{ the-piece }都无法全部归位。
    }

## Parcels.

the-parcel =
    { $label ->
        [rug] 地毯
        [fridge] 冰箱
        [treadmill] 跑步机
       *[wardrobe] 衣柜
    }
the-line =
    { $label ->
        [rug] 毯面
        [fridge] 冰面
       *[treadmill] 传送带
    }
reason-covered-hole = 地毯<fault>盖住了那个坑</fault>，而<subject>这个箱子</subject>正需要它。
reason-line-in-the-way =
    { $carried ->
        [box] { the-parcel }铺出的<fault>{ the-line }</fault>会把这个箱子从<subject>该停下的格子</subject>带走。
        [you] { the-parcel }铺出的<fault>{ the-line }</fault>会把你从<subject>该停下的格子</subject>带走。
       *[nothing] { the-parcel }铺出的{ the-line }盖住了<fault>条纹区域</fault>。
    }那片地面要是保持原样，就还能过关。
reason-wrong-side =
    { the-parcel }是{ the-way }推进去的，<fault>方向错了</fault>。要是{ the-line }<subject>{ $better ->
        [up] 向上
        [down] 向下
        [left] 向左
       *[right] 向右
    }铺</subject>，就还能过关。
reason-wrong-home =
    { $label ->
        [wardrobe] 那个衣柜<fault>放错了目标点</fault>。要是放在<subject>虚线框的目标点</subject>上，就还能过关。
       *[other] { the-parcel }<fault>放错了目标点</fault>。要是{ the-line }从<subject>虚线框的目标点</subject>铺开，就还能过关。
    }
reason-rug-took-home = 地毯<fault>用掉了</fault>这个{ the-piece }需要的目标点。要是从<subject>虚线框的目标点</subject>铺开，本来是能过关的。
reason-spent-in-hole = { the-parcel }掉进了<fault>那个坑</fault>，在坑里拆不开。要是放在<subject>虚线框的目标点</subject>上，本来是能过关的。
reason-home-taken = 一个普通箱子<fault>占了</fault><subject>这个{ the-parcel }</subject>需要的目标点。两个要是对调一下，就还能过关。
reason-cannot-unpack =
    { $label ->
        [wardrobe] 这个衣柜要是放在<subject>虚线框的目标点</subject>上就能过关，可它已经到不了那里了
       *[other] 这个{ the-parcel }要是{ the-way }进入<subject>虚线框的目标点</subject>就能过关，可它已经没法从那一侧过来了
    }{ $would_strand ->
        [yes] ，除非卡死某样东西。
       *[no] 。
    }
reason-unpacked-too-soon = { the-parcel }<fault>拆得太早了</fault>。有一种解法也在那个目标点拆开{ the-parcel }，但会先走几步别的。

## Warp.

reason-no-slide = 从这一格往哪边都滑不出去，到不了终点了。
reason-trap =
    { $rests ->
        [1]
            { $circles ->
                [yes] 从这里不管怎么滑，不是回到这一格，就是不停地绕圈。
               *[no] 从这里不管怎么滑，都会回到这一格。
            }
       *[other]
            { $circles ->
                [yes] 从这 { $rests } 个<subject>涂色的格子</subject>不管怎么滑，不是停在其中一格，就是不停地绕圈。
               *[no] 从这 { $rests } 个<subject>涂色的格子</subject>不管怎么滑，都会停在其中一格。
            }
    }到不了终点了。
