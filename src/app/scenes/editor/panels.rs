//! The editor's page: the palette, the board, the verdict and the commands.

use super::Editor;
use super::painter::Stroke;
use super::palette_panel;
use super::selection::Selection;
use super::verdict_panel::VerdictPanel;
use crate::app::context::Context;
use crate::app::games::editor::{self, EditorTools};
use crate::app::games::guide;
use crate::app::geometry::Rect;
use crate::app::input::{Command, Control, PadInUse};
use crate::app::scenes::help::HelpPage;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{CONTROL_RADIUS, PANEL_RADIUS};
use crate::app::ui::widgets::{self, KeyHint, MESSAGE_HEIGHT};
use crate::draft::{Brush, NoteField};
use crate::grid::Dir;
use crate::level::{Ground, Mark, Piece};
use crate::wording::{Worded, say};

/// The side of a button that resizes the board.
const HANDLE: f32 = 28.0;

/// A command in the side panel, and whether it is switched on.
type CommandRow = (Command, String, bool);

impl Editor {
    fn tools(&self) -> &'static EditorTools {
        editor::tools(self.board().game())
    }

    fn has_palette(&self) -> bool {
        !self.tools().palette.is_empty()
    }

    pub(super) fn draw_page(&mut self, canvas: &mut Canvas, cx: &Context) {
        let mut page = widgets::page(canvas);
        let gap = widgets::gap(canvas);
        let is_narrow = canvas.is_narrow();
        widgets::key_bar(canvas, &mut page, &self.key_hints(is_narrow, canvas.pad.is_some()));
        let mut side = Rect::default();
        if !is_narrow {
            page.cut_bottom(8.0);
            side = page.cut_right(280.0);
            page.cut_right(gap);
            let panel = side.cut_top(VerdictPanel::height(self.board()));
            canvas.as_message(|canvas| VerdictPanel::of(&self.analyser).draw(canvas, panel));
            side.cut_top(gap);
        }
        self.draw_heading(canvas, &mut page);
        let has_palette = self.has_palette();
        let palette_width = if is_narrow { 68.0 } else { 180.0 };
        let mut slot = page.cut_bottom(MESSAGE_HEIGHT);
        if has_palette && !is_narrow {
            slot.cut_left(palette_width + gap);
        }
        let advice = self.advice(cx, is_narrow).map(|advice| Notice::new(Tone::Plain, advice));
        if let Some(notice) =
            self.status.notice().or(advice).or_else(|| Some(VerdictPanel::of(&self.analyser).in_a_line()))
        {
            widgets::message(canvas, slot, &notice);
        }
        page = page.inset(0.0, gap / 2.0);
        if is_narrow {
            side = page.cut_right(172.0);
            page.cut_right(gap);
        }
        self.draw_commands(canvas, side);
        if has_palette {
            let floor = guide::floor(self.kind(), canvas.theme);
            palette_panel::draw(canvas, page.cut_left(palette_width), self.tools(), &self.painter, floor);
            page.cut_left(gap);
        }
        let margin = if self.is_resizing { HANDLE + 6.0 } else { 0.0 };
        let selected = self.selection.map(Selection::area);
        self.pane.draw(
            canvas,
            page.inset(margin, margin),
            self.draft.board(),
            self.analyser.analysis(),
            &self.painter,
            selected,
        );
        if self.is_resizing {
            draw_handles(canvas, page);
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas, page: &mut Rect) {
        let cells = self.board().cells();
        let caption =
            say!("editor-caption", game = self.kind().words(), width = cells.width(), height = cells.height());
        let title = match self.board().note(NoteField::Title).trim() {
            "" => &say!("editor-untitled"),
            title => title,
        };
        let (play, save) = (say!("editor-test-play"), say!("editor-save"));
        let play_width = widgets::button_width(canvas, &play, Command::Confirm) + 12.0;
        let save_width = widgets::button_width(canvas, &save, Command::Save) + 12.0;
        let mut beside = widgets::heading(canvas, page, &caption, title, play_width + save_width + 16.0);
        let mut buttons = beside.cut_top(if canvas.is_narrow() { 36.0 } else { 44.0 });
        widgets::button(canvas, buttons.cut_right(play_width), &play, Command::Confirm, true);
        buttons.cut_right(8.0);
        widgets::button(canvas, buttons.cut_right(save_width), &save, Command::Save, false);
    }

    /// How to go on. A narrow window needs the line for the verdict, unless something is half done.
    fn advice(&self, cx: &Context, is_narrow: bool) -> Option<String> {
        if let Some(pad) = cx.pad
            && self.selection.is_none()
        {
            return Some(self.advice_for(pad, cx))
                .filter(|_| !is_narrow || self.is_resizing || self.painter.is_stroking());
        }
        let by_keys = self.painter.shows_cursor();
        let advice = match self.painter.stroke() {
            _ if self.is_resizing => say!("editor-advice-resize"),
            _ if let Some(selection) = self.selection => match selection {
                Selection::Marking { .. } => say!("editor-advice-mark"),
                Selection::Held { copies: false, .. } => say!("editor-advice-move-area"),
                Selection::Held { copies: true, .. } => say!("editor-advice-copy-area"),
            },
            Some(Stroke::Fill { .. }) if by_keys => say!("editor-advice-fill-end"),
            Some(Stroke::Carry { .. }) if by_keys => say!("editor-advice-carry", key = cx.key(Command::Grab)),
            _ if is_narrow => return None,
            _ if self.board().is_maze() && by_keys => say!("editor-advice-maze-keys"),
            _ if self.board().is_maze() => say!("editor-advice-maze-mouse"),
            _ if self.painter.fills && by_keys => say!("editor-advice-fill-keys"),
            _ if self.painter.fills => say!("editor-advice-fill-mouse"),
            _ if by_keys => self.brush_advice().unwrap_or_else(|| say!("editor-advice-keys")),
            _ => self.brush_advice().unwrap_or_else(|| say!("editor-advice-mouse")),
        };
        Some(advice)
    }

    pub(super) fn advice_for(&self, pad: PadInUse, cx: &Context) -> String {
        let (key, shift) = (cx.key(Command::Paint), pad.shift());
        match self.painter.stroke() {
            _ if self.is_resizing => say!("pad-editor-advice-resize", shift),
            Some(Stroke::Carry { .. }) => say!("editor-advice-carry", key = cx.key(Command::Grab)),
            _ if self.board().is_maze() => say!("pad-editor-advice-maze-keys", shift),
            _ if self.painter.fills => say!("pad-editor-advice-fill-keys", key),
            _ => say!("pad-editor-advice-keys", key, shift),
        }
    }

    /// What is particular to the brush in hand, if it has variants.
    pub(super) fn brush_advice(&self) -> Option<String> {
        Some(match (self.painter.brush?, self.painter.shows_cursor()) {
            (Brush::Ground(Ground::Arrow(_)), true) => say!("editor-advice-arrow-keys"),
            (Brush::Ground(Ground::Arrow(_)), false) => say!("editor-advice-arrow-mouse"),
            (Brush::Piece(Piece::Box(Some(label))), _) => say!("editor-advice-parcel", label = label.key()),
            (Brush::Ground(Ground::Ice), _) => say!("editor-advice-ice"),
            (Brush::Ground(Ground::Carpet), _) => say!("editor-advice-carpet"),
            (Brush::Avatar, _) => say!("editor-advice-mover"),
            (Brush::Letter, _) => say!("editor-advice-letter"),
            (Brush::Mark(Mark::Hole), _) => say!("editor-advice-hole"),
            (Brush::Mark(Mark::FilledHole), _) => say!("editor-advice-filled-hole"),
            (Brush::Piece(Piece::Sofa(_)), true) => say!("editor-advice-sofa-keys"),
            (Brush::Piece(Piece::Sofa(_)), false) => say!("editor-advice-sofa-mouse"),
            _ => return None,
        })
    }

    fn key_hints(&self, is_narrow: bool, uses_pad: bool) -> Vec<KeyHint> {
        let mut hints = if self.is_resizing {
            vec![
                KeyHint::group(say!("editor-arrows"), say!("editor-grow")).on_pad(Command::STEPS),
                KeyHint::group(say!("editor-shift-arrow"), say!("editor-shrink"))
                    .on_pad(Dir::ALL.map(Command::Shifted)),
            ]
        } else if let Some(selection) = self.selection {
            let onward = match selection {
                Selection::Marking { .. } => say!("editor-take-area"),
                Selection::Held { .. } => say!("editor-drop-area"),
            };
            vec![
                KeyHint::new(Command::Paint, onward),
                KeyHint::of(Command::Copy),
                KeyHint::new(Command::Delete, say!("editor-erase")),
            ]
        } else if self.board().is_maze() {
            vec![
                KeyHint::group(say!("editor-arrows"), say!("editor-cursor")).on_pad(Command::STEPS),
                KeyHint::group(say!("editor-shift-arrow"), say!("editor-wall"))
                    .standing_for(Dir::ALL.map(Command::Shifted)),
            ]
        } else {
            let cursor = (!is_narrow)
                .then(|| KeyHint::group(say!("editor-arrows"), say!("editor-cursor")).on_pad(Command::STEPS));
            let painting = [
                KeyHint::new(Command::Paint, say!("editor-paint")),
                KeyHint::new(Command::Delete, say!("editor-erase")),
                KeyHint::new(Command::Grab, say!("editor-grab")),
            ];
            // With keys, the palette shows its own.
            let tiles = uses_pad.then(|| self.tile_hint(true));
            cursor.filter(|_| !uses_pad).into_iter().chain(tiles).chain(painting).collect()
        };
        hints.push(KeyHint::of(Command::Undo));
        hints.extend(self.selection.is_none().then(|| KeyHint::of(Command::Redo)));
        hints.push(KeyHint::of(Command::Actions));
        hints.extend((!is_narrow).then(|| KeyHint::of(Command::Help)));
        hints.push(match self.selection.is_some() || self.painter.is_stroking() && self.painter.shows_cursor() {
            _ if self.is_resizing => KeyHint::new(Command::Back, say!("editor-done")).urgent(true),
            true => KeyHint::new(Command::Back, say!("editor-cancel")),
            false => KeyHint::new(Command::Back, say!("editor-back")),
        });
        hints
    }

    fn tile_hint(&self, uses_pad: bool) -> KeyHint {
        let label = if uses_pad { say!("picker-choose") } else { say!("editor-choose-tile") };
        let digits = match self.tools().rows().count() {
            10 => "0–9".to_owned(),
            rows => format!("1–{rows}"),
        };
        KeyHint::group(digits, label).on_pad([Command::PreviousTab, Command::NextTab])
    }

    /// The side panel's commands, in groups.
    fn commands(&self) -> [Vec<CommandRow>; 3] {
        let fill = self.has_palette().then_some((Command::Fill, say!("editor-fill"), self.painter.fills));
        let shaping = [
            (Command::Resize, say!("editor-resize"), self.is_resizing),
            (Command::Rotate, say!("editor-rotate"), false),
            (Command::Mirror, say!("editor-mirror"), false),
        ];
        let rules =
            editor::rules_label(self.board().game()).map(|label| (Command::Rules, label, self.board().has_clues()));
        let dead_tiles = self
            .board()
            .rules()
            .map(|_| (Command::DeadTiles, say!("editor-show-dead-tiles"), self.pane.shows_dead_tiles));
        [
            fill.into_iter().chain(shaping).chain(rules).collect(),
            [(Command::ShowPath, say!("editor-show-solution"), self.pane.shows_path)]
                .into_iter()
                .chain(dead_tiles)
                .collect(),
            vec![
                (Command::Details, say!("editor-notes"), false),
                (Command::Export, say!("editor-export"), false),
                (Command::New, say!("editor-new-level"), false),
            ],
        ]
    }

    fn draw_commands(&self, canvas: &mut Canvas, mut column: Rect) {
        let groups = self.commands();
        let theme = canvas.theme;
        let is_tight = canvas.is_narrow() || column.h < 400.0;
        let (padding, divider) = if is_tight { (6.0, 5.0) } else { (12.0, 17.0) };
        let rows = groups.iter().map(Vec::len).sum::<usize>() as f32;
        let trim = 2.0 * (padding + divider);
        let row_height = ((column.h - trim) / rows).floor().min(40.0);
        let panel = column.cut_top(rows * row_height + trim);
        widgets::panel(canvas, panel);
        let mut inside = panel.inset(if canvas.is_narrow() { 6.0 } else { 12.0 }, padding);
        for (index, group) in groups.into_iter().enumerate() {
            if index > 0 {
                canvas.fill(inside.cut_top(divider).centred(inside.w - 16.0, 1.0), theme.raised);
            }
            for (command, label, is_on) in group {
                let mut row = inside.cut_top(row_height);
                if is_on {
                    canvas.round(row.inset(0.0, 1.0), CONTROL_RADIUS, theme.lit);
                }
                row = row.inset(if canvas.is_narrow() { 4.0 } else { 8.0 }, 0.0);
                if is_on && !canvas.is_narrow() {
                    widgets::icon(canvas, Sprite::Tick, { row }.cut_right(16.0).centred(16.0, 16.0), theme.accent);
                }
                let indent = if canvas.is_narrow() || canvas.pad.is_some() { 0.0 } else { 40.0 };
                widgets::key_row(canvas, row, &KeyHint::new(command, label).urgent(is_on), indent);
            }
        }
    }

    pub fn help_page(&self, uses_pad: bool) -> HelpPage {
        let mut keys = self.key_hints(false, false);
        keys.truncate(keys.len() - 3);
        keys.splice(..0, self.has_palette().then(|| self.tile_hint(uses_pad)));
        let first = keys.len();
        for (command, label, _) in self.commands().into_iter().flatten() {
            keys.push(KeyHint::new(command, label));
            keys.extend((command == Command::Mirror).then(|| KeyHint::new(Command::Flip, say!("editor-flip"))));
        }
        keys.extend((!self.board().is_maze()).then(|| KeyHint::new(Command::Select, say!("editor-select"))));
        keys.extend(self.board().rules().map(|_| KeyHint::new(Command::Crop, say!("editor-crop"))));
        keys.extend([
            KeyHint::new(Command::Confirm, say!("editor-test-play")),
            KeyHint::new(Command::Save, say!("editor-save")),
            KeyHint::of(Command::Copy),
            KeyHint::new(Command::Paste, say!("editor-paste")),
        ]);
        keys.extend([Command::ZoomIn, Command::ZoomOut, Command::Settings].map(KeyHint::of));
        let other_keys = keys.split_off(first);
        HelpPage { title: say!("editor-help-title"), kind: None, legend: Vec::new(), keys, other_keys }
    }
}

/// A plus and a minus on each side. They sit on a frame, not on the board, so they stay under the pointer.
fn draw_handles(canvas: &mut Canvas, area: Rect) {
    let frame = area.inset(HANDLE / 2.0, HANDLE / 2.0);
    canvas.outline(frame.inset(-1.0, -1.0), PANEL_RADIUS, 2.0, canvas.theme.raised);
    for side in Dir::ALL {
        let middle = frame.middle_of_side(side, 0.0);
        let (down, across) = side.delta();
        for (command, along) in [(Command::Shifted(side), -18.0), (Command::toward(side), 18.0)] {
            let centre = middle.offset(along * f32::from(down.abs()), along * f32::from(across.abs()));
            let label = if along > 0.0 { say!("control-grow-board", side) } else { say!("control-shrink-board", side) };
            draw_handle(canvas, Rect::around(centre, HANDLE, HANDLE), label, command);
        }
    }
}

fn draw_handle(canvas: &mut Canvas, rect: Rect, label: String, command: Command) {
    let theme = canvas.theme;
    let hovered = canvas.control(rect, Control::button(label, command));
    canvas.round(rect, CONTROL_RADIUS, if hovered { theme.accent } else { theme.raised });
    let ink = if hovered { theme.on_accent } else { theme.text };
    canvas.fill(rect.centred(12.0, 2.0), ink);
    if command.dir().is_some() {
        canvas.fill(rect.centred(2.0, 12.0), ink);
    }
}
