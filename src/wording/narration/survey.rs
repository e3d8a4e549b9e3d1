//! A position as it stands: what is on a tile, next to the player, in sight, and where.

use super::maze;
use super::places::{grouped, line, offset, pair, side};
use super::tiles::{room_tile, warp_tile};
use crate::coach::{ClueStatus, clue_status};
use crate::grid::{Dir, Pos};
use crate::level::{Board, Ground, Mark, Piece, Tile, WarpTile, room_name};
use crate::rules::Position;
use crate::session::Session;
use crate::wording::{in_a_row, say};

/// Its methods give phrases, for `sentences` to close.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    pub session: &'a Session,
    /// Whether a maze's walls are on show.
    pub reveals: bool,
}

impl Survey<'_> {
    pub fn player(&self) -> Pos {
        self.session.position().player()
    }

    pub fn contains(&self, pos: Pos) -> bool {
        match self.session.position() {
            Position::Push(state) => state.tiles().contains(pos),
            Position::Warp(map, _) => map.tiles().contains(pos),
            Position::Maze(maze, _) => usize::from(pos.row.max(pos.col)) < maze.size(),
        }
    }

    fn positions(&self) -> Vec<Pos> {
        match self.session.position() {
            Position::Push(state) => state.tiles().positions().collect(),
            Position::Warp(map, _) => map.tiles().positions().collect(),
            Position::Maze(maze, _) => maze.rooms().collect(),
        }
    }

    pub fn size(&self) -> String {
        let last = self.positions().pop().unwrap_or_default();
        say!("reader-board-size", rows = last.row + 1, columns = last.col + 1)
    }

    fn has_letter(&self, pos: Pos) -> bool {
        self.session.level().notes.letter == Some(pos) && !self.session.holds_letter()
    }

    fn is_outside(&self, pos: Pos) -> bool {
        matches!(&self.session.level().board, Board::Push(room) if !room.inside()[pos])
    }

    /// What is there, apart from the player.
    pub fn tile(&self, pos: Pos) -> String {
        match self.session.position() {
            _ if !self.contains(pos) => say!("reader-edge"),
            Position::Push(state) if state.open_wardrobes().is_some_and(|both| both.contains(&pos)) => {
                say!("reader-open-wardrobe")
            }
            Position::Push(state) if state.tiles()[pos] == Tile::FLOOR && self.is_outside(pos) => {
                say!("reader-outside")
            }
            Position::Push(state) => {
                let tile = state.tiles()[pos];
                let letter = self.has_letter(pos).then(|| say!("reader-letter"));
                let start = (state.true_start() == Some(pos)).then(|| say!("reader-start"));
                let goes_unsaid = tile == Tile::FLOOR && (letter.is_some() || start.is_some());
                let own = (!goes_unsaid).then(|| room_tile(tile, state.is_locked(pos)));
                in_a_row([own, letter, start].into_iter().flatten())
            }
            Position::Warp(map, _) => warp_tile(map.tiles()[pos]),
            Position::Maze(maze, _) => maze::room(maze, pos),
        }
    }

    /// Whether it is the game's usual ground with nothing on it, which is not worth a word.
    fn is_bare(&self, pos: Pos) -> bool {
        match self.session.position() {
            Position::Push(state) => state.tiles().get(pos).is_some_and(|tile| {
                let is_floor =
                    matches!(tile.parts(), (Ground::Floor | Ground::Carpet, None | Some(Mark::FilledHole), None));
                is_floor && !self.has_letter(pos) && state.true_start() != Some(pos)
            }),
            Position::Warp(map, _) => matches!(map.tiles().get(pos), Some(WarpTile::Ice | WarpTile::Start)),
            Position::Maze(..) => true,
        }
    }

    /// Whether nothing ever passes it.
    fn is_solid(&self, pos: Pos) -> bool {
        match self.session.position() {
            Position::Push(state) => state.tiles().get(pos).is_none_or(|&tile| tile == Tile::WALL),
            Position::Warp(map, _) => !map.is_open(pos),
            Position::Maze(..) => !self.contains(pos),
        }
    }

    /// Where a tile lies from the player. A maze's rooms have names.
    pub fn place(&self, pos: Pos) -> String {
        match self.session.position() {
            Position::Push(_) | Position::Warp(..) => offset(self.player(), pos),
            Position::Maze(..) => room_name(pos),
        }
    }

    /// "box, 2 right 1 up", or only the place if the tile is bare.
    pub fn thing_and_place(&self, pos: Pos) -> String {
        in_a_row((!self.is_bare(pos)).then(|| self.tile(pos)).into_iter().chain([self.place(pos)]))
    }

    /// The player's row and column. It is empty in a maze, where `beside` names the room.
    pub fn whereabouts(&self) -> String {
        let Pos { row, col } = self.player();
        match self.session.position() {
            Position::Push(_) | Position::Warp(..) => say!("reader-row-and-column", row = row + 1, column = col + 1),
            Position::Maze(..) => String::new(),
        }
    }

    fn underfoot(&self) -> Option<String> {
        (!self.is_bare(self.player())).then(|| pair(&say!("reader-here"), &self.tile(self.player())))
    }

    /// What the player stands on and next to. Walls come last, so that a quick player can cut them off.
    pub fn beside(&self) -> Vec<String> {
        let player = self.player();
        if let Position::Maze(maze, _) = self.session.position() {
            return [vec![self.tile(player)], maze::sides(self.session, maze, player, self.reveals)].concat();
        }
        let mut dirs: Vec<Dir> = Dir::ALL.into_iter().filter(|&dir| !self.is_bare(player.step(dir))).collect();
        dirs.sort_by_key(|&dir| self.is_solid(player.step(dir)));
        let neighbours = grouped(dirs.into_iter().map(|dir| (self.tile(player.step(dir)), side(dir))));
        self.underfoot().into_iter().chain(neighbours).collect()
    }

    /// The tiles in each direction as far as a wall, or in a maze the next room.
    pub fn in_sight(&self) -> Vec<String> {
        let player = self.player();
        if let Position::Maze(..) = self.session.position() {
            let dirs = Dir::ALL.into_iter().filter(|&dir| self.contains(player.step(dir)));
            return self
                .beside()
                .into_iter()
                .chain(dirs.map(|dir| pair(&side(dir), &self.tile(player.step(dir)))))
                .collect();
        }
        let toward = |dir: Dir| {
            let next = |&pos: &Pos| (!self.is_solid(pos)).then(|| pos.step(dir));
            let tiles: Vec<String> =
                std::iter::successors(Some(player.step(dir)), next).map(|pos| self.tile(pos)).collect();
            pair(&side(dir), &line(&tiles))
        };
        self.underfoot().into_iter().chain(Dir::ALL.map(toward)).collect()
    }

    fn with_player(&self, pos: Pos) -> String {
        let you = (pos == self.player()).then(|| say!("reader-you"));
        let is_maze = matches!(self.session.position(), Position::Maze(..));
        let tile = (you.is_none() || is_maze || !self.is_bare(pos)).then(|| self.tile(pos));
        in_a_row(you.into_iter().chain(tile))
    }

    /// What the cursor reads.
    pub fn under_cursor(&self, pos: Pos) -> Vec<String> {
        let tile = self.with_player(pos);
        match self.session.position() {
            Position::Maze(maze, _) => [vec![tile], maze::sides(self.session, maze, pos, self.reveals)].concat(),
            Position::Push(_) | Position::Warp(..) if pos == self.player() => vec![tile],
            Position::Push(_) | Position::Warp(..) => vec![in_a_row([tile, self.place(pos)])],
        }
    }

    /// The player's mark on one side of a maze's room, and whether the room's number allows it.
    pub fn mark_on(&self, room: Pos, dir: Dir) -> Vec<String> {
        let Position::Maze(maze, _) = self.session.position() else { return Vec::new() };
        let found = self.session.discoveries();
        let mark = maze.side(room, dir).map(|it| pair(&side(dir), &maze::side_mark(found.marks.get(&it).copied())));
        let is_wrong = clue_status(maze, found, room) == ClueStatus::Contradicts;
        mark.into_iter()
            .chain(is_wrong.then(|| [self.tile(room), say!("reader-clue-contradicted")]).into_iter().flatten())
            .collect()
    }

    /// The whole row that a tile is in, from the left.
    pub fn row(&self, pos: Pos) -> String {
        let next = |pos: &Pos| Some(pos.step(Dir::Right)).filter(|&next| self.contains(next));
        let tiles: Vec<String> =
            std::iter::successors(Some(Pos { col: 0, ..pos }), next).map(|pos| self.with_player(pos)).collect();
        pair(&say!("reader-row", row = pos.row + 1), &line(&tiles))
    }

    /// The tiles that are worth a place in the list: the goal of Warp or Maze, then the others from the nearest on.
    pub fn things(&self) -> Vec<Pos> {
        let mut things = self.positions();
        let goal = match (self.session.position(), &self.session.level().board) {
            (Position::Push(state), Board::Push(room)) => {
                let in_play = room.in_play();
                things.retain(|&pos| {
                    let is_listed = match state.tiles()[pos].parts() {
                        // A sofa is listed once, by its upper or left half.
                        (.., Some(Piece::Sofa(Dir::Up | Dir::Left))) => false,
                        (.., Some(_)) | (_, Some(Mark::Home | Mark::Hole), None) => true,
                        (_, Some(Mark::FilledHole) | None, None) => false,
                    };
                    in_play[pos] && (is_listed || self.has_letter(pos) || state.true_start() == Some(pos))
                });
                None
            }
            (Position::Warp(map, _), _) => {
                things.retain(|&pos| !self.is_bare(pos));
                Some(map.finish())
            }
            (Position::Maze(maze, _), _) => return vec![maze.cheese()],
            (Position::Push(_), Board::Warp(_) | Board::Maze(_)) => return Vec::new(),
        };
        things.sort_by_key(|&pos| (Some(pos) != goal, pos.distance(self.player())));
        things
    }

    /// "box: 1 right, 1 right 1 down", "home: 3 right".
    pub fn list(&self, things: &[Pos]) -> Vec<String> {
        grouped(things.iter().map(|&pos| (self.tile(pos), offset(self.player(), pos))))
    }
}
