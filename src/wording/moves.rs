//! What the game says about a move or a game.

use super::{Worded, say};
use crate::grid::Dir;
use crate::level::NoReverse;
use crate::rules::Refusal;

impl Worded for (Dir, Refusal) {
    fn words(&self) -> String {
        let (dir, refusal) = *self;
        match refusal {
            Refusal::Wall | Refusal::Edge | Refusal::BoxBlocked => say!("refused", dir),
            Refusal::BlockedByLoosePiece => say!("refused-two-pieces", dir),
            Refusal::SofaBlockedByHole => say!("refused-sofa-at-hole", dir),
            Refusal::SofaBlockedByWardrobe => say!("refused-sofa-at-wardrobe", dir),
            Refusal::BoxLocked => say!("refused-locked", dir, piece = "box"),
            Refusal::SofaLocked => say!("refused-locked", dir, piece = "sofa"),
            Refusal::BoxBlockedByLocked => say!("refused-locked-in-the-way", dir, piece = "box"),
            Refusal::BlockedByLockedSofa => say!("refused-locked-in-the-way", dir, piece = "sofa"),
            Refusal::NoPushInReverse => say!("refused-push-in-reverse", dir),
            Refusal::NothingToPull => say!("refused-nothing-to-pull"),
            Refusal::OnABox => say!("refused-pull-on-a-box"),
            Refusal::Hole => say!("refused-hole", dir),
            Refusal::Bump(_) => say!("refused-bump"),
            Refusal::EndlessLoop => say!("refused-endless-loop", dir),
            Refusal::AlreadyWon => say!("already-won"),
        }
    }
}

impl Worded for NoReverse {
    fn words(&self) -> String {
        let why = match self {
            NoReverse::NoBoxes => "no-boxes",
            NoReverse::Elements => "elements",
            NoReverse::Lock => "lock",
            NoReverse::SpareHomes => "spare-homes",
        };
        say!("no-reverse", why)
    }
}

pub fn won(moves: u64) -> String {
    say!("won", moves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_direction_and_a_locked_box() {
        assert_eq!((Dir::Up, Refusal::Edge).words(), "I cannot move up right now!");
        assert_eq!((Dir::Right, Refusal::Wall).words(), "I cannot move right just now!");
        assert_eq!(
            (Dir::Left, Refusal::BoxLocked).words(),
            "I cannot move left right now! That box is locked on its home."
        );
        assert_eq!((Dir::Up, Refusal::Bump(None)).words(), "wall");
    }

    #[test]
    fn the_messages_count_moves() {
        assert_eq!(won(1), "Congratulations! You won in 1 move.");
        assert_eq!(won(u64::MAX), "Congratulations! You won in 18446744073709551615 moves.");
        assert_eq!(won(5), "Congratulations! You won in 5 moves.");
        assert_eq!(
            say!("forfeited", moves = 2, is_kept = true),
            "You forfeited this game for now, after 2 moves. Your place is kept."
        );
        assert!(!say!("forfeited", moves = 2, is_kept = false).contains("kept"));
    }
}
