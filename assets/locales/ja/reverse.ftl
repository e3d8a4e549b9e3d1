## Reverse play

no-reverse =
    { $why ->
        [no-boxes] 逆解きできるのは、箱のある部屋だけです。
        [elements] 壁、ふつうの箱、ゴール以外のものがあるため、この部屋は逆解きできません。
        [lock] 箱が固定されるルールでは逆解きできません。
       *[spare-homes] ゴールが箱より多いため、この部屋は逆解きできません。
    }
reverse-switch-rules = { $why }{ $key }でクラシックルールに切り替わります。

reverse-caption = 逆解き · { $caption }
reverse-help-title = 逆解きの遊び方
reverse-legend-jump = 最初に引くまでは、箱をすり抜けられます。
reverse-legend-pull = 輪への道を残して、箱をすべてゴールへ引きます。
reverse-legend-meet = 順解きと途中で合流してもクリアです。
reverse-key-forward = 順解き
reverse-key-join = つなぐ
reverse-key-finish = クリア
reverse-key-pull = 引く
count-pulls = 引き数

reverse-begin = 最初に引くまでは箱をすり抜けられます。Shift+矢印かドラッグで箱を引きます。
reverse-goal = 緑の輪への道を残しながら、すべての箱をゴールへ引きましょう。
reverse-choose-tile = 光るマスを選ぶと、箱をそこまで引きます。
reverse-no-route = 箱をそこまでは引けません。
reverse-box-stuck = その箱は、今はどこへも引けません。
reverse-forward-only = ヒントと解答は順解き専用です。{ $key }で順解きに戻ります。
reverse-pasted-forward = それは順解きの手順です。{ $key }で順解きに戻ります。
reverse-pasted = 逆解きの手順として保存しました。{ $key }で逆解きにすると一覧に出ます。

reverse-shut-off = 箱の位置は合っていますが、スタート地点の緑の輪まで歩けません。
reverse-lost-stranded = その箱は、もうゴールまで引けません。手を戻しましょう。
reverse-lost-shut-in = 引ける箱がもうありません。手を戻しましょう。
reverse-lost-hopeless = ここからは、どう引いても初期配置に戻れません。手を戻しましょう。

reverse-won = 逆解き成功！順解きにすると{ $counts }です。{ $key }でクリアになります。
reverse-games-meet = 順解きと逆解きが合流しました！{ $key }でつなぐと、{ $counts }の解答になります。
