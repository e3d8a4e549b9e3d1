## Cards

caption-under-way = { $moves }手目
caption-under-way-with-best = { caption-under-way } · ベスト{ $best }
caption-best = ベスト{ $best }
caption-best-and-par = ベスト{ $best } · パー{ $par }

## The list

solutions-heading = 解答と途中図
solutions-remark =
    { $is_snapshot ->
        [yes] 読み込むと、その局面から再開します。「戻す」1回で取り消せます。
       *[no] 読み込むと、解答を「進める」で1手ずつたどり、手直しできます。
    }
solutions-none-in-reverse = この面の逆解きは、まだ保存されていません。解答は順解きの一覧にあります。プレイ中に{ $keep }で局面を保存できます。
solutions-none = この面には、まだ何も保存されていません。記録を更新した解答は自動でここに入ります。プレイ中に{ $keep }で局面を保存し、{ $paste }でほかのソフトの手順を取り込めます。
solutions-watching =
    { $is_snapshot ->
        [yes] 途中図
       *[no] 解答
    }
solutions-deleted = 「{ $title }」を削除しました。{ $key }で戻せます。
solutions-none-deleted = 削除したものはありません。
solutions-restored = 元に戻しました。

solutions-load = 読込
solutions-watch = 再生
solutions-copy = コピー
solutions-name = 名前
solutions-delete = 削除
solutions-improve = 短縮
solutions-undelete = 復元
solutions-export = 全件書き出し

solutions-best-both = 最少手数・最少押し数
solutions-best-moves = 最少手数
solutions-best-pushes = 最少押し数
solutions-cut-off = 戻す前の手順
solutions-snapshot = 途中図
solutions-solution = 解答
solutions-at-move = { $at }手目
solutions-at-move-of = { $all }手中{ $at }手目
solutions-moves-unit = 手
solutions-pushes-unit = 押し
solutions-moves = 手数
solutions-pushes = 押し数
solutions-box-lines = 箱の直線数
solutions-box-changes = 箱の切り替え数

## Naming

rename-name = 名前
rename-title = タイトル
rename-name-first = 先に名前を入力してください。
rename-title-first = 先にタイトルを入力してください。
rename-button = 名前変更
rename-cancel = やめる
rename-level = 面の名前を変更
rename-level-remark = 進行状況はそのまま残ります。
rename-game =
    { $is_snapshot ->
        [yes] 途中図に名前をつける
       *[no] 解答に名前をつける
    }
rename-game-remark = 名前は書き出しても残ります。
rename-game-button = 決定

## During play

snapshots-no-list-in-trial = テストプレイに解答一覧はありません。
snapshots-none-in-trial = テストプレイでは途中図を保存できません。
snapshots-move-first = 1手動かすと、局面を保存できます。
snapshots-began-midway = 途中から始めたため、途中図として保存できません。
snapshots-numbered =
    { $is_snapshot ->
        [yes] 途中図{ $number }
       *[no] 解答{ $number }
    }
snapshots-kept = 「{ $name }」として保存しました。もう一度{ $again }で名前を変更、{ $list }で一覧を開きます。
snapshots-nothing-to-copy = コピーできる解答がまだありません。{ $key }でここまでの手順をコピーできます。
snapshots-misfit = その手順はこの面に合いません。
snapshots-loaded = { $position }手目の局面を読み込みました。{ $undo }で取り消せます。
snapshots-loaded-solution = 解答を読み込みました。{ $redo }で最初から1手ずつ、{ $end }でクリアまで進みます。
