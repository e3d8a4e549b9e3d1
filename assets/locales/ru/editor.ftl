## Answers.

editor-draft-is-back = Вот ваш прошлый черновик. { $key } — начать новый.
editor-earlier-draft = Прошлый черновик не пропал: { $key } вернёт его.
editor-win-is-proof = Ваша победа доказывает, что уровень решаем, и хранится с ним, пока подходит.
editor-dead-tiles =
    { $is_level ->
        [yes] С клетки с крестиком ящику не дойти до цели.
       *[no] С клетки с крестиком ящику не дойти до цели. Крестики появятся, когда получится уровень.
    }
editor-nothing-to-undo = Отменять нечего.
editor-nothing-to-redo = Возвращать нечего.
editor-largest = В эту сторону поле больше не растёт.
editor-smallest = С этой стороны поле больше не урезать.
editor-no-solution-yet = Решение появится, как только найдётся.
editor-unreadable-paste = Ни один уровень из буфера обмена не читается.
editor-nothing-to-grab = Здесь нечего взять.
editor-maze-edge = Край лабиринта — всегда стена.
editor-maze-needs-side = Shift со стрелкой ставит или убирает стену с той стороны.
editor-not-a-level = Это ещё не уровень: { $lacks }.
editor-saved = Уровень «{ $title }» сохранён в «Мои уровни».
editor-my-levels = Мои уровни
editor-copied = Уровень скопирован в буфер обмена.
editor-no-clipboard = Системный буфер обмена недоступен. Экспортируйте в файл.

## How to go on.

editor-advice-carry = Переносите стрелками, { $key } — поставить.
editor-advice-resize = Стрелка добавляет ряд со своей стороны, а с Shift — убирает.
editor-advice-fill-end = Перейдите в противоположный угол и нажмите пробел.
editor-advice-maze-keys = Shift со стрелкой ставит или убирает стену.
editor-advice-maze-mouse = Щелчок по стороне ставит стену, второй — убирает.
editor-advice-fill-keys = Нажмите пробел в одном углу прямоугольника.
editor-advice-fill-mouse = Тяните из угла в угол. Правая кнопка стирает прямоугольник.
editor-advice-keys = Пробел рисует. Shift со стрелкой рисует на ходу.
editor-advice-mouse = Тяните, чтобы рисовать или двигать. Правая кнопка стирает.
editor-advice-arrow-keys = Shift со стрелкой кладёт стрелки по ходу. Пробел поворачивает.
editor-advice-arrow-mouse = Стрелки смотрят, куда вы тянете. Щелчок поворачивает.
editor-advice-parcel =
    { $label ->
       *[wardrobe] Два шкафа — это дверь. Выберите ещё раз: будет ковёр.
        [rug] Ковёр стелет дорожку. Выберите ещё раз: будет холодильник.
        [fridge] Холодильник даёт лёд. Выберите ещё раз: будет тренажёр.
        [treadmill] Тренажёр даёт ленту. Выберите ещё раз: будет шкаф.
    }
editor-advice-ice = Выберите ещё раз: будет дорожка.
editor-advice-carpet = Дорожка — тот же пол. Выберите ещё раз: будет лёд.
editor-advice-mover = Выберите ещё раз: будет потерянное письмо.
editor-advice-letter = Спрячьте письмо там, куда обычные решения не заходят.
editor-advice-hole = Выберите ещё раз: будет заполненная яма.
editor-advice-filled-hole = Выберите ещё раз: будет открытая яма.
editor-advice-sofa-keys = Пробел ставит диван. Shift со стрелкой — в нужную сторону.
editor-advice-sofa-mouse = Щелчок ставит диван. Потяните, чтобы задать направление.

## The heading, the keys and the commands.

editor-caption = Редактор · { $game } · { $width } × { $height }
editor-untitled = Без названия
editor-help-title = Редактор
editor-arrows = Стрелки
editor-shift-arrow = Shift+стрелка
editor-grow = Больше
editor-shrink = Меньше
editor-cursor = Курсор
editor-wall = Стена
editor-paint = Рисовать
editor-erase = Стереть
editor-grab = Взять
editor-done = Готово
editor-cancel = Отмена
editor-back = Назад
editor-fill = Прямоугольники
editor-resize = Размер
editor-rotate = Поворот
editor-mirror = Отразить
editor-flip = Вверх ногами
editor-show-dead-tiles = Мёртвые клетки
editor-show-solution = Решение
editor-notes = Описание
editor-export = Экспорт
editor-new-level = Новый уровень
editor-choose-tile = Клетка; ещё раз — другая
editor-test-play = Испытать
editor-save = Сохранить
editor-paste = Вставить уровень
editor-mover-rules = Правила: Mr. Mover
editor-classic-rules = Правила: классика
editor-clues = Числа в комнатах

## The palette.

brush-floor = Пол
brush-wall = Стена
brush-ice = Лёд
brush-arrow = Стрелка
brush-carpet = Дорожка
brush-home = Цель
brush-hole = Яма
brush-filled-hole = Мостик
brush-box = Ящик
brush-parcel =
    { $label ->
       *[wardrobe] Шкаф
        [rug] Ковёр
        [fridge] Холодильник
        [treadmill] Тренажёр
    }
brush-letter = Письмо
brush-sofa = Диван
brush-mover = Грузчик
brush-choice = Развилка
brush-start = Старт
brush-finish = Финиш
brush-eraser = Ластик
brush-warp-arrow =
    { $dir ->
        [up] Вверх
        [right] Вправо
        [down] Вниз
       *[left] Влево
    }

## Dialogs.

editor-export-file = В файл уровня
editor-export-clipboard = В буфер обмена
editor-export-sokoban-file = В файл Сокобана
editor-export-sokoban-clipboard = В буфер в формате Сокобана
editor-replace-title = Заменить сохранённый уровень?
editor-replace-lead = Черновик может заменить в «Моих уровнях» вот этот:
editor-replace = Заменить
editor-keep-both = Оставить оба
editor-save-title = Сохранить в «Мои уровни»
editor-not-now = Не сейчас
editor-title = Название
editor-author = Автор
editor-author-blank = Ваше имя
editor-tip = Совет
editor-tip-blank = Одна строка, видная во время игры
editor-nudge = Намёк
editor-nudge-blank = Первая подсказка: идея в виде вопроса
editor-from-puzzle = Задача сложности { $difficulty }
editor-start = Начать
editor-from-empty = Пустое поле
editor-start-from = Основа
editor-making = Придумываем задачу…
editor-undo-brings-back = Отмена действия вернёт нынешний черновик.
editor-none-made = Не удалось создать поле.

## Areas.

editor-select = Выделить область
editor-take-area = Взять
editor-drop-area = Положить
editor-advice-mark = Обведите область мышью или растяните стрелками и возьмите.
editor-advice-move-area = Двигайте область мышью или стрелками.
editor-advice-copy-area = Это копия. Двигайте её мышью или стрелками.
control-area = От ряда { $top }, столбца { $left } до ряда { $bottom }, столбца { $right }
editor-crop = Обрезать по комнате
editor-crop-needs-mover = Сначала поставьте грузчика: комната — это всё, куда он может пройти.
editor-nothing-to-crop = Обрезать нечего. Сначала обнесите комнату своими стенами.
editor-from-position = Править отсюда
editor-position-is-no-level = Эту позицию нельзя открыть в редакторе.
