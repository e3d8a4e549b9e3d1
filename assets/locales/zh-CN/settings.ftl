settings-title = 设置
settings-page-play = 游戏
settings-page-look = 外观
settings-page-keys = 按键
settings-key-choose = 选择
settings-key-change = 更改
settings-key-new = 改键
settings-key-default = 默认
settings-key-next-page = 下一页
settings-key-back = 返回

## Each setting.

setting-switch =
    { $is_on ->
        [yes] 开
       *[no] 关
    }
setting-percent = { $percent }%
setting-language = 语言
setting-language-of-system = 自动（{ $language }）
setting-language-no-font = 这台电脑没有能显示 { $language } 的字体。请安装 { $font }，再重新启动游戏。
setting-language-faulty = 你自己的翻译有一部分未能载入。{ $cause }
setting-coach = 死局提醒
setting-coach-at-once = 立即
setting-coach-after-a-while = 稍后
setting-coach-never = 从不
setting-sound = 声音
setting-volume = 音效音量
setting-music = 音乐音量
setting-animation = 动画速度
setting-reduced-motion = 减弱动态效果
setting-dialogs = 系统文件对话框
setting-routes = 在内置房间中拖动
setting-routes-value =
    { $is_full ->
        [yes] 自动寻路
       *[no] 直线推动
    }
setting-routes-explained = 拖动箱子时，是只沿直线推，还是替你找出连拐弯在内的整条路线。
setting-drag-aim = 拖动寻路优先
setting-drag-aim-value =
    { $is_pushes ->
        [yes] 推数最少
       *[no] 步数最少
    }
setting-drag-aim-explained = 拖动的箱子有多条路线可走时，按此选择。
setting-show-walks = 显示可达范围
setting-show-walks-explained = 绿色格子是不用推动就能到达的地方。
setting-show-pushes = 显示可推物件
setting-show-pushes-explained = 绿圈标出你走得到、也推得动的物件。
setting-show-dead-tiles = 显示死格
setting-show-dead-tiles-explained = 箱子进了打叉的格子，就到不了目标点。
setting-theme = 主题
setting-theme-dark = 深色
setting-theme-light = 浅色
setting-theme-high-contrast = 高对比度
setting-text-size = 文字大小
setting-window-size = 窗口大小
setting-preset = 移动用的字母键
setting-repeat = 长按连发
setting-repeat-value =
    { $times ->
        [0] 关闭
       *[other] 每秒 { $times } 次
    }

## Choosing a key.

binding-fixed = 或 { $key }
binding-taken = 已用于{ $command }；请用 { $key }
binding-prompt = 请按下“{ $command }”的新按键。
binding-reserved = { $key } 固定用于“{ $command }”。请换一个键。
binding-unusable = 不能使用 { $key }。请选择字母、数字、符号或空格键。
binding-moved = { $key } 原本用于“{ $command }”，该操作现已改到 { $other }。
