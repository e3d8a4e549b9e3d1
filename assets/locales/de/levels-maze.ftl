## The Bakery's cellar.

maze-client = Inspektorin Knabber
maze-request = Ich prüfe hier unten den Käse. Kein Wort zum Bäcker: Der ahnt nichts.
maze-greeting = Jetzt ist es amtlich. Ich habe eine Dienstmarke. Na ja, eine halbe: Sie war aus Keks.
maze-farewell = Er hat es immer gewusst! Bruno legt den Käse aus und malt die Zahlen. Montag fange ich an.
maze-job-request = Ein neuer Käse ist da, und der prüft sich nicht von allein. Gehen Sie vor!
maze-job-thanks = Geprüft, genehmigt und bedauerlicherweise weg. Morgen um dieselbe Zeit?

maze-the-standard-maze-name = Standardlabyrinth
maze-the-standard-maze-opening = Knabber, Käseaufsicht. Sie lenken, ich schnüffle.
maze-the-standard-maze-story-1 = Tilsiter. Bestanden. Still jetzt! Die Schritte da sind Bruno Krümel, der Bäcker.

maze-clue-mazes-name = Zahlenlabyrinthe
maze-clue-mazes-opening = Jemand hat mit Kreide Zahlen auf meinen Boden gemalt.
maze-clue-mazes-story-1 = Brie. Bestanden. Ich musste ihn ganz prüfen, der Fairness halber.
maze-clue-mazes-story-2 = Wer malt nur diese Zahlen? Die Pfote ist riesig.
maze-clue-mazes-story-3 = Edamer. Auf einer Untertasse vergessen. Wie nachlässig von ihm.
maze-clue-mazes-story-4 = Bei diesem lag eine Serviette. Eine sehr kleine Serviette.
maze-clue-mazes-story-5 = Oben summt Bruno vor sich hin. Er ahnt nichts.
maze-clue-mazes-story-6 = Emmentaler. Stellenweise hat den schon jemand geprüft.
maze-clue-mazes-story-7 = Ich habe geniest, und die Decke sagte „Gesundheit“. Alte Häuser sind so.
maze-clue-mazes-story-8 = Roquefort und eine Weintraube. Wer verliert denn EINE Weintraube?
maze-clue-mazes-story-9 = Eben hat er laut gefragt, ob wohl jemand Gouda mag. Ich habe genickt.
maze-clue-mazes-story-10 = Gouda! So ein Glück. Ich bin wirklich eine Meisterin der Tarnung.

maze-in-the-dark-name = Im Dunkeln
maze-in-the-dark-opening = Der hintere Keller. Keine Kreide, nur meine Nase.
maze-in-the-dark-story-1 = Mit der Nase gefunden. Die Wände übrigens auch.
maze-in-the-dark-story-2 = Ich habe keine Angst im Dunkeln. Meine Schnurrhaare machen das immer.
maze-in-the-dark-story-3 = Jemand hat kleine Kissen an die Ecken gebunden.
maze-in-the-dark-story-4 = Das war eine Kerze. Nicht bestanden.
maze-in-the-dark-story-5 = Bruno ist ein winziger Schal durch die Luke gefallen. Meine Größe! So ein Tollpatsch.
maze-in-the-dark-story-6 = Die Decke sagt „wärmer, wärmer“.
maze-in-the-dark-story-7 = Ich habe den Verdacht, dass jemand einen Verdacht hat.
maze-in-the-dark-story-8 = Ein Zettel: „Einer noch, Frau Inspektorin.“ Woher kennt der meinen Dienstgrad?
maze-in-the-dark-story-9 = Ein ganzer Laib, mit meinem Namen aus Rosinen. Die Luke geht auf …

## 01-the-standard-maze

maze-first-sniff-title = Schnupperkurs
maze-first-sniff-tip = Die Wände sind verborgen. Stoßen Sie gegen eine, bleibt sie auf der Karte.

## 02-clue-mazes

maze-count-the-walls-title = Wände zählen
maze-count-the-walls-tip = Die Zahl nennt die Wände ihrer Kammer, ohne den Rand. Es geht ganz ohne Beule.
maze-pencil-marks-title = Mit Bleistift
maze-pencil-marks-tip = Markieren Sie, was sicher ist. Hat eine Kammer ihre Wände, ist der Rest offen.
maze-corners-first-title = Ecken zuerst
maze-chain-reaction-title = Kettenreaktion
maze-paper-trail-title = Schnitzeljagd
maze-dominoes-title = Domino
maze-what-if-title = Was wäre, wenn
maze-what-if-tip = Hilft Zählen nicht, denken Sie sich eine Wand und folgern Sie, bis eine Zahl widerspricht.
maze-long-division-title = Kopfrechnen
maze-second-thoughts-title = Zweiter Blick
maze-the-big-cheese-title = Dreikäsehoch

## 03-in-the-dark

maze-larder-title = Speisekammer
maze-larder-tip = Für den Goldstern: an keine Wand zweimal stoßen und nie im Kreis laufen.
maze-wrong-turn-title = Holzweg
maze-shelves-title = Regale
maze-four-rooms-title = Vier Zimmer
maze-snail-shell-title = Schneckenhaus
maze-back-stairs-title = Stiege
maze-the-comb-title = Der Kamm
maze-onion-title = Zwiebel
maze-the-warren-title = Kaninchenbau
