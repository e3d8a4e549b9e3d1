play-save-loaded = 从存档继续，已走 { $moves } 步。
play-save-unfit = 存档里的走法与本关不符，已略去。
play-won-before = 这一关你已经过了。按 { $key } 可找回那一局。
play-nothing-to-undo = 没有可撤销的操作。
play-nothing-to-redo = 没有可重做的操作。
play-restarted = 已回到开局。按 { $key } 可撤销重来。
play-cut-off-kept = 你撤销的那些走法已存为快照。按 { $key } 查看。
play-peeked = 你偷看了墙壁，这次拿不到奖章了。
play-wall-found-already = 你已经在 { $side } 发现过墙了。
play-marks-cleared = 标记已清除。按 { $key } 可恢复。
play-mover-rules = 搬家规则：箱子一到目标点就锁定。两种规则的进度分开保存。
play-no-classic-rules = 包裹要锁定才会拆开，所以有包裹或毯面的房间不能用经典规则。
play-classic-rules = 经典规则：和推箱子一样，箱子不会锁定。两种规则的进度分开保存。
play-no-level-before = 这已经是第一关了。
play-no-level-after = 这已经是最后一关了。
play-no-best-game = 先过了这一关，才能回放你的最佳答案。
play-nothing-to-improve = 先过了这一关，才能优化你的答案。
play-all-keys = 帮助
play-thinking = 思考中…
play-no-mistake = 现在仍然能过关，没有走错，不必回溯。
play-too-hard = 这可把教练难住了，一时判断不出来。
play-marking = 用方向键选房间，按 Shift+方向键标记那条边。按 { $key } 结束。
play-view-follows = 视图会跟着你移动。按 { $smaller } 和 { $larger } 缩放。
play-save-suffix = 存档
play-copied = 已复制盘面和走法。
play-copied-board = 已复制初始盘面，不含答案。
play-copied-for-forum = 已复制初始盘面和你的答案。
play-nothing-for-forum = 你还没有本关的答案。按 { $key } 可只复制盘面。
play-no-clipboard = 无法访问系统剪贴板，只能在本游戏内粘贴。
play-editor-shows-walls = 编辑器会显示所有的墙。请先过关，或按 { $key } 偷看。
play-cannot-turn = 这个盘面只能按原方向显示。
play-upright = 关卡已恢复原方向。
play-turned =
    { $is_mirrored ->
        [yes]
            { $turns ->
                [1] 视图已镜像并向右旋转。
                [2] 视图已镜像并倒转。
                [3] 视图已镜像并向左旋转。
               *[0] 视图已镜像。
            }
       *[no]
            { $turns ->
                [1] 视图已向右旋转。
                [2] 视图已倒转。
               *[3] 视图已向左旋转。
            }
    }保存和复制的走法仍按关卡的原方向。

## Panels and keys.

play-rules-title = 玩法
play-help-title = 玩法：{ $game }
play-walls-in-all = 共 { $walls } 面墙

play-cap-arrows = 方向键
play-cap-shift-arrow = Shift+方向键
play-cap-drag = 拖动
play-cap-wheel = 滚轮
play-key-move = 移动
play-key-move-or = 移动，或 { $up } { $left } { $down } { $right }
play-key-push = 推动箱子
play-key-scrub = 翻看走法历史
play-key-levels = 上一关、下一关
play-key-turn = 旋转、镜像视图
play-key-clear-marks = 清除标记
play-key-hide-walls = 隐藏墙壁
play-key-peek = 偷看
play-key-mark = 标记
play-key-rewind = 回溯
play-key-show-me = 演示
play-key-zoom-out = 缩小
play-key-editor = 编辑器
play-key-menu = 菜单

hud-caption = { $game } · { $place }
hud-caption-by = { $caption } · 作者：{ $author }
hud-status-peeked = { $status } · 偷看过
hud-status-hinted = { $status } · 用过提示
hud-best = 最佳
hud-best-moves = 最佳步数
hud-best-pushes = 最佳推数

## Pasting.

paste-played = 已走完粘贴的 { $moves } 步。
paste-played-some = 粘贴的 { $moves } 步只走了 { $played } 步：{ $why }
paste-took-snapshot = 已导入快照，位于第 { $position } 步。
paste-took-solution =
    { $is_record ->
        [yes] 已导入答案：{ $counts }。这是新纪录。
       *[no] 已导入答案：{ $counts }。
    }
paste-took-several =
    { $is_record ->
        [yes] 已导入 { $count } 个答案和快照，刷新了纪录。
       *[no] 已导入 { $count } 个答案和快照。
    }
paste-same-level = 粘贴的正是本关，目前走到第 { $moves } 步。

spoiler-title = 要看答案吗？
spoiler-costs-star = 看了答案，这次就拿不到星星了。
spoiler-costs-medal = 看了就知道墙在哪里，这次就拿不到奖章了。
spoiler-costs-nothing = 这会揭晓答案。你自己的这一局保持不变。
spoiler-show = 看答案
keep-playing = 继续玩

## The mouse, after a bump.

bump-new-wall =
    { $variety ->
        [1] 哎哟！是墙。记到地图上。
        [2] 啊哈，有墙！我用鼻子发现的。
        [3] 谁在这儿砌了面墙？记下了。
        [4] 疼。墙一面，验讫，很结实。
        [5] 一面新墙！尝着不像奶酪。
       *[0] 我的藏品里又多了一面墙。
    }
bump-known-wall =
    { $variety ->
        [1] 这面墙地图上有了。现在鼻子印也有了。
        [2] 还是这面墙，一点儿没变软。
        [3] 嗯，这面墙还在。
        [4] 我跟这面墙是老相识了。
        [5] 这面墙还是我亲手画上的呢。
       *[0] 又是这面墙！我只是复查一下。
    }
bump-edge =
    { $variety ->
        [1] 那是外墙。奶酪在屋里。
        [2] 这是外墙，撑着面包房呢，轻点儿。
        [3] 外墙后头只有泥巴和蚯蚓。
        [4] 地窖到这面外墙就到头了。
        [5] 是外墙！嘘，别让熊师傅听见。
       *[0] 这外墙，连我都啃不穿。
    }
