harbour-name = Puerto

## The residents.

harbour-carpet-shop-chat-1 = Este muelle pide a gritos una alfombra, cielo.
harbour-carpet-shop-chat-2 = ¿Cuánto mide tu puerta de ancho? No, por nada.
harbour-fish-market-chat-1 = Una vez pesqué una nevera, grumete. Llena de pescado.
harbour-fish-market-chat-2 = ¿Dije una nevera? Era un banco entero.
harbour-gym-chat-1 = ¡Diez vueltas al camión! ¡Tú, no yo!
harbour-gym-chat-2 = ¡Hoy corrí ocho kilómetros! ¡Sin moverme! ¡Qué vistas!
harbour-lighthouse-chat-1 = Voy a toda prisa, muchacho. Mi prisa es así.
harbour-lighthouse-chat-2 = Noventa años mirando ese sol. Aún no ha llegado tarde.
harbour-cottage-chat-1 = Aquí, arreglando el jardín, tesoro. ¿De quién? Tú no preguntes.
harbour-cottage-chat-2 = ¡La brisa del mar! Se mete entre las púas.
harbour-bakery-chat-1 = Traje un solo pan y ya conozco a cada gaviota por su nombre.
harbour-bakery-chat-2 = ¿Todo esto es agua con sal? ¿Y nadie le echa harina?
harbour-library-chat-1 = Lo he leído todo sobre navegación. ¿Cuál es la parte de delante?
harbour-library-chat-2 = Salí de un armario y aparecí aquí. Muy instructivo.
harbour-ice-rink-chat-1 = Tanta agua, y toda sin congelar. ¡Qué desperdicio!
harbour-ice-rink-chat-2 = Dame dos neveras y te llevo patinando al faro.
harbour-building-site-chat-1 = El hoyo más grande que he visto, y dejaron que se inundara.
harbour-building-site-chat-2 = No pica nada. Yo sí he picado algo: un trozo de muelle.
harbour-parcel-depot-chat-1 = La última casa del reparto. Qué ganas tenía.
harbour-parcel-depot-chat-2 = Si ves una carta en el suelo, está descansando. Ten a bien levantarla.
harbour-theatre-chat-1 = Hago de mascarón de proa, querido. Es un papel mudo.
harbour-theatre-chat-2 = ¡Qué amanecer! ¿Quién es el iluminador?
harbour-manor-chat-1 = Mi yate, amigo mío. En el catálogo era más grande.
harbour-manor-chat-2 = Un solo remo. Uno llega a conocer muy bien el mismo paisaje.

## 01-carpet-shop

harbour-carpet-shop-name = Alfombras Borla
harbour-carpet-shop-lit = Ya hay luz en Alfombras Borla
harbour-carpet-shop-client = Señorita Borla

harbour-carpet-shop-request = ¡Ni una triste alfombra, cielo! No puedo ni mirar.
harbour-carpet-shop-thanks = ¡Divino! ¿Y ese felpudo? Dice «Bienvenido». Ya verás de quién es.
harbour-carpet-shop-greeting = Límpiate los pies, cielo. No, en esa no. En esa tampoco.
harbour-carpet-shop-farewell = Mira al suelo cuando llegues a tu puerta, cielo.

harbour-carpet-shop-story-1 = Toda la lana es mía, ¿sabes? Pasé una primavera fresquita.
harbour-carpet-shop-story-2 = Tengo que tejer un pedido secreto. Un felpudo, muy pequeño.
harbour-carpet-shop-story-3 = Tiene que ser naranja. ¡Naranja! Tuve que recostarme.
harbour-carpet-shop-story-4 = Quieto, cielo. Solo estoy buscando el tono de tu gorro.
harbour-carpet-shop-story-5 = Me faltó lana para el felpudo. No me mires la espalda.
harbour-carpet-shop-story-6 = ¿Para quién es? Para nadie. ¿Qué número calzas?
harbour-carpet-shop-story-7 = ¡El último nudo! A la calle, cielo, y admírame.
harbour-carpet-shop-extra-1 = ¡Te escupiría! En mi familia no hay mayor elogio.

harbour-carpet-shop-unpacking-1 = ¡Ay, { $furniture }! Cuidado con los flecos, cielo.
harbour-carpet-shop-unpacking-2 = ¡Oh, { $furniture }! No combina con nada, a propósito.
harbour-carpet-shop-unpacking-3 = Ah, { $furniture }. Lloré al cerrar su caja.

harbour-carpet-shop-furniture-cushions = la pila de cojines
harbour-carpet-shop-furniture-samovar = el samovar
harbour-carpet-shop-furniture-sewing-machine = la máquina de coser
harbour-carpet-shop-furniture-spinning-wheel = la rueca
harbour-carpet-shop-furniture-till = la registradora
harbour-carpet-shop-furniture-yarn-basket = la cesta de ovillos

harbour-roll-it-out-title = Alfombra roja
harbour-roll-it-out-tip = La alfombra se desenrolla hacia donde la empujas, cielo, y cubre cualquier hoyo.
harbour-roll-it-out-nudge = ¿Qué cubrirá la alfombra si se desenrolla desde su meta?
harbour-hall-runner-title = Para el pasillo
harbour-hall-runner-tip = Una alfombra nunca estorba. Se lleva su meta consigo, y pasas por encima de las dos.
harbour-hall-runner-nudge = Para ponerte tras la caja debes cruzar la esquina. ¿Desde qué meta llegaría ahí la alfombra?
harbour-wax-and-polish-title = Encerar y pulir
harbour-wax-and-polish-tip = Acaban de encerarme esa casilla, cielo. Disfrútala mientras dure.
harbour-wax-and-polish-nudge = Una caja solo cruza esa meta mientras tenga hielo. ¿Qué debe pasar antes de poner la alfombra?
harbour-not-over-that-title = Ahí encima no
harbour-not-over-that-tip = No todo se alfombra, cielo. Se llama sobriedad.
harbour-not-over-that-nudge = La caja necesita ese hoyo. ¿Por qué lado puede entrar la alfombra sin cubrirlo?
harbour-against-the-pile-title = A contrapelo
harbour-against-the-pile-tip = Esas flechas venían con el local, cielo. No combinan con nada.
harbour-against-the-pile-nudge = La alfombra debe ir hacia la izquierda, y no puedes ponerte a su derecha. ¿Qué podría desviarla por ti?
harbour-cut-to-size-title = A medida
harbour-cut-to-size-tip = Esta es larguísima, cielo, y no encuentro las tijeras.
harbour-cut-to-size-nudge = Hay que cubrir un hoyo y conservar el otro. ¿Qué frenaría la alfombra a medio camino?
harbour-wall-to-wall-title = De pared a pared
harbour-wall-to-wall-tip = Mi sofá, en el escaparate, al otro lado de eso. ¡Que sea una entrada triunfal!
harbour-wall-to-wall-nudge = El sofá mide dos casillas de ancho, y una alfombra, una. ¿Pueden desenrollarse las dos hacia el mismo lado?
harbour-deep-pile-title = Bien mullida
harbour-deep-pile-tip = La alfombra va en la meta helada, cielo. Ay, si algo la frenara ahí…
harbour-deep-pile-nudge = La alfombra necesita un tope tras su meta helada. ¿Qué frena el tope, y qué lo saca del hielo?

## 02-fish-market

harbour-fish-market-name = Pescadería
harbour-fish-market-lit = Ya hay luz en la Pescadería
harbour-fish-market-client = Capitán Colmillo

harbour-fish-market-request = Espabila, grumete, que se calienta la pesca.
harbour-fish-market-thanks = ¡Viento en popa! Apartaré una olla de sopa. Dicen que alguien estrena casa.
harbour-fish-market-greeting = ¿Te conté del mozo de mudanzas que conocí? Así de grande era.
harbour-fish-market-farewell = Echa el ancla, grumete. Llegaste a buen puerto.

harbour-fish-market-story-1 = ¿Te conté del pez que se me escapó? Largo como mi aleta.
harbour-fish-market-story-2 = Largo como tu camión, aquel pez. ¿Dije aleta?
harbour-fish-market-story-3 = Me remolcó dos vueltas al faro. Candil lo vio todo.
harbour-fish-market-story-4 = No le preguntes a Candil.
harbour-fish-market-story-5 = Era una sardina. La solté. Tenía cara de extrañar su casa.
harbour-fish-market-story-6 = Todos necesitan un puerto, hasta una sardina. ¡Todos a cubierta!
harbour-fish-market-extra-1 = Esto lo contaré durante años, y sin tener que exagerar.
harbour-fish-market-extra-2 = Esa sala era grande como una ballena. Yo estuve allí.

harbour-fish-market-unpacking-1 = ¡Por mil ballenas, { $furniture }!
harbour-fish-market-unpacking-2 = Ah, { $furniture }. Dobló dos veces el cabo de Hornos.
harbour-fish-market-unpacking-3 = Ahí va { $furniture }. El olor ya se le irá.

harbour-fish-market-furniture-anchor = el ancla
harbour-fish-market-furniture-aquarium = el acuario
harbour-fish-market-furniture-barrel = el barril
harbour-fish-market-furniture-chowder-pot = la olla de sopa
harbour-fish-market-furniture-lobster-pot = la jaula de langostas
harbour-fish-market-furniture-scales = la balanza

harbour-on-ice-title = Bien fresco
harbour-on-ice-tip = Una nevera congela la cubierta que tiene a proa, grumete. Con metas y todo.
harbour-on-ice-nudge = ¿Qué hace una caja al llegar a una meta helada con sitio detrás?
harbour-flying-fish-title = Pez volador
harbour-flying-fish-tip = Una vez vi a un arenque saltar por encima de un pesquero. De dos pesqueros.
harbour-flying-fish-nudge = La meta cercana atrapa todo lo que va a la lejana. ¿Hacia dónde debe mirar la nevera?
harbour-live-bait-title = Cebo vivo
harbour-live-bait-tip = Con el pez chico se pesca el grande. Yo de cebo uso un tiburón.
harbour-live-bait-nudge = Si congelas la meta cercana, ninguna caja se detiene en ella. ¿Y si la primera aún no estuviera guardada?
harbour-the-big-thaw-title = El deshielo
harbour-the-big-thaw-tip = ¡Una alfombra en una pescadería! La señorita Borla no aceptó un no.
harbour-the-big-thaw-nudge = La caja puede patinar sobre la meta, pero tú debes seguirla. ¿Qué paquete deja el paso libre?
harbour-drop-anchor-title = Echar el ancla
harbour-drop-anchor-tip = Cualquier tonto sabe zarpar, grumete. Yo fui ese tonto.
harbour-drop-anchor-nudge = Para llegar al otro lado debes girar en el hielo, pero sigues de largo. ¿Qué podría frenarte ahí?
harbour-round-the-horn-title = Cabo de Hornos
harbour-round-the-horn-tip = Navega mucho al este y volverás a casa por el oeste. Yo lo hice dos veces.
harbour-round-the-horn-nudge = ¿Dónde acaba el hielo si tiene un armario en cada extremo?
harbour-against-the-tide-title = Contra viento y marea
harbour-against-the-tide-tip = Ningún marino vence a la corriente. Espera a que se congele.
harbour-against-the-tide-nudge = Las flechas te apartan de la caja de la pared. ¿Desde qué lado podría la nevera helar una?
harbour-cold-current-title = Corriente fría
harbour-cold-current-tip = Mis bigotes anuncian una ola de frío. Nunca dicen por dónde.
harbour-cold-current-nudge = La nevera no puede mirar a la meta que hay que helar. ¿Adónde va el hielo con los armarios abiertos?

## 03-gym

harbour-gym-name = Gimnasio
harbour-gym-lit = Ya hay luz en el Gimnasio
harbour-gym-client = Entrenador Brincos

harbour-gym-request = ¡Rodillas arriba, fiera! Tú empujas, yo grito. ¡Equipo!
harbour-gym-thanks = ¡Récord personal! Y ahora, el ejercicio más duro, fiera: sentarse.
harbour-gym-greeting = ¿Día de descanso, fiera? Yo llevo novecientos seguidos.
harbour-gym-farewell = ¡Última vuelta, fiera! ¡A descansar! ¡Es una orden!

harbour-gym-story-1 = ¡Ya calentamos! Te mostraría cómo, pero tengo que sostener el silbato.
harbour-gym-story-2 = ¡Siente cómo quema! Yo lo siento desde aquí.
harbour-gym-story-3 = ¿Saltar, yo? Cuando quiera. Hoy no. No es el pantalón adecuado.
harbour-gym-story-4 = ¿Cuántas cajas van, fiera? ¿Y no te sentaste ni una vez?
harbour-gym-story-5 = Está bien. Nunca he saltado. Parece tan alto…
harbour-gym-story-6 = ¿Ese brinquito cuando una caja llega a la meta? ¿Era yo?
harbour-gym-story-7 = ¡Salté! ¡Llevo todo el rato saltando! ¡Sal a verme!
harbour-gym-extra-1 = ¡Serie extra! ¡De oro, fiera! Me tragué el silbato.

harbour-gym-unpacking-1 = ¡Arriba { $furniture }! ¡Con las rodillas!
harbour-gym-unpacking-2 = ¡Va { $furniture }! ¡Y respira!
harbour-gym-unpacking-3 = ¡Mira, { $furniture }! Impecable. Sin estrenar.

harbour-gym-furniture-ball-cart = el carro de balones
harbour-gym-furniture-barbell = la barra de pesas
harbour-gym-furniture-podium = el podio
harbour-gym-furniture-pommel-horse = el potro
harbour-gym-furniture-punchball = la pera de boxeo
harbour-gym-furniture-water-cooler = el dispensador de agua

harbour-warm-up-title = Calentamiento
harbour-warm-up-tip = ¡La caminadora lanza su cinta al frente! ¡Las cajas viajan en ella! ¡Vamos, fiera!
harbour-warm-up-nudge = No puedes ponerte tras la caja para hacerla girar. ¿Qué podría desviarla por ti?
harbour-going-nowhere-title = A ninguna parte
harbour-going-nowhere-tip = ¡Correr, correr y darse contra la pared! ¡Eso es entrenar!
harbour-going-nowhere-nudge = La cinta no lleva a ninguna meta. ¿Desde dónde podrías empujar la caja hasta una?
harbour-resistance-title = Resistencia
harbour-resistance-tip = ¡No tan rápido, fiera! ¡Despacio! ¡Que duela!
harbour-resistance-nudge = ¿Cuánto avanza una caja si la empujas contra una cinta?
harbour-cross-training-title = Ejercicio cruzado
harbour-cross-training-tip = ¡Dos caminadoras, fiera! ¡El doble de sudor! ¡Y sin esperar turno!
harbour-cross-training-nudge = Una caja debe seguir recto y otra debe girar. ¿Cuál pasa antes de poner la segunda cinta?
harbour-take-a-breather-title = Un respiro
harbour-take-a-breather-tip = ¡Ojo con el hoyo! ¡Rellena el hoyo! ¡No tiene que ser ahora!
harbour-take-a-breather-nudge = La cinta cubre un hoyo relleno, pero se salta uno abierto. ¿Cuál dejaría bajarse a una caja a medio camino?
harbour-couch-potato-title = Campeón de sofá
harbour-couch-potato-tip = ¡No hay cinta que haga correr a un sofá, fiera! ¡Lo tengo comprobado! ¡A diario!
harbour-couch-potato-nudge = La cinta lleva la caja demasiado lejos. ¿Qué podría quedarse encima sin que lo arrastre?
harbour-the-relay-title = Relevos
harbour-the-relay-tip = ¡De la cinta al armario! ¡De armario a armario! ¡No sueltes el testigo!
harbour-the-relay-nudge = La cinta puede entregar un armario. ¿Por dónde saldrá lo siguiente que viaje en ella?
harbour-cool-down-title = Enfriamiento
harbour-cool-down-tip = ¡No pierdas de vista lo que lanzas, fiera! ¡Mi chichón lo demuestra!
harbour-cool-down-nudge = La caja pasa de largo por la meta helada. ¿Y si la cinta te la devolviera de frente?

## 04-lighthouse

harbour-lighthouse-name = Faro
harbour-lighthouse-lit = Ya hay luz en el Faro
harbour-lighthouse-client = Don Candil

harbour-lighthouse-request = Sin prisa, muchacho. La lámpara solo lleva apagada desde mis noventa.
harbour-lighthouse-thanks = Ya está. Ahora sigue la luz. Esa casita a oscuras lleva tu nombre.
harbour-lighthouse-greeting = Ya empecé a bajar la escalera. Espérame para la primavera.
harbour-lighthouse-farewell = Te dejaré la luz encendida.

harbour-lighthouse-story-1 = Doscientos escalones. Ve tú delante. Yo salí en marzo.
harbour-lighthouse-story-2 = Yo nací con la casa puesta, ¿sabes? Se ahorra en cajas.
harbour-lighthouse-story-3 = ¿El pez de Colmillo? Lo vi. Me hizo falta el telescopio.
harbour-lighthouse-story-4 = Vamos por la mitad. Aquí dejé un té una vez. Ya no debe de quemar.
harbour-lighthouse-story-5 = Desde aquí vi encenderse el pueblo. Ventana a ventana.
harbour-lighthouse-story-6 = Y cada noche, un camión junto al camino. Con alguien durmiendo dentro.
harbour-lighthouse-story-7 = Has cargado con la casa de todos menos con la tuya, muchacho.
harbour-lighthouse-story-8 = Llegamos, y tengo un fósforo. Sal a ver adónde apunta.
harbour-lighthouse-extra-1 = Llevaba sesenta años aplazando esa sala. Me has alegrado el siglo.

harbour-lighthouse-unpacking-1 = Vaya, { $furniture }. Si acabo de cerrar esa caja. Hace cuarenta años.
harbour-lighthouse-unpacking-2 = Ah, { $furniture }. Dame un momento para alegrarme.
harbour-lighthouse-unpacking-3 = Mira, { $furniture }. Más joven que yo, y cruje más.

harbour-lighthouse-furniture-bell = la campana de barco
harbour-lighthouse-furniture-foghorn = la sirena de niebla
harbour-lighthouse-furniture-great-lamp = la gran lámpara
harbour-lighthouse-furniture-rocking-chair = la mecedora
harbour-lighthouse-furniture-ship-in-a-bottle = el barco embotellado
harbour-lighthouse-furniture-telescope = el telescopio

harbour-round-the-world-title = La vuelta al mundo
harbour-round-the-world-tip = La cinta entra por un armario y sale por el otro. El hielo también. Y la alfombra.
harbour-round-the-world-nudge = Si la cinta sigue hacia el este, ¿adónde acaba llegando?
harbour-arms-length-title = Brazos largos
harbour-arms-length-tip = Un sofá no pasa por un armario. Le dediqué once años.
harbour-arms-length-nudge = El sofá no cabe por los armarios, pero ¿y tus brazos?
harbour-the-brink-title = Al borde
harbour-the-brink-tip = Noventa años en un acantilado, y siempre me detuve en el borde.
harbour-the-brink-nudge = Con el suelo helado, ¿qué te frenará junto a la bajada?
harbour-turn-of-the-tide-title = Cambio de marea
harbour-turn-of-the-tide-tip = Baja y sube. Basta con estar listo para cada una.
harbour-turn-of-the-tide-nudge = Una caja debe viajar al este y otra al oeste, por el mismo suelo. ¿Qué marea va primero?
harbour-overboard-title = Por la borda
harbour-overboard-tip = Dos alfombras, muchacho. Aún no decido dónde las quiero. Dame un año.
harbour-overboard-nudge = La alfombra debe desenrollarse hacia las metas del sofá. ¿Sobre qué podrías ponerte para empujarla hacia allí?
harbour-round-the-point-title = Doblar el cabo
harbour-round-the-point-tip = Compré la caminadora para ir más despacio. Tiene otros usos.
harbour-round-the-point-nudge = Nunca podrás empujar la alfombra hacia donde debe desenrollarse. ¿Qué podría desviarla al entrar?
harbour-the-gangplank-title = La tabla
harbour-the-gangplank-tip = Hay un hueco en el suelo. Tengo pendiente caerme por él.
harbour-the-gangplank-nudge = Un armario dará al hoyo. ¿Qué debe pasar primero para que pueda pasar lo demás?
harbour-breakwater-title = Rompeolas
harbour-breakwater-tip = Todo acaba llegando a tierra, si algo se le pone delante.
harbour-breakwater-nudge = La caja debe detenerse en la meta helada que hay bajo el sofá. ¿Qué podría hacer de tope?
harbour-ships-that-pass-title = Barcos en la noche
harbour-ships-that-pass-tip = Un armario solo no es más que una pared. He conocido paredes estupendas.
harbour-ships-that-pass-nudge = El primer armario solo es tope hasta que llega su gemelo. ¿Qué debe frenar antes?

## 05-movers-house

harbour-movers-house-name = Casa de Mr. Mover
harbour-movers-house-lit = Ya hay luz en casa de Mr. Mover
harbour-movers-house-client = La gata Frágil

harbour-movers-house-request = He elegido esta casa. Puedes vivir en ella tú también. Trae las cajas.
harbour-movers-house-thanks = Esa era la última caja, y era tuya. Quien llega a casa se queda.
harbour-movers-house-greeting = Llegas tarde. Me senté en tu sillón para que no se enfriara.
harbour-movers-house-farewell = Entra y cierra la puerta. Estamos en casa.

harbour-movers-house-story-1 = «Frágil». Lo decía la caja donde me encontraron. Tú la llevaste sin inclinarla.
harbour-movers-house-story-2 = Estas siempre estuvieron al fondo del camión. Llevan tu nombre.
harbour-movers-house-story-3 = El camión está vacío. Sal. No estoy ronroneando, son las tuberías.

harbour-movers-house-unpacking-1 = Ah, { $furniture }. Es para ti. Es decir, para mí.
harbour-movers-house-unpacking-2 = Bien, { $furniture }. Ahí dormiré yo.
harbour-movers-house-unpacking-3 = Sí, sí, { $furniture }. Guarda la caja.

harbour-movers-house-furniture-cat-basket = la cesta de gato
harbour-movers-house-furniture-easy-chair = el sillón
harbour-movers-house-furniture-fireplace = la chimenea
harbour-movers-house-furniture-hat-stand = el perchero
harbour-movers-house-furniture-sack-barrow = la carretilla
harbour-movers-house-furniture-tea-table = la mesita de té

harbour-the-back-stairs-title = La escalera de atrás
harbour-the-back-stairs-tip = Esa caminadora me estorba. Ponla en otro sitio. No, ahí tampoco.
harbour-the-back-stairs-nudge = La cinta debe ir hacia el oeste. ¿Cómo podrías llegar a la caminadora por su otro lado?
harbour-topsy-turvy-title = Patas arriba
harbour-topsy-turvy-tip = Armarios en las puertas. Bien. Nunca me importó adónde daba una puerta.
harbour-topsy-turvy-nudge = Una caja sale del armario en el sentido en que entró. ¿Adónde puede mandar su caja cada cuarto del este?
harbour-home-at-last-title = Por fin en casa
harbour-home-at-last-tip = Deja para el final el felpudo y la caja de la entrada. Luego podrás pasar.
harbour-home-at-last-nudge = Un solo empuje puede llevar la última caja de la puerta al desván. ¿Qué hay que tenderle, y en qué orden?
