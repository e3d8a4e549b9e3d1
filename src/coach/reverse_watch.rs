//! Noticing that a reverse game can no longer be won.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::loss_watch::{MOVES_TO_THINK, WarningTime};
use crate::cancel::Cancel;
use crate::grid::{Dir, Grid, Pos};
use crate::job::Job;
use crate::level::{Dialect, Room, Rules, Tile};
use crate::rules::Position;
use crate::rules::push::PushState;
use crate::session::Session;
use crate::solve::{self, Aim, Answer, Limits};

/// The search of pulls gives up when its positions have this many tiles in all.
const MOST_TILES_SEARCHED: usize = 1_000_000;
const LONGEST_SOLVE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReverseLoss {
    /// These boxes could not be pulled to a target even in an empty room.
    Stranded(Vec<Pos>),
    /// The mover can pull nothing.
    ShutIn,
    /// A search has shown it.
    Hopeless,
}

#[derive(Default)]
pub struct ReverseWatch {
    /// The run and the boxes that the verdict is for. Walking changes neither.
    situation: Option<(usize, usize, Grid<Tile>)>,
    /// How many moves stand, and how many stood when the situation began.
    moves: usize,
    situation_began: usize,
    check: Option<Job<Option<ReverseLoss>>>,
    loss: Option<ReverseLoss>,
    /// The game is known to be lost from this many moves on.
    lost_since: Option<usize>,
    /// Lasts until a position is not known to be lost, so undoing too little is told at once.
    is_due: bool,
}

impl ReverseWatch {
    pub fn follow(&mut self, session: &Session) {
        let Position::Push(state) = session.position() else { return };
        self.moves = session.history().len();
        let situation = Some((session.full_history().run, state.pushes(), state.tiles().clone()));
        if self.situation != situation {
            (self.situation, self.situation_began, self.loss) = (situation, self.moves, None);
            let state = state.clone();
            self.check = Some(Job::spawn(move |cancel| loss_of(&state, cancel)));
        }
        self.is_due |= self.lost_since.is_some_and(|since| self.moves >= since + MOVES_TO_THINK);
    }

    /// True if a verdict has come.
    pub fn poll(&mut self) -> bool {
        let Some(loss) = Job::take(&mut self.check) else { return false };
        let since = self.lost_since.map_or(self.situation_began, |since| since.min(self.situation_began));
        self.lost_since = loss.is_some().then_some(since);
        self.is_due &= loss.is_some();
        self.loss = loss;
        true
    }

    pub fn is_busy(&self) -> bool {
        self.check.is_some()
    }

    /// The player wants to know now. False if there is nothing to tell.
    pub fn ask(&mut self) -> bool {
        self.is_due = true;
        self.loss.is_some() || self.is_busy()
    }

    /// The loss, once it is time to tell of it.
    pub fn loss(&self, time: WarningTime) -> Option<&ReverseLoss> {
        let loss = self.loss.as_ref()?;
        let is_time = match time {
            WarningTime::AtOnce => true,
            WarningTime::AfterAWhile => self.is_due || *loss != ReverseLoss::Hopeless,
            WarningTime::Never => false,
        };
        is_time.then_some(loss)
    }
}

/// `None` unless the loss is proven.
fn loss_of(state: &PushState, cancel: &Cancel) -> Option<ReverseLoss> {
    if state.can_jump() || state.is_won() {
        return None;
    }
    let tiles = state.tiles();
    let (inside, live) = (tiles.flood(state.avatar(), |&tile| tile != Tile::WALL), live_tiles(tiles));
    let stranded: Vec<Pos> =
        tiles.positions().filter(|&pos| inside[pos] && tiles[pos].has_box() && !live[pos]).collect();
    if !stranded.is_empty() {
        return Some(ReverseLoss::Stranded(stranded));
    }
    if after_each_pull(state).next().is_none() {
        return Some(ReverseLoss::ShutIn);
    }
    let can_win = search_pulls(state, &live).unwrap_or_else(|| !is_out_of_forward_reach(state, cancel));
    (!can_win).then_some(ReverseLoss::Hopeless)
}

/// The tiles from which a lone box can be pulled to a target: those that it can be pushed to from one.
fn live_tiles(tiles: &Grid<Tile>) -> Grid<bool> {
    let is_floor = |pos: Pos| tiles.get(pos).is_some_and(|&tile| tile != Tile::WALL);
    let mut live = Grid::from_fn(tiles.width(), tiles.height(), |pos| tiles[pos].is_home());
    let mut pending: Vec<Pos> = tiles.positions().filter(|&pos| live[pos]).collect();
    while let Some(pos) = pending.pop() {
        for dir in Dir::ALL {
            let next = pos.step(dir);
            if is_floor(next) && is_floor(pos.step(dir.opposite())) && !std::mem::replace(&mut live[next], true) {
                pending.push(next);
            }
        }
    }
    live
}

fn reach(state: &PushState) -> Grid<bool> {
    state.tiles().flood(state.avatar(), |tile| tile.is_free())
}

/// The position after each pull that the mover can walk to, with the tile that the box has come to.
fn after_each_pull(state: &PushState) -> impl Iterator<Item = (PushState, Pos)> {
    let (reach, mut probe) = (reach(state), state.clone());
    let stands = state.tiles().positions().filter(move |&pos| reach[pos]);
    stands.flat_map(|pos| Dir::ALL.map(|dir| (pos, dir))).filter_map(move |(pos, dir)| {
        probe.set_avatar(pos);
        let step = probe.pull(dir).ok()?;
        let mut next = probe.clone();
        next.apply(&step);
        Some((next, pos))
    })
}

/// Whether the game can be won. `None` if there are too many positions to tell.
fn search_pulls(start: &PushState, live: &Grid<bool>) -> Option<bool> {
    let mut positions_left = MOST_TILES_SEARCHED / start.tiles().cells().len();
    let mut seen = FxHashSet::default();
    let mut pending = vec![start.clone()];
    while let Some(state) = pending.pop() {
        for (next, pulled_to) in after_each_pull(&state) {
            positions_left = positions_left.checked_sub(1)?;
            if next.is_won() {
                return Some(true);
            }
            let first_reached = reach(&next).cells().iter().position(|&is_reached| is_reached);
            if live[pulled_to] && seen.insert((next.tiles().clone(), first_reached)) {
                pending.push(next);
            }
        }
    }
    Some(false)
}

/// Whether the solver proves that no forward game can bring the boxes to where they stand.
fn is_out_of_forward_reach(state: &PushState, cancel: &Cancel) -> bool {
    let Some(start) = state.true_start().filter(|_| state.loose_boxes() > 0) else { return false };
    let tiles = Grid::from_fn(state.tiles().width(), state.tiles().height(), |pos| state.tiles()[pos].reversed());
    let Ok(room) = Room::new(tiles, start, Rules::Classic, Dialect::Sokoban) else { return false };
    let limits = Limits { time: Some(LONGEST_SOLVE), cancel: cancel.clone() };
    matches!(solve::solve(&Position::Push(PushState::start(&room)), Aim::First, &limits), Answer::Impossible)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::pulled;

    fn state(rows: &str, keys: &str) -> PushState {
        let Position::Push(state) = pulled(rows, keys).position().clone() else { unreachable!() };
        state
    }

    #[test]
    fn each_kind_of_loss_is_found_and_a_sound_game_has_none() {
        let loss = |rows, keys| loss_of(&state(rows, keys), &Cancel::default());
        assert_eq!(loss("########|#@$  . #|########", "rrrL"), None);
        assert_eq!(loss("########|#@$.   #|########", "rrrRR"), Some(ReverseLoss::ShutIn));
        assert_eq!(loss("#########|#@$.    #|#########", "rrrR"), Some(ReverseLoss::Hopeless));
        assert_eq!(
            loss("######|#@$. #|#    #|#    #|######", "rrdD"),
            Some(ReverseLoss::Stranded(vec![Pos::new(2, 3)]))
        );
    }

    #[test]
    fn the_solver_tells_boxes_that_no_forward_game_reaches() {
        let is_lost = |rows, keys| is_out_of_forward_reach(&state(rows, keys), &Cancel::default());
        assert!(is_lost("##########|#   $ .@ #|##########", "R"));
        assert!(!is_lost("########|#@$  . #|########", "rrrL"));
    }
}
