## The pond.

warp-client = { town-ice-rink-client }
warp-request = Eislaufstunden! Sechs Stück, und dann die Wintergala. Knie sind mitzubringen.
warp-greeting = Mein Musterschüler! Die Enten fragen ständig, wann du wieder auftrittst.
warp-farewell = Ein Geständnis: Ich stand noch nie auf Kufen. Ich rutsche auf dem Bauch. Gibst du mir Stunden?
warp-job-request = Frisches Eis, frische Kür! Sei vor den Enten an der Flagge.
warp-job-thanks = Saubere Kanten! Morgen um dieselbe Zeit, und bring Brot für die Jury mit.

warp-sliding-name = Rutschen
warp-sliding-opening = Willkommen am Teich! Erste Stunde: Loslaufen.
warp-sliding-story-1 = Du stehst noch! Die meisten machen diese Übung im Sitzen.
warp-sliding-story-2 = Die Enten schauen zu. Beachte sie nicht. Sie sind sehr kritisch.
warp-sliding-story-3 = Ein Aufprall ist auch eine Bremsung.
warp-sliding-story-4 = Vormachen? Heute nicht. Meine Schlittschuhe sind beim Schleifen.
warp-sliding-story-5 = Eine Ente hält eine Zwei hoch. Leider von zehn Punkten.
warp-sliding-story-6 = Arme zur Seite! Nein, du trägst gerade keinen Schrank.
warp-sliding-story-7 = Erste Stunde bestanden! Ich habe dich zur Wintergala angemeldet.

warp-arrows-name = Pfeile
warp-arrows-opening = Zweite Stunde: Kurven. Du wirst dabei nicht gefragt.
warp-arrows-story-1 = Die Pfeile habe ich selbst gemalt. Manche mit Absicht.
warp-arrows-story-2 = Leg dich in die Kurve! Nicht gleich ganz hin.
warp-arrows-story-3 = Dein Schrei war beinahe im Takt.
warp-arrows-story-4 = Ich? Liebend gern, aber meine Schlittschuhe sind in der Reinigung.
warp-arrows-story-5 = Die Enten sind bei vier Punkten. Eine hat das Schild aber nur in Vertretung gehalten.
warp-arrows-story-6 = Du warst vor deiner Mütze um die Kurve.
warp-arrows-story-7 = Kurven bestanden! Die erste Karte für die Gala ist verkauft. An mich.

warp-choice-tiles-name = Haltefelder
warp-choice-tiles-opening = Dritte Stunde: Anhalten mit Absicht.
warp-choice-tiles-story-1 = Du hast angehalten, und nichts ist kaputt! Wie fühlt sich das an?
warp-choice-tiles-story-2 = Wenn du anhältst, wirf dich in Pose. Nicht in die.
warp-choice-tiles-story-3 = Die Enten haben einen Ausschuss gebildet.
warp-choice-tiles-story-4 = Meine Schlittschuhe? Die hat sich ein Reiher geliehen.
warp-choice-tiles-story-5 = Ich habe deine Musik ausgesucht. Es ist hauptsächlich Tuba.
warp-choice-tiles-story-6 = Der Ausschuss gibt dir fünf Punkte und fragt, ob Brot da ist.
warp-choice-tiles-story-7 = Anhalten bestanden! Nun zu deinem Kostüm.

warp-at-rest-name = Im Stand
warp-at-rest-opening = Vierte Stunde: Stillstehen, aber mit Haltung.
warp-at-rest-story-1 = Der Pfeil sagt los, und du sagst nein. Das ist Kunst!
warp-at-rest-story-2 = Halt still, ich nehme Maß. Magst du Federn?
warp-at-rest-story-3 = Du gehst als Schwan. Als Schwan mit Pudelmütze.
warp-at-rest-story-4 = Ein echter Schwan hat davon gehört und möchte dich sprechen.
warp-at-rest-story-5 = Vorlaufen? Mit diesem Knöchel? Doch, Pinguine haben Knöchel.
warp-at-rest-story-6 = Der Schwan sitzt jetzt in der Jury. Das ist ein Rückschlag.
warp-at-rest-story-7 = Bestanden! Und der Schwan hat zuerst geblinzelt.

warp-no-way-back-name = Kein Zurück
warp-no-way-back-opening = Fünfte Stunde: Durchziehen. Die Plakate hängen schon.
warp-no-way-back-story-1 = Nie zurückschauen! Teils wegen der Haltung, teils wegen des Schwans.
warp-no-way-back-story-2 = Die ganze Stadt kommt. Bruno backt für die Jury.
warp-no-way-back-story-3 = Das ist keine Bestechung. Das ist Verpflegung.
warp-no-way-back-story-4 = Der Reiher hat meine Schlittschuhe zurückgebracht. Schnell, versteck sie.
warp-no-way-back-story-5 = Sieben Punkte von den Enten! Mit vollem Schnabel!
warp-no-way-back-story-6 = Nervös? Gut. Ich bin seit Dienstag in der Mauser.
warp-no-way-back-story-7 = Bestanden! Zünde die Laternen an. Heute Abend ist Gala.

warp-loops-name = Schleifen
warp-loops-opening = Die Gala! Pirouetten, und wie man wieder herauskommt.
warp-loops-story-1 = Rum, rum und RAUS! Mein letzter Schüler dreht sich noch.
warp-loops-story-2 = Hörst du das? Das ist das Publikum. Und die Tuba.
warp-loops-story-3 = Deine Schwanzfedern sind ab. Weiterlächeln!
warp-loops-story-4 = Eine Acht! Eine Neun! Eine Ente ist ohnmächtig!
warp-loops-story-5 = Der Schwan weint. Er sagt, es liegt an der Kälte.
warp-loops-story-6 = Eine letzte Figur. Denk an alles, was ich dir nie vorgemacht habe.
warp-loops-story-7 = Lauter Zehnen! Verbeug dich. Danach muss ich dir etwas sagen.

## 01-sliding

warp-thin-ice-title = Dünnes Eis
warp-thin-ice-tip = Du rutschst, bis dich eine Kiste oder der Rand stoppt. Auf zur Flagge!
warp-buffer-stop-title = Prellbock
warp-buffer-stop-tip = Rutsch gegen eine Kiste, um in der passenden Reihe oder Spalte zu halten.
warp-bullseye-title = Volltreffer
warp-bullseye-tip = Die Flagge stoppt dich von selbst: Wer darüberrutscht, gewinnt.
warp-hook-title = Haken
warp-backhand-title = Rückhand
warp-open-rink-title = Freie Bahn
warp-three-boxes-title = Drei Kisten

## 02-arrows

warp-this-way-title = Hier entlang
warp-this-way-tip = Ein Pfeil lenkt dich um, und du rutschst weiter. Folge ihm erst mit den Augen.
warp-zigzag-title = Zickzack
warp-rebound-title = Abpraller
warp-signposts-title = Schilderwald
warp-pinball-title = Flipper
warp-bobsleigh-title = Bobbahn
warp-ricochet-title = Querschläger

## 03-choice-tiles

warp-pit-stop-title = Boxenstopp
warp-pit-stop-tip = Ein Haltefeld stoppt dich sofort, und du darfst in jede Richtung weiter.
warp-stepping-stones-title = Inselhüpfen
warp-so-near-title = Zum Greifen nah
warp-crossroads-title = Scheideweg
warp-change-here-title = Bitte umsteigen
warp-over-the-fence-title = Über den Zaun
warp-connections-title = Anschlüsse

## 04-at-rest

warp-against-the-grain-title = Eigensinn
warp-against-the-grain-tip = Eine Kiste oder der Rand kann dich auf einem Pfeil stoppen. Im Stand gilt er nicht.
warp-ledges-title = Vorsprünge
warp-park-bench-title = Parkbank
warp-contrary-title = Trotzkopf
warp-footholds-title = Steigeisen
warp-upstream-title = Flussaufwärts
warp-sleeping-arrows-title = Schlafende Pfeile

## 05-no-way-back

warp-one-way-street-title = Einbahnstraße
warp-one-way-street-tip = Manchmal gibt es kein Zurück. Such den Ausgang, bevor du hineinrutschst.
warp-lobster-pot-title = Reuse
warp-trapdoors-title = Fallgruben
warp-black-hole-title = Schwarzes Loch
warp-undertow-title = Sog
warp-tightrope-title = Drahtseilakt
warp-last-exit-title = Letzte Ausfahrt

## 06-loops

warp-roundabout-title = Kreisverkehr
warp-roundabout-tip = Endlos im Kreis zu rutschen ist nicht erlaubt. Such einen anderen Weg hinüber.
warp-whirlpool-title = Strudel
warp-orbit-title = Umlaufbahn
warp-carousel-title = Karussell
warp-clockwork-title = Uhrwerk
warp-dizzy-title = Drehwurm
warp-maelstrom-title = Mahlstrom
