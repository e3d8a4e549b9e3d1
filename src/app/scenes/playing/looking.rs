//! The commands that put the board into words: the cursor, the list and the look around.

use crate::app::board::Viewport;
use crate::app::context::Context;
use crate::app::games::counts;
use crate::app::input::Command;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::Color;
use crate::app::ui::widgets::KeyHint;
use crate::grid::{Dir, Pos};
use crate::wording::narration::{Survey, sentences};
use crate::wording::say;

/// How many things one press lists.
const PAGE: usize = 10;

/// It lasts until the position changes.
#[derive(Default)]
pub struct Looking {
    /// While there is one, the arrows move it and not the player.
    pub cursor: Option<Pos>,
    /// How many things have been listed.
    listed: usize,
}

impl Looking {
    /// The answer to a command, or `None` if it is not for this.
    pub fn answer(
        &mut self,
        command: Command,
        survey: Survey,
        par: impl FnOnce() -> Option<u64>,
        cx: &Context,
    ) -> Option<String> {
        let listed = std::mem::take(&mut self.listed);
        let phrases = match (command, self.cursor) {
            _ if survey.session.is_won() => return None,
            (Command::Cursor, None) => {
                self.cursor = Some(survey.player());
                vec![say!("reader-cursor-on", cursor = cx.key(Command::Cursor))]
            }
            (Command::Cursor | Command::Back, Some(_)) => {
                self.cursor = None;
                vec![say!("reader-cursor-off")]
            }
            (_, Some(from)) if let Some(dir) = command.dir() => self.step(from, dir, false, survey),
            (Command::Shifted(dir), Some(from)) => self.step(from, dir, true, survey),
            (Command::List, Some(from)) => {
                let things = survey.things();
                let next = things.iter().position(|&pos| pos == from).map_or(0, |index| index + 1);
                survey.under_cursor(*self.cursor.insert(*things.get(next).or(things.first())?))
            }
            (Command::List, None) => {
                let things = survey.things();
                let rest = things.get(listed..).unwrap_or(&things);
                let (page, later) = rest.split_at(rest.len().min(PAGE));
                let mut phrases = survey.list(page);
                if !later.is_empty() {
                    self.listed = listed + PAGE;
                    phrases.push(say!("reader-more", count = later.len(), key = cx.key(Command::List)));
                }
                phrases
            }
            (Command::LookAround, Some(pos)) => vec![survey.row(pos)],
            (Command::LookAround, None) => {
                let (progress, par) = (counts::progress_in_words(survey.session), par());
                let moves = say!("reader-moves", count = survey.session.moves());
                let score = [progress, Some(moves), par.map(|par| say!("reader-par", par))].into_iter().flatten();
                [survey.whereabouts()].into_iter().chain(survey.in_sight()).chain(score).collect()
            }
            _ => return None,
        };
        Some(sentences(phrases))
    }

    /// One tile on, or if it `skips`, on to the first that differs.
    fn step(&mut self, from: Pos, dir: Dir, skips: bool, survey: Survey) -> Vec<String> {
        let mut to = from.step(dir);
        if !survey.contains(to) {
            return vec![say!("reader-edge")];
        }
        while skips && to != survey.player() && survey.tile(to) == survey.tile(from) && survey.contains(to.step(dir)) {
            to = to.step(dir);
        }
        survey.under_cursor(*self.cursor.insert(to))
    }

    /// The way out of the cursor, while it is on.
    pub fn button(&self) -> Option<KeyHint> {
        self.cursor.map(|_| KeyHint::new(Command::Cursor, say!("reader-key-stop")).urgent(true))
    }
}

/// For a help page.
pub fn keys() -> [KeyHint; 3] {
    [Command::List, Command::LookAround, Command::Cursor].map(KeyHint::of)
}

/// In two tones, so that it shows on any tile and is not taken for a mark of the coach's.
pub fn draw_cursor(canvas: &mut Canvas, view: &Viewport, cursor: Option<Pos>) {
    let Some(cell) = cursor.map(|pos| view.cell(pos)) else { return };
    let (radius, width) = (view.tile * 0.16, (view.tile * 0.03).max(2.0));
    canvas.outline(cell.inset(-width, -width), radius + width, 3.0 * width, Color::BLACK.faded(0.8));
    canvas.outline(cell, radius, width, Color::WHITE);
}
