## On a level's card.

caption-under-way = Уже { n-moves }
caption-under-way-with-best = { caption-under-way } · рекорд { $best }
caption-best = Рекорд { $best }
caption-best-and-par = Рекорд { $best } · норма { $par }

## The list.

solutions-heading = Решения и снимки
solutions-remark =
    { $is_snapshot ->
        [yes] Игра продолжится с этой позиции. Загрузку можно отменить, как ход.
       *[no] Решение загрузится в историю ходов: его можно пройти по шагам и улучшить.
    }
solutions-none-in-reverse = Обратных партий для этого уровня пока нет. Ваши решения — в списке прямой игры. Во время игры { $keep } сохраняет позицию.
solutions-none = Для этого уровня пока ничего нет. Рекордные победы попадают сюда сами. Во время игры { $keep } сохраняет позицию, а { $paste } вставляет ходы из другой программы.
solutions-watching =
    { $is_snapshot ->
        [yes] Снимок
       *[no] Решение
    }
solutions-deleted = Запись «{ $title }» удалена. { $key } вернёт её.
solutions-none-deleted = Здесь ничего не удаляли.
solutions-restored = Запись снова на месте.

solutions-load = Открыть
solutions-watch = Смотреть
solutions-copy = Копия
solutions-name = Имя
solutions-delete = Удалить
solutions-improve = Улучшить
solutions-undelete = Вернуть
solutions-export = Экспорт всех

## Its rows.

solutions-best-both = Рекорд ходов и толчков
solutions-best-moves = Рекорд ходов
solutions-best-pushes = Рекорд толчков
solutions-cut-off = Отменённые ходы
solutions-snapshot = Снимок
solutions-solution = Решение
solutions-at-move = ход { $at }
solutions-at-move-of = ход { $at } из { $all }
solutions-moves-unit =
    { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
solutions-pushes-unit =
    { $pushes ->
        [one] толчок
        [few] толчка
       *[other] толчков
    }
solutions-moves = Ходы
solutions-pushes = Толчки
solutions-box-lines = Линии ящиков
solutions-box-changes = Смены ящиков

## Asking for a name.

rename-name = Имя
rename-title = Название
rename-name-first = Сначала введите имя.
rename-title-first = Сначала введите название.
rename-button = Назвать
rename-cancel = Отмена
rename-level = Переименовать уровень
rename-level-remark = Прогресс сохранится.
rename-game =
    { $is_snapshot ->
        [yes] Назовите снимок
       *[no] Назовите решение
    }
rename-game-remark = При экспорте имя сохранится.
rename-game-button = Назвать

## During play.

snapshots-no-list-in-trial = При испытании список решений не ведётся.
snapshots-none-in-trial = При испытании снимки не сохраняются.
snapshots-move-first = Сначала сделайте ход, и позицию можно будет сохранить.
snapshots-began-midway = Партия начата с середины, поэтому снимок не сделать.
snapshots-numbered =
    { $is_snapshot ->
        [yes] Снимок { $number }
       *[no] Решение { $number }
    }
snapshots-kept = Сохранено как «{ $name }». Ещё раз { $again } — дать имя, { $list } — весь список.
snapshots-nothing-to-copy = Решения пока нет. { $key } скопирует партию как есть.
snapshots-misfit = Эти ходы не подходят к этому уровню.
snapshots-loaded = Загружено, ход { $position }. { $undo } отменит загрузку.
snapshots-loaded-solution = Загружено с начала. { $redo } — идти по шагам, { $end } — сразу к победе.
