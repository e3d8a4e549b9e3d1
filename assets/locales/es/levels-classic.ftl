classic-no-lock-name = Sin candado
classic-passing-through-name = De paso
classic-parking-name = Estacionamiento
classic-out-and-back-name = Ida y vuelta
classic-knots-name = Nudos

## 01-no-lock

classic-warm-up-title = Para empezar
classic-warm-up-tip = Empuja cada caja a una meta. Con reglas clásicas, nada queda fijo.
classic-move-along-title = Circulen
classic-move-along-tip = Una caja que está en una meta se puede volver a sacar.
classic-make-way-title = Abran paso
classic-stopover-title = Con escala
classic-swap-places-title = Cambio de sitio
classic-stacked-up-title = Apiladas

## 02-passing-through

classic-just-visiting-title = De visita
classic-just-visiting-tip = Una meta también es camino. La primera que pisa una caja quizá no sea la última.
classic-conveyor-title = En cadena
classic-through-the-hall-title = Por el pasillo
classic-town-square-title = Plaza Mayor
classic-shunting-yard-title = Cambio de vías
classic-revolving-door-title = Puerta giratoria

## 03-parking

classic-lay-by-title = Área de descanso
classic-lay-by-tip = Deja una caja donde no estorbe y vuelve a buscarla más tarde.
classic-double-parked-title = En doble fila
classic-corner-lot-title = En la esquina
classic-ring-road-title = Circunvalación
classic-valet-title = Déjeme las llaves
classic-rush-hour-title = Embotellamiento

## 04-out-and-back

classic-step-aside-title = Hazte a un lado
classic-step-aside-tip = Las cajas que empiezan en una meta quizá deban salir. Procura que puedan volver.
classic-spring-cleaning-title = Limpieza general
classic-house-guest-title = El huésped
classic-upheaval-title = Revuelo
classic-nearly-done-title = Ya casi
classic-one-more-thing-title = Una cosa más
classic-grand-tour-title = La gran gira

## 05-knots

classic-loose-end-title = Cabo suelto
classic-loose-end-tip = Prueba «Jugar al revés», en Acciones. Si tus dos partidas se encuentran, se unen.
classic-square-knot-title = Nudo llano
classic-slip-knot-title = Nudo corredizo
classic-tangle-title = Maraña
classic-bowline-title = As de guía
classic-cats-cradle-title = Juego de hilos
classic-gordian-title = Nudo gordiano
