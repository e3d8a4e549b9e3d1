//! All that each release stored opens whole. The fixtures are what those releases wrote.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::app::settings::Settings;
use crate::draft::DraftBoard;
use crate::format::{Loaded, read_file};
use crate::generate::{Day, Kind};
use crate::library::{Library, Pack, Profile};
use crate::session::{Medal, RecordKind};
use crate::store::{LevelSets, MyLevels, Store};
use crate::testing::files;

const RELEASES: [&str; 2] = ["0.1.0", "0.2.0"];
const LEVELS: [&str; 4] = ["yard.sok", "maze.txt", "warp.txt", "hall.txt"];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/releases").join(name)
}

fn level(name: &str) -> Loaded {
    read_file(&fixture(name)).unwrap().entries.remove(0).unwrap()
}

fn copy_of(release: &str) -> TempDir {
    let (home, data) = (tempdir().unwrap(), fixture(release).join("data"));
    for (path, bytes) in files(&data) {
        let copy = home.path().join(path.strip_prefix(&data).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, bytes).unwrap();
    }
    home
}

fn data_of(path: &Path) -> Value {
    serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap()["data"].take()
}

/// Whether `now` has every value of `then`.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(members)) => members.iter().all(|(key, member)| holds(&now[key], member)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(a, b)| holds(a, b))
        }
        _ => now == then,
    }
}

fn assert_holds(now: impl Serialize, then: &Value) {
    let now = serde_json::to_value(now).unwrap();
    assert!(holds(&now, then), "{now} lacks something of {then}");
}

#[test]
fn settings_profiles_drafts_levels_and_sets_open_whole() {
    for release in RELEASES {
        let home = copy_of(release);
        let stored = |name: &str| data_of(&home.path().join(name));
        let store = &mut Store::open(home.path().to_owned());
        assert_holds(store.read::<Settings>(), &stored("settings.json"));
        assert_holds(store.read::<Profile>(), &stored("places.json"));
        let mut drafts = store.drafts::<DraftBoard>().boards;
        assert_holds(drafts.pop(), &stored("draft.json")["sheet"]);
        assert_holds(drafts, &stored("earlier-drafts.json"));
        assert_eq!(Pack::mine(store).entry(0).unwrap().loaded.level.notes.title, "Short haul");
        let medal = Library::open(store).profile().daily_win(Kind::Mover, Day(20_820)).unwrap().medal;
        if release == "0.1.0" {
            // It kept only the day.
            assert_eq!(medal, Medal::Tick);
        } else {
            assert_eq!(medal, Medal::Gold);
            assert_holds(store.read::<LevelSets>(), &stored("sets.json"));
        }
        assert_eq!(store.take_warning(), None);
    }
}

#[test]
fn each_game_is_written_again_whole_and_its_best_solution_moves_to_the_records() {
    for release in RELEASES {
        let home = copy_of(release);
        let store = &mut Store::open(home.path().to_owned());
        let mut levels = Vec::from(LEVELS.map(|name| level(&format!("levels/{name}")).level));
        levels
            .extend(Library::open(store).profile().loose("mover").map(|job| job.entry().unwrap().loaded.level.clone()));
        assert_eq!(levels.len(), files(&home.path().join("progress")).len());
        for level in levels {
            let path = home.path().join(format!("progress/{}.json", level.board.id()));
            let records = home.path().join(format!("records/{}.json", level.board.puzzle_id().0));
            let (mut before, kept) = (data_of(&path), records.exists().then(|| data_of(&records)));
            let best = before["best_solution"].take();
            let session = store.resume(level.clone());
            store.flush();
            store.keep(level.board.id(), &session);
            store.flush();
            assert_holds(data_of(&path), &before);
            let games = store.saved_games(&level.board);
            assert_holds(games.best(RecordKind::Moves).map(|game| game.lurd.to_lowercase()), &best);
            kept.inspect(|kept| assert_holds(&games, kept));
        }
        assert_eq!(store.take_warning(), None);
    }
}

#[test]
fn a_best_solution_stays_in_its_file_while_the_records_cannot_be_written() {
    let home = copy_of("0.1.0");
    fs::create_dir_all(home.path().join("records/saving.tmp")).unwrap();
    let yard = level("levels/yard.sok").level;
    let mut store = Store::open(home.path().to_owned());
    store.keep(yard.board.id(), &crate::testing::played(yard.board.clone(), "u"));
    drop(store);
    fs::remove_dir_all(home.path().join("records")).unwrap();
    let mut store = Store::open(home.path().to_owned());
    assert_eq!(store.resume(yard.clone()).lurd(), "u");
    assert_eq!(store.saved_games(&yard.board).best(RecordKind::Moves).unwrap().lurd, "LLdlUluRR");
}

#[test]
fn each_releases_folder_can_be_imported() {
    for release in RELEASES {
        let home = tempdir().unwrap();
        let store = &mut Store::open(home.path().to_owned());
        assert!(store.merge_folder::<Profile>(&fixture(release).join("data")).iter().all(|(_, merged)| merged.is_ok()));
        let yard = level("levels/yard.sok").level;
        assert_eq!(store.resume(yard.clone()).full_history().runs.len(), 3);
        let games = store.saved_games(&yard.board);
        assert_eq!(RecordKind::ALL.map(|kind| &*games.best(kind).unwrap().lurd), ["LLdlUluRR", "LullddrUluR"]);
        assert_eq!(Library::open(store).profile().daily(Kind::Mover, Day(20_820)), (true, 1));
        assert_eq!(MyLevels::new(home.path()).list().len(), 1);
    }
}

#[test]
fn each_save_goes_on_from_where_it_was_made() {
    for release in RELEASES {
        for (name, (lurd, bumps)) in LEVELS.into_iter().zip([("LL", 0), ("dr", 1), ("r", 0), ("R", 0)]) {
            let save = level(&format!("{release}/saves/{name}"));
            assert_eq!(save.level.board.id(), level(&format!("levels/{name}")).level.board.id(), "{release} {name}");
            assert_eq!((&*save.session().lurd(), save.session().aids().bumps), (lurd, bumps), "{release} {name}");
            assert!(save.warnings.is_empty());
        }
    }
}
