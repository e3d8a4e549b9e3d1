odd-jobs-small-jobs-name = 小活儿
odd-jobs-the-lock-name = 锁定
odd-jobs-building-walls-name = 砌墙
odd-jobs-homes-in-the-way-name = 目标点挡道
odd-jobs-spare-homes-name = 多余的目标点
odd-jobs-the-big-move-name = 大搬家
odd-jobs-tricky-floors-name = 小心脚下
odd-jobs-old-addresses-name = 老地址
odd-jobs-return-visits-name = 回头客

## 01-small-jobs

odd-jobs-reference-only-title = 概不外借
odd-jobs-reference-only-tip = 已经归位的箱子，就跟墙一样。
odd-jobs-reference-only-nudge = 锁定的箱子再也不会动了。怎样绕过它？
odd-jobs-two-stops-title = 两站地
odd-jobs-two-stops-tip = 每个箱子都要有个目标点。卡住了就撤销，退多少步都行。
odd-jobs-overshoot-title = 推过头
odd-jobs-side-street-title = 岔街
odd-jobs-three-in-a-row-title = 三连排
odd-jobs-next-door-title = 隔壁
odd-jobs-tea-for-two-title = 双人下午茶
odd-jobs-tea-for-two-nudge = 有个箱子推一下就能归位。可它归位后，另一个还拐得了弯吗？
odd-jobs-junction-title = 交叉口

## 02-the-lock

odd-jobs-here-to-stay-title = 落地生根
odd-jobs-here-to-stay-tip = 箱子一到目标点就永久锁定，会像墙一样挡住你。
odd-jobs-false-start-title = 抢跑
odd-jobs-not-this-one-title = 不是这个
odd-jobs-not-this-one-nudge = 远的目标点在近的后面。箱子能插到两者之间吗？
odd-jobs-wait-your-turn-title = 请排队
odd-jobs-wait-your-turn-nudge = 两个箱子看上了同一个目标点。哪个还有别处可去？
odd-jobs-right-of-way-title = 优先通行
odd-jobs-the-scenic-route-title = 观光路线
odd-jobs-chimney-title = 烟囱
odd-jobs-packing-list-title = 装箱单

## 03-building-walls

odd-jobs-side-alley-title = 小胡同
odd-jobs-side-alley-tip = 每归位一个箱子，就多一堵墙。到时候可别站错了边。
odd-jobs-bricked-up-title = 封门
odd-jobs-roadworks-title = 前方施工
odd-jobs-fire-escape-title = 消防通道
odd-jobs-diversion-title = 请绕行
odd-jobs-closing-time-title = 打烊
odd-jobs-burning-bridges-title = 过河拆桥

## 04-homes-in-the-way

odd-jobs-pothole-title = 坑坑洼洼
odd-jobs-pothole-tip = 空的目标点，箱子一沾上就走不了。绕着点儿。
odd-jobs-mind-the-gap-title = 小心空隙
odd-jobs-flypaper-title = 粘蝇纸
odd-jobs-slalom-title = 绕桩
odd-jobs-minefield-title = 雷区
odd-jobs-the-long-haul-title = 跑长途

## 05-spare-homes

odd-jobs-odd-one-out-title = 谁落单
odd-jobs-odd-one-out-tip = 有些目标点会一直空着。先想好是哪些，再动手。
odd-jobs-to-let-title = 吉屋出租
odd-jobs-house-hunting-title = 看房
odd-jobs-vacancies-title = 尚有空房
odd-jobs-red-herrings-title = 障眼法
odd-jobs-empty-promises-title = 空头支票

## 06-the-big-move

odd-jobs-cellar-steps-title = 地窖台阶
odd-jobs-cellar-steps-tip = 这回是一整栋房子。箱子归位可能堵住门，先排好各屋的顺序。
odd-jobs-back-kitchen-title = 后厨
odd-jobs-old-town-title = 老城区
odd-jobs-moving-day-title = 今日宜搬家
odd-jobs-guest-wing-title = 厢房
odd-jobs-courtyard-title = 四合院
odd-jobs-long-gallery-title = 画廊
odd-jobs-town-house-title = 小洋楼
odd-jobs-service-hatch-title = 传菜口
odd-jobs-the-manor-title = 深宅大院

## 07-tricky-floors

odd-jobs-wrong-trench-title = 填错沟
odd-jobs-wrong-trench-tip = 这些活儿里有坑、箭头、冰面和沙发，小镇上都教过。
odd-jobs-wrong-trench-nudge = 两个坑都吞得下第一个箱子。你需要站到哪一个上？
odd-jobs-sorting-hatch-title = 分拣口
odd-jobs-sorting-hatch-nudge = 传送带会带着你冲过分拣口。怎样让它提前一格到头？
odd-jobs-encore-lap-title = 再滑一圈
odd-jobs-encore-lap-nudge = 没归位的箱子也是你的刹车。送走了它，你会不会后悔？
odd-jobs-after-you-darling-title = 亲爱的，你先请
odd-jobs-after-you-darling-nudge = 沙发推一下就能归位。在它落座之前，谁得先过去？
odd-jobs-dry-rot-title = 朽地板
odd-jobs-dry-rot-nudge = 得先填上坑，沙发才能过。箱子经过时，沙发可以在哪儿等？
odd-jobs-stage-door-title = 后台入口
odd-jobs-stage-door-nudge = 只有一道门容得下沙发。它经过时，箱子可以在哪儿等？
odd-jobs-double-act-title = 唱双簧
odd-jobs-double-act-nudge = 哪个沙发先归位，都会把另一个挡在外面。归位之前，它们各自能靠到多近？
odd-jobs-open-house-title = 开门迎客
odd-jobs-open-house-nudge = 绕屋一圈的箱子会滑过最后一个目标点。可以让什么等在那儿挡住它？

## 08-old-addresses

odd-jobs-either-shelf-title = 哪层都行
odd-jobs-either-shelf-tip = 目标点比箱子多，随你挑：空着一个也没关系。
odd-jobs-either-shelf-nudge = 锁定的箱子就跟墙一样。你想从哪边绕过去？
odd-jobs-firm-footing-title = 站稳脚跟
odd-jobs-firm-footing-nudge = 要绕到远处那个箱子后面，就得经过拐角。怎样才过得去？
odd-jobs-two-trenches-title = 两道沟
odd-jobs-two-trenches-nudge = 两个坑都吞得下箱子。你需要从哪一个上面走过去？
odd-jobs-return-to-sender-title = 退回原处
odd-jobs-return-to-sender-nudge = 在这里你绕不到箱子后面。它得走多远，你才绕得过去？
odd-jobs-twin-beds-title = 双床房
odd-jobs-twin-beds-nudge = 你到不了左边箱子的下方。它还有什么办法到自己的床位？该从哪儿推？
odd-jobs-think-twice-title = 想好再推
odd-jobs-think-twice-nudge = 要填上面的目标点，你得站在另一个上。能先把两个箱子都摆好吗？
odd-jobs-round-the-block-title = 绕街一圈
odd-jobs-round-the-block-nudge = 哪个箱子归位，都会切断绕行的路。在非归位不可之前，它们各自能推多远？

## 09-return-visits

odd-jobs-sitting-tenant-title = 钉子户
odd-jobs-sitting-tenant-tip = 这些房间的关键在于锁定：箱子一归位，从此就是一堵墙。
odd-jobs-sitting-tenant-nudge = 上面的目标点在锁定的箱子后面。哪个箱子能推到它的正下方？怎么推？
odd-jobs-pecking-order-title = 论资排辈
odd-jobs-pecking-order-nudge = 最下面的箱子只有一条路可进。它能到哪个目标点？谁得给它让路？
odd-jobs-loading-dock-title = 装卸台
odd-jobs-loading-dock-nudge = 把一个箱子停在库房的哪里，最后那个才拐得了弯？
odd-jobs-near-miss-title = 擦肩而过
odd-jobs-near-miss-nudge = 两个箱子都挨着对方需要的目标点。能不碰目标点就换位吗？
odd-jobs-show-home-title = 样板间
odd-jobs-show-home-nudge = 下面的箱子必须推下楼梯。先把它挪到哪儿，你才能再出来？
odd-jobs-last-things-first-title = 从后往前想
odd-jobs-last-things-first-nudge = 想象一下最后一推。你会站在哪儿？到时候还过得去吗？
odd-jobs-eggshells-title = 步步小心
odd-jobs-eggshells-nudge = 只有中间一行是安全的。三个箱子怎样沿着它挪动，才能让你过去？
