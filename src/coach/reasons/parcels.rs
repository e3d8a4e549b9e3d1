//! The reasons of parcels. Each changes one thing that was done since the mistake, and holds if the room can then be won.

use super::case::LostRoom;
use super::mistake::LosingMove;
use crate::coach::attempt::{mover_path, trips};
use crate::coach::loss::Loss;
use crate::coach::pieces::Placed;
use crate::coach::push_graph::{PushGraph, PushedPosition};
use crate::coach::reach::MoverReach;
use crate::coach::reason::{Carried, Reason};
use crate::coach::remark::Annotation;
use crate::grid::{Dir, Pos};
use crate::level::{Label, Mark, Piece};
use crate::rules::parcels::Unpacking;
use crate::rules::push::PushState;
use crate::rules::{Landing, Push, Step, passage};

/// A delivery that was made, and without which, or made otherwise, the room could be won.
pub(super) fn wrong_delivery(room: &LostRoom, mistake: &LosingMove) -> Option<Loss> {
    mistake.deliveries.iter().find_map(|(before, step)| match (before.unpacking(step), step.push?) {
        (Some(done), _) => {
            let bare = without_line(room.board, before, &done)?;
            line_in_the_way(room, &bare, &done).or_else(|| misdelivered(room, bare, &done, &mistake.wanted))
        }
        (None, push) if push.landing == Landing::Hole => spent_in_hole(room, before, push, &mistake.wanted),
        (None, push) => home_taken(room, push, &mistake.wanted),
    })
}

/// The board with the ground of a line as it was. `None` if something stands where a hole was.
fn without_line(board: &PushState, before: &PushState, done: &Unpacking) -> Option<PushState> {
    let mut bare = board.clone();
    for &pos in &done.line {
        let (old, now) = (before.tiles()[pos], board.tiles()[pos]);
        let is_covered = old.is_open_hole() && done.label == Label::Rug;
        if is_covered && !is_empty(board, pos) {
            return None;
        }
        bare.set_tile(pos, if is_covered { old } else { now.with_ground(old.ground()) });
    }
    Some(bare)
}

/// Whether both put the same label on the same home, with any line running the same way.
fn is_alike(one: &Unpacking, other: &Unpacking) -> bool {
    (one.label, one.home) == (other.label, other.home) && (one.dir == other.dir || one.label == Label::Wardrobe)
}

fn is_empty(state: &PushState, pos: Pos) -> bool {
    state.tiles()[pos].is_free() && pos != state.avatar()
}

/// The room with one more parcel unpacked as `wanted` was, and the line that it lays now. `None` if the home is not free.
fn with_unpacked(mut state: PushState, wanted: &Unpacking) -> Option<(PushState, Unpacking)> {
    let &Unpacking { label, home, dir, .. } = wanted;
    let (piece, from) = (Piece::Box(Some(label)), state.ahead(home, dir.opposite()));
    if !state.tiles()[home].is_home() || !is_empty(&state, home) {
        return None;
    }
    let push = Some(Push { piece, to: home, landing: Landing::Home });
    let laid = state.unpacking(&Step { dir, from, to: from, distance: 1, push })?;
    let tile = state.tiles()[home];
    state.set_tile(
        home,
        if label == Label::Rug { label.laid_on(tile.with_mark(None), dir) } else { tile.with_piece(Some(piece)) },
    );
    laid.line.iter().for_each(|&pos| state.set_tile(pos, label.laid_on(state.tiles()[pos], dir)));
    Some((state, laid))
}

/// The marks for a delivery that would have won: the home, the way in, and the line.
fn better(state: &PushState, laid: Unpacking) -> Vec<Annotation> {
    let entry = laid.home.step(laid.dir.opposite());
    let has_line = laid.label != Label::Wardrobe && state.tiles().contains(entry);
    let way = has_line.then(|| [Annotation::Route(vec![entry, laid.home]), Annotation::Laid(laid.clone())]);
    [Annotation::Destination(laid.home.into())].into_iter().chain(way.into_iter().flatten()).collect()
}

fn line_in_the_way(room: &LostRoom, bare: &PushState, done: &Unpacking) -> Option<Loss> {
    let board = room.board;
    let play = |state: &PushState, pos: Pos| {
        let tile = state.tiles()[pos];
        (tile.is_open_hole(), Dir::ALL.map(|dir| tile.ground().onward(dir)))
    };
    let changed: Vec<Pos> = done.line.iter().copied().filter(|&pos| play(bare, pos) != play(board, pos)).collect();
    let solution = if changed.is_empty() { None } else { room.win(bare) }?;
    let attempt = room.attempt_following(&[], &solution);
    let sinks = |step: &Step| step.push.is_some_and(|push| push.landing == Landing::Hole && changed.contains(&push.to));
    if let Some(index) = solution.iter().position(sinks) {
        let (sunk, hole) = (origin(board, &solution[..index], solution[index].to)?, solution[index].push?.to);
        let picture = vec![Annotation::Subject(sunk.into()), Annotation::Fault(hole.into())];
        return Some(Loss::new(Reason::CoveredHole, &[sunk], picture).shown_by([attempt]));
    }
    let found = if done.label == Label::Rug { None } else { first_carried(board, &solution, &changed) };
    let (carried, blamed, marks) = found.unwrap_or((Carried::Nothing, room.pieces.clone(), Vec::new()));
    let picture = [vec![Annotation::Beyond(changed)], marks].concat();
    Some(Loss::new(Reason::LineInTheWay { label: done.label, carried }, &blamed, picture).shown_by([attempt]))
}

/// The piece of the board that these moves leave on a tile.
fn origin(board: &PushState, steps: &[Step], at: Pos) -> Option<Placed> {
    let moves = steps.iter().rev().filter_map(Placed::pushed_by);
    Placed::on(board, moves.fold(at, |at, (before, after)| if after.at == at { before.at } else { at }))
}

/// Follows the pushes of a solution until the line carries something on from a tile where it has to stop.
fn first_carried(
    board: &PushState,
    solution: &[Step],
    line: &[Pos],
) -> Option<(Carried, Vec<Placed>, Vec<Annotation>)> {
    let (mut state, mut done) = (board.clone(), 0);
    for (index, wanted) in solution.iter().enumerate().filter(|(_, step)| step.push.is_some()) {
        let is_reached = MoverReach::new(&state).reaches(wanted.from);
        for step in &solution[if is_reached { index } else { done }..=index] {
            state.set_avatar(step.from);
            let real = state.step(step.dir).ok()?;
            if real == *step {
                state.apply(step);
                continue;
            }
            let end = |step: &Step| step.push.map_or(step.to, |push| push.to);
            let (stop, pushed) = (end(step), origin(board, &solution[..index], wanted.to)?);
            let marks = match step.push {
                Some(_) => {
                    vec![Annotation::Subject(pushed.into()), Annotation::Route(passage::of_piece(&state, &real))]
                }
                None => vec![Annotation::Walk(mover_path(&state, &[real]))],
            };
            let carried = if step.push.is_some() { Carried::Box } else { Carried::You };
            let is_carried = line.contains(&stop) && end(&real) != stop && state.path(&real).contains(&stop);
            return is_carried.then(|| (carried, vec![pushed], [marks, vec![Annotation::Stop(stop)]].concat()));
        }
        done = index + 1;
    }
    None
}

/// `bare` is the board without the parcel's line.
fn misdelivered(room: &LostRoom, mut bare: PushState, done: &Unpacking, wanted: &[Unpacking]) -> Option<Loss> {
    let &Unpacking { label, home, dir, .. } = done;
    if wanted.iter().any(|it| is_alike(it, done)) || label == Label::Rug && !is_empty(&bare, home) {
        return None;
    }
    bare.set_tile(home, bare.tiles()[home].with_piece(None).with_mark(Some(Mark::Home)));
    wanted.iter().filter(|it| it.label == label).find_map(|wanted| {
        let (changed, laid) = with_unpacked(bare.clone(), wanted)?;
        let solution = room.win(&changed)?;
        let filler =
            trips(&changed, &solution).into_iter().find(|trip| trip.to.covers(home) && trip.landing == Landing::Home);
        let needs_home = filler.and_then(|trip| origin(room.board, &solution[..trip.end], trip.to.at));
        let mut picture = vec![Annotation::Fault(home.into())];
        let reason = match needs_home {
            _ if laid.home == home => Reason::WrongSide { label, dir, better: laid.dir },
            Some(placed) if label == Label::Rug => {
                picture.push(Annotation::Subject(placed.into()));
                Reason::RugTookHome { piece: placed.noun() }
            }
            _ => Reason::WrongHome { label },
        };
        picture.extend(better(&bare, laid));
        Some(Loss::new(reason, &room.pieces, picture).shown_by([room.attempt_following(&[], &solution)]))
    })
}

fn spent_in_hole(room: &LostRoom, before: &PushState, push: Push, wanted: &[Unpacking]) -> Option<Loss> {
    let label = push.piece.label().filter(|_| is_empty(room.board, push.to))?;
    let mut open = room.board.clone();
    open.set_tile(push.to, before.tiles()[push.to]);
    wanted.iter().filter(|it| it.label == label).find_map(|wanted| {
        let (changed, laid) = with_unpacked(open.clone(), wanted)?;
        room.win(&changed)?;
        let picture = [vec![Annotation::Fault(push.to.into())], better(&open, laid)].concat();
        Some(Loss::new(Reason::SpentInHole { label }, &room.pieces, picture))
    })
}

/// A plain box on the home of a parcel, where the two would win if they changed places.
fn home_taken(room: &LostRoom, push: Push, wanted: &[Unpacking]) -> Option<Loss> {
    let wanted = wanted.iter().find(|it| it.home == push.to && push.piece == Piece::BOX)?;
    room.pieces.iter().filter(|it| it.piece.label() == Some(wanted.label)).find_map(|&parcel| {
        let mut swapped = room.board.clone();
        swapped.set_tile(parcel.at, swapped.tiles()[parcel.at].with_box());
        swapped.set_tile(push.to, swapped.tiles()[push.to].without_box());
        let (changed, laid) = with_unpacked(swapped, wanted)?;
        room.win(&changed)?;
        let picture =
            vec![Annotation::Fault(push.to.into()), Annotation::Subject(parcel.into()), Annotation::Laid(laid)];
        Some(Loss::new(Reason::HomeTaken { label: wanted.label }, &[parcel], picture))
    })
}

/// A delivery that would win, and can no longer be made. `graph` must be complete.
pub(super) fn lost_delivery(room: &LostRoom, mistake: &LosingMove, graph: &PushGraph) -> Option<Loss> {
    mistake.wanted.iter().find_map(|wanted| {
        let &Unpacking { label, dir, .. } = wanted;
        let delivers = |node: &PushedPosition| {
            node.pushes.iter().filter_map(|push| node.state.unpacking(push)).any(|it| is_alike(&it, wanted))
        };
        if graph.nodes.iter().any(delivers) {
            return None;
        }
        room.pieces.iter().filter(|it| it.piece.label() == Some(label)).find_map(|&parcel| {
            let mut lifted = room.board.clone();
            lifted.set_tile(parcel.at, lifted.tiles()[parcel.at].without_box());
            let (changed, laid) = with_unpacked(lifted, wanted)?;
            room.win(&changed)?;
            let picture = [vec![Annotation::Subject(parcel.into())], better(room.board, laid)].concat();
            let reason = Reason::CannotUnpack { label, dir, would_strand: !room.never(delivers) };
            Some(Loss::new(reason, &[parcel], picture))
        })
    })
}

/// The losing push unpacked a parcel just as a win does, which makes other moves first.
pub(super) fn too_soon(room: &LostRoom, mistake: &LosingMove) -> Option<Loss> {
    let (before, step) = mistake.deliveries.first().filter(|(_, step)| Some(*step) == mistake.push)?;
    let done = before.unpacking(step).filter(|done| mistake.wanted.iter().any(|it| is_alike(it, done)))?;
    let Unpacking { label, home, line, .. } = done;
    let stripes = (!line.is_empty()).then_some(Annotation::Beyond(line));
    let picture = [Annotation::Fault(home.into())].into_iter().chain(stripes).collect();
    Some(Loss::new(Reason::UnpackedTooSoon { label }, &room.pieces, picture))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{Played, pieces};
    use crate::rules::Position;
    use crate::solve::{Limits, SearchBudget};
    use crate::testing::{house, played};

    /// Rooms that are small enough to list have a plainer reason first.
    #[test]
    fn a_parcel_is_too_soon_only_where_a_win_unpacks_it_in_the_same_way() {
        let reason = |rows: &str| {
            let Played { position, pushes } = Played::from(&played(house(rows), "r"));
            let Position::Push(board) = position else { panic!("not a room") };
            let budget = SearchBudget::new(&Limits::default());
            let mistake = LosingMove::find(&board, &pushes, &budget).unwrap();
            too_soon(&LostRoom::new(&board, pieces::movable(&board), &budget), &mistake).map(|loss| loss.reason)
        };
        assert_eq!(reason("A,BF,H,.,B,H|.,.,.,X,X,X"), Some(Reason::UnpackedTooSoon { label: Label::Fridge }));
        assert_eq!(reason(".,.,.,.|.,.,.,.|A,BR,H,.|.,.,U,X|X,X,U,X|X,X,B,X|X,X,H,X"), None);
    }
}
