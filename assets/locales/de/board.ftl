## The words round a board.

count-moves =
    { $count ->
        [one] Zug
       *[other] Züge
    }
count-pushes =
    { $count ->
        [one] Schub
       *[other] Schübe
    }
count-bumps =
    { $count ->
        [one] Beule
       *[other] Beulen
    }
count-par = Par
count-room = Kammer

status-boxes-home =
    { $all ->
        [one] { $home } von { $all } Kiste am Ziel
       *[other] { $home } von { $all } Kisten am Ziel
    }
status-sofas-home =
    { $all ->
        [one] { $home } von { $all } Sofa am Ziel
       *[other] { $home } von { $all } Sofas am Ziel
    }
status-pieces-home = { $home } von { $all } am Ziel
status-warp = Einmal rutschen, ein Zug
status-maze = Gold: kein Zug zu viel
status-clue-maze = Gold: keine Beule

place-in-chapter = { $chapter } · { $number } von { $all }
place-extra-room = { $building } · Extra { $number }
place-in-collection = { $number } von { $all } · { $collection }
place-todays-job = Tagesauftrag
place-daily-job = Ein Tagesauftrag
place-difficulty = Stufe { $difficulty }
place-seed = Seed { $seed }
place-clipboard = Aus der Zwischenablage

mover-name = Mr. Mover

furniture-sofa = das Sofa
furniture-parcel =
    { $label ->
       *[wardrobe] der Schrank
        [rug] der Läufer
        [fridge] der Kühlschrank
        [treadmill] das Laufband
    }
unpacking-1 = So, { $furniture } wäre geliefert.
unpacking-2 = Bitte sehr: { $furniture }, ohne einen Kratzer!
unpacking-3 = Ach, { $furniture } war also so schwer.

## Moving with the mouse.

pointer-choose-for-box = Wähle ein helles Feld, um die Kiste dorthin zu schieben.
pointer-choose-for-sofa = Wähle ein helles Feld, um das Sofa dorthin zu schieben.
pointer-no-way-through = Von hier kommst du nicht durch diesen Schrank.
pointer-box-locked = Diese Kiste ist auf ihrem Ziel eingerastet.
pointer-sofa-locked = Dieses Sofa ist auf seinen Zielen eingerastet.
pointer-open-hole = In dieses Loch muss erst eine Kiste.
pointer-walk-too-far = Das ist zu weit, um es auf einmal zu berechnen. Geh erst ein Stück.
pointer-no-stop = Dort kannst du nicht anhalten.
pointer-no-slide = Dorthin kannst du weder gehen noch rutschen.
pointer-no-walk = Dorthin führt kein Weg.
pointer-only-dead-corner = Von hier lässt sich das nur in eine tote Ecke schieben.
pointer-box-stuck = Diese Kiste lässt sich gerade nirgendwohin schieben.
pointer-sofa-stuck = Dieses Sofa lässt sich gerade nirgendwohin schieben.
pointer-no-route-for-box = Dorthin lässt sich die Kiste nicht schieben.
pointer-no-route-for-sofa = Dorthin lässt sich das Sofa nicht schieben.
pointer-not-straight = Mit der Maus schiebst du immer nur geradeaus, und kein gerader Weg führt dorthin.
pointer-too-far = Das ist zu weit, um es auf einmal zu berechnen. Nimm erst ein Teilstück.
pointer-only-dead-tiles = Wohin du diese Kiste von hier auch schiebst, sie erreicht nie ein Ziel.
pointer-dead-tile = Von dort käme die Kiste nie mehr an ein Ziel.
pointer-dead-corner = Aus dieser Ecke ginge es nie wieder heraus.
