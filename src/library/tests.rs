use std::fs;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::*;
use crate::level::Rules;
use crate::testing::{dirs, room};

const RELEASED: &str = include_str!("../../tests/fixtures/app/places-v1.json");

fn start(home: &TempDir) -> (Library, Store) {
    let mut store = Store::open(home.path().to_owned());
    (Library::open(&mut store), store)
}

fn corridor() -> Level {
    Level::new(room("@$ .", Rules::Mover), "Corridor")
}

fn file(path: &str) -> Pack {
    Pack::of_levels("File", [corridor().into()], Source::File(path.into()))
}

fn recents(library: &Library) -> Vec<&str> {
    library.profile().recents.iter().map(|recent| recent.path.to_str().unwrap()).collect()
}

const TICK: DailyWin = DailyWin { medal: Medal::Tick, moves: Some(9), par: Some(7) };

#[test]
fn two_copies_that_change_the_profile_at_once_keep_each_others_changes() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("places.json"), RELEASED).unwrap();
    // While the lock cannot be taken, neither copy sees what the other has changed.
    fs::create_dir(home.path().join("lock")).unwrap();
    let (mut first, mut first_store) = start(&home);
    let (mut second, mut second_store) = start(&home);
    first.note_opened(&file("/a"), &mut first_store);
    first.forget_recent(Path::new("/levels/attic.sok"), &mut first_store);
    first.note_daily_won(Kind::Warp, Day(7), Day(7), TICK, &mut first_store);
    second.note_opened(&file("/b"), &mut second_store);
    second.note_daily_won(Kind::Warp, Day(8), Day(8), TICK, &mut second_store);
    second.note_shortest(&Source::Pasted, corridor().board.id(), dirs("rr"), &mut second_store);
    fs::remove_dir(home.path().join("lock")).unwrap();
    first_store.flush();
    second_store.flush();
    let (both, _) = start(&home);
    let mut paths = recents(&both);
    paths.sort_unstable();
    assert_eq!(paths, ["/a", "/b"]);
    assert_eq!(both.profile().daily(Kind::Warp, Day(8)), (true, 2));
    assert_eq!(both.par_of(&file("/b"), 0), Some(2));
}

#[test]
fn what_a_later_release_added_costs_nothing_and_stays() {
    let home = tempdir().unwrap();
    let path = home.path().join("places.json");
    let mut stored: Value = serde_json::from_str(RELEASED).unwrap();
    let data = &mut stored["data"];
    data["pars"]["other"] = json!({"moves": 3});
    data["dailies"]["clue-maze"] = json!([20000, 20001, "leap day"]);
    data["last_file"] = json!(["two", "files"]);
    data["recents"][0]["pinned"] = json!(true);
    data["recents"].as_array_mut().unwrap().push(json!({"archive": "a.zip"}));
    fs::write(&path, stored.to_string()).unwrap();
    let (mut library, mut store) = start(&home);
    assert_eq!(recents(&library), ["/levels/attic.sok"]);
    assert_eq!(library.par_of(&library.profile().loose(PASTED).next().unwrap().pack, 0), Some(1));

    library.note_opened(&file("/a"), &mut store);
    library.note_daily_won(Kind::ClueMaze, Day(20_002), Day(20_002), TICK, &mut store);
    store.flush();
    let written: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    stored["data"]["recents"].as_array_mut().unwrap().insert(0, written["data"]["recents"][0].clone());
    stored["data"]["dailies"]["clue-maze"] = json!([20000, 20001, 20002, "leap day"]);
    stored["data"]["daily_wins"] = json!({"clue-maze": {"2024-10-06": {"medal": "tick", "moves": 9, "par": 7}}});
    assert_eq!(written, stored);

    library.forget_recent(Path::new("/levels/attic.sok"), &mut store);
    store.flush();
    assert_eq!(recents(&start(&home).0), ["/a"]);
    assert_eq!(store.take_warning(), None);
}

#[test]
fn a_test_plays_par_is_stored_only_once_the_level_is_really_played() {
    let home = tempdir().unwrap();
    let (mut library, mut store) = start(&home);
    library.note_shortest(&Source::Trial, corridor().board.id(), dirs("rr"), &mut store);
    store.flush();
    assert_eq!(library.par_of(&file("/a"), 0), Some(2));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    library.note_played(&LevelRef::first_of(file("/a")), &mut store);
    store.flush();
    assert_eq!(start(&home).0.par_of(&file("/a"), 0), Some(2));
}

#[test]
fn a_solution_in_a_players_file_is_no_par() {
    let (library, _) = start(&tempdir().unwrap());
    let mut level = corridor();
    level.notes.solution = Some(dirs("rlrr"));
    let par = |source| library.par(&source, &level, level.board.id());
    assert_eq!(par(Source::Pasted), None);
    assert_eq!(par(Source::Campaign(level.board.game())), Some(4));
}
