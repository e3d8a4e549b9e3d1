## While a gamepad is in use.

# It begins with the button, so that it can stand wherever a key does, and take a singular verb.
pad-among-actions = { $start } (пункт «{ $action }»)
pad-last-move = К последнему ходу

pad-guide-mover-rules = Ходите крестовиной. Толкайте ящики на цели: там они закрепятся. Тянуть нельзя.
pad-guide-classic-rules = Ходите крестовиной. Толкайте ящики на цели. Тянуть нельзя, замков нет.
pad-guide-maze-rules = Ведите мышку к сыру крестовиной. Стену не видно, пока в неё не врежешься.
pad-guide-clue-maze-rules = Дойдите до сыра без ударов. Число — сколько стен скрыто. { $shift } с направлением помечает сторону.
pad-legend-marks = { $shift } с направлением помечает сторону: стена, проход или пусто.
pad-play-marking = Крестовина выбирает комнату, { $shift } с направлением помечает сторону. { $key } — закончить.
pad-reverse-begin = До первого рывка вы проходите сквозь ящики. Чтобы тянуть, удерживайте { $shift } и идите.
pad-editor-advice-keys = { $key } рисует. { $shift } с направлением рисует на ходу.
pad-editor-advice-fill-keys = Нажмите { $key } в одном углу прямоугольника, затем в противоположном.
pad-editor-advice-maze-keys = { $shift } с направлением ставит или убирает стену.
pad-editor-advice-resize = Направление добавляет ряд со своей стороны, а с { $shift } — убирает.
