browser-open-heading = Ouvrir un fichier
browser-open-field = Tapez un nom ou un chemin
browser-open = Ouvrir
browser-open-folder = Ouvrir tout le dossier
browser-save-heading = Enregistrer sous
browser-save-field = Tapez un nom
browser-save = Enregistrer
browser-cancel = Annuler
browser-up = Dossier parent
browser-no-match = Rien ne porte ce nom ici.
browser-name-first = Donnez d’abord un nom au fichier.
browser-cannot-open = Impossible d’ouvrir { $folder } : { $cause }.

## Writing the file.

browser-own-file = { $name } est le fichier du niveau, qui n’est jamais écrasé. Choisissez un autre nom.
browser-needs-zip = Un fichier .sok ne peut pas contenir tous ces niveaux. Choisissez un nom en .zip.
browser-source-unreadable = Impossible de relire les niveaux : { $cause }.
browser-saved = Enregistré sous { $path }
browser-saved-with-copy = Enregistré sous { $path }. L’ancien fichier est dans « deleted », dans le dossier de données du jeu.
browser-saved-without =
    { $levels ->
        [one] Enregistré sous { $path }, sauf { $levels } niveau illisible.
       *[other] Enregistré sous { $path }, sauf { $levels } niveaux illisibles.
    }

## Replacing a file.

browser-replace-heading = Remplacer le fichier ?
browser-replace = Remplacer
browser-keep = Garder
browser-holds-save =
    { $moves ->
        [one] { $name } existe déjà. Il contient une partie sauvegardée après { $moves } coup.
       *[other] { $name } existe déjà. Il contient une partie sauvegardée après { $moves } coups.
    }
browser-holds-levels =
    { $name } existe déjà. Il contient { $levels ->
        [one] { $levels } niveau
       *[other] { $levels } niveaux
    }, { $solutions ->
        [0] sans solution
        [one] avec { $solutions } solution
       *[other] avec { $solutions } solutions
    }.
browser-holds-other = { $name } existe déjà. Il ne contient aucun niveau que le jeu sache lire.
browser-no-copy = Cette partie serait perdue.
browser-copy-kept = Rien ne se perd : s’il manque quelque chose au nouveau fichier, l’ancien est gardé dans le dossier de données.
