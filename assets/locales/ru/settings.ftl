## The settings screen.

settings-title = Настройки
settings-page-play = Игра
settings-page-look = Вид
settings-page-keys = Клавиши
settings-key-choose = Выбрать
settings-key-change = Изменить
settings-key-new = Назначить
settings-key-default = Сбросить
settings-key-next-page = Вкладка
settings-key-back = Назад

## The settings.

setting-switch =
    { $is_on ->
        [yes] Да
       *[no] Нет
    }
setting-percent = { $percent }%
setting-language = Язык
setting-language-of-system = Системный ({ $language })
setting-language-no-font = На этом компьютере нет шрифта для языка { $language }. Установите { $font } и перезапустите игру.
setting-language-faulty = Часть вашего перевода пропущена. { $cause }
setting-coach = Сообщать о проигрыше
setting-coach-at-once = Сразу
setting-coach-after-a-while = Чуть погодя
setting-coach-never = Никогда
setting-sound = Звук
setting-volume = Громкость эффектов
setting-music = Громкость музыки
setting-animation = Скорость анимации
setting-reduced-motion = Меньше движения
setting-dialogs = Системный выбор файлов
setting-routes = Мышь во встроенных комнатах
setting-routes-value =
    { $is_full ->
        [yes] Ищет маршрут
       *[no] Толкает прямо
    }
setting-routes-explained = Когда вы тащите ящик мышью, он едет по прямой или сам находит путь с поворотами.
setting-drag-aim = Выбор маршрута
setting-drag-aim-value =
    { $is_pushes ->
        [yes] Меньше толчков
       *[no] Меньше ходов
    }
setting-drag-aim-explained = Какой маршрут выбрать, если у ящика их несколько.
setting-show-walks = Показывать, куда можно пройти
setting-show-walks-explained = До зелёных клеток можно дойти, ничего не толкая.
setting-show-pushes = Показывать, что можно толкнуть
setting-show-pushes-explained = В зелёном кольце всё, к чему можно подойти и что можно толкнуть.
setting-show-dead-tiles = Показывать мёртвые клетки
setting-show-dead-tiles-explained = Крестик стоит на клетках, откуда ящику не дойти до цели.
setting-theme = Тема
setting-theme-dark = Тёмная
setting-theme-light = Светлая
setting-theme-high-contrast = Контрастная
setting-text-size = Размер текста
setting-window-size = Размер окна
setting-preset = Буквы для ходьбы
setting-repeat = Автоповтор клавиш
setting-repeat-value =
    { $times ->
        [0] Нет
        [1] Раз в секунду
        [few] { $times } раза в секунду
       *[other] { $times } раз в секунду
    }

## Choosing a key.

binding-fixed = или { $key }
binding-taken = занята: { $command }; есть { $key }
binding-prompt = Нажмите новую клавишу для команды «{ $command }».
binding-reserved = { $key } — это всегда «{ $command }». Выберите другую клавишу.
binding-unusable = { $key } не подойдёт. Выберите букву, цифру, знак или пробел.
binding-moved = Команда «{ $command }» переехала с { $key } на { $other }.
