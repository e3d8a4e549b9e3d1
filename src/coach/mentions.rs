//! Finds the words of a reason that name a mark in its picture, so that they can be given the mark's colour.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    /// What the player needs, or what a piece can reach.
    Subject,
    /// What is in the way.
    Fault,
}

/// A phrase comes before any shorter one that it starts with.
const PHRASES: &[(&str, Mention)] = &[
    ("stand here", Mention::Subject),
    ("stop here", Mention::Subject),
    ("stopped here", Mention::Subject),
    ("dashed tiles", Mention::Subject),
    ("dashed tile", Mention::Subject),
    ("shaded tiles", Mention::Subject),
    ("shaded line", Mention::Subject),
    ("marked homes", Mention::Subject),
    ("marked home", Mention::Subject),
    ("marked holes", Mention::Subject),
    ("marked hole", Mention::Subject),
    ("two free homes", Mention::Subject),
    ("that home", Mention::Subject),
    ("shuts your way", Mention::Fault),
    ("takes up the tile", Mention::Fault),
    ("blocks the way", Mention::Fault),
    ("blocks the other", Mention::Fault),
    ("crossed home", Mention::Fault),
    ("striped floor", Mention::Fault),
    ("striped homes", Mention::Fault),
    ("striped home", Mention::Fault),
    ("has taken one", Mention::Fault),
    ("cuts off", Mention::Fault),
    ("red arrow", Mention::Fault),
    ("The arrows", Mention::Fault),
    ("frozen together", Mention::Fault),
    ("in a corner", Mention::Fault),
    ("cornered", Mention::Fault),
    ("never leave the wall", Mention::Fault),
];

/// The ranges of bytes, in order and without overlap.
pub fn mentions(reason: &str) -> Vec<(Range<usize>, Mention)> {
    let mut found: Vec<(Range<usize>, Mention)> = Vec::new();
    for (phrase, mention) in PHRASES.iter().copied() {
        found.extend(reason.match_indices(phrase).map(|(at, _)| (at..at + phrase.len(), mention)));
    }
    found.sort_by_key(|(range, _)| range.start);
    found.dedup_by(|later, earlier| later.0.start < earlier.0.end);
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_come_in_order_and_the_longer_one_wins() {
        let reason = "That box shuts your way to the 2 marked homes.";
        let found: Vec<_> = mentions(reason).into_iter().map(|(range, mention)| (&reason[range], mention)).collect();
        assert_eq!(found, [("shuts your way", Mention::Fault), ("marked homes", Mention::Subject)]);
    }
}
