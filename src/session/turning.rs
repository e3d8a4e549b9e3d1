//! The same game on a board that is turned or mirrored.

use std::sync::Arc;

use super::history::Move;
use super::{SavedGame, Session};
use crate::grid::Dir;
use crate::level::Orientation;
use crate::rules::lurd_letter;

impl Session {
    /// With its whole history. `None` for a board that cannot be turned.
    pub fn oriented(&self, orientation: Orientation) -> Option<Session> {
        let level = Arc::new(orientation.level(&self.level)?);
        let size = self.level.board.size();
        let mut history = self.history.clone();
        for run in &mut history.runs {
            for made in &mut run.moves {
                *made = Move::new(orientation.dir(made.dir()), made.pushed(), made.joined());
            }
            for pos in run.origin.from.iter_mut().chain(&mut run.origin.trail) {
                *pos = orientation.pos(*pos, size);
            }
        }
        Session::restore(level, history)
    }
}

impl SavedGame {
    pub fn oriented(&self, orientation: Orientation) -> SavedGame {
        let turn = |letter: char| Some(lurd_letter(orientation.dir(Dir::from_letter(letter)?), letter.is_uppercase()));
        SavedGame { lurd: self.lurd.chars().filter_map(turn).collect(), ..self.clone() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::Rules;
    use crate::testing::{any_dirs, any_house, any_room, any_warp, picture, played, room, seeded};

    #[test]
    fn a_turn_is_clockwise_and_a_mirror_swaps_what_is_now_left_and_right() {
        let session = played(room("@$ .|#   ", Rules::Mover), "r");
        let turned = Orientation::default().turned();
        let shown = |orientation| picture(session.oriented(orientation).unwrap().position());
        assert_eq!([shown(turned), shown(turned.mirrored())], ["# | @| $| .", " #|@ |$ |. "]);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_game_plays_the_same_however_it_lies(
            board in prop_oneof![any_room(), any_house(), any_warp()],
            keys in any_dirs(40),
            changes in prop::collection::vec(any::<bool>(), 0..6),
        ) {
            let change = |so_far: Orientation, turns: bool| if turns { so_far.turned() } else { so_far.mirrored() };
            let orientation = changes.into_iter().fold(Orientation::default(), change);
            let mut upright = played(board, "");
            let mut shown = upright.oriented(orientation).unwrap();
            for dir in keys {
                prop_assert_eq!(shown.play(orientation.dir(dir)).is_ok(), upright.play(dir).is_ok());
            }
            let back = shown.oriented(orientation.inverse()).unwrap();
            prop_assert_eq!((back.position(), back.full_history()), (upright.position(), upright.full_history()));
        }
    }
}
