## The harbour's map.

harbour-name = Hafen

harbour-carpet-shop-chat-1 = Dieser ganze Kai schreit nach einem Läufer, Schätzchen.
harbour-carpet-shop-chat-2 = Wie breit ist Ihre Haustür? Ach, nur so.
harbour-fish-market-chat-1 = Ich hab mal ’nen Kühlschrank gefangen, min Jung. Randvoll mit Fisch.
harbour-fish-market-chat-2 = Ein Kühlschrank, hab ich gesagt? Ein ganzer Schwarm war das.
harbour-gym-chat-1 = Zehn Runden um den Wagen! Du, nicht ich!
harbour-gym-chat-2 = Heute acht Kilometer gelaufen! Auf der Stelle! Tolle Aussicht!
harbour-lighthouse-chat-1 = Ich beeile mich ja, Jungspund. So sieht das aus.
harbour-lighthouse-chat-2 = Neunzig Jahre sehe ich dieser Sonne zu. Sie kam noch nie zu spät.
harbour-cottage-chat-1 = Ich sehe nur nach dem Garten, mein Lieber. Nach wessen? Sei nicht so neugierig.
harbour-cottage-chat-2 = Seeluft! Die zieht so schön durch die Stacheln.
harbour-bakery-chat-1 = Ein einziges Brot hatte ich dabei, und jetzt kenne ich jede Möwe mit Namen.
harbour-bakery-chat-2 = Alles Salzwasser? Und keiner hat Mehl dazugegeben?
harbour-library-chat-1 = Ich habe alles über das Segeln gelesen. Welches Ende ist vorn?
harbour-library-chat-2 = Ich trat aus einem Schrank und war hier. Überaus lehrreich.
harbour-ice-rink-chat-1 = So viel Wasser, und nichts davon gefroren. Was für eine Verschwendung!
harbour-ice-rink-chat-2 = Gib mir zwei Kühlschränke, und wir schlittern bis zum Leuchtturm.
harbour-building-site-chat-1 = Größtes Loch, das ich je gesehen hab, und die lassen’s volllaufen.
harbour-building-site-chat-2 = Hier beißt nix. Nur ich ab und zu in den Steg.
harbour-parcel-depot-chat-1 = Das letzte Haus meiner Runde. Darauf habe ich mich gefreut.
harbour-parcel-depot-chat-2 = Liegt irgendwo ein Brief herum, so ruht er nur. Heben Sie ihn bitte auf.
harbour-theatre-chat-1 = Ich gebe die Galionsfigur, Darling. Eine stumme Rolle.
harbour-theatre-chat-2 = Dieser Sonnenaufgang! Wer macht hier das Licht?
harbour-manor-chat-1 = Meine Jacht, alter Knabe. Im Katalog war sie größer.
harbour-manor-chat-2 = Nur ein Ruder. Man sieht recht oft dieselbe Aussicht.

## 01-carpet-shop

harbour-carpet-shop-name = Teppichladen
harbour-carpet-shop-lit = Der Teppichladen leuchtet
harbour-carpet-shop-client = Fräulein Quaste

harbour-carpet-shop-request = Nackte Dielen, Schätzchen! Ich kann kaum hinsehen.
harbour-carpet-shop-thanks = Himmlisch! Und die kleine Matte? Da steht „Willkommen“. Sie werden schon sehen, für wen.
harbour-carpet-shop-greeting = Füße abtreten, Schätzchen. Nein, nicht auf dem. Auf dem auch nicht.
harbour-carpet-shop-farewell = Sehen Sie vor Ihrer Tür mal nach unten, Schätzchen.

harbour-carpet-shop-story-1 = Alles meine eigene Wolle, wissen Sie. Es war ein kühler Frühling.
harbour-carpet-shop-story-2 = Ich webe an einem Geheimauftrag. Eine Matte, ganz klein.
harbour-carpet-shop-story-3 = Orange soll sie werden. Orange! Ich musste mich hinlegen.
harbour-carpet-shop-story-4 = Stillhalten, Schätzchen. Ich vergleiche nur mit Ihrer Mütze.
harbour-carpet-shop-story-5 = Mir ging die Wolle für die Matte aus. Sehen Sie nicht auf meinen Rücken.
harbour-carpet-shop-story-6 = Für wen sie ist? Für niemanden. Welche Schuhgröße haben Sie?
harbour-carpet-shop-story-7 = Der letzte Knoten sitzt! Hinaus, Schätzchen, und bewundern Sie mich.
harbour-carpet-shop-extra-1 = Mir bleibt die Spucke weg! Und das will bei uns etwas heißen.

harbour-carpet-shop-unpacking-1 = Hach, { $furniture }! Vorsicht mit den Fransen.
harbour-carpet-shop-unpacking-2 = Ah, { $furniture }! Beißt sich mit allem, und zwar absichtlich.
harbour-carpet-shop-unpacking-3 = Oh, { $furniture }. Beim Einpacken habe ich geweint.

harbour-carpet-shop-furniture-cushions = der Kissenberg
harbour-carpet-shop-furniture-samovar = der Samowar
harbour-carpet-shop-furniture-sewing-machine = die Nähmaschine
harbour-carpet-shop-furniture-spinning-wheel = das Spinnrad
harbour-carpet-shop-furniture-till = die Kasse
harbour-carpet-shop-furniture-yarn-basket = der Wollkorb

harbour-roll-it-out-title = Roter Teppich
harbour-roll-it-out-tip = Ein Läufer rollt sich in Schubrichtung aus, Schätzchen, und verdeckt jedes Loch.
harbour-roll-it-out-nudge = Was verdeckt der Läufer, wenn er von seinem Ziel aus weiterrollt?
harbour-hall-runner-title = Flurläufer
harbour-hall-runner-tip = Ein Läufer ist nie im Weg. Sein Ziel verschwindet mit ihm, und Sie gehen über beide.
harbour-hall-runner-nudge = Hinter die Kiste kommen Sie nur über die Ecke. Von welchem Ziel rollt der Läufer so weit?
harbour-wax-and-polish-title = Frisch gebohnert
harbour-wax-and-polish-tip = Das Feld habe ich eben erst bohnern lassen, Schätzchen. Genießen Sie es, solange es hält.
harbour-wax-and-polish-nudge = Über dieses Ziel kommt eine Kiste nur, solange es vereist ist. Was muss vorbei, bevor der Läufer liegt?
harbour-not-over-that-title = Da bitte nicht
harbour-not-over-that-tip = Man legt nicht überall Teppich, Schätzchen. Das nennt sich Zurückhaltung.
harbour-not-over-that-nudge = Die Kiste braucht dieses Loch. Von welcher Seite kann der Läufer kommen, damit es offen bleibt?
harbour-against-the-pile-title = Gegen den Strich
harbour-against-the-pile-tip = Die Pfeile waren schon im Laden, Schätzchen. Sie beißen sich mit allem.
harbour-against-the-pile-nudge = Der Läufer muss nach links rollen, doch rechts von ihm können Sie nicht stehen. Was könnte ihn umlenken?
harbour-cut-to-size-title = Nach Maß
harbour-cut-to-size-tip = Dieser ist viel zu lang, Schätzchen, und ich habe meine Schere verlegt.
harbour-cut-to-size-nudge = Ein Loch muss verdeckt werden, das andere bleiben. Was würde den Läufer auf halbem Weg stoppen?
harbour-wall-to-wall-title = Auslegeware
harbour-wall-to-wall-tip = Mein Sofa soll ins Schaufenster, da drüben. Und bitte mit großem Auftritt!
harbour-wall-to-wall-nudge = Das Sofa ist zwei Felder breit, ein Läufer nur eines. Können beide Läufer in dieselbe Richtung rollen?
harbour-deep-pile-title = Hochflor
harbour-deep-pile-tip = Der Läufer gehört auf das vereiste Ziel, Schätzchen. Wenn ihn dort nur etwas stoppte!
harbour-deep-pile-nudge = Der Läufer braucht hinter dem Eisziel einen Prellbock. Was stoppt den, und was holt ihn vom Eis?

## 02-fish-market

harbour-fish-market-name = Fischmarkt
harbour-fish-market-lit = Der Fischmarkt leuchtet
harbour-fish-market-client = Käpt’n Hauer

harbour-fish-market-request = Nu mal fix, min Jung. Der Fang wird warm.
harbour-fish-market-thanks = Klar Schiff! Ich stell ’nen Pott Fischsuppe beiseite. Soll ja bald ’ne Einweihung geben.
harbour-fish-market-greeting = Hab ich dir mal von dem Möbelpacker erzählt? Sooo groß war der.
harbour-fish-market-farewell = Wirf den Anker, min Jung. Das ist dein Hafen.

harbour-fish-market-story-1 = Hab ich von dem erzählt, der mir entwischt ist? Lang wie meine Flosse.
harbour-fish-market-story-2 = Lang wie dein Wagen, der Fisch. Hab ich Flosse gesagt?
harbour-fish-market-story-3 = Zweimal um den Leuchtturm hat er mich geschleppt. Docht hat alles gesehen.
harbour-fish-market-story-4 = Frag Docht lieber nicht.
harbour-fish-market-story-5 = Es war ’ne Sardine. Hab sie schwimmen lassen. Sie sah nach Heimweh aus.
harbour-fish-market-story-6 = Jeder braucht ’ne Koje, auch ’ne Sardine. Alle Mann an Deck!
harbour-fish-market-extra-1 = Das erzähl ich noch in Jahren, und ganz ohne Seemannsgarn.
harbour-fish-market-extra-2 = Der Raum war groß wie ein Wal. Ich war dabei.

harbour-fish-market-unpacking-1 = Ahoi, { $furniture } in Sicht!
harbour-fish-market-unpacking-2 = Tja, { $furniture } war schon zweimal um Kap Hoorn.
harbour-fish-market-unpacking-3 = Kiek an, { $furniture }. Der Geruch verfliegt noch.

harbour-fish-market-furniture-anchor = der Anker
harbour-fish-market-furniture-aquarium = das Aquarium
harbour-fish-market-furniture-barrel = das Fass
harbour-fish-market-furniture-chowder-pot = der Suppenpott
harbour-fish-market-furniture-lobster-pot = der Hummerkorb
harbour-fish-market-furniture-scales = die Waage

harbour-on-ice-title = Auf Eis gelegt
harbour-on-ice-tip = Ein Kühlschrank vereist das Deck voraus, min Jung. Mitsamt den Zielen.
harbour-on-ice-nudge = Was macht eine Kiste auf einem vereisten Ziel, wenn dahinter Platz ist?
harbour-flying-fish-title = Fliegender Fisch
harbour-flying-fish-tip = Ich hab mal ’nen Hering glatt über einen Kutter springen sehen. Über zwei Kutter.
harbour-flying-fish-nudge = Das nahe Ziel fängt alles ab, was zum fernen will. Wohin muss der Kühlschrank zeigen?
harbour-live-bait-title = Der Köder
harbour-live-bait-tip = Mit Sprotten fängt man Makrelen. Ich nehm dafür ja einen Hai.
harbour-live-bait-nudge = Ist das nahe Ziel vereist, hält dort keine Kiste. Und wenn die erste noch nicht verstaut wäre?
harbour-the-big-thaw-title = Tauwetter
harbour-the-big-thaw-tip = Ein Läufer, auf dem Fischmarkt! Fräulein Quaste ließ nicht locker.
harbour-the-big-thaw-nudge = Die Kiste kann übers Ziel rutschen, aber du musst hinterher. Welches Paket lässt den Weg frei?
harbour-drop-anchor-title = Vor Anker
harbour-drop-anchor-tip = Lossegeln kann jeder Döskopp, min Jung. Der Döskopp war ich.
harbour-drop-anchor-nudge = Um hinüberzukommen, musst du auf dem Eis abbiegen, rutschst aber weiter. Was könnte dich dort stoppen?
harbour-round-the-horn-title = Um Kap Hoorn
harbour-round-the-horn-tip = Segel lang genug nach Osten, und du kommst von Westen heim. Hab ich zweimal gemacht.
harbour-round-the-horn-nudge = Wo hört das Eis auf, wenn an jedem Ende ein Schrank steht?
harbour-against-the-tide-title = Gegen die Flut
harbour-against-the-tide-tip = Gegen die Strömung kommt kein Seemann an. Er wartet, bis sie zufriert.
harbour-against-the-tide-nudge = Die Pfeile halten dich von der Kiste an der Wand fern. Von wo könnte der Kühlschrank einen vereisen?
harbour-cold-current-title = Kaltfront
harbour-cold-current-tip = Mein Bart sagt, es gibt Frost. Woher, sagt er nie.
harbour-cold-current-nudge = Der Kühlschrank kann nicht auf das Ziel zeigen, das vereisen muss. Wohin zieht Frost bei offenen Schränken?

## 03-gym

harbour-gym-name = Turnhalle
harbour-gym-lit = Die Turnhalle leuchtet
harbour-gym-client = Trainer Hopps

harbour-gym-request = Knie hoch, Sportsfreund! Du schiebst, ich brülle. Teamwork!
harbour-gym-thanks = Bestleistung! Und jetzt die härteste Übung, Sportsfreund: Hinsetzen.
harbour-gym-greeting = Ruhetag, Sportsfreund? Ich habe neunhundert am Stück geschafft.
harbour-gym-farewell = Letzte Runde! Füße hoch! Das ist ein Befehl!

harbour-gym-story-1 = Aufgewärmt! Ich würde es ja vormachen, aber ich halte die Pfeife.
harbour-gym-story-2 = Das muss brennen! Ich spür’s bis hierher.
harbour-gym-story-3 = Ich und hüpfen? Jederzeit. Nur heute nicht. Falsche Hose.
harbour-gym-story-4 = Wie viele Kisten waren das jetzt? Und du hast dich nie hingesetzt?
harbour-gym-story-5 = Na gut. Ich bin noch nie gehüpft. Es sieht so hoch aus.
harbour-gym-story-6 = Dieser kleine Hopser, wenn eine Kiste ankommt? War ich das?
harbour-gym-story-7 = Ich bin gehüpft! Ich hüpfe schon die ganze Zeit! Raus, zugucken!
harbour-gym-extra-1 = Extrasatz! Gold, Sportsfreund! Ich habe die Pfeife verschluckt.

harbour-gym-unpacking-1 = Achtung, { $furniture }! Aus den Knien heben!
harbour-gym-unpacking-2 = Und hopp, { $furniture }! Und ausatmen!
harbour-gym-unpacking-3 = Ha, { $furniture }! Wie neu. Nie benutzt.

harbour-gym-furniture-ball-cart = der Ballwagen
harbour-gym-furniture-barbell = die Hantel
harbour-gym-furniture-podium = das Siegertreppchen
harbour-gym-furniture-pommel-horse = das Pauschenpferd
harbour-gym-furniture-punchball = der Punchingball
harbour-gym-furniture-water-cooler = der Wasserspender

harbour-warm-up-title = Aufwärmen
harbour-warm-up-tip = Ein Laufband legt sein Band geradeaus! Kisten fahren mit! Los, Sportsfreund!
harbour-warm-up-nudge = Du kommst nicht hinter die Kiste, um sie umzulenken. Was könnte das für dich tun?
harbour-going-nowhere-title = Auf der Stelle
harbour-going-nowhere-tip = Rennen, rennen, gegen die Wand! Das nennen wir Training!
harbour-going-nowhere-nudge = Das Band führt zu keinem Ziel. Von wo ließe sich die Kiste auf eines schieben?
harbour-resistance-title = Widerstand
harbour-resistance-tip = Zu schnell, Sportsfreund! Langsam drücken! Das muss wehtun!
harbour-resistance-nudge = Wie weit kommt eine Kiste, wenn du sie gegen das Band schiebst?
harbour-cross-training-title = Kreuzheben
harbour-cross-training-tip = Zwei Laufbänder! Doppelt so viel Schweiß! Kein Anstehen am Gerät!
harbour-cross-training-nudge = Eine Kiste muss geradeaus, eine muss abbiegen. Welche fährt, bevor das zweite Band liegt?
harbour-take-a-breather-title = Kurze Pause
harbour-take-a-breather-tip = Achtung, Loch! Füll das Loch! Nicht unbedingt jetzt!
harbour-take-a-breather-nudge = Ein Band läuft über ein gefülltes Loch, ein offenes spart es aus. Bei welchem käme eine Kiste unterwegs herunter?
harbour-couch-potato-title = Sofasport
harbour-couch-potato-tip = Kein Band bringt ein Sofa zum Laufen! Habe ich getestet! Täglich!
harbour-couch-potato-nudge = Das Band trägt die Kiste zu weit. Was könnte darauf stehen, ohne mitzufahren?
harbour-the-relay-title = Staffellauf
harbour-the-relay-tip = Band an Schrank! Schrank an Schrank! Nicht den Stab fallen lassen!
harbour-the-relay-nudge = Das Band kann einen Schrank abliefern. Wo kommt heraus, was als Nächstes darauf fährt?
harbour-cool-down-title = Abkühlung
harbour-cool-down-tip = Behalt im Auge, was du wirfst, Sportsfreund! Meine Beule ist der Beweis!
harbour-cool-down-nudge = Über das vereiste Ziel rutscht eine Kiste nur hinweg. Und wenn das Band sie direkt zu dir zurückschickt?

## 04-lighthouse

harbour-lighthouse-name = Leuchtturm
harbour-lighthouse-lit = Der Leuchtturm leuchtet
harbour-lighthouse-client = Wärter Docht

harbour-lighthouse-request = Nur keine Eile, Jungspund. Die Lampe ist erst aus, seit ich neunzig war.
harbour-lighthouse-thanks = So. Nun folge dem Strahl. An dem kleinen dunklen Haus steht dein Name.
harbour-lighthouse-greeting = Ich bin schon auf dem Weg nach unten. Rechne im Frühjahr mit mir.
harbour-lighthouse-farewell = Ich lasse das Licht für dich an.

harbour-lighthouse-story-1 = Zweihundert Stufen. Geh ruhig vor. Ich bin im März los.
harbour-lighthouse-story-2 = Ich kam schon eingezogen zur Welt. Das spart Kisten.
harbour-lighthouse-story-3 = Hauers Fisch? Den habe ich gesehen. Ich brauchte das Fernrohr.
harbour-lighthouse-story-4 = Halbe Höhe. Hier habe ich mal einen Tee stehen lassen. Er dürfte jetzt abgekühlt sein.
harbour-lighthouse-story-5 = Von hier sah ich die Stadt hell werden. Fenster für Fenster.
harbour-lighthouse-story-6 = Und jede Nacht stand ein Wagen am Weg. Und jemand schlief darin.
harbour-lighthouse-story-7 = Du hast allen ihr Zuhause gebracht, Jungspund, nur dir selbst nicht.
harbour-lighthouse-story-8 = Oben. Und ein Streichholz habe ich auch. Geh hinaus und sieh, wohin das Licht zeigt.
harbour-lighthouse-extra-1 = Den Raum schiebe ich seit sechzig Jahren auf. Das versüßt mir das Jahrhundert.

harbour-lighthouse-unpacking-1 = Ach, { $furniture }. Eben erst eingepackt. Vor vierzig Jahren.
harbour-lighthouse-unpacking-2 = Ah, { $furniture }. Einen Moment, gleich freue ich mich.
harbour-lighthouse-unpacking-3 = Sieh an, { $furniture }. Jünger als ich und knarrt doch mehr.

harbour-lighthouse-furniture-bell = die Schiffsglocke
harbour-lighthouse-furniture-foghorn = das Nebelhorn
harbour-lighthouse-furniture-great-lamp = die große Lampe
harbour-lighthouse-furniture-rocking-chair = der Schaukelstuhl
harbour-lighthouse-furniture-ship-in-a-bottle = das Buddelschiff
harbour-lighthouse-furniture-telescope = das Fernrohr

harbour-round-the-world-title = Um die Welt
harbour-round-the-world-tip = Ein Band läuft zum einen Schrank hinein und zum anderen hinaus. Frost auch. Und Teppich.
harbour-round-the-world-nudge = Wenn das Band immer weiter nach Osten läuft, wo kommt es am Ende an?
harbour-arms-length-title = Langer Arm
harbour-arms-length-tip = Ein Sofa geht durch keinen Schrank. Ich habe es elf Jahre lang versucht.
harbour-arms-length-nudge = Das Sofa ist zu groß für die Schränke, aber deine Arme auch?
harbour-the-brink-title = Am Abgrund
harbour-the-brink-tip = Neunzig Jahre auf der Klippe, und an der Kante habe ich bisher immer angehalten.
harbour-the-brink-nudge = Wenn der Boden vereist ist, was stoppt dich dann neben dem Weg nach unten?
harbour-turn-of-the-tide-title = Ebbe und Flut
harbour-turn-of-the-tide-tip = Das Wasser geht, das Wasser kommt. Man muss nur für beides bereit sein.
harbour-turn-of-the-tide-nudge = Eine Kiste muss nach Osten fahren, eine nach Westen, auf demselben Boden. Welche Strömung muss zuerst kommen?
harbour-overboard-title = Über Bord
harbour-overboard-tip = Zwei Läufer, Jungspund. Ich weiß noch nicht, wohin damit. Gib mir ein Jahr.
harbour-overboard-nudge = Der Läufer muss auf die Ziele des Sofas zurollen. Worauf könntest du stehen, um ihn so zu schieben?
harbour-round-the-point-title = Um die Landspitze
harbour-round-the-point-tip = Das Laufband habe ich zum Entschleunigen gekauft. Es kann noch mehr.
harbour-round-the-point-nudge = Du kannst den Läufer nie so schieben, wie er rollen muss. Was könnte ihn unterwegs umlenken?
harbour-the-gangplank-title = Die Planke
harbour-the-gangplank-tip = Da ist eine Lücke im Boden. Ich wollte längst einmal hineinfallen.
harbour-the-gangplank-nudge = Ein Schrank wird sich zum Loch hin öffnen. Was muss hindurch, bevor anderes folgen kann?
harbour-breakwater-title = Wellenbrecher
harbour-breakwater-tip = Am Ende wird alles angespült, wenn ihm nur etwas im Weg liegt.
harbour-breakwater-nudge = Die Kiste muss auf dem vereisten Ziel unter dem Sofa halten. Was könnte ihr Prellbock sein?
harbour-ships-that-pass-title = Schiffe bei Nacht
harbour-ships-that-pass-tip = Ein Schrank allein ist nur eine Wand. Ich habe prächtige Wände gekannt.
harbour-ships-that-pass-nudge = Der erste Schrank ist nur Prellbock, bis sein Zwilling am Ziel ist. Was muss er bis dahin stoppen?

## 05-movers-house

harbour-movers-house-name = Mr. Movers Haus
harbour-movers-house-lit = Mr. Movers Haus leuchtet
harbour-movers-house-client = Vorsicht, die Katze

harbour-movers-house-request = Ich habe dieses Haus gewählt. Du darfst mit einziehen. Bring die Kisten.
harbour-movers-house-thanks = Das war die letzte Kiste, und es war deine. Du bist angekommen, also bleibst du.
harbour-movers-house-greeting = Du kommst spät. Ich saß in deinem Sessel, um ihn warm zu halten.
harbour-movers-house-farewell = Komm rein und mach die Tür zu. Wir sind zu Hause.

harbour-movers-house-story-1 = „Vorsicht“. Das stand auf der Kiste, in der man mich fand. Du hast sie nicht gekippt.
harbour-movers-house-story-2 = Die hier standen die ganze Zeit hinten im Wagen. Dein Name steht darauf.
harbour-movers-house-story-3 = Der Wagen ist leer. Geh hinaus. Ich schnurre nicht, das ist die Heizung.

harbour-movers-house-unpacking-1 = Da: { $furniture }. Gehört dir. Also mir.
harbour-movers-house-unpacking-2 = Aha, { $furniture }. Darauf werde ich schlafen.
harbour-movers-house-unpacking-3 = Ja, ja, { $furniture }. Heb die Kiste auf.

harbour-movers-house-furniture-cat-basket = der Katzenkorb
harbour-movers-house-furniture-easy-chair = der Ohrensessel
harbour-movers-house-furniture-fireplace = der Kamin
harbour-movers-house-furniture-hat-stand = der Hutständer
harbour-movers-house-furniture-sack-barrow = die Sackkarre
harbour-movers-house-furniture-tea-table = der Teetisch

harbour-the-back-stairs-title = Hintertreppe
harbour-the-back-stairs-tip = Das Laufband ist mir im Weg. Stell es woandershin. Nein, da auch nicht.
harbour-the-back-stairs-nudge = Das Band muss nach Westen laufen. Wie kämst du von der anderen Seite an das Laufband?
harbour-topsy-turvy-title = Drunter und drüber
harbour-topsy-turvy-tip = Schränke in den Türen. Gut. Mir war schon immer egal, wohin eine Tür führt.
harbour-topsy-turvy-nudge = Eine Kiste behält im Schrank ihre Richtung. Wohin könnte jedes Ostzimmer seine Kiste schicken?
harbour-home-at-last-title = Endlich daheim
harbour-home-at-last-tip = Die Matte und die Kiste auf der Schwelle kommen zuletzt. Dann darfst du herein.
harbour-home-at-last-nudge = Ein Schub kann die letzte Kiste von der Tür bis unters Dach bringen. Was muss dafür liegen, in welcher Reihenfolge?
