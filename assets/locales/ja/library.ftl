## The library

library-title = ライブラリ
library-folders = { $folders }フォルダー
library-reading = フォルダーを読み込み中：{ $done }/{ $files }ファイル…
library-empty = ライブラリは空です。{ $key }でコレクションのフォルダーを開くと追加されます。
library-missing = 面が見つかりません
library-removed = 「{ $name }」をライブラリから外しました。ファイルはそのままです。{ $key }で戻せます。
library-key-remove = このフォルダーを外す
library-key-whole = 一括表示
library-key-put-back = フォルダーを戻す

filter-all = すべて
filter-unsolved = 未クリア
filter-solved = クリア済み

library-no-other-unsolved = このコレクションに、ほかの未クリア面はありません。
notes-title = メモ
notes-none = メモはありません。
notes-place = { $line }/{ $lines }行

## Improving a collection

improve-all-key = すべての解答を短縮
improve-all-title = このコレクションの解答を短縮
improve-all-offer = クリア済みの{ $levels }面について、1面あたり最大{ $seconds }秒、より短い解答を探します。その間も遊べます。
improve-all-remark = 短縮できた解答は「最適化」の印つきで記録になります。
improve-all-start = 開始
improve-all-import-first = クリア済みの面がありません。{ $key }でファイル内の解答を取り込めば、短縮できます。
improve-all-saved =
    { $metric ->
        [pushes] { $saved }押し
       *[moves] { $saved }手
    }
improve-all-progress = 「{ $name }」を短縮中：{ $level }/{ $levels }面。ここまでで{ improve-all-saved }減りました。
improve-all-done = 「{ $name }」は{ $tried }面中{ $improved }面で記録を更新し、{ improve-all-saved }減りました。
improve-all-nothing = 「{ $name }」の{ $tried }面を調べましたが、短縮できませんでした。
