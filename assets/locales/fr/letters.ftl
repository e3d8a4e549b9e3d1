letters-name = Lettres
letters-title = Lettres perdues : { $found } sur { $total }
letters-envelope =
    { $is_found ->
        [yes] Lettre { $number }
       *[no] Lettre { $number }, toujours perdue
    }
letters-address = À Mr. Mover, Le Camion, où qu’il soit
letters-still-lost = Celle-ci manque encore. { $client } se rappelle avoir vu une enveloppe par terre.
letters-found = Une lettre perdue ! Elle est à votre nom.
letters-read = La lire

letters-text =
    { $number ->
        [1] J’ai encore vu votre lampe allumée dans le camion cette nuit, mon petit. Vous portez le lit de tout le monde, sauf le vôtre. Où allez-vous, une fois les caisses livrées ? J’aimerais savoir où envoyer la confiture.
        [2] Mamie Picot dit que vous dormez dans le camion. J’en ai lâché toute une plaque de brioches. Nous tenons une réunion à ce sujet, et c’est un secret, alors merci de ne pas lire cette lettre.
        [3] J’ai cherché votre adresse dans les registres, et n’y trouve que « en route ». Je suis en revanche tombé sur une maisonnette, après le phare, vide depuis quarante ans. Simple note de bas de page. N’y pensez plus.
        [4] Petite question, comme ça, sans raison ! Tu mesures combien, avec le bonnet ? Ce n’est pas pour une porte !
        [5] J’ai eu un chantier après le phare. Le toit, surtout, et ce qui le tient. Le client est pas au courant, c’est comme ça que je les aime. Une fenêtre côté mer, ça te dirait ? Trop tard, elle est posée.
        [6] Avis officiel. Le règlement exige qu’une adresse se tienne tranquille, je n’ai donc pu distribuer ces plis. Je ne les ai pas perdus. Je les ai simplement déposés là où vous viendriez forcément travailler.
        [7] Chéri, on me demande de faire comme si de rien n’était, et c’est le rôle de ma vie. Mes plus beaux rideaux, ou presque, sont partis dans une bonne maison. Je ne puis dire laquelle. Vous allez les adorer.
        [8] Mon cher, il appert que je possède une maisonnette. C’est d’un ennui ! Je l’ai cédée à un garçon de ma connaissance, qui ne s’assoit jamais. La clé est sous le paillasson, ou le sera quand il y aura un paillasson.
        [9] Il y a un paillasson. Je l’ai tissé moi-même, et il ne porte qu’un mot. J’ai mesuré vos bottes pendant que vous poussiez.
        [10] Matelot, un chat s’est installé dans la maison dont il ne faut pas parler. Chaque soir, à la fenêtre, il guette un camion sur la route. Je lui laisse un hareng. Ce n’est pas moi qu’il attend.
        [11] Tout le monde s’est entraîné ! On voulait porter TES caisses, pour une fois ! On en a essayé une ! Mais comment tu FAIS ?! Elles sont toujours dans le camion !
       *[12] Une lumière, fiston, ça ne sert qu’à montrer à quelqu’un le chemin de chez lui. La mienne pointe sur ta porte depuis mardi. C’est la dernière maison de la route. Nous y serons tous.
    }
