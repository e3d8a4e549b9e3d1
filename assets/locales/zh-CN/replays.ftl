## Watching.

watch-best-game = 你的最佳答案
watch-solution-from-start = 从头开始的答案
watch-solution-from-here = 从这里开始的答案
watch-improved = 优化后的答案

watch-progress = { $what }：第 { $at }/{ $all } 步 · { $speed }
watch-paused = { $what }：第 { $at }/{ $all } 步 · 已暂停
watch-began-midway = 这一局是从中途开始的，走法不能作为答案复制。

watch-key-again = 重播
watch-key-play = 播放
watch-key-pause = 暂停
watch-key-back = 上一步
watch-key-step = 下一步
watch-key-copy = 复制
watch-key-slower = 减速
watch-key-faster = 加速
watch-key-leave = 返回游戏

## Improving.

saved-count-moves = { $moves } 步
saved-count-pushes = { $pushes } 推
saved-both = 少了 { saved-count-moves }、{ saved-count-pushes }
saved-moves = 少了 { saved-count-moves }
saved-pushes = 少了 { saved-count-pushes }
saved-moves-for-pushes = 少了 { saved-count-moves }，但多了 { saved-count-pushes }
saved-pushes-for-moves = 少了 { saved-count-pushes }，但多了 { saved-count-moves }
saved-nothing = 单看这段并没有变短

improve-looking =
    { $metric ->
        [pushes] 正在寻找推数更少的走法。
       *[moves] 正在寻找步数更少的走法。
    }
improve-so-far = 还在找。目前{ $saved }。
improve-yours-is-best =
    { $metric ->
        [pushes] 你的答案推数已经是最少的了。
       *[moves] 你的答案步数已经是最少的了。
    }
improve-none-found =
    { $metric ->
        [pushes] 没找到推数更少的走法，但不排除存在。
       *[moves] 没找到步数更少的走法，但不排除存在。
    }
improve-found = { $saved }！
improve-found-best =
    { $metric ->
        [pushes] { $saved }！推数不可能再少了。
       *[moves] { $saved }！步数不可能再少了。
    }
improve-only-shortcut = 捷径在第 { $from } 步到第 { $to } 步之间。
improve-shortcut = 捷径 { $number }/{ $all }，第 { $from } 步到第 { $to } 步：{ $saved }。
improve-other-way = 你的第 { $from } 步到第 { $to } 步换了一种走法。这是其中的第 { $part }/{ $parts } 段。
improve-record-stays = 你原有的纪录不比它差，所以保持不变。
improve-kept =
    { $records ->
        [both] 已存为你的步数和推数纪录，并标为“已优化”。
        [pushes] 已存为你的推数纪录，并标为“已优化”。
       *[moves] 已存为你的步数纪录，并标为“已优化”。
    }亲手过关才有奖章。

improve-moves = 步数
improve-pushes = 推数
improve-yours = 你的
improve-new = 新的
improve-extra-steps = 你多走的路
improve-shorter-way = 更短的走法
improve-lines = 红色细线：你多走的路。紫色粗线：更短的走法。

improve-key-next = 下一处
improve-key-watch = 观看
improve-key-go-on = 继续找
improve-key-by-moves = 按步数
improve-key-by-pushes = 按推数
improve-key-cancel = 取消
improve-key-discard = 放弃
improve-key-back = 返回
improve-key-stop = 到此为止
improve-key-keep = 保存
