## With a gamepad

pad-among-actions = { $start }の「{ $action }」
pad-last-move = 最後の手まで進める

pad-guide-mover-rules = 十字キーで移動。箱をすべてゴールへ。入ると固定されます。引けません。
pad-guide-classic-rules = 十字キーで移動。箱をすべてゴールへ。引けません。固定もされません。
pad-guide-maze-rules = 十字キーでネズミをチーズへ。壁はぶつかるまで見えません。
pad-guide-clue-maze-rules = ぶつからずにチーズへ。数字は見えない壁の数。{ $shift }+方向で辺に印がつきます。
pad-legend-marks = { $shift }+方向で辺の印を壁、通路、なしに。
pad-play-marking = 十字キーで部屋を選び、{ $shift }+方向でその辺に印をつけます。{ $key }で終了。
pad-reverse-begin = 最初に引くまでは箱をすり抜けられます。{ $shift }+方向で箱を引きます。
pad-editor-advice-keys = { $key }で描きます。{ $shift }+方向なら動きながら描けます。
pad-editor-advice-fill-keys = 四角形の角で{ $key }を押し、対角でもう一度押します。
pad-editor-advice-maze-keys = { $shift }+方向で、その辺の壁を作ったり消したりします。
pad-editor-advice-resize = 十字キーでその側を1列広げ、{ $shift }+方向で縮めます。
