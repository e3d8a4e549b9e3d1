## The idea of a position

nudge-home-is-last = このゴールは最後に埋める必要があります。
nudge-stand-on-home = 点線のゴールを埋めるには、丸印のゴールに立つ必要があります。さて、どちらが先でしょう？
nudge-box-leaves-home = この箱はゴールの上にありますが、動かさないとクリアできません。
nudge-box-moves-away =
    { $homes ->
        [1] この箱は、まずゴールから遠ざける必要があります。
       *[other] この箱は、まず最寄りのゴールから遠ざける必要があります。
    }
nudge-stopper =
    { $has_ice ->
        [yes] 届ける荷物のどれかで、あとの滑りを止める必要があります。
       *[no] 届ける荷物のどれかで、あとでベルトに流されるものを止める必要があります。
    }
nudge-bridge = 埋めた穴を、橋として使う必要があります。
nudge-quick-way-loses =
    { $is_hole ->
        [yes] この穴はすぐ埋められますが、最短で埋めると詰みます。その前に何が必要でしょう？
       *[no] このゴールはすぐ埋められますが、最短で埋めると詰みます。その前に何が必要でしょう？
    }
nudge-fills-next =
    { $is_hole ->
        [yes] 次にこの穴を埋める解き方があります。
       *[no] 次にこのゴールを埋める解き方があります。
    }{ $is_at_once ->
        [yes] 何を、どの道で運びますか？
       *[no] その前に何を動かしますか？
    }
nudge-unpack-first = 小包の中では、{ the-parcel }を最初に届ける必要があります。すると何が変わるでしょう？
nudge-side-matters = { the-parcel }は、{ the-way }へ進みながらゴールに入る必要があります。どう回り込ませますか？
nudge-work-backwards = 逆から考えましょう。このマスから滑れば旗に着きます。どうすればここで止まれますか？

## How the game stands

advice-can-win = まだクリアできます。
advice-already-won = { already-won }
advice-lost = 詰みです。もうクリアできません。
advice-never-winnable = ミスはありません。最初からクリアできない局面でした。
advice-no-solution = この面には解がありません。
advice-no-hint = この局面のヒントはありません。

## The next step

advice-move-next = 次は印の{ the-piece }を動かします。
advice-push-and-back =
    { $piece ->
       *[other] 線に沿って押してから押し戻し、反対側へ回り込みます。
    }
advice-push-home =
    { $piece ->
        [sofa] 印の2つのゴールまで押します。
       *[box] 印のゴールまで押します。
    }
advice-push-into-hole = 印の穴に落とします。
advice-push-aside =
    { $piece ->
       *[other] 印の場所まで押して、ひとまず置いておきます。
    }
advice-way-to-push = 最初に押す位置へは、この道で行きます。
advice-slide-to-finish = あとひと滑りで旗に着きます。
advice-rest-here = 次は印のマスで止まります。
advice-slide = { the-way }へ滑ります。

## After a rewind

advice-losing-push =
    { $is_first ->
        [yes] この{ the-piece }を{ the-way }へ押したのが詰みの原因です。ここからならクリアできます。
       *[no] この{ the-piece }を{ the-way }へ押した時点で詰んでいました。ミスはもっと前かもしれません。
    }
advice-losing-move =
    { $is_first ->
        [yes] { the-way }へ進んだのが詰みの原因です。ここからならクリアできます。
       *[no] { the-way }へ進んだ時点で詰んでいました。ミスはもっと前かもしれません。
    }
advice-last-safe =
    { $is_lost ->
        [yes] どの手がミスかは特定できませんでした。
       *[no] 詰んでいたかどうかはわかりません。
    }ここが、安全とわかっている最後の局面です。

## Mazes

maze-hint-no-way-left = チーズへの道は壁でふさがれています。試せる道はもうありません。
maze-hint-outlook =
    { $has_clues ->
        [yes]
            { $is_sure ->
                [yes] 数字を読めば、ぶつからずにチーズまで行けます。
               *[no] ここから先は、数字だけでは確実な道がわかりません。どこかの辺を試しましょう。
            }
       *[no]
            { $is_sure ->
                [yes] チーズへの道は、もう見つかっています。
               *[no] 見つけた壁をよけても、試せる道がまだあります。
            }
    }
maze-hint-wrong-mark = { $side }の印はまちがっています。
maze-hint-walked-before = 線をたどりましょう。どこも一度通った道です。
maze-hint-try = { $side }を試しましょう。壁がまだ見つかっていない道のうち、最短の道がそこを通ります。
maze-hint-look-at = { $room }の数字に注目しましょう。
maze-hint-has-its-walls =
    { $number ->
        [0] { $room }の数字は0なので、壁はありません。
       *[other] { $room }の数字は{ $number }で、壁はもう出そろっています。残りの辺は通路です。
    }
maze-hint-needs-its-sides = { $room }の数字は{ $number }で、残る候補は{ $sides }辺だけ。つまり、そこは壁です。
maze-hint-go-through = { $side }は通路です。通れます。
maze-hint-look-at-rooms = 数字1つでは次の辺が決まりません。{ $rooms }の数字を合わせて考えましょう。
maze-hint-look-at-marked =
    { $count ->
        [1] 印の数字に注目しましょう。
       *[other] 数字1つでは次の辺が決まりません。印の数字{ $count }個を合わせて考えましょう。
    }
maze-hint-open-by-rooms = { $side }が壁だと{ $rooms }の数字に合わないので、そこは通路です。
maze-hint-open-by-marked = { $side }が壁だと印の数字{ $count }個に合わないので、そこは通路です。

## Labels

mark-stand-here = ここに立つ
mark-stop-here = ここで止まる
mark-this-one = これ

## Offers

offer-idea = もう一度{ $key }で手がかり。これも星に影響しません。
offer-hint = { $key }でヒントが出ます。
offer-hint-at-a-cost = ここまでは星に影響しません。もう一度{ $key }で次の手を教えますが、星はもらえなくなります。
offer-more = { $key }でさらにヒント。
offer-play-it = { $key }でそのとおりに動かします。
offer-rewind = { $key }で巻き戻せます。
offer-redo = { $key }で巻き戻しを取り消せます。
