loading-file = Ouverture…
loading-puzzle = Création du défi…
loading-cancel = Annuler
loading-fault = Cela n’a pas marché, à cause d’une erreur du jeu.
loading-puzzle-title = Défi
launch-no-such-level =
    { $levels ->
        [one] { $title } compte { $levels } niveau : il n’y a donc pas de niveau { $level }.
       *[other] { $title } compte { $levels } niveaux : il n’y a donc pas de niveau { $level }.
    }
paste-nothing = Le presse-papiers ne contient pas de texte. Copiez d’abord un niveau ou un code de défi.
alert-unsaved = Non enregistré. { $cause } Le jeu réessaie.

## Quitting.

quit-question = Quitter le jeu ?
quit-would-forfeit =
    { $moves ->
        [one] Vous avez joué { $moves } coup dans cette partie.
       *[other] Vous avez joué { $moves } coups dans cette partie.
    } Si vous quittez, votre position est gardée.
quit-farewell = À bientôt
quit-unsaved-question = Quitter sans enregistrer ?
quit-unsaved = Vos derniers progrès et changements n’ont pas pu être enregistrés : ils seront perdus.
quit-saved-now = Tout est enregistré.
quit-save-elsewhere = Pour garder cette partie, revenez l’enregistrer ailleurs avec { $key }.
quit-make-room = Libérez de la place sur le disque ou autorisez l’écriture, puis quittez de nouveau.
quit-yes = Quitter
quit-now = Quitter
quit-anyway = Quitter quand même
quit-stay = Rester
