## Playing

play-save-loaded = セーブした{ $moves }手目から再開します。
play-save-unfit = セーブした手順はこの面に合わないため、読み込みませんでした。
play-won-before = クリア済みの面です。{ $key }でそのときの手順に戻れます。
play-nothing-to-undo = これ以上戻せません。
play-nothing-to-redo = これ以上進められません。
play-restarted = 最初に戻りました。{ $key }で取り消せます。
play-cut-off-kept = 戻した手は途中図として残しました。{ $key }で一覧を開けます。
play-peeked = 壁をのぞいたので、今回はメダルをもらえません。
play-wall-found-already = { $side }の壁は、もう見つけています。
play-marks-cleared = 印を消しました。{ $key }で戻せます。
play-mover-rules = Moverルール：ゴールの箱は固定されます。進行はルールごとに保存されます。
play-no-classic-rules = 小包は固定と同時に荷ほどきするため、小包やカーペットのある部屋にクラシックルールはありません。
play-classic-rules = クラシックルール：倉庫番と同じく固定なし。進行はルールごとに保存されます。
play-no-level-before = これが最初の面です。
play-no-level-after = これが最後の面です。
play-no-best-game = この面をクリアすると、ベストを再生できます。
play-nothing-to-improve = この面をクリアすると、解答を短縮できます。
play-all-keys = ヘルプ
play-thinking = 考え中…
play-no-mistake = まだクリアできるので、巻き戻すミスはありません。
play-too-hard = コーチにも難しく、時間内に判断できませんでした。
play-marking = 矢印キーで部屋を選び、Shift+矢印でその辺に印をつけます。{ $key }で終了。
play-view-follows = 画面は動きに合わせて移動します。{ $smaller }と{ $larger }で縮小、拡大。
play-save-suffix = セーブ
play-copied = 盤面と手順をコピーしました。
play-copied-board = 初期盤面を解答なしでコピーしました。
play-copied-for-forum = 初期盤面を解答つきでコピーしました。
play-nothing-for-forum = この面の解答はまだありません。{ $key }で盤面だけコピーできます。
play-no-clipboard = システムのクリップボードを使えないため、このゲーム内でだけ貼り付けられます。
play-editor-shows-walls = エディターでは壁がすべて見えます。先にクリアするか、{ $key }でのぞいてください。
play-cannot-turn = この盤面は向きを変えられません。
play-upright = 元の向きに戻しました。
play-turned =
    { $is_mirrored ->
        [yes]
            { $turns ->
                [1] 表示を反転し、右に回しました。
                [2] 表示を反転し、逆さにしました。
                [3] 表示を反転し、左に回しました。
               *[0] 表示を反転しました。
            }
       *[no]
            { $turns ->
                [1] 表示を右に回しました。
                [2] 表示を逆さにしました。
               *[3] 表示を左に回しました。
            }
    }保存やコピーの手順は元の向きのままです。

## Panels

play-rules-title = 遊び方
play-help-title = { $game }の遊び方
play-walls-in-all = 壁は全部で{ $walls }枚

## Keys

play-cap-arrows = 矢印
play-cap-shift-arrow = Shift+矢印
play-cap-drag = ドラッグ
play-cap-wheel = ホイール
play-key-move = 移動
play-key-move-or = 移動（{ $up } { $left } { $down } { $right }も可）
play-key-push = 箱を押す
play-key-scrub = 履歴をたどる
play-key-levels = 前の面、次の面
play-key-turn = 表示を回転、反転
play-key-clear-marks = 印をすべて消す
play-key-hide-walls = 壁を隠す
play-key-peek = のぞく
play-key-mark = 印
play-key-rewind = 巻き戻し
play-key-show-me = 実演
play-key-zoom-out = 縮小
play-key-editor = エディター
play-key-menu = メニュー

## Cards

hud-caption = { $game } · { $place }
hud-caption-by = { $caption } · 作：{ $author }
hud-status-peeked = { $status } · のぞき見
hud-status-hinted = { $status } · ヒント使用
hud-best = ベスト
hud-best-moves = 最少手数
hud-best-pushes = 最少押し数

## Pasting

paste-played = 貼り付けた{ $moves }手を進めました。
paste-played-some = 貼り付けた{ $moves }手のうち、{ $played }手で止まりました：{ $why }
paste-took-snapshot = { $position }手目の途中図を取り込みました。
paste-took-solution =
    { $is_record ->
        [yes] 解答を取り込みました（{ $counts }）。新記録です。
       *[no] 解答を取り込みました（{ $counts }）。
    }
paste-took-several =
    { $is_record ->
        [yes] 解答と途中図を{ $count }件取り込みました。新記録です。
       *[no] 解答と途中図を{ $count }件取り込みました。
    }
paste-same-level = この面と同じです。現在{ $moves }手目です。

## Spoilers

spoiler-title = 解答を見ますか？
spoiler-costs-star = 答えがわかってしまい、今回は星をもらえなくなります。
spoiler-costs-medal = 壁の位置がわかってしまい、今回はメダルをもらえなくなります。
spoiler-costs-nothing = 答えがわかってしまいます。プレイ中の局面はそのまま残ります。
spoiler-show = 見る
keep-playing = 続ける

## Inspector Nibbs, after a bump

bump-new-wall =
    { $variety ->
        [1] あたっ！壁ね。地図に記入。
        [2] 壁を発見！本官の鼻が見つけたわ。
        [3] だれよ、こんな所に壁を。メモしたわ。
        [4] いたた。壁1枚、検査完了。頑丈よ。
        [5] 新しい壁！チーズの味はしないわね。
       *[0] 壁コレクションが、また1枚。
    }
bump-known-wall =
    { $variety ->
        [1] その壁は記録済み。本官の鼻の跡もね。
        [2] 同じ壁ね。やわらかくはなってないわ。
        [3] うん、その壁はまだあるわね。
        [4] この壁とは、もう顔なじみよ。
        [5] その壁、本官が地図に描いたんだけど。
       *[0] またこの壁！今のは再検査よ。
    }
bump-edge =
    { $variety ->
        [1] それは外壁。チーズは屋内よ。
        [2] 外壁よ。パン屋を支えてるから、そっとね。
        [3] 外壁の向こうは、土とミミズだけ。
        [4] 地下室は、この外壁でおしまい。
        [5] 外壁よ！しーっ、ブルーノに聞こえる。
       *[0] 外壁ばかりは、本官もかじれないわ。
    }
