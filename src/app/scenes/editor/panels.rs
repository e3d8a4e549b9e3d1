//! The editor's page: the palette, the board, the verdict and the commands.

use super::Editor;
use super::board::sprite_of;
use super::ops::Op;
use super::pen::Gesture;
use super::report::Report;
use crate::app::context::Context;
use crate::app::games::guide;
use crate::app::geometry::Rect;
use crate::app::input::{Command, Target};
use crate::app::scenes::help::HelpPage;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{CONTROL_RADIUS, PANEL_RADIUS, Style};
use crate::app::ui::widgets::{self, KeyHint, MESSAGE_HEIGHT};
use crate::draft::{Brush, Note};
use crate::grid::Dir;
use crate::level::{Game, WarpTile};

/// The side of a button that resizes the board.
const HANDLE: f32 = 28.0;

/// A command in the side panel, and whether it is switched on.
type Entry = (Op, &'static str, bool);

fn name_of(brush: Brush) -> &'static str {
    match brush {
        Brush::Wall => "Wall",
        Brush::Box | Brush::Warp(WarpTile::Box) => "Box",
        Brush::Home => "Home",
        Brush::Avatar => "Mover",
        Brush::Eraser | Brush::Warp(WarpTile::Ice) => "Erase",
        Brush::Warp(WarpTile::Choice) => "Choice",
        Brush::Warp(WarpTile::Arrow(dir)) => ["Up", "Right", "Down", "Left"][dir as usize],
        Brush::Warp(WarpTile::Start) => "Start",
        Brush::Warp(WarpTile::Finish) => "Finish",
    }
}

impl Editor {
    pub(super) fn draw_page(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (mut page, gap, is_narrow) = (widgets::page(canvas), widgets::gap(canvas), canvas.is_narrow());
        widgets::key_bar(canvas, &mut page, &self.key_hints(is_narrow));
        let mut side = Rect::default();
        if !is_narrow {
            page.cut_bottom(8.0);
            side = page.cut_right(280.0);
            page.cut_right(gap);
            canvas.as_message(|canvas| Report::of(&self.examiner).draw(canvas, side.cut_top(Report::HEIGHT)));
            side.cut_top(gap);
        }
        self.draw_heading(canvas, &mut page);
        let has_palette = self.sheet().game() != Game::Maze;
        let palette_width = if is_narrow { 68.0 } else { 152.0 };
        let mut slot = page.cut_bottom(MESSAGE_HEIGHT);
        if has_palette && !is_narrow {
            slot.cut_left(palette_width + gap);
        }
        let advice = self.advice(cx, is_narrow).map(|advice| Notice::new(Tone::Plain, advice));
        if let Some(notice) = self.status.notice().or(advice).or_else(|| Some(Report::of(&self.examiner).in_a_line())) {
            widgets::message(canvas, slot, &notice);
        }
        page = page.inset(0.0, gap / 2.0);
        if is_narrow {
            side = page.cut_right(172.0);
            page.cut_right(gap);
        }
        self.draw_commands(canvas, side);
        if has_palette {
            self.draw_palette(canvas, page.cut_left(palette_width));
            page.cut_left(gap);
        }
        let margin = if self.is_resizing { HANDLE + 6.0 } else { 0.0 };
        self.pane.draw(canvas, page.inset(margin, margin), self.draft.sheet(), self.examiner.findings(), &self.pen);
        if self.is_resizing {
            draw_handles(canvas, page);
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas, page: &mut Rect) {
        let cells = self.sheet().cells();
        let caption = format!("Editor · {} · {} × {}", self.kind().name(), cells.width(), cells.height());
        let title = Some(self.sheet().note(Note::Title).trim()).filter(|title| !title.is_empty()).unwrap_or("Untitled");
        let mut beside = widgets::heading(canvas, page, &caption, title, 300.0);
        let height = if canvas.is_narrow() { 36.0 } else { 44.0 };
        let mut buttons = beside.cut_top(height);
        widgets::button(canvas, buttons.cut_right(148.0), "Test play", Op::Test.command(), true);
        buttons.cut_right(8.0);
        widgets::button(canvas, buttons.cut_right(128.0), "Save", Op::Save.command(), false);
    }

    /// How to go on. A narrow window needs the line for the verdict, unless something is half done.
    fn advice(&self, cx: &Context, is_narrow: bool) -> Option<String> {
        let by_keys = self.pen.shows_cursor();
        let advice = match self.pen.gesture() {
            _ if self.is_resizing => "An arrow adds a line on its side. With Shift it takes one away.",
            Some(Gesture::Fill { .. }) if by_keys => "Go to the opposite corner, and press Space.",
            Some(Gesture::Carry { .. }) if by_keys => {
                return Some(format!("Carry it with the arrows, and press {} to put it down.", cx.key(Command::Grab)));
            }
            _ if is_narrow => return None,
            _ if self.sheet().game() == Game::Maze && by_keys => {
                "Shift with an arrow builds that wall, or takes it down."
            }
            _ if self.sheet().game() == Game::Maze => "Click a side to build a wall, and again to take it down.",
            _ if self.pen.fills && by_keys => "Press Space at one corner of the rectangle.",
            _ if self.pen.fills => "Drag from corner to corner. The right button clears a rectangle.",
            _ if by_keys => "Space paints. Shift with an arrow paints as it goes.",
            _ => "Drag to paint, or to move a piece. The right button erases.",
        };
        Some(advice.to_owned())
    }

    fn key_hints(&self, is_narrow: bool) -> Vec<KeyHint> {
        let hint = |op: Op, label: &str| KeyHint::new(op.command(), label);
        let mut hints = match self.sheet().game() {
            _ if self.is_resizing => vec![KeyHint::group("Arrows", "Grow"), KeyHint::group("Shift+arrow", "Shrink")],
            Game::Maze => vec![KeyHint::group("Arrows", "Cursor"), KeyHint::group("Shift+arrow", "Wall")],
            _ => {
                let cursor = (!is_narrow).then(|| KeyHint::group("Arrows", "Cursor"));
                cursor
                    .into_iter()
                    .chain([hint(Op::Paint, "Paint"), hint(Op::Erase, "Erase"), hint(Op::Grab, "Grab")])
                    .collect()
            }
        };
        hints.extend([hint(Op::Undo, "Undo"), hint(Op::Redo, "Redo"), KeyHint::of(Command::Help)]);
        hints.push(match self.pen.is_down() && self.pen.shows_cursor() {
            _ if self.is_resizing => hint(Op::Back, "Done").urgent(true),
            true => hint(Op::Back, "Cancel"),
            false => hint(Op::Back, "Back"),
        });
        hints
    }

    /// The side panel's commands, in groups.
    fn commands(&self) -> [Vec<Entry>; 3] {
        let game = self.sheet().game();
        let fill = (game != Game::Maze).then_some((Op::Fill, "Fill rectangles", self.pen.fills));
        let shaping =
            [(Op::Resize, "Resize", self.is_resizing), (Op::Rotate, "Rotate", false), (Op::Mirror, "Mirror", false)];
        let rules = match game {
            Game::Mover => Some((Op::Rules, "Rules: Mr. Mover", false)),
            Game::Classic => Some((Op::Rules, "Rules: Classic", false)),
            Game::Warp => None,
            Game::Maze => Some((Op::Rules, "Clue numbers", self.sheet().has_clues())),
        };
        let dead_tiles = self.sheet().rules().map(|_| (Op::DeadTiles, "Show dead tiles", self.pane.shows_dead_tiles));
        [
            fill.into_iter().chain(shaping).chain(rules).collect(),
            [(Op::Path, "Show solution", self.pane.shows_path)].into_iter().chain(dead_tiles).collect(),
            vec![(Op::Details, "Title and tip", false), (Op::Export, "Export", false), (Op::New, "New level", false)],
        ]
    }

    fn draw_commands(&self, canvas: &mut Canvas, mut column: Rect) {
        let (groups, theme) = (self.commands(), canvas.theme);
        let is_tight = canvas.is_narrow() || column.h < 400.0;
        let (padding, divider) = if is_tight { (6.0, 5.0) } else { (12.0, 17.0) };
        let (rows, trim) = (groups.iter().map(Vec::len).sum::<usize>() as f32, 2.0 * (padding + divider));
        let row_height = ((column.h - trim) / rows).floor().min(40.0);
        let panel = column.cut_top(rows * row_height + trim);
        widgets::panel(canvas, panel);
        let mut inside = panel.inset(if canvas.is_narrow() { 6.0 } else { 12.0 }, padding);
        for (index, group) in groups.into_iter().enumerate() {
            if index > 0 {
                canvas.fill(inside.cut_top(divider).centred(inside.w - 16.0, 1.0), theme.raised);
            }
            for (op, label, is_on) in group {
                let mut row = inside.cut_top(row_height);
                if is_on {
                    canvas.round(row.inset(0.0, 1.0), CONTROL_RADIUS, theme.lit);
                }
                row = row.inset(if canvas.is_narrow() { 4.0 } else { 8.0 }, 0.0);
                if is_on && !canvas.is_narrow() {
                    widgets::icon(canvas, Sprite::Tick, { row }.cut_right(16.0).centred(16.0, 16.0), theme.accent);
                }
                let indent = if canvas.is_narrow() { 0.0 } else { 40.0 };
                widgets::key_row(canvas, row, &KeyHint::new(op.command(), label).urgent(is_on), indent);
            }
        }
    }

    fn draw_palette(&self, canvas: &mut Canvas, column: Rect) {
        let (brushes, theme, is_narrow) = (Brush::palette(self.sheet().game()), canvas.theme, canvas.is_narrow());
        let padding = if is_narrow { 4.0 } else { 8.0 };
        let row_height =
            ((column.h - 2.0 * padding) / brushes.len() as f32).floor().min(if is_narrow { 44.0 } else { 56.0 });
        let panel = column.centred(column.w, row_height * brushes.len() as f32 + 2.0 * padding);
        widgets::panel(canvas, panel);
        let mut inside = panel.inset(padding, padding);
        for (number, &brush) in brushes.iter().enumerate() {
            let (row, key, is_chosen) =
                (inside.cut_top(row_height), Op::Brush(number).command(), self.pen.brush == Some(brush));
            if canvas.target(row, Target::Command(key)) || is_chosen {
                canvas.round(row, CONTROL_RADIUS + 4.0, theme.lit);
            }
            if is_chosen {
                canvas.outline(row, CONTROL_RADIUS + 4.0, 2.0, theme.accent);
            }
            let mut row = row.inset(padding.max(5.0), padding.max(5.0).min(row_height * 0.14));
            let patch = row.cut_left(row.h);
            canvas.round(patch, 6.0, guide::floor(self.kind(), theme));
            match sprite_of(brush) {
                Some((sprite, pose)) => canvas.posed(sprite, patch.inset(2.0, 2.0), pose),
                None => {
                    widgets::icon(canvas, Sprite::Cross, patch.inset(patch.w * 0.3, patch.h * 0.3), theme.wall_front)
                }
            }
            let ink = if is_chosen { theme.accent } else { theme.quiet };
            canvas.aligned(&(number + 1).to_string(), Style::LABEL, ink, row.inset(3.0, 0.0), Align::Right);
            if !is_narrow {
                canvas.text(name_of(brush), Style::SMALL, theme.text, row.inset(10.0, 0.0));
            }
        }
    }

    pub(super) fn help_page(&self) -> HelpPage {
        let hint = |op: Op, label: &str| KeyHint::new(op.command(), label);
        let mut keys = self.key_hints(false);
        keys.truncate(keys.len() - 2);
        if let [_, .., _] = Brush::palette(self.sheet().game()) {
            keys.insert(
                0,
                KeyHint::group(&format!("1–{}", Brush::palette(self.sheet().game()).len()), "Choose a tile"),
            );
        }
        for (op, label, _) in self.commands().into_iter().flatten() {
            keys.push(hint(op, label));
            keys.extend((op == Op::Mirror).then(|| hint(Op::Flip, "Upside down")));
        }
        keys.extend([
            hint(Op::Test, "Test play"),
            hint(Op::Save, "Save"),
            hint(Op::Copy, "Copy"),
            hint(Op::Paste, "Paste a level"),
        ]);
        keys.extend([Command::ZoomIn, Command::ZoomOut, Command::Settings].map(KeyHint::of));
        HelpPage { title: "The editor".to_owned(), kind: None, keys }
    }
}

/// A plus and a minus on each side. They sit on a frame, not on the board, so they stay under the pointer.
fn draw_handles(canvas: &mut Canvas, area: Rect) {
    let frame = area.inset(HANDLE / 2.0, HANDLE / 2.0);
    canvas.outline(frame.inset(-1.0, -1.0), PANEL_RADIUS, 2.0, canvas.theme.raised);
    for side in Dir::ALL {
        let (middle, (down, across)) = (frame.middle_of_side(side, 0.0), side.delta());
        for (shrinks, along) in [(true, -18.0), (false, 18.0)] {
            let centre = middle.offset(along * f32::from(down.abs()), along * f32::from(across.abs()));
            draw_handle(canvas, Rect::around(centre, HANDLE, HANDLE), Op::Go(side, shrinks).command());
        }
    }
}

fn draw_handle(canvas: &mut Canvas, rect: Rect, command: Command) {
    let theme = canvas.theme;
    let hovered = canvas.target(rect, Target::Command(command));
    canvas.round(rect, CONTROL_RADIUS, if hovered { theme.accent } else { theme.raised });
    let ink = if hovered { theme.on_accent } else { theme.text };
    canvas.fill(rect.centred(12.0, 2.0), ink);
    if command.dir().is_some() {
        canvas.fill(rect.centred(2.0, 12.0), ink);
    }
}
