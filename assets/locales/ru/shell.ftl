## Loading.

loading-file = Открываем…
loading-puzzle = Придумываем задачу…
loading-cancel = Отмена
loading-fault = Не получилось из-за сбоя в игре.
loading-puzzle-title = Задача
launch-no-such-level = { $title }: здесь всего { n-levels }, уровня { $level } нет.
paste-nothing = В буфере обмена нет текста. Сначала скопируйте уровень или код задачи.
alert-unsaved = Не сохранено. { $cause } Пробуем ещё.

## Quitting.

quit-question = Выйти из игры?
quit-would-forfeit = В этой партии вы сделали { n-moves }. При выходе позиция сохранится.
quit-farewell = До встречи
quit-unsaved-question = Выйти без сохранения?
quit-unsaved = Последние успехи и изменения сохранить не удалось, они пропадут.
quit-saved-now = Всё сохранено.
quit-save-elsewhere = Чтобы не потерять партию, вернитесь и сохраните её в другое место: { $key }.
quit-make-room = Освободите место на диске или разрешите запись, а потом выходите.
quit-yes = Выйти
quit-now = Выйти сейчас
quit-anyway = Всё равно выйти
quit-stay = Остаться
