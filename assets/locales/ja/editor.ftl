## Answers

editor-draft-is-back = 前回の下書きです。{ $key }で新しく作れます。
editor-earlier-draft = 前の下書きも残っています。{ $key }で戻せます。
editor-win-is-proof = クリアできると証明されました。この手順は、通用するかぎり面と一緒に保存されます。
editor-dead-tiles =
    { $is_level ->
        [yes] バツ印のマスからは、箱がゴールに届きません。
       *[no] バツ印のマスからは、箱がゴールに届きません。印は面が成立すると表示されます。
    }
editor-nothing-to-undo = これ以上戻せません。
editor-nothing-to-redo = これ以上進められません。
editor-largest = その方向には、これ以上広げられません。
editor-smallest = その方向には、これ以上縮められません。
editor-no-solution-yet = 解答は見つかりしだい表示します。
editor-unreadable-paste = クリップボードの面は、どれも読み込めません。
editor-nothing-to-grab = ここには持てるものがありません。
editor-maze-edge = 迷路の外周は常に壁です。
editor-maze-needs-side = Shift+矢印で、その辺の壁を作ったり消したりできます。
editor-not-a-level = まだ面になっていません：{ $lacks }。
editor-saved = 自作の面に「{ $title }」を保存しました。
editor-my-levels = 自作の面
editor-copied = 面をクリップボードにコピーしました。
editor-no-clipboard = システムのクリップボードを使えません。ファイルに書き出してください。

## Advice

editor-advice-carry = 矢印キーで運び、{ $key }で置きます。
editor-advice-resize = 矢印キーでその側を1列広げ、Shift+矢印で縮めます。
editor-advice-fill-end = 対角まで移動して、スペースを押します。
editor-advice-maze-keys = Shift+矢印で、その辺の壁を作ったり消したりします。
editor-advice-maze-mouse = 辺をクリックで壁を作り、もう一度で消します。
editor-advice-fill-keys = 四角形の角でスペースを押します。
editor-advice-fill-mouse = 角から角へドラッグします。右ボタンなら消去です。
editor-advice-keys = スペースで描きます。Shift+矢印なら動きながら描けます。
editor-advice-mouse = ドラッグで描いたり、荷物を動かしたり。右ボタンで消します。
editor-advice-arrow-keys = Shift+矢印でその向きの矢印を置き、スペースで回します。
editor-advice-arrow-mouse = 矢印はドラッグした方を向きます。クリックで回します。
editor-advice-parcel =
    { $label ->
       *[wardrobe] タンスは2つで扉に。もう一度選ぶとじゅうたんです。
        [rug] じゅうたんはカーペットに。もう一度選ぶと冷蔵庫です。
        [fridge] 冷蔵庫は氷を張ります。もう一度選ぶとルームランナーです。
        [treadmill] ルームランナーはベルトを敷きます。もう一度選ぶとタンスです。
    }
editor-advice-ice = もう一度選ぶとカーペットです。
editor-advice-carpet = カーペットは床と同じです。もう一度選ぶと氷です。
editor-advice-mover = もう一度選ぶと迷子の手紙です。
editor-advice-letter = 手紙は、ふつうに解くと通らない場所に隠しましょう。
editor-advice-hole = もう一度選ぶと埋めた穴です。
editor-advice-filled-hole = もう一度選ぶと開いた穴です。
editor-advice-sofa-keys = スペースでソファを置きます。Shift+矢印ならその向きに。
editor-advice-sofa-mouse = クリックでソファを置きます。ドラッグならその向きに。

## Heading, keys and commands

editor-caption = エディター · { $game } · { $width }×{ $height }
editor-untitled = 無題
editor-help-title = エディター
editor-arrows = 矢印
editor-shift-arrow = Shift+矢印
editor-grow = 広げる
editor-shrink = 縮める
editor-cursor = カーソル
editor-wall = 壁
editor-paint = 描く
editor-erase = 消す
editor-grab = 持つ
editor-done = 完了
editor-cancel = やめる
editor-back = 戻る
editor-fill = 四角く塗る
editor-resize = サイズ
editor-rotate = 回転
editor-mirror = 左右反転
editor-flip = 上下反転
editor-show-dead-tiles = 詰みマスを表示
editor-show-solution = 解答を表示
editor-notes = タイトルとメモ
editor-export = 書き出し
editor-new-level = 新しい面
editor-choose-tile = マスの選択と切替
editor-test-play = テスト
editor-save = 保存
editor-paste = 面を貼り付け
editor-mover-rules = ルール：Mr. Mover
editor-classic-rules = ルール：クラシック
editor-clues = 数字を表示

## The palette

brush-floor = 床
brush-wall = 壁
brush-ice = 氷
brush-arrow = 矢印
brush-carpet = カーペット
brush-home = ゴール
brush-hole = 穴
brush-filled-hole = 埋めた穴
brush-box = 箱
brush-parcel =
    { $label ->
       *[wardrobe] タンス
        [rug] じゅうたん
        [fridge] 冷蔵庫
        [treadmill] ランナー
    }
brush-letter = 手紙
brush-sofa = ソファ
brush-mover = Mover
brush-choice = 分岐
brush-start = スタート
brush-finish = 旗
brush-eraser = 消す
brush-warp-arrow =
    { $dir ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }

## Dialogs

editor-export-file = 面のファイルに
editor-export-clipboard = クリップボードに
editor-export-sokoban-file = 倉庫番形式のファイルに
editor-export-sokoban-clipboard = 倉庫番形式でクリップボードに
editor-replace-title = 保存済みの面を上書きしますか？
editor-replace-lead = 自作の面にある次の面を、この下書きで上書きできます。
editor-replace = 上書き
editor-keep-both = 両方残す
editor-save-title = 自作の面に保存
editor-not-now = あとで
editor-title = タイトル
editor-author = 作者
editor-author-blank = あなたの名前
editor-tip = ひとこと
editor-tip-blank = プレイ中に表示する1行
editor-nudge = 手がかり
editor-nudge-blank = 最初のヒント。考え方を質問の形で
editor-from-puzzle = 難易度{ $difficulty }のパズル
editor-start = 作成
editor-from-empty = 空の盤面
editor-start-from = ひな形
editor-making = パズルを作成中…
editor-undo-brings-back = 今の下書きには「戻す」で戻れます。
editor-none-made = 盤面を作れませんでした。

## Areas

editor-select = 範囲を選択
editor-take-area = 持つ
editor-drop-area = 置く
editor-advice-mark = 範囲をドラッグするか、矢印キーで広げてから持ちます。
editor-advice-move-area = ドラッグか矢印キーで、範囲を動かします。
editor-advice-copy-area = これはコピーです。ドラッグか矢印キーで動かします。
control-area = { $top }行{ $left }列から{ $bottom }行{ $right }列まで
editor-crop = 部屋の外を切り取る
editor-crop-needs-mover = 先にMoverを置いてください。歩ける範囲が部屋になります。
editor-nothing-to-crop = 切り取る部分がありません。先に部屋を壁で囲んでください。
editor-from-position = この局面から編集
editor-position-is-no-level = この局面からは編集を始められません。
