//! The editor's draft, and the unsaved drafts that it took the place of. The boards stay JSON here, so that one which
//! only a later release can open is passed on as it is.

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(super) const DRAFT_FILE: &str = "draft.json";
/// A list of boards, oldest first.
pub(super) const EARLIER_FILE: &str = "earlier-drafts.json";
const MOST_EARLIER: usize = 20;

/// The fields are in the order in which they are stored.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct DraftFile {
    /// It has not been changed since it was begun or saved, so it holds no work to lose.
    pub is_safe: bool,
    #[serde(rename = "sheet")]
    pub board: Value,
}

/// The stored drafts that can be opened.
pub struct Drafts<Board> {
    /// Oldest first. The last is the one to go on with.
    pub boards: Vec<Board>,
    /// Whether the last holds no work to lose.
    pub is_safe: bool,
}

/// An autosave that waits to be written.
pub(super) struct DraftChange {
    pub draft: DraftFile,
    /// The unsaved boards that were put aside on the way to it.
    pub replaced: Vec<Value>,
}

impl DraftChange {
    /// Adds to `earlier` all that writing this draft would lose. `base` is the board that this copy of the game last
    /// read or wrote, so a `stored` draft that differs from it is another copy's.
    pub fn update_earlier(&self, base: &Value, stored: Option<&DraftFile>, earlier: &mut Vec<Value>) {
        let foreign = stored.filter(|stored| stored.board != *base);
        if foreign.is_some() {
            // The other copy put our board aside, and this draft is its newer form. Were it left there, two copies
            // that take turns would fill the list with their strokes.
            earlier.retain(|board| board != base);
        }
        let unsaved = foreign.filter(|other| !other.is_safe && other.board != self.draft.board);
        for board in unsaved.map(|other| &other.board).into_iter().chain(&self.replaced) {
            earlier.retain(|older| older != board);
            earlier.push(board.clone());
        }
        earlier.drain(..earlier.len().saturating_sub(MOST_EARLIER));
    }
}
