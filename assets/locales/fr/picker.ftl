## The menu's header.

program-name = Mr. Mover
picker-workshop = Atelier
picker-tab-files = Fichiers
picker-subtitle-town = Une fois à sa place, on y reste.
picker-subtitle-files = Vos niveaux, et tout fichier de niveaux.
picker-stars-with-gold = / { $levels } · { $gold } en or
picker-todays-job = Mission du jour
picker-calendar = Calendrier
picker-editor = Éditeur
picker-open = Ouvrir
picker-ending = Épilogue

## Keys.

picker-play = Jouer
picker-next-game = Jeu suivant
picker-search = Chercher
picker-export = Exporter
picker-back = Retour
picker-forget = Oublier
picker-edit = Modifier
picker-rename = Renommer
picker-delete = Supprimer
picker-choose-room = Choisir une pièce
picker-drive = Aller à un bâtiment
picker-arrows = Flèches
picker-choose = Choisir
help-all-keys = Les autres touches
picker-help-keys = Touches
picker-help-game = { $game } : comment jouer

## The shelves.

shelf-endless = Sans fin
shelf-bring-your-own = Apportez vos niveaux
shelf-generated = Pièces générées
shelf-mine = Mes niveaux
shelf-recent = Fichiers récents
shelf-levels =
    { $levels ->
        [one] { $levels } niveau
       *[other] { $levels } niveaux
    }
shelf-found =
    { $levels ->
        [one] { $levels } résultat
       *[other] { $levels } résultats
    }
shelf-solved =
    { $solved ->
        [one] { $solved } résolu sur { $levels }
       *[other] { $solved } résolus sur { $levels }
    }
shelf-author = par { $author }
shelf-search-placeholder = Chercher un titre ou un numéro
shelf-nothing-found = Aucun niveau n’a ce titre, cet auteur ou ce numéro.
shelf-nothing-unsolved = Il ne reste rien à résoudre ici.
shelf-nothing-solved = Rien n’est encore résolu ici.
shelf-deleted = Niveau « { $title } » supprimé. { $key } le restaure.
shelf-restored = « { $title } » est de retour.

## The cards.

card-new-puzzle = Nouveau défi
card-new-puzzle-note = Toujours faisable
card-standard-maze = Un autre 4×4
card-standard-maze-note = Murs toujours neufs
card-new-level = Nouveau niveau
card-new-level-note = Dessinez le vôtre
card-sets = Mes recueils
card-sets-note = Classer, exporter
card-open = Ouvrir un fichier
card-open-note = Ou tout un dossier
card-paste = Coller
card-paste-note = Niveau ou code
card-todays-house = Obstacles du jour
card-todays-parcels = Colis du jour
card-todays-clues = Chiffres du jour
card-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
card-broken = Injouable
card-unplayed = Nouveau
