### Spoken by a screen reader. A pause is a comma, never a colon, and しるし is in kana so that no voice says いん.
### 上 is only ever a direction here: what lies on a tile is にのった. Half a sofa is named by which half it is.

reader-pair = { $first }、{ $second }

## Screens and medals

reader-screen-menu = メニュー
reader-screen-won = クリア
reader-screen-replay = リプレイ
reader-screen-editor = エディター
reader-screen-ending = エンディング
reader-text = テキスト
reader-key = { $key }キー
reader-medal =
    { $medal ->
        [gold] 金の星
        [star] 星
       *[tick] クリア済み
    }

## Reading the board

command-cursor = マスを読み上げる
command-list = 配置を聞く
command-look-around = 周りを見る
reader-key-stop = 読み上げ終了
reader-keys = { $list }で配置を、{ $around }で周りを、{ $cursor }で1マスずつ読み上げます。ルールは{ $help }です。
reader-cursor-on = 矢印キーでマスを読み上げます。{ $cursor }で終了。
reader-cursor-off = 矢印キーが移動に戻りました。
reader-more = あと{ $count }件。続きはもう一度{ $key }。

## Places

reader-side =
    { $dir ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
reader-way =
    { $dir ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
reader-tiles-away =
    { $dir ->
        [up] 上へ{ $count }
        [down] 下へ{ $count }
        [left] 左へ{ $count }
       *[right] 右へ{ $count }
    }
reader-offset = { $across } { $along }
reader-here = ここ
reader-row-and-column = { $row }行目、{ $column }列目
reader-row = { $row }行目
reader-board-size = 縦{ $rows }マス、横{ $columns }マス
reader-times = { $tile }{ $count }マス
reader-and-so-on = 以下略
reader-moves = { $count }手
reader-par = パー{ $par }

## Tiles

reader-you = 自分
reader-floor = 床
reader-wall = 壁
reader-edge = 盤面の端
reader-outside = 部屋の外
reader-ice = 氷
reader-carpet = カーペット
reader-arrow =
    { $dir ->
        [up] 上向き矢印
        [down] 下向き矢印
        [left] 左向き矢印
       *[right] 右向き矢印
    }
reader-home = ゴール
reader-hole = 穴
reader-filled-hole = 埋めた穴
reader-letter = 手紙
reader-box =
    { $is_locked ->
        [yes] 固定された箱
       *[no] 箱
    }
reader-sofa =
    { $is_locked ->
        [yes] 固定されたソファ
       *[no]
            { $dir ->
                [up] ソファの下半分
                [down] ソファの上半分
                [left] ソファの右半分
               *[right] ソファの左半分
            }
    }
reader-parcel =
    { $label ->
       *[wardrobe] タンスの小包
        [rug] じゅうたんの小包
        [fridge] 冷蔵庫の小包
        [treadmill] ルームランナーの小包
    }
reader-unpacked =
    { $label ->
        [fridge] 固定された冷蔵庫
        [treadmill] 固定されたルームランナー
       *[wardrobe] 固定されたタンス
    }
reader-open-wardrobe = 通れるタンス
reader-on =
    { $ground ->
       *[home] ゴールにのった{ $thing }
        [ice] 氷上の{ $thing }
        [up] 上向き矢印にのった{ $thing }
        [down] 下向き矢印にのった{ $thing }
        [left] 左向き矢印にのった{ $thing }
        [right] 右向き矢印にのった{ $thing }
    }
reader-start = スタート
reader-finish = 旗
reader-choice = 分岐

## A maze's room

reader-side-marked-wall = 壁のしるし
reader-side-marked-open = 通路のしるし
reader-side-walked = 通過済み
reader-side-unmarked = しるしなし
reader-cheese = チーズ
reader-clue = 数字は{ $number }
reader-clue-contradicted = しるしが数字と合いません。

## What a move did

reader-moved = 移動、{ $route }
reader-slid = 滑って{ $place }
reader-through-wardrobes = タンスを抜けて{ $place }
reader-pushed =
    { $dir ->
        [up] 上へ押した
        [down] 下へ押した
        [left] 左へ押した
       *[right] 右へ押した
    }
reader-pulled =
    { $dir ->
        [up] 上へ引いた
        [down] 下へ引いた
        [left] 左へ引いた
       *[right] 右へ引いた
    }
reader-box-stopped = 箱が停止、{ $place }
reader-hole-filled = 穴が埋まった
reader-laid =
    { $label ->
       *[rug] カーペットを敷いた
        [fridge] 氷を張った
        [treadmill] 矢印を敷いた
    }、{ reader-way }へ{ $count }マス、始点は{ $place }
reader-letter-found = 手紙を発見
reader-undone = 戻した、{ $what }
reader-you-would-stop = 自分が止まる位置、{ $place }
reader-it-would-stop = 荷物が止まる位置、{ $place }

## The coach's marks

reader-mark-subject = しるし
reader-mark-fault = 問題の場所
reader-mark-destination = 目的地
reader-mark-ghost = 点線のマス
reader-mark-ghost-mover = そのときの自分
reader-mark-stand = 立つ場所
reader-mark-stop = 止まる場所
reader-mark-route = 道順
reader-mark-wrong-move =
    { $dir ->
        [up] 上へ動くとミス
        [down] 下へ動くとミス
        [left] 左へ動くとミス
       *[right] 右へ動くとミス
    }
reader-mark-blocked =
    { $dir ->
        [up] 上へは進めない
        [down] 下へは進めない
        [left] 左へは進めない
       *[right] 右へは進めない
    }
reader-mark-within = 色つきのマス
reader-mark-beyond = しま模様のマス
reader-area = 全部で{ $count }マス、範囲は{ $first }から、{ $last }まで
reader-mark-unpacks = 荷ほどきする場所
