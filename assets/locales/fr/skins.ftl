command-skin = Choisir un habillage
skin-heading = Habillage
skin-row = Aspect
skin-none = Le bâtiment
skin-plain = Sobre
skin-tile-row = Taille des cases
skin-tile = { $pixels } pixels
skin-use = Utiliser
skin-open = Ouvrir une image
skin-cancel = Annuler
skin-remark = Un habillage vaut pour les pièces simples. La ville et le port gardent leur aspect.

skin-unreadable = Impossible de lire l’habillage { $name } : { $cause }.
skin-no-image = { $name } n’est pas un habillage : ce n’est pas une image PNG ou BMP complète.
skin-too-large = { $name } est trop grand pour un habillage : il fait { $size } pixels, et la limite est de { $limit } par côté.
skin-no-layout = { $name } n’est pas un habillage : ses { $size } pixels ne se divisent pas en cases carrées, au moins 4 en largeur et 4, 6, 7, 8 ou 10 en hauteur.
skin-bad-key = L’habillage { $name } est inutilisable : dans son fichier .ini, { $key } manque ou ne correspond pas à l’image.

command-picture = Créer une image
picture-too-large = L’image serait trop grande. La limite est de 64 millions de pixels.
