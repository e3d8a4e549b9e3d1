## The town.

town-play = Jugar
town-quote = «{ $words }»
town-rooms-done = Llevas { $done } de { $all }
town-extras-done = Con luz · { $done } de { $all } extra
town-new-rooms =
    { $new ->
        [one] Con luz · { $new } nueva
       *[other] Con luz · { $new } nuevas
    }
town-caption = { $address } · { $progress }

town-room-new = Nueva
town-room-next = Siguiente
town-room-extra = Extra, difícil
town-extra-tag = Extra

## The yard.

odd-jobs = Recados
odd-jobs-blurb = Pequeñas mudanzas de aquí y de allá, para cuando quieras.
odd-jobs-tally = { $done } de { $all }
odd-jobs-done = No queda ni un recado
odd-jobs-thanks = La agenda está vacía. Hora de tomarse un té.

## A building is finished. $news is such as "Ya hay luz en la Panadería".

town-all-lit = { $news } · y en todo el pueblo
town-harbour-lit = { $news } · y en todo el puerto
town-still-dark =
    { $dark ->
        [one] { $news } · falta { $dark } edificio
       *[other] { $news } · faltan { $dark } edificios
    }
town-drive-on = En marcha
town-to-the-party = A la fiesta
town-to-the-door = A la puerta
town-stay = Jugar las extras

## The street party.

finale-title = Todos están en casa
finale-thanks = Gracias, Mr. Mover.
finale-moves =
    { $moves ->
        [one] Mudaste a todo un pueblo en { $moves } paso. Ahora, a descansar.
       *[other] Mudaste a todo un pueblo en { $moves } pasos. Ahora, a descansar.
    }
finale-rooms-won = { $won } de { $all } salas
finale-stars = { $won } sin pistas
finale-gold-stars = { $won } en el par
finale-skip = Saltar

## The true ending.

homecoming-title = Mr. Mover está en casa
homecoming-mat = Bienvenido
homecoming-next = Seguir
homecoming-all-letters = Las doce cartas, y por fin un domicilio que se está quieto. Ahora ya sabes quién lo construyó. La llave está bajo el felpudo.
homecoming-some-letters =
    { $found ->
        [0] Tenía doce cartas para ti y las dejé en alguna parte. Búscalas por las salas. Explican muchas cosas.
       *[other] Cartas entregadas: { $found }. Aún por el suelo de las salas: { $missing }. Explican muchas cosas.
    }
homecoming-thanks = Quien llega a casa se queda.
homecoming-moves =
    { $moves ->
        [one] El camino a casa te llevó { $moves } paso.
       *[other] El camino a casa te llevó { $moves } pasos.
    }

## The postmaster's news.

news-caption = Correo urgente
news-harbour = ¡El camino ya llega hasta el puerto, y allí las cajas llevan etiqueta!
news-harbour-and-rooms = ¡El camino ya llega hasta el puerto! Y hay salas nuevas en «{ $building }».
news-tag = Nuevo

## The cat.

cat-name = La gata
cat-1 = Mrrr.
cat-2 = No te estoy siguiendo. Yo ya venía por aquí.
cat-3 = ¿Vas a usar esa caja?
cat-4 = Mucha corriente en este tejado. Cuando vea el mío, lo sabré.
cat-5 = Suficiente. Puedes seguir trabajando.
