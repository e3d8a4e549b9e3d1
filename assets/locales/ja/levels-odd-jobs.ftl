## Chapters

odd-jobs-small-jobs-name = 小さな依頼
odd-jobs-the-lock-name = 固定
odd-jobs-building-walls-name = 壁ができる
odd-jobs-homes-in-the-way-name = じゃまなゴール
odd-jobs-spare-homes-name = 余るゴール
odd-jobs-the-big-move-name = 大引っ越し
odd-jobs-tricky-floors-name = くせのある床
odd-jobs-old-addresses-name = 昔の住所
odd-jobs-return-visits-name = お得意さま

## 01-small-jobs

odd-jobs-reference-only-title = 持ち出し禁止
odd-jobs-reference-only-tip = もうゴールにある箱は、壁と同じです。
odd-jobs-reference-only-nudge = 固定された箱は動きません。どうやってよけますか？
odd-jobs-two-stops-title = お届け先は2軒
odd-jobs-two-stops-tip = どの箱にもゴールが必要です。詰んだら、何手でも戻せます。
odd-jobs-overshoot-title = 行き過ぎ
odd-jobs-side-street-title = 横丁
odd-jobs-three-in-a-row-title = 三つ並べ
odd-jobs-next-door-title = お隣さん
odd-jobs-tea-for-two-title = ふたりでお茶を
odd-jobs-tea-for-two-nudge = 片方はひと押しでゴールです。入れたあとも、もう片方は曲がれるでしょうか？
odd-jobs-junction-title = 分かれ道

## 02-the-lock

odd-jobs-here-to-stay-title = てこでも動かない
odd-jobs-here-to-stay-tip = ゴールに入った箱は固定され、壁のように道をふさぎます。
odd-jobs-false-start-title = フライング
odd-jobs-not-this-one-title = そっちじゃない
odd-jobs-not-this-one-nudge = 奥のゴールは手前のゴールの向こうです。その間に箱を入れられますか？
odd-jobs-wait-your-turn-title = 順番待ち
odd-jobs-wait-your-turn-nudge = 2個の箱が同じゴールをねらっています。ほかに行き場があるのはどちらでしょう？
odd-jobs-right-of-way-title = 優先道路
odd-jobs-the-scenic-route-title = 急がば回れ
odd-jobs-chimney-title = えんとつ
odd-jobs-packing-list-title = 荷造りリスト

## 03-building-walls

odd-jobs-side-alley-title = 路地裏
odd-jobs-side-alley-tip = 届けるたびに壁ができます。そのとき、どちら側にいるかが大事です。
odd-jobs-bricked-up-title = レンガで封鎖
odd-jobs-roadworks-title = 道路工事
odd-jobs-fire-escape-title = 非常口
odd-jobs-diversion-title = う回路
odd-jobs-closing-time-title = 店じまい
odd-jobs-burning-bridges-title = 背水の陣

## 04-homes-in-the-way

odd-jobs-pothole-title = 道のくぼみ
odd-jobs-pothole-tip = 空いたゴールは、のった箱をつかまえます。よけて通りましょう。
odd-jobs-mind-the-gap-title = すき間にご注意
odd-jobs-flypaper-title = ハエ取り紙
odd-jobs-slalom-title = スラローム
odd-jobs-minefield-title = わなだらけ
odd-jobs-the-long-haul-title = 長距離便

## 05-spare-homes

odd-jobs-odd-one-out-title = 仲間はずれ
odd-jobs-odd-one-out-tip = 空いたまま残るゴールがあります。埋める前に見きわめましょう。
odd-jobs-to-let-title = 入居者募集
odd-jobs-house-hunting-title = 部屋探し
odd-jobs-vacancies-title = 空室あり
odd-jobs-red-herrings-title = おとり物件
odd-jobs-empty-promises-title = 空手形

## 06-the-big-move

odd-jobs-cellar-steps-title = 地下への階段
odd-jobs-cellar-steps-tip = 家まるごとです。届けた箱が戸口をふさぐことも。部屋の順番を考えましょう。
odd-jobs-back-kitchen-title = お勝手
odd-jobs-old-town-title = 旧市街
odd-jobs-moving-day-title = 引っ越し当日
odd-jobs-guest-wing-title = 離れの客間
odd-jobs-courtyard-title = 中庭
odd-jobs-long-gallery-title = 長い回廊
odd-jobs-town-house-title = 町屋
odd-jobs-service-hatch-title = 配膳口
odd-jobs-the-manor-title = 大邸宅

## 07-tricky-floors

odd-jobs-wrong-trench-title = 溝ちがい
odd-jobs-wrong-trench-tip = ここの依頼には、町で覚える穴、矢印、氷、ソファが出てきます。
odd-jobs-wrong-trench-nudge = 最初の箱はどちらの穴にも入ります。足場にしたいのはどちらでしょう？
odd-jobs-sorting-hatch-title = 仕分け口
odd-jobs-sorting-hatch-nudge = ベルトに乗ると仕分け口を通り過ぎます。どうすれば1マス手前で止まれますか？
odd-jobs-encore-lap-title = もう1周
odd-jobs-encore-lap-nudge = 届ける前の箱はブレーキにもなります。届けてしまって困りませんか？
odd-jobs-after-you-darling-title = お先にダーリン
odd-jobs-after-you-darling-nudge = ソファはひと押しでゴールです。その前に通しておくのは？
odd-jobs-dry-rot-title = 抜けた床
odd-jobs-dry-rot-nudge = ソファが渡る前に穴を埋めます。箱が通る間、ソファはどこで待てますか？
odd-jobs-stage-door-title = 楽屋口
odd-jobs-stage-door-nudge = ソファが通れる戸口は1つだけ。その間、箱はどこで待てますか？
odd-jobs-double-act-title = 名コンビ
odd-jobs-double-act-nudge = どちらのソファも、入るともう一方を締め出します。入れる前に、それぞれどこまで寄せられますか？
odd-jobs-open-house-title = 内覧会
odd-jobs-open-house-nudge = 家を一周した箱は、最後のゴールを滑り過ぎます。何を待たせておけば止まるでしょう？

## 08-old-addresses

odd-jobs-either-shelf-title = どちらの棚でも
odd-jobs-either-shelf-tip = ゴールは箱より多めです。空きが残ってもいいので、お好きなほうへ。
odd-jobs-either-shelf-nudge = 固定された箱は壁と同じです。どちら側から回りますか？
odd-jobs-firm-footing-title = 足場固め
odd-jobs-firm-footing-nudge = 奥の箱の後ろに回るには、角を通ります。そのためには何が必要でしょう？
odd-jobs-two-trenches-title = 二つの溝
odd-jobs-two-trenches-nudge = 箱はどちらの穴にも入ります。上を歩きたいのはどちらでしょう？
odd-jobs-return-to-sender-title = 差出人に返送
odd-jobs-return-to-sender-nudge = ここでは箱の後ろに回れません。どこまで運べば回れるでしょう？
odd-jobs-twin-beds-title = ツインベッド
odd-jobs-twin-beds-nudge = 左の箱の下には回れません。ほかにどの道で、どこから押せばベッドに届くでしょう？
odd-jobs-think-twice-title = 念には念を
odd-jobs-think-twice-nudge = 上のゴールを埋めるには、もう一方に立ちます。先に両方の箱を準備できますか？
odd-jobs-round-the-block-title = 町内一周
odd-jobs-round-the-block-nudge = どちらを届けても回り道が切れます。片方を入れる前に、それぞれどこまで運べますか？

## 09-return-visits

odd-jobs-sitting-tenant-title = 先住者
odd-jobs-sitting-tenant-tip = ここの部屋は固定がカギです。届けた箱は、その時から壁になります。
odd-jobs-sitting-tenant-nudge = 上のゴールは固定された箱の向こうです。どの箱を、どうやってその下に運びますか？
odd-jobs-pecking-order-title = 年功序列
odd-jobs-pecking-order-nudge = いちばん下の箱の入り方は1つだけ。どのゴールに届き、どの箱が道をあけるのでしょう？
odd-jobs-loading-dock-title = 搬入口
odd-jobs-loading-dock-nudge = 最後の箱を曲げられるようにするには、倉庫のどこに箱を仮置きすればいいでしょう？
odd-jobs-near-miss-title = ニアミス
odd-jobs-near-miss-nudge = どちらの箱も、相手に必要なゴールのそばにあります。ゴールにのせずに入れ替えられますか？
odd-jobs-show-home-title = モデルルーム
odd-jobs-show-home-nudge = 下の箱は階段の下へ押すことになります。また外へ出るには、先にどこへ動かせばいいでしょう？
odd-jobs-last-things-first-title = 終わりから先に
odd-jobs-last-things-first-nudge = 最後のひと押しを想像しましょう。どこに立ちますか？そのとき、そこへ行けますか？
odd-jobs-eggshells-title = 抜き足差し足
odd-jobs-eggshells-nudge = 安全なのは真ん中の段だけ。そこで3個の箱をどうずらせば、通り抜けられるでしょう？
