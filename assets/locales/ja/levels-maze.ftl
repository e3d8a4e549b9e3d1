## The Bakery's cellar

maze-client = カジリ検査官
maze-request = 本官はここのチーズを検査中。店長には内密に。何も知らないんだから。
maze-greeting = 正式採用よ。バッジもあるわ。クラッカー製だから、残り半分だけど。
maze-farewell = 最初からバレてた！チーズも数字もブルーノだったの。本官、月曜から出勤よ。
maze-job-request = 新しいチーズが入荷。検査しないわけにはいかないわ。案内して！
maze-job-thanks = 検査完了、合格、そして遺憾ながら消滅。明日も同じ時間にね。

maze-the-standard-maze-name = 基本の迷路
maze-the-standard-maze-opening = チーズ検査官のカジリよ。あなたは案内、本官は鼻。
maze-the-standard-maze-story-1 = チェダー、合格。しっ！あの足音は、パン屋のブルーノよ。

maze-clue-mazes-name = 数字迷路
maze-clue-mazes-opening = だれかが本官の床に、チョークで数字を書いたわね。
maze-clue-mazes-story-1 = ブリー、合格。公正を期して、全量を検査したわ。
maze-clue-mazes-story-2 = この数字、だれの仕業？やけに大きな手形ね。
maze-clue-mazes-story-3 = エダム。小皿にのったまま。不用心な店長ね。
maze-clue-mazes-story-4 = 今度はナプキンつき。とても小さなナプキン。
maze-clue-mazes-story-5 = 上でブルーノが鼻歌。まるで気づいてないわ。
maze-clue-mazes-story-6 = エメンタール。あちこち、だれかが検査済みね。
maze-clue-mazes-story-7 = くしゃみをしたら、天井が「お大事に」。古い家はよく鳴るのよ。
maze-clue-mazes-story-8 = スティルトンと、ブドウ1粒。1粒だけ落とす？ふつう。
maze-clue-mazes-story-9 = 「ゴーダの好きな子はいるかなあ」と大きな独り言。うなずいておいたわ。
maze-clue-mazes-story-10 = ゴーダ！なんて偶然。本官の隠密行動は完ぺきね。

maze-in-the-dark-name = 暗やみ
maze-in-the-dark-opening = 奥の地下室よ。チョークはなし。頼りは鼻だけ。
maze-in-the-dark-story-1 = チーズは鼻で見つけたわ。壁も鼻で見つけたけど。
maze-in-the-dark-story-2 = 暗いのなんて平気よ。ヒゲはいつも震えてるの。
maze-in-the-dark-story-3 = 角という角に、小さなクッションが結んであるわ。
maze-in-the-dark-story-4 = 今のはロウソク。不合格。
maze-in-the-dark-story-5 = ブルーノが小さなマフラーを落としたわ。本官にぴったり！ドジなクマね。
maze-in-the-dark-story-6 = 天井が「おしい、もうちょい」と言ってるわ。
maze-in-the-dark-story-7 = だれかが感づいていると、本官は感づきはじめたわ。
maze-in-the-dark-story-8 = メモよ。「あと1つだよ、検査官」。なぜ本官の役職を？
maze-in-the-dark-story-9 = 丸ごと1個に、干しブドウで本官の名前。あっ、天井の戸が開く…

## 01-the-standard-maze

maze-first-sniff-title = まずはひと嗅ぎ
maze-first-sniff-tip = 壁は見えないわ。ぶつかれば地図に残るの。

## 02-clue-mazes

maze-count-the-walls-title = 壁を数えて
maze-count-the-walls-tip = 数字はその部屋の壁の数。外壁は別よ。ぶつからずに行けるわ。
maze-pencil-marks-title = えんぴつの印
maze-pencil-marks-tip = 確実な辺には印を。壁が出そろえば、残りは通路よ。
maze-corners-first-title = まず角から
maze-chain-reaction-title = 連鎖反応
maze-paper-trail-title = 芋づる式
maze-dominoes-title = ドミノ倒し
maze-what-if-title = もしも
maze-what-if-tip = 行きづまったら壁を仮定して、数字と矛盾するまで追うのよ。
maze-long-division-title = 長い筆算
maze-second-thoughts-title = 再考の余地
maze-the-big-cheese-title = 大物チーズ

## 03-in-the-dark

maze-larder-title = 食料庫
maze-larder-tip = 金の星がほしければ、同じ壁に二度ぶつからず、堂々めぐりもしないことよ。
maze-wrong-turn-title = 曲がりそこね
maze-shelves-title = 棚の間
maze-four-rooms-title = 四つの部屋
maze-snail-shell-title = かたつむり
maze-back-stairs-title = 裏階段
maze-the-comb-title = くしの歯
maze-onion-title = たまねぎ
maze-the-warren-title = ウサギの巣穴
