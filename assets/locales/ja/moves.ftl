## Refused moves

refused =
    { $dir ->
        [up] 今は上へ進めません！
        [down] 今は下へ進めません！
        [left] 今は左へ進めません！
       *[right] 今は右へ進めません！
    }
refused-two-pieces = { refused }一度に押せるのは1つだけです。
refused-sofa-at-hole = { refused }ソファは開いた穴を渡れません。
refused-sofa-at-wardrobe = { refused }ソファはタンスを通れません。
refused-locked =
    { refused }{ $piece ->
        [sofa] そのソファはゴールに固定されています。
       *[box] その箱はゴールに固定されています。
    }
refused-locked-in-the-way =
    { refused }{ $piece ->
        [sofa] 固定されたソファがじゃまです。
       *[box] 固定された箱がじゃまです。
    }
refused-hole = { refused }先にその穴を箱で埋めないと。
refused-push-in-reverse = { refused }逆解きでは引くことしかできません。
refused-nothing-to-pull = 後ろに引ける箱がありません。
refused-pull-on-a-box = この箱から降りないと引けません。
refused-bump = 壁

## From an onlooker

refused-endless-loop =
    { $dir ->
        [up] 上へ滑ると、永遠に回り続けてしまいます。
        [down] 下へ滑ると、永遠に回り続けてしまいます。
        [left] 左へ滑ると、永遠に回り続けてしまいます。
       *[right] 右へ滑ると、永遠に回り続けてしまいます。
    }
already-won = この面はもうクリアしています。
won = おめでとうございます！{ $moves }手でクリアです。
forfeited =
    { $moves }手でいったん中断しました。{ $is_kept ->
        [yes] 続きから再開できます。
       *[no] 途中経過は保存できませんでした。
    }
