//! Which piece of furniture each box unpacks into.

use crate::app::board::{Furniture, Setting};
use crate::campaign::Building;
use crate::level::{Notes, Piece};
use crate::wording::campaign::{BuildingLine, unpacking};
use crate::wording::say;

/// The furniture of a room, in the order that its homes get it. A room with more homes starts again.
///
/// A note such as `Furniture: oven, bed` names it, from any building. Otherwise `variety` picks where in the
/// setting's own list to begin.
pub fn furniture(setting: &Setting, variety: usize, notes: &Notes) -> Vec<Furniture> {
    let find = |name: &str| {
        let key = name.trim().to_lowercase().replace(' ', "-");
        let everyones = Building::all().iter().flat_map(|building| &Setting::of(Some(building)).furniture);
        setting.furniture.iter().chain(everyones).find(|piece| piece.key == key).copied()
    };
    // A room numbers its homes in a byte.
    let names = notes.other_note("Furniture").into_iter().flat_map(|note| note.split(',')).take(256);
    let mut pieces: Vec<Furniture> = names.filter_map(find).collect();
    if pieces.is_empty() {
        pieces.clone_from(&setting.furniture);
        pieces.rotate_left(variety % setting.furniture.len());
    }
    pieces
}

/// What the client says of a piece that has locked. A plain box holds `furniture`. Each thing always gets the same line.
pub fn remark(setting: &Setting, piece: Piece, furniture: Furniture) -> String {
    let (name, variety) = match piece {
        Piece::Box(None) => (BuildingLine::Furniture(furniture.key).of(furniture.building), furniture.key.len()),
        Piece::Box(Some(label)) => (say!("furniture-parcel", label = label.key()), label as usize),
        Piece::Sofa(_) => (say!("furniture-sofa"), 1),
    };
    unpacking(setting.building, &name, variety)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::chapters;
    use crate::format::read_text;

    fn in_the_bakery(notes: &str) -> Vec<&'static str> {
        let read = read_text(&format!("#####\n#@$.#\n#####\n{notes}\n"), "room").unwrap();
        let notes = &read.entries[0].as_ref().unwrap().level.notes;
        furniture(Setting::of(Building::named("bakery")), 1, notes).iter().map(|piece| piece.key).collect()
    }

    #[test]
    fn only_a_note_chooses_the_furniture() {
        assert_eq!(in_the_bakery("Furniture: bed"), ["bed"]);
        assert_eq!(in_the_bakery("furniture: Tall Clock,, unicorn, oven"), ["tall-clock", "oven"]);
        for notes in ["Title: Twin Beds\nTip: Mind the oven.", "Furniture: unicorn", "Furniture: ,"] {
            assert_eq!(in_the_bakery(notes), in_the_bakery(""), "{notes}");
        }
        assert!(in_the_bakery("").len() >= 4);
    }

    #[test]
    fn the_built_in_rooms_name_only_furniture_that_there_is() {
        let mut checked = 0;
        for level in chapters().iter().flat_map(|chapter| &chapter.levels) {
            let Some(note) = level.notes.other_note("Furniture") else { continue };
            let found: Vec<&str> = furniture(Setting::plain(), 0, &level.notes).iter().map(|it| it.key).collect();
            assert_eq!(found.join(", "), note, "{}", level.notes.title);
            checked += 1;
        }
        assert!(checked >= 7);
    }
}
