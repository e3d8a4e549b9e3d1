no-reverse =
    { $why ->
        [no-boxes] 有箱子的房间才能逆推。
        [elements] 这个房间除了墙、普通箱子和目标点还有别的东西，不能逆推。
        [lock] 目标点会锁定箱子时，这个房间不能逆推。
       *[spare-homes] 这个房间的目标点比箱子多，不能逆推。
    }
reverse-switch-rules = { $why }按 { $key } 可切换到经典规则。

reverse-caption = 逆推 · { $caption }
reverse-help-title = 逆推玩法
reverse-legend-jump = 第一次拉动之前，你可以穿过箱子。
reverse-legend-pull = 把箱子都拉到目标点，并留出通往圆环的路。
reverse-legend-meet = 或在半路与正推会合。
reverse-key-forward = 正推
reverse-key-join = 拼接
reverse-key-finish = 完成
reverse-key-pull = 拉
count-pulls = 拉数

reverse-begin = 第一次拉动之前，你可以穿过箱子。按 Shift+方向键来拉，或直接拖动箱子。
reverse-goal = 把箱子都拉到目标点，并给自己留一条通往绿色圆环的路。
reverse-choose-tile = 选一个亮起的格子，把箱子拉过去。
reverse-no-route = 箱子拉不到那里。
reverse-box-stuck = 那个箱子眼下往哪儿都拉不了。
reverse-forward-only = 提示和答案只用于正推。按 { $key } 回到正推。
reverse-pasted-forward = 这些是正推的走法。按 { $key } 回到正推。
reverse-pasted = 已存入你的逆推记录。按 { $key } 进入逆推，即可在列表中看到。

reverse-shut-off = 箱子都对了，但你走不到绿色圆环，也就是搬运工的起点。
reverse-lost-stranded =
    { $boxes ->
        [1] 那个箱子再也拉不到目标点了。
       *[other] 那些箱子再也拉不到目标点了。
    }请撤销后继续。
reverse-lost-shut-in = 已经没有能拉的箱子了。请撤销后继续。
reverse-lost-hopeless = 从这里怎么拉都回不到开局。请撤销后继续。

reverse-won = 逆推成功！换成正推是 { $counts }。按 { $key } 完成本关。
reverse-games-meet = 正推和逆推会合了！按 { $key } 拼接成答案：{ $counts }。
