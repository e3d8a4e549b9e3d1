## My sets.

sets-heading = Meine Sets
sets-remark = Die nummerierten Level gehören zum Set. { $key } wählt ein anderes Set.
sets-none = Ein Set ist eine Auswahl deiner Level in deiner Reihenfolge. Spiel es durch oder exportiere es als eine .sok-Datei für jedes Sokoban-Programm.
sets-levels = { $count } Level
sets-empty = Nimm erst ein Level ins Set auf.
sets-deleted = „{ $name }“ gelöscht, die Level bleiben. { $key } holt es zurück.

sets-toggle =
    { $is_in ->
        [yes] Entfernen
       *[no] Aufnehmen
    }
sets-earlier = Nach vorn
sets-later = Nach hinten
sets-play = Spielen
sets-export = Export
sets-new = Neues Set
sets-delete = Set löschen
sets-undelete = Zurückholen

sets-new-heading = Ein neues Set
sets-new-button = Anlegen
sets-rename-heading = Set umbenennen
sets-name-remark = Beim Export wird das der Name der Sammlung.
sets-numbered = Set { $number }
sets-name-taken = Ein anderes Set heißt schon so.
