### What a screen reader says.

reader-pair = { $first }: { $second }

## Screens and medals.

reader-screen-menu = Меню
reader-screen-won = Решено
reader-screen-replay = Повтор
reader-screen-editor = Редактор
reader-screen-ending = Финал
reader-text = Текст
reader-key = клавиша { $key }
reader-medal =
    { $medal ->
        [gold] золотая звезда
        [star] звезда
       *[tick] решено
    }

## Reading the board.

command-cursor = Читать клетки
command-list = Что где
command-look-around = Осмотреться
reader-key-stop = Не читать
reader-keys = { $list } скажет, что где, { $around } опишет всё вокруг, { $cursor } читает по клеткам. { $help } объяснит правила.
reader-cursor-on = Теперь стрелки читают клетки. { $cursor } выключит чтение.
reader-cursor-off = Стрелки снова двигают вас.
reader-more =
    { $count ->
       *[other] Ещё { $count }: снова нажмите { $key }.
    }

## Places.

reader-side =
    { $dir ->
        [up] сверху
        [down] снизу
        [left] слева
       *[right] справа
    }
reader-way =
    { $dir ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    }
reader-tiles-away =
    { $dir ->
        [up] { $count } вверх
        [down] { $count } вниз
        [left] { $count } влево
       *[right] { $count } вправо
    }
reader-offset = { $across } { $along }
reader-here = здесь
reader-row-and-column = ряд { $row }, столбец { $column }
reader-row = ряд { $row }
reader-board-size =
    { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[other] { $rows } рядов
    }, { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
       *[other] { $columns } столбцов
    }
reader-times =
    { $count ->
        [one] { $tile } { $count } раз
        [few] { $tile } { $count } раза
       *[other] { $tile } { $count } раз
    }
reader-and-so-on = и так далее
reader-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
reader-par = норма { $par }

## Tiles.

reader-you = вы
reader-floor = пол
reader-wall = стена
reader-edge = край
reader-outside = снаружи
reader-ice = лёд
reader-carpet = дорожка
reader-arrow =
    { $dir ->
        [up] стрелка вверх
        [down] стрелка вниз
        [left] стрелка влево
       *[right] стрелка вправо
    }
reader-home = цель
reader-hole = яма
reader-filled-hole = заполненная яма
reader-letter = письмо
reader-box =
    { $is_locked ->
        [yes] закреплённый ящик
       *[no] ящик
    }
reader-sofa =
    { $is_locked ->
        [yes] закреплённый диван
       *[no]
            { $dir ->
                [up] диван (продолжение сверху)
                [down] диван (продолжение снизу)
                [left] диван (продолжение слева)
               *[right] диван (продолжение справа)
            }
    }
reader-parcel =
    { $label ->
       *[wardrobe] посылка со шкафом
        [rug] посылка с ковром
        [fridge] посылка с холодильником
        [treadmill] посылка с тренажёром
    }
reader-unpacked =
    { $label ->
        [fridge] закреплённый холодильник
        [treadmill] закреплённый тренажёр
       *[wardrobe] закреплённый шкаф
    }
reader-open-wardrobe = открытый шкаф
reader-on =
    { $ground ->
       *[home] { $thing } на цели
        [ice] { $thing } на льду
        [up] { $thing } на стрелке вверх
        [down] { $thing } на стрелке вниз
        [left] { $thing } на стрелке влево
        [right] { $thing } на стрелке вправо
    }
reader-start = старт
reader-finish = финиш
reader-choice = развилка

## A maze's room.

reader-side-marked-wall = помечена стена
reader-side-marked-open = помечен проход
reader-side-walked = пройдено
reader-side-unmarked = без пометки
reader-cheese = сыр
reader-clue = число { $number }
reader-clue-contradicted = Ваши пометки не сходятся с числом.

## What a move did.

reader-moved = вы прошли: { $route }
reader-slid = вы проехали: { $place }
reader-through-wardrobes = через шкафы: { $place }
reader-pushed =
    { $dir ->
        [up] толчок вверх
        [down] толчок вниз
        [left] толчок влево
       *[right] толчок вправо
    }
reader-pulled =
    { $dir ->
        [up] рывок вверх
        [down] рывок вниз
        [left] рывок влево
       *[right] рывок вправо
    }
reader-box-stopped = ящик встал: { $place }
reader-hole-filled = яма заполнена
reader-laid =
    { $label ->
       *[rug] легла дорожка
        [fridge] намёрз лёд
        [treadmill] легли стрелки
    }: { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[other] { $count } клеток
    } { reader-way }, начало: { $place }
reader-letter-found = письмо найдено
reader-undone = отменено: { $what }
reader-you-would-stop = вы остановитесь: { $place }
reader-it-would-stop = он остановится: { $place }

## The coach's marks.

reader-mark-subject = отмечено
reader-mark-fault = проблема
# Never «цель», which is a home.
reader-mark-destination = куда
reader-mark-ghost = пунктирная клетка
reader-mark-ghost-mover = вы окажетесь
reader-mark-stand = встать
reader-mark-stop = остановиться
reader-mark-route = путь
reader-mark-wrong-move =
    { $dir ->
        [up] неверный ход вверх
        [down] неверный ход вниз
        [left] неверный ход влево
       *[right] неверный ход вправо
    }
reader-mark-blocked =
    { $dir ->
        [up] нет пути вверх
        [down] нет пути вниз
        [left] нет пути влево
       *[right] нет пути вправо
    }
reader-mark-within = закрашенные клетки
reader-mark-beyond = клетки в полоску
reader-area =
    { $count ->
       *[other] всего { $count }, углы: { $first }, { $last }
    }
reader-mark-unpacks = распаковка
