//! Tells of a move that would save the game and can never be made: the way to it, stage by stage, and what prevents it.

use super::barrier;
use super::case::LostRoom;
use crate::coach::attempt::{Attempt, PieceTrip, mover_path, trips};
use crate::coach::loss::Loss;
use crate::coach::pieces::{self, Placed};
use crate::coach::push_graph::{PushGraph, PushedPosition};
use crate::coach::reach::MoverReach;
use crate::coach::reason::{Obstacle, PushedFrom, Reason};
use crate::coach::remark::Annotation;
use crate::grid::{Dir, Pos};
use crate::level::{Label, Tile};
use crate::rules::push::PushState;
use crate::rules::{Step, passage};

pub(super) struct Tale<'a> {
    room: &'a LostRoom<'a>,
    graph: &'a PushGraph,
    /// The room just before the move.
    state: &'a PushState,
    wanted: Step,
    /// The piece, where the player sees it and where it is just before the move.
    seen: Placed,
    pushed: Placed,
    /// The moves so far, and the trips that they make.
    steps: Vec<Step>,
    trips: Vec<PieceTrip>,
    /// The piece's way after the missing move, and with it.
    onward: Vec<Pos>,
    /// The marks of the last stage, which stay.
    marks: Vec<Annotation>,
}

impl<'a> Tale<'a> {
    /// `wanted` is missing at this node, and `solution` wins after it.
    pub fn new(
        room: &'a LostRoom,
        graph: &'a PushGraph,
        node: usize,
        wanted: Step,
        solution: &[Step],
    ) -> Option<Tale<'a>> {
        let steps = room.with_walks(&graph.pushes_to(node));
        let node = &graph.nodes[node];
        let index = node.index_of(&wanted)?;
        let (seen, pushed) = (room.pieces[index], node.pieces[index]?);
        let mut onward = trips(&node.state, &[&[wanted], solution].concat()).into_iter().next()?.route;
        // The rest of the way only shows what the move is for, so it ends before it would cross itself.
        let crossing = (2..onward.len()).find(|&at| onward[..at].contains(&onward[at]));
        onward.truncate(crossing.unwrap_or(onward.len()));
        let (trips, marks) = (trips(&room.state, &steps), Vec::new());
        Some(Tale { room, graph, state: &node.state, wanted, seen, pushed, steps, trips, onward, marks })
    }

    /// Whether the thing may happen after all, once a piece is stuck. `None` if it can happen with none stuck.
    fn would_strand(&self, happens: impl Fn(&PushedPosition) -> bool) -> Option<bool> {
        let is_pruned = self.graph.live().count() < self.graph.nodes.len();
        self.graph.live().all(|(_, node)| !happens(node)).then(|| is_pruned && !self.room.never(happens))
    }

    /// For a box that slides across the tile on which it has to stop.
    pub fn no_stopper(mut self) -> Option<Loss> {
        let stop = self.wanted.push?.to;
        let is_home = self.room.board.tiles()[stop].is_home();
        let has_stopped = |node: &PushedPosition| {
            let has_unrolled =
                self.pushed.piece.label() == Some(Label::Rug) && is_home && !node.state.tiles()[stop].is_home();
            has_unrolled || node.parent.is_some() && node.has(Placed { at: stop, ..self.pushed })
        };
        let would_strand = self.would_strand(has_stopped)?;
        let mut probe = self.state.clone();
        probe.set_avatar(self.wanted.from);
        let real = probe.step(self.wanted.dir).ok()?;
        let slide = passage::of_piece(self.state, &real);
        let crossing = slide.windows(2).find(|pair| pair[0] == stop)?;
        let reason = match self.state.tiles()[stop].is_home() {
            true => Reason::SlidesAcrossHome { dir: stop.dir_to(crossing[1])?, would_strand },
            false => Reason::BoxCannotStop { would_strand },
        };
        self.marks.extend([Annotation::Route(slide), Annotation::Stop(stop)]);
        self.steps.extend(self.room.walk(self.state, real.from));
        self.steps.push(real);
        Some(self.told(reason, None, vec![Annotation::Stop(stop)]))
    }

    /// For a push from a tile that the mover cannot get to, or cannot stop on.
    pub fn no_stand(mut self) -> Option<Loss> {
        let (state, stand, dir) = (self.state, self.wanted.from, self.wanted.dir);
        let would_strand = self.would_strand(|node| node.has(self.pushed) && node.rests.contains(&stand))?;
        let (piece, from) = (self.pushed.noun(), self.pushed_from());
        self.marks.push(Annotation::Route(self.onward.clone()));
        let walks = MoverReach::new(state);
        if let Some(slide) = slide_across(state, &walks, stand) {
            self.marks.extend([Annotation::Stop(stand), Annotation::Walk(mover_path(state, &[slide]))]);
            self.steps.extend(walks.steps_to(slide.from).into_iter().chain([slide]));
            let reason = Reason::MoverCannotStop { piece, dir, from, would_strand };
            return Some(self.told(reason, None, vec![Annotation::Stop(stand)]));
        }
        self.marks.push(Annotation::Stand(stand));
        let mut ending = vec![Annotation::Stand(stand)];
        let is_on_tile = !state.tiles()[stand].is_free();
        let barrier = barrier::between(state, stand, Some(self.pushed));
        let blocked = if is_on_tile { Some(stand) } else { barrier.map(|it| state.ahead(it.before, it.dir)) };
        let blocked = blocked.filter(|&pos| is_on_tile || MoverReach::new(&cleared(state, pos)).reaches(stand));
        let in_the_way = blocked.and_then(|pos| Placed::on(state, pos));
        let obstacle = match (blocked, in_the_way) {
            (None, _) => Obstacle::Many,
            (_, None) => Obstacle::Hole,
            (_, Some(placed)) if placed == self.pushed => Obstacle::Itself,
            (_, Some(placed)) if self.trips.iter().any(|trip| trip.to == placed) => Obstacle::Moved,
            (_, Some(placed)) if state.is_locked(placed.at) => Obstacle::Locked,
            (_, Some(placed)) if placed.noun() == piece => Obstacle::Alike,
            (_, Some(_)) => Obstacle::Unlike,
        };
        if let Some(blocked) = blocked
            && obstacle != Obstacle::Itself
        {
            self.marks
                .extend(in_the_way.filter(|&it| Placed::on(self.room.board, it.at) != Some(it)).map(Annotation::Ghost));
            self.marks.push(Annotation::Fault(in_the_way.map_or(blocked.into(), Into::into)));
        }
        if let Some(barrier) = barrier
            && walks.reaches(barrier.before)
            && Some(state.ahead(barrier.before, barrier.dir)) == blocked
        {
            let walk = self.room.walk(state, barrier.before);
            let bump = Annotation::Blocked(barrier.before, barrier.dir);
            if !is_on_tile {
                self.marks.extend((!walk.is_empty()).then(|| Annotation::Walk(mover_path(state, &walk))));
                let is_in_sight = barrier.before != self.room.state.avatar() && !self.seen.covers(barrier.before);
                self.marks.extend(is_in_sight.then_some(Annotation::GhostMover(barrier.before)));
                self.marks.push(bump.clone());
            }
            self.steps.extend(walk);
            ending.push(bump);
        }
        if obstacle == Obstacle::Many {
            self.marks.push(Annotation::Within(walks.rests));
        }
        let (blocker, victim) = (in_the_way.map_or(piece, Placed::noun), pieces::noun(&self.room.pieces));
        let other = in_the_way.filter(|placed| *placed != self.pushed && self.room.pieces.contains(placed));
        let reason = Reason::NoStand { piece, dir, from, obstacle, blocker, is_on_tile, victim, would_strand };
        Some(self.told(reason, other, ending))
    }

    fn pushed_from(&self) -> PushedFrom {
        let behind = self.pushed.beside(self.wanted.dir.opposite());
        match behind.filter(|&pos| !pieces::is_solid(self.room.board, pos)).count() {
            2 => PushedFrom::EitherHalf,
            _ if self.pushed == self.seen => PushedFrom::Here,
            _ if self.trips.len() == 1 => PushedFrom::Ghost,
            _ => PushedFrom::Later,
        }
    }

    fn told(self, reason: Reason, other: Option<Placed>, ending: Vec<Annotation>) -> Loss {
        let mut picture = vec![Annotation::Subject(self.seen.into())];
        let is_on_onward_way = |trip: &PieceTrip| trip.route.iter().any(|pos| self.onward[1..].contains(pos));
        let ghost = (self.pushed != self.seen).then_some(Annotation::Ghost(self.pushed));
        match &self.trips[..] {
            [] => picture.extend(self.marks),
            [only] if only.to == self.pushed && !is_on_onward_way(only) => {
                picture.extend([Annotation::Route(only.route.clone())].into_iter().chain(ghost).chain(self.marks));
            }
            trips => {
                for trip in trips {
                    let has_left = trip.from != self.seen && Placed::on(self.state, trip.from.at) != Some(trip.from);
                    picture.extend(
                        (has_left && self.room.pieces.contains(&trip.from)).then_some(Annotation::Gone(trip.from)),
                    );
                    picture.push(Annotation::Stage(vec![
                        Annotation::Route(trip.route.clone()),
                        Annotation::Ghost(trip.to),
                    ]));
                    picture.extend(trip.line());
                }
                picture.push(Annotation::Stage(ghost.into_iter().chain(self.marks).collect()));
            }
        }
        let blamed: Vec<Placed> = other.into_iter().chain([self.seen]).collect();
        Loss::new(reason, &blamed, picture).shown_by([Attempt::new(&self.room.state, &self.steps, ending)])
    }
}

/// The room without the piece or the open hole that is on this tile.
fn cleared(state: &PushState, pos: Pos) -> PushState {
    Placed::on(state, pos).map(|placed| pieces::opened(state, placed)).unwrap_or_else(|| {
        let mut state = state.clone();
        state.set_tile(pos, Tile::FLOOR);
        state
    })
}

/// A slide of the mover that passes over this tile.
fn slide_across(state: &PushState, walks: &MoverReach, pos: Pos) -> Option<Step> {
    let mut probe = state.clone();
    walks.rests.iter().find_map(|&from| {
        probe.set_avatar(from);
        let mut slides = Dir::ALL.into_iter().filter_map(|dir| probe.step(dir).ok());
        slides.find(|step| step.push.is_none() && step.distance > 1 && state.path(step).contains(&pos))
    })
}
