//! One rung of a hint ladder.

use super::remark::Annotation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rung {
    pub role: RungRole,
    pub text: String,
    pub picture: Vec<Annotation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RungRole {
    /// It says only whether the game can be won, which does not count as help.
    Free,
    /// It stays true as the game goes on, so a player who has asked for more is not told it again.
    Idea,
    /// It is about the next step.
    Step,
}

impl Rung {
    pub(super) fn new(role: RungRole, text: impl Into<String>, picture: impl IntoIterator<Item = Annotation>) -> Rung {
        Rung { role, text: text.into(), picture: picture.into_iter().collect() }
    }

    /// Whether both say the same of the same thing.
    pub(super) fn repeats(&self, other: &Rung) -> bool {
        self.text == other.text && self.picture.first() == other.picture.first()
    }
}
