//! Asking for a new puzzle: by difficulty, by a maze's numbers, by code, or today's.

use super::next::{Dialog, Next};
use crate::app::context::Context;
use crate::app::games::guide;
use crate::app::input::{Action, Command, KeyMap};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{StatusLine, Tone};
use crate::app::ui::widgets::{DialogFrame, Field, OPTION_HEIGHT, OptionChange, OptionRow, choose_option, stepped};
use crate::generate::{Kind, Recipe, STANDARD_MAZE_SIZE, random_seed, usual_walls, wall_range};
use crate::level::{Game, MAZE_SIZES};
use crate::wording::{Worded, say, sentence};

#[derive(Clone, Copy, PartialEq)]
enum PuzzleRow {
    Game,
    Difficulty,
    Size,
    Walls,
    Seed,
    Code,
}

impl PuzzleRow {
    fn label(self) -> String {
        match self {
            PuzzleRow::Game => say!("puzzle-game"),
            PuzzleRow::Difficulty => say!("puzzle-difficulty"),
            PuzzleRow::Size => say!("puzzle-size"),
            PuzzleRow::Walls => say!("puzzle-walls"),
            PuzzleRow::Seed => say!("puzzle-seed"),
            PuzzleRow::Code => say!("puzzle-code"),
        }
    }
}

pub struct NewPuzzle {
    kind: Kind,
    /// 0 stands for a maze made to the numbers below.
    difficulty: u8,
    size: usize,
    walls: usize,
    seed: Field,
    code: Field,
    selected: usize,
    /// A digit has been typed into the selected row, so the next one follows it.
    mid_number: bool,
    status: StatusLine,
}

impl NewPuzzle {
    pub fn new(kind: Kind) -> NewPuzzle {
        NewPuzzle {
            kind,
            difficulty: match kind {
                Kind::Maze => 0,
                Kind::Mover | Kind::House | Kind::Parcels | Kind::Classic | Kind::Warp | Kind::ClueMaze => 2,
            },
            size: STANDARD_MAZE_SIZE,
            walls: usual_walls(STANDARD_MAZE_SIZE),
            seed: Field::default(),
            code: Field::default(),
            selected: 1,
            mid_number: false,
            status: StatusLine::default(),
        }
    }

    pub fn title(kind: Kind) -> String {
        match kind.game() {
            Game::Mover | Game::Classic | Game::Warp => say!("puzzle-title"),
            Game::Maze => say!("puzzle-maze-title"),
        }
    }

    fn rows(&self) -> Vec<PuzzleRow> {
        let numbers = [PuzzleRow::Size, PuzzleRow::Walls].into_iter().filter(|_| self.difficulty == 0);
        [PuzzleRow::Game, PuzzleRow::Difficulty]
            .into_iter()
            .chain(numbers)
            .chain([PuzzleRow::Seed, PuzzleRow::Code])
            .collect()
    }

    fn recipe(&self) -> Result<Recipe, String> {
        if !self.code.text().trim().is_empty() {
            return Recipe::from_code(self.code.text()).map_err(|why| why.words());
        }
        let seed = match self.seed.text().trim() {
            "" => random_seed(),
            typed => typed.parse().map_err(|_| say!("puzzle-bad-seed", most = u64::MAX))?,
        };
        let by_numbers = |clues: bool| Recipe::Maze { clues, size: self.size, walls: self.walls, seed };
        let recipe = match (self.kind, self.difficulty) {
            (Kind::Maze, 0) => by_numbers(false),
            (Kind::ClueMaze, 0) => by_numbers(true),
            (
                Kind::Mover | Kind::House | Kind::Parcels | Kind::Classic | Kind::Warp | Kind::Maze | Kind::ClueMaze,
                difficulty,
            ) => Recipe::Graded { kind: self.kind, difficulty, seed },
        };
        recipe.check().map(|()| recipe).map_err(|why| why.words())
    }

    fn type_into(&mut self, row: PuzzleRow, command: Command, cx: &mut Context) -> bool {
        let digit = match command {
            Command::Type(letter) => letter.to_digit(10).map(|digit| digit as usize),
            _ => None,
        };
        let typed = |number: usize| match digit {
            Some(digit) if self.mid_number && number < 1000 => number * 10 + digit,
            Some(digit) => digit,
            None => number / 10,
        };
        match row {
            PuzzleRow::Seed if command != Command::Paste => return self.seed.apply(command, &mut cx.clipboard),
            PuzzleRow::Code => return self.code.apply(command, &mut cx.clipboard),
            _ if command == Command::Paste => {
                self.selected = self.rows().len() - 1;
                return self.code.apply(command, &mut cx.clipboard);
            }
            PuzzleRow::Difficulty if digit.is_some_and(|digit| (1..=5).contains(&digit)) => {
                self.difficulty = digit.unwrap_or(1) as u8
            }
            PuzzleRow::Size if digit.is_some() || command == Command::Backspace => self.resize(typed(self.size)),
            PuzzleRow::Walls if digit.is_some() || command == Command::Backspace => self.walls = typed(self.walls),
            _ => return false,
        }
        self.mid_number = true;
        true
    }

    fn resize(&mut self, size: usize) {
        self.size = size;
        if MAZE_SIZES.contains(&size) {
            self.walls = usual_walls(size);
        }
    }

    fn step(&mut self, row: PuzzleRow, step: isize) {
        let size = self.size.clamp(*MAZE_SIZES.start(), *MAZE_SIZES.end());
        match row {
            PuzzleRow::Game => self.kind = stepped(&Kind::ALL, self.kind, step),
            PuzzleRow::Difficulty => self.difficulty = self.difficulty.saturating_add_signed(step as i8).min(5),
            PuzzleRow::Size => {
                self.resize(size.saturating_add_signed(step).clamp(*MAZE_SIZES.start(), *MAZE_SIZES.end()))
            }
            PuzzleRow::Walls => self.walls = self.walls.saturating_add_signed(step).min(*wall_range(size).end()),
            PuzzleRow::Seed | PuzzleRow::Code => {}
        }
        let lowest = match self.kind.game() {
            Game::Mover | Game::Classic | Game::Warp => 1,
            Game::Maze => 0,
        };
        self.difficulty = self.difficulty.max(lowest);
    }
}

impl Dialog for NewPuzzle {
    fn name(&self) -> &'static str {
        "new-puzzle"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Text
    }

    fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        if matches!(action, Action::Command(_) | Action::Press(_)) {
            self.status.clear();
        }
        let rows = self.rows();
        match action {
            Action::Command(Command::Back) => return Next::Back,
            Action::Command(Command::Confirm) => match self.recipe() {
                Ok(recipe) => return Next::Generate(recipe, None),
                Err(why) => self.status.say(Tone::Trouble, sentence(&why)),
            },
            Action::Command(Command::Daily) => return Next::daily(self.kind),
            Action::Command(command) if self.type_into(rows[self.selected], command, cx) => {}
            _ => {
                let change = choose_option(action, &mut self.selected, rows.len());
                self.mid_number &= change.is_none();
                if let Some(OptionChange::Stepped(step)) = change {
                    self.step(rows[self.selected], step);
                }
            }
        }
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let rows = self.rows();
        let title = NewPuzzle::title(self.kind);
        let mut inside = DialogFrame::new(title, 560.0, rows.len() as f32 * OPTION_HEIGHT)
            .remark(guide::explanation(self.kind).unwrap_or_else(|| say!("puzzle-promise")))
            .notice(self.status.notice())
            .buttons(&[
                (say!("puzzle-play"), Command::Confirm),
                (say!("puzzle-daily"), Command::Daily),
                (say!("puzzle-cancel"), Command::Back),
            ])
            .draw(canvas);
        for (index, &kind) in rows.iter().enumerate() {
            let rect = inside.cut_top(OPTION_HEIGHT);
            let label = &kind.label();
            let row = OptionRow { index, label, selected: index == self.selected };
            match kind {
                PuzzleRow::Game => row.stepper(canvas, rect, &self.kind.words()),
                PuzzleRow::Difficulty => row.stepper(canvas, rect, &say!("puzzle-grade", difficulty = self.difficulty)),
                PuzzleRow::Size => row.stepper(canvas, rect, &format!("{0} × {0}", self.size)),
                PuzzleRow::Walls => row.stepper(canvas, rect, &self.walls.to_string()),
                PuzzleRow::Seed | PuzzleRow::Code => {
                    let (field, placeholder) = if kind == PuzzleRow::Seed {
                        (&self.seed, say!("puzzle-seed-blank"))
                    } else {
                        (&self.code, say!("puzzle-code-blank"))
                    };
                    let place = row.frame(canvas, rect);
                    field.draw(canvas, place, row.label, &placeholder, row.selected, index);
                }
            }
        }
    }
}
