//! A hint being given one rung at a time.

use super::hint::{Hint, Rung};
use super::jobs::Reply;
use super::remark::{Annotation, Offer, Remark};

pub(super) struct Ladder {
    hint: Hint,
    /// How many rungs have been shown.
    shown: usize,
}

impl Ladder {
    pub fn new(hint: Hint) -> Ladder {
        Ladder { hint, shown: 0 }
    }

    /// Shows the next rung, or after the last one plays the hint's moves, if it has any.
    pub fn climb(&mut self) -> Reply {
        if self.shown < self.hint.rungs.len() {
            self.shown += 1;
        } else if !self.hint.moves.is_empty() {
            return Reply::Play(self.hint.moves.clone());
        }
        Reply::Shown
    }

    fn rung(&self) -> Option<&Rung> {
        self.hint.rungs.get(self.shown.checked_sub(1)?)
    }

    pub fn remark(&self) -> Option<Remark> {
        let offer = if self.shown < self.hint.rungs.len() {
            Some(Offer::TellMore)
        } else {
            (!self.hint.moves.is_empty()).then_some(Offer::PlayIt)
        };
        Some(Remark { text: self.rung()?.text.clone(), offer })
    }

    pub fn picture(&self) -> Vec<Annotation> {
        let Some(rung) = self.rung() else { return Vec::new() };
        let mut picture: Vec<Annotation> = rung.side.map(Annotation::Side).into_iter().collect();
        picture.extend(rung.target.map(Annotation::Destination));
        picture.extend(rung.tiles.iter().copied().map(Annotation::Subject));
        if !rung.route.is_empty() {
            picture.push(Annotation::Route(rung.route.clone()));
        }
        picture
    }
}
