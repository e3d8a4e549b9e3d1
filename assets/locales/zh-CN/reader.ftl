## Spoken by a screen reader.

reader-pair = { $first }：{ $second }

reader-screen-menu = 菜单
reader-screen-won = 过关
reader-screen-replay = 回放
reader-screen-editor = 编辑器
reader-screen-ending = 结局
reader-text = 文本
reader-key = 快捷键 { $key }
reader-medal =
    { $medal ->
        [gold] 金星
        [star] 星星
       *[tick] 已过关
    }

## Commands.

command-cursor = 逐格朗读
command-list = 报出位置
command-look-around = 环顾四周
reader-key-stop = 停止朗读
reader-keys = 按 { $list } 报出位置，按 { $around } 环顾四周，按 { $cursor } 逐格朗读。按 { $help } 听规则。
reader-cursor-on = 方向键改为逐格朗读。按 { $cursor } 结束。
reader-cursor-off = 方向键恢复为移动。
reader-more = 还有 { $count } 项，再按 { $key } 继续。

## Places.

reader-side =
    { $dir ->
        [up] 上方
        [down] 下方
        [left] 左侧
       *[right] 右侧
    }
reader-way =
    { $dir ->
        [up] 向上
        [down] 向下
        [left] 向左
       *[right] 向右
    }
reader-tiles-away =
    { $dir ->
        [up] 上 { $count }
        [down] 下 { $count }
        [left] 左 { $count }
       *[right] 右 { $count }
    }
reader-offset = { $across } { $along }
reader-here = 原地
reader-row-and-column = 第 { $row } 行，第 { $column } 列
reader-row = 第 { $row } 行
reader-board-size = 共 { $rows } 行 { $columns } 列
reader-times = { $tile } { $count } 格
reader-and-so-on = 等等
reader-moves = { $count } 步
reader-par = 标准 { $par } 步

## Tiles.

reader-you = 你
reader-floor = 地板
reader-wall = 墙
reader-edge = 边缘
reader-outside = 墙外
reader-ice = 冰面
reader-carpet = 毯面
reader-arrow =
    { $dir ->
        [up] 向上箭头
        [down] 向下箭头
        [left] 向左箭头
       *[right] 向右箭头
    }
reader-home = 目标点
reader-hole = 坑
reader-filled-hole = 填好的坑
reader-letter = 信件
reader-box =
    { $is_locked ->
        [yes] 锁定的箱子
       *[no] 箱子
    }
reader-sofa =
    { $is_locked ->
        [yes] 锁定的沙发
       *[no]
            { $dir ->
                [up] 沙发下半截
                [down] 沙发上半截
                [left] 沙发右半截
               *[right] 沙发左半截
            }
    }
reader-parcel =
    { $label ->
       *[wardrobe] 衣柜包裹
        [rug] 地毯包裹
        [fridge] 冰箱包裹
        [treadmill] 跑步机包裹
    }
reader-unpacked =
    { $label ->
        [fridge] 锁定的冰箱
        [treadmill] 锁定的跑步机
       *[wardrobe] 锁定的衣柜
    }
reader-open-wardrobe = 敞开的衣柜
reader-on =
    { $ground ->
       *[home] { $thing }压着目标点
        [ice] 冰上的{ $thing }
        [up] { $thing }压着向上箭头
        [down] { $thing }压着向下箭头
        [left] { $thing }压着向左箭头
        [right] { $thing }压着向右箭头
    }
reader-start = 起点
reader-finish = 终点
reader-choice = 停靠点

## A maze's room.

reader-side-marked-wall = 标为墙
reader-side-marked-open = 标为通路
reader-side-walked = 走过
reader-side-unmarked = 没有标记
reader-cheese = 奶酪
reader-clue = 数字 { $number }
reader-clue-contradicted = 你的标记与数字不符。

## What a move did.

reader-moved = 移动：{ $route }
reader-slid = 滑行：{ $place }
reader-through-wardrobes = 穿过衣柜：{ $place }
reader-pushed =
    { $dir ->
        [up] 向上推
        [down] 向下推
        [left] 向左推
       *[right] 向右推
    }
reader-pulled =
    { $dir ->
        [up] 向上拉
        [down] 向下拉
        [left] 向左拉
       *[right] 向右拉
    }
reader-box-stopped = 箱子停在：{ $place }
reader-hole-filled = 坑填好了
reader-laid =
    { $label ->
       *[rug] 铺出毯面
        [fridge] 铺出冰面
        [treadmill] 铺出箭头
    }：{ reader-way } { $count } 格，起始位置：{ $place }
reader-letter-found = 捡到信件
reader-undone = 撤销：{ $what }
reader-you-would-stop = 你会停在：{ $place }
reader-it-would-stop = 它会停在：{ $place }

## The coach's marks.

reader-mark-subject = 标出的
reader-mark-fault = 问题所在
reader-mark-destination = 目的地
reader-mark-ghost = 虚线框处
reader-mark-ghost-mover = 届时你在
reader-mark-stand = 要站在
reader-mark-stop = 要停在
reader-mark-route = 路线
reader-mark-wrong-move =
    { $dir ->
        [up] 不该向上
        [down] 不该向下
        [left] 不该向左
       *[right] 不该向右
    }
reader-mark-blocked =
    { $dir ->
        [up] 向上不通
        [down] 向下不通
        [left] 向左不通
       *[right] 向右不通
    }
reader-mark-within = 涂色的格子
reader-mark-beyond = 条纹区域
reader-area = 共 { $count } 格，对角：{ $first }，{ $last }
reader-mark-unpacks = 拆开位置
