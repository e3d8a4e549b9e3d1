//! A draft as it stands, which need not be a valid level, and the edits that change it.

use serde::{Deserialize, Serialize};

use super::stored::StoredSheet;
use super::{Brush, Cell};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Dialect, Game, Level, Maze, Notes, Room, Rules, Side, Tile, WarpMap, WarpTile};
use crate::words::{capital, count, one_line};

const UNTITLED: &str = "Untitled";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Title,
    Author,
    Tip,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Paint(Pos, Brush),
    /// The rectangle between two corners. A piece that there is only one of goes to the second.
    Fill(Pos, Pos, Brush),
    /// Carries the topmost piece to another cell.
    Move(Pos, Pos),
    SetWall(Side, bool),
    /// A line more on this side. A maze stays square.
    Grow(Dir),
    Shrink(Dir),
    /// A quarter turn clockwise.
    Rotate,
    /// Swaps this side with the opposite one.
    Mirror(Dir),
    SetRules(Rules),
    SetClues(bool),
    SetNote(Note, String),
    Replace(Box<Sheet>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredSheet", try_from = "StoredSheet")]
pub struct Sheet {
    pub(super) game: Game,
    pub(super) clues: bool,
    pub(super) cells: Grid<Cell>,
    /// As typed, in the order of `Note`.
    pub(super) notes: [String; 3],
}

impl Sheet {
    /// The game's standard board: a walled 15×15 room, an 8×8 map with its start and finish, or a 4×4 maze.
    pub fn empty(game: Game) -> Sheet {
        let side = [15, 15, 8, 4][game as usize];
        let is_edge = |line: u16| line == 0 || usize::from(line) == side - 1;
        let cells = Grid::from_fn(side, side, |pos| match game {
            Game::Mover | Game::Classic if is_edge(pos.row) || is_edge(pos.col) => Cell::Push(Tile::WALL),
            Game::Warp if pos == Pos::new(side - 1, 0) => Cell::Warp(WarpTile::Start),
            Game::Warp if pos == Pos::new(0, side - 1) => Cell::Warp(WarpTile::Finish),
            _ => Cell::blank(game),
        });
        Sheet { game, clues: false, cells, notes: Default::default() }
    }

    /// A copy of a level.
    pub fn of(level: &Level) -> Sheet {
        let (width, height) = level.board.size();
        let cells = match &level.board {
            Board::Push(room) => {
                let in_play = room.in_play();
                Grid::from_fn(width, height, |pos| match room.tiles()[pos] {
                    tile if pos == room.avatar() => Cell::Avatar { on_home: tile.is_home() },
                    // A draft has no scenery, so this box would have to get home.
                    Tile::BOX if !in_play[pos] => Cell::Push(Tile::FLOOR),
                    tile => Cell::Push(tile),
                })
            }
            Board::Warp(map) => Grid::from_fn(width, height, |pos| Cell::Warp(map.tiles()[pos])),
            Board::Maze(maze) => Grid::from_fn(width, height, |room| {
                Cell::Room(Dir::ALL.map(|dir| maze.side(room, dir).is_some_and(|side| maze.has_wall(side))))
            }),
        };
        let Notes { title, author, tip, .. } = level.notes.clone();
        let clues = matches!(&level.board, Board::Maze(maze) if maze.has_clues());
        Sheet {
            game: level.board.game(),
            clues,
            cells,
            notes: [title, author.unwrap_or_default(), tip.unwrap_or_default()],
        }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn has_clues(&self) -> bool {
        self.clues
    }

    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    pub fn note(&self, note: Note) -> &str {
        &self.notes[note as usize]
    }

    pub fn rules(&self) -> Option<Rules> {
        match self.game {
            Game::Mover => Some(Rules::Mover),
            Game::Classic => Some(Rules::Classic),
            Game::Warp | Game::Maze => None,
        }
    }

    pub fn find(&self, piece: Brush) -> Option<Pos> {
        self.cells.iter().find(|(_, cell)| cell.piece() == Some(piece)).map(|(pos, _)| pos)
    }

    pub fn has_wall(&self, side: Side) -> bool {
        let (first, second) = side.rooms();
        let Some(Cell::Room(walls)) = self.cells.get(first) else { return false };
        first.dir_to(second).is_some_and(|dir| walls[dir as usize])
    }

    /// Whether both are the same puzzle, whatever their notes.
    pub fn has_board_of(&self, other: &Sheet) -> bool {
        (self.game, self.clues, &self.cells) == (other.game, other.clues, &other.cells)
    }

    pub(super) fn differs_only_in_cells(&self, other: &Sheet) -> bool {
        let frame = |sheet: &Sheet| (sheet.game, sheet.clues, sheet.cells.width(), sheet.cells.height());
        frame(self) == frame(other) && self.notes == other.notes
    }

    /// The level, or in a few words what it still lacks.
    pub fn level(&self) -> Result<Level, String> {
        // A file holds each note on one line, and a reader drops the spaces round it.
        let tidy =
            |note: &String| one_line(note).replace('\u{feff}', "").split_whitespace().collect::<Vec<_>>().join(" ");
        let [title, author, tip] = self.notes.each_ref().map(|note| Some(tidy(note)).filter(|note| !note.is_empty()));
        let title = title.unwrap_or_else(|| UNTITLED.to_owned());
        Ok(Level { board: self.board()?, notes: Notes { title, author, tip, ..Notes::default() } })
    }

    fn board(&self) -> Result<Board, String> {
        let (width, height) = (self.cells.width(), self.cells.height());
        if let Some(rules) = self.rules() {
            let tiles = Grid::from_fn(width, height, |pos| self.cells[pos].tile().unwrap_or(Tile::FLOOR));
            let room = self.find(Brush::Avatar).and_then(|avatar| Room::new(tiles, avatar, rules, Dialect::Room).ok());
            return room.map(Board::Push).ok_or_else(|| self.room_lacks());
        }
        if self.game == Game::Maze {
            let maze = Maze::new(width, self.clues, Side::all(width).filter(|&side| self.has_wall(side)));
            return maze.map(Board::Maze).ok_or_else(|| "A maze has 2 to 26 rooms a side".to_owned());
        }
        let tile = |pos| if let Cell::Warp(tile) = self.cells[pos] { tile } else { WarpTile::Ice };
        match [WarpTile::Start, WarpTile::Finish].map(|end| self.find(Brush::Warp(end))) {
            [None, None] => Err("No start, no finish"),
            [None, _] => Err("No start"),
            [_, None] => Err("No finish"),
            _ => WarpMap::new(Grid::from_fn(width, height, tile)).map(Board::Warp).or(Err("Only one row")),
        }
        .map_err(str::to_owned)
    }

    fn room_lacks(&self) -> String {
        let tiles =
            |wanted: fn(Tile) -> bool| self.cells.cells().iter().filter(|c| c.tile().is_some_and(wanted)).count();
        let (boxes, homes) = (tiles(Tile::has_box), tiles(Tile::is_home));
        let mut lacks = Vec::new();
        lacks.extend(self.find(Brush::Avatar).is_none().then(|| "no mover".to_owned()));
        lacks.extend((boxes == 0).then(|| "no box".to_owned()));
        lacks.extend((boxes > homes).then(|| count(boxes, "box")));
        lacks.extend((homes == 0).then(|| "no home".to_owned()));
        lacks.extend((homes > 0 && boxes > homes).then(|| count(homes, "home")));
        capital(&lacks.join(", "))
    }

    /// An edit that makes no sense for this game, or lies off the board, does nothing.
    pub(super) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Paint(pos, brush) => self.paint(pos, brush),
            Edit::Fill(_, to, brush) if brush.is_unique() => self.paint(to, brush),
            Edit::Fill(from, to, brush) => {
                let between = |line: u16, a: u16, b: u16| (a.min(b)..=a.max(b)).contains(&line);
                let inside = |pos: &Pos| between(pos.row, from.row, to.row) && between(pos.col, from.col, to.col);
                self.cells.positions().filter(inside).for_each(|pos| self.paint(pos, brush));
            }
            Edit::Move(from, to) => {
                if let Some(piece) =
                    self.cells.get(from).and_then(|cell| cell.piece()).filter(|_| self.cells.contains(to))
                {
                    self.cells[from] = self.cells[from].without_piece();
                    self.paint(to, piece);
                }
            }
            Edit::SetWall(side, wall) => self.set_wall(side, wall),
            Edit::Grow(side) => self.grow(side),
            Edit::Shrink(side) => self.shrink(side),
            Edit::Rotate => self.rotate(),
            Edit::Mirror(side) => self.mirror(side),
            Edit::SetRules(rules) if self.rules().is_some() => {
                self.game = if rules == Rules::Mover { Game::Mover } else { Game::Classic };
            }
            Edit::SetRules(_) => {}
            Edit::SetClues(clues) => self.clues = clues && self.game == Game::Maze,
            Edit::SetNote(note, text) => self.notes[note as usize] = text,
            Edit::Replace(sheet) => *self = *sheet,
        }
    }

    pub(super) fn paint(&mut self, pos: Pos, brush: Brush) {
        if !self.cells.contains(pos) {
            return;
        }
        if let Some(old) = brush.is_unique().then(|| self.find(brush)).flatten() {
            self.cells[old] = self.cells[old].without_piece();
        }
        self.cells[pos] = self.cells[pos].painted(brush);
    }

    pub(super) fn set_wall(&mut self, side: Side, wall: bool) {
        let (first, second) = side.rooms();
        for (room, other) in [(first, second), (second, first)] {
            if side.fits(self.cells.width().min(self.cells.height()))
                && let (Cell::Room(walls), Some(dir)) = (&mut self.cells[room], room.dir_to(other))
            {
                walls[dir as usize] = wall;
            }
        }
    }
}
