### Why a game is lost. Every piece and parcel is masculine and inanimate, so its accusative is its nominative.

## Shared words.

the-piece =
    { $piece ->
        [sofa] диван
        [mixed] предмет
       *[box] ящик
    }
of-piece =
    { $piece ->
        [sofa] дивана
        [mixed] предмета
       *[box] ящика
    }
of-pieces =
    { $piece ->
        [sofa] диванов
        [mixed] предметов
       *[box] ящиков
    }
n-pieces =
    { $count ->
        [one] { $count } { the-piece }
        [few] { $count } { of-piece }
       *[other] { $count } { of-pieces }
    }
of-n-pieces =
    { $count ->
        [one] { $count } { of-piece }
       *[other] { $count } { of-pieces }
    }
these-pieces =
    { $count ->
        [1] этот { the-piece }
       *[other] эти { n-pieces }
    }
n-boxes =
    { $count ->
        [one] { $count } ящик
        [few] { $count } ящика
       *[other] { $count } ящиков
    }
of-n-boxes =
    { $count ->
        [one] { $count } ящика
       *[other] { $count } ящиков
    }
n-homes =
    { $homes ->
        [one] { $homes } цель
        [few] { $homes } цели
       *[other] { $homes } целей
    }
of-n-homes =
    { $homes ->
        [one] { $homes } цели
       *[other] { $homes } целей
    }
of-n-holes =
    { $holes ->
        [one] { $holes } ямы
       *[other] { $holes } ям
    }
the-lock =
    { $lock ->
        [sofa] диван
       *[box] ящик
    }
n-locks =
    { $locks ->
        [one]
            { $locks } закреплённый { $lock ->
                [sofa] диван
                [mixed] предмет
               *[box] ящик
            }
        [few]
            { $locks } закреплённых { $lock ->
                [sofa] дивана
                [mixed] предмета
               *[box] ящика
            }
       *[other]
            { $locks } закреплённых { $lock ->
                [sofa] диванов
                [mixed] предметов
               *[box] ящиков
            }
    }
the-blocker =
    { $blocker ->
        [sofa] диван
       *[box] ящик
    }
of-victim =
    { $victim ->
        [sofa] дивана
        [mixed] предмета
       *[box] ящика
    }
the-way =
    { $dir ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    }
of-dashed-place =
    { $piece ->
        [sofa] <subject>пунктирных клеток</subject>
       *[box] <subject>пунктирной клетки</subject>
    }

## Pieces that can never move, or never leave a line.

reason-corner =
    { $piece ->
        [sofa] Этот диван <fault>зажат стенами</fault>, и его уже не вытолкнуть.
       *[box] Этот ящик <fault>в углу</fault>, и его уже не вытолкнуть.
    }
reason-cornered-by-locks =
    { $locks ->
        [1] Этот { the-piece } <fault>зажат в углу</fault>: мешает закреплённый { the-lock }.
       *[other] Этот { the-piece } <fault>зажат в углу</fault>: мешают { n-locks }.
    }
reason-cornered-by-wardrobe =
    { $piece ->
        [sofa] Этот диван <fault>не пролезет</fault> в шкаф, а в другую сторону его уже не толкнуть.
       *[box] Этот ящик <fault>зажат в углу</fault> у шкафа, ведь проход <fault>закрыт с другого конца</fault>.
    }
reason-frozen = Эти { n-pieces } <fault>заклинило</fault>: каждый мешает другому.
reason-wall =
    { $count ->
        [1] Этот ящик
       *[other] Эти { n-boxes }
    } уже { $is_along_lock ->
        [yes] не увести с <subject>закрашенной линии</subject>, а на ней
       *[no] <fault>не отодвинуть от стены</fault>, а вдоль неё
    } { $ends_at_lock ->
        [yes]
            { $homes ->
                [0] нет свободных целей
                [one] всего { $homes } свободная цель
                [few] всего { $homes } свободные цели
               *[other] всего { $homes } свободных целей
            }
       *[no]
            { $homes ->
                [0] нет целей
               *[other] всего { n-homes }
            }
    }.

## What you cannot get to.

reason-walled-off = Этот { the-piece } отрезан от вас стенами.
reason-piece-cut-off =
    { $locks ->
        [1] Закреплённый { the-lock } <fault>отрезает вас</fault> от этого { of-piece }.
       *[other] Эти { n-locks } <fault>отрезают вас</fault> от этого { of-piece }.
    }
reason-homes-cut-off =
    { $locks ->
        [0] Стены <fault>отрезают</fault>
        [1] Этот закреплённый { the-lock } <fault>отрезает</fault>
       *[other] Эти { n-locks } <fault>отрезают</fault>
    } { $count ->
        [1]
            { $are_holes ->
                [yes]
                    { $is_last ->
                        [yes] последнюю яму.
                       *[no] нужную вам яму.
                    }
               *[no]
                    { $is_last ->
                        [yes] последнюю цель.
                       *[no] нужную вам цель.
                    }
            }
       *[other]
            { $are_holes ->
                [yes] отмеченные ямы, а остальных не хватит.
               *[no] отмеченные цели, а остальных не хватит.
            }
    }
reason-cheese-walled-off = Сыр отрезан стенами.
reason-out-of-reach =
    { $rests ->
        [1]
            { $slides ->
                [yes] Остановиться вы можете только на <subject>клетке, где стоите</subject>,
               *[no] Вам уже не сойти с <subject>клетки, где вы стоите</subject>,
            } а с неё не толкнуть { these-pieces }.
       *[other]
            { $slides ->
                [yes] Остановиться вы можете только на <subject>закрашенных клетках</subject>,
               *[no] Вам уже не уйти с <subject>закрашенных клеток</subject>,
            } и ни с одной из них не толкнуть { these-pieces }.
    }
reason-shut-in =
    { $count ->
        [1] Этот { the-piece } вас запер.
       *[other] Эти { n-pieces } вас заперли.
    } { $would_strand ->
        [yes] На <fault>пол в полоску</fault> вам не выйти, разве что ценой застрявшего { of-victim }.
       *[no] На <fault>пол в полоску</fault> вам не выйти.
    }
reason-corral =
    { $count ->
        [1]
            Этот { the-piece } отгораживает <fault>пол в полоску</fault>. { $would_strand ->
                [yes] За него уже не зайти, разве что ценой застрявшего { of-victim }.
               *[no] За него уже не зайти.
            }
       *[other]
            Эти { n-pieces } отгораживают <fault>пол в полоску</fault>. { $would_strand ->
                [yes] За них уже не зайти, разве что ценой застрявшего { of-victim }.
               *[no] За них уже не зайти.
            }
    }
reason-corral-jams =
    Эти { n-boxes } не пускают вас на <fault>пол в полоску</fault>. { $count ->
        [2] Как туда ни пробирайся, один из них застрянет.
       *[other] Как туда ни пробирайся, либо один застрянет, либо останется группа поменьше, которую всю на цели не поставить.
    }
reason-no-stand-jams =
    Чтобы толкнуть этот ящик { the-way }, надо <subject>встать сюда</subject>. { $count ->
        [2] Как за него ни заходи, один из этих 2 ящиков застрянет.
       *[other] Как за него ни заходи, либо один из этих { of-n-boxes } застрянет, либо останется группа поменьше, которую всю на цели не поставить.
    }

## One move that would save the game.

reason-no-stand =
    { $from ->
        [ghost] Чтобы толкнуть этот { the-piece } { the-way } с { of-dashed-place }, надо <subject>встать сюда</subject>, но
        [later] Допустим, этот { the-piece } дошёл до { of-dashed-place }. Чтобы толкнуть его { the-way }, надо <subject>встать сюда</subject>, но
        [either-half] Этот { the-piece } можно было бы толкнуть { the-way }, <subject>встав сюда</subject>, но
       *[here] Чтобы толкнуть этот { the-piece } { the-way }, надо <subject>встать сюда</subject>, но
    } { $obstacle ->
        [many] с <subject>закрашенных клеток</subject> сюда не ведёт ни один ход.
       *[one]
            { $is_on_tile ->
                [yes] <fault>клетку занимает</fault>
               *[no] <fault>путь преграждает</fault>
            } { $obstacle ->
                [itself] сам { the-piece }.
                [locked] закреплённый { the-blocker }.
                [alike] другой { the-blocker }.
                [moved] к тому времени { the-blocker } с крестиком.
                [hole] вон та яма.
               *[unlike] вон тот { the-blocker }.
            }
    }{ $would_strand ->
        [yes] { " " }Этого не обойти, разве что ценой застрявшего { of-victim }.
       *[no] { "" }
    }
reason-mover-cannot-stop =
    { $from ->
        [ghost] Чтобы толкнуть этот { the-piece } { the-way } с { of-dashed-place }, надо <subject>остановиться здесь</subject>, но
        [later] Допустим, этот { the-piece } дошёл до { of-dashed-place }. Чтобы толкнуть его { the-way }, надо <subject>остановиться здесь</subject>, но
        [either-half] Этот { the-piece } можно было бы толкнуть { the-way }, <subject>остановившись здесь</subject>, но
       *[here] Чтобы толкнуть этот { the-piece } { the-way }, надо <subject>остановиться здесь</subject>, но
    } { $would_strand ->
        [yes] ради упора пожертвовать нечем.
       *[no] остановить вас уже нечем.
    }
reason-slides-across-home =
    { $would_strand ->
        [yes] Этот ящик проезжает { the-way } через <subject>ту цель</subject>, а ради упора пожертвовать нечем.
       *[no] Этот ящик проезжает { the-way } через <subject>ту цель</subject>, и остановить его там уже нечем.
    }
reason-box-cannot-stop =
    { $would_strand ->
        [yes] Этот ящик мог бы дойти до цели, <subject>остановись он здесь</subject>, но ради упора пожертвовать нечем.
       *[no] Этот ящик мог бы дойти до цели, <subject>остановись он здесь</subject>, но остановить его уже нечем.
    }
reason-only-slides-across = Этот ящик может лишь проехать через <subject>ту цель</subject>: остановить его там уже нечем.

## Where a piece can still go.

reason-split-pair =
    { $is_upright ->
        [yes] Этому дивану нужны <subject>две свободные цели</subject> одна над другой, а закреплённый { the-lock } <fault>занял одну</fault> из пары.
       *[no] Этому дивану нужны <subject>две свободные цели</subject> бок о бок, а закреплённый { the-lock } <fault>занял одну</fault> из пары.
    }
reason-no-route =
    { $piece ->
        [sofa] Этот диван может попасть лишь на <subject>закрашенные клетки</subject>, а там ему не встать на две свободные цели.
       *[box]
            { $has_holes ->
                [yes] Этот ящик может попасть лишь на <subject>закрашенные клетки</subject>, а там нет свободных целей и ям.
               *[no] Этот ящик может попасть лишь на <subject>закрашенные клетки</subject>, а там нет свободных целей.
            }
    }
reason-no-route-past-lock =
    Закреплённый { the-lock } <fault>стоит на пути</fault>, и { $piece ->
        [sofa] этот диван может попасть лишь на <subject>закрашенные клетки</subject>, а там ему не встать на две свободные цели.
       *[box]
            { $has_holes ->
                [yes] этот ящик может попасть лишь на <subject>закрашенные клетки</subject>, а там нет свободных целей и ям.
               *[no] этот ящик может попасть лишь на <subject>закрашенные клетки</subject>, а там нет свободных целей.
            }
    }
reason-too-few-homes =
    Эти { n-pieces } могут дойти в общей сложности лишь до { $holes ->
        [0]
            { $homes ->
                [1] одной <subject>отмеченной цели</subject>
                [one] { $homes } <subject>отмеченной цели</subject>
               *[other] { $homes } <subject>отмеченных целей</subject>
            }
       *[other]
            { $homes ->
                [0]
                    { $holes ->
                        [1] одной <subject>отмеченной ямы</subject>
                        [one] { $holes } <subject>отмеченной ямы</subject>
                       *[other] { $holes } <subject>отмеченных ям</subject>
                    }
               *[other] { of-n-homes } и { of-n-holes } (они <subject>отмечены</subject>)
            }
    }{ $needed ->
        [0] .
       *[other] , а нужно { $needed }.
    }{ $missed ->
        [0] { "" }
        [1] { " " }<fault>Цель в полоску</fault> им не занять никогда.
       *[other] { " " }<fault>Цели в полоску</fault> им не занять никогда.
    }
reason-too-few-left =
    На { these-pieces } { $left ->
        [0] не осталось ни свободных целей, ни ям.
        [one] осталась всего { $left } <subject>свободная цель или яма</subject>.
        [few] осталось всего { $left } <subject>свободные цели или ямы</subject>.
       *[other] осталось всего { $left } <subject>свободных целей или ям</subject>.
    }

## The order in which homes are filled.

reason-facing-homes =
    Чтобы занять любую из этих 2 целей, надо стоять на другой. Займёте одну — <fault>закроете другую</fault>.
reason-homes-block-each-other =
    { $piece ->
        [box] Какую из этих 2 целей ни займи первой, ящик на ней <fault>перекроет путь</fault> к другой.
       *[other] Какое из этих 2 мест ни займи первым, { the-piece } на нём <fault>перекроет путь</fault> к другому.
    }
reason-first-home-is-in-the-way =
    { $piece ->
        [box] Какую из этих { of-n-homes } ни займи первой, ящик на ней <fault>перекроет путь</fault>, который ещё нужен.
       *[other]
            Какое из этих { $homes ->
                [one] { $homes } места
               *[other] { $homes } мест
            } ни займи первым, { the-piece } на нём <fault>перекроет путь</fault>, который ещё нужен.
    }
reason-too-soon =
    { $would_strand ->
        [yes] Чтобы ни один не застрял, эти { n-pieces } могут первой занять только <fault>цель с крестиком</fault>,
       *[no] Эти { n-pieces } могут первой занять только <fault>цель с крестиком</fault>,
    } а { $first ->
        [sofa] диван
       *[box] ящик
    } на ней { $count ->
        [2] <fault>перекроет путь</fault> второму.
       *[other] <fault>перекроет путь</fault>, который ещё нужен.
    }

## Pieces that hinder one another.

reason-no-safe-push =
    { $count ->
        [1] <fault>Стрелки</fault> — это все возможные толчки этого { of-piece }, и после любого он застрянет.
       *[other] <fault>Стрелки</fault> — это все возможные толчки этих { of-n-pieces }, и после любого какой-то { the-piece } застрянет.
    }
reason-gridlock =
    { $is_plain ->
        [yes] Эти { n-pieces } мешают друг другу:
       *[no] Эти { n-pieces } зависят друг от друга:
    } { $delivered ->
        [0]
            { $count ->
                [2] какой ни доставь, второй застрянет.
               *[other] какой ни доставь, один из остальных застрянет.
            }
       *[other]
            { $loose ->
                [1] оставшийся не поставить на цель, не оставив без цели другой.
               *[other] если на целях их станет больше, чем сейчас, какой-то застрянет.
            }
    }{ $has_arrows ->
        [yes] { " " }<fault>Красная стрелка</fault> — толчок, после которого один застрянет сразу.
       *[no] { "" }
    }
reason-needs-a-push = Для победы нужен толчок, но после любого толчка все ящики на цели уже не вернуть.
reason-no-way-home = Как ни толкай, этот { the-piece } до цели не дойдёт.
reason-only-alone = Каждый из этих { of-n-boxes } в одиночку дошёл бы до цели, но вместе они всегда мешают один другому.
reason-one-too-many = Без любого из этих { of-n-boxes } остальные дошли бы до целей, но все вместе не могут.
reason-no-order =
    { $count ->
        [2] С какого ни начни, оба этих { of-piece } на цели не поставить.
       *[other] С какого ни начни, все эти { n-pieces } на цели не поставить.
    }

## Parcels.

the-parcel =
    { $label ->
        [rug] ковёр
        [fridge] холодильник
        [treadmill] тренажёр
       *[wardrobe] шкаф
    }
the-parcel-capital =
    { $label ->
        [rug] Ковёр
        [fridge] Холодильник
        [treadmill] Тренажёр
       *[wardrobe] Шкаф
    }
of-parcel =
    { $label ->
        [rug] ковра
        [fridge] холодильника
        [treadmill] тренажёра
       *[wardrobe] шкафа
    }
the-line =
    { $label ->
        [rug] дорожка
        [fridge] лёд
       *[treadmill] лента
    }
the-line-capital =
    { $label ->
        [rug] Дорожка
        [fridge] Лёд
       *[treadmill] Лента
    }
line-ran =
    { $label ->
        [fridge] шёл
       *[other] шла
    }
reason-covered-hole = Ковёр <fault>накрыл яму</fault>, которая была нужна <subject>этому ящику</subject>.
reason-line-in-the-way =
    { $carried ->
        [box] <fault>{ the-line-capital }</fault> от { of-parcel } теперь уносит этот ящик с <subject>клетки, где он должен встать</subject>.
        [you] <fault>{ the-line-capital }</fault> от { of-parcel } теперь уносит вас с <subject>клетки, где надо встать</subject>.
       *[nothing] { the-line-capital } от { of-parcel } теперь покрывает <fault>клетки в полоску</fault>.
    } Будь там всё по-прежнему, вы ещё могли бы победить.
reason-wrong-side =
    { the-parcel-capital } въехал <fault>не с той стороны</fault>, двигаясь { the-way }. Если бы { the-line } <subject>{ line-ran } { $better ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    }</subject>, вы ещё могли бы победить.
reason-wrong-home =
    { $label ->
        [wardrobe] Этот шкаф <fault>не на той цели</fault>. Стой он на <subject>пунктирной</subject>, вы ещё могли бы победить.
       *[other] { the-parcel-capital } попал <fault>не на ту цель</fault>. Если бы { the-line } { line-ran } от <subject>пунктирной</subject>, вы ещё могли бы победить.
    }
reason-rug-took-home = Ковёр <fault>забрал цель</fault>, в которой нуждался этот { the-piece }. Раскатав его с <subject>пунктирной цели</subject>, вы могли бы победить.
reason-spent-in-hole = { the-parcel-capital } упал в <fault>эту яму</fault>, а там его не распаковать. Стой он на <subject>пунктирной цели</subject>, вы могли бы победить.
reason-home-taken = Обычный ящик <fault>занял цель</fault>, нужную для <subject>этого { of-parcel }</subject>. Поменяйся они местами, вы ещё могли бы победить.
reason-cannot-unpack =
    { $label ->
        [wardrobe] Вы могли бы победить, если бы этот шкаф стоял на <subject>пунктирной цели</subject>, но туда его уже не доставить
       *[other] Вы могли бы победить, если бы этот { the-parcel } въехал на <subject>пунктирную цель</subject>, двигаясь { the-way }, но с той стороны его уже не подвести
    }{ $would_strand ->
        [yes] { " " }так, чтобы ничего не застряло.
       *[no] .
    }
reason-unpacked-too-soon = { the-parcel-capital } <fault>распакован слишком рано</fault>. В одном из решений { the-parcel } встаёт на эту же цель, но после других ходов.

## Warp.

reason-no-slide = С этой клетки никуда не уехать. До финиша не добраться.
reason-trap =
    { $rests ->
        [1]
            { $circles ->
                [yes] Любой путь отсюда возвращает на эту же клетку или кружит без конца.
               *[no] Любой путь отсюда возвращает на эту же клетку.
            }
       *[other]
            Любой путь с этих { $rests ->
                [one] { $rests } <subject>закрашенной клетки</subject>
               *[other] { $rests } <subject>закрашенных клеток</subject>
            } { $circles ->
                [yes] кончается на одной из них или кружит без конца.
               *[no] кончается на одной из них.
            }
    } До финиша не добраться.
