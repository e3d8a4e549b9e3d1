## The Bakery's cellar.

maze-client = Инспектор Грызли
maze-request = Я тут инспектирую сыр. Пекарю ни слова: он и не догадывается.
maze-greeting = Теперь всё официально. Мне выдали жетон. Он из печенья, так что у меня полжетона.
maze-farewell = Он всё знал! Бруно сам кладёт сыр и пишет числа. С понедельника я в штате.
maze-job-request = Поступил новый сыр, и сам он себя не проверит. Ведите!
maze-job-thanks = Проверен, одобрен и, увы, закончился. Завтра в то же время?

maze-the-standard-maze-name = Обычный лабиринт
maze-the-standard-maze-opening = Грызли, сырная инспекция. Вы ведёте, я нюхаю.
maze-the-standard-maze-story-1 = Чеддер. Годен. Тсс! Слышите шаги? Это Бруно Крендель, пекарь.

maze-clue-mazes-name = Лабиринты с числами
maze-clue-mazes-opening = Кто-то написал мелом числа на моём полу.
maze-clue-mazes-story-1 = Бри. Годен. Для объективности пришлось проверить весь.
maze-clue-mazes-story-2 = Кто пишет эти числа? Лапа у него огромная.
maze-clue-mazes-story-3 = Эдам. Забыт на блюдечке. Какая беспечность.
maze-clue-mazes-story-4 = К этому прилагалась салфетка. Очень маленькая салфетка.
maze-clue-mazes-story-5 = Бруно напевает наверху. Ничего не подозревает.
maze-clue-mazes-story-6 = Эмменталь. Местами его уже кто-то проверил.
maze-clue-mazes-story-7 = Я чихнула, а потолок сказал: «Будьте здоровы». В старых домах бывает.
maze-clue-mazes-story-8 = Рокфор и виноградина. Ну кто теряет ОДНУ виноградину?
maze-clue-mazes-story-9 = Он только что громко спросил, любит ли кто-нибудь гауду. Я кивнула.
maze-clue-mazes-story-10 = Гауда! Вот это везение. Всё-таки я гений конспирации.

maze-in-the-dark-name = В темноте
maze-in-the-dark-opening = Дальний погреб. Тут без мела, вся надежда на нос.
maze-in-the-dark-story-1 = Сыр я нашла носом. Стены, впрочем, тоже.
maze-in-the-dark-story-2 = Я не боюсь темноты. Усы у меня всегда так дрожат.
maze-in-the-dark-story-3 = Кто-то привязал к углам подушечки.
maze-in-the-dark-story-4 = А это была свечка. Не годна.
maze-in-the-dark-story-5 = Бруно обронил в люк крошечный шарф. Мой размер! Вот косолапый.
maze-in-the-dark-story-6 = Потолок говорит: «Теплее, теплее».
maze-in-the-dark-story-7 = Начинаю подозревать, что кто-то что-то подозревает.
maze-in-the-dark-story-8 = Записка: «Остался один, инспектор». Откуда ей известно моё звание?
maze-in-the-dark-story-9 = Целая головка, и на ней изюмом моё имя. Люк открывается…

## 01-the-standard-maze

maze-first-sniff-title = Принюхаемся
maze-first-sniff-tip = Стены скрыты. Врежетесь в стену — она останется на карте.

## 02-clue-mazes

maze-count-the-walls-title = Стены любят счёт
maze-count-the-walls-tip = Число — это стены комнаты, не считая внешних. Врезаться вовсе не нужно.
maze-pencil-marks-title = На карандаш
maze-pencil-marks-tip = Помечайте стороны, в которых уверены. Нашлись все стены комнаты — остальное открыто.
maze-corners-first-title = Сначала углы
maze-chain-reaction-title = Цепная реакция
maze-paper-trail-title = По следу
maze-dominoes-title = Домино
maze-what-if-title = А что, если
maze-what-if-tip = Счёт не помогает? Допустите, что там стена, и рассуждайте, пока какое-то число не возразит.
maze-long-division-title = Деление в столбик
maze-second-thoughts-title = Задним умом
maze-the-big-cheese-title = Сыр-бор

## 03-in-the-dark

maze-larder-title = Кладовка
maze-larder-tip = Для золотой звезды не бейтесь о стену дважды и не ходите кругами.
maze-wrong-turn-title = Не туда
maze-shelves-title = Полки
maze-four-rooms-title = Четыре комнаты
maze-snail-shell-title = Улитка
maze-back-stairs-title = Чёрный ход
maze-the-comb-title = Гребешок
maze-onion-title = Луковица
maze-the-warren-title = Катакомбы
