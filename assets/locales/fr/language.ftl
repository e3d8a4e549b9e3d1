### French. The glossary:
###
### box: caisse (f.)
### home: cible (f.); to bring home or deliver: livrer; to fill a home: occuper
### push: poussée, pousser; pull: traction, tirer
### move: coup
### par: par (m.)
### parcel: colis; to unpack: déballer
### piece (a box or a sofa): objet
### room: pièce; a maze's room: salle
### level: niveau; board: plateau; a Warp map: carte
### sofa: canapé
### lock: verrou, verrouiller; stuck: coincé
### tile: case; dead tile: case morte
### hole: trou; to fill it: boucher
### ice: glace; slide: glissade, glisser; stopper or buffer: butoir
### arrow: flèche; belt: bande (roulante), never "tapis"
### wardrobe: armoire
### rug: tapis; carpet: moquette
### fridge: frigo
### treadmill: tapis de course
### hint: indice; nudge: piste; tip: conseil; the coach: le coach
### rewind: rembobiner
### undo: annuler; redo: rétablir; restart: relancer; cancel: annuler, but renoncer in the editor, where it stands beside undo
### snapshot: instantané
### solution: solution
### record, best: record
### job: mission; odd jobs: bricoles; streak: série
### generated puzzle: défi; seed: graine
### collection: collection; set: recueil; skin: habillage; draft: brouillon
### Maze: Labyrinthe; clue maze: labyrinthe chiffré; bump: choc, se cogner
### finish: arrivée; start: départ
### marks on the board: marked marqué, shaded coloré, striped hachuré, dashed en pointillé, ringed entouré, crossed barré
### gamepad: manette; D-pad: croix (but "manette" alone in the rules, where a cross could be a mark)
### van: camion; Mr. Mover's hat: bonnet
###
### The interface and the coach say "vous". Nudges are impersonal where they can be, since any client may speak them.
### Furniture is singular, with its definite article; nothing agrees with it, and it never follows "de" or "à".
### A no-break space stands before : ; ! ? % and inside guillemets.
###
### Mrs Bramble (Chaumière): Mamie Picot, a doting granny; vous, "mon petit"
### Bruno Crumb (Boulangerie): Bruno Lamiche, a hearty baker; vous
### Professor Quill (Bibliothèque): Professeur Plume, a dry scholar; vous
### Coach Pip (Patinoire): Coach Flip, a bubbly trainer; tu, "champion"
### Chief Birch (Chantier): Chef Bouleau, a gruff builder who drops his "ne"; tu
### Postmaster Percy (Centre de tri): Facteur Ramier, a stickler for regulations; vous
### Madame Vesper (Théâtre): Madame Vesper, a grand actress; vous, "chéri"
### Lord Brock (Manoir): Baron Tesson, an unruffled aristocrat; vous, "mon cher"
### Miss Tassel (Boutique de tapis): Mlle Pompon, a swooning aesthete; vous, "trésor"
### Skipper Tusk (Criée): Capitaine Quenotte, a teller of tall tales; tu, "matelot"
### Coach Hopkins (Gymnase): Coach Lebond, who shouts; tu, "champion"
### Keeper Wick (Phare): Père Lamèche, very old and very slow; tu, "fiston"
### Fragile the cat (Chez Mr. Mover): Fragile le chat, curt and lordly; tu
### Inspector Nibbs (the cellar): Inspectrice Grignote, a self-important mouse; vous

language-name = Français
language-english-name = French
language-font = Noto Sans

list-next = { $items }, { $next }
list-last = { $items } et { $last }

full-stop = .
