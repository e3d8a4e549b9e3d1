//! From a board as drawn, and the notes around it, to a level.

use std::sync::Arc;

use super::drawing::Drawing;
use super::limits::Budget;
use super::notes::{Fields, Key};
use super::problem::{Problem, quoted};
use super::{Loaded, moves, save};
use crate::grid::{Dir, Pos};
use crate::level::{Board, Dialect, Level, Maze, Notes, Room, Rules, Tile, WarpMap};
use crate::rules::Position;
use crate::session::{Origin, Save, Session};

/// What a reader found, which in a save is the game as it stands.
pub enum Drawn {
    Push(Drawing),
    Warp(WarpMap, Option<Place>),
    Maze(Maze),
}

/// Where a Warp save has the player, and the tiles that its trail marks.
pub struct Place {
    pub player: Pos,
    pub trail: Vec<Pos>,
}

/// One level on its way to being loaded.
pub struct Entry<'a> {
    pub fields: Fields,
    pub warnings: Vec<String>,
    pub budget: &'a mut Budget,
}

impl Entry<'_> {
    pub fn warn(&mut self, line: usize, warning: impl Into<String>) {
        self.warnings.push(Problem::at(line, warning).to_string());
    }

    pub fn load(mut self, drawn: Drawn, title: String) -> Result<Loaded, Problem> {
        let (board, save) = match drawn {
            Drawn::Push(drawing) => {
                let (rules, drawing) = (self.rules(drawing.dialect), self.with_margin(drawing));
                save::read_push(&mut self, drawing, rules)?
            }
            Drawn::Warp(map, place) => save::read_warp(&mut self, map, place)?,
            Drawn::Maze(maze) => save::read_maze(&mut self, maze)?,
        };
        if matches!(&board, Board::Push(room) if room.rules() == Rules::Mover && room.loose_boxes() == 0) {
            self.warnings.push("every box is on a home already, so the level opens as won".to_owned());
        }
        let notes = Notes {
            title,
            author: self.fields.text(Key::Author),
            tip: self.fields.text(Key::Tip),
            solution: None,
            other: std::mem::take(&mut self.fields.other),
        };
        let mut level = Arc::new(Level { board, notes });
        if let Some(solution) = self.shortest_solution(&level) {
            Arc::make_mut(&mut level).notes.solution = Some(solution);
        }
        Ok(Loaded { level, save: save.map(Box::new), warnings: self.warnings })
    }

    fn rules(&mut self, dialect: Dialect) -> Rules {
        let usual = dialect.default_rules();
        let Some(field) = self.fields.get(Key::Rules) else { return usual };
        match field.value.to_lowercase().as_str() {
            "mover" | "mr. mover" | "mr mover" => Rules::Mover,
            "classic" | "sokoban" => Rules::Classic,
            _ => {
                let unknown = quoted(&field.value);
                self.warn(field.line, format!("{unknown} is neither mover nor classic; {} rules apply", usual.key()));
                usual
            }
        }
    }

    /// Sokoban text cannot draw bare floor along a board's edge, so a note gives it back.
    fn with_margin(&mut self, drawing: Drawing) -> Drawing {
        let Some(field) = self.fields.get(Key::Margin) else { return drawing };
        let framed = save::numbers(&field.value).and_then(|margin| drawing.framed(margin, Tile::FLOOR));
        match framed.filter(|framed| self.budget.add_tiles(framed.tiles.cells().len()).is_ok()) {
            Some(framed) => framed,
            None => {
                self.warn(field.line, "the margin is not four numbers that keep within the limits; it was ignored");
                drawing
            }
        }
    }

    fn shortest_solution(&mut self, level: &Arc<Level>) -> Option<Vec<Dir>> {
        let (width, height) = level.board.size();
        let mut best: Option<Vec<Dir>> = None;
        let mut skipped: Option<String> = None;
        for game in self.fields.games() {
            if !self.budget.has_moves() {
                skipped = Some("the file's move lists are too long in all".to_owned());
                break;
            }
            // Setting up the board costs about this many moves.
            self.budget.spend_moves(width * height / 64);
            match moves::letters(&game, self.budget) {
                Ok(letters) => {
                    let won = winning_moves(level, &moves::dirs(&letters));
                    best = best.into_iter().chain(won).min_by_key(Vec::len);
                }
                Err(fault) if fault.is_past_a_limit() => skipped = Some(fault.cause()),
                Err(_) => {}
            }
        }
        if let Some(cause) = skipped {
            self.warnings.push(format!("a stored solution was skipped: {cause}"));
        } else if let (None, Some(note)) = (&best, self.fields.get(Key::Solution)) {
            self.warn(note.line, "the solution does not win, so it was ignored");
        }
        best
    }
}

/// The moves that count when these are replayed, if they win.
fn winning_moves(level: &Arc<Level>, dirs: &[Dir]) -> Option<Vec<Dir>> {
    let mut session = Session::new(Arc::clone(level));
    for &dir in dirs {
        if session.play(dir).is_ok() && session.is_won() {
            return Some(session.dirs());
        }
    }
    None
}

impl Loaded {
    /// The game as the file has it: at the level's start, or where the save goes on.
    pub fn session(&self) -> Session {
        let mut session = Session::new(Arc::clone(&self.level));
        if let Some(save) = &self.save {
            session.load(save);
        }
        session
    }

    /// The same under other push rules. Where they forbid a save's moves, the saved position becomes the start.
    pub fn with_rules(&self, rules: Rules) -> Loaded {
        let Board::Push(room) = &self.level.board else { return self.clone() };
        let mut switched = Loaded { level: Arc::new(self.level.with_rules(rules)), ..self.clone() };
        let Some(save) = self.save.as_ref().filter(|save| !Session::new(Arc::clone(&switched.level)).load(save)) else {
            return switched;
        };
        let session = self.session();
        if let Position::Push(state) = session.position()
            && let Ok(room) = Room::new(state.tiles().clone(), state.avatar(), rules, room.dialect())
        {
            Arc::make_mut(&mut switched.level).board = Board::Push(room);
            let origin = Origin { moves: session.moves(), ..Origin::default() };
            switched.save = Some(Box::new(Save { origin, aids: save.aids, ..Save::default() }));
            switched.warnings.push(format!(
                "the history is not possible under {} rules; play goes on from the saved position",
                rules.key()
            ));
        }
        switched
    }
}
