//! What the game says about a move or a game. The window and the terminal print the same words.

use crate::grid::Dir;
use crate::rules::Refusal;
use crate::words::count;

const REFUSAL: &str = "I cannot move";
const BUMP: &str = "wall";

/// Whether these are the words of the one who could not move, rather than of an onlooker.
pub fn is_in_own_voice(text: &str) -> bool {
    text.starts_with(REFUSAL) || text == BUMP
}

pub fn refused(refusal: Refusal, dir: Dir) -> String {
    let cannot = match dir {
        Dir::Right => format!("{REFUSAL} right just now!"),
        Dir::Up | Dir::Down | Dir::Left => format!("{REFUSAL} {} right now!", dir.name()),
    };
    match refusal {
        Refusal::Wall | Refusal::Edge | Refusal::BoxBlocked => cannot,
        Refusal::BlockedByLoosePiece => format!("{cannot} I can push only one thing at a time."),
        Refusal::SofaBlockedByHole => format!("{cannot} A sofa cannot cross an open hole."),
        Refusal::BoxLocked => format!("{cannot} That box is locked on its home."),
        Refusal::BoxBlockedByLocked => format!("{cannot} A locked box is in the way."),
        Refusal::SofaLocked => format!("{cannot} That sofa is locked on its homes."),
        Refusal::BlockedByLockedSofa => format!("{cannot} A locked sofa is in the way."),
        Refusal::Hole => format!("{cannot} That hole needs a box in it first."),
        Refusal::Bump(_) => BUMP.to_owned(),
        Refusal::EndlessLoop => format!("Sliding {} would go round in an endless loop.", dir.name()),
        Refusal::AlreadyWon => "The level is already won.".to_owned(),
    }
}

pub fn won(moves: u64) -> String {
    format!("Congratulations! You won in {}.", count(moves, "move"))
}

/// For quitting the program in a game under way.
pub fn forfeited(moves: u64, is_kept: bool) -> String {
    let place = if is_kept { "Your place is kept." } else { "Your place could not be saved." };
    format!("You forfeited this game for now, after {}. {place}", count(moves, "move"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_direction_and_a_locked_box() {
        assert_eq!(refused(Refusal::Edge, Dir::Up), "I cannot move up right now!");
        assert_eq!(refused(Refusal::Wall, Dir::Right), "I cannot move right just now!");
        assert_eq!(
            refused(Refusal::BoxLocked, Dir::Left),
            "I cannot move left right now! That box is locked on its home."
        );
        assert_eq!(refused(Refusal::Bump(None), Dir::Up), "wall");
    }

    #[test]
    fn the_messages_count_moves() {
        assert_eq!(won(1), "Congratulations! You won in 1 move.");
        assert_eq!(won(5), "Congratulations! You won in 5 moves.");
        assert_eq!(forfeited(2, true), "You forfeited this game for now, after 2 moves. Your place is kept.");
        assert!(!forfeited(2, false).contains("kept"));
    }
}
