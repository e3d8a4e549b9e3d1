game-mover = Mr. Mover
game-classic = 推箱子
game-warp = Warp
game-maze = 迷宫
kind-house = 障碍
kind-parcels = 包裹
kind-clue-maze = 数字迷宫

level-numbered = 第 { $number } 关
level-pasted = 粘贴的关卡
clipboard-as-file = 剪贴板

element-ice = 冰面
element-arrows = 箭头
element-holes = 坑
element-sofas = 沙发
element-carpet = 毯面
element-parcels =
    { $label ->
       *[wardrobe] 衣柜
        [rug] 地毯
        [fridge] 冰箱
        [treadmill] 跑步机
    }

## What a draft lacks.

lack-mover = 缺搬运工
lack-box = 缺箱子
lack-home = 缺目标点
lack-boxes = { $count } 个箱子
lack-sofas = { $count } 个沙发
lack-homes = { $count } 个目标点
lack-wardrobes = { $count } 个衣柜（最多两个）
lack-holes = { $count } 个坑
lack-start = 缺起点
lack-finish = 缺终点
lack-second-row = 只有一行
lack-maze-size = 迷宫每边应有 2 到 26 个房间

## Why no puzzle was made.

generate-difficulty = 难度必须是 1 到 5，不能是 { $given }
generate-size = 迷宫尺寸必须是 2 到 26，不能是 { $given }
generate-walls = { $size }×{ $size } 的迷宫可以有 0 到 { $most } 面墙，不能是 { $given } 面
generate-not-a-code = 这不是谜题码；谜题码形如 1M37-KQ27
generate-mistyped-code = 谜题码有误；请逐字核对
generate-newer-code = 这个谜题码来自较新版本的 Mr. Mover；更新后才能玩
generate-no-fair-maze = 没能生成有 { $walls } 面墙、又不用猜的 { $size }×{ $size } 数字迷宫；请换个种子或减少墙数
generate-cancelled = 已取消
