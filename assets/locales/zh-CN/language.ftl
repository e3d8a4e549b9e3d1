### Simplified Chinese. Only characters of GB 2312 are used, besides the signs of the game's own font (· ✓).
###
### Sokoban: 推箱子
### box: 箱子
### piece (a box or a sofa): 物件
### home: 目标点; to get home, to deliver: 归位; in the story: 家
### push: 推, 推动; the count: 推数
### move: 移动, 步; the count: 步数
### pull: 拉; the count: 拉数
### par: 标准步数; where room is short: 标准
### parcel: 包裹; to unpack: 拆开; the depot's plain boxes: 邮包
### room: 房间
### level: 关卡, 关
### board: 盘面
### collection: 关卡集; set: 专辑; library: 关卡库
### sofa: 沙发
### lock: 锁定
### tile: 格子, 格; as a sign in a file: 符号
### hole: 坑
### ice: 冰面
### arrow: 箭头; belt: 传送带
### wardrobe: 衣柜
### rug: 地毯; the carpet that it lays: 毯面
### fridge: 冰箱
### treadmill: 跑步机
### stopper, buffer: 挡块
### stuck: 卡死; a lost game: 死局
### hint: 提示; the idea: 思路; tip: 贴士
### nudge: 点拨
### rewind: 回溯
### undo: 撤销; redo: 重做; restart: 重来
### snapshot: 快照
### solution: 答案
### record: 纪录
### dead tile: 死格
### reverse play: 逆推; forward play: 正推
### job: 委托; odd jobs: 零活
### the mover (the figure on the board): 搬运工
### Mover rules: 搬家规则; Classic rules: 经典规则
### choice tile: 停靠点; finish: 终点
### clue maze: 数字迷宫; bump: 碰壁; side: 边
### D-pad: 十字键; the menu of actions: 操作
### medal: 奖章; star: 星星; gold star: 金星
###
### The player is 你. A space stands between Han and Latin letters or digits, and none beside full-width punctuation.
###
### Mrs Bramble: 毛栗奶奶, doting; says 孩子.
### Bruno Crumb: 熊师傅, hearty; thinks in dough.
### Professor Quill: 咕咕教授, bookish and dry.
### Coach Pip: 皮皮教练, a breathless commentator.
### Chief Birch: 老桦工头, gruff and northern.
### Postmaster Percy: 葛局长, all officialese. His story needs 面包房, 梅夫人 and 毛栗奶奶 to begin with M in pinyin.
### Madame Vesper: 梅夫人, a grand actress; says 亲爱的.
### Lord Brock: 獾爵爷, languid old gentry; says 老弟.
### Miss Tassel: 流苏小姐, fussy and dramatic; says 宝贝儿.
### Skipper Tusk: 长牙船长, tells tall tales; says 伙计.
### Coach Hopkins: 蹦蹦教练, shouts; says 冠军.
### Keeper Wick: 灯芯爷爷, very slow; says 年轻人.
### Fragile the cat: 小心轻放, after the words on her box; cool and brief.
### Inspector Nibbs: 吱吱督察, self-important and oblivious.

language-name = 简体中文
language-english-name = Chinese
language-font = Noto Sans CJK (fonts‑noto‑cjk)

list-next = { $items }、{ $next }
list-last = { $items }和{ $last }

full-stop = 。
