## Loading, and trouble with the disk.

loading-file = Abriendo…
loading-puzzle = Creando un puzle…
loading-cancel = Cancelar
loading-fault = No funcionó, por un error del juego.
loading-puzzle-title = Puzle
launch-no-such-level =
    { $levels ->
        [one] { $title } tiene { $levels } nivel, así que no hay nivel { $level }.
       *[other] { $title } tiene { $levels } niveles, así que no hay nivel { $level }.
    }
paste-nothing = No hay texto en el portapapeles. Copia antes un nivel o un código de puzle.
alert-unsaved = Sin guardar. { $cause } Se sigue intentando.

## Quitting.

quit-question = ¿Salir del juego?
quit-would-forfeit =
    { $moves ->
        [one] Llevas { $moves } paso en esta partida.
       *[other] Llevas { $moves } pasos en esta partida.
    } Si sales, tu posición queda guardada.
quit-farewell = Hasta pronto
quit-unsaved-question = ¿Salir sin guardar?
quit-unsaved = Tus últimos avances y cambios no se pudieron guardar, y se perderán.
quit-saved-now = Todo está guardado.
quit-save-elsewhere = Para conservar esta partida, vuelve y guárdala en otro lugar con { $key }.
quit-make-room = Libera espacio en el disco o permite escribir en él, y vuelve a salir.
quit-yes = Salir
quit-now = Salir ya
quit-anyway = Salir igualmente
quit-stay = Quedarme
