control-close = Fermer
control-scroll-bar = Barre de défilement
control-less = Moins
control-more = Plus
control-board = Plateau
control-history = Historique des coups
control-history-at = Coup { $at } sur { $all }
control-scroll-board =
    { $dir ->
        [up] Défiler vers le haut
        [right] Défiler vers la droite
        [down] Défiler vers le bas
       *[left] Défiler vers la gauche
    }
control-grow-board =
    { $side ->
        [up] Étendre en haut
        [right] Étendre à droite
        [down] Étendre en bas
       *[left] Étendre à gauche
    }
control-shrink-board =
    { $side ->
        [up] Réduire en haut
        [right] Réduire à droite
        [down] Réduire en bas
       *[left] Réduire à gauche
    }
control-cursor = Rangée { $row } sur { $rows }, colonne { $column } sur { $columns }
control-previous-month = Mois précédent
control-next-month = Mois suivant
control-earlier-rooms = Pièces précédentes
control-later-rooms = Pièces suivantes
