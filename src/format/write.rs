//! Levels and saves as text.

use std::fmt::Display;

use super::drawing::Drawing;
use super::text::notes::{NoteKey, NoteLine, SAVE_VERSION, clean};
use crate::grid::{Grid, Pos};
use crate::level::{Board, Dialect, Ground, Level, Mark, Notes, Piece, Room, Tile, WarpMap, WarpTile};
use crate::rules::Position;
use crate::rules::push::PushState;
use crate::session::{Session, SideMark};

/// Floor, wall, home, box, box on a home, avatar, avatar on a home.
type Symbols = [char; 7];
const ROOM: Symbols = [' ', 'X', 'H', 'B', '*', 'A', '+'];
const SOKOBAN: Symbols = [' ', '#', '.', '$', '*', '@', '+'];

/// A level in its own format, with its notes. It reads back the same.
pub fn level_text(level: &Level) -> String {
    let mut writer = LevelWriter::default();
    writer.board(&level.board, &Position::start(&level.board));
    writer.notes(&level.notes);
    writer.solution(level);
    writer.text
}

/// A room as Sokoban text, with an outer wall if it had none. `None` for other games, or if the wall does not fit.
pub fn sokoban_text(level: &Level) -> Option<String> {
    let Board::Push(room) = &level.board else { return None };
    let mut drawing = drawing(&PushState::start(room), Dialect::Sokoban);
    if !drawing.is_walled() {
        drawing = drawing.framed([1; 4], Tile::WALL)?;
    }
    let mut writer = LevelWriter::default();
    writer.sokoban(&drawing.trimmed().0);
    if room.rules() != Dialect::Sokoban.default_rules() {
        writer.note(NoteKey::Rules, room.rules().key());
    }
    writer.notes(&level.notes);
    writer.solution(level);
    Some(writer.text)
}

/// The game as it stands, in the format of its level. It leaves out the level's solution, which would spoil it.
pub fn save_text(session: &Session) -> String {
    let (level, position) = (session.level(), session.position());
    let mut writer = LevelWriter::default();
    if let (Position::Warp(map, player), Some(trail)) = (position, trail_symbols(session)) {
        writer.line(place(*player));
        writer.warp(map);
        writer.grid(&trail, writer.warp_separator());
    } else {
        writer.board(&level.board, position);
    }
    writer.notes(&level.notes);
    writer.progress(session);
    writer.text
}

/// The board as the command line shows it: Sokoban characters, Warp tiles, or a maze's walls.
pub fn board_rows(position: &Position) -> Vec<String> {
    match position {
        Position::Push(state) => rows(&push_symbols(state.tiles(), state.avatar(), SOKOBAN)),
        Position::Warp(map, _) => rows(&warp_symbols(map)),
        Position::Maze(maze, _) => maze.walls().map(|wall| wall.to_string()).collect(),
    }
}

/// Warp: the second grid of a save, with nothing between the tiles.
pub fn trail_rows(session: &Session) -> Option<Vec<String>> {
    trail_symbols(session).as_ref().map(rows)
}

/// The format that a board is written in. Sokoban text needs a wall, and a board with none has no scenery to lose.
pub(super) fn written_dialect(room: &Room) -> Dialect {
    if room.tiles().cells().contains(&Tile::WALL) { room.dialect() } else { Dialect::Room }
}

fn drawing(state: &PushState, dialect: Dialect) -> Drawing {
    Drawing { tiles: state.tiles().clone(), avatar: state.avatar(), dialect, line: 1 }
}

fn rows(symbols: &Grid<char>) -> Vec<String> {
    symbols.rows().map(String::from_iter).collect()
}

fn push_symbols(tiles: &Grid<Tile>, avatar: Pos, symbols: Symbols) -> Grid<char> {
    let [floor, wall, home, a_box, box_on_home, avatar_on_floor, avatar_on_home] = symbols;
    Grid::from_fn(tiles.width(), tiles.height(), |pos| match tiles[pos].parts() {
        (_, Some(Mark::Home), _) if pos == avatar => avatar_on_home,
        _ if pos == avatar => avatar_on_floor,
        (Ground::Floor, None, None) => floor,
        (Ground::Wall, ..) => wall,
        (Ground::Floor, Some(Mark::Home), None) => home,
        (Ground::Floor, None, Some(Piece::Box)) => a_box,
        (Ground::Floor, Some(Mark::Home), Some(Piece::Box)) => box_on_home,
    })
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

#[derive(Default)]
struct LevelWriter {
    text: String,
    /// The board has commas between its tiles, so a note is read as a spreadsheet's row.
    has_commas: bool,
}

impl LevelWriter {
    fn line(&mut self, line: impl AsRef<str>) {
        self.text.push_str(line.as_ref());
        self.text.push('\n');
    }

    fn grid(&mut self, symbols: &Grid<char>, separator: &str) {
        symbols.rows().for_each(|row| self.line(joined(row, separator)));
    }

    fn board(&mut self, board: &Board, position: &Position) {
        match (board, position) {
            (Board::Push(room), Position::Push(state)) => self.push_board(state, written_dialect(room)),
            (Board::Warp(map), _) => self.warp(map),
            (Board::Maze(maze), _) => {
                self.line(format!("maze {}{}", maze.size(), if maze.has_clues() { " clues" } else { "" }));
                maze.walls().for_each(|wall| self.line(wall.to_string()));
            }
            (Board::Push(_), _) => unreachable!("a room's position is a push position"),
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
            let mut symbols = ROOM;
            self.has_commas = state.tiles().width() > 1;
            if !self.has_commas {
                // In a single column, a space would be an empty line.
                symbols[0] = '.';
            }
            self.grid(&push_symbols(state.tiles(), state.avatar(), symbols), ",");
        }
        if state.rules() != dialect.default_rules() {
            self.note(NoteKey::Rules, state.rules().key());
        }
    }

    fn sokoban(&mut self, drawing: &Drawing) {
        let rows = rows(&push_symbols(&drawing.tiles, drawing.avatar, SOKOBAN));
        let rows: Vec<&str> = rows.iter().map(|row| if row.trim().is_empty() { "-" } else { row.trim_end() }).collect();
        // A line with no wall is no row, but rows joined by bars share one.
        let apart = rows.iter().all(|&row| row == "-" || row.contains('#'));
        match rows[..] {
            // A board has at least two rows.
            [only] => self.line(format!("{only}|-")),
            _ => self.line(rows.join(if apart { "\n" } else { "|" })),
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

    fn note(&mut self, key: NoteKey, value: impl Display) {
        self.named_note(key.name(), &value.to_string());
    }

    fn named_note(&mut self, name: &str, value: &str) {
        let line = format!("{name}: {}", clean(value));
        if self.has_commas && line.ends_with(',') {
            self.line(format!("\"{}\"", line.replace('"', "\"\"")));
        } else {
            self.line(line.trim_end());
        }
    }

    fn note_if_any(&mut self, key: NoteKey, value: &str) {
        if !value.trim().is_empty() {
            self.note(key, value);
        }
    }

    fn notes(&mut self, notes: &Notes) {
        self.note_if_any(NoteKey::Title, &notes.title);
        self.note_if_any(NoteKey::Author, notes.author.as_deref().unwrap_or(""));
        self.note_if_any(NoteKey::Tip, notes.tip.as_deref().unwrap_or(""));
        for (name, value) in &notes.other {
            let line = format!("{name}: {}", clean(value));
            let reads_back = |note: NoteLine| note.name == name && note.key().is_none() && !note.value.is_empty();
            if NoteLine::parse(&line).is_some_and(reads_back) {
                self.named_note(name, value);
            }
        }
    }

    fn solution(&mut self, level: &Level) {
        let lurd = level.notes.solution.as_ref().and_then(|moves| Position::start(&level.board).winning_lurd(moves));
        self.note_if_any(NoteKey::Solution, &lurd.unwrap_or_default());
    }

    fn progress(&mut self, session: &Session) {
        let (origin, aids, found) = (&session.run().origin, session.aids(), session.discoveries());
        self.note(NoteKey::SaveVersion, SAVE_VERSION);
        self.note(NoteKey::Moves, session.moves());
        if session.level().board.rules().is_some() {
            self.note(NoteKey::Pushes, session.pushes());
        }
        self.note_if_any(NoteKey::From, &joined(origin.from.map(place), ""));
        self.note_if_any(NoteKey::FromTrail, &joined(origin.trail.iter().copied().map(place), " / "));
        if aids.bumps > 0 {
            self.note(NoteKey::Bumps, aids.bumps);
        }
        self.note_if_any(NoteKey::Found, &joined(&found.walls, " "));
        for (key, mark) in [(NoteKey::MarkedWalls, SideMark::Wall), (NoteKey::MarkedOpen, SideMark::Open)] {
            let marked = found.marks.iter().filter(|(_, made)| **made == mark).map(|(side, _)| side);
            self.note_if_any(key, &joined(marked, " "));
        }
        for (key, happened) in [(NoteKey::Peeked, aids.peeked), (NoteKey::Hinted, aids.hinted)] {
            if happened {
                self.note(key, "yes");
            }
        }
        self.note(NoteKey::History, session.lurd());
    }
}
