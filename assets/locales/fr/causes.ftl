## Causes that hold others.

cause-in-file = { $file } : { $cause }
cause-in-file-at-line = { $file }, ligne { $line } : { $cause }
cause-at-line = ligne { $line } : { $cause }
cause-both = { $first } et { $second }
cause-verbatim = { $text }

## Files and folders.

cause-no-level = aucun niveau trouvé ; il faut une pièce, une carte Warp, un labyrinthe ou des plateaux de Sokoban, en texte
cause-no-file-to-read = lecture impossible : fichier ou dossier introuvable ; vérifiez le chemin
cause-no-folder-to-write-in = écriture impossible : fichier ou dossier introuvable ; vérifiez le chemin
cause-unreadable = lecture impossible : { $error }
cause-unwritable = écriture impossible : { $error }
cause-not-fluent = ce n’est pas un message Fluent ; écrivez son identifiant, un signe égal et son texte
cause-cancelled = la lecture a été annulée
cause-is-folder = c’est un dossier ; indiquez l’un de ses fichiers
cause-not-regular = ce n’est pas un fichier ordinaire ; les tubes et les périphériques sont refusés
cause-read-only = écriture impossible : il est en lecture seule ; choisissez un autre nom
cause-no-level-in-folder =
    { $is_zip ->
        [yes] aucun niveau trouvé dans ce fichier zip
       *[no] aucun niveau trouvé dans ce dossier
    }
cause-left-out =
    { $files ->
        [one] { $files } fichier sans niveau a été ignoré
       *[other] { $files } fichiers sans niveau ont été ignorés
    }
cause-zip-damaged = le fichier zip est endommagé ou tronqué ; trouvez une copie complète, ou décompressez-le vous-même
cause-not-unpacked = décompression impossible : { $error }
cause-zip-not-made = impossible de créer le fichier zip : { $error }
cause-gzip-damaged = le fichier gzip est endommagé ou tronqué ; trouvez une copie complète
cause-archive = c’est un fichier { $kind } ; décompressez-le et ouvrez son contenu, ou enregistrez le tableau en CSV
cause-binary =
    aucun niveau trouvé : c’est { $kind ->
        [sqlite] une base de données SQLite
        [png] une image PNG
        [jpeg] une image JPEG
        [gif] une image GIF
        [pdf] un document PDF
        [office] un document Office
        [program] un programme
       *[other] un fichier binaire
    }, or les niveaux sont du texte
cause-unmarked-utf16 = on dirait de l’UTF-16 sans indicateur d’ordre des octets ; enregistrez le fichier en UTF-8

## Limits.

cause-empty = le fichier est vide ; il ne contient aucun niveau
cause-too-many-bytes = la limite de 32 Mio est dépassée ; divisez-le en fichiers plus petits
cause-too-many-levels = la limite de 100 000 niveaux est dépassée ; répartissez-les
cause-too-many-tiles = les niveaux dépassent la limite de 64 millions de cases en tout ; répartissez-les
cause-board-too-large = le plateau dépasse la limite de { $side }×{ $side } cases ; réduisez-le
cause-folder-too-full = le dossier dépasse la limite de 100 000 fichiers ; choisissez-en un plus petit
cause-zip-too-full = le fichier zip dépasse la limite de 100 000 fichiers ; divisez-le
cause-zip-too-large = décompressé, il dépasse la limite de 32 Mio ; divisez-le en fichiers plus petits
cause-xml-too-deep = l’imbrication des éléments XML dépasse la limite de 32
cause-groups-too-deep = l’imbrication des groupes répétés dépasse la limite de 32 ; mettez moins de parenthèses
cause-too-many-moves = la liste de coups dépasse la limite de 10 millions de coups
cause-too-many-moves-in-all = les listes de coups du fichier dépassent plusieurs fois la limite de 10 millions de coups
cause-too-many-blocks = au-delà de la limite de { $most } par niveau, les blocs de coups ont été ignorés
cause-blocks-too-long = une solution enregistrée a été ignorée : les listes de coups du fichier sont trop longues au total

## Rooms.

cause-no-room-tile = { $tile } n’est pas une case ; utilisez X, B, H, A ou une espace
cause-parts-out-of-order = { $tile } n’est pas une case ; écrivez dans l’ordre le sol, la marque et l’objet, comme dans IH, >B ou HL1
cause-element-without-commas = { $tile } n’est pas une case ; utilisez X, B, H, A ou une espace, ou, pour la glace, les flèches, les trous, les canapés et les colis, séparez les cellules par des virgules
cause-in-cell = { $cell } : { $cause }
cause-on-wall = rien ne peut se trouver sur un mur ; retirez le mur ou l’autre élément
cause-home-on-arrow = une cible ne peut pas être sur une flèche ; mettez-la sur le sol (H) ou sur la glace (IH)
cause-hole-on-slippery-ground = un trou ne peut pas être dans la glace ou une flèche ; écrivez U ou P seul
cause-piece-on-hole = rien ne tient sur un trou ouvert ; déplacez l’objet, ou bouchez le trou avec P
cause-hole-in-carpet = un trou ne peut pas être dans la moquette ; écrivez U ou P seul
cause-rug-on-home = un tapis ne peut pas commencer sur une cible, où il se serait déroulé ; mettez BR ailleurs, ou écrivez R pour de la moquette
cause-third-wardrobe = la pièce a une troisième armoire ; gardez-en deux, qui forment une porte
cause-bare-label =
    { $label ->
        [fridge] { $tile } n’est pas une case ; utilisez BF pour un frigo en colis
        [treadmill] { $tile } n’est pas une case ; utilisez BT pour un tapis de course en colis
       *[wardrobe] { $tile } n’est pas une case ; utilisez BW pour une armoire en colis, ou X pour un mur
    }
cause-no-classic-rules = pas de règles classiques dans une pièce avec colis ou moquette ; les règles mover s’appliquent
cause-letter-misplaced = une lettre ne peut pas être sur un mur, un trou ou le départ, ni hors du plateau ; elle a été ignorée
cause-spaces-as-gaps = une espace sur deux a été lue comme un séparateur, et non comme du sol ; les virgules lèvent le doute
cause-spaces-as-floor = les cases ne sont pas alignées, chaque espace a donc été lue comme du sol
cause-second-avatar = la pièce a un second personnage ; gardez un seul A ou +, et une seule pièce par fichier
cause-no-avatar = la pièce n’a pas de personnage ; ajoutez-en un avec A
cause-empty-rows-dropped = les rangées de cellules vides ont été lues comme des lignes blanches, et non comme du sol
cause-closing-separator = le séparateur qui termine chaque rangée a été lu comme une colonne de sol en plus
cause-long-row = cette rangée est plus longue que les autres, qui ont été complétées par du sol
cause-short-rows =
    { $more ->
        [0] cette rangée est trop courte et a été complétée par du sol
        [one] cette rangée et { $more } autre sont trop courtes et ont été complétées par du sol
       *[other] cette rangée et { $more } autres sont trop courtes et ont été complétées par du sol
    }
cause-taken-as-text = { $text } a été lu comme du texte, et non comme une rangée
cause-quote-as-arrow = le > qui ouvre chaque rangée a été lu comme une flèche, et non comme une citation de courriel ; ">" entre guillemets est une flèche
cause-arrow-as-quote = le > qui ouvre chaque rangée a été lu comme une citation de courriel, et non comme une flèche ; ">" entre guillemets est une flèche
cause-sofa-apart = les moitiés du canapé L{ $number } sont séparées ; mettez-les côte à côte, ou l’une au-dessus de l’autre
cause-sofa-third-half = le canapé L{ $number } a une troisième moitié ; donnez à chaque canapé son numéro
cause-sofa-one-half = le canapé L{ $number } n’a qu’une moitié ; ajoutez un autre L{ $number } à côté
cause-bare-sofa-one-half = un canapé n’a qu’une moitié ; écrivez deux L côte à côte
cause-sofas-unclear = on ne sait pas quelles moitiés de canapé vont ensemble ; numérotez-les L1, L1, L2, L2
cause-no-box =
    { $is_sokoban ->
        [yes] la zone du joueur n’a pas de caisse ; ajoutez-en une avec $
       *[no] la pièce n’a pas de caisse ; ajoutez-en une avec B
    }
cause-half-sofa = un canapé n’a qu’une moitié
cause-avatar-misplaced = le personnage n’est ni sur le sol ni sur une cible
cause-too-few-homes-and-holes = la pièce a plus de caisses et de moitiés de canapé ({ $boxes }) que de cibles et de trous ouverts ({ $homes }) ; ajoutez un H ou un U
cause-too-few-homes =
    { $is_sokoban ->
        [yes] la zone du joueur a plus de caisses que de cibles ({ cause-boxes }, { cause-homes }) ; ajoutez une cible avec un point ou retirez une caisse
       *[no] la pièce a plus de caisses que de cibles ({ cause-boxes }, { cause-homes }) ; ajoutez une cible avec H ou retirez une caisse
    }
cause-boxes =
    { $boxes ->
        [one] { $boxes } caisse
       *[other] { $boxes } caisses
    }
cause-homes =
    { $homes ->
        [one] { $homes } cible
       *[other] { $homes } cibles
    }
cause-opens-as-won = chaque caisse est déjà sur une cible, le niveau est donc gagné d’avance
cause-unknown-rules = { $name } n’est ni mover ni classic ; les règles { $rules } s’appliquent

## Warp maps.

cause-no-warp-tile = { $tile } n’est pas une case ; utilisez ., X, C, <, >, ^, v, S ou F
cause-place-without-trail = ces nombres ont été lus comme la position du joueur dans une sauvegarde, bien qu’elle n’ait pas de tracé
cause-place-off-map = la position du joueur est hors de la carte ou sur une caisse ; donnez sa rangée et sa colonne à partir de 0
cause-too-few-rows = une carte doit avoir au moins deux rangées
cause-not-square = une carte sur une seule ligne doit être carrée, or celle-ci a { cause-tiles } ; mettez une rangée par ligne
cause-tiles =
    { $tiles ->
        [one] { $tiles } case
       *[other] { $tiles } cases
    }
cause-uneven-row = cette rangée a { cause-tiles } et la première en a { $width } ; donnez à toutes la même longueur
cause-second-end =
    { $is_start ->
        [yes] la carte a un second départ S ; n’en gardez qu’un
       *[no] la carte a une seconde arrivée F ; n’en gardez qu’une
    }
cause-corner-taken =
    { $is_start ->
        [yes] { $by_box ->
            [yes] la carte n’a pas de départ S, et une caisse occupe le coin qui en tiendrait lieu ; ajoutez un départ S
           *[no] la carte n’a pas de départ S, et l’arrivée F occupe le coin qui en tiendrait lieu ; ajoutez un départ S
        }
       *[no] { $by_box ->
            [yes] la carte n’a pas d’arrivée F, et une caisse occupe le coin qui en tiendrait lieu ; ajoutez une arrivée F
           *[no] la carte n’a pas d’arrivée F, et le départ S occupe le coin qui en tiendrait lieu ; ajoutez une arrivée F
        }
    }
cause-tile-as-quote = le > qui ouvre chaque rangée a été lu comme une citation de courriel, et non comme une case

## Mazes.

cause-no-maze-room = { $word } n’est pas une salle ; un mur s’écrit a1|a2
cause-outside-maze = la salle { $word } est hors du labyrinthe ; ses salles vont de a1 à { $last }
cause-half-wall = { $word } n’est qu’une moitié de mur ; un mur s’écrit a1|a2
cause-not-neighbours = { $first } et { $second } ne sont pas voisines ; un mur sépare deux salles qui se touchent
cause-not-the-size = { $text } a été lu comme du texte, et non comme la taille
cause-no-maze-size = le labyrinthe n’a pas de taille entre 2 et 26 ; commencez par une ligne comme « maze 4 » ou « maze 6 clues »
cause-wrong-maze-size = la taille { $size } n’est pas entre 2 et 26 ; commencez par une ligne comme « maze 4 » ou « maze 6 clues »
cause-wall-twice = le mur { $wall } est donné deux fois et ne compte qu’une fois
cause-second-maze = un second labyrinthe commence ici ; n’en gardez qu’un par fichier
cause-cheese-cut-off = des murs isolent le fromage, ce labyrinthe est donc impossible

## Sokoban text and XML.

cause-no-sokoban-tile = { $tile } n’est pas une case ; utilisez #, $, ., *, @, + ou une espace
cause-second-player = le plateau a un second joueur ; gardez un seul @ ou +
cause-no-player = le plateau n’a pas de joueur ; ajoutez-en un avec @
cause-numbered-rows = les rangées sont numérotées ; retirez les numéros
cause-puzzle-script = c’est un jeu PuzzleScript, avec ses propres règles et cases ; jouez-y dans PuzzleScript
cause-other-game = c’est un niveau du jeu { $game }, pas de Sokoban ; ouvrez-le dans un programme fait pour ce jeu
cause-not-a-row = ceci n’a pas été lu comme une rangée du plateau ; une rangée contient un # et rien que des cases
cause-bad-margin = la marge n’est pas faite de quatre nombres dans les limites ; elle a été ignorée
cause-xml-damaged = le XML est endommagé ou tronqué : { $cause } ; trouvez une copie complète
cause-xml-given-up = il est endommagé en tant d’endroits que la suite n’a pas été lue
cause-xml-quote-missing = il manque un guillemet
cause-xml-cut-short = il s’arrête trop tôt, des niveaux peuvent donc manquer

## Moves and stored solutions.

cause-bad-packing = un nombre n’a rien à répéter, ou une parenthèse est orpheline
cause-no-move = { $letter } n’est pas un coup ; utilisez u, d, l et r
cause-reverse-game = une partie à rebours a été ignorée, car ce niveau ne se joue pas à rebours
cause-later-jump = une partie à rebours ne permet de sauter qu’au début
cause-solution-skipped = une solution enregistrée a été ignorée : { $cause }
cause-move-refused = elle ne gagne pas, et son coup { $number } est impossible
cause-no-way-to-square = elle désigne une case inaccessible à pied
cause-solution-not-used = ceci ressemble à une solution, mais n’a pas servi ; placez ses coups après le plateau, sous Solution
cause-solution-cut = une ancienne version a tronqué la solution à 4 096 coups, elle compte donc comme un instantané
cause-solution-does-not-win = la solution ne gagne pas, elle compte donc comme un instantané

## Saves.

cause-history-dropped = l’historique a été écarté, et avec lui l’annulation : { $cause }
cause-not-of-board = il ne correspond pas au plateau
cause-not-of-map = il ne mène pas à la position du joueur
cause-not-of-maze = il ne correspond pas au labyrinthe
cause-note-cut = une ancienne version a tronqué la note { $note } de cette sauvegarde ; { $consequence }
cause-later-moves-lost = la partie reprend au coup 4 096, et les suivants sont perdus
cause-undo-lost = la partie reprend à la position sauvegardée, sans annulation possible
cause-rest-of-list-lost = la suite de cette liste est perdue
cause-newer-save = cette sauvegarde vient d’une version plus récente ; elle peut être lue incomplètement
cause-count-too-low = le compte de { $counted } est inférieur à celui de l’historique, { $made }, qui a été retenu
cause-no-count = { $text } n’est pas un nombre valable, la note { $note } a donc été ignorée
cause-note-ignored = la note { $note } a été ignorée : { $cause }
cause-history-against-rules = l’historique est impossible avec les règles { $rules } ; la partie reprend à la position sauvegardée

## Exporting, and replacing a file.

cause-not-a-room =
    { $game ->
        [warp] un niveau de Warp ne peut pas s’écrire en texte Sokoban
       *[maze] un labyrinthe ne peut pas s’écrire en texte Sokoban
    }
cause-has-elements = cette pièce contient { $elements }, ce que le texte Sokoban ne peut pas décrire
cause-element =
    { $name ->
        [ice] de la glace
        [arrows] des flèches
        [holes] des trous
        [sofas] des canapés
        [carpet] de la moquette
        [wardrobes] des armoires
        [rugs] des tapis
        [fridges] des frigos
        [treadmills] des tapis de course
       *[other] { $name }
    }
cause-no-room-for-wall = le texte Sokoban exige un mur d’enceinte, et cette pièce est trop grande pour en recevoir un
cause-needs-zip = { $cause } ; exportez sous un nom en .zip
cause-nothing-to-export = aucun niveau ne peut s’écrire en texte Sokoban, rien n’a donc été écrit
cause-export-too-large = le résultat dépasserait les limites de 32 Mio et de 100 000 niveaux ; exportez en plusieurs fois
cause-name-taken = un autre fichier porte ce nom ; choisissez-en un autre, ou ajoutez --overwrite
cause-no-copy-kept = il est resté tel quel, faute d’avoir pu en garder une copie dans le dossier de données : { $error }
cause-is-source = c’est le fichier en cours d’export ; choisissez un autre nom, ou ajoutez --overwrite
cause-level-would-be-lost = il est resté tel quel, car un niveau serait perdu
cause-solutions-would-be-lost = c’est le fichier en cours d’export, et il perdrait ses solutions ; choisissez un autre nom
cause-other-format = il n’est pas au format de l’export et serait perdu ; choisissez un autre nom
cause-would-not-read-back = il est resté tel quel, car un niveau ne serait pas relu à l’identique
