## Chapters

classic-no-lock-name = 固定なし
classic-passing-through-name = 通り抜け
classic-parking-name = 仮置き
classic-out-and-back-name = 出して戻して
classic-knots-name = 結び目

## 01-no-lock

classic-warm-up-title = 肩ならし
classic-warm-up-tip = すべての箱をゴールへ。クラシックでは何も固定されません。
classic-move-along-title = 奥へどうぞ
classic-move-along-tip = ゴールに入った箱も、また押し出せます。
classic-make-way-title = 道をあけて
classic-stopover-title = 途中下車
classic-swap-places-title = 席がえ
classic-stacked-up-title = 山積み

## 02-passing-through

classic-just-visiting-title = ちょっと寄り道
classic-just-visiting-tip = ゴールは通り道にもなります。最初に着いたゴールが終点とは限りません。
classic-conveyor-title = 流れ作業
classic-through-the-hall-title = 廊下を抜けて
classic-town-square-title = 町の広場
classic-shunting-yard-title = 操車場
classic-revolving-door-title = 回転ドア

## 03-parking

classic-lay-by-title = 待避所
classic-lay-by-tip = じゃまにならない所に箱を置いて、あとで取りに戻りましょう。
classic-double-parked-title = 二重駐車
classic-corner-lot-title = 角地
classic-ring-road-title = 環状線
classic-valet-title = 車庫入れ
classic-rush-hour-title = ラッシュアワー

## 04-out-and-back

classic-step-aside-title = ちょっと失礼
classic-step-aside-tip = 最初からゴールにある箱も、どかすことがあります。帰り道を忘れずに。
classic-spring-cleaning-title = 大掃除
classic-house-guest-title = 泊まり客
classic-upheaval-title = 上を下への大騒ぎ
classic-nearly-done-title = あとひと息
classic-one-more-thing-title = ついでにもう1つ
classic-grand-tour-title = 大旅行

## 05-knots

classic-loose-end-title = 糸口
classic-loose-end-tip = 操作一覧の「逆解き」を試しましょう。順解きと合流すれば、1つにつながります。
classic-square-knot-title = 本結び
classic-slip-knot-title = 引き解け結び
classic-tangle-title = もつれ糸
classic-bowline-title = もやい結び
classic-cats-cradle-title = あやとり
classic-gordian-title = 快刀乱麻
