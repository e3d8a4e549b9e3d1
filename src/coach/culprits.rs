//! Explains a loss that only a search could prove, by solving the room again with fewer boxes in it.
//!
//! Taking a loose box away never makes a room harder. So a set of boxes that cannot get home even without the others is
//! a deadlock set, and those boxes are at fault.

use std::time::Duration;

use super::allowance::Allowance;
use super::loss::Loss;
use super::static_deadlock::{RoomAnalysis, these_boxes};
use crate::grid::{Grid, Pos};
use crate::level::{Dialect, Room, Rules, Tile};
use crate::rules::Position;
use crate::rules::push::PushState;
use crate::solve::{Aim, Answer, solve};
use crate::words::capital;

/// The time for all the searches together, which delays the warning. `TIME_FOR_ONE` limits each of them.
const TIME_FOR_ALL: Duration = Duration::from_millis(60);
const TIME_FOR_ONE: Duration = Duration::from_millis(15);

/// The boxes at fault and the reason. `state` must be proven lost.
pub(super) fn explain(state: &PushState, allowance: &Allowance) -> Loss {
    let analysis = RoomAnalysis::new(state);
    let tiles = state.tiles();
    let mut boxes: Vec<Pos> = tiles.positions().filter(|&pos| analysis.inside[pos] && tiles[pos].has_box()).collect();
    // The mistake is most likely beside the avatar.
    boxes.sort_by_key(|pos| pos.distance(state.avatar()));
    let (locked, movable): (Vec<Pos>, Vec<Pos>) = boxes.into_iter().partition(|&pos| analysis.is_locked(pos));
    if analysis.loose.is_empty() {
        let tiles = if movable.is_empty() { vec![state.avatar()] } else { movable };
        return Loss::new(tiles, "Winning takes a push, and no push leaves a way to get every box home again.");
    }
    let empty =
        Grid::from_fn(tiles.width(), tiles.height(), |pos| match analysis.inside[pos] && !analysis.is_locked(pos) {
            true => tiles[pos].without_box(),
            false => Tile::WALL,
        });
    let subproblems = Subproblems { state, empty, allowance: Allowance::new(&allowance.slice(TIME_FOR_ALL)) };
    let culprits = subproblems.minimal_deadlock_set(&movable);
    let subject = these_boxes(culprits.len());
    let alone = culprits.len() == 1;

    if let Some(&lock) =
        locked.iter().find(|&&lock| subproblems.win(&culprits, Some(lock), state.rules()) == Some(true))
    {
        let homes: Vec<Pos> = tiles.positions().filter(|&pos| subproblems.empty[pos] == Tile::HOME).collect();
        return match homes[..] {
            [last] => Loss::new([lock, last], "That locked box cuts off the last home."),
            _ => Loss::new([&culprits[..], &[lock]].concat(), format!("That locked box is in the way of {subject}.")),
        };
    }
    let all = if culprits.len() == 2 { "both" } else { "all" };
    let reason = if alone {
        "No pushes can bring this box to a home.".to_owned()
    } else if state.rules().has_lock() && subproblems.win(&culprits, None, Rules::Classic) == Some(true) {
        format!("{} cannot {all} get home: one would lock on a home too soon.", capital(&subject))
    } else {
        format!("{} cannot {all} get home from here, in any order.", capital(&subject))
    };
    Loss::new(culprits, reason)
}

/// Solves copies of the room that hold only some of its boxes.
struct Subproblems<'a> {
    state: &'a PushState,
    /// The room with no box that can move, and walls for the locked ones.
    empty: Grid<Tile>,
    allowance: Allowance,
}

impl Subproblems<'_> {
    /// A small set of boxes that cannot all get home. It is a single box if one fails alone. Otherwise it is the
    /// shortest failing start of the list, less each box that is not needed for the failure.
    fn minimal_deadlock_set(&self, boxes: &[Pos]) -> Vec<Pos> {
        let fail = |boxes: &[Pos]| self.win(boxes, None, self.state.rules()) == Some(false);
        if let Some(&alone) = boxes.iter().find(|&&pos| fail(&[pos])) {
            return vec![alone];
        }
        let nearest = (2..boxes.len()).find(|&number| fail(&boxes[..number])).unwrap_or(boxes.len());
        let mut culprits = boxes[..nearest].to_vec();
        for index in (0..nearest).rev().take_while(|_| !self.allowance.is_spent()) {
            let others = [&culprits[..index], &culprits[index + 1..]].concat();
            if fail(&others) {
                culprits = others;
            }
        }
        culprits
    }

    /// Whether these boxes can get home, with floor in place of the locked box `opened`. `None` if that is not known.
    fn win(&self, boxes: &[Pos], opened: Option<Pos>, rules: Rules) -> Option<bool> {
        if self.allowance.is_spent() {
            return None;
        }
        let mut tiles = self.empty.clone();
        boxes.iter().for_each(|&pos| tiles[pos] = tiles[pos].with_box());
        opened.into_iter().for_each(|pos| tiles[pos] = Tile::FLOOR);
        let room = Room::new(tiles, self.state.avatar(), rules, Dialect::Room).ok()?;
        if room.loose_boxes() == 0 {
            return Some(true);
        }
        match solve(&Position::Push(PushState::start(&room)), Aim::First, &self.allowance.slice(TIME_FOR_ONE)) {
            Answer::Solved { .. } => Some(true),
            Answer::Impossible => Some(false),
            Answer::Unknown => None,
        }
    }
}
