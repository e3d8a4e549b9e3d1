## Choosing a skin.

command-skin = Elegir aspecto
skin-heading = Aspecto
skin-row = Estilo
skin-none = El del edificio
skin-plain = Sencillo
skin-tile-row = Casillas de
skin-tile = { $pixels } píxeles
skin-use = Usar
skin-open = Abrir imagen
skin-cancel = Cancelar
skin-remark = El aspecto es para las salas simples. El pueblo y el puerto conservan el suyo.

## Why a file is no skin.

skin-unreadable = No se puede leer el aspecto { $name }: { $cause }.
skin-no-image = { $name } no sirve como aspecto: no es una imagen PNG o BMP completa.
skin-too-large = { $name } es demasiado grande para un aspecto: mide { $size } píxeles, y el límite es { $limit } por lado.
skin-no-layout = { $name } no sirve como aspecto: sus { $size } píxeles no se dividen en casillas cuadradas, al menos 4 a lo ancho y 4, 6, 7, 8 o 10 a lo alto.
skin-bad-key = No se puede usar el aspecto { $name }: en su archivo .ini, { $key } falta o no encaja con la imagen.

## Pictures.

command-picture = Guardar imagen
picture-too-large = La imagen sería demasiado grande. El límite es de 64 millones de píxeles.
