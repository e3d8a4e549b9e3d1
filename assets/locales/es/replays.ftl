## Watching a solution.

watch-best-game = Tu mejor partida
watch-solution-from-start = Una solución desde el inicio
watch-solution-from-here = Una solución desde aquí
watch-improved = La solución mejorada

watch-progress = { $what }: paso { $at } de { $all } · { $speed }
watch-paused = { $what }: paso { $at } de { $all } · en pausa
watch-began-midway = Esta partida empezó a medias, así que no sirve como solución para copiar.

watch-key-again = Repetir
watch-key-play = Seguir
watch-key-pause = Pausa
watch-key-back = Atrás
watch-key-step = Paso
watch-key-copy = Copiar
watch-key-slower = Lento
watch-key-faster = Rápido
watch-key-leave = Tu partida

## What a shorter solution saves.

saved-count-moves =
    { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }
saved-count-pushes =
    { $pushes ->
        [one] { $pushes } empuje
       *[other] { $pushes } empujes
    }
saved-both = { saved-count-moves } y { saved-count-pushes } menos
saved-moves = { saved-count-moves } menos
saved-pushes = { saved-count-pushes } menos
saved-moves-for-pushes = { saved-count-moves } menos, con { saved-count-pushes } más
saved-pushes-for-moves = { saved-count-pushes } menos, con { saved-count-moves } más
saved-nothing = por sí solo no acorta nada

## The search.

improve-looking =
    { $metric ->
        [pushes] Buscando un camino con menos empujes.
       *[moves] Buscando un camino con menos pasos.
    }
improve-so-far = Buscando todavía. Por ahora, { $saved }.
improve-yours-is-best =
    { $metric ->
        [pushes] Ninguna solución tiene menos empujes que la tuya.
       *[moves] Ninguna solución tiene menos pasos que la tuya.
    }
improve-none-found =
    { $metric ->
        [pushes] No apareció un camino con menos empujes, aunque puede haberlo.
       *[moves] No apareció un camino con menos pasos, aunque puede haberlo.
    }
improve-found = ¡{ $saved }!
improve-found-best =
    { $metric ->
        [pushes] ¡{ $saved }! Ninguna solución tiene menos empujes.
       *[moves] ¡{ $saved }! Ninguna solución tiene menos pasos.
    }
improve-only-shortcut = El atajo va del paso { $from } al { $to }.
improve-shortcut = Atajo { $number } de { $all }, del paso { $from } al { $to }: { $saved }.
improve-other-way = De tu paso { $from } al { $to } va por otro camino. Este es el tramo { $part } de { $parts }.
improve-record-stays = Ya tienes un récord igual de bueno, así que se mantiene.
improve-kept =
    { $records ->
        [both] Queda como tu récord de pasos y empujes, marcado como optimizado.
        [pushes] Queda como tu récord de empujes, marcado como optimizado.
       *[moves] Queda como tu récord de pasos, marcado como optimizado.
    } Solo da medalla lo que juegas tú.

improve-moves = Pasos
improve-pushes = Empujes
improve-yours = TUYA
improve-new = NUEVA
improve-extra-steps = Tus pasos de más
improve-shorter-way = El camino corto
improve-lines = Rojo fino: tus pasos de más. Violeta grueso: el camino corto.

improve-key-next = Siguiente
improve-key-watch = Ver
improve-key-go-on = Seguir
improve-key-by-moves = Por pasos
improve-key-by-pushes = Por empujes
improve-key-cancel = Cancelar
improve-key-discard = Descartar
improve-key-back = Volver
improve-key-stop = Parar aquí
improve-key-keep = Guardar
