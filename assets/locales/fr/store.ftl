store-set-aside = Un fichier endommagé a été mis de côté, et son contenu repart de zéro : { $path }
store-newer = Un Mr. Mover plus récent a écrit ce fichier, celui-ci n’y enregistrera donc rien : { $path }
store-cannot-save = Impossible d’enregistrer la progression dans { $folder } : { $cause }. Vous pouvez continuer à jouer.
store-draft-too-new = Ce Mr. Mover ne peut pas ouvrir le dernier brouillon. Il est gardé pour une version qui le pourra.
store-not-storable = Un changement n’a pas pu être enregistré : { $cause }.
store-conflict-left = La copie en conflit d’un outil de synchronisation n’a pas été fusionnée, car { $cause } : { $path }
save-failure-newer = un Mr. Mover plus récent a écrit le fichier
save-failure-held = une autre instance du jeu occupe le dossier

stored-file-damaged = { $file } est endommagé
stored-file-newer = { $file } a été écrit par un Mr. Mover plus récent
stored-file-unreadable = { $file } est illisible : { $cause }
merge-their-file = ce fichier
merge-our-file = le fichier correspondant du jeu
merge-not-stored = l’enregistrement a échoué : { $cause }

## My levels.

my-level-no-title = { $name } : un niveau doit avoir un titre
my-level-not-mine = { $name } : ce niveau n’est pas dans Mes niveaux
my-level-holds-others = { $name } : son fichier contient aussi d’autres niveaux
my-level-not-saved = { $name } : le niveau n’a pas pu être enregistré : { $cause }
my-level-not-deleted = { $name } : le niveau n’a pas pu être supprimé : { $cause }
my-level-not-restored = { $name } : le niveau n’a pas pu être restauré : { $cause }

## Where a game came from.

provenance-played = Joué
provenance-helped = Joué avec aide
provenance-imported = Importé
provenance-optimised = Optimisé
game-counts =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }{ $pushes ->
        [0] { "" }
        [one] , { $pushes } poussée
       *[other] , { $pushes } poussées
    }
