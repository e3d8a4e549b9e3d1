library-title = Bibliothèque
library-folders =
    { $folders ->
        [one] { $folders } dossier
       *[other] { $folders } dossiers
    }
library-reading = Lecture de vos dossiers : fichier { $done } sur { $files }…
library-empty = La bibliothèque est vide. Ouvrez un dossier de collections avec { $key } pour l’ajouter.
library-missing = Aucun niveau ici
library-removed = « { $name } » a quitté la bibliothèque. Ses fichiers sont intacts, et { $key } l’y remet.
library-key-remove = Retirer ce dossier
library-key-whole = Liste unique
library-key-put-back = Remettre le dossier

filter-all = Tous
filter-unsolved = À résoudre
filter-solved = Résolus

library-no-other-unsolved = Il ne reste aucun autre niveau à résoudre dans cette collection.
notes-title = Notes
notes-none = Aucune note.
notes-place = Ligne { $line } sur { $lines }

## Improving a whole collection.

improve-all-key = Tout améliorer
improve-all-title = Améliorer cette collection
improve-all-offer =
    { $levels ->
        [1] Le jeu va chercher une solution plus courte au niveau que vous avez résolu, pendant { $seconds } secondes au plus.
       *[other] Le jeu va chercher des solutions plus courtes aux { $levels } niveaux que vous avez résolus, pendant { $seconds } secondes au plus chacun.
    } Vous pouvez jouer en attendant.
improve-all-remark = Chaque gain devient votre record, noté comme optimisé.
improve-all-start = Lancer
improve-all-import-first = Rien n’est encore résolu ici. { $key } importe les solutions du fichier, que vous pourrez alors améliorer.
improve-all-saved =
    { $metric ->
        [pushes]
            { $saved ->
                [one] { $saved } poussée
               *[other] { $saved } poussées
            }
       *[moves]
            { $saved ->
                [one] { $saved } coup
               *[other] { $saved } coups
            }
    }
improve-all-progress = Amélioration de « { $name } » : { $level } sur { $levels }, déjà { improve-all-saved } de moins.
improve-all-done = « { $name } » : records battus dans { $improved } cas sur { $tried }, avec { improve-all-saved } de moins.
improve-all-nothing =
    { $tried ->
        [one] Rien de plus court dans « { $name } », pour { $tried } niveau essayé.
       *[other] Rien de plus court dans « { $name } », pour { $tried } niveaux essayés.
    }
