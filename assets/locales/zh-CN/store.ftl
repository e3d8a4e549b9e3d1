store-set-aside = 有个文件已损坏，已另行存放，相应内容将从头开始：{ $path }
store-newer = 此文件由较新版本的 Mr. Mover 写入，当前版本不会改写它：{ $path }
store-cannot-save = 无法把进度保存到 { $folder }：{ $cause }。你可以继续玩。
store-draft-too-new = 当前版本的 Mr. Mover 打不开上次的草稿。草稿已留存，供能打开它的版本使用。
store-not-storable = 有一项更改没能保存：{ $cause }。
store-conflict-left = 同步工具产生的冲突副本未合并，因为{ $cause }：{ $path }
save-failure-newer = 该文件由较新版本的 Mr. Mover 写入
save-failure-held = 游戏的另一个实例正占用该文件夹

stored-file-damaged = { $file }已损坏
stored-file-newer = { $file }由较新版本的 Mr. Mover 写入
stored-file-unreadable = { $file }无法读取：{ $cause }
merge-their-file = 此文件
merge-our-file = 本机对应的文件
merge-not-stored = 无法存储：{ $cause }

my-level-no-title = { $name }：关卡需要标题
my-level-not-mine = { $name }：它不在“我的关卡”中
my-level-holds-others = { $name }：它的文件里还有其他关卡
my-level-not-saved = { $name }：关卡没能保存：{ $cause }
my-level-not-deleted = { $name }：关卡没能删除：{ $cause }
my-level-not-restored = { $name }：关卡没能恢复：{ $cause }

provenance-played = 亲手走出
provenance-helped = 借助提示
provenance-imported = 已导入
provenance-optimised = 已优化
game-counts =
    { $moves } 步{ $pushes ->
        [0] { "" }
       *[other] ，{ $pushes } 推
    }
