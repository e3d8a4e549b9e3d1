## Games and kinds of puzzle.

game-mover = Mr. Mover
game-classic = Сокобан
game-warp = Warp
game-maze = Лабиринт
kind-house = Преграды
kind-parcels = Посылки
kind-clue-maze = С числами

level-numbered = Уровень { $number }
level-pasted = Уровень из буфера
clipboard-as-file = Буфер обмена

## All but ice are plural, so that a verb can agree with them.

element-ice = лёд
element-arrows = стрелки
element-holes = ямы
element-sofas = диваны
element-carpet = дорожки
element-parcels =
    { $label ->
       *[wardrobe] шкафы
        [rug] ковры
        [fridge] холодильники
        [treadmill] тренажёры
    }

## What a draft lacks.

lack-mover = нет грузчика
lack-box = нет ящиков
lack-home = нет целей
lack-boxes =
    { $count ->
        [one] { $count } ящик
        [few] { $count } ящика
       *[other] { $count } ящиков
    }
lack-sofas =
    { $count ->
        [one] { $count } диван
        [few] { $count } дивана
       *[other] { $count } диванов
    }
lack-homes =
    { $count ->
        [one] { $count } цель
        [few] { $count } цели
       *[other] { $count } целей
    }
lack-wardrobes =
    { $count ->
        [one] { $count } шкаф
        [few] { $count } шкафа
       *[other] { $count } шкафов
    } при пределе в два
lack-holes =
    { $count ->
        [one] { $count } яма
        [few] { $count } ямы
       *[other] { $count } ям
    }
lack-start = нет старта
lack-finish = нет финиша
lack-second-row = всего один ряд
lack-maze-size = сторона лабиринта — от 2 до 26 комнат

## Why no puzzle was made.

generate-difficulty = сложность должна быть от 1 до 5, а не { $given }
generate-size = размер лабиринта должен быть от 2 до 26, а не { $given }
generate-walls = стен в лабиринте { $size }×{ $size } может быть от 0 до { $most }, а не { $given }
generate-not-a-code = это не код задачи; код выглядит так: 1M37-KQ27
generate-mistyped-code = в коде ошибка; проверьте каждый знак
generate-newer-code = этот код из более новой версии Mr. Mover; обновите игру
generate-no-fair-maze =
    { $walls ->
        [one] не нашлось честного лабиринта с числами { $size }×{ $size } на { $walls } стену; смените сид или убавьте стен
        [few] не нашлось честного лабиринта с числами { $size }×{ $size } на { $walls } стены; смените сид или убавьте стен
       *[other] не нашлось честного лабиринта с числами { $size }×{ $size } на { $walls } стен; смените сид или убавьте стен
    }
generate-cancelled = отменено
