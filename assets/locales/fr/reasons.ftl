## Words that the French sentences share. A name that ends in -cap opens a sentence.

this-piece =
    { $piece ->
        [sofa] ce canapé
        [mixed] cet objet
       *[box] cette caisse
    }
this-piece-cap =
    { $piece ->
        [sofa] Ce canapé
        [mixed] Cet objet
       *[box] Cette caisse
    }
piece-it =
    { $piece ->
        [sofa] le
        [mixed] le
       *[box] la
    }
piece-e =
    { $piece ->
        [sofa] { "" }
        [mixed] { "" }
       *[box] e
    }
the-pieces =
    { $piece ->
        [sofa] canapés
        [mixed] objets
       *[box] caisses
    }
that-lock =
    { $lock ->
        [sofa] ce canapé verrouillé
       *[box] cette caisse verrouillée
    }
the-lock =
    { $lock ->
        [sofa] le canapé verrouillé
       *[box] la caisse verrouillée
    }
that-lock-cap =
    { $lock ->
        [sofa] Ce canapé verrouillé
       *[box] Cette caisse verrouillée
    }
the-locks =
    { $lock ->
        [sofa] canapés verrouillés
        [mixed] objets verrouillés
       *[box] caisses verrouillées
    }
a-victim =
    { $victim ->
        [sofa] un canapé
        [mixed] un objet
       *[box] une caisse
    }
the-way =
    { $dir ->
        [up] vers le haut
        [down] vers le bas
        [left] vers la gauche
       *[right] vers la droite
    }
the-dashed-place =
    { $piece ->
        [sofa] les <subject>cases en pointillé</subject>
       *[box] la <subject>case en pointillé</subject>
    }

## Pieces that can never move, or never leave a line.

reason-corner =
    { $piece ->
        [sofa] Ce canapé est <fault>calé contre les murs</fault> et n’en sortira jamais.
       *[box] Cette caisse est <fault>dans un coin</fault> et n’en sortira jamais.
    }
reason-cornered-by-locks =
    { $locks ->
        [1] { this-piece-cap } est <fault>coincé{ piece-e }</fault> par { the-lock }.
       *[other] { this-piece-cap } est <fault>coincé{ piece-e }</fault> par ces { $locks } { the-locks }.
    }
reason-cornered-by-wardrobe =
    { $piece ->
        [sofa] Ce canapé <fault>n’entre pas</fault> dans l’armoire, et ne pourra jamais être poussé dans un autre sens.
       *[box] Cette caisse est <fault>coincée</fault> par l’armoire, car le passage est <fault>fermé à l’autre bout</fault>.
    }
reason-frozen = Ces { $count } { the-pieces } <fault>se bloquent mutuellement</fault> : chacun{ piece-e } en gêne un{ piece-e } autre.
reason-wall =
    { $count ->
        [1] Cette caisse ne pourra
       *[other] Ces { $count } caisses ne pourront
    } { $is_along_lock ->
        [yes] jamais quitter la <subject>ligne colorée</subject>
       *[no] <fault>jamais quitter le mur</fault>
    }, où il n’y a { $ends_at_lock ->
        [yes]
            { $homes ->
                [0] aucune cible libre
                [1] qu’une cible libre
               *[other] que { $homes } cibles libres
            }
       *[no]
            { $homes ->
                [0] aucune cible
                [1] qu’une cible
               *[other] que { $homes } cibles
            }
    }.

## What you cannot get to.

reason-walled-off = Des murs vous séparent de { this-piece }.
reason-piece-cut-off =
    { $locks ->
        [1] { that-lock-cap } <fault>vous coupe</fault> de { this-piece }-ci.
       *[other] Ces { $locks } { the-locks } <fault>vous coupent</fault> de { this-piece }.
    }
reason-homes-cut-off =
    { $locks ->
        [0] Des murs <fault>isolent</fault>
        [1] { that-lock-cap } <fault>isole</fault>
       *[other] Ces { $locks } { the-locks } <fault>isolent</fault>
    } { $count ->
        [1]
            { $are_holes ->
                [yes]
                    { $is_last ->
                        [yes] le dernier trou.
                       *[no] un trou dont vous avez besoin.
                    }
               *[no]
                    { $is_last ->
                        [yes] la dernière cible.
                       *[no] une cible dont vous avez besoin.
                    }
            }
       *[other]
            { $are_holes ->
                [yes] ces trous, et il en reste trop peu.
               *[no] ces cibles, et il en reste trop peu.
            }
    }
reason-cheese-walled-off = Des murs isolent le fromage.
reason-out-of-reach =
    { $rests ->
        [1]
            { $slides ->
                [yes] Vous ne pourrez jamais vous arrêter que sur <subject>votre case</subject>,
               *[no] Vous ne pourrez jamais quitter <subject>votre case</subject>,
            } d’où vous ne pouvez pas pousser { $count ->
                [1] { this-piece }.
               *[other] ces { $count } { the-pieces }.
            }
       *[other]
            { $slides ->
                [yes] Vous ne pourrez jamais vous arrêter que sur les <subject>cases colorées</subject>,
               *[no] Vous ne pourrez jamais quitter les <subject>cases colorées</subject>,
            } et aucune ne permet de pousser { $count ->
                [1] { this-piece }.
               *[other] ces { $count } { the-pieces }.
            }
    }
reason-shut-in =
    { $count ->
        [1] { this-piece-cap } vous enferme.
       *[other] Ces { $count } { the-pieces } vous enferment.
    } { $would_strand ->
        [yes] Impossible de rejoindre le <fault>sol hachuré</fault> sans coincer { a-victim }.
       *[no] Impossible de rejoindre le <fault>sol hachuré</fault>.
    }
reason-corral =
    { $count ->
        [1]
            { this-piece-cap } ferme l’accès au <fault>sol hachuré</fault>. { $would_strand ->
                [yes] Vous ne passerez jamais derrière sans coincer { a-victim }.
               *[no] Vous ne passerez jamais derrière.
            }
       *[other]
            Ces { $count } { the-pieces } ferment l’accès au <fault>sol hachuré</fault>. { $would_strand ->
                [yes] Vous ne passerez jamais derrière sans coincer { a-victim }.
               *[no] Vous ne passerez jamais derrière.
            }
    }
reason-corral-jams =
    Ces { $count } caisses vous séparent du <fault>sol hachuré</fault>. { $count ->
        [2] Impossible d’y aller sans en coincer une.
       *[other] Impossible d’y aller sans en coincer une, ou sans laisser un groupe plus petit qu’on ne pourra pas livrer en entier.
    }
reason-no-stand-jams =
    Pour pousser cette caisse { the-way }, il faut <subject>se placer ici</subject>. { $count ->
        [2] Impossible de passer derrière sans coincer l’une de ces 2 caisses.
       *[other] Impossible de passer derrière sans coincer l’une de ces { $count } caisses, ou sans laisser un groupe plus petit qu’on ne pourra pas livrer en entier.
    }

## One move that would save the game.

reason-no-stand =
    { $from ->
        [ghost] Pour pousser { this-piece } { the-way } depuis { the-dashed-place }, il faut <subject>se placer ici</subject>, or
        [later] Mettons que { this-piece } atteigne { the-dashed-place }. Pour { piece-it } pousser { the-way }, il faut <subject>se placer ici</subject>, or
        [either-half] Vous pourriez pousser { this-piece } { the-way } en <subject>vous plaçant ici</subject>, mais
       *[here] Pour pousser { this-piece } { the-way }, il faut <subject>se placer ici</subject>, or
    } { $obstacle ->
        [many] aucun coup n’y mène depuis les <subject>cases colorées</subject>.
       *[one]
            { $obstacle ->
                [itself]
                    { $piece ->
                        [sofa] le canapé lui-même
                        [mixed] l’objet lui-même
                       *[box] la caisse elle-même
                    }
                [locked]
                    { $blocker ->
                        [sofa] ce canapé verrouillé
                       *[box] cette caisse verrouillée
                    }
                [alike]
                    { $blocker ->
                        [sofa] l’autre canapé
                       *[box] l’autre caisse
                    }
                [moved]
                    { $blocker ->
                        [sofa] à ce moment-là, le canapé barré
                       *[box] à ce moment-là, la caisse barrée
                    }
                [hole] ce trou
               *[unlike]
                    { $blocker ->
                        [sofa] ce canapé
                       *[box] cette caisse
                    }
            } { $is_on_tile ->
                [yes] <fault>occupe la case</fault>.
               *[no] <fault>ferme le passage</fault>.
            }
    }{ $would_strand ->
        [yes] { " " }Impossible d’y remédier sans coincer { a-victim }.
       *[no] { "" }
    }
reason-mover-cannot-stop =
    { $from ->
        [ghost] Pour pousser { this-piece } { the-way } depuis { the-dashed-place }, il faut <subject>s’arrêter ici</subject>, or
        [later] Mettons que { this-piece } atteigne { the-dashed-place }. Pour { piece-it } pousser { the-way }, il faut <subject>s’arrêter ici</subject>, or
        [either-half] Vous pourriez pousser { this-piece } { the-way } en <subject>vous arrêtant ici</subject>, mais
       *[here] Pour pousser { this-piece } { the-way }, il faut <subject>s’arrêter ici</subject>, or
    } { $would_strand ->
        [yes] rien ne peut vous arrêter sans être sacrifié.
       *[no] il ne reste rien pour vous arrêter.
    }
reason-slides-across-home =
    { $would_strand ->
        [yes] Cette caisse traverse <subject>cette cible</subject> en glissant { the-way }, et rien ne peut l’y arrêter sans être sacrifié.
       *[no] Cette caisse traverse <subject>cette cible</subject> en glissant { the-way }, et il ne reste rien pour l’y arrêter.
    }
reason-box-cannot-stop =
    { $would_strand ->
        [yes] Cette caisse pourrait être livrée si elle <subject>s’arrêtait ici</subject>, mais rien ne peut l’arrêter sans être sacrifié.
       *[no] Cette caisse pourrait être livrée si elle <subject>s’arrêtait ici</subject>, mais il ne reste rien pour l’arrêter.
    }
reason-only-slides-across = Cette caisse ne peut que traverser <subject>cette cible</subject> en glissant : il ne reste rien pour l’y arrêter.

## Where a piece can still go.

reason-split-pair =
    { $is_upright ->
        [yes] Il faut à ce canapé <subject>deux cibles libres</subject> l’une au-dessus de l’autre, et { that-lock } <fault>a pris l’une</fault> des deux.
       *[no] Il faut à ce canapé <subject>deux cibles libres</subject> côte à côte, et { that-lock } <fault>a pris l’une</fault> des deux.
    }
reason-no-route =
    { $piece ->
        [sofa] Ce canapé ne peut atteindre que les <subject>cases colorées</subject>, où il ne tiendra jamais sur deux cibles libres.
       *[box]
            { $has_holes ->
                [yes] Cette caisse ne peut atteindre que les <subject>cases colorées</subject>, où il n’y a ni cible libre ni trou.
               *[no] Cette caisse ne peut atteindre que les <subject>cases colorées</subject>, où il n’y a aucune cible libre.
            }
    }
reason-no-route-past-lock =
    Avec { that-lock } <fault>en travers</fault>, { $piece ->
        [sofa] ce canapé-ci ne peut atteindre que les <subject>cases colorées</subject>, où il ne tiendra jamais sur deux cibles libres.
       *[box]
            { $has_holes ->
                [yes] cette caisse-ci ne peut atteindre que les <subject>cases colorées</subject>, où il n’y a ni cible libre ni trou.
               *[no] cette caisse-ci ne peut atteindre que les <subject>cases colorées</subject>, où il n’y a aucune cible libre.
            }
    }
reason-too-few-homes =
    En tout, ces { $count } { the-pieces } ne peuvent atteindre que { $holes ->
        [0]
            { $homes ->
                [1] l’unique <subject>cible marquée</subject>
               *[other] les { $homes } <subject>cibles marquées</subject>
            }
       *[other]
            { $homes ->
                [0]
                    { $holes ->
                        [1] l’unique <subject>trou marqué</subject>
                       *[other] les { $holes } <subject>trous marqués</subject>
                    }
               *[other]
                    { $homes ->
                        [1] la cible
                       *[other] les { $homes } cibles
                    } et { $holes ->
                        [1] le trou
                       *[other] les { $holes } trous
                    } <subject>marqués</subject>
            }
    }{ $needed ->
        [0] .
       *[other] , et il leur en faut { $needed }.
    }{ $missed ->
        [0] { "" }
        [1] { " " }La <fault>cible hachurée</fault> leur échappera toujours.
       *[other] { " " }Les <fault>cibles hachurées</fault> leur échapperont toujours.
    }
reason-too-few-left =
    { $left ->
        [0] Il ne reste ni cible libre ni trou
        [1] Il ne reste qu’une <subject>place libre, cible ou trou</subject>,
       *[other] Il ne reste que { $left } <subject>cibles ou trous libres</subject>
    } pour { $count ->
        [1] { this-piece }.
       *[other] ces { $count } { the-pieces }.
    }

## The order in which homes are filled.

reason-facing-homes =
    Pour occuper l’une de ces 2 cibles, il faut se tenir sur l’autre : en occuper une <fault>condamne donc l’autre</fault>.
reason-homes-block-each-other =
    { $piece ->
        [box] Peu importe laquelle de ces 2 cibles vous occupez d’abord : sa caisse <fault>bloque l’accès</fault> à l’autre.
       *[other] Peu importe laquelle de ces 2 places vous occupez d’abord : { its-piece } <fault>bloque l’accès</fault> à l’autre.
    }
reason-first-home-is-in-the-way =
    { $piece ->
        [box] Peu importe laquelle de ces { $homes } cibles vous occupez d’abord : sa caisse <fault>bloque un passage</fault> encore nécessaire.
       *[other] Peu importe laquelle de ces { $homes } places vous occupez d’abord : { its-piece } <fault>bloque un passage</fault> encore nécessaire.
    }
its-piece =
    { $piece ->
        [sofa] son canapé
        [mixed] son objet
       *[box] sa caisse
    }
reason-too-soon =
    { $would_strand ->
        [yes] La <fault>cible barrée</fault> est la seule que ces { $count } { the-pieces } puissent occuper en premier sans qu’aucun{ piece-e } se coince,
       *[no] La <fault>cible barrée</fault> est la seule que ces { $count } { the-pieces } puissent occuper en premier,
    } et { $first ->
        [sofa] son canapé
       *[box] sa caisse
    } { $count ->
        [2] <fault>bloque alors le passage</fault> à l’autre.
       *[other] <fault>bloque alors un passage</fault> encore nécessaire.
    }

## Pieces that hinder one another.

reason-no-safe-push =
    { $count ->
        [1] <fault>Les flèches</fault> montrent toutes les poussées possibles de { this-piece }, et chacune { piece-it } coince.
       *[other] <fault>Les flèches</fault> montrent toutes les poussées possibles de ces { $count } { the-pieces }, et chacune en coince un{ piece-e }.
    }
reason-gridlock =
    { $is_plain ->
        [yes] Ces { $count } { the-pieces } se gênent :
       *[no] Ces { $count } { the-pieces } se paralysent :
    } { $delivered ->
        [0]
            { $count ->
                [2] impossible d’en livrer un{ piece-e } sans coincer l’autre.
               *[other] impossible d’en livrer un{ piece-e } sans en coincer un{ piece-e } autre.
            }
       *[other]
            { $loose ->
                [1] impossible de livrer { piece-it } seul{ piece-e } qui reste sans en laisser un{ piece-e } autre hors de sa cible.
               *[other] impossible d’en avoir plus de livré{ piece-e }s qu’à présent sans en coincer un{ piece-e }.
            }
    }{ $has_arrows ->
        [yes] { " " }Une <fault>flèche rouge</fault> est une poussée qui en coince un{ piece-e } aussitôt.
       *[no] { "" }
    }
reason-needs-a-push = Il faut une poussée pour gagner, et aucune ne permet de remettre ensuite chaque caisse sur une cible.
reason-no-way-home = Aucune suite de poussées ne peut livrer { this-piece }.
reason-only-alone = Seule, chacune de ces { $count } caisses pourrait être livrée, mais ensemble, l’une en bloque toujours une autre.
reason-one-too-many = Sans l’une de ces { $count } caisses, n’importe laquelle, on pourrait livrer le reste. Toutes ensemble, c’est impossible.
reason-no-order =
    { $count ->
        [2] Impossible de livrer à la fois ces 2 { the-pieces }, quel que soit l’ordre.
       *[other] Impossible de livrer l’ensemble de ces { $count } { the-pieces }, quel que soit l’ordre.
    }

## Parcels.

the-parcel-cap =
    { $label ->
        [rug] Le tapis
        [fridge] Le frigo
        [treadmill] Le tapis de course
       *[wardrobe] L’armoire
    }
this-parcel =
    { $label ->
        [rug] ce tapis
        [fridge] ce frigo
        [treadmill] ce tapis de course
       *[wardrobe] cette armoire
    }
a-parcel =
    { $label ->
        [rug] un tapis
        [fridge] un frigo
        [treadmill] un tapis de course
       *[wardrobe] une armoire
    }
of-the-parcel =
    { $label ->
        [rug] du tapis
        [fridge] du frigo
        [treadmill] du tapis de course
       *[wardrobe] de l’armoire
    }
parcel-e =
    { $label ->
        [rug] { "" }
        [fridge] { "" }
        [treadmill] { "" }
       *[wardrobe] e
    }
the-line =
    { $label ->
        [rug] moquette
        [fridge] glace
       *[treadmill] bande
    }
reason-covered-hole = Le tapis a <fault>recouvert le trou</fault> dont <subject>cette caisse</subject> avait besoin.
reason-line-in-the-way =
    { $carried ->
        [box] La <fault>{ the-line }</fault> { of-the-parcel } entraîne désormais cette caisse au-delà de la <subject>case où elle devrait s’arrêter</subject>.
        [you] La <fault>{ the-line }</fault> { of-the-parcel } vous entraîne désormais au-delà de la <subject>case où vous devriez vous arrêter</subject>.
       *[nothing] La { the-line } { of-the-parcel } a recouvert le <fault>sol hachuré</fault>.
    } Avec le sol d’avant, vous pourriez encore gagner.
reason-wrong-side =
    { the-parcel-cap } est arrivé{ parcel-e } du <fault>mauvais côté</fault>, en allant { the-way }. Si sa { the-line } <subject>partait { $better ->
        [up] vers le haut
        [down] vers le bas
        [left] vers la gauche
       *[right] vers la droite
    }</subject>, vous pourriez encore gagner.
reason-wrong-home =
    { $label ->
        [wardrobe] Cette armoire est sur la <fault>mauvaise cible</fault>. Si elle était sur la <subject>cible en pointillé</subject>, vous pourriez encore gagner.
       *[other] { the-parcel-cap } est sur la <fault>mauvaise cible</fault>. Si sa { the-line } partait de la <subject>cible en pointillé</subject>, vous pourriez encore gagner.
    }
reason-rug-took-home = Le tapis a <fault>pris la cible</fault> dont { this-piece } avait besoin. Déroulé depuis la <subject>cible en pointillé</subject>, il vous aurait permis de gagner.
reason-spent-in-hole = { the-parcel-cap } est tombé{ parcel-e } dans <fault>ce trou</fault>, où rien ne se déballe. Sur la <subject>cible en pointillé</subject>, ce colis vous aurait permis de gagner.
reason-home-taken = Une caisse simple a <fault>pris la cible</fault> dont <subject>{ this-parcel }</subject> avait besoin. Si chacun{ parcel-e } avait la place de l’autre, vous pourriez encore gagner.
reason-cannot-unpack =
    { $label ->
        [wardrobe] Vous pourriez gagner avec cette armoire sur la <subject>cible en pointillé</subject>, mais elle ne peut plus y arriver
       *[other] Vous pourriez gagner si { this-parcel } atteignait la <subject>cible en pointillé</subject> en allant { the-way }, mais il ne peut plus venir de ce côté
    }{ $would_strand ->
        [yes] { " " }sans que quelque chose se coince.
       *[no] .
    }
reason-unpacked-too-soon = { the-parcel-cap } a été <fault>déballé{ parcel-e } trop tôt</fault>. L’une des solutions déballe aussi { a-parcel } sur cette cible, mais après d’autres coups.

## Warp.

reason-no-slide = Aucune glissade ne part de cette case. L’arrivée est hors d’atteinte.
reason-trap =
    { $rests ->
        [1]
            { $circles ->
                [yes] D’ici, toute glissade ramène à cette case ou tourne sans fin.
               *[no] D’ici, toute glissade ramène à cette case.
            }
       *[other]
            { $circles ->
                [yes] Depuis ces { $rests } <subject>cases colorées</subject>, toute glissade finit sur l’une d’elles ou tourne sans fin.
               *[no] Depuis ces { $rests } <subject>cases colorées</subject>, toute glissade finit sur l’une d’elles.
            }
    } L’arrivée est hors d’atteinte.
