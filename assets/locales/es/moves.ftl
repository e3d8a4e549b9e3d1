## A move that is refused.

refused =
    { $dir ->
        [up] ¡Ahora no puedo subir!
        [down] ¡Ahora no puedo bajar!
        [left] ¡Ahora no puedo ir a la izquierda!
       *[right] ¡Ahora no puedo ir a la derecha!
    }
refused-two-pieces = { refused } Solo puedo empujar una cosa a la vez.
refused-sofa-at-hole = { refused } Un sofá no puede cruzar un hoyo abierto.
refused-sofa-at-wardrobe = { refused } Un sofá no cabe por un armario.
refused-locked =
    { refused } { $piece ->
        [sofa] Ese sofá está fijo en sus metas.
       *[box] Esa caja está fija en su meta.
    }
refused-locked-in-the-way =
    { refused } { $piece ->
        [sofa] Hay un sofá fijo en medio.
       *[box] Hay una caja fija en medio.
    }
refused-hole = { refused } Primero hay que rellenar ese hoyo con una caja.
refused-push-in-reverse = { refused } Al revés solo puedo tirar de las cajas.
refused-nothing-to-pull = No tengo detrás ninguna caja de la que tirar.
refused-pull-on-a-box = Para tirar de una caja, antes tengo que bajarme de esta.
refused-bump = pared

## From an onlooker.

refused-endless-loop =
    { $dir ->
        [up] Hacia arriba darías vueltas sin fin.
        [down] Hacia abajo darías vueltas sin fin.
        [left] Hacia la izquierda darías vueltas sin fin.
       *[right] Hacia la derecha darías vueltas sin fin.
    }
already-won = El nivel ya está ganado.
won =
    { $moves ->
        [one] ¡Felicidades! Ganaste en { $moves } paso.
       *[other] ¡Felicidades! Ganaste en { $moves } pasos.
    }
forfeited =
    { $moves ->
        [one] Dejas esta partida por ahora, tras { $moves } paso.
       *[other] Dejas esta partida por ahora, tras { $moves } pasos.
    } { $is_kept ->
        [yes] Tu posición queda guardada.
       *[no] No se pudo guardar tu posición.
    }
