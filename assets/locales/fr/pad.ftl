## With a gamepad.

pad-among-actions = « { $action } » (menu { $start })
pad-last-move = Aller au dernier coup

pad-guide-mover-rules = Avec la manette, poussez chaque caisse sur une cible : elle s’y verrouille. On ne tire pas.
pad-guide-classic-rules = Avec la manette, poussez chaque caisse sur une cible. On ne tire pas. Aucun verrou.
pad-guide-maze-rules = Avec la manette, menez la souris au fromage. Les murs sont cachés tant qu’on ne s’y cogne pas.
pad-guide-clue-maze-rules = Trouvez le fromage sans choc. Les chiffres comptent les murs cachés. { $shift }+direction marque un côté.
pad-legend-marks = { $shift } et une direction marquent un côté : mur, ouvert ou rien.
pad-play-marking = La croix choisit une salle, { $shift } et une direction marquent ce côté. { $key } pour finir.
pad-reverse-begin = Avant d’avoir tiré, vous traversez les caisses. Tirez avec { $shift } et une direction.
pad-editor-advice-keys = { $key } peint. { $shift } et une direction peignent en avançant.
pad-editor-advice-fill-keys = Appuyez sur { $key } à un coin du rectangle, puis au coin opposé.
pad-editor-advice-maze-keys = { $shift } et une direction dressent ce mur, ou l’abattent.
pad-editor-advice-resize = Une direction ajoute une ligne de son côté. Avec { $shift }, elle en ôte une.
