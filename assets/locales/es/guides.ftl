## What each game tells of itself.

guide-mover-caption = Reglas Mover
guide-mover-goal = Lleva cada caja a una meta. La que llega se queda.
guide-mover-rules = Usa las flechas. Empuja cada caja a una meta, donde queda fija. No puedes tirar de ella.
guide-mover-won = Cada caja está en su meta.
guide-classic-caption = Reglas clásicas
guide-classic-goal = Lleva cada caja a una meta. Sokoban clásico, sin candado.
guide-classic-rules = Usa las flechas. Empuja cada caja a una meta. No queda fija ni puedes tirar de ella.
guide-warp-caption = Warp
guide-warp-goal = Deslízate por hielo y flechas hasta la bandera.
guide-warp-rules = Deslízate hasta la bandera. Las flechas te desvían; aros, cajas y bordes te frenan.
guide-warp-won = Llegaste a la bandera.
guide-maze-caption = Laberinto
guide-maze-goal = Lleva a la ratoncita al queso entre paredes ocultas.
guide-maze-rules = Lleva a la ratoncita al queso con las flechas. Las paredes no se ven hasta que chocas.
guide-maze-won = La ratoncita ya tiene su queso.
guide-maze-gold = Lo lograste: ni un paso de más.
guide-maze-no-gold = El oro exige no dar pasos de más.
guide-clue-maze-caption = Laberinto lógico
guide-clue-maze-rules = Llega al queso sin chocar. Los números cuentan paredes ocultas. Un clic marca un lado.
guide-clue-maze-gold = Lo lograste: ni un choque.
guide-clue-maze-no-gold = Para el oro hay que llegar sin chocar.
guide-house = Una sala de Mr. Mover con hielo, flechas, un hoyo o un sofá.
guide-parcels-kind = Una sala de Mr. Mover con paquetes que la cambian al abrirse.

## What Shift with an arrow does.

guide-shift-run = Correr
guide-shift-preview = Ver ruta
guide-shift-mark = Marcar

## The legend.

legend-push = Empuja las cajas de una en una. No puedes tirar de ellas.
legend-home = Lleva cada caja a una meta.
legend-spare-home = Si sobra una meta, queda vacía.
legend-ice = En el hielo resbalas, como las cajas, salvo tras empujar.
legend-ice-brief = El hielo resbala.
legend-belt = Una flecha lleva hacia donde apunta, a ti o a una caja.
legend-belt-brief = Las flechas desvían.
legend-hole = Una caja rellena un hoyo y cuenta como entregada.
legend-hole-brief = Una caja rellena un hoyo.
legend-sofa = Empuja el sofá por cualquier mitad hasta dos metas. No resbala.
legend-sofa-brief = Un sofá ocupa dos metas.
legend-carpet = El alfombrado es suelo normal.
legend-carpet-brief = El alfombrado es suelo.
legend-wardrobe = Dos armarios en sus metas forman una puerta.
legend-wardrobe-brief = Los armarios son puertas.
legend-rug = La alfombra se vuelve suelo, hasta una pared o caja fija.
legend-rug-brief = La alfombra se extiende.
legend-fridge = En su meta, la nevera pone hielo delante. El hielo resbala.
legend-fridge-brief = La nevera pone hielo.
legend-treadmill = En su meta, la caminadora pone flechas delante.
legend-treadmill-brief = La caminadora pone flechas.
legend-lock = En una meta, la caja queda fija.
legend-no-lock = Una caja en una meta aún se puede empujar.
legend-finish = Llegada: alcánzala para ganar.
legend-start = Inicio: resbala como el resto del hielo.
legend-arrow = Flecha: te desvía.
legend-choice = Parada: te detiene y eliges rumbo.
legend-block = Caja: te frena.
legend-cheese = Lleva a la ratoncita al queso.
legend-hidden-walls = Las paredes no se ven hasta que chocas.
legend-maze-gold = Para el oro, no repitas choques ni andes en círculos.
legend-reasoning = Razona para llegar al queso sin chocar.
legend-clue = El número cuenta las paredes internas ocultas de su celda.
legend-marks = Un clic marca un lado: pared, abierto o nada.
