## The calendar.

calendar-heading = Что ни день, то заказ
calendar-rule = Заказ у всех один. В серию он засчитывается до конца следующего дня.
calendar-play = Играть
calendar-copy = Копировать итог
calendar-weekday =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
calendar-which-job =
    { $is_today ->
        [yes] ЗАКАЗ ДНЯ
       *[no] ПРОШЛЫЙ ЗАКАЗ
    }
calendar-streak =
    { $days ->
        [0] Серии пока нет
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[other] { $days } дней подряд
    }
calendar-longest =
    { $days ->
        [0] Начните её сегодня
        [one] Рекорд: { $days } день
        [few] Рекорд: { $days } дня
       *[other] Рекорд: { $days } дней
    }
calendar-line-to-win = Победите и поделитесь итогом. Ходов он не выдаст.
calendar-copied = Скопировано. Отправьте другу: ходов он не увидит.
calendar-no-clipboard = Системный буфер обмена недоступен.
calendar-nothing-to-copy = Выполните заказ этого дня, и будет чем поделиться.

## A day's result.

calendar-gold = Золотая звезда
calendar-star = Звезда
calendar-done = Выполнен
calendar-not-done = Ещё не выполнен
calendar-result = { $medal }, { n-moves }
calendar-result-over-par = { $medal }, { n-moves } (норма { $par })
share-game = { program-name } ({ $game })
share-gold = ★ золотая звезда
share-star = ☆ звезда
share-done = ✓ выполнено
