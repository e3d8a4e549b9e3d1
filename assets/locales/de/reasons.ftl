## Shared words. A piece is feminine or neuter, so its nominative and accusative are the same.

this-piece =
    { $piece ->
        [sofa] dieses Sofa
        [mixed] dieses Teil
       *[box] diese Kiste
    }
this-piece-cap =
    { $piece ->
        [sofa] Dieses Sofa
        [mixed] Dieses Teil
       *[box] Diese Kiste
    }
this-piece-dat =
    { $piece ->
        [sofa] diesem Sofa
        [mixed] diesem Teil
       *[box] dieser Kiste
    }
a-piece =
    { $piece ->
        [sofa] ein Sofa
        [mixed] ein Teil
       *[box] eine Kiste
    }
piece-it =
    { $piece ->
        [sofa] es
        [mixed] es
       *[box] sie
    }
piece-one =
    { $piece ->
        [sofa] eines
        [mixed] eines
       *[box] eine
    }
the-pieces =
    { $piece ->
        [sofa] Sofas
        [mixed] Teile
       *[box] Kisten
    }
lock-nom =
    { $lock ->
        [sofa] das eingerastete Sofa
       *[box] die eingerastete Kiste
    }
lock-nom-cap =
    { $lock ->
        [sofa] Das eingerastete Sofa
       *[box] Die eingerastete Kiste
    }
the-locks =
    { $lock ->
        [sofa] Sofas
        [mixed] Teile
       *[box] Kisten
    }
a-victim =
    { $victim ->
        [sofa] ein Sofa
        [mixed] ein Teil
       *[box] eine Kiste
    }
the-way =
    { $dir ->
        [up] nach oben
        [down] nach unten
        [left] nach links
       *[right] nach rechts
    }
dashed-place-dat =
    { $piece ->
        [sofa] den <subject>gestrichelten Feldern</subject>
       *[box] dem <subject>gestrichelten Feld</subject>
    }

## Pieces that can never move, or never leave a line.

reason-corner =
    { $piece ->
        [sofa] Dieses Sofa ist <fault>an den Wänden verkeilt</fault> und lässt sich nie mehr herausschieben.
       *[box] Diese Kiste steht <fault>in einer Ecke</fault> und lässt sich nie mehr herausschieben.
    }
reason-cornered-by-locks =
    { $locks ->
        [1] { this-piece-cap } ist durch { lock-nom } <fault>eingekeilt</fault>.
       *[other] { this-piece-cap } ist durch die { $locks } eingerasteten { the-locks } <fault>eingekeilt</fault>.
    }
reason-cornered-by-wardrobe =
    { $piece ->
        [sofa] Dieses Sofa <fault>passt nicht</fault> in den Schrank und lässt sich nie in eine andere Richtung schieben.
       *[box] Diese Kiste ist am Schrank <fault>eingekeilt</fault>, denn der Durchgang ist <fault>am anderen Ende versperrt</fault>.
    }
reason-frozen = Diese { $count } { the-pieces } sind <fault>ineinander verkeilt</fault>: Sie stehen sich gegenseitig im Weg.
reason-wall =
    { $count ->
        [1] Diese Kiste kommt
       *[other] Diese { $count } Kisten kommen
    } { $is_along_lock ->
        [yes] nie von der <subject>gefärbten Linie</subject> weg
       *[no] <fault>nie von der Wand weg</fault>
    }, und dort gibt es { $ends_at_lock ->
        [yes]
            { $homes ->
                [0] kein freies Ziel
                [one] nur { $homes } freies Ziel
               *[other] nur { $homes } freie Ziele
            }
       *[no]
            { $homes ->
                [0] kein Ziel
                [one] nur { $homes } Ziel
               *[other] nur { $homes } Ziele
            }
    }.

## What you cannot get to.

reason-walled-off = Wände trennen dich von { this-piece-dat }.
reason-piece-cut-off =
    { $locks ->
        [1] { lock-nom-cap } <fault>versperrt dir den Weg</fault> zu { this-piece-dat }.
       *[other] Die { $locks } eingerasteten { the-locks } <fault>versperren dir den Weg</fault> zu { this-piece-dat }.
    }
reason-homes-cut-off =
    { $locks ->
        [0] Wände <fault>versperren den Weg</fault>
        [1] { lock-nom-cap } <fault>versperrt den Weg</fault>
       *[other] Die { $locks } eingerasteten { the-locks } <fault>versperren den Weg</fault>
    } { $count ->
        [1]
            { $are_holes ->
                [yes]
                    { $is_last ->
                        [yes] zum letzten Loch.
                       *[no] zu einem Loch, das du brauchst.
                    }
               *[no]
                    { $is_last ->
                        [yes] zum letzten Ziel.
                       *[no] zu einem Ziel, das du brauchst.
                    }
            }
       *[other]
            { $are_holes ->
                [yes] zu diesen Löchern, und es bleiben zu wenige.
               *[no] zu diesen Zielen, und es bleiben zu wenige.
            }
    }
reason-cheese-walled-off = Wände riegeln den Käse ab.
reason-out-of-reach =
    { $rests ->
        [1]
            { $slides ->
                [yes] Anhalten kannst du nur noch auf dem <subject>Feld, auf dem du stehst</subject>,
               *[no] Du kommst nie weg von dem <subject>Feld, auf dem du stehst</subject>,
            } und von dort kannst du { $count ->
                [1] { this-piece } nicht schieben.
               *[other] diese { $count } { the-pieces } nicht schieben.
            }
       *[other]
            { $slides ->
                [yes] Du kannst nur noch auf den <subject>gefärbten Feldern</subject> anhalten,
               *[no] Du kommst nie von den <subject>gefärbten Feldern</subject> weg,
            } und von keinem aus kannst du { $count ->
                [1] { this-piece } schieben.
               *[other] diese { $count } { the-pieces } schieben.
            }
    }
reason-shut-in =
    { $count ->
        [1] { this-piece-cap } sperrt dich ein.
       *[other] Diese { $count } { the-pieces } sperren dich ein.
    } { $would_strand ->
        [yes] Du kommst nicht auf den <fault>gestreiften Boden</fault> hinaus, ohne dass dann { a-victim } festsitzt.
       *[no] Du kommst nicht auf den <fault>gestreiften Boden</fault> hinaus.
    }
reason-corral =
    { $count ->
        [1]
            { this-piece-cap } riegelt den <fault>gestreiften Boden</fault> ab. { $would_strand ->
                [yes] Du kommst nie hinter { piece-it }, ohne dass dann { a-victim } festsitzt.
               *[no] Du kommst nie hinter { piece-it }.
            }
       *[other]
            Diese { $count } { the-pieces } riegeln den <fault>gestreiften Boden</fault> ab. { $would_strand ->
                [yes] Du kommst nie hinter sie, ohne dass dann { a-victim } festsitzt.
               *[no] Du kommst nie hinter sie.
            }
    }
reason-corral-jams =
    Diese { $count } Kisten versperren dir den <fault>gestreiften Boden</fault>. { $count ->
        [2] Egal wie du hinkommst, danach sitzt eine von ihnen fest.
       *[other] Egal wie du hinkommst, danach sitzt eine fest, oder von einer kleineren Gruppe kommen nicht alle ans Ziel.
    }
reason-no-stand-jams =
    Um diese Kiste { the-way } zu schieben, musst du <subject>hier stehen</subject>. { $count ->
        [2] Egal wie du hinter sie kommst, danach sitzt eine dieser 2 Kisten fest.
       *[other] Egal wie du hinter sie kommst, danach sitzt eine dieser { $count } Kisten fest, oder von einer kleineren Gruppe kommen nicht alle ans Ziel.
    }

## One move that would save the game.

reason-no-stand =
    { $from ->
        [ghost] Um { this-piece } von { dashed-place-dat } { the-way } zu schieben, musst du <subject>hier stehen</subject>, doch
        [later] Angenommen, { this-piece } steht auf { dashed-place-dat }. Um { piece-it } { the-way } zu schieben, musst du <subject>hier stehen</subject>, doch
        [either-half] Du könntest { this-piece } { the-way } schieben, wenn du <subject>hier stehen</subject> könntest, aber
       *[here] Um { this-piece } { the-way } zu schieben, musst du <subject>hier stehen</subject>, doch
    } { $obstacle ->
        [many] von den <subject>gefärbten Feldern</subject> führt kein Zug dorthin.
       *[one]
            { $obstacle ->
                [itself]
                    { $piece ->
                        [sofa] das Sofa selbst
                       *[box] die Kiste selbst
                    }
                [locked]
                    { $blocker ->
                        [sofa] das eingerastete Sofa
                       *[box] die eingerastete Kiste
                    }
                [alike]
                    { $blocker ->
                        [sofa] das andere Sofa
                       *[box] die andere Kiste
                    }
                [moved]
                    { $blocker ->
                        [sofa] das durchkreuzte Sofa
                       *[box] die durchkreuzte Kiste
                    }
                [hole] das Loch dort
               *[unlike]
                    { $blocker ->
                        [sofa] das Sofa dort
                       *[box] die Kiste dort
                    }
            } { $is_on_tile ->
                [yes] <fault>belegt { by-then }das Feld</fault>.
               *[no] <fault>versperrt dir { by-then }den Weg</fault>.
            }
    }{ $would_strand ->
        [yes] { " " }Das lässt sich nicht umgehen, ohne dass { a-victim } festsitzt.
       *[no] { "" }
    }
by-then =
    { $obstacle ->
        [moved] dann{ " " }
       *[other] { "" }
    }
reason-mover-cannot-stop =
    { $from ->
        [ghost] Um { this-piece } von { dashed-place-dat } { the-way } zu schieben, musst du <subject>hier anhalten</subject>, doch
        [later] Angenommen, { this-piece } steht auf { dashed-place-dat }. Um { piece-it } { the-way } zu schieben, musst du <subject>hier anhalten</subject>, doch
        [either-half] Du könntest { this-piece } { the-way } schieben, wenn du <subject>hier anhalten</subject> könntest, aber
       *[here] Um { this-piece } { the-way } zu schieben, musst du <subject>hier anhalten</subject>, doch
    } { $would_strand ->
        [yes] du kannst nichts entbehren, was dich stoppen würde.
       *[no] es ist nichts mehr da, was dich stoppt.
    }
reason-slides-across-home =
    { $would_strand ->
        [yes] Diese Kiste rutscht { the-way } über <subject>das Ziel</subject> hinweg, und du kannst nichts entbehren, was sie dort stoppen würde.
       *[no] Diese Kiste rutscht { the-way } über <subject>das Ziel</subject> hinweg, und es ist nichts mehr da, was sie dort stoppt.
    }
reason-box-cannot-stop =
    { $would_strand ->
        [yes] Diese Kiste käme ans Ziel, wenn sie <subject>hier anhielte</subject>, aber du kannst nichts entbehren, was sie stoppen würde.
       *[no] Diese Kiste käme ans Ziel, wenn sie <subject>hier anhielte</subject>, aber es ist nichts mehr da, was sie stoppt.
    }
reason-only-slides-across = Diese Kiste kann über <subject>das Ziel</subject> nur hinwegrutschen: Es ist nichts mehr da, was sie dort stoppt.

## Where a piece can still go.

reason-split-pair =
    { $is_upright ->
        [yes] Dieses Sofa braucht <subject>zwei freie Ziele</subject> übereinander, und { lock-nom } <fault>besetzt eines</fault> der beiden.
       *[no] Dieses Sofa braucht <subject>zwei freie Ziele</subject> nebeneinander, und { lock-nom } <fault>besetzt eines</fault> der beiden.
    }
reason-no-route =
    { $piece ->
        [sofa] Dieses Sofa erreicht nur die <subject>gefärbten Felder</subject> und kommt dort nie auf zwei freien Zielen zum Stehen.
       *[box]
            { $has_holes ->
                [yes] Diese Kiste erreicht nur die <subject>gefärbten Felder</subject>, und dort gibt es kein freies Ziel oder Loch.
               *[no] Diese Kiste erreicht nur die <subject>gefärbten Felder</subject>, und dort gibt es kein freies Ziel.
            }
    }
reason-no-route-past-lock =
    Weil { lock-nom } <fault>im Weg steht</fault>, erreicht { $piece ->
        [sofa] dieses Sofa nur die <subject>gefärbten Felder</subject> und kommt dort nie auf zwei freien Zielen zum Stehen.
       *[box]
            { $has_holes ->
                [yes] diese Kiste nur die <subject>gefärbten Felder</subject>, und dort gibt es kein freies Ziel oder Loch.
               *[no] diese Kiste nur die <subject>gefärbten Felder</subject>, und dort gibt es kein freies Ziel.
            }
    }
reason-too-few-homes =
    Diese { $count } { the-pieces } erreichen zusammen nur { $holes ->
        [0]
            { $homes ->
                [1] das eine <subject>markierte Ziel</subject>
               *[other] die { $homes } <subject>markierten Ziele</subject>
            }
       *[other]
            { $homes ->
                [0]
                    { $holes ->
                        [1] das eine <subject>markierte Loch</subject>
                       *[other] die { $holes } <subject>markierten Löcher</subject>
                    }
               *[other]
                    die <subject>markierten</subject> Stellen, also { $homes ->
                        [one] { $homes } Ziel
                       *[other] { $homes } Ziele
                    } und { $holes ->
                        [one] { $holes } Loch
                       *[other] { $holes } Löcher
                    }
            }
    }{ $needed ->
        [0] .
       *[other] , brauchen aber { $needed }.
    }{ $missed ->
        [0] { "" }
        [1] { " " }Das <fault>gestreifte Ziel</fault> können sie nie besetzen.
       *[other] { " " }Die <fault>gestreiften Ziele</fault> können sie nie besetzen.
    }
reason-too-few-left =
    { $left ->
        [0] Es bleibt kein freies Ziel oder Loch
        [1] Es bleibt nur ein <subject>freies Ziel oder Loch</subject>
       *[other] Es bleiben nur { $left } <subject>freie Ziele oder Löcher</subject>
    } für { $count ->
        [1] { this-piece }.
       *[other] diese { $count } { the-pieces }.
    }

## The order in which homes are filled.

reason-facing-homes =
    Um eines dieser 2 Ziele zu besetzen, musst du auf dem anderen stehen. Das erste <fault>blockiert also das zweite</fault>.
reason-homes-block-each-other =
    { $piece ->
        [box] Welches dieser 2 Ziele du auch zuerst besetzt, die Kiste darauf <fault>versperrt den Weg</fault> zum anderen.
       *[other] Welchen dieser 2 Plätze du auch zuerst besetzt, { piece-on-it } <fault>versperrt den Weg</fault> zum anderen.
    }
reason-first-home-is-in-the-way =
    { $piece ->
        [box] Welches dieser { $homes } Ziele du auch zuerst besetzt, die Kiste darauf <fault>versperrt einen Weg</fault>, den du noch brauchst.
       *[other] Welchen dieser { $homes } Plätze du auch zuerst besetzt, { piece-on-it } <fault>versperrt einen Weg</fault>, den du noch brauchst.
    }
piece-on-it =
    { $piece ->
        [sofa] das Sofa darauf
        [mixed] das Teil darauf
       *[box] die Kiste darauf
    }
reason-too-soon =
    { $would_strand ->
        [yes] Soll nichts festsitzen, können diese { $count } { the-pieces } zuerst nur das <fault>durchkreuzte Ziel</fault> besetzen,
       *[no] Diese { $count } { the-pieces } können zuerst nur das <fault>durchkreuzte Ziel</fault> besetzen,
    } und { $first ->
        [sofa] das Sofa
       *[box] die Kiste
    } darauf { $count ->
        [2] <fault>versperrt dann den Weg</fault> für { $piece ->
            [sofa] das andere
            [mixed] das andere Teil
           *[box] die andere
        }.
       *[other] <fault>versperrt dann einen Weg</fault>, den du noch brauchst.
    }

## Pieces that hinder one another.

reason-no-safe-push =
    { $count ->
        [1] <fault>Die Pfeile</fault> zeigen alle Schübe, die { this-piece } zulässt, und nach jedem sitzt { piece-it } fest.
       *[other] <fault>Die Pfeile</fault> zeigen alle Schübe, die diese { $count } { the-pieces } zulassen, und nach jedem sitzt { a-piece } fest.
    }
reason-gridlock =
    { $is_plain ->
        [yes] Diese { $count } { the-pieces } stehen sich im Weg:
       *[no] Diese { $count } { the-pieces } halten sich gegenseitig auf:
    } { $delivered ->
        [0]
            { $count ->
                [2] Kommt { piece-one } ans Ziel, sitzt { $piece ->
                    [sofa] das
                    [mixed] das
                   *[box] die
                } andere fest.
               *[other] Kommt { piece-one } ans Ziel, sitzt { $piece ->
                    [sofa] ein anderes
                    [mixed] ein anderes
                   *[box] eine andere
                } fest.
            }
       *[other]
            { $loose ->
                [1] { $piece ->
                    [sofa] Bringst du das lose ans Ziel, steht dafür ein anderes nicht mehr am Ziel.
                    [mixed] Bringst du das lose ans Ziel, steht dafür ein anderes nicht mehr am Ziel.
                   *[box] Bringst du die lose ans Ziel, steht dafür eine andere nicht mehr am Ziel.
                }
               *[other] Mehr als jetzt bekommst du nicht ans Ziel, ohne dass { piece-one } festsitzt.
            }
    }{ $has_arrows ->
        [yes] { " " }Ein <fault>roter Pfeil</fault> ist ein Schub, nach dem sofort { piece-one } festsitzt.
       *[no] { "" }
    }
reason-needs-a-push = Zum Sieg gehört ein Schub, doch nach keinem lassen sich alle Kisten wieder ans Ziel bringen.
reason-no-way-home = Keine Folge von Schüben bringt { this-piece } ans Ziel.
reason-only-alone = Jede dieser { $count } Kisten käme allein ans Ziel, doch zusammen blockiert immer eine die andere.
reason-one-too-many = Fehlte irgendeine dieser { $count } Kisten, käme der Rest ans Ziel, doch alle zusammen schaffen es nicht.
reason-no-order =
    { $count ->
        [2] Diese 2 { the-pieces } kommen nicht beide ans Ziel, egal in welcher Reihenfolge.
       *[other] Diese { $count } { the-pieces } kommen nicht alle ans Ziel, egal in welcher Reihenfolge.
    }

## Parcels. The treadmill is neuter and the rest are masculine.

parcel-noun =
    { $label ->
        [rug] Läufer
        [fridge] Kühlschrank
        [treadmill] Laufband
       *[wardrobe] Schrank
    }
parcel-nom-cap =
    { $label ->
        [rug] Der Läufer
        [fridge] Der Kühlschrank
        [treadmill] Das Laufband
       *[wardrobe] Der Schrank
    }
this-parcel =
    { $label ->
        [rug] dieser Läufer
        [fridge] dieser Kühlschrank
        [treadmill] dieses Laufband
       *[wardrobe] dieser Schrank
    }
a-parcel-acc =
    { $label ->
        [rug] einen Läufer
        [fridge] einen Kühlschrank
        [treadmill] ein Laufband
       *[wardrobe] einen Schrank
    }
parcel-it =
    { $label ->
        [treadmill] es
       *[other] er
    }
the-line =
    { $label ->
        [rug] Teppich
        [fridge] Eis
       *[treadmill] Band
    }
line-nom-cap =
    { $label ->
        [rug] Der ausgerollte
        [fridge] Das frische
        [treadmill] Das neue
       *[wardrobe] Das neue
    }
reason-covered-hole = Der Läufer hat <fault>das Loch verdeckt</fault>, das <subject>diese Kiste</subject> gebraucht hätte.
reason-line-in-the-way =
    { $carried ->
        [box] { line-nom-cap } <fault>{ the-line }</fault> trägt diese Kiste jetzt fort von dem <subject>Feld, auf dem sie halten müsste</subject>.
        [you] { line-nom-cap } <fault>{ the-line }</fault> trägt dich jetzt fort von dem <subject>Feld, auf dem du halten müsstest</subject>.
       *[nothing] { line-nom-cap } { the-line } bedeckt den <fault>gestreiften Boden</fault>.
    } Wäre der Boden dort wie vorher, könntest du noch gewinnen.
reason-wrong-side =
    { parcel-nom-cap } kam von der <fault>falschen Seite</fault> und bewegte sich dabei { the-way }. Würde sein { the-line } <subject>{ $better ->
        [up] nach oben
        [down] nach unten
        [left] nach links
       *[right] nach rechts
    } verlaufen</subject>, könntest du noch gewinnen.
reason-wrong-home =
    { $label ->
        [wardrobe] Der Schrank steht auf dem <fault>falschen Ziel</fault>. Stünde er auf dem <subject>gestrichelten Ziel</subject>, könntest du noch gewinnen.
       *[other] { parcel-nom-cap } kam auf das <fault>falsche Ziel</fault>. Ginge sein { the-line } vom <subject>gestrichelten Ziel</subject> aus, könntest du noch gewinnen.
    }
reason-rug-took-home = Der Läufer hat <fault>das Ziel verbraucht</fault>, das für { this-piece } nötig war. Hätte er sich vom <subject>gestrichelten Ziel</subject> aus entrollt, hättest du gewinnen können.
reason-spent-in-hole = { parcel-nom-cap } ist in <fault>dieses Loch</fault> gefallen und bleibt dort verpackt. Auf dem <subject>gestrichelten Ziel</subject> hätte { parcel-it } dir den Sieg ermöglicht.
reason-home-taken = Eine einfache Kiste <fault>besetzt das Ziel</fault>, das <subject>{ this-parcel }</subject> gebraucht hätte. Wären die beiden vertauscht, könntest du noch gewinnen.
reason-cannot-unpack =
    { $label ->
        [wardrobe] Mit diesem Schrank auf dem <subject>gestrichelten Ziel</subject> könntest du gewinnen, aber er kommt nicht mehr dorthin
       *[other] Du könntest gewinnen, wenn { this-parcel } { the-way } auf das <subject>gestrichelte Ziel</subject> käme, aber von dieser Seite geht das nicht mehr
    }{ $would_strand ->
        [yes] , ohne dass etwas festsitzt.
       *[no] .
    }
reason-unpacked-too-soon = { parcel-nom-cap } wurde <fault>zu früh ausgepackt</fault>. Eine mögliche Lösung packt auf diesem Ziel auch { a-parcel-acc } aus, macht aber vorher andere Züge.

## Warp.

reason-no-slide = Von diesem Feld kannst du nirgendwohin rutschen. Die Flagge ist unerreichbar.
reason-trap =
    { $rests ->
        [1]
            { $circles ->
                [yes] Jede Rutschpartie von hier führt auf dieses Feld zurück oder endlos im Kreis.
               *[no] Jede Rutschpartie von hier führt auf dieses Feld zurück.
            }
       *[other]
            { $circles ->
                [yes] Jede Rutschpartie von diesen { $rests } <subject>gefärbten Feldern</subject> endet auf einem davon oder führt endlos im Kreis.
               *[no] Jede Rutschpartie von diesen { $rests } <subject>gefärbten Feldern</subject> endet auf einem davon.
            }
    } Die Flagge ist unerreichbar.
