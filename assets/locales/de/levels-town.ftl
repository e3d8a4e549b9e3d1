## The town's map.

town-name = Stadt

town-cottage-chat-1 = Der Stuhl gehört dir, wann immer die Füße müde sind, mein Lieber.
town-cottage-chat-2 = Schläfst du etwa in dem Wagen? Doch, tust du. Nimm ein Plätzchen.
town-bakery-chat-1 = Eine Maus in meinem Keller? Nein, nein. Das ist die Käseaufsicht.
town-bakery-chat-2 = Ich habe eckige Brote probiert. Gut zu stapeln, aber es läuft nicht rund.
town-library-chat-1 = Ich wollte eine Strickjacke holen und kam auf dem Dachboden heraus.
town-library-chat-2 = Jemand hat die Katze unter Belletristik einsortiert.
town-ice-rink-chat-1 = Unterricht am Teich! Erst fallen wir hin, dann fallen wir mit Stil.
town-ice-rink-chat-2 = Gehen! So ist das also. Ganz schön langsam.
town-building-site-chat-1 = Hab die Löcher gezählt. Eins fehlt. Hat wer mitgehen lassen.
town-building-site-chat-2 = Schöne Brücke. Ich hätt mehr Äste genommen.
town-parcel-depot-chat-1 = Meine Tasche hat kein Loch. Das ist die Belüftung.
town-parcel-depot-chat-2 = Alle haben nun eine Anschrift, nur Sie nicht. Höchst vorschriftswidrig.
town-theatre-chat-1 = Keine Autogramme, Darling. Ach, na schön. Wohin?
town-theatre-chat-2 = Das Sofa hatte bessere Kritiken als ich.
town-manor-chat-1 = Heute früh noch ein Zimmer entdeckt. Es war eine Tante darin.
town-manor-chat-2 = Vierzig Zimmer, alter Knabe, und alle sitzen in der Küche.
town-fish-market-chat-1 = Das soll ein Fluss sein? Da wring ich mehr aus meinen Socken.
town-fish-market-chat-2 = Hier unten steht ’ne Forelle, lang wie die Brücke. Gestern war sie länger.
town-gym-chat-1 = Den ganzen Weg hochgerannt! Na ja. Mitgefahren.
town-gym-chat-2 = Aus den Knien heben, Sportsfreund! Wie, du schiebst nur?

## 01-cottage

town-cottage-name = Häuschen
town-cottage-lit = Das Häuschen leuchtet
town-cottage-client = Frau Brombeer

town-cottage-request = Da bist du ja, mein Lieber! Ein, zwei Schübe, mehr nicht.
town-cottage-thanks = Jedes Tässchen an seinem Platz. Bleib doch auf ein Stück Kuchen, mein Lieber!
town-cottage-greeting = Für dich steht immer Teewasser auf dem Herd.
town-cottage-farewell = Komm herein, mein Lieber. Dein Stuhl wartet schon.
town-cottage-job-request = Nur ein paar Kisten vom Dachboden, mein Lieber. Ich setze schon mal Tee auf.
town-cottage-job-thanks = Alles ordentlich, und der Tee ist noch heiß. Danke, mein Lieber!

town-cottage-story-1 = Ich setze Tee auf, sobald wir den Kessel finden.
town-cottage-story-2 = Wir sind die Ersten in der Stadt, weißt du. Es ist ja so dunkel.
town-cottage-story-3 = Da war der Kessel auch nicht drin.
town-cottage-story-4 = Nebenan soll ein Bäcker einziehen, hört man.
town-cottage-story-5 = Ich glaube, ich backe einen Kuchen. Für nachher.
town-cottage-story-6 = Noch kein Kessel. Aber der Kuchen geht schön auf.
town-cottage-story-7 = Nur noch ein Raum. Da muss er drin sein.
town-cottage-story-8 = Der Kessel! Die ganze Zeit in meiner Handtasche. Komm, sieh dir die Lampen an.
town-cottage-extra-1 = Das wäre doch nicht nötig gewesen. Aber ich freue mich so.
town-cottage-extra-2 = Den Raum hatte ich schon ganz aufgegeben.

town-cottage-unpacking-1 = Ach, { $furniture } hat mir so gefehlt!
town-cottage-unpacking-2 = Da ist { $furniture } also abgeblieben.
town-cottage-unpacking-3 = Sieh an, { $furniture }, und kein Kratzer dran.

town-cottage-furniture-armchair = der Sessel
town-cottage-furniture-bathtub = die Badewanne
town-cottage-furniture-bed = das Bett
town-cottage-furniture-bookcase = das Bücherregal
town-cottage-furniture-sewing-machine = die Nähmaschine
town-cottage-furniture-stove = der Herd
town-cottage-furniture-teapot = die Teekanne
town-cottage-furniture-television = der Fernseher

town-front-door-title = Haustür
town-front-door-tip = Lauf einfach gegen die Kiste, mein Lieber, und schieb sie auf ihr grünes Ziel.
town-front-door-nudge = In welche Richtung musst du gehen, um die Kiste vor dir herzuschieben?
town-round-the-corner-title = Um die Ecke
town-round-the-corner-tip = Soll die Kiste abbiegen, lauf um sie herum und schieb von einer anderen Seite.
town-round-the-corner-nudge = Wo musst du stehen, damit die Kiste nach oben geht?
town-turning-bay-title = Wendeplatz
town-turning-bay-tip = Gezogen wird nicht. Sitzt eine Kiste fest, nimm so viele Züge zurück, wie du magst.
town-turning-bay-nudge = Die Kiste muss erst am Ziel vorbei, bevor sie abbiegen kann. Wo ist Platz, um hinter sie zu kommen?
town-one-at-a-time-title = Der Reihe nach
town-one-at-a-time-tip = Zwei auf einmal? Denk an deinen Rücken! Immer nur eine Kiste.
town-one-at-a-time-nudge = Kannst du die beiden Kisten trennen, bevor du eine ablieferst?
town-the-long-hall-title = Der lange Flur
town-the-long-hall-tip = Hier gibt es mehr Ziele als Kisten, mein Lieber. Eins darf leer bleiben.
town-the-long-hall-nudge = Die obere Kiste musst du von rechts schieben. Was muss vor dir her durch den Flur?
town-left-hanging-title = Halbe Sachen
town-left-hanging-tip = Nur keine Eile. Ich fange auch immer das Nächste an, bevor ich fertig bin.
town-left-hanging-nudge = Kannst du eine Kiste erst in die falsche Richtung schieben und später zurückholen?
town-wallflower-title = Mauerblümchen
town-wallflower-tip = Diesmal drei, mein Lieber. Die eine hat sich schon immer an die Wand gedrückt.
town-wallflower-nudge = Eine Kiste an der Wand kann nur daran entlang. Welches Ziel ist also schon vergeben?
town-broom-cupboard-title = Besenkammer
town-broom-cupboard-tip = Eng hier drin, selbst mit angelegten Stacheln.
town-broom-cupboard-nudge = Beide Kisten stehen neben ihrem Ziel. Was, wenn jede erst einen Schritt davon weg macht?
town-musical-chairs-title = Stuhltanz
town-musical-chairs-tip = Nur wenn du Zeit hast. Meine Schwester und ich tauschen so gern die Plätze.
town-musical-chairs-nudge = Die Kisten stehen sich im Weg. Wo kann die eine warten, bis die andere vorbei ist?
town-the-attic-title = Dachboden
town-the-attic-tip = Vierzig Jahre Krimskrams hier oben. Ich mag gar nicht hinsehen.
town-the-attic-nudge = Am Anfang bist du umstellt. Welche Kiste kannst du wegschieben und kurz vor dem Ziel stehen lassen?

## 02-bakery

town-bakery-name = Bäckerei
town-bakery-lit = Die Bäckerei leuchtet
town-bakery-client = Bruno Krümel

town-bakery-request = Wie beim Backen: Alles muss rein, und zwar der Reihe nach.
town-bakery-thanks = Die Öfen sind warm, und das erste Brot gehört dir. Vorsicht, heiß!
town-bakery-greeting = Für dich liegt hier immer ein warmes Brot.
town-bakery-farewell = Ich habe eine Torte gebacken, groß wie eine Kiste!
town-bakery-job-request = Eine Lieferung, und ich stecke bis zu den Ellbogen im Teig. Wärst du so gut?
town-bakery-job-thanks = Das hast du gebacken gekriegt! Nimm ein Brötchen. Nimm zwei.

town-bakery-story-1 = Gut! In deinem Wagen geht mein Hefeteig, also weiter.
town-bakery-story-2 = Ich habe nach dem Teig gesehen. Er hat sich verdoppelt.
town-bakery-story-3 = Der Teig hat die Schüssel verlassen.
town-bakery-story-4 = Der Teig sitzt jetzt auf deinem Fahrersitz. Tut mir leid.
town-bakery-story-5 = Ein Professor war da. Wir sollen bitte leiser kneten.
town-bakery-story-6 = Noch ein Raum, und beeil dich. Der Teig hat die Hupe gefunden.
town-bakery-story-7 = Gerade noch rechtzeitig! Hilf mir, der Teig muss in den Ofen.
town-bakery-extra-1 = Das war der reinste Blätterteig: Schicht auf Schicht.
town-bakery-extra-2 = Das ist das Sahnehäubchen.

town-bakery-unpacking-1 = Oh, { $furniture }! Noch ganz voller Mehl.
town-bakery-unpacking-2 = Ah, { $furniture }. Pappt fest wie Karamell.
town-bakery-unpacking-3 = Frisch aus der Kiste: { $furniture }!

town-bakery-furniture-bread-rack = das Brotregal
town-bakery-furniture-cake = die Torte
town-bakery-furniture-cake-counter = die Kuchentheke
town-bakery-furniture-mixer = die Rührmaschine
town-bakery-furniture-oven = der Backofen

town-set-in-place-title = Festgebacken
town-set-in-place-tip = Eine Kiste am Ziel ist wie Brot im Ofen: Da wird nichts mehr verrückt.
town-set-in-place-nudge = Die erste Kiste rührt sich danach nicht mehr. Führt ein Weg um sie herum?
town-after-you-title = Nach dir
town-after-you-tip = Erst Mehl oder erst Zucker? In der Backstube ist die Reihenfolge alles.
town-after-you-nudge = Musst du auf dem oberen Ziel stehen, bevor du es besetzt?
town-no-take-backs-title = Kein Umtausch
town-no-take-backs-tip = Eine Kiste klebt am ersten Ziel, auf das sie gerät. Wie mein Karamell.
town-no-take-backs-nudge = Die nächstgelegene Kiste könnte das nahe Ziel nehmen. Aber welche käme dann zum fernen?
town-shut-the-door-title = Tür zu!
town-shut-the-door-tip = Jede Lieferung baut eine Wand. Und mach die Tür zu, sonst fällt mir der Teig zusammen!
town-shut-the-door-nudge = Ein Ziel ist zugleich ein Durchgang. Was musst du tun, bevor du ihn versperrst?
town-room-to-spare-title = Platz genug
town-room-to-spare-tip = Drei Bleche für zwei Brote. Eins ist nur Deko.
town-room-to-spare-nudge = Welches Ziel soll dich nur in Versuchung führen?
town-double-booked-title = Doppelt gebucht
town-double-booked-tip = Zwei Hochzeiten an einem Samstag, zwei Torten. Im Kalender sah das so einfach aus.
town-double-booked-nudge = Von den oberen Zielen lässt sich nur eines besetzen. Wie kommst du hinter die andere Kiste?
town-zip-title = Hefezopf
town-zip-tip = Mein Meisterstück wird geflochten: drüber, drunter, drüber.
town-zip-nudge = Für eine Kiste musst du stehen, wo eine andere einrasten wird. Welche muss zuerst dran?
town-upstairs-title = Treppauf
town-upstairs-tip = Das gute Mehl kommt nach oben, wo die Maus es nicht nachzählen kann.
town-upstairs-nudge = Ein Ziel liegt am Fuß der Treppe. Könnte eine Kiste, die oben war, wieder herunterkommen?
town-baking-tray-title = Backblech
town-baking-tray-tip = Vier Brötchen, ein Blech, und was liegt, das liegt. Nur für Meisterbäcker!
town-baking-tray-nudge = Das leere Blech ist auch dein Durchgang. Kannst du alle Kisten bereitstellen, solange er frei ist?

## 03-library

town-library-name = Bibliothek
town-library-lit = Die Bibliothek leuchtet
town-library-client = Professor Kauz

town-library-request = Meine Schränke sind da. Nicht erschrecken: Hinten geht es weiter.
town-library-thanks = Bewiesen und gedruckt! Ich könnte „Schuhu“ rufen, wäre das hier gestattet.
town-library-greeting = Ich nahm die Abkürzung zum Frühstück und kam im Mantel an.
town-library-farewell = Das kommt in die Stadtchronik.
town-library-job-request = Ich bestellte ein schmales Bändchen. Dies sind offenbar die Fußnoten.
town-library-job-thanks = Alles korrekt eingeordnet. Ich werde Sie zitieren.

town-library-story-1 = Ich erforsche Schränke. Zum einen hinein, zum anderen hinaus. Niemand weiß, warum.
town-library-story-2 = Kapitel eins meiner Abhandlung: Wo ist mein Butterbrot?
town-library-story-3 = Das Butterbrot ist aufgetaucht, im anderen Schrank.
town-library-story-4 = Die Kollegen sagten, es seien nur Mäntel. Ha!
town-library-story-5 = Ich habe Ihnen eine Fußnote gewidmet.
town-library-story-6 = Ich sah hinein und erblickte einen Kauz von hinten. Sehr distinguiert.
town-library-story-7 = Aus der Fußnote ist ein Kapitel geworden. Ich bin gespannt, wie es ausgeht.
town-library-story-8 = Was zu beweisen war! Treten Sie hinaus. Ausnahmsweise durch die Tür.
town-library-extra-1 = Das gehört in den Anhang, unter „Großtaten“.

town-library-unpacking-1 = Neuzugang: { $furniture }. Ist katalogisiert.
town-library-unpacking-2 = Sieh da, { $furniture }. Ab jetzt Präsenzbestand.
town-library-unpacking-3 = Ah, { $furniture }. Also doch nicht ausgeliehen.

town-library-furniture-book-trolley = der Bücherwagen
town-library-furniture-bookcase = das Bücherregal
town-library-furniture-card-index = der Zettelkasten
town-library-furniture-desk = der Schreibtisch
town-library-furniture-globe = der Globus
town-library-furniture-reading-chair = der Lesesessel

town-the-short-cut-title = Die Abkürzung
town-the-short-cut-tip = Liefern Sie meinen zweiten Schrank ab und gehen Sie geradewegs hinein. Nur Mut.
town-the-short-cut-nudge = Wenn beide Schränke stehen: Wohin führt dann die Rückwand von diesem?
town-closed-stacks-title = Magazin
town-closed-stacks-tip = Auch Kisten gehen hindurch und behalten dabei ihre Richtung.
town-closed-stacks-nudge = Was das nahe Ziel besetzt, mauert das ferne zu. Und wenn diese Wand eine Tür wäre?
town-inside-knowledge-title = Insiderwissen
town-inside-knowledge-tip = Meine besten Arbeiten entstehen zwischen den Mänteln.
town-inside-knowledge-nudge = Ein Schrank wird genau dort stehen, wo Sie stehen müssten. Was könnte aus ihm herauskommen?
town-after-hours-title = Nach Feierabend
town-after-hours-tip = Ob eine Tür versperrt ist, ist Auslegungssache, sage ich immer.
town-after-hours-nudge = Die Kiste muss zurück in den Durchgang. Wenn Sie sich aussperren, welcher Weg bleibt dann?
town-double-doors-title = Flügeltür
town-double-doors-tip = Zwei Schränke Seite an Seite. Die Kollegen fragen, wozu das gut sein soll.
town-double-doors-nudge = Eine Kiste steht für ihr Ziel im falschen Gang. Zur einen Tür hinein, und wo kommt sie heraus?
town-back-to-front-title = Verkehrt herum
town-back-to-front-tip = Stehen zwei Schränke nur nah genug, kann man sich selbst überholen.
town-back-to-front-nudge = Die Kiste muss auf Sie zukommen. Was wird aus einem Schub zwischen zwei Schränken?
town-dog-eared-title = Eselsohr
town-dog-eared-tip = Geben Sie keine Ecke verloren, ehe Sie wissen, woraus ihre Wände bestehen.
town-dog-eared-nudge = Eine Ecke am Schrank ist keine Falle. Wo kommt die Kiste heraus, und wo beim zweiten Mal?
town-cross-reference-title = Querverweis
town-cross-reference-tip = Drei Regale, und zu keinem führt ein Weg. Das wird mein Schlusskapitel.
town-cross-reference-nudge = Ein Schrank auf der Kreuzung hat drei Hintertüren. Können Sie drei Seiten des anderen frei halten?
town-interlibrary-loan-title = Fernleihe
town-interlibrary-loan-tip = Was in den Ostflügel verliehen wird, kommt stets zurück. Selten durch dieselbe Tür.
town-interlibrary-loan-nudge = Hier kann die erste Kiste nicht abbiegen. Könnte sie nach nebenan und von anderer Seite zurückkommen?

## 04-ice-rink

town-ice-rink-name = Eishalle
town-ice-rink-lit = Die Eishalle leuchtet
town-ice-rink-client = Trainerin Pip

town-ice-rink-request = Loslaufen kann auf Eis jeder. Der Sport ist das Anhalten!
town-ice-rink-thanks = Was für ein Lauf! Was für ein Finale! Höchstnote von der ganzen Jury.
town-ice-rink-greeting = Da kommt mein Champion! Knie beugen!
town-ice-rink-farewell = Ehrenrunde! Ab mit dir!
town-ice-rink-job-request = Neue Ausrüstung ist da! Räum sie weg, das zählt als Aufwärmen.
town-ice-rink-job-thanks = Was für eine Kür! Fast hätte ich die Pfeife verschluckt.

town-ice-rink-story-1 = Drei von zehn Punkten. Arme raus, Kinn hoch!
town-ice-rink-story-2 = Vier von zehn. Du wackelst mit Gefühl.
town-ice-rink-story-3 = Fünf! Ich habe dich zur Kreismeisterschaft angemeldet.
town-ice-rink-story-4 = Sechs! Hatte ich erwähnt, dass die heute Abend ist?
town-ice-rink-story-5 = Sieben! Ich nähe dir Pailletten auf die Mütze.
town-ice-rink-story-6 = Acht! Auf der Baustelle ruht die Arbeit, alle schauen zu.
town-ice-rink-story-7 = Neun! Noch eine Kür. Atmen.
town-ice-rink-story-8 = Zehn! Zehn! Raus mit dir und winken!
town-ice-rink-extra-1 = Elf! Dafür gibt es nicht mal ein Schild.
town-ice-rink-extra-2 = Ich kann dir nichts mehr beibringen.

town-ice-rink-unpacking-1 = Und { $furniture } steht den Sprung!
town-ice-rink-unpacking-2 = Meine Damen und Herren: { $furniture }!
town-ice-rink-unpacking-3 = Hoffentlich verträgt { $furniture } die Kälte!

town-ice-rink-furniture-cocoa-urn = der Kakaokessel
town-ice-rink-furniture-jukebox = die Jukebox
town-ice-rink-furniture-resurfacer = die Eismaschine
town-ice-rink-furniture-skate-rack = das Schlittschuhregal
town-ice-rink-furniture-trophy-stand = der Pokalständer

town-first-glide-title = Erste Schritte
town-first-glide-tip = Du rutschst, bis das Eis endet oder dich etwas stoppt. Kisten auch. Huiii!
town-first-glide-nudge = Wo endet das Eis so, dass du hinter der zweiten Kiste halten kannst?
town-skate-past-title = Glatt vorbei
town-skate-past-tip = Eine Kiste rastet nur ein, wo sie stehen bleibt. Sie kann glatt über ein Ziel rutschen!
town-skate-past-nudge = Eine Kiste muss über das nahe Ziel. Geht das noch, wenn die andere dort steht?
town-pairs-skating-title = Paarlauf
town-pairs-skating-tip = Die besten Paare enden Seite an Seite.
town-pairs-skating-nudge = Noch stoppt nichts eine Kiste auf dem nahen Ziel. Was könntest du dafür hinstellen?
town-overshot-title = Übers Ziel hinaus
town-overshot-tip = Eis hat keine Bremsen, Champion! Aber nach einem Schub stehst du still, sogar hier.
town-overshot-nudge = Von welcher Seite würde eine Wand die Kiste auf ihrem Ziel stoppen?
town-hold-the-rail-title = An der Bande
town-hold-the-rail-tip = Anfänger halten sich an allem fest, was da ist. Das ist keine Schande!
town-hold-the-rail-nudge = Neben der Kiste auf dem Eis kannst du nicht halten. Und wenn gleich hinter der Stelle etwas stünde?
town-the-catch-title = Aufgefangen
town-the-catch-tip = Ein guter Partner fängt dich auf und gleitet dann davon.
town-the-catch-nudge = Könnte eine Kiste am Rand als Prellbock warten, bevor sie an ihr eigenes Ziel geht?
town-figure-of-eight-title = Die Acht
town-figure-of-eight-tip = Immer rundherum, Champion, und dann auf den Punkt stoppen!
town-figure-of-eight-nudge = Zwei Ziele mitten im Eis, keine Wand dahinter. Kann jede Kiste einmal Prellbock der anderen sein?
town-triple-axel-title = Dreifacher Axel
town-triple-axel-tip = Drei in einer Kür. Steh den, und die Halle ist eröffnet!
town-triple-axel-nudge = Jede der drei Kisten muss eine andere stoppen. Wer fängt wen?
town-black-ice-title = Blitzeis
town-black-ice-tip = Sondertraining, wenn du magst. Nirgends ein Fleckchen fester Boden!
town-black-ice-nudge = Ohne Boden stoppt dich nur ein Schub, eine Wand oder eine Kiste. Welche Ecke muss zuerst besetzt werden?
town-gold-medal-title = Goldmedaille
town-gold-medal-tip = Das Finale! Tief durchatmen. Ich kann kaum hinsehen.
town-gold-medal-nudge = Beide Ziele im Eis brauchen am fernen Rand einen Prellbock. Welche Kiste kann das und kommt wieder weg?

## 05-building-site

town-building-site-name = Baustelle
town-building-site-lit = Die Baustelle leuchtet
town-building-site-client = Polier Borke

town-building-site-request = Pass auf die Löcher auf. Zu den Böden kamen wir noch nicht.
town-building-site-thanks = Fester Boden, und das vor Termin. Kannst jederzeit bei mir anfangen.
town-building-site-greeting = Da knarzt nix in den Böden. Gute Arbeit.
town-building-site-farewell = Solide Arbeit, von Grund auf.
town-building-site-job-request = Das Zeug haben sie falsch abgeladen. Räumst du’s uns rüber?
town-building-site-job-thanks = Passt, wackelt und hat Luft. Feierabend.

town-building-site-story-1 = Freitag kommt der vom Bauamt. Massig Zeit.
town-building-site-story-2 = Stellt sich raus: Heute ist Freitag.
town-building-site-story-3 = Er steht am Tor. Hab ihn weggeschickt, Helm holen.
town-building-site-story-4 = Er ist zurück. Hab ihn weggeschickt, härteren Helm holen.
town-building-site-story-5 = Er hüpft auf deinen Böden rum. Die halten.
town-building-site-story-6 = Einen Raum will er noch sehen. Tu beschäftigt.
town-building-site-story-7 = Abgenommen! Komm raus, wir machen den Strom an.
town-building-site-extra-1 = Das stand nicht mal im Bauplan.

town-building-site-unpacking-1 = So, { $furniture } steht. Da rührt sich nix mehr.
town-building-site-unpacking-2 = Ach, da war { $furniture } die ganze Zeit.
town-building-site-unpacking-3 = Zack, { $furniture }. Festgeschraubt.

town-building-site-furniture-cement-mixer = der Betonmischer
town-building-site-furniture-generator = der Generator
town-building-site-furniture-stepladder = die Trittleiter
town-building-site-furniture-wheelbarrow = die Schubkarre
town-building-site-furniture-workbench = die Werkbank

town-mind-the-hole-title = Achtung, Loch
town-mind-the-hole-tip = Kiste ins Loch, schon hast du Boden. Zählt als abgeliefert!
town-mind-the-hole-nudge = Womit kämst du hinüber?
town-footbridge-title = Der Steg
town-footbridge-tip = Ein gefülltes Loch trägt alles: dich, ’ne Kiste, meine ganze Kolonne.
town-footbridge-nudge = Das Ziel liegt hinter dir. Wenn die Brücke steht, was kann darüber zurückkommen?
town-queue-jumper-title = Vordrängler
town-queue-jumper-tip = Was am nächsten steht, ist nicht immer als Nächstes dran. Weiß jeder Polier.
town-queue-jumper-nudge = Eine Kiste steht direkt am Loch. Was, wenn die andere reinkommt und diese Platz macht?
town-foundations-title = Fundament
town-foundations-tip = Ein gutes Fundament baut man von unten nach oben.
town-foundations-nudge = Der tiefe Graben braucht zwei Kisten hintereinander. Wo stehst du, um sie hineinzulenken?
town-backfill-title = Zuschütten
town-backfill-tip = Drei Fuhren, eine Grube, und mittags kommt das Bauamt.
town-backfill-nudge = Eine Kiste lässt sich nur von der linken Wand aus schieben. Wie kommst du hin, wenn das nahe Ziel besetzt ist?
town-side-entrance-title = Nebeneingang
town-side-entrance-tip = Mauer dich nie ein. Ist mir mal passiert. Hab den ganzen Winter genagt.
town-side-entrance-nudge = Eine Lieferung wird die einzige Tür versperren. Kannst du vorher eine zweite öffnen?
town-the-cofferdam-title = Biberdamm
town-the-cofferdam-tip = Ordentlich breit gebuddelt, und das Bauamt will die andere Seite fertig sehen.
town-the-cofferdam-nudge = Eine Kiste hat freie Bahn zum unteren Ziel. Wird sie als Pflaster dringender gebraucht?
town-topping-out-title = Richtfest
town-topping-out-tip = Der letzte Auftrag hier. Mach fertig, dann kommt der Richtkranz an den Kran.
town-topping-out-nudge = Zwei Löcher ergeben einen Rundweg um den Pfeiler. Welche Kisten pflastern ihn, welche fahren darauf?

## 06-parcel-depot

town-parcel-depot-name = Paketamt
town-parcel-depot-lit = Das Paketamt leuchtet
town-parcel-depot-client = Postmeister Gurr

town-parcel-depot-request = Hier hat alles den Pfeilen zu folgen. Vorschrift!
town-parcel-depot-thanks = Zugestellt, mit Brief und Siegel. Erstklassig, Mr. Mover, erstklassig!
town-parcel-depot-greeting = Heute nichts für Sie, außer meinem Dank.
town-parcel-depot-farewell = Letzte Sendung: ein Möbelpacker, ans Häuschen.
town-parcel-depot-job-request = Die Morgenpost kam auf einen Schlag. Würden Sie sie sortieren?
town-parcel-depot-job-thanks = Zugestellt, mit Brief und Siegel. Erstklassig!

town-parcel-depot-story-1 = Mir liegt da ein Brief mit verschmierter Anschrift vor.
town-parcel-depot-story-2 = Der Name beginnt mit M. Mylord ist es nicht, ich habe nachgefragt.
town-parcel-depot-story-3 = Madame Soirée auch nicht. Sie nimmt nur Blumen an.
town-parcel-depot-story-4 = Mütterchen Brombeer scheidet aus. Da steht „Mr.“
town-parcel-depot-story-5 = Die zweite Zeile lautet „Möbelwagen“. Höchst vorschriftswidrig.
town-parcel-depot-story-6 = Wer wohnt hier denn in einem Möbelwagen? Halten Sie die Augen offen.
town-parcel-depot-story-7 = Nach dem nächsten Raum öffne ich ihn über Dampf.
town-parcel-depot-story-8 = Er ist für Sie! Ein Fest, sobald die Stadt leuchtet. Kommen Sie hinaus.
town-parcel-depot-extra-1 = Dafür muss ich erst eine Vorschrift verfassen.
town-parcel-depot-extra-2 = Sie gehören auf eine Briefmarke.

town-parcel-depot-unpacking-1 = Inhalt: { $furniture }. Rücksendung ausgeschlossen.
town-parcel-depot-unpacking-2 = Eingegangen: { $furniture }. Hier quittieren.
town-parcel-depot-unpacking-3 = Gestempelt und abgelegt: { $furniture }.

town-parcel-depot-furniture-luggage = das Gepäck
town-parcel-depot-furniture-mail-sacks = der Stapel Postsäcke
town-parcel-depot-furniture-postbox = der Briefkasten
town-parcel-depot-furniture-scales = die Waage
town-parcel-depot-furniture-sorting-rack = das Sortierregal

town-on-the-belt-title = Aufs Band
town-on-the-belt-tip = Pfeile befördern Pakete wie Personen. Mütze festhalten!
town-on-the-belt-nudge = Das Paket fährt von allein auf dem Band. Wohin bringt das Band Sie?
town-redirected-title = Nachgesendet
town-redirected-tip = Irrläufer finden stets zu uns zurück.
town-redirected-nudge = Sie kommen nicht hinter das Paket. Könnte das Band es herumbringen, bis es hinter Ihnen steht?
town-last-collection-title = Letzte Leerung
town-last-collection-tip = Wer dieses Band nimmt, kommt nicht zurück. Haben Sie auch alles?
town-last-collection-nudge = Nach der Fahrt gibt es kein Zurück. Was muss vorher erledigt und abgeschickt sein?
town-against-the-flow-title = Gegen den Strom
town-against-the-flow-tip = Gegen das Band geschoben, rückt ein Paket ein Feld vor, denn Sie halten es dort.
town-against-the-flow-nudge = Allein kommen Sie nicht gegen das Band an. Und wenn Sie etwas zu schieben hätten?
town-held-for-postage-title = Postlagernd
town-held-for-postage-tip = Wartet am Ende ein Paket, so wartet alles dahinter mit.
town-held-for-postage-nudge = Sie müssen auf dem Band stillstehen. Was könnte Sie dort halten?
town-no-standing-title = Halteverbot
town-no-standing-tip = Zwei Pakete, jedes einen Schritt vor seinem Schalter. Was soll da schiefgehen?
town-no-standing-nudge = Auf dem Band können Sie zum Schieben nicht stehen. Wohin muss die Kiste also, und wer nimmt ihr Ziel?
town-stamp-of-approval-title = Stempel drauf
town-stamp-of-approval-tip = Nur ein Pfeil in dieser Dienststelle, und stets liegt er im Weg.
town-stamp-of-approval-nudge = Sie müssen auf dem Pfeil stehen, doch er trägt Sie fort. Was hielte Sie dauerhaft dort?
town-backlog-title = Rückstau
town-backlog-tip = Ein auf dem Band stehendes Paket verbleibt dort, bis es geschoben wird. Paragraf 12!
town-backlog-nudge = Pakete stehen auf dem Band Schlange. Welcher Platz darin liegt dem unteren Ziel gegenüber?
town-the-carousel-title = Gepäckband
town-the-carousel-tip = Fundsachen fahren hier im Kreis. Nur für Personal, es sei denn, Sie bestehen darauf.
town-the-carousel-nudge = Ein auf dem Ring geparktes Paket stoppt Sie an einer neuen Tür. Welche Tür brauchen Sie?
town-christmas-rush-title = Weihnachtspost
town-christmas-rush-tip = Zwei Bänder, drei Pakete, keine Kaffeepause. Unsere Sternstunde!
town-christmas-rush-nudge = Ein Paket muss mit dem Band hinüber, eines dagegen. Wie kommen sie aneinander vorbei?

## 07-theatre

town-theatre-name = Theater
town-theatre-lit = Das Theater leuchtet
town-theatre-client = Madame Soirée

town-theatre-request = Heute ist Premiere, Darling, und die Sofas stehen in den Kulissen!
town-theatre-thanks = Bravo, Darling! Die Bühne steht, und die erste Reihe gehört dir.
town-theatre-greeting = Mein Star! Wir sind bis zum Frühjahr ausverkauft.
town-theatre-farewell = Verbeug dich, Darling!
town-theatre-job-request = Die Requisiten sind da, und in einer Stunde hebt sich der Vorhang. Rette mich!
town-theatre-job-thanks = Bravo! Die Vorstellung ist gerettet, und das verdanke ich nur dir.

town-theatre-story-1 = Dieses Timing! Hast du je an die Bühne gedacht?
town-theatre-story-2 = Mein Hauptdarsteller hat Schnupfen. Nicht der Rede wert.
town-theatre-story-3 = Mein Hauptdarsteller hat keine Stimme mehr.
town-theatre-story-4 = Mein Hauptdarsteller ist nach Hause gegangen. Wie groß bist du?
town-theatre-story-5 = Es ist eine kleine Rolle. Du trittst auf und schiebst ein Sofa.
town-theatre-story-6 = Ich habe es umgeschrieben. Drei Akte, nichts als Sofa.
town-theatre-story-7 = Lord Grimbart sitzt in der ersten Reihe. Auf Position, Darling!
town-theatre-story-8 = Stehende Ovationen! Hinaus mit dir, zum Bühneneingang.
town-theatre-extra-1 = Eine Zugabe! Sie werfen Kissen.
town-theatre-extra-2 = Die Kritiker haben geweint, Darling. Geweint.

town-theatre-unpacking-1 = Es tritt auf: { $furniture }!
town-theatre-unpacking-2 = Darling, { $furniture }! Wir waren zusammen auf Tournee.
town-theatre-unpacking-3 = Ah, { $furniture }. Diese Präsenz!

town-theatre-furniture-costumes = der Kostümfundus
town-theatre-furniture-dressing-table = der Schminktisch
town-theatre-furniture-drums = das Schlagzeug
town-theatre-furniture-gramophone = das Grammofon
town-theatre-furniture-harp = die Harfe
town-theatre-furniture-piano = das Klavier

town-curtain-up-title = Vorhang auf
town-curtain-up-tip = Ein Sofa ist zwei Felder lang, Darling, und braucht unter jedem Ende ein Ziel.
town-curtain-up-nudge = Es lässt sich längs und quer schieben. Was kommt zuerst?
town-stage-left-title = Abgang links
town-stage-left-tip = Schieb, an welchem Ende du willst: Ein Sofa dreht sich nie. Hier dreht sich alles um mich.
town-stage-left-nudge = Wo ist Platz, um ums hintere Ende herumzukommen?
town-top-billing-title = Hauptrolle
town-top-billing-tip = Ein Ende auf einem Ziel? Da rauscht es weiter. Es bleibt erst mit beiden.
town-top-billing-nudge = Das Sofa passt nur auf ein einziges Paar Ziele. Welches Ziel bleibt also für die Kiste?
town-tight-corner-title = In der Klemme
town-tight-corner-tip = Eine Kiste in der Ecke ist erledigt, Darling. Ein Sofa hat immer einen zweiten Akt.
town-tight-corner-nudge = Wenn ein Ende in der Ecke steht, lässt sich das Sofa dann noch am anderen schieben?
town-the-understudy-title = Zweite Besetzung
town-the-understudy-tip = Fünf Ziele auf meiner Bühne, und nur drei zu besetzen. Diese Auswahl!
town-the-understudy-nudge = Das Sofa darf über Ziele, an denen die Kiste hängen bliebe. Wer von beiden gehört wohin?
town-role-reversal-title = Rollentausch
town-role-reversal-tip = Beide stehen einen Schritt vor ihrer Position, Darling. Was könnte einfacher sein?
town-role-reversal-nudge = Unter das rechte Sofa kommst du nicht. Könnten die beiden die Plätze tauschen?
town-front-row-title = Erste Reihe
town-front-row-tip = Vier Plätze in der ersten Reihe, für zwei Paare. Niemand sitzt allein, Darling.
town-front-row-nudge = Sitzt ein Sofa in der Mitte, geht das andere leer aus. Nimmt das obere ein Randpaar, kommt das andere noch hinein?
town-quick-change-title = Fliegender Wechsel
town-quick-change-tip = Auftritt, Abgang, wieder Auftritt, und keine Zeit zum Atmen.
town-quick-change-nudge = Das Sofa füllt den Gang. Kannst du es erst ans eine, dann ans andere Ende rücken, damit die Kiste vorbeikommt?
town-dress-rehearsal-title = Generalprobe
town-dress-rehearsal-tip = Was schiefgehen kann, geht schief. Bleib nur, wenn du Dramen liebst.
town-dress-rehearsal-nudge = Auf dem Weg nach hinten muss das Sofa über das Ziel einer Kiste. Wo warten beide Kisten so lange?
town-opening-night-title = Premiere
town-opening-night-tip = Volles Haus, zwei Sofas, und meine Nerven liegen blank. Verzaubere mich!
town-opening-night-nudge = Die Kiste steht dem oberen Sofa im Weg. Kann sie abtauchen und dahinter wieder hochkommen?

## 08-manor

town-manor-name = Herrenhaus
town-manor-lit = Das Herrenhaus leuchtet
town-manor-client = Lord Grimbart

town-manor-request = Drei Firmen haben hier aufgegeben. Sie tun das nie, hört man.
town-manor-thanks = Famos! Der alte Kasten ist wieder ein Zuhause. Das verlangt nach einem Fest mit der ganzen Stadt.
town-manor-greeting = Die Tür steht Ihnen offen, alter Knabe. Jederzeit.
town-manor-farewell = Man erwartet Sie im Häuschen. Uns alle übrigens.
town-manor-job-request = Es sind weitere Erbstücke aufgetaucht. Man weiß nie, woher.
town-manor-job-thanks = Vortrefflich verschoben. Man ist beinahe selbst bewegt.

town-manor-story-1 = Hm. So weit kam die erste Firma auch.
town-manor-story-2 = Hier hat die erste Firma aufgegeben. Einer weinte.
town-manor-story-3 = Hier hat niemand gewohnt, seit ich ein Jungdachs war.
town-manor-story-4 = So weit kam die zweite Firma nicht.
town-manor-story-5 = In diesem Korridor habe ich schlittern gelernt. Das hatte ich vergessen.
town-manor-story-6 = Die dritte Firma ist womöglich noch irgendwo im Haus.
town-manor-story-7 = Ein Raum noch. Mir scheint, ich habe Staub im Auge.
town-manor-story-8 = Donnerwetter, Sie haben es geschafft. Sehen wir es uns vom Rasen aus an.
town-manor-extra-1 = Ich wusste gar nicht, dass ich diesen Raum besitze.
town-manor-extra-2 = Ah, da ist ja die dritte Firma. Lassen Sie die Leute doch hinaus.

town-manor-unpacking-1 = Grundgütiger, { $furniture }.
town-manor-unpacking-2 = Von der Großtante: { $furniture }. Scheußlich.
town-manor-unpacking-3 = Ich hatte gehofft, { $furniture } sei verschollen.

town-manor-furniture-armour = die Rüstung
town-manor-furniture-dining-table = der Esstisch
town-manor-furniture-four-poster = das Himmelbett
town-manor-furniture-tall-clock = die Standuhr
town-manor-furniture-throne = der Thron
town-manor-furniture-vase = die Vase

town-the-drive-title = Die Auffahrt
town-the-drive-tip = Gebohnerte Böden, Papas Gepäckbänder, ein, zwei Löcher. Für Sie nichts Neues, wie?
town-the-drive-nudge = Wo wird die Kiste landen, und was haben Sie davon?
town-trapdoor-title = Falltür
town-trapdoor-tip = Großvaters Falltür. An der Kante bleibt man recht abrupt stehen, finde ich.
town-trapdoor-nudge = Ein offenes Loch stoppt Sie beim Rutschen. Brauchen Sie es als Bremse, bevor Sie es füllen?
town-stepping-stone-title = Trittstein
town-stepping-stone-tip = Der Seerosenteich ist zugefroren, bis auf eine Stelle. Dort pflegte ich zu angeln.
town-stepping-stone-nudge = In der Reihe des Ziels können Sie nicht halten. Was brächte Ihnen dort ein gefülltes Loch?
town-the-ballroom-title = Ballsaal
town-the-ballroom-tip = Kisten schlittern auf diesem Parkett. Das Sofa ist viel zu schwer: ein Feld pro Schub.
town-the-ballroom-nudge = Ein Sofa rutscht nicht auf Eis. Wo könnte es unterwegs als Prellbock stehen?
town-billiard-room-title = Billardzimmer
town-billiard-room-tip = Über die Bande ins Loch. Ihr Stoß, alter Knabe.
town-billiard-room-nudge = Die Ecken lenken eine Kiste um den Tisch. Welche muss zuerst versenkt werden, um die andere zu stoppen?
town-coal-chute-title = Kohlenrutsche
town-coal-chute-tip = Geradewegs in den Keller. Der Boden dort ist etwas lückenhaft.
town-coal-chute-nudge = Die Rutsche führt nur zu einem Loch. Wenn das Boden ist, wohin kann dann die nächste Kiste?
town-the-ice-house-title = Eiskeller
town-the-ice-house-tip = Fast geschafft, alter Knabe. Die Gäste werden Eis im Glas wünschen.
town-the-ice-house-nudge = Eine Kiste, die über beide Ziele hinausrutscht, taugt als Prellbock. Wie holen Sie sie wieder heraus?
town-housewarming-title = Einweihung
town-housewarming-tip = Die ganze Stadt kommt. Ein letzter Raum, und bitte mit Stil!
town-housewarming-nudge = Ein Sofa am Ziel versperrt den Zugang vom Band. Wer muss vorher noch die Runde fahren?
town-servants-stairs-title = Gesindetreppe
town-servants-stairs-tip = Falls Sie nichts vorhaben, alter Knabe: Im Souterrain sieht es verheerend aus.
town-servants-stairs-nudge = Eine Kiste ebnet dem Sofa den Weg, die andere versperrt ihn. Könnte das Band die zweite vorerst verwahren?
town-the-orangery-title = Orangerie
town-the-orangery-tip = Durchgefroren, seit der Heizkessel streikt. Das hier ist reiner Sport.
town-the-orangery-nudge = Das Loch bremst Sie, das Sofa die Kiste. Was davon müssen Sie nutzen, bevor es erledigt ist?
