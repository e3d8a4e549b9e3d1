## Watching

watch-best-game = あなたのベスト
watch-solution-from-start = 最初からの解答
watch-solution-from-here = ここからの解答
watch-improved = 短縮した解答

watch-progress = { $what }：{ $at }/{ $all }手 · { $speed }
watch-paused = { $what }：{ $at }/{ $all }手 · 一時停止中
watch-began-midway = 途中から始めたため、この手順は解答としてコピーできません。

watch-key-again = もう一度
watch-key-play = 再生
watch-key-pause = 一時停止
watch-key-back = 前へ
watch-key-step = 次へ
watch-key-copy = コピー
watch-key-slower = 遅く
watch-key-faster = 速く
watch-key-leave = プレイに戻る

## What is saved

saved-count-moves = { $moves }手
saved-count-pushes = { $pushes }押し
saved-both = { saved-count-moves }、{ saved-count-pushes }の短縮
saved-moves = { saved-count-moves }の短縮
saved-pushes = { saved-count-pushes }の短縮
saved-moves-for-pushes = { saved-count-pushes }増えて{ saved-count-moves }の短縮
saved-pushes-for-moves = { saved-count-moves }増えて{ saved-count-pushes }の短縮
saved-nothing = 単独では短縮なし

## The search

improve-looking =
    { $metric ->
        [pushes] 押し数の少ない手順を探しています。
       *[moves] 手数の少ない手順を探しています。
    }
improve-so-far = 探索中です。今のところ{ $saved }。
improve-yours-is-best =
    { $metric ->
        [pushes] あなたの解答が最少押し数です。
       *[moves] あなたの解答が最少手数です。
    }
improve-none-found =
    { $metric ->
        [pushes] 押し数の少ない手順は見つかりませんでした。ないとは限りません。
       *[moves] 手数の少ない手順は見つかりませんでした。ないとは限りません。
    }
improve-found = { $saved }！
improve-found-best =
    { $metric ->
        [pushes] { $saved }！これが最少押し数です。
       *[moves] { $saved }！これが最少手数です。
    }
improve-only-shortcut = 近道は{ $from }手目から{ $to }手目です。
improve-shortcut = 近道{ $number }/{ $all }（{ $from }手目から{ $to }手目）：{ $saved }。
improve-other-way = { $from }手目から{ $to }手目は別の手順になります。表示中はその{ $part }/{ $parts }です。
improve-record-stays = 同等以上の記録があるので、記録はそのままです。
improve-kept =
    { $records ->
        [both] 手数と押し数の記録として、「最適化」の印つきで保存しました。
        [pushes] 押し数の記録として、「最適化」の印つきで保存しました。
       *[moves] 手数の記録として、「最適化」の印つきで保存しました。
    }メダルは自力のプレイでだけもらえます。

improve-moves = 手数
improve-pushes = 押し数
improve-yours = あなた
improve-new = 短縮後
improve-extra-steps = 遠回りした道
improve-shorter-way = 近道
improve-lines = 細い赤は遠回りした道、太い紫は近道です。

## Buttons

improve-key-next = 次へ
improve-key-watch = 再生
improve-key-go-on = 続ける
improve-key-by-moves = 手数優先
improve-key-by-pushes = 押し数優先
improve-key-cancel = 中止
improve-key-discard = 破棄
improve-key-back = 戻る
improve-key-stop = ここまで
improve-key-keep = 保存
