## Chapters.

classic-no-lock-name = Без замка
classic-passing-through-name = Проездом
classic-parking-name = Парковка
classic-out-and-back-name = Туда и обратно
classic-knots-name = Узлы

## 01-no-lock

classic-warm-up-title = Для разгона
classic-warm-up-tip = Поставьте каждый ящик на цель. В классике ничто не закрепляется.
classic-move-along-title = Проходите дальше
classic-move-along-tip = Ящик с цели можно столкнуть.
classic-make-way-title = Посторонись!
classic-stopover-title = Привал
classic-swap-places-title = Рокировка
classic-stacked-up-title = Штабель

## 02-passing-through

classic-just-visiting-title = Я на минутку
classic-just-visiting-tip = Цель — это ещё и дорога. Первая на пути ящика может оказаться не последней.
classic-conveyor-title = Конвейер
classic-through-the-hall-title = Через прихожую
classic-town-square-title = Площадь
classic-shunting-yard-title = Манёвры
classic-revolving-door-title = Вертушка

## 03-parking

classic-lay-by-title = Обочина
classic-lay-by-tip = Отставьте ящик в сторонку и вернитесь за ним позже.
classic-double-parked-title = Вторым рядом
classic-corner-lot-title = Стоянка на углу
classic-ring-road-title = Кольцевая
classic-valet-title = Парковщик
classic-rush-hour-title = Час пик

## 04-out-and-back

classic-step-aside-title = Шаг в сторону
classic-step-aside-tip = Ящикам, что уже на целях, порой придётся уйти. Оставьте им путь назад.
classic-spring-cleaning-title = Большая уборка
classic-house-guest-title = Гость в доме
classic-upheaval-title = Кавардак
classic-nearly-done-title = Почти готово
classic-one-more-thing-title = И вот ещё что
classic-grand-tour-title = Большое турне

## 05-knots

classic-loose-end-title = Кончик нити
classic-loose-end-tip = Попробуйте пункт «Обратная игра» в меню действий. Если две партии сойдутся, их можно сшить.
classic-square-knot-title = Прямой узел
classic-slip-knot-title = Скользящий узел
classic-tangle-title = Клубок
classic-bowline-title = Морской узел
classic-cats-cradle-title = Игра в верёвочку
classic-gordian-title = Гордиев узел
