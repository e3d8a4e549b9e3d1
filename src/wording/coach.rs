//! What the coach says.

use super::by_name::worded_by_name;
use super::{Marked, Worded, listed, say, translated};
use crate::coach::{Advice, MazeAdvice, Nudge, Reason, Saying};
use crate::grid::Pos;
use crate::level::room_name;

/// More rooms than this are marked but not named.
const MOST_NAMES: usize = 4;

worded_by_name!(Reason, "reason");
worded_by_name!(Nudge, "nudge");
worded_by_name!(Advice, "advice");

impl Worded for Saying {
    fn words(&self) -> String {
        self.marked().text
    }

    fn marked(&self) -> Marked {
        match self {
            Saying::Reason(reason) => reason.marked(),
            Saying::LevelNudge(text) => translated(text).into(),
            Saying::Nudge(nudge) => nudge.marked(),
            Saying::Advice(advice) => advice.marked(),
            Saying::Maze(advice) => advice.marked(),
        }
    }
}

impl Worded for MazeAdvice {
    fn words(&self) -> String {
        let names = |rooms: &[Pos]| listed(rooms.iter().map(|&room| room_name(room)));
        let are_named = |rooms: &[Pos]| (2..=MOST_NAMES).contains(&rooms.len());
        match *self {
            MazeAdvice::NoWayLeft => say!("maze-hint-no-way-left"),
            MazeAdvice::Outlook { is_sure, has_clues } => say!("maze-hint-outlook", is_sure, has_clues),
            MazeAdvice::WrongMark(side) => say!("maze-hint-wrong-mark", side = side.to_string()),
            MazeAdvice::WalkedBefore => say!("maze-hint-walked-before"),
            MazeAdvice::Try(side) => say!("maze-hint-try", side = side.to_string()),
            MazeAdvice::LookAt(room) => say!("maze-hint-look-at", room = room_name(room)),
            MazeAdvice::HasItsWalls { room, number, sides } => {
                say!("maze-hint-has-its-walls", room = room_name(room), number, sides)
            }
            MazeAdvice::NeedsItsSides { room, number, sides } => {
                say!("maze-hint-needs-its-sides", room = room_name(room), number, sides)
            }
            MazeAdvice::GoThrough(side) => say!("maze-hint-go-through", side = side.to_string()),
            MazeAdvice::LookAtGroup(ref rooms) if are_named(rooms) => {
                say!("maze-hint-look-at-rooms", rooms = names(rooms))
            }
            MazeAdvice::LookAtGroup(ref rooms) => say!("maze-hint-look-at-marked", count = rooms.len()),
            MazeAdvice::OpenByGroup(side, ref rooms) if are_named(rooms) => {
                say!("maze-hint-open-by-rooms", side = side.to_string(), rooms = names(rooms))
            }
            MazeAdvice::OpenByGroup(side, ref rooms) => {
                say!("maze-hint-open-by-marked", side = side.to_string(), count = rooms.len())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::explain;
    use crate::solve::Limits;
    use crate::testing::{built_in, played};
    use crate::wording::Emphasis;

    fn reason(title: &str, keys: &str) -> Marked {
        explain(played(built_in(title), keys).position(), &Limits::default()).reason.marked()
    }

    #[test]
    fn the_words_that_name_a_mark_are_emphasised() {
        let Marked { text, spans } = reason("Think Twice", "ldlu");
        assert_eq!(
            text,
            "To push this box down from the dashed tile you must stand here, and that locked box shuts your way."
        );
        let spans: Vec<_> = spans.into_iter().map(|(range, emphasis)| (&text[range], emphasis)).collect();
        let expected = [
            ("dashed tile", Emphasis::Subject),
            ("stand here", Emphasis::Subject),
            ("shuts your way", Emphasis::Fault),
        ];
        assert_eq!(spans, expected);
    }

    #[test]
    fn a_slide_is_named_by_the_way_that_it_goes() {
        assert!(reason("Hold the Rail", "dd").text.starts_with("This box slides down across that home"));
    }
}
