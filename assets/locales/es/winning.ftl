## The win screen.

win-gold = ¡Estrella de oro!
win-star = ¡Una estrella!
win-solved = Resuelto
win-finished = Terminado
win-cheese = Queso encontrado

win-at-par = Es el par: imposible hacerlo en menos.
win-gold-at =
    { $par ->
        [one] Para el oro, gana en { $par } paso.
       *[other] Para el oro, gana en { $par } pasos.
    }
win-keeps-star =
    { $is_gold ->
        [yes] Conservas la estrella de oro que ya tenías.
       *[no] Conservas la estrella que ya tenías.
    }
win-pasted = Los movimientos pegados o importados no dan estrella.
win-hinted = Usaste pistas. La estrella se gana sin ellas.
win-began-midway =
    { $has_medal ->
        [yes] Esta partida empezó a medias: no hay medalla nueva.
       *[no] Esta partida empezó a medias: no hay medalla.
    }
win-peeked =
    { $has_medal ->
        [yes] Espiaste las paredes: no hay medalla nueva.
       *[no] Espiaste las paredes: no hay medalla.
    }
win-test-play = El nivel se puede ganar. Las pruebas no dan medalla.

win-streak =
    { $days ->
        [one] Tu racha: { $days } día.
       *[other] Tu racha: { $days } días.
    }
win-new-best = Nuevo récord; antes, { $best }.
win-best-is = Tu récord es { $best }.
win-fewer-pushes = Récord de empujes: { $pushes }; antes, { $before }.
win-takes-move-record = Nuevo récord de pasos, con { $counts }.
win-takes-push-record = Nuevo récord de empujes, con { $counts }.

win-town-finale = ¡Todo el pueblo te aclama!
win-last-finale = ¡Bienvenido a casa, Mr. Mover!

## Buttons.

win-play-again = Repetir
win-improve = Mejorar
win-next-room = Siguiente
win-next-level = Siguiente
win-another = Otro
win-calendar = Calendario
win-go-outside = A la calle
win-drive-on = En marcha
win-ending = El final

## After the last level of a game.

ending-boxes-title = Almacén despejado
ending-boxes = Cada caja está en su sitio.
ending-warp-title = El hielo es tuyo
ending-maze-title = No queda ni una miga
ending-tally = Resolviste los { $levels } niveles, { $stars } de ellos con estrella.
ending-more = Al pie del menú te esperan puzles nuevos y uno cada día.
ending-back = Volver al menú
