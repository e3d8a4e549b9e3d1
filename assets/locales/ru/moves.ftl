## Counts that many messages share, in the nominative or accusative.

n-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
n-pushes =
    { $pushes ->
        [one] { $pushes } толчок
        [few] { $pushes } толчка
       *[other] { $pushes } толчков
    }
n-levels =
    { $levels ->
        [one] { $levels } уровень
        [few] { $levels } уровня
       *[other] { $levels } уровней
    }
n-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }

## A move that is refused.

refused =
    { $dir ->
        [up] Вверх мне сейчас не пройти!
        [down] Вниз мне сейчас не пройти!
        [left] Влево мне сейчас не пройти!
       *[right] Вправо мне сейчас не пройти!
    }
refused-two-pieces = { refused } Два предмета сразу мне не сдвинуть.
refused-sofa-at-hole = { refused } Диван не пройдёт над открытой ямой.
refused-sofa-at-wardrobe = { refused } Диван не пролезет в шкаф.
refused-locked =
    { refused } { $piece ->
        [sofa] Этот диван закреплён на целях.
       *[box] Этот ящик закреплён на цели.
    }
refused-locked-in-the-way =
    { refused } { $piece ->
        [sofa] Мешает закреплённый диван.
       *[box] Мешает закреплённый ящик.
    }
refused-hole = { refused } Сначала в эту яму нужен ящик.
refused-push-in-reverse = { refused } В обратной игре я только тяну.
refused-nothing-to-pull = Позади меня нет ящика, тянуть нечего.
refused-pull-on-a-box = Чтобы тянуть, мне надо сойти с этого ящика.
refused-bump = стена

## From an onlooker.

refused-endless-loop =
    { $dir ->
        [up] Если поехать вверх, придётся кружить без конца.
        [down] Если поехать вниз, придётся кружить без конца.
        [left] Если поехать влево, придётся кружить без конца.
       *[right] Если поехать вправо, придётся кружить без конца.
    }
already-won = Уровень уже пройден.
won = Поздравляем! Вы победили за { n-moves }.
forfeited =
    Вы на время оставили партию, сделав { n-moves }. { $is_kept ->
        [yes] Позиция сохранена.
       *[no] Позицию сохранить не удалось.
    }
