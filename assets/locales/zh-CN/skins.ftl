command-skin = 选择皮肤
skin-heading = 皮肤
skin-row = 外观
skin-none = 建筑原貌
skin-plain = 简洁
skin-tile-row = 格子大小
skin-tile = { $pixels } 像素
skin-use = 使用
skin-open = 打开图片
skin-cancel = 取消
skin-remark = 皮肤只用于普通房间。小镇和港口保持原有外观。

skin-unreadable = 无法读取皮肤 { $name }：{ $cause }。
skin-no-image = { $name } 不是皮肤：它不是完整的 PNG 或 BMP 图片。
skin-too-large = { $name } 太大，不能用作皮肤：它有 { $size } 像素，而每边上限为 { $limit }。
skin-no-layout = { $name } 不是皮肤：{ $size } 像素无法分成横向至少 4 格、纵向 4、6、7、8 或 10 格的正方形格子。
skin-bad-key = 无法使用皮肤 { $name }：其 .ini 文件中的 { $key } 缺失或与图片不符。

command-picture = 保存图片
picture-too-large = 图片会过大，上限为 6400 万像素。
