## The win screen.

win-gold = Золотая звезда!
win-star = Звезда!
win-solved = Решено
win-finished = Финиш
win-cheese = Сыр найден

win-at-par = Норма выполнена: короче пройти нельзя.
win-gold-at =
    { $par ->
        [one] Для золота уложитесь в { $par } ход.
        [few] Для золота уложитесь в { $par } хода.
       *[other] Для золота уложитесь в { $par } ходов.
    }
win-keeps-star =
    { $is_gold ->
        [yes] Прежняя золотая звезда остаётся у вас.
       *[no] Прежняя звезда остаётся у вас.
    }
win-pasted = За ходы из буфера или импорта звезды нет.
win-hinted = Помогли подсказки. Звезду дают за победу без них.
win-began-midway =
    { $has_medal ->
        [yes] Партия начата с середины, поэтому новой медали нет.
       *[no] Партия начата с середины, поэтому медали нет.
    }
win-peeked =
    { $has_medal ->
        [yes] Вы подсмотрели стены, поэтому новой медали нет.
       *[no] Вы подсмотрели стены, поэтому медали нет.
    }
win-test-play = Уровень можно пройти. За испытание медалей нет.

## Sentences that may follow.

win-streak = Ваша серия: { n-days }.
win-new-best = Новый рекорд! Прежний — { $best }.
win-best-is = Ваш рекорд — { $best }.
win-fewer-pushes = Рекорд толчков: { $pushes } вместо { $before }.
win-takes-move-record = Это ваш новый рекорд ходов: { $counts }.
win-takes-push-record = Это ваш новый рекорд толчков: { $counts }.

win-town-finale = Весь город ликует!
win-last-finale = С новосельем, Mr. Mover!

## Buttons.

win-play-again = Ещё раз
win-improve = Улучшить
win-next-room = Дальше
win-next-level = Дальше
win-another = Ещё одну
win-calendar = Календарь
win-go-outside = На улицу
win-drive-on = Едем дальше
win-ending = Финал

## After the last level of a game.

ending-boxes-title = На складе порядок
ending-boxes = Каждый ящик на своём месте.
ending-warp-title = Лёд покорён
ending-maze-title = Не осталось ни крошки
ending-tally = Решены все уровни ({ $levels }), из них со звездой — { $stars }.
ending-more = Внизу меню ждут новые задачи и заказ дня.
ending-back = В меню
