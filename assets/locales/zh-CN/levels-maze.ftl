maze-client = 吱吱督察
maze-request = 这下面的奶酪归我检验。别告诉面包师傅，他还蒙在鼓里呢。
maze-greeting = 我转正了，还发了徽章。徽章是饼干做的，所以现在只剩半个。
maze-farewell = 他早就知道！奶酪是熊师傅放的，数字也是他写的。我星期一正式上班。
maze-job-request = 新到了一块奶酪，它可不会自己检验自己。带路！
maze-job-thanks = 已检验，已合格，很遗憾，也已经没了。明天老时间？

maze-the-standard-maze-name = 标准迷宫
maze-the-standard-maze-opening = 我是奶酪督察吱吱。你带路，我来闻。
maze-the-standard-maze-story-1 = 切达奶酪，合格。嘘！那是面包房熊师傅的脚步声。

maze-clue-mazes-name = 数字迷宫
maze-clue-mazes-opening = 有人拿粉笔在我的地板上写了数字。
maze-clue-mazes-story-1 = 布里奶酪，合格。为求公正，我只好整块都验了。
maze-clue-mazes-story-2 = 这些数字是谁写的？好大的爪子印。
maze-clue-mazes-story-3 = 红波奶酪。就这么搁在小碟子里，他可真粗心。
maze-clue-mazes-story-4 = 这块还配了餐巾。好小的一条餐巾。
maze-clue-mazes-story-5 = 熊师傅在楼上哼歌呢。他一点儿都没起疑。
maze-clue-mazes-story-6 = 大孔奶酪。看来有几处已经被人验过了。
maze-clue-mazes-story-7 = 我打了个喷嚏，天花板说“别着凉”。老房子都这样。
maze-clue-mazes-story-8 = 蓝纹奶酪，外加一颗葡萄。谁丢葡萄只丢一颗啊？
maze-clue-mazes-story-9 = 他刚才大声问，有没有谁爱吃高达奶酪。我点了点头。
maze-clue-mazes-story-10 = 高达奶酪！太巧了。我真是神不知鬼不觉。

maze-in-the-dark-name = 摸黑
maze-in-the-dark-opening = 这里是后窖。没有粉笔字，全靠我的鼻子。
maze-in-the-dark-story-1 = 奶酪是用鼻子找到的。墙也是。
maze-in-the-dark-story-2 = 我才不怕黑。我的胡子本来就爱抖。
maze-in-the-dark-story-3 = 有人在墙角绑了小软垫。
maze-in-the-dark-story-4 = 刚才那块是蜡烛。不合格。
maze-in-the-dark-story-5 = 熊师傅从窖口掉下一条小围巾，我戴正合适！真是笨手笨脚。
maze-in-the-dark-story-6 = 天花板说：“快了快了，就在附近。”
maze-in-the-dark-story-7 = 我开始怀疑，有人开始怀疑了。
maze-in-the-dark-story-8 = 有张纸条：“还有一块，督察。”它怎么知道我的官衔？
maze-in-the-dark-story-9 = 整整一大轮，还用葡萄干拼着我的名字。窖门开了……

## 01-the-standard-maze

maze-first-sniff-title = 闻香而来
maze-first-sniff-tip = 墙是隐形的。撞上一面，它就会留在地图上。

## 02-clue-mazes

maze-count-the-walls-title = 数数几面墙
maze-count-the-walls-tip = 数字表示这个房间有几面墙，外墙不算。完全不必碰壁。
maze-pencil-marks-title = 铅笔记号
maze-pencil-marks-tip = 把有把握的边标出来。房间的墙够数了，其余的边就是通的。
maze-corners-first-title = 先看角落
maze-chain-reaction-title = 连锁反应
maze-paper-trail-title = 顺藤摸瓜
maze-dominoes-title = 多米诺
maze-what-if-title = 大胆假设
maze-what-if-tip = 数不下去时，就假设某处有墙，一路推到有数字对不上为止。
maze-long-division-title = 列竖式
maze-second-thoughts-title = 三思而行
maze-the-big-cheese-title = 奶酪之王

## 03-in-the-dark

maze-larder-title = 食品间
maze-larder-tip = 想得金星，同一面墙别撞两次，也别兜圈子。
maze-wrong-turn-title = 拐错弯
maze-shelves-title = 货架
maze-four-rooms-title = 四间房
maze-snail-shell-title = 蜗牛壳
maze-back-stairs-title = 暗梯
maze-the-comb-title = 梳子
maze-onion-title = 洋葱
maze-the-warren-title = 狡兔三窟
