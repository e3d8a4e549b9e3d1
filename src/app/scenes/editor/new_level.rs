//! Choosing what a new draft starts from.

use std::task::Poll;

use crate::app::input::{Action, Command};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{DialogFrame, OPTION_HEIGHT, OptionChange, OptionRow, choose_option, stepped};
use crate::draft::{Draft, DraftBoard, Edit};
use crate::generate::{DIFFICULTIES, GenerateError, Kind, Recipe, generate, random_seed};
use crate::job::Job;
use crate::level::Level;
use crate::wording::{Worded, say, sentence};

pub struct NewLevelDialog {
    kind: Kind,
    /// Of a generated board; 0 for an empty one.
    difficulty: u8,
    selected: usize,
    job: Option<Job<Result<DraftBoard, GenerateError>>>,
}

impl NewLevelDialog {
    pub fn new(kind: Kind) -> NewLevelDialog {
        NewLevelDialog { kind, difficulty: 0, selected: 0, job: None }
    }

    pub fn is_making(&self) -> bool {
        self.job.is_some()
    }

    /// The empty board, once one is chosen. A generated one comes from `poll`.
    pub fn apply(&mut self, action: Action) -> Option<DraftBoard> {
        match action {
            _ if self.is_making() => {}
            Action::Command(Command::Confirm) if self.difficulty == 0 => {
                let mut empty = Draft::new(DraftBoard::empty(self.kind.game()));
                empty.apply(Edit::SetClues(match self.kind {
                    Kind::ClueMaze => true,
                    Kind::Mover | Kind::House | Kind::Parcels | Kind::Classic | Kind::Warp | Kind::Maze => false,
                }));
                return Some(empty.board().clone());
            }
            Action::Command(Command::Confirm) => {
                let recipe = Recipe::Graded { kind: self.kind, difficulty: self.difficulty, seed: random_seed() };
                // The title would be the puzzle's code, which the first stroke makes untrue.
                let untitled = |level: Level| DraftBoard::of(&Level::new(level.board, ""));
                self.job = Some(Job::spawn(move |cancel| generate(&recipe, cancel).map(untitled)));
            }
            _ => match (choose_option(action, &mut self.selected, 2), self.selected) {
                (Some(OptionChange::Stepped(step)), 0) => self.kind = stepped(&Kind::ALL, self.kind, step),
                (Some(OptionChange::Stepped(step)), _) => {
                    self.difficulty = stepped(&Vec::from_iter(0..=*DIFFICULTIES.end()), self.difficulty, step);
                }
                _ => {}
            },
        }
        None
    }

    /// The generated board once it is made, or why it was not.
    pub fn poll(&self) -> Option<Result<DraftBoard, String>> {
        let Poll::Ready(answer) = self.job.as_ref()?.poll() else { return None };
        Some(answer.map_or_else(|| Err(say!("editor-none-made")), |made| made.map_err(|why| sentence(&why.words()))))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let buttons = [(say!("editor-start"), Command::Confirm), (say!("editor-cancel"), Command::Back)];
        let mut body = DialogFrame::new(say!("editor-new-level"), 560.0, 2.0 * OPTION_HEIGHT + 36.0)
            .buttons(&buttons)
            .draw(canvas);
        let board = match self.difficulty {
            0 => say!("editor-from-empty"),
            difficulty => say!("editor-from-puzzle", difficulty),
        };
        for (index, (label, value)) in
            [(say!("puzzle-game"), self.kind.words()), (say!("editor-start-from"), board)].iter().enumerate()
        {
            OptionRow { index, label, selected: index == self.selected }.stepper(
                canvas,
                body.cut_top(OPTION_HEIGHT),
                value,
            );
        }
        let note = if self.is_making() { say!("editor-making") } else { say!("editor-undo-brings-back") };
        canvas.text(&note, Style::SMALL, canvas.theme.quiet, body.inset(12.0, 0.0).offset(0.0, 4.0));
    }
}
