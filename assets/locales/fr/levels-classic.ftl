classic-no-lock-name = Sans verrou
classic-passing-through-name = De passage
classic-parking-name = Stationnement
classic-out-and-back-name = Aller-retour
classic-knots-name = Sacs de nœuds

## 01-no-lock

classic-warm-up-title = Mise en jambes
classic-warm-up-tip = Poussez chaque caisse sur une cible. En classique, rien ne se verrouille.
classic-move-along-title = Circulez !
classic-move-along-tip = Une caisse sur une cible peut en repartir.
classic-make-way-title = Place, place !
classic-stopover-title = Escale
classic-swap-places-title = Chassé-croisé
classic-stacked-up-title = Empilement

## 02-passing-through

classic-just-visiting-title = Simple visite
classic-just-visiting-tip = Une cible est aussi un chemin. La première qu’une caisse croise n’est pas toujours la dernière.
classic-conveyor-title = À la chaîne
classic-through-the-hall-title = Par le couloir
classic-town-square-title = Grand-place
classic-shunting-yard-title = Gare de triage
classic-revolving-door-title = Porte à tambour

## 03-parking

classic-lay-by-title = Aire de repos
classic-lay-by-tip = Garez une caisse à l’écart, et revenez la chercher plus tard.
classic-double-parked-title = En double file
classic-corner-lot-title = Place d’angle
classic-ring-road-title = Périphérique
classic-valet-title = Voiturier
classic-rush-hour-title = Heure de pointe

## 04-out-and-back

classic-step-aside-title = Pas de côté
classic-step-aside-tip = Des caisses déjà en place devront parfois bouger. Veillez à ce qu’elles puissent revenir.
classic-spring-cleaning-title = Grand ménage
classic-house-guest-title = Chambre d’amis
classic-upheaval-title = Remue-ménage
classic-nearly-done-title = Presque fini
classic-one-more-thing-title = Un dernier détail
classic-grand-tour-title = Le grand tour

## 05-knots

classic-loose-end-title = Bout de ficelle
classic-loose-end-tip = Essayez « Jouer à rebours », dans les actions. Vos deux parties se relient si elles se rejoignent.
classic-square-knot-title = Nœud plat
classic-slip-knot-title = Nœud coulant
classic-tangle-title = Méli-mélo
classic-bowline-title = Nœud de chaise
classic-cats-cradle-title = Écheveau
classic-gordian-title = Nœud gordien
