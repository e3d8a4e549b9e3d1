## The pond.

warp-client = { town-ice-rink-client }
warp-request = Уроки катания! Шесть штук, а потом Зимний бал. Коленки приноси свои.
warp-greeting = Мой лучший ученик! Утки всё спрашивают, когда ты опять выступаешь.
warp-farewell = Признаюсь: я в жизни не стоял на коньках. Я езжу на пузе. Научишь меня?
warp-job-request = Свежий лёд, свежая программа! Успей к флажку раньше уток.
warp-job-thanks = Какие дуги! Завтра в то же время, и захвати хлеба для судей.

warp-sliding-name = Скольжение
warp-sliding-opening = Добро пожаловать на пруд! Урок первый: трогаемся.
warp-sliding-story-1 = Устоял! Обычно мои ученики проезжают это сидя.
warp-sliding-story-2 = Пришли утки, будут смотреть. Не обращай внимания. Они ужасные придиры.
warp-sliding-story-3 = Врезаться — это тоже остановиться.
warp-sliding-story-4 = Показать, как надо? Не сегодня. Мои коньки в заточке.
warp-sliding-story-5 = Одна утка подняла двойку. Боюсь, из десяти.
warp-sliding-story-6 = Руки в стороны! Да нет же, ты не шкаф несёшь.
warp-sliding-story-7 = Первый урок сдан! Я записал тебя на Зимний бал.

warp-arrows-name = Стрелки
warp-arrows-opening = Урок второй: повороты. Тебя они не спрашивают.
warp-arrows-story-1 = Эти стрелки я рисовал сам. Некоторые даже нарочно.
warp-arrows-story-2 = Наклонись внутрь поворота! В другое внутрь.
warp-arrows-story-3 = Этот вопль почти попал в музыку.
warp-arrows-story-4 = Я? Я бы с радостью, но мои коньки в химчистке.
warp-arrows-story-5 = Утки дошли до четвёрки. Правда, одну просто попросили подержать.
warp-arrows-story-6 = Ты прошёл поворот раньше своей шапки.
warp-arrows-story-7 = Повороты сданы! На бал продан первый билет. Мне.

warp-choice-tiles-name = Развилки
warp-choice-tiles-opening = Урок третий: останавливаемся нарочно.
warp-choice-tiles-story-1 = Остановился и ничего не сломал! Как ощущения?
warp-choice-tiles-story-2 = Остановился — прими позу. Не эту.
warp-choice-tiles-story-3 = Утки создали комиссию.
warp-choice-tiles-story-4 = Мои коньки? Дал цапле поносить.
warp-choice-tiles-story-5 = Я подобрал тебе музыку. Там в основном туба.
warp-choice-tiles-story-6 = Комиссия ставит пять баллов и спрашивает, нет ли хлеба.
warp-choice-tiles-story-7 = Остановки сданы! Теперь насчёт костюма.

warp-at-rest-name = Стоя на месте
warp-at-rest-opening = Урок четвёртый: стоим, но с выражением.
warp-at-rest-story-1 = Стрелка сказала «езжай», а ты сказал «нет». Вот это артистизм!
warp-at-rest-story-2 = Не вертись, я снимаю мерку. Перья любишь?
warp-at-rest-story-3 = Будешь лебедем. Лебедем в вязаной шапке.
warp-at-rest-story-4 = Об этом прослышал настоящий лебедь. Хочет поговорить.
warp-at-rest-story-5 = Показать? С моей-то лодыжкой? Да, у пингвинов есть лодыжки.
warp-at-rest-story-6 = Лебедь вошёл в жюри. Это осложняет дело.
warp-at-rest-story-7 = Сдано! И лебедь моргнул первым.

warp-no-way-back-name = Назад пути нет
warp-no-way-back-opening = Урок пятый: решимость. Афиши уже висят.
warp-no-way-back-story-1 = Не оглядывайся! Во-первых, так красивее. Во-вторых, там лебедь.
warp-no-way-back-story-2 = Придёт весь город. Бруно печёт для судей.
warp-no-way-back-story-3 = Это не подкуп. Это фуршет.
warp-no-way-back-story-4 = Цапля вернула мои коньки. Прячь скорее.
warp-no-way-back-story-5 = Семёрка от уток! С набитыми клювами!
warp-no-way-back-story-6 = Волнуешься? Правильно. Я со вторника линяю.
warp-no-way-back-story-7 = Сдано! Зажигайте фонари. Сегодня бал.

warp-loops-name = Петли
warp-loops-opening = Бал! Вращения и как из них выходить.
warp-loops-story-1 = Круг, круг и ВЫХОД! Прошлый ученик до сих пор крутится.
warp-loops-story-2 = Слышишь? Это публика. И туба.
warp-loops-story-3 = У тебя отвалился хвост. Улыбайся!
warp-loops-story-4 = Восемь! Девять! Одна утка в обмороке!
warp-loops-story-5 = Лебедь плачет. Говорит, что от мороза.
warp-loops-story-6 = Последняя фигура. Вспомни всё, чего я тебе не показывал.
warp-loops-story-7 = Сплошные десятки! Кланяйся. А потом мне надо тебе кое-что сказать.

## 01-sliding

warp-thin-ice-title = Тонкий лёд
warp-thin-ice-tip = Скользишь, пока не остановит ящик или край. Доберись до финиша.
warp-buffer-stop-title = До упора
warp-buffer-stop-tip = Упрись в ящик, чтобы встать в нужном ряду или столбце.
warp-bullseye-title = В яблочко
warp-bullseye-tip = Финиш останавливает сам: наехал на него — победил.
warp-hook-title = Крюк
warp-backhand-title = С разворота
warp-open-rink-title = Раздолье
warp-three-boxes-title = Три ящика

## 02-arrows

warp-this-way-title = Вам сюда
warp-this-way-tip = Стрелка поворачивает, и ты едешь дальше. Сперва проследи путь глазами.
warp-zigzag-title = Зигзаг
warp-rebound-title = Отскок
warp-signposts-title = Указатели
warp-pinball-title = Пинбол
warp-bobsleigh-title = Бобслей
warp-ricochet-title = Рикошет

## 03-choice-tiles

warp-pit-stop-title = Пит-стоп
warp-pit-stop-tip = На развилке встаёшь как вкопанный, а уехать можно в любую сторону.
warp-stepping-stones-title = По кочкам
warp-so-near-title = Близок локоть
warp-crossroads-title = Перекрёсток
warp-change-here-title = Пересадка
warp-over-the-fence-title = Через забор
warp-connections-title = На перекладных

## 04-at-rest

warp-against-the-grain-title = Наперекор
warp-against-the-grain-tip = Ящик или край может остановить тебя на стрелке. Раз стоишь, она тебе не указ.
warp-ledges-title = Уступы
warp-park-bench-title = Скамейка
warp-contrary-title = Упрямец
warp-footholds-title = Точки опоры
warp-upstream-title = Вверх по реке
warp-sleeping-arrows-title = Спящие стрелки

## 05-no-way-back

warp-one-way-street-title = В один конец
warp-one-way-street-tip = Не отовсюду можно вернуться. Ищи выход до того, как войдёшь.
warp-lobster-pot-title = Западня
warp-trapdoors-title = Люки
warp-black-hole-title = Чёрная дыра
warp-undertow-title = Омут
warp-tightrope-title = По канату
warp-last-exit-title = Последний съезд

## 06-loops

warp-roundabout-title = По кругу
warp-roundabout-tip = Ход, после которого кружишь без конца, сделать нельзя. Ищи другой путь.
warp-whirlpool-title = Водоворот
warp-orbit-title = Орбита
warp-carousel-title = Карусель
warp-clockwork-title = Шестерёнки
warp-dizzy-title = Голова кругом
warp-maelstrom-title = Пучина
