## The menu's header.

program-name = Mr. Mover
picker-workshop = Мастерская
picker-tab-files = Файлы
picker-subtitle-town = Раз уж дома, то насовсем.
picker-subtitle-files = Ваши уровни и уровни из файлов.
picker-stars-with-gold = / { $levels } · золотых: { $gold }
picker-todays-job = Заказ дня
picker-calendar = Календарь
picker-editor = Редактор
picker-open = Открыть
picker-ending = Финал

## The keys.

picker-play = Играть
picker-next-game = Другая игра
picker-search = Поиск
picker-export = Экспорт
picker-back = Назад
picker-forget = Забыть
picker-edit = Править
picker-rename = Назвать
picker-delete = Удалить
picker-choose-room = Выбрать комнату
picker-drive = Поехать к зданию
picker-arrows = Стрелки
picker-choose = Выбрать
help-all-keys = Остальные клавиши
picker-help-keys = Клавиши
picker-help-game = Как играть в { $game }

## The shelves.

shelf-endless = Без конца
shelf-bring-your-own = Добавьте своё
shelf-generated = Случайные комнаты
shelf-mine = Мои уровни
shelf-recent = Недавние файлы
shelf-levels = { n-levels }
shelf-found = Найдено: { $levels }
shelf-solved = Решено { $solved } из { $levels }
shelf-author = автор: { $author }
shelf-search-placeholder = Название или номер
shelf-nothing-found = Нет уровня с таким названием, автором или номером.
shelf-nothing-unsolved = Здесь всё уже решено.
shelf-nothing-solved = Здесь пока ничего не решено.
shelf-deleted = Уровень «{ $title }» удалён. { $key } вернёт его.
shelf-restored = Уровень «{ $title }» снова на месте.

## The cards.

card-new-puzzle = Новая задача
card-new-puzzle-note = Всегда решаема
card-standard-maze = Ещё один 4×4
card-standard-maze-note = Всегда новые стены
card-new-level = Новый уровень
card-new-level-note = Нарисуйте свой
card-sets = Мои наборы
card-sets-note = Порядок и экспорт
card-open = Открыть файл
card-open-note = Или целую папку
card-paste = Вставить
card-paste-note = Уровень или код
card-todays-house = Преграды дня
card-todays-parcels = Посылки дня
card-todays-clues = Числа дня
card-streak = Серия: { n-days }
card-broken = Сыграть нельзя
card-unplayed = Новый
