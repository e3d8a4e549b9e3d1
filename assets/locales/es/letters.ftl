## The lost letters.

letters-name = Cartas
letters-title = Cartas perdidas: { $found } de { $total }
letters-envelope =
    { $is_found ->
        [yes] Carta { $number }
       *[no] Carta { $number }, aún perdida
    }
letters-address = Para Mr. Mover, El Camión, dondequiera que esté
letters-still-lost = Esta sigue perdida. { $client }: «Recuerdo haber visto un sobre en el suelo».
letters-found = ¡Una carta perdida! Lleva tu nombre.
letters-read = Leerla

letters-text =
    { $number ->
        [1] Anoche volví a ver tu lamparita encendida en el camión, tesoro. Cargas con la cama de todos menos con la tuya. ¿Adónde vas cuando se acaban las cajas? Quisiera saber adónde mandarte la mermelada.
        [2] Dice Doña Mora que duermes en el camión. Se me cayó una bandeja entera de panecillos. Vamos a hacer una reunión sobre el asunto, y es secreta, así que, por favor, no leas esto.
        [3] He buscado tu dirección en los archivos y solo consta «en camino». Sí di con una casita más allá del faro, vacía desde hace cuarenta años. Una simple nota al pie. No le des importancia.
        [4] ¡Una preguntita, por nada en especial! ¿Cuánto mides con el gorro puesto? ¡No es para una puerta!
        [5] Me salió una obra pasando el faro. El tejado, más que nada, y lo que lo sostiene. El cliente no sabe nada, como a mí me gusta. ¿Tú querrías una ventana al mar? Tarde, ya está puesta.
        [6] Aviso oficial. El reglamento exige que los domicilios se estén quietos, por lo que no pude entregar estas cartas. No las he perdido. Me he limitado a depositarlas donde sin duda ibas a trabajar.
        [7] Querido, me han pedido que actúe como si no pasara nada, y es el papel de mi vida. Mis cortinas casi favoritas ya tienen un buen hogar. No puedo decir de quién. Te van a encantar.
        [8] Amigo mío, resulta que poseo una casita. Un fastidio espantoso. La he puesto a nombre de cierto conocido que jamás se sienta. La llave está bajo el felpudo, o lo estará cuando haya felpudo.
        [9] Ya hay felpudo. Lo tejí yo misma y lleva una sola palabra. Te medí las botas mientras empujabas.
        [10] Grumete, una gata se ha instalado en esa casa de la que no se habla. Cada noche se sienta en la ventana y mira si viene un camión. Yo le dejo un arenque. No es a mí a quien espera.
        [11] ¡Todos hemos estado entrenando! ¡Por una vez íbamos a cargar TUS cajas! ¡Probamos con una! ¡¿Pero CÓMO lo haces?! ¡Siguen en el camión!
       *[12] Una luz solo está para enseñarle a alguien el camino a casa, muchacho. La mía apunta a tu puerta desde el martes. Es la última casa del camino. Allí estaremos todos.
    }
