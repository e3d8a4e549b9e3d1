## The town's map

town-name = 町

town-cottage-chat-1 = 足がくたびれたら、いつでもあのいすにおかけなさいな。
town-cottage-chat-2 = あのトラックで寝てるの？そうなんでしょう。スコーンをお食べ。
town-bakery-chat-1 = 地下室にネズミ？ちがうちがう。うちのチーズ検査官だよ。
town-bakery-chat-2 = 四角いロールパンを焼いたよ。積めるけど、転がらないんだ。
town-library-chat-1 = カーディガンを取りに入ったら、屋根裏に出たのである。
town-library-chat-2 = だれかね、猫を小説の棚に入れたのは。名前はまだないが。
town-ice-rink-chat-1 = 池で教室をやってます！まず転んで、次はかっこよく転びましょう。
town-ice-rink-chat-2 = 歩くって、こういう感じなんですね！すごく遅い。
town-building-site-chat-1 = 穴を数えたら1つ足りねえ。だれか持っていきやがった。
town-building-site-chat-2 = いい橋だ。おれなら、もっと枝を使うがな。
town-parcel-depot-chat-1 = かばんに穴などありません。通気口であります。
town-parcel-depot-chat-2 = 住所がないのは、もう貴殿だけ。実に異例であります。
town-theatre-chat-1 = サインはお断りよ、ダーリン。しかたないわね。どこに？
town-theatre-chat-2 = あたくしより、ソファのほうが好評でしたの。
town-manor-chat-1 = 今朝また部屋を見つけてね。中に叔母がいた。
town-manor-chat-2 = 四十も部屋があるのに、きみ、みんな台所にいるのだよ。
town-fish-market-chat-1 = これが川だと？靴下をしぼったほうが、まだ出るぜ。
town-fish-market-chat-2 = この下に、橋ほどもあるニジマスがいるぜ。きのうはもっとでかかった。
town-gym-chat-1 = ここまで走ってきたッ！乗せてくれた車がなッ！
town-gym-chat-2 = ひざで持ち上げろ、チャンプ！なに、押すだけだとッ？

## 01-cottage

town-cottage-name = おばあちゃんの家
town-cottage-lit = おばあちゃんの家に明かりがともりました
town-cottage-client = マツバおばあちゃん

town-cottage-request = まあ、いらっしゃい！ちょいと押すだけでいいのよ。
town-cottage-thanks = カップひとつまで、ちゃんと収まったわ。ケーキを食べていきなさいな！
town-cottage-greeting = いつでもお湯をわかして待ってるわねえ。
town-cottage-farewell = さあ、お入り。あなたのいすを取ってあるのよ。
town-cottage-job-request = 屋根裏の箱を少しだけお願いね。お湯をわかしておくわ。
town-cottage-job-thanks = お茶が冷める前に片づいたわ。ありがとうねえ！

town-cottage-story-1 = お茶をいれましょうね。やかんが見つかったら。
town-cottage-story-2 = この町に来たのは、うちが一番乗り。ほんとに真っ暗ねえ。
town-cottage-story-3 = それも、やかんじゃなかったわねえ。
town-cottage-story-4 = お隣には、パン屋さんが越してくるんですって。
town-cottage-story-5 = 終わるころに合わせて、ケーキを焼こうかしらねえ。
town-cottage-story-6 = やかんはまだだけど、ケーキはよくふくらんでるわ。
town-cottage-story-7 = あとひと部屋。きっとそこにあるのよ。
town-cottage-story-8 = やかん！ずっと手さげの中だったわ。さ、明かりを見にいらっしゃい。
town-cottage-extra-1 = そこまでしなくてもいいのに。でも、うれしいわねえ。
town-cottage-extra-2 = あの部屋は、すっかりあきらめていたのよ。

town-cottage-unpacking-1 = まあ、わたしの{ $furniture }！会いたかったわ。
town-cottage-unpacking-2 = あら、{ $furniture }はそんな所にいたのねえ。
town-cottage-unpacking-3 = { $furniture }ね。傷ひとつないわ、えらいわねえ。

town-cottage-furniture-armchair = ひじかけいす
town-cottage-furniture-bathtub = バスタブ
town-cottage-furniture-bed = ベッド
town-cottage-furniture-bookcase = 本棚
town-cottage-furniture-sewing-machine = ミシン
town-cottage-furniture-stove = かまど
town-cottage-furniture-teapot = ティーポット
town-cottage-furniture-television = テレビ

town-front-door-title = 玄関
town-front-door-tip = 箱に向かって歩いて、緑のゴールまで押してちょうだいな。
town-front-door-nudge = どちらへ歩けば、箱が前へ進むでしょう？
town-round-the-corner-title = 曲がり角
town-round-the-corner-tip = 箱を曲げたいときは、とことこ回って別の側から押すのよ。
town-round-the-corner-nudge = 箱を上へ送るには、どこに立てばいいでしょう？
town-turning-bay-title = 切り返し
town-turning-bay-tip = 引っぱるのはなしよ。困ったら、好きなだけ手を戻していいからねえ。
town-turning-bay-nudge = 箱はいったんゴールを通り過ぎないと曲がれません。どこなら後ろに回れますか？
town-one-at-a-time-title = ひとつずつ
town-one-at-a-time-tip = ふたついっぺんに？腰を痛めるわよ！ひとつずつね。
town-one-at-a-time-nudge = どちらかを届ける前に、2個の箱を離せますか？
town-the-long-hall-title = 長い廊下
town-the-long-hall-tip = ここは箱よりゴールが多いの。ひとつ空いたままでいいのよ。
town-the-long-hall-nudge = 上の箱は右から押します。廊下の先へ、何を押していけばいいでしょう？
town-left-hanging-title = やりかけ
town-left-hanging-tip = あわてないでね。わたしなんて、いつもやりかけで次を始めるのよ。
town-left-hanging-nudge = 箱をいったん逆へ押して、あとで取りに戻れないでしょうか？
town-wallflower-title = 壁の花
town-wallflower-tip = 今度は三つよ。ひとつは昔から、壁を離れない子でねえ。
town-wallflower-nudge = 壁ぎわの箱は壁沿いにしか動けません。すると、どのゴールが予約済みでしょう？
town-broom-cupboard-title = ほうき入れ
town-broom-cupboard-tip = ここは狭いわねえ。針を寝かせても、きゅうくつよ。
town-broom-cupboard-nudge = どちらの箱もゴールのすぐ隣です。それぞれ、まず1歩離してみたら？
town-musical-chairs-title = いす取りゲーム
town-musical-chairs-tip = おひまならでいいのよ。妹といすを取りかえるのが好きでねえ。
town-musical-chairs-nudge = 箱が互いの道をふさいでいます。片方が通る間、もう片方はどこで待てますか？
town-the-attic-title = 屋根裏
town-the-attic-tip = 四十年分のがらくたよ。こわくて見られないわ。
town-the-attic-nudge = 最初は箱に囲まれています。どの箱なら押しのけて、ゴールの手前に置いておけますか？

## 02-bakery

town-bakery-name = パン屋
town-bakery-lit = パン屋に明かりがともりました
town-bakery-client = ブルーノ店長

town-bakery-request = パン作りと同じだよ。全部を、正しい順に入れるんだ。
town-bakery-thanks = 窯も温まったし、最初のパンはきみのだよ。熱いから気をつけて！
town-bakery-greeting = きみの分の焼きたては、いつでもあるからね。
town-bakery-farewell = 箱くらい大きなケーキを焼いたよ！
town-bakery-job-request = 荷物が来たけど、ひじまで生地だらけでさ。頼めるかい？
town-bakery-job-thanks = いい焼き上がり！パンを1つどうぞ。いや、2つ。

town-bakery-story-1 = いいねえ！トラックで生地を寝かせてるから、どんどんいこう。
town-bakery-story-2 = 生地を見てきたよ。2倍になってた。
town-bakery-story-3 = 生地がボウルを出たよ。
town-bakery-story-4 = 生地が運転席に着いたよ。ごめんね。
town-bakery-story-5 = 教授さんが来て、もう少し静かにこねてくれってさ。
town-bakery-story-6 = あとひと部屋、急いで。生地がクラクションを見つけた。
town-bakery-story-7 = 間に合ったあ！生地を窯に運ぶのを手伝ってよ。
town-bakery-extra-1 = 今のはパイ生地みたいだったなあ。何層も何層も。
town-bakery-extra-2 = これで、てっぺんのイチゴものったね。

town-bakery-unpacking-1 = { $furniture }だ！まだ粉だらけだなあ。
town-bakery-unpacking-2 = ぼくの{ $furniture }。キャラメルみたいに、ぴたっと固まったね。
town-bakery-unpacking-3 = { $furniture }、焼き上がり！

town-bakery-furniture-bread-rack = パン棚
town-bakery-furniture-cake = ケーキ
town-bakery-furniture-cake-counter = ショーケース
town-bakery-furniture-mixer = ミキサー
town-bakery-furniture-oven = オーブン

town-set-in-place-title = 焼き固め
town-set-in-place-tip = ゴールの箱は、窯の中のパンと同じ。もうずっと動かないよ。
town-set-in-place-nudge = 最初の箱はもう動きません。回り道はありますか？
town-after-you-title = お先にどうぞ
town-after-you-tip = 小麦粉が先か、砂糖が先か。パン屋は順番が命だよ。
town-after-you-nudge = 上のゴールを埋める前に、そこに立つ必要はありませんか？
town-no-take-backs-title = 待ったなし
town-no-take-backs-tip = 箱は最初にのったゴールにくっつくよ。ぼくのキャラメルみたいに。
town-no-take-backs-nudge = いちばん近い箱は手前のゴールに入ります。でもそのあと、奥にはどの箱が届くでしょう？
town-shut-the-door-title = 戸を閉めて
town-shut-the-door-tip = 届けるたびに壁ができるよ。あと、戸を閉めて。パンがしぼんじゃう！
town-shut-the-door-nudge = ゴールの1つは戸口でもあります。ふさぐ前に何をしておきますか？
town-room-to-spare-title = ひとつ余る
town-room-to-spare-tip = パン2つに天板3枚。1枚はただの飾りだよ。
town-room-to-spare-nudge = 見せかけだけのゴールはどれでしょう？
town-double-booked-title = 二重予約
town-double-booked-tip = 同じ土曜に結婚式が2つ、ケーキも2つ。手帳では簡単そうだったのになあ。
town-double-booked-nudge = 上のゴールは片方しか埋められません。もう1個の箱の後ろには、どう回りますか？
town-zip-title = 三つ編み
town-zip-tip = 看板商品は編みパンだよ。上、下、上ってね。
town-zip-nudge = ある箱を届けるには、別の箱が固定される場所に立ちます。どちらが先でしょう？
town-upstairs-title = 二階へ
town-upstairs-tip = いい粉は二階にしまうんだ。ネズミさんに数えられないようにね。
town-upstairs-nudge = ゴールの1つは階段の下です。一度上げた箱を、また下ろせないでしょうか？
town-baking-tray-title = 天板
town-baking-tray-tip = パン4つに天板1枚。置いたらもう動かせないよ。腕自慢向けだね！
town-baking-tray-nudge = 空の天板は通り道でもあります。通れるうちに、すべての箱を並べておけますか？

## 03-library

town-library-name = 図書館
town-library-lit = 図書館に明かりがともりました
town-library-client = ハネペン教授

town-library-request = 吾輩のタンスが届いた。奥を見ても驚かんでくれたまえ。
town-library-thanks = 証明終わり、しかも出版である！館内でなければホーと叫びたい。
town-library-greeting = 朝食へ近道をしたら、コートを着て出てきたのである。
town-library-farewell = これは町史に残さねばなるまい。
town-library-job-request = 小さな本を1冊頼んだのだが。これは、その脚注らしい。
town-library-job-thanks = 配架は完ぺきである。きみを引用させてもらおう。

town-library-story-1 = 吾輩はタンス学者である。一方に入れば他方から出る。なぜかは、とんと見当がつかぬ。
town-library-story-2 = 論文の第一章は「サンドイッチはどこへ消えた」である。
town-library-story-3 = サンドイッチが見つかった。もう一方のタンスで。
town-library-story-4 = 同僚どもは、コートしか入っておらんと言ったのだ。ホッ！
town-library-story-5 = きみのことを脚注に書いておいた。
town-library-story-6 = 中をのぞくと、フクロウの後ろ姿が見えた。実に気品があった。
town-library-story-7 = 脚注が一章になってしまった。結末が楽しみである。
town-library-story-8 = 以上、証明終わり！外へ出たまえ。たまにはドアから。
town-library-extra-1 = これは付録の「偉業」の項に載せよう。

town-library-unpacking-1 = { $furniture }、1点。目録に記入した。
town-library-unpacking-2 = { $furniture }である。永久保存としよう。
town-library-unpacking-3 = おお、{ $furniture }。貸し出し中かと案じておった。

town-library-furniture-book-trolley = 本のワゴン
town-library-furniture-bookcase = 書架
town-library-furniture-card-index = カード目録
town-library-furniture-desk = 机
town-library-furniture-globe = 地球儀
town-library-furniture-reading-chair = 読書いす

town-the-short-cut-title = 近道
town-the-short-cut-tip = 2つ目のタンスを届けたら、そのまま中へ進みたまえ。吾輩を信じて。
town-the-short-cut-nudge = タンスが2つそろったら、このタンスの奥はどこに通じるでしょう？
town-closed-stacks-title = 閉架書庫
town-closed-stacks-tip = 箱も通り抜ける。入ったときの向きのまま出てくるのである。
town-closed-stacks-nudge = 手前のゴールに何を入れても、奥への壁になります。その壁が扉だったら？
town-inside-knowledge-title = 内部情報
town-inside-knowledge-tip = 吾輩の名論文は、すべてコートの間で生まれた。
town-inside-knowledge-nudge = 立ちたい場所に、ちょうどタンスが来ます。そこから出てこられるのは？
town-after-hours-title = 閉館後
town-after-hours-tip = 戸口がふさがっているかどうかは、見解の相違にすぎん。
town-after-hours-nudge = 箱は戸口まで戻す必要があります。自分を締め出してしまったら、ほかにどんな道がありますか？
town-double-doors-title = 観音開き
town-double-doors-tip = タンスを2つ隣り合わせに。何の役に立つのかと、同僚は言うがね。
town-double-doors-nudge = 箱の1個は、ゴールと別の列にあります。一方の扉に入れたら、どこから出るでしょう？
town-back-to-front-title = 後ろ前
town-back-to-front-tip = タンス2つを十分に近づければ、自分を追い越すことも可能である。
town-back-to-front-nudge = 箱をこちらへ来させる必要があります。2つのタンスの間で押すと、どうなるでしょう？
town-dog-eared-title = ページの角
town-dog-eared-tip = 角だからとあきらめてはならん。まず壁の材質を見たまえ。
town-dog-eared-nudge = タンスの隣の角なら詰みません。箱はどこから出ますか？2回目は？
town-cross-reference-title = 相互参照
town-cross-reference-tip = 棚が3つ、どれにも道がない。これが最終章になろう。
town-cross-reference-nudge = 交差点のタンスには裏口が3つあります。もう一方のタンスの三方を空けておけますか？
town-interlibrary-loan-title = 相互貸借
town-interlibrary-loan-tip = 東館に貸した本は必ず戻る。同じ扉からは、まれだがね。
town-interlibrary-loan-nudge = 最初の箱はここでは曲げられません。隣へ送って、別の側から戻せないでしょうか？

## 04-ice-rink

town-ice-rink-name = スケート場
town-ice-rink-lit = スケート場に明かりがともりました
town-ice-rink-client = ツルリ先生

town-ice-rink-request = 滑り出すのは簡単。止まってこそスポーツです！
town-ice-rink-thanks = なんて滑り！なんてフィニッシュ！審査員全員、満点です。
town-ice-rink-greeting = チャンピオンの登場です！はい、ひざを曲げて！
town-ice-rink-farewell = ウイニングランです！いってらっしゃい！
town-ice-rink-job-request = 新しい用具が届きました！準備運動がてら、片づけましょう。
town-ice-rink-job-thanks = すばらしい演技！笛を飲みこむところでした。

town-ice-rink-story-1 = 10点満点で3点。腕を広げて、あごを上げて！
town-ice-rink-story-2 = 4点です。よろけ方に心がこもっています。
town-ice-rink-story-3 = 5点！地区大会に申し込んでおきました。
town-ice-rink-story-4 = 6点！地区大会は今夜って、言いましたっけ？
town-ice-rink-story-5 = 7点！帽子にスパンコールを縫いつけてますからね。
town-ice-rink-story-6 = 8点！大工さんたちも手を止めて見ていますよ。
town-ice-rink-story-7 = 9点！演技はあと1つ。深呼吸しましょう。
town-ice-rink-story-8 = 10点！10点です！さあ、出ていって手を振って！
town-ice-rink-extra-1 = 11点！そんな札、売ってません。
town-ice-rink-extra-2 = 先生が教えることは、もう何もありません。

town-ice-rink-unpacking-1 = { $furniture }、着氷成功！
town-ice-rink-unpacking-2 = 続いての選手は、{ $furniture }です！
town-ice-rink-unpacking-3 = { $furniture }！寒さに強いといいですね。

town-ice-rink-furniture-cocoa-urn = ココアのポット
town-ice-rink-furniture-jukebox = ジュークボックス
town-ice-rink-furniture-resurfacer = 整氷車
town-ice-rink-furniture-skate-rack = スケート靴の棚
town-ice-rink-furniture-trophy-stand = トロフィー台

town-first-glide-title = 初滑り
town-first-glide-tip = 氷が終わるか、何かに当たるまで滑ります。箱も同じですよ。すいーっ！
town-first-glide-nudge = 2個目の箱の後ろで止まるには、氷のどの切れ目を使えばいいでしょう？
town-skate-past-title = 素通り
town-skate-past-tip = 箱が固定されるのは止まったときだけ。ゴールの上も滑り抜けますよ！
town-skate-past-nudge = 箱の1個は手前のゴールを通ります。もう1個を入れたあとでも通れますか？
town-pairs-skating-title = ペア競技
town-pairs-skating-tip = いいペアは、並んでフィニッシュするものです。
town-pairs-skating-nudge = 手前のゴールで箱を止めるものが、まだありません。何を置けば止まるでしょう？
town-overshot-title = オーバーラン
town-overshot-tip = 氷にブレーキはありません！でも押した直後は、氷の上でも止まれますよ。
town-overshot-nudge = どちらから押せば、壁が箱をゴールで止めてくれるでしょう？
town-hold-the-rail-title = 手すりみがき
town-hold-the-rail-tip = 初めは何にでもつかまりましょう。恥ずかしくないですよ！
town-hold-the-rail-nudge = 氷の上の箱の横では止まれません。そのすぐ先に何かあったら？
town-the-catch-title = キャッチ
town-the-catch-tip = いいパートナーは、受け止めてから滑り去るものです。
town-the-catch-nudge = 箱の1個を、ゴールへ運ぶ前に、端でストッパーにできないでしょうか？
town-figure-of-eight-title = 8の字
town-figure-of-eight-tip = ぐるぐる回って、ぴたっと止まりましょう！
town-figure-of-eight-nudge = 氷の真ん中にゴールが2つ、後ろに壁はなし。箱どうし、交代でストッパーになれますか？
town-triple-axel-title = 三回転半
town-triple-axel-tip = 1つの演技に3つ。これが決まればリンク開きです！
town-triple-axel-nudge = 3個の箱は、それぞれ別の箱を止めます。どれがどれを受け止めるでしょう？
town-black-ice-title = アイスバーン
town-black-ice-tip = よければ居残り練習です。滑らない床は、どこにもありません！
town-black-ice-nudge = 床がないので、止まれるのは押したときと、壁か箱に当たったときだけ。どの角を先に埋めますか？
town-gold-medal-title = 金メダル
town-gold-medal-tip = 決勝です！深呼吸して。先生、見ていられません。
town-gold-medal-nudge = 氷上のゴールは2つとも、奥の端にストッパーが必要です。役目のあとで抜け出せる箱はどれでしょう？

## 05-building-site

town-building-site-name = 工事現場
town-building-site-lit = 工事現場に明かりがともりました
town-building-site-client = シラカバ親方

town-building-site-request = 穴に気をつけな。床まで手が回ってねえんだ。
town-building-site-thanks = 足場は万全、工期も前倒しだ。いつでもうちの組に来な。
town-building-site-greeting = あの床、ミシリとも言わねえ。いい仕事だ。
town-building-site-farewell = 土台から、いい仕事だったぜ。
town-building-site-job-request = ちがう所に降ろされちまった。動かしてくんねえか。
town-building-site-job-thanks = 直角、水平、文句なし。これが仕事ってもんだ。

town-building-site-story-1 = 役所の検査は金曜だ。まだ間があらあ。
town-building-site-story-2 = 今日が金曜だとよ。
town-building-site-story-3 = 役人が門まで来た。ヘルメットを取りに行かせた。
town-building-site-story-4 = 戻ってきやがった。もっと硬えのを取りに行かせた。
town-building-site-story-5 = おめえの床で跳ねてやがる。びくともしねえ。
town-building-site-story-6 = もうひと部屋見せろとよ。忙しいふりしな。
town-building-site-story-7 = 合格だ！表へ出な。電気を通すぜ。
town-building-site-extra-1 = そいつは図面にもなかったぞ。

town-building-site-unpacking-1 = { $furniture }だな。もうてこでも動かねえ。
town-building-site-unpacking-2 = { $furniture }め、こんな所にいやがったか。
town-building-site-unpacking-3 = { $furniture }一丁、ボルト止めだ。

town-building-site-furniture-cement-mixer = コンクリミキサー
town-building-site-furniture-generator = 発電機
town-building-site-furniture-stepladder = 脚立
town-building-site-furniture-wheelbarrow = 手押し車
town-building-site-furniture-workbench = 作業台

town-mind-the-hole-title = 足元注意
town-mind-the-hole-tip = 箱を穴に落としゃあ床になる。それも届けたうちだ！
town-mind-the-hole-nudge = どうすれば向こうへ渡れるでしょう？
town-footbridge-title = 歩道橋
town-footbridge-tip = 埋めた穴は何がのっても平気だ。おめえでも、箱でも、うちの若えの全員でもな。
town-footbridge-nudge = ゴールは背中側です。橋ができたら、何がそこを渡って戻れるでしょう？
town-queue-jumper-title = 割り込み
town-queue-jumper-tip = 近え順とは限らねえ。現場の常識だ。
town-queue-jumper-nudge = 箱の1個は穴のすぐ隣です。それをどかして、もう1個を落としたら？
town-foundations-title = 基礎工事
town-foundations-tip = いい基礎ってのは、底から積むもんだ。
town-foundations-nudge = 深い溝には箱を2個、一列に入れます。どこに立てば、曲げて入れられるでしょう？
town-backfill-title = 埋め戻し
town-backfill-tip = 荷が3つに穴が1つ。検査は昼だ。
town-backfill-nudge = 箱の1個は左の壁側からしか押せません。手前のゴールが埋まっていたら、どう回りますか？
town-side-entrance-title = 通用口
town-side-entrance-tip = てめえを閉じ込めるなよ。おれは一度やった。かじって出るのにひと冬だ。
town-side-entrance-nudge = 届けると、ただ1つの戸口がふさがります。先に別の口を開けられますか？
town-the-cofferdam-title = せき止め
town-the-cofferdam-tip = ずいぶん広く掘っちまった。役人は向こう側を仕上げろとよ。
town-the-cofferdam-nudge = 箱の1個は下のゴールまで一直線です。でも、穴埋めのほうに必要では？
town-topping-out-title = 棟上げ
town-topping-out-tip = 現場の総仕上げだ。終わったらクレーンに旗を揚げるぜ。
town-topping-out-nudge = 2つの穴を埋めると、柱を回る道ができます。どの箱で道を作り、どの箱を通しますか？

## 06-parcel-depot

town-parcel-depot-name = 郵便局
town-parcel-depot-lit = 郵便局に明かりがともりました
town-parcel-depot-client = ポッポ局長

town-parcel-depot-request = 当局では万事、矢印に従います。規則であります！
town-parcel-depot-thanks = 署名よし、封印よし、配達よし。特級であります、Mr. Mover殿！
town-parcel-depot-greeting = 本日のお届けは、小職の感謝のみであります。
town-parcel-depot-farewell = 最終便であります。引っ越し屋1名、マツバ様方へ。
town-parcel-depot-job-request = 朝の便が一度に届いたのであります。仕分けを願えますか。
town-parcel-depot-job-thanks = 署名よし、封印よし、配達よし。特級であります！

town-parcel-depot-story-1 = さて、宛名のにじんだ手紙が1通あるのであります。
town-parcel-depot-story-2 = 頭文字はM。ムジナ卿ではありません。確認済みであります。
town-parcel-depot-story-3 = マダムでもありません。あの方は花しか受け取らないのであります。
town-parcel-depot-story-4 = マツバさんでもありません。「Mr.」とあります。
town-parcel-depot-story-5 = 2行目には「トラック内」。実に異例であります。
town-parcel-depot-story-6 = この町にトラック住まいの者などいますかな？見かけたらご一報を。
town-parcel-depot-story-7 = 次の部屋が済んだら、湯気で開封するであります。
town-parcel-depot-story-8 = 貴殿宛てであります！町じゅうが点灯したらパーティーと。さあ外へ。
town-parcel-depot-extra-1 = 今のために、規則を1つ作らねばなりません。
town-parcel-depot-extra-2 = 貴殿は切手になるべきであります。

town-parcel-depot-unpacking-1 = 品名、{ $furniture }。返品不可であります。
town-parcel-depot-unpacking-2 = { $furniture }、受領。ここにハンコを願います。
town-parcel-depot-unpacking-3 = { $furniture }、消印よしであります。

town-parcel-depot-furniture-luggage = 旅行かばん
town-parcel-depot-furniture-mail-sacks = 郵便袋
town-parcel-depot-furniture-postbox = ポスト
town-parcel-depot-furniture-scales = はかり
town-parcel-depot-furniture-sorting-rack = 仕分け棚

town-on-the-belt-title = ベルトに乗って
town-on-the-belt-tip = 矢印は荷物も人も運ぶであります。帽子にご注意！
town-on-the-belt-nudge = 箱はひとりでにベルトを流れます。自分が乗ると、どこに着くでしょう？
town-redirected-title = 転送
town-redirected-tip = 誤配の郵便は、必ず当局に戻るのであります。
town-redirected-nudge = 箱の後ろに回れません。ベルトで、箱を自分の後ろへ回せないでしょうか？
town-last-collection-title = 最終集荷
town-last-collection-tip = あのベルトに乗れば、歩いては戻れません。お忘れ物はありませんか？
town-last-collection-nudge = 乗ったら戻れません。その前に何を済ませ、何を送っておきますか？
town-against-the-flow-title = 逆流
town-against-the-flow-tip = ベルトに逆らって押すと、荷物は1マス進みます。貴殿が支えるからであります。
town-against-the-flow-nudge = 手ぶらではベルトを逆に歩けません。押すものがあったら？
town-held-for-postage-title = 局留め
town-held-for-postage-tip = 先頭の荷物が止まれば、後続もすべて止まるのであります。
town-held-for-postage-nudge = ベルトの上で立ち止まる必要があります。何があれば止まれるでしょう？
town-no-standing-title = 停車禁止
town-no-standing-tip = 荷物2個、どちらも窓口まで1歩。まちがえようがないであります。
town-no-standing-nudge = ベルトの上に立っては押せません。するとその箱はどこへ行き、そのゴールにはどれが入るでしょう？
town-stamp-of-approval-title = 承認印
town-stamp-of-approval-tip = この部屋の矢印は1つだけ。それがいつも足元にあるのであります。
town-stamp-of-approval-nudge = 矢印の上に立ちたいのに、流されてしまいます。ずっと支えてくれるものは？
town-backlog-title = 滞貨の山
town-backlog-tip = ベルト上で止まった荷物は、押されるまで待機。規則第12条であります！
town-backlog-nudge = 箱はベルトの上に列を作ります。下のゴールの正面に来るのは、何番目でしょう？
town-the-carousel-title = 回転台
town-the-carousel-tip = 遺失物はぐるぐる回ります。関係者以外お断り。どうしてもなら別であります。
town-the-carousel-nudge = 輪の上に箱を置くと、別の戸口の前で止まれます。必要なのはどの戸口でしょう？
town-christmas-rush-title = 年末繁忙期
town-christmas-rush-tip = ベルト2本、荷物3個、休憩なし。当局の晴れ舞台であります！
town-christmas-rush-nudge = 箱の1個はベルトに乗って、1個は逆らって渡ります。どうすれちがわせますか？

## 07-theatre

town-theatre-name = 劇場
town-theatre-lit = 劇場に明かりがともりました
town-theatre-client = マダム・コンスタンス

town-theatre-request = 今夜が初日なのに、ダーリン、ソファがまだ舞台袖ですの！
town-theatre-thanks = ブラボー、ダーリン！舞台は整いましたわ。最前列はあなたのものよ。
town-theatre-greeting = あたくしのスター！春まで完売ですわ。
town-theatre-farewell = カーテンコールよ、ダーリン！
town-theatre-job-request = 道具が今ごろ届いて、開演まで1時間ですの。助けて！
town-theatre-job-thanks = ブラボー！幕が上がるのは、すべてあなたのおかげですわ。

town-theatre-story-1 = なんて間のよさ！舞台に立とうと思ったことはおあり？
town-theatre-story-2 = 主演俳優が風邪ですの。たいしたことはなくてよ。
town-theatre-story-3 = 主演俳優の声が出ませんの。
town-theatre-story-4 = 主演俳優が帰りましたわ。あなた、身長は？
town-theatre-story-5 = ほんの端役ですわ。出てきて、ソファを押すだけ。
town-theatre-story-6 = 書き直しましたわ。全三幕、すべてソファ。
town-theatre-story-7 = 最前列にムジナ卿がいらしてよ。出番よ、ダーリン！
town-theatre-story-8 = 総立ちですわ！さあ、楽屋口へお出になって。
town-theatre-extra-1 = アンコールよ！座布団が飛んでいますわ。
town-theatre-extra-2 = 批評家が泣きましたのよ、ダーリン。あの批評家が。

town-theatre-unpacking-1 = { $furniture }、登場！
town-theatre-unpacking-2 = { $furniture }よ、ダーリン！一緒に巡業した仲ですの。
town-theatre-unpacking-3 = { $furniture }。なんて存在感かしら。

town-theatre-furniture-costumes = 衣装
town-theatre-furniture-dressing-table = 化粧台
town-theatre-furniture-drums = ドラム
town-theatre-furniture-gramophone = 蓄音機
town-theatre-furniture-harp = ハープ
town-theatre-furniture-piano = ピアノ

town-curtain-up-title = 開幕
town-curtain-up-tip = ソファは2マス分よ、ダーリン。両端の下にゴールがいりますの。
town-curtain-up-nudge = ソファは縦にも横にも動きます。どちらが先でしょう？
town-stage-left-title = 舞台の上手
town-stage-left-tip = どちらの端を押してもよくてよ。でもソファは決して向きを変えませんの。あたくしもね。
town-stage-left-nudge = どこなら、向こうの端に回り込めるでしょう？
town-top-billing-title = 看板役者
town-top-billing-tip = 片端だけゴール？素通りですわ。両端がのって初めて落ち着きますの。
town-top-billing-nudge = ソファが入るゴールは1組だけ。すると、箱に残るゴールはどれでしょう？
town-tight-corner-title = 土壇場
town-tight-corner-tip = 箱は角に入れば終幕よ、ダーリン。ソファには第二幕がありますの。
town-tight-corner-nudge = 片端が角に入っても、もう一方の端で押せないでしょうか？
town-the-understudy-title = 代役
town-the-understudy-tip = 舞台にゴールが5つ、埋めるのは3つだけ。迷ってしまいますわ！
town-the-understudy-nudge = 箱ならつかまるゴールも、ソファは通れます。どちらをどこへ運びますか？
town-role-reversal-title = 役の交換
town-role-reversal-tip = どちらも立ち位置まであと1歩。こんな簡単なことがあって？
town-role-reversal-nudge = 右のソファの下には回れません。2つを入れ替えられないでしょうか？
town-front-row-title = 最前列
town-front-row-tip = 最前列の4席に、カップルが2組。おひとり席はなしよ、ダーリン。
town-front-row-nudge = 真ん中の席を使うとソファが1つあぶれます。上のソファを端の2席に入れたら、もう1つは入れますか？
town-quick-change-title = 早替わり
town-quick-change-tip = 出て、引っ込んで、また出て。息つく間もありませんわ。
town-quick-change-nudge = ソファが通路をふさいでいます。片方の端へ、次は反対の端へ寄せて、箱を通せますか？
town-dress-rehearsal-title = 通し稽古
town-dress-rehearsal-tip = 起こりうる失敗は、すべて起こりますの。修羅場がお好きなら残って。
town-dress-rehearsal-nudge = ソファは舞台奥へ行くのに、箱のゴールを通ります。その間、2個の箱はどこで待ちますか？
town-opening-night-title = 初日の夜
town-opening-night-tip = 客席は満員、ソファは2つ、あたくしの神経はぼろぼろ。魅せてちょうだい！
town-opening-night-nudge = 箱が上のソファのじゃまをしています。いったん下へよけて、後ろから上がれないでしょうか？

## 08-manor

town-manor-name = お屋敷
town-manor-lit = お屋敷に明かりがともりました
town-manor-client = ムジナ卿

town-manor-request = この屋敷には3社がさじを投げた。きみは投げんそうだね。
town-manor-thanks = 見事だ！この古屋敷が、またわが家になった。町じゅうを呼んでパーティーといこう。
town-manor-greeting = 門は開けてあるよ、きみ。いつでも来なさい。
town-manor-farewell = マツバさんがお待ちかねだ。きみも、われわれもね。
town-manor-job-request = また家宝が出てきてね。どこからわくのやら。
town-manor-job-thanks = 結構な仕事だ。危うく心まで動かされるところだった。

town-manor-story-1 = ふむ。1社目も、そこまではやった。
town-manor-story-2 = 1社目はここで帰ったよ。ひとりは泣いていた。
town-manor-story-3 = 私が子どものころから、だれも住んでいなくてね。
town-manor-story-4 = 2社目より先へ進んだようだね。
town-manor-story-5 = あの廊下で滑り方を覚えたのだった。忘れていたよ。
town-manor-story-6 = 3社目は、まだ屋敷のどこかにいるかもしれん。
town-manor-story-7 = あとひと部屋か。どうも目にほこりが入ったようだ。
town-manor-story-8 = いやはや、やりおったね。芝生から眺めるとしよう。
town-manor-extra-1 = そんな部屋があったとは知らなかった。
town-manor-extra-2 = おや、3社目がいた。出してやってくれるかね。

town-manor-unpacking-1 = これは驚いた、{ $furniture }かね。
town-manor-unpacking-2 = 大叔母の{ $furniture }だ。実に悪趣味だね。
town-manor-unpacking-3 = { $furniture }か。なくなっていればと願っていたが。

town-manor-furniture-armour = 甲冑
town-manor-furniture-dining-table = 食卓
town-manor-furniture-four-poster = 天蓋つきベッド
town-manor-furniture-tall-clock = 柱時計
town-manor-furniture-throne = 玉座
town-manor-furniture-vase = 花瓶

town-the-drive-title = 車寄せ
town-the-drive-tip = 磨いた床に、父の荷物用ベルト、穴が1つ2つ。きみには慣れたものだろう？
town-the-drive-nudge = 箱はどこに行き着き、それが何の役に立つでしょう？
town-trapdoor-title = 落とし戸
town-trapdoor-tip = 祖父の落とし戸だ。ふちまで来ると、ぴたりと止まるものだね。
town-trapdoor-nudge = 開いた穴の手前では滑りが止まります。埋める前に、ブレーキとして必要では？
town-stepping-stone-title = 踏み石
town-stepping-stone-tip = スイレンの池が、1か所を残して凍った。昔はそこで釣りをしたものだ。
town-stepping-stone-nudge = ゴールのある段では止まれません。そこに埋めた穴があったら、どうなるでしょう？
town-the-ballroom-title = 舞踏室
town-the-ballroom-tip = この床では箱が滑る。ソファは重すぎて、ひと押し1マスだがね。
town-the-ballroom-nudge = ソファは氷でも滑りません。ゴールへ運ぶ途中、どこでストッパーにできるでしょう？
town-billiard-room-title = ビリヤード室
town-billiard-room-tip = クッションに当てて、ポケットへ。きみの番だよ。
town-billiard-room-nudge = 箱は角で曲がって台を回ります。どちらを先に入れて、もう一方を止めますか？
town-coal-chute-title = 石炭シュート
town-coal-chute-tip = 地下室へ一直線だ。下の床は、少々抜けているがね。
town-coal-chute-nudge = シュートの先の穴は1つだけ。そこが床になったら、次の箱はどこへ行けるでしょう？
town-the-ice-house-title = 氷室
town-the-ice-house-tip = もう少しだよ、きみ。客人の飲み物には氷がいるからね。
town-the-ice-house-nudge = 両方のゴールを通り過ぎた箱は、ストッパーになります。あとでどう取り出しますか？
town-housewarming-title = 引っ越し祝い
town-housewarming-tip = 町じゅうがやって来る。最後のひと部屋、優雅に頼むよ！
town-housewarming-nudge = ソファがゴールに入ると、ベルトからの入り口がふさがります。その前に一周させるのは？
town-servants-stairs-title = 使用人の階段
town-servants-stairs-tip = 手が空いているならね、きみ。階下がひどいありさまなのだ。
town-servants-stairs-nudge = 箱の1個はソファの道を作り、もう1個はじゃまをします。そちらはベルトに預けておけませんか？
town-the-orangery-title = 温室
town-the-orangery-tip = ボイラーが壊れて以来、かちかちだ。これは、ほんの余興だよ。
town-the-orangery-nudge = 穴は自分の、ソファは箱のブレーキです。片づける前に使っておくのはどちらでしょう？
