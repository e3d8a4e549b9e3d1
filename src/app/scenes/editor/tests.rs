use std::fs;

use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::app::geometry::Point;
use crate::app::input::Chord;
use crate::app::input::action::{Button, Input, Part, Target};
use crate::app::scenes::Scene;
use crate::app::shell::driver::Driver;
use crate::draft::NoteField;
use crate::format;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Dialect, Room, Rules, Tile};
use crate::rules::Position;
use crate::store::MyLevels;
use crate::testing::{any_board, any_house, house, maze, room, seeded, warp};

/// Someone using the editor, with no window.
struct Author {
    game: Driver,
    home: TempDir,
}

impl Author {
    fn empty() -> Author {
        let home = tempdir().unwrap();
        let mut author = Author { game: Driver::start(home.path(), None), home };
        author.open(|cx| Editor::new(Game::Mover, cx));
        author
    }

    fn with(board: Board) -> Author {
        let mut author = Author::empty();
        author.press("Esc").open(|cx| Editor::copy_of(&Level::new(board, ""), None, cx));
        author
    }

    fn open(&mut self, editor: impl FnOnce(&mut Context) -> Editor) {
        let editor = editor(&mut self.game.app.cx);
        self.game.app.follow(Next::Push(Scene::Editor(Box::new(editor))));
        self.game.frame();
    }

    fn restart(&mut self) {
        self.game.app.cx.store.flush();
        self.game = Driver::start(self.home.path(), None);
        self.open(|cx| Editor::new(Game::Mover, cx));
    }

    /// Writes what this copy of the game has changed, and turns to another that uses the same data folder.
    fn switch_to(&mut self, other: &mut Driver) -> &mut Author {
        self.game.app.cx.store.flush();
        std::mem::swap(&mut self.game, other);
        self
    }

    fn editor(&self) -> &Editor {
        let mut editors = self.game.app.scenes.iter().filter_map(|scene| match scene {
            Scene::Editor(editor) => Some(editor),
            _ => None,
        });
        editors.next().unwrap()
    }

    fn press(&mut self, keys: &str) -> &mut Author {
        self.game.press(keys);
        self.game.frame();
        self
    }

    fn write(&mut self, text: &str) -> &mut Author {
        text.chars().for_each(|letter| self.game.app.input(Input::Key(Chord::letter(letter))));
        self
    }

    /// Through points counted in tiles as row and column, where whole numbers are the tiles' middles.
    fn drag(&mut self, button: Button, spots: &[(f32, f32)]) -> &mut Author {
        let view = self.editor().pane.view();
        let points: Vec<Point> = spots.iter().map(|&(row, col)| view.cell_at(Point::new(col, row)).centre()).collect();
        self.game.app.input(Input::Press(points[0], button));
        points.iter().for_each(|&point| self.game.app.input(Input::Point(point)));
        self.game.app.input(Input::Release(points[points.len() - 1]));
        self
    }

    fn rows(&self) -> String {
        let stored = serde_json::to_value(self.editor().board()).unwrap();
        stored
            .get("rows")
            .unwrap_or(&stored["cells"])
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row.as_str().unwrap())
            .collect::<Vec<_>>()
            .join("|")
    }

    fn says(&mut self) -> String {
        self.game.settle();
        self.game.describe()
    }

    fn my_levels(&self) -> Vec<Level> {
        MyLevels::new(self.home.path())
            .list()
            .into_iter()
            .map(|mine| Level::clone(&mine.entry.unwrap().level))
            .collect()
    }
}

fn small_room() -> Author {
    Author::with(room("@$ . |     |     ", Rules::Mover))
}

#[test]
fn the_mouse_paints_erases_fills_and_carries_one_undo_each() {
    let mut author = small_room();
    assert_eq!(author.drag(Button::Left, &[(2.0, 0.0), (2.0, 4.0)]).rows(), "@$ . |     |#####");
    assert_eq!(author.drag(Button::Right, &[(2.0, 1.0), (2.0, 2.0)]).rows(), "@$ . |     |#  ##");
    assert_eq!(
        author.drag(Button::Left, &[(0.0, 1.0), (0.0, 0.0), (2.0, 4.0), (0.0, 3.0)]).rows(),
        "@  * |     |#  ##"
    );
    assert_eq!(author.press("3").drag(Button::Left, &[(0.0, 0.0)]).rows(), "+  * |     |#  ##");
    assert_eq!(author.press("F").drag(Button::Left, &[(1.0, 1.0), (2.0, 4.0), (2.0, 2.0)]).rows(), "+  * | ..  |#..##");
    assert_eq!(author.press("Z Z Z Z Z").rows(), small_room().rows());
    assert!(author.press("Z").says().ends_with("| There is nothing to undo."));
}

#[test]
fn the_keyboard_does_all_that_the_mouse_does() {
    let mut author = small_room();
    assert_eq!(author.press("Shift+→ Shift+→ Del").rows(), "@$ . |  ## |     ");
    assert_eq!(author.press("↑ ← G ← ← ← → ↓ G").rows(), "@$   | .## |     ");
    assert_eq!(author.press("2 F Space ↓ ← Space").rows(), "@$   |$*## |$$   ");
    assert_eq!(author.press("Z Space ↑ Esc").rows(), "@$   | .## |     ");
    assert_eq!(author.press("R ← Shift+↓ Esc M").rows(), "   $@ | ##.  ");
}

#[test]
fn a_mazes_sides_are_clicked_dragged_along_and_typed() {
    let mut author = Author::with(maze(3, false, ""));
    author.drag(Button::Left, &[(0.45, 0.0), (0.52, 1.2)]).drag(Button::Left, &[(2.0, 1.4)]).press("↑ Shift+→");
    assert_eq!(author.editor().board().level().unwrap().board, maze(3, false, "a1|b1 a2|b2 c2|c3 b2|b3"));
    author.drag(Button::Left, &[(0.5, 0.0)]).drag(Button::Right, &[(0.0, 1.0), (1.0, 1.0)]);
    assert_eq!(author.press("C").editor().board().level().unwrap().board, maze(3, true, "c2|c3 b2|b3"));
    assert!(author.says().contains("Not fair: the numbers leave the player to guess."));
}

#[test]
fn the_verdict_follows_every_stroke() {
    let mut author = small_room();
    assert!(author.says().starts_with("editor: Solvable 2 par difficulty 1 of 5 The lock makes no difference to par."));
    let verdict = author.press("2 Space").says();
    assert!(verdict.starts_with("editor: Not a level yet") && verdict.contains("2 boxes, 1 home."), "{verdict}");
    assert!(author.press("Enter").says().ends_with("| This is not a level yet: 2 boxes, 1 home."));
    assert!(author.press("Z 1 ↑ Space").says().starts_with("editor: Impossible This box"));
}

#[test]
fn test_play_leaves_the_draft_its_history_and_the_store_alone() {
    let mut author = small_room();
    let drawn = author.press("Space").rows();
    assert!(author.press("Enter → →").says().starts_with("won"));
    assert!(author.press("Esc").says().starts_with("editor"));
    assert_eq!((author.rows(), author.press("Z").rows()), (drawn, small_room().rows()));
    author.restart();
    assert!(!author.home.path().join("progress").exists());
}

#[test]
fn an_unfinished_draft_outlives_a_restart_and_the_next_draft() {
    let mut author = small_room();
    let unfinished = author.press("2 Space").rows();
    author.restart();
    assert_eq!(author.rows(), unfinished);
    author.press("N → → → → Enter");
    assert_eq!(author.editor().board(), &DraftBoard::empty(Game::Warp));
    author.press("Space").restart();
    assert_eq!(author.editor().board().game(), Game::Warp);
    assert_eq!(author.press("Z").rows(), unfinished);
}

#[test]
fn undoing_into_an_earlier_draft_does_not_cost_the_later_one() {
    let mut author = small_room();
    let earlier = author.press("2 Space").rows();
    let later = author.press("N → → → → Enter Space").rows();
    author.restart();
    assert_eq!(author.press("Z").rows(), earlier);
    author.restart();
    assert_eq!(author.press("Z").rows(), later);
}

#[test]
fn two_copies_keep_each_others_unsaved_drafts() {
    let mut author = Author::empty();
    let mut other = Driver::start(author.home.path(), None);
    author.switch_to(&mut other).press("E N → → → → Enter");
    for _ in 0..3 {
        author.switch_to(&mut other).press("Space →").switch_to(&mut other).press("Space ↓");
    }
    let map = author.rows();
    let room = author.switch_to(&mut other).rows();
    assert_eq!(author.press("Esc E").rows(), room, "each copy goes on with its own");
    author.restart();
    assert_eq!(author.rows(), map);
    assert_eq!(author.press("Z").rows(), room);
    assert!(!author.editor().draft.can_undo());
}

#[test]
fn a_capital_letter_only_moves_the_cursor() {
    let mut author = small_room();
    assert_eq!(author.press("Shift+D Shift+S").rows(), small_room().rows());
    assert_eq!(author.press("Space").rows(), "@$ . |     |   # ");
    assert_eq!(author.press("R Shift+D").rows(), "@$ .  |      |   #  ");
}

#[test]
fn a_long_solution_is_saved_and_exported_whole() {
    // A corridor that winds through 35 rows of 250 tiles.
    let rows = (0..35).map(|row| match row % 4 {
        _ if row == 0 => format!("@{}", " ".repeat(249)),
        _ if row == 34 => format!(".${}", " ".repeat(248)),
        1 => format!("{} ", "#".repeat(249)),
        3 => format!(" {}", "#".repeat(249)),
        _ => " ".repeat(250),
    });
    let mut author = Author::with(room(&rows.collect::<Vec<_>>().join("|"), Rules::Classic));
    assert!(author.says().contains("Solvable"), "{}", author.says());
    let mut levels = author.press("Ctrl+S").write("Long").press("Enter").my_levels();
    for keys in ["Ctrl+C", "X 4"] {
        let text = author.press(keys).game.app.cx.clipboard.get().unwrap();
        levels.push(Level::clone(&format::read_text(&text, "text").unwrap().entries.remove(0).unwrap().level));
    }
    assert_eq!(levels.len(), 3);
    for level in levels {
        let moves = level.notes.solution.unwrap();
        assert_eq!(moves.len(), 18 * 249 + 34 - 1);
        assert!(Position::start(&level.board).winning_lurd(&moves).is_some());
    }
}

#[test]
fn drafts_of_version_1_still_open() {
    let mut author = Author::empty();
    author.game.app.cx.store.flush();
    let path = |name: &str| author.home.path().join(name);
    fs::write(path("draft.json"), include_str!("../../../../tests/fixtures/store/v1/draft.json")).unwrap();
    fs::write(path("earlier-drafts.json"), include_str!("../../../../tests/fixtures/store/v1/earlier-drafts.json"))
        .unwrap();
    author.restart();
    assert_eq!((author.rows().as_str(), author.editor().board().note(NoteField::Tip)), ("#+* |$$. ", "Mind the lock"));
    assert_eq!(author.press("Z").editor().board().level().unwrap().board, maze(3, true, "a1|a2 a2|b2 b2|b3 b2|c2"));
    assert_eq!(author.press("Z").rows(), "S>vX|^<C.");
}

#[test]
fn a_stored_draft_with_elements_and_a_nudge_opens_whole() {
    const STORED: &str = include_str!("../../../../tests/fixtures/store/v1/draft-with-elements.json");
    let mut author = Author::empty();
    author.game.app.cx.store.flush();
    fs::write(author.home.path().join("draft.json"), STORED).unwrap();
    author.restart();
    let level = author.editor().board().level().unwrap();
    assert_eq!(
        (level.board, level.notes.nudge.as_deref()),
        (house("IA,>B,IH,U|L1,HL1,P,."), Some("What will stop it?"))
    );
    let stored: serde_json::Value = serde_json::from_str(STORED).unwrap();
    assert_eq!(serde_json::to_value(author.editor().board()).unwrap(), stored["data"]["sheet"]);
}

#[test]
fn a_number_key_goes_through_its_variants_and_keeps_the_last() {
    let mut author = small_room();
    assert_eq!(author.press("7 7 Space → 8 Space → 8 Space ↓ 7 Space").rows(), "A,B, ,H, | , ,>,U,P| , , , ,>");
    assert_eq!(author.press("Space ← ← ← ← 9 9 Space").rows(), "A,B, ,H, |L1, ,>,U,P|L1, , , ,v");
}

#[test]
fn arrows_and_sofas_follow_the_stroke() {
    let mut author = small_room();
    let belt = "A,B, ,H, |v, , , , |>,>,>, , ";
    assert_eq!(author.press("7").drag(Button::Left, &[(1.0, 0.0), (2.0, 0.0), (2.0, 2.0)]).rows(), belt);
    assert_eq!(author.press("Z ← ← ↑ Shift+↓ Shift+→ Shift+→").rows(), belt);
    author.press("9").drag(Button::Left, &[(2.0, 4.0), (2.0, 3.0), (0.0, 4.0)]);
    assert_eq!(author.rows(), "A,B, ,H, |v, , , ,L1|>,>,>, ,L1");
    assert_eq!(author.drag(Button::Left, &[(2.0, 4.0), (1.0, 3.0)]).rows(), "A,B, ,HL1, |v, , ,L1, |>,>,>, , ");
    assert_eq!(author.drag(Button::Right, &[(1.0, 3.0)]).rows(), belt);
}

#[test]
fn the_verdict_names_the_elements_and_a_saved_room_has_its_nudge() {
    let mut author = Author::with(house("A,B,U,B,H|X,X,X,X,>"));
    let verdict = author.says();
    assert!(
        verdict.contains("Holes matter. Arrows make no difference to par. A delivered box is needed as a bridge."),
        "{verdict}"
    );
    author.press("Ctrl+S").write("Site").press("Tab Tab Tab").write("How will you cross?").press("Enter");
    let saved = author.my_levels().remove(0);
    assert_eq!(
        (saved.board, saved.notes.nudge.as_deref()),
        (house("A,B,U,B,H|X,X,X,X,>"), Some("How will you cross?"))
    );
    assert!(author.press("X 4").says().contains("arrows"));
}

#[test]
fn saving_asks_for_a_title_and_before_replacing() {
    let mut author = small_room();
    author.says();
    author.press("Ctrl+S").write("Quiz, \"x\"").press("Tab").write("Zed").press("Enter");
    let saved = author.my_levels().remove(0).notes;
    assert_eq!((saved.title.as_str(), saved.author.as_deref()), ("Quiz, \"x\"", Some("Zed")));
    assert_eq!(saved.solution.map(|moves| moves.len()), Some(2));
    let first = author.my_levels();
    assert_eq!(author.press("Space Ctrl+S Esc").my_levels(), first);
    let replaced = author.press("Ctrl+S Y").my_levels();
    assert!(replaced.len() == 1 && replaced[0].board != first[0].board);
    assert_eq!(author.press("Ctrl+S K").my_levels().len(), 2);
    assert_eq!(author.press("Ctrl+S Enter").my_levels().len(), 3, "Enter from habit replaces nothing");
    author.restart();
    assert_eq!(author.editor().board(), &DraftBoard::empty(Game::Mover));
}

#[test]
fn one_of_my_levels_is_revised_under_a_new_title() {
    let mut author = small_room();
    author.press("Ctrl+S").write("First").press("Enter Esc Shift+Tab End E I").write("Second").press("Enter Ctrl+S Y");
    assert_eq!(author.my_levels().into_iter().map(|level| level.notes.title).collect::<Vec<_>>(), ["Second"]);
}

#[test]
fn the_buttons_that_resize_stay_under_the_pointer() {
    let mut author = small_room();
    let grow = Target::Command(Command::Down);
    let Point { x, y } = author.press("R").game.app.frame.rect_of(grow).unwrap().centre();
    for _ in 0..4 {
        author.game.drag((x, y), (x, y));
    }
    assert_eq!(author.editor().board().cells().height(), 7);
}

#[test]
fn exports_reach_the_clipboard_and_files_but_never_the_original() {
    let home = tempdir().unwrap();
    let (original, text) = (home.path().join("room.txt"), "X,X,X,X,X\nX,A,B,H,X\nX,X,X,X,X\n");
    fs::write(&original, text).unwrap();
    let mut author = Author { game: Driver::start(home.path(), Some(&original)), home };
    author.press("E M X 4");
    assert!(author.game.app.cx.clipboard.get().unwrap().contains("#.$@#"));
    author.press("X 1").write("room.txt").press("Enter Y Esc");
    assert_eq!(fs::read_to_string(&original).unwrap(), text);
    author.press("X 1").write("mirrored.txt").press("Enter");
    let read = format::read_file(&original.with_file_name("mirrored.txt")).unwrap().entries.remove(0).unwrap();
    assert_eq!(read.level.board, room("#####|#.$@#|#####", Rules::Mover));
    assert_eq!(author.press("Ctrl+C T Ctrl+V").rows(), "#####|#.$@#|#####");
}

#[test]
fn a_draft_can_start_from_a_generated_board() {
    let mut author = Author::empty();
    let verdict = author.press("N → → → → ↓ → Enter").says();
    assert!(verdict.starts_with("editor: Solvable") && author.editor().board().game() == Game::Warp, "{verdict}");
    let generated = author.rows();
    author.restart();
    assert_eq!(author.rows(), generated);
    assert_eq!(author.press("N Enter Z").rows(), generated);
}

#[test]
fn no_text_is_cut_or_overlaps_at_any_size() {
    for board in [
        room("@$ . ", Rules::Mover),
        house("A,B,U,B,I,I,H|X,X,X,X,>,X,X|HL1,HL1,X,X,X,X,X"),
        warp("..F|S.."),
        maze(3, true, "b2|b3 c2|c3"),
    ] {
        let mut author = Author::with(board);
        for (width, height) in
            [(640.0, 480.0), (960.0, 620.0), (1000.0, 620.0), (1280.0, 800.0), (640.0, 1000.0), (2560.0, 1440.0)]
        {
            author.game.resize(width, height);
            for keys in ["R", "N", "N ↓ →", "X", "I", "Ctrl+S", "F1"] {
                for keys in [keys, "Esc"] {
                    author.press(keys).says();
                    let lines = &author.game.app.frame.lines;
                    for (index, (rect, text)) in lines.iter().enumerate() {
                        assert!(!text.ends_with('…'), "{text} at {width}×{height}");
                        let other =
                            lines[..index].iter().find(|(other, _)| !other.overlap(rect.inset(1.0, 1.0)).is_empty());
                        assert!(other.is_none(), "{text} over {other:?} at {width}×{height}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_big_board_scrolls_to_the_cursor_and_by_its_buttons() {
    let mut tiles = Grid::filled(100, 100, Tile::FLOOR);
    tiles[Pos::new(1, 1)] = Tile::BOX;
    tiles[Pos::new(1, 2)] = Tile::HOME;
    let mut author = Author::with(Board::Push(Room::new(tiles, Pos::new(1, 0), Rules::Mover, Dialect::Room).unwrap()));
    let shows = |author: &Author, pos: Pos| author.editor().pane.view().visible().any(|shown| shown == pos);
    assert!(!shows(&author, Pos::new(50, 99)));
    author.press(&"→ ".repeat(60));
    assert!(shows(&author, Pos::new(50, 99)));
    while let Some(button) = author.game.app.frame.rect_of(Target::Part(Part::Scrollbar, Dir::Up as usize)) {
        let Point { x, y } = button.centre();
        author.game.drag((x, y), (x, y));
        author.game.frame();
    }
    assert!(shows(&author, Pos::new(0, 99)));
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Most inputs come with no frame between them, so they meet a view of an older board.
    #[test]
    fn any_muddle_of_keys_and_buttons_can_be_undone(
        board in prop_oneof![any_board(), any_house()],
        inputs in prop::collection::vec((0..42_usize, 200..950_u16, 90..700_u16), 300),
    ) {
        let keys = "↑ → ↓ ← Shift+↑ Shift+→ Shift+↓ Shift+← Space Del G F R T M U C P B Z Y 2 3 4 6 7 8 9 + -";
        let keys: Vec<&str> = keys.split_whitespace().collect();
        let mut author = Author::with(board);
        let start = author.editor().board().clone();
        for (choice, x, y) in inputs {
            let at = Point::new(x.into(), y.into());
            match choice.checked_sub(keys.len()) {
                None => author.game.press(keys[choice]),
                Some(0..3) => author.game.app.input(Input::Press(at, Button::Left)),
                Some(3) => author.game.app.input(Input::Press(at, Button::Right)),
                Some(4..6) => author.game.app.input(Input::Release(at)),
                Some(6) => _ = author.game.frame(),
                Some(_) => author.game.app.input(Input::Point(at)),
            }
        }
        let stored = author.game.app.cx.store.drafts::<DraftBoard>().boards;
        prop_assert_eq!(stored.last(), Some(author.editor().board()));
        prop_assert_eq!(author.press(&"Z ".repeat(301)).editor().board(), &start);
    }
}
