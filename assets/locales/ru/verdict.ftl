## The solver's verdict.

verdict-not-a-level = Ещё не уровень
verdict-already-won = Уже пройден
verdict-already-won-detail = Все ящики с самого начала на целях.
verdict-impossible = Решения нет
verdict-solvable = Есть решение
verdict-thinking = Ещё думаю
verdict-thinking-detail = А вы пока рисуйте дальше.
verdict-too-hard = Трудно сказать
verdict-too-hard-detail = Решатель не нашёл ни решения, ни доказательства, что его нет.
verdict-lock-punishes = Замок важен: ранняя доставка ведёт к проигрышу.
verdict-lock-idle = Замок не влияет на норму.
verdict-fair = Честно: числа ведут к сыру без ударов.
verdict-unfair = Нечестно: числа заставляют гадать.
verdict-shortest = Пути короче нет.
verdict-still-shortening = Ещё ищем путь короче.
verdict-maybe-shorter = Возможно, есть путь короче.
verdict-lock-raises-par = Замок важен: в классике норма была бы { $classic_par }.
verdict-lock-matters = Замок важен.
editor-room-needs = Нужны грузчик, по цели на ящик и по две на диван.
editor-warp-needs = Карте нужны старт, финиш и хотя бы два ряда.
editor-maze-needs = Лабиринт должен быть квадратным.

verdict-par = норма
verdict-moves =
    { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
verdict-difficulty = сложность { $difficulty } из 5

## On one line.

verdict-line = { $headline }. { $detail }
verdict-solvable-line =
    { $is_par ->
        [yes] Есть решение: норма { $moves }, { verdict-difficulty }.
       *[no] Решается за { $moves } { verdict-moves }, { verdict-difficulty }.
    } { $detail }

## The elements.

verdict-parcels-needed = Комнате необходимы { $parcels }.
verdict-elements-matter =
    { $is_ice ->
        [yes] лёд важен
       *[no] { $elements } важны
    }
verdict-elements-idle =
    { $is_ice ->
        [yes] лёд не влияет на норму
       *[no] { $elements } не влияют на норму
    }
verdict-elements-on-trial =
    { $is_ice ->
        [yes] лёд ещё проверяется
       *[no] { $elements } ещё проверяются
    }
verdict-elements-unknown =
    { $is_ice ->
        [yes] лёд, возможно, важен
       *[no] { $elements }, возможно, важны
    }

verdict-role-needed =
    { $role ->
        [stopper] Доставленный ящик нужен как упор.
        [bridge] Доставленный ящик нужен как мост.
       *[both] Доставленный ящик нужен как упор и как мост.
    }
verdict-role-used =
    { $role ->
        [stopper] В решении доставленный ящик служит упором.
        [bridge] В решении доставленный ящик служит мостом.
       *[both] В решении доставленный ящик служит упором и мостом.
    }
verdict-role-not-needed =
    { $role ->
        [stopper] Упор из доставленного ящика не нужен.
        [bridge] Мост из доставленного ящика не нужен.
       *[both] Ни упор, ни мост не нужны.
    }

## The lost letter.

verdict-letter-on-the-way = Письмо лежит на кратчайшем пути.
verdict-letter-fetchable = Письмо можно забрать.
verdict-letter-unreachable = Победить с письмом нельзя.
verdict-letter-unknown = Возможно, письмо не достать.
