## Choosing a skin.

command-skin = Choose a skin
skin-heading = Skin
skin-row = Look
skin-none = The building
skin-plain = Plain
skin-tile-row = Tile size
skin-tile = { $pixels } pixels
skin-use = Use it
skin-open = Open an image
skin-cancel = Cancel
skin-remark = A skin is for plain rooms. The town and the harbour keep their own look.

## Why a file is no skin. $size is a width and a height.

# $cause is in the system's words.
skin-unreadable = The skin { $name } cannot be read: { $cause }.
skin-no-image = { $name } is no skin: it is not a whole PNG or BMP image.
skin-too-large = { $name } is too large for a skin: it has { $size } pixels, and the limit is { $limit } a side.
skin-no-layout = { $name } is no skin: its { $size } pixels do not divide into square tiles, at least 4 across and 4, 6, 7, 8 or 10 down.
skin-bad-key = The skin { $name } cannot be used: { $key } in its .ini file is missing or does not fit the image.

## Pictures.

command-picture = Save a picture
picture-too-large = The picture would be too large. The limit is 64 million pixels.
