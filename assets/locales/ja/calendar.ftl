## The calendar

calendar-heading = 日替わりの依頼
calendar-rule = 依頼は全員共通。翌日中にクリアすれば連続記録に数えます。
calendar-play = プレイ
calendar-copy = 結果をコピー
calendar-weekday =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
calendar-which-job =
    { $is_today ->
        [yes] 今日の依頼
       *[no] 過去の依頼
    }
calendar-streak =
    { $days ->
        [0] 連続記録なし
       *[other] { $days }日連続
    }
calendar-longest =
    { $days ->
        [0] 今日から始めましょう
       *[other] 最長：{ $days }日
    }
calendar-line-to-win = クリアすると結果を共有できます。手順は伏せたままです。
calendar-copied = コピーしました。ネタバレなしで友だちに送れます。
calendar-no-clipboard = システムのクリップボードを使えません。
calendar-nothing-to-copy = この日の依頼をクリアすると、結果を共有できます。

## A day's result

calendar-gold = 金の星
calendar-star = 星
calendar-done = クリア
calendar-not-done = 未クリア
calendar-result = { $medal }、{ $moves }手
calendar-result-over-par = { $medal }、{ $moves }手（パー{ $par }）
share-game = { program-name }（{ $game }）
share-gold = ★金の星
share-star = ☆星
share-done = ✓クリア
