control-close = 关闭
control-scroll-bar = 滚动条
control-less = 减少
control-more = 增加
control-board = 盘面
control-history = 走法历史
control-history-at = 第 { $at } 步，共 { $all } 步
control-scroll-board =
    { $dir ->
        [up] 向上滚动
        [right] 向右滚动
        [down] 向下滚动
       *[left] 向左滚动
    }
control-grow-board =
    { $side ->
        [up] 扩展上边
        [right] 扩展右边
        [down] 扩展下边
       *[left] 扩展左边
    }
control-shrink-board =
    { $side ->
        [up] 裁去上边
        [right] 裁去右边
        [down] 裁去下边
       *[left] 裁去左边
    }
control-cursor = 第 { $row } 行，共 { $rows } 行；第 { $column } 列，共 { $columns } 列
control-previous-month = 上个月
control-next-month = 下个月
control-earlier-rooms = 前面的房间
control-later-rooms = 后面的房间
