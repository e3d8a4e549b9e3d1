//! The hint ladder of the push games and Warp.

use super::pieces::Placed;
use crate::grid::{Dir, Pos};
use crate::level::{Piece, Side, WarpMap};
use crate::messages;
use crate::rules::push::PushState;
use crate::rules::{Landing, Position, Refusal, slide};

/// A hint ladder. Each rung tells a little more than the one before, and after the last the game plays `moves`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hint {
    pub rungs: Vec<Rung>,
    pub moves: Vec<Dir>,
}

impl Hint {
    /// A hint with one sentence and no moves.
    pub(super) fn saying(text: impl Into<String>) -> Hint {
        Hint { rungs: vec![Rung::saying(text)], moves: Vec::new() }
    }

    pub(super) fn already_won() -> Hint {
        Hint::saying(messages::refused(Refusal::AlreadyWon, Dir::Up))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rung {
    pub text: String,
    /// Tiles to mark.
    pub tiles: Vec<Pos>,
    pub target: Option<Pos>,
    /// Neighbouring tiles to draw as a line, from where the box or the player stands.
    pub route: Vec<Pos>,
    pub side: Option<Side>,
}

impl Rung {
    pub(super) fn saying(text: impl Into<String>) -> Rung {
        Rung { text: text.into(), ..Rung::default() }
    }
}

const CAN_WIN: &str = "You can still win.";

/// The first step of a solution. A maze's solution would give away its walls, so mazes have `maze_hint`.
pub fn hint(position: &Position, solution: &[Dir]) -> Hint {
    let ladder = match position {
        _ if position.is_won() => return Hint::already_won(),
        Position::Push(state) => push_hint(state.clone(), solution),
        Position::Warp(map, player) => solution.first().and_then(|&dir| slide_hint(map, *player, dir)),
        Position::Maze(..) => None,
    };
    ladder.unwrap_or_else(|| Hint::saying("There is no hint for this position."))
}

/// The hint for the solution's first macro move: all its pushes of one piece before it turns to another.
fn push_hint(mut state: PushState, solution: &[Dir]) -> Option<Hint> {
    // The piece where it began, and where it is now.
    let mut moved: Option<(Placed, Placed)> = None;
    let mut landing = Landing::Floor;
    let mut route: Vec<Pos> = Vec::new();
    let mut length = 0;
    for (index, &dir) in solution.iter().enumerate() {
        let step = state.step(dir).ok()?;
        if let Some((push, (before, after))) = step.push.zip(Placed::pushed_by(&step)) {
            if landing == Landing::Hole || moved.is_some_and(|(_, now)| now != before) {
                break;
            }
            if moved.is_none() {
                route.push(before.at);
            }
            moved = Some((moved.map_or(before, |(first, _)| first), after));
            route.extend(if before.piece == Piece::Box { state.path(&step) } else { vec![after.at] });
            landing = push.landing;
            length = index + 1;
        }
        state.apply(&step);
    }
    let (from, to) = moved?;
    let advice = match landing {
        _ if from == to => "Push it along the line and back, to get to its other side.",
        Landing::Home if to.piece == Piece::Box => "Push it to the marked home.",
        Landing::Home => "Push it to the marked homes.",
        Landing::Hole => "Push it into the marked hole.",
        Landing::Floor => "Push it to the marked place, and leave it there for now.",
    };
    let which =
        Rung { tiles: from.tiles().collect(), ..Rung::saying(format!("Move the marked {} next.", from.noun())) };
    let where_to = Rung { tiles: which.tiles.clone(), target: Some(to.at), route, ..Rung::saying(advice) };
    Some(Hint { rungs: vec![Rung::saying(CAN_WIN), which, where_to], moves: solution[..length].to_vec() })
}

fn slide_hint(map: &WarpMap, from: Pos, dir: Dir) -> Option<Hint> {
    let to = slide::step(map, from, dir).ok()?.to;
    let aim =
        if to == map.finish() { "One slide reaches the finish." } else { "Come to rest on the marked tile next." };
    let where_to = Rung { target: Some(to), ..Rung::saying(aim) };
    let route = [vec![from], slide::path(map, from, dir)].concat();
    let how = Rung { target: Some(to), route, ..Rung::saying(format!("Slide {}.", dir.name())) };
    Some(Hint { rungs: vec![Rung::saying(CAN_WIN), where_to, how], moves: vec![dir] })
}
