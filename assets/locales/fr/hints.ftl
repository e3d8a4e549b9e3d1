## The idea of a position.

nudge-home-is-last = Cette cible doit être occupée en dernier.
nudge-stand-on-home = Pour occuper la cible en pointillé, il faut se tenir sur la cible entourée. Laquelle d’abord ?
nudge-box-leaves-home = Cette caisse est sur une cible, mais elle ne peut pas y rester.
nudge-box-moves-away =
    { $homes ->
        [1] Cette caisse doit d’abord s’éloigner de sa cible.
       *[other] Cette caisse doit d’abord s’éloigner de la cible la plus proche.
    }
nudge-stopper =
    { $has_ice ->
        [yes] Un objet que vous livrez devra ensuite arrêter une glissade.
       *[no] Un objet que vous livrez devra ensuite arrêter un trajet sur une bande.
    }
nudge-bridge = Un trou que vous bouchez devra servir de pont.
nudge-quick-way-loses =
    { $is_hole ->
        [yes] On peut vite boucher ce trou, mais la voie rapide fait perdre. Que faut-il faire d’abord ?
       *[no] On peut vite occuper cette cible, mais la voie rapide fait perdre. Que faut-il faire d’abord ?
    }
nudge-fills-next =
    { $is_hole ->
        [yes] Dans l’une des solutions, ce trou est le prochain à boucher.
       *[no] Dans l’une des solutions, cette cible est la prochaine à occuper.
    } { $is_at_once ->
        [yes] Qu’y amener, et par quel chemin ?
       *[no] Que déplacer avant cela ?
    }
nudge-unpack-first = De tous les colis, c’est { a-parcel } qu’il faut livrer d’abord. Qu’est-ce que cela changera ?
nudge-side-matters = { the-parcel-cap } doit atteindre sa cible en allant { the-way }. Comment l’amener du bon côté ?
nudge-work-backwards = Partez de la fin : de cette case, une glissade mène à l’arrivée. Comment s’y arrêter ?

## How the game stands.

advice-can-win = Vous pouvez encore gagner.
advice-already-won = { already-won }
advice-lost = Cette partie ne peut plus être gagnée.
advice-never-winnable = Vous n’avez pas fait d’erreur : cette partie était perdue d’avance.
advice-no-solution = Ce niveau n’a pas de solution.
advice-no-hint = Pas d’indice pour cette position.

## The next step.

advice-move-next =
    { $piece ->
        [sofa] Déplacez maintenant le canapé marqué.
        [mixed] Déplacez maintenant l’objet marqué.
       *[box] Déplacez maintenant la caisse marquée.
    }
advice-push-and-back =
    { $piece ->
        [sofa] Poussez-le le long du tracé, aller et retour, pour passer de l’autre côté.
       *[other] Poussez-la le long du tracé, aller et retour, pour passer de l’autre côté.
    }
advice-push-home =
    { $piece ->
        [sofa] Poussez-le sur les cibles marquées.
       *[box] Poussez-la sur la cible marquée.
    }
advice-push-into-hole = Poussez-la dans le trou marqué.
advice-push-aside =
    { $piece ->
        [sofa] Poussez-le à l’endroit marqué, et laissez-le là pour l’instant.
       *[other] Poussez-la à l’endroit marqué, et laissez-la là pour l’instant.
    }
advice-way-to-push = Voici votre chemin jusqu’à la première poussée.
advice-slide-to-finish = Une seule glissade mène à l’arrivée.
advice-rest-here = Arrêtez-vous maintenant sur la case marquée.
advice-slide = Glissez { the-way }.

## After a rewind.

advice-losing-push =
    { $is_first ->
        [yes] Pousser { this-piece } { the-way } a fait perdre la partie. D’ici, vous pouvez gagner.
       *[no] Après avoir poussé { this-piece } { the-way }, vous aviez perdu, mais l’erreur est peut-être antérieure.
    }
advice-losing-move =
    { $is_first ->
        [yes] Aller { the-way } a fait perdre la partie. D’ici, vous pouvez gagner.
       *[no] Après ce coup { the-way }, vous aviez perdu, mais l’erreur est peut-être antérieure.
    }
advice-last-safe =
    { $is_lost ->
        [yes] L’erreur exacte est trop difficile à trouver.
       *[no] Cette partie est peut-être perdue, peut-être pas.
    } Voici la dernière position que l’on sait sûre.

## Mazes.

maze-hint-no-way-left = Des murs isolent le fromage : plus aucun chemin à tenter.
maze-hint-outlook =
    { $has_clues ->
        [yes]
            { $is_sure ->
                [yes] Les chiffres indiquent un chemin sans choc jusqu’au fromage.
               *[no] D’ici, les chiffres ne donnent aucun chemin sûr. Il faudra tenter un côté.
            }
       *[no]
            { $is_sure ->
                [yes] Vous avez déjà trouvé un chemin jusqu’au fromage.
               *[no] Les murs découverts laissent encore un chemin à tenter.
            }
    }
maze-hint-wrong-mark = Votre marque en { $side } est forcément fausse.
maze-hint-walked-before = Suivez le tracé : vous l’avez déjà parcouru en entier.
maze-hint-try = Tentez { $side } : c’est sur le plus court chemin sans obstacle connu.
maze-hint-look-at = Regardez le chiffre en { $room }.
maze-hint-has-its-walls =
    { $number ->
        [0] La salle { $room } indique 0 : elle n’a donc aucun mur.
        [one]
            { $sides ->
                [one] La salle { $room } indique { $number } et a déjà ce mur : son dernier côté est donc ouvert.
               *[other] La salle { $room } indique { $number } et a déjà ce mur : ses autres côtés sont donc ouverts.
            }
       *[other]
            { $sides ->
                [one] La salle { $room } indique { $number } et a déjà ces murs : son dernier côté est donc ouvert.
               *[other] La salle { $room } indique { $number } et a déjà ces murs : ses autres côtés sont donc ouverts.
            }
    }
maze-hint-needs-its-sides =
    { $sides ->
        [one] La salle { $room } indique { $number } et n’a plus que { $sides } côté pour cela : c’est donc un mur.
       *[other] La salle { $room } indique { $number } et n’a plus que { $sides } côtés pour cela : ce sont donc des murs.
    }
maze-hint-go-through = Vous pouvez passer par { $side } : c’est ouvert.
maze-hint-look-at-rooms = Aucun chiffre ne décide seul du prochain côté. Recoupez ceux des salles { $rooms }.
maze-hint-look-at-marked =
    { $count ->
        [1] Regardez le chiffre marqué.
       *[other] Aucun chiffre ne décide seul du prochain côté. Recoupez les { $count } chiffres marqués.
    }
maze-hint-open-by-rooms = Un mur en { $side } contredirait les chiffres en { $rooms } : c’est donc ouvert.
maze-hint-open-by-marked =
    { $count ->
        [1] Un mur en { $side } contredirait le chiffre marqué : c’est donc ouvert.
       *[other] Un mur en { $side } contredirait les { $count } chiffres marqués : c’est donc ouvert.
    }

## Labels on the board.

mark-stand-here = Se placer ici
mark-stop-here = S’arrêter ici
mark-this-one = Juste là

## What the player can do next.

offer-idea = Encore { $key } pour l’idée, gratuite elle aussi.
offer-hint = Appuyez sur { $key } pour un indice.
offer-hint-at-a-cost = C’était gratuit. Encore { $key } pour voir l’étape suivante, au prix de l’étoile.
offer-more = { $key } pour en savoir plus.
offer-play-it = { $key } pour jouer l’étape.
offer-rewind = { $key } pour rembobiner.
offer-redo = { $key } pour revenir où vous étiez.
