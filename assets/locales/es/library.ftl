## The library of the player's folders.

library-title = Biblioteca
library-folders =
    { $folders ->
        [one] { $folders } carpeta
       *[other] { $folders } carpetas
    }
library-reading = Leyendo tus carpetas: archivo { $done } de { $files }…
library-empty = La biblioteca está vacía. Abre una carpeta de colecciones con { $key } para añadirla.
library-missing = Aquí no hay niveles
library-removed = «{ $name }» salió de la biblioteca. Sus archivos siguen intactos, y { $key } la recupera.
library-key-remove = Quitar esta carpeta
library-key-whole = Lista única
library-key-put-back = Recuperar la carpeta

filter-all = Todos
filter-unsolved = Pendientes
filter-solved = Resueltos

library-no-other-unsolved = No queda otro nivel por resolver en esta colección.
notes-title = Notas
notes-none = No tiene notas.
notes-place = Línea { $line } de { $lines }

## Improving a whole collection.

improve-all-key = Mejorar las soluciones
improve-all-title = Mejorar esta colección
improve-all-offer =
    { $levels ->
        [1] El juego buscará una solución más corta para el nivel que resolviste, durante { $seconds } segundos como máximo.
       *[other] El juego buscará soluciones más cortas para los { $levels } niveles que resolviste, hasta { $seconds } segundos en cada uno.
    } Mientras, puedes seguir jugando.
improve-all-remark = Cada mejora pasa a ser tu récord, marcado como optimizado.
improve-all-start = Empezar
improve-all-import-first = Aquí aún no hay nada resuelto. { $key } importa las soluciones del archivo, y así podrás mejorarlas.
improve-all-saved =
    { $metric ->
        [pushes]
            { $saved ->
                [one] { $saved } empuje
               *[other] { $saved } empujes
            }
       *[moves]
            { $saved ->
                [one] { $saved } paso
               *[other] { $saved } pasos
            }
    }
improve-all-progress = Mejorando «{ $name }»: { $level } de { $levels }; por ahora, { improve-all-saved } menos.
improve-all-done = Nuevos récords en «{ $name }»: { $improved } de { $tried }, con { improve-all-saved } menos.
improve-all-nothing = No apareció nada más corto en «{ $name }». Niveles probados: { $tried }.
