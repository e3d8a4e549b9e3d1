## The games

guide-mover-caption = Moverルール
guide-mover-goal = 箱をすべてゴールへ。届いたら、もう動きません。
guide-mover-rules = 矢印キーで移動。箱をすべてゴールへ。入ると固定されます。引けません。
guide-mover-won = すべての箱が届きました。
guide-classic-caption = クラシックルール
guide-classic-goal = 箱をすべてゴールへ。固定なしの、おなじみ倉庫番。
guide-classic-rules = 矢印キーで移動。箱をすべてゴールへ。引けません。固定もされません。
guide-warp-caption = Warp
guide-warp-goal = 氷と矢印の上を滑って、旗をめざします。
guide-warp-rules = 滑って旗へ。矢印で曲がり、輪、箱、端で止まります。
guide-warp-won = 旗に着きました。
guide-maze-caption = 迷路
guide-maze-goal = 見えない壁をよけて、ネズミをチーズのもとへ。
guide-maze-rules = 矢印キーでネズミをチーズへ。壁はぶつかるまで見えません。
guide-maze-won = チーズにありつきました。
guide-maze-gold = むだ足なし。条件達成です。
guide-maze-no-gold = 金の星の条件は、むだ足なしです。
guide-clue-maze-caption = 数字迷路
guide-clue-maze-rules = ぶつからずにチーズへ。数字は見えない壁の数。辺をクリックで印がつきます。
guide-clue-maze-gold = 衝突なし。条件達成です。
guide-clue-maze-no-gold = 金の星の条件は、衝突なしです。
guide-house = 氷、矢印、穴、ソファが出てくるMr. Moverの部屋。
guide-parcels-kind = 小包の荷ほどきで様子が変わるMr. Moverの部屋。

guide-shift-run = 走る
guide-shift-preview = 下見
guide-shift-mark = 印

## The legend

legend-push = 箱は1個ずつ押せますが、引けません。
legend-home = すべての箱をゴールへ運びます。
legend-spare-home = ゴールは余ってもかまいません。
legend-ice = 氷では自分も箱も滑ります。押した直後の自分は滑りません。
legend-ice-brief = 氷は滑ります。
legend-belt = 矢印は、自分や箱をその向きに運びます。
legend-belt-brief = 矢印で曲がります。
legend-hole = 箱は穴を埋め、届けたことになります。
legend-hole-brief = 穴は箱で埋まります。
legend-sofa = ソファはどちらの端でも押せ、ゴール2つへ。滑りません。
legend-sofa-brief = ソファはゴール2つに。
legend-carpet = カーペットは床と変わりません。
legend-carpet-brief = カーペットは床です。
legend-wardrobe = タンスは2つとも届くと、つながって扉になります。
legend-wardrobe-brief = タンスは扉です。
legend-rug = じゅうたんは壁か固定された箱まで広がり、床になります。
legend-rug-brief = じゅうたんは広がります。
legend-fridge = 冷蔵庫は届くと前方に氷を張ります。氷は滑ります。
legend-fridge-brief = 冷蔵庫は氷を張ります。
legend-treadmill = ルームランナーは届くと、前方に矢印を敷きます。
legend-treadmill-brief = ルームランナーの先は矢印。
legend-lock = 箱はゴールの上で固定されます。
legend-no-lock = ゴールの箱もさらに動かせます。
legend-finish = 旗：着けばクリア。
legend-start = スタート：氷と同じように滑る。
legend-arrow = 矢印：向きを変える。
legend-choice = 分岐：止まって、向きを選べる。
legend-block = 箱：手前で止まる。
legend-cheese = ネズミをチーズへ。
legend-hidden-walls = 壁は、ぶつかるまで見えません。
legend-maze-gold = 同じ壁に二度ぶつからず、堂々めぐりもしなければ金の星。
legend-reasoning = 推理してぶつからずにチーズへ。
legend-clue = 数字は、その部屋の見えない内壁の数です。
legend-marks = 辺をクリックして印：壁、通路、なし。
