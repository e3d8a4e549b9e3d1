//! Taking every game out of a collection's text, for an export of the levels alone.

use std::sync::Arc;

use crate::format::load::Collection;
use crate::format::text::lines::unquote;
use crate::format::text::notes::{NoteKey, NoteLine, is_a_game, is_game_text, is_label};

/// The blocks go with the notes below them, which are about their moves.
pub fn drop_games(collection: &mut Collection) {
    collection.header = without_moves(&collection.header);
    for entry in &mut collection.entries {
        let text = Arc::make_mut(entry.as_mut().map_or_else(|broken| &mut broken.text, |loaded| &mut loaded.text));
        text.blocks.clear();
        text.notes = without_moves(&text.notes);
    }
}

/// Moves may also stand in a header or a comment, where they are in no block.
fn without_moves(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !tells_moves(line)).collect()
}

fn tells_moves(line: &str) -> bool {
    // A reverse game has brackets round its jump.
    let bare = unquote(line.trim_end()).1.replace(['[', ']'], "");
    let bare = bare.trim_start_matches([';', ' ', '\t']);
    match NoteLine::parse(bare) {
        Some(note) => match note.key() {
            Some(NoteKey::Solution | NoteKey::History) => true,
            Some(_) => false,
            None => note.value.len() > LONGEST_WORD && is_a_game(note.value),
        },
        None => !bare.is_empty() && is_game_text(bare) && !is_label(bare),
    }
}

/// A note's value up to this long, such as "Dull", is taken for a word.
const LONGEST_WORD: usize = 5;
