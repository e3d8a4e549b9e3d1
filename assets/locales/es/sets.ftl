## My sets.

sets-heading = Mis series
sets-remark = Los niveles numerados forman la serie. { $key } elige otra.
sets-none = Una serie reúne niveles tuyos en el orden que elijas. Juégala de principio a fin o expórtala como un archivo .sok para cualquier programa de Sokoban.
sets-levels =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
sets-empty = Primero añade un nivel a la serie.
sets-deleted = Se borró «{ $name }», pero no sus niveles. { $key } la recupera.

sets-toggle =
    { $is_in ->
        [yes] Quitar
       *[no] Añadir
    }
sets-earlier = Subir
sets-later = Bajar
sets-play = Jugar
sets-export = Exportar
sets-new = Nueva serie
sets-delete = Borrar serie
sets-undelete = Recuperar

sets-new-heading = Nueva serie
sets-new-button = Crear
sets-rename-heading = Renombrar la serie
sets-name-remark = Al exportar, será el nombre de la colección.
sets-numbered = Serie { $number }
sets-name-taken = Ya hay una serie con ese nombre.
