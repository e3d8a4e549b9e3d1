//! What a player takes each nudge to claim, held against every play. docs/coach.md has the table.

use super::listing::{Layout, Listing, Move};
use crate::coach::pieces::Placed;
use crate::coach::remark::Annotation;
use crate::coach::rung::Rung;
use crate::coach::saying::Nudge;
use crate::grid::Pos;
use crate::rules::Landing;

/// `all` lists the plays from the position that the nudge is about.
pub fn holds(all: &Listing, nudge: Nudge, rung: &Rung) -> bool {
    let board = &all.state(0);
    let marked: Vec<Pos> = rung.picture.iter().filter_map(|mark| Annotation::tiles(mark).first().copied()).collect();
    let is_filled = |layout: &Layout| layout.pieces.iter().any(|&(it, is_home)| is_home && it.covers(marked[0]));
    let lands_on = |made: &Move, home: Pos| Placed::pushed_by(&made.step).is_some_and(|(_, after)| after.covers(home));
    let winnable = all.winnable();
    match nudge {
        Nudge::HomeIsLast => {
            (0..winnable.len()).all(|it| !winnable[it] || !is_filled(all.layout(it)) || all.layout(it).state.is_won())
        }
        Nudge::StandOnHome => {
            all.moves.iter().filter(|made| lands_on(made, marked[0])).all(|made| made.step.from == marked[1])
        }
        Nudge::BoxLeavesHome => {
            board.tiles()[marked[0]].is_home()
                && !all.is_won_by(|made| made.piece.is_none() || made.step.to != marked[0])
        }
        Nudge::BoxMovesAway { homes: count } => {
            let homes: Vec<Pos> =
                board.tiles().iter().filter(|(_, it)| it.is_home() && it.is_free()).map(|(pos, _)| pos).collect();
            let distance = |pos: Pos| homes.iter().map(|home| home.distance(pos)).min();
            let before = all.reached_by(|made| made.piece.is_none());
            let mut firsts =
                all.moves.iter().filter(|made| before[made.from] && made.piece.is_some() && winnable[made.to]);
            count == homes.len()
                && firsts
                    .all(|made| made.step.to == marked[0] && distance(made.step.push.unwrap().to) > distance(marked[0]))
        }
        Nudge::Stopper { .. } => !all.is_won_by(|made| {
            let state = &all.layout(made.from).state;
            let end = made.step.push.map_or(made.step.to, |push| push.to);
            let stopper = state
                .blocked(&made.step)
                .map(|dir| state.ahead(end, dir))
                .filter(|&pos| state.tiles().get(pos).is_some());
            stopper.is_none_or(|pos| !state.is_locked(pos) || board.is_locked(pos))
        }),
        Nudge::Bridge => !all.is_won_by(|made| {
            let end = Placed::pushed_by(&made.step).into_iter().flat_map(|(_, after)| after.tiles());
            let mut entered = all.path(made).into_iter().chain([made.step.to]).chain(end);
            entered.all(|pos| {
                !board.tiles()[pos].is_open_hole() || all.layout(made.from).state.tiles()[pos].is_open_hole()
            })
        }),
        Nudge::QuickWayLoses { is_hole } => {
            let pushes = fewest_pushes(all);
            let filled = || (0..pushes.len()).filter(|&it| is_filled(all.layout(it)));
            let fewest = filled().map(|it| pushes[it]).min();
            let is_named = is_hole == board.tiles()[marked[0]].is_open_hole();
            is_named && fewest.is_some() && filled().all(|it| Some(pushes[it]) > fewest || !winnable[it])
        }
        Nudge::FillsNext { is_hole, .. } => {
            // With no lock a box may pass over other homes first, so only what stays for good counts as filled.
            let is_final = |made: &Move| {
                made.step
                    .push
                    .is_some_and(|push| push.landing == Landing::Hole || all.layout(made.to).state.is_locked(push.to))
            };
            let before = all.reached_by(|made| !is_final(made));
            let is_named = is_hole == board.tiles()[marked[0]].is_open_hole();
            is_named && all.moves.iter().any(|made| before[made.from] && lands_on(made, marked[0]) && winnable[made.to])
        }
        Nudge::UnpackFirst { label } => {
            let delivered = |made: &Move| made.step.push.filter(|it| it.landing != Landing::Floor)?.piece.label();
            let before = all.reached_by(|made| delivered(made).is_none());
            let firsts = all.moves.iter().filter(|made| before[made.from] && winnable[made.to]);
            firsts.filter_map(delivered).all(|first| first == label)
        }
        Nudge::SideMatters { label, dir } => !all.is_won_by(|made| {
            all.layout(made.from).state.unpacking(&made.step).is_none_or(|it| (it.label, it.dir) != (label, dir))
        }),
        Nudge::WorkBackwards => false,
    }
}

/// For each position, the fewest pushes that lead to it.
fn fewest_pushes(all: &Listing) -> Vec<usize> {
    let mut pushes = vec![usize::MAX; all.positions.len()];
    pushes[0] = 0;
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for made in &all.moves {
            let by_this = pushes[made.from].saturating_add(usize::from(made.piece.is_some()));
            has_changed |= by_this < pushes[made.to];
            pushes[made.to] = pushes[made.to].min(by_this);
        }
    }
    pushes
}
