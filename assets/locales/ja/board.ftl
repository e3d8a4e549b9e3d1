## Figures

count-moves = 手数
count-pushes = 押し数
count-bumps = 衝突
count-par = パー
count-room = 現在地

status-boxes-home = 届けた箱 { $home }/{ $all }
status-sofas-home = 届けたソファ { $home }/{ $all }
status-pieces-home = 届けた荷物 { $home }/{ $all }
status-warp = ひと滑りで1手
status-maze = 金の星：むだ足なし
status-clue-maze = 金の星：衝突なし

## Where a level stands

place-in-chapter = { $chapter } · { $number }/{ $all }
place-extra-room = { $building } · おまけ{ $number }
place-in-collection = { $number }/{ $all } · { $collection }
place-todays-job = 今日の依頼
place-daily-job = 日替わりの依頼
place-difficulty = 難易度{ $difficulty }
place-seed = シード{ $seed }
place-clipboard = クリップボードから

## Mr. Mover

mover-name = Mr. Mover

furniture-sofa = ソファ
furniture-parcel =
    { $label ->
       *[wardrobe] タンス
        [rug] じゅうたん
        [fridge] 冷蔵庫
        [treadmill] ルームランナー
    }
unpacking-1 = { $furniture }、お届け完了です。
unpacking-2 = { $furniture }、傷ひとつありません！
unpacking-3 = 重いと思ったら、{ $furniture }でしたか。

## The pointer

pointer-choose-for-box = 光るマスを選ぶと、箱をそこまで押します。
pointer-choose-for-sofa = 光るマスを選ぶと、ソファをそこまで押します。
pointer-no-way-through = ここからは、そのタンスを通り抜けられません。
pointer-box-locked = その箱はゴールに固定されています。
pointer-sofa-locked = そのソファはゴールに固定されています。
pointer-open-hole = 先にその穴を箱で埋めてください。
pointer-walk-too-far = 遠すぎて道順を出せません。まず途中まで進んでください。
pointer-no-stop = そこでは止まれません。
pointer-no-slide = そこへは歩いても滑っても行けません。
pointer-no-walk = そこへは歩いて行けません。
pointer-only-dead-corner = ここからは、出られない角にしか押せません。
pointer-box-stuck = その箱は、今はどこへも押せません。
pointer-sofa-stuck = そのソファは、今はどこへも押せません。
pointer-no-route-for-box = 箱をそこまでは押せません。
pointer-no-route-for-sofa = ソファをそこまでは押せません。
pointer-not-straight = マウスで一度に押せるのは一直線だけです。そこへは届きません。
pointer-too-far = 遠すぎて道順を出せません。まず途中までドラッグしてください。
pointer-only-dead-tiles = その箱は、ここからどこへ押してもゴールに届きません。
pointer-dead-tile = そこへ押すと、箱はもうゴールに届きません。
pointer-dead-corner = その角に入れると、二度と出せません。
