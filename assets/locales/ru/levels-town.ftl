## The town's map.

town-name = Город

town-cottage-chat-1 = Это кресло твоё, голубчик, как только ноги запросят.
town-cottage-chat-2 = Ты что же, спишь в фургоне? Вижу, что спишь. Возьми пирожок.
town-bakery-chat-1 = Мышь у меня в погребе? Что вы! Это мой сырный инспектор.
town-bakery-chat-2 = Испёк квадратный колобок. Хранить удобно, но не катится.
town-library-chat-1 = Я полез за кофтой, а вышел на чердаке.
town-library-chat-2 = Кто-то поставил кошку в раздел «Фантастика».
town-ice-rink-chat-1 = Уроки на пруду! Сначала падаем, потом падаем красиво.
town-ice-rink-chat-2 = Пешком! Так вот как это бывает. Очень медленно.
town-building-site-chat-1 = Пересчитал ямы. Одной нет. Утащил кто-то.
town-building-site-chat-2 = Неплохой мост. Я бы веток побольше положил.
town-parcel-depot-chat-1 = В моей сумке нет дыры. Это вентиляция.
town-parcel-depot-chat-2 = Адрес теперь есть у всех, кроме вас. Непорядок.
town-theatre-chat-1 = Никаких автографов, душа моя. Ах, ну ладно. Где?
town-theatre-chat-2 = Диван критики хвалили больше, чем меня.
town-manor-chat-1 = Утром нашёл ещё одну комнату. В ней была тётушка.
town-manor-chat-2 = Сорок комнат, старина, а сидим все на кухне.
town-fish-market-chat-1 = И это река? Да я из носков больше выжимал.
town-fish-market-chat-2 = Тут внизу форель длиной с мост. Вчера была длиннее.
town-gym-chat-1 = Всю дорогу сюда бежал! Ну, почти. Подвезли.
town-gym-chat-2 = Поднимай из приседа, боец! Что значит «только толкаю»?

## 01-cottage

town-cottage-name = Домик
town-cottage-lit = В домике горит свет
town-cottage-client = Миссис Ежевика

town-cottage-request = Вот и ты, голубчик! Тут всего-то разок-другой толкнуть.
town-cottage-thanks = Каждая чашечка на месте. Оставайся на пирог, голубчик!
town-cottage-greeting = Для тебя чайник всегда горячий, голубчик.
town-cottage-farewell = Заходи, голубчик. Мы приберегли тебе кресло.
town-cottage-job-request = Всего пара ящиков с чердака, голубчик. А я поставлю чайник.
town-cottage-job-thanks = Всё прибрано, и чай не остыл. Спасибо, голубчик!

town-cottage-story-1 = Сейчас поставлю чайник. Вот только найдём его.
town-cottage-story-2 = Мы ведь в городе первые. Темень-то какая.
town-cottage-story-3 = И это был не чайник.
town-cottage-story-4 = Говорят, соседнюю лавку снял пекарь.
town-cottage-story-5 = Испеку-ка я пирог. Управишься — он и поспеет.
town-cottage-story-6 = Чайника всё нет. А пирог поднимается славно.
town-cottage-story-7 = Одна комната осталась. Уж там-то он точно.
town-cottage-story-8 = Чайник! Всё время был в сумочке. Пойдём смотреть на огоньки.
town-cottage-extra-1 = Ну зачем же ты, голубчик. А всё-таки приятно.
town-cottage-extra-2 = А я на эту комнату уж и лапкой махнула.

town-cottage-unpacking-1 = Ах, { $furniture }! Как же я скучала.
town-cottage-unpacking-2 = Так вот где { $furniture }! А я обыскалась.
town-cottage-unpacking-3 = Вот и { $furniture }. Ни царапинки, голубчик.

town-cottage-furniture-armchair = кресло
town-cottage-furniture-bathtub = ванна
town-cottage-furniture-bed = кровать
town-cottage-furniture-bookcase = этажерка
town-cottage-furniture-sewing-machine = швейная машинка
town-cottage-furniture-stove = плита
town-cottage-furniture-teapot = заварник
town-cottage-furniture-television = телевизор

town-front-door-title = С порога
town-front-door-tip = Иди прямо на ящик, голубчик, и толкай его на зелёную цель.
town-front-door-nudge = В какую сторону идти, чтобы ящик ехал впереди?
town-round-the-corner-title = За углом
town-round-the-corner-tip = Чтобы ящик повернул, обойди его и толкни с другой стороны.
town-round-the-corner-nudge = Где нужно встать, чтобы отправить ящик вверх?
town-turning-bay-title = Разворот
town-turning-bay-tip = Только чур не тянуть. Застрял ящик — отменяй ходы сколько хочешь.
town-turning-bay-nudge = Ящику надо проехать мимо цели, а уж потом свернуть. Где хватит места за него зайти?
town-one-at-a-time-title = По одному
town-one-at-a-time-tip = Два сразу? Побереги спину, голубчик! По одному ящику.
town-one-at-a-time-nudge = Можно ли развести два ящика, прежде чем доставлять?
town-the-long-hall-title = Длинный коридор
town-the-long-hall-tip = Целей тут больше, чем ящиков, голубчик. Одна пусть пустует.
town-the-long-hall-nudge = Верхний ящик надо толкать справа. Что придётся везти по коридору перед собой?
town-left-hanging-title = На потом
town-left-hanging-tip = Спешить некуда. Я вот всегда бросаю одно и берусь за другое.
town-left-hanging-nudge = Можно ли пока толкнуть ящик не туда, а потом вернуть?
town-wallflower-title = По стеночке
town-wallflower-tip = На этот раз три, голубчик. Один у меня вечно жмётся к стенке.
town-wallflower-nudge = Ящик у стены едет только вдоль неё. Так какая цель уже обещана ему?
town-broom-cupboard-title = Чулан
town-broom-cupboard-tip = Тесновато тут, даже если прижать иголки.
town-broom-cupboard-nudge = Оба ящика рядом с целями. А если каждый сперва отступит на шаг?
town-musical-chairs-title = Чур, моё место
town-musical-chairs-tip = Это если есть время, голубчик. Мы с сестрой любим меняться креслами.
town-musical-chairs-nudge = Ящики мешают друг другу. Где одному переждать, пока проедет другой?
town-the-attic-title = Чердак
town-the-attic-tip = Тут хлама за сорок лет. И глянуть-то боюсь.
town-the-attic-nudge = Кругом ящики. Какой можно оттолкнуть с дороги, чуть-чуть не доведя до цели?

## 02-bakery

town-bakery-name = Пекарня
town-bakery-lit = В пекарне горит свет
town-bakery-client = Бруно Крендель

town-bakery-request = Тут как в рецепте: кладём всё, но по порядку.
town-bakery-thanks = Печи разогреты, и первый каравай ваш. Осторожно, горячий!
town-bakery-greeting = Для вас тут всегда найдётся тёплый хлеб.
town-bakery-farewell = Я испёк торт размером с ящик!
town-bakery-job-request = Товар привезли, а я по локоть в тесте. Выручите?
town-bakery-job-thanks = Пальчики оближешь! Берите булочку. Берите две.

town-bakery-story-1 = Славно! У меня в фургоне подходит тесто, так что не мешкаем.
town-bakery-story-2 = Проведал тесто. Выросло вдвое.
town-bakery-story-3 = Тесто покинуло миску.
town-bakery-story-4 = Тесто добралось до вашего сиденья. Извините.
town-bakery-story-5 = Заходил профессор, просил месить потише.
town-bakery-story-6 = Ещё одна комната, и скорее. Оно нашло клаксон.
town-bakery-story-7 = Успели! Помогите дотащить тесто до печи.
town-bakery-extra-1 = Не комната, а «Наполеон»: слой на слое.
town-bakery-extra-2 = А вот и вишенка на торте.

town-bakery-unpacking-1 = А вот и { $furniture }! До сих пор в муке.
town-bakery-unpacking-2 = О, { $furniture }. Теперь не отлепишь, как ириску.
town-bakery-unpacking-3 = С пылу с жару — { $furniture }!

town-bakery-furniture-bread-rack = хлебный стеллаж
town-bakery-furniture-cake = торт
town-bakery-furniture-cake-counter = витрина
town-bakery-furniture-mixer = миксер
town-bakery-furniture-oven = печь

town-set-in-place-title = Схватилось
town-set-in-place-tip = Ящик на цели — что хлеб в печи: посадил, и больше не трогай.
town-set-in-place-nudge = Первый ящик больше не сдвинется. Можно ли его обойти?
town-after-you-title = Только после вас
town-after-you-tip = Сначала мука или сахар? В пекарне порядок решает всё.
town-after-you-nudge = Не придётся ли постоять на верхней цели, прежде чем её занять?
town-no-take-backs-title = Взялся — ходи
town-no-take-backs-tip = Ящик липнет к первой же цели. Прямо как мои ириски.
town-no-take-backs-nudge = Ближайший ящик мог бы занять ближнюю цель. Но какой тогда дойдёт до дальней?
town-shut-the-door-title = Закройте дверь
town-shut-the-door-tip = Каждая доставка — новая стена. И закройте дверь, булочки опадут!
town-shut-the-door-nudge = Одна цель — ещё и дверной проём. Что надо успеть, пока он не закрыт?
town-room-to-spare-title = Про запас
town-room-to-spare-tip = Три противня на два каравая. Один лежит просто для красоты.
town-room-to-spare-nudge = Какая цель здесь только для соблазна?
town-double-booked-title = Накладка
town-double-booked-tip = Две свадьбы в одну субботу и два торта. А в тетрадке всё было так просто.
town-double-booked-nudge = Из верхних целей занять можно лишь одну. Как зайти за второй ящик?
town-zip-title = Плетёнка
town-zip-tip = Наша гордость — плетёнка: сверху, снизу, сверху.
town-zip-nudge = Чтобы доставить один ящик, надо стоять там, где закрепится другой. Какой пойдёт первым?
town-upstairs-title = Второй этаж
town-upstairs-tip = Лучшую муку — наверх, там мышь её не пересчитает.
town-upstairs-nudge = Одна цель у подножия лестницы. Сможет ли ящик, уехавший наверх, спуститься?
town-baking-tray-title = Противень
town-baking-tray-tip = Четыре булочки, один противень, и положил — не двигай. Для заядлых пекарей!
town-baking-tray-nudge = Пустой противень — ещё и проход. Можно ли выстроить все ящики, пока он свободен?

## 03-library

town-library-name = Библиотека
town-library-lit = В библиотеке горит свет
town-library-client = Профессор Перро

town-library-request = Прибыли мои шкафы. Не пугайтесь того, что у них в глубине.
town-library-thanks = Доказано и напечатано! Я бы ухнул, если бы здесь разрешалось.
town-library-greeting = Пошёл завтракать коротким путём и вышел в пальто.
town-library-farewell = Это войдёт в летопись города.
town-library-job-request = Я заказал одну тонкую книжку. Это, по-видимому, сноски к ней.
town-library-job-thanks = Всё по полочкам. Я на вас сошлюсь.

town-library-story-1 = Я изучаю шкафы. Входишь в один, выходишь из другого. Причина науке неизвестна.
town-library-story-2 = Глава первая моего трактата: «Куда делся мой бутерброд?»
town-library-story-3 = Бутерброд обнаружен. В другом шкафу.
town-library-story-4 = Коллеги уверяли, что там одни пальто. Ха!
town-library-story-5 = Я посвятил вам сноску.
town-library-story-6 = Я заглянул внутрь и увидел спину филина. Весьма представительного.
town-library-story-7 = Сноска разрослась в главу. Не терпится узнать, чем она кончится.
town-library-story-8 = Что и требовалось доказать! Выйдем. В виде исключения через дверь.
town-library-extra-1 = Это пойдёт в приложение, раздел «Подвиги».

town-library-unpacking-1 = Заносим в каталог: { $furniture }, один экземпляр.
town-library-unpacking-2 = Итак, { $furniture }. На вечное хранение.
town-library-unpacking-3 = А, { $furniture }. Я боялся, кто-то взял почитать.

town-library-furniture-book-trolley = тележка для книг
town-library-furniture-bookcase = стеллаж
town-library-furniture-card-index = картотека
town-library-furniture-desk = письменный стол
town-library-furniture-globe = глобус
town-library-furniture-reading-chair = кресло для чтения

town-the-short-cut-title = Короткий путь
town-the-short-cut-tip = Доставьте мой второй шкаф и шагайте прямо в него. Доверьтесь мне.
town-the-short-cut-nudge = Когда оба шкафа встанут, куда выведет этот?
town-closed-stacks-title = Спецхран
town-closed-stacks-tip = Ящики тоже проходят насквозь и выезжают в том же направлении.
town-closed-stacks-nudge = Что ни поставь на ближнюю цель, дальняя окажется за стеной. А будь эта стена дверью?
town-inside-knowledge-title = Взгляд изнутри
town-inside-knowledge-tip = Лучшие свои труды я написал среди пальто.
town-inside-knowledge-nudge = Шкаф займёт как раз то место, где нужно встать. Что могло бы из него появиться?
town-after-hours-title = После закрытия
town-after-hours-tip = Закрыт ли проход — вопрос дискуссионный, я всегда это говорил.
town-after-hours-nudge = Ящик должен вернуться в проём. Если замуровать себе вход, какой путь останется?
town-double-doors-title = Двойные двери
town-double-doors-tip = Два шкафа бок о бок. Коллеги спрашивают, какой в этом прок.
town-double-doors-nudge = Один ящик не в том проходе, где его цель. Войдя в одну дверь, где он выйдет?
town-back-to-front-title = Задом наперёд
town-back-to-front-tip = Если поставить два шкафа поближе, можно обогнать самого себя.
town-back-to-front-nudge = Ящик нужно сдвинуть на себя. Что будет, если толкнуть его между двумя шкафами?
town-dog-eared-title = Загнутый уголок
town-dog-eared-tip = Не считайте угол тупиком, пока не изучите, из чего его стены.
town-dog-eared-nudge = Угол у шкафа — не ловушка. Где ящик выйдет? А во второй раз?
town-cross-reference-title = Смотри также
town-cross-reference-tip = Три полки, и ни к одной нет хода. Это будет моя заключительная глава.
town-cross-reference-nudge = У шкафа на перекрёстке три выхода. Можно ли оставить свободными три стороны другого?
town-interlibrary-loan-title = Книгообмен
town-interlibrary-loan-tip = Тома, выданные в восточное крыло, всегда возвращаются. Но редко в ту же дверь.
town-interlibrary-loan-nudge = Первый ящик здесь не повернуть. Может, отправить его к соседям и вернуть с другой стороны?

## 04-ice-rink

town-ice-rink-name = Каток
town-ice-rink-lit = На катке горит свет
town-ice-rink-client = Тренер Пип

town-ice-rink-request = Поехать по льду легко. Остановиться — вот это спорт!
town-ice-rink-thanks = Какой прокат! Какой финал! Высший балл от всех судей.
town-ice-rink-greeting = А вот и мой чемпион! Колени согнуть!
town-ice-rink-farewell = Круг почёта! Пошёл!
town-ice-rink-job-request = Привезли инвентарь! Расставь, и зачтём за разминку.
town-ice-rink-job-thanks = Вот это программа! Я чуть свисток не проглотил.

town-ice-rink-story-1 = Три из десяти. Руки в стороны, выше нос!
town-ice-rink-story-2 = Четыре из десяти. Шатаешься с чувством.
town-ice-rink-story-3 = Пять! Я заявил тебя на первенство области.
town-ice-rink-story-4 = Шесть! Я не говорил, что первенство сегодня?
town-ice-rink-story-5 = Семь! Пришиваю тебе на шапку блёстки.
town-ice-rink-story-6 = Восемь! Строители бросили работу и смотрят.
town-ice-rink-story-7 = Девять! Ещё один прокат. Дыши.
town-ice-rink-story-8 = Десять! Десять! Выходи и маши публике!
town-ice-rink-extra-1 = Одиннадцать! Таких и табличек-то не делают.
town-ice-rink-extra-2 = Мне больше нечему тебя учить.

town-ice-rink-unpacking-1 = На льду { $furniture }! Чистое приземление!
town-ice-rink-unpacking-2 = Встречайте: { $furniture }!
town-ice-rink-unpacking-3 = О, { $furniture }! Надеюсь, холод не повредит.

town-ice-rink-furniture-cocoa-urn = бак с какао
town-ice-rink-furniture-jukebox = музыкальный автомат
town-ice-rink-furniture-resurfacer = ледовый комбайн
town-ice-rink-furniture-skate-rack = стойка для коньков
town-ice-rink-furniture-trophy-stand = полка с кубками

town-first-glide-title = Первый лёд
town-first-glide-tip = Едешь, пока не кончится лёд или во что-нибудь не упрёшься. Ящики тоже. Ух!
town-first-glide-nudge = Где кончается лёд, чтобы можно было встать позади второго ящика?
town-skate-past-title = С ветерком
town-skate-past-tip = Ящик закрепляется, только где остановится. Цель он может и проскочить!
town-skate-past-nudge = Один ящик должен проехать через ближнюю цель. А сможет ли, когда там встанет другой?
town-pairs-skating-title = Парное катание
town-pairs-skating-tip = Лучшие пары финишируют бок о бок.
town-pairs-skating-nudge = На ближней цели ящик пока ничто не остановит. Что бы поставить для упора?
town-overshot-title = Перелёт
town-overshot-tip = На льду тормозов нет, чемпион! Но после толчка ты стоишь, даже здесь.
town-overshot-nudge = С какой стороны толкнуть ящик, чтобы стена остановила его на цели?
town-hold-the-rail-title = Держись за бортик
town-hold-the-rail-tip = Новички хватаются за что придётся. И ничего стыдного!
town-hold-the-rail-nudge = На льду рядом с ящиком не остановиться. А если бы сразу за этим местом что-то стояло?
town-the-catch-title = Поддержка
town-the-catch-tip = Хороший партнёр сперва поймает, а потом отъедет.
town-the-catch-nudge = Может ли один ящик побыть упором у края, а уж потом ехать на свою цель?
town-figure-of-eight-title = Восьмёрка
town-figure-of-eight-tip = Круг за кругом, чемпион, и замри на пятачке!
town-figure-of-eight-nudge = Две цели посреди льда, и стен за ними нет. Могут ли ящики по очереди служить друг другу упором?
town-triple-axel-title = Тройной аксель
town-triple-axel-tip = Три в одной программе. Справишься — открываем каток!
town-triple-axel-nudge = Каждый из трёх ящиков должен остановить другой. Кто кого ловит?
town-black-ice-title = Гололёд
town-black-ice-tip = Тренировка сверх плана, если хочешь. Ни клочка твёрдой земли!
town-black-ice-nudge = Пола нет, и остановит лишь толчок, стена или ящик. Какой угол занять первым?
town-gold-medal-title = Золотая медаль
town-gold-medal-tip = Финал! Глубокий вдох. Я боюсь смотреть.
town-gold-medal-nudge = Обеим целям на льду нужен упор у дальнего края. Какой ящик им послужит и сможет потом уехать?

## 05-building-site

town-building-site-name = Стройка
town-building-site-lit = На стройке горит свет
town-building-site-client = Прораб Щепкин

town-building-site-request = Гляди, тут ямы. До полов руки не дошли.
town-building-site-thanks = Пол как влитой, и раньше срока. Возьму в бригаду хоть завтра.
town-building-site-greeting = Полы даже не скрипнут. Толково.
town-building-site-farewell = На совесть сработано, от самого фундамента.
town-building-site-job-request = Сгрузили, да не туда. Перекинешь?
town-building-site-job-thanks = Всё по уровню. Вот это я понимаю, смена.

town-building-site-story-1 = Инспектор будет в пятницу. Времени вагон.
town-building-site-story-2 = Оказывается, сегодня пятница.
town-building-site-story-3 = Он у ворот. Послал его за каской.
town-building-site-story-4 = Вернулся. Послал за каской покрепче.
town-building-site-story-5 = Прыгает на твоих полах. Держат.
town-building-site-story-6 = Хочет глянуть ещё комнату. Изобрази работу.
town-building-site-story-7 = Принял! Выходи, будем ток давать.
town-building-site-extra-1 = Этого и на чертежах-то не было.

town-building-site-unpacking-1 = Так, { $furniture }. Теперь с места не сдвинешь.
town-building-site-unpacking-2 = Так вот у кого { $furniture }.
town-building-site-unpacking-3 = Ага, { $furniture }. Сажаем на болты.

town-building-site-furniture-cement-mixer = бетономешалка
town-building-site-furniture-generator = генератор
town-building-site-furniture-stepladder = стремянка
town-building-site-furniture-wheelbarrow = тачка
town-building-site-furniture-workbench = верстак

town-mind-the-hole-title = Осторожно, яма
town-mind-the-hole-tip = Скинь ящик в яму — будет пол. Считай, доставил!
town-mind-the-hole-nudge = Что поможет перейти на ту сторону?
town-footbridge-title = Мостки
town-footbridge-tip = Заполненная яма всё выдержит: тебя, ящик, всю мою бригаду.
town-footbridge-nudge = Цель позади. Когда появится мост, что можно вернуть по нему?
town-queue-jumper-title = Без очереди
town-queue-jumper-tip = Кто ближе, не всегда первый. Любого прораба спроси.
town-queue-jumper-nudge = Один ящик у самой ямы. А если туда пойдёт другой, а этот посторонится?
town-foundations-title = Фундамент
town-foundations-tip = Хороший фундамент кладут снизу вверх.
town-foundations-nudge = В глубокую канаву нужны два ящика подряд. Где встать, чтобы повернуть их туда?
town-backfill-title = Засыпка
town-backfill-tip = Три ходки, один котлован, а в полдень инспектор.
town-backfill-nudge = Один ящик можно толкнуть только от левой стены. Как туда попасть, если ближняя цель занята?
town-side-entrance-title = Боковой вход
town-side-entrance-tip = Себя не замуровывай. Я раз замуровал. Всю зиму прогрызался.
town-side-entrance-nudge = Доставка перекроет единственную дверь. Можно ли сперва открыть другую?
town-the-cofferdam-title = Запруда
town-the-cofferdam-tip = Широко раскопали, а инспектору подавай тот берег.
town-the-cofferdam-nudge = У одного ящика прямой путь к нижней цели. А не нужнее ли он как настил?
town-topping-out-title = Сдача объекта
town-topping-out-tip = Последний наряд. Закончишь — поднимем флаг на кране.
town-topping-out-nudge = Две ямы замыкают кольцо вокруг столба. Какие ящики его замостят, а какие по нему поедут?

## 06-parcel-depot

town-parcel-depot-name = Почтамт
town-parcel-depot-lit = На почтамте горит свет
town-parcel-depot-client = Почтмейстер Перси

town-parcel-depot-request = Здесь всё движется по стрелкам. Инструкция!
town-parcel-depot-thanks = Принято, опечатано, вручено. Первый класс, Mr. Mover, первый класс!
town-parcel-depot-greeting = Вам сегодня ничего, кроме моей благодарности.
town-parcel-depot-farewell = Последнее отправление: грузчик, один, в домик.
town-parcel-depot-job-request = Утренняя почта пришла вся разом. Не рассортируете?
town-parcel-depot-job-thanks = Принято, опечатано, вручено. Первый класс!

town-parcel-depot-story-1 = Так. Имеется письмо с расплывшимся адресом.
town-parcel-depot-story-2 = Имя начинается с «M». Не милорд из усадьбы: я узнавал.
town-parcel-depot-story-3 = И не мадам Веспер. Она принимает только цветы.
town-parcel-depot-story-4 = И не миссис Ежевика. Тут стоит «Mr».
town-parcel-depot-story-5 = Во второй строке значится «Фургон». Непорядок.
town-parcel-depot-story-6 = Кто у нас в городе проживает в фургоне? Вы уж поглядывайте.
town-parcel-depot-story-7 = После следующей комнаты вскрою его над паром.
town-parcel-depot-story-8 = Оно вам! Праздник, как только город засияет. Выйдемте.
town-parcel-depot-extra-1 = На такой случай придётся написать инструкцию.
town-parcel-depot-extra-2 = Вас надо печатать на марках.

town-parcel-depot-unpacking-1 = Вложение: { $furniture }. Возврату не подлежит.
town-parcel-depot-unpacking-2 = Получено: { $furniture }. Распишитесь.
town-parcel-depot-unpacking-3 = Так, { $furniture }. Штемпель — и в реестр.

town-parcel-depot-furniture-luggage = багаж
town-parcel-depot-furniture-mail-sacks = мешки с почтой
town-parcel-depot-furniture-postbox = почтовый ящик
town-parcel-depot-furniture-scales = весы
town-parcel-depot-furniture-sorting-rack = стеллаж для писем

town-on-the-belt-title = На ленте
town-on-the-belt-tip = Стрелки везут и грузы, и граждан. Придерживайте шапку!
town-on-the-belt-nudge = Ящик едет по ленте сам. А куда она увезёт грузчика?
town-redirected-title = Пересылка
town-redirected-tip = Почта, ушедшая не туда, всегда возвращается к нам.
town-redirected-nudge = За ящик не зайти. Может, лента сделает круг и привезёт его грузчику за спину?
town-last-collection-title = Последняя выемка
town-last-collection-tip = Уедете по этой ленте — пешком не вернётесь. Ничего не забыли?
town-last-collection-nudge = С ленты нет пути назад. Что нужно сделать и что отправить до отъезда?
town-against-the-flow-title = Против потока
town-against-the-flow-tip = Против хода ленты ящик сдвигается на одну клетку: вы же его держите.
town-against-the-flow-nudge = Налегке против ленты не пройти. А если что-нибудь толкать перед собой?
town-held-for-postage-title = До востребования
town-held-for-postage-tip = Когда в конце ленты ждёт ящик, ждёт и всё, что за ним.
town-held-for-postage-nudge = Нужно постоять на ленте. Что поможет на ней удержаться?
town-no-standing-title = Стоянка запрещена
town-no-standing-tip = Два отправления, каждое в шаге от своего окошка. Что тут может пойти не так?
town-no-standing-nudge = На ленте не встать для толчка. Куда тогда поедет ящик и кто займёт его цель?
town-stamp-of-approval-title = Штемпель
town-stamp-of-approval-tip = Одна стрелка на всё отделение, и та вечно под ногами.
town-stamp-of-approval-nudge = Нужно встать на стрелку, а она уносит. Что могло бы держать там постоянно?
town-backlog-title = Завал
town-backlog-tip = Ящик, вставший на ленте, ожидает, пока его не толкнут. Пункт 12!
town-backlog-nudge = Ящики встают на ленте в очередь. Какое место в ней напротив нижней цели?
town-the-carousel-title = Круговорот
town-the-carousel-tip = Забытые вещи ездят по кругу. Посторонним нельзя, разве что вы настаиваете.
town-the-carousel-nudge = Ящик, оставленный на кольце, остановит у новой двери. Какая дверь нужна?
town-christmas-rush-title = Новогодний аврал
town-christmas-rush-tip = Две ленты, три отправления, без обеда. Наш звёздный час!
town-christmas-rush-nudge = Один ящик должен проехать по ходу ленты, другой — против. Как им разминуться?

## 07-theatre

town-theatre-name = Театр
town-theatre-lit = В театре горит свет
town-theatre-client = Мадам Веспер

town-theatre-request = Вечером премьера, душа моя, а диваны за кулисами!
town-theatre-thanks = Браво, душа моя! Сцена готова, и первый ряд ваш.
town-theatre-greeting = Звезда моя! У нас аншлаг до весны.
town-theatre-farewell = На поклон, душа моя!
town-theatre-job-request = Привезли реквизит, а занавес через час. Спасите меня!
town-theatre-job-thanks = Браво! Спектакль состоится, и всё благодаря вам.

town-theatre-story-1 = Какое чувство ритма! Вы не думали о сцене?
town-theatre-story-2 = Мой герой-любовник простудился. Пустяки.
town-theatre-story-3 = Мой герой-любовник потерял голос.
town-theatre-story-4 = Мой герой-любовник ушёл домой. Какой у вас рост?
town-theatre-story-5 = Роль крошечная. Выходите и толкаете диван.
town-theatre-story-6 = Я всё переписала. Три акта, и сплошь диван.
town-theatre-story-7 = В первом ряду лорд Брок. Ваш выход, душа моя!
town-theatre-story-8 = Зал аплодирует стоя! Скорее к служебному входу.
town-theatre-extra-1 = Бис! На сцену летят подушки.
town-theatre-extra-2 = Критики рыдали, душа моя. Рыдали.

town-theatre-unpacking-1 = Те же и { $furniture }!
town-theatre-unpacking-2 = Ах, { $furniture }! Мы вместе гастролировали.
town-theatre-unpacking-3 = На сцене { $furniture }. Какая фактура!

town-theatre-furniture-costumes = костюмы
town-theatre-furniture-dressing-table = трюмо
town-theatre-furniture-drums = барабаны
town-theatre-furniture-gramophone = граммофон
town-theatre-furniture-harp = арфа
town-theatre-furniture-piano = фортепиано

town-curtain-up-title = Третий звонок
town-curtain-up-tip = Диван длиной в две клетки, душа моя, и под каждым краем нужна цель.
town-curtain-up-nudge = Он ездит и вдоль, и поперёк. С чего начать?
town-stage-left-title = Левая кулиса
town-stage-left-tip = Толкайте любой край, но диван не разворачивается. Я тоже стою на своём.
town-stage-left-nudge = Где хватит места, чтобы обойти дальний край?
town-top-billing-title = Главная роль
town-top-billing-tip = Один край на цели? Он плывёт дальше. Успокоится, лишь заняв две.
town-top-billing-nudge = Дивану подходит лишь одна пара целей. Так какая останется ящику?
town-tight-corner-title = Загнан в угол
town-tight-corner-tip = Для ящика угол — финал, душа моя. А у дивана всегда есть второй акт.
town-tight-corner-nudge = Если один край дивана в углу, можно ли толкнуть его за другой?
town-the-understudy-title = Дублёр
town-the-understudy-tip = На моей сцене пять целей, а занять надо три. Муки выбора!
town-the-understudy-nudge = Диван пройдёт по целям, которые поймали бы ящик. Так кому куда?
town-role-reversal-title = Обмен ролями
town-role-reversal-tip = Каждый в шаге от своего места, душа моя. Что может быть проще?
town-role-reversal-nudge = К правому дивану снизу не подойти. Может, поменять их местами?
town-front-row-title = Первый ряд
town-front-row-tip = Четыре места в первом ряду на две пары. У нас не сидят поодиночке, душа моя.
town-front-row-nudge = Если занять середину, один диван останется без мест. А если верхний встанет с краю, пройдёт ли другой?
town-quick-change-title = Смена костюма
town-quick-change-tip = На сцену, за кулисы, опять на сцену, и вздохнуть некогда.
town-quick-change-nudge = Диван занял проход. Можно ли отогнать его в один конец, потом в другой и пропустить ящик?
town-dress-rehearsal-title = Прогон
town-dress-rehearsal-tip = Всё, что может сорваться, сорвётся. Оставайтесь, только если любите драму.
town-dress-rehearsal-nudge = Путь дивана в глубь сцены лежит через цель ящика. Где обоим ящикам переждать?
town-opening-night-title = Премьера
town-opening-night-tip = Полный зал, два дивана, и нервы в клочья. Ослепите меня!
town-opening-night-nudge = Ящик мешает верхнему дивану. Может ли он нырнуть вниз и вынырнуть позади?

## 08-manor

town-manor-name = Усадьба
town-manor-lit = В усадьбе горит свет
town-manor-client = Лорд Брок

town-manor-request = Три конторы отступились от этого дома. Говорят, вы не из таких.
town-manor-thanks = Превосходно! Старое гнездо снова стало домом. Тут нужен праздник, и на весь город.
town-manor-greeting = Двери открыты, старина. В любое время.
town-manor-farewell = Вас ждут в домике. Да и всех нас.
town-manor-job-request = Опять нашлись фамильные ценности. Ума не приложу, откуда.
town-manor-job-thanks = Отменная работа. Я почти тронут. С места.

town-manor-story-1 = Гм. Досюда дошла и первая контора.
town-manor-story-2 = Здесь первая контора сдалась. Один из них плакал.
town-manor-story-3 = Тут не жили с тех пор, как я был барсучонком.
town-manor-story-4 = Так далеко не заходила и вторая контора.
town-manor-story-5 = В этом коридоре я учился скользить по паркету. Совсем забыл.
town-manor-story-6 = Третья контора, возможно, всё ещё где-то здесь.
town-manor-story-7 = Осталась одна комната. Кажется, мне в глаз попала пыль.
town-manor-story-8 = Клянусь честью, вы справились. Взглянем с лужайки.
town-manor-extra-1 = Я и не знал, что у меня есть такая комната.
town-manor-extra-2 = А, вот и третья контора. Выпустите их, будьте добры.

town-manor-unpacking-1 = Силы небесные, { $furniture }.
town-manor-unpacking-2 = Тётушкино наследство: { $furniture }. Кошмар.
town-manor-unpacking-3 = Ах да, { $furniture }. А я так надеялся на пропажу.

town-manor-furniture-armour = доспехи
town-manor-furniture-dining-table = обеденный стол
town-manor-furniture-four-poster = кровать с балдахином
town-manor-furniture-tall-clock = напольные часы
town-manor-furniture-throne = трон
town-manor-furniture-vase = ваза

town-the-drive-title = Аллея
town-the-drive-tip = Вощёный паркет, отцовские багажные ленты, яма-другая. Вам не привыкать, а?
town-the-drive-nudge = Где в итоге окажется ящик и что это даст?
town-trapdoor-title = Люк
town-trapdoor-tip = Дедушкин люк. На краю, я заметил, встаёшь как вкопанный.
town-trapdoor-nudge = Открытая яма останавливает. Не нужна ли она как тормоз, прежде чем её заполнять?
town-stepping-stone-title = Островок
town-stepping-stone-tip = Пруд с лилиями замёрз, осталась одна прорубь. Бывало, я там рыбачил.
town-stepping-stone-nudge = В ряду с целью не остановиться. Что дала бы там заполненная яма?
town-the-ballroom-title = Бальный зал
town-the-ballroom-tip = Ящики по этому паркету летят. А диван тяжеловат: один толчок — одна клетка.
town-the-ballroom-nudge = Диван по льду не скользит. Где он мог бы побыть упором по дороге к цели?
town-billiard-room-title = Бильярдная
town-billiard-room-tip = От борта — и в лузу. Ваш удар, старина.
town-billiard-room-nudge = Углы гонят ящик вокруг стола. Какой забить первым, чтобы он остановил другой?
town-coal-chute-title = Угольный жёлоб
town-coal-chute-tip = Прямиком в подвал. Пол там, признаться, не везде.
town-coal-chute-nudge = Жёлоб ведёт лишь к одной яме. Когда она станет полом, куда сможет поехать следующий ящик?
town-the-ice-house-title = Ледяной погреб
town-the-ice-house-tip = Почти всё, старина. Гостям понадобится лёд для напитков.
town-the-ice-house-nudge = Ящик, проскочивший обе цели, может стать упором. Как потом его вызволить?
town-housewarming-title = Новоселье
town-housewarming-tip = Будет весь город. Последняя комната, и давайте с блеском!
town-housewarming-nudge = Диван на целях закроет вход с ленты. Кто должен проехать круг до этого?
town-servants-stairs-title = Людская
town-servants-stairs-tip = Если вам нечем заняться, старина, в людской сущий ужас.
town-servants-stairs-nudge = Один ящик мостит дивану путь, другой его загораживает. Может, лента пока придержит второй?
town-the-orangery-title = Оранжерея
town-the-orangery-tip = Промёрзла насквозь, как встал котёл. Это так, из спортивного интереса.
town-the-orangery-nudge = Яма — тормоз для грузчика, диван — для ящика. Чем надо воспользоваться, пока не поздно?
