## Taking in solutions.

import-heading = Это ваши решения?
import-remark = Рекорды не ухудшатся, файл не изменится.
import-take = Импортировать
import-not-now = Не сейчас
import-solutions =
    { $solutions ->
        [one] { $solutions } решение
        [few] { $solutions } решения
       *[other] { $solutions } решений
    }
import-snapshots =
    { $snapshots ->
        [one] { $snapshots } снимок
        [few] { $snapshots } снимка
       *[other] { $snapshots } снимков
    }
import-found =
    { $solutions ->
        [0] В этом файле { import-snapshots }.
       *[other] В этом файле { $snapshots ->
            [0] { import-solutions }.
           *[other] { import-solutions } и { import-snapshots }.
        }
    }
import-offer = { $found } После импорта лучшие результаты станут вашими рекордами.
import-offer-line = { $found } Если это ваша работа, { $key } импортирует её.
import-later = Они останутся в файле. { $key } импортирует их в любое время.
import-nothing = Здесь нет ни решений, ни снимков для импорта.
import-new-record = Всё сохранено, и у вас новый рекорд.
import-done =
    { $levels ->
        [0] Всё сохранено. Ваши рекорды устояли.
        [one] Всё сохранено, есть новые рекорды на { $levels } уровне.
       *[other] Всё сохранено, есть новые рекорды на { $levels } уровнях.
    }

## Copying.

copied-solution = Решение скопировано: { $counts }.
copied-snapshot = Снимок скопирован: { $counts }.
copied-for-this-game-only = Системный буфер обмена недоступен: вставить это можно только в самой игре.
