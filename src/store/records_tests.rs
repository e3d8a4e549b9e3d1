use std::fs;

use tempfile::{TempDir, tempdir};

use super::layout::records_path;
use super::*;
use crate::format::{Loaded, read_file};
use crate::grid::Dir;
use crate::level::{Board, Rules};
use crate::session::{GamesChange, Medal, RecordKind, SavedGame, medal};
use crate::testing::{dirs, maze, played, room};

/// In `yard.sok`: the fewest moves, and a longer win with fewer pushes.
const FEW_MOVES: &str = "LLdlUluRR";
const FEW_PUSHES: &str = "LullddrUluR";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/store").join(name)
}

fn yard() -> Board {
    room("#######|#     #|# @$ .#|#     #|#######", Rules::Classic)
}

fn open(home: &TempDir) -> Store {
    Store::open(home.path().to_owned())
}

fn copy_of(name: &str) -> TempDir {
    let home = tempdir().unwrap();
    for folder in [PROGRESS_FOLDER, RECORDS_FOLDER] {
        for file in fs::read_dir(fixture(name).join(folder)).into_iter().flatten().flatten() {
            fs::create_dir_all(home.path().join(folder)).unwrap();
            fs::copy(file.path(), home.path().join(folder).join(file.file_name())).unwrap();
        }
    }
    home
}

fn level(name: &str) -> Loaded {
    read_file(&fixture(name)).unwrap().entries.remove(0).unwrap()
}

fn records(store: &mut Store, board: &Board) -> Vec<(String, Provenance)> {
    let games = store.saved_games(board);
    RecordKind::ALL
        .iter()
        .filter_map(|&kind| games.best(kind))
        .map(|game| (game.lurd.to_string(), game.provenance))
        .collect()
}

fn game(keys: &str) -> SavedGame {
    SavedGame::replay(&yard(), &dirs(keys), Provenance::Played).unwrap()
}

fn both(first: Provenance, second: Provenance) -> Vec<(String, Provenance)> {
    vec![(FEW_MOVES.to_owned(), first), (FEW_PUSHES.to_owned(), second)]
}

#[test]
fn a_puzzles_id_never_changes_and_ignores_only_what_no_play_can_touch() {
    let id = |rows: &str| room(rows, Rules::Classic).puzzle_id();
    // The SHA-256 of "puzzle classic 0 0 1\n $.".
    assert_eq!(
        id("#####|#@$.#|#####").0.to_string(),
        "f80f8aef44ac81167186d6926f09e0b0870c337ba0bdd90458d409f8013a3161"
    );
    for same in ["@$.", " ### |#@$.#| ### ", "  #####|# #@$.#$.|  #####"] {
        assert_eq!(id(same), id("#####|#@$.#|#####"), "{same}");
    }
    for other in ["@$. ", " @$.", "@$.| ##", ".$@"] {
        assert_ne!(id(other), id("@$."), "{other}");
    }
    assert_ne!(room("@$.", Rules::Mover).puzzle_id(), id("@$."));
    assert_ne!(room("@$.#$.", Rules::Mover).puzzle_id(), room("@$.", Rules::Mover).puzzle_id());
}

#[test]
fn ties_go_by_pushes_then_box_lines_then_box_changes() {
    let pair = room("      |@$  . | $  . ", Rules::Classic);
    let counts = |keys: &str| SavedGame::replay(&pair, &dirs(keys), Provenance::Played).unwrap().counts;
    assert_eq!(RecordKind::Moves.rank(counts("rrrllldrrr")), [10, 6, 2, 2]);
    assert_eq!(RecordKind::Pushes.rank(counts("rlrrrllldrrr")), [6, 12, 3, 2]);
    assert_eq!(RecordKind::Moves.rank(counts("rldrurrlldrr")), [12, 6, 4, 4]);
}

#[test]
fn two_copies_keep_each_others_records_snapshots_and_deletes() {
    let home = tempdir().unwrap();
    let loaded = level("yard.sok");
    let board = &loaded.level.board;
    let puzzle = board.puzzle_id();
    let snapshot = |keys: &str| played(board.clone(), keys).snapshot().unwrap();
    let (mut first, mut second) = (open(&home), open(&home));
    first.change_games(puzzle, vec![GamesChange::Add(snapshot("d"))]);
    first.flush();
    let lock = disk::FolderLock::take(home.path()).unwrap();
    first.keep(board.id(), &played(board.clone(), FEW_MOVES));
    first.change_games(puzzle, vec![GamesChange::Delete(snapshot("d"))]);
    assert_eq!(second.keep_solution(board, &dirs(FEW_PUSHES), Provenance::Optimised), RecordKind::ALL);
    second.change_games(puzzle, vec![GamesChange::Add(snapshot("du"))]);
    drop((lock, first, second));
    let mut third = open(&home);
    assert_eq!(records(&mut third, board), both(Provenance::Played, Provenance::Optimised));
    let games = third.saved_games(board);
    assert_eq!(games.all().iter().filter(|game| !game.wins).map(|game| &*game.lurd).collect::<Vec<_>>(), ["du"]);
}

#[test]
fn the_first_releases_progress_is_taken_over_for_both_boards_and_is_not_changed() {
    let home = copy_of("v1-yard");
    let (yard, rounded) = (level("yard.sok"), level("yard-rounded.sok"));
    let path = progress_path(home.path(), yard.level.board.id());
    let before = fs::read(&path).unwrap();
    // What a kill in the middle of an earlier try would have left.
    fs::create_dir(home.path().join(RECORDS_FOLDER)).unwrap();
    fs::write(home.path().join("records/saving.tmp"), "{\"version\":1,\"da").unwrap();
    assert!(inspect(home.path(), &yard).has_wins_to_take_over);
    open(&home).take_over(&yard);
    assert!(!inspect(home.path(), &yard).has_wins_to_take_over);
    assert_eq!(fs::read(&path).unwrap(), before);

    let mut store = open(&home);
    assert_eq!(records(&mut store, &rounded.level.board), both(Provenance::Played, Provenance::Played));
    let mut earned = |loaded: &Loaded| {
        let board = &loaded.level.board;
        medal(&loaded.level, Some(FEW_MOVES.len() as u64), &store.progress(board.id(), board.puzzle_id()).unwrap())
    };
    assert_eq!([earned(&yard), earned(&rounded)], [Medal::Gold, Medal::Tick]);
    assert_eq!(store.take_warning(), None);
}

#[test]
fn a_deleted_record_is_not_taken_over_again_but_can_be_put_back() {
    let home = copy_of("v1-yard");
    let yard = level("yard.sok");
    let board = &yard.level.board;
    let mut store = open(&home);
    store.resume(yard.level.clone());
    let best = store.saved_games(board).best(RecordKind::Moves).unwrap().clone();
    store.change_games(board.puzzle_id(), vec![GamesChange::Delete(best.clone())]);
    drop(store);
    let mut store = open(&home);
    store.resume(yard.level.clone());
    assert_eq!(records(&mut store, board)[0].0, FEW_PUSHES);
    store.change_games(board.puzzle_id(), vec![GamesChange::Add(best)]);
    assert_eq!(records(&mut store, board)[0].0, FEW_MOVES);
}

#[test]
fn the_second_layout_still_opens() {
    let home = copy_of("v2-yard");
    let mut store = open(&home);
    let board = &level("yard.sok").level.board.clone();
    assert_eq!(records(&mut store, board), both(Provenance::Played, Provenance::Played));
    let games = store.saved_games(board);
    let snapshot = games.all().iter().find(|game| game.is_snapshot()).unwrap();
    assert_eq!((snapshot.position, &*snapshot.name, &*snapshot.notes), (1, "First try", "Date: Monday\n"));
    assert_eq!((snapshot.provenance, store.take_warning()), (Provenance::Imported, None));
}

#[test]
fn another_data_folder_is_merged_once_and_the_game_under_way_stays() {
    let yard = level("yard.sok");
    let board = &yard.level.board;
    for other in ["v1-yard", "v2-yard"] {
        let home = tempdir().unwrap();
        let mut store = open(&home);
        store.keep(board.id(), &played(board.clone(), "d"));
        let mut improved = || {
            store
                .merge_folder::<merge_tests::NoProfile>(&fixture(other))
                .into_iter()
                .filter(|(_, done)| done.as_ref().unwrap().improved)
                .count()
        };
        assert_eq!([improved(), improved()], [1, 0], "{other}");
        drop(store);
        let progress = inspect(home.path(), &yard);
        assert_eq!((progress.history, progress.best_moves), (dirs("d"), Some(FEW_MOVES.len() as u64)));
        assert_eq!(&*progress.games.best(RecordKind::Pushes).unwrap().lurd, FEW_PUSHES, "{other}");
        assert_eq!(
            medal(&yard.level, progress.best_moves, &open(&home).progress(board.id(), board.puzzle_id()).unwrap()),
            Medal::Gold
        );
    }
}

#[test]
fn damaged_records_are_set_aside_and_the_played_best_comes_back() {
    let home = copy_of("v2-yard");
    let yard = level("yard.sok");
    let path = records_path(home.path(), yard.level.board.puzzle_id());
    fs::write(&path, "{").unwrap();
    let mut store = open(&home);
    store.resume(yard.level.clone());
    assert!(store.take_warning() == Some(StoreWarning::SetAside(path.with_extension("damaged-1"))));
    assert_eq!(records(&mut store, &yard.level.board)[0].0, FEW_MOVES);
}

#[test]
fn a_long_line_that_a_new_move_cuts_off_is_kept_and_a_loaded_import_earns_no_star() {
    let mut session = played(yard(), &"ud".repeat(15));
    session.seek(25);
    session.play(Dir::Left).unwrap();
    assert_eq!(session.take_cut_off(), []);
    session.seek(2);
    session.play(Dir::Left).unwrap();
    let cut = session.take_cut_off();
    assert_eq!((cut.len(), cut[0].position, cut[0].was_cut_off), (1, 26, true));

    assert!(session.load_game(&SavedGame { position: 1, ..game("rr") }));
    session.redo();
    assert_eq!(session.medal(Some(2)), Medal::Gold);
    session.restart();
    assert!(session.load_game(&SavedGame { provenance: Provenance::Imported, ..game("rr") }));
    assert_eq!(session.medal(Some(2)), Medal::Tick);
}

#[test]
fn a_maze_has_one_record_and_a_peek_does_not_solve_it() {
    let home = tempdir().unwrap();
    let mut store = open(&home);
    let mut session = played(maze(2, false, "a1|a2"), "dr");
    session.note_peek();
    let board = &session.level().board;
    store.keep(board.id(), &session);
    assert_eq!(records(&mut store, board), [("dr".to_owned(), Provenance::Peeked)]);
    assert!(!store.progress(board.id(), board.puzzle_id()).unwrap().solved_unpeeked);
}
