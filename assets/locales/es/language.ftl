### Spanish, for Spain and Latin America alike: no vosotros, no voseo, no "coger". Quotation marks are « ».
### Bawdy somewhere, so avoided: "tirar" without "de", "meterla", "pico", "trabajito", "perder plumas".
###
### box: caja
### home: meta (to fill one: ocupar; "casa" only where the story plays on it)
### push: empuje, empujar
### move: paso wherever it is counted or numbered; movimientos only for moves as such (saved, pasted, copied)
### par: par
### parcel: paquete (it unpacks: se abre; what is in it: se desembala)
### piece: pieza
### room: sala (of a maze: celda)
### level: nivel
### sofa: sofá
### lock: el candado; a box "queda fija", and a locked box is a "caja fija"
### stuck: atascada, atascar
### tile: casilla
### wall, floor, ice: pared, suelo, hielo
### hole: hoyo (a box fills it: rellenar; a rug covers it: cubrir)
### arrow, belt: flecha, cinta
### wardrobe: armario
### rug, carpet: alfombra, alfombrado
### fridge: nevera
### treadmill: caminadora
### slide: deslizarse, deslizamiento
### stopper or buffer, bridge: tope, puente
### start, finish, choice tile (Warp): inicio (never salida, which is also an exit), llegada, parada
### bump: choque, chocar
### clue maze: laberinto lógico (Lógica on a tab or a card)
### striped, dashed, shaded, crossed: a rayas, punteada, sombreada, tachada
### coach: el guía
### hint: pista
### nudge: idea
### tip: consejo
### rewind: rebobinar
### undo, redo: deshacer, rehacer
### reverse play, pull: al revés (partida inversa), tirón, tirar de
### snapshot: instantánea
### solution: solución
### record, best: récord
### dead tile: casilla muerta
### job: encargo (odd jobs: recados)
### puzzle: puzle
### set, collection: serie, colección
### skin: aspecto
### draft: borrador
### mover, avatar: personaje
### town, harbour, van: pueblo, puerto, camión
###
### The player is "tú". So is Mr. Mover to every client, since the clients also speak the coach's words.
### Furniture is always singular and has its article, so no line may put "a" or "de" before it, or agree with its gender.
###
### Mrs Bramble: Doña Mora, of the Casita. A doting granny, fond of diminutives; says "tesoro".
### Bruno Crumb: Bruno Migas, of the Panadería. Hearty, and thinks in dough.
### Professor Quill: Profesor Plumilla, of the Biblioteca. Bookish and pleased with himself.
### Coach Pip: Profe Pip, of the Pista de hielo and the pond. Bubbly, of no stated gender; says "campeón".
### Chief Birch: Capataz Troncoso, of the Obra. Gruff, in short sentences.
### Postmaster Percy: Don Palomo, of Correos. Talks like an official form.
### Madame Vesper: Madame Vesper, of the Teatro. A diva; says "querido".
### Lord Brock: Lord Tejón, of the Mansión. Dry and old-fashioned; says "amigo mío" and "uno".
### Miss Tassel: Señorita Borla, of Alfombras Borla. A fussy aesthete; says "cielo".
### Skipper Tusk: Capitán Colmillo, of the Pescadería. Tells tall tales; says "grumete".
### Coach Hopkins: Entrenador Brincos, of the Gimnasio. Shouts; says "fiera".
### Keeper Wick: Don Candil, of the Faro. Very old and very slow; says "muchacho".
### Fragile the cat: La gata Frágil, of the Casa de Mr. Mover. Haughty, and secretly fond.
### Inspector Nibbs: Inspectora Pizca, a mouse ("la ratoncita"). Solemn about cheese.

language-name = Español
language-english-name = Spanish
language-font = Noto Sans

list-next = { $items }, { $next }
list-last = { $items } y { $last }

full-stop = .
