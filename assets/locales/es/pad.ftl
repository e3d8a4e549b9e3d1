## With a gamepad.

pad-among-actions = «{ $action }» en { $start }
pad-last-move = Al último paso

pad-guide-mover-rules = Usa la cruceta. Empuja cada caja a una meta, donde queda fija. No puedes tirar de ella.
pad-guide-classic-rules = Usa la cruceta. Empuja cada caja a una meta. No queda fija ni puedes tirar de ella.
pad-guide-maze-rules = Lleva a la ratoncita al queso con la cruceta. Las paredes no se ven hasta que chocas.
pad-guide-clue-maze-rules = Llega al queso sin chocar. Los números cuentan paredes ocultas. { $shift } y una dirección marcan un lado.
pad-legend-marks = { $shift } y una dirección marcan un lado: pared, abierto o nada.
pad-play-marking = La cruceta elige celda, y { $shift } con una dirección marca ese lado. { $key } para terminar.
pad-reverse-begin = Hasta el primer tirón, atraviesas las cajas. Tira de una con { $shift } y una dirección.
pad-editor-advice-keys = { $key } pinta. { $shift } con una dirección pinta al avanzar.
pad-editor-advice-fill-keys = Pulsa { $key } en una esquina del rectángulo y luego en la opuesta.
pad-editor-advice-maze-keys = { $shift } con una dirección pone o quita esa pared.
pad-editor-advice-resize = Una dirección añade una línea por su lado. Con { $shift }, la quita.
