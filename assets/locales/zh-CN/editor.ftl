## Answers to a key or a click.

editor-draft-is-back = 这是你上次留下的草稿。按 { $key } 可新建一份。
editor-earlier-draft = 之前的草稿还在：按 { $key } 可找回。
editor-win-is-proof = 你过关了，证明本关有解。这个答案只要仍能过关，就会随关卡保存。
editor-dead-tiles =
    { $is_level ->
        [yes] 箱子进了打叉的格子，就到不了目标点。
       *[no] 箱子进了打叉的格子，就到不了目标点。关卡成形后才会标出。
    }
editor-nothing-to-undo = 没有可撤销的操作。
editor-nothing-to-redo = 没有可重做的操作。
editor-largest = 盘面在这个方向上不能再大了。
editor-smallest = 盘面在这个方向上不能再小了。
editor-no-solution-yet = 一找到答案就会显示。
editor-unreadable-paste = 剪贴板里的关卡都无法读取。
editor-nothing-to-grab = 这里没有可以拿起的东西。
editor-maze-edge = 迷宫的边缘始终是墙。
editor-maze-needs-side = 按 Shift+方向键，可在那一边砌墙或拆墙。
editor-not-a-level = 还不成关卡：{ $lacks }。
editor-saved = 已存入“我的关卡”，名为“{ $title }”。
editor-my-levels = 我的关卡
editor-copied = 关卡已复制到剪贴板。
editor-no-clipboard = 无法访问系统剪贴板。请改为导出到文件。

## Advice under the board.

editor-advice-carry = 用方向键搬动，按 { $key } 放下。
editor-advice-resize = 按方向键在那一侧加一排，按住 Shift 则减一排。
editor-advice-fill-end = 移到对角，再按空格键。
editor-advice-maze-keys = 按 Shift+方向键砌墙或拆墙。
editor-advice-maze-mouse = 点击一条边砌墙，再点一下拆掉。
editor-advice-fill-keys = 在矩形的一角按空格键。
editor-advice-fill-mouse = 从一角拖到对角。用右键可清空矩形。
editor-advice-keys = 按空格键绘制，按 Shift+方向键边走边画。
editor-advice-mouse = 拖动可绘制或挪动物件，右键擦除。
editor-advice-arrow-keys = 按 Shift+方向键沿该方向铺箭头，按空格键转向。
editor-advice-arrow-mouse = 往哪边拖，箭头就指向哪边。点击可转向。
editor-advice-parcel =
    { $label ->
       *[wardrobe] 两个衣柜连成一道门。再选一次换成地毯。
        [rug] 地毯会铺出毯面。再选一次换成冰箱。
        [fridge] 冰箱会铺出冰面。再选一次换成跑步机。
        [treadmill] 跑步机会铺出传送带。再选一次换成衣柜。
    }
editor-advice-ice = 再选一次换成毯面。
editor-advice-carpet = 毯面等同于地板。再选一次换成冰面。
editor-advice-mover = 再选一次换成遗失的信。
editor-advice-letter = 把信藏在常规答案不会经过的地方。
editor-advice-hole = 再选一次换成填好的坑。
editor-advice-filled-hole = 再选一次换成没填的坑。
editor-advice-sofa-keys = 按空格键放沙发，按 Shift+方向键沿该方向摆放。
editor-advice-sofa-mouse = 点击放沙发，拖动则沿该方向摆放。

## Commands.

editor-caption = 编辑器 · { $game } · { $width } × { $height }
editor-untitled = 未命名
editor-help-title = 编辑器
editor-arrows = 方向键
editor-shift-arrow = Shift+方向键
editor-grow = 扩大
editor-shrink = 缩小
editor-cursor = 光标
editor-wall = 墙
editor-paint = 绘制
editor-erase = 擦除
editor-grab = 拿起
editor-done = 完成
editor-cancel = 取消
editor-back = 返回
editor-fill = 填充矩形
editor-resize = 调整大小
editor-rotate = 旋转
editor-mirror = 左右翻转
editor-flip = 上下翻转
editor-show-dead-tiles = 显示死格
editor-show-solution = 显示答案
editor-notes = 标题和备注
editor-export = 导出
editor-new-level = 新建关卡
editor-choose-tile = 选画笔，再按切换
editor-test-play = 试玩
editor-save = 保存
editor-paste = 粘贴关卡
editor-mover-rules = 规则：搬家
editor-classic-rules = 规则：经典
editor-clues = 数字线索

## The palette.

brush-floor = 地板
brush-wall = 墙
brush-ice = 冰面
brush-arrow = 箭头
brush-carpet = 毯面
brush-home = 目标点
brush-hole = 坑
brush-filled-hole = 填好的坑
brush-box = 箱子
brush-parcel =
    { $label ->
       *[wardrobe] 衣柜
        [rug] 地毯
        [fridge] 冰箱
        [treadmill] 跑步机
    }
brush-letter = 信
brush-sofa = 沙发
brush-mover = 搬运工
brush-choice = 停靠点
brush-start = 起点
brush-finish = 终点
brush-eraser = 橡皮
brush-warp-arrow =
    { $dir ->
        [up] 向上
        [right] 向右
        [down] 向下
       *[left] 向左
    }

## Dialogs.

editor-export-file = 存为关卡文件
editor-export-clipboard = 复制到剪贴板
editor-export-sokoban-file = 存为推箱子文件
editor-export-sokoban-clipboard = 以推箱子文本复制到剪贴板
editor-replace-title = 要替换已保存的关卡吗？
editor-replace-lead = 草稿可以替换“我的关卡”里的这一关：
editor-replace = 替换
editor-keep-both = 两个都留
editor-save-title = 存入“我的关卡”
editor-not-now = 以后再说
editor-title = 标题
editor-author = 作者
editor-author-blank = 你的名字
editor-tip = 贴士
editor-tip-blank = 游戏中显示的一句话
editor-nudge = 点拨
editor-nudge-blank = 第一条提示：用问句点出思路
editor-from-puzzle = 难度 { $difficulty } 的谜题
editor-start = 开始
editor-from-empty = 空白盘面
editor-start-from = 初始内容
editor-making = 正在生成谜题…
editor-undo-brings-back = 撤销即可找回现在的草稿。
editor-none-made = 没能生成盘面。

## Areas.

editor-select = 选择区域
editor-take-area = 拿起
editor-drop-area = 放下
editor-advice-mark = 拖动框选区域，或用方向键拉出选框再拿起。
editor-advice-move-area = 拖动这块区域，或用方向键移动。
editor-advice-copy-area = 这是副本。可以拖动，或用方向键移动。
control-area = 从第 { $top } 行第 { $left } 列到第 { $bottom } 行第 { $right } 列
editor-crop = 裁剪到房间
editor-crop-needs-mover = 请先放上搬运工：他能走到的地方才算房间。
editor-nothing-to-crop = 没有可裁剪的部分。请先用墙把房间围起来。
editor-from-position = 编辑当前局面
editor-position-is-no-level = 编辑器无法从这个局面开始。
