library-title = 关卡库
library-folders = { $folders } 个文件夹
library-reading = 正在读取文件夹：第 { $done }/{ $files } 个文件…
library-empty = 关卡库是空的。按 { $key } 打开存放关卡集的文件夹即可添加。
library-missing = 这里没有找到关卡
library-removed = “{ $name }”已移出关卡库，文件原封未动。按 { $key } 可恢复。
library-key-remove = 移除此文件夹
library-key-whole = 合并列表
library-key-put-back = 恢复文件夹

filter-all = 全部关卡
filter-unsolved = 未解
filter-solved = 已解

library-no-other-unsolved = 本关卡集里没有其他未解的关卡了。
notes-title = 备注
notes-none = 没有备注。
notes-place = 第 { $line }/{ $lines } 行

## Improving a whole collection.

improve-all-key = 优化全部答案
improve-all-title = 优化本关卡集
improve-all-offer = 游戏会为你已解的 { $levels } 个关卡寻找更短的答案，每关最多 { $seconds } 秒。其间你可以继续玩。
improve-all-remark = 每个更好的答案都会成为你的纪录，并标为“已优化”。
improve-all-start = 开始
improve-all-import-first = 这里还没有已解的关卡。按 { $key } 导入文件自带的答案，就可以优化了。
improve-all-saved =
    { $metric ->
        [pushes] { $saved } 推
       *[moves] { $saved } 步
    }
improve-all-progress = 正在优化“{ $name }”：第 { $level }/{ $levels } 关，已省下 { improve-all-saved }。
improve-all-done = “{ $name }”共尝试 { $tried } 关，{ $improved } 关刷新了纪录，省下 { improve-all-saved }。
improve-all-nothing = “{ $name }”共尝试 { $tried } 关，没有找到更短的答案。
