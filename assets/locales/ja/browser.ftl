## Choosing a file

browser-open-heading = ファイルを開く
browser-open-field = 名前かパスを入力
browser-open = 開く
browser-open-folder = フォルダーごと開く
browser-save-heading = ファイルに保存
browser-save-field = 名前を入力
browser-save = 保存
browser-cancel = やめる
browser-up = 上のフォルダーへ
browser-no-match = その名前のものはありません。
browser-name-first = 先にファイル名を入力してください。
browser-cannot-open = { $folder }を開けません：{ $cause }。

## Writing it

browser-own-file = { $name }はこの面の元ファイルなので、上書きできません。別の名前にしてください。
browser-needs-zip = .sokファイルに入れられない面があります。名前の末尾を.zipにしてください。
browser-source-unreadable = 面を読み直せません：{ $cause }。
browser-saved = { $path }に保存しました
browser-saved-with-copy = { $path }に保存しました。元のファイルは、ゲームのデータフォルダーの「deleted」にあります。
browser-saved-without = 読み込めない{ $levels }面を除いて、{ $path }に保存しました。

## Replacing it

browser-replace-heading = 上書きしますか？
browser-replace = 上書きする
browser-keep = やめる
browser-holds-save = { $name }はすでにあります。{ $moves }手まで進めたセーブデータです。
browser-holds-levels =
    { $name }はすでにあります。{ $levels }面が入っていて、解答は{ $solutions ->
        [0] ありません
       *[other] { $solutions }件です
    }。
browser-holds-other = { $name }はすでにあります。読み込める面は入っていません。
browser-no-copy = そのセーブデータは失われます。
browser-copy-kept = 何も失われません。新しいファイルにない内容があれば、元のファイルをデータフォルダーに残します。
