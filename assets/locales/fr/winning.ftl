win-gold = Une étoile d’or !
win-star = Une étoile !
win-solved = Résolu
win-finished = Terminé
win-cheese = Fromage trouvé

## What the win earned.

win-at-par = C’est le par : impossible de faire plus court.
win-gold-at =
    { $par ->
        [one] Pour l’or, gagnez en { $par } coup.
       *[other] Pour l’or, gagnez en { $par } coups.
    }
win-keeps-star =
    { $is_gold ->
        [yes] Vous gardez l’étoile d’or déjà gagnée.
       *[no] Vous gardez l’étoile déjà gagnée.
    }
win-pasted = Pas d’étoile pour des coups collés ou importés.
win-hinted = Les indices ont aidé. Gagnez sans eux pour l’étoile.
win-began-midway =
    { $has_medal ->
        [yes] Partie commencée en route : pas de nouvelle médaille.
       *[no] Partie commencée en route : pas de médaille.
    }
win-peeked =
    { $has_medal ->
        [yes] Vous avez dévoilé les murs : pas de nouvelle médaille.
       *[no] Vous avez dévoilé les murs : pas de médaille.
    }
win-test-play = Le niveau est faisable. Pas de médaille en mode test.

win-streak =
    { $days ->
        [one] Votre série : { $days } jour.
       *[other] Votre série : { $days } jours.
    }
win-new-best = Record battu ! L’ancien était de { $best }.
win-best-is = Votre record est de { $best }.
win-fewer-pushes = Record de poussées : { $pushes } au lieu de { $before }.
win-takes-move-record = Votre record de coups passe à { $counts }.
win-takes-push-record = Votre record de poussées passe à { $counts }.

win-town-finale = Toute la ville applaudit !
win-last-finale = Bienvenue chez vous, Mr. Mover !

## Buttons.

win-play-again = Rejouer
win-improve = Améliorer
win-next-room = Suivante
win-next-level = Suivant
win-another = Un autre
win-calendar = Calendrier
win-go-outside = Sortir
win-drive-on = En route
win-ending = L’épilogue

## After the last level of a game.

ending-boxes-title = L’entrepôt est rangé
ending-boxes = Chaque caisse est à sa place.
ending-warp-title = La glace est à vous
ending-maze-title = Plus une miette
ending-tally = Les { $levels } niveaux sont résolus, dont { $stars } avec une étoile.
ending-more = De nouveaux défis et celui du jour vous attendent en bas du menu.
ending-back = Retour au menu
