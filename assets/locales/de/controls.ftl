## The names of controls that show no words.

control-close = Schließen
control-scroll-bar = Bildlaufleiste
control-less = Weniger
control-more = Mehr
control-board = Spielfeld
control-history = Zugverlauf
control-history-at = Zug { $at } von { $all }
control-scroll-board =
    { $dir ->
        [up] Nach oben scrollen
        [right] Nach rechts scrollen
        [down] Nach unten scrollen
       *[left] Nach links scrollen
    }
control-grow-board =
    { $side ->
        [up] Oben erweitern
        [right] Rechts erweitern
        [down] Unten erweitern
       *[left] Links erweitern
    }
control-shrink-board =
    { $side ->
        [up] Oben kürzen
        [right] Rechts kürzen
        [down] Unten kürzen
       *[left] Links kürzen
    }
control-cursor = Reihe { $row } von { $rows }, Spalte { $column } von { $columns }
control-previous-month = Voriger Monat
control-next-month = Nächster Monat
control-earlier-rooms = Vorige Räume
control-later-rooms = Weitere Räume
