## A new puzzle

puzzle-title = 新しいパズル
puzzle-maze-title = 新しい迷路
puzzle-promise = どのパズルも必ず解けて、コードで共有できます。
puzzle-game = ゲーム
puzzle-difficulty = 難易度
puzzle-size = サイズ
puzzle-walls = 壁の数
puzzle-seed = シード
puzzle-seed-blank = ランダム
puzzle-code = 友だちのコード
puzzle-code-blank = 入力か貼り付け
puzzle-play = プレイ
puzzle-daily = 日替わり
puzzle-cancel = やめる
puzzle-bad-seed = シードは0から{ $most }までの整数にしてください
puzzle-grade =
    { $difficulty ->
        [0] サイズと壁で指定
        [1] 1 · 入門
        [2] 2 · やさしい
        [3] 3 · ふつう
        [4] 4 · 難しい
       *[5] 5 · 激ムズ
    }
