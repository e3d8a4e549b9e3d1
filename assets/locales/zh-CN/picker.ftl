## The header.

program-name = Mr. Mover
picker-workshop = 工坊
picker-tab-files = 文件
picker-subtitle-town = 到了家，就不走了。
picker-subtitle-files = 你的自制关卡，以及各种关卡文件。
picker-stars-with-gold = / { $levels } · 金星 { $gold }
picker-todays-job = 今日委托
picker-calendar = 日历
picker-editor = 编辑器
picker-open = 打开
picker-ending = 结局

## Keys.

picker-play = 开始
picker-next-game = 切换游戏
picker-search = 搜索
picker-export = 导出
picker-back = 返回
picker-forget = 移除
picker-edit = 编辑
picker-rename = 重命名
picker-delete = 删除
picker-choose-room = 选择房间
picker-drive = 开往某座建筑
picker-arrows = 方向键
picker-choose = 选择
help-all-keys = 其他所有按键
picker-help-keys = 按键
picker-help-game = 玩法：{ $game }

## Shelves.

shelf-endless = 无尽模式
shelf-bring-your-own = 自备关卡
shelf-generated = 生成的房间
shelf-mine = 我的关卡
shelf-recent = 最近的文件
shelf-levels = { $levels } 关
shelf-found = 找到 { $levels } 关
shelf-solved = 已解 { $solved }/{ $levels }
shelf-author = 作者：{ $author }
shelf-search-placeholder = 按标题或编号搜索
shelf-nothing-found = 没有标题、作者或编号相符的关卡。
shelf-nothing-unsolved = 这里的关卡都解完了。
shelf-nothing-solved = 这里还没有已解的关卡。
shelf-deleted = 已删除“{ $title }”。按 { $key } 可恢复。
shelf-restored = “{ $title }”已恢复。

## Cards.

card-new-puzzle = 新谜题
card-new-puzzle-note = 保证有解
card-standard-maze = 再来个 4×4
card-standard-maze-note = 每次的墙都不同
card-new-level = 新建关卡
card-new-level-note = 自己动手画
card-sets = 我的专辑
card-sets-note = 编排和导出
card-open = 打开文件
card-open-note = 或整个文件夹
card-paste = 粘贴
card-paste-note = 关卡或谜题码
card-todays-house = 今日障碍
card-todays-parcels = 今日包裹
card-todays-clues = 今日数字迷宫
card-streak = 已连续 { $days } 天
card-broken = 无法游玩
card-unplayed = 未玩
