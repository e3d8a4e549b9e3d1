## Skins and pictures.

command-skin = Skin wählen
skin-heading = Skin
skin-row = Aussehen
skin-none = Das Gebäude
skin-plain = Schlicht
skin-tile-row = Feldgröße
skin-tile = { $pixels } Pixel
skin-use = Nehmen
skin-open = Bild öffnen
skin-cancel = Abbrechen
skin-remark = Skins gelten für einfache Räume. Stadt und Hafen behalten ihr Aussehen.

skin-unreadable = Der Skin { $name } ist nicht lesbar: { $cause }.
skin-no-image = { $name } ist kein Skin: Es ist kein vollständiges PNG- oder BMP-Bild.
skin-too-large = { $name } ist zu groß für einen Skin: Es hat { $size } Pixel, erlaubt sind { $limit } pro Seite.
skin-no-layout = { $name } ist kein Skin: { $size } Pixel lassen sich nicht in quadratische Felder teilen, mindestens 4 in der Breite und 4, 6, 7, 8 oder 10 in der Höhe.
skin-bad-key = Der Skin { $name } ist nicht verwendbar: { $key } fehlt in seiner .ini-Datei oder passt nicht zum Bild.

command-picture = Bild speichern
picture-too-large = Das Bild würde zu groß. Erlaubt sind 64 Millionen Pixel.
