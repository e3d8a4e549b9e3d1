//! Another data folder, conflict copies, and importing twice.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::layout::records_path;
use super::*;
use crate::format::{Loaded, read_text};
use crate::level::{Board, Rules};
use crate::session::{GamesChange, Medal, SavedGame, medal};
use crate::testing::{dirs, files, maze, played, room};

#[derive(Default, Serialize, serde::Deserialize)]
pub(super) struct NoProfile {}

impl Document for NoProfile {
    const NAME: &str = "places";
}

impl Mergeable for NoProfile {
    fn take_in(&mut self, _: NoProfile) {}
}

fn open(home: &TempDir) -> Store {
    Store::open(home.path().to_owned())
}

fn hall() -> Board {
    room("#######|#     #|# @$ .#|#######", Rules::Classic)
}

fn hall_with(blocks: &str) -> Loaded {
    let text = format!("#######\n#     #\n# @$ .#\n#######\n\n{blocks}");
    read_text(&text, "Hall").unwrap().entries.remove(0).unwrap()
}

fn merge(store: &mut Store, other: &TempDir) {
    assert!(store.merge_folder::<NoProfile>(other.path()).iter().all(|(_, outcome)| outcome.is_ok()));
    store.flush();
}

fn set(name: &str, levels: &[&str]) -> LevelSet {
    LevelSet { name: name.to_owned(), levels: levels.iter().map(|&file| file.to_owned()).collect() }
}

fn save_own(home: &TempDir, rows: &str, title: &str) -> PathBuf {
    MyLevels::new(home.path()).save(&Level::new(room(rows, Rules::Mover), title)).unwrap()
}

#[test]
fn a_second_import_of_a_file_does_not_bring_back_what_was_deleted() {
    let home = tempdir().unwrap();
    let (mut store, loaded) = (open(&home), hall_with("Solution\nRR\n\nSolution\nlrRR\n"));
    assert!(store.import([&loaded])[0].improved);
    store.change_games(hall().puzzle_id(), vec![GamesChange::Delete(loaded.games.all()[0].clone())]);
    assert!(!store.import([&loaded])[0].improved);
    assert_eq!(Vec::from_iter(store.saved_games(&hall()).all().iter().map(|game| &*game.lurd)), ["lrRR"]);
}

#[test]
fn known_moves_still_bring_their_name_and_notes_once() {
    let home = tempdir().unwrap();
    let mut store = open(&home);
    store.keep(hall().id(), &played(hall(), "rr"));
    let anna = hall_with("Solution 2/2 (Anna)\nRR\n\nDate: Monday\n");
    let ben = hall_with("Solution 2/2 (Ben)\nRR\n\nDate: Friday\n");
    store.import([&anna, &ben, &anna, &ben]);
    drop(store);
    let games = open(&home).saved_games(&hall());
    let [game] = games.all() else { panic!("{games:?}") };
    assert_eq!((&*game.name, game.provenance), ("Anna", Provenance::Played));
    assert_eq!(game.notes, "Date: Monday\nAlso named: Ben\nDate: Friday\n");
}

#[test]
fn what_was_deleted_in_the_other_folder_does_not_come_out_of_its_history() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let mut theirs = open(&there);
    theirs.keep(hall().id(), &played(hall(), "rr"));
    let win = SavedGame::solution(&hall(), &dirs("rr"), Provenance::Played).unwrap();
    theirs.change_games(hall().puzzle_id(), vec![GamesChange::Delete(win.clone())]);
    drop(theirs);
    let mut store = open(&here);
    merge(&mut store, &there);
    store.resume(Arc::new(Level::new(hall(), "")));
    let games = store.saved_games(&hall());
    assert_eq!((games.all(), games.last_deleted()), (&[][..], Some(&win)));
}

#[test]
fn a_mazes_gold_star_comes_along_though_the_win_here_is_shorter() {
    let board = maze(2, true, "a1|a2");
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    open(&here).keep(board.id(), &played(board.clone(), "rrdr"));
    let gold = played(board.clone(), "dudr");
    open(&there).keep(board.id(), &gold);
    merge(&mut open(&here), &there);
    let mut store = open(&here);
    store.resume(gold.level().clone());
    assert_eq!(medal(gold.level(), None, &store.progress(board.id(), board.puzzle_id()).unwrap()), Medal::Gold);
}

#[test]
fn own_levels_and_sets_come_with_no_progress_and_only_once() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    save_own(&here, "@$   .", "Ant");
    let [ant, bee] = [("@$.", "Ant"), ("@$ .", "Bee")].map(|(rows, title)| save_own(&there, rows, title));
    assert!(is_data_folder(there.path()) && !is_data_folder(ant.parent().unwrap()));
    let [ant, bee] = [ant, bee].map(|path| crate::format::file_name(&path));
    open(&there).change(|all: &mut LevelSets| all.sets = vec![set("Zoo", &[&bee, &ant]), set("Hive", &[&bee])]);
    let mut store = open(&here);
    merge(&mut store, &there);
    let their_ant = ant.replace('.', "-2.");
    assert_eq!(store.read::<LevelSets>().sets, [set("Zoo", &[&bee, &their_ant]), set("Hive", &[&bee])]);

    let mine = MyLevels::new(here.path());
    mine.delete(&here.path().join("levels").join(&their_ant)).unwrap();
    fs::remove_dir_all(here.path().join("deleted")).unwrap();
    let changed = store.change(|all: &mut LevelSets| {
        all.delete("Hive");
        all.sets[0] = set("Park", &[]);
    });
    merge(&mut store, &there);
    assert_eq!((store.read::<LevelSets>(), mine.list().len()), (changed, 2));
}

#[test]
fn two_windows_that_add_to_one_set_leave_one_set() {
    let home = tempdir().unwrap();
    open(&home).change(|all: &mut LevelSets| all.sets.push(set("Zoo", &["ant", "bee"])));
    let (mut first, mut second) = (open(&home), open(&home));
    // While the lock is held, neither sees what the other has changed.
    let lock = disk::FolderLock::take(home.path()).unwrap();
    first.change(|all: &mut LevelSets| all.sets[0] = set("Zoo", &["bee", "cat"]));
    second.change(|all: &mut LevelSets| all.sets[0].levels.push("dog".to_owned()));
    drop((lock, first, second));
    let mut sets = open(&home).read::<LevelSets>().sets;
    sets[0].levels.sort();
    assert_eq!(sets, [set("Zoo", &["bee", "cat", "dog"])]);
}

#[test]
fn a_deleted_set_comes_back_beside_a_new_one_of_its_name() {
    let mut all = LevelSets { sets: vec![set("Zoo", &["ant"])], deleted: Vec::new() };
    all.delete("Zoo");
    all.sets.push(set("Zoo", &[]));
    all.restore();
    assert_eq!((all.sets, all.deleted), (vec![set("Zoo", &[]), set("Zoo 2", &["ant"])], Vec::new()));
}

#[test]
fn conflict_copies_count_in_our_own_folder_and_in_another() {
    let marks = [".sync-conflict-20261231-120000-ABCDEFG", " (conflicted copy 2026-12-31)", " (Ann's conflicted copy)"];
    for mark in marks {
        let [synced, machine, third] = [(); 3].map(|()| tempdir().unwrap());
        for (home, keys, level, draft) in [(&synced, "lrrr", "ant", 1), (&machine, "rr", "bee", 2)] {
            let mut store = open(home);
            store.keep(hall().id(), &played(hall(), keys));
            store.change(|all: &mut LevelSets| all.sets.push(set("Zoo", &[level])));
            store.autosave_draft(&draft, false, None);
        }
        for path in files(machine.path()).into_keys().filter(|path| !path.ends_with("lock")) {
            let name = path.strip_prefix(machine.path()).unwrap().to_str().unwrap();
            fs::copy(&path, synced.path().join(name.replace(".json", &format!("{mark}.json")))).unwrap();
        }
        merge(&mut open(&third), &synced);
        for home in [&third, &synced] {
            let progress = open(home).progress(hall().id(), hall().puzzle_id()).unwrap();
            assert_eq!((progress.moves, progress.best_moves, progress.best_unaided.unwrap().moves), (4, Some(2), 2));
        }
        let mut store = open(&synced);
        assert_eq!(store.read::<LevelSets>().sets, [set("Zoo", &["ant", "bee"])]);
        assert_eq!(store.drafts::<u32>().boards, [2, 1]);
        assert_eq!(fs::read_dir(synced.path().join("deleted")).unwrap().count(), 4);
    }
}

#[test]
fn a_conflict_copy_that_cannot_be_read_is_named_and_left() {
    let home = tempdir().unwrap();
    let copy = records_path(home.path(), hall().puzzle_id()).with_extension("sync-conflict-1.json");
    fs::create_dir(copy.parent().unwrap()).unwrap();
    fs::write(&copy, "{").unwrap();
    let cause = MergeError::Theirs(FileTrouble::Damaged);
    assert_eq!(open(&home).take_warning(), Some(StoreWarning::ConflictLeft { copy: copy.clone(), cause }));
    assert!(copy.exists());
}
