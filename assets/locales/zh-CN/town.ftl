town-play = 开始
town-quote = “{ $words }”
town-rooms-done = 已完成 { $done }/{ $all }
town-extras-done = 已点亮 · 附加关 { $done }/{ $all }
town-new-rooms = 已点亮 · 新增 { $new } 关
town-caption = { $address } · { $progress }

town-room-new = 未玩
town-room-next = 下一单
town-room-extra = 附加关，更难
town-extra-tag = 附加

odd-jobs = 零活
odd-jobs-blurb = 各处的小件搬运，想干就来。
odd-jobs-tally = { $done }/{ $all }
odd-jobs-done = 零活全部干完
odd-jobs-thanks = 订单都清空了。该喝杯茶啦。

town-all-lit = { $news } · 整个小镇都亮了
town-harbour-lit = { $news } · 整个港口都亮了
town-still-dark = { $news } · 还剩 { $dark } 座建筑
town-drive-on = 去下一家
town-to-the-party = 去参加派对
town-to-the-door = 去家门口
town-stay = 留下玩附加关

## The endings.

finale-title = 大家都到家了
finale-thanks = 谢谢你，Mr. Mover。
finale-moves = 你用 { $moves } 步搬完了整个小镇。快歇歇脚吧。
finale-rooms-won = { $won }/{ $all } 个房间
finale-stars = { $won } 个未用提示
finale-gold-stars = { $won } 个达到标准步数
finale-skip = 跳过

homecoming-title = Mr. Mover 到家了
homecoming-mat = 欢迎
homecoming-next = 继续
homecoming-all-letters = 十二封信全部送达，地址也总算不跑了。这下你知道房子是谁修的了吧。钥匙在门垫底下。
homecoming-some-letters =
    { $found ->
        [0] 我这儿原有你的十二封信，不知搁哪儿了。请到各个房间找找，看了你就明白了。
       *[other] 你的信已送达 { $found } 封，还有 { $missing } 封散落在各个房间。看了你就明白了。
    }
homecoming-thanks = 他到了家，就不走了。
homecoming-moves = 回家的路，你走了 { $moves } 步。

## Percy's news, and the cat.

news-caption = 特快专递
news-harbour = 公路通到港口了，那里的箱子还贴着标签呢！
news-harbour-and-rooms = 公路通到港口了！{ $building }还添了新房间。
news-tag = 新

cat-name = 猫
cat-1 = 喵呜。
cat-2 = 我没跟着你。顺路而已。
cat-3 = 那个箱子你还用吗？
cat-4 = 这个屋顶风太大。哪个合适，我见了就知道。
cat-5 = 行了。你可以接着干活了。
