## The Bakery's cellar.

maze-client = Inspectora Pizca
maze-request = Yo inspecciono el queso aquí abajo. Al panadero, ni una palabra: no sabe nada.
maze-greeting = Ya es oficial. Tengo placa. Era una galleta, así que tengo media placa.
maze-farewell = ¡Lo supo siempre! Bruno es quien deja el queso y escribe los números. Empiezo el lunes.
maze-job-request = Llegó un queso nuevo, y no va a inspeccionarse solo. ¡Tú delante!
maze-job-thanks = Inspeccionado, aprobado y, lamento decirlo, desaparecido. ¿Mañana a la misma hora?

maze-the-standard-maze-name = El de siempre
maze-the-standard-maze-opening = Pizca, inspectora de quesos. Tú guías y yo olfateo.
maze-the-standard-maze-story-1 = Manchego. Aprobado. ¡Silencio! Esos pasos son de Bruno Migas, el panadero.

maze-clue-mazes-name = Laberintos lógicos
maze-clue-mazes-opening = Alguien ha escrito números con tiza en mi suelo.
maze-clue-mazes-story-1 = Brie. Aprobado. Para ser justa, tuve que probarlo entero.
maze-clue-mazes-story-2 = ¿Quién escribe estos números? Tiene una zarpa enorme.
maze-clue-mazes-story-3 = Edam. Lo dejó en un platito. Qué despistado.
maze-clue-mazes-story-4 = Este venía con servilleta. Una servilleta muy pequeña.
maze-clue-mazes-story-5 = Bruno tararea allá arriba. No sospecha nada.
maze-clue-mazes-story-6 = Emmental. Alguien ya le inspeccionó algunas partes.
maze-clue-mazes-story-7 = Estornudé y el techo dijo «Salud». Cosas de las casas viejas.
maze-clue-mazes-story-8 = Roquefort y una uva. ¿Quién pierde UNA uva?
maze-clue-mazes-story-9 = Acaba de preguntar, bien alto, si a alguien le gusta el gouda. Asentí.
maze-clue-mazes-story-10 = ¡Gouda! Qué suerte. Soy la reina del sigilo.

maze-in-the-dark-name = A oscuras
maze-in-the-dark-opening = El sótano del fondo. Aquí no hay tiza, solo mi nariz.
maze-in-the-dark-story-1 = Lo encontré con la nariz. Las paredes, también.
maze-in-the-dark-story-2 = No me asusta la oscuridad. Los bigotes me tiemblan siempre.
maze-in-the-dark-story-3 = Alguien ha atado cojincitos a las esquinas.
maze-in-the-dark-story-4 = Eso era una vela. No aprueba.
maze-in-the-dark-story-5 = A Bruno se le cayó una bufandita por la trampilla. ¡De mi talla! Qué oso tan torpe.
maze-in-the-dark-story-6 = El techo dice: «Caliente, caliente».
maze-in-the-dark-story-7 = Empiezo a sospechar que alguien sospecha algo.
maze-in-the-dark-story-8 = Una nota: «Uno más, inspectora». ¿Cómo sabe mi cargo?
maze-in-the-dark-story-9 = Un queso entero, con mi nombre escrito con pasas. Se abre la trampilla…

## 01-the-standard-maze

maze-first-sniff-title = Primer rastro
maze-first-sniff-tip = Las paredes están ocultas. Si chocas con una, se queda en el mapa.

## 02-clue-mazes

maze-count-the-walls-title = Cuenta las paredes
maze-count-the-walls-tip = Cada número cuenta las paredes de su celda, sin el borde. No hace falta chocar.
maze-pencil-marks-title = A lápiz
maze-pencil-marks-tip = Marca los lados que tengas claros. Si una celda ya tiene sus paredes, el resto está abierto.
maze-corners-first-title = Primero las esquinas
maze-chain-reaction-title = Reacción en cadena
maze-paper-trail-title = Atando cabos
maze-dominoes-title = Efecto dominó
maze-what-if-title = ¿Y si…?
maze-what-if-tip = Si contar no basta, supón una pared y sigue hasta que un número proteste.
maze-long-division-title = Cuentas largas
maze-second-thoughts-title = Pensándolo bien
maze-the-big-cheese-title = El gran queso

## 03-in-the-dark

maze-larder-title = La despensa
maze-larder-tip = Para el oro, no choques dos veces con la misma pared ni andes en círculos.
maze-wrong-turn-title = Por ahí no era
maze-shelves-title = Estantes
maze-four-rooms-title = Cuatro cuartos
maze-snail-shell-title = El caracol
maze-back-stairs-title = Escalera secreta
maze-the-comb-title = El peine
maze-onion-title = La cebolla
maze-the-warren-title = La madriguera
