## The result

win-gold = 金の星！
win-star = 星を獲得！
win-solved = クリア
win-finished = 完走
win-cheese = チーズ発見

win-at-par = パー達成。これより少ない手数はありません。
win-gold-at = { $par }手でクリアすると金の星です。
win-keeps-star =
    { $is_gold ->
        [yes] 前に取った金の星はそのままです。
       *[no] 前に取った星はそのままです。
    }
win-pasted = 貼り付けや取り込みの手順では、星をもらえません。
win-hinted = ヒントを使いました。ヒントなしなら星をもらえます。
win-began-midway =
    { $has_medal ->
        [yes] 途中から始めたので、新しいメダルはありません。
       *[no] 途中から始めたので、メダルはありません。
    }
win-peeked =
    { $has_medal ->
        [yes] 壁をのぞいたので、新しいメダルはありません。
       *[no] 壁をのぞいたので、メダルはありません。
    }
win-test-play = この面はクリアできます。テストプレイにメダルはありません。

win-streak = { $days }日連続です。
win-new-best = ベスト更新！前の記録は{ $best }手でした。
win-best-is = ベストは{ $best }手です。
win-fewer-pushes = 押し数の記録を{ $before }から{ $pushes }に更新しました。
win-takes-move-record = { $counts }で手数の記録を更新しました。
win-takes-push-record = { $counts }で押し数の記録を更新しました。

win-town-finale = 町じゅうが大喜び！
win-last-finale = おかえり、Mr. Mover！

## Buttons

win-play-again = もう一度
win-improve = 短縮
win-next-room = 次の部屋
win-next-level = 次の面
win-another = もう1問
win-calendar = カレンダー
win-go-outside = 外へ
win-drive-on = 次へ出発
win-ending = エンディング

## After the last level

ending-boxes-title = 倉庫はすっきり
ending-boxes = どの箱も、あるべき場所に収まりました。
ending-warp-title = 氷上はあなたのもの
ending-maze-title = ひとかけらも残さず
ending-tally = 全{ $levels }面クリア。そのうち{ $stars }面で星を獲得しました。
ending-more = 新しいパズルと日替わりのパズルが、メニューの下で待っています。
ending-back = メニューに戻る
