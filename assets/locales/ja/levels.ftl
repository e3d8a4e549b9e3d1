## Games and kinds

game-mover = Mr. Mover
game-classic = 倉庫番
game-warp = Warp
game-maze = 迷路
kind-house = 仕掛け
kind-parcels = 小包
kind-clue-maze = 数字迷路

level-numbered = 第{ $number }面
level-pasted = 貼り付けた面
clipboard-as-file = クリップボード

element-ice = 氷
element-arrows = 矢印
element-holes = 穴
element-sofas = ソファ
element-carpet = カーペット
element-parcels =
    { $label ->
       *[wardrobe] タンス
        [rug] じゅうたん
        [fridge] 冷蔵庫
        [treadmill] ルームランナー
    }

## What a draft lacks

lack-mover = Moverなし
lack-box = 箱なし
lack-home = ゴールなし
lack-boxes = 箱{ $count }個
lack-sofas = ソファ{ $count }個
lack-homes = ゴール{ $count }個
lack-wardrobes = タンス{ $count }個（2個まで）
lack-holes = 穴{ $count }個
lack-start = スタートなし
lack-finish = 旗なし
lack-second-row = 1行のみ
lack-maze-size = 迷路は1辺2から26部屋

## Why no puzzle was made

generate-difficulty = 難易度は1から5です。{ $given }は使えません
generate-size = 迷路のサイズは2から26です。{ $given }は使えません
generate-walls = { $size }×{ $size }の迷路の壁は0から{ $most }枚です。{ $given }枚は置けません
generate-not-a-code = パズルのコードではありません。コードは1M37-KQ27のような形です
generate-mistyped-code = コードに誤りがあります。1文字ずつ確認してください
generate-newer-code = 新しいバージョンのMr. Moverのコードです。遊ぶには更新してください
generate-no-fair-maze = 壁{ $walls }枚、{ $size }×{ $size }で、推理だけで解ける数字迷路は作れませんでした。シードを変えるか、壁を減らしてください
generate-cancelled = 中止しました
