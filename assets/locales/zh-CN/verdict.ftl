verdict-not-a-level = 还不成关卡
verdict-already-won = 开局即过关
verdict-already-won-detail = 所有箱子一开始就在目标点上。
verdict-impossible = 无解
verdict-solvable = 有解
verdict-thinking = 还在思考
verdict-thinking-detail = 你可以接着画。
verdict-too-hard = 难以判断
verdict-too-hard-detail = 求解器没找到答案，也没能证明无解。
verdict-lock-punishes = 锁定有影响：过早归位会走成死局。
verdict-lock-idle = 锁定不影响标准步数。
verdict-fair = 公平：靠数字就能不碰壁找到奶酪。
verdict-unfair = 不公平：光靠数字不够，玩家得猜。
verdict-shortest = 不存在更短的走法。
verdict-still-shortening = 还在寻找更短的走法。
verdict-maybe-shorter = 可能还有更短的走法。
verdict-lock-raises-par = 锁定有影响：按经典规则，标准步数会是 { $classic_par }。
verdict-lock-matters = 锁定有影响。
editor-room-needs = 要有搬运工，每个箱子配一个目标点，沙发配两个。
editor-warp-needs = 地图要有起点、终点，且至少两行。
editor-maze-needs = 迷宫必须是正方形。

verdict-par = 标准步数
verdict-moves = 步
verdict-difficulty = 难度 { $difficulty }/5

verdict-line = { $headline }。{ $detail }
verdict-solvable-line =
    { $is_par ->
        [yes] 有解：标准步数 { $moves }，{ verdict-difficulty }。
       *[no] 有解：{ $moves } { verdict-moves }，{ verdict-difficulty }。
    }{ $detail }

## The elements.

verdict-parcels-needed = 这个房间少不了{ $parcels }。
verdict-elements-matter =
    { $is_ice ->
        [yes] 冰面有影响
       *[no] { $elements }有影响
    }
verdict-elements-idle =
    { $is_ice ->
        [yes] 冰面不影响标准步数
       *[no] { $elements }不影响标准步数
    }
verdict-elements-on-trial =
    { $is_ice ->
        [yes] 正在检验冰面的作用
       *[no] 正在检验{ $elements }的作用
    }
verdict-elements-unknown =
    { $is_ice ->
        [yes] 冰面可能有影响
       *[no] { $elements }可能有影响
    }

verdict-role-needed =
    { $role ->
        [stopper] 需要用归位的箱子当挡块。
        [bridge] 需要用归位的箱子当桥。
       *[both] 需要用归位的箱子当挡块和桥。
    }
verdict-role-used =
    { $role ->
        [stopper] 答案用了归位的箱子当挡块。
        [bridge] 答案用了归位的箱子当桥。
       *[both] 答案用了归位的箱子当挡块和桥。
    }
verdict-role-not-needed =
    { $role ->
        [stopper] 不需要用归位的箱子当挡块。
        [bridge] 不需要用归位的箱子当桥。
       *[both] 不需要挡块，也不需要桥。
    }

verdict-letter-on-the-way = 最短的答案会顺路捡到信。
verdict-letter-fetchable = 信可以拿到。
verdict-letter-unreachable = 没有能拿到信的过关走法。
verdict-letter-unknown = 信可能拿不到。
