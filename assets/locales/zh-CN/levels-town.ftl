town-name = 小镇

town-cottage-chat-1 = 孩子，那把椅子给你留着，腿乏了就来坐。
town-cottage-chat-2 = 你是不是睡在车里？准是。来，拿块点心。
town-bakery-chat-1 = 我地窖里有老鼠？哪儿的话，那是我的奶酪督察。
town-bakery-chat-2 = 我试着烤了方面包。好摞，就是不肯滚。
town-library-chat-1 = 我进去拿件毛衣，出来已在阁楼。
town-library-chat-2 = 不知是谁，把猫归到小说类上架了。
town-ice-rink-chat-1 = 池塘开课啦！先学摔跤，再学摔得漂亮。
town-ice-rink-chat-2 = 走路！原来是这种感觉。真够慢的。
town-building-site-chat-1 = 坑我点过了，少一个。准是让谁顺走了。
town-building-site-chat-2 = 那桥不赖。换了我，得多搁点儿树枝。
town-parcel-depot-chat-1 = 我的邮袋没有破洞。那叫通风口。
town-parcel-depot-chat-2 = 如今人人都有地址，就你没有。很不合规。
town-theatre-chat-1 = 不签名，亲爱的。唉，好吧好吧。签哪儿？
town-theatre-chat-2 = 剧评夸那张沙发，比夸我还多。
town-manor-chat-1 = 今早又发现一个房间。里头还有位姑妈。
town-manor-chat-2 = 四十个房间哪，老弟，我们却全挤在厨房里。
town-fish-market-chat-1 = 这也叫河？我袜子里拧出来的水都比它多。
town-fish-market-chat-2 = 这底下有条鳟鱼，跟桥一样长。昨天还更长呢。
town-gym-chat-1 = 我一路跑上来的！好吧，搭了段车。
town-gym-chat-2 = 抬东西要用腿发力，冠军！什么叫你只会推？

## 01-cottage

town-cottage-name = 小屋
town-cottage-lit = 小屋亮灯了
town-cottage-client = 毛栗奶奶

town-cottage-request = 你可来啦，孩子！推两下就好。
town-cottage-thanks = 连茶杯都一个个摆好了。孩子，吃块蛋糕再走！
town-cottage-greeting = 孩子，奶奶这儿总给你烧着水呢。
town-cottage-farewell = 快进来，孩子。给你留着椅子呢。
town-cottage-job-request = 就阁楼上那几个箱子，孩子。我去烧水沏茶。
town-cottage-job-thanks = 都收拾好了，茶还热着呢。谢谢你，孩子！

town-cottage-story-1 = 等找着水壶，我就给你烧水沏茶。
town-cottage-story-2 = 咱们是镇上头一户呢。外头可真黑呀。
town-cottage-story-3 = 这箱也不是水壶。
town-cottage-story-4 = 听说隔壁的铺子让一位面包师傅盘下了。
town-cottage-story-5 = 我去烤个蛋糕吧，等你忙完了吃。
town-cottage-story-6 = 水壶还没影儿。蛋糕倒是发得挺好。
town-cottage-story-7 = 只剩一间屋了。准在那里头。
town-cottage-story-8 = 水壶！一直在我手提包里呢。走，看灯去。
town-cottage-extra-1 = 本不该再麻烦你的，孩子，可奶奶真高兴。
town-cottage-extra-2 = 那间屋我原本都不指望了。

town-cottage-unpacking-1 = 哎呀，我的{ $furniture }！可想死我了。
town-cottage-unpacking-2 = 原来{ $furniture }在这儿呀。
town-cottage-unpacking-3 = { $furniture }一点儿没磕着，好孩子。

town-cottage-furniture-armchair = 扶手椅
town-cottage-furniture-bathtub = 浴缸
town-cottage-furniture-bed = 小床
town-cottage-furniture-bookcase = 书柜
town-cottage-furniture-sewing-machine = 缝纫机
town-cottage-furniture-stove = 炉子
town-cottage-furniture-teapot = 茶壶
town-cottage-furniture-television = 电视机

town-front-door-title = 进门
town-front-door-tip = 孩子，朝箱子走就行，把它推到绿色的目标点上。
town-front-door-nudge = 往哪边走，箱子才会在你前头动起来？
town-round-the-corner-title = 拐个弯
town-round-the-corner-tip = 想让箱子拐弯，就绕过去，换一边推。
town-round-the-corner-nudge = 要把箱子往上推，你得站在哪儿？
town-turning-bay-title = 掉头
town-turning-bay-tip = 可不能拉哟。箱子卡住了就撤销，退多少步都行。
town-turning-bay-nudge = 箱子得先越过目标点，才能拐进去。哪儿有地方让你绕到它后面？
town-one-at-a-time-title = 一个一个来
town-one-at-a-time-tip = 一下推两个？当心闪了腰，孩子！一次推一个。
town-one-at-a-time-nudge = 能不能先把两个箱子分开，再让它们归位？
town-the-long-hall-title = 长走廊
town-the-long-hall-tip = 这儿的目标点比箱子多，孩子。空着一个也不要紧。
town-the-long-hall-nudge = 上面的箱子得从右边推。你过走廊时，前头得推着什么？
town-left-hanging-title = 先搁一搁
town-left-hanging-tip = 不着急。我呀，向来是这件没做完就做那件。
town-left-hanging-nudge = 能不能先把一个箱子往反方向推，回头再推回来？
town-wallflower-title = 爬墙虎
town-wallflower-tip = 这回是三个，孩子。有一个就爱贴着墙。
town-wallflower-nudge = 贴墙的箱子只能顺着墙走。那么，哪个目标点已经有主了？
town-broom-cupboard-title = 杂物间
town-broom-cupboard-tip = 这儿可真挤，我把刺都收起来了还是挤。
town-broom-cupboard-nudge = 两个箱子都挨着目标点。要是先各退一步呢？
town-musical-chairs-title = 抢椅子
town-musical-chairs-tip = 有空再弄，孩子。我们老姐妹俩就爱换着椅子坐。
town-musical-chairs-nudge = 两个箱子互相挡路。一个过去的时候，另一个可以在哪儿等？
town-the-attic-title = 阁楼
town-the-attic-tip = 这上头堆了四十年的杂物，我都不敢看。
town-the-attic-nudge = 你一开始就被箱子围住了。哪个可以先推开，停在离目标点差一点的地方？

## 02-bakery

town-bakery-name = 面包房
town-bakery-lit = 面包房亮灯了
town-bakery-client = 熊师傅

town-bakery-request = 跟做面包一个理儿：样样都得放，顺序不能乱。
town-bakery-thanks = 炉子热了，头一个面包归你。当心，烫！
town-bakery-greeting = 我这儿永远有你一个热面包。
town-bakery-farewell = 我烤了个蛋糕，有箱子那么大！
town-bakery-job-request = 来货了，可我两只手全是面。搭把手？
town-bakery-job-thanks = 火候正好！拿个面包吧。拿俩。

town-bakery-story-1 = 好！我还有团面在车上发着呢，咱们接着来。
town-bakery-story-2 = 我去瞧了眼面团。大了一倍。
town-bakery-story-3 = 面团从盆里出来了。
town-bakery-story-4 = 面团上了你的驾驶座。对不住。
town-bakery-story-5 = 刚来了位教授，请咱们揉面小点儿声。
town-bakery-story-6 = 还剩一间，快点儿。它摸着喇叭了。
town-bakery-story-7 = 好险！快帮我把那团面弄进烤炉。
town-bakery-extra-1 = 这间屋跟千层酥似的，一层套一层。
town-bakery-extra-2 = 这叫锦上添花，蛋糕上加樱桃。

town-bakery-unpacking-1 = { $furniture }！上头还沾着面粉呢。
town-bakery-unpacking-2 = 啊，我的{ $furniture }。跟麦芽糖似的，粘牢了。
town-bakery-unpacking-3 = { $furniture }出炉喽！

town-bakery-furniture-bread-rack = 面包架
town-bakery-furniture-cake = 蛋糕
town-bakery-furniture-cake-counter = 蛋糕柜
town-bakery-furniture-mixer = 和面机
town-bakery-furniture-oven = 烤炉

town-set-in-place-title = 定型
town-set-in-place-tip = 箱子到了目标点，就像面包进了炉：再也挪不动啦。
town-set-in-place-nudge = 第一个箱子不会再动了。有路绕过它吗？
town-after-you-title = 先来后到
town-after-you-tip = 先放面，还是先放糖？在面包房，顺序最要紧。
town-after-you-nudge = 填上面那个目标点之前，你是不是得先站上去？
town-no-take-backs-title = 落子无悔
town-no-take-backs-tip = 箱子碰上哪个目标点就粘在哪儿，跟我的麦芽糖一样。
town-no-take-backs-nudge = 最近的箱子可以占近的目标点。可那样一来，哪个箱子到得了远的？
town-shut-the-door-title = 随手关门
town-shut-the-door-tip = 箱子一归位就成了墙。还有，把门关上，面包要塌啦！
town-shut-the-door-nudge = 有个目标点正好是门口。堵上它之前，你得先做什么？
town-room-to-spare-title = 绰绰有余
town-room-to-spare-tip = 两个面包，三个烤盘。有一个只是摆设。
town-room-to-spare-nudge = 哪个目标点只是用来馋你的？
town-double-booked-title = 双喜临门
town-double-booked-tip = 一个星期六，两场婚礼，两个蛋糕。记在本子上的时候还挺简单。
town-double-booked-nudge = 上面的目标点只有一个填得上。你要怎么绕到另一个箱子后面？
town-zip-title = 拧麻花
town-zip-tip = 本店招牌是辫子面包：一上，一下，再一上。
town-zip-nudge = 要让一个箱子归位，你得站在另一个箱子将要锁定的位置上。哪个得先来？
town-upstairs-title = 上楼
town-upstairs-tip = 好面粉放楼上，省得那只老鼠去点数。
town-upstairs-nudge = 有个目标点在楼梯脚下。上了楼的箱子还能再下来吗？
town-baking-tray-title = 烤盘
town-baking-tray-tip = 四个面包一个盘，放下就不许再碰。烘焙迷专场！
town-baking-tray-nudge = 空烤盘也是你的通道。能趁它还空着，把箱子全都摆好吗？

## 03-library

town-library-name = 图书馆
town-library-lit = 图书馆亮灯了
town-library-client = 咕咕教授

town-library-request = 我的衣柜到了。柜子深处别有洞天，切莫惊慌。
town-library-thanks = 证毕，付印！若非馆内禁止喧哗，我真想咕咕两声。
town-library-greeting = 我抄近路去吃早饭，出来时身上多了件大衣。
town-library-farewell = 此事当载入镇志。
town-library-job-request = 我只订了一本小书。这些想必是它的脚注。
town-library-job-thanks = 上架无误。我会在文中引用你的。

town-library-story-1 = 鄙人研究衣柜。此柜进，彼柜出，原因不详。
town-library-story-2 = 拙著第一章：《论我的三明治去哪儿了》。
town-library-story-3 = 三明治找到了，在另一个衣柜里。
town-library-story-4 = 同行们还说里头只有大衣。哈！
town-library-story-5 = 我为你加了一条脚注。
town-library-story-6 = 我探头一望，看见一只猫头鹰的背影。真是气度不凡。
town-library-story-7 = 脚注已扩写成一章。我迫不及待想知道结尾。
town-library-story-8 = 证毕！请移步室外。这回走门。
town-library-extra-1 = 此事应收入附录，列在“壮举”条下。

town-library-unpacking-1 = 品名：{ $furniture }。已编目。
town-library-unpacking-2 = { $furniture }，永久馆藏。
town-library-unpacking-3 = 啊，{ $furniture }。我还当是借出去了。

town-library-furniture-book-trolley = 运书车
town-library-furniture-bookcase = 书柜
town-library-furniture-card-index = 目录柜
town-library-furniture-desk = 书桌
town-library-furniture-globe = 地球仪
town-library-furniture-reading-chair = 阅览椅

town-the-short-cut-title = 捷径
town-the-short-cut-tip = 把我的第二个衣柜归位，然后径直走进去。信我便是。
town-the-short-cut-nudge = 两个衣柜都立好后，这一个的深处通向哪里？
town-closed-stacks-title = 闭架书库
town-closed-stacks-tip = 箱子也能穿行，朝哪个方向进，便朝哪个方向出。
town-closed-stacks-nudge = 不管什么占了近的目标点，都会把远的堵在墙后。如果那堵墙是一道门呢？
town-inside-knowledge-title = 内部资料
town-inside-knowledge-tip = 我最好的学问，都是在大衣堆里做出来的。
town-inside-knowledge-nudge = 衣柜会正好立在你要站的地方。什么可以从里面出来？
town-after-hours-title = 闭馆之后
town-after-hours-tip = 我常说，门堵没堵，见仁见智。
town-after-hours-nudge = 箱子必须回到门口。要是你把自己堵在了外面，还有什么路可走？
town-double-doors-title = 双开门
town-double-doors-tip = 两个衣柜并排而立。同行们问，这有何用。
town-double-doors-nudge = 有个箱子和它的目标点不在同一条过道。从一扇门进去，它会从哪儿出来？
town-back-to-front-title = 倒装句
town-back-to-front-tip = 两个衣柜靠得够近，便可超越自我。
town-back-to-front-nudge = 箱子必须朝你这边来。在两个衣柜之间推一下，会发生什么？
town-dog-eared-title = 折角
town-dog-eared-tip = 未考证墙为何物之前，切莫断言那是死角。
town-dog-eared-nudge = 衣柜旁的角落不是死角。箱子会从哪儿出来？第二次呢？
town-cross-reference-title = 参见
town-cross-reference-tip = 三个书架，个个无路可达。这将是拙著的终章。
town-cross-reference-nudge = 立在路口的衣柜有三扇后门。你能让另一个衣柜的三面都空着吗？
town-interlibrary-loan-title = 馆际互借
town-interlibrary-loan-tip = 借给东馆的书总会回来，只是很少走原来的门。
town-interlibrary-loan-nudge = 第一个箱子在这里拐不了弯。能让它去趟隔壁，再从另一边回来吗？

## 04-ice-rink

town-ice-rink-name = 溜冰场
town-ice-rink-lit = 溜冰场亮灯了
town-ice-rink-client = 皮皮教练

town-ice-rink-request = 在冰上，起步谁都会，停得住才叫本事！
town-ice-rink-thanks = 多美的滑行！多棒的收尾！裁判全给了满分。
town-ice-rink-greeting = 我的冠军来啦！膝盖弯一弯！
town-ice-rink-farewell = 绕场一周致意！去吧！
town-ice-rink-job-request = 新器材到了！收拾一下，就当热身。
town-ice-rink-job-thanks = 这套动作绝了！我差点儿把哨子吞下去。

town-ice-rink-story-1 = 满分十分，给你三分。张臂，抬头！
town-ice-rink-story-2 = 四分。你晃得很有感情。
town-ice-rink-story-3 = 五分！我给你报了地区赛。
town-ice-rink-story-4 = 六分！我说过地区赛就在今晚吗？
town-ice-rink-story-5 = 七分！我正往你帽子上缝亮片呢。
town-ice-rink-story-6 = 八分！工地的师傅们都停工来看了。
town-ice-rink-story-7 = 九分！还剩最后一套。深呼吸。
town-ice-rink-story-8 = 十分！十分！快出去挥挥手！
town-ice-rink-extra-1 = 十一分！压根儿没有这种分数牌。
town-ice-rink-extra-2 = 我已经没什么可教你的了。

town-ice-rink-unpacking-1 = { $furniture }稳稳落地！
town-ice-rink-unpacking-2 = 观众朋友们，上场的是{ $furniture }！
town-ice-rink-unpacking-3 = { $furniture }！但愿它不怕冷。

town-ice-rink-furniture-cocoa-urn = 热可可桶
town-ice-rink-furniture-jukebox = 点唱机
town-ice-rink-furniture-resurfacer = 浇冰车
town-ice-rink-furniture-skate-rack = 冰鞋架
town-ice-rink-furniture-trophy-stand = 奖杯架

town-first-glide-title = 初次上冰
town-first-glide-tip = 你会一直滑，直到出了冰面或被挡住。箱子也一样。哧溜！
town-first-glide-nudge = 冰面在哪儿到头，能让你停在第二个箱子后面？
town-skate-past-title = 一滑而过
town-skate-past-tip = 箱子停下来才会锁定。它能从目标点上直接滑过去！
town-skate-past-nudge = 有个箱子得经过近的目标点。另一个先占了那儿，它还过得去吗？
town-pairs-skating-title = 双人滑
town-pairs-skating-tip = 最好的搭档，总是肩并肩收尾。
town-pairs-skating-nudge = 眼下还没东西能让箱子停在近的目标点上。可以放个什么来挡一下？
town-overshot-title = 滑过头
town-overshot-tip = 冰上没刹车，冠军！不过推完箱子你会站定，在冰上也一样。
town-overshot-nudge = 从哪边推，墙才会把箱子挡在目标点上？
town-hold-the-rail-title = 扶好栏杆
town-hold-the-rail-tip = 新手嘛，逮着什么扶什么。不丢人！
town-hold-the-rail-nudge = 在冰上你没法停在箱子旁边。要是那个位置再过去一格有东西挡着呢？
town-the-catch-title = 接住我
town-the-catch-tip = 好搭档会先接住你，再翩然滑走。
town-the-catch-nudge = 能不能让一个箱子先在边上当挡块，再去它自己的目标点？
town-figure-of-eight-title = 八字滑
town-figure-of-eight-tip = 一圈又一圈，冠军，然后说停就停！
town-figure-of-eight-nudge = 两个目标点都在冰面中间，后面没有墙。两个箱子能轮流给对方当挡块吗？
town-triple-axel-title = 三周跳
town-triple-axel-tip = 一套动作三个箱子。跳成了，冰场就开张！
town-triple-axel-nudge = 三个箱子，每个都得挡住另一个。谁来接谁？
town-black-ice-title = 溜光水滑
town-black-ice-tip = 有兴趣就来加练。这儿连一块不滑的地方都没有！
town-black-ice-nudge = 没有地板，只有推箱子、撞墙或撞上箱子才停得下。哪个角得先填？
town-gold-medal-title = 金牌
town-gold-medal-tip = 决赛了！深呼吸。我都不敢看了。
town-gold-medal-nudge = 冰上的两个目标点，都需要远端有个挡块。哪个箱子当完挡块还能脱身？

## 05-building-site

town-building-site-name = 工地
town-building-site-lit = 工地亮灯了
town-building-site-client = 老桦工头

town-building-site-request = 留神脚下的坑。地板还没顾上铺。
town-building-site-thanks = 地面瓷实，还提前完工。想来我队里干，随时言语。
town-building-site-greeting = 那地板，一声都不带响的。好活儿。
town-building-site-farewell = 从地基到房顶，都是扎实活儿。
town-building-site-job-request = 这批货卸错地方了。帮着挪挪？
town-building-site-job-thanks = 横平竖直。这一天没白干。

town-building-site-story-1 = 验收的星期五才来。早着呢。
town-building-site-story-2 = 闹了半天，今儿就是星期五。
town-building-site-story-3 = 人到门口了。我打发他找安全帽去了。
town-building-site-story-4 = 又回来了。我让他去找顶更安全的。
town-building-site-story-5 = 他在你铺的地上蹦呢。没塌。
town-building-site-story-6 = 他还要再看一间。装得忙点儿。
town-building-site-story-7 = 验收过了！出来看我们合闸送电。
town-building-site-extra-1 = 图纸上压根儿没这间。

town-building-site-unpacking-1 = { $furniture }齐活。这下跑不了了。
town-building-site-unpacking-2 = 敢情{ $furniture }在这儿呢。
town-building-site-unpacking-3 = { $furniture }，螺丝拧死了。

town-building-site-furniture-cement-mixer = 搅拌机
town-building-site-furniture-generator = 发电机
town-building-site-furniture-stepladder = 人字梯
town-building-site-furniture-wheelbarrow = 独轮车
town-building-site-furniture-workbench = 工作台

town-mind-the-hole-title = 当心有坑
town-mind-the-hole-tip = 箱子推进坑，坑就成了地板。这也算归位！
town-mind-the-hole-nudge = 怎样才能让你走过去？
town-footbridge-title = 便桥
town-footbridge-tip = 填好的坑啥都禁得住：你，箱子，我全队人马。
town-footbridge-nudge = 目标点在你身后。有了桥，什么可以从桥上回来？
town-queue-jumper-title = 加塞儿
town-queue-jumper-tip = 离得近不一定先上。哪个工头都懂。
town-queue-jumper-nudge = 有个箱子就在坑边。要是让它靠边，换另一个进坑呢？
town-foundations-title = 打地基
town-foundations-tip = 好地基都是从底下一层层打起来的。
town-foundations-nudge = 深沟要两个箱子排成一线来填。你站在哪儿，才能让它们拐进去？
town-backfill-title = 回填
town-backfill-tip = 三车料，一个坑，验收的晌午就到。
town-backfill-nudge = 有个箱子只能从左墙那边推。近的目标点填上后，你怎么过去？
town-side-entrance-title = 侧门
town-side-entrance-tip = 千万别把自个儿砌里头。我砌过一回，啃了一冬天才出来。
town-side-entrance-nudge = 有个箱子归位会堵住唯一的门。能先另开一道吗？
town-the-cofferdam-title = 围堰
town-the-cofferdam-tip = 这片挖得够宽的，验收的还非要对面也完工。
town-the-cofferdam-nudge = 有个箱子能一路直达下面的目标点。可拿它铺路是不是更要紧？
town-topping-out-title = 封顶大吉
town-topping-out-tip = 工地上最后一个活儿。干完就往塔吊上挂旗。
town-topping-out-nudge = 填上两个坑，柱子周围就成了环路。哪些箱子铺路，哪些箱子上路？

## 06-parcel-depot

town-parcel-depot-name = 邮局
town-parcel-depot-lit = 邮局亮灯了
town-parcel-depot-client = 葛局长

town-parcel-depot-request = 本局一切按箭头走。这是规定！
town-parcel-depot-thanks = 签字，盖章，妥投。一流，Mr. Mover，真是一流！
town-parcel-depot-greeting = 今天没有你的邮件，只有我的谢意。
town-parcel-depot-farewell = 最后一件：搬运工一名，送往小屋。
town-parcel-depot-job-request = 早班邮件一下子全到了。能帮忙分拣吗？
town-parcel-depot-job-thanks = 签字，盖章，妥投。一流！

town-parcel-depot-story-1 = 是这样，我这儿有封信，地址糊了。
town-parcel-depot-story-2 = 收信人是 M 打头的。不是面包房，我问过了。
town-parcel-depot-story-3 = 也不是梅夫人。她只收鲜花。
town-parcel-depot-story-4 = 不是毛栗奶奶。上面写的是“Mr”，是位先生。
town-parcel-depot-story-5 = 第二行写着“货车”。很不合规。
town-parcel-depot-story-6 = 镇上有谁住在货车里？请你帮着留意。
town-parcel-depot-story-7 = 搬完下一间，我就用蒸汽把它熏开。
town-parcel-depot-story-8 = 是给你的！全镇亮灯那天有派对。出来吧。
town-parcel-depot-extra-1 = 我得为此专门拟一条规定。
town-parcel-depot-extra-2 = 真该把你印在邮票上。

town-parcel-depot-unpacking-1 = 内装：{ $furniture }。概不退换。
town-parcel-depot-unpacking-2 = 今收到{ $furniture }。请在此签字。
town-parcel-depot-unpacking-3 = { $furniture }，已盖章归档。

town-parcel-depot-furniture-luggage = 行李
town-parcel-depot-furniture-mail-sacks = 邮袋
town-parcel-depot-furniture-postbox = 邮筒
town-parcel-depot-furniture-scales = 磅秤
town-parcel-depot-furniture-sorting-rack = 分拣架

town-on-the-belt-title = 上传送带
town-on-the-belt-tip = 箭头运邮包，也运人，一视同仁。扶好帽子！
town-on-the-belt-nudge = 邮包会自己跟着传送带走。传送带又会把你带到哪儿？
town-redirected-title = 改投
town-redirected-tip = 投错的邮件，总会回到本局。
town-redirected-nudge = 你绕不到邮包后面。能让传送带把它绕到你身后吗？
town-last-collection-title = 末班邮车
town-last-collection-tip = 上了那条传送带，可就走不回来了。东西都带齐了吗？
town-last-collection-nudge = 一上去就没有回头路。动身之前，什么得先办好，什么得先寄出？
town-against-the-flow-title = 逆行
town-against-the-flow-tip = 逆着传送带推，邮包只走一格，因为有你顶着。
town-against-the-flow-nudge = 空着手没法逆着传送带走。要是有东西可推呢？
town-held-for-postage-title = 欠资待领
town-held-for-postage-tip = 一件邮包停在尽头，后面的一律得等。
town-held-for-postage-nudge = 你需要在传送带上站住。什么能把你挡在那儿？
town-no-standing-title = 禁止停留
town-no-standing-tip = 两件邮包，离柜台都只差一步。还能出什么差错？
town-no-standing-nudge = 你没法站在传送带上推。这样一来，箱子得去哪儿？它的目标点又归谁？
town-stamp-of-approval-title = 盖章放行
town-stamp-of-approval-tip = 本办公室只有一个箭头，偏偏总在脚底下碍事。
town-stamp-of-approval-nudge = 你得站在箭头上，可它会把你送走。什么能一直把你挡在那儿？
town-backlog-title = 爆仓
town-backlog-tip = 邮包在传送带上停下后，不推不走。规定第十二条！
town-backlog-nudge = 邮包会在传送带上排队。队里的第几位正对着下面的目标点？
town-the-carousel-title = 行李转盘
town-the-carousel-tip = 失物在这儿一圈圈地转。闲人免进，除非你非要进。
town-the-carousel-nudge = 在环道上停一件邮包，你就能停在另一道门前。你需要哪道门？
town-christmas-rush-title = 年关大忙
town-christmas-rush-tip = 两条传送带，三件邮包，没空喝茶。考验本局的时候到了！
town-christmas-rush-nudge = 一件邮包得顺着传送带过去，一件得逆着。它们怎么错开？

## 07-theatre

town-theatre-name = 剧院
town-theatre-lit = 剧院亮灯了
town-theatre-client = 梅夫人

town-theatre-request = 今晚就首演了，亲爱的，沙发还在后台呢！
town-theatre-thanks = 太精彩了，亲爱的！舞台就绪，头排留给你。
town-theatre-greeting = 我的大明星！票一直卖到了开春。
town-theatre-farewell = 谢幕吧，亲爱的！
town-theatre-job-request = 道具到了，还有一个钟头就开幕。救场如救火呀！
town-theatre-job-thanks = 精彩！戏能照常开演，全亏了你。

town-theatre-story-1 = 这节奏感！你就没想过登台吗？
town-theatre-story-2 = 我的男主角感冒了。小事一桩。
town-theatre-story-3 = 我的男主角嗓子哑了。
town-theatre-story-4 = 我的男主角回家了。你多高？
town-theatre-story-5 = 只是个小角色。上台，推一下沙发。
town-theatre-story-6 = 剧本我改好了。一共三幕，全是沙发。
town-theatre-story-7 = 獾爵爷就坐在头排。各就各位，亲爱的！
town-theatre-story-8 = 全场都起立了！快去，到后台门口见观众。
town-theatre-extra-1 = 返场！他们在往台上扔靠垫呢。
town-theatre-extra-2 = 剧评家都哭了，亲爱的。哭了呀。

town-theatre-unpacking-1 = { $furniture }，登场！
town-theatre-unpacking-2 = 是{ $furniture }，亲爱的！我们一起巡演过。
town-theatre-unpacking-3 = 瞧这{ $furniture }，多有气场。

town-theatre-furniture-costumes = 戏服
town-theatre-furniture-dressing-table = 梳妆台
town-theatre-furniture-drums = 架子鼓
town-theatre-furniture-gramophone = 留声机
town-theatre-furniture-harp = 竖琴
town-theatre-furniture-piano = 钢琴

town-curtain-up-title = 开幕
town-curtain-up-tip = 沙发有两格长，亲爱的，两头底下都得有目标点。
town-curtain-up-nudge = 它能顺着推，也能横着推。先来哪样？
town-stage-left-title = 上场门
town-stage-left-tip = 推哪头都随你，可沙发从不转身。我也一样。
town-stage-left-nudge = 哪儿有地方让你绕过它的另一头？
town-top-billing-title = 挂头牌
town-top-billing-tip = 只有一头压着目标点？它照走不误。两头都压上才肯落座。
town-top-billing-nudge = 只有一对目标点放得下沙发。那么留给箱子的是哪一个？
town-tight-corner-title = 绝处逢生
town-tight-corner-tip = 箱子进了角落就没戏了，亲爱的。沙发可总有第二幕。
town-tight-corner-nudge = 一头进了角落，还能推沙发的另一头吗？
town-the-understudy-title = 替补演员
town-the-understudy-tip = 台上五个目标点，只要填三个。真叫人挑花了眼！
town-the-understudy-nudge = 会留住箱子的目标点，沙发却可以经过。它俩各该去哪儿？
town-role-reversal-title = 反串
town-role-reversal-tip = 两位离自己的站位都只差一步，亲爱的。还有比这更简单的吗？
town-role-reversal-nudge = 你到不了右边沙发的下方。能让它俩换个位置吗？
town-front-row-title = 头排
town-front-row-tip = 头排四个座，坐两对情侣。谁也不许落单，亲爱的。
town-front-row-nudge = 占了中间的座位，就有个沙发没着落。上面的沙发要是占了靠边的一对，另一个还进得去吗？
town-quick-change-title = 抢装
town-quick-change-tip = 上场，下场，再上场，连喘口气的工夫都没有。
town-quick-change-nudge = 沙发把通道堵满了。能先把它推到一头，再推到另一头，让箱子过去吗？
town-dress-rehearsal-title = 彩排
town-dress-rehearsal-tip = 能出的岔子全都会出。爱看好戏的再留下。
town-dress-rehearsal-nudge = 沙发要去舞台深处，得经过一个箱子的目标点。这期间两个箱子在哪儿等？
town-opening-night-title = 首演之夜
town-opening-night-tip = 满场观众，两张沙发，我的心都提到嗓子眼儿了。让我惊艳吧！
town-opening-night-nudge = 箱子挡了上面那个沙发的路。能让它先往下躲躲，再从后面上来吗？

## 08-manor

town-manor-name = 庄园
town-manor-lit = 庄园亮灯了
town-manor-client = 獾爵爷

town-manor-request = 这宅子已经吓退了三家搬家公司。听说你不会。
town-manor-thanks = 妙极！老宅又像个家了。理当办场派对，把全镇都请来。
town-manor-greeting = 大门敞着呢，老弟。随时恭候。
town-manor-farewell = 小屋那边正等着你。我们也都要去。
town-manor-job-request = 又冒出一批传家宝。天晓得是打哪儿来的。
town-manor-job-thanks = 漂亮。你搬动了箱子，险些也打动了我。

town-manor-story-1 = 唔。第一家公司也搬到了这儿。
town-manor-story-2 = 第一家就是在这儿走的。有一位还哭了。
town-manor-story-3 = 打我还是只小獾起，这儿就没人住了。
town-manor-story-4 = 第二家可没能搬到这一步。
town-manor-story-5 = 我就是在那条走廊上学会溜着走的。都快忘了。
town-manor-story-6 = 第三家说不定还在宅子里的什么地方。
town-manor-story-7 = 只剩一间了。我眼里好像进了灰。
town-manor-story-8 = 好家伙，真让你办成了。咱们到草坪上瞧瞧去。
town-manor-extra-1 = 我竟不知家里还有这么一间。
town-manor-extra-2 = 啊，第三家公司原来在这儿。快放他们出去。

town-manor-unpacking-1 = 老天，竟是{ $furniture }。
town-manor-unpacking-2 = 姑祖母的{ $furniture }。丑得很。
town-manor-unpacking-3 = { $furniture }啊。我还盼着它丢了呢。

town-manor-furniture-armour = 盔甲
town-manor-furniture-dining-table = 餐桌
town-manor-furniture-four-poster = 四柱床
town-manor-furniture-tall-clock = 落地钟
town-manor-furniture-throne = 宝座
town-manor-furniture-vase = 花瓶

town-the-drive-title = 门前车道
town-the-drive-tip = 打蜡的地板，家父的行李传送带，外加一两个坑。你都见识过了吧？
town-the-drive-nudge = 箱子最后会到哪儿？这对你有什么用？
town-trapdoor-title = 活板门
town-trapdoor-tip = 这是祖父的活板门。依我的经验，到了边上自会猛地站住。
town-trapdoor-nudge = 没填的坑能让你停下。填上之前，是不是得先拿它当刹车？
town-stepping-stone-title = 垫脚石
town-stepping-stone-tip = 荷花池冻上了，只剩一个窟窿。我从前常在那儿钓鱼。
town-stepping-stone-nudge = 你没法停在目标点那一行。要是那里有个填好的坑，能帮你什么忙？
town-the-ballroom-title = 舞厅
town-the-ballroom-tip = 地板这么亮，箱子直打滑。沙发可沉得很，推一下只走一格。
town-the-ballroom-nudge = 沙发在冰上不会滑。归位途中，它可以停在哪儿当挡块？
town-billiard-room-title = 台球室
town-billiard-room-tip = 碰库，落袋。该你了，老弟。
town-billiard-room-nudge = 桌角会让箱子绕着球桌转。哪个箱子得先落袋，好挡住另一个？
town-coal-chute-title = 溜煤槽
town-coal-chute-tip = 直通地窖。底下的地面有些残缺。
town-coal-chute-nudge = 溜槽只通向一个坑。等它成了地板，下一个箱子能去哪儿？
town-the-ice-house-title = 冰窖
town-the-ice-house-tip = 快了，老弟。客人们的酒里总得加点儿冰。
town-the-ice-house-nudge = 滑过两个目标点的箱子可以当挡块。之后你要怎么把它弄出来？
town-housewarming-title = 乔迁之喜
town-housewarming-tip = 全镇都要来了。最后一间，务必搬得体面！
town-housewarming-nudge = 沙发一归位，传送带过来的入口就堵上了。在那之前，谁得先绕一圈？
town-servants-stairs-title = 仆人楼梯
town-servants-stairs-tip = 老弟若是闲着，楼下可乱得吓人。
town-servants-stairs-nudge = 一个箱子给沙发铺路，另一个却挡着路。能让传送带先替你存着它吗？
town-the-orangery-title = 暖房
town-the-orangery-tip = 锅炉一坏，这儿就冻透了。这一间纯属消遣。
town-the-orangery-nudge = 坑是你的刹车，沙发是箱子的刹车。哪个得先用上，再收拾掉？
