//! The town's rooms are short, fair and about their building's idea.

use std::collections::HashSet;

use super::measures::{has_spare_homes, lock_matters, room, score, solution_length, solution_steps};
use super::{BuiltInLevel, assert_all, chapters_of, entries};
use crate::campaign::{Building, TOWN, chapter_of};
use crate::grid::{Dir, Grid};
use crate::level::{Board, Element, Game, Mark, Room, Tile};
use crate::rules::push::PushState;
use crate::rules::{Landing, Position};
use crate::solve::Aim;
use crate::testing::house;

fn town() -> impl Iterator<Item = &'static BuiltInLevel> {
    entries().filter(|entry| entry.chapter.building.is_some())
}

fn rooms_of(key: &str) -> impl Iterator<Item = &'static BuiltInLevel> {
    town().filter(move |entry| entry.chapter.key == key)
}

/// The room that finishes the Manor.
fn finale() -> &'static BuiltInLevel {
    rooms_of("manor").nth(Building::named("manor").unwrap().main_rooms - 1).unwrap()
}

/// A profile knows which buildings are lit by their keys, and has two more keys of that kind.
#[test]
fn every_released_building_keeps_its_key_and_no_key_is_used_twice() {
    for key in ["cottage", "bakery", "library", "ice-rink", "building-site", "parcel-depot", "theatre", "manor"] {
        assert_eq!((Building::named(key).unwrap().main_rooms, rooms_of(key).count()), (8, 10), "{key}");
    }
    let mut keys = HashSet::from(["odd-jobs", "ending"]);
    for building in Building::all() {
        assert!(keys.insert(building.key), "{}", building.key);
        assert!((1..=rooms_of(building.key).count()).contains(&building.main_rooms), "{}", building.key);
    }
}

#[test]
fn warp_and_maze_have_hosts() {
    assert_eq!(Game::ALL.map(|game| Building::hosting(game).is_some()), [false, false, true, true]);
}

#[test]
fn mr_mover_begins_with_the_buildings_of_the_town() {
    let first = chapters_of(Game::Mover).take_while(|chapter| chapter.group == TOWN);
    assert!(first.map(|chapter| chapter.building).eq(Building::on(TOWN).map(Some)));
    let building_of = |index| chapter_of(Game::Mover, index).map(|chapter| chapter.building);
    assert_eq!(building_of(9), Some(Building::named("cottage")));
    assert_eq!(building_of(10), Some(Building::named("bakery")));
    assert_eq!(building_of(town().count()), Some(None));
    assert_eq!(building_of(1000), None);
}

#[test]
fn every_room_has_its_own_tip_and_a_nudge_that_asks() {
    let mut lines = HashSet::new();
    for entry in town() {
        let notes = &entry.level.notes;
        let (Some(tip), Some(nudge)) = (&notes.tip, &notes.nudge) else { panic!("{} lacks a note", entry.name()) };
        assert!(nudge.ends_with('?') && nudge.chars().count() <= 100, "{}", entry.name());
        assert!(lines.insert(tip) && lines.insert(nudge), "{} repeats a note", entry.name());
    }
}

#[test]
fn par_is_at_most_80_and_no_walk_is_over_14_steps() {
    assert_all(town(), |entry| entry.solution().len() <= 80);
    assert_all(town(), |entry| solution_steps(entry).split(|step| step.push.is_some()).all(|walk| walk.len() <= 14));
}

#[test]
fn boards_are_small_so_that_tiles_are_large() {
    assert_all(town(), |entry| {
        let (width, height) = entry.level.board.size();
        let extra = usize::from(std::ptr::eq(entry, finale()));
        width <= 10 + extra && height <= 8 + extra
    });
}

#[test]
fn each_building_opens_with_a_tiny_room_that_holds_no_trap() {
    let openers = Building::all().iter().filter_map(|building| rooms_of(building.key).next());
    assert_all(openers, |entry| entry.solution().len() <= 8 && entry.graph.lost_share() == 0.0);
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
    assert_all(later, |entry| entry.graph.random_win_chance(200) < 0.05);
}

#[test]
fn no_room_punishes_what_has_not_been_taught() {
    assert_all(rooms_of("cottage"), |entry| !lock_matters(entry));
    assert_all(rooms_of("cottage").chain(rooms_of("bakery")), |entry| !has_spare_homes(entry));
    assert_all(town(), |entry| {
        let elements: Vec<Element> = room(entry).elements().collect();
        match entry.chapter.key {
            "cottage" | "bakery" | "library" => elements.is_empty(),
            "ice-rink" => elements == [Element::Ice],
            "building-site" => elements == [Element::Hole],
            "parcel-depot" => elements == [Element::Arrow],
            "theatre" => elements == [Element::Sofa],
            "manor" => elements.len() >= 2,
            // Any other building comes after the Manor, by when every element has been taught.
            _ => entry.chapter_index > finale().chapter_index,
        }
    });
}

#[test]
fn the_lock_matters_throughout_the_bakery_and_the_library() {
    assert_all(rooms_of("bakery").skip(1).chain(rooms_of("library").skip(1)), lock_matters);
}

/// Whether the room is impossible, or has another par, with these tiles.
fn par_changes(entry: &BuiltInLevel, changed: Option<Room>) -> bool {
    let par = |room| solution_length(entry, &Position::start(&Board::Push(room)), Aim::Fewest);
    changed.and_then(par) != Some(entry.solution().len())
}

#[test]
fn every_room_needs_its_elements() {
    let later = || town().filter(|entry| !room(entry).is_plain());
    assert_all(later(), |entry| room(entry).elements().all(|element| par_changes(entry, room(entry).without(element))));
    // Taking a hole away leaves a box with nowhere to go, so a hole must also play differently from a home.
    assert_all(later().filter(|entry| room(entry).has(Element::Hole)), |entry| {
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
    let slippery = town().filter(|entry| room(entry).has(Element::Ice) || room(entry).has(Element::Arrow));
    assert_eq!(slippery.filter(|entry| !wins_if_boxes_vanish(room(entry))).take(10).count(), 10);
}

#[test]
fn the_finale_has_every_element_and_ends_with_a_ride_round_the_house() {
    assert_eq!(room(finale()).elements().count(), Element::ALL.len());
    let last = *solution_steps(finale()).last().unwrap();
    let (width, height) = finale().level.board.size();
    assert!(last.push.is_some() && last.distance as usize > width + height, "{last:?}");
}
