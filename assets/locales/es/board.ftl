## Counts.

count-moves =
    { $count ->
        [one] paso
       *[other] pasos
    }
count-pushes =
    { $count ->
        [one] empuje
       *[other] empujes
    }
count-bumps =
    { $count ->
        [one] choque
       *[other] choques
    }
count-par = par
count-room = celda

status-boxes-home =
    { $all ->
        [one] { $home } de { $all } caja en meta
       *[other] { $home } de { $all } cajas en meta
    }
status-sofas-home =
    { $all ->
        [one] { $home } de { $all } sofá en meta
       *[other] { $home } de { $all } sofás en meta
    }
status-pieces-home = { $home } de { $all } en meta
status-warp = Un deslizamiento, un paso
status-maze = Oro: sin pasos de más
status-clue-maze = Oro: sin choques

## Where a level stands.

place-in-chapter = { $chapter } · { $number } de { $all }
place-extra-room = { $building } · extra { $number }
place-in-collection = { $number } de { $all } · { $collection }
place-todays-job = Encargo de hoy
place-daily-job = Encargo diario
place-difficulty = Dificultad { $difficulty }
place-seed = Semilla { $seed }
place-clipboard = Del portapapeles

## Mr. Mover speaks.

mover-name = Mr. Mover

furniture-sofa = el sofá
furniture-parcel =
    { $label ->
       *[wardrobe] el armario
        [rug] la alfombra
        [fridge] la nevera
        [treadmill] la caminadora
    }
unpacking-1 = Ya está { $furniture } en su sitio.
unpacking-2 = ¡Aquí está { $furniture }, sin un rasguño!
unpacking-3 = Así que era { $furniture } lo que pesaba tanto.

## The pointer.

pointer-choose-for-box = Elige una casilla iluminada para llevar allí la caja.
pointer-choose-for-sofa = Elige una casilla iluminada para llevar allí el sofá.
pointer-no-way-through = Desde aquí no puedes cruzar ese armario.
pointer-box-locked = Esa caja está fija en su meta.
pointer-sofa-locked = Ese sofá está fijo en sus metas.
pointer-open-hole = Primero hay que rellenar ese hoyo con una caja.
pointer-walk-too-far = Está muy lejos para calcularlo de una vez. Acércate primero.
pointer-no-stop = No hay forma de detenerse ahí.
pointer-no-slide = Ahí no se llega ni a pie ni deslizándose.
pointer-no-walk = No hay forma de llegar ahí.
pointer-only-dead-corner = Desde aquí, eso solo se puede empujar a un rincón sin salida.
pointer-box-stuck = Ahora mismo no se puede empujar esa caja.
pointer-sofa-stuck = Ahora mismo no se puede empujar ese sofá.
pointer-no-route-for-box = No se puede empujar la caja hasta ahí.
pointer-no-route-for-sofa = No se puede empujar el sofá hasta ahí.
pointer-not-straight = El ratón empuja en una sola línea recta cada vez, y ninguna lleva ahí.
pointer-too-far = Está muy lejos para calcularlo de una vez. Arrastra primero un tramo.
pointer-only-dead-tiles = La empujes adonde la empujes, esa caja ya no llegará a una meta.
pointer-dead-tile = Desde ahí, la caja nunca llegaría a una meta.
pointer-dead-corner = De ese rincón ya no saldría nunca.
