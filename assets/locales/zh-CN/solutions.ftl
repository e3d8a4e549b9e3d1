caption-under-way = 已走 { $moves } 步
caption-under-way-with-best = { caption-under-way } · 最佳 { $best }
caption-best = 最佳 { $best }
caption-best-and-par = 最佳 { $best } · 标准 { $par }

## The list.

solutions-heading = 答案和快照
solutions-remark =
    { $is_snapshot ->
        [yes] 载入后从那个局面继续。撤销一次即可还原。
       *[no] 载入后答案会进入重做列表，可逐步查看并加以改进。
    }
solutions-none-in-reverse = 本关还没有保存逆推记录。你的答案列在正推里。游戏中按 { $keep } 可保存局面。
solutions-none = 本关还没有保存任何内容。创下纪录的答案会自动存到这里。游戏中按 { $keep } 可保存局面，按 { $paste } 可导入其他程序的走法。
solutions-watching =
    { $is_snapshot ->
        [yes] 快照
       *[no] 答案
    }
solutions-deleted = 已删除“{ $title }”。按 { $key } 可恢复。
solutions-none-deleted = 这里没有删除过任何内容。
solutions-restored = 已恢复。

solutions-load = 载入
solutions-watch = 观看
solutions-copy = 复制
solutions-name = 命名
solutions-delete = 删除
solutions-improve = 优化
solutions-undelete = 恢复
solutions-export = 全部导出

solutions-best-both = 最佳步数和推数
solutions-best-moves = 最佳步数
solutions-best-pushes = 最佳推数
solutions-cut-off = 从重做列表截下
solutions-snapshot = 快照
solutions-solution = 答案
solutions-at-move = 第 { $at } 步
solutions-at-move-of = 第 { $at }/{ $all } 步
solutions-moves-unit = 步数
solutions-pushes-unit = 推数
solutions-moves = 步数
solutions-pushes = 推数
solutions-box-lines = 直推段数
solutions-box-changes = 换箱次数

## Asking for a name.

rename-name = 名称
rename-title = 标题
rename-name-first = 请先输入名称。
rename-title-first = 请先输入标题。
rename-button = 重命名
rename-cancel = 取消
rename-level = 重命名关卡
rename-level-remark = 进度会保留。
rename-game =
    { $is_snapshot ->
        [yes] 给快照命名
       *[no] 给答案命名
    }
rename-game-remark = 导出时会保留名称。
rename-game-button = 命名

## During play.

snapshots-no-list-in-trial = 试玩时不保存答案列表。
snapshots-none-in-trial = 试玩时不保存快照。
snapshots-move-first = 先走一步，才能保存局面。
snapshots-began-midway = 这一局是从中途开始的，不能存为快照。
snapshots-numbered =
    { $is_snapshot ->
        [yes] 快照 { $number }
       *[no] 答案 { $number }
    }
snapshots-kept = 已存为“{ $name }”。再按 { $again } 可命名，按 { $list } 查看全部。
snapshots-nothing-to-copy = 还没有可复制的答案。按 { $key } 可复制目前的走法。
snapshots-misfit = 这些走法与本关不符。
snapshots-loaded = 已载入，位于第 { $position } 步。按 { $undo } 可撤销载入。
snapshots-loaded-solution = 已载入，位于开局。按 { $redo } 逐步查看，按 { $end } 直达过关。
