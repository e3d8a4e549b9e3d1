## Choosing a file.

browser-open-heading = Открыть файл
browser-open-field = Введите имя или путь
browser-open = Открыть
browser-open-folder = Открыть всю папку
browser-save-heading = Сохранить в файл
browser-save-field = Введите имя
browser-save = Сохранить
browser-cancel = Отмена
browser-up = На папку выше
browser-no-match = Здесь нет ничего с таким именем.
browser-name-first = Сначала введите имя файла.
browser-cannot-open = Не удаётся открыть { $folder }: { $cause }.

## Writing it.

browser-own-file = { $name } — файл самого уровня, его нельзя перезаписать. Выберите другое имя.
browser-needs-zip = Не все эти уровни можно записать в файл .sok. Выберите имя с расширением .zip.
browser-source-unreadable = Не удаётся заново прочитать уровни: { $cause }.
browser-saved = Сохранено: { $path }
browser-saved-with-copy = Сохранено: { $path }. Старый файл лежит в «deleted», в папке данных игры.
browser-saved-without =
    { $levels ->
        [one] Сохранено: { $path }, без { $levels } нечитаемого уровня.
       *[other] Сохранено: { $path }, без { $levels } нечитаемых уровней.
    }

## Replacing it.

browser-replace-heading = Заменить файл?
browser-replace = Заменить
browser-keep = Оставить
browser-holds-save =
    { $moves ->
        [one] Файл { $name } уже есть. В нём партия, сохранённая после { $moves } хода.
       *[other] Файл { $name } уже есть. В нём партия, сохранённая после { $moves } ходов.
    }
browser-holds-levels =
    Файл { $name } уже есть. В нём { $levels ->
        [one] { $levels } уровень
        [few] { $levels } уровня
       *[other] { $levels } уровней
    } { $solutions ->
        [0] без решений
        [one] и { $solutions } решение
        [few] и { $solutions } решения
       *[other] и { $solutions } решений
    }.
browser-holds-other = Файл { $name } уже есть. Уровней, понятных игре, в нём нет.
browser-no-copy = Эта партия будет потеряна.
browser-copy-kept = Ничего не пропадёт: если в новом файле чего-то не окажется, старый останется в папке данных.
