## On a level's card.

caption-under-way =
    { $moves ->
        [one] Llevas { $moves } paso
       *[other] Llevas { $moves } pasos
    }
caption-under-way-with-best = Paso { $moves } · récord { $best }
caption-best = Récord { $best }
caption-best-and-par = Récord { $best } · par { $par }

## The list of a level's solutions and snapshots.

solutions-heading = Soluciones e instantáneas
solutions-remark =
    { $is_snapshot ->
        [yes] Al cargarla, sigues desde esa posición. Se puede deshacer.
       *[no] Al cargarla, la recorres paso a paso con Rehacer y puedes mejorarla.
    }
solutions-none-in-reverse = Aún no hay partidas inversas de este nivel. Tus soluciones están en el modo normal. Mientras juegas, { $keep } guarda la posición.
solutions-none = Aún no hay nada guardado de este nivel. Las victorias con récord llegan aquí solas. Mientras juegas, { $keep } guarda la posición y { $paste } importa movimientos de otro programa.
solutions-watching =
    { $is_snapshot ->
        [yes] Una instantánea
       *[no] Una solución
    }
solutions-deleted = Se borró «{ $title }». { $key } la recupera.
solutions-none-deleted = Aquí no se ha borrado nada.
solutions-restored = Recuperada.

solutions-load = Cargar
solutions-watch = Ver
solutions-copy = Copiar
solutions-name = Nombrar
solutions-delete = Borrar
solutions-improve = Mejorar
solutions-undelete = Recuperar
solutions-export = Exportar todo

solutions-best-both = Récord doble
solutions-best-moves = Récord de pasos
solutions-best-pushes = Récord de empujes
solutions-cut-off = Movimientos deshechos
solutions-snapshot = Instantánea
solutions-solution = Solución
solutions-at-move = paso { $at }
solutions-at-move-of = paso { $at } de { $all }
solutions-moves-unit =
    { $moves ->
        [one] paso
       *[other] pasos
    }
solutions-pushes-unit =
    { $pushes ->
        [one] empuje
       *[other] empujes
    }
solutions-moves = Pasos
solutions-pushes = Empujes
solutions-box-lines = Líneas de caja
solutions-box-changes = Cambios de caja

## Asking for a name.

rename-name = Nombre
rename-title = Título
rename-name-first = Primero escribe un nombre.
rename-title-first = Primero escribe un título.
rename-button = Renombrar
rename-cancel = Cancelar
rename-level = Renombrar el nivel
rename-level-remark = Su progreso se conserva.
rename-game =
    { $is_snapshot ->
        [yes] Nombrar la instantánea
       *[no] Nombrar la solución
    }
rename-game-remark = El nombre se conserva al exportar.
rename-game-button = Nombrar

## Keeping and loading them during play.

snapshots-no-list-in-trial = Al probar un nivel no hay lista de soluciones.
snapshots-none-in-trial = Al probar un nivel no se guardan instantáneas.
snapshots-move-first = Haz un movimiento y podrás guardar la posición.
snapshots-began-midway = Esta partida empezó a medias, así que no se puede guardar como instantánea.
snapshots-numbered =
    { $is_snapshot ->
        [yes] Instantánea { $number }
       *[no] Solución { $number }
    }
snapshots-kept = Guardada como «{ $name }». Repite { $again } para nombrarla; { $list } abre la lista.
snapshots-nothing-to-copy = Aún no hay solución que copiar. { $key } copia lo que llevas de partida.
snapshots-misfit = Esos movimientos no encajan con este nivel.
snapshots-loaded = Cargada, en el paso { $position }. { $undo } deshace la carga.
snapshots-loaded-solution = Cargada, desde el inicio. { $redo } avanza paso a paso y { $end } salta a la victoria.
