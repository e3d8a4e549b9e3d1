odd-jobs-small-jobs-name = Poca cosa
odd-jobs-the-lock-name = El candado
odd-jobs-building-walls-name = Levantar paredes
odd-jobs-homes-in-the-way-name = Metas que estorban
odd-jobs-spare-homes-name = Metas de sobra
odd-jobs-the-big-move-name = La gran mudanza
odd-jobs-tricky-floors-name = Suelos traicioneros
odd-jobs-old-addresses-name = Viejos domicilios
odd-jobs-return-visits-name = Segundas visitas

## 01-small-jobs

odd-jobs-reference-only-title = Solo para consulta
odd-jobs-reference-only-tip = Una caja que ya está en su meta es como una pared.
odd-jobs-reference-only-nudge = La caja fija no se moverá nunca. ¿Cómo la esquivas?
odd-jobs-two-stops-title = Dos paradas
odd-jobs-two-stops-tip = Cada caja necesita una meta. Si alguna se atasca, deshaz cuanto quieras.
odd-jobs-overshoot-title = Pasarse de la raya
odd-jobs-side-street-title = Bocacalle
odd-jobs-three-in-a-row-title = Tres en línea
odd-jobs-next-door-title = Aquí al lado
odd-jobs-tea-for-two-title = Té para dos
odd-jobs-tea-for-two-nudge = Una caja está a un empuje de su meta. Cuando llegue, ¿podrá girar todavía la otra?
odd-jobs-junction-title = El empalme

## 02-the-lock

odd-jobs-here-to-stay-title = De aquí no me muevo
odd-jobs-here-to-stay-tip = En una meta, la caja queda fija para siempre. Te cierra el paso como una pared.
odd-jobs-false-start-title = Salida en falso
odd-jobs-not-this-one-title = Esta no
odd-jobs-not-this-one-nudge = La meta lejana está detrás de la cercana. ¿Puede meterse una caja entre las dos?
odd-jobs-wait-your-turn-title = Espera tu turno
odd-jobs-wait-your-turn-nudge = Dos cajas quieren la misma meta. ¿Cuál tiene otro sitio adonde ir?
odd-jobs-right-of-way-title = Ceda el paso
odd-jobs-the-scenic-route-title = Ruta turística
odd-jobs-chimney-title = La chimenea
odd-jobs-packing-list-title = Inventario

## 03-building-walls

odd-jobs-side-alley-title = El callejón
odd-jobs-side-alley-tip = Cada entrega levanta una pared. Procura quedar del lado bueno.
odd-jobs-bricked-up-title = A cal y canto
odd-jobs-roadworks-title = Calle en obras
odd-jobs-fire-escape-title = Salida de incendios
odd-jobs-diversion-title = Desvío
odd-jobs-closing-time-title = Hora de cerrar
odd-jobs-burning-bridges-title = Quemar las naves

## 04-homes-in-the-way

odd-jobs-pothole-title = El bache
odd-jobs-pothole-tip = Una meta vacía atrapa cualquier caja que la toque. Esquívala.
odd-jobs-mind-the-gap-title = Ojo con el hueco
odd-jobs-flypaper-title = Atrapamoscas
odd-jobs-slalom-title = Eslalon
odd-jobs-minefield-title = Campo minado
odd-jobs-the-long-haul-title = Largo recorrido

## 05-spare-homes

odd-jobs-odd-one-out-title = La que sobra
odd-jobs-odd-one-out-tip = Algunas metas quedarán vacías. Averigua cuáles antes de ocupar ninguna.
odd-jobs-to-let-title = Se alquila
odd-jobs-house-hunting-title = Buscando casa
odd-jobs-vacancies-title = Hay vacantes
odd-jobs-red-herrings-title = Señuelos
odd-jobs-empty-promises-title = Promesas vacías

## 06-the-big-move

odd-jobs-cellar-steps-title = Bajada al sótano
odd-jobs-cellar-steps-tip = Una casa entera. Una entrega puede cerrar una puerta: planea el orden de los cuartos.
odd-jobs-back-kitchen-title = La cocina del fondo
odd-jobs-old-town-title = Casco antiguo
odd-jobs-moving-day-title = Día de mudanza
odd-jobs-guest-wing-title = Ala de invitados
odd-jobs-courtyard-title = El patio
odd-jobs-long-gallery-title = La galería
odd-jobs-town-house-title = Casa en el centro
odd-jobs-service-hatch-title = El pasaplatos
odd-jobs-the-manor-title = La casona

## 07-tricky-floors

odd-jobs-wrong-trench-title = Esa zanja no era
odd-jobs-wrong-trench-tip = Aquí hay hoyos, flechas, hielo y sofás, como los que conoces del pueblo.
odd-jobs-wrong-trench-nudge = Los dos hoyos se tragarían la primera caja. ¿Cuál necesitas pisar?
odd-jobs-sorting-hatch-title = La ventanilla
odd-jobs-sorting-hatch-nudge = La cinta te hace pasar de largo por la ventanilla. ¿Cómo acabaría una casilla antes?
odd-jobs-encore-lap-title = Otra vuelta
odd-jobs-encore-lap-nudge = Una caja suelta también es tu freno. ¿Te hará falta cuando la entregues?
odd-jobs-after-you-darling-title = Tú primero, querido
odd-jobs-after-you-darling-nudge = El sofá está a un empuje de sus metas. ¿Quién debe pasar antes de que se acomode?
odd-jobs-dry-rot-title = Termitas
odd-jobs-dry-rot-nudge = Hay que rellenar el hoyo antes de que cruce el sofá. ¿Dónde puede esperar el sofá mientras pasa la caja?
odd-jobs-stage-door-title = Entrada de artistas
odd-jobs-stage-door-nudge = El sofá solo cabe por una puerta. ¿Dónde puede esperar la caja mientras pasa el sofá?
odd-jobs-double-act-title = Dúo cómico
odd-jobs-double-act-nudge = El sofá que llegue primero deja fuera al otro. ¿Cuánto puede acercarse cada uno antes de que entre alguno?
odd-jobs-open-house-title = Puertas abiertas
odd-jobs-open-house-nudge = La caja que da la vuelta a la casa patina sobre la última meta. ¿Qué podría esperarla para frenarla?

## 08-old-addresses

odd-jobs-either-shelf-title = Cualquier estante
odd-jobs-either-shelf-tip = Hay más metas que cajas, así que elige: una meta puede quedar vacía.
odd-jobs-either-shelf-nudge = La caja fija es como una pared. ¿Por qué lado prefieres rodearla?
odd-jobs-firm-footing-title = Pisar firme
odd-jobs-firm-footing-nudge = Para ponerte tras la caja lejana debes cruzar la esquina. ¿Qué hace falta para eso?
odd-jobs-two-trenches-title = Dos zanjas
odd-jobs-two-trenches-nudge = Los dos hoyos se tragarían una caja. ¿Por encima de cuál necesitas pasar?
odd-jobs-return-to-sender-title = Devolver al remitente
odd-jobs-return-to-sender-nudge = Aquí no puedes ponerte detrás de la caja. ¿Hasta dónde debe ir para que puedas?
odd-jobs-twin-beds-title = Camas gemelas
odd-jobs-twin-beds-nudge = No puedes ponerte debajo de la caja izquierda. ¿De qué otro modo llegaría a su cama, y desde dónde la empujarías?
odd-jobs-think-twice-title = Piénsalo dos veces
odd-jobs-think-twice-nudge = Para ocupar la meta de arriba debes pisar la otra. ¿Puedes preparar antes las dos cajas?
odd-jobs-round-the-block-title = Vuelta a la manzana
odd-jobs-round-the-block-nudge = Cualquier entrega corta la vuelta. ¿Hasta dónde puede ir cada caja antes de que debas entregar una?

## 09-return-visits

odd-jobs-sitting-tenant-title = Inquilino vitalicio
odd-jobs-sitting-tenant-tip = En estas salas manda el candado: cada entrega se convierte en pared.
odd-jobs-sitting-tenant-nudge = La meta de arriba está tras la caja fija. ¿Qué caja puedes alinear debajo, y cómo?
odd-jobs-pecking-order-title = El escalafón
odd-jobs-pecking-order-nudge = La caja de más abajo tiene una sola entrada. ¿A qué meta llega, y quién debe abrirle paso?
odd-jobs-loading-dock-title = Muelle de carga
odd-jobs-loading-dock-nudge = ¿Dónde puedes dejar una caja en el almacén para que la última aún pueda girar?
odd-jobs-near-miss-title = Por un pelo
odd-jobs-near-miss-nudge = Cada caja empieza cerca de la meta que necesita la otra. ¿Pueden cambiarse de sitio sin pisar ninguna?
odd-jobs-show-home-title = Casa de muestra
odd-jobs-show-home-nudge = La caja de abajo tiene que bajar la escalera. ¿Adónde podría ir antes, para dejarte salir?
odd-jobs-last-things-first-title = Empezar por el final
odd-jobs-last-things-first-nudge = Imagina el último empuje. ¿Dónde te pondrás? ¿Podrás llegar ahí todavía?
odd-jobs-eggshells-title = Con pies de plomo
odd-jobs-eggshells-nudge = Solo la fila central es segura. ¿Cómo mueves tres cajas por ella para poder pasar?
