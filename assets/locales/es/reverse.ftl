## Playing a room in reverse.

no-reverse =
    { $why ->
        [no-boxes] Solo las salas con cajas se pueden jugar al revés.
        [elements] Esta sala no se puede jugar al revés: tiene algo más que paredes, cajas normales y metas.
        [lock] Esta sala no se puede jugar al revés mientras sus metas fijen las cajas.
       *[spare-homes] Esta sala no se puede jugar al revés: tiene más metas que cajas.
    }
reverse-switch-rules = { $why } { $key } cambia a las reglas clásicas.

reverse-caption = Al revés · { $caption }
reverse-help-title = Jugar al revés
reverse-legend-jump = Hasta el primer tirón, atraviesas las cajas.
reverse-legend-pull = Tira de cada caja hasta una meta. Deja paso al aro.
reverse-legend-meet = O enlaza con tu partida normal.
reverse-key-forward = Normal
reverse-key-join = Unir
reverse-key-finish = Terminar
reverse-key-pull = Tirón
count-pulls =
    { $count ->
        [one] tirón
       *[other] tirones
    }

reverse-begin = Hasta el primer tirón, atraviesas las cajas. Tira de una con Mayús y una flecha, o arrástrala.
reverse-goal = Tira de cada caja hasta una meta y deja libre un camino al aro verde.
reverse-choose-tile = Elige una casilla iluminada para tirar de la caja hasta ahí.
reverse-no-route = No se puede tirar de la caja hasta ahí.
reverse-box-stuck = Ahora mismo no se puede tirar de esa caja.
reverse-forward-only = Las pistas y las soluciones son para la partida normal. { $key } vuelve a ella.
reverse-pasted-forward = Esos movimientos son de una partida normal. { $key } vuelve a ese modo.
reverse-pasted = Ya está entre tus partidas inversas. Con { $key } juegas al revés y la verás en la lista.

reverse-shut-off = Las cajas están bien, pero no puedes llegar al aro verde, donde empieza el personaje.
reverse-lost-stranded =
    { $boxes ->
        [1] Ya no se puede tirar de esa caja hasta una meta.
       *[other] Ya no se puede tirar de esas cajas hasta una meta.
    } Deshaz para seguir.
reverse-lost-shut-in = No queda ninguna caja de la que puedas tirar. Deshaz para seguir.
reverse-lost-hopeless = Desde aquí no hay tirones que lleven al inicio. Deshaz para seguir.

reverse-won = ¡Ganaste al revés! Al derecho, eso da { $counts }. { $key } termina el nivel.
reverse-games-meet = ¡Tu partida normal y la inversa se encuentran! { $key } las une en una solución: { $counts }.
