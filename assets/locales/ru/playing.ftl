## Playing a level.

play-save-loaded =
    { $moves ->
        [one] Продолжаем с сохранения, после { $moves } хода.
       *[other] Продолжаем с сохранения, после { $moves } ходов.
    }
play-save-unfit = Сохранённые ходы не подходят к этому уровню и пропущены.
play-won-before = Этот уровень вы уже проходили. { $key } вернёт ту партию.
play-nothing-to-undo = Отменять нечего.
play-nothing-to-redo = Возвращать нечего.
play-restarted = Начинаем заново. { $key } вернёт всё как было.
play-cut-off-kept = Отменённые ходы сохранены как снимок. { $key } покажет его в списке.
play-peeked = Вы подсмотрели стены, так что за эту попытку медали не будет.
play-wall-found-already = Стену на { $side } вы уже нашли.
play-marks-cleared = Пометки стёрты. { $key } вернёт их.
play-mover-rules = Правила Mr. Mover: ящик на цели закрепляется. У каждых правил своя партия.
play-no-classic-rules = Посылка распаковывается, лишь закрепившись, поэтому в комнате с посылками или дорожкой классики нет.
play-classic-rules = Классика, как в Сокобане: ящики не закрепляются. У каждых правил своя партия.
play-no-level-before = Перед этим уровнем ничего нет.
play-no-level-after = После этого уровня ничего нет.
play-no-best-game = Сначала пройдите уровень, и можно будет пересмотреть лучшую партию.
play-nothing-to-improve = Сначала пройдите уровень, и можно будет улучшить решение.
play-all-keys = Справка
play-thinking = Думаю…
play-no-mistake = Отсюда ещё можно победить, так что откатывать нечего.
play-too-hard = Тут наставнику слишком трудно: он не успевает разобраться.
play-marking = Стрелки выбирают комнату, Shift со стрелкой помечает сторону. { $key } — закончить.
play-view-follows = Камера следует за вами. { $smaller } и { $larger } меняют масштаб.
play-save-suffix = сохранение
play-copied = Поле скопировано вместе с ходами.
play-copied-board = Исходное поле скопировано, без решения.
play-copied-for-forum = Исходное поле скопировано с вашим решением.
play-nothing-for-forum = Вы ещё не решили этот уровень. { $key } скопирует только поле.
play-no-clipboard = Системный буфер обмена недоступен: вставить это можно только в самой игре.
play-editor-shows-walls = В редакторе видны все стены. Сначала победите или подсмотрите: { $key }.
play-cannot-turn = Это поле нельзя ни повернуть, ни отразить.
play-upright = Уровень снова в исходном виде.
play-turned =
    { $is_mirrored ->
        [yes]
            { $turns ->
                [1] Вид отражён и повёрнут вправо.
                [2] Вид отражён и перевёрнут.
                [3] Вид отражён и повёрнут влево.
               *[0] Вид отражён.
            }
       *[no]
            { $turns ->
                [1] Вид повёрнут вправо.
                [2] Вид перевёрнут.
               *[3] Вид повёрнут влево.
            }
    } Ходы сохраняются и копируются как для исходного.

## The panels and the help page.

play-rules-title = Как играть
play-help-title = Как играть в { $game }
play-walls-in-all =
    { $walls ->
        [one] Всего { $walls } стена
        [few] Всего { $walls } стены
       *[other] Всего { $walls } стен
    }

## Keys.

play-cap-arrows = Стрелки
play-cap-shift-arrow = Shift+стрелка
play-cap-drag = Мышь
play-cap-wheel = Колесо
play-key-move = Идти
play-key-move-or = Идти ({ $up } { $left } { $down } { $right })
play-key-push = Толкать ящик
play-key-scrub = Листать историю
play-key-levels = Уровень назад, вперёд
play-key-turn = Повернуть, отразить
play-key-clear-marks = Стереть пометки
play-key-hide-walls = Скрыть стены
play-key-peek = Стены
play-key-mark = Пометки
play-key-rewind = Откат
play-key-show-me = Показать
play-key-zoom-out = Мельче
play-key-editor = Редактор
play-key-menu = Меню

## The cards above the board.

hud-caption = { $game } · { $place }
hud-caption-by = { $caption } · автор: { $author }
hud-status-peeked = { $status } · подсмотрено
hud-status-hinted = { $status } · с подсказкой
hud-best = Рекорд
hud-best-moves = Рекорд ходов
hud-best-pushes = Рекорд толчков

## Pasting.

paste-played =
    { $moves ->
        [one] Сделан { $moves } ход из буфера.
        [few] Сделано { $moves } хода из буфера.
       *[other] Сделано { $moves } ходов из буфера.
    }
paste-played-some = Сделано ходов из буфера: { $played } из { $moves }. { $why }
paste-took-snapshot = Снимок импортирован: ход { $position }.
paste-took-solution =
    { $is_record ->
        [yes] Решение импортировано: { $counts }. Это новый рекорд.
       *[no] Решение импортировано: { $counts }.
    }
paste-took-several =
    { $is_record ->
        [yes] Импортировано решений и снимков: { $count }. Есть новый рекорд.
       *[no] Импортировано решений и снимков: { $count }.
    }
paste-same-level = Это тот же уровень. На счётчике { n-moves }.

## Before a solution is shown.

spoiler-title = Показать решение?
spoiler-costs-star = Вы узнаете ответ, и звезды за эту попытку уже не будет.
spoiler-costs-medal = Вы узнаете, где стены, и медали за эту попытку уже не будет.
spoiler-costs-nothing = Вы узнаете ответ. Ваша партия останется как есть.
spoiler-show = Показать
keep-playing = Играть дальше

## The mouse, after a bump.

bump-new-wall =
    { $variety ->
        [1] Уф! Стена. Наношу на карту.
        [2] Ага, стена! Обнаружена носом.
        [3] Откуда тут стена? Так и запишем.
        [4] Ой. Стена, одна штука. Проверена, крепкая.
        [5] Новая стена! На вкус не сыр.
       *[0] Ещё одна стена в мою коллекцию.
    }
bump-known-wall =
    { $variety ->
        [1] Эта стена уже на карте. Отпечаток носа тоже.
        [2] Та же стена. Мягче не стала.
        [3] Да, стена всё ещё здесь.
        [4] Эта стена и я уже знакомы.
        [5] Эта стена, между прочим, мной и нарисована.
       *[0] Опять эта стена! Я просто проверяла.
    }
bump-edge =
    { $variety ->
        [1] Это внешняя стена. Сыр внутри.
        [2] Внешняя стена. Полегче, на ней пекарня стоит.
        [3] Это внешняя стена, за ней лишь земля да червяки.
        [4] Внешняя стена. Тут погреб кончается.
        [5] Внешняя стена! Тише, Бруно услышит.
       *[0] Внешняя стена даже мне не по зубам.
    }
