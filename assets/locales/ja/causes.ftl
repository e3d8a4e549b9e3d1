## Causes that hold others

cause-in-file = { $file }：{ $cause }
cause-in-file-at-line = { $file }の{ $line }行目：{ $cause }
cause-at-line = { $line }行目：{ $cause }
cause-both = { $first }と{ $second }
cause-verbatim = { $text }

## Files and folders

cause-no-level = 面が見つかりません。読み込めるのは、テキスト形式の部屋、Warpのマップ、迷路、倉庫番の盤面です
cause-no-file-to-read = 読み込めません。ファイルかフォルダーが存在しません。パスを確認してください
cause-no-folder-to-write-in = 書き込めません。ファイルかフォルダーが存在しません。パスを確認してください
cause-unreadable = 読み込めません：{ $error }
cause-unwritable = 書き込めません：{ $error }
cause-not-fluent = Fluentのメッセージではありません。ID、等号、本文の順に書いてください
cause-cancelled = 読み込みを中止しました
cause-is-folder = これはフォルダーです。中のファイルを指定してください
cause-not-regular = 通常のファイルではありません。パイプやデバイスは扱えません
cause-read-only = 読み取り専用のため書き込めません。別の名前にしてください
cause-no-level-in-folder =
    { $is_zip ->
        [yes] このzipファイルには面がありません
       *[no] このフォルダーには面がありません
    }
cause-left-out = 面のないファイル{ $files }個を除外しました
cause-zip-damaged = zipファイルが壊れているか、途中で切れています。入手し直すか、手動で展開してください
cause-not-unpacked = 展開できません：{ $error }
cause-zip-not-made = zipファイルを作れません：{ $error }
cause-gzip-damaged = gzipファイルが壊れているか、途中で切れています。入手し直してください
cause-archive = これは{ $kind }ファイルです。展開して中身を開くか、表計算のデータならCSVで保存してください
cause-binary =
    面が見つかりません。面はテキスト形式ですが、これは{ $kind ->
        [sqlite] SQLiteデータベース
        [png] PNG画像
        [jpeg] JPEG画像
        [gif] GIF画像
        [pdf] PDF文書
        [office] Office文書
        [program] プログラム
       *[other] バイナリファイル
    }です
cause-unmarked-utf16 = BOMのないUTF-16のようです。UTF-8で保存してください

## Limits

cause-empty = 中身が空で、面がありません
cause-too-many-bytes = 上限の32 MiBを超えています。ファイルを分割してください
cause-too-many-levels = 上限の10万面を超えています。分割してください
cause-too-many-tiles = マスの合計が上限の6400万を超えています。分割してください
cause-board-too-large = 盤面が上限の{ $side }×{ $side }マスを超えています。小さくしてください
cause-folder-too-full = フォルダー内のファイルが上限の10万個を超えています。もっと小さいフォルダーを選んでください
cause-zip-too-full = zip内のファイルが上限の10万個を超えています。分割してください
cause-zip-too-large = 展開すると上限の32 MiBを超えます。ファイルを分割してください
cause-xml-too-deep = XML要素の入れ子が上限の32段を超えています
cause-groups-too-deep = ランレングス表記の入れ子が上限の32段を超えています。かっこを減らしてください
cause-too-many-moves = 手順が上限の1000万手を超えています
cause-too-many-moves-in-all = ファイル内の手順が、上限の1000万手を何度も超えています
cause-too-many-blocks = 1面あたりの上限{ $most }件を超えた手順は読み飛ばしました
cause-blocks-too-long = ファイル内の手順の合計が長すぎるため、解答を読み飛ばしました

## Rooms

cause-no-room-tile = { $tile }というマスはありません。X、B、H、A、空白を使ってください
cause-parts-out-of-order = { $tile }というマスはありません。IH、>B、HL1のように、床、印、荷物の順に書いてください
cause-element-without-commas = { $tile }というマスはありません。X、B、H、A、空白を使ってください。氷、矢印、穴、ソファ、小包を使うには、セルをカンマで区切ります
cause-in-cell = { $cell }：{ $cause }
cause-on-wall = 壁の上には何も置けません。どちらかを取り除いてください
cause-home-on-arrow = 矢印の上にゴールは置けません。床（H）か氷（IH）に置いてください
cause-hole-on-slippery-ground = 氷や矢印に穴は置けません。UかPだけを書いてください
cause-piece-on-hole = 開いた穴の上には何も置けません。どかすか、Pで穴を埋めてください
cause-hole-in-carpet = カーペットに穴は置けません。UかPだけを書いてください
cause-rug-on-home = じゅうたんはゴールで広がるため、最初からゴールには置けません。BRをずらすか、カーペットのRにしてください
cause-third-wardrobe = タンスが3つあります。扉になる2つだけにしてください
cause-bare-label =
    { $label ->
        [fridge] { $tile }というマスはありません。冷蔵庫の小包はBFです
        [treadmill] { $tile }というマスはありません。ルームランナーの小包はBTです
       *[wardrobe] { $tile }というマスはありません。タンスの小包はBW、壁はXです
    }
cause-no-classic-rules = 小包やカーペットのある部屋にクラシックルールはありません。Moverルールを使います
cause-letter-misplaced = 手紙は壁、穴、スタート地点、盤面の外には置けないため、除外しました
cause-spaces-as-gaps = 空白は1つおきに、床ではなく区切りとみなしました。カンマで区切れば確実です
cause-spaces-as-floor = マスの位置がそろわないため、空白はすべて床とみなしました
cause-second-avatar = プレイヤーが2人います。Aか+は1つ、部屋は1ファイルに1つにしてください
cause-no-avatar = プレイヤーがいません。Aで追加してください
cause-empty-rows-dropped = 空のセルだけの行は、床ではなく空行とみなしました
cause-closing-separator = 各行の末尾の区切り文字は、床がもう1列あるものとみなしました
cause-long-row = この行だけ長いため、ほかの行を床で埋めました
cause-short-rows =
    { $more ->
        [0] この行は短いため、床で埋めました
       *[other] この行とほかの{ $more }行は短いため、床で埋めました
    }
cause-taken-as-text = { $text }は盤面の行ではなく、文章とみなしました
cause-quote-as-arrow = 各行の先頭の>は、メールの引用記号ではなく矢印とみなしました。">"と書けば必ず矢印になります
cause-arrow-as-quote = 各行の先頭の>は、矢印ではなくメールの引用記号とみなしました。">"と書けば矢印になります
cause-sofa-apart = ソファL{ $number }の両端が離れています。左右か上下に並べてください
cause-sofa-third-half = ソファL{ $number }が3マスあります。ソファごとに別の番号をつけてください
cause-sofa-one-half = ソファL{ $number }が半分しかありません。隣にL{ $number }をもう1つ置いてください
cause-bare-sofa-one-half = ソファが半分しかありません。Lを2つ並べてください
cause-sofas-unclear = ソファの組み合わせが決まりません。L1、L1、L2、L2のように番号をつけてください
cause-no-box =
    { $is_sokoban ->
        [yes] プレイヤーのいる区画に箱がありません。$で追加してください
       *[no] 部屋に箱がありません。Bで追加してください
    }
cause-half-sofa = ソファが半分しかありません
cause-avatar-misplaced = プレイヤーが床の上にもゴールの上にもいません
cause-too-few-homes-and-holes = 箱とソファのマス数（{ $boxes }）が、ゴールと開いた穴の数（{ $homes }）を超えています。HかUを追加してください
cause-too-few-homes =
    { $is_sokoban ->
        [yes] プレイヤーのいる区画で、箱がゴールより多くなっています（{ cause-boxes }、{ cause-homes }）。ピリオドでゴールを足すか、箱を減らしてください
       *[no] 箱がゴールより多くなっています（{ cause-boxes }、{ cause-homes }）。Hでゴールを足すか、箱を減らしてください
    }
cause-boxes = 箱{ $boxes }個
cause-homes = ゴール{ $homes }個
cause-opens-as-won = すべての箱が最初からゴールにあるため、クリアした状態で開きます
cause-unknown-rules = { $name }はmoverでもclassicでもありません。{ $rules }ルールを使います

## Warp maps

cause-no-warp-tile = { $tile }というマスはありません。「.」、X、C、<、>、^、v、S、Fを使ってください
cause-place-without-trail = 軌跡はありませんが、この数字はセーブ時のプレイヤーの位置とみなしました
cause-place-off-map = プレイヤーの位置がマップの外か箱の上です。行と列は0から数えてください
cause-too-few-rows = マップには2行以上が必要です
cause-not-square = 1行で書くマップは正方形に限りますが、これは{ cause-tiles }です。行ごとに改行してください
cause-tiles = { $tiles }マス
cause-uneven-row = この行は{ cause-tiles }、最初の行は{ $width }マスです。長さをそろえてください
cause-second-end =
    { $is_start ->
        [yes] スタートSが2つあります。1つにしてください
       *[no] 旗Fが2つあります。1つにしてください
    }
cause-corner-taken =
    { $is_start ->
        [yes] { $by_box ->
            [yes] スタートSがなく、代わりになる角には箱があります。Sを追加してください
           *[no] スタートSがなく、代わりになる角には旗Fがあります。Sを追加してください
        }
       *[no] { $by_box ->
            [yes] 旗Fがなく、代わりになる角には箱があります。Fを追加してください
           *[no] 旗Fがなく、代わりになる角にはスタートSがあります。Fを追加してください
        }
    }
cause-tile-as-quote = 各行の先頭の>は、マスではなくメールの引用記号とみなしました

## Mazes

cause-no-maze-room = { $word }という部屋はありません。壁はa1|a2のように書きます
cause-outside-maze = 部屋{ $word }は迷路の外です。部屋はa1から{ $last }までです
cause-half-wall = { $word }だけでは壁になりません。壁はa1|a2のように書きます
cause-not-neighbours = { $first }と{ $second }は隣どうしではありません。壁は隣り合う部屋の間に置きます
cause-not-the-size = { $text }はサイズではなく、文章とみなしました
cause-no-maze-size = 迷路のサイズ（2から26）がありません。先頭に「maze 4」や「maze 6 clues」のように書いてください
cause-wrong-maze-size = サイズ{ $size }は2から26の範囲外です。先頭に「maze 4」や「maze 6 clues」のように書いてください
cause-wall-twice = 壁{ $wall }が重複しています。1枚として数えます
cause-second-maze = ここから2つ目の迷路が始まっています。迷路は1ファイルに1つにしてください
cause-cheese-cut-off = チーズへの道が壁でふさがれていて、この迷路はクリアできません

## Sokoban text and XML

cause-no-sokoban-tile = { $tile }というマスはありません。#、$、「.」、*、@、+、空白を使ってください
cause-second-player = プレイヤーが2人います。@か+は1つにしてください
cause-no-player = プレイヤーがいません。@で追加してください
cause-numbered-rows = 行番号がついています。取り除いてください
cause-puzzle-script = これは独自のルールとマスを持つPuzzleScriptのゲームです。PuzzleScriptで遊んでください
cause-other-game = これは倉庫番ではなく{ $game }の面です。対応するソフトで開いてください
cause-not-a-row = この行は盤面とみなしませんでした。盤面の行は#を含み、マスの記号だけで書きます
cause-bad-margin = 余白の指定が範囲内の4つの数値ではないため、無視しました
cause-xml-damaged = XMLが壊れているか、途中で切れています：{ $cause }。入手し直してください
cause-xml-given-up = 破損が多すぎるため、残りは読み込みませんでした
cause-xml-quote-missing = 引用符が足りません
cause-xml-cut-short = 途中で終わっているため、面が欠けているかもしれません

## Moves and stored solutions

cause-bad-packing = 回数のあとに繰り返すものがないか、かっこが対応していません
cause-no-move = { $letter }という手はありません。u、d、l、rを使ってください
cause-reverse-game = この面は逆解きできないため、逆解きの手順を読み飛ばしました
cause-later-jump = 逆解きでジャンプできるのは最初だけです
cause-solution-skipped = 解答を読み飛ばしました：{ $cause }
cause-move-refused = クリアできない手順で、{ $number }手目は動かせません
cause-no-way-to-square = 歩いて行けないマスが指定されています
cause-solution-not-used = 解答のようですが、使いませんでした。手順は盤面の下にSolutionと書き、その下に置いてください
cause-solution-cut = 旧バージョンが解答を4096手で切り詰めたため、途中図として扱います
cause-solution-does-not-win = この解答ではクリアできないため、途中図として扱います

## Saves

cause-history-dropped = 履歴を破棄したため、手を戻せません：{ $cause }
cause-not-of-board = 盤面と合いません
cause-not-of-map = プレイヤーの位置にたどり着きません
cause-not-of-maze = 迷路と合いません
cause-note-cut = 旧バージョンが、このセーブデータの{ $note }を切り詰めています。{ $consequence }
cause-later-moves-lost = 4096手目から再開します。以降の手は失われています
cause-undo-lost = 保存した局面から再開します。手は戻せません
cause-rest-of-list-lost = そのリストの残りは失われています
cause-newer-save = 新しいバージョンのセーブデータです。一部を読み込めないことがあります
cause-count-too-low = 手数の{ $counted }が履歴の{ $made }より少ないため、履歴のほうを使いました
cause-no-count = { $text }は回数として読めないため、{ $note }を無視しました
cause-note-ignored = { $note }を無視しました：{ $cause }
cause-history-against-rules = { $rules }ルールではありえない履歴です。保存した局面から再開します

## Exporting

cause-not-a-room =
    { $game ->
        [warp] Warpの面は倉庫番形式で書き出せません
       *[maze] 迷路の面は倉庫番形式で書き出せません
    }
cause-has-elements = この部屋の{ $elements }は、倉庫番形式では表せません
cause-element =
    { $name ->
        [ice] { element-ice }
        [arrows] { element-arrows }
        [holes] { element-holes }
        [sofas] { element-sofas }
        [carpet] { element-carpet }
        [wardrobes] タンス
        [rugs] じゅうたん
        [fridges] 冷蔵庫
        [treadmills] ルームランナー
       *[other] { $name }
    }
cause-no-room-for-wall = 倉庫番形式には外壁が必要ですが、この部屋は大きすぎて外壁を足せません
cause-needs-zip = { $cause }。末尾が.zipの名前で書き出してください
cause-nothing-to-export = 倉庫番形式で表せる面がないため、何も書き出しませんでした
cause-export-too-large = 上限（32 MiB、10万面）を超えてしまいます。分けて書き出してください
cause-name-taken = 同じ名前のファイルがあります。別の名前にするか、--overwriteをつけてください
cause-no-copy-kept = データフォルダーに控えを残せないため、変更しませんでした：{ $error }
cause-is-source = これは書き出し元のファイルです。別の名前にするか、--overwriteをつけてください
cause-level-would-be-lost = 失われる面があるため、変更しませんでした
cause-solutions-would-be-lost = これは書き出し元のファイルで、解答が失われてしまいます。別の名前にしてください
cause-other-format = 書き出す形式と違うため、内容が失われてしまいます。別の名前にしてください
cause-would-not-read-back = 読み直すと内容が変わる面があるため、変更しませんでした
