sets-heading = Mes recueils
sets-remark = Les niveaux numérotés sont dans le recueil. { $key } change de recueil.
sets-none = Un recueil réunit certains de vos niveaux, dans l’ordre de votre choix. Jouez-le d’une traite, ou exportez-le en un fichier .sok pour tout programme de Sokoban.
sets-levels =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
sets-empty = Mettez d’abord un niveau dans le recueil.
sets-deleted = Recueil « { $name } » supprimé, mais pas ses niveaux. { $key } le restaure.

sets-toggle =
    { $is_in ->
        [yes] Retirer
       *[no] Ajouter
    }
sets-earlier = Avant
sets-later = Après
sets-play = Jouer
sets-export = Exporter
sets-new = Nouveau
sets-delete = Supprimer
sets-undelete = Restaurer

sets-new-heading = Nouveau recueil
sets-new-button = Créer
sets-rename-heading = Renommer le recueil
sets-name-remark = À l’export, ce sera le nom de la collection.
sets-numbered = Recueil { $number }
sets-name-taken = Un autre recueil porte ce nom.
