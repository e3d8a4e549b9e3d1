## The data folder

store-set-aside = 壊れたファイルを退避し、その分のデータを初期化しました：{ $path }
store-newer = 新しいバージョンのMr. Moverが書いたファイルなので、ここには保存しません：{ $path }
store-cannot-save = 進行状況を{ $folder }に保存できません：{ $cause }。プレイは続けられます。
store-draft-too-new = 前回の下書きは、このバージョンでは開けません。開けるバージョンのために残しておきます。
store-not-storable = 変更を保存できませんでした：{ $cause }。
store-conflict-left = 同期ツールの競合コピーを統合できませんでした（{ $cause }）：{ $path }
save-failure-newer = 新しいバージョンのMr. Moverが書いたファイルです
save-failure-held = 別に起動したMr. Moverがフォルダーを使用中です

stored-file-damaged = { $file }が壊れています
stored-file-newer = { $file }は新しいバージョンのMr. Moverで書かれています
stored-file-unreadable = { $file }を読み込めません：{ $cause }
merge-their-file = このファイル
merge-our-file = 統合先のファイル
merge-not-stored = 保存できませんでした：{ $cause }

## My levels

my-level-no-title = { $name }：面にはタイトルが必要です
my-level-not-mine = { $name }：自作の面ではありません
my-level-holds-others = { $name }：ファイルにほかの面も入っています
my-level-not-saved = { $name }：面を保存できませんでした：{ $cause }
my-level-not-deleted = { $name }：面を削除できませんでした：{ $cause }
my-level-not-restored = { $name }：面を復元できませんでした：{ $cause }

## Provenance

provenance-played = 自力
provenance-helped = 手助けあり
provenance-imported = 取り込み
provenance-optimised = 最適化
game-counts =
    { $moves }手{ $pushes ->
        [0] { "" }
       *[other] 、{ $pushes }押し
    }
