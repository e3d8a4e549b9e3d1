## Causes that hold others.

cause-in-file = { $file }: { $cause }
cause-in-file-at-line = { $file }, строка { $line }: { $cause }
cause-at-line = строка { $line }: { $cause }
cause-both = { $first } и { $second }
cause-verbatim = { $text }

## Files and folders.

cause-no-level = уровень не найден; нужен текст с комнатой, картой Warp, лабиринтом или уровнями Сокобана
cause-no-file-to-read = не удаётся прочитать: нет такого файла или папки; проверьте путь
cause-no-folder-to-write-in = не удаётся записать: нет такого файла или папки; проверьте путь
cause-unreadable = не удаётся прочитать: { $error }
cause-unwritable = не удаётся записать: { $error }
cause-not-fluent = это не сообщение Fluent; напишите идентификатор, знак равенства и текст
cause-cancelled = чтение отменено
cause-is-folder = это папка; укажите файл в ней
cause-not-regular = это не обычный файл; каналы и устройства не принимаются
cause-read-only = не удаётся записать: файл только для чтения; выберите другое имя
cause-no-level-in-folder =
    { $is_zip ->
        [yes] в этом zip-архиве нет уровней
       *[no] в этой папке нет уровней
    }
cause-left-out =
    { $files ->
        [one] пропущен { $files } файл без уровней
        [few] пропущено { $files } файла без уровней
       *[other] пропущено { $files } файлов без уровней
    }
cause-zip-damaged = zip-архив повреждён или обрезан; найдите целую копию или распакуйте его сами
cause-not-unpacked = не удаётся распаковать: { $error }
cause-zip-not-made = не удаётся создать zip-архив: { $error }
cause-gzip-damaged = файл gzip повреждён или обрезан; найдите целую копию
cause-archive = это файл { $kind }; распакуйте его и откройте содержимое, а таблицу сохраните как CSV
cause-binary =
    уровень не найден: это { $kind ->
        [sqlite] база данных SQLite
        [png] картинка PNG
        [jpeg] картинка JPEG
        [gif] картинка GIF
        [pdf] документ PDF
        [office] документ Office
        [program] программа
       *[other] двоичный файл
    }, а уровни записываются текстом
cause-unmarked-utf16 = похоже на UTF-16 без метки порядка байтов; сохраните файл в UTF-8

## Limits.

cause-empty = здесь пусто, уровней нет
cause-too-many-bytes = размер превышает предел в 32 МиБ; разбейте на файлы поменьше
cause-too-many-levels = превышен предел в 100 000 уровней; разбейте их на части
cause-too-many-tiles = вместе уровни превышают предел в 64 миллиона клеток; разбейте их на части
cause-board-too-large = поле больше предельного размера { $side }×{ $side }; уменьшите его
cause-folder-too-full = в папке превышен предел в 100 000 файлов; выберите папку поменьше
cause-zip-too-full = в zip-архиве превышен предел в 100 000 файлов; разбейте его на части
cause-zip-too-large = после распаковки размер превышает предел в 32 МиБ; разбейте на файлы поменьше
cause-xml-too-deep = вложенность элементов XML больше допустимых 32
cause-groups-too-deep = вложенность групп повтора больше допустимых 32; уберите часть скобок
cause-too-many-moves = запись ходов превышает предел в 10 миллионов ходов
cause-too-many-moves-in-all = записи ходов в файле в несколько раз превышают предел в 10 миллионов ходов
cause-too-many-blocks = блоки ходов сверх предела ({ $most } на уровень) пропущены
cause-blocks-too-long = сохранённое решение пропущено: записи ходов в файле в сумме слишком длинны

## Rooms.

cause-no-room-tile = { $tile } — не клетка; используйте X, B, H, A или пробел
cause-parts-out-of-order = { $tile } — не клетка; пишите по порядку покрытие, метку и предмет, например IH, >B или HL1
cause-element-without-commas = { $tile } — не клетка; используйте X, B, H, A или пробел, а для льда, стрелок, ям, диванов и посылок разделяйте ячейки запятыми
cause-in-cell = { $cell }: { $cause }
cause-on-wall = на стене ничего быть не может; уберите стену или то, что на ней
cause-home-on-arrow = цель не может быть на стрелке; поместите её на пол (H) или на лёд (IH)
cause-hole-on-slippery-ground = яма не может быть во льду или на стрелке; пишите просто U или P
cause-piece-on-hole = на открытой яме ничего стоять не может; переставьте или заполните яму: P
cause-hole-in-carpet = яма не может быть в дорожке; пишите просто U или P
cause-rug-on-home = ковёр не может изначально лежать на цели: он бы уже раскатался; уберите BR с цели или поставьте дорожку R
cause-third-wardrobe = в комнате есть третий шкаф; оставьте два, из них получится дверь
cause-bare-label =
    { $label ->
        [fridge] { $tile } — не клетка; посылка с холодильником пишется BF
        [treadmill] { $tile } — не клетка; посылка с тренажёром пишется BT
       *[wardrobe] { $tile } — не клетка; посылка со шкафом пишется BW, а стена — X
    }
cause-no-classic-rules = в комнате с посылками или дорожкой нет классических правил; действуют правила mover
cause-letter-misplaced = письмо не может лежать на стене, в яме, на старте или вне поля; оно пропущено
cause-spaces-as-gaps = каждый второй пробел принят за разделитель, а не за пол; с запятыми сомнений не будет
cause-spaces-as-floor = клетки не выровнены, поэтому каждый пробел принят за пол
cause-second-avatar = в комнате есть второй игрок; оставьте один знак A или + и одну комнату на файл
cause-no-avatar = в комнате нет игрока; добавьте A
cause-empty-rows-dropped = ряды пустых ячеек приняты за пустые строки, а не за пол
cause-closing-separator = разделитель в конце каждого ряда принят за ещё один столбец пола
cause-long-row = этот ряд длиннее остальных, и они дополнены полом
cause-short-rows =
    { $more ->
        [0] этот ряд короче других и дополнен полом
       *[other] этот ряд и ещё { $more } короче других и дополнены полом
    }
cause-taken-as-text = строка { $text } принята за текст, а не за ряд
cause-quote-as-arrow = знак > в начале каждого ряда принят за стрелку, а не за цитату из письма; ">" в кавычках — это стрелка
cause-arrow-as-quote = знак > в начале каждого ряда принят за цитату из письма, а не за стрелку; ">" в кавычках — это стрелка
cause-sofa-apart = половины дивана L{ $number } стоят врозь; поставьте их бок о бок или одну над другой
cause-sofa-third-half = у дивана L{ $number } есть третья половина; дайте каждому дивану свой номер
cause-sofa-one-half = у дивана L{ $number } только одна половина; добавьте рядом ещё L{ $number }
cause-bare-sofa-one-half = у дивана только одна половина; напишите две L рядом
cause-sofas-unclear = неясно, какие половины диванов парные; пронумеруйте их: L1, L1, L2, L2
cause-no-box =
    { $is_sokoban ->
        [yes] в той части поля, где стоит игрок, нет ящиков; добавьте $
       *[no] в комнате нет ящиков; добавьте B
    }
cause-half-sofa = у дивана только одна половина
cause-avatar-misplaced = игрок стоит не на полу и не на цели
cause-too-few-homes-and-holes = в комнате больше ящиков и половин диванов ({ $boxes }), чем целей и открытых ям ({ $homes }); добавьте H или U
cause-too-few-homes =
    { $is_sokoban ->
        [yes] в той части поля, где стоит игрок, ящиков больше, чем целей ({ cause-boxes }, { cause-homes }); добавьте цель (точку) или уберите ящик
       *[no] в комнате ящиков больше, чем целей ({ cause-boxes }, { cause-homes }); добавьте цель (H) или уберите ящик
    }
cause-boxes =
    { $boxes ->
        [one] { $boxes } ящик
        [few] { $boxes } ящика
       *[other] { $boxes } ящиков
    }
cause-homes =
    { $homes ->
        [one] { $homes } цель
        [few] { $homes } цели
       *[other] { $homes } целей
    }
cause-opens-as-won = все ящики уже на целях, поэтому уровень открывается пройденным
cause-unknown-rules = { $name } — это не mover и не classic; действуют правила { $rules }

## Warp maps.

cause-no-warp-tile = { $tile } — не клетка; используйте ., X, C, <, >, ^, v, S или F
cause-place-without-trail = эти числа приняты за место игрока в сохранении, хотя следа в нём нет
cause-place-off-map = игрок вне карты или на ящике; укажите его ряд и столбец, считая с 0
cause-too-few-rows = карте нужно хотя бы два ряда
cause-not-square = карта в одну строку должна быть квадратной, а здесь { cause-tiles }; пишите каждый ряд с новой строки
cause-tiles =
    { $tiles ->
        [one] { $tiles } клетка
        [few] { $tiles } клетки
       *[other] { $tiles } клеток
    }
cause-uneven-row = в этом ряду { cause-tiles }, а в первом { $width }; сделайте ряды одной длины
cause-second-end =
    { $is_start ->
        [yes] на карте есть второй старт S; оставьте один
       *[no] на карте есть второй финиш F; оставьте один
    }
cause-corner-taken =
    { $is_start ->
        [yes] { $by_box ->
            [yes] на карте нет старта S, а подходящий угол занят ящиком; добавьте старт S
           *[no] на карте нет старта S, а подходящий угол занят финишем F; добавьте старт S
        }
       *[no] { $by_box ->
            [yes] на карте нет финиша F, а подходящий угол занят ящиком; добавьте финиш F
           *[no] на карте нет финиша F, а подходящий угол занят стартом S; добавьте финиш F
        }
    }
cause-tile-as-quote = знак > в начале каждого ряда принят за цитату из письма, а не за клетку

## Mazes.

cause-no-maze-room = { $word } — не комната; стена пишется так: a1|a2
cause-outside-maze = комната { $word } вне лабиринта; в нём комнаты от a1 до { $last }
cause-half-wall = { $word } — лишь половина стены; стена пишется так: a1|a2
cause-not-neighbours = { $first } и { $second } не соседи; стена стоит между смежными комнатами
cause-not-the-size = строка { $text } принята за текст, а не за размер
cause-no-maze-size = у лабиринта не указан размер от 2 до 26; начните со строки вроде «maze 4» или «maze 6 clues»
cause-wrong-maze-size = размер { $size } вне пределов от 2 до 26; начните со строки вроде «maze 4» или «maze 6 clues»
cause-wall-twice = стена { $wall } указана дважды и учтена один раз
cause-second-maze = здесь начинается второй лабиринт; оставьте в файле один
cause-cheese-cut-off = сыр отрезан стенами, поэтому лабиринт не пройти

## Sokoban text and XML.

cause-no-sokoban-tile = { $tile } — не клетка; используйте #, $, ., *, @, + или пробел
cause-second-player = на поле есть второй игрок; оставьте один знак @ или +
cause-no-player = на поле нет игрока; добавьте @
cause-numbered-rows = ряды пронумерованы; уберите номера
cause-puzzle-script = это игра PuzzleScript со своими правилами и клетками; играйте в неё в PuzzleScript
cause-other-game = это уровень игры { $game }, а не Сокобана; откройте его в программе для той игры
cause-not-a-row = эта строка не принята за ряд поля; в ряду должен быть знак # и ничего, кроме клеток
cause-bad-margin = отступы не заданы четырьмя числами в допустимых пределах и не учтены
cause-xml-damaged = XML повреждён или обрезан: { $cause }; найдите целую копию
cause-xml-given-up = повреждений так много, что остальное не прочитано
cause-xml-quote-missing = не хватает кавычки
cause-xml-cut-short = он обрывается, и части уровней может не быть

## Moves and stored solutions.

cause-bad-packing = после числа нечего повторять или у скобки нет пары
cause-no-move = { $letter } — не ход; используйте u, d, l и r
cause-reverse-game = обратная партия пропущена: на этом уровне нет обратной игры
cause-later-jump = в обратной партии прыгать можно только в начале
cause-solution-skipped = сохранённое решение пропущено: { $cause }
cause-move-refused = оно не ведёт к победе, а ход { $number } в нём невозможен
cause-no-way-to-square = в нём указана клетка, до которой не дойти
cause-solution-not-used = это похоже на решение, но оно не учтено; поместите ходы под полем, после слова Solution
cause-solution-cut = прежняя версия обрезала решение до 4096 ходов, поэтому оно считается снимком
cause-solution-does-not-win = решение не ведёт к победе, поэтому считается снимком

## Saves.

cause-history-dropped = история отброшена, а с ней и отмена ходов: { $cause }
cause-not-of-board = она не подходит к полю
cause-not-of-map = она не приводит к месту игрока
cause-not-of-maze = она не подходит к лабиринту
cause-note-cut = прежняя версия обрезала запись { $note } в этом сохранении; { $consequence }
cause-later-moves-lost = игра продолжится с хода 4096, а дальнейшие ходы потеряны
cause-undo-lost = игра продолжится с сохранённой позиции, без отмены ходов
cause-rest-of-list-lost = остаток этого списка потерян
cause-newer-save = это сохранение из более новой версии; часть его может быть пропущена
cause-count-too-low = на счётчике { $counted }, а в истории больше: { $made }; взято число из истории
cause-no-count = { $text } — не количество, поэтому запись { $note } не учтена
cause-note-ignored = запись { $note } не учтена: { $cause }
cause-history-against-rules = такая история невозможна по правилам { $rules }; игра продолжится с сохранённой позиции

## Exporting.

cause-not-a-room =
    { $game ->
        [warp] уровень Warp нельзя записать в формате Сокобана
       *[maze] лабиринт нельзя записать в формате Сокобана
    }
cause-has-elements = в этой комнате есть { $elements }, а в формате Сокобана такого нет
cause-element =
    { $name ->
        [ice] { element-ice }
        [arrows] { element-arrows }
        [holes] { element-holes }
        [sofas] { element-sofas }
        [carpet] { element-carpet }
        [wardrobes] шкафы
        [rugs] ковры
        [fridges] холодильники
        [treadmills] тренажёры
       *[other] { $name }
    }
cause-no-room-for-wall = формату Сокобана нужна внешняя стена, а комната так велика, что её не добавить
cause-needs-zip = { $cause }; экспортируйте в файл с расширением .zip
cause-nothing-to-export = ни один уровень не подходит для формата Сокобана, поэтому ничего не записано
cause-export-too-large = результат превысил бы пределы в 32 МиБ и 100 000 уровней; экспортируйте по частям
cause-name-taken = это имя занято другим файлом; выберите другое или добавьте --overwrite
cause-no-copy-kept = файл не изменён, так как не удалось оставить копию в папке данных: { $error }
cause-is-source = этот файл сейчас экспортируется; выберите другое имя или добавьте --overwrite
cause-level-would-be-lost = файл не изменён, иначе пропал бы уровень
cause-solutions-would-be-lost = этот файл сейчас экспортируется и лишился бы решений; выберите другое имя
cause-other-format = файл в другом формате, чем экспорт, и был бы потерян; выберите другое имя
cause-would-not-read-back = файл не изменён, иначе один из уровней читался бы потом с искажениями
