## The calendar of daily jobs.

calendar-heading = 每日委托
calendar-rule = 大家的委托都一样。次日结束前完成，即可计入连续天数。
calendar-play = 开始
calendar-copy = 复制战绩
calendar-weekday =
    { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
calendar-which-job =
    { $is_today ->
        [yes] 今日委托
       *[no] 往日委托
    }
calendar-streak =
    { $days ->
        [0] 暂无连续天数
       *[other] 已连续 { $days } 天
    }
calendar-longest =
    { $days ->
        [0] 今天过关就是第一天
       *[other] 最长：{ $days } 天
    }
calendar-line-to-win = 过关后可分享战绩，不会泄露走法。
calendar-copied = 已复制。发给朋友吧，不会泄露走法。
calendar-no-clipboard = 无法访问系统剪贴板。
calendar-nothing-to-copy = 完成这天的委托，就有战绩可以分享了。

calendar-gold = 金星
calendar-star = 星星
calendar-done = 已完成
calendar-not-done = 尚未完成
calendar-result = { $medal }，{ $moves } 步
calendar-result-over-par = { $medal }，{ $moves } 步（标准 { $par } 步）
share-game = { program-name }（{ $game }）
share-gold = ★ 金星
share-star = ☆ 星星
share-done = ✓ 完成
