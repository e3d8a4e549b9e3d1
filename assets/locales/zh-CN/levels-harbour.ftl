harbour-name = 港口

harbour-carpet-shop-chat-1 = 宝贝儿，这整个码头就缺一条长地毯。
harbour-carpet-shop-chat-2 = 你家大门有多宽？哦，随便问问。
harbour-fish-market-chat-1 = 伙计，我钓上来过一台冰箱。里头满满的全是鱼。
harbour-fish-market-chat-2 = 我说的是一台？是一大群冰箱。
harbour-gym-chat-1 = 绕货车跑十圈！你跑，不是我！
harbour-gym-chat-2 = 今天跑了八公里！没挪窝！风景真好！
harbour-lighthouse-chat-1 = 我正赶路呢，年轻人。我赶起路来就这样。
harbour-lighthouse-chat-2 = 这太阳我看了九十年，还没迟到过。
harbour-cottage-chat-1 = 我来侍弄侍弄花园，孩子。谁家的？你就别问啦。
harbour-cottage-chat-2 = 这海风！直往刺缝里钻。
harbour-bakery-chat-1 = 我就带了一个面包，现在每只海鸥我都叫得上名儿了。
harbour-bakery-chat-2 = 这么些全是盐水？就没人往里加点儿面？
harbour-library-chat-1 = 航海的书我已读遍。请问哪一头是船头？
harbour-library-chat-2 = 我一出衣柜就到了此地。受益匪浅。
harbour-ice-rink-chat-1 = 这么多水，一点儿都没冻上。太浪费了！
harbour-ice-rink-chat-2 = 给我两台冰箱，我能带你一路滑到灯塔。
harbour-building-site-chat-1 = 头回见这么大的坑，还由着它灌满了水。
harbour-building-site-chat-2 = 鱼一口没咬。栈桥倒让我咬了几口。
harbour-parcel-depot-chat-1 = 这是邮路上的最后一户。我盼了很久了。
harbour-parcel-depot-chat-2 = 要是看见地上有信，那是它在休息。请捡起来。
harbour-theatre-chat-1 = 我在演船头雕像，亲爱的。这角色没台词。
harbour-theatre-chat-2 = 瞧这日出！你们的灯光师是谁？
harbour-manor-chat-1 = 我的游艇，老弟。画册上看着要大些。
harbour-manor-chat-2 = 只有一支桨。同一片风景，倒是看了个够。

## 01-carpet-shop

harbour-carpet-shop-name = 地毯店
harbour-carpet-shop-lit = 地毯店亮灯了
harbour-carpet-shop-client = 流苏小姐

harbour-carpet-shop-request = 地板光秃秃的，宝贝儿！我简直没眼看。
harbour-carpet-shop-thanks = 美极了！那块小门垫？上面织着“欢迎”。是谁的，你会知道的。
harbour-carpet-shop-greeting = 蹭蹭鞋底，宝贝儿。别在那块上蹭。那块也不行。
harbour-carpet-shop-farewell = 宝贝儿，到了家门口，记得低头看看。

harbour-carpet-shop-story-1 = 用的全是我自己的毛哦。那年春天可真冷。
harbour-carpet-shop-story-2 = 我接了个秘密订单。一块门垫，小小的。
harbour-carpet-shop-story-3 = 非要橙色不可。橙色！我得躺下缓缓。
harbour-carpet-shop-story-4 = 别动，宝贝儿。我只是跟你的帽子对对色。
harbour-carpet-shop-story-5 = 织门垫的毛不够了。不许看我后背。
harbour-carpet-shop-story-6 = 给谁的？不给谁。你穿多大的靴子？
harbour-carpet-shop-story-7 = 最后一个结打好了！出去吧，宝贝儿，好好夸夸我。
harbour-carpet-shop-extra-1 = 我真想啐你一口！在我们那儿，这是最高的赞美。

harbour-carpet-shop-unpacking-1 = 我的{ $furniture }！当心穗子，宝贝儿。
harbour-carpet-shop-unpacking-2 = { $furniture }！跟什么都不搭，要的就是撞色。
harbour-carpet-shop-unpacking-3 = 哦，{ $furniture }。打包的时候我都哭了。

harbour-carpet-shop-furniture-cushions = 靠垫
harbour-carpet-shop-furniture-samovar = 茶炊
harbour-carpet-shop-furniture-sewing-machine = 缝纫机
harbour-carpet-shop-furniture-spinning-wheel = 纺车
harbour-carpet-shop-furniture-till = 收银机
harbour-carpet-shop-furniture-yarn-basket = 毛线篮

harbour-roll-it-out-title = 铺开来
harbour-roll-it-out-tip = 往哪边推，地毯就往哪边铺，宝贝儿，什么坑都盖得住。
harbour-roll-it-out-nudge = 地毯从目标点往前铺开，会盖住什么？
harbour-hall-runner-title = 走廊长毯
harbour-hall-runner-tip = 地毯从不挡路。它连目标点一起盖住，你只管从上面走。
harbour-hall-runner-nudge = 要绕到箱子后面，就得经过拐角。从哪个目标点铺，地毯才够得到那儿？
harbour-wax-and-polish-title = 打蜡抛光
harbour-wax-and-polish-tip = 那一格我刚请人打过蜡，宝贝儿。趁还滑，好好享受吧。
harbour-wax-and-polish-nudge = 只有趁那个目标点还结着冰，箱子才过得去。铺地毯之前，什么得先过去？
harbour-not-over-that-title = 那儿别铺
harbour-not-over-that-tip = 不是哪儿都要铺满的，宝贝儿。这叫留白。
harbour-not-over-that-nudge = 箱子需要那个坑。地毯从哪边进去，才不会盖住它？
harbour-against-the-pile-title = 逆着毛捋
harbour-against-the-pile-tip = 那些箭头是店里原来就有的，宝贝儿。跟什么都不搭。
harbour-against-the-pile-nudge = 地毯得往左铺，你又站不到它右边。什么能替你让它转向？
harbour-cut-to-size-title = 量体裁毯
harbour-cut-to-size-tip = 这条太长了，宝贝儿，我的剪刀又不知放哪儿了。
harbour-cut-to-size-nudge = 一个坑得盖住，另一个得留着。什么能让地毯铺到半路就停？
harbour-wall-to-wall-title = 全屋满铺
harbour-wall-to-wall-tip = 我的沙发要摆进橱窗，就在那一片的对面。让它风风光光地过去！
harbour-wall-to-wall-nudge = 沙发宽两格，地毯只有一格。能让两条地毯朝同一个方向铺吗？
harbour-deep-pile-title = 长绒毯
harbour-deep-pile-tip = 地毯该放在结冰的目标点上，宝贝儿，要是有东西挡它一下就好了。
harbour-deep-pile-nudge = 地毯要停在结冰的目标点上，后面得有个挡块。谁来挡住挡块？又靠什么让它离开冰面？

## 02-fish-market

harbour-fish-market-name = 鱼市
harbour-fish-market-lit = 鱼市亮灯了
harbour-fish-market-client = 长牙船长

harbour-fish-market-request = 麻利点儿，伙计。鱼都快捂热了。
harbour-fish-market-thanks = 真利索！我得留一锅鱼汤。听说有人快办乔迁酒了。
harbour-fish-market-greeting = 我跟你讲过我遇见的那个搬运工没？足有这么大个儿。
harbour-fish-market-farewell = 抛锚吧，伙计。这儿就是你的港湾。

harbour-fish-market-story-1 = 我跟你讲过跑掉的那条鱼没？有我的鳍这么长。
harbour-fish-market-story-2 = 那条鱼，有你的货车那么长。我刚才说鳍了？
harbour-fish-market-story-3 = 它拖着我绕灯塔转了两圈。灯芯爷爷全看见了。
harbour-fish-market-story-4 = 别去问灯芯爷爷。
harbour-fish-market-story-5 = 是条沙丁鱼。我给放了，看它怪想家的。
harbour-fish-market-story-6 = 谁都得有个靠岸的地方，沙丁鱼也一样。全体上甲板！
harbour-fish-market-extra-1 = 这事儿够我讲好几年，还不用添油加醋。
harbour-fish-market-extra-2 = 那间屋有鲸鱼那么大。我亲眼见的。

harbour-fish-market-unpacking-1 = 嗬！前方发现{ $furniture }！
harbour-fish-market-unpacking-2 = 我的老{ $furniture }，跟我绕过两回合恩角。
harbour-fish-market-unpacking-3 = 是{ $furniture }。那股味儿过阵子就散了。

harbour-fish-market-furniture-anchor = 船锚
harbour-fish-market-furniture-aquarium = 鱼缸
harbour-fish-market-furniture-barrel = 木桶
harbour-fish-market-furniture-chowder-pot = 汤锅
harbour-fish-market-furniture-lobster-pot = 龙虾笼
harbour-fish-market-furniture-scales = 磅秤

harbour-on-ice-title = 冰镇
harbour-on-ice-tip = 冰箱会冻住前头的甲板，伙计。连目标点一块儿冻。
harbour-on-ice-nudge = 箱子遇上结冰的目标点，前头又有空地，会怎么样？
harbour-flying-fish-title = 飞鱼
harbour-flying-fish-tip = 我见过一条鲱鱼从渔船顶上蹦过去。两艘渔船。
harbour-flying-fish-nudge = 去远处目标点的东西，都会被近的那个截住。冰箱得朝哪边？
harbour-live-bait-title = 活饵
harbour-live-bait-tip = 都说舍不得小鱼钓不着大鱼。我一般拿鲨鱼当饵。
harbour-live-bait-nudge = 近的目标点一冻上，箱子就停不住了。要是第一个箱子先不急着归位呢？
harbour-the-big-thaw-title = 大解冻
harbour-the-big-thaw-tip = 鱼市里铺地毯！流苏小姐非给不可。
harbour-the-big-thaw-nudge = 箱子能滑过目标点，可你也得跟过去。哪个包裹不会挡路？
harbour-drop-anchor-title = 抛锚
harbour-drop-anchor-tip = 起航嘛，傻子都会，伙计。我就当过那个傻子。
harbour-drop-anchor-nudge = 要到对面就得在冰上转弯，可你会一直滑下去。什么能让你停在那儿？
harbour-round-the-horn-title = 绕过合恩角
harbour-round-the-horn-tip = 一直往东开，就能打西边回家。我干过两回。
harbour-round-the-horn-nudge = 要是冰面两头各有一个衣柜，哪儿才是尽头？
harbour-against-the-tide-title = 逆水行舟
harbour-against-the-tide-tip = 没有水手斗得过海流。咱都等它冻上。
harbour-against-the-tide-nudge = 箭头让你够不着墙边的箱子。冰箱从哪边进去，能冻住一个箭头？
harbour-cold-current-title = 寒流
harbour-cold-current-tip = 我的胡子说寒潮要来了。可它从来不说打哪边来。
harbour-cold-current-nudge = 冰箱没法对着要冻的那个目标点。衣柜开着的时候，寒气会往哪儿去？

## 03-gym

harbour-gym-name = 健身房
harbour-gym-lit = 健身房亮灯了
harbour-gym-client = 蹦蹦教练

harbour-gym-request = 腿抬高，冠军！你推，我喊。这叫配合！
harbour-gym-thanks = 个人最好成绩！下面是最难的一项，冠军：坐下歇会儿。
harbour-gym-greeting = 今天是休息日，冠军？我已经连休九百天了。
harbour-gym-farewell = 最后一圈，冠军！躺平歇着！这是命令！

harbour-gym-story-1 = 热身完毕！我倒想示范，可我得拿着哨子。
harbour-gym-story-2 = 感受燃烧！我站这儿都感受到了。
harbour-gym-story-3 = 我？蹦一个？随时都行。今天不行，短裤穿错了。
harbour-gym-story-4 = 这都多少箱了，冠军？你就一次也没坐下过？
harbour-gym-story-5 = 好吧。我从来没蹦过。看着太高了。
harbour-gym-story-6 = 箱子归位的时候，有人跳了一小下？是我吗？
harbour-gym-story-7 = 我蹦了！我一直都在蹦！出去，看我的！
harbour-gym-extra-1 = 还加练！金牌，冠军！我把哨子咽下去了。

harbour-gym-unpacking-1 = { $furniture }！用腿发力！
harbour-gym-unpacking-2 = { $furniture }，一组！呼气！
harbour-gym-unpacking-3 = 我的{ $furniture }！跟新的一样。就没用过。

harbour-gym-furniture-ball-cart = 球车
harbour-gym-furniture-barbell = 杠铃
harbour-gym-furniture-podium = 领奖台
harbour-gym-furniture-pommel-horse = 鞍马
harbour-gym-furniture-punchball = 拳击球
harbour-gym-furniture-water-cooler = 饮水机

harbour-warm-up-title = 热身
harbour-warm-up-tip = 跑步机会朝正前方铺出传送带！箱子跟着跑！上，冠军！
harbour-warm-up-nudge = 你没法绕到箱子后面让它转向。什么能替你办到？
harbour-going-nowhere-title = 原地跑
harbour-going-nowhere-tip = 跑啊跑啊，一头撞墙！这就叫训练！
harbour-going-nowhere-nudge = 传送带不通向任何目标点。箱子得从哪儿推，才到得了目标点？
harbour-resistance-title = 阻力训练
harbour-resistance-tip = 太快了，冠军！动作放慢！练到发酸！
harbour-resistance-nudge = 逆着传送带推，箱子会走多远？
harbour-cross-training-title = 交叉训练
harbour-cross-training-tip = 两台跑步机，冠军！双倍的汗！不用排队！
harbour-cross-training-nudge = 一个箱子得直走，一个得拐弯。铺第二条传送带之前，哪个先走？
harbour-take-a-breather-title = 喘口气
harbour-take-a-breather-tip = 当心坑！填上坑！不一定是现在！
harbour-take-a-breather-nudge = 传送带会铺过填好的坑，却跳过没填的坑。哪一种能让箱子半路下来？
harbour-couch-potato-title = 瘫在沙发上
harbour-couch-potato-tip = 没有传送带能让沙发跑起来，冠军！我亲自试过！天天试！
harbour-couch-potato-nudge = 传送带会把箱子送过头。什么能待在上面不被带走？
harbour-the-relay-title = 接力赛
harbour-the-relay-tip = 传送带传衣柜！衣柜传衣柜！别掉棒！
harbour-the-relay-nudge = 传送带能把衣柜送到位。下一个上传送带的东西，会从哪儿出来？
harbour-cool-down-title = 冷身运动
harbour-cool-down-tip = 扔出去的东西要盯紧，冠军！我头上的包就是教训！
harbour-cool-down-nudge = 箱子只会从结冰的目标点上滑过去。要是传送带把它直冲着你送回来呢？

## 04-lighthouse

harbour-lighthouse-name = 灯塔
harbour-lighthouse-lit = 灯塔亮灯了
harbour-lighthouse-client = 灯芯爷爷

harbour-lighthouse-request = 不急，年轻人。这灯是我九十岁那年才灭的。
harbour-lighthouse-thanks = 好了。顺着光走吧。那座黑着灯的小房子，写着你的名字。
harbour-lighthouse-greeting = 我已经动身下楼了。开春就到。
harbour-lighthouse-farewell = 我会给你留着灯的。

harbour-lighthouse-story-1 = 两百级台阶。你先走吧。我三月里就出发了。
harbour-lighthouse-story-2 = 我呀，生下来就背着房子。省了不少箱子。
harbour-lighthouse-story-3 = 长牙的那条鱼？我见过。得用望远镜。
harbour-lighthouse-story-4 = 到一半了。我在这儿放过一杯茶，这会儿该凉了。
harbour-lighthouse-story-5 = 我就是在这儿看着小镇亮起来的。一扇窗，又一扇窗。
harbour-lighthouse-story-6 = 每天夜里，巷子里都停着一辆货车。里头睡着一个人。
harbour-lighthouse-story-7 = 人人的家你都搬过了，年轻人，只差你自己的。
harbour-lighthouse-story-8 = 到顶了，火柴我也有。出去吧，看看光照着哪儿。
harbour-lighthouse-extra-1 = 那间屋我拖了六十年。这下够我高兴一个世纪的。

harbour-lighthouse-unpacking-1 = { $furniture }。我刚打包的。就在四十年前。
harbour-lighthouse-unpacking-2 = 啊。{ $furniture }。容我慢慢高兴一下。
harbour-lighthouse-unpacking-3 = 我的{ $furniture }。岁数比我小，嘎吱得比我响。

harbour-lighthouse-furniture-bell = 船钟
harbour-lighthouse-furniture-foghorn = 雾笛
harbour-lighthouse-furniture-great-lamp = 大灯
harbour-lighthouse-furniture-rocking-chair = 摇椅
harbour-lighthouse-furniture-ship-in-a-bottle = 瓶中船
harbour-lighthouse-furniture-telescope = 望远镜

harbour-round-the-world-title = 环游世界
harbour-round-the-world-tip = 传送带从这个衣柜进，从那个衣柜出。冰面也是。毯面也是。
harbour-round-the-world-nudge = 传送带一直往东，最后会通到哪儿？
harbour-arms-length-title = 一臂之力
harbour-arms-length-tip = 沙发是穿不过衣柜的。我试了十一年。
harbour-arms-length-nudge = 沙发太大，过不了衣柜，可你的胳膊呢？
harbour-the-brink-title = 悬崖勒马
harbour-the-brink-tip = 在悬崖上住了九十年，我回回都在边上停住了。
harbour-the-brink-nudge = 地板冻上之后，什么能让你停在往下的路口旁？
harbour-turn-of-the-tide-title = 潮起潮落
harbour-turn-of-the-tide-tip = 潮水退了，潮水又涨。各有各的准备就是了。
harbour-turn-of-the-tide-nudge = 同一段地板，一个箱子得往东送，一个得往西送。哪股潮水得先来？
harbour-overboard-title = 翻过船舷
harbour-overboard-tip = 两条地毯，年轻人。铺哪儿我还没想好。容我想一年。
harbour-overboard-nudge = 地毯得朝沙发的目标点铺。你踩在什么上，才能往那边推它？
harbour-round-the-point-title = 绕过海角
harbour-round-the-point-tip = 我买跑步机，是想练练慢走。它还有别的用处。
harbour-round-the-point-nudge = 地毯该铺的方向，你怎么也推不了。什么能让它在半路转向？
harbour-the-gangplank-title = 跳板
harbour-the-gangplank-tip = 地板上有个窟窿。我一直想掉下去，还没顾上。
harbour-the-gangplank-nudge = 有个衣柜一开门就是坑。什么得先过去，别的才过得去？
harbour-breakwater-title = 防波堤
harbour-breakwater-tip = 只要有东西拦着，什么都会靠岸的。
harbour-breakwater-nudge = 箱子得停在沙发底下那个结冰的目标点上。什么能给它当挡块？
harbour-ships-that-pass-title = 萍水相逢
harbour-ships-that-pass-tip = 孤零零一个衣柜，不过是堵墙。我倒也认识几堵好墙。
harbour-ships-that-pass-nudge = 另一个衣柜一归位，头一个就当不成挡块了。在那之前，它得挡住什么？

## 05-movers-house

harbour-movers-house-name = Mr. Mover 的家
harbour-movers-house-lit = Mr. Mover 的家亮灯了
harbour-movers-house-client = 猫咪“小心轻放”

harbour-movers-house-request = 这房子我看中了。准你一起住。把箱子搬来。
harbour-movers-house-thanks = 那是最后一个箱子，是你自己的。你到了家，就不走了。
harbour-movers-house-greeting = 你回来晚了。我一直坐在你的椅子上，替你暖着。
harbour-movers-house-farewell = 进来，关门。我们到家了。

harbour-movers-house-story-1 = 我叫“小心轻放”。捡到我时，箱子上就这么写着。你一路端得很平。
harbour-movers-house-story-2 = 这些一直压在货车最里头。上面写着你的名字。
harbour-movers-house-story-3 = 货车空了。出去看看。我没打呼噜，是水管在响。

harbour-movers-house-unpacking-1 = 你的{ $furniture }。也就是说，我的{ $furniture }。
harbour-movers-house-unpacking-2 = { $furniture }。我就睡这上面了。
harbour-movers-house-unpacking-3 = 知道了，是{ $furniture }。箱子给我留着。

harbour-movers-house-furniture-cat-basket = 猫窝
harbour-movers-house-furniture-easy-chair = 安乐椅
harbour-movers-house-furniture-fireplace = 壁炉
harbour-movers-house-furniture-hat-stand = 衣帽架
harbour-movers-house-furniture-sack-barrow = 手推车
harbour-movers-house-furniture-tea-table = 茶几

harbour-the-back-stairs-title = 后楼梯
harbour-the-back-stairs-tip = 那台跑步机挡我的路了。挪到别处去。不，那儿也不行。
harbour-the-back-stairs-nudge = 传送带必须朝西。你怎样才能到跑步机的另一边去推？
harbour-topsy-turvy-title = 颠三倒四
harbour-topsy-turvy-tip = 衣柜堵在门口。很好。反正我从不在乎门通向哪儿。
harbour-topsy-turvy-nudge = 箱子朝哪个方向进衣柜，就朝哪个方向出来。东边的每间屋，能把箱子送到哪儿？
harbour-home-at-last-title = 终于到家
harbour-home-at-last-tip = 门垫和台阶上的箱子留到最后。然后，准你进来。
harbour-home-at-last-nudge = 只推一下，最后的箱子就能从门口直达阁楼。得先为它铺好什么？按什么顺序？
