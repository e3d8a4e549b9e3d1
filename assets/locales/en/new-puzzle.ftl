### Asking for a new puzzle.

puzzle-title = New puzzle
puzzle-maze-title = New maze
puzzle-promise = Every puzzle can be solved, and has a code to share.
puzzle-game = Game
puzzle-difficulty = Difficulty
puzzle-size = Size
puzzle-walls = Walls
puzzle-seed = Seed
puzzle-seed-blank = Random
puzzle-code = Or a friend's code
puzzle-code-blank = Type or paste it
puzzle-play = Play
puzzle-daily = Daily
puzzle-cancel = Cancel
puzzle-bad-seed = the seed must be a whole number from 0 to { $most }
puzzle-grade =
    { $difficulty ->
        [0] By size and walls
        [1] 1 · Gentle
        [2] 2 · Easy
        [3] 3 · Medium
        [4] 4 · Hard
       *[5] 5 · Fiendish
    }
