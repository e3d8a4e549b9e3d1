loading-file = 正在打开…
loading-puzzle = 正在生成谜题…
loading-cancel = 取消
loading-fault = 游戏出了故障，操作没有成功。
loading-puzzle-title = 谜题
launch-no-such-level = “{ $title }”只有 { $levels } 关，没有第 { $level } 关。
paste-nothing = 剪贴板里没有文本。请先复制关卡或谜题码。
alert-unsaved = 未能保存。{ $cause }仍在重试。

## Quitting.

quit-question = 要退出游戏吗？
quit-would-forfeit = 这一局你已走了 { $moves } 步。退出后进度会保留。
quit-farewell = 回头见
quit-unsaved-question = 不保存就退出吗？
quit-unsaved = 最近的进度和更改没能保存，退出后将会丢失。
quit-saved-now = 已全部保存。
quit-save-elsewhere = 想保留这一局，请返回并按 { $key } 另存到别处。
quit-make-room = 请腾出磁盘空间或允许写入，然后再退出。
quit-yes = 退出
quit-now = 立即退出
quit-anyway = 仍要退出
quit-stay = 留下
