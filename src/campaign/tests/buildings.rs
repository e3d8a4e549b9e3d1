//! The rooms of the town and the harbour are short, fair and about their building's idea.

use std::collections::HashSet;

use super::measures::{lock_matters, room, score, solution_length, solution_steps};
use super::{BuiltInLevel, assert_all, chapters_of, entries};
use crate::campaign::{Building, TOWN, chapter_of};
use crate::grid::{Dir, Grid};
use crate::level::{Board, Element, Game, Label, Mark, Room, Tile};
use crate::rules::push::PushState;
use crate::rules::{Landing, Position};
use crate::solve::Aim;
use crate::testing::house;

fn rooms() -> impl Iterator<Item = &'static BuiltInLevel> {
    entries().filter(|entry| entry.chapter.building.is_some())
}

fn rooms_of(key: &str) -> impl Iterator<Item = &'static BuiltInLevel> {
    rooms().filter(move |entry| entry.chapter.key == key)
}

fn with_parcels() -> impl Iterator<Item = &'static BuiltInLevel> {
    rooms().filter(|entry| room(entry).has_parcels())
}

/// The room that finishes the Manor.
fn finale() -> &'static BuiltInLevel {
    rooms_of("manor").nth(Building::named("manor").unwrap().main_rooms - 1).unwrap()
}

/// A profile knows which buildings are lit by their keys, and has three more keys of that kind.
#[test]
fn every_released_building_keeps_its_key_and_no_key_is_used_twice() {
    for key in ["cottage", "bakery", "library", "ice-rink", "building-site", "parcel-depot", "theatre", "manor"] {
        assert!(Building::named(key).is_some(), "{key}");
    }
    let mut keys = HashSet::from(["odd-jobs", "ending", "homecoming"]);
    for building in Building::all() {
        assert!(keys.insert(building.key), "{}", building.key);
    }
}

#[test]
fn a_building_has_at_most_two_optional_rooms() {
    for building in Building::all() {
        let optional = rooms_of(building.key).count().checked_sub(building.main_rooms);
        assert!(matches!(optional, Some(0..=2)), "{}", building.key);
    }
}

#[test]
fn mr_mover_begins_with_the_buildings_of_the_rooms() {
    let first = chapters_of(Game::Mover).take_while(|chapter| chapter.group == TOWN);
    assert!(first.map(|chapter| chapter.building).eq(Building::on(TOWN).map(Some)));
    let building_of = |index| chapter_of(Game::Mover, index).map(|chapter| chapter.building);
    assert_eq!(building_of(9), Some(Building::named("cottage")));
    assert_eq!(building_of(10), Some(Building::named("bakery")));
    assert_eq!(building_of(rooms().count()), Some(None));
    assert_eq!(building_of(1000), None);
}

#[test]
fn every_room_has_its_own_tip_and_a_nudge_that_asks() {
    let mut lines = HashSet::new();
    for entry in rooms() {
        let notes = &entry.level.notes;
        let (Some(tip), Some(nudge)) = (&notes.tip, &notes.nudge) else { panic!("{} lacks a note", entry.name()) };
        assert!(nudge.ends_with('?') && nudge.chars().count() <= 100, "{}", entry.name());
        assert!(lines.insert(tip) && lines.insert(nudge), "{} repeats a note", entry.name());
    }
}

#[test]
fn par_is_at_most_80_or_150_in_a_whole_house() {
    assert_all(rooms(), |entry| entry.solution().len() <= if entry.is_whole_house() { 150 } else { 80 });
}

#[test]
fn par_does_not_come_from_walking() {
    assert_all(rooms(), |entry| solution_steps(entry).split(|step| step.push.is_some()).all(|walk| walk.len() <= 14));
    assert_all(with_parcels(), |entry| {
        5 * solution_steps(entry).iter().filter(|step| step.push.is_some()).count() >= entry.solution().len()
    });
}

#[test]
fn boards_are_small_so_that_tiles_are_large() {
    assert_all(rooms().filter(|entry| !entry.is_whole_house()), |entry| {
        let (width, height) = entry.level.board.size();
        let extra = usize::from(std::ptr::eq(entry, finale()));
        width <= 10 + extra && height <= 8 + extra
    });
}

#[test]
fn each_building_but_the_last_opens_with_a_tiny_room_that_holds_no_trap() {
    let buildings = Building::all().iter().filter(|building| building.key != "movers-house");
    let openers = buildings.filter_map(|building| rooms_of(building.key).next());
    assert_all(openers, |entry| entry.solution().len() <= 8 && entry.graph().lost_share() == 0.0);
}

#[test]
fn each_building_climbs_and_its_optional_rooms_are_its_hardest() {
    for building in Building::all() {
        let scores: Vec<f64> = rooms_of(building.key).map(score).collect();
        let (main, optional) = scores.split_at(building.main_rooms);
        let pairs: Vec<f64> = main.chunks_exact(2).map(|pair| pair.iter().sum()).collect();
        // The finale is a set piece, which may be as much work as an optional room.
        let main = if building.key == "manor" { &main[..main.len() - 1] } else { main };
        assert!(pairs.is_sorted(), "{}: {scores:.1?}", building.key);
        assert!(optional.iter().all(|hard| main.iter().all(|score| score < hard)), "{}: {scores:.1?}", building.key);
    }
}

#[test]
fn random_keys_almost_never_win_the_second_half_of_a_building() {
    let later = Building::all().iter().flat_map(|building| rooms_of(building.key).skip(5));
    assert_all(later, |entry| entry.graph().random_win_chance(200) < 0.05);
}

#[test]
fn no_room_holds_what_has_not_been_taught() {
    use Element::{Arrow, Hole, Ice, Parcel, Sofa};
    use Label::{Fridge, Rug, Treadmill, Wardrobe};
    assert_all(rooms(), |entry| {
        let room = room(entry);
        let elements: Vec<Element> = room.elements().collect();
        let labels: Vec<Label> = Label::ALL.into_iter().filter(|&label| room.has(Parcel(label))).collect();
        match entry.chapter.key {
            "cottage" | "bakery" => elements.is_empty(),
            "library" => elements == [Parcel(Wardrobe)],
            "ice-rink" => elements == [Ice],
            "building-site" => elements == [Hole],
            "parcel-depot" => elements == [Arrow],
            "theatre" => elements == [Sofa],
            "manor" => elements.len() >= 2 && labels.is_empty(),
            "carpet-shop" => labels == [Rug],
            "fish-market" => labels.contains(&Fridge) && !labels.contains(&Treadmill),
            "gym" => labels.contains(&Treadmill),
            "lighthouse" => !labels.is_empty() && elements.len() > labels.len(),
            "movers-house" => !labels.is_empty(),
            // Any other building comes after the Manor, by when the town has taught its elements.
            _ => entry.chapter_index > finale().chapter_index,
        }
    });
}

#[test]
fn the_first_parcel_comes_within_sixteen_main_rooms() {
    let before = Building::all().iter().take_while(|building| !rooms_of(building.key).any(|it| room(it).has_parcels()));
    assert!(before.map(|building| building.main_rooms).sum::<usize>() < 16);
}

#[test]
fn the_lock_never_matters_in_the_cottage_and_always_in_the_bakery() {
    assert_all(rooms_of("cottage"), |entry| !lock_matters(entry));
    assert_all(rooms_of("bakery").skip(1), lock_matters);
}

/// The par of a variant of this room. `None` if it is no room, or cannot be won.
fn par_of(entry: &BuiltInLevel, variant: Option<Room>) -> Option<usize> {
    solution_length(entry, &Position::start(&Board::Push(variant?)), Aim::Fewest)
}

#[test]
fn at_least_45_rooms_have_parcels() {
    assert!(with_parcels().count() >= 45);
}

#[test]
fn no_room_can_be_won_with_plain_boxes_for_one_of_its_labels() {
    assert_all(with_parcels(), |entry| {
        let mut labels = room(entry).elements().filter(|element| matches!(element, Element::Parcel(_)));
        labels.all(|label| par_of(entry, room(entry).without(label)).is_none())
    });
}

#[test]
fn every_room_needs_its_other_elements() {
    let par_changes = |entry: &BuiltInLevel, variant| par_of(entry, variant) != Some(entry.solution().len());
    assert_all(rooms(), |entry| {
        let mut others = room(entry).elements().filter(|element| !matches!(element, Element::Parcel(_)));
        others.all(|element| par_changes(entry, room(entry).without(element)))
    });
    // Taking a hole away leaves a box with nowhere to go, so a hole must also play differently from a home.
    assert_all(rooms().filter(|entry| room(entry).has(Element::Hole)), |entry| {
        let tiles = room(entry).tiles();
        let as_home = |tile: Tile| if tile.is_open_hole() { tile.with_mark(Some(Mark::Home)) } else { tile };
        let tiles = Grid::from_fn(tiles.width(), tiles.height(), |at| as_home(tiles[at]));
        par_changes(entry, Room::new(tiles, room(entry).avatar(), room(entry).rules(), room(entry).dialect()).ok())
    });
}

/// Whether the room could be won if each box that reached a home vanished and left it free.
fn wins_if_boxes_vanish(start: &Room) -> bool {
    let mut seen = HashSet::from([start.clone()]);
    let mut pending = vec![start.clone()];
    while let Some(room) = pending.pop() {
        for dir in Dir::ALL {
            let mut state = PushState::start(&room);
            let Ok(step) = state.step(dir) else { continue };
            state.apply(&step);
            if state.is_won() {
                return true;
            }
            let mut tiles = state.tiles().clone();
            if let Some(push) = step.push.filter(|push| push.piece.is_box() && push.landing == Landing::Home) {
                tiles[push.to] = tiles[push.to].without_box();
            }
            let next = Room::new(tiles, state.avatar(), room.rules(), room.dialect()).unwrap();
            if seen.insert(next.clone()) {
                pending.push(next);
            }
        }
    }
    false
}

#[test]
fn a_vanishing_box_is_missed_only_where_it_is_a_stopper() {
    let wins = |rows| match house(rows) {
        Board::Push(room) => wins_if_boxes_vanish(&room),
        Board::Warp(_) | Board::Maze(_) => panic!("{rows} is no room"),
    };
    assert!(wins("A,B,I,IH,IH| ,B,I,I,IH"));
    assert!(!wins("I,I,I,IH|IA,I,IB,IB|I, ,IH, "));
}

#[test]
fn at_least_ten_rooms_need_a_delivered_box() {
    let slippery = rooms().filter(|entry| !room(entry).has_parcels());
    let slippery = slippery.filter(|entry| room(entry).has(Element::Ice) || room(entry).has(Element::Arrow));
    assert_eq!(slippery.filter(|entry| !wins_if_boxes_vanish(room(entry))).take(10).count(), 10);
}

#[test]
fn the_towns_finale_has_four_elements_and_ends_with_a_ride_round_the_house() {
    assert!(room(finale()).elements().eq([Element::Ice, Element::Arrow, Element::Hole, Element::Sofa]));
    let last = *solution_steps(finale()).last().unwrap();
    let (width, height) = finale().level.board.size();
    assert!(last.push.is_some() && last.distance as usize > width + height, "{last:?}");
}
