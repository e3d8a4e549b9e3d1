//! One rung of a hint ladder.

use super::remark::Annotation;
use super::saying::Saying;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rung {
    pub role: RungRole,
    pub saying: Saying,
    pub picture: Vec<Annotation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RungRole {
    /// It says only whether the game can be won.
    Outlook,
    /// It stays true as the game goes on, so a player who has asked for more is not told it again.
    Idea,
    /// The same for what a maze's number settles, which is more than an idea.
    Fact,
    /// It is about the next step.
    Step,
}

impl RungRole {
    /// Whether hearing it costs the star.
    pub(super) fn is_help(self) -> bool {
        match self {
            RungRole::Outlook | RungRole::Idea => false,
            RungRole::Fact | RungRole::Step => true,
        }
    }
}

impl Rung {
    pub(super) fn new(
        role: RungRole,
        saying: impl Into<Saying>,
        picture: impl IntoIterator<Item = Annotation>,
    ) -> Rung {
        Rung { role, saying: saying.into(), picture: picture.into_iter().collect() }
    }

    /// Whether both say the same of the same thing.
    pub(super) fn repeats(&self, other: &Rung) -> bool {
        self.saying == other.saying && self.picture.first() == other.picture.first()
    }
}
