## The town.

town-play = Играть
town-quote = «{ $words }»
town-rooms-done = Готово { $done } из { $all }
town-extras-done = Горит свет · бонус { $done } из { $all }
town-new-rooms = Горит свет · новых: { $new }
town-caption = { $address } · { $progress }

town-room-new = Новая
town-room-next = На очереди
town-room-extra = Бонус, труднее
town-extra-tag = Бонус

## The yard.

odd-jobs = Подработка
odd-jobs-blurb = Мелкие переезды со всей округи, под настроение.
odd-jobs-tally = { $done } из { $all }
odd-jobs-done = Вся подработка сделана
odd-jobs-thanks = Книга заказов пуста. Пора пить чай.

## A building is finished.

town-all-lit = { $news } · как и во всём городе
town-harbour-lit = { $news } · как и во всей гавани
town-still-dark =
    { $dark ->
        [one] { $news } · осталось { $dark } здание
        [few] { $news } · осталось { $dark } здания
       *[other] { $news } · осталось { $dark } зданий
    }
town-drive-on = Едем дальше
town-to-the-party = На праздник
town-to-the-door = К двери
town-stay = Пройти бонусы

## The street party.

finale-title = Все дома
finale-thanks = Спасибо, Mr. Mover.
finale-moves = Вы перевезли целый город за { n-moves }. Теперь можно и отдохнуть.
finale-rooms-won = Комнат: { $won } из { $all }
finale-stars = { $won } без подсказок
finale-gold-stars = { $won } по норме
finale-skip = Пропустить

## The true ending.

homecoming-title = Mr. Mover дома
homecoming-mat = Ты дома
homecoming-next = Далее
homecoming-all-letters = Все двенадцать писем, и адрес наконец стоит на месте. Теперь вы знаете, кто всё это построил. Ключ под ковриком.
homecoming-some-letters =
    { $found ->
        [0] У меня было для вас двенадцать писем, и я их куда-то положил. Поищите в комнатах. Они многое объясняют.
       *[other] Вручено писем: { $found }. Лежит по комнатам: { $missing }. Поищите, они многое объясняют.
    }
homecoming-thanks = Раз уж дома, то насовсем.
homecoming-moves = Дорога домой заняла у вас { n-moves }.

## Percy's news.

news-caption = Срочная доставка
news-harbour = Дорога теперь ведёт в гавань, а ящики там с ярлыками!
news-harbour-and-rooms = Дорога теперь ведёт в гавань! А по адресу «{ $building }» есть новые комнаты.
news-tag = Новое

## The cat.

cat-name = Кошка
cat-1 = Мрр.
cat-2 = Я за тобой не хожу. Мне просто по пути.
cat-3 = Тебе этот ящик нужен?
cat-4 = На этой крыше дует. Свою я узнаю сразу.
cat-5 = Достаточно. Можешь работать дальше.
