calendar-heading = Une mission par jour
calendar-rule = La même mission pour tous. Elle compte pour la série jusqu’à la fin du lendemain.
calendar-play = Jouer
calendar-copy = Copier le score
calendar-weekday =
    { $weekday ->
        [1] Lu
        [2] Ma
        [3] Me
        [4] Je
        [5] Ve
        [6] Sa
       *[7] Di
    }
calendar-which-job =
    { $is_today ->
        [yes] MISSION DU JOUR
       *[no] MISSION PASSÉE
    }
calendar-streak =
    { $days ->
        [0] Pas de série
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
calendar-longest =
    { $days ->
        [0] Gagnez pour en lancer une
        [one] Record : { $days } jour
       *[other] Record : { $days } jours
    }
calendar-line-to-win = Gagnez pour partager votre score, sans dévoiler vos coups.
calendar-copied = Copié. Envoyez-le à vos amis : il ne dévoile aucun coup.
calendar-no-clipboard = Le presse-papiers du système est inaccessible.
calendar-nothing-to-copy = Réussissez cette mission pour avoir un score à partager.

## A day's result.

calendar-gold = Étoile d’or
calendar-star = Étoile
calendar-done = Réussie
calendar-not-done = Encore à faire
calendar-result =
    { $moves ->
        [one] { $medal }, { $moves } coup
       *[other] { $medal }, { $moves } coups
    }
calendar-result-over-par =
    { $moves ->
        [one] { $medal }, { $moves } coup (par { $par })
       *[other] { $medal }, { $moves } coups (par { $par })
    }
share-game = { program-name } ({ $game })
share-gold = ★ étoile d’or
share-star = ☆ étoile
share-done = ✓ réussi
