//! Keys on screen, each of which is also a button.

use super::basics::{SMALL_CAP, cap, icon, slab};
use super::pad_cap::PadCap;
use crate::app::geometry::Rect;
use crate::app::input::{Command, Control};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Style};

const CAP_HEIGHT: f32 = 26.0;
/// The width of the dot that stands for no button.
const DOT_WIDTH: f32 = 8.0;

#[derive(Clone, Debug)]
pub struct KeyHint {
    /// `None` for the command's own key.
    cap: Option<String>,
    label: String,
    /// What a click sends; `None` for a group of keys, such as the arrows.
    command: Option<Command>,
    /// The commands of a group, which the menu of actions lists one by one.
    members: Vec<Command>,
    /// The commands whose buttons it shows while a pad is in use.
    on_pad: Vec<Command>,
    urgent: bool,
}

impl KeyHint {
    pub fn new(command: Command, label: impl Into<String>) -> KeyHint {
        KeyHint { cap: None, command: Some(command), ..KeyHint::group("", label).on_pad([command]) }
    }

    /// With the command's usual name.
    pub fn of(command: Command) -> KeyHint {
        KeyHint::new(command, command.name())
    }

    pub fn group(cap: impl Into<String>, label: impl Into<String>) -> KeyHint {
        let (cap, label) = (Some(cap.into()), label.into());
        KeyHint { cap, label, command: None, members: Vec::new(), on_pad: Vec::new(), urgent: false }
    }

    pub fn standing_for(self, members: impl IntoIterator<Item = Command>) -> KeyHint {
        let members: Vec<Command> = members.into_iter().collect();
        KeyHint { on_pad: members.clone(), members, ..self }
    }

    pub fn on_pad(self, commands: impl IntoIterator<Item = Command>) -> KeyHint {
        KeyHint { on_pad: commands.into_iter().collect(), ..self }
    }

    /// False while a pad is in use, for a group that it has nothing for, such as a drag.
    pub fn is_shown(&self, canvas: &Canvas) -> bool {
        self.command.is_some() || !self.lacks_a_button(canvas)
    }

    fn lacks_a_button(&self, canvas: &Canvas) -> bool {
        PadCap::of(canvas, &self.on_pad).is_some_and(|cap| cap.is_empty())
    }

    fn cap_width(&self, canvas: &mut Canvas) -> f32 {
        match PadCap::of(canvas, &self.on_pad) {
            Some(cap) => cap.width(canvas, CAP_HEIGHT).max(DOT_WIDTH),
            None => cap_width(canvas, &self.cap(canvas)),
        }
    }

    /// Of its cap and its label in a row.
    pub fn width(&self, canvas: &mut Canvas) -> f32 {
        self.cap_width(canvas) + 7.0 + canvas.width(&self.label, Style::SMALL)
    }

    /// Each command that it stands for, with a label.
    pub fn actions(&self) -> impl Iterator<Item = (Command, String)> {
        let label = |command: Command| Some(command.name()).filter(|name| !name.is_empty());
        let members = self.members.iter().map(move |&member| (member, label(member).unwrap_or(self.label.clone())));
        self.command.map(|command| (command, self.label.clone())).into_iter().chain(members)
    }

    /// Shows the key that is no letter: for a direction, its arrow.
    pub fn by_fixed_key(self) -> KeyHint {
        KeyHint { cap: self.command.and_then(Command::fixed_key).map(|key| key.to_string()), ..self }
    }

    fn cap(&self, canvas: &Canvas) -> String {
        self.cap.clone().or_else(|| Some(canvas.key(self.command?).to_string())).unwrap_or_default()
    }

    /// Makes it a control, if it has a command. True if the pointer is over it.
    fn list(&self, canvas: &mut Canvas, rect: Rect) -> bool {
        self.command.is_some_and(|command| canvas.control(rect, Control::button(&self.label, command).on(self.urgent)))
    }

    /// Drawn in the accent colour, as the thing to press now.
    pub fn urgent(self, urgent: bool) -> KeyHint {
        KeyHint { urgent, ..self }
    }
}

fn cap_width(canvas: &mut Canvas, cap: &str) -> f32 {
    (canvas.width(cap, Style::LABEL) + if canvas.is_narrow() { 12.0 } else { 18.0 }).max(CAP_HEIGHT)
}

/// In a tight list the caps shrink, so that they do not touch.
fn cap_height(row: Rect) -> f32 {
    if row.h < CAP_HEIGHT + 2.0 { row.h - 4.0 } else { CAP_HEIGHT }
}

/// Cuts a key cap off the left of `row`.
pub fn key_cap(canvas: &mut Canvas, row: &mut Rect, cap: &str, lit: bool) {
    let theme = canvas.theme;
    let width = cap_width(canvas, cap);
    let rect = row.cut_left(width).centred(width, cap_height(*row));
    canvas.round(rect.offset(0.0, 2.0), 7.0, theme.edge);
    canvas.round(rect, 7.0, if lit { theme.gold } else { theme.text });
    canvas.centred(cap, Style::LABEL, if lit { theme.on_gold } else { theme.panel }, rect);
}

/// A key and its label. The label begins `indent` from the left, or after the cap if that is wider.
pub fn key_row(canvas: &mut Canvas, rect: Rect, hint: &KeyHint, indent: f32) {
    let hovered = hint.list(canvas, rect);
    let mut rest = rect;
    match PadCap::of(canvas, &hint.on_pad) {
        None => key_cap(canvas, &mut rest, &hint.cap(canvas), hovered || hint.urgent),
        Some(cap) if cap.is_empty() => {
            let color = if hint.urgent { canvas.theme.accent } else { canvas.theme.quiet.faded(0.45) };
            canvas.disc(rest.cut_left(DOT_WIDTH).centre(), 3.0, color);
        }
        Some(cap) => {
            let height = cap_height(rect);
            let place = rest.cut_left(cap.width(canvas, height));
            cap.draw(canvas, place.centred(place.w, height), false);
        }
    }
    rest.cut_left((rect.x + indent - rest.x).max(7.0));
    let ink = if hovered || hint.urgent { canvas.theme.text } else { canvas.theme.quiet };
    canvas.text(&hint.label, Style::SMALL, ink, rest);
}

/// A paper button with a picture and the key above its label.
pub fn key_button(canvas: &mut Canvas, rect: Rect, hint: &KeyHint) {
    let theme = canvas.theme;
    let hovered = hint.list(canvas, rect);
    let (face, edge, color) =
        if hint.urgent { (theme.gold, theme.gold_edge, theme.on_gold) } else { (theme.panel, theme.edge, theme.text) };
    let lit = if hint.urgent { face.mixed(Color::WHITE, 0.25) } else { theme.lit };
    slab(canvas, rect, 13.0, if hovered { lit } else { face }, edge);
    let is_small = rect.h < 56.0;
    let mut inside = rect.inset(2.0, if is_small { 3.0 } else { 6.0 });
    let label = inside.cut_bottom(if is_small { 16.0 } else { 22.0 });
    let fits = !is_small && canvas.width(&hint.label, Style::BUTTON) <= label.w;
    canvas.centred(&hint.label, if fits { Style::BUTTON } else { Style::TAG }, color, label);
    let key = hint.cap(canvas);
    // Start leads to whatever has no button of its own.
    let on_pad = if hint.lacks_a_button(canvas) { &[Command::Actions][..] } else { &hint.on_pad };
    let pad_cap = PadCap::of(canvas, on_pad);
    let key_width = match &pad_cap {
        Some(cap) => cap.width(canvas, SMALL_CAP),
        None => (canvas.width(&key, Style::TAG) + 10.0).max(SMALL_CAP),
    };
    let picture = if key_width + 30.0 <= inside.w { picture_of(hint) } else { None };
    let mut row = inside.centred(key_width + if picture.is_some() { 26.0 } else { 0.0 }, SMALL_CAP);
    if let Some(picture) = picture {
        icon(canvas, picture, row.cut_left(26.0).cut_left(19.0), if hint.urgent { color } else { theme.accent });
    }
    match pad_cap {
        Some(pad_cap) => pad_cap.draw(canvas, row, hint.urgent),
        None => cap(canvas, row, &key, hint.urgent),
    }
}

fn picture_of(hint: &KeyHint) -> Option<Sprite> {
    Some(match hint.command? {
        Command::Undo => Sprite::Undo,
        Command::Redo => Sprite::Redo,
        Command::Restart => Sprite::Restart,
        Command::Hint => Sprite::Bulb,
        Command::Rewind => Sprite::Rewind,
        Command::Back => Sprite::Menu,
        Command::Help => Sprite::Question,
        Command::Walls => Sprite::Eye,
        Command::Mark => Sprite::Pencil,
        Command::Confirm | Command::Best => Sprite::Play,
        Command::CopySolution => Sprite::Clipboard,
        // A replay that stands still asks to be played.
        Command::Pause if hint.urgent => Sprite::Play,
        Command::Pause => Sprite::Pause,
        Command::ZoomIn | Command::ZoomOut => Sprite::Search,
        _ => return None,
    })
}

/// Cuts as many rows off the bottom of `page` as the hints need.
pub fn key_bar(canvas: &mut Canvas, page: &mut Rect, hints: &[KeyHint]) {
    const ROW: f32 = 32.0;
    // A pad is told the way to those that it has no button for.
    let needs_start = hints.iter().any(|hint| hint.lacks_a_button(canvas))
        && hints.iter().all(|hint| hint.command != Some(Command::Actions));
    let start = KeyHint::group("", Command::Actions.name()).on_pad([Command::Actions]);
    let start = (needs_start && start.is_shown(canvas)).then_some(&start);
    let hints: Vec<&KeyHint> = hints.iter().filter(|hint| hint.is_shown(canvas)).chain(start).collect();
    let widths: Vec<f32> = hints.iter().map(|hint| hint.width(canvas)).collect();
    let spare = (page.w - widths.iter().sum::<f32>()) / (hints.len() as f32 - 1.0).max(1.0);
    let space = if spare < 8.0 { 16.0 } else { spare.floor().min(24.0) };
    let (mut x, mut y) = (0.0, 0.0);
    let mut places: Vec<Rect> = Vec::new();
    for width in widths {
        if x + width > page.w {
            x = 0.0;
            y += ROW;
        }
        places.push(Rect::new(x, y, width, ROW));
        x += width + space;
    }
    let bar = page.cut_bottom(y + ROW);
    for (hint, place) in hints.iter().zip(places) {
        key_row(canvas, place.offset(bar.x, bar.y), hint, 0.0);
    }
}
