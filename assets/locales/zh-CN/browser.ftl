## Choosing a file.

browser-open-heading = 打开文件
browser-open-field = 输入文件名或路径
browser-open = 打开
browser-open-folder = 打开整个文件夹
browser-save-heading = 保存到文件
browser-save-field = 输入文件名
browser-save = 保存
browser-cancel = 取消
browser-up = 上一级文件夹
browser-no-match = 这里没有叫这个名字的文件。
browser-name-first = 请先输入文件名。
browser-cannot-open = 无法打开 { $folder }：{ $cause }。

browser-own-file = { $name } 是本关的原文件，不能覆盖。请换个名字。
browser-needs-zip = .sok 文件存不下所有这些关卡。请用以 .zip 结尾的文件名。
browser-source-unreadable = 无法重新读取关卡：{ $cause }。
browser-saved = 已保存为 { $path }
browser-saved-with-copy = 已保存为 { $path }。旧文件在游戏数据文件夹的“deleted”里。
browser-saved-without = 已保存为 { $path }，略去了 { $levels } 个无法读取的关卡。

browser-replace-heading = 要替换文件吗？
browser-replace = 替换
browser-keep = 保留
browser-holds-save = { $name } 已存在，里面是一局走了 { $moves } 步的存档。
browser-holds-levels =
    { $name } 已存在，里面有 { $levels } 个关卡，{ $solutions ->
        [0] 没有答案
       *[other] { $solutions } 个答案
    }。
browser-holds-other = { $name } 已存在，里面没有游戏能读取的关卡。
browser-no-copy = 那一局将会丢失。
browser-copy-kept = 内容不会丢失：只要新文件少了什么，旧文件就会留存在数据文件夹里。
