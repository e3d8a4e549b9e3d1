## My sets.

sets-heading = Мои наборы
sets-remark = Уровни с номерами входят в набор. { $key } — другой набор.
sets-none = Набор — это ваши уровни в выбранном вами порядке. Его можно пройти подряд или экспортировать в один файл .sok для любой программы-Сокобана.
sets-levels =
    { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
       *[other] { $count } уровней
    }
sets-empty = Сначала добавьте в набор уровень.
sets-deleted = Набор «{ $name }» удалён, уровни целы. { $key } вернёт его.

sets-toggle =
    { $is_in ->
        [yes] Убрать
       *[no] Добавить
    }
sets-earlier = Выше
sets-later = Ниже
sets-play = Играть
sets-export = Экспорт
sets-new = Создать
sets-delete = Удалить набор
sets-undelete = Вернуть

## Naming a set.

sets-new-heading = Новый набор
sets-new-button = Создать
sets-rename-heading = Переименовать набор
sets-name-remark = При экспорте оно станет названием коллекции.
sets-numbered = Набор { $number }
sets-name-taken = Набор с таким именем уже есть.
