//! Which piece of furniture each box unpacks into.

use crate::app::board::Setting;
use crate::app::ui::drawing::Drawing;
use crate::campaign::Building;

/// The furniture of a room, in the order that its homes get it. A room with more homes starts again.
///
/// It follows the level's own words: "Twin Beds" gets only beds, and a tip that speaks of a teapot gets that first.
/// Otherwise `variety` picks where in the building's list to begin.
pub fn furniture(setting: &Setting, variety: usize, title: &str, tip: &str) -> Vec<Drawing> {
    let mut own = setting.furniture.clone();
    let everyones = Building::ALL.into_iter().flat_map(|building| &Setting::of(Some(building)).furniture);
    let plurals: Vec<String> = words(title).filter_map(|word| Some(word.strip_suffix('s')?.to_owned())).collect();
    if let Some(&piece) = own.iter().chain(everyones).find(|&&piece| plurals.iter().any(|word| is_called(piece, word)))
    {
        return vec![piece];
    }
    let mentioned = own.iter().position(|&piece| words(tip).any(|word| is_called(piece, &word)));
    let first = mentioned.unwrap_or(variety % own.len());
    own.rotate_left(first);
    own
}

/// What a client calls it. The name is its file's, as in `furniture-tall-clock.svg`.
pub fn name_of(piece: Drawing) -> String {
    piece.path().rsplit("furniture-").next().unwrap_or_default().replace('-', " ")
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase)
}

/// An armchair is a chair, but a throne is not "one".
fn is_called(piece: Drawing, word: &str) -> bool {
    piece.path().strip_suffix(word).is_some_and(|before| before.ends_with('-') || word.len() >= 5)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(building: Building, title: &str, tip: &str) -> Vec<String> {
        furniture(Setting::of(Some(building)), 1, title, tip).into_iter().map(name_of).collect()
    }

    #[test]
    fn a_room_is_furnished_with_what_its_words_promise() {
        assert_eq!(names(Building::Bakery, "Twin Beds", ""), ["bed"]);
        assert_eq!(names(Building::Cottage, "Musical Chairs", ""), ["armchair"]);
        assert_eq!(names(Building::Cottage, "Return to Sender", "My best teapot is in that one.")[0], "teapot");
        assert_eq!(names(Building::Manor, "Mr. Mover's Ones", "That one."), names(Building::Manor, "", ""));
    }
}
