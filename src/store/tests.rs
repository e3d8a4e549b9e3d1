use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, Instant};

use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::format::Loaded;
use crate::grid::{Dir, Pos};
use crate::level::{Board, Rules};
use crate::session::{Aids, Continuation, Origin, SideMark};
use crate::session::{Medal, Score, medal};
use crate::testing::{any_board, dirs, files, maze, played, room, seeded, side, warp};

#[derive(Debug, Default, PartialEq, Serialize, serde::Deserialize)]
#[serde(default)]
struct Volume {
    level: u8,
}

impl Document for Volume {
    const NAME: &str = "settings";
}

fn corridor() -> Board {
    room(" @$ .", Rules::Mover)
}

fn open(home: &TempDir) -> Store {
    Store::open(home.path().to_owned())
}

fn keep(store: &mut Store, session: &Session) -> LevelId {
    let id = session.level().board.id();
    store.keep(id, session);
    id
}

fn progress(store: &mut Store, board: &Board) -> Option<LevelProgress> {
    store.progress(board.id(), board.puzzle_id())
}

fn plant(home: &TempDir, board: &Board, bytes: &[u8]) -> PathBuf {
    let path = progress_path(home.path(), board.id());
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_game_comes_back_whole(board in any_board(), actions in prop::collection::vec(0..14_usize, 1..60)) {
        let mut session = played(board, "");
        for action in actions {
            match action {
                0..4 => drop(session.play(Dir::ALL[action])),
                4..8 => drop(session.play_joined(Dir::ALL[action - 4])),
                8 | 9 => drop(session.undo()),
                10 => drop(session.redo()),
                11 => drop(session.restart()),
                12 => session.note_hint(),
                _ => session.note_peek(),
            }
        }
        let home = tempdir().unwrap();
        let mut store = open(&home);
        keep(&mut store, &session);
        let summary = progress(&mut store, &session.level().board);
        drop(store);
        let mut store = open(&home);
        prop_assert_eq!(progress(&mut store, &session.level().board), summary);
        let resumed = store.resume(session.level().clone());
        prop_assert_eq!(resumed.full_history(), session.full_history());
        prop_assert_eq!(store.take_warning(), None);
    }
}

#[test]
fn opening_a_level_or_inspecting_it_creates_nothing() {
    let home = tempdir().unwrap();
    let session = played(corridor(), "");
    let mut store = Store::open(home.path().join("data"));
    store.resume(session.level().clone());
    let id = keep(&mut store, &session);
    assert_eq!(store.is_won_now(id), None);
    drop(store);
    assert_eq!(
        inspect(&home.path().join("data"), &Loaded::new(session.level().clone())),
        inspect::Inspection::default()
    );
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_stream_of_changes_does_not_put_off_the_write() {
    let home = tempdir().unwrap();
    let (mut store, session) = (open(&home), played(corridor(), "r"));
    let began = Instant::now();
    while inspect(home.path(), &Loaded::new(session.level().clone())).history != dirs("r") {
        keep(&mut store, &session);
        assert!(began.elapsed() < Duration::from_secs(60), "never written");
        std::thread::yield_now();
    }
}

#[test]
fn two_copies_keep_each_others_best() {
    let home = tempdir().unwrap();
    let (mut first, mut second) = (open(&home), open(&home));
    let mut hinted = played(corridor(), "rr");
    hinted.note_hint();
    keep(&mut first, &hinted);
    keep(&mut second, &played(corridor(), "lrrr"));
    keep(&mut second, &played(corridor(), "l"));
    first.flush();
    second.flusher()();
    let mut third = open(&home);
    let best_unaided = Some(Score { moves: 4, bumps: 0, careful: false });
    let expected = LevelProgress {
        moves: 1,
        won_now: false,
        best_moves: Some(2),
        solved_unpeeked: true,
        best_unaided,
        has_letter: false,
    };
    assert_eq!(progress(&mut third, &corridor()), Some(expected));
    assert_eq!(third.saved_games(&corridor()).counts().moves.unwrap().moves, 2);
}

#[test]
fn a_win_from_another_programs_save_is_no_solution() {
    let home = tempdir().unwrap();
    let mut session = played(warp("..F|S.."), "");
    let origin = Origin { moves: 5, from: Some(Pos::new(0, 0)), trail: vec![] };
    assert!(session.load(&Continuation { origin, history: dirs("r"), ..Continuation::default() }));
    let mut store = open(&home);
    keep(&mut store, &session);
    assert_eq!(
        progress(&mut store, &session.level().board),
        Some(LevelProgress { moves: 6, won_now: true, ..LevelProgress::default() })
    );
}

#[test]
fn a_damaged_or_ill_fitting_file_is_set_aside_each_time() {
    let game = |moves: &str, best: &str| {
        let rest = r#""run":0,"cursor":1,"won":false,"solved_unpeeked":false"#;
        format!(r#"{{"version":1,"data":{{"runs":[{{"moves":"{moves}"}}],{rest},"best_solution":"{best}"}}}}"#)
    };
    let home = tempdir().unwrap();
    let session = played(corridor(), "l");
    plant(&home, &corridor(), game("r", "rr").as_bytes());
    assert_eq!(inspect(home.path(), &Loaded::new(session.level().clone())).best_moves, Some(2));
    let texts = ["", "{\"version\":1,", "{\"version\":0}", &game("u", "rr"), &game("r", "r"), &game("r+", "rr")];
    for (number, text) in texts.into_iter().enumerate() {
        let path = plant(&home, &corridor(), text.as_bytes());
        let before = files(home.path());
        assert_eq!(
            inspect(home.path(), &Loaded::new(session.level().clone())).trouble,
            Some((path.clone(), FileTrouble::Damaged))
        );
        assert_eq!(files(home.path()), before);
        let mut store = open(&home);
        if number % 2 == 1 {
            assert_eq!(store.resume(session.level().clone()).moves(), 0);
        }
        keep(&mut store, &session);
        store.flush();
        assert!(matches!(store.take_warning(), Some(StoreWarning::SetAside(_))));
        assert_eq!(fs::read_to_string(path.with_extension(format!("damaged-{}", number + 1))).unwrap(), text);
        let progress = inspect(home.path(), &Loaded::new(session.level().clone()));
        assert_eq!((progress.state, progress.history, progress.best_moves), (PlayState::Playing, dirs("l"), None));
    }
}

#[test]
fn a_newer_versions_files_are_left_untouched() {
    let home = tempdir().unwrap();
    let newer = br#"{"version":2,"shape":"unknown"}"#;
    let paths = [plant(&home, &corridor(), newer), home.path().join("settings.json")];
    fs::write(&paths[1], newer).unwrap();
    let (mut store, session) = (open(&home), played(corridor(), "r"));
    for _ in 0..2 {
        keep(&mut store, &session);
        store.write(&Volume { level: 7 });
        store.flush();
    }
    assert_eq!(store.resume(session.level().clone()).moves(), 1);
    assert_eq!(store.read::<Volume>().level, 7);
    assert_eq!(std::iter::from_fn(|| store.take_warning()).count(), 2);
    assert_eq!(store.save_failure(), Some(SaveFailure::Newer));
    drop(store);
    assert!(paths.iter().all(|path| fs::read(path).unwrap() == newer));
}

#[test]
fn a_disk_that_refuses_warns_once_and_catches_up_later() {
    let home = tempdir().unwrap();
    let root = home.path().join("data");
    fs::write(&root, "in the way").unwrap();
    let mut store = Store::open(root.clone());
    let games = [played(corridor(), "rr"), played(warp("..F|S.."), "u")];
    for game in &games {
        keep(&mut store, game);
        store.flush();
    }
    assert!(matches!(store.take_warning(), Some(StoreWarning::CannotSave { .. })));
    assert_eq!(store.take_warning(), None);
    assert!(store.resume(games[0].level().clone()).is_won());
    assert!(store.save_failure().is_some());
    fs::remove_file(&root).unwrap();
    let began = Instant::now();
    while store.save_failure().is_some() {
        assert!(began.elapsed() < Duration::from_secs(60), "never tried again");
        std::thread::sleep(Duration::from_millis(10));
    }
    assert_eq!(
        games.map(|game| inspect(&root, &Loaded::new(game.level().clone())).state),
        [PlayState::Won, PlayState::Playing]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_the_last_good_file() {
    let home = tempdir().unwrap();
    let (mut store, won) = (open(&home), played(corridor(), "rr"));
    let path = progress_path(home.path(), keep(&mut store, &won));
    store.flush();
    let before = fs::read(&path).unwrap();
    let lock = disk::FolderLock::take(home.path()).unwrap();
    std::os::unix::fs::symlink("/dev/full", path.with_file_name("saving.tmp")).unwrap();
    assert_eq!(lock.replace(&path, &"more").unwrap_err().kind(), std::io::ErrorKind::StorageFull);
    assert_eq!(files(path.parent().unwrap()), BTreeMap::from([(path, before)]));
}

#[test]
fn the_next_write_clears_what_a_kill_left() {
    let home = tempdir().unwrap();
    let path = plant(&home, &corridor(), b"{\"vers");
    fs::rename(&path, path.with_file_name("saving.tmp")).unwrap();
    keep(&mut open(&home), &played(corridor(), "r"));
    assert_eq!(files(home.path()).into_keys().collect::<Vec<_>>(), [home.path().join("lock"), path]);
}

#[test]
fn a_document_of_the_wrong_shape_is_set_aside() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.json"), r#"{"version":1,"data":"text"}"#).unwrap();
    assert_eq!(open(&home).read::<Volume>(), Volume::default());
    assert!(home.path().join("settings.damaged-1").exists());
}

#[test]
fn one_file_that_cannot_be_written_counts_as_unsaved_until_it_is_and_each_failure_warns() {
    let home = tempdir().unwrap();
    let mut store = open(&home);
    let obstacle = home.path().join("saving.tmp");
    for level in [1, 2] {
        fs::create_dir(&obstacle).unwrap();
        store.write(&Volume { level });
        let session = played(corridor(), &"r".repeat(level.into()));
        keep(&mut store, &session);
        store.flush();
        assert_eq!(inspect(home.path(), &Loaded::new(session.level().clone())).history, session.dirs());
        assert!(store.save_failure().is_some());
        assert_eq!(std::iter::from_fn(|| store.take_warning()).count(), 1);
        fs::remove_dir(&obstacle).unwrap();
        store.flush();
        assert_eq!(store.save_failure(), None);
        assert_eq!(open(&home).read::<Volume>(), Volume { level });
    }
}

#[test]
fn a_value_that_is_changed_back_while_it_is_being_written_ends_as_it_was() {
    let home = tempdir().unwrap();
    let mut store = open(&home);
    store.write(&Volume { level: 1 });
    store.flush();
    let lock = disk::FolderLock::take(home.path()).unwrap();
    store.write(&Volume { level: 2 });
    let writing = std::thread::spawn(store.flusher());
    // Long enough for that write to be waiting for the lock. If it is not, the test only proves less.
    std::thread::sleep(Duration::from_millis(50));
    store.write(&Volume { level: 1 });
    drop(lock);
    writing.join().unwrap();
    store.flush();
    assert_eq!(open(&home).read::<Volume>(), Volume { level: 1 });
}

fn draw(store: &mut Store, board: u32) {
    store.autosave_draft(&board, false, None);
    store.flush();
}

#[test]
fn two_copies_that_draw_in_turn_keep_both_drafts_and_each_goes_on_with_its_own() {
    let home = tempdir().unwrap();
    let mut first = open(&home);
    let mut second = open(&home);
    first.autosave_draft(&100, true, Some(&7));
    for stroke in 1..=30 {
        draw(&mut first, 100 + stroke);
        draw(&mut second, 200 + stroke);
    }
    assert_eq!(open(&home).drafts::<u32>().boards, [7, 130, 230]);
    assert_eq!(first.drafts::<u32>().boards, [7, 230, 130]);
    draw(&mut first, 131);
    assert_eq!(open(&home).drafts::<u32>().boards, [7, 230, 131]);
}

#[test]
fn drafts_that_only_a_later_release_can_open_are_passed_on() {
    let home = tempdir().unwrap();
    let path = |name: &str| home.path().join(name);
    fs::write(path("draft.json"), r#"{"version":1,"data":{"is_safe":false,"sheet":"sofa"}}"#).unwrap();
    fs::write(path("earlier-drafts.json"), r#"{"version":1,"data":["ice",5]}"#).unwrap();
    let mut store = open(&home);
    assert_eq!(store.drafts::<u32>().boards, [5]);
    assert_eq!(store.take_warning(), Some(StoreWarning::DraftTooNew));
    draw(&mut store, 6);
    let text = |name: &str| fs::read_to_string(path(name)).unwrap();
    assert_eq!(text("draft.json"), "{\"version\":1,\"data\":{\"is_safe\":false,\"sheet\":6}}\n");
    assert_eq!(text("earlier-drafts.json"), "{\"version\":1,\"data\":[\"ice\",5,\"sofa\"]}\n");
}

#[test]
fn version_1_still_opens() {
    let home = tempdir().unwrap();
    let (clue_maze, map) = (maze(2, true, "a1|a2"), warp("..F|S.."));
    plant(&home, &clue_maze, include_bytes!("../../tests/fixtures/store/v1/maze.json"));
    plant(&home, &map, include_bytes!("../../tests/fixtures/store/v1/warp.json"));
    let mut store = open(&home);
    assert_eq!(
        progress(&mut store, &clue_maze).unwrap().best_unaided,
        Some(Score { moves: 2, bumps: 1, careful: false })
    );

    let mut session = store.resume(Arc::new(Level::new(clue_maze, "")));
    assert_eq!(session.aids(), Aids { bumps: 2, peeked: true, hinted: true, ..Aids::default() });
    assert_eq!(Vec::from_iter(session.discoveries().walls.clone()), [side("a1|a2")]);
    let marks = [(side("a2|b2"), SideMark::Wall), (side("b1|b2"), SideMark::Open)];
    assert_eq!(Vec::from_iter(session.discoveries().marks.clone()), marks);
    session.redo();
    assert_eq!(session.lurd(), "dud");

    let session = store.resume(Arc::new(Level::new(map, "")));
    let origin = Origin { moves: 5, from: Some(Pos::new(0, 0)), trail: vec![Pos::new(0, 0)] };
    assert_eq!((&session.run().origin, session.run().just_loaded, session.is_won()), (&origin, true, true));
    assert_eq!(store.take_warning(), None);
}

fn medal_after(attempts: &[Session], par: Option<u64>) -> Medal {
    let home = tempdir().unwrap();
    let mut store = open(&home);
    for attempt in attempts {
        keep(&mut store, attempt);
    }
    medal(attempts[0].level(), par, &progress(&mut store, &attempts[0].level().board).unwrap())
}

#[test]
fn par_takes_the_fewest_moves_and_no_hint() {
    let mut hinted = played(corridor(), "rr");
    hinted.note_hint();
    let mut pasted = played(corridor(), "rr");
    pasted.note_paste();
    assert_eq!(medal_after(&[pasted, hinted.clone()], Some(2)), Medal::Tick);
    assert_eq!(medal_after(&[played(corridor(), "r")], Some(2)), Medal::None);
    assert_eq!(medal_after(&[hinted, played(corridor(), "lrrr")], Some(2)), Medal::Star);
    assert_eq!(medal_after(&[played(corridor(), "rr")], None), Medal::Star);
    assert_eq!(medal_after(&[played(corridor(), "rr"), played(corridor(), "lrrr")], Some(2)), Medal::Gold);
}

#[test]
fn mazes_have_their_own_marks() {
    let attempt = |clues: bool, keys: &str| played(maze(2, clues, "a1|a2"), keys);
    let mut peeked = attempt(true, "dr");
    peeked.note_peek();
    assert_eq!(medal_after(&[peeked], None), Medal::None);
    assert_eq!(medal_after(&[attempt(true, "rdr")], None), Medal::Star);
    assert_eq!(medal_after(&[attempt(true, "dudr")], None), Medal::Gold);
    assert_eq!(medal_after(&[attempt(false, "dudr")], None), Medal::Star);
    // The explorer bumps once. A longer walk with no bump does not take that medal away.
    assert_eq!(medal_after(&[attempt(false, "rdr"), attempt(false, "dudr")], None), Medal::Gold);
}

#[test]
fn progress_stored_under_a_smaller_reading_of_a_board_carries_over() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/store/v1-earlier-reading");
    let loaded = crate::format::read_file(&fixture.join("hedge.sok")).unwrap().entries.remove(0).unwrap();
    assert_eq!(loaded.level.board.size(), (6, 6));
    assert_eq!(inspect(&fixture, &loaded).best_moves, Some(4));

    let home = tempdir().unwrap();
    let earlier = loaded.earlier_id().unwrap();
    fs::create_dir(home.path().join(PROGRESS_FOLDER)).unwrap();
    fs::copy(progress_path(&fixture, earlier), progress_path(home.path(), earlier)).unwrap();
    let mut store = open(&home);
    store.take_over(&loaded);
    let mut session = store.resume(loaded.level.clone());
    assert_eq!((session.lurd().as_str(), session.is_won()), ("duRR", true));

    // Later play is not replaced when the file is opened again.
    session.undo();
    keep(&mut store, &session);
    store.flush();
    let mut store = open(&home);
    store.take_over(&loaded);
    assert_eq!(store.resume(loaded.level.clone()).lurd(), "duR");
    assert_eq!(progress(&mut store, &loaded.level.board).unwrap().best_moves, Some(4));
    assert_eq!(store.saved_games(&loaded.level.board).all()[0].lurd, "duRR");
}
