//! What moves did, or would do.

use super::places::{offset, route, way};
use super::survey::Survey;
use crate::grid::{Dir, Pos};
use crate::level::Label;
use crate::rules::push::PushState;
use crate::rules::{Landing, Position, Step};
use crate::session::Move;
use crate::wording::say;

/// What the moves did from the position `before`. `None` unless they lead to the survey's position.
pub fn moves_made(before: &Position, moves: &[Move], now: Survey) -> Option<Vec<String>> {
    let (mut position, mut outcome, mut last) = (before.clone(), Vec::new(), None);
    let last_push = moves.iter().rposition(|made| made.pushed());
    for (index, made) in moves.iter().enumerate() {
        let step = position.step_as(made.dir(), made.pushed()).ok()?;
        if Some(index) == last_push
            && let Position::Push(state) = &position
        {
            outcome = push_outcome(state, &step, now.player());
        }
        position.apply(&step);
        last = Some(step);
    }
    let step = last.filter(|_| position == *now.session.position())?;
    let dirs: Vec<Dir> = moves.iter().map(|made| made.dir()).collect();
    let walk = (moves.len() > 1).then(|| say!("reader-moved", route = route(&dirs)));
    let own = (walk.is_none() || step.push.is_some()).then(|| one_step(before, &step));
    Some(walk.into_iter().chain(own.into_iter().flatten()).chain(outcome).collect())
}

fn one_step(position: &Position, step: &Step) -> Vec<String> {
    let place = offset(step.from, step.to);
    let next = step.from.step(step.dir);
    let has_jumped = matches!(position, Position::Push(state) if state.ahead(step.from, step.dir) != next);
    let through = has_jumped.then(|| say!("reader-through-wardrobes", place));
    let own = match step.push {
        Some(_) => Some(one_move(position, step.dir, true)),
        None if has_jumped => None,
        None if step.distance > 1 => Some(say!("reader-slid", place)),
        None => Some(way(step.dir)),
    };
    through.into_iter().chain(own).collect()
}

fn one_move(position: &Position, dir: Dir, moves_piece: bool) -> String {
    match position {
        Position::Push(state) if moves_piece && state.is_reverse() => say!("reader-pulled", dir),
        _ if moves_piece => say!("reader-pushed", dir),
        _ => way(dir),
    }
}

/// What a push does beyond moving a piece by one tile, with places as they lie from `player`.
fn push_outcome(before: &PushState, step: &Step, player: Pos) -> Vec<String> {
    let Some(push) = step.push.filter(|_| !before.is_reverse()) else { return Vec::new() };
    let has_gone_far = push.to != step.to.step(step.dir);
    let stopped = has_gone_far.then(|| say!("reader-box-stopped", place = offset(player, push.to)));
    let filled = (push.landing == Landing::Hole).then(|| say!("reader-hole-filled"));
    [stopped, filled, line_laid(before, step, player)].into_iter().flatten().collect()
}

fn line_laid(before: &PushState, step: &Step, player: Pos) -> Option<String> {
    let parcel = before.unpacking(step)?;
    // A rug leaves carpet on its own home too.
    let line = if parcel.label == Label::Rug { [vec![parcel.home], parcel.line].concat() } else { parcel.line };
    let place = offset(player, *line.first()?);
    Some(say!("reader-laid", label = parcel.label.key(), count = line.len(), dir = parcel.dir, place))
}

/// "undone: pushed left".
pub fn moves_undone(moves: &[Move], now: Survey) -> String {
    let what = match moves {
        [made] => one_move(now.session.position(), made.dir(), made.pushed()),
        _ => say!("reader-moves", count = moves.len()),
    };
    say!("reader-undone", what)
}

/// Where a move would end. It is empty for one that would be refused, which the scene says itself.
pub fn preview(dir: Dir, now: Survey) -> Vec<String> {
    let position = now.session.position();
    let Ok(step) = position.step(dir) else { return Vec::new() };
    match (step.push, position) {
        (Some(push), Position::Push(state)) => {
            let stop = say!("reader-it-would-stop", place = now.thing_and_place(push.to));
            [stop].into_iter().chain(line_laid(state, &step, now.player())).collect()
        }
        _ => vec![say!("reader-you-would-stop", place = now.thing_and_place(step.to))],
    }
}
