### Why a game is lost. A sentence must claim no more than docs/coach.md lists for it.

## Words that the sentences share, here and in hints.ftl. "-cap" begins a sentence.

this-piece =
    { $piece ->
        [sofa] este sofá
        [mixed] esta pieza
       *[box] esta caja
    }
this-piece-cap =
    { $piece ->
        [sofa] Este sofá
        [mixed] Esta pieza
       *[box] Esta caja
    }
these-pieces =
    { $piece ->
        [sofa] estos { $count } sofás
        [mixed] estas { $count } piezas
       *[box] estas { $count } cajas
    }
these-pieces-cap =
    { $piece ->
        [sofa] Estos { $count } sofás
        [mixed] Estas { $count } piezas
       *[box] Estas { $count } cajas
    }
the-piece =
    { $piece ->
        [sofa] sofá
        [mixed] pieza
       *[box] caja
    }
piece-it =
    { $piece ->
        [sofa] lo
       *[box] la
    }
# The ending of a word that agrees with the piece: "ningun{ piece-o }".
piece-o =
    { $piece ->
        [sofa] o
       *[box] a
    }
that-lock =
    { $lock ->
        [sofa] ese sofá fijo
       *[box] esa caja fija
    }
that-lock-cap =
    { $lock ->
        [sofa] Ese sofá fijo
       *[box] Esa caja fija
    }
those-locks-cap =
    { $lock ->
        [sofa] Esos { $locks } sofás fijos
        [mixed] Esas { $locks } piezas fijas
       *[box] Esas { $locks } cajas fijas
    }
a-victim =
    { $victim ->
        [sofa] un sofá
        [mixed] una pieza
       *[box] una caja
    }
the-way =
    { $dir ->
        [up] hacia arriba
        [down] hacia abajo
        [left] hacia la izquierda
       *[right] hacia la derecha
    }
the-dashed-place =
    { $piece ->
        [sofa] las <subject>casillas punteadas</subject>
       *[box] la <subject>casilla punteada</subject>
    }

## Pieces that can never move, or never leave a line.

reason-corner =
    { $piece ->
        [sofa] Este sofá está <fault>encajado entre las paredes</fault> y ya no se puede sacar.
       *[box] Esta caja está <fault>en un rincón</fault> y ya no se puede sacar.
    }
reason-cornered-by-locks =
    { $locks ->
        [1] { that-lock-cap } <fault>arrincona</fault> { this-piece }.
       *[other] { those-locks-cap } <fault>arrinconan</fault> { this-piece }.
    }
reason-cornered-by-wardrobe =
    { $piece ->
        [sofa] Este sofá <fault>no cabe</fault> en el armario, y nunca se podrá empujar hacia otro lado.
       *[box] El armario <fault>arrincona</fault> esta caja, porque el paso está <fault>cerrado al otro lado</fault>.
    }
reason-frozen = { these-pieces-cap } <fault>se bloquean entre sí</fault>: cada un{ piece-o } estorba a otr{ piece-o }.
reason-wall =
    { $count ->
        [1]
            Esta caja { $is_along_lock ->
                [yes] nunca podrá salir de la <subject>línea sombreada</subject>
               *[no] <fault>nunca podrá despegarse de la pared</fault>
            }
       *[other]
            Estas { $count } cajas { $is_along_lock ->
                [yes] nunca podrán salir de la <subject>línea sombreada</subject>
               *[no] <fault>nunca podrán despegarse de la pared</fault>
            }
    }, donde { $ends_at_lock ->
        [yes]
            { $homes ->
                [0] no hay ninguna meta libre
                [one] solo hay { $homes } meta libre
               *[other] solo hay { $homes } metas libres
            }
       *[no]
            { $homes ->
                [0] no hay ninguna meta
                [one] solo hay { $homes } meta
               *[other] solo hay { $homes } metas
            }
    }.

## What you cannot get to.

reason-walled-off = Las paredes te impiden llegar a { this-piece }.
reason-piece-cut-off =
    { $locks ->
        [1] { that-lock-cap } <fault>te corta el paso</fault> hacia { this-piece }.
       *[other] { those-locks-cap } <fault>te cortan el paso</fault> hacia { this-piece }.
    }
reason-homes-cut-off =
    { $locks ->
        [0] Las paredes <fault>aíslan</fault>
        [1] { that-lock-cap } <fault>aísla</fault>
       *[other] { those-locks-cap } <fault>aíslan</fault>
    } { $count ->
        [1]
            { $are_holes ->
                [yes]
                    { $is_last ->
                        [yes] el último hoyo.
                       *[no] un hoyo que necesitas.
                    }
               *[no]
                    { $is_last ->
                        [yes] la última meta.
                       *[no] una meta que necesitas.
                    }
            }
       *[other]
            { $are_holes ->
                [yes] estos hoyos, y no quedan suficientes.
               *[no] estas metas, y no quedan suficientes.
            }
    }
reason-cheese-walled-off = Las paredes aíslan el queso.
reason-out-of-reach =
    { $rests ->
        [1]
            { $slides ->
                [yes] Ya solo puedes detenerte en la <subject>casilla donde estás</subject>,
               *[no] Nunca podrás salir de la <subject>casilla donde estás</subject>,
            } y desde ahí no puedes empujar { $count ->
                [1] { this-piece }.
               *[other] { these-pieces }.
            }
       *[other]
            { $slides ->
                [yes] Ya solo puedes detenerte en las <subject>casillas sombreadas</subject>,
               *[no] Nunca podrás salir de las <subject>casillas sombreadas</subject>,
            } y desde ninguna puedes empujar { $count ->
                [1] { this-piece }.
               *[other] { these-pieces }.
            }
    }
reason-shut-in =
    { $count ->
        [1] { this-piece-cap } te encierra.
       *[other] { these-pieces-cap } te encierran.
    } { $would_strand ->
        [yes] No puedes salir al <fault>suelo a rayas</fault> sin atascar { a-victim }.
       *[no] No puedes salir al <fault>suelo a rayas</fault>.
    }
reason-corral =
    { $count ->
        [1] { this-piece-cap } cierra el paso al <fault>suelo a rayas</fault>.
       *[other] { these-pieces-cap } cierran el paso al <fault>suelo a rayas</fault>.
    } { $would_strand ->
        [yes] Nunca podrás ponerte detrás sin atascar { a-victim }.
       *[no] Nunca podrás ponerte detrás.
    }
reason-corral-jams =
    Estas { $count } cajas te cierran el paso al <fault>suelo a rayas</fault>. { $count ->
        [2] Para llegar allí, vayas por donde vayas, atascas una de ellas.
       *[other] Para llegar allí, vayas por donde vayas, atascas una o dejas un grupo menor en el que no todas pueden llegar a una meta.
    }
reason-no-stand-jams =
    Para empujar esta caja { the-way } debes <subject>ponerte aquí</subject>. { $count ->
        [2] Llegues como llegues, atascas una de estas 2 cajas.
       *[other] Llegues como llegues, atascas una de estas { $count } cajas o dejas un grupo menor en el que no todas pueden llegar a una meta.
    }

## One move that would save the game.

reason-no-stand =
    { $from ->
        [ghost] Para empujar { this-piece } { the-way } desde { the-dashed-place } debes <subject>ponerte aquí</subject>, y
        [later] Supón que { this-piece } llega a { the-dashed-place }. Para empujar{ piece-it } { the-way } debes <subject>ponerte aquí</subject>, y
        [either-half] Podrías empujar { this-piece } { the-way } si lograras <subject>ponerte aquí</subject>, pero
       *[here] Para empujar { this-piece } { the-way } debes <subject>ponerte aquí</subject>, y
    } { $obstacle ->
        [many] desde las <subject>casillas sombreadas</subject> no hay forma de llegar.
       *[one]
            { $obstacle ->
                [itself]
                    { $piece ->
                        [sofa] el propio sofá
                        [mixed] la propia pieza
                       *[box] la propia caja
                    }
                [locked]
                    { $blocker ->
                        [sofa] ese sofá fijo
                       *[box] esa caja fija
                    }
                [alike]
                    { $blocker ->
                        [sofa] el otro sofá
                       *[box] la otra caja
                    }
                [moved]
                    { $blocker ->
                        [sofa] para entonces el sofá tachado
                       *[box] para entonces la caja tachada
                    }
                [hole] ese hoyo
               *[unlike]
                    { $blocker ->
                        [sofa] ese sofá
                       *[box] esa caja
                    }
            } { $is_on_tile ->
                [yes] <fault>ocupa la casilla</fault>.
               *[no] <fault>te cierra el paso</fault>.
            }
    }{ $would_strand ->
        [yes] { " " }No puedes evitarlo sin atascar { a-victim }.
       *[no] { "" }
    }
reason-mover-cannot-stop =
    { $from ->
        [ghost] Para empujar { this-piece } { the-way } desde { the-dashed-place } debes <subject>detenerte aquí</subject>, y
        [later] Supón que { this-piece } llega a { the-dashed-place }. Para empujar{ piece-it } { the-way } debes <subject>detenerte aquí</subject>, y
        [either-half] Podrías empujar { this-piece } { the-way } si lograras <subject>detenerte aquí</subject>, pero
       *[here] Para empujar { this-piece } { the-way } debes <subject>detenerte aquí</subject>, y
    } { $would_strand ->
        [yes] no sobra nada con que frenarte.
       *[no] no queda nada que te frene.
    }
reason-slides-across-home =
    { $would_strand ->
        [yes] Al deslizarse { the-way }, esta caja cruza <subject>esa meta</subject>, y no sobra nada con que frenarla ahí.
       *[no] Al deslizarse { the-way }, esta caja cruza <subject>esa meta</subject>, y no queda nada que la frene ahí.
    }
reason-box-cannot-stop =
    { $would_strand ->
        [yes] Esta caja podría llegar a una meta si <subject>se detuviera aquí</subject>, pero no sobra nada con que frenarla.
       *[no] Esta caja podría llegar a una meta si <subject>se detuviera aquí</subject>, pero no queda nada que la frene.
    }
reason-only-slides-across = Esta caja solo puede pasar de largo por <subject>esa meta</subject>: no queda nada que la frene ahí.

## Where a piece can still go.

reason-split-pair =
    { $is_upright ->
        [yes] Este sofá necesita <subject>dos metas libres</subject>, una sobre otra, y { that-lock } <fault>ocupa una</fault> de las dos.
       *[no] Este sofá necesita <subject>dos metas libres</subject>, una al lado de otra, y { that-lock } <fault>ocupa una</fault> de las dos.
    }
reason-no-route =
    { $piece ->
        [sofa] Este sofá solo puede llegar a las <subject>casillas sombreadas</subject>, y ahí nunca quedará sobre dos metas libres.
       *[box]
            { $has_holes ->
                [yes] Esta caja solo puede llegar a las <subject>casillas sombreadas</subject>, y ahí no hay metas ni hoyos libres.
               *[no] Esta caja solo puede llegar a las <subject>casillas sombreadas</subject>, y ahí no hay metas libres.
            }
    }
reason-no-route-past-lock =
    Con { that-lock } <fault>en medio</fault>, { $piece ->
        [sofa] este sofá solo puede llegar a las <subject>casillas sombreadas</subject>, y ahí nunca quedará sobre dos metas libres.
       *[box]
            { $has_holes ->
                [yes] esta caja solo puede llegar a las <subject>casillas sombreadas</subject>, y ahí no hay metas ni hoyos libres.
               *[no] esta caja solo puede llegar a las <subject>casillas sombreadas</subject>, y ahí no hay metas libres.
            }
    }
reason-too-few-homes =
    En conjunto, { these-pieces } solo pueden alcanzar { $holes ->
        [0]
            { $homes ->
                [1] la <subject>meta marcada</subject>
               *[other] las { $homes } <subject>metas marcadas</subject>
            }
       *[other]
            { $homes ->
                [0]
                    { $holes ->
                        [1] el <subject>hoyo marcado</subject>
                       *[other] los { $holes } <subject>hoyos marcados</subject>
                    }
               *[other]
                    { $homes ->
                        [1] la meta
                       *[other] las { $homes } metas
                    } y { $holes ->
                        [1] el hoyo
                       *[other] los { $holes } hoyos
                    } que están <subject>marcados</subject>
            }
    }{ $needed ->
        [0] .
       *[other] , y necesitan { $needed }.
    }{ $missed ->
        [0] { "" }
        [1] { " " }Nunca podrán ocupar la <fault>meta a rayas</fault>.
       *[other] { " " }Nunca podrán ocupar las <fault>metas a rayas</fault>.
    }
reason-too-few-left =
    { $left ->
        [0] No quedan metas ni hoyos libres
        [1] Solo queda una <subject>meta o un hoyo libre</subject>
       *[other] Solo quedan { $left } <subject>metas u hoyos libres</subject>
    } para { $count ->
        [1] { this-piece }.
       *[other] { these-pieces }.
    }

## The order in which homes are filled.

reason-facing-homes =
    Para ocupar cualquiera de estas 2 metas debes pisar la otra, así que ocupar una <fault>bloquea la otra</fault>.
reason-homes-block-each-other =
    { $piece ->
        [box] Da igual cuál de estas 2 metas ocupes primero: su caja <fault>cierra el paso</fault> a la otra.
       *[other] Da igual cuál de estos 2 lugares ocupes primero: su { the-piece } <fault>cierra el paso</fault> al otro.
    }
reason-first-home-is-in-the-way =
    { $piece ->
        [box] Da igual cuál de estas { $homes } metas ocupes primero: su caja <fault>cierra un paso</fault> que aún necesitas.
       *[other] Da igual cuál de estos { $homes } lugares ocupes primero: su { the-piece } <fault>cierra un paso</fault> que aún necesitas.
    }
reason-too-soon =
    { $would_strand ->
        [yes] La <fault>meta tachada</fault> es la única que { these-pieces } pueden ocupar primero sin que ningun{ piece-o } se atasque,
       *[no] La <fault>meta tachada</fault> es la única que { these-pieces } pueden ocupar primero,
    } y entonces su { $first ->
        [sofa] sofá
       *[box] caja
    } { $count ->
        [2]
            <fault>cierra el paso</fault> { $piece ->
                [sofa] al otro.
                [mixed] a la otra pieza.
               *[box] a la otra.
            }
       *[other] <fault>cierra un paso</fault> que aún necesitas.
    }

## Pieces that hinder one another.

reason-no-safe-push =
    { $count ->
        [1] <fault>Las flechas</fault> son todos los empujes que admite { this-piece }, y todos { piece-it } atascan.
       *[other] <fault>Las flechas</fault> son todos los empujes que admiten { these-pieces }, y todos atascan algun{ piece-o }.
    }
reason-gridlock =
    { $is_plain ->
        [yes] { these-pieces-cap } se estorban entre sí:
       *[no] { these-pieces-cap } se traban entre sí:
    } { $delivered ->
        [0]
            { $count ->
                [2]
                    { $piece ->
                        [sofa] ninguno puede llegar a sus metas sin que el otro se atasque.
                       *[box] ninguna puede llegar a una meta sin que la otra se atasque.
                    }
               *[other] ningun{ piece-o } puede llegar a una meta sin que otr{ piece-o } se atasque.
            }
       *[other]
            { $loose ->
                [1]
                    { $piece ->
                        [sofa] no puedes colocar el que falta sin dejar otro fuera de sus metas.
                       *[box] no puedes colocar la que falta sin dejar otra fuera de su meta.
                    }
               *[other] no puedes tener más en meta que ahora sin atascar algun{ piece-o }.
            }
    }{ $has_arrows ->
        [yes] { " " }Una <fault>flecha roja</fault> es un empuje que atasca algun{ piece-o } al instante.
       *[no] { "" }
    }
reason-needs-a-push = Para ganar hay que empujar, y tras cualquier empuje ya no se pueden devolver todas las cajas a las metas.
reason-no-way-home = No hay forma de empujar { this-piece } hasta una meta.
reason-only-alone = Cada una de estas { $count } cajas podría llegar sola a una meta, pero juntas siempre hay una que bloquea a otra.
reason-one-too-many = Si faltara cualquiera de estas { $count } cajas, las demás podrían llegar a las metas, pero todas juntas no pueden.
reason-no-order =
    { $count ->
        [2] Sea cual sea el orden, al menos un{ piece-o } de { these-pieces } se queda sin meta.
       *[other] Sea cual sea el orden, algun{ piece-o } de { these-pieces } se queda sin meta.
    }

## Parcels.

the-parcel-cap =
    { $label ->
        [rug] La alfombra
        [fridge] La nevera
        [treadmill] La caminadora
       *[wardrobe] El armario
    }
this-parcel =
    { $label ->
        [rug] esta alfombra
        [fridge] esta nevera
        [treadmill] esta caminadora
       *[wardrobe] este armario
    }
a-parcel =
    { $label ->
        [rug] una alfombra
        [fridge] una nevera
        [treadmill] una caminadora
       *[wardrobe] un armario
    }
parcel-it =
    { $label ->
        [rug] la
        [fridge] la
        [treadmill] la
       *[wardrobe] lo
    }
the-line =
    { $label ->
        [rug] alfombrado
        [fridge] hielo
       *[treadmill] cinta
    }
reason-covered-hole = La alfombra <fault>cubrió el hoyo</fault> que necesitaba <subject>esta caja</subject>.
reason-line-in-the-way =
    { $carried ->
        [box] { the-parcel-cap }, con su <fault>{ the-line }</fault>, hace que esta caja pase de largo por la <subject>casilla donde debería detenerse</subject>.
        [you] { the-parcel-cap }, con su <fault>{ the-line }</fault>, te hace pasar de largo por la <subject>casilla donde deberías detenerte</subject>.
       *[nothing] { the-parcel-cap } cubrió con su { the-line } el <fault>suelo a rayas</fault>.
    } Con ese suelo como estaba, aún podrías ganar.
reason-wrong-side =
    { the-parcel-cap } entró por el <fault>lado equivocado</fault>, yendo { the-way }. Si su { the-line } <subject>fuera { $better ->
        [up] hacia arriba
        [down] hacia abajo
        [left] hacia la izquierda
       *[right] hacia la derecha
    }</subject>, aún podrías ganar.
reason-wrong-home =
    { $label ->
        [wardrobe] Ese armario está en la <fault>meta equivocada</fault>. Si estuviera en la <subject>meta punteada</subject>, aún podrías ganar.
       *[other] { the-parcel-cap } fue a la <fault>meta equivocada</fault>. Si su { the-line } saliera de la <subject>meta punteada</subject>, aún podrías ganar.
    }
reason-rug-took-home = La alfombra <fault>se llevó la meta</fault> que necesitaba { this-piece }. Desenrollada desde la <subject>meta punteada</subject>, te habría permitido ganar.
reason-spent-in-hole = { the-parcel-cap } cayó en <fault>ese hoyo</fault>, donde no se puede desembalar. En la <subject>meta punteada</subject> te habría permitido ganar.
reason-home-taken = Una caja normal <fault>ocupó la meta</fault> que necesitaba <subject>{ this-parcel }</subject>. Si intercambiaran sus lugares, aún podrías ganar.
reason-cannot-unpack =
    { $label ->
        [wardrobe] Podrías ganar con este armario en la <subject>meta punteada</subject>, pero ya no puede llegar ahí
       *[other] Podrías ganar si { this-parcel } entrara { the-way } en la <subject>meta punteada</subject>, pero ya no puede venir de ese lado
    }{ $would_strand ->
        [yes] { " " }sin que algo se atasque.
       *[no] .
    }
reason-unpacked-too-soon = { the-parcel-cap } <fault>se desembaló antes de tiempo</fault>. Hay una solución que también lleva { a-parcel } a esa meta, pero antes hace otros movimientos.

## Warp.

reason-no-slide = Desde esta casilla no puedes deslizarte a ningún lado. La llegada es inalcanzable.
reason-trap =
    { $rests ->
        [1]
            { $circles ->
                [yes] Todo deslizamiento desde aquí vuelve a esta casilla o da vueltas sin fin.
               *[no] Todo deslizamiento desde aquí vuelve a esta casilla.
            }
       *[other]
            { $circles ->
                [yes] Todo deslizamiento desde estas { $rests } <subject>casillas sombreadas</subject> acaba en una de ellas o da vueltas sin fin.
               *[no] Todo deslizamiento desde estas { $rests } <subject>casillas sombreadas</subject> acaba en una de ellas.
            }
    } La llegada es inalcanzable.
