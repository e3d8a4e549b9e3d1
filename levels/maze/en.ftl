### The name of each chapter.

maze-the-standard-maze-name = The standard maze
maze-clue-mazes-name = Clue mazes
maze-in-the-dark-name = In the dark
