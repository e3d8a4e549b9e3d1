import-heading = 这些答案是你的吗？
import-remark = 纪录不会变差，文件也不会改动。
import-take = 导入
import-not-now = 以后再说
import-found =
    { $solutions ->
        [0] 此文件有 { $snapshots } 个快照。
       *[other] 此文件有 { $snapshots ->
            [0] { $solutions } 个答案。
           *[other] { $solutions } 个答案和 { $snapshots } 个快照。
        }
    }
import-offer = { $found }导入后，其中最好的会成为你的纪录。
import-offer-line = { $found }如果是你自己的成果，可按 { $key } 导入。
import-later = 它们仍在文件里，随时可按 { $key } 导入。
import-nothing = 这里没有可导入的答案或快照。
import-new-record = 已全部保存，还刷新了纪录。
import-done =
    { $levels ->
        [0] 已全部保存，但都没有打破你原有的纪录。
       *[other] 已全部保存，刷新了 { $levels } 关的纪录。
    }

copied-solution = 已复制答案：{ $counts }。
copied-snapshot = 已复制快照：{ $counts }。
copied-for-this-game-only = 无法访问系统剪贴板，只能在本游戏内粘贴。
