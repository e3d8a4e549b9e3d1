classic-no-lock-name = 不锁定
classic-passing-through-name = 借道
classic-parking-name = 停车
classic-out-and-back-name = 去而复返
classic-knots-name = 绳结

## 01-no-lock

classic-warm-up-title = 小试身手
classic-warm-up-tip = 把箱子都推到目标点。经典规则下，什么都不会锁定。
classic-move-along-title = 往里走走
classic-move-along-tip = 到了目标点的箱子，还可以再推走。
classic-make-way-title = 劳驾让让
classic-stopover-title = 中途歇脚
classic-swap-places-title = 换个位置
classic-stacked-up-title = 叠罗汉

## 02-passing-through

classic-just-visiting-title = 只是路过
classic-just-visiting-tip = 目标点也是路。箱子遇到的第一个，未必是它的归宿。
classic-conveyor-title = 流水线
classic-through-the-hall-title = 穿堂而过
classic-town-square-title = 中心广场
classic-shunting-yard-title = 调车场
classic-revolving-door-title = 旋转门

## 03-parking

classic-lay-by-title = 靠边停车
classic-lay-by-tip = 先把箱子停在不碍事的地方，回头再来推。
classic-double-parked-title = 并排停车
classic-corner-lot-title = 拐角车位
classic-ring-road-title = 环城路
classic-valet-title = 代客泊车
classic-rush-hour-title = 早高峰

## 04-out-and-back

classic-step-aside-title = 退一步
classic-step-aside-tip = 开局就在目标点上的箱子，也许得先让开。记得给它留条回来的路。
classic-spring-cleaning-title = 大扫除
classic-house-guest-title = 家有来客
classic-upheaval-title = 翻箱倒柜
classic-nearly-done-title = 就差一点
classic-one-more-thing-title = 还有件事
classic-grand-tour-title = 周游列国

## 05-knots

classic-loose-end-title = 线头
classic-loose-end-tip = 试试“操作”里的“逆推”。正推和逆推一旦会合，就能拼成答案。
classic-square-knot-title = 平结
classic-slip-knot-title = 活结
classic-tangle-title = 一团乱麻
classic-bowline-title = 水手结
classic-cats-cradle-title = 翻花绳
classic-gordian-title = 千千结
