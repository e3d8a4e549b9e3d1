refused =
    { $dir ->
        [up] 现在没法往上走！
        [down] 现在没法往下走！
        [left] 现在没法往左走！
       *[right] 现在没法往右走！
    }
refused-two-pieces = { refused }我一次只推得动一件。
refused-sofa-at-hole = { refused }沙发过不了没填的坑。
refused-sofa-at-wardrobe = { refused }沙发塞不进衣柜。
refused-locked =
    { refused }{ $piece ->
        [sofa] 那个沙发已锁定在目标点上。
       *[box] 那个箱子已锁定在目标点上。
    }
refused-locked-in-the-way =
    { refused }{ $piece ->
        [sofa] 有个锁定的沙发挡着。
       *[box] 有个锁定的箱子挡着。
    }
refused-hole = { refused }得先用箱子把那个坑填上。
refused-push-in-reverse = { refused }逆推时我只能拉。
refused-nothing-to-pull = 我身后没有箱子可拉。
refused-pull-on-a-box = 我得先从这个箱子上下来才能拉。
refused-bump = 墙

refused-endless-loop =
    { $dir ->
        [up] 往上滑会没完没了地绕圈。
        [down] 往下滑会没完没了地绕圈。
        [left] 往左滑会没完没了地绕圈。
       *[right] 往右滑会没完没了地绕圈。
    }
already-won = 这一关已经过了。
won = 恭喜！你用 { $moves } 步过关。
forfeited =
    你走了 { $moves } 步，暂时放下了这一局。{ $is_kept ->
        [yes] 进度已保存。
       *[no] 进度没能保存。
    }
