//! Why a game of Warp is lost: the player is among resting places that no slide leaves.

use std::collections::BTreeSet;

use crate::coach::attempt::{Attempt, GhostMove};
use crate::coach::loss::Loss;
use crate::coach::reason::Reason;
use crate::coach::remark::Annotation;
use crate::grid::{Dir, Pos};
use crate::level::WarpMap;
use crate::rules::{Refusal, Step, slide};

/// More slides than this would be a tangle if they were drawn.
const MOST_DRAWN: usize = 16;
/// The ghost makes at most this many slides.
const LONGEST_TOUR: usize = 10;

pub(super) fn trap(map: &WarpMap, player: Pos) -> Loss {
    let mut rests = BTreeSet::from([player]);
    let mut slides: Vec<Step> = Vec::new();
    let mut pending = vec![player];
    while let Some(pos) = pending.pop() {
        for step in Dir::ALL.into_iter().filter_map(|dir| slide::step(map, pos, dir).ok()) {
            slides.push(step);
            pending.extend(rests.insert(step.to).then_some(step.to));
        }
    }
    // A slide that would go on for ever is refused, but it is part of the picture.
    for &from in &rests {
        let endless = Dir::ALL.into_iter().filter(|&dir| slide::step(map, from, dir) == Err(Refusal::EndlessLoop));
        slides.extend(endless.map(|dir| Step { dir, from, to: from, distance: 0, push: None }));
    }
    let circles = slides.iter().any(|step| step.distance == 0);
    let reason = if slides.is_empty() { Reason::NoSlide } else { Reason::Trap { rests: rests.len(), circles } };
    let path = |step: &Step| [vec![step.from], slide::path(map, step.from, step.dir)].concat();
    let mut picture = vec![Annotation::Within(rests.into_iter().collect())];
    let mut drawn: Vec<Vec<Pos>> = Vec::new();
    for way in slides.iter().take(4 * MOST_DRAWN).map(path) {
        // A slide that only retraces another adds nothing.
        if drawn.iter().all(|known| !known.iter().rev().eq(&way)) {
            drawn.push(way);
        }
    }
    if drawn.len() <= MOST_DRAWN {
        picture.extend(drawn.into_iter().map(Annotation::Walk));
    }
    picture.push(Annotation::Fault(map.finish().into()));

    // The tour takes slides that it has not made yet, to new places first.
    let mut tour: Vec<Step> = Vec::new();
    while tour.len() < LONGEST_TOUR {
        let at = tour.last().map_or(player, |step| step.to);
        let unused = slides.iter().filter(|step| step.from == at && step.distance > 0 && !tour.contains(step));
        let Some(&next) = unused.min_by_key(|step| tour.iter().any(|made| made.from == step.to)) else { break };
        tour.push(next);
    }
    let moves = tour.iter().map(|step| GhostMove::along(path(step))).collect();
    let attempt = Attempt { start: player, moves, ending: vec![Annotation::Fault(map.finish().into())] };
    Loss::new(reason, &[], picture).shown_by([attempt])
}
