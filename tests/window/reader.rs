//! Playing from what the accessibility bus tells, and from nothing else.

use std::collections::{BTreeSet, HashSet, VecDeque};

use crate::HALL;
use crate::bus::Buses;
use crate::desktop::{Desktop, Game, wait_until};

/// A row and a column, counted from 1.
type Tile = (i32, i32);

const KEYS: [(&str, Tile); 4] = [("Up", (-1, 0)), ("Right", (0, 1)), ("Down", (1, 0)), ("Left", (0, -1))];

fn beside((row, column): Tile, (down, right): Tile) -> Tile {
    (row + down, column + right)
}

/// The number in the first sentence or clause that reads `before`, the number, `after`.
fn number(words: &str, before: &str, after: &str) -> i32 {
    let number_in = |clause: &str| clause.trim().strip_prefix(before)?.strip_suffix(after)?.parse().ok();
    words.split(['.', ',']).find_map(number_in).unwrap_or_else(|| panic!("no {before}…{after} in {words:?}"))
}

/// The tiles of "Box: 1 right, 2 left 1 up."
fn listed(list: &str, heading: &str, you: Tile) -> BTreeSet<Tile> {
    let places = list.split_once(heading).unwrap().1.split('.').next().unwrap();
    let tile = |place: &str| {
        let words: Vec<&str> = place.split_whitespace().collect();
        words.chunks(2).fold(you, |from, leg| {
            let (_, (down, right)) = KEYS.iter().find(|(key, _)| key.eq_ignore_ascii_case(leg[1])).unwrap();
            let count: i32 = leg[0].parse().unwrap();
            beside(from, (down * count, right * count))
        })
    };
    places.split(',').map(tile).collect()
}

/// Takes the cursor to the top, and has it read each row: "Row 2: wall, floor 3 times, box, wall."
fn walls(game: &Game, buses: &Buses, you: Tile, rows: i32) -> BTreeSet<Tile> {
    game.press("g");
    buses.hear("The arrows now read tiles.");
    for row in 1..you.0 {
        game.press("Up");
        buses.hear(&format!(", {row} up."));
    }
    let mut walls = BTreeSet::new();
    for row in 1..=rows {
        game.press("space Down");
        let (words, mut column) = (buses.hear(&format!("Row {row}: ")), 1);
        for run in words.split_once(": ").unwrap().1.trim_end_matches('.').split(", ") {
            let length = run.strip_suffix(" times").map_or(1, |run| run.rsplit(' ').next().unwrap().parse().unwrap());
            walls.extend((column..column + length).filter(|_| run.starts_with("wall")).map(|column| (row, column)));
            column += length;
        }
    }
    game.press("g");
    buses.hear("The arrows move you again.");
    walls
}

/// The keys of a shortest win, where a box locks on its home.
fn solve(you: Tile, boxes: BTreeSet<Tile>, homes: &BTreeSet<Tile>, walls: &BTreeSet<Tile>) -> Vec<&'static str> {
    let (mut pending, mut seen) = (VecDeque::from([(you, boxes, Vec::new())]), HashSet::new());
    loop {
        let (you, boxes, keys) = pending.pop_front().expect("the room that was heard can be won");
        if boxes.is_subset(homes) {
            return keys;
        }
        for (key, way) in KEYS {
            let (next, mut boxes) = (beside(you, way), boxes.clone());
            let beyond = beside(next, way);
            let is_stuck =
                boxes.remove(&next) && (homes.contains(&next) || walls.contains(&beyond) || !boxes.insert(beyond));
            if !walls.contains(&next) && !is_stuck && seen.insert((next, boxes.clone())) {
                pending.push_back((next, boxes, [&keys[..], &[key]].concat()));
            }
        }
    }
}

#[test]
fn a_room_is_won_from_what_the_bus_tells_alone() {
    let desktop = Desktop::new();
    let buses = Buses::start(&desktop);
    let game = desktop.start_with(&[], &[("DBUS_SESSION_BUS_ADDRESS", &buses.address)]);
    buses.set_enabled(true);
    let card = buses.find("Round the Corner");
    buses.click(&card);

    let opening = buses.hear("Tab says what is where");
    assert!(opening.starts_with("Round the Corner."), "{opening}");
    let board = buses.find("Board");
    wait_until("the board has the focus", || buses.has_focus(&board).then_some(()));
    let you = (number(&opening, "Row ", ""), number(&opening, "column ", ""));
    game.press("Tab");
    let list = buses.hear("Home: ");
    let walls = walls(&game, &buses, you, number(&opening, "", " rows"));
    let keys = solve(you, listed(&list, "Box: ", you), &listed(&list, "Home: ", you), &walls);
    game.press(&keys.join(" "));
    buses.hear(&format!("You won in {} moves.", keys.len()));
}

#[test]
fn a_reader_may_come_and_go_and_hears_the_same_words_twice() {
    let desktop = Desktop::new();
    let buses = Buses::start(&desktop);
    desktop.write("hall.txt", HALL);
    let mut game = desktop.start_with(&["hall.txt"], &[("DBUS_SESSION_BUS_ADDRESS", &buses.address)]);
    for column in [3, 4] {
        game.press("Right");
        desktop.expect_history("hall.txt", &"r".repeat(column - 2));
        buses.set_enabled(true);
        buses.hear(&format!("Row 2, column {column}."));
        for _ in 0..2 {
            game.press("Up");
            buses.hear("I cannot move up right now!");
        }
        buses.set_enabled(false);
        wait_until("the game leaves the bus", || buses.programs().is_empty().then_some(()));
    }
    game.press("r");
    game.expect("playing: Back at the start.");
}
