//! The draft in the store, where it outlives a kill.

use crate::draft::{Draft, Edit, Sheet};
use crate::store::{Drafts, Store};

pub fn keep(store: &mut Store, sheet: &Sheet, is_safe: bool) {
    store.autosave_draft(sheet, is_safe, None);
}

pub fn shelve(store: &mut Store, sheet: &Sheet) {
    store.autosave_draft(sheet, false, Some(sheet));
}

/// The kept draft, with the shelved ones behind it as steps to undo, and whether it is safe.
pub fn restore(store: &mut Store) -> Option<(Draft, bool)> {
    let Drafts { boards, is_safe } = store.drafts::<Sheet>();
    let mut sheets = boards.into_iter();
    let mut draft = Draft::new(sheets.next()?);
    sheets.for_each(|sheet| draft.apply(Edit::Replace(Box::new(sheet))));
    Some((draft, is_safe))
}
