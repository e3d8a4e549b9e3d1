## Choosing a skin.

command-skin = Выбрать скин
skin-heading = Скин
skin-row = Вид
skin-none = Как в здании
skin-plain = Простой
skin-tile-row = Размер клетки
skin-tile =
    { $pixels ->
        [one] { $pixels } пиксель
        [few] { $pixels } пикселя
       *[other] { $pixels } пикселей
    }
skin-use = Выбрать
skin-open = Открыть картинку
skin-cancel = Отмена
skin-remark = Скин — для обычных комнат. Город и гавань выглядят по-своему.

## Why a file is no skin.

skin-unreadable = Не удаётся прочитать скин { $name }: { $cause }.
skin-no-image = { $name } — не скин: нужна целая картинка PNG или BMP.
skin-too-large = Файл { $name } велик для скина: в пикселях это { $size }, а предел — { $limit } по стороне.
skin-no-layout = { $name } — не скин: размер { $size } не делится на квадратные клетки, от 4 в ширину и 4, 6, 7, 8 или 10 в высоту.
skin-bad-key = Скин { $name } не годится: параметр { $key } в его файле .ini отсутствует или не подходит к картинке.

## Pictures.

command-picture = Картинка в файл
picture-too-large = Картинка выйдет слишком большой. Предел — 64 миллиона пикселей.
