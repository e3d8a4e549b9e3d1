//! What a scene with a board tells a screen reader about it.

use crate::app::ui::notice::Notice;
use crate::coach::Annotation;
use crate::grid::{Dir, Pos};
use crate::wording::narration::Survey;

pub struct BoardReport<'a> {
    pub survey: Survey<'a>,
    /// The game, and where the level stands in it.
    pub caption: String,
    pub is_replay: bool,
    /// What the client says while the scene has no answer to a key. `None` where the scene's messages serve as they are.
    pub speech: Option<Notice>,
    /// Whether the coach has yet to answer a question.
    pub is_thinking: bool,
    /// The coach's marks.
    pub picture: Vec<Annotation>,
    /// The room of a clue maze whose sides the keys mark.
    pub marked_room: Option<Pos>,
    pub preview: Option<Dir>,
}

impl<'a> BoardReport<'a> {
    pub fn new(survey: Survey<'a>, caption: String) -> BoardReport<'a> {
        BoardReport {
            survey,
            caption,
            is_replay: false,
            speech: None,
            is_thinking: false,
            picture: Vec::new(),
            marked_room: None,
            preview: None,
        }
    }
}
