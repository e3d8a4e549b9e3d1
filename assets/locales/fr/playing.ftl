play-save-loaded =
    { $moves ->
        [one] Reprise de la sauvegarde, après { $moves } coup.
       *[other] Reprise de la sauvegarde, après { $moves } coups.
    }
play-save-unfit = Les coups sauvegardés ne correspondent pas à ce niveau et ont été ignorés.
play-won-before = Vous avez déjà gagné ce niveau. { $key } rétablit cette partie.
play-nothing-to-undo = Il n’y a rien à annuler.
play-nothing-to-redo = Il n’y a rien à rétablir.
play-restarted = Retour à la case départ. { $key } vous ramène où vous étiez.
play-cut-off-kept = Vos coups annulés sont gardés en instantané. { $key } ouvre la liste.
play-peeked = Vous avez dévoilé les murs : pas de médaille pour cet essai.
play-wall-found-already = Vous avez déjà trouvé un mur en { $side }.
play-marks-cleared = Vos marques sont effacées. { $key } les rétablit.
play-mover-rules = Règles Mover : une caisse se verrouille sur sa cible. Chaque règle garde sa partie.
play-no-classic-rules = Les colis se déballent en se verrouillant : pas de règles classiques avec des colis ou de la moquette.
play-classic-rules = Règles classiques, comme au Sokoban : aucun verrou. Chaque règle garde sa partie.
play-no-level-before = Il n’y a pas de niveau avant celui-ci.
play-no-level-after = Il n’y a pas de niveau après celui-ci.
play-no-best-game = Gagnez d’abord ce niveau pour revoir votre meilleure partie.
play-nothing-to-improve = Gagnez d’abord ce niveau pour améliorer votre solution.
play-all-keys = Aide
play-thinking = Voyons…
play-no-mistake = Vous pouvez encore gagner d’ici : il n’y a pas d’erreur à corriger.
play-too-hard = Trop difficile pour le coach : il ne peut pas trancher à temps.
play-marking = Les flèches choisissent une salle, Maj+flèche marque ce côté. { $key } pour finir.
play-view-follows = La vue vous suit. { $smaller } et { $larger } règlent le zoom.
play-save-suffix = sauvegarde
play-copied = Plateau copié avec ses coups.
play-copied-board = Plateau de départ copié, sans solution.
play-copied-for-forum = Plateau de départ copié avec votre solution.
play-nothing-for-forum = Vous n’avez pas encore résolu ce niveau. { $key } copie le plateau seul.
play-no-clipboard = Le presse-papiers du système est inaccessible : seul ce jeu pourra coller cela.
play-editor-shows-walls = L’éditeur montre tous les murs. Gagnez d’abord, ou dévoilez-les avec { $key }.
play-cannot-turn = Ce plateau ne s’affiche qu’à l’endroit.
play-upright = Le niveau est de nouveau à l’endroit.
play-turned =
    { $is_mirrored ->
        [yes]
            { $turns ->
                [1] La vue est en miroir et tournée à droite.
                [2] La vue est en miroir et tête en bas.
                [3] La vue est en miroir et tournée à gauche.
               *[0] La vue est en miroir.
            }
       *[no]
            { $turns ->
                [1] La vue est tournée à droite.
                [2] La vue est tête en bas.
               *[3] La vue est tournée à gauche.
            }
    } Les coups enregistrés ou copiés gardent le sens d’origine.

## Panels and help.

play-rules-title = Comment jouer
play-help-title = { $game } : comment jouer
play-walls-in-all =
    { $walls ->
        [one] { $walls } mur en tout
       *[other] { $walls } murs en tout
    }

## Keys.

play-cap-arrows = Flèches
play-cap-shift-arrow = Maj+flèche
play-cap-drag = Glisser
play-cap-wheel = Molette
play-key-move = Bouger
play-key-move-or = Bouger, ou { $up } { $left } { $down } { $right }
play-key-push = Pousser une caisse
play-key-scrub = Revoir les coups
play-key-levels = Niveau précédent, suivant
play-key-turn = Pivoter la vue, miroir
play-key-clear-marks = Effacer les marques
play-key-hide-walls = Masquer
play-key-peek = Dévoiler
play-key-mark = Marquer
play-key-rewind = Rembobiner
play-key-show-me = Montrer
play-key-zoom-out = Dézoomer
play-key-editor = Éditeur
play-key-menu = Menu

## The cards above the board.

hud-caption = { $game } · { $place }
hud-caption-by = { $caption } · par { $author }
hud-status-peeked = { $status } · murs vus
hud-status-hinted = { $status } · avec indices
hud-best = Record
hud-best-moves = Record coups
hud-best-pushes = Record poussées

## Pasting during play.

paste-played =
    { $moves ->
        [one] { $moves } coup collé a été joué.
       *[other] { $moves } coups collés ont été joués.
    }
paste-played-some =
    { $played ->
        [one] { $played } coup collé joué sur { $moves }, puis : { $why }
       *[other] { $played } coups collés joués sur { $moves }, puis : { $why }
    }
paste-took-snapshot = Instantané importé, au coup { $position }.
paste-took-solution =
    { $is_record ->
        [yes] Solution importée : { $counts }. C’est un nouveau record.
       *[no] Solution importée : { $counts }.
    }
paste-took-several =
    { $is_record ->
        [yes] { $count } solutions et instantanés importés. C’est un nouveau record.
       *[no] { $count } solutions et instantanés importés.
    }
paste-same-level =
    { $moves ->
        [one] C’est ce niveau-ci. Il en est à { $moves } coup.
       *[other] C’est ce niveau-ci. Il en est à { $moves } coups.
    }

## Before a solution is shown.

spoiler-title = Montrer une solution ?
spoiler-costs-star = Cela dévoile la réponse, et cet essai ne pourra plus valoir d’étoile.
spoiler-costs-medal = Cela dévoile les murs, et cet essai ne pourra plus valoir de médaille.
spoiler-costs-nothing = Cela dévoile la réponse. Votre partie reste telle quelle.
spoiler-show = Montrer
keep-playing = Continuer

## The mouse, after a bump.

bump-new-wall =
    { $variety ->
        [1] Ouille ! Un mur. Je le note sur le plan.
        [2] Ah ah, un mur ! Trouvé à vue de nez.
        [3] Qui a mis un mur ici ? C’est noté.
        [4] Aïe. Un mur d’inspecté. Il est solide.
        [5] Un nouveau mur ! Il n’a pas goût de fromage.
       *[0] Encore un mur pour ma collection.
    }
bump-known-wall =
    { $variety ->
        [1] Ce mur est déjà sur le plan. Mon museau aussi.
        [2] Le même mur. Il n’a pas ramolli.
        [3] Oui, ce mur est toujours là.
        [4] Nous nous connaissons, ce mur et moi.
        [5] Ce mur, c’est moi qui l’ai dessiné, vous savez.
       *[0] Encore ce mur ! Simple vérification.
    }
bump-edge =
    { $variety ->
        [1] C’est le mur extérieur. Le fromage est dedans.
        [2] Le mur extérieur. Doucement, il porte la Boulangerie.
        [3] Derrière le mur extérieur, rien que de la terre et des vers.
        [4] La cave s’arrête à ce mur extérieur.
        [5] Le mur extérieur ! Chut, Bruno va entendre.
       *[0] Même moi, je ne peux pas ronger le mur extérieur.
    }
