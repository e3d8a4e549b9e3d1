## Controls without words.

control-close = Закрыть
control-scroll-bar = Полоса прокрутки
control-less = Меньше
control-more = Больше
control-board = Поле
control-history = История ходов
control-history-at = Ход { $at } из { $all }
control-scroll-board =
    { $dir ->
        [up] Прокрутить вверх
        [right] Прокрутить вправо
        [down] Прокрутить вниз
       *[left] Прокрутить влево
    }
control-grow-board =
    { $side ->
        [up] Добавить сверху
        [right] Добавить справа
        [down] Добавить снизу
       *[left] Добавить слева
    }
control-shrink-board =
    { $side ->
        [up] Убрать сверху
        [right] Убрать справа
        [down] Убрать снизу
       *[left] Убрать слева
    }
control-cursor = Ряд { $row } из { $rows }, столбец { $column } из { $columns }
control-previous-month = Предыдущий месяц
control-next-month = Следующий месяц
control-earlier-rooms = Предыдущие комнаты
control-later-rooms = Следующие комнаты
