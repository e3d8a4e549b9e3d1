## The idea of a position. `reasons.ftl` has the shared words.

nudge-home-is-last = Dieses Ziel muss als letztes besetzt werden.
nudge-stand-on-home = Um das gestrichelte Ziel zu besetzen, musst du auf dem umkreisten stehen. Welches kommt also zuerst?
nudge-box-leaves-home = Diese Kiste steht auf einem Ziel, kann dort aber nicht bleiben.
nudge-box-moves-away =
    { $homes ->
        [1] Diese Kiste muss sich erst von ihrem Ziel entfernen.
       *[other] Diese Kiste muss sich erst vom nächstgelegenen Ziel entfernen.
    }
nudge-stopper =
    { $has_ice ->
        [yes] Etwas, das du ablieferst, muss später eine Rutschpartie stoppen.
       *[no] Etwas, das du ablieferst, muss später eine Fahrt auf dem Band stoppen.
    }
nudge-bridge = Ein Loch, das du füllst, muss als Brücke dienen.
nudge-quick-way-loses =
    { $is_hole ->
        [yes] Dieses Loch ist schnell gefüllt, doch auf dem schnellen Weg verlierst du. Was muss vorher geschehen?
       *[no] Dieses Ziel ist schnell besetzt, doch auf dem schnellen Weg verlierst du. Was muss vorher geschehen?
    }
nudge-fills-next =
    { $is_hole ->
        [yes] Eine mögliche Lösung füllt als Nächstes dieses Loch.
       *[no] Eine mögliche Lösung besetzt als Nächstes dieses Ziel.
    } { $is_at_once ->
        [yes] Was kommt dorthin, und auf welchem Weg?
       *[no] Was würdest du vorher verschieben?
    }
nudge-unpack-first = Von allen Paketen muss zuerst ein { parcel-noun } abgeliefert werden. Was ändert sich dadurch?
nudge-side-matters = { parcel-nom-cap } muss sich bei der Ankunft am Ziel { the-way } bewegen. Wie bringst du das Paket auf die passende Seite?
nudge-work-backwards = Denk rückwärts: Von diesem Feld kannst du zur Flagge rutschen. Wie hältst du darauf an?

## How the game stands.

advice-can-win = Du kannst noch gewinnen.
advice-already-won = { already-won }
advice-lost = Diese Partie ist nicht mehr zu gewinnen.
advice-never-winnable = Du hast nichts falsch gemacht: Diese Partie war von Anfang an nicht zu gewinnen.
advice-no-solution = Dieses Level hat keine Lösung.
advice-no-hint = Für diese Stellung gibt es keinen Tipp.

## The next step.

advice-move-next =
    { $piece ->
        [sofa] Verschieb als Nächstes das markierte Sofa.
        [mixed] Verschieb als Nächstes das markierte Teil.
       *[box] Verschieb als Nächstes die markierte Kiste.
    }
advice-push-and-back =
    { $piece ->
        [box] Schieb sie die Linie entlang und zurück, um auf ihre andere Seite zu kommen.
       *[other] Schieb es die Linie entlang und zurück, um auf seine andere Seite zu kommen.
    }
advice-push-home =
    { $piece ->
        [sofa] Schieb es auf die markierten Ziele.
       *[box] Schieb sie auf das markierte Ziel.
    }
advice-push-into-hole = Schieb sie in das markierte Loch.
advice-push-aside =
    { $piece ->
        [box] Schieb sie an die markierte Stelle und lass sie vorerst dort.
       *[other] Schieb es an die markierte Stelle und lass es vorerst dort.
    }
advice-way-to-push = So kommst du zum ersten Schub.
advice-slide-to-finish = Einmal rutschen, und du bist an der Flagge.
advice-rest-here = Halte als Nächstes auf dem markierten Feld.
advice-slide = Rutsch { the-way }.

## After a rewind.

advice-losing-push =
    { $is_first ->
        [yes] { this-piece-cap } { the-way } zu schieben, hat dich die Partie gekostet. Von hier aus kannst du gewinnen.
       *[no] Als du { this-piece } { the-way } geschoben hattest, war die Partie verloren. Der Fehler kann aber früher liegen.
    }
advice-losing-move =
    { $is_first ->
        [yes] Der Zug { the-way } hat dich die Partie gekostet. Von hier aus kannst du gewinnen.
       *[no] Nach dem Zug { the-way } war die Partie verloren. Der Fehler kann aber früher liegen.
    }
advice-last-safe =
    { $is_lost ->
        [yes] Der genaue Fehler ist zu schwer zu finden.
       *[no] Ob die Partie verloren war, ist offen.
    } Dies ist die letzte nachweislich sichere Stellung.

## Mazes.

maze-hint-no-way-left = Wände riegeln den Käse ab: Es bleibt kein Weg mehr.
maze-hint-outlook =
    { $has_clues ->
        [yes]
            { $is_sure ->
                [yes] Die Zahlen zeigen einen Weg zum Käse, ganz ohne Beule.
               *[no] Die Zahlen zeigen von hier keinen sicheren Weg. Du musst eine Seite ausprobieren.
            }
       *[no]
            { $is_sure ->
                [yes] Du hast schon einen Weg zum Käse gefunden.
               *[no] Die gefundenen Wände lassen noch einen Weg zum Ausprobieren.
            }
    }
maze-hint-wrong-mark = Deine Markierung bei { $side } kann nicht stimmen.
maze-hint-walked-before = Folge der Linie: Dort bist du überall schon gelaufen.
maze-hint-try = Probier { $side }: Dort verläuft der kürzeste Weg, auf dem keine Wand bekannt ist.
maze-hint-look-at = Sieh dir die Zahl in { $room } an.
maze-hint-has-its-walls =
    { $number ->
        [0] Kammer { $room } zeigt 0, hat also keine Wand.
        [one]
            { $sides ->
                [1] Kammer { $room } zeigt { $number } und hat diese Wand schon, also ist ihre letzte Seite offen.
               *[other] Kammer { $room } zeigt { $number } und hat diese Wand schon, also sind ihre übrigen Seiten offen.
            }
       *[other]
            { $sides ->
                [1] Kammer { $room } zeigt { $number } und hat diese Wände schon, also ist ihre letzte Seite offen.
               *[other] Kammer { $room } zeigt { $number } und hat diese Wände schon, also sind ihre übrigen Seiten offen.
            }
    }
maze-hint-needs-its-sides =
    { $sides ->
        [one] Kammer { $room } zeigt { $number } und hat dafür nur noch { $sides } Seite, also ist dort eine Wand.
       *[other] Kammer { $room } zeigt { $number } und hat dafür nur noch { $sides } Seiten, also sind dort Wände.
    }
maze-hint-go-through = Bei { $side } kommst du durch: Die Seite ist offen.
maze-hint-look-at-rooms = Keine Zahl allein klärt die nächste Seite. Betrachte die Zahlen in { $rooms } zusammen.
maze-hint-look-at-marked =
    { $count ->
        [1] Sieh dir die markierte Zahl an.
       *[other] Keine Zahl allein klärt die nächste Seite. Betrachte die { $count } markierten Zahlen zusammen.
    }
maze-hint-open-by-rooms = Eine Wand bei { $side } würde nicht zu den Zahlen in { $rooms } passen, also ist die Seite offen.
maze-hint-open-by-marked =
    { $count ->
        [1] Eine Wand bei { $side } würde nicht zur markierten Zahl passen, also ist die Seite offen.
       *[other] Eine Wand bei { $side } würde nicht zu den { $count } markierten Zahlen passen, also ist die Seite offen.
    }

mark-stand-here = Hier stehen
mark-stop-here = Hier halten
mark-this-one = Das hier

## What the player can do next.

offer-idea = Noch einmal { $key } bringt einen Denkanstoß, auch der ist gratis.
offer-hint = { $key } gibt dir einen Tipp.
offer-hint-at-a-cost = Das war gratis. Noch einmal { $key } zeigt den nächsten Schritt, kostet aber den Stern.
offer-more = { $key } verrät mehr.
offer-play-it = { $key } führt den Schritt aus.
offer-rewind = { $key } spult zurück.
offer-redo = { $key } spult wieder vor.
