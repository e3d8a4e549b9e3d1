puzzle-title = Nouveau défi
puzzle-maze-title = Nouveau labyrinthe
puzzle-promise = Chaque défi a une solution, et un code à partager.
puzzle-game = Jeu
puzzle-difficulty = Difficulté
puzzle-size = Taille
puzzle-walls = Murs
puzzle-seed = Graine
puzzle-seed-blank = Au hasard
puzzle-code = Ou le code d’un ami
puzzle-code-blank = Tapez-le ou collez-le
puzzle-play = Jouer
puzzle-daily = Quotidien
puzzle-cancel = Annuler
puzzle-bad-seed = la graine doit être un entier de 0 à { $most }
puzzle-grade =
    { $difficulty ->
        [0] Selon taille et murs
        [1] 1 · Tranquille
        [2] 2 · Facile
        [3] 3 · Moyen
        [4] 4 · Difficile
       *[5] 5 · Diabolique
    }
