## Taking a file's solutions and snapshots as the player's own. One of the two counts may be 0.

import-heading = Are these solutions yours?
import-remark = No record gets worse, and the file is not changed.
import-take = Take them in
import-not-now = Not now
# The first sentence of the two messages below.
import-found =
    { $solutions ->
        [0] This file has { $snapshots ->
            [one] 1 snapshot.
           *[other] { $snapshots } snapshots.
        }
        [one] This file has { $snapshots ->
            [0] 1 solution.
            [one] 1 solution and 1 snapshot.
           *[other] 1 solution and { $snapshots } snapshots.
        }
       *[other] This file has { $snapshots ->
            [0] { $solutions } solutions.
            [one] { $solutions } solutions and 1 snapshot.
           *[other] { $solutions } solutions and { $snapshots } snapshots.
        }
    }
import-offer = { $found } Take them in, and the best become your records.
import-offer-line = { $found } If that is your own work, { $key } takes it in.
import-later = They stay in the file. { $key } takes them in at any time.
import-nothing = There is no stored solution or snapshot here to take in.
import-new-record = All are kept, and you have a new record.
import-done =
    { $levels ->
        [0] All are kept. None beats a record that you had.
        [one] All are kept, with new records on 1 level.
       *[other] All are kept, with new records on { $levels } levels.
    }

## Copying a saved game's moves. $counts is such as "230 moves, 97 pushes".

copied-solution = Copied the solution: { $counts }.
copied-snapshot = Copied the snapshot: { $counts }.
copied-for-this-game-only = The system's clipboard cannot be reached, so only this game can paste that.
