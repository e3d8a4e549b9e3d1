//! The draft in the store, where it outlives a kill.

use serde::{Deserialize, Serialize};

use crate::draft::{Draft, Edit, Sheet};
use crate::store::Store;

const DRAFT: &str = "draft";
/// Unsaved drafts that another took the place of, oldest first.
const SHELF: &str = "earlier-drafts";
const MOST_SHELVED: usize = 20;

#[derive(Serialize, Deserialize)]
struct Kept {
    sheet: Sheet,
    /// It has not been changed since it was begun or saved.
    is_safe: bool,
}

pub fn keep(store: &mut Store, sheet: &Sheet, is_safe: bool) {
    store.write(DRAFT, &Kept { sheet: sheet.clone(), is_safe });
}

pub fn shelve(store: &mut Store, sheet: &Sheet) {
    let mut shelf: Vec<Sheet> = store.read(SHELF);
    shelf.retain(|earlier| earlier != sheet);
    shelf.push(sheet.clone());
    store.write(SHELF, &&shelf[shelf.len().saturating_sub(MOST_SHELVED)..]);
}

/// The kept draft, with the shelved ones behind it as steps to undo, and whether it is safe.
pub fn restore(store: &mut Store) -> Option<(Draft, bool)> {
    let kept: Option<Kept> = store.read(DRAFT);
    let is_safe = kept.as_ref().is_some_and(|kept| kept.is_safe);
    let mut sheets = store.read::<Vec<Sheet>>(SHELF).into_iter().chain(kept.map(|kept| kept.sheet));
    let mut draft = Draft::new(sheets.next()?);
    sheets.for_each(|sheet| draft.apply(Edit::Replace(Box::new(sheet))));
    Some((draft, is_safe))
}
