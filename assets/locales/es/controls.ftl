## Controls that show no words.

control-close = Cerrar
control-scroll-bar = Barra de desplazamiento
control-less = Menos
control-more = Más
control-board = Tablero
control-history = Historial de movimientos
control-history-at = Paso { $at } de { $all }
control-scroll-board =
    { $dir ->
        [up] Desplazar arriba
        [right] Desplazar a la derecha
        [down] Desplazar abajo
       *[left] Desplazar a la izquierda
    }
control-grow-board =
    { $side ->
        [up] Ampliar arriba
        [right] Ampliar derecha
        [down] Ampliar abajo
       *[left] Ampliar izquierda
    }
control-shrink-board =
    { $side ->
        [up] Reducir arriba
        [right] Reducir derecha
        [down] Reducir abajo
       *[left] Reducir izquierda
    }
control-cursor = Fila { $row } de { $rows }, columna { $column } de { $columns }
control-previous-month = Mes anterior
control-next-month = Mes siguiente
control-earlier-rooms = Salas anteriores
control-later-rooms = Salas siguientes
