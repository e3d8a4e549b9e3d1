## Trouble with the data folder.

store-set-aside = Se apartó un archivo dañado, y esa parte empieza de cero: { $path }
store-newer = Este archivo es de un Mr. Mover más reciente, así que esta versión no guardará en él: { $path }
store-cannot-save = No se puede guardar el progreso en { $folder }: { $cause }. Puedes seguir jugando.
store-draft-too-new = Esta versión de Mr. Mover no puede abrir el último borrador. Se conserva para otra que pueda.
store-not-storable = No se pudo guardar un cambio: { $cause }.
store-conflict-left = No se combinó una copia en conflicto de la sincronización, porque { $cause }: { $path }
save-failure-newer = el archivo es de un Mr. Mover más reciente
save-failure-held = otra copia del juego está usando la carpeta

stored-file-damaged = { $file } está dañado
stored-file-newer = { $file } es de un Mr. Mover más reciente
stored-file-unreadable = { $file } no se puede leer: { $cause }
merge-their-file = este archivo
merge-our-file = el archivo correspondiente del juego
merge-not-stored = no se pudo guardar: { $cause }

## My levels.

my-level-no-title = { $name }: el nivel necesita un título
my-level-not-mine = { $name }: no está en Mis niveles
my-level-holds-others = { $name }: su archivo contiene además otros niveles
my-level-not-saved = { $name }: no se pudo guardar el nivel: { $cause }
my-level-not-deleted = { $name }: no se pudo borrar el nivel: { $cause }
my-level-not-restored = { $name }: no se pudo recuperar el nivel: { $cause }

## Where a solution or a snapshot came from, and its length.

provenance-played = Jugada
provenance-helped = Jugada con ayuda
provenance-imported = Importada
provenance-optimised = Optimizada
game-counts =
    { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }{ $pushes ->
        [0] { "" }
        [one] , { $pushes } empuje
       *[other] , { $pushes } empujes
    }
