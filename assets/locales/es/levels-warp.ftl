## The pond.

warp-client = { town-ice-rink-client }
warp-request = ¡Clases de patinaje! Son seis, y luego, la Gala de Invierno. Las rodillas las pones tú.
warp-greeting = ¡Mi alumno estrella! Los patos no paran de preguntar cuándo vuelves a actuar.
warp-farewell = Una confesión: no he patinado en mi vida. Yo voy de panza. ¿Me das clases?
warp-job-request = ¡Hielo nuevo, rutina nueva! Llega a la bandera antes que los patos.
warp-job-thanks = ¡Qué estilo! Mañana a la misma hora, y trae pan para el jurado.

warp-sliding-name = Deslizarse
warp-sliding-opening = ¡Bienvenido al estanque! Lección uno: arrancar.
warp-sliding-story-1 = ¡Sigues de pie! Casi todos mis alumnos terminan sentados.
warp-sliding-story-2 = Los patos vinieron a mirar. Ni caso. Son muy criticones.
warp-sliding-story-3 = Frenar chocando también es frenar.
warp-sliding-story-4 = ¿Que te enseñe cómo? Hoy no. Me están afilando los patines.
warp-sliding-story-5 = Un pato levantó un dos. Es sobre diez, me temo.
warp-sliding-story-6 = ¡Brazos abiertos! No, no estás cargando un armario.
warp-sliding-story-7 = ¡Lección uno, aprobada! Ya te inscribí en la Gala de Invierno.

warp-arrows-name = Flechas
warp-arrows-opening = Lección dos: las curvas. No te piden opinión.
warp-arrows-story-1 = Esas flechas las pinté yo. Algunas, a propósito.
warp-arrows-story-2 = ¡Inclínate hacia dentro! El otro dentro.
warp-arrows-story-3 = Ese grito casi iba al compás de la música.
warp-arrows-story-4 = ¿Yo? Me encantaría, pero tengo los patines en la tintorería.
warp-arrows-story-5 = Los patos ya van por el cuatro. Uno se lo sostenía a un amigo.
warp-arrows-story-6 = Tomaste esa curva antes que tu gorro.
warp-arrows-story-7 = ¡Curvas, aprobadas! La Gala ya vendió su primera entrada. A mí.

warp-choice-tiles-name = Paradas
warp-choice-tiles-opening = Lección tres: frenar a propósito.
warp-choice-tiles-story-1 = ¡Frenaste y no se rompió nada! ¿Qué se siente?
warp-choice-tiles-story-2 = Al frenar, haz una pose. Esa no.
warp-choice-tiles-story-3 = Los patos han formado un comité.
warp-choice-tiles-story-4 = ¿Mis patines? Se los presté a una garza.
warp-choice-tiles-story-5 = Ya elegí tu música. Es casi todo tuba.
warp-choice-tiles-story-6 = El comité te da un cinco y pregunta si hay pan.
warp-choice-tiles-story-7 = ¡Frenado, aprobado! Ahora, hablemos de tu traje.

warp-at-rest-name = En reposo
warp-at-rest-opening = Lección cuatro: estarse quieto, con actitud.
warp-at-rest-story-1 = La flecha dijo «ve» y tú dijiste «no». ¡Eso es arte!
warp-at-rest-story-2 = Quieto, que te tomo las medidas. ¿Eres alérgico a las plumas?
warp-at-rest-story-3 = Irás de cisne. De cisne con gorro de lana.
warp-at-rest-story-4 = Un cisne de verdad se enteró y quiere hablar contigo.
warp-at-rest-story-5 = ¿Una demostración? ¿Con este tobillo? Los pingüinos sí tenemos tobillos.
warp-at-rest-story-6 = El cisne ahora está en el jurado. Es un contratiempo.
warp-at-rest-story-7 = ¡Aprobado! Y el cisne parpadeó primero.

warp-no-way-back-name = Sin vuelta atrás
warp-no-way-back-opening = Lección cinco: compromiso. Ya pegamos los carteles.
warp-no-way-back-story-1 = ¡Nunca mires atrás! Un poco por estilo y un poco por el cisne.
warp-no-way-back-story-2 = Viene todo el pueblo. Bruno está horneando para el jurado.
warp-no-way-back-story-3 = No es un soborno. Es una merienda.
warp-no-way-back-story-4 = La garza me devolvió los patines. Rápido, escóndelos.
warp-no-way-back-story-5 = ¡Un siete de los patos! ¡Y con la boca llena!
warp-no-way-back-story-6 = ¿Nervioso? Bien. Yo estoy mudando el plumaje desde el martes.
warp-no-way-back-story-7 = ¡Aprobado! Enciende los faroles. La Gala es esta noche.

warp-loops-name = Bucles
warp-loops-opening = ¡La Gala! Los giros, y cómo salir de ellos.
warp-loops-story-1 = ¡Vuelta, vuelta y FUERA! Mi último alumno sigue girando.
warp-loops-story-2 = ¿Oyes eso? Es el público. Y la tuba.
warp-loops-story-3 = Se te descosió el disfraz. ¡Sigue sonriendo!
warp-loops-story-4 = ¡Un ocho! ¡Un nueve! ¡Un pato desmayado!
warp-loops-story-5 = El cisne está llorando. Dice que es por el frío.
warp-loops-story-6 = Una última figura. Piensa en todo lo que nunca te mostré.
warp-loops-story-7 = ¡Diez, diez y diez! Saluda al público. Luego tengo algo que decirte.

## 01-sliding

warp-thin-ice-title = Hielo fino
warp-thin-ice-tip = Te deslizas hasta que una caja o el borde te frenan. Alcanza la llegada.
warp-buffer-stop-title = Hasta el tope
warp-buffer-stop-tip = Choca con una caja para detenerte en la fila o columna que necesitas.
warp-bullseye-title = En el blanco
warp-bullseye-tip = La llegada te frena sola: basta con pasar por ella para ganar.
warp-hook-title = Gancho
warp-backhand-title = De revés
warp-open-rink-title = Pista libre
warp-three-boxes-title = Tres cajas

## 02-arrows

warp-this-way-title = Por aquí
warp-this-way-tip = Una flecha te desvía sin frenarte. Síguela con la vista antes de lanzarte.
warp-zigzag-title = Zigzag
warp-rebound-title = Rebote
warp-signposts-title = Señales
warp-pinball-title = Pinball
warp-bobsleigh-title = En trineo
warp-ricochet-title = Carambola

## 03-choice-tiles

warp-pit-stop-title = Parada técnica
warp-pit-stop-tip = Una parada te frena en seco, y puedes salir de ella hacia donde quieras.
warp-stepping-stones-title = De piedra en piedra
warp-so-near-title = Tan cerca
warp-crossroads-title = Encrucijada
warp-change-here-title = Transbordo
warp-over-the-fence-title = Tras la valla
warp-connections-title = Conexiones

## 04-at-rest

warp-against-the-grain-title = A contramano
warp-against-the-grain-tip = Una caja o el borde pueden frenarte sobre una flecha. En reposo, puedes ignorarla.
warp-ledges-title = Cornisas
warp-park-bench-title = Banco del parque
warp-contrary-title = Llevar la contraria
warp-footholds-title = Puntos de apoyo
warp-upstream-title = Río arriba
warp-sleeping-arrows-title = Flechas dormidas

## 05-no-way-back

warp-one-way-street-title = Sentido único
warp-one-way-street-tip = Algunos deslizamientos no tienen vuelta. Busca por dónde salir antes de entrar.
warp-lobster-pot-title = La ratonera
warp-trapdoors-title = Trampillas
warp-black-hole-title = Agujero negro
warp-undertow-title = Mar de fondo
warp-tightrope-title = La cuerda floja
warp-last-exit-title = Última salida

## 06-loops

warp-roundabout-title = La rotonda
warp-roundabout-tip = No puedes lanzarte si vas a dar vueltas sin fin. Busca otra forma de cruzar.
warp-whirlpool-title = Remolino
warp-orbit-title = En órbita
warp-carousel-title = Carrusel
warp-clockwork-title = Como un reloj
warp-dizzy-title = Qué mareo
warp-maelstrom-title = Vorágine
