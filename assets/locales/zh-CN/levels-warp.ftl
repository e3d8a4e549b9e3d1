warp-client = { town-ice-rink-client }
warp-request = 滑冰班开课啦！上完六课，就是冬季晚会。膝盖请自备。
warp-greeting = 我的得意门生！鸭子们老问你什么时候再上场。
warp-farewell = 我坦白：我这辈子没滑过冰，都是用肚皮溜的。你能教教我吗？
warp-job-request = 新的冰面，新的节目！赶在鸭子前头滑到旗子那儿。
warp-job-thanks = 用刃真漂亮！明天老时间，记得给裁判带面包。

warp-sliding-name = 滑行
warp-sliding-opening = 欢迎来到池塘！第一课：起步。
warp-sliding-story-1 = 你居然没摔！我的学生大多是坐着滑完的。
warp-sliding-story-2 = 鸭子们来看热闹了。别理它们，嘴可刁了。
warp-sliding-story-3 = 撞停也是停。
warp-sliding-story-4 = 让我示范？今天不行，我的冰鞋送去磨了。
warp-sliding-story-5 = 有只鸭子举了个两分。很遗憾，满分是十分。
warp-sliding-story-6 = 手臂张开！不对，没让你抱衣柜。
warp-sliding-story-7 = 第一课过关！冬季晚会我已经替你报名了。

warp-arrows-name = 箭头
warp-arrows-opening = 第二课：转弯。转不转可由不得你。
warp-arrows-story-1 = 那些箭头是我亲手画的。有几个还是故意画的。
warp-arrows-story-2 = 转弯时身子往里倒！不是那个里！
warp-arrows-story-3 = 你那声尖叫，差点儿就踩上拍子了。
warp-arrows-story-4 = 我？我倒是想，可冰鞋送去干洗了。
warp-arrows-story-5 = 鸭子们涨到四分了。有一只说是替朋友举的。
warp-arrows-story-6 = 刚才那个弯，你过去了，帽子还没过去。
warp-arrows-story-7 = 转弯过关！晚会卖出了第一张票。我买的。

warp-choice-tiles-name = 停靠点
warp-choice-tiles-opening = 第三课：想停就停。
warp-choice-tiles-story-1 = 你停住了，还什么都没撞坏！感觉如何？
warp-choice-tiles-story-2 = 停下的时候要亮个相。别亮这个。
warp-choice-tiles-story-3 = 鸭子们成立了评委会。
warp-choice-tiles-story-4 = 我的冰鞋？让一只苍鹭借走了。
warp-choice-tiles-story-5 = 你的配乐我选好了。基本上全是大号。
warp-choice-tiles-story-6 = 评委会给你五分，顺便问问有没有面包。
warp-choice-tiles-story-7 = 停步过关！接下来，聊聊你的演出服。

warp-at-rest-name = 静止
warp-at-rest-opening = 第四课：站着不动，还得有范儿。
warp-at-rest-story-1 = 箭头叫你走，你偏不走。这就是艺术！
warp-at-rest-story-2 = 别动，我给你量量尺寸。你喜欢羽毛吗？
warp-at-rest-story-3 = 你演天鹅。一只戴毛线帽的天鹅。
warp-at-rest-story-4 = 有只真天鹅听说了，想找你谈谈。
warp-at-rest-story-5 = 示范？就我这脚脖子？企鹅当然有脚脖子。
warp-at-rest-story-6 = 天鹅进了评委会。情况不妙。
warp-at-rest-story-7 = 过关！大眼瞪小眼，是天鹅先眨的眼。

warp-no-way-back-name = 有去无回
warp-no-way-back-opening = 第五课：义无反顾。海报都贴出去了。
warp-no-way-back-story-1 = 千万别回头！一半是为了帅，一半是因为天鹅。
warp-no-way-back-story-2 = 全镇都要来。熊师傅正给裁判烤面包呢。
warp-no-way-back-story-3 = 这不叫行贿，叫工作餐。
warp-no-way-back-story-4 = 苍鹭把我的冰鞋还回来了。快，藏起来。
warp-no-way-back-story-5 = 鸭子们给了七分！嘴里还塞得满满的！
warp-no-way-back-story-6 = 紧张？那就对了。我从星期二起就在掉毛。
warp-no-way-back-story-7 = 过关！点上灯笼，晚会就在今夜。

warp-loops-name = 绕圈
warp-loops-opening = 晚会开始！旋转，以及怎么停止旋转。
warp-loops-story-1 = 转，转，出来！上一个学生到现在还在转呢。
warp-loops-story-2 = 听见了吗？那是观众的欢呼。还有大号。
warp-loops-story-3 = 你的尾巴掉了。保持微笑！
warp-loops-story-4 = 八分！九分！有只鸭子晕过去了！
warp-loops-story-5 = 天鹅在抹眼泪。他说是冻的。
warp-loops-story-6 = 最后一个动作。想想我从没给你示范过的一切。
warp-loops-story-7 = 全场十分！去谢幕吧。然后，我有件事要告诉你。

## 01-sliding

warp-thin-ice-title = 如履薄冰
warp-thin-ice-tip = 你会一直滑，直到被箱子或边缘挡住。滑到终点吧。
warp-buffer-stop-title = 借箱刹车
warp-buffer-stop-tip = 朝箱子滑过去，就能停在你需要的那一行或那一列。
warp-bullseye-title = 正中靶心
warp-bullseye-tip = 终点自己会拦住你：只要滑过它就算赢。
warp-hook-title = 回马枪
warp-backhand-title = 反手一击
warp-open-rink-title = 空旷冰场
warp-three-boxes-title = 三个箱子

## 02-arrows

warp-this-way-title = 这边请
warp-this-way-tip = 箭头会让你转向，接着往前滑。出发前先用眼睛走一遍。
warp-zigzag-title = 之字路
warp-rebound-title = 反弹
warp-signposts-title = 路标
warp-pinball-title = 弹珠台
warp-bobsleigh-title = 雪车
warp-ricochet-title = 打水漂

## 03-choice-tiles

warp-pit-stop-title = 进站
warp-pit-stop-tip = 停靠点会让你立刻停住，之后往哪个方向走都行。
warp-stepping-stones-title = 梅花桩
warp-so-near-title = 近在咫尺
warp-crossroads-title = 十字路口
warp-change-here-title = 本站换乘
warp-over-the-fence-title = 翻篱笆
warp-connections-title = 四通八达

## 04-at-rest

warp-against-the-grain-title = 唱反调
warp-against-the-grain-tip = 箱子或边缘能让你停在箭头上。停稳之后，就不必听它的了。
warp-ledges-title = 窄台
warp-park-bench-title = 公园长椅
warp-contrary-title = 偏不
warp-footholds-title = 落脚点
warp-upstream-title = 逆流而上
warp-sleeping-arrows-title = 箭头睡着了

## 05-no-way-back

warp-one-way-street-title = 单行道
warp-one-way-street-tip = 有些地方滑过去就回不来。进去之前，先找好出路。
warp-lobster-pot-title = 请君入瓮
warp-trapdoors-title = 机关重重
warp-black-hole-title = 黑洞
warp-undertow-title = 暗流
warp-tightrope-title = 走钢丝
warp-last-exit-title = 最后的出口

## 06-loops

warp-roundabout-title = 环岛
warp-roundabout-tip = 会不停绕圈的方向是滑不了的。另找一条路过去吧。
warp-whirlpool-title = 漩涡
warp-orbit-title = 轨道
warp-carousel-title = 旋转木马
warp-clockwork-title = 发条
warp-dizzy-title = 晕头转向
warp-maelstrom-title = 翻江倒海
