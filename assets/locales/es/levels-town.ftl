town-name = Pueblo

## The residents.

town-cottage-chat-1 = Esa silla es tuya cuando te lo pidan los pies, tesoro.
town-cottage-chat-2 = ¿Tú duermes en ese camión? Sí, ¿verdad? Toma una galletita.
town-bakery-chat-1 = ¿Un ratón en mi sótano? No, no. Es mi inspectora de quesos.
town-bakery-chat-2 = Probé a hacer roscas cuadradas. Se apilan bien, pero no ruedan.
town-library-chat-1 = Entré a buscar un chaleco y salí por el desván.
town-library-chat-2 = Alguien ha archivado a la gata en Ficción.
town-ice-rink-chat-1 = ¡Clases en el estanque! Primero nos caemos; luego, con estilo.
town-ice-rink-chat-2 = ¡Caminar! Así que era esto. Qué lento.
town-building-site-chat-1 = Conté los hoyos. Falta uno. Alguien se lo llevó.
town-building-site-chat-2 = Buen puente. Yo le habría puesto más palos.
town-parcel-depot-chat-1 = Mi bolsa no tiene ningún agujero. Es ventilación.
town-parcel-depot-chat-2 = Ya todos tienen domicilio menos tú. De lo más irregular.
town-theatre-chat-1 = Nada de autógrafos, querido. Ay, está bien. ¿Dónde firmo?
town-theatre-chat-2 = El sofá tuvo mejores críticas que yo.
town-manor-chat-1 = Esta mañana encontré otra habitación. Dentro había una tía mía.
town-manor-chat-2 = Cuarenta habitaciones, amigo mío, y todos en la cocina.
town-fish-market-chat-1 = ¿A esto le llaman río? Más agua sale de mis calcetines.
town-fish-market-chat-2 = Aquí abajo hay una trucha larga como el puente. Ayer, más.
town-gym-chat-1 = ¡Subí corriendo hasta aquí! Bueno. Me trajeron.
town-gym-chat-2 = ¡Levanta con las rodillas, fiera! ¿Cómo que solo empujas?

## 01-cottage

town-cottage-name = Casita
town-cottage-lit = Ya hay luz en la Casita
town-cottage-client = Doña Mora

town-cottage-request = ¡Por fin llegas, tesoro! Es solo un empujoncito o dos.
town-cottage-thanks = Hasta la última tacita en su sitio. ¡Quédate a probar el pastel, tesoro!
town-cottage-greeting = Para ti siempre hay un tecito, tesoro.
town-cottage-farewell = Pasa, tesoro. Te guardamos una silla.
town-cottage-job-request = Son unas cajitas del desván, tesoro. Voy preparando el té.
town-cottage-job-thanks = Todo en orden, y el té aún caliente. ¡Gracias, tesoro!

town-cottage-story-1 = Haré un tecito en cuanto aparezca el colador.
town-cottage-story-2 = Somos los primeros del pueblo, ¿sabes? Está tan oscuro…
town-cottage-story-3 = Eso tampoco era el colador.
town-cottage-story-4 = Dicen que un panadero se queda con el local de al lado.
town-cottage-story-5 = Creo que haré un pastel para cuando termines.
town-cottage-story-6 = Del colador, ni rastro. El pastel va subiendo.
town-cottage-story-7 = Solo queda un cuarto. Tiene que estar ahí.
town-cottage-story-8 = ¡El colador! Estaba en mi bolso. Ven a ver las lámparas.
town-cottage-extra-1 = No hacía falta, tesoro, pero cuánto me alegro.
town-cottage-extra-2 = Ese cuarto ya lo daba por perdido.

town-cottage-unpacking-1 = ¡Ay, { $furniture }! Qué falta me hacía.
town-cottage-unpacking-2 = Conque ahí estaba { $furniture }.
town-cottage-unpacking-3 = Mira, { $furniture }, y sin un rasguño, tesoro.

town-cottage-furniture-armchair = el sillón
town-cottage-furniture-bathtub = la bañera
town-cottage-furniture-bed = la cama
town-cottage-furniture-bookcase = la estantería
town-cottage-furniture-sewing-machine = la máquina de coser
town-cottage-furniture-stove = la estufa
town-cottage-furniture-teapot = la tetera
town-cottage-furniture-television = el televisor

town-front-door-title = La entrada
town-front-door-tip = Camina hacia la caja, tesoro, y empújala hasta su meta verde.
town-front-door-nudge = ¿Hacia dónde debes caminar para que la caja vaya delante de ti?
town-round-the-corner-title = A la vuelta
town-round-the-corner-tip = Para que una caja gire, da la vueltita y empújala por otro lado.
town-round-the-corner-nudge = ¿Dónde debes ponerte para que la caja suba?
town-turning-bay-title = Media vuelta
town-turning-bay-tip = Nada de tirar de las cajas, ¿eh? Si una se atasca, deshaz cuanto quieras.
town-turning-bay-nudge = La caja debe dejar atrás su meta antes de entrar. ¿Dónde hay sitio para ponerte detrás?
town-one-at-a-time-title = De una en una
town-one-at-a-time-tip = ¿Dos a la vez? ¡Esa espalda, tesoro! De una en una.
town-one-at-a-time-nudge = ¿Puedes separar las dos cajas antes de entregar ninguna?
town-the-long-hall-title = El pasillo largo
town-the-long-hall-tip = Aquí hay más metas que cajas, tesoro. Una puede quedar vacía.
town-the-long-hall-nudge = La caja de arriba se empuja desde la derecha. ¿Qué debe ir por el pasillo delante de ti?
town-left-hanging-title = A medias
town-left-hanging-tip = Sin prisa. Yo nunca termino una cosa antes de empezar otra.
town-left-hanging-nudge = ¿Y si empujas una caja hacia donde no es y la recuperas después?
town-wallflower-title = La tímida
town-wallflower-tip = Esta vez son tres, tesoro. Una siempre fue de quedarse junto a la pared.
town-wallflower-nudge = Una caja pegada a la pared solo avanza junto a ella. ¿Qué meta tiene ya dueña?
town-broom-cupboard-title = Entre escobas
town-broom-cupboard-tip = Aquí no quepo ni con las púas peinadas.
town-broom-cupboard-nudge = Las dos cajas están junto a sus metas. ¿Y si antes cada una se aleja un paso?
town-musical-chairs-title = Baile de sillas
town-musical-chairs-tip = Solo si tienes tiempo, tesoro. A mi hermana y a mí nos encanta cambiarnos de silla.
town-musical-chairs-nudge = Las cajas se estorban. ¿Dónde puede esperar una mientras pasa la otra?
town-the-attic-title = El desván
town-the-attic-tip = Cuarenta años de cachivaches. No quiero ni mirar.
town-the-attic-nudge = Empiezas entre cajas. ¿Cuál puedes apartar y dejar justo antes de su meta?

## 02-bakery

town-bakery-name = Panadería
town-bakery-lit = Ya hay luz en la Panadería
town-bakery-client = Bruno Migas

town-bakery-request = Es como una receta: va todo, pero en su orden.
town-bakery-thanks = El horno está encendido y el primer pan es tuyo. ¡Cuidado, que quema!
town-bakery-greeting = Aquí siempre tendrás un pan recién hecho.
town-bakery-farewell = ¡Hice un pastel del tamaño de una caja!
town-bakery-job-request = Llegó un pedido, y yo con las manos en la masa. ¿Me ayudas?
town-bakery-job-thanks = ¡En su punto! Llévate un panecillo. Llévate dos.

town-bakery-story-1 = ¡Bien! Sigamos, que dejé una masa reposando en el camión.
town-bakery-story-2 = Fui a ver la masa. Ya es el doble.
town-bakery-story-3 = La masa se salió del molde.
town-bakery-story-4 = La masa ya llegó a tu asiento. Perdón.
town-bakery-story-5 = Vino un profesor a pedir que amasemos más bajito.
town-bakery-story-6 = Una sala más, y rápido. La masa encontró la bocina.
town-bakery-story-7 = ¡Justo a tiempo! Ayúdame a llevar esa masa al horno.
town-bakery-extra-1 = Eso era puro hojaldre: capas y más capas.
town-bakery-extra-2 = ¡Y para ti fue pan comido!

town-bakery-unpacking-1 = ¡Mira, { $furniture }! Todavía con harina.
town-bakery-unpacking-2 = Ah, { $furniture }. Ahí se pega como el caramelo.
town-bakery-unpacking-3 = ¡Y sale { $furniture }!

town-bakery-furniture-bread-rack = el estante del pan
town-bakery-furniture-cake = el pastel
town-bakery-furniture-cake-counter = la vitrina
town-bakery-furniture-mixer = la batidora
town-bakery-furniture-oven = el horno

town-set-in-place-title = Bien cuajado
town-set-in-place-tip = Una caja en su meta es como el pan en el horno: ya no se toca.
town-set-in-place-nudge = La primera caja ya no se moverá. ¿Hay forma de rodearla?
town-after-you-title = Tú primero
town-after-you-tip = ¿Primero la harina o el azúcar? En una panadería, el orden lo es todo.
town-after-you-nudge = ¿Necesitas pisar la meta de arriba antes de ocuparla?
town-no-take-backs-title = Lo hecho, hecho está
town-no-take-backs-tip = La caja se pega a la primera meta que toca. Como mi caramelo.
town-no-take-backs-nudge = La caja más próxima podría ocupar la meta cercana. Pero ¿cuál llegaría entonces a la lejana?
town-shut-the-door-title = ¡Esa puerta!
town-shut-the-door-tip = Cada entrega levanta una pared. ¡Y cierra esa puerta, que se me baja la masa!
town-shut-the-door-nudge = Una meta es también una puerta. ¿Qué debes hacer antes de taparla?
town-room-to-spare-title = Sitio de sobra
town-room-to-spare-tip = Tres bandejas para dos panes. Una está solo de adorno.
town-room-to-spare-nudge = ¿Qué meta está ahí solo para tentarte?
town-double-booked-title = Doble reserva
town-double-booked-tip = Dos bodas el mismo sábado, y dos pasteles. En la agenda parecía tan fácil…
town-double-booked-nudge = Solo se puede ocupar una de las metas de arriba. ¿Cómo te pondrás detrás de la otra caja?
town-zip-title = La trenza
town-zip-tip = Mi obra maestra es el pan trenzado: por arriba, por abajo, por arriba.
town-zip-nudge = Para entregar una caja debes ponerte donde otra quedará fija. ¿Cuál va primero?
town-upstairs-title = Escalera arriba
town-upstairs-tip = La harina buena va arriba, donde la ratoncita no pueda contarla.
town-upstairs-nudge = Hay una meta al pie de la escalera. ¿Podría volver a bajar una caja que ya subió?
town-baking-tray-title = En bandeja
town-baking-tray-tip = Cuatro panecillos, una bandeja y, una vez puestos, ni tocarlos. ¡Solo para valientes!
town-baking-tray-nudge = La bandeja vacía es también tu paso. ¿Puedes alinear todas las cajas mientras lo tienes?

## 03-library

town-library-name = Biblioteca
town-library-lit = Ya hay luz en la Biblioteca
town-library-client = Profesor Plumilla

town-library-request = Han llegado mis armarios. No te alarmes por lo que hay al fondo.
town-library-thanks = ¡Demostrado y publicado! Ulularía, si aquí estuviera permitido.
town-library-greeting = Tomé el atajo para ir a desayunar y salí con un abrigo puesto.
town-library-farewell = Esto constará en las crónicas del pueblo.
town-library-job-request = Encargué un librito. Al parecer, esto son sus notas al pie.
town-library-job-thanks = Todo en su estante. Pienso citarte.

town-library-story-1 = Estudio los armarios. Se entra por uno y se sale por otro. Nadie sabe por qué.
town-library-story-2 = Capítulo primero de mi tratado: «¿Adónde fue mi sándwich?».
town-library-story-3 = El sándwich ha aparecido, en el otro armario.
town-library-story-4 = Mis colegas decían que solo había abrigos. ¡Ja!
town-library-story-5 = Te he dedicado una nota al pie.
town-library-story-6 = Me asomé y vi un búho de espaldas. Distinguidísimo.
town-library-story-7 = La nota al pie ya es un capítulo. Ardo en deseos de saber cómo termina.
town-library-story-8 = ¡Como queríamos demostrar! Salgamos. Por la puerta, para variar.
town-library-extra-1 = Eso va en el apéndice, sección Proezas.

town-library-unpacking-1 = Ítem: { $furniture }. Ya consta en el catálogo.
town-library-unpacking-2 = He aquí { $furniture }. Al fondo permanente.
town-library-unpacking-3 = Ah, { $furniture }. Temía que estuviera en préstamo.

town-library-furniture-book-trolley = el carrito de libros
town-library-furniture-bookcase = la estantería
town-library-furniture-card-index = el fichero
town-library-furniture-desk = el escritorio
town-library-furniture-globe = el globo terráqueo
town-library-furniture-reading-chair = el sillón de lectura

town-the-short-cut-title = El atajo
town-the-short-cut-tip = Entrega mi segundo armario y métete en él sin más. Confía en mí.
town-the-short-cut-nudge = Con los dos armarios en pie, ¿adónde da el fondo de este?
town-closed-stacks-title = Fondo reservado
town-closed-stacks-tip = Las cajas también pasan, y salen en el mismo sentido en que entraron.
town-closed-stacks-nudge = Lo que ocupe la meta cercana tapia la lejana. ¿Y si esa pared fuera una puerta?
town-inside-knowledge-title = Saber interior
town-inside-knowledge-tip = Mis mejores ideas nacen entre los abrigos.
town-inside-knowledge-nudge = Habrá un armario justo donde necesitas ponerte. ¿Qué podría salir de él?
town-after-hours-title = A deshoras
town-after-hours-tip = Que una puerta esté tapiada es opinable, digo yo siempre.
town-after-hours-nudge = La caja debe volver a la puerta. Si te quedas fuera, ¿qué otro camino hay?
town-double-doors-title = Puerta doble
town-double-doors-tip = Dos armarios juntos. Mis colegas preguntan de qué puede servir eso.
town-double-doors-nudge = Una caja no está en el pasillo de su meta. Si entra por una puerta, ¿por dónde sale?
town-back-to-front-title = De atrás adelante
town-back-to-front-tip = Con dos armarios lo bastante cerca, uno puede adelantarse a sí mismo.
town-back-to-front-nudge = La caja debe venir hacia ti. ¿Qué ocurre al empujar entre dos armarios?
town-dog-eared-title = Esquina doblada
town-dog-eared-tip = No des un rincón por perdido sin ver de qué están hechas sus paredes.
town-dog-eared-nudge = Un rincón junto a un armario no es una trampa. ¿Por dónde sale la caja? ¿Y la segunda vez?
town-cross-reference-title = Referencia cruzada
town-cross-reference-tip = Tres estantes, y ninguno accesible. Este será mi último capítulo.
town-cross-reference-nudge = Un armario en el cruce tiene tres puertas traseras. ¿Puedes dejar libres tres lados del otro?
town-interlibrary-loan-title = En préstamo
town-interlibrary-loan-tip = Los tomos prestados al ala este siempre vuelven. Rara vez por la misma puerta.
town-interlibrary-loan-nudge = Aquí la primera caja no puede girar. ¿Podría ir a la sala vecina y volver por otro lado?

## 04-ice-rink

town-ice-rink-name = Pista de hielo
town-ice-rink-lit = Ya hay luz en la Pista de hielo
town-ice-rink-client = Profe Pip

town-ice-rink-request = En el hielo, arrancar es fácil. ¡El deporte es frenar!
town-ice-rink-thanks = ¡Qué estilo! ¡Qué final! Nota máxima de todo el jurado.
town-ice-rink-greeting = ¡Ahí viene mi campeón! ¡Dobla esas rodillas!
town-ice-rink-farewell = ¡Vuelta de honor! ¡Vamos, vamos!
town-ice-rink-job-request = ¡Llegó material nuevo! Guárdalo, y así vas calentando.
town-ice-rink-job-thanks = ¡Qué rutina! Casi me trago el silbato.

town-ice-rink-story-1 = Tres sobre diez. ¡Brazos abiertos, cabeza alta!
town-ice-rink-story-2 = Cuatro sobre diez. Te tambaleas con sentimiento.
town-ice-rink-story-3 = ¡Cinco! Te inscribí en el torneo regional.
town-ice-rink-story-4 = ¡Seis! ¿Te dije que el regional es esta noche?
town-ice-rink-story-5 = ¡Siete! Te estoy cosiendo lentejuelas en el gorro.
town-ice-rink-story-6 = ¡Ocho! Los de la obra pararon para mirarte.
town-ice-rink-story-7 = ¡Nueve! Una rutina más. Respira.
town-ice-rink-story-8 = ¡Diez! ¡Diez! ¡Sal a saludar!
town-ice-rink-extra-1 = ¡Once! Ni siquiera hay cartel para eso.
town-ice-rink-extra-2 = Ya no tengo nada que enseñarte.

town-ice-rink-unpacking-1 = ¡Y { $furniture } cae de pie!
town-ice-rink-unpacking-2 = ¡Con ustedes, { $furniture }!
town-ice-rink-unpacking-3 = ¡Anda, { $furniture }! Ojalá le guste el frío.

town-ice-rink-furniture-cocoa-urn = la chocolatera
town-ice-rink-furniture-jukebox = la máquina de discos
town-ice-rink-furniture-resurfacer = la pulidora de hielo
town-ice-rink-furniture-skate-rack = el estante de patines
town-ice-rink-furniture-trophy-stand = la repisa de trofeos

town-first-glide-title = Primer resbalón
town-first-glide-tip = Te deslizas hasta que se acaba el hielo o algo te frena. Las cajas, igual. ¡Yupi!
town-first-glide-nudge = ¿Dónde se acaba el hielo, para poder detenerte tras la segunda caja?
town-skate-past-title = Pasar de largo
town-skate-past-tip = Una caja solo queda fija donde se detiene. ¡Puede patinar por encima de una meta!
town-skate-past-nudge = Una caja debe cruzar la meta cercana. ¿Podrá, si la otra ya está ahí?
town-pairs-skating-title = Por parejas
town-pairs-skating-tip = Las mejores parejas terminan codo con codo.
town-pairs-skating-nudge = Por ahora, nada frena una caja en la meta cercana. ¿Qué podrías poner para lograrlo?
town-overshot-title = Sin frenos
town-overshot-tip = ¡En el hielo no hay frenos, campeón! Pero tras empujar te quedas quieto, incluso aquí.
town-overshot-nudge = ¿Desde qué lado debe llegar la caja para que una pared la frene en su meta?
town-hold-the-rail-title = La barandilla
town-hold-the-rail-tip = Los novatos se agarran de lo que sea. ¡Y a mucha honra!
town-hold-the-rail-nudge = En el hielo no puedes frenar junto a la caja. ¿Y si hubiera algo justo después?
town-the-catch-title = ¡Te tengo!
town-the-catch-tip = Una buena pareja está ahí para atraparte, y luego se va patinando.
town-the-catch-nudge = ¿Podría una caja hacer de tope en el borde antes de ir a su meta?
town-figure-of-eight-title = El ocho
town-figure-of-eight-tip = ¡Vueltas y vueltas, campeón, y frena en seco!
town-figure-of-eight-nudge = Dos metas en pleno hielo, sin pared detrás. ¿Pueden las cajas turnarse como tope?
town-triple-axel-title = Triple axel
town-triple-axel-tip = Tres en una sola rutina. ¡Si te sale, abrimos la pista!
town-triple-axel-nudge = Cada una de las tres cajas debe frenar a otra. ¿Cuál frena a cuál?
town-black-ice-title = Puro hielo
town-black-ice-tip = Práctica extra, si te animas. ¡No hay ni un trocito de suelo firme!
town-black-ice-nudge = Sin suelo, solo te frena un empuje, una pared o una caja. ¿Qué esquina hay que ocupar primero?
town-gold-medal-title = Medalla de oro
town-gold-medal-tip = ¡La final! Respira hondo. No puedo ni mirar.
town-gold-medal-nudge = Las dos metas del hielo necesitan un tope en el borde del fondo. ¿Qué caja puede hacerlo y salir después?

## 05-building-site

town-building-site-name = Obra
town-building-site-lit = Ya hay luz en la Obra
town-building-site-client = Capataz Troncoso

town-building-site-request = Ojo con los hoyos. Todavía nos faltan los suelos.
town-building-site-thanks = Suelo firme, y antes de plazo. En mi cuadrilla tienes sitio.
town-building-site-greeting = Esos suelos ni crujen. Buen trabajo.
town-building-site-farewell = Trabajo sólido, desde los cimientos.
town-building-site-job-request = Descargaron todo esto donde no era. ¿Nos lo mueves?
town-building-site-job-thanks = A escuadra y a nivel. Eso es trabajar.

town-building-site-story-1 = El inspector viene el viernes. Sobra tiempo.
town-building-site-story-2 = Resulta que hoy es viernes.
town-building-site-story-3 = Está en la puerta. Lo mandé a buscar un casco duro.
town-building-site-story-4 = Ya volvió. Lo mandé a buscar uno más duro.
town-building-site-story-5 = Está saltando en tus suelos. Aguantan.
town-building-site-story-6 = Quiere ver una sala más. Haz como que trabajas.
town-building-site-story-7 = ¡Aprobado! Sal, que vamos a dar la luz.
town-building-site-extra-1 = Eso ni estaba en los planos.

town-building-site-unpacking-1 = Ahí queda { $furniture }. De ahí no se mueve.
town-building-site-unpacking-2 = Conque ahí andaba { $furniture }.
town-building-site-unpacking-3 = Listo: { $furniture }, con cuatro tornillos.

town-building-site-furniture-cement-mixer = la hormigonera
town-building-site-furniture-generator = el generador
town-building-site-furniture-stepladder = la escalera
town-building-site-furniture-wheelbarrow = la carretilla
town-building-site-furniture-workbench = el banco de trabajo

town-mind-the-hole-title = Ojo con el hoyo
town-mind-the-hole-tip = Echas una caja al hoyo y ya es suelo. ¡Y cuenta como entregada!
town-mind-the-hole-nudge = ¿Qué te permitiría cruzar?
town-footbridge-title = La pasarela
town-footbridge-tip = Un hoyo relleno lo aguanta todo: a ti, una caja, mi cuadrilla entera.
town-footbridge-nudge = La meta queda a tu espalda. Cuando haya puente, ¿qué puede volver por él?
town-queue-jumper-title = Saltarse la fila
town-queue-jumper-tip = Lo más cercano no siempre va primero. Eso lo sabe cualquier capataz.
town-queue-jumper-nudge = Hay una caja justo al lado del hoyo. ¿Y si entra la otra y esta se aparta?
town-foundations-title = Cimientos
town-foundations-tip = Los buenos cimientos se echan de abajo arriba.
town-foundations-nudge = La zanja honda pide dos cajas en línea. ¿Dónde te pondrás para hacerlas girar y entrar?
town-backfill-title = Relleno
town-backfill-tip = Tres cargas, un hoyo, y el inspector llega a mediodía.
town-backfill-nudge = Una caja solo se empuja desde la pared izquierda. ¿Cómo llegarás ahí con la meta cercana ocupada?
town-side-entrance-title = Entrada lateral
town-side-entrance-tip = Nunca te tapies dentro. A mí me pasó. Todo un invierno royendo.
town-side-entrance-nudge = Una entrega tapará la única puerta. ¿Puedes abrir otra antes?
town-the-cofferdam-title = El dique
town-the-cofferdam-tip = Buena zanja, esa. Y el inspector quiere terminado el otro lado.
town-the-cofferdam-nudge = Una caja tiene vía libre hasta la meta de abajo. ¿No hará más falta como pavimento?
town-topping-out-title = Fin de obra
town-topping-out-tip = Lo último de la obra. Termínalo y ponemos la bandera en la grúa.
town-topping-out-nudge = Dos hoyos completan una rotonda en torno al pilar. ¿Qué cajas la pavimentan y cuáles circulan?

## 06-parcel-depot

town-parcel-depot-name = Correos
town-parcel-depot-lit = Ya hay luz en Correos
town-parcel-depot-client = Don Palomo

town-parcel-depot-request = Aquí todo sigue las flechas. ¡Es el reglamento!
town-parcel-depot-thanks = Firmado, sellado y entregado. ¡De primera, Mr. Mover, de primera!
town-parcel-depot-greeting = Hoy no hay nada para ti, salvo mi gratitud.
town-parcel-depot-farewell = Último envío: un Mr. Mover, con destino a la Casita.
town-parcel-depot-job-request = El correo de la mañana llegó todo junto. ¿Podrías clasificarlo?
town-parcel-depot-job-thanks = Firmado, sellado y entregado. ¡De primera!

town-parcel-depot-story-1 = Veamos: obra en mi poder una carta con la dirección borrosa.
town-parcel-depot-story-2 = El nombre empieza por M. No es la Mansión: ya pregunté.
town-parcel-depot-story-3 = Tampoco es Madame Vesper. Solo acepta flores.
town-parcel-depot-story-4 = No es Doña Mora. Dice «Mr.».
town-parcel-depot-story-5 = La segunda línea dice «El Camión». De lo más irregular.
town-parcel-depot-story-6 = ¿Quién vive en un camión en este pueblo? Estate atento.
town-parcel-depot-story-7 = Tras la próxima sala procederé a abrirla con vapor.
town-parcel-depot-story-8 = ¡Es para ti! Una fiesta, cuando todo el pueblo tenga luz. Salgamos.
town-parcel-depot-extra-1 = Tendré que redactar una norma para eso.
town-parcel-depot-extra-2 = Deberías salir en un sello.

town-parcel-depot-unpacking-1 = Contenido: { $furniture }. Sin devolución.
town-parcel-depot-unpacking-2 = Se recibe { $furniture }. Una firma aquí.
town-parcel-depot-unpacking-3 = Consta { $furniture }. Séllese y archívese.

town-parcel-depot-furniture-luggage = el equipaje
town-parcel-depot-furniture-mail-sacks = la correspondencia
town-parcel-depot-furniture-postbox = el buzón
town-parcel-depot-furniture-scales = la báscula
town-parcel-depot-furniture-sorting-rack = el casillero

town-on-the-belt-title = Sobre la cinta
town-on-the-belt-tip = Las flechas llevan paquetes y personas por igual. ¡Sujétate el gorro!
town-on-the-belt-nudge = El paquete viaja solo por la cinta. ¿Adónde te lleva a ti?
town-redirected-title = Reenvío
town-redirected-tip = El correo mal dirigido siempre acaba volviendo aquí.
town-redirected-nudge = No puedes ponerte tras el paquete. ¿Podría la cinta traerlo hasta tu espalda?
town-last-collection-title = Último reparto
town-last-collection-tip = Si subes a esa cinta, no hay regreso. ¿Lo llevas todo?
town-last-collection-nudge = Si subes, no hay vuelta atrás. ¿Qué debes hacer, y enviar, antes de irte?
town-against-the-flow-title = A contracorriente
town-against-the-flow-tip = Un paquete empujado contra la cinta avanza una casilla, porque tú lo sujetas.
town-against-the-flow-nudge = Por tu cuenta no puedes remontar la cinta. ¿Y si tuvieras algo que empujar?
town-held-for-postage-title = Falta franqueo
town-held-for-postage-tip = Si un paquete espera al final, todo lo que viene detrás espera también.
town-held-for-postage-nudge = Necesitas detenerte sobre la cinta. ¿Qué podría retenerte ahí?
town-no-standing-title = Prohibido detenerse
town-no-standing-tip = Dos paquetes, cada uno a un paso de su mostrador. ¿Qué podría salir mal?
town-no-standing-nudge = No puedes detenerte en una cinta para empujar. ¿Adónde va entonces la caja, y cuál ocupa su meta?
town-stamp-of-approval-title = Visto bueno
town-stamp-of-approval-tip = Una sola flecha en toda la oficina, y siempre está en medio.
town-stamp-of-approval-nudge = Necesitas quedarte en la flecha, pero te arrastra. ¿Qué te retendría ahí de una vez por todas?
town-backlog-title = Correo atrasado
town-backlog-tip = Paquete detenido en la cinta, paquete que espera hasta que lo empujen. ¡Artículo 12!
town-backlog-nudge = Los paquetes hacen fila en la cinta. ¿Qué puesto de la fila queda frente a la meta de abajo?
town-the-carousel-title = Objetos perdidos
town-the-carousel-tip = Los objetos perdidos dan vueltas y vueltas. Solo personal, salvo que insistas.
town-the-carousel-nudge = Un paquete detenido en el circuito te frena ante otra puerta. ¿Qué puerta necesitas?
town-christmas-rush-title = Campaña navideña
town-christmas-rush-tip = Dos cintas, tres paquetes y ni un descanso. ¡Nuestra hora de gloria!
town-christmas-rush-nudge = Un paquete debe ir a favor de la cinta, y otro en contra. ¿Cómo se cruzan?

## 07-theatre

town-theatre-name = Teatro
town-theatre-lit = Ya hay luz en el Teatro
town-theatre-client = Madame Vesper

town-theatre-request = ¡Estrenamos hoy, querido, y los sofás siguen entre bastidores!
town-theatre-thanks = ¡Bravo, querido! El escenario está listo, y la primera fila es tuya.
town-theatre-greeting = ¡Mi estrella! Entradas agotadas hasta la primavera.
town-theatre-farewell = ¡Sal a saludar, querido!
town-theatre-job-request = Llegó la utilería y el telón sube en una hora. ¡Sálvame!
town-theatre-job-thanks = ¡Bravo! La función continúa, y todo gracias a ti.

town-theatre-story-1 = ¡Qué sentido del ritmo! ¿Nunca has pensado en actuar?
town-theatre-story-2 = Mi galán está resfriado. No es nada.
town-theatre-story-3 = Mi galán se quedó sin voz.
town-theatre-story-4 = Mi galán se fue a su casa. ¿Tú cuánto mides?
town-theatre-story-5 = Es un papelito. Entras y empujas un sofá.
town-theatre-story-6 = La he reescrito. Tres actos, todo sofá.
town-theatre-story-7 = Lord Tejón está en primera fila. ¡A escena, querido!
town-theatre-story-8 = ¡El público, en pie! Anda, sal por la puerta de artistas.
town-theatre-extra-1 = ¡Piden otra! Están lanzando cojines.
town-theatre-extra-2 = La crítica lloró, querido. Lloró.

town-theatre-unpacking-1 = ¡Entra en escena { $furniture }!
town-theatre-unpacking-2 = ¡Oh, { $furniture }! Cuántas giras compartimos.
town-theatre-unpacking-3 = Ah, { $furniture }. Qué presencia.

town-theatre-furniture-costumes = el vestuario
town-theatre-furniture-dressing-table = el tocador
town-theatre-furniture-drums = la batería
town-theatre-furniture-gramophone = el gramófono
town-theatre-furniture-harp = el arpa
town-theatre-furniture-piano = el piano

town-curtain-up-title = Arriba el telón
town-curtain-up-tip = Un sofá mide dos casillas, querido, y necesita una meta bajo cada extremo.
town-curtain-up-nudge = Se mueve a lo largo y de lado. ¿Qué va primero?
town-stage-left-title = Mutis por el foro
town-stage-left-tip = Empuja el extremo que quieras, pero un sofá jamás se gira. Yo tampoco.
town-stage-left-nudge = ¿Dónde hay sitio para rodear el otro extremo?
town-top-billing-title = Cabeza de cartel
town-top-billing-tip = ¿Un solo extremo en una meta? Sigue su camino. Solo se acomoda con los dos.
town-top-billing-nudge = Solo un par de metas admite el sofá. ¿Cuál queda entonces para la caja?
town-tight-corner-title = Sin escapatoria
town-tight-corner-tip = Una caja en un rincón está acabada, querido. Un sofá siempre tiene un segundo acto.
town-tight-corner-nudge = Con un extremo en un rincón, ¿aún se puede empujar el sofá por el otro?
town-the-understudy-title = El suplente
town-the-understudy-tip = Cinco metas en mi escenario, y solo tres que ocupar. ¡Qué dilema!
town-the-understudy-nudge = El sofá puede cruzar metas que atraparían la caja. ¿Adónde debe ir cada cual?
town-role-reversal-title = Cambio de papeles
town-role-reversal-tip = Cada uno está a un paso de su marca, querido. ¿Hay algo más sencillo?
town-role-reversal-nudge = No puedes ponerte debajo del sofá de la derecha. ¿Y si los dos se cambian de sitio?
town-front-row-title = Primera fila
town-front-row-tip = Cuatro butacas en primera fila, para dos parejas. Nadie se sienta solo, querido.
town-front-row-nudge = Las butacas del centro dejarían un sofá sin sitio. Si el de arriba ocupa las dos de un extremo, ¿entra el otro?
town-quick-change-title = Cambio de vestuario
town-quick-change-tip = Entrar, salir y volver a entrar, sin tiempo ni de respirar.
town-quick-change-nudge = El sofá llena el pasillo. ¿Puedes llevarlo a un extremo y luego al otro para que pase la caja?
town-dress-rehearsal-title = Ensayo general
town-dress-rehearsal-tip = Todo lo que pueda salir mal saldrá mal. Quédate solo si amas el drama.
town-dress-rehearsal-nudge = Para llegar al fondo, el sofá debe cruzar la meta de una caja. ¿Dónde esperan mientras las dos cajas?
town-opening-night-title = Noche de estreno
town-opening-night-tip = Lleno total, dos sofás y mis nervios destrozados. ¡Deslúmbrame!
town-opening-night-nudge = La caja estorba al sofá de arriba. ¿Puede bajar un momento y volver a subir por detrás?

## 08-manor

town-manor-name = Mansión
town-manor-lit = Ya hay luz en la Mansión
town-manor-client = Lord Tejón

town-manor-request = Tres empresas se han rendido con esta casa. Dicen que tú no lo harás.
town-manor-thanks = ¡Espléndido! El viejo caserón vuelve a ser un hogar. Esto merece una fiesta con todo el pueblo.
town-manor-greeting = Estás en tu casa, amigo mío. Cuando gustes.
town-manor-farewell = Te esperan en la Casita. A todos, de hecho.
town-manor-job-request = Han aparecido más reliquias de familia. Uno nunca sabe de dónde.
town-manor-job-thanks = Soberbia mudanza. Casi me quedo mudo.

town-manor-story-1 = Hum. La primera empresa también llegó hasta ahí.
town-manor-story-2 = Aquí se marchó la primera empresa. Uno de ellos lloraba.
town-manor-story-3 = Nadie vive aquí desde que yo era un cachorro.
town-manor-story-4 = La segunda empresa no llegó tan lejos.
town-manor-story-5 = En ese corredor aprendí a deslizarme. Lo había olvidado.
town-manor-story-6 = Puede que la tercera empresa siga por aquí.
town-manor-story-7 = Queda una sala. Me temo que me ha entrado polvo en un ojo.
town-manor-story-8 = ¡Cáspita, lo has logrado! Vayamos a verla desde el jardín.
town-manor-extra-1 = Ignoraba que tuviera esa habitación.
town-manor-extra-2 = Ah, ahí está la tercera empresa. Ten la bondad de dejarla salir.

town-manor-unpacking-1 = Cielo santo, { $furniture }.
town-manor-unpacking-2 = Ah, { $furniture } de mi tía abuela. Un espanto.
town-manor-unpacking-3 = Vaya, { $furniture }. Confiaba en que no apareciera.

town-manor-furniture-armour = la armadura
town-manor-furniture-dining-table = la mesa de banquetes
town-manor-furniture-four-poster = la cama con dosel
town-manor-furniture-tall-clock = el reloj de péndulo
town-manor-furniture-throne = el trono
town-manor-furniture-vase = el jarrón

town-the-drive-title = La alameda
town-the-drive-tip = Suelos encerados, las cintas de equipaje de papá, algún hoyo. Nada nuevo para ti, ¿cierto?
town-the-drive-nudge = ¿Dónde acabará la caja, y de qué te sirve eso?
town-trapdoor-title = La trampilla
town-trapdoor-tip = La trampilla del abuelo. He notado que uno frena en seco al borde.
town-trapdoor-nudge = Un hoyo abierto te detiene. ¿Lo necesitas como freno antes de rellenarlo?
town-stepping-stone-title = Donde hacer pie
town-stepping-stone-tip = El estanque de nenúfares se ha helado, salvo un hueco. Por ahí pescaba yo.
town-stepping-stone-nudge = No puedes detenerte en la fila de la meta. ¿Qué te daría ahí un hoyo relleno?
town-the-ballroom-title = Salón de baile
town-the-ballroom-tip = Las cajas patinan con tanta cera. El sofá pesa demasiado: una casilla por empuje.
town-the-ballroom-nudge = Un sofá no resbala en el hielo. ¿Dónde podría hacer de tope, camino de sus metas?
town-billiard-room-title = Sala de billar
town-billiard-room-tip = A la banda y a la tronera. Tu turno, amigo mío.
town-billiard-room-nudge = Las esquinas llevan la caja en torno a la mesa. ¿Cuál hay que embocar primero para frenar la otra?
town-coal-chute-title = La carbonera
town-coal-chute-tip = Directo al sótano. Allí abajo el suelo deja algo que desear.
town-coal-chute-nudge = La rampa da a un solo hoyo. Cuando sea suelo, ¿adónde puede ir la siguiente caja?
town-the-ice-house-title = El pozo de nieve
town-the-ice-house-tip = Ya casi, amigo mío. Los invitados querrán hielo en sus copas.
town-the-ice-house-nudge = Una caja que se pase de las dos metas puede servir de tope. ¿Cómo la sacarás después?
town-housewarming-title = La inauguración
town-housewarming-tip = Viene todo el pueblo. Una última sala, ¡y con estilo!
town-housewarming-nudge = En sus metas, el sofá cierra la entrada desde la cinta. ¿Quién debe dar la vuelta antes?
town-servants-stairs-title = Zona de servicio
town-servants-stairs-tip = Si estás ocioso, amigo mío, la zona de servicio da espanto.
town-servants-stairs-nudge = Una caja le allana el camino al sofá y la otra se lo tapa. ¿Podría la cinta guardar esa un rato?
town-the-orangery-title = El invernadero
town-the-orangery-tip = Congelado desde que falló la caldera. Esto es por puro deporte.
town-the-orangery-nudge = El hoyo es tu freno, y el sofá, el de la caja. ¿Cuál debes usar antes de darlo por terminado?
