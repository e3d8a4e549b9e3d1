## Controls that show no words

control-close = 閉じる
control-scroll-bar = スクロールバー
control-less = 減らす
control-more = 増やす
control-board = 盤面
control-history = 手順の履歴
control-history-at = { $all }手中{ $at }手目
control-scroll-board =
    { $dir ->
        [up] 上にスクロール
        [right] 右にスクロール
        [down] 下にスクロール
       *[left] 左にスクロール
    }
control-grow-board =
    { $side ->
        [up] 上を広げる
        [right] 右を広げる
        [down] 下を広げる
       *[left] 左を広げる
    }
control-shrink-board =
    { $side ->
        [up] 上を縮める
        [right] 右を縮める
        [down] 下を縮める
       *[left] 左を縮める
    }
control-cursor = { $rows }行中{ $row }行目、{ $columns }列中{ $column }列目
control-previous-month = 前の月
control-next-month = 次の月
control-earlier-rooms = 前の部屋
control-later-rooms = 次の部屋
