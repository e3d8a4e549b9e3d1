## Trouble with the data folder. $cause is one of the save failures, or the system's own words.

store-set-aside = A damaged file was set aside, and its part starts afresh: { $path }
store-newer = A newer Mr. Mover wrote this file, so this one will not save to it: { $path }
store-cannot-save = Progress cannot be saved in { $folder }: { $cause }. You can play on.
store-draft-too-new = The last draft cannot be opened by this Mr. Mover. It is kept for one that can.
store-not-storable = A change could not be saved: { $cause }.
store-conflict-left = A sync tool's conflict copy was not merged, because { $cause }: { $path }
save-failure-newer = a newer Mr. Mover wrote the file
save-failure-held = another copy of the game is holding the folder

## $file is a path, or merge-their-file or merge-our-file.

stored-file-damaged = { $file } is damaged
stored-file-newer = { $file } was written by a newer Mr. Mover
stored-file-unreadable = { $file } cannot be read: { $cause }
merge-their-file = this file
merge-our-file = our own file for it
merge-not-stored = it could not be stored: { $cause }

## My levels. $name is the level's title.

my-level-no-title = { $name }: a level needs a title
my-level-not-mine = { $name }: this is not one of My levels
my-level-holds-others = { $name }: its file holds other levels too
my-level-not-saved = { $name }: the level could not be saved: { $cause }
my-level-not-deleted = { $name }: the level could not be deleted: { $cause }
my-level-not-restored = { $name }: the level could not be put back: { $cause }

## Where a solution or a snapshot came from, and its length.

provenance-played = Played
provenance-helped = Played with help
provenance-imported = Imported
provenance-optimised = Optimised
game-counts =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }{ $pushes ->
        [0] { "" }
        [one] , { $pushes } push
       *[other] , { $pushes } pushes
    }
