//! Merging two data folders in which every stored field is set.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::format::file_name;
use crate::generate::Recipe;
use crate::level::{Board, Rules};
use crate::session::{GamesChange, Provenance, SavedGame, SideMark};
use crate::store::{LevelSet, LevelSets, MyLevels};
use crate::testing::{files, maze, played, room, seeded, side};

/// What one machine did. Each number picks among so few things that two machines often pick the same.
type Doing = (usize, usize, bool);

const BOARDS: usize = 3;

fn hall(number: usize) -> Board {
    room(&format!(" @$ .{}", " ".repeat(number)), Rules::Mover)
}

fn boards() -> Vec<Board> {
    (0..BOARDS).map(hall).chain([maze(2, true, "a1|a2")]).collect()
}

fn live(doings: &[Doing]) -> TempDir {
    let home = tempdir().unwrap();
    let store = &mut Store::open(home.path().to_owned());
    let mut library = Library::open(store);
    for &(what, how, is_helped) in doings {
        let (board, detour) = (hall(what), "lr".repeat(how));
        let mut session = played(board.clone(), &format!("{detour}rr"));
        let mut mouse = played(maze(2, true, "a1|a2"), &format!("{}{}dr", "r".repeat(how), "du".repeat(what)));
        mouse.set_mark(side("a2|b2"), Some(SideMark::Wall));
        if is_helped {
            session.note_hint();
            mouse.note_peek();
        }
        store.keep(board.id(), &session);
        store.keep(mouse.level().board.id(), &mouse);

        let snapshot = |keys: String| played(board.clone(), &keys).snapshot().unwrap();
        let (name, notes) = (format!("Try {how} {is_helped}"), format!("Helped: {is_helped}\n"));
        let kept = SavedGame { name, notes, provenance: Provenance::Imported, ..snapshot(format!("{detour}l")) };
        let cut_off = SavedGame { was_cut_off: true, ..snapshot(format!("rl{detour}l")) };
        let gone = snapshot(format!("{detour}r"));
        let changes = [kept, cut_off, gone.clone()].map(GamesChange::Add);
        store.change_games(board.puzzle_id(), [&changes[..], &[GamesChange::Delete(gone)]].concat());

        let (kind, day) = (Kind::ALL[what], Day(how as i64));
        let medal = if is_helped { Medal::Tick } else { Medal::Gold };
        let win = DailyWin { medal, moves: Some(9), par: Some(9) };
        library.note_daily_won(kind, day, Day(2), win, store);
        library.note_celebrated(&format!("building {what}"), store);
        library.note_shortest(&Source::Pasted, board.id(), vec![Dir::Right; 2], store);
        let level = Arc::new(Level::new(board, format!("Own {how}")));
        let daily = Source::Puzzle { recipe: Recipe::daily(kind, day), day: Some(day) };
        for source in [daily, Source::File("/levels/own.txt".into())] {
            let pack = Pack::of_levels("Own", [level.clone()], source);
            library.note_opened(&pack, store);
            library.note_played(&LevelRef::first_of(pack), store);
        }

        let file = file_name(&MyLevels::new(home.path()).save(&level).unwrap());
        store.change(|all: &mut LevelSets| {
            all.sets.push(LevelSet { name: format!("Old {what}"), levels: vec![file.clone()] });
            all.delete(&format!("Old {what}"));
            match all.named(&format!("Set {how}")) {
                Some(set) => set.levels.push(file),
                None => all.sets.push(LevelSet { name: format!("Set {how}"), levels: vec![file] }),
            }
        });
    }
    home
}

/// Each thing that a player would miss, as a line. A better result includes the lines of all the worse ones.
fn possessions(root: &Path) -> BTreeSet<String> {
    let store = &mut Store::open(root.to_owned());
    let library = Library::open(store);
    let mut lines = BTreeSet::new();
    let medals_to =
        |best: Medal| [Medal::Tick, Medal::Star, Medal::Gold].into_iter().filter(move |&medal| medal <= best);
    for (number, board) in boards().into_iter().enumerate() {
        let level = Arc::new(Level::new(board.clone(), ""));
        store.resume(level.clone());
        let progress = store.progress(board.id(), board.puzzle_id()).unwrap_or_default();
        lines.extend(medals_to(medal(&level, Some(2), &progress)).map(|medal| format!("{number}: {medal:?}")));
        for game in store.saved_games(&board).all().iter().filter(|game| !game.was_cut_off) {
            let words = game.notes.lines().map(|line| line.trim_start_matches("Also named: ")).chain(["", &game.name]);
            lines.extend(words.map(|words| format!("{number}: {} {words}", game.lurd)));
        }
        let games = store.saved_games(&board);
        let starts = games.all().iter().flat_map(|game| (1..=game.lurd.len()).map(|moves| &game.lurd[..moves]));
        lines.extend(starts.map(|moves| format!("{number}: reaches {moves}")));
    }
    for (kind, day) in Kind::ALL.into_iter().flat_map(|kind| (0..3).map(move |day| (kind, Day(day)))) {
        let best = library.profile().daily_win(kind, day).map_or(Medal::None, |win| win.medal);
        lines.extend(medals_to(best).map(|medal| format!("{kind:?} {day}: {medal:?}")));
    }
    // The rest of the profile is taken from its stored form, so that a new field counts without being named here.
    let Value::Object(profile) = serde_json::to_value(library.profile()).unwrap() else { unreachable!() };
    for (key, value) in &profile {
        let mut leaves = Vec::new();
        add_leaves(key, value, &mut leaves);
        assert!(!leaves.is_empty(), "nothing in this test sets the profile's {key}");
        if !["last_level", "last_file", "recents", "daily_wins"].contains(&key.as_str()) {
            lines.extend(
                leaves.into_iter().filter(|leaf| !["/code ", "/day ", "/text "].iter().any(|key| leaf.contains(key))),
            );
        }
    }
    let text_of = |file: &str| fs::read_to_string(root.join("levels").join(file)).unwrap();
    lines.extend(MyLevels::new(root).list().iter().map(|level| text_of(&file_name(&level.path))));
    let LevelSets { sets, deleted } = store.read();
    lines.extend(sets.iter().flat_map(|set| set.levels.iter().map(|file| format!("{}: {}", set.name, text_of(file)))));
    lines.extend(deleted.iter().map(|set| format!("deleted {}", set.name)));
    lines
}

fn add_leaves(path: &str, value: &Value, leaves: &mut Vec<String>) {
    match value {
        Value::Null => {}
        Value::Array(items) => items.iter().for_each(|item| add_leaves(path, item, leaves)),
        Value::Object(all) => all.iter().for_each(|(key, member)| add_leaves(&format!("{path}/{key}"), member, leaves)),
        Value::Bool(_) | Value::Number(_) | Value::String(_) => leaves.push(format!("{path} {value}")),
    }
}

fn merge(home: &TempDir, other: &TempDir) {
    let merged = Store::open(home.path().to_owned()).merge_folder::<Profile>(other.path());
    assert!(merged.iter().all(|(_, outcome)| outcome.is_ok()), "{merged:?}");
}

fn doings() -> impl Strategy<Value = Vec<Doing>> {
    // The last one is in time for the streak.
    let some = prop::collection::vec((0..BOARDS, 0..3_usize, any::<bool>()), 1..4);
    (some, 0..BOARDS).prop_map(|(some, what)| [some, vec![(what, 2, true)]].concat())
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_merge_keeps_all_that_either_folder_had_and_a_second_changes_nothing(ours in doings(), theirs in doings()) {
        let (here, there) = (live(&ours), live(&theirs));
        let both = &possessions(here.path()) | &possessions(there.path());
        prop_assert!(both.len() >= 25, "only {} things were compared", both.len());
        merge(&here, &there);
        prop_assert_eq!(possessions(here.path()), both);
        let before = files(here.path());
        merge(&here, &there);
        prop_assert!(files(here.path()) == before);
    }
}

#[test]
fn a_conflict_copy_of_the_profile_brings_its_medals() {
    let (here, there) = (live(&[(0, 2, true)]), live(&[(0, 2, false)]));
    fs::copy(there.path().join("places.json"), here.path().join("places (conflicted copy 2027-01-01).json")).unwrap();
    let library = Library::open(&mut Store::open(here.path().to_owned()));
    assert_eq!(library.profile().daily_win(Kind::ALL[0], Day(2)).unwrap().medal, Medal::Gold);
}
