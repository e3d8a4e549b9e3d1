## Importing

import-heading = あなたの解答ですか？
import-remark = 記録が悪くなることはなく、ファイルも変更しません。
import-take = 取り込む
import-not-now = あとで
import-found =
    { $solutions ->
        [0] このファイルには途中図が{ $snapshots }件あります。
       *[other] このファイルには{ $snapshots ->
            [0] 解答が{ $solutions }件あります。
           *[other] 解答が{ $solutions }件、途中図が{ $snapshots }件あります。
        }
    }
import-offer = { $found }取り込むと、いちばん良いものがあなたの記録になります。
import-offer-line = { $found }ご自分のものなら、{ $key }で取り込めます。
import-later = ファイルにはそのまま残ります。{ $key }でいつでも取り込めます。
import-nothing = 取り込める解答や途中図はありません。
import-new-record = すべて取り込みました。新記録です。
import-done =
    { $levels ->
        [0] すべて取り込みました。記録の更新はありません。
       *[other] すべて取り込み、{ $levels }面で記録を更新しました。
    }

## Copying

copied-solution = 解答をコピーしました（{ $counts }）。
copied-snapshot = 途中図をコピーしました（{ $counts }）。
copied-for-this-game-only = システムのクリップボードを使えないため、このゲーム内でだけ貼り付けられます。
