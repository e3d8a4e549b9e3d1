## Taking in a file's solutions and snapshots.

import-heading = ¿Son tuyas estas soluciones?
import-remark = Ningún récord empeora y el archivo no cambia.
import-take = Importarlas
import-not-now = Ahora no
import-found =
    { $solutions ->
        [0] Este archivo tiene { $snapshots ->
            [one] { $snapshots } instantánea.
           *[other] { $snapshots } instantáneas.
        }
        [one] Este archivo tiene { $snapshots ->
            [0] { $solutions } solución.
            [one] { $solutions } solución y { $snapshots } instantánea.
           *[other] { $solutions } solución y { $snapshots } instantáneas.
        }
       *[other] Este archivo tiene { $snapshots ->
            [0] { $solutions } soluciones.
            [one] { $solutions } soluciones y { $snapshots } instantánea.
           *[other] { $solutions } soluciones y { $snapshots } instantáneas.
        }
    }
import-offer = { $found } Al importar, tus mejores resultados pasan a ser récords.
import-offer-line = { $found } Si es obra tuya, { $key } lo importa.
import-later = Se quedan en el archivo. { $key } las importa cuando quieras.
import-nothing = Aquí no hay soluciones ni instantáneas que importar.
import-new-record = Todo guardado, y tienes un nuevo récord.
import-done =
    { $levels ->
        [0] Todo guardado. Nada supera los récords que ya tenías.
        [one] Todo guardado, con nuevos récords en { $levels } nivel.
       *[other] Todo guardado, con nuevos récords en { $levels } niveles.
    }

## Copying a saved game's moves.

copied-solution = Solución copiada: { $counts }.
copied-snapshot = Instantánea copiada: { $counts }.
copied-for-this-game-only = No hay acceso al portapapeles del sistema, así que solo se puede pegar en este juego.
