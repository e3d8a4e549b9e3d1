## Trouble with the data folder.

store-set-aside = Eine beschädigte Datei wurde beiseitegelegt, ihr Inhalt beginnt von vorn: { $path }
store-newer = Diese Datei stammt von einem neueren Mr. Mover, daher wird nichts darin gespeichert: { $path }
store-cannot-save = Der Fortschritt lässt sich nicht in { $folder } speichern: { $cause }. Du kannst weiterspielen.
store-draft-too-new = Dieser Mr. Mover kann den letzten Entwurf nicht öffnen. Er bleibt für eine Version erhalten, die es kann.
store-not-storable = Eine Änderung ließ sich nicht speichern: { $cause }.
store-conflict-left = Die Konfliktkopie eines Sync-Programms wurde nicht übernommen, denn { $cause }: { $path }
save-failure-newer = die Datei stammt von einem neueren Mr. Mover
save-failure-held = eine andere Instanz des Spiels belegt den Ordner

stored-file-damaged = { $file } ist beschädigt
stored-file-newer = { $file } stammt von einem neueren Mr. Mover
stored-file-unreadable = { $file } ist nicht lesbar: { $cause }
merge-their-file = diese Datei
merge-our-file = die zugehörige eigene Datei
merge-not-stored = sie ließ sich nicht speichern: { $cause }

my-level-no-title = { $name }: Ein Level braucht einen Titel
my-level-not-mine = { $name }: Das gehört nicht zu „Meine Level“
my-level-holds-others = { $name }: Die Datei enthält noch andere Level
my-level-not-saved = { $name }: Das Level ließ sich nicht speichern: { $cause }
my-level-not-deleted = { $name }: Das Level ließ sich nicht löschen: { $cause }
my-level-not-restored = { $name }: Das Level ließ sich nicht zurückholen: { $cause }

provenance-played = Gespielt
provenance-helped = Mit Hilfe gespielt
provenance-imported = Importiert
provenance-optimised = Optimiert
game-counts =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }{ $pushes ->
        [0] { "" }
        [one] , { $pushes } Schub
       *[other] , { $pushes } Schübe
    }
