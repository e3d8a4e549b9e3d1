### Japanese. Kanji stay within JIS X 0208, so that any Japanese font has them. The signs · and ✓ are in the game's own font.
###
### Sokoban: 倉庫番
### box: 箱 (counted in 個)
### piece (a box or a sofa): 荷物
### home: ゴール; to deliver: 届ける, or ゴールに入れる; a character's own home: わが家
### push: 押す; pushes: 押し数; 97 pushes: 97押し; pull: 引く, 引き数
### move: 手; moves: 手数
### par: パー
### parcel: 小包; to unpack: 荷ほどきする
### room: 部屋
### level: 面; My levels: 自作の面; collection: コレクション; set: セット; board: 盤面; position: 局面
### sofa: ソファ
### lock: 固定
### tile: マス
### hole: 穴
### arrow: 矢印; belt: ベルト; ice: 氷; a slide: 滑り; stopper, buffer: ストッパー
### wardrobe: タンス
### rug: じゅうたん; carpet (what a rug lays): カーペット
### fridge: 冷蔵庫
### treadmill: ルームランナー (ランナー on the palette)
### hint: ヒント; the coach: コーチ
### nudge, the idea: 手がかり; tip: ひとこと
### rewind: 巻き戻し
### undo: 戻す; redo: 進める; restart: 最初から; back: 戻る
### snapshot: 途中図
### solution: 解答; to improve: 短縮; optimised: 最適化
### record: 記録; best: ベスト
### to win: クリア; lost, stuck: 詰み, 詰む
### dead tile: 詰みマス
### job: 依頼; Odd jobs: 便利屋; extra room: おまけ; Workshop: 工房; the van: トラック
### star: 星; gold star: 金の星; medal: メダル
### reverse play: 逆解き; forward play: 順解き
### Warp's finish, flag: 旗; choice tile: 分岐マス
### maze: 迷路; clue maze: 数字迷路; bump: 衝突, ぶつかる; a room's side: 辺; open: 通路; mark: 印
### D-pad: 十字キー; to read aloud: 読み上げる
### marks: shaded 色つき, striped しま模様, dashed 点線, ringed 丸印, crossed バツ印
###
### The player is addressed in です・ます, briefly, and with no pronoun where Japanese can do without.
### There is no space between Latin letters or figures and Japanese.
###
### Mrs Bramble (hedgehog, おばあちゃんの家): マツバおばあちゃん; a doting granny: わたし, のよ, ねえ
### Bruno Crumb (bear, パン屋): ブルーノ店長; big and easy-going: ぼく, だよ, なあ
### Professor Quill (owl, 図書館): ハネペン教授; a scholar: 吾輩, である, たまえ
### Coach Pip (penguin, スケート場): ツルリ先生; a sunny children's teacher: 先生, です・ます, ましょう
### Chief Birch (beaver, 工事現場): シラカバ親方; a gruff Edo builder: おれ, ねえ, やがる
### Postmaster Percy (pigeon, 郵便局): ポッポ局長; a stickler: 小職, であります
### Madame Vesper (fox, 劇場): マダム・コンスタンス; a diva: あたくし, ですわ, ダーリン
### Lord Brock (badger, お屋敷): ムジナ卿; a dry aristocrat: 私, きみ, かね, だね
### Miss Tassel (llama, じゅうたん屋): ミス・タッセル; a snob: わたくし, ざます
### Skipper Tusk (walrus, 魚市場): キバ船長; a teller of tall tales: オレさま, 相棒, だぜ
### Coach Hopkins (frog, ジム): ホップコーチ; always shouting: 自分, チャンプ, だッ！
### Keeper Wick (tortoise, 灯台): マンネンじいさん; very old and slow: わし, お若いの, じゃ, のう
### Fragile (cat, Mr. Moverの家): 猫のワレモノ; cool and curt: あたし, plain forms, never にゃ
### Inspector Nibbs (mouse, 迷路): カジリ検査官; small and self-important: 本官, clipped nouns, よ, わ
### Bramble, Vesper and Brock all begin with an M sound, which the story of Percy's smudged letter needs.

language-name = 日本語
language-english-name = Japanese
language-font = Noto Sans CJK (fonts‑noto‑cjk)

list-next = { $items }、{ $next }
list-last = { $items }、{ $last }

full-stop = 。
