//! The panels beside the board: the rules, the first keys, and a maze's walls.

use super::game::LiveGame;
use super::keys;
use super::level::OpenLevel;
use crate::app::context::Context;
use crate::app::games::guide;
use crate::app::geometry::Rect;
use crate::app::input::Command;
use crate::app::scenes::hud::Sides;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, KeyHint, Scroll};
use crate::level::Board;
use crate::library::Address;
use crate::library::{LevelRef, Source};
use crate::wording::say;

/// The rules stay on screen until one of this many levels at the start of a chapter or a file is solved.
const OPENING_LEVELS: usize = 10;

/// Whether the player has yet to solve anything where this level comes from.
fn is_new_to(level_ref: &LevelRef, cx: &mut Context) -> bool {
    let pack = &level_ref.pack;
    let chapter =
        pack.chapters.iter().map(|(_, levels)| levels.clone()).find(|levels| levels.contains(&level_ref.index));
    let mut opening = chapter.unwrap_or(0..pack.entries.len()).take(OPENING_LEVELS);
    pack.source != Source::Trial && !opening.any(|index| pack.is_solved(index, &mut cx.store))
}

pub struct SidePanels {
    /// Whether the rules stand beside the board.
    pub shows_rules: bool,
    pub wall_list: Scroll,
}

impl SidePanels {
    pub fn new(level_ref: &LevelRef, cx: &mut Context) -> SidePanels {
        SidePanels { shows_rules: is_new_to(level_ref, cx), wall_list: Scroll::default() }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, sides: Sides, game: &LiveGame) {
        if self.shows_rules {
            draw_rules(canvas, sides.left, &game.level);
        }
        if game.view.reveals {
            self.draw_wall_list(canvas, sides.right, &game.level);
        } else if self.shows_rules && !game.session().can_undo() {
            draw_first_keys(canvas, sides.right, game);
        }
    }

    pub fn draw_wall_list(&mut self, canvas: &mut Canvas, rect: Rect, level: &OpenLevel) {
        let Board::Maze(maze) = &level.upright.board else { return };
        let walls: Vec<String> = maze.walls().map(|wall| wall.to_string()).collect();
        let columns = ((rect.w - 24.0) / 72.0) as usize;
        let height = rect.h.min(52.0 + 24.0 * walls.len().div_ceil(columns) as f32);
        let list = titled_panel(canvas, Rect { h: height, ..rect }, &say!("play-walls-in-all", walls = walls.len()));
        self.wall_list.list(canvas, list, (walls.len().div_ceil(columns), 24.0), 0, |canvas, row, rect| {
            for (n, wall) in walls.iter().skip(row * columns).take(columns).enumerate() {
                canvas.text(wall, Style::SMALL, canvas.theme.text, rect.column(n, columns, 0.0));
            }
        });
    }
}

fn draw_rules(canvas: &mut Canvas, mut side: Rect, level: &OpenLevel) {
    const PICTURE: f32 = 36.0;
    let mut legend = guide::suited_to(canvas.pad, guide::legend_of(&level.upright.board));
    // What this level adds to the game's own rules comes first, and is lit.
    let added = legend.len() - guide::legend(level.kind()).len();
    legend.rotate_right(added);
    let floor = guide::floor(level.kind(), canvas.theme);
    let width = side.w - PICTURE - 34.0;
    let mut rows: Vec<f32> = legend
        .iter()
        .map(|(_, text)| canvas.paragraph_height(text, Style::CAPTION, width, 5).max(PICTURE) + 8.0)
        .collect();
    // The client's portrait reaches a little way up into the side.
    while rows.iter().sum::<f32>() + 52.0 > side.h - 20.0 && !rows.is_empty() {
        rows.pop();
    }
    let mut inside = titled_panel(canvas, side.cut_top(52.0 + rows.iter().sum::<f32>()), &say!("play-rules-title"));
    for (n, ((sprite, text), &height)) in legend.iter().zip(&rows).enumerate() {
        let mut row = inside.cut_top(height);
        if n < added {
            canvas.round(row.inset(-5.0, 1.0), 9.0, canvas.theme.lit);
        }
        let patch = row.cut_left(PICTURE).centred(PICTURE, PICTURE);
        canvas.round(patch, 6.0, floor);
        canvas.sprite(*sprite, patch.inset(1.0, 1.0));
        canvas.paragraph(text, Style::CAPTION, canvas.theme.text, row.cut_right(width), Align::Left);
    }
}

fn draw_first_keys(canvas: &mut Canvas, mut side: Rect, game: &LiveGame) {
    const ROW: f32 = 34.0;
    let mut hints = vec![keys::arrows()];
    // The first building teaches only the arrows.
    if Address::of(&game.level.level_ref) != Some(Address::at(0)) {
        hints.extend(keys::shifted_arrows(game));
    }
    hints.extend(canvas.pad.map(|_| KeyHint::group("", Command::Actions.name()).on_pad([Command::Actions])));
    let card = side.cut_top(20.0 + ROW * hints.len() as f32);
    widgets::panel(canvas, card);
    let mut inside = card.inset(16.0, 10.0);
    hints.iter().for_each(|hint| widgets::key_row(canvas, inside.cut_top(ROW), hint, 0.0));
}

/// Returns the room under the title.
fn titled_panel(canvas: &mut Canvas, rect: Rect, title: &str) -> Rect {
    widgets::panel(canvas, rect);
    let mut inside = rect.inset(12.0, 10.0);
    canvas.text(title, Style::STRONG, canvas.theme.text, inside.cut_top(32.0).inset(4.0, 0.0));
    inside
}
