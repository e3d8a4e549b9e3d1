//! Works out the idea of a position, for a level that has no nudge of its own. Whatever a nudge says has to happen is
//! proven for every solution.

use std::time::Duration;

use super::attempt::{replay, trips};
use super::last_push::home_to_stand_on;
use super::pieces::{self, Placed};
use super::push_graph::{PushGraph, StuckTest};
use super::reach::MoverReach;
use super::remark::{Annotation, TileSpan};
use super::rung::{Rung, RungRole};
use super::saying::Nudge;
use crate::grid::{Dir, Pos};
use crate::level::{Element, Label, Tile};
use crate::rules::push::PushState;
use crate::rules::{Landing, Position, Step};
use crate::solve::{Aim, Answer, DeliveryUse, Limits, SearchBudget, dead_tiles, solve, solve_without};

/// The time for all the proofs, which delays the hint, and for one of them.
const TIME_FOR_ALL: Duration = Duration::from_millis(40);
const TIME_FOR_ONE: Duration = Duration::from_millis(12);
/// The work for finding the quickest delivery.
const WORK_FOR_DELIVERY: usize = 20_000;
/// With more pieces, a fact about one of them is not the idea of the level.
const MOST_PIECES: usize = 40;

pub(super) fn work_out(position: &Position, solution: &[Dir], limits: &Limits) -> Option<Rung> {
    match position {
        Position::Push(state) => {
            let budget = SearchBudget::new(&SearchBudget::new(limits).trial(TIME_FOR_ALL));
            let room = Nudger { state, movable: pieces::movable(state), budget };
            let proven = || {
                let first = room.home_that_waits().or_else(|| room.box_that_leaves_home(solution));
                let second = first
                    .or_else(|| room.box_that_moves_away())
                    .or_else(|| room.first_parcel(solution))
                    .or_else(|| room.delivery_as_a_tool());
                second.or_else(|| room.tempting_delivery())
            };
            (room.movable.len() <= MOST_PIECES).then(proven).flatten().or_else(|| room.next_delivery(solution))
        }
        Position::Warp(..) => {
            let mut replay = position.clone();
            let last = solution.iter().map_while(|&dir| replay.play(dir).ok()).last()?;
            (solution.len() > 2).then(|| idea(Nudge::WorkBackwards, last.from))
        }
        Position::Maze(..) => None,
    }
}

fn idea(nudge: Nudge, subject: impl Into<TileSpan>) -> Rung {
    Rung::new(RungRole::Idea, nudge, [Annotation::Subject(subject.into())])
}

struct Nudger<'a> {
    state: &'a PushState,
    movable: Vec<Placed>,
    budget: SearchBudget,
}

impl Nudger<'_> {
    fn free_homes(&self) -> Vec<Pos> {
        let inside = pieces::inside(self.state);
        inside.positions().filter(|&pos| inside[pos] && self.state.tiles()[pos] == Tile::HOME).collect()
    }

    /// `None` if the solver cannot tell in time.
    fn is_lost(&self, state: PushState) -> Option<bool> {
        let limits = (!self.budget.is_spent()).then(|| self.budget.trial(TIME_FOR_ONE))?;
        match solve(&Position::Push(state), Aim::First, &limits) {
            Answer::Solved { .. } => Some(false),
            Answer::Impossible => Some(true),
            Answer::Unknown => None,
        }
    }

    /// A home from which the mover has to make the last push into another. With no home to spare, it waits for that.
    fn home_that_waits(&self) -> Option<Rung> {
        let state = self.state;
        let homes = self.free_homes();
        if !state.is_plain() || !state.rules().has_lock() || homes.len() != self.movable.len() || homes.len() < 2 {
            return None;
        }
        let dead = dead_tiles(state);
        let needs = |home: Pos| home_to_stand_on(state, home, |pos| !dead[pos]);
        let waits_for = |late: Pos, early: Pos| {
            std::iter::successors(needs(early), |&home| needs(home)).take(homes.len()).any(|home| home == late)
        };
        let is_last = |&&late: &&Pos| homes.iter().all(|&early| early == late || waits_for(late, early));
        homes.iter().find(is_last).map(|&last| idea(Nudge::HomeIsLast, last)).or_else(|| {
            let (late, early) = homes.iter().find_map(|&early| Some((needs(early)?, early)))?;
            let picture =
                [Annotation::Destination(early.into()), Annotation::Subject(late.into()), Annotation::Stand(late)];
            Some(Rung::new(RungRole::Idea, Nudge::StandOnHome, picture))
        })
    }

    /// With no lock: a box on a home, where the room could not be won if it stayed.
    fn box_that_leaves_home(&self, solution: &[Dir]) -> Option<Rung> {
        let state = self.state;
        let moved: Vec<Placed> = trips(state, &replay(state, solution)).iter().map(|trip| trip.from).collect();
        let is_candidate = |it: &&Placed| it.piece.is_box() && it.is_delivered(state) && moved.contains(it);
        let must_move = |it: &&Placed| {
            let mut fixed = state.clone();
            fixed.set_tile(it.at, Tile::WALL);
            state.loose_boxes() > 0 && self.is_lost(fixed) == Some(true)
        };
        let placed = self.movable.iter().filter(is_candidate).find(must_move)?;
        Some(idea(Nudge::BoxLeavesHome, *placed))
    }

    /// Of all the pushes that can be made now, only some of one box do not lose, and they lead away from every home.
    fn box_that_moves_away(&self) -> Option<Rung> {
        let state = self.state;
        let homes = state.is_plain().then(|| self.free_homes())?;
        let distance = |pos: Pos| homes.iter().map(|home| home.distance(pos)).min();
        let mut leaving: Option<Pos> = None;
        for step in MoverReach::new(state).pushes {
            let mut after = state.clone();
            after.apply(&step);
            if !self.is_lost(after)? {
                let leaves = !state.tiles()[step.to].is_home() && distance(step.push?.to) > distance(step.to);
                if !leaves || leaving.replace(step.to).is_some_and(|other| other != step.to) {
                    return None;
                }
            }
        }
        Some(idea(Nudge::BoxMovesAway { homes: homes.len() }, leaving?))
    }

    /// What every win does with the first parcel that it delivers, where something else could be done.
    fn first_parcel(&self, solution: &[Dir]) -> Option<Rung> {
        let state = Some(self.state).filter(|state| state.can_unpack())?;
        let delivers =
            |step: &Step| step.push.is_some_and(|it| it.piece.label().is_some() && it.landing != Landing::Floor);
        let trips = trips(state, &replay(state, solution));
        let first =
            trips.into_iter().find(|trip| trip.to.piece.label().is_some() && trip.landing != Landing::Floor)?.unpacks?;
        let (label, stuck_test) = (first.label, StuckTest::new(state));
        let stuck = |state: &PushState, movable: &[Placed]| stuck_test.stuck(state, movable);
        let graph = PushGraph::explore_by(|step| !delivers(step), state, Some(stuck), WORK_FOR_DELIVERY, &self.budget);
        let ways = graph.nodes.iter().flat_map(|node| node.pushes.iter().map(move |push| (&node.state, push)));
        let (alike, unlike): (Vec<_>, Vec<_>) = ways
            .filter(|(_, step)| delivers(step))
            .partition(|(_, step)| step.push.is_some_and(|push| push.piece.label() == Some(label)));
        let all_lose = |ways: &[(&PushState, &Step)]| {
            ways.iter().all(|&(before, step)| {
                let mut after = before.clone();
                after.apply(step);
                self.is_lost(after) == Some(true)
            })
        };
        if !graph.is_complete || !all_lose(&unlike) {
            return None;
        }
        let mut others = alike;
        others.retain(|(before, step)| before.unpacking(step).is_none_or(|it| it.dir != first.dir));
        match self.movable.iter().filter(|it| it.piece.label() == Some(label)).collect::<Vec<_>>()[..] {
            [&only] if label != Label::Wardrobe && !others.is_empty() && all_lose(&others) => {
                Some(idea(Nudge::SideMatters { label, dir: first.dir }, only))
            }
            _ => (!unlike.is_empty()).then(|| Rung::new(RungRole::Idea, Nudge::UnpackFirst { label }, [])),
        }
    }

    fn delivery_as_a_tool(&self) -> Option<Rung> {
        let tiles = self.state.tiles();
        let has = |element: Element| tiles.cells().iter().any(|tile| tile.has(element));
        let can_stop = self.state.rules().has_lock() && (has(Element::Ice) || has(Element::Arrow));
        let can_bridge =
            tiles.cells().iter().any(|tile| tile.is_open_hole()) && !pieces::has_loose(self.state, Label::Rug);
        let stopper = Nudge::Stopper { has_ice: has(Element::Ice) };
        let uses = [(can_stop, DeliveryUse::Stopper, stopper), (can_bridge, DeliveryUse::Bridge, Nudge::Bridge)];
        let is_needed = |tool| solve_without(self.state, tool, &self.budget.trial(TIME_FOR_ONE)) == Answer::Impossible;
        let (_, _, nudge) = uses.into_iter().find(|&(applies, tool, _)| applies && is_needed(tool))?;
        Some(Rung::new(RungRole::Idea, nudge, []))
    }

    /// The delivery with the fewest pushes, if every way to make it in so few loses.
    fn tempting_delivery(&self) -> Option<Rung> {
        let stuck_test = (!self.budget.is_spent()).then(|| StuckTest::new(self.state))?;
        let graph = PushGraph::explore(self.state, Some(&stuck_test), WORK_FOR_DELIVERY, &self.budget);
        let (pushes, home) = graph.nodes.iter().find_map(|node| {
            let (_, step) = node.parent?;
            let delivers = node.state.loose_boxes() < self.state.loose_boxes() && step.push?.landing != Landing::Floor;
            delivers.then_some((node.state.pushes(), Placed::pushed_by(&step)?.1))
        })?;
        let has_every_way = graph.is_complete || graph.nodes.last()?.state.pushes() > pushes;
        let is_hole = self.state.tiles()[home.at].is_open_hole();
        let is_filled = |state: &&PushState| match is_hole {
            true => !state.tiles()[home.at].is_open_hole(),
            // A rug leaves no home behind.
            false if !state.tiles()[home.at].is_home() => true,
            false => Placed::on(state, home.at).is_some_and(|placed| placed.is_delivered(state)),
        };
        let quick = graph.nodes.iter().map(|node| &node.state).take_while(|state| state.pushes() <= pushes);
        let loses = has_every_way && quick.filter(is_filled).all(|state| self.is_lost(state.clone()) == Some(true));
        loses.then(|| idea(Nudge::QuickWayLoses { is_hole }, home))
    }

    /// With no proof, what the known solution does.
    fn next_delivery(&self, solution: &[Dir]) -> Option<Rung> {
        let trips = trips(self.state, &replay(self.state, solution));
        let (index, trip) = trips.iter().enumerate().find(|(index, trip)| {
            trip.landing != Landing::Floor && trips[index + 1..].iter().all(|later| later.from != trip.to)
        })?;
        Some(idea(Nudge::FillsNext { is_hole: trip.landing == Landing::Hole, is_at_once: index == 0 }, trip.to))
    }
}
