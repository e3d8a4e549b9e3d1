### Why a game is lost. The terminal prints these too.
###
### "This", "that" and "here" point at marks on the board. Words in <subject> have the colour of what you need or can
### reach, and words in <fault> that of what is in the way. A sentence must claim no more than docs/coach.md lists for it.
###
### $piece, $lock, $blocker, $victim and $first are `box`, `sofa`, or `mixed` for several of both sorts.
### $would_strand is `yes` if the thing may be possible, but only by getting a piece stuck. That has to be said.

## Words that the English sentences share. The game never asks for them, so another language may do without.

the-piece =
    { $piece ->
        [sofa] sofa
        [mixed] piece
       *[box] box
    }
the-pieces =
    { $piece ->
        [sofa] sofas
        [mixed] pieces
       *[box] boxes
    }
the-lock =
    { $lock ->
        [sofa] sofa
       *[box] box
    }
the-locks =
    { $lock ->
        [sofa] sofas
        [mixed] pieces
       *[box] boxes
    }
the-blocker =
    { $blocker ->
        [sofa] sofa
       *[box] box
    }
the-victim =
    { $victim ->
        [sofa] sofa
        [mixed] piece
       *[box] box
    }
the-way =
    { $dir ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }
the-dashed-place =
    { $piece ->
        [sofa] the <subject>dashed tiles</subject>
       *[box] the <subject>dashed tile</subject>
    }

## Pieces that can never move, or never leave a line.

reason-corner =
    { $piece ->
        [sofa] This sofa is <fault>wedged against the walls</fault>, and can never be pushed out.
       *[box] This box is <fault>in a corner</fault>, and can never be pushed out.
    }
reason-cornered-by-locks =
    { $locks ->
        [one] This { the-piece } is <fault>cornered</fault> by that locked { the-lock }.
       *[other] This { the-piece } is <fault>cornered</fault> by those { $locks } locked { the-locks }.
    }
reason-cornered-by-wardrobe =
    { $piece ->
        [sofa] This sofa <fault>does not fit</fault> into the wardrobe, and can never be pushed any other way.
       *[box] This box is <fault>cornered</fault> by the wardrobe, since the way through is <fault>shut at the other end</fault>.
    }
reason-frozen = These { $count } { the-pieces } are <fault>frozen together</fault>: each is in the way of another.
# A line that ends at a locked box has a home there that is not free.
reason-wall =
    { $count ->
        [one] This box
       *[other] These { $count } boxes
    } can { $is_along_lock ->
        [yes] never leave the <subject>shaded line</subject>
       *[no] <fault>never leave the wall</fault>
    }, which has { $ends_at_lock ->
        [yes]
            { $homes ->
                [0] no free home
                [one] only { $homes } free home
               *[other] only { $homes } free homes
            }
       *[no]
            { $homes ->
                [0] no home
                [one] only { $homes } home
               *[other] only { $homes } homes
            }
    } along it.

## What you cannot get to.

reason-walled-off = Walls keep you from this { the-piece }.
reason-piece-cut-off =
    { $locks ->
        [one] That locked { the-lock } <fault>cuts you off</fault> from this { the-piece }.
       *[other] Those { $locks } locked { the-locks } <fault>cut you off</fault> from this { the-piece }.
    }
reason-homes-cut-off =
    { $locks ->
        [0] Walls <fault>cut off</fault>
        [one] That locked { the-lock } <fault>cuts off</fault>
       *[other] Those { $locks } locked { the-locks } <fault>cut off</fault>
    } { $count ->
        [one]
            { $are_holes ->
                [yes]
                    { $is_last ->
                        [yes] the last hole.
                       *[no] a hole that you need.
                    }
               *[no]
                    { $is_last ->
                        [yes] the last home.
                       *[no] a home that you need.
                    }
            }
       *[other]
            { $are_holes ->
                [yes] these holes, and too few are left.
               *[no] these homes, and too few are left.
            }
    }
reason-cheese-walled-off = Walls shut off the cheese.
reason-out-of-reach =
    { $rests ->
        [1]
            { $slides ->
                [yes] You can only ever stop on the <subject>tile where you stand</subject>,
               *[no] You can never leave the <subject>tile where you stand</subject>,
            } and from there you cannot push { $count ->
                [one] this { the-piece }.
               *[other] these { $count } { the-pieces }.
            }
       *[other]
            { $slides ->
                [yes] You can only ever stop on the <subject>shaded tiles</subject>,
               *[no] You can never leave the <subject>shaded tiles</subject>,
            } and from none of them can you push { $count ->
                [one] this { the-piece }.
               *[other] these { $count } { the-pieces }.
            }
    }
reason-shut-in =
    { $count ->
        [one] This { the-piece } shuts you in.
       *[other] These { $count } { the-pieces } shut you in.
    } { $would_strand ->
        [yes] You cannot get out to the <fault>striped floor</fault> without getting a { the-victim } stuck.
       *[no] You cannot get out to the <fault>striped floor</fault>.
    }
reason-corral =
    { $count ->
        [one]
            This { the-piece } fences off the <fault>striped floor</fault>. { $would_strand ->
                [yes] You can never get behind it without getting a { the-victim } stuck.
               *[no] You can never get behind it.
            }
       *[other]
            These { $count } { the-pieces } fence off the <fault>striped floor</fault>. { $would_strand ->
                [yes] You can never get behind them without getting a { the-victim } stuck.
               *[no] You can never get behind them.
            }
    }
# The $count boxes are lost only all together. After such a play, fewer of them are lost even without the others.
reason-corral-jams =
    These { $count } boxes keep you from the <fault>striped floor</fault>. { $count ->
        [2] Every way there gets one of them stuck.
       *[other] Every way there gets one of them stuck, or leaves a smaller group that cannot all get home.
    }
reason-no-stand-jams =
    To push this box { the-way } you must <subject>stand here</subject>. { $count ->
        [2] Every way to get behind it gets one of these 2 boxes stuck.
       *[other] Every way to get behind it gets one of these { $count } boxes stuck, or leaves a smaller group that cannot all get home.
    }

## One move that would save the game. $from is where the piece is by then: `here`, at its `ghost`, at its ghost `later`
## when others have moved too, or with a sofa that can be pushed by `either-half`.

reason-no-stand =
    { $from ->
        [ghost] To push this { the-piece } { the-way } from { the-dashed-place } you must <subject>stand here</subject>, and
        [later] Suppose this { the-piece } gets to { the-dashed-place }. To push it { the-way } you must <subject>stand here</subject>, and
        [either-half] You could push this { the-piece } { the-way } if you could <subject>stand here</subject>, but
       *[here] To push this { the-piece } { the-way } you must <subject>stand here</subject>, and
    } { $obstacle ->
        [many] from the <subject>shaded tiles</subject> no move gets you there.
       *[one]
            { $obstacle ->
                [itself] the { the-piece } itself
                [locked] that locked { the-blocker }
                [alike] the other { the-blocker }
                [moved] by then the crossed { the-blocker }
                [hole] that hole
               *[unlike] that { the-blocker }
            } { $is_on_tile ->
                [yes] <fault>takes up the tile</fault>.
               *[no] <fault>shuts your way</fault>.
            }
    }{ $would_strand ->
        [yes] { " " }You cannot get round that without getting a { the-victim } stuck.
       *[no] { "" }
    }
reason-mover-cannot-stop =
    { $from ->
        [ghost] To push this { the-piece } { the-way } from { the-dashed-place } you must <subject>stop here</subject>, and
        [later] Suppose this { the-piece } gets to { the-dashed-place }. To push it { the-way } you must <subject>stop here</subject>, and
        [either-half] You could push this { the-piece } { the-way } if you could <subject>stop here</subject>, but
       *[here] To push this { the-piece } { the-way } you must <subject>stop here</subject>, and
    } { $would_strand ->
        [yes] nothing can be spared to stop you.
       *[no] nothing is left to stop you.
    }
reason-slides-across-home =
    { $would_strand ->
        [yes] This box slides { the-way } across <subject>that home</subject>, and nothing can be spared to stop it there.
       *[no] This box slides { the-way } across <subject>that home</subject>, and nothing is left to stop it there.
    }
reason-box-cannot-stop =
    { $would_strand ->
        [yes] This box could get home if it <subject>stopped here</subject>, but nothing can be spared to stop it.
       *[no] This box could get home if it <subject>stopped here</subject>, but nothing is left to stop it.
    }
reason-only-slides-across = This box can only slide across <subject>that home</subject>: nothing is left to stop it there.

## Where a piece can still go.

reason-split-pair =
    { $is_upright ->
        [yes] This sofa needs <subject>two free homes</subject> one above the other, and that locked { the-lock } <fault>has taken one</fault> of the pair.
       *[no] This sofa needs <subject>two free homes</subject> side by side, and that locked { the-lock } <fault>has taken one</fault> of the pair.
    }
reason-no-route =
    { $piece ->
        [sofa] This sofa can only reach the <subject>shaded tiles</subject>, and can never rest on two free homes among them.
       *[box]
            { $has_holes ->
                [yes] This box can only reach the <subject>shaded tiles</subject>, and no free home or hole is among them.
               *[no] This box can only reach the <subject>shaded tiles</subject>, and no free home is among them.
            }
    }
reason-no-route-past-lock =
    With that locked { the-lock } <fault>in the way</fault>, { $piece ->
        [sofa] this sofa can only reach the <subject>shaded tiles</subject>, and can never rest on two free homes among them.
       *[box]
            { $has_holes ->
                [yes] this box can only reach the <subject>shaded tiles</subject>, and no free home or hole is among them.
               *[no] this box can only reach the <subject>shaded tiles</subject>, and no free home is among them.
            }
    }
# $needed is 0 unless a sofa, which takes two homes, is among the pieces.
reason-too-few-homes =
    Between them, these { $count } { the-pieces } can reach only { $holes ->
        [0]
            { $homes ->
                [one] the one <subject>marked home</subject>
               *[other] the { $homes } <subject>marked homes</subject>
            }
       *[other]
            { $homes ->
                [0]
                    { $holes ->
                        [one] the one <subject>marked hole</subject>
                       *[other] the { $holes } <subject>marked holes</subject>
                    }
               *[other]
                    the { $homes ->
                        [one] { $homes } home
                       *[other] { $homes } homes
                    } and { $holes ->
                        [one] { $holes } hole
                       *[other] { $holes } holes
                    } that are <subject>marked</subject>
            }
    }{ $needed ->
        [0] .
       *[other] , and they need { $needed }.
    }{ $missed ->
        [0] { "" }
        [one] { " " }They can never fill the <fault>striped home</fault>.
       *[other] { " " }They can never fill the <fault>striped homes</fault>.
    }
reason-too-few-left =
    { $left ->
        [0] No free home or hole is left
        [one] Only one <subject>free home or hole</subject> is left
       *[other] Only { $left } <subject>free homes or holes</subject> are left
    } for { $count ->
        [one] this { the-piece }.
       *[other] these { $count } { the-pieces }.
    }

## The order in which homes are filled. A sofa's two homes are one place.

reason-facing-homes =
    To fill either of these 2 homes you must stand on the other, so filling one <fault>blocks the other</fault>.
reason-homes-block-each-other =
    { $piece ->
        [box] Whichever of these 2 homes you fill first, its box <fault>blocks the way</fault> into the other.
       *[other] Whichever of these 2 places you fill first, its { the-piece } <fault>blocks the way</fault> into the other.
    }
reason-first-home-is-in-the-way =
    { $piece ->
        [box] Whichever of these { $homes } homes you fill first, its box <fault>blocks a way</fault> that you still need.
       *[other] Whichever of these { $homes } places you fill first, its { the-piece } <fault>blocks a way</fault> that you still need.
    }
reason-too-soon =
    { $would_strand ->
        [yes] The <fault>crossed home</fault> is the only one that these { $count } { the-pieces } can fill first with none getting stuck,
       *[no] The <fault>crossed home</fault> is the only one that these { $count } { the-pieces } can fill first,
    } and its { $first ->
        [sofa] sofa
       *[box] box
    } then { $count ->
        [2] <fault>blocks the way</fault> for the other.
       *[other] <fault>blocks a way</fault> that you still need.
    }

## Pieces that hinder one another.

reason-no-safe-push =
    { $count ->
        [one] <fault>The arrows</fault> are all the pushes that this { the-piece } allows, and each gets it stuck.
       *[other] <fault>The arrows</fault> are all the pushes that these { $count } { the-pieces } allow, and each gets a { the-piece } stuck.
    }
# Unless the room $is_plain, the trouble may be a missing stopper or bridge, with nothing in the way.
reason-gridlock =
    { $is_plain ->
        [yes] These { $count } { the-pieces } are in each other's way:
       *[no] These { $count } { the-pieces } hold each other up:
    } { $delivered ->
        [0]
            { $count ->
                [2] neither can get home without the other getting stuck.
               *[other] none can get home without another getting stuck.
            }
       *[other]
            { $loose ->
                [one] you cannot bring the loose one home without leaving another off its home.
               *[other] you cannot have more of them home than now without getting one stuck.
            }
    }{ $has_arrows ->
        [yes] { " " }A <fault>red arrow</fault> is a push that gets one stuck at once.
       *[no] { "" }
    }
reason-needs-a-push = Winning takes a push, and no push leaves a way to get every box home again.
reason-no-way-home = No pushes can bring this { the-piece } home.
reason-only-alone = Each of these { $count } boxes could get home alone, but together one always blocks another.
reason-one-too-many = With any one of these { $count } boxes gone the rest could get home, but together they cannot.
reason-no-order =
    { $count ->
        [2] These 2 { the-pieces } cannot both get home, whichever goes first.
       *[other] These { $count } { the-pieces } cannot all get home, whichever goes first.
    }

## Parcels. $label is `wardrobe`, `rug`, `fridge` or `treadmill`.

the-parcel =
    { $label ->
        [rug] rug
        [fridge] fridge
        [treadmill] treadmill
       *[wardrobe] wardrobe
    }
the-line =
    { $label ->
        [rug] carpet
        [fridge] ice
       *[treadmill] belt
    }
reason-covered-hole = The rug has <fault>covered the hole</fault> that <subject>this box</subject> needed.
# $carried is what has to stop on the marked tile: `box`, `you`, or `nothing` that can be named.
reason-line-in-the-way =
    { $carried ->
        [box] The { the-parcel }'s <fault>{ the-line }</fault> now carries this box on from the <subject>tile where it should stop</subject>.
        [you] The { the-parcel }'s <fault>{ the-line }</fault> now carries you on from the <subject>tile where you should stop</subject>.
       *[nothing] The { the-parcel }'s { the-line } has covered the <fault>striped ground</fault>.
    } With that ground as it was, you could still win.
reason-wrong-side =
    The { the-parcel } came in from the <fault>wrong side</fault>, going { the-way }. Had its { the-line } <subject>run { $better ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }</subject>, you could still win.
reason-wrong-home =
    { $label ->
        [wardrobe] That wardrobe is on the <fault>wrong home</fault>. With it on the <subject>dashed home</subject>, you could still win.
       *[other] The { the-parcel } went to the <fault>wrong home</fault>. With its { the-line } running from the <subject>dashed home</subject>, you could still win.
    }
reason-rug-took-home = The rug has <fault>used up the home</fault> that this { the-piece } needed. Rolled out from the <subject>dashed home</subject>, it would have let you win.
reason-spent-in-hole = The { the-parcel } went into <fault>that hole</fault>, where it cannot unpack. On the <subject>dashed home</subject> it would have let you win.
reason-home-taken = A plain box has <fault>taken the home</fault> that <subject>this { the-parcel }</subject> needed. With the two swapped, you could still win.
reason-cannot-unpack =
    { $label ->
        [wardrobe] You could win with this wardrobe on the <subject>dashed home</subject>, but it can no longer get there
       *[other] You could win if this { the-parcel } went { the-way } onto the <subject>dashed home</subject>, but it can no longer come from that side
    }{ $would_strand ->
        [yes] { " " }without something getting stuck.
       *[no] .
    }
reason-unpacked-too-soon = The { the-parcel } was <fault>unpacked too soon</fault>. One way to win unpacks a { the-parcel } on that home too, but makes other moves first.

## Warp.

reason-no-slide = No slide leaves this tile. The finish is out of reach.
reason-trap =
    { $rests ->
        [1]
            { $circles ->
                [yes] Every slide from here comes back to this tile or circles for ever.
               *[no] Every slide from here comes back to this tile.
            }
       *[other]
            { $circles ->
                [yes] Every slide from these { $rests } <subject>shaded tiles</subject> ends on one of them or circles for ever.
               *[no] Every slide from these { $rests } <subject>shaded tiles</subject> ends on one of them.
            }
    } The finish is out of reach.
