## The chapters.

classic-no-lock-name = Ohne Einrasten
classic-passing-through-name = Auf der Durchreise
classic-parking-name = Parken
classic-out-and-back-name = Hin und zurück
classic-knots-name = Knoten

## 01-no-lock

classic-warm-up-title = Fingerübung
classic-warm-up-tip = Schieb jede Kiste auf ein Ziel. Nach Klassik-Regeln rastet nichts ein.
classic-move-along-title = Bitte aufrücken
classic-move-along-tip = Eine Kiste lässt sich auch wieder vom Ziel herunterschieben.
classic-make-way-title = Platz da
classic-stopover-title = Zwischenstopp
classic-swap-places-title = Platztausch
classic-stacked-up-title = Hochstapler

## 02-passing-through

classic-just-visiting-title = Nur zu Besuch
classic-just-visiting-tip = Auch das Ziel ist ein Weg. Das erste muss für eine Kiste nicht das letzte sein.
classic-conveyor-title = Fließband
classic-through-the-hall-title = Durch die Diele
classic-town-square-title = Marktplatz
classic-shunting-yard-title = Rangiergleis
classic-revolving-door-title = Drehtür

## 03-parking

classic-lay-by-title = Parkbucht
classic-lay-by-tip = Park eine Kiste, wo sie nicht stört, und hol sie später ab.
classic-double-parked-title = Zweite Reihe
classic-corner-lot-title = Eckparkplatz
classic-ring-road-title = Ringstraße
classic-valet-title = Parkservice
classic-rush-hour-title = Stoßzeit

## 04-out-and-back

classic-step-aside-title = Zur Seite
classic-step-aside-tip = Auch Kisten, die am Ziel beginnen, müssen manchmal weg. Denk an ihren Rückweg.
classic-spring-cleaning-title = Frühjahrsputz
classic-house-guest-title = Logierbesuch
classic-upheaval-title = Großer Umbruch
classic-nearly-done-title = Fast fertig
classic-one-more-thing-title = Eins noch
classic-grand-tour-title = Rundreise

## 05-knots

classic-loose-end-title = Loses Ende
classic-loose-end-tip = Probier „Rückwärts spielen“ unter „Aktionen“. Treffen sich beide Partien, werden sie eins.
classic-square-knot-title = Kreuzknoten
classic-slip-knot-title = Slipstek
classic-tangle-title = Kabelsalat
classic-bowline-title = Palstek
classic-cats-cradle-title = Fadenspiel
classic-gordian-title = Gordisch
