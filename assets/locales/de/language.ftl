### German. The glossary:
###
### box: die Kiste
### home: das Ziel (a box that is home is "am Ziel"; to deliver is "abliefern" or "ans Ziel bringen")
### push: der Schub, die Schübe; schieben
### move: der Zug
### pull: ziehen (the count is "gezogen", since "Zug" is a move)
### par: das Par
### parcel: das Paket
### piece: das Teil
### room: der Raum; in a maze, die Kammer
### level: das Level, die Level
### board: das Spielfeld; a Warp map is die Karte
### game: das Spiel; one play of a level is die Partie
### sofa: das Sofa
### lock: einrasten, eingerastet; das Einrasten
### stuck: festsitzen
### tile: das Feld
### wall: die Wand
### hole: das Loch
### arrow, belt: der Pfeil, das Band
### wardrobe: der Schrank
### rug: der Läufer; the carpet that it lays is der Teppich
### fridge: der Kühlschrank
### treadmill: das Laufband
### slide: rutschen, die Rutschpartie
### stopper, buffer: der Prellbock
### finish, flag (Warp): die Flagge; a choice tile is das Haltefeld
### maze: das Labyrinth; a clue maze is das Zahlenlabyrinth
### bump: die Beule; anstoßen
### hint: der Tipp; a level's tip is der Hinweis
### nudge, idea: der Denkanstoß
### the coach: der Coach
### rewind: zurückspulen; Rückspulen on a button
### undo, redo: Rückgängig (zurücknehmen), Wiederholen
### snapshot: der Snapshot
### save: der Spielstand
### solution: die Lösung
### record: der Rekord
### dead tile: das tote Feld
### reverse play: das Rückwärtsspiel
### D-pad: das Steuerkreuz
### job: der Auftrag; today's job is der Tagesauftrag, and the odd jobs are Kleinkram
### streak: die Serie
### puzzle: das Rätsel
### collection, set, library: die Sammlung, das Set, die Bibliothek
### draft: der Entwurf
### van: der Möbelwagen, der Wagen
### furniture: always singular and nominative, with its article. No line gives it a pronoun or another case.
###
### The interface says "du". Quotation marks are „these“.
###
### Frau Brombeer (Häuschen): a doting granny; du, "mein Lieber"
### Bruno Krümel (Bäckerei): a warm baker; du
### Professor Kauz (Bibliothek): a dry scholar; Sie
### Trainerin Pip (Eishalle, Warp): all cheer; du, "Champion"
### Polier Borke (Baustelle): gruff and clipped; du
### Postmeister Gurr (Paketamt): officialese; Sie
### Madame Soirée (Theater): a diva; du, "Darling"
### Lord Grimbart (Herrenhaus): stiff, calls himself "man"; Sie, "alter Knabe"
### Fräulein Quaste (Teppichladen): an affected aesthete; Sie, "Schätzchen"
### Käpt’n Hauer (Fischmarkt): tall tales from the coast; du, "min Jung"
### Trainer Hopps (Turnhalle): shouts; du, "Sportsfreund"
### Wärter Docht (Leuchtturm): very old and very slow; du, "Jungspund"
### Vorsicht, die Katze (Mr. Movers Haus): named after the label on a box, and aloof; du
### Inspektorin Knabber (Labyrinth): a self-important mouse; Sie

language-name = Deutsch
language-english-name = German
language-font = Noto Sans

list-next = { $items }, { $next }
list-last = { $items } und { $last }

full-stop = .
