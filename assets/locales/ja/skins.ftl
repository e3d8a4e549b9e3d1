## Skins

command-skin = スキンを選ぶ
skin-heading = スキン
skin-row = 見た目
skin-none = 建物のまま
skin-plain = シンプル
skin-tile-row = マスの大きさ
skin-tile = { $pixels }ピクセル
skin-use = 決定
skin-open = 画像を開く
skin-cancel = やめる
skin-remark = スキンは仕掛けのない部屋用です。町と港の見た目は変わりません。

skin-unreadable = スキン{ $name }を読み込めません：{ $cause }。
skin-no-image = { $name }はスキンに使えません。完全なPNG画像かBMP画像が必要です。
skin-too-large = { $name }はスキンには大きすぎます。{ $size }ピクセルありますが、上限は1辺{ $limit }です。
skin-no-layout = { $name }はスキンに使えません。{ $size }ピクセルを、横4個以上、縦4、6、7、8、10個いずれかの正方形に分割できません。
skin-bad-key = スキン{ $name }は使えません。.iniファイルの{ $key }がないか、画像と合っていません。

## Pictures

command-picture = 画像を保存
picture-too-large = 画像が大きすぎます。上限は6400万ピクセルです。
