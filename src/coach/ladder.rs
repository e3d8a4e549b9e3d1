//! A hint being given one rung at a time.

use super::hint::Hint;
use super::jobs::Reply;
use super::remark::{Annotation, Offer, Remark};
use super::rung::{Rung, RungRole};

pub(super) struct Ladder {
    hint: Hint,
    /// How many rungs have been shown.
    shown: usize,
}

impl Ladder {
    /// It leaves out the ideas that the player has `passed`, and straight after a hint's own move that the game can be won.
    pub fn new(mut hint: Hint, passed: &[Rung], is_after_hint: bool) -> Ladder {
        if is_after_hint && hint.rungs.iter().any(|rung| rung.role == RungRole::Step) {
            hint.rungs.retain(|rung| rung.role != RungRole::Outlook);
        }
        hint.rungs.retain(|rung| !passed.iter().any(|idea| idea.repeats(rung)));
        Ladder { hint, shown: 0 }
    }

    /// Shows the next rung, or after the last one plays the hint's moves, if it has any. An idea that was on show is
    /// added to `passed`.
    pub fn climb(&mut self, passed: &mut Vec<Rung>) -> Reply {
        passed.extend(self.rung().filter(|rung| matches!(rung.role, RungRole::Idea | RungRole::Fact)).cloned());
        if self.shown < self.hint.rungs.len() {
            self.shown += 1;
        } else if !self.hint.moves.is_empty() {
            return Reply::Play(self.hint.moves.clone());
        }
        if self.rung().is_some_and(|rung| rung.role.is_help()) { Reply::Hinted } else { Reply::Told }
    }

    fn rung(&self) -> Option<&Rung> {
        self.hint.rungs.get(self.shown.checked_sub(1)?)
    }

    pub fn remark(&self) -> Option<Remark> {
        let rung = self.rung()?;
        let offer = match self.hint.rungs.get(self.shown) {
            None => (!self.hint.moves.is_empty()).then_some(Offer::PlayIt),
            Some(_) if self.hint.rungs[..self.shown].iter().any(|shown| shown.role.is_help()) => Some(Offer::TellMore),
            Some(next) if next.role.is_help() => Some(Offer::GiveHint),
            Some(_) => Some(Offer::GiveIdea),
        };
        Some(Remark { saying: rung.saying.clone(), offer })
    }

    pub fn picture(&self) -> &[Annotation] {
        self.rung().map_or(&[], |rung| &rung.picture)
    }
}
