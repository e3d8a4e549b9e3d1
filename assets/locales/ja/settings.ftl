## The screen

settings-title = 設定
settings-page-play = プレイ
settings-page-look = 表示
settings-page-keys = キー
settings-key-choose = 選ぶ
settings-key-change = 変更
settings-key-new = キー変更
settings-key-default = 初期値
settings-key-next-page = 次のページ
settings-key-back = 戻る

## The settings

setting-switch =
    { $is_on ->
        [yes] オン
       *[no] オフ
    }
setting-percent = { $percent }%
setting-language = 言語
setting-language-of-system = 自動（{ $language }）
setting-language-no-font = このパソコンには{ $language }のフォントがありません。{ $font }をインストールして、ゲームを起動し直してください。
setting-language-faulty = 自作の翻訳の一部を読み込めませんでした。{ $cause }
setting-coach = 詰みを知らせる
setting-coach-at-once = すぐに
setting-coach-after-a-while = 少ししてから
setting-coach-never = 知らせない
setting-sound = サウンド
setting-volume = 効果音の音量
setting-music = BGMの音量
setting-animation = アニメーション速度
setting-reduced-motion = 動きを減らす
setting-dialogs = OSのファイル選択画面
setting-routes = 収録面でのドラッグ
setting-routes-value =
    { $is_full ->
        [yes] 道順を探す
       *[no] まっすぐ押す
    }
setting-routes-explained = ドラッグした箱を一直線に押すか、曲がり角も含めて自動で運ぶかを選びます。
setting-drag-aim = ドラッグで優先するもの
setting-drag-aim-value =
    { $is_pushes ->
        [yes] 最少押し数
       *[no] 最少手数
    }
setting-drag-aim-explained = ドラッグした箱の道順が複数あるときの選び方です。
setting-show-walks = 歩ける範囲を表示
setting-show-walks-explained = 何も押さずに行けるマスを緑で示します。
setting-show-pushes = 押せる荷物を表示
setting-show-pushes-explained = 歩いて行って押せる荷物に、緑の輪をつけます。
setting-show-dead-tiles = 詰みマスを表示
setting-show-dead-tiles-explained = 箱がゴールに届かなくなるマスに、バツ印をつけます。
setting-theme = テーマ
setting-theme-dark = ダーク
setting-theme-light = ライト
setting-theme-high-contrast = 高コントラスト
setting-text-size = 文字の大きさ
setting-window-size = ウィンドウサイズ
setting-preset = 移動用の文字キー
setting-repeat = キーリピート
setting-repeat-value =
    { $times ->
        [0] なし
       *[other] 毎秒{ $times }回
    }

## Choosing a key

binding-fixed = または{ $key }
binding-taken = 「{ $command }」と重複。{ $key }で代用
binding-prompt = 「{ $command }」に使うキーを押してください。
binding-reserved = { $key }は「{ $command }」専用です。別のキーを選んでください。
binding-unusable = { $key }は使えません。英字、数字、記号、スペースから選んでください。
binding-moved = { $key }を使っていた「{ $command }」は、{ $other }に変わりました。
