//! Where a shorter solution differs from the one that it was made of.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::app::games::push::passage;
use crate::grid::{Dir, Pos};
use crate::level::Label;
use crate::rules::{Position, Step, slide};
use crate::solve::Metric;

/// A stretch between two positions that both solutions pass through, which the new one does better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saving {
    /// The moves of the old solution that it replaces.
    pub old: Range<usize>,
    /// How many fewer the new solution takes there. One of the two may be below 0.
    pub moves: i64,
    pub pushes: i64,
    /// Pairs of neighbouring tiles, each with how many more times the old solution goes from the first to the second.
    pub legs: Vec<([Pos; 2], i32)>,
    /// Where the legs are too many for one picture: the new way, in parts that are shown one at a time.
    pub parts: Vec<WayPart>,
}

/// The walk to one piece and its pushes, or a stretch of a long walk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WayPart {
    /// How many moves of the new solution come before it.
    pub after: usize,
    /// Each with -1, as for a leg that only the new solution has.
    pub legs: Vec<([Pos; 2], i32)>,
}

/// More arrows than these cannot be followed.
const MOST_LEGS: usize = 40;

/// A solution as it was played.
struct Walkthrough {
    steps: Vec<Step>,
    /// The tiles that the player passes in each step, with the first and the last.
    paths: Vec<Vec<Pos>>,
    /// A hash of the position after each number of moves.
    keys: Vec<u64>,
}

impl Walkthrough {
    fn new(start: &Position, moves: &[Dir]) -> Walkthrough {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        // A piece with its label, or with `None` the player.
        let hash = |pos: Pos, piece: Option<Option<Label>>| hasher.hash_one((pos, piece));
        let mut position = start.clone();
        let mut pieces = 0;
        let mut all = Walkthrough { steps: Vec::new(), paths: Vec::new(), keys: vec![hash(start.player(), None)] };
        for &dir in moves {
            let Ok(step) = position.step(dir) else { break };
            let (path, unpacking) = match &position {
                Position::Push(state) => (passage::of_mover(state, &step), state.unpacking(&step)),
                Position::Warp(map, _) => ([vec![step.from], slide::path(map, step.from, dir)].concat(), None),
                Position::Maze(..) => (vec![step.from, step.to], None),
            };
            position.apply(&step);
            pieces ^= step
                .push
                .map_or(0, |push| hash(step.to, Some(push.piece.label())) ^ hash(push.to, Some(push.piece.label())));
            pieces ^= unpacking.map_or(0, |parcel| hasher.hash_one((parcel.home, parcel.dir, parcel.line)));
            all.steps.push(step);
            all.paths.push(path);
            all.keys.push(pieces ^ hash(step.to, None));
        }
        all
    }

    fn pushes(&self, moves: Range<usize>) -> i64 {
        self.steps[moves].iter().filter(|step| step.push.is_some()).count() as i64
    }

    fn parts(&self, moves: Range<usize>) -> Vec<WayPart> {
        let pushes = |from: usize| self.steps[from..moves.end].iter().filter(|step| step.push.is_some());
        let mut parts: Vec<WayPart> = Vec::new();
        let mut is_complete = true;
        for n in moves.clone() {
            let legs: Vec<_> = self.legs(n..n + 1).map(|leg| (leg, -1)).collect();
            match parts.last_mut() {
                Some(part) if !is_complete && part.legs.len() + legs.len() <= MOST_LEGS => part.legs.extend(legs),
                _ => parts.push(WayPart { after: n, legs }),
            }
            is_complete =
                self.steps[n].push.is_some_and(|push| pushes(n + 1).next().is_none_or(|next| next.to != push.to));
        }
        parts
    }

    fn legs(&self, moves: Range<usize>) -> impl Iterator<Item = [Pos; 2]> {
        let pairs = self.paths[moves].iter().flat_map(|path| path.windows(2));
        pairs.filter(|pair| pair[0].distance(pair[1]) == 1).map(|pair| [pair[0], pair[1]])
    }
}

/// The stretches in which `new` beats `old`, in the order of play. Both must win from `start`.
pub fn savings(start: &Position, old: &[Dir], new: &[Dir], metric: Metric) -> Vec<Saving> {
    let old = Walkthrough::new(start, old);
    let new = Walkthrough::new(start, new);
    // Where the old solution comes to a position twice, all between was wasted, so the last time counts.
    let last_time: FxHashMap<u64, usize> = old.keys[..old.steps.len()].iter().copied().zip(0..).collect();
    let shared = new.keys[..new.steps.len()].iter().zip(0..).filter_map(|(key, n)| Some((*last_time.get(key)?, n)));
    let mut savings = Vec::new();
    let mut from = (0, 0);
    for to in shared.chain([(old.steps.len(), new.steps.len())]) {
        if to.0 <= from.0 {
            continue;
        }
        while from.0 < to.0 && from.1 < to.1 && old.steps[from.0] == new.steps[from.1] {
            from = (from.0 + 1, from.1 + 1);
        }
        let moves = (to.0 - from.0) as i64 - (to.1 - from.1) as i64;
        let pushes = old.pushes(from.0..to.0) - new.pushes(from.1..to.1);
        if metric.rank(moves, pushes) > (0, 0) {
            let mut legs: BTreeMap<[Pos; 2], i32> = BTreeMap::new();
            old.legs(from.0..to.0).for_each(|leg| *legs.entry(leg).or_default() += 1);
            new.legs(from.1..to.1).for_each(|leg| *legs.entry(leg).or_default() -= 1);
            let legs: Vec<_> = legs.into_iter().filter(|&(_, more)| more != 0).collect();
            let parts = if legs.len() > MOST_LEGS { new.parts(from.1..to.1) } else { Vec::new() };
            savings.push(Saving { old: from.0..to.0, moves, pushes, legs, parts });
        }
        from = to;
    }
    savings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Rules;
    use crate::testing::{dirs, room};

    #[test]
    fn each_detour_is_one_saving_and_together_they_are_the_whole() {
        let start = Position::start(&room("       |@ $   .|       ", Rules::Classic));
        let found = savings(&start, &dirs("urdrrudrr"), &dirs("rrrrr"), Metric::Moves);
        let places: Vec<_> = found.iter().map(|saving| (saving.old.clone(), saving.moves, saving.pushes)).collect();
        assert_eq!(places, [(0..3, 2, 0), (5..7, 2, 0)]);
        assert_eq!(found[0].legs.iter().map(|&(_, more)| more).collect::<Vec<_>>(), [1, 1, 1, -1]);
        assert_eq!(savings(&start, &dirs("rrrrr"), &dirs("rrrrr"), Metric::Moves), []);
    }

    #[test]
    fn a_saving_with_too_many_arrows_is_shown_a_box_at_a_time() {
        let floor = " ".repeat(25);
        let start = Position::start(&room(&format!("   {floor}|@$.{floor}| $.{floor}"), Rules::Classic));
        // The boxes go home in the other order, after a long stroll.
        let old = format!("drluu{}{}dr", "r".repeat(25), "l".repeat(25));
        let found = savings(&start, &dirs(&old), &dirs("rldr"), Metric::Moves);
        let parts: Vec<_> = found[0].parts.iter().map(|part| (part.after, part.legs.len())).collect();
        assert_eq!((found.len(), parts), (1, vec![(0, 1), (1, 3)]));
    }
}
