## Causes that hold others.

cause-in-file = { $file }：{ $cause }
cause-in-file-at-line = { $file } 第 { $line } 行：{ $cause }
cause-at-line = 第 { $line } 行：{ $cause }
cause-both = { $first }和{ $second }
cause-verbatim = { $text }

## Files and folders.

cause-no-level = 没有找到关卡；内容应为文本形式的房间、Warp 地图、迷宫或推箱子盘面
cause-no-file-to-read = 无法读取：文件或文件夹不存在；请检查路径
cause-no-folder-to-write-in = 无法写入：文件或文件夹不存在；请检查路径
cause-unreadable = 无法读取：{ $error }
cause-unwritable = 无法写入：{ $error }
cause-not-fluent = 这不是 Fluent 消息；请依次写出 id、等号和文本
cause-cancelled = 读取已取消
cause-is-folder = 这是文件夹；请指定其中的文件
cause-not-regular = 不是普通文件；不接受管道和设备
cause-read-only = 无法写入：文件为只读；请换个名字
cause-no-level-in-folder =
    { $is_zip ->
        [yes] 此 zip 文件中没有找到关卡
       *[no] 此文件夹中没有找到关卡
    }
cause-left-out = 略过了 { $files } 个不含关卡的文件
cause-zip-damaged = zip 文件已损坏或不完整；请获取完整的文件，或自行解压
cause-not-unpacked = 无法解压：{ $error }
cause-zip-not-made = 无法创建 zip 文件：{ $error }
cause-gzip-damaged = gzip 文件已损坏或不完整；请获取完整的文件
cause-archive = 这是 { $kind } 文件；请解压后打开其中的文件，如果是电子表格，请另存为 CSV
cause-binary =
    没有找到关卡：这是{ $kind ->
        [sqlite] 一个 SQLite 数据库
        [png] 一张 PNG 图片
        [jpeg] 一张 JPEG 图片
        [gif] 一张 GIF 图片
        [pdf] 一份 PDF 文档
        [office] 一份 Office 文档
        [program] 一个程序
       *[other] 一个二进制文件
    }，而关卡应为文本
cause-unmarked-utf16 = 这像是不带字节顺序标记的 UTF-16；请把文件另存为 UTF-8

## Limits.

cause-empty = 内容为空，没有关卡
cause-too-many-bytes = 超过 32 MiB 的上限；请拆成较小的文件
cause-too-many-levels = 超过 10 万个关卡的上限；请拆分
cause-too-many-tiles = 各关卡合计超过 6400 万格的上限；请拆分
cause-board-too-large = 盘面超过 { $side }×{ $side } 格的上限；请改小一些
cause-folder-too-full = 文件夹中的文件超过 10 万个的上限；请选小一些的文件夹
cause-zip-too-full = zip 文件中的文件超过 10 万个的上限；请拆分
cause-zip-too-large = 解压后超过 32 MiB 的上限；请拆成较小的文件
cause-xml-too-deep = XML 元素嵌套超过 32 层的上限
cause-groups-too-deep = 游程编码的分组嵌套超过 32 层的上限；请少用括号
cause-too-many-moves = 走法超过 1000 万步的上限
cause-too-many-moves-in-all = 文件中的走法数倍于 1000 万步的上限
cause-too-many-blocks = 每关最多 { $most } 段走法，超出的已跳过
cause-blocks-too-long = 跳过了一个已存答案：文件中的走法合计过长

## Rooms.

cause-no-room-tile = { $tile } 不是有效符号；请用 X、B、H、A 或空格
cause-parts-out-of-order = { $tile } 不是有效符号；请按地面、标记、物件的顺序写，如 IH、>B 或 HL1
cause-element-without-commas = { $tile } 不是有效符号；请用 X、B、H、A 或空格，如需冰面、箭头、坑、沙发和包裹，请用半角逗号分隔各格
cause-in-cell = { $cell }：{ $cause }
cause-on-wall = 墙上不能放东西；请去掉墙或墙上的东西
cause-home-on-arrow = 目标点不能设在箭头上；请设在地板（H）或冰面（IH）上
cause-hole-on-slippery-ground = 坑不能设在冰面或箭头上；请单写 U 或 P
cause-piece-on-hole = 没填的坑上不能放东西；请把它挪开，或用 P 把坑填上
cause-hole-in-carpet = 坑不能设在毯面上；请单写 U 或 P
cause-rug-on-home = 地毯不能一开始就在目标点上，否则早已铺开；请把 BR 移出目标点，或用 R 表示毯面
cause-third-wardrobe = 房间里有第三个衣柜；请只留两个，正好连成一道门
cause-bare-label =
    { $label ->
        [fridge] { $tile } 不是有效符号；冰箱包裹请用 BF
        [treadmill] { $tile } 不是有效符号；跑步机包裹请用 BT
       *[wardrobe] { $tile } 不是有效符号；衣柜包裹请用 BW，墙请用 X
    }
cause-no-classic-rules = 有包裹或毯面的房间不能用经典规则；已采用搬家规则
cause-letter-misplaced = 信不能放在墙、坑、起点上或盘面之外；已略去
cause-spaces-as-gaps = 每隔一个的空格已视为间隔，而非地板；用半角逗号分隔就不会有歧义
cause-spaces-as-floor = 各格没有对齐，因此所有空格都已视为地板
cause-second-avatar = 房间里有第二个搬运工；请只留一个 A 或 +，每个文件只放一个房间
cause-no-avatar = 房间里没有搬运工；请用 A 添加
cause-empty-rows-dropped = 全是空单元格的行已视为空行，而非地板
cause-closing-separator = 每行末尾的分隔符已视为多出一列地板
cause-long-row = 此行比其他行长，其他行已用地板补齐
cause-short-rows =
    { $more ->
        [0] 此行偏短，已用地板补齐
       *[other] 此行和另外 { $more } 行偏短，已用地板补齐
    }
cause-taken-as-text = { $text } 已视为文字，而非盘面的一行
cause-quote-as-arrow = 每行开头的 > 已视为箭头，而非邮件的引用符；带引号的 ">" 表示箭头
cause-arrow-as-quote = 每行开头的 > 已视为邮件的引用符，而非箭头；带引号的 ">" 表示箭头
cause-sofa-apart = 沙发 L{ $number } 的两半没有挨着；请让它们左右或上下相邻
cause-sofa-third-half = 沙发 L{ $number } 多出了一半；请给每个沙发单独编号
cause-sofa-one-half = 沙发 L{ $number } 只有一半；请在旁边再加一个 L{ $number }
cause-bare-sofa-one-half = 有个沙发只有一半；请并排写两个 L
cause-sofas-unclear = 分不清哪两半是同一个沙发；请编号为 L1、L1、L2、L2
cause-no-box =
    { $is_sokoban ->
        [yes] 搬运工所在的区域没有箱子；请用 $ 添加
       *[no] 房间里没有箱子；请用 B 添加
    }
cause-half-sofa = 有个沙发只有一半
cause-avatar-misplaced = 搬运工没有站在地板或目标点上
cause-too-few-homes-and-holes = 房间里箱子和沙发占的格数（{ $boxes }）多于目标点和没填的坑（{ $homes }）；请添加 H 或 U
cause-too-few-homes =
    { $is_sokoban ->
        [yes] 搬运工所在的区域里箱子比目标点多（{ cause-boxes }，{ cause-homes }）；请用半角句点添加目标点，或去掉一个箱子
       *[no] 房间里箱子比目标点多（{ cause-boxes }，{ cause-homes }）；请用 H 添加目标点，或去掉一个箱子
    }
cause-boxes = { $boxes } 个箱子
cause-homes = { $homes } 个目标点
cause-opens-as-won = 所有箱子都已在目标点上，所以一打开就算过关
cause-unknown-rules = { $name } 既不是 mover 也不是 classic；已采用 { $rules } 规则

## Warp maps.

cause-no-warp-tile = { $tile } 不是有效符号；请用 .、X、C、<、>、^、v、S 或 F
cause-place-without-trail = 这些数字已视为存档中玩家的位置，但存档里没有轨迹
cause-place-off-map = 玩家的位置在地图之外或箱子上；请写出行号和列号，从 0 数起
cause-too-few-rows = 地图至少要有两行
cause-not-square = 写成一行的地图必须是正方形，而这里有 { cause-tiles }；请分行书写
cause-tiles = { $tiles } 格
cause-uneven-row = 此行有 { cause-tiles }，而第一行有 { $width } 格；请让各行一样长
cause-second-end =
    { $is_start ->
        [yes] 地图上有第二个起点 S；请只留一个
       *[no] 地图上有第二个终点 F；请只留一个
    }
cause-corner-taken =
    { $is_start ->
        [yes] { $by_box ->
            [yes] 地图上没有起点 S，默认的角落又被箱子占了；请添加起点 S
           *[no] 地图上没有起点 S，默认的角落又被终点 F 占了；请添加起点 S
        }
       *[no] { $by_box ->
            [yes] 地图上没有终点 F，默认的角落又被箱子占了；请添加终点 F
           *[no] 地图上没有终点 F，默认的角落又被起点 S 占了；请添加终点 F
        }
    }
cause-tile-as-quote = 每行开头的 > 已视为邮件的引用符，而非格子

## Mazes.

cause-no-maze-room = { $word } 不是房间；墙请写成 a1|a2
cause-outside-maze = 房间 { $word } 在迷宫之外；房间的范围是 a1 到 { $last }
cause-half-wall = { $word } 只写了墙的一半；墙请写成 a1|a2
cause-not-neighbours = { $first } 和 { $second } 不相邻；墙只能立在相邻的房间之间
cause-not-the-size = { $text } 已视为文字，而非尺寸
cause-no-maze-size = 迷宫缺少 2 到 26 之间的尺寸；请在开头写一行“maze 4”或“maze 6 clues”之类
cause-wrong-maze-size = 尺寸 { $size } 不在 2 到 26 之间；请在开头写一行“maze 4”或“maze 6 clues”之类
cause-wall-twice = 墙 { $wall } 写了两次，只算一次
cause-second-maze = 从这里开始是第二个迷宫；每个文件请只放一个迷宫
cause-cheese-cut-off = 奶酪被墙隔开了，这个迷宫无解

## Sokoban text and XML.

cause-no-sokoban-tile = { $tile } 不是有效符号；请用 #、$、.、*、@、+ 或空格
cause-second-player = 盘面上有第二个搬运工；请只留一个 @ 或 +
cause-no-player = 盘面上没有搬运工；请用 @ 添加
cause-numbered-rows = 各行带有行号；请去掉行号
cause-puzzle-script = 这是 PuzzleScript 游戏，有自己的规则和符号；请在 PuzzleScript 中玩
cause-other-game = 这是 { $game } 的关卡，不是推箱子关卡；请用那个游戏的程序打开
cause-not-a-row = 此行未视为盘面的一行；盘面的每行都要有 #，且只含有效符号
cause-bad-margin = 边距不是四个在范围内的数字；已忽略
cause-xml-damaged = XML 已损坏或不完整：{ $cause }；请获取完整的文件
cause-xml-given-up = 损坏之处太多，其余部分未读取
cause-xml-quote-missing = 缺少引号
cause-xml-cut-short = 内容提前结束，可能缺少关卡

## Moves and stored solutions.

cause-bad-packing = 次数后面没有可重复的内容，或括号不配对
cause-no-move = { $letter } 不是有效走法；请用 u、d、l 和 r
cause-reverse-game = 本关不能逆推，已跳过一局逆推
cause-later-jump = 逆推只能在开头跳跃
cause-solution-skipped = 跳过了一个已存答案：{ $cause }
cause-move-refused = 它不能过关，第 { $number } 步走不通
cause-no-way-to-square = 其中指定了一个走不到的格子
cause-solution-not-used = 这像是答案，但未被采用；请把走法写在盘面下方的 Solution 之下
cause-solution-cut = 答案被旧版本截断在第 4096 步，因此算作快照
cause-solution-does-not-win = 答案不能过关，因此算作快照

## Saves.

cause-history-dropped = 历史记录已丢弃，因此无法撤销：{ $cause }
cause-not-of-board = 与盘面不符
cause-not-of-map = 走不到玩家所在的位置
cause-not-of-maze = 与迷宫不符
cause-note-cut = 旧版本截断了此存档的 { $note }；{ $consequence }
cause-later-moves-lost = 将从第 4096 步继续，之后的走法已丢失
cause-undo-lost = 将从保存的局面继续，无法撤销
cause-rest-of-list-lost = 该列表的其余部分已丢失
cause-newer-save = 此存档来自较新的版本；部分内容可能被略去
cause-count-too-low = 计数 { $counted } 小于历史记录中的 { $made }，已以后者为准
cause-no-count = { $text } 不是有效计数，已忽略 { $note }
cause-note-ignored = 已忽略 { $note }：{ $cause }
cause-history-against-rules = 历史记录在 { $rules } 规则下走不通；将从保存的局面继续

## Exporting.

cause-not-a-room =
    { $game ->
        [warp] Warp 关卡不能写成推箱子文本
       *[maze] 迷宫关卡不能写成推箱子文本
    }
cause-has-elements = 这个房间有{ $elements }，推箱子文本无法表示
cause-element =
    { $name ->
        [ice] { element-ice }
        [arrows] { element-arrows }
        [holes] { element-holes }
        [sofas] { element-sofas }
        [carpet] { element-carpet }
        [wardrobes] 衣柜
        [rugs] 地毯
        [fridges] 冰箱
        [treadmills] 跑步机
       *[other] { $name }
    }
cause-no-room-for-wall = 推箱子文本需要一圈外墙，而这个房间太大，加不下了
cause-needs-zip = { $cause }；请导出为以 .zip 结尾的文件
cause-nothing-to-export = 没有能用推箱子文本表示的关卡，因此未写入任何内容
cause-export-too-large = 结果会超过 32 MiB 和 10 万个关卡的上限；请分批导出
cause-name-taken = 已有同名文件；请换个名字，或加上 --overwrite
cause-no-copy-kept = 无法在数据文件夹中留存副本，因此未作改动：{ $error }
cause-is-source = 这正是要导出的源文件；请换个名字，或加上 --overwrite
cause-level-would-be-lost = 会有关卡丢失，因此未作改动
cause-solutions-would-be-lost = 这正是要导出的源文件，其中的答案会丢失；请换个名字
cause-other-format = 它与导出的格式不同，内容会丢失；请换个名字
cause-would-not-read-back = 有关卡写入后无法原样读回，因此未作改动
