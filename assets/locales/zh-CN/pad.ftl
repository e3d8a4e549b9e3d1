## With a gamepad. pad-among-actions stands for $key, which always follows 按.

pad-among-actions = { $start } 菜单里的“{ $action }”
pad-last-move = 跳到最后一步

pad-guide-mover-rules = 用十字键移动。把箱子都推到目标点，一到就锁定。只能推，不能拉。
pad-guide-classic-rules = 用十字键移动。把箱子都推到目标点。不能拉，也不会锁定。
pad-guide-maze-rules = 用十字键带小老鼠找奶酪。墙是隐形的，撞上才会现形。
pad-guide-clue-maze-rules = 不碰壁找到奶酪。数字表示有几面隐形的墙。按 { $shift }+方向可标记一条边。
pad-legend-marks = 按 { $shift }+方向标记边：墙、通路或取消。
pad-play-marking = 用十字键选房间，按 { $shift }+方向标记那条边。按 { $key } 结束。
pad-reverse-begin = 第一次拉动之前，你可以穿过箱子。按 { $shift }+方向来拉。
pad-editor-advice-keys = 按 { $key } 绘制，按 { $shift }+方向边走边画。
pad-editor-advice-fill-keys = 在矩形的一角按 { $key }，再到对角按一次。
pad-editor-advice-maze-keys = 按 { $shift }+方向，在那一边砌墙或拆墙。
pad-editor-advice-resize = 按哪个方向，就在那一侧加一排；按住 { $shift } 则减一排。
