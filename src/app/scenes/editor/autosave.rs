//! Storing the draft after every change, so that it outlives a crash.

use crate::draft::{Draft, DraftBoard, Edit};
use crate::level::Game;
use crate::store::{Drafts, Store};

pub struct Autosave {
    /// The board as it was last stored.
    stored: DraftBoard,
    /// The board as it was begun or last saved, which holds no work to lose.
    safe: Option<DraftBoard>,
    /// The unsaved board that the editor opened with. One undo from it leads to an earlier draft.
    restored: Option<DraftBoard>,
}

impl Autosave {
    /// The stored draft, with the earlier ones behind it as steps to undo. With none stored, an empty one for `game`.
    pub fn restore(game: Game, store: &mut Store) -> (Draft, Autosave) {
        let Drafts { boards, is_safe } = store.drafts::<DraftBoard>();
        let is_safe = is_safe || boards.is_empty();
        let mut boards = boards.into_iter();
        let mut draft = Draft::new(boards.next().unwrap_or_else(|| DraftBoard::empty(game)));
        boards.for_each(|board| draft.apply(Edit::Replace(Box::new(board))));
        let board = draft.board();
        let autosave = Autosave {
            stored: board.clone(),
            safe: is_safe.then(|| board.clone()),
            restored: (!is_safe).then(|| board.clone()),
        };
        (draft, autosave)
    }

    pub fn stored(&self) -> &DraftBoard {
        &self.stored
    }

    pub fn is_safe(&self, board: &DraftBoard) -> bool {
        self.safe.as_ref() == Some(board)
    }

    /// Notes that this board holds no work to lose.
    pub fn mark_safe(&mut self, board: &DraftBoard) {
        self.safe = Some(board.clone());
    }

    pub fn store(&mut self, board: &DraftBoard, store: &mut Store) {
        store.autosave_draft(board, self.is_safe(board), None);
        self.stored = board.clone();
    }

    /// Adds a board to the earlier drafts, before another takes its place.
    pub fn keep_as_earlier(&self, board: &DraftBoard, store: &mut Store) {
        store.autosave_draft(board, false, Some(board));
    }

    /// The redo list is not stored, so an undo that leaves the restored draft for an earlier one has to keep it.
    pub fn before_undo(&self, draft: &Draft, store: &mut Store) {
        if draft.can_undo() && self.restored.as_ref() == Some(draft.board()) {
            self.keep_as_earlier(draft.board(), store);
        }
    }
}
