## The library.

library-title = Библиотека
library-folders =
    { $folders ->
        [one] { $folders } папка
        [few] { $folders } папки
       *[other] { $folders } папок
    }
library-reading = Читаем ваши папки: файл { $done } из { $files }…
library-empty = Библиотека пуста. Чтобы добавить папку с коллекциями, откройте её: { $key }.
library-missing = Здесь нет уровней
library-removed = Папка «{ $name }» убрана из библиотеки. Файлы целы, а { $key } вернёт её.
library-key-remove = Убрать эту папку
library-key-whole = Общий список
library-key-put-back = Вернуть папку

filter-all = Все уровни
filter-unsolved = Нерешённые
filter-solved = Решённые

## In play, and the notes.

library-no-other-unsolved = Других нерешённых уровней в этой коллекции нет.
notes-title = Заметки
notes-none = Заметок нет.
notes-place = Строка { $line } из { $lines }

## Improving a whole collection.

improve-all-key = Улучшить все решения
improve-all-title = Улучшить коллекцию
improve-all-offer =
    { $levels ->
        [1] Игра поищет решение покороче для пройденного вами уровня, это займёт до { $seconds } секунд.
        [one] Игра поищет решения покороче для { $levels } пройденного вами уровня, до { $seconds } секунд на каждый.
       *[other] Игра поищет решения покороче для { $levels } пройденных вами уровней, до { $seconds } секунд на каждый.
    } Тем временем можно играть.
improve-all-remark = Каждое улучшение станет рекордом с пометкой «оптимизировано».
improve-all-start = Начать
improve-all-import-first = Здесь пока ничего не решено. { $key } импортирует решения из файла, и их можно будет улучшить.
improve-all-saved =
    { $metric ->
        [pushes]
            { $saved ->
                [one] { $saved } толчок
                [few] { $saved } толчка
               *[other] { $saved } толчков
            }
       *[moves]
            { $saved ->
                [one] { $saved } ход
                [few] { $saved } хода
               *[other] { $saved } ходов
            }
    }
improve-all-progress = Улучшаем «{ $name }»: { $level } из { $levels }, экономия пока { improve-all-saved }.
improve-all-done = «{ $name }»: улучшено рекордов — { $improved } из { $tried }, экономия { improve-all-saved }.
improve-all-nothing = «{ $name }»: ничего короче не нашлось. Проверено уровней: { $tried }.
