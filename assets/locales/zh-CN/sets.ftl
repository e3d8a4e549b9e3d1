sets-heading = 我的专辑
sets-remark = 带编号的关卡已在专辑中。按 { $key } 切换专辑。
sets-none = 挑一些你的关卡，排好顺序，就是一个专辑。可以从头玩到尾，也可以导出为一个 .sok 文件，供任何推箱子程序使用。
sets-levels = { $count } 关
sets-empty = 请先往专辑里加入关卡。
sets-deleted = 已删除“{ $name }”，其中的关卡仍在。按 { $key } 可恢复。

sets-toggle =
    { $is_in ->
        [yes] 移出
       *[no] 加入
    }
sets-earlier = 前移
sets-later = 后移
sets-play = 开始
sets-export = 导出
sets-new = 新建专辑
sets-delete = 删除专辑
sets-undelete = 恢复

sets-new-heading = 新建专辑
sets-new-button = 创建
sets-rename-heading = 重命名专辑
sets-name-remark = 导出时，它就是关卡集的名称。
sets-numbered = 专辑 { $number }
sets-name-taken = 已有同名专辑。
