## The lost letters.

letters-name = Briefe
letters-title = Verlorene Briefe: { $found } von { $total }
letters-envelope =
    { $is_found ->
        [yes] Brief { $number }
       *[no] Brief { $number }, noch verschollen
    }
letters-address = An Mr. Mover, Möbelwagen, wo er gerade steht
letters-still-lost = Dieser ist noch verschollen. { $client } hat irgendwo einen Umschlag auf dem Boden gesehen.
letters-found = Ein verlorener Brief! Dein Name steht darauf.
letters-read = Lesen

letters-text =
    { $number ->
        [1] Gestern Nacht brannte wieder Licht in deinem Wagen, mein Lieber. Allen trägst du das Bett ins Haus, nur dir selbst nicht. Wohin gehst du, wenn die Kisten geschafft sind? Ich wüsste gern, wohin ich die Marmelade schicken soll.
        [2] Frau Brombeer sagt, du schläfst im Möbelwagen. Mir ist ein ganzes Blech Brötchen runtergefallen. Wir halten deswegen eine Versammlung ab, und die ist geheim, also lies das hier bitte nicht.
        [3] Ich habe in den Archiven nach Ihrer Anschrift geforscht und finde nur „unterwegs“. Dabei stieß ich auf ein kleines Haus hinter dem Leuchtturm, seit vierzig Jahren unbewohnt. Eine bloße Fußnote. Denken Sie sich nichts dabei.
        [4] Kurze Frage, ganz ohne Grund! Wie groß bist du mit Mütze? Es ist nicht für eine Tür!
        [5] Hatte hinterm Leuchtturm zu tun. Dach, hauptsächlich, und was es so oben hält. Der Bauherr weiß von nichts, so sind sie mir am liebsten. Würdest du ein Fenster zum Meer wollen? Zu spät, ist drin.
        [6] Amtliche Mitteilung. Laut Vorschrift hat eine Anschrift stillzustehen, daher waren diese Briefe unzustellbar. Ich habe sie nicht verloren. Ich habe sie lediglich dort niedergelegt, wo mit Ihrem Erscheinen zu rechnen war.
        [7] Darling, ich soll so tun, als wäre nichts, und es ist die Rolle meines Lebens. Meine zweitbesten Vorhänge sind in gute Hände gekommen. In wessen, darf ich nicht sagen. Du wirst sie lieben.
        [8] Alter Knabe, wie sich herausstellt, besitze ich ein kleines Haus. Furchtbar lästig. Ich habe es einem Bekannten überschrieben, der sich nie hinsetzt. Der Schlüssel liegt unter der Matte, sobald es eine Matte gibt.
        [9] Es gibt eine Matte. Ich habe sie selbst gewebt, und es steht nur ein Wort darauf. Ihre Stiefel habe ich ausgemessen, während Sie schoben.
        [10] Min Jung, in das Haus, von dem wir nicht reden sollen, ist eine Katze eingezogen. Jeden Abend sitzt sie im Fenster und hält Ausschau nach einem Möbelwagen. Ich leg ihr einen Hering hin. Aber auf mich wartet sie nicht.
        [11] Alle haben trainiert! Wir wollten ausnahmsweise mal DEINE Kisten tragen! Wir haben eine probiert! Wie MACHST du das?! Sie stehen noch im Wagen!
       *[12] Ein Licht ist nur dazu da, jemandem den Heimweg zu zeigen, Jungspund. Meines zeigt seit Dienstag auf deine Tür. Es ist das letzte Haus an der Straße. Wir werden alle da sein.
    }
