## The calendar of daily jobs.

calendar-heading = Un encargo al día
calendar-rule = Es el mismo para todos. Cuenta para la racha hasta el fin del día siguiente.
calendar-play = Jugar
calendar-copy = Copiar resultado
calendar-weekday =
    { $weekday ->
        [1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sá
       *[7] Do
    }
calendar-which-job =
    { $is_today ->
        [yes] ENCARGO DE HOY
       *[no] ENCARGO ANTERIOR
    }
calendar-streak =
    { $days ->
        [0] Aún sin racha
        [one] { $days } día de racha
       *[other] { $days } días seguidos
    }
calendar-longest =
    { $days ->
        [0] Gana hoy y empieza una
        [one] Récord: { $days } día
       *[other] Récord: { $days } días
    }
calendar-line-to-win = Gana y comparte el resultado. No revela la solución.
calendar-copied = Copiado. Envíaselo a alguien: no revela la solución.
calendar-no-clipboard = No hay acceso al portapapeles del sistema.
calendar-nothing-to-copy = Resuelve el encargo de este día y podrás compartir el resultado.

## A day's result.

calendar-gold = Estrella de oro
calendar-star = Estrella
calendar-done = Hecho
calendar-not-done = Pendiente
calendar-result =
    { $moves ->
        [one] { $medal }, { $moves } paso
       *[other] { $medal }, { $moves } pasos
    }
calendar-result-over-par =
    { $moves ->
        [one] { $medal }, { $moves } paso (par { $par })
       *[other] { $medal }, { $moves } pasos (par { $par })
    }
share-game = { program-name } ({ $game })
share-gold = ★ estrella de oro
share-star = ☆ estrella
share-done = ✓ hecho
