### Russian. The glossary:
###
### box: ящик
### home: цель (the tile); a box that is home is «на месте»; a house is «дом»
### push: толчок, толкать (never «в толчке от цели», which is slang for a toilet)
### pull: рывок, тянуть
### move: ход
### par: норма
### parcel: посылка
### piece: предмет (masculine, as are ящик, диван and all four parcels, so one sentence serves them all)
### room: комната
### level: уровень
### puzzle: головоломка; задача where room is short
### sofa: диван
### lock: замок; to lock, закрепляться; locked, закреплённый
### tile: клетка
### hole: яма
### arrow, belt: стрелка, лента
### wardrobe: шкаф
### rug: ковёр; the carpet that it lays, дорожка
### fridge: холодильник
### treadmill: тренажёр (never дорожка, which is the carpet)
### stopper, buffer: упор
### stuck: застрять
### choice tile: развилка
### bump: удар
### hint: подсказка
### nudge: намёк
### tip: совет
### the coach: наставник (тренер is a client's title)
### rewind: откат
### undo, redo: отменить, вернуть
### snapshot: снимок
### solution: решение
### record: рекорд
### dead tile: мёртвая клетка
### job: заказ
### streak: серия
### game under way: партия
### reverse play: обратная игра
### collection, set: коллекция, набор
### skin: скин
### D-pad: крестовина
### seed: сид
### marks: shaded, закрашенный; striped, в полоску; dashed, пунктирный; crossed, с крестиком
### Sokoban, Maze: Сокобан, Лабиринт. Mr. Mover and Warp stay in Latin letters, and are not declined.
###
### The interface says «вы». Nudges avoid both «ты» and «вы», since any client may speak them. Always write ё.
### Furniture is in the nominative, and nothing in an unpacking line agrees with it.
###
### Mrs Bramble: Миссис Ежевика, a doting granny; ты, «голубчик»
### Bruno Crumb: Бруно Крендель, a hearty baker; вы
### Professor Quill: Профессор Перро, a bookish owl; вы
### Coach Pip: Тренер Пип, a cheering penguin; ты, «чемпион»
### Chief Birch: Прораб Щепкин, gruff and brief; ты
### Postmaster Percy: Почтмейстер Перси, all officialese; вы
### Madame Vesper: Мадам Веспер, a grand actress; вы, «душа моя»
### Lord Brock: Лорд Брок, a dry aristocrat; вы, «старина»
### Miss Tassel: Мисс Бахрома, an aesthete; вы, «дорогуша»
### Skipper Tusk: Шкипер Клык, a teller of tall tales; ты, «браток»
### Coach Hopkins: Тренер Скок, who shouts; ты, «боец»
### Keeper Wick: Смотритель Фитиль, ancient and slow; ты, «малец»
### Fragile the cat: Кошка Не-Кантовать, named after the words on a box; regal; ты
### Inspector Nibbs: Инспектор Грызли, a self-important mouse (she); вы

language-name = Русский
language-english-name = Russian
language-font = Noto Sans

list-next = { $items }, { $next }
list-last = { $items } и { $last }

full-stop = .
