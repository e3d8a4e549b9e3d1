//! Finds one move that would save the game and can never be made: a push from a tile that the mover cannot get to, or a
//! stop in the middle of a slide.

use rustc_hash::FxHashSet;

use super::barrier;
use super::case::LostRoom;
use crate::coach::attempt::{Attempt, mover_path, trips};
use crate::coach::loss::{Loss, LossKind};
use crate::coach::pieces::{self, Placed};
use crate::coach::push_graph::{PushGraph, PushedPosition};
use crate::coach::reach::MoverReach;
use crate::coach::remark::Annotation;
use crate::grid::{Dir, Pos};
use crate::level::{Piece, Tile};
use crate::rules::push::PushState;
use crate::rules::{Landing, Push, Step};

/// The most moves that are tried by solving the room after them.
const MOST_TRIALS: usize = 40;

/// A move that the graph lacks. The kinds are in the order in which they teach best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Lack {
    StopOnHome,
    WayToStand,
    StopOnTheWay,
    RoomToStand,
}

struct MissingMove {
    lack: Lack,
    node: usize,
    /// The push as it would have to go.
    wanted: Step,
}

/// `graph` must be complete. With `piece`, only the moves of that piece are tried.
pub(super) fn find(room: &LostRoom, graph: &PushGraph, piece: Option<usize>) -> Option<Loss> {
    let made = graph.pushes_made();
    let pushes = graph.nodes.iter().flat_map(|node| &node.pushes);
    let stops: FxHashSet<Pos> = pushes.filter_map(|step| Some(step.push?.to)).collect();
    let mut listed: FxHashSet<(Lack, Pos, Dir, Option<Pos>)> = FxHashSet::default();
    let mut missing: Vec<MissingMove> = Vec::new();
    for (number, node) in graph.live() {
        let moves = missing_pushes(node, &made).into_iter().chain(missing_stops(node, &stops));
        for (lack, wanted) in moves.filter(|(_, wanted)| piece.is_none() || node.index_of(wanted) == piece) {
            let is_dead = Placed::pushed_by(&wanted)
                .is_none_or(|(_, after)| room.state.is_plain() && room.stuck_test().is_dead(&room.state, after));
            if !is_dead && listed.insert((lack, wanted.from, wanted.dir, wanted.push.map(|push| push.to))) {
                missing.push(MissingMove { lack, node: number, wanted });
            }
        }
    }
    missing.sort_by_key(|it| it.lack);
    missing.into_iter().take(MOST_TRIALS).find_map(|it| {
        let mut after = graph.nodes[it.node].state.clone();
        after.apply(&it.wanted);
        let solution = room.win(&after)?;
        let tale = Tale::new(room, graph, &it, &solution)?;
        match it.lack {
            Lack::StopOnHome | Lack::StopOnTheWay => tale.no_stopper(),
            Lack::WayToStand | Lack::RoomToStand => Some(tale.no_stand()),
        }
    })
}

/// The pushes that would be possible here if the mover could be put on any tile, and that are made nowhere.
fn missing_pushes(node: &PushedPosition, made: &FxHashSet<(Placed, Dir)>) -> Vec<(Lack, Step)> {
    let mut probe = node.state.clone();
    let mut missing = Vec::new();
    for placed in node.movable() {
        for dir in Dir::ALL.into_iter().filter(|&dir| !made.contains(&(placed, dir))) {
            for stand in placed.beside(dir.opposite()) {
                let Some(&tile) = node.state.tiles().get(stand).filter(|&&tile| tile != Tile::WALL) else { continue };
                probe.set_avatar(stand);
                let lack = if tile.is_free() { Lack::WayToStand } else { Lack::RoomToStand };
                missing.extend(probe.step(dir).ok().map(|step| (lack, step)));
            }
        }
    }
    missing
}

/// The pushes of this node, each cut short at a tile where no piece ever stops.
fn missing_stops(node: &PushedPosition, stops: &FxHashSet<Pos>) -> Vec<(Lack, Step)> {
    let mut missing = Vec::new();
    for (step, push) in node.pushes.iter().filter(|step| step.distance > 1).filter_map(|it| Some((it, it.push?))) {
        for (distance, to) in (1..).zip(node.state.path(step)).filter(|(_, pos)| !stops.contains(pos)) {
            let (lack, landing) = match node.state.tiles()[to].is_home() {
                true => (Lack::StopOnHome, Landing::Home),
                false => (Lack::StopOnTheWay, Landing::Floor),
            };
            missing.push((lack, Step { distance, push: Some(Push { to, landing, ..push }), ..*step }));
        }
    }
    missing
}

/// A missing move, being put into words and a picture.
struct Tale<'a> {
    room: &'a LostRoom<'a>,
    /// The room just before the move.
    state: &'a PushState,
    wanted: Step,
    /// The piece, where the player sees it and where it is just before the move.
    seen: Placed,
    pushed: Placed,
    /// Whether the graph left out plays in which a piece gets stuck.
    is_pruned: bool,
    /// The moves so far.
    steps: Vec<Step>,
    picture: Vec<Annotation>,
    /// The piece's way after the missing move, and with it.
    onward: Vec<Pos>,
}

impl<'a> Tale<'a> {
    fn new(room: &'a LostRoom, graph: &'a PushGraph, missing: &MissingMove, solution: &[Step]) -> Option<Tale<'a>> {
        let node = &graph.nodes[missing.node];
        let index = node.index_of(&missing.wanted)?;
        let seen = room.pieces[index];
        let steps = room.with_walks(&graph.pushes_to(missing.node));
        let mut picture = vec![Annotation::Subject(seen.into())];
        picture.extend(trips(&room.state, &steps).into_iter().map(|trip| Annotation::Route(trip.route)));
        let moved = node.pieces.iter().flatten().filter(|placed| !room.pieces.contains(placed));
        picture.extend(moved.copied().map(Annotation::Ghost));
        let mut onward = trips(&room.state, &[&[missing.wanted], solution].concat()).into_iter().next()?.route;
        // The rest of the way only shows what the move is for, so it ends before it would cross a line.
        let is_drawn =
            |pos: &Pos| picture.iter().any(|part| matches!(part, Annotation::Route(way) if way.contains(pos)));
        let crossing = (2..onward.len()).find(|&at| onward[..at].contains(&onward[at]) || is_drawn(&onward[at]));
        onward.truncate(crossing.unwrap_or(onward.len()));
        let is_pruned = graph.live().count() < graph.nodes.len();
        let (state, wanted, pushed) = (&node.state, missing.wanted, node.pieces[index]?);
        Some(Tale { room, state, wanted, seen, pushed, is_pruned, steps, picture, onward })
    }

    fn nothing_stops(&self) -> &'static str {
        if self.is_pruned { "nothing can be spared to stop" } else { "nothing is left to stop" }
    }

    fn no_stopper(mut self) -> Option<Loss> {
        let stop = self.wanted.push?.to;
        let mut probe = self.state.clone();
        probe.set_avatar(self.wanted.from);
        let real = probe.step(self.wanted.dir).ok()?;
        let reason = match self.state.tiles()[stop].is_home() {
            true => format!("This box slides right across that home, and {} it there.", self.nothing_stops()),
            false => format!("This box could get home if it stopped here, but {} it.", self.nothing_stops()),
        };
        self.picture.push(Annotation::Route([vec![real.to], self.state.path(&real)].concat()));
        self.picture.push(Annotation::Stop(stop));
        self.steps.extend(self.room.walk(self.state, real.from));
        self.steps.push(real);
        Some(self.told(LossKind::NoStopper, reason, None, vec![Annotation::Stop(stop)]))
    }

    fn no_stand(mut self) -> Loss {
        let (state, stand, dir) = (self.state, self.wanted.from, self.wanted.dir);
        let noun = self.pushed.noun();
        let from_ghost = match self.pushed.piece {
            _ if self.pushed == self.seen => "",
            Piece::Box => " from the dashed tile",
            Piece::Sofa(_) => " from the dashed tiles",
        };
        let has_choice = self.pushed.beside(dir.opposite()).filter(|&pos| !pieces::is_solid(state, pos)).count() > 1;
        let need = |verb: &str| match has_choice {
            true => format!("You could push this {noun} {} if you could {verb} here, but", dir.name()),
            false => format!("To push this {noun} {}{from_ghost} you must {verb} here, and", dir.name()),
        };
        self.picture.push(Annotation::Route(self.onward.clone()));
        let walks = MoverReach::new(state);
        if let Some(slide) = slide_across(state, &walks, stand) {
            let reason = format!("{} {} you.", need("stop"), self.nothing_stops());
            self.picture.extend([Annotation::Stop(stand), Annotation::Walk(mover_path(state, &[slide]))]);
            self.steps.extend(walks.steps_to(slide.from).into_iter().chain([slide]));
            return self.told(LossKind::NoStopper, reason, None, vec![Annotation::Stop(stand)]);
        }
        self.picture.push(Annotation::Stand(stand));
        let mut ending = vec![Annotation::Stand(stand)];
        let Some(barrier) = barrier::between(state, stand, Some(self.pushed)) else {
            self.picture.push(Annotation::Within(walks.rests));
            let reason = format!("{} from the shaded tiles no move gets you there.", need("stand"));
            return self.told(LossKind::NoStand, reason, None, ending);
        };
        let blocked = if state.tiles()[stand].is_free() { barrier.before.step(barrier.dir) } else { stand };
        let obstacle = Placed::on(state, blocked);
        let what = match obstacle {
            Some(placed) if placed == self.pushed => format!("the {noun} itself"),
            Some(placed) if state.is_locked(blocked) => format!("that locked {}", placed.noun()),
            Some(placed) if placed.noun() == noun => format!("the other {noun}"),
            Some(placed) => format!("that {}", placed.noun()),
            None => "that hole".to_owned(),
        };
        let deed = if blocked == stand { "takes up the tile" } else { "shuts your way" };
        let other = obstacle.filter(|&placed| placed != self.pushed && !state.is_locked(blocked));
        let cannot_clear = if other.is_some() { " It cannot safely be moved clear." } else { "" };
        let reason = format!("{} {what} {deed}.{cannot_clear}", need("stand"));
        if obstacle != Some(self.pushed) {
            self.picture.push(Annotation::Fault(obstacle.map_or(blocked.into(), Into::into)));
        }
        if walks.reaches(barrier.before) && barrier.before.step(barrier.dir) == blocked {
            let walk = self.room.walk(state, barrier.before);
            if !walk.is_empty() && blocked != stand {
                self.picture.push(Annotation::Walk(mover_path(state, &walk)));
            }
            if barrier.before != self.room.state.avatar() && blocked != stand && !self.seen.covers(barrier.before) {
                self.picture.push(Annotation::GhostMover(barrier.before));
            }
            self.steps.extend(walk);
            ending.push(Annotation::Blocked(barrier.before, barrier.dir));
            self.picture.extend(ending.last().filter(|_| blocked != stand).cloned());
        }
        let other = other.and_then(|placed| self.room.pieces.iter().copied().find(|&seen| seen == placed));
        self.told(LossKind::NoStand, reason, other, ending)
    }

    fn told(self, kind: LossKind, reason: String, other: Option<Placed>, ending: Vec<Annotation>) -> Loss {
        let blamed: Vec<Placed> = other.into_iter().chain([self.seen]).collect();
        Loss::new(kind, reason, &blamed, self.picture).shown_by([Attempt::new(&self.room.state, &self.steps, ending)])
    }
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
