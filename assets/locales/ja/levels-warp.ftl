## The pond

warp-client = { town-ice-rink-client }
warp-request = スケート教室です！全6回で、最後は冬の発表会。ひざは各自ご持参ください。
warp-greeting = 自慢の生徒さん！次の出番はいつかって、カモたちがうるさくて。
warp-farewell = 白状します。先生、スケートしたことないんです。いつも腹ばいで。教えてくれます？
warp-job-request = 新しい氷に、新しい演目！カモより先に旗まで行きましょう。
warp-job-thanks = きれいなエッジ！また明日。審査員のパンを忘れずに。

warp-sliding-name = 滑る
warp-sliding-opening = 池へようこそ！レッスン1は、滑り出しです。
warp-sliding-story-1 = 立ったままできましたね！たいていの子はおしりで滑ります。
warp-sliding-story-2 = カモたちが見に来ました。気にしないで。とても辛口なんです。
warp-sliding-story-3 = ぶつかって止まるのも、止まるうちです。
warp-sliding-story-4 = お手本？今日はちょっと。靴を研ぎに出していて。
warp-sliding-story-5 = カモが2点を出しました。残念ながら、10点満点です。
warp-sliding-story-6 = 腕を広げて！いえ、タンスは抱えなくていいんです。
warp-sliding-story-7 = レッスン1、合格！冬の発表会に申し込んでおきました。

warp-arrows-name = 矢印
warp-arrows-opening = レッスン2はカーブ。いやでも曲がります。
warp-arrows-story-1 = その矢印は先生が描きました。いくつかは、わざとです。
warp-arrows-story-2 = 体を内側に倒して！そっちじゃないほうの内側！
warp-arrows-story-3 = 今の悲鳴、もう少しで曲に合うところでしたよ。
warp-arrows-story-4 = 先生ですか？滑りたいのは山々ですが、靴がクリーニング中で。
warp-arrows-story-5 = カモが4点に上げました。1羽は札を預かっていただけですが。
warp-arrows-story-6 = 今のカーブ、帽子より先に曲がれましたね。
warp-arrows-story-7 = カーブ、合格！発表会の券が1枚売れました。先生が買いました。

warp-choice-tiles-name = 分岐マス
warp-choice-tiles-opening = レッスン3は、自分の意思で止まることです。
warp-choice-tiles-story-1 = 止まれたのに、何も壊れてません！ご感想は？
warp-choice-tiles-story-2 = 止まったら、はいポーズ。それ以外で。
warp-choice-tiles-story-3 = カモたちが委員会を作りました。
warp-choice-tiles-story-4 = 先生の靴？サギに貸しているんです。
warp-choice-tiles-story-5 = 曲を選んでおきました。ほぼチューバです。
warp-choice-tiles-story-6 = 委員会は5点。それと、パンはないかとのことです。
warp-choice-tiles-story-7 = ストップ、合格！さて、衣装のことですが。

warp-at-rest-name = 静止
warp-at-rest-opening = レッスン4は、堂々と立ち止まることです。
warp-at-rest-story-1 = 矢印が行けと言っても、行かない。それが芸術です！
warp-at-rest-story-2 = 採寸するので、じっとして。羽根はお好き？
warp-at-rest-story-3 = 役は白鳥です。毛糸の帽子の白鳥。
warp-at-rest-story-4 = 本物の白鳥が聞きつけました。話があるそうです。
warp-at-rest-story-5 = お手本？この足首で？ペンギンにも足首はあるんです。
warp-at-rest-story-6 = 白鳥が審査員に加わりました。これは痛い。
warp-at-rest-story-7 = 合格！にらめっこも、白鳥の負けです。

warp-no-way-back-name = 後戻りなし
warp-no-way-back-opening = レッスン5は覚悟です。ポスターはもう貼りました。
warp-no-way-back-story-1 = 振り返らないで！半分は美しさのため、半分は白鳥がいるからです。
warp-no-way-back-story-2 = 町じゅうが来ますよ。ブルーノさんは審査員のパンを焼いています。
warp-no-way-back-story-3 = ワイロではありません。差し入れです。
warp-no-way-back-story-4 = サギが靴を返しに来ました。早く、隠して。
warp-no-way-back-story-5 = カモから7点！口いっぱいにほおばりながら！
warp-no-way-back-story-6 = 緊張してます？結構。先生は火曜から羽が抜けっぱなしです。
warp-no-way-back-story-7 = 合格！ランタンをともしましょう。発表会は今夜です。

warp-loops-name = ループ
warp-loops-opening = いよいよ発表会！スピンと、その抜け出し方です。
warp-loops-story-1 = 回って、回って、はい脱出！前の生徒さんはまだ回っています。
warp-loops-story-2 = 聞こえます？歓声ですよ。あとチューバ。
warp-loops-story-3 = しっぽが取れました。笑顔のままで！
warp-loops-story-4 = 8点！9点！カモが1羽、気絶！
warp-loops-story-5 = 白鳥が泣いています。寒さのせいだそうです。
warp-loops-story-6 = 最後の演技です。先生が見せなかったお手本を、全部思い出して。
warp-loops-story-7 = 全員10点！さあ、おじぎを。そのあと、お話があります。

## 01-sliding

warp-thin-ice-title = 初氷
warp-thin-ice-tip = 箱か端に当たるまで滑ります。旗をめざしましょう。
warp-buffer-stop-title = 車止め
warp-buffer-stop-tip = 箱に当たって、ねらった行や列で止まりましょう。
warp-bullseye-title = 大当たり
warp-bullseye-tip = 旗では自然に止まります。上を通るだけでクリアですよ。
warp-hook-title = フック
warp-backhand-title = バックハンド
warp-open-rink-title = 自由滑走
warp-three-boxes-title = 三つの箱

## 02-arrows

warp-this-way-title = 順路はこちら
warp-this-way-tip = 矢印では曲がって滑り続けます。滑る前に、目で追ってみましょう。
warp-zigzag-title = ジグザグ
warp-rebound-title = はね返り
warp-signposts-title = 道しるべ
warp-pinball-title = ピンボール
warp-bobsleigh-title = ボブスレー
warp-ricochet-title = 乱反射

## 03-choice-tiles

warp-pit-stop-title = ピットイン
warp-pit-stop-tip = 分岐マスではぴたりと止まり、好きな向きに滑り出せます。
warp-stepping-stones-title = 飛び石づたい
warp-so-near-title = 目と鼻の先
warp-crossroads-title = 十字路
warp-change-here-title = お乗り換え
warp-over-the-fence-title = 柵の向こう
warp-connections-title = 乗り継ぎ

## 04-at-rest

warp-against-the-grain-title = 逆らって
warp-against-the-grain-tip = 箱や端に当たれば、矢印の上でも止まれます。止まれば矢印は無視できますよ。
warp-ledges-title = 岩棚
warp-park-bench-title = 公園のベンチ
warp-contrary-title = あまのじゃく
warp-footholds-title = 足がかり
warp-upstream-title = 川のぼり
warp-sleeping-arrows-title = 眠る矢印

## 05-no-way-back

warp-one-way-street-title = 一方通行
warp-one-way-street-tip = 引き返せない滑りもあります。入る前に出口を探しましょう。
warp-lobster-pot-title = たこつぼ
warp-trapdoors-title = 落とし穴
warp-black-hole-title = ブラックホール
warp-undertow-title = 引き波
warp-tightrope-title = 綱渡り
warp-last-exit-title = 最後の出口

## 06-loops

warp-roundabout-title = ロータリー
warp-roundabout-tip = 永遠に回ってしまう向きには滑れません。別の道を探しましょう。
warp-whirlpool-title = うず潮
warp-orbit-title = 周回軌道
warp-carousel-title = 回転木馬
warp-clockwork-title = 時計じかけ
warp-dizzy-title = 目が回る
warp-maelstrom-title = 大うず巻き
