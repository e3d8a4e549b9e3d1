## Under the figures.

count-moves =
    { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
count-pushes =
    { $count ->
        [one] толчок
        [few] толчка
       *[other] толчков
    }
count-bumps =
    { $count ->
        [one] удар
        [few] удара
       *[other] ударов
    }
count-par = норма
count-room = комната

status-boxes-home = На месте { $home } из { $all }
status-sofas-home = На месте { $home } из { $all }
status-pieces-home = На месте { $home } из { $all }
status-warp = Скольжение — один ход
status-maze = Золото: без лишних ходов
status-clue-maze = Золото: без ударов

## Where a level stands.

place-in-chapter = { $chapter } · { $number } из { $all }
place-extra-room = { $building } · бонус { $number }
place-in-collection = { $number } из { $all } · { $collection }
place-todays-job = Заказ дня
place-daily-job = Ежедневный заказ
place-difficulty = Сложность { $difficulty }
place-seed = Сид { $seed }
place-clipboard = Из буфера обмена

mover-name = Mr. Mover

## Unpacking.

furniture-sofa = диван
furniture-parcel =
    { $label ->
       *[wardrobe] шкаф
        [rug] ковёр
        [fridge] холодильник
        [treadmill] тренажёр
    }
unpacking-1 = Ну вот, { $furniture } на месте.
unpacking-2 = Вот и { $furniture }. Ни царапины!
unpacking-3 = Так это { $furniture }! То-то было тяжело.

## The pointer.

pointer-choose-for-box = Выберите подсвеченную клетку, чтобы сдвинуть туда ящик.
pointer-choose-for-sofa = Выберите подсвеченную клетку, чтобы сдвинуть туда диван.
pointer-no-way-through = Отсюда через этот шкаф не пройти.
pointer-box-locked = Этот ящик закреплён на цели.
pointer-sofa-locked = Этот диван закреплён на целях.
pointer-open-hole = Сначала столкните в эту яму ящик.
pointer-walk-too-far = Слишком далеко, сразу не рассчитать. Сначала пройдите часть пути.
pointer-no-stop = Там не остановиться.
pointer-no-slide = Туда ни дойти, ни доехать.
pointer-no-walk = Туда не пройти.
pointer-only-dead-corner = Отсюда его можно толкнуть только в глухой угол.
pointer-box-stuck = Этот ящик сейчас никуда не сдвинуть.
pointer-sofa-stuck = Этот диван сейчас никуда не сдвинуть.
pointer-no-route-for-box = Туда ящик не дотолкать.
pointer-no-route-for-sofa = Туда диван не дотолкать.
pointer-not-straight = Мышью за раз можно толкать только по прямой, а так туда не попасть.
pointer-too-far = Слишком далеко, сразу не рассчитать. Сначала перетащите поближе.
pointer-only-dead-tiles = Куда ни толкай этот ящик, до цели он уже не дойдёт.
pointer-dead-tile = Оттуда ящик не дойдёт ни до одной цели.
pointer-dead-corner = В том углу он застрянет навсегда.
