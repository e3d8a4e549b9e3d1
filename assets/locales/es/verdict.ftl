## What the solver makes of a draft.

verdict-not-a-level = Aún no es un nivel
verdict-already-won = Ya está ganado
verdict-already-won-detail = Todas las cajas empiezan en una meta.
verdict-impossible = Imposible
verdict-solvable = Con solución
verdict-thinking = Pensando aún
verdict-thinking-detail = Mientras, puedes seguir dibujando.
verdict-too-hard = Difícil saberlo
verdict-too-hard-detail = No se halló ninguna solución, ni prueba de que no exista.
verdict-lock-punishes = El candado influye: si entregas antes de tiempo, pierdes.
verdict-lock-idle = El candado no cambia el par.
verdict-fair = Justo: los números llevan al queso sin choques.
verdict-unfair = Injusto: los números obligan a adivinar.
verdict-shortest = No hay camino más corto.
verdict-still-shortening = Buscando un camino más corto.
verdict-maybe-shorter = Puede haber un camino más corto.
verdict-lock-raises-par = El candado influye: con reglas clásicas, el par sería { $classic_par }.
verdict-lock-matters = El candado influye.
editor-room-needs = Necesita un personaje, una meta por caja y dos por sofá.
editor-warp-needs = Un mapa necesita inicio, llegada y al menos dos filas.
editor-maze-needs = Un laberinto es cuadrado.

verdict-par = par
verdict-moves =
    { $moves ->
        [one] paso
       *[other] pasos
    }
verdict-difficulty = dificultad { $difficulty } de 5

verdict-line = { $headline }. { $detail }
verdict-solvable-line =
    { $is_par ->
        [yes] Con solución: par { $moves }, { verdict-difficulty }.
       *[no] Se resuelve en { $moves } { verdict-moves }, { verdict-difficulty }.
    } { $detail }

## The elements come with their articles.

verdict-parcels-needed = La sala necesita { $parcels }.
verdict-elements-matter =
    { $is_ice ->
        [yes] el hielo influye
       *[no] { $elements } influyen
    }
verdict-elements-idle =
    { $is_ice ->
        [yes] el hielo no cambia el par
       *[no] { $elements } no cambian el par
    }
verdict-elements-on-trial =
    { $is_ice ->
        [yes] probando el hielo
       *[no] probando { $elements }
    }
verdict-elements-unknown =
    { $is_ice ->
        [yes] el hielo quizá influya
       *[no] { $elements } quizá influyan
    }

verdict-role-needed =
    { $role ->
        [stopper] Hace falta una caja entregada como tope.
        [bridge] Hace falta una caja entregada como puente.
       *[both] Hace falta una caja entregada como tope y puente.
    }
verdict-role-used =
    { $role ->
        [stopper] La solución usa una caja entregada como tope.
        [bridge] La solución usa una caja entregada como puente.
       *[both] La solución usa una caja entregada como tope y puente.
    }
verdict-role-not-needed =
    { $role ->
        [stopper] No hace falta una caja entregada como tope.
        [bridge] No hace falta una caja entregada como puente.
       *[both] No hace falta tope ni puente.
    }

## The lost letter.

verdict-letter-on-the-way = La ruta del par pasa por la carta.
verdict-letter-fetchable = La carta se puede conseguir.
verdict-letter-unreachable = No se puede conseguir la carta y ganar.
verdict-letter-unknown = La carta quizá sea inalcanzable.
