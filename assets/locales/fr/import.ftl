import-heading = Ces solutions sont-elles à vous ?
import-remark = Aucun record ne recule, et le fichier reste intact.
import-take = Les importer
import-not-now = Plus tard
import-found =
    { $solutions ->
        [0] Ce fichier contient { $snapshots ->
            [one] { $snapshots } instantané.
           *[other] { $snapshots } instantanés.
        }
        [one] Ce fichier contient { $snapshots ->
            [0] { $solutions } solution.
            [one] { $solutions } solution et { $snapshots } instantané.
           *[other] { $solutions } solution et { $snapshots } instantanés.
        }
       *[other] Ce fichier contient { $snapshots ->
            [0] { $solutions } solutions.
            [one] { $solutions } solutions et { $snapshots } instantané.
           *[other] { $solutions } solutions et { $snapshots } instantanés.
        }
    }
import-offer = { $found } Importez le tout, et les meilleurs résultats deviendront vos records.
import-offer-line = { $found } Si c’est votre œuvre, { $key } l’importe.
import-later = Tout reste dans le fichier. { $key } l’importe à tout moment.
import-nothing = Il n’y a ici ni solution ni instantané à importer.
import-new-record = Tout est gardé, et vous avez un nouveau record.
import-done =
    { $levels ->
        [0] Tout est gardé. Aucun de vos records n’est battu.
        [one] Tout est gardé, avec de nouveaux records sur { $levels } niveau.
       *[other] Tout est gardé, avec de nouveaux records sur { $levels } niveaux.
    }

copied-solution = Solution copiée : { $counts }.
copied-snapshot = Instantané copié : { $counts }.
copied-for-this-game-only = Le presse-papiers du système est inaccessible : seul ce jeu pourra coller cela.
