caption-under-way =
    { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }
caption-under-way-with-best = { caption-under-way } · record { $best }
caption-best = Record { $best }
caption-best-and-par = Record { $best } · par { $par }

## The list.

solutions-heading = Solutions et instantanés
solutions-remark =
    { $is_snapshot ->
        [yes] Charger reprend à cette position. Il suffit d’annuler pour revenir.
       *[no] Charger met la solution dans les coups à rétablir, pour la parcourir et l’améliorer.
    }
solutions-none-in-reverse = Aucune partie à rebours n’est encore gardée pour ce niveau. Vos solutions sont dans le jeu à l’endroit. En jeu, { $keep } garde la position.
solutions-none = Rien n’est encore gardé pour ce niveau. Une victoire qui établit un record arrive ici d’elle-même. En jeu, { $keep } garde la position et { $paste } importe les coups d’un autre programme.
solutions-watching =
    { $is_snapshot ->
        [yes] Un instantané
       *[no] Une solution
    }
solutions-deleted = Partie « { $title } » supprimée. { $key } la restaure.
solutions-none-deleted = Rien n’a été supprimé ici.
solutions-restored = C’est restauré.

solutions-load = Charger
solutions-watch = Voir
solutions-copy = Copier
solutions-name = Nommer
solutions-delete = Supprimer
solutions-improve = Améliorer
solutions-undelete = Restaurer
solutions-export = Tout exporter

solutions-best-both = Record de coups et poussées
solutions-best-moves = Record de coups
solutions-best-pushes = Record de poussées
solutions-cut-off = Coups annulés mis de côté
solutions-snapshot = Instantané
solutions-solution = Solution
solutions-at-move = au coup { $at }
solutions-at-move-of = au coup { $at } sur { $all }
solutions-moves-unit =
    { $moves ->
        [one] coup
       *[other] coups
    }
solutions-pushes-unit =
    { $pushes ->
        [one] poussée
       *[other] poussées
    }
solutions-moves = Coups
solutions-pushes = Poussées
solutions-box-lines = Lignes de poussée
solutions-box-changes = Changements de caisse

## Asking for a name.

rename-name = Nom
rename-title = Titre
rename-name-first = Tapez d’abord un nom.
rename-title-first = Tapez d’abord un titre.
rename-button = Renommer
rename-cancel = Annuler
rename-level = Renommer le niveau
rename-level-remark = Sa progression est conservée.
rename-game =
    { $is_snapshot ->
        [yes] Nommer l’instantané
       *[no] Nommer la solution
    }
rename-game-remark = L’export conserve ce nom.
rename-game-button = Nommer

## During play.

snapshots-no-list-in-trial = Le mode test ne garde pas de liste de solutions.
snapshots-none-in-trial = Le mode test ne garde pas d’instantanés.
snapshots-move-first = Jouez d’abord un coup pour pouvoir garder la position.
snapshots-began-midway = Cette partie a commencé en route : impossible d’en garder un instantané.
snapshots-numbered =
    { $is_snapshot ->
        [yes] Instantané { $number }
       *[no] Solution { $number }
    }
snapshots-kept = Gardé sous le nom « { $name } ». Encore { $again } pour le renommer, { $list } pour la liste.
snapshots-nothing-to-copy = Pas encore de solution à copier. { $key } copie la partie en cours.
snapshots-misfit = Ces coups ne correspondent pas à ce niveau.
snapshots-loaded = Chargé, au coup { $position }. { $undo } annule le chargement.
snapshots-loaded-solution = Solution chargée, au début. { $redo } avance pas à pas, { $end } va à la victoire.
