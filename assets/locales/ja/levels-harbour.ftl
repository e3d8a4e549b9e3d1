## The harbour's map

harbour-name = 港

harbour-carpet-shop-chat-1 = この波止場、端から端まで敷物がほしいざます。
harbour-carpet-shop-chat-2 = お宅の玄関、幅はいかほど？いえ、別に、ざます。
harbour-fish-market-chat-1 = 冷蔵庫を釣ったことがあるぜ、相棒。中は魚でぎっしりよ。
harbour-fish-market-chat-2 = 1台って言ったか？ありゃ冷蔵庫の群れだったぜ。
harbour-gym-chat-1 = トラック10周ッ！その車のほうだ！走るのはキミだッ！
harbour-gym-chat-2 = 今日は10キロ走ったッ！同じ場所で！絶景だッ！
harbour-lighthouse-chat-1 = 急いでおるよ、お若いの。これがそうじゃ。
harbour-lighthouse-chat-2 = 九十年お日さまを見ておるが、遅刻は一度もないのう。
harbour-cottage-chat-1 = ちょっとお庭の手入れをね。だれのって？ふふ、いいのよ。
harbour-cottage-chat-2 = 潮風ねえ！針の根元までしみるわ。
harbour-bakery-chat-1 = パンを1斤持ってきただけで、カモメの名前を全部覚えちゃったよ。
harbour-bakery-chat-2 = これ全部、塩水？だれも小麦粉を入れないのかい？
harbour-library-chat-1 = 航海の本はすべて読んだ。して、どちらが前かね？
harbour-library-chat-2 = タンスを出たらここであった。実に興味深い。
harbour-ice-rink-chat-1 = こんなに水があるのに、凍ってないなんて。もったいない！
harbour-ice-rink-chat-2 = 冷蔵庫が2台あれば、灯台まで滑らせてあげますよ。
harbour-building-site-chat-1 = こんなでけえ穴は初めてだ。しかも水びたしにしやがって。
harbour-building-site-chat-2 = ちっとも食いつかねえ。おれは桟橋に食いついたがな。
harbour-parcel-depot-chat-1 = 配達順路、最後の1軒。心待ちにしていたのであります。
harbour-parcel-depot-chat-2 = 落ちている手紙は休憩中であります。拾ってやってください。
harbour-theatre-chat-1 = 船首像を演じておりますの、ダーリン。せりふのない役よ。
harbour-theatre-chat-2 = なんて朝日！照明はどなた？
harbour-manor-chat-1 = 私のヨットだよ、きみ。カタログではもっと大きかった。
harbour-manor-chat-2 = オールが1本でね。同じ景色を何度も楽しめる。

## 01-carpet-shop

harbour-carpet-shop-name = じゅうたん屋
harbour-carpet-shop-lit = じゅうたん屋に明かりがともりました
harbour-carpet-shop-client = ミス・タッセル

harbour-carpet-shop-request = 床板がむき出し！見ていられないざます。
harbour-carpet-shop-thanks = すてきざます！あのマット？「おかえり」と織ったの。どなたのかは、いずれ。
harbour-carpet-shop-greeting = 足をふいてちょうだい。それじゃないざます。それも。
harbour-carpet-shop-farewell = 玄関に着いたら、足元をごらんあそばせ。

harbour-carpet-shop-story-1 = 毛は全部、自前ざます。おかげで寒い春でしたこと。
harbour-carpet-shop-story-2 = 内緒の注文があるざます。ごく小さなマットを1枚。
harbour-carpet-shop-story-3 = 色はオレンジ。オレンジ！わたくし、寝込んだざます。
harbour-carpet-shop-story-4 = 動かないで。お帽子と色を合わせているだけざます。
harbour-carpet-shop-story-5 = マットの毛が足りなくて。背中は見ないでほしいざます。
harbour-carpet-shop-story-6 = どなた用？どなたでもないざます。お靴のサイズは？
harbour-carpet-shop-story-7 = 最後のひと結び！さあ外へ出て、ほめたたえるざます。
harbour-carpet-shop-extra-1 = つばを吐きたいざます！わが一族では最高の賛辞よ。

harbour-carpet-shop-unpacking-1 = わたくしの{ $furniture }！房に気をつけるざます。
harbour-carpet-shop-unpacking-2 = { $furniture }！何とも合わないのが、ねらいざます。
harbour-carpet-shop-unpacking-3 = ああ、{ $furniture }。泣きながら包んだざます。

harbour-carpet-shop-furniture-cushions = クッションの山
harbour-carpet-shop-furniture-samovar = サモワール
harbour-carpet-shop-furniture-sewing-machine = ミシン
harbour-carpet-shop-furniture-spinning-wheel = 糸車
harbour-carpet-shop-furniture-till = レジ
harbour-carpet-shop-furniture-yarn-basket = 毛糸かご

harbour-roll-it-out-title = くるくる広げて
harbour-roll-it-out-tip = じゅうたんは押した向きに広がって、穴も覆うざます。
harbour-roll-it-out-nudge = じゅうたんがゴールの先へ広がると、何を覆うでしょう？
harbour-hall-runner-title = 廊下の敷物
harbour-hall-runner-tip = じゅうたんはじゃまにならないざます。ゴールごと床になって、上を歩けるの。
harbour-hall-runner-nudge = 箱の後ろに回るには角を通ります。どのゴールなら、じゅうたんがそこまで届くでしょう？
harbour-wax-and-polish-title = ワックスがけ
harbour-wax-and-polish-tip = そのマスはワックスをかけたてざます。今のうちにお楽しみあそばせ。
harbour-wax-and-polish-nudge = 箱がそのゴールを渡れるのは、氷の間だけ。じゅうたんを敷く前に、何を通しますか？
harbour-not-over-that-title = そこはだめ
harbour-not-over-that-tip = 何にでも敷けばいいものではないざます。それが品というもの。
harbour-not-over-that-nudge = 箱にはあの穴が必要です。じゅうたんをどちらから入れれば、穴を残せるでしょう？
harbour-against-the-pile-title = 毛並みに逆らう
harbour-against-the-pile-tip = その矢印は店についてきたざます。何とも合わなくて。
harbour-against-the-pile-nudge = じゅうたんは左へ広げたいのに、右側に立てません。代わりに向きを変えてくれるのは？
harbour-cut-to-size-title = 寸法どおりに
harbour-cut-to-size-tip = これは長すぎるざます。なのに、はさみが見当たらないの。
harbour-cut-to-size-nudge = 穴の1つは覆い、もう1つは残します。何があれば、じゅうたんは途中で止まるでしょう？
harbour-wall-to-wall-title = 敷きつめて
harbour-wall-to-wall-tip = ソファは、あれの向こうの窓辺へ。華やかに登場させるざます！
harbour-wall-to-wall-nudge = ソファの幅は2マス、じゅうたんは1マス。2枚とも同じ向きに広げられますか？
harbour-deep-pile-title = 深い毛足
harbour-deep-pile-tip = じゅうたんは氷のゴールへ。止めてくれるものさえあれば、ざますけど。
harbour-deep-pile-nudge = 氷のゴールの奥にストッパーが必要です。そのストッパーは何で止め、どう氷から出しますか？

## 02-fish-market

harbour-fish-market-name = 魚市場
harbour-fish-market-lit = 魚市場に明かりがともりました
harbour-fish-market-client = キバ船長

harbour-fish-market-request = きびきび頼むぜ、相棒。魚がぬるくなっちまう。
harbour-fish-market-thanks = ヨーソロー！チャウダーをひと鍋とっとくぜ。近々、引っ越し祝いがあるらしいからな。
harbour-fish-market-greeting = オレさまが会った引っ越し屋の話はしたか？こーんなにでかかったぜ。
harbour-fish-market-farewell = いかりを下ろしな、相棒。ここがおまえの港だぜ。

harbour-fish-market-story-1 = 逃がした魚の話はしたか？オレさまのヒレほどあったぜ。
harbour-fish-market-story-2 = おまえのトラックほどの魚だった。ヒレ？言ったか？
harbour-fish-market-story-3 = そいつに引かれて灯台を2周だ。マンネンじいさんが見てたぜ。
harbour-fish-market-story-4 = じいさんには聞くなよ。
harbour-fish-market-story-5 = イワシだった。逃がしてやったよ。家が恋しそうでな。
harbour-fish-market-story-6 = だれにでも寝床はいる。イワシにもな。総員、甲板へ！
harbour-fish-market-extra-1 = こいつは語りぐさだぜ。尾ひれをつけるまでもねえ。
harbour-fish-market-extra-2 = クジラみてえにでかい部屋だった。この目で見たぜ。

harbour-fish-market-unpacking-1 = おおい、{ $furniture }が見えたぞう！
harbour-fish-market-unpacking-2 = 愛用の{ $furniture }だ。七つの海を2周したぜ。
harbour-fish-market-unpacking-3 = { $furniture }か。においは、そのうち抜けるぜ。

harbour-fish-market-furniture-anchor = いかり
harbour-fish-market-furniture-aquarium = 水槽
harbour-fish-market-furniture-barrel = たる
harbour-fish-market-furniture-chowder-pot = チャウダー鍋
harbour-fish-market-furniture-lobster-pot = エビかご
harbour-fish-market-furniture-scales = はかり

harbour-on-ice-title = 氷じめ
harbour-on-ice-tip = 冷蔵庫は行く手の甲板を凍らせるぜ、相棒。ゴールごとな。
harbour-on-ice-nudge = 凍ったゴールの先が空いていたら、箱はどうなるでしょう？
harbour-flying-fish-title = トビウオ
harbour-flying-fish-tip = ニシンが漁船を飛び越すのを見たことがあるぜ。漁船2隻をな。
harbour-flying-fish-nudge = 奥へ運びたい箱は、手前のゴールにつかまります。冷蔵庫はどちらに向けますか？
harbour-live-bait-title = 生き餌
harbour-live-bait-tip = エビでタイを釣るって言うだろ。オレさまはサメを使うがな。
harbour-live-bait-nudge = 手前のゴールを凍らせると、箱はそこで止まりません。最初の箱をまだ片づけずにおいたら？
harbour-the-big-thaw-title = 雪どけ
harbour-the-big-thaw-tip = 魚市場にじゅうたんだと！ミス・タッセルに押し切られたぜ。
harbour-the-big-thaw-nudge = 箱はゴールを滑り抜けますが、自分もあとを追う必要があります。道をふさがない小包は？
harbour-drop-anchor-title = いかりを下ろせ
harbour-drop-anchor-tip = 船出だけなら、どんな間抜けにもできる。オレさまにもできたぜ。
harbour-drop-anchor-nudge = 向こう側へ行くには氷の上で曲がりたいのに、滑ってしまいます。何があればそこで止まれますか？
harbour-round-the-horn-title = 岬をめぐって
harbour-round-the-horn-tip = 東へ進み続けりゃ、西から帰ってくる。オレさまは2回やったぜ。
harbour-round-the-horn-nudge = 氷の両端にタンスがあったら、氷はどこで終わるでしょう？
harbour-against-the-tide-title = 潮に逆らう
harbour-against-the-tide-tip = 潮に勝てる船乗りはいねえ。凍るのを待つのさ。
harbour-against-the-tide-nudge = 矢印のせいで壁ぎわの箱に近づけません。冷蔵庫をどちらから入れれば、矢印を1つ凍らせられますか？
harbour-cold-current-title = 寒流
harbour-cold-current-tip = 寒波が来るとヒゲが言ってるぜ。どっちからかは言わねえんだ。
harbour-cold-current-nudge = 凍らせたいゴールに冷蔵庫を向けられません。タンスが開いていたら、氷はどこへ伸びるでしょう？

## 03-gym

harbour-gym-name = ジム
harbour-gym-lit = ジムに明かりがともりました
harbour-gym-client = ホップコーチ

harbour-gym-request = もも上げだ、チャンプ！キミは押す、自分は叫ぶ！チームワークだッ！
harbour-gym-thanks = 自己ベストだッ！次は最難関のメニューだぞ、チャンプ。座って休めッ！
harbour-gym-greeting = 休養日か、チャンプ？自分は900日連続だッ！
harbour-gym-farewell = ラスト1周だ、チャンプ！足を伸ばして休め！命令だッ！

harbour-gym-story-1 = 準備運動、終了ッ！手本を見せたいが、笛で手がふさがっているッ！
harbour-gym-story-2 = 燃えてきたかッ！見てるだけで自分は熱いぞッ！
harbour-gym-story-3 = ジャンプ？いつでもできるッ！今日はだめだ、短パンがちがうッ！
harbour-gym-story-4 = それで何箱目だ、チャンプ？一度も座らずにかッ？
harbour-gym-story-5 = 白状する。跳んだことがないんだ。だって、高いだろ。
harbour-gym-story-6 = 箱が届くたびに、ぴょこっと跳ねるやつ。あれ、自分か？
harbour-gym-story-7 = 跳べたッ！ずっと跳んでたんだッ！外へ出ろ、見てくれッ！
harbour-gym-extra-1 = 追加セットだとッ！金メダルだ！笛を飲んじまったッ！

harbour-gym-unpacking-1 = { $furniture }だッ！腰でなく、ひざで持てッ！
harbour-gym-unpacking-2 = { $furniture }、よしッ！はい息を吐くッ！
harbour-gym-unpacking-3 = 自分の{ $furniture }だッ！新品同様！未使用だからなッ！

harbour-gym-furniture-ball-cart = ボールかご
harbour-gym-furniture-barbell = バーベル
harbour-gym-furniture-podium = 表彰台
harbour-gym-furniture-pommel-horse = あん馬
harbour-gym-furniture-punchball = パンチングボール
harbour-gym-furniture-water-cooler = 給水器

harbour-warm-up-title = 準備運動
harbour-warm-up-tip = ルームランナーは前へベルトを伸ばすッ！箱も乗るぞ！行け、チャンプ！
harbour-warm-up-nudge = 箱を曲げたくても、後ろに回れません。代わりに曲げてくれるのは？
harbour-going-nowhere-title = 空回り
harbour-going-nowhere-tip = 走って走って壁にぶつかるッ！それが練習だッ！
harbour-going-nowhere-nudge = ベルトの先にゴールはありません。どこからなら、箱をゴールへ押せるでしょう？
harbour-resistance-title = 負荷をかけろ
harbour-resistance-tip = 速すぎるぞ、チャンプ！ゆっくりだ！効かせろッ！
harbour-resistance-nudge = ベルトに逆らって押すと、箱はどれだけ進むでしょう？
harbour-cross-training-title = 交差トレーニング
harbour-cross-training-tip = ルームランナー2台だッ！汗も2倍！順番待ちなしッ！
harbour-cross-training-nudge = 箱の1個は直進し、1個は曲がります。2本目のベルトを敷く前に通すのはどちらでしょう？
harbour-take-a-breather-title = ひと休み
harbour-take-a-breather-tip = 穴に注意ッ！穴を埋めろッ！今とは言ってないッ！
harbour-take-a-breather-nudge = ベルトは埋めた穴には敷かれ、開いた穴は飛ばします。箱が途中で降りられるのはどちらでしょう？
harbour-couch-potato-title = ソファでごろ寝
harbour-couch-potato-tip = ベルトでもソファは走らんッ！自分が試した！毎日なッ！
harbour-couch-potato-nudge = ベルトは箱を運びすぎます。ベルトの上でも流されないものは？
harbour-the-relay-title = リレー
harbour-the-relay-tip = ベルトからタンス！タンスからタンス！バトンを落とすなッ！
harbour-the-relay-nudge = ベルトでタンスを届けられます。次に乗ったものは、どこから出てくるでしょう？
harbour-cool-down-title = クールダウン
harbour-cool-down-tip = 投げたものから目を離すなッ！このたんこぶが証拠だッ！
harbour-cool-down-nudge = 箱は凍ったゴールを滑り過ぎるだけです。ベルトがまっすぐこちらへ送り返してきたら？

## 04-lighthouse

harbour-lighthouse-name = 灯台
harbour-lighthouse-lit = 灯台に明かりがともりました
harbour-lighthouse-client = マンネンじいさん

harbour-lighthouse-request = 急がんでよいぞ、お若いの。灯が消えたのは、つい九十のころじゃ。
harbour-lighthouse-thanks = ほれ。光の先へお行き。あの暗い小さな家に、おまえさんの表札がある。
harbour-lighthouse-greeting = 階段を下りはじめたところじゃ。春には着くじゃろう。
harbour-lighthouse-farewell = 明かりは、つけたままにしておくよ。

harbour-lighthouse-story-1 = 階段は二百段。先にお行き。わしは三月に出発したでな。
harbour-lighthouse-story-2 = わしは生まれつき入居済みでな。箱いらずじゃ。
harbour-lighthouse-story-3 = キバの魚か？見たとも。望遠鏡がいったがのう。
harbour-lighthouse-story-4 = 半分じゃ。昔ここにお茶を置いた。そろそろ飲みごろかのう。
harbour-lighthouse-story-5 = ここから町に灯がともるのを見ておった。窓ひとつずつな。
harbour-lighthouse-story-6 = 毎晩、道ばたにトラックが1台。中でだれか眠っておった。
harbour-lighthouse-story-7 = みなの家を運んで、自分の家だけまだじゃな、お若いの。
harbour-lighthouse-story-8 = てっぺんじゃ。マッチもある。外へ出て、光の先をごらん。
harbour-lighthouse-extra-1 = 六十年ほうっておいた部屋じゃ。おかげで、よい一世紀になったわい。

harbour-lighthouse-unpacking-1 = { $furniture }か。ついさっき詰めたのう。四十年前に。
harbour-lighthouse-unpacking-2 = おお、{ $furniture }。今よろこぶから、待っておくれ。
harbour-lighthouse-unpacking-3 = わしの{ $furniture }。年下のくせに、わしよりきしむ。

harbour-lighthouse-furniture-bell = 船の鐘
harbour-lighthouse-furniture-foghorn = 霧笛
harbour-lighthouse-furniture-great-lamp = 大ランプ
harbour-lighthouse-furniture-rocking-chair = 揺りいす
harbour-lighthouse-furniture-ship-in-a-bottle = ボトルシップ
harbour-lighthouse-furniture-telescope = 望遠鏡

harbour-round-the-world-title = 世界一周
harbour-round-the-world-tip = ベルトはタンスに入り、もう一方から出る。氷もじゃ。カーペットもな。
harbour-round-the-world-nudge = ベルトが東へ伸び続けると、最後はどこに着くでしょう？
harbour-arms-length-title = 腕をのばして
harbour-arms-length-tip = ソファはタンスを通らん。十一年ねばってみたがのう。
harbour-arms-length-nudge = ソファはタンスには大きすぎます。でも、あなたの腕は？
harbour-the-brink-title = がけっぷち
harbour-the-brink-tip = がけの上で九十年。いつもふちで止まってきたわい。
harbour-the-brink-nudge = 床が凍ったら、下り口の横で止めてくれるのは何でしょう？
harbour-turn-of-the-tide-title = 潮の変わり目
harbour-turn-of-the-tide-tip = 引いては、満ちる。それぞれに備えておけばよいのじゃ。
harbour-turn-of-the-tide-nudge = 同じ床の上を、箱の1個は東へ、1個は西へ流します。どちらの潮が先でしょう？
harbour-overboard-title = 船べりの外へ
harbour-overboard-tip = じゅうたんが2枚。どこに敷くか、まだ決めておらん。一年待っておくれ。
harbour-overboard-nudge = じゅうたんはソファのゴールのほうへ広げます。何の上に立てば、その向きに押せるでしょう？
harbour-round-the-point-title = 突端を回って
harbour-round-the-point-tip = ルームランナーは、ゆっくりするために買うた。ほかの使い道もあるがの。
harbour-round-the-point-nudge = じゅうたんは、広げたい向きには押せません。入る途中で向きを変えてくれるのは？
harbour-the-gangplank-title = 渡り板
harbour-the-gangplank-tip = 床に穴があってな。そのうち落ちようと思っておった。
harbour-the-gangplank-nudge = タンスの片方は穴に面して開きます。真っ先に通すべきものは何でしょう？
harbour-breakwater-title = 防波堤
harbour-breakwater-tip = 何でもしまいには岸に着く。さえぎるものさえあればな。
harbour-breakwater-nudge = 箱は、ソファの下敷きになっている氷のゴールで止めます。何がストッパーになるでしょう？
harbour-ships-that-pass-title = すれちがう船
harbour-ships-that-pass-tip = タンスも1つなら、ただの壁じゃ。立派な壁もおったがのう。
harbour-ships-that-pass-nudge = 最初のタンスがストッパーになるのは、相方が届くまで。それまでに何を止めますか？

## 05-movers-house

harbour-movers-house-name = Mr. Moverの家
harbour-movers-house-lit = Mr. Moverの家に明かりがともりました
harbour-movers-house-client = 猫のワレモノ

harbour-movers-house-request = この家に決めた。あんたも住んでいい。箱を運んで。
harbour-movers-house-thanks = 今のが最後の箱。あんたの箱。帰ったら、ずっとここがわが家。
harbour-movers-house-greeting = 遅い。あんたのいす、あたためておいてあげた。
harbour-movers-house-farewell = 入って、ドアを閉めて。ここが、あたしたちの家。

harbour-movers-house-story-1 = ワレモノ。あたしが入ってた箱にそう書いてあった。あんたは傾けずに運んだ。
harbour-movers-house-story-2 = これ、ずっとトラックの奥にあった。あんたの名前が書いてある。
harbour-movers-house-story-3 = トラックは空っぽ。外へ出て。ゴロゴロいってるのは水道管だから。

harbour-movers-house-unpacking-1 = あんたの{ $furniture }。つまり、あたしの{ $furniture }。
harbour-movers-house-unpacking-2 = { $furniture }。あたし、その上で寝る。
harbour-movers-house-unpacking-3 = はいはい、{ $furniture }。箱は捨てないで。

harbour-movers-house-furniture-cat-basket = 猫のかご
harbour-movers-house-furniture-easy-chair = 安楽いす
harbour-movers-house-furniture-fireplace = 暖炉
harbour-movers-house-furniture-hat-stand = 帽子かけ
harbour-movers-house-furniture-sack-barrow = 台車
harbour-movers-house-furniture-tea-table = ティーテーブル

harbour-the-back-stairs-title = 裏の階段
harbour-the-back-stairs-tip = そのルームランナー、じゃま。どこかへやって。そこもだめ。
harbour-the-back-stairs-nudge = ベルトは西へ伸ばします。どうすればルームランナーの反対側に回れるでしょう？
harbour-topsy-turvy-title = あべこべ
harbour-topsy-turvy-tip = 戸口にタンス。いいね。ドアの行き先なんて気にしたことないし。
harbour-topsy-turvy-nudge = 箱は入ったときの向きでタンスを出ます。東の各部屋の箱は、どこへ送れるでしょう？
harbour-home-at-last-title = ただいま
harbour-home-at-last-tip = マットと玄関先の箱は最後にして。そしたら入っていい。
harbour-home-at-last-nudge = 最後の箱は、ひと押しで玄関から屋根裏まで行けます。何を、どの順に敷いておきますか？
