win-gold = 金星到手！
win-star = 星星到手！
win-solved = 过关
win-finished = 到达终点
win-cheese = 找到奶酪

win-at-par = 正是标准步数，一步也不能再少了。
win-gold-at = { $par } 步过关可得金星。
win-keeps-star =
    { $is_gold ->
        [yes] 之前得到的金星仍然保留。
       *[no] 之前得到的星星仍然保留。
    }
win-pasted = 粘贴或导入的走法得不到星星。
win-hinted = 这次用了提示。不靠提示过关才有星星。
win-began-midway =
    { $has_medal ->
        [yes] 这一局是从中途开始的，所以没有新奖章。
       *[no] 这一局是从中途开始的，所以没有奖章。
    }
win-peeked =
    { $has_medal ->
        [yes] 你偷看了墙壁，所以没有新奖章。
       *[no] 你偷看了墙壁，所以没有奖章。
    }
win-test-play = 本关有解。试玩不发奖章。

win-streak = 你已连续完成 { $days } 天。
win-new-best = 新纪录！之前是 { $best }。
win-best-is = 你的最佳成绩是 { $best }。
win-fewer-pushes = 推数新纪录：从 { $before } 降到 { $pushes }。
win-takes-move-record = 以 { $counts } 刷新了你的步数纪录。
win-takes-push-record = 以 { $counts } 刷新了你的推数纪录。

win-town-finale = 全镇都在欢呼！
win-last-finale = 欢迎回家，Mr. Mover！

## Buttons.

win-play-again = 再玩一次
win-improve = 优化
win-next-room = 下一间
win-next-level = 下一关
win-another = 再来一题
win-calendar = 日历
win-go-outside = 出门看看
win-drive-on = 去下一家
win-ending = 看结局

## After the last level.

ending-boxes-title = 仓库收拾好了
ending-boxes = 每个箱子都各就各位。
ending-warp-title = 冰上任你驰骋
ending-maze-title = 连渣都没剩
ending-tally = { $levels } 关全部通过，其中 { $stars } 关得到星星。
ending-more = 菜单底部还有新谜题和每日委托等着你。
ending-back = 返回菜单
