verdict-not-a-level = Pas encore un niveau
verdict-already-won = Déjà gagné
verdict-already-won-detail = Chaque caisse part d’une cible.
verdict-impossible = Impossible
verdict-solvable = Faisable
verdict-thinking = Calcul en cours
verdict-thinking-detail = Vous pouvez dessiner en attendant.
verdict-too-hard = Difficile à dire
verdict-too-hard-detail = Le solveur n’a trouvé ni solution, ni preuve qu’il n’y en a pas.
verdict-lock-punishes = Le verrou compte : livrer trop tôt fait perdre.
verdict-lock-idle = Le verrou ne change rien au par.
verdict-fair = Équitable : les chiffres mènent au fromage sans choc.
verdict-unfair = Pas équitable : les chiffres obligent à deviner.
verdict-shortest = Il n’y a pas plus court.
verdict-still-shortening = On cherche encore plus court.
verdict-maybe-shorter = Il y a peut-être plus court.
verdict-lock-raises-par = Le verrou compte : en règles classiques, le par serait de { $classic_par }.
verdict-lock-matters = Le verrou compte.
editor-room-needs = Il faut le joueur, une cible par caisse et deux par canapé.
editor-warp-needs = Il faut un départ, une arrivée et au moins deux rangées.
editor-maze-needs = Un labyrinthe est carré.

verdict-par = par
verdict-moves =
    { $moves ->
        [one] coup
       *[other] coups
    }
verdict-difficulty = difficulté { $difficulty } sur 5

verdict-line = { $headline }. { $detail }
verdict-solvable-line =
    { $is_par ->
        [yes] Faisable : par { $moves }, { verdict-difficulty }.
       *[no] Faisable en { $moves } { verdict-moves }, { verdict-difficulty }.
    } { $detail }

## No verb agrees with $elements, since "la moquette" is singular too.

verdict-parcels-needed = La pièce exige { $parcels }.
verdict-elements-matter =
    { $is_ice ->
        [yes] il faut compter avec la glace
       *[no] il faut compter avec { $elements }
    }
verdict-elements-idle =
    { $is_ice ->
        [yes] le par est le même sans la glace
       *[no] le par est le même sans { $elements }
    }
verdict-elements-on-trial =
    { $is_ice ->
        [yes] le solveur teste la glace
       *[no] le solveur teste { $elements }
    }
verdict-elements-unknown =
    { $is_ice ->
        [yes] il faut peut-être compter avec la glace
       *[no] il faut peut-être compter avec { $elements }
    }

verdict-role-needed =
    { $role ->
        [stopper] Une caisse livrée doit servir de butoir.
        [bridge] Une caisse livrée doit servir de pont.
       *[both] Une caisse livrée doit servir de butoir et de pont.
    }
verdict-role-used =
    { $role ->
        [stopper] La solution utilise une caisse livrée comme butoir.
        [bridge] La solution utilise une caisse livrée comme pont.
       *[both] La solution utilise une caisse livrée comme butoir et comme pont.
    }
verdict-role-not-needed =
    { $role ->
        [stopper] Pas besoin de caisse livrée comme butoir.
        [bridge] Pas besoin de caisse livrée comme pont.
       *[both] Pas besoin de butoir ni de pont.
    }

verdict-letter-on-the-way = La lettre est sur le trajet du par.
verdict-letter-fetchable = On peut aller chercher la lettre.
verdict-letter-unreachable = Impossible de gagner avec la lettre.
verdict-letter-unknown = La lettre est peut-être hors d’atteinte.
