//! Levels and saves as text.

use std::borrow::Cow;
use std::fmt::Display;

use super::drawing::DrawnRoom;
use super::problem::Cause;
use super::read::is_prose;
use super::symbols::{DrawnTile, room_cells};
use super::text::lines::{Lines, closes_comment, normalise, opens_comment};
use super::text::moves::wrapped;
use super::text::notes::{NoteKey, NoteLine, SAVE_VERSION, as_comment, clean, is_game_text, names_a_game};
use super::text::numbers::position;
use super::text::reverse_moves;
use crate::grid::{Grid, Pos};
use crate::level::{Board, Dialect, Level, Notes, Room, Tile, WarpMap, WarpTile};
use crate::rules::Position;
use crate::rules::push::PushState;
use crate::session::{SavedGame, Session, SideMark};
use crate::words::one_line;

/// A level in its own format, with its notes. It reads back the same.
pub fn level_text(level: &Level) -> String {
    let mut writer = LevelWriter::default();
    writer.board(&level.board, &Position::start(&level.board));
    writer.notes(level);
    writer.solution(level);
    writer.text
}

/// A room as Sokoban text, with an outer wall if it had none.
pub fn sokoban_text(level: &Level) -> Result<String, Cause> {
    let Board::Push(room) = &level.board else {
        return Err(Cause::NotARoom { game: level.board.game().key() });
    };
    let elements = room.elements().map(|element| Box::new(Cause::Element { name: element.key() }));
    if let Some(elements) = elements.reduce(|first, second| Box::new(Cause::Both { first, second })) {
        return Err(Cause::HasElements { elements });
    }
    let mut drawing = drawing(&PushState::start(room), Dialect::Sokoban);
    if !drawing.is_walled() {
        drawing = drawing.framed([1; 4], Tile::WALL).ok_or(Cause::NoRoomForWall)?;
    }
    let mut writer = LevelWriter::default();
    writer.sokoban(&drawing.trimmed().0);
    if room.rules() != Dialect::Sokoban.default_rules() {
        writer.note(NoteKey::Rules, room.rules().key());
    }
    writer.notes(level);
    writer.solution(level);
    Ok(writer.text)
}

/// The game as it stands, in the format of its level. It leaves out the level's solution, which would spoil it.
pub fn save_text(session: &Session) -> String {
    let (level, position) = (session.level(), session.position());
    let mut writer = LevelWriter::default();
    match position {
        Position::Warp(map, player) => {
            writer.line(place(*player));
            writer.warp(map);
            if let Some(trail) = trail_symbols(session) {
                writer.grid(&trail, writer.warp_separator());
            }
        }
        Position::Push(_) | Position::Maze(..) => writer.board(&level.board, position),
    }
    writer.notes(level);
    writer.progress(session);
    writer.text
}

/// A saved game's bare moves, which every Sokoban program reads, with `*` at a snapshot's position.
pub fn moves_text(game: &SavedGame) -> String {
    if game.is_reverse {
        return reverse_moves::text_of(game);
    }
    let (made, undone) = game.lurd.split_at(game.position);
    if undone.is_empty() { made.to_owned() } else { format!("{made}*{undone}") }
}

/// The board as the command line shows it: Sokoban characters, Warp tiles, or a maze's walls.
/// `None` for a room that is not plain.
pub fn board_rows(position: &Position) -> Option<Vec<String>> {
    match position {
        Position::Push(state) => state.is_plain().then(|| sokoban_rows(state.tiles(), state.avatar())),
        Position::Warp(map, _) => Some(rows(&warp_symbols(map))),
        Position::Maze(maze, _) => Some(maze.walls().map(|wall| wall.to_string()).collect()),
    }
}

/// The push games: each row as the cells of a room's file.
pub fn cell_rows(position: &Position) -> Option<Vec<Vec<Cow<'static, str>>>> {
    let Position::Push(state) = position else { return None };
    Some(room_cells(state.tiles(), state.avatar()).rows().map(<[_]>::to_vec).collect())
}

/// Warp: the second grid of a save, with nothing between the tiles.
pub fn trail_rows(session: &Session) -> Option<Vec<String>> {
    trail_symbols(session).as_ref().map(rows)
}

/// The format that a board is written in. Sokoban text needs a wall, so a board with none is written as a room.
pub(super) fn written_dialect(room: &Room) -> Dialect {
    if room.tiles().cells().contains(&Tile::WALL) { room.dialect() } else { Dialect::Room }
}

fn drawing(state: &PushState, dialect: Dialect) -> DrawnRoom {
    DrawnRoom { tiles: state.tiles().clone(), avatar: state.avatar(), dialect, line: 1 }
}

fn rows(symbols: &Grid<char>) -> Vec<String> {
    symbols.rows().map(String::from_iter).collect()
}

fn sokoban_rows(tiles: &Grid<Tile>, avatar: Pos) -> Vec<String> {
    let symbol = |pos: Pos| DrawnTile { has_avatar: pos == avatar, ..DrawnTile::of(tiles[pos]) }.sokoban();
    rows(&Grid::from_fn(tiles.width(), tiles.height(), symbol))
}

fn warp_symbols(map: &WarpMap) -> Grid<char> {
    Grid::from_fn(map.tiles().width(), map.tiles().height(), |pos| map.tiles()[pos].symbol())
}

fn trail_symbols(session: &Session) -> Option<Grid<char>> {
    let (Position::Warp(map, _), Some(trail)) = (session.position(), session.trail()) else { return None };
    Some(Grid::from_fn(trail.width(), trail.height(), |pos| match map.tiles()[pos] {
        tile @ (WarpTile::Start | WarpTile::Finish) => tile.symbol(),
        _ if trail[pos] => 'o',
        _ => '.',
    }))
}

fn place(pos: Pos) -> String {
    format!("{} {}", pos.row, pos.col)
}

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Whether one of a level's other lines can stand below its known notes, and change nothing that is read.
fn is_harmless(line: &str, board: &Board, notes: &Notes) -> bool {
    let Some(note) = NoteLine::parse(line) else { return is_prose(line) && !is_game_text(line.trim()) };
    let is_set = |value: Option<&str>| value.is_some_and(|value| !clean(value).is_empty());
    match note.key() {
        _ if opens_comment(line) || closes_comment(line) => true,
        None => !names_a_game(note.name) && (line.contains(": ") || is_prose(line)),
        Some(NoteKey::Title) => is_set(Some(&notes.title)),
        Some(NoteKey::Author) => is_set(notes.author.as_deref()),
        Some(NoteKey::Letter) => position(note.value).is_none(),
        Some(key) => key == NoteKey::From && !key.is_of_a_save(board),
    }
}

#[derive(Default)]
struct LevelWriter {
    text: String,
    /// The board has commas between its tiles, so a note is read as a spreadsheet's row.
    has_commas: bool,
    is_sokoban: bool,
}

impl LevelWriter {
    fn line(&mut self, line: impl AsRef<str>) {
        self.text.push_str(line.as_ref());
        self.text.push('\n');
    }

    fn grid(&mut self, symbols: &Grid<impl Display>, separator: &str) {
        symbols.rows().for_each(|row| self.line(joined(row, separator)));
    }

    fn board(&mut self, board: &Board, position: &Position) {
        match (board, position) {
            (Board::Push(room), Position::Push(state)) => self.push_board(state, written_dialect(room)),
            (Board::Push(_), Position::Warp(..) | Position::Maze(..)) => unreachable!("a room has a push position"),
            (Board::Warp(map), _) => self.warp(map),
            (Board::Maze(maze), _) => {
                self.line(format!("maze {}{}", maze.size(), if maze.has_clues() { " clues" } else { "" }));
                maze.walls().for_each(|wall| self.line(wall.to_string()));
            }
        }
    }

    fn push_board(&mut self, state: &PushState, dialect: Dialect) {
        if dialect == Dialect::Sokoban {
            let (drawn, margin) = drawing(state, dialect).trimmed();
            self.sokoban(&drawn);
            if margin != [0; 4] {
                self.note(NoteKey::Margin, joined(margin, " "));
            }
        } else {
            self.room(state);
        }
        if state.rules() != dialect.default_rules() {
            self.note(NoteKey::Rules, state.rules().key());
        }
    }

    fn room(&mut self, state: &PushState) {
        let mut cells = room_cells(state.tiles(), state.avatar());
        let is_column = cells.width() == 1;
        self.has_commas = !is_column || !state.is_plain();
        if cells.rows().all(|row| row[0].starts_with('>')) {
            // Otherwise the room would look quoted in a mail.
            cells[Pos::default()] = format!("\"{}\"", cells[Pos::default()]).into();
        }
        for row in cells.rows() {
            match (is_column, self.has_commas) {
                (false, _) => self.line(row.join(",")),
                // Only a separator shows that a single column is made of cells.
                (true, true) => self.line(format!("{},", row[0])),
                // A space would be an empty line.
                (true, false) => self.line(row[0].replace(' ', ".")),
            }
        }
    }

    fn sokoban(&mut self, drawing: &DrawnRoom) {
        self.is_sokoban = true;
        let rows = sokoban_rows(&drawing.tiles, drawing.avatar);
        let rows: Vec<&str> = rows.iter().map(|row| if row.trim().is_empty() { "-" } else { row.trim_end() }).collect();
        // A line with no wall is no row, but rows joined by bars share one.
        let apart = rows.iter().all(|&row| row == "-" || row.contains('#'));
        match rows[..] {
            // A board has at least two rows.
            [only] => self.line(format!("{only}|-")),
            _ => self.line(rows.join(if apart { "\n" } else { "|" })),
        }
        if drawing.looks_like_hexoban() {
            self.note(NoteKey::Game, "Sokoban");
        }
    }

    fn warp(&mut self, map: &WarpMap) {
        let symbols = warp_symbols(map);
        // With spaces, rows that all begin with an arrow to the right would look quoted in a mail.
        self.has_commas = symbols.rows().all(|row| row[0] == '>');
        self.grid(&symbols, self.warp_separator());
    }

    fn warp_separator(&self) -> &'static str {
        if self.has_commas { "," } else { " " }
    }

    /// A count, a list or moves, written whole however long.
    fn note(&mut self, key: NoteKey, value: impl Display) {
        self.text_line(format!("{}: {value}", key.name()).trim_end());
    }

    fn text_line(&mut self, line: &str) {
        if self.has_commas && line.ends_with(',') {
            self.line(format!("\"{}\"", line.replace('"', "\"\"")));
        } else {
            self.line(line);
        }
    }

    fn note_if_any(&mut self, key: NoteKey, value: &str) {
        if !value.is_empty() {
            self.note(key, value);
        }
    }

    fn notes(&mut self, Level { board, notes }: &Level) {
        self.note_if_any(NoteKey::Title, &clean(&notes.title));
        self.note_if_any(NoteKey::Author, &clean(notes.author.as_deref().unwrap_or("")));
        self.note_if_any(NoteKey::Tip, &clean(notes.tip.as_deref().unwrap_or("")));
        self.note_if_any(NoteKey::Nudge, &clean(notes.nudge.as_deref().unwrap_or("")));
        self.note_if_any(NoteKey::Letter, &joined(notes.letter.map(place), ""));
        let other: String = notes.other.lines().flat_map(|line| [normalise(one_line(line)), "\n".to_owned()]).collect();
        let visible: Vec<usize> = Lines::new(&other).map(|line| line.number).collect();
        let mut harmful = String::new();
        for (number, line) in (1..).zip(other.lines()) {
            if visible.binary_search(&number).is_err() {
                self.line(line.trim_end());
            } else if !is_harmless(line, board, notes) {
                harmful.extend([line, "\n"]);
            } else {
                self.text += &as_comment(&std::mem::take(&mut harmful));
                self.text_line(line.trim_end());
            }
        }
        self.text += &as_comment(&harmful);
    }

    /// Other Sokoban programs look for a block, and not in a note.
    fn solution(&mut self, level: &Level) {
        let lurd = level.notes.solution.as_ref().and_then(|moves| Position::start(&level.board).winning_lurd(moves));
        match lurd.unwrap_or_default() {
            lurd if self.is_sokoban && !lurd.is_empty() => {
                let pushes = lurd.bytes().filter(u8::is_ascii_uppercase).count();
                self.text += &format!("\nSolution {}/{pushes}\n{}", lurd.len(), wrapped(&lurd));
            }
            lurd => self.note_if_any(NoteKey::Solution, &lurd),
        }
    }

    fn progress(&mut self, session: &Session) {
        let origin = &session.run().origin;
        let aids = session.aids();
        let found = session.discoveries();
        let marked =
            |mark: SideMark| joined(found.marks.iter().filter(|(_, made)| **made == mark).map(|(side, _)| side), " ");
        let yes_if = |happened: bool| if happened { "yes".to_owned() } else { String::new() };
        let start = match &session.level().board {
            Board::Push(room) if !room.is_plain() => drawing(&PushState::start(room), Dialect::Room).one_line(),
            Board::Push(_) | Board::Warp(_) | Board::Maze(_) => String::new(),
        };
        let optional = [
            (NoteKey::Start, start),
            (NoteKey::From, joined(origin.from.map(place), "")),
            (NoteKey::FromTrail, joined(origin.trail.iter().copied().map(place), " / ")),
            (NoteKey::Bumps, joined((aids.bumps > 0).then_some(aids.bumps), "")),
            (NoteKey::Found, joined(&found.walls, " ")),
            (NoteKey::MarkedWalls, marked(SideMark::Wall)),
            (NoteKey::MarkedOpen, marked(SideMark::Open)),
            (NoteKey::Peeked, yes_if(aids.peeked)),
            (NoteKey::Hinted, yes_if(aids.is_helped())),
        ];
        self.note(NoteKey::SaveVersion, SAVE_VERSION);
        self.note(NoteKey::Moves, session.moves());
        if session.level().board.rules().is_some() {
            self.note(NoteKey::Pushes, session.pushes());
        }
        for (key, value) in &optional {
            self.note_if_any(*key, value);
        }
        self.note(NoteKey::History, session.lurd());
    }
}
