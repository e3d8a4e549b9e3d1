## Choosing a file.

browser-open-heading = Abrir un archivo
browser-open-field = Escribe un nombre o una ruta
browser-open = Abrir
browser-open-folder = Abrir toda la carpeta
browser-save-heading = Guardar en un archivo
browser-save-field = Escribe un nombre
browser-save = Guardar
browser-cancel = Cancelar
browser-up = Carpeta superior
browser-no-match = Aquí no hay nada con ese nombre.
browser-name-first = Primero ponle un nombre al archivo.
browser-cannot-open = No se puede abrir { $folder }: { $cause }.

## Writing it.

browser-own-file = { $name } es el archivo del propio nivel y nunca se sobrescribe. Elige otro nombre.
browser-needs-zip = Un archivo .sok no admite todos estos niveles. Elige un nombre que acabe en .zip.
browser-source-unreadable = No se pueden volver a leer los niveles: { $cause }.
browser-saved = Guardado como { $path }
browser-saved-with-copy = Guardado como { $path }. El archivo anterior está en «deleted», en la carpeta de datos del juego.
browser-saved-without =
    { $levels ->
        [one] Guardado como { $path }, sin { $levels } nivel que no se puede leer.
       *[other] Guardado como { $path }, sin { $levels } niveles que no se pueden leer.
    }

## Replacing it.

browser-replace-heading = ¿Reemplazar el archivo?
browser-replace = Reemplazar
browser-keep = Conservar
browser-holds-save =
    { $moves ->
        [one] { $name } ya existe. Contiene una partida guardada tras { $moves } paso.
       *[other] { $name } ya existe. Contiene una partida guardada tras { $moves } pasos.
    }
browser-holds-levels =
    { $name } ya existe. Contiene { $levels ->
        [one] { $levels } nivel
       *[other] { $levels } niveles
    }{ $solutions ->
        [0] , sin soluciones
        [one] { " " }y { $solutions } solución
       *[other] { " " }y { $solutions } soluciones
    }.
browser-holds-other = { $name } ya existe. No contiene ningún nivel que el juego pueda leer.
browser-no-copy = Esa partida se perdería.
browser-copy-kept = No se pierde nada: si al archivo nuevo le falta algo, el anterior se guarda en la carpeta de datos.
