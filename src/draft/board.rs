//! A draft as it stands, which need not be a valid level.

use std::sync::Arc;

use serde::Serialize;

use super::cell::{Brush, Cell};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Dialect, Game, Level, Maze, Notes, Room, Rules, Side, Tile, WarpMap, WarpTile};
use crate::session::{Provenance, SavedGame};
use crate::words::one_line;

const UNTITLED: &str = "Untitled";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteField {
    Title,
    Author,
    Tip,
    Nudge,
}

/// Why a draft is not a level yet. The counts are those of a room with too few homes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Lack {
    Mover,
    Box,
    Home,
    Boxes {
        count: usize,
    },
    Sofas {
        count: usize,
    },
    Homes {
        count: usize,
    },
    Holes {
        count: usize,
    },
    /// More than the two that make a door.
    Wardrobes {
        count: usize,
    },
    Start,
    Finish,
    SecondRow,
    MazeSize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftBoard {
    pub(super) game: Game,
    pub(super) clues: bool,
    pub(super) cells: Grid<Cell>,
    pub(super) letter: Option<Pos>,
    /// As typed, in the order of `NoteField`.
    pub(super) notes: [String; 4],
    /// The notes of the level that was copied for which the editor has no field.
    pub(super) other_notes: Arc<str>,
    /// Moves that once won this board: a test play, or the solution of the level that was copied. Edits may spoil them.
    pub(super) proof: Vec<Dir>,
}

impl DraftBoard {
    /// The game's standard board: a walled 15×15 room, an 8×8 map with its start and finish, or a 4×4 maze.
    pub fn empty(game: Game) -> DraftBoard {
        let cells = match game {
            Game::Mover | Game::Classic => Grid::from_fn(15, 15, |pos| {
                let is_edge = [pos.row, pos.col].iter().any(|line| [0, 14].contains(line));
                Cell::of_tile(if is_edge { Tile::WALL } else { Tile::FLOOR })
            }),
            Game::Warp => Grid::from_fn(8, 8, |pos| match (pos.row, pos.col) {
                (7, 0) => Cell::Warp(WarpTile::Start),
                (0, 7) => Cell::Warp(WarpTile::Finish),
                _ => Cell::blank(game),
            }),
            Game::Maze => Grid::filled(4, 4, Cell::blank(game)),
        };
        DraftBoard {
            game,
            clues: false,
            cells,
            letter: None,
            notes: Default::default(),
            other_notes: "".into(),
            proof: Vec::new(),
        }
    }

    /// A copy of a level.
    pub fn of(level: &Level) -> DraftBoard {
        let (width, height) = level.board.size();
        let cells = match &level.board {
            Board::Push(room) => {
                let in_play = room.in_play();
                Grid::from_fn(width, height, |pos| match room.tiles()[pos] {
                    tile if pos == room.avatar() => Cell::Push { tile, has_avatar: true },
                    // A box that walls shut off is scenery in Sokoban text. In a draft it would have to get home.
                    Tile::BOX if !in_play[pos] => Cell::of_tile(Tile::FLOOR),
                    tile => Cell::of_tile(tile),
                })
            }
            Board::Warp(map) => Grid::from_fn(width, height, |pos| Cell::Warp(map.tiles()[pos])),
            Board::Maze(maze) => Grid::from_fn(width, height, |room| {
                Cell::Maze(Dir::ALL.map(|dir| maze.side(room, dir).is_some_and(|side| maze.has_wall(side))))
            }),
        };
        let Notes { title, author, tip, nudge, solution, other, letter } = level.notes.clone();
        let clues = match &level.board {
            Board::Maze(maze) => maze.has_clues(),
            Board::Push(_) | Board::Warp(_) => false,
        };
        DraftBoard {
            game: level.board.game(),
            clues,
            cells,
            letter,
            other_notes: other.into(),
            proof: solution.unwrap_or_default(),
            notes: [title, author.unwrap_or_default(), tip.unwrap_or_default(), nudge.unwrap_or_default()],
        }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// A maze is square, has walls on the sides between its cells, and may have clues.
    pub fn is_maze(&self) -> bool {
        match self.game {
            Game::Maze => true,
            Game::Mover | Game::Classic | Game::Warp => false,
        }
    }

    pub fn has_clues(&self) -> bool {
        self.clues
    }

    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    pub fn note(&self, note: NoteField) -> &str {
        &self.notes[note as usize]
    }

    pub fn rules(&self) -> Option<Rules> {
        match self.game {
            Game::Mover => Some(Rules::Mover),
            Game::Classic => Some(Rules::Classic),
            Game::Warp | Game::Maze => None,
        }
    }

    pub fn letter(&self) -> Option<Pos> {
        self.letter
    }

    /// Whether it has parcels or carpet, and so no Classic rules.
    pub fn needs_the_lock(&self) -> bool {
        self.cells.cells().iter().filter_map(|cell| cell.tile()).any(Tile::needs_the_lock)
    }

    /// Whether it has no `Element` of a room.
    pub fn is_plain(&self) -> bool {
        self.cells.cells().iter().filter_map(|cell| cell.tile()).all(|tile| tile.sokoban_symbol().is_some())
    }

    pub fn find(&self, piece: Brush) -> Option<Pos> {
        self.cells.iter().find(|(_, cell)| cell.top_brush() == Some(piece)).map(|(pos, _)| pos)
    }

    pub fn has_wall(&self, side: Side) -> bool {
        let (first, second) = side.rooms();
        let Some(Cell::Maze(walls)) = self.cells.get(first) else { return false };
        first.dir_to(second).is_some_and(|dir| walls[dir as usize])
    }

    /// Whether both are the same puzzle, whatever their notes.
    pub fn is_same_puzzle(&self, other: &DraftBoard) -> bool {
        (self.game, self.clues, &self.cells, self.letter) == (other.game, other.clues, &other.cells, other.letter)
    }

    pub(super) fn differs_only_in_cells(&self, other: &DraftBoard) -> bool {
        let shape = |board: &DraftBoard| (board.game, board.clues, board.cells.width(), board.cells.height());
        shape(self) == shape(other)
            && self.letter == other.letter
            && self.notes == other.notes
            && self.other_notes == other.other_notes
            && self.proof == other.proof
    }

    /// The level, with its proof as its solution while that wins, or what it still lacks.
    pub fn level(&self) -> Result<Level, Vec<Lack>> {
        // A file holds each note on one line, and a reader drops the spaces round it.
        let tidy =
            |note: &String| one_line(note).replace('\u{feff}', "").split_whitespace().collect::<Vec<_>>().join(" ");
        let [title, author, tip, nudge] =
            self.notes.each_ref().map(|note| Some(tidy(note)).filter(|note| !note.is_empty()));
        let title = title.unwrap_or_else(|| UNTITLED.to_owned());
        let board = self.valid_board()?;
        let solution = SavedGame::solution(&board, &self.proof, Provenance::Played).map(|game| game.dirs());
        Ok(Level {
            board,
            notes: Notes {
                title,
                author,
                tip,
                nudge,
                solution,
                letter: self.letter,
                other: self.other_notes.to_string(),
            },
        })
    }

    /// A room's tiles, without the avatar.
    pub fn room_tiles(&self) -> Grid<Tile> {
        Grid::from_fn(self.cells.width(), self.cells.height(), |pos| self.cells[pos].tile().unwrap_or(Tile::FLOOR))
    }

    fn valid_board(&self) -> Result<Board, Vec<Lack>> {
        match self.game {
            Game::Mover => self.valid_room(Rules::Mover).map(Board::Push),
            Game::Classic => self.valid_room(Rules::Classic).map(Board::Push),
            Game::Warp => self.valid_map().map(Board::Warp),
            Game::Maze => self.valid_maze().map(Board::Maze),
        }
    }

    fn valid_room(&self, rules: Rules) -> Result<Room, Vec<Lack>> {
        let room = |avatar: Pos| Room::new(self.room_tiles(), avatar, rules, Dialect::Room).ok();
        self.find(Brush::Avatar).and_then(room).ok_or_else(|| self.room_lacks())
    }

    fn valid_maze(&self) -> Result<Maze, Vec<Lack>> {
        let size = self.cells.width();
        let walls = Side::all(size).filter(|&side| self.has_wall(side));
        Maze::new(size, self.clues, walls).ok_or_else(|| vec![Lack::MazeSize])
    }

    fn valid_map(&self) -> Result<WarpMap, Vec<Lack>> {
        let tile = |pos| if let Cell::Warp(tile) = self.cells[pos] { tile } else { WarpTile::Ice };
        match [WarpTile::Start, WarpTile::Finish].map(|end| self.find(Brush::Warp(end))) {
            [None, None] => Err(vec![Lack::Start, Lack::Finish]),
            [None, _] => Err(vec![Lack::Start]),
            [_, None] => Err(vec![Lack::Finish]),
            _ => WarpMap::new(Grid::from_fn(self.cells.width(), self.cells.height(), tile))
                .or(Err(vec![Lack::SecondRow])),
        }
    }

    fn room_lacks(&self) -> Vec<Lack> {
        let tiles =
            |wanted: fn(Tile) -> bool| self.cells.cells().iter().filter(|c| c.tile().is_some_and(wanted)).count();
        let boxes = tiles(Tile::has_box);
        let sofas = self.cells.cells().iter().filter(|cell| cell.sofa().is_some()).count() / 2;
        let homes = tiles(Tile::is_home);
        let holes = tiles(Tile::is_open_hole);
        let wardrobes = tiles(Tile::has_wardrobe);
        let is_empty = boxes + sofas + tiles(Tile::shows_a_delivery) == 0;
        let is_crowded = boxes + 2 * sofas > homes + holes;
        let lacks = [
            (self.find(Brush::Avatar).is_none(), Lack::Mover),
            (is_empty, Lack::Box),
            (wardrobes > 2, Lack::Wardrobes { count: wardrobes }),
            (is_crowded && boxes > 0, Lack::Boxes { count: boxes }),
            (is_crowded && sofas > 0, Lack::Sofas { count: sofas }),
            (homes + holes == 0 && (is_empty || is_crowded), Lack::Home),
            (is_crowded && homes > 0, Lack::Homes { count: homes }),
            (is_crowded && holes > 0, Lack::Holes { count: holes }),
        ];
        lacks.into_iter().filter_map(|(holds, lack)| holds.then_some(lack)).collect()
    }

    pub(super) fn set_wall(&mut self, side: Side, wall: bool) {
        let (first, second) = side.rooms();
        for (room, other) in [(first, second), (second, first)] {
            if side.fits(self.cells.width().min(self.cells.height()))
                && let (Cell::Maze(walls), Some(dir)) = (&mut self.cells[room], room.dir_to(other))
            {
                walls[dir as usize] = wall;
            }
        }
    }
}
