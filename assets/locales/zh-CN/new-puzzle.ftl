puzzle-title = 新谜题
puzzle-maze-title = 新迷宫
puzzle-promise = 每道谜题都有解，还附带可分享的谜题码。
puzzle-game = 游戏
puzzle-difficulty = 难度
puzzle-size = 尺寸
puzzle-walls = 墙数
puzzle-seed = 种子
puzzle-seed-blank = 随机
puzzle-code = 或用朋友的谜题码
puzzle-code-blank = 输入或粘贴
puzzle-play = 开始
puzzle-daily = 每日委托
puzzle-cancel = 取消
puzzle-bad-seed = 种子必须是 0 到 { $most } 的整数
puzzle-grade =
    { $difficulty ->
        [0] 按尺寸和墙数
        [1] 1 · 入门
        [2] 2 · 简单
        [3] 3 · 中等
        [4] 4 · 困难
       *[5] 5 · 烧脑
    }
