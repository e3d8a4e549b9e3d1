## Chapters.

odd-jobs-small-jobs-name = Мелкие заказы
odd-jobs-the-lock-name = На замке
odd-jobs-building-walls-name = Строим стены
odd-jobs-homes-in-the-way-name = Цели на пути
odd-jobs-spare-homes-name = Лишние цели
odd-jobs-the-big-move-name = Большой переезд
odd-jobs-tricky-floors-name = Коварные полы
odd-jobs-old-addresses-name = Старые адреса
odd-jobs-return-visits-name = Повторные вызовы

## 01-small-jobs

odd-jobs-reference-only-title = На руки не выдаётся
odd-jobs-reference-only-tip = Ящик, который уже на цели, — всё равно что стена.
odd-jobs-reference-only-nudge = Закреплённый ящик не сдвинется. Как его миновать?
odd-jobs-two-stops-title = Два адреса
odd-jobs-two-stops-tip = Каждому ящику нужна цель. Если какой-то застрял, отменяйте сколько угодно ходов.
odd-jobs-overshoot-title = С запасом
odd-jobs-side-street-title = Переулок
odd-jobs-three-in-a-row-title = Три в ряд
odd-jobs-next-door-title = По соседству
odd-jobs-tea-for-two-title = Чай вдвоём
odd-jobs-tea-for-two-nudge = Одному ящику до цели всего шаг. Сможет ли второй повернуть, когда первый встанет?
odd-jobs-junction-title = Развязка

## 02-the-lock

odd-jobs-here-to-stay-title = Всерьёз и надолго
odd-jobs-here-to-stay-tip = Ящик на цели закреплён навсегда. Он преграждает путь, как стена.
odd-jobs-false-start-title = Фальстарт
odd-jobs-not-this-one-title = Не сюда
odd-jobs-not-this-one-nudge = Дальняя цель прячется за ближней. Может ли ящик попасть между ними?
odd-jobs-wait-your-turn-title = В порядке очереди
odd-jobs-wait-your-turn-nudge = Два ящика метят на одну цель. Какому из них есть куда ещё пойти?
odd-jobs-right-of-way-title = Уступи дорогу
odd-jobs-the-scenic-route-title = Окольным путём
odd-jobs-chimney-title = Дымоход
odd-jobs-packing-list-title = Опись

## 03-building-walls

odd-jobs-side-alley-title = Закоулок
odd-jobs-side-alley-tip = Каждая доставка возводит стену. Окажитесь по нужную сторону от неё.
odd-jobs-bricked-up-title = Замуровали!
odd-jobs-roadworks-title = Ремонт дороги
odd-jobs-fire-escape-title = Пожарный выход
odd-jobs-diversion-title = Объезд
odd-jobs-closing-time-title = Закрываемся
odd-jobs-burning-bridges-title = Сжигая мосты

## 04-homes-in-the-way

odd-jobs-pothole-title = Выбоина
odd-jobs-pothole-tip = Пустая цель ловит любой ящик, который на неё попадёт. Объезжайте.
odd-jobs-mind-the-gap-title = Смотри под ноги
odd-jobs-flypaper-title = Липучка
odd-jobs-slalom-title = Слалом
odd-jobs-minefield-title = Минное поле
odd-jobs-the-long-haul-title = Дальний рейс

## 05-spare-homes

odd-jobs-odd-one-out-title = Найди лишнее
odd-jobs-odd-one-out-tip = Некоторые цели останутся пустыми. Сперва поймите какие, а потом занимайте.
odd-jobs-to-let-title = Сдаётся
odd-jobs-house-hunting-title = Квартирный вопрос
odd-jobs-vacancies-title = Есть места
odd-jobs-red-herrings-title = Ложный след
odd-jobs-empty-promises-title = Пустые обещания

## 06-the-big-move

odd-jobs-cellar-steps-title = Спуск в погреб
odd-jobs-cellar-steps-tip = Целый дом. Доставка может перекрыть дверь, так что продумайте порядок комнат.
odd-jobs-back-kitchen-title = Летняя кухня
odd-jobs-old-town-title = Старый город
odd-jobs-moving-day-title = День переезда
odd-jobs-guest-wing-title = Флигель
odd-jobs-courtyard-title = Дворик
odd-jobs-long-gallery-title = Галерея
odd-jobs-town-house-title = Особняк
odd-jobs-service-hatch-title = Окно раздачи
odd-jobs-the-manor-title = Поместье

## 07-tricky-floors

odd-jobs-wrong-trench-title = Не та канава
odd-jobs-wrong-trench-tip = В этих заказах есть ямы, стрелки, лёд и диваны, с которыми знакомит город.
odd-jobs-wrong-trench-nudge = Любая из двух ям проглотит первый ящик. А на какую понадобится встать?
odd-jobs-sorting-hatch-title = Окно сортировки
odd-jobs-sorting-hatch-nudge = Лента проносит мимо окна. Как сделать, чтобы она кончалась на клетку раньше?
odd-jobs-encore-lap-title = Круг на бис
odd-jobs-encore-lap-nudge = Свободный ящик служит ещё и тормозом. Удастся ли обойтись без него после доставки?
odd-jobs-after-you-darling-title = Прошу, душа моя
odd-jobs-after-you-darling-nudge = Дивану до цели всего шаг. Кому надо пройти, пока он не встал?
odd-jobs-dry-rot-title = Гнилой пол
odd-jobs-dry-rot-nudge = Яму надо заполнить до того, как пойдёт диван. Где ему переждать, пока проедет ящик?
odd-jobs-stage-door-title = Служебный вход
odd-jobs-stage-door-nudge = Диван пройдёт лишь в одну дверь. Где ящику переждать, пока он проезжает?
odd-jobs-double-act-title = Дуэт
odd-jobs-double-act-nudge = Любой диван, встав на место, закроет путь другому. Как близко можно подвести оба заранее?
odd-jobs-open-house-title = Двери настежь
odd-jobs-open-house-nudge = Ящик, объезжая дом, проскакивает последнюю цель. Что могло бы там его остановить?

## 08-old-addresses

odd-jobs-either-shelf-title = Любая полка
odd-jobs-either-shelf-tip = Целей больше, чем ящиков, так что выбирайте: цель может и пустовать.
odd-jobs-either-shelf-nudge = Закреплённый ящик — всё равно что стена. С какой стороны его обойти?
odd-jobs-firm-footing-title = Твёрдая почва
odd-jobs-firm-footing-nudge = Чтобы зайти за дальний ящик, надо пересечь угол. Что для этого нужно?
odd-jobs-two-trenches-title = Две канавы
odd-jobs-two-trenches-nudge = Любая из двух ям проглотит ящик. А по какой понадобится пройти?
odd-jobs-return-to-sender-title = Обратный адрес
odd-jobs-return-to-sender-nudge = Здесь за ящик не зайти. Как далеко он должен уехать, чтобы это удалось?
odd-jobs-twin-beds-title = Две кровати
odd-jobs-twin-beds-nudge = К левому ящику снизу не подойти. Как ещё ему попасть в кровать и откуда его толкать?
odd-jobs-think-twice-title = Семь раз отмерь
odd-jobs-think-twice-nudge = Чтобы занять верхнюю цель, надо стоять на другой. Можно ли сперва подготовить оба ящика?
odd-jobs-round-the-block-title = Вокруг квартала
odd-jobs-round-the-block-nudge = Любая доставка перекроет обход. Докуда можно довести каждый ящик, не ставя на цель?

## 09-return-visits

odd-jobs-sitting-tenant-title = Вечный жилец
odd-jobs-sitting-tenant-tip = В этих комнатах всё решает замок: каждая доставка становится стеной.
odd-jobs-sitting-tenant-nudge = Верхняя цель — за закреплённым ящиком. Какой ящик можно подвести под неё и как?
odd-jobs-pecking-order-title = По старшинству
odd-jobs-pecking-order-nudge = У нижнего ящика один путь. До какой цели он дойдёт и кто должен уступить ему дорогу?
odd-jobs-loading-dock-title = Погрузка
odd-jobs-loading-dock-nudge = Где на складе оставить ящик, чтобы последний ещё можно было повернуть?
odd-jobs-near-miss-title = На волосок
odd-jobs-near-miss-nudge = Каждый ящик стоит у цели, нужной другому. Могут ли они поменяться местами, не задев целей?
odd-jobs-show-home-title = Дом напоказ
odd-jobs-show-home-nudge = Нижний ящик надо спустить по лестнице. Куда сдвинуть его сначала, чтобы потом выйти?
odd-jobs-last-things-first-title = Начнём с конца
odd-jobs-last-things-first-nudge = Каким будет самый последний толчок? Где для него встать и можно ли будет туда попасть?
odd-jobs-eggshells-title = На цыпочках
odd-jobs-eggshells-nudge = Безопасен только средний ряд. Как подвинуть по нему три ящика, чтобы пройти?
