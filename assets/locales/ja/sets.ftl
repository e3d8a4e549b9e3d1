## My sets

sets-heading = マイセット
sets-remark = 番号つきの面がセットに入っています。{ $key }で別のセットを選べます。
sets-none = セットは、自作の面を好きな順に並べたものです。通して遊ぶことも、ほかの倉庫番ソフト用に1つの.sokファイルに書き出すこともできます。
sets-levels = { $count }面
sets-empty = 先にセットに面を入れてください。
sets-deleted = 「{ $name }」を削除しました。中の面は残っています。{ $key }で戻せます。

sets-toggle =
    { $is_in ->
        [yes] 外す
       *[no] 入れる
    }
sets-earlier = 前へ
sets-later = 後ろへ
sets-play = プレイ
sets-export = 書き出し
sets-new = 新規セット
sets-delete = セット削除
sets-undelete = 復元

## Naming a set

sets-new-heading = 新しいセット
sets-new-button = 作成
sets-rename-heading = セットの名前を変更
sets-name-remark = 書き出すときのコレクション名になります。
sets-numbered = セット{ $number }
sets-name-taken = 同じ名前のセットがあります。
