## The settings screen.

settings-title = Ajustes
settings-page-play = Juego
settings-page-look = Imagen
settings-page-keys = Teclas
settings-key-choose = Elegir
settings-key-change = Cambiar
settings-key-new = Otra tecla
settings-key-default = Original
settings-key-next-page = Otra página
settings-key-back = Volver

## Each setting's name, and its values.

setting-switch =
    { $is_on ->
        [yes] Sí
       *[no] No
    }
setting-percent = { $percent } %
setting-language = Idioma
setting-language-of-system = Automático ({ $language })
setting-language-no-font = Este equipo no tiene una fuente para { $language }. Instala { $font } y vuelve a abrir el juego.
setting-language-faulty = Se omitió parte de tu propia traducción. { $cause }
setting-coach = Avisar de partida perdida
setting-coach-at-once = Al instante
setting-coach-after-a-while = Tras un rato
setting-coach-never = Nunca
setting-sound = Sonido
setting-volume = Volumen de efectos
setting-music = Volumen de música
setting-animation = Ritmo de animación
setting-reduced-motion = Reducir animaciones
setting-dialogs = Diálogos del sistema
setting-routes = Arrastre en salas del juego
setting-routes-value =
    { $is_full ->
        [yes] Busca una ruta
       *[no] En línea recta
    }
setting-routes-explained = Al arrastrar una caja, se empuja en línea recta o se busca toda la ruta, giros incluidos.
setting-drag-aim = El arrastre busca
setting-drag-aim-value =
    { $is_pushes ->
        [yes] Menos empujes
       *[no] Menos pasos
    }
setting-drag-aim-explained = Decide la ruta cuando la caja que arrastras tiene más de una.
setting-show-walks = Mostrar adónde puedes ir
setting-show-walks-explained = Las casillas verdes son las que alcanzas sin empujar nada.
setting-show-pushes = Mostrar qué puedes empujar
setting-show-pushes-explained = Un aro verde marca cada pieza que puedes alcanzar y empujar.
setting-show-dead-tiles = Mostrar casillas muertas
setting-show-dead-tiles-explained = Una cruz marca las casillas desde las que ninguna caja llega a una meta.
setting-theme = Tema
setting-theme-dark = Oscuro
setting-theme-light = Claro
setting-theme-high-contrast = Alto contraste
setting-text-size = Tamaño de texto
setting-window-size = Tamaño de ventana
setting-preset = Letras para moverse
setting-repeat = Repetición de teclas
setting-repeat-value =
    { $times ->
        [0] Nunca
        [one] { $times } vez por segundo
       *[other] { $times } veces por segundo
    }

## Choosing a command's key.

binding-fixed = o { $key }
binding-taken = la usa { $command }; pulsa { $key }
binding-prompt = Pulsa la nueva tecla para «{ $command }».
binding-reserved = { $key } siempre es «{ $command }». Elige otra tecla.
binding-unusable = No se puede usar { $key }. Elige una letra, un dígito, un signo o Espacio.
binding-moved = { $key } era la tecla de «{ $command }», que pasa a { $other }.
