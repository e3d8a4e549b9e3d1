## The header

program-name = Mr. Mover
picker-workshop = 工房
picker-tab-files = ファイル
picker-subtitle-town = 届いたら、ずっとそこがわが家。
picker-subtitle-files = 自作の面も、お手持ちのファイルも。
picker-stars-with-gold = / { $levels } · 金{ $gold }
picker-todays-job = 今日の依頼
picker-calendar = カレンダー
picker-editor = エディター
picker-open = 開く
picker-ending = エンディング

## Keys

picker-play = プレイ
picker-next-game = 次のゲーム
picker-search = 検索
picker-export = 書き出し
picker-back = 戻る
picker-forget = 履歴から消す
picker-edit = 編集
picker-rename = 名前変更
picker-delete = 削除
picker-choose-room = 部屋を選ぶ
picker-drive = 建物へ向かう
picker-arrows = 矢印
picker-choose = 選ぶ
help-all-keys = そのほかのキー
picker-help-keys = キー操作
picker-help-game = { $game }の遊び方

## Shelves

shelf-endless = エンドレス
shelf-bring-your-own = 持ち込み
shelf-generated = 自動生成の部屋
shelf-mine = 自作の面
shelf-recent = 最近のファイル
shelf-levels = 全{ $levels }面
shelf-found = { $levels }面が該当
shelf-solved = { $solved }/{ $levels }クリア
shelf-author = 作：{ $author }
shelf-search-placeholder = タイトルか番号で検索
shelf-nothing-found = そのタイトル、作者、番号の面はありません。
shelf-nothing-unsolved = 未クリアの面はもうありません。
shelf-nothing-solved = クリアした面はまだありません。
shelf-deleted = 「{ $title }」を削除しました。{ $key }で戻せます。
shelf-restored = 「{ $title }」を戻しました。

## Cards

card-new-puzzle = 新しいパズル
card-new-puzzle-note = 必ず解けます
card-standard-maze = 4×4をもう1問
card-standard-maze-note = 壁は毎回変わります
card-new-level = 新しい面
card-new-level-note = 自分で作る
card-sets = マイセット
card-sets-note = 並べて書き出す
card-open = ファイルを開く
card-open-note = フォルダーごとでも
card-paste = 貼り付け
card-paste-note = 面やコードを
card-todays-house = 今日の仕掛け
card-todays-parcels = 今日の小包
card-todays-clues = 今日の数字迷路
card-streak = { $days }日連続
card-broken = プレイできません
card-unplayed = 未挑戦
