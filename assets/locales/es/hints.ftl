### The coach's hints. `reasons.ftl` has the words that they share.

## The idea of a position.

nudge-home-is-last = Esta meta tiene que ser la última que ocupes.
nudge-stand-on-home = Para ocupar la meta punteada tienes que pisar la del círculo. ¿Cuál va primero?
nudge-box-leaves-home = Esta caja está en una meta, pero no puede quedarse ahí.
nudge-box-moves-away =
    { $homes ->
        [1] Esta caja tiene que alejarse primero de su meta.
       *[other] Esta caja tiene que alejarse primero de la meta más cercana.
    }
nudge-stopper =
    { $has_ice ->
        [yes] Algo que entregues tendrá que frenar después un deslizamiento.
       *[no] Algo que entregues tendrá que frenar después un viaje en cinta.
    }
nudge-bridge = Un hoyo que rellenes tendrá que servir de puente.
nudge-quick-way-loses =
    { $is_hole ->
        [yes] Este hoyo se rellena enseguida, pero por la vía rápida pierdes. ¿Qué tiene que pasar antes?
       *[no] Esta meta se ocupa enseguida, pero por la vía rápida pierdes. ¿Qué tiene que pasar antes?
    }
nudge-fills-next =
    { $is_hole ->
        [yes] En una de las soluciones, este hoyo es el siguiente.
       *[no] En una de las soluciones, esta meta es la siguiente.
    } { $is_at_once ->
        [yes] ¿Qué va ahí, y por dónde?
       *[no] ¿Qué moverías antes?
    }
nudge-unpack-first = De todos los paquetes, hay que entregar primero { a-parcel }. ¿Qué cambiará?
nudge-side-matters = { the-parcel-cap } tiene que llegar a su meta yendo { the-way }. ¿Cómo { parcel-it } llevas a ese lado?
nudge-work-backwards = Piensa desde el final: puedes deslizarte hasta la llegada desde esta casilla. ¿Cómo te detienes aquí?

## How the game stands.

advice-can-win = Todavía puedes ganar.
advice-already-won = { already-won }
advice-lost = Esta partida ya no se puede ganar.
advice-never-winnable = No fue error tuyo: esta partida estaba perdida desde el principio.
advice-no-solution = Este nivel no tiene solución.
advice-no-hint = No hay pistas para esta posición.

## The next step.

advice-move-next =
    { $piece ->
        [sofa] Ahora mueve el sofá marcado.
        [mixed] Ahora mueve la pieza marcada.
       *[box] Ahora mueve la caja marcada.
    }
advice-push-and-back =
    { $piece ->
        [sofa] Empújalo por la línea, ida y vuelta, para pasar a su otro lado.
       *[other] Empújala por la línea, ida y vuelta, para pasar a su otro lado.
    }
advice-push-home =
    { $piece ->
        [sofa] Empújalo hasta las metas marcadas.
       *[box] Empújala hasta la meta marcada.
    }
advice-push-into-hole = Empújala hasta el hoyo marcado.
advice-push-aside =
    { $piece ->
        [sofa] Empújalo hasta el lugar marcado y déjalo ahí por ahora.
       *[other] Empújala hasta el lugar marcado y déjala ahí por ahora.
    }
advice-way-to-push = Por aquí llegas al primer empuje.
advice-slide-to-finish = Con un solo deslizamiento alcanzas la llegada.
advice-rest-here = Ahora detente en la casilla marcada.
advice-slide = Deslízate { the-way }.

## After a rewind.

advice-losing-push =
    { $is_first ->
        [yes] Perdiste al empujar { this-piece } { the-way }. Desde aquí puedes ganar.
       *[no] Tras empujar { this-piece } { the-way } la partida estaba perdida, aunque el error puede ser anterior.
    }
advice-losing-move =
    { $is_first ->
        [yes] Perdiste al ir { the-way }. Desde aquí puedes ganar.
       *[no] Tras ir { the-way } la partida estaba perdida, aunque el error puede ser anterior.
    }
advice-last-safe =
    { $is_lost ->
        [yes] Es demasiado difícil dar con el error exacto.
       *[no] No se sabe si esa partida estaba perdida.
    } Esta es la última posición segura que se conoce.

## Mazes.

maze-hint-no-way-left = Las paredes aíslan el queso: no queda camino por probar.
maze-hint-outlook =
    { $has_clues ->
        [yes]
            { $is_sure ->
                [yes] Los números muestran un camino al queso sin choques.
               *[no] Desde aquí, los números no dan un camino seguro. Tendrás que probar un lado.
            }
       *[no]
            { $is_sure ->
                [yes] Ya encontraste un camino al queso.
               *[no] Las paredes que conoces aún dejan un camino por probar.
            }
    }
maze-hint-wrong-mark = Tu marca en { $side } no puede estar bien.
maze-hint-walked-before = Sigue la línea: ya la recorriste entera.
maze-hint-try = Prueba { $side }: está en el camino más corto que aún puede estar libre.
maze-hint-look-at = Mira el número de { $room }.
maze-hint-has-its-walls =
    { $number ->
        [0] La celda { $room } marca 0, así que no tiene paredes.
        [one]
            { $sides ->
                [1] La celda { $room } marca { $number } y ya tiene esa pared, así que el lado que queda está abierto.
               *[other] La celda { $room } marca { $number } y ya tiene esa pared, así que los demás lados están abiertos.
            }
       *[other]
            { $sides ->
                [1] La celda { $room } marca { $number } y ya tiene esas paredes, así que el lado que queda está abierto.
               *[other] La celda { $room } marca { $number } y ya tiene esas paredes, así que los demás lados están abiertos.
            }
    }
maze-hint-needs-its-sides =
    { $sides ->
        [one] La celda { $room } marca { $number } y solo le queda { $sides } lado para cumplirlo, así que es pared.
       *[other] La celda { $room } marca { $number } y solo le quedan { $sides } lados para cumplirlo, así que son paredes.
    }
maze-hint-go-through = Puedes pasar por { $side }: está abierto.
maze-hint-look-at-rooms = Ningún número decide por sí solo el siguiente lado. Mira a la vez los de { $rooms }.
maze-hint-look-at-marked =
    { $count ->
        [1] Mira el número marcado.
       *[other] Ningún número decide por sí solo el siguiente lado. Mira a la vez los { $count } marcados.
    }
maze-hint-open-by-rooms = Una pared en { $side } no cuadraría con los números de { $rooms }, así que hay paso.
maze-hint-open-by-marked =
    { $count ->
        [1] Una pared en { $side } no cuadraría con el número marcado, así que hay paso.
       *[other] Una pared en { $side } no cuadraría con los { $count } números marcados, así que hay paso.
    }

## Labels on the board.

mark-stand-here = Ponte aquí
mark-stop-here = Frena aquí
mark-this-one = Aquí

## What the player can do next.

offer-idea = Pulsa { $key } otra vez para ver la idea, también gratis.
offer-hint = Pulsa { $key } para ver una pista.
offer-hint-at-a-cost = Eso fue gratis. Pulsa { $key } otra vez para ver la siguiente jugada, a costa de la estrella.
offer-more = Pulsa { $key } para saber más.
offer-play-it = Pulsa { $key } para hacer la jugada.
offer-rewind = Pulsa { $key } para rebobinar.
offer-redo = Pulsa { $key } para volver adonde estabas.
