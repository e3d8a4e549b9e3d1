## The harbour's map.

harbour-name = Гавань

harbour-carpet-shop-chat-1 = Эта набережная просто молит о ковровой дорожке, дорогуша.
harbour-carpet-shop-chat-2 = Какой ширины у вас дверь? Ах, просто так.
harbour-fish-market-chat-1 = Поймал я раз холодильник, браток. А в нём полно рыбы.
harbour-fish-market-chat-2 = Я сказал, один холодильник? Их там был косяк.
harbour-gym-chat-1 = Десять кругов вокруг фургона! Тебе, не мне!
harbour-gym-chat-2 = Пробежал восемь километров! На месте! Вид отличный!
harbour-lighthouse-chat-1 = Я и так спешу, малец. Вот так это выглядит.
harbour-lighthouse-chat-2 = Девяносто лет слежу за этим солнцем. Ни разу не опоздало.
harbour-cottage-chat-1 = Да вот, за садиком смотрю, голубчик. За чьим? Много будешь знать.
harbour-cottage-chat-2 = Морской воздух! До самых иголок пробирает.
harbour-bakery-chat-1 = Принёс один батон и теперь знаю всех чаек по имени.
harbour-bakery-chat-2 = Столько солёной воды, и никто не добавил муки?
harbour-library-chat-1 = Я прочёл о парусниках всё. А где у них перёд?
harbour-library-chat-2 = Вышел из шкафа и очутился здесь. Весьма поучительно.
harbour-ice-rink-chat-1 = Столько воды, и вся жидкая. Какое расточительство!
harbour-ice-rink-chat-2 = Дай мне два холодильника, и докатимся до маяка.
harbour-building-site-chat-1 = В жизни такой ямы не видал. И ту водой залило.
harbour-building-site-chat-2 = Не клюёт. Ну я хоть причал погрыз.
harbour-parcel-depot-chat-1 = Последний дом на участке. Давно я этого ждал.
harbour-parcel-depot-chat-2 = Если где-то лежит письмо, оно отдыхает. Вы уж поднимите.
harbour-theatre-chat-1 = Я фигура на носу корабля, душа моя. Роль без слов.
harbour-theatre-chat-2 = Какой восход! Кто вам ставит свет?
harbour-manor-chat-1 = Моя яхта, старина. В каталоге она была крупнее.
harbour-manor-chat-2 = Весло одно. Зато успеваешь изучить вид.

## 01-carpet-shop

harbour-carpet-shop-name = Лавка ковров
harbour-carpet-shop-lit = В лавке ковров горит свет
harbour-carpet-shop-client = Мисс Бахрома

harbour-carpet-shop-request = Голые доски, дорогуша! Глаза бы мои не глядели.
harbour-carpet-shop-thanks = Божественно! А тот коврик? На нём выткано «Ты дома». Скоро узнаете, чей он.
harbour-carpet-shop-greeting = Вытирайте ноги, дорогуша. Нет, не об этот. И не об тот.
harbour-carpet-shop-farewell = Дойдёте до своей двери — взгляните под ноги, дорогуша.

harbour-carpet-shop-story-1 = Шерсть, знаете ли, вся моя собственная. Зябкая выдалась весна.
harbour-carpet-shop-story-2 = У меня тайный заказ. Один коврик, совсем маленький.
harbour-carpet-shop-story-3 = Велено, чтобы оранжевый. Оранжевый! Мне пришлось прилечь.
harbour-carpet-shop-story-4 = Замрите, дорогуша. Я только подберу тон к вашей шапке.
harbour-carpet-shop-story-5 = На коврик не хватило шерсти. Не смотрите на мою спину.
harbour-carpet-shop-story-6 = Для кого он? Ни для кого. Какой у вас размер ботинок?
harbour-carpet-shop-story-7 = Последний узелок! На улицу, дорогуша, восхищаться мной.
harbour-carpet-shop-extra-1 = Так бы и плюнула! У нас это высшая похвала.

harbour-carpet-shop-unpacking-1 = Ах, { $furniture }! Берегите кисточки, дорогуша.
harbour-carpet-shop-unpacking-2 = О, { $furniture }! Ни с чем не сочетается, так и задумано.
harbour-carpet-shop-unpacking-3 = Боже, { $furniture }. Я рыдала, когда паковали.

harbour-carpet-shop-furniture-cushions = гора подушек
harbour-carpet-shop-furniture-samovar = самовар
harbour-carpet-shop-furniture-sewing-machine = швейная машинка
harbour-carpet-shop-furniture-spinning-wheel = прялка
harbour-carpet-shop-furniture-till = касса
harbour-carpet-shop-furniture-yarn-basket = корзина с пряжей

harbour-roll-it-out-title = Раскатываем
harbour-roll-it-out-tip = Куда толкнёте ковёр, дорогуша, туда он и раскатается. И накроет любую яму.
harbour-roll-it-out-nudge = Что накроет ковёр, если покатится дальше от цели?
harbour-hall-runner-title = Скатертью дорожка
harbour-hall-runner-tip = Ковёр никогда не мешает. Цель исчезает под ним, и вы идёте поверху.
harbour-hall-runner-nudge = Чтобы зайти за ящик, надо пересечь угол. С какой цели ковёр дотуда докатится?
harbour-wax-and-polish-title = До блеска
harbour-wax-and-polish-tip = Эту клетку мне только что натёрли, дорогуша. Наслаждайтесь, пока можно.
harbour-wax-and-polish-nudge = Ящик проедет через эту цель, лишь пока на ней лёд. Что пропустить, прежде чем стелить ковёр?
harbour-not-over-that-title = Только не сюда
harbour-not-over-that-tip = Нельзя застилать всё подряд, дорогуша. Это называется чувством меры.
harbour-not-over-that-nudge = Эта яма нужна ящику. С какой стороны завести ковёр, чтобы она осталась открытой?
harbour-against-the-pile-title = Против ворса
harbour-against-the-pile-tip = Эти стрелки достались мне вместе с лавкой, дорогуша. Ни к чему не идут.
harbour-against-the-pile-nudge = Ковёр должен катиться влево, а справа от него не встать. Что могло бы его повернуть?
harbour-cut-to-size-title = По мерке
harbour-cut-to-size-tip = Этот слишком длинный, дорогуша, а ножницы я куда-то задевала.
harbour-cut-to-size-nudge = Одну яму надо накрыть, а другую оставить. Что остановит ковёр на полпути?
harbour-wall-to-wall-title = От стены до стены
harbour-wall-to-wall-tip = Мой диван — в витрину, вон на ту сторону. И чтобы с шиком!
harbour-wall-to-wall-nudge = Диван шириной в две клетки, а ковёр — в одну. Можно ли раскатать оба ковра в одну сторону?
harbour-deep-pile-title = Густой ворс
harbour-deep-pile-tip = Ковру место на ледяной цели, дорогуша. Если бы только что-то его там остановило.
harbour-deep-pile-nudge = Ковру нужен упор за ледяной целью. Что остановит сам упор и как потом убрать его со льда?

## 02-fish-market

harbour-fish-market-name = Рыбный рынок
harbour-fish-market-lit = На рынке горит свет
harbour-fish-market-client = Шкипер Клык

harbour-fish-market-request = Пошевеливайся, браток. Улов греется.
harbour-fish-market-thanks = Флотский порядок! Приберегу котелок ухи. Слыхал, скоро у кого-то новоселье.
harbour-fish-market-greeting = Я рассказывал, какого грузчика встретил? Во-от такого!
harbour-fish-market-farewell = Бросай якорь, браток. Это твоя гавань.

harbour-fish-market-story-1 = Я рассказывал, какая у меня сорвалась? С мой ласт длиной.
harbour-fish-market-story-2 = С твой фургон была рыбина. Разве я сказал «с ласт»?
harbour-fish-market-story-3 = Дважды протащила меня вокруг маяка. Фитиль свидетель.
harbour-fish-market-story-4 = Фитиля не спрашивай.
harbour-fish-market-story-5 = Килька это была. Отпустил. Уж больно ей домой хотелось.
harbour-fish-market-story-6 = Каждому нужен свой причал, даже кильке. Свистать всех наверх!
harbour-fish-market-extra-1 = Про это буду годами рассказывать, и привирать не придётся.
harbour-fish-market-extra-2 = Комната была с кита. Сам видел.

harbour-fish-market-unpacking-1 = Прямо по курсу { $furniture }!
harbour-fish-market-unpacking-2 = А, { $furniture }! Мы вместе дважды обошли мыс Горн.
harbour-fish-market-unpacking-3 = Вот и { $furniture }. Запах выветрится.

harbour-fish-market-furniture-anchor = якорь
harbour-fish-market-furniture-aquarium = аквариум
harbour-fish-market-furniture-barrel = бочка
harbour-fish-market-furniture-chowder-pot = котёл для ухи
harbour-fish-market-furniture-lobster-pot = ловушка для омаров
harbour-fish-market-furniture-scales = весы

harbour-on-ice-title = Заморозка
harbour-on-ice-tip = Холодильник морозит палубу прямо по курсу, браток. Вместе с целями.
harbour-on-ice-nudge = Что сделает ящик на замёрзшей цели, если за ней свободно?
harbour-flying-fish-title = Летучая рыба
harbour-flying-fish-tip = Видал я, как селёдка перемахнула через траулер. Через два траулера.
harbour-flying-fish-nudge = Ближняя цель ловит всё, что идёт к дальней. Куда должен смотреть холодильник?
harbour-live-bait-title = На живца
harbour-live-bait-tip = Крупную рыбу берут на мелкую. Я лично беру на акулу.
harbour-live-bait-nudge = На замёрзшей ближней цели ящику не остановиться. А если первый ящик пока не убирать?
harbour-the-big-thaw-title = Оттепель
harbour-the-big-thaw-tip = Ковёр на рыбном рынке! Но мисс Бахроме разве откажешь.
harbour-the-big-thaw-nudge = Ящик проскользнёт через цель, но надо пройти и следом. Какая посылка оставит путь свободным?
harbour-drop-anchor-title = Отдать якорь
harbour-drop-anchor-tip = Отчалить любой дурак может, браток. Я сам им бывал.
harbour-drop-anchor-nudge = Чтобы попасть на ту сторону, надо свернуть на льду, а он несёт дальше. Обо что бы затормозить?
harbour-round-the-horn-title = Мыс Горн
harbour-round-the-horn-tip = Иди всё время на восток — вернёшься с запада. Я так два раза ходил.
harbour-round-the-horn-nudge = Где кончится лёд, если на обоих его концах по шкафу?
harbour-against-the-tide-title = Против течения
harbour-against-the-tide-tip = Моряк с течением не спорит. Он ждёт, пока оно замёрзнет.
harbour-against-the-tide-nudge = Стрелки не пускают к ящику у стены. С какой стороны холодильник заморозил бы одну из них?
harbour-cold-current-title = Холодный фронт
harbour-cold-current-tip = Усами чую: идёт мороз. Вот только откуда, они не говорят.
harbour-cold-current-nudge = Холодильник не навести на цель, которую надо заморозить. Куда идёт мороз, если шкафы открыты?

## 03-gym

harbour-gym-name = Спортзал
harbour-gym-lit = В спортзале горит свет
harbour-gym-client = Тренер Скок

harbour-gym-request = Выше колени, боец! Ты толкаешь, я кричу. Команда!
harbour-gym-thanks = Личный рекорд! А теперь самое трудное, боец: сядь и посиди.
harbour-gym-greeting = День отдыха, боец? У меня их девятьсот подряд.
harbour-gym-farewell = Последний круг, боец! Ноги на диван! Это приказ!

harbour-gym-story-1 = Размялись! Я бы сам показал, но я держу свисток.
harbour-gym-story-2 = Мышцы горят? Мне и отсюда жарко!
harbour-gym-story-3 = Я? Прыгнуть? Да запросто. Не сегодня. Шорты не те.
harbour-gym-story-4 = Это который ящик, боец? И ты ни разу не присел?
harbour-gym-story-5 = Ладно. Я ни разу не прыгал. Высоко же.
harbour-gym-story-6 = А кто это подскакивает, когда ящик встаёт на место? Я?!
harbour-gym-story-7 = Я прыгнул! Я всё это время прыгал! На улицу, покажу!
harbour-gym-extra-1 = Лишний подход! Золото, боец! Я проглотил свисток.

harbour-gym-unpacking-1 = Так, { $furniture }! Спину держи!
harbour-gym-unpacking-2 = И раз — { $furniture }! И выдох!
harbour-gym-unpacking-3 = О, { $furniture }! Как из магазина. Ни разу не трогал.

harbour-gym-furniture-ball-cart = тележка с мячами
harbour-gym-furniture-barbell = штанга
harbour-gym-furniture-podium = пьедестал
harbour-gym-furniture-pommel-horse = гимнастический конь
harbour-gym-furniture-punchball = боксёрская груша
harbour-gym-furniture-water-cooler = кулер

harbour-warm-up-title = Разминка
harbour-warm-up-tip = Тренажёр гонит ленту прямо вперёд! Ящики едут по ней! Пошёл, боец!
harbour-warm-up-nudge = За ящик не зайти, чтобы его повернуть. Что ещё могло бы это сделать?
harbour-going-nowhere-title = Бег на месте
harbour-going-nowhere-tip = Бежишь, бежишь — и в стену! Это и называется тренировка!
harbour-going-nowhere-nudge = Лента не ведёт к цели. Откуда ящик можно было бы до неё дотолкать?
harbour-resistance-title = С нагрузкой
harbour-resistance-tip = Не части, боец! Медленно! Чтоб прочувствовать!
harbour-resistance-nudge = Далеко ли уедет ящик, если толкнуть его против ленты?
harbour-cross-training-title = Кроссфит
harbour-cross-training-tip = Два тренажёра, боец! Вдвое больше пота! И никакой очереди!
harbour-cross-training-nudge = Одному ящику ехать прямо, другому — свернуть. Какой отправить, пока нет второй ленты?
harbour-take-a-breather-title = Передышка
harbour-take-a-breather-tip = Видишь яму? Заполнить яму! Не обязательно сейчас!
harbour-take-a-breather-nudge = На заполненную яму лента ложится, а открытую пропускает. Какая даст ящику сойти на полпути?
harbour-couch-potato-title = Лежебока
harbour-couch-potato-tip = Диван ни одна лента бегать не заставит, боец! Я проверял! Ежедневно!
harbour-couch-potato-nudge = Лента увозит ящик слишком далеко. Что могло бы стоять на ней и не ехать?
harbour-the-relay-title = Эстафета
harbour-the-relay-tip = С ленты в шкаф! Из шкафа в шкаф! Палочку не ронять!
harbour-the-relay-nudge = Лента может доставить шкаф. Откуда выйдет то, что поедет по ней следом?
harbour-cool-down-title = Заминка
harbour-cool-down-tip = Бросил — следи, куда летит, боец! У меня и шишка есть в доказательство!
harbour-cool-down-nudge = Замёрзшую цель ящик лишь проскакивает. А если лента пошлёт его прямо обратно, на грузчика?

## 04-lighthouse

harbour-lighthouse-name = Маяк
harbour-lighthouse-lit = На маяке горит свет
harbour-lighthouse-client = Смотритель Фитиль

harbour-lighthouse-request = Не спеши, малец. Лампа погасла недавно, мне было девяносто.
harbour-lighthouse-thanks = Ну вот. Теперь ступай за лучом. На том тёмном домишке твоё имя.
harbour-lighthouse-greeting = Я уже спускаюсь. Жди к весне.
harbour-lighthouse-farewell = Я оставлю для тебя свет.

harbour-lighthouse-story-1 = Двести ступенек. Ты иди вперёд. Я вышел в марте.
harbour-lighthouse-story-2 = Я, знаешь ли, родился уже с домом. Экономия на ящиках.
harbour-lighthouse-story-3 = Рыба Клыка? Видел. В подзорную трубу разглядел.
harbour-lighthouse-story-4 = Полпути. Я тут как-то оставил чашку чая. Должно быть, уже остыл.
harbour-lighthouse-story-5 = Отсюда я смотрел, как зажигается город. Окно за окном.
harbour-lighthouse-story-6 = И каждую ночь в переулке один фургон. А в нём кто-то спит.
harbour-lighthouse-story-7 = Всем ты дом перевёз, малец, только не себе.
harbour-lighthouse-story-8 = Вот и верх, и спичка при мне. Выйди, погляди, куда светит.
harbour-lighthouse-extra-1 = Шестьдесят лет откладывал эту комнату. Ну, век задался.

harbour-lighthouse-unpacking-1 = О, { $furniture }. Только-только паковал. Сорок лет назад.
harbour-lighthouse-unpacking-2 = А. Это { $furniture }. Погоди, сейчас обрадуюсь.
harbour-lighthouse-unpacking-3 = Вот и { $furniture }. Моложе меня, а скрипу больше.

harbour-lighthouse-furniture-bell = рында
harbour-lighthouse-furniture-foghorn = туманный горн
harbour-lighthouse-furniture-great-lamp = большая лампа
harbour-lighthouse-furniture-rocking-chair = кресло-качалка
harbour-lighthouse-furniture-ship-in-a-bottle = кораблик в бутылке
harbour-lighthouse-furniture-telescope = подзорная труба

harbour-round-the-world-title = Вокруг света
harbour-round-the-world-tip = Лента входит в один шкаф, а выходит из другого. И мороз тоже. И дорожка.
harbour-round-the-world-nudge = Если лента всё идёт на восток, куда она в итоге придёт?
harbour-arms-length-title = Рукой подать
harbour-arms-length-tip = Диван через шкаф не пройдёт. Я одиннадцать лет пробовал.
harbour-arms-length-nudge = Диван в шкаф не пролезет. А руки?
harbour-the-brink-title = На краю
harbour-the-brink-tip = Девяносто лет на утёсе, и всякий раз я останавливался у края.
harbour-the-brink-nudge = Когда пол замёрзнет, что поможет остановиться у прохода вниз?
harbour-turn-of-the-tide-title = Прилив и отлив
harbour-turn-of-the-tide-tip = Вода уходит, вода приходит. Надо лишь быть готовым и к тому, и к другому.
harbour-turn-of-the-tide-nudge = Одному ящику ехать на восток, другому на запад, по тому же полу. Какое течение нужно первым?
harbour-overboard-title = За бортом
harbour-overboard-tip = Два ковра, малец. Я ещё не решил, куда их. Дай мне годик.
harbour-overboard-nudge = Ковёр должен катиться к целям дивана. На что встать, чтобы толкнуть его в ту сторону?
harbour-round-the-point-title = В обход мыса
harbour-round-the-point-tip = Тренажёр я купил, чтобы сбавлять ход. Но он годится и на другое.
harbour-round-the-point-nudge = Ковёр не толкнуть туда, куда он должен катиться. Что могло бы повернуть его по дороге?
harbour-the-gangplank-title = Сходни
harbour-the-gangplank-tip = В полу дыра. Всё собираюсь в неё провалиться.
harbour-the-gangplank-nudge = Один шкаф откроется прямо на яму. Что должно пройти через него раньше всего?
harbour-breakwater-title = Волнорез
harbour-breakwater-tip = Всё рано или поздно пристаёт к берегу, если что-то стоит на пути.
harbour-breakwater-nudge = Ящик должен встать на ледяной цели, что под диваном. Что послужит ему упором?
harbour-ships-that-pass-title = Как в море корабли
harbour-ships-that-pass-tip = Шкаф без пары — просто стена. Знавал я отличные стены.
harbour-ships-that-pass-nudge = Первый шкаф служит упором, лишь пока не встал второй. Что он должен остановить до этого?

## 05-movers-house

harbour-movers-house-name = Дом Mr. Mover
harbour-movers-house-lit = В доме Mr. Mover горит свет
harbour-movers-house-client = Кошка Не-Кантовать

harbour-movers-house-request = Я выбрала этот дом. Можешь тоже тут жить. Заноси ящики.
harbour-movers-house-thanks = Это был последний ящик, и он был твой. Раз уж дома, то насовсем.
harbour-movers-house-greeting = Ты поздно. Я сидела в твоём кресле, чтобы не остыло.
harbour-movers-house-farewell = Заходи и закрой дверь. Мы дома.

harbour-movers-house-story-1 = «Не кантовать». Меня нашли в ящике с такой надписью. Ты и не кантовал.
harbour-movers-house-story-2 = Эти всё время стояли в глубине фургона. На них твоё имя.
harbour-movers-house-story-3 = Фургон пуст. Выйди на улицу. Я не мурлычу, это трубы.

harbour-movers-house-unpacking-1 = У тебя есть { $furniture }. То есть у меня есть { $furniture }.
harbour-movers-house-unpacking-2 = О, { $furniture }. Там я и буду спать.
harbour-movers-house-unpacking-3 = Да-да, { $furniture }. Ящик не выбрасывай.

harbour-movers-house-furniture-cat-basket = лежанка
harbour-movers-house-furniture-easy-chair = мягкое кресло
harbour-movers-house-furniture-fireplace = камин
harbour-movers-house-furniture-hat-stand = вешалка
harbour-movers-house-furniture-sack-barrow = тележка
harbour-movers-house-furniture-tea-table = чайный столик

harbour-the-back-stairs-title = Чёрная лестница
harbour-the-back-stairs-tip = Этот тренажёр мне мешает. Переставь. Нет, и не туда.
harbour-the-back-stairs-nudge = Лента должна идти на запад. Как подобраться к тренажёру с другой стороны?
harbour-topsy-turvy-title = Вверх дном
harbour-topsy-turvy-tip = Шкафы в дверях. Хорошо. Мне всегда было всё равно, куда ведёт дверь.
harbour-topsy-turvy-nudge = Ящик выходит из шкафа в ту же сторону, в какую вошёл. Куда может послать свой ящик каждая комната на востоке?
harbour-home-at-last-title = Наконец-то дома
harbour-home-at-last-tip = Коврик и ящик на крыльце оставь напоследок. Потом можешь войти.
harbour-home-at-last-nudge = Один толчок может довезти последний ящик от двери до чердака. Что для этого проложить и в каком порядке?
