## What each game tells of itself.

guide-mover-caption = Правила Mr. Mover
guide-mover-goal = Поставьте ящики на цели. Там они и останутся.
guide-mover-rules = Ходите стрелками. Толкайте ящики на цели: там они закрепятся. Тянуть нельзя.
guide-mover-won = Все ящики на месте.
guide-classic-caption = Классика
guide-classic-goal = Поставьте ящики на цели. Обычный Сокобан, без замков.
guide-classic-rules = Ходите стрелками. Толкайте ящики на цели. Тянуть нельзя, замков нет.
guide-warp-caption = Warp
guide-warp-goal = Скользите по льду и стрелкам к флажку.
guide-warp-rules = Скользите к флажку. Стрелки повернут вас, а кольца, ящики и края остановят.
guide-warp-won = Вы добрались до флажка.
guide-maze-caption = Лабиринт
guide-maze-goal = Проведите мышку к сыру мимо скрытых стен.
guide-maze-rules = Ведите мышку к сыру стрелками. Стену не видно, пока в неё не врежешься.
guide-maze-won = Мышка добралась до сыра.
guide-maze-gold = Условие выполнено: ни одного лишнего хода.
guide-maze-no-gold = Для золотой звезды пройдите без лишних ходов.
guide-clue-maze-caption = Лабиринт с числами
guide-clue-maze-rules = Дойдите до сыра без ударов. Число — сколько стен скрыто. Щелчок помечает сторону.
guide-clue-maze-gold = Условие выполнено: ни одного удара.
guide-clue-maze-no-gold = Для золотой звезды пройдите без ударов.
guide-house = Комната Mr. Mover со льдом, стрелками, ямой или диваном.
guide-parcels-kind = Комната Mr. Mover с посылками: распакуешь, и она меняется.

guide-shift-run = Бежать
guide-shift-preview = Прикинуть
guide-shift-mark = Пометить

## The legend.

legend-push = Толкайте по одному ящику. Тянуть нельзя.
legend-home = Поставьте каждый ящик на цель.
legend-spare-home = Лишняя цель может пустовать.
legend-ice = По льду скользите и вы, и ящики. После толчка вы стоите.
legend-ice-brief = По льду скользят.
legend-belt = Стрелка уносит вас или ящик в свою сторону.
legend-belt-brief = Стрелки поворачивают.
legend-hole = Ящик заполняет яму и считается доставленным.
legend-hole-brief = Ящик заполняет яму.
legend-sofa = Толкайте диван за любой край на две цели. Он не скользит.
legend-sofa-brief = Дивану нужны две цели.
legend-carpet = Дорожка — тот же пол.
legend-carpet-brief = Дорожка — это пол.
legend-wardrobe = Два шкафа на целях образуют дверь.
legend-wardrobe-brief = Шкафы — это двери.
legend-rug = Ковёр стелет пол до стены или закреплённого ящика.
legend-rug-brief = Ковры стелют пол.
legend-fridge = Холодильник на цели морозит пол впереди. Там скользко.
legend-fridge-brief = Холодильник даёт лёд.
legend-treadmill = Тренажёр на цели кладёт впереди стрелки.
legend-treadmill-brief = Тренажёр даёт стрелки.
legend-lock = На цели ящик закрепляется навсегда.
legend-no-lock = Ящик с цели можно толкать дальше.
legend-finish = Финиш: доедете — победа.
legend-start = Старт: скользкий, как обычный лёд.
legend-arrow = Стрелка: поворачивает вас.
legend-choice = Развилка: тут вы встанете и выберете путь.
legend-block = Ящик: останавливает вас.
legend-cheese = Приведите мышку к сыру.
legend-hidden-walls = Стену не видно, пока в неё не врежешься.
legend-maze-gold = Для золота не бейтесь о стену дважды и не кружите.
legend-reasoning = Рассуждайте и дойдите до сыра без ударов.
legend-clue = Число — сколько у комнаты скрытых внутренних стен.
legend-marks = Щелчок помечает сторону: стена, проход или пусто.
