## Counts and status.

count-moves = 步数
count-pushes = 推数
count-bumps = 碰壁
count-par = 标准步数
count-room = 房间

status-boxes-home = 箱子归位 { $home }/{ $all }
status-sofas-home = 沙发归位 { $home }/{ $all }
status-pieces-home = 已归位 { $home }/{ $all }
status-warp = 滑一次算一步
status-maze = 金星：不走冤枉路
status-clue-maze = 金星：不碰壁

place-in-chapter = { $chapter } · { $number }/{ $all }
place-extra-room = { $building } · 附加关 { $number }
place-in-collection = { $number }/{ $all } · { $collection }
place-todays-job = 今日委托
place-daily-job = 每日委托
place-difficulty = 难度 { $difficulty }
place-seed = 种子 { $seed }
place-clipboard = 来自剪贴板

mover-name = Mr. Mover

## Unpacking.

furniture-sofa = 沙发
furniture-parcel =
    { $label ->
       *[wardrobe] 衣柜
        [rug] 地毯
        [fridge] 冰箱
        [treadmill] 跑步机
    }
unpacking-1 = { $furniture }送到啦。
unpacking-2 = { $furniture }，一点儿没磕着！
unpacking-3 = 我说怎么这么沉，原来是{ $furniture }。

## The pointer.

pointer-choose-for-box = 选一个亮起的格子，把箱子推过去。
pointer-choose-for-sofa = 选一个亮起的格子，把沙发推过去。
pointer-no-way-through = 从这里穿不过那个衣柜。
pointer-box-locked = 那个箱子已锁定在目标点上。
pointer-sofa-locked = 那个沙发已锁定在目标点上。
pointer-open-hole = 得先用箱子把那个坑填上。
pointer-walk-too-far = 太远了，一下算不出来。先走一段吧。
pointer-no-stop = 没办法停在那里。
pointer-no-slide = 那里走不到，也滑不到。
pointer-no-walk = 那里走不过去。
pointer-only-dead-corner = 从这里推，只会把它推进死角。
pointer-box-stuck = 那个箱子眼下往哪儿都推不了。
pointer-sofa-stuck = 那个沙发眼下往哪儿都推不了。
pointer-no-route-for-box = 箱子推不到那里。
pointer-no-route-for-sofa = 沙发推不到那里。
pointer-not-straight = 鼠标每次只能沿直线推，直着推到不了那里。
pointer-too-far = 太远了，一下算不出来。先拖一段吧。
pointer-only-dead-tiles = 那个箱子从这里不管往哪儿推，都到不了目标点。
pointer-dead-tile = 箱子推到那里，就再也到不了目标点了。
pointer-dead-corner = 推进那个角落就卡死了。
