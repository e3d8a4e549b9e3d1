use std::sync::Arc;

use proptest::prelude::*;

use super::mutation::{Fuzzer, READERS};
use super::only;
use crate::format::text::notes::clean;
use crate::format::{level_text, read_text, save_text, sokoban_text};
use crate::grid::Dir;
use crate::level::{Board, Dialect, Level, Notes, Room, Side};
use crate::rules::Position;
use crate::session::{Session, SideMark};
use crate::testing::{any_board, any_dirs, any_room, seeded};

/// Text that looks like a board, a note, a comment or a spreadsheet's row.
fn hostile_text() -> impl Strategy<Value = String> {
    let pieces = [
        "#@$.#",
        "5#|#@$.#|5#",
        "X,A,B,H",
        "S . F",
        "maze 4",
        "a1|a2",
        "Title:",
        "Comment:",
        "Comment-End:",
        "History: r",
        "<SokobanLevels>",
        "<?xml",
        "sep=;",
        "12",
        "0 1",
        "rrr",
        ";",
        "::",
        ">",
        ",",
        "\"",
        "'",
        " ",
        "\t",
        "\n",
        "\r",
        "\u{1b}[2J",
        "\u{202e}",
        "\u{a0}",
        "\u{feff}",
        "é",
        "箱",
        "//",
        "x",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 1..5).prop_map(|pieces| pieces.concat())
}

/// Boards of every game and both dialects, many with open sides, bare margins or scenery.
fn any_level() -> impl Strategy<Value = Level> {
    let as_sokoban = |board: Board| match board {
        Board::Push(room) => Room::new(room.tiles().clone(), room.avatar(), room.rules(), Dialect::Sokoban).ok(),
        _ => None,
    };
    let board = prop_oneof![3 => any_board(), 2 => any_room().prop_filter_map("all is scenery", as_sokoban).prop_map(Board::Push)];
    (board, [(); 5].map(|()| hostile_text())).prop_map(|(board, [title, author, tip, date, free])| {
        let other = format!("Date: {}\n{free}", clean(&date));
        Level { board, notes: Notes { title, author: Some(author), tip: Some(tip), other, ..Notes::default() } }
    })
}

fn any_session() -> impl Strategy<Value = Session> {
    (any_level(), any_dirs(30), any::<[bool; 4]>()).prop_map(|(level, keys, [peeked, hinted, marked, undone])| {
        let mut session = Session::new(Arc::new(level));
        for dir in keys {
            let _ = session.play(dir);
        }
        if peeked {
            session.note_peek();
        }
        if hinted {
            session.note_hint();
        }
        if marked && matches!(session.level().board, Board::Maze(_)) {
            Side::all(2)
                .zip([SideMark::Wall, SideMark::Open])
                .for_each(|(side, mark)| session.set_mark(side, Some(mark)));
        }
        if undone {
            session.undo();
        }
        session
    })
}

fn kept(text: &str) -> Option<String> {
    Some(clean(text)).filter(|text| !text.is_empty())
}

/// The same text as other programs and other hands would save it.
fn resavings(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    vec![
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.trim_end_matches('\n').into(),
        text.replace(' ', "\u{a0}").into(),
        format!("\u{feff}\n\nMy level\n\n{text}\n\n").into(),
        format!("You wrote:\n>\n{}", text.lines().map(|line| format!("> {line}\n")).collect::<String>()).into(),
        utf16(text),
    ]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_written_level_reads_back_the_same(mut level in any_level(), keys in any_dirs(40)) {
        let mut position = Position::start(&level.board);
        let accepted: Vec<Dir> = keys.into_iter().filter(|&dir| position.play(dir).is_ok()).collect();
        level.notes.solution = (position.is_won() && !accepted.is_empty()).then_some(accepted);

        let text = level_text(&level);
        let loaded = only(&text);
        let (read, written) = (&loaded.level.notes, &level.notes);
        prop_assert_eq!(loaded.level.board.id(), level.board.id(), "{}", text);
        prop_assert!(loaded.save.is_none());
        prop_assert!(loaded.warnings.iter().all(|warning| !warning.starts_with("line")), "{:?}", loaded.warnings);
        prop_assert!(kept(&written.title).is_none_or(|title| title == read.title), "{} in {}", read.title, text);
        prop_assert_eq!(&read.author, &written.author.as_deref().and_then(kept));
        prop_assert_eq!(&read.tip, &written.tip.as_deref().and_then(kept));
        for line in written.other.lines().filter_map(kept) {
            prop_assert!(read.other.lines().any(|read| clean(read).ends_with(&line)), "{} in {}", line, text);
        }
        prop_assert_eq!(&read.solution, &written.solution);
    }

    #[test]
    fn a_save_leads_back_to_its_level_however_it_is_saved_again(session in any_session()) {
        let text = save_text(&session);
        for bytes in resavings(&text).into_iter().chain([text.clone().into_bytes()]) {
            let again = only(&bytes).session();
            prop_assert_eq!(again.level().board.id(), session.level().board.id(), "{}", String::from_utf8_lossy(&bytes));
            prop_assert_eq!(again.save(), session.save(), "{}", String::from_utf8_lossy(&bytes));
            prop_assert_eq!(again.position(), session.position());
        }
    }

    #[test]
    fn sokoban_text_plays_like_its_room(board in any_room(), keys in any_dirs(20)) {
        let Board::Push(room) = &board else { unreachable!() };
        let is_inside = room.inside();
        prop_assume!(room.tiles().iter().all(|(pos, tile)| is_inside[pos] || !(tile.has_box() || tile.is_home())));
        let text = sokoban_text(&Level::new(board.clone(), "T")).unwrap();
        let exported = read_text(&text, "name").unwrap().entries.remove(0).unwrap();
        let (mut here, mut there) = (Position::start(&board), Position::start(&exported.level.board));
        for dir in keys {
            prop_assert_eq!(here.play(dir).ok().map(|step| step.letter()), there.play(dir).ok().map(|step| step.letter()));
        }
        prop_assert_eq!(here.is_won(), there.is_won());
    }
}

#[test]
fn mutated_files_are_read_or_refused_and_never_panic() {
    for reader in &READERS {
        let mut fuzzer = Fuzzer::new(reader, 7);
        for _ in 0..2000 {
            let input = fuzzer.next_input();
            fuzzer.run(&input);
        }
        assert!(fuzzer.outcomes() > 10, "the inputs for {} reach too little", reader.name);
    }
}
