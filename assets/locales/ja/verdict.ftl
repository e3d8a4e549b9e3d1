## The verdict

verdict-not-a-level = 未完成
verdict-already-won = 最初からクリア
verdict-already-won-detail = すべての箱が最初からゴールにあります。
verdict-impossible = 解なし
verdict-solvable = 解あり
verdict-thinking = 考え中
verdict-thinking-detail = その間も編集を続けられます。
verdict-too-hard = 判定できず
verdict-too-hard-detail = 解は見つからず、解がないという証明もできませんでした。
verdict-lock-punishes = 固定が効いています。早く届けすぎると詰みます。
verdict-lock-idle = 固定の有無でパーは変わりません。
verdict-fair = フェアです。数字だけで、ぶつからずにチーズへ行けます。
verdict-unfair = フェアではありません。数字だけでは決まらず、勘が必要です。
verdict-shortest = これより短い手順はありません。
verdict-still-shortening = より短い手順を探しています。
verdict-maybe-shorter = より短い手順があるかもしれません。
verdict-lock-raises-par = 固定が効いています。クラシックルールならパーは{ $classic_par }です。
verdict-lock-matters = 固定が効いています。
editor-room-needs = Moverと、箱1個に1つ、ソファ1個に2つのゴールが必要です。
editor-warp-needs = マップにはスタート、旗、2行以上のマスが必要です。
editor-maze-needs = 迷路は正方形にします。

verdict-par = パー
verdict-moves = 手
verdict-difficulty = 難易度{ $difficulty }/5

verdict-line = { $headline }。{ $detail }
verdict-solvable-line =
    { $is_par ->
        [yes] 解あり：パー{ $moves }、{ verdict-difficulty }。
       *[no] 解あり：{ $moves }{ verdict-moves }、{ verdict-difficulty }。
    }{ $detail }

## Elements

verdict-parcels-needed = この部屋には{ $parcels }が欠かせません。
verdict-elements-matter =
    { $is_ice ->
        [yes] 氷が効いています
       *[no] { $elements }が効いています
    }
verdict-elements-idle =
    { $is_ice ->
        [yes] 氷の有無でパーは変わりません
       *[no] { $elements }の有無でパーは変わりません
    }
verdict-elements-on-trial =
    { $is_ice ->
        [yes] 氷の効果を調べています
       *[no] { $elements }の効果を調べています
    }
verdict-elements-unknown =
    { $is_ice ->
        [yes] 氷が効いているかもしれません
       *[no] { $elements }が効いているかもしれません
    }

verdict-role-needed =
    { $role ->
        [stopper] 届けた箱がストッパーとして必要です。
        [bridge] 届けた箱が橋として必要です。
       *[both] 届けた箱がストッパーと橋として必要です。
    }
verdict-role-used =
    { $role ->
        [stopper] この解答は、届けた箱をストッパーに使います。
        [bridge] この解答は、届けた箱を橋に使います。
       *[both] この解答は、届けた箱をストッパーと橋に使います。
    }
verdict-role-not-needed =
    { $role ->
        [stopper] 届けた箱をストッパーにする必要はありません。
        [bridge] 届けた箱を橋にする必要はありません。
       *[both] ストッパーも橋も必要ありません。
    }

## The letter

verdict-letter-on-the-way = パーの手順で手紙を拾えてしまいます。
verdict-letter-fetchable = 手紙は拾えます。
verdict-letter-unreachable = 手紙を拾ってクリアする方法はありません。
verdict-letter-unknown = 手紙は拾えないかもしれません。
