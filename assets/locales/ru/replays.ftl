## Watching.

watch-best-game = Ваша лучшая партия
watch-solution-from-start = Решение с начала
watch-solution-from-here = Решение отсюда
watch-improved = Улучшенное решение

watch-progress = { $what }: ход { $at } из { $all } · { $speed }
watch-paused = { $what }: ход { $at } из { $all } · пауза
watch-began-midway = Партия начата с середины, поэтому её ходы не скопировать как решение.

watch-key-again = Ещё раз
watch-key-play = Пуск
watch-key-pause = Пауза
watch-key-back = Назад
watch-key-step = Шаг
watch-key-copy = Копия
watch-key-slower = Медленнее
watch-key-faster = Быстрее
watch-key-leave = К игре

## What a shorter solution saves. Each may open a sentence, so it begins with its number.

saved-count-moves = { n-moves }
saved-count-pushes = { n-pushes }
saved-both = на { saved-count-moves } и { saved-count-pushes } меньше
saved-moves = на { saved-count-moves } меньше
saved-pushes = на { saved-count-pushes } меньше
saved-moves-for-pushes = на { saved-count-moves } меньше, но на { saved-count-pushes } больше
saved-pushes-for-moves = на { saved-count-pushes } меньше, но на { saved-count-moves } больше
saved-nothing = само по себе не короче

## The search.

improve-looking =
    { $metric ->
        [pushes] Ищем путь, где меньше толчков.
       *[moves] Ищем путь, где меньше ходов.
    }
improve-so-far = Поиск идёт. Пока что { $saved }.
improve-yours-is-best =
    { $metric ->
        [pushes] Меньше толчков, чем у вас, не бывает.
       *[moves] Меньше ходов, чем у вас, не бывает.
    }
improve-none-found =
    { $metric ->
        [pushes] Путь с меньшим числом толчков не найден, но, возможно, он есть.
       *[moves] Путь с меньшим числом ходов не найден, но, возможно, он есть.
    }
improve-found = Вышло { $saved }!
improve-found-best =
    { $metric ->
        [pushes] Вышло { $saved }! Меньше толчков не бывает.
       *[moves] Вышло { $saved }! Меньше ходов не бывает.
    }
improve-only-shortcut = Срезать можно с хода { $from } по ход { $to }.
improve-shortcut = Сокращение { $number } из { $all }, с хода { $from } по ход { $to }: { $saved }.
improve-other-way = С вашего хода { $from } по ход { $to } путь другой. Это его часть { $part } из { $parts }.
improve-record-stays = Ваш рекорд ничуть не хуже, он и остаётся.
improve-kept =
    { $records ->
        [both] Это теперь ваш рекорд по ходам и толчкам, с пометкой «оптимизировано».
        [pushes] Это теперь ваш рекорд по толчкам, с пометкой «оптимизировано».
       *[moves] Это теперь ваш рекорд по ходам, с пометкой «оптимизировано».
    } Медаль дают только за свою игру.

## The table and the key.

improve-moves = Ходы
improve-pushes = Толчки
improve-yours = БЫЛО
improve-new = СТАЛО
improve-extra-steps = Ваши лишние шаги
improve-shorter-way = Короткий путь
improve-lines = Тонкие красные — лишние шаги. Широкие фиолетовые — путь короче.

## Buttons.

improve-key-next = Далее
improve-key-watch = Смотреть
improve-key-go-on = Ещё
improve-key-by-moves = По ходам
improve-key-by-pushes = По толчкам
improve-key-cancel = Отмена
improve-key-discard = Сбросить
improve-key-back = Назад
improve-key-stop = Хватит
improve-key-keep = Принять
