//! What lies over the sky in every tab: the game's name, the doors, the stars and today's job. Away from the maps it
//! also has the other tabs and the workshop's tools.

use super::tab::{Door, Tab};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::{Command, Control, Part, Role};
use crate::app::scenes::new_puzzle::NewPuzzle;
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Style, Weight};
use crate::app::ui::widgets;
use crate::generate::{Day, Kind};
use crate::library::LostLetters;
use crate::session::Medal;
use crate::wording::say;

/// The sky is dark in every theme.
const LETTERS: Color = Color::hex(0xfff6e4);
const SOFT_LETTERS: Color = Color::hex(0xe6dcf2);
const SHADE: Color = Color::hex(0x272352);
const LIT_SHADE: Color = Color::hex(0x54488f);
const INK: Color = Color::hex(0x33263a);

/// How many levels have a star or better, how many a gold one, and how many levels there are.
#[derive(Clone, Copy, Default)]
pub struct StarCount {
    pub stars: usize,
    pub gold: usize,
    pub levels: usize,
}

pub struct Header<'a> {
    pub tab: Tab,
    pub door: Option<Door>,
    pub letters: &'a LostLetters,
    pub kind: Kind,
    pub stars: StarCount,
    /// Whether the town's ending can be watched again.
    pub offers_ending: bool,
}

/// How far down the window the town may begin. The tools hang a little lower, over its sky.
pub fn height(canvas: &Canvas) -> f32 {
    if canvas.is_narrow() { 82.0 } else { 88.0 }
}

impl Header<'_> {
    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if canvas.is_narrow() { self.draw_narrow(canvas, cx) } else { self.draw_wide(canvas, cx) }
    }

    fn draw_wide(&self, canvas: &mut Canvas, cx: &Context) {
        let area = canvas.area().centred(1600.0, f32::MAX);
        let mut row = Rect::new(area.x + 18.0, area.y + 20.0, area.w - 36.0, 44.0);
        let tools = Rect { y: row.bottom() + if self.tab.is_town() { 12.0 } else { 44.0 }, h: 30.0, ..row };
        canvas.sprite(self.tab.mascot(), Rect::new(row.x, area.y + 8.0, 74.0, 74.0));
        let name = Rect::new(row.x + 78.0, area.y + 16.0, 210.0, 44.0);
        canvas.text(
            &self.tab.subtitle(),
            Style::LABEL,
            SOFT_LETTERS,
            Rect::new(name.x + 2.0, name.bottom() + 3.0, 400.0, 20.0),
        );
        self.draw_todays_job(canvas, &mut row, cx);
        row.cut_right(10.0);
        self.draw_stars(canvas, &mut row, area.w >= 1180.0);
        let doors = Rect::around(area.centre(), 340.0, 0.0);
        let doors = Rect { x: doors.x.min(row.right() - doors.w - 10.0), w: doors.w, ..row };
        draw_name(canvas, Rect { w: name.w.min(doors.x - name.x - 6.0), ..name }, 37.0);
        self.draw_doors(canvas, doors.inset(0.0, 1.0));
        let free = self.draw_tools(canvas, tools, true);
        self.draw_tabs(canvas, Rect { x: doors.x.min(free.right() - doors.w - 4.0), w: doors.w, ..free });
    }

    fn draw_narrow(&self, canvas: &mut Canvas, cx: &Context) {
        let mut rows = canvas.area().inset(10.0, 7.0);
        let mut top = rows.cut_top(36.0);
        rows.cut_top(6.0);
        let mut second = rows.cut_top(32.0);
        canvas.sprite(self.tab.mascot(), top.cut_left(40.0).inset(0.0, -2.0));
        draw_name(canvas, top.cut_left(140.0).offset(4.0, 0.0), 24.0);
        self.draw_stars(canvas, &mut top.clone(), false);
        top.cut_right(104.0);
        self.draw_doors(canvas, top.centred(300.0, 34.0));
        self.draw_todays_job(canvas, &mut second, cx);
        second.cut_right(8.0);
        let free = self.draw_tools(canvas, second.inset(0.0, 1.0), false).inset(6.0, 0.0);
        self.draw_tabs(canvas, free.offset(-6.0, 0.0));
        if self.tab.is_town() {
            let style = Style { size: 12.0, weight: Weight::Medium };
            canvas.paragraph(&self.tab.subtitle(), style, SOFT_LETTERS, free.inset(0.0, -2.0), Align::Left);
        }
    }

    fn draw_doors(&self, canvas: &mut Canvas, rect: Rect) {
        let doors = (0..).zip(Door::all()).map(|(index, door)| (index, door.label(), Some(door) == self.door));
        draw_choices(canvas, rect, Part::Door, doors.collect());
    }

    /// A map shows none, which keeps the first screen calm.
    fn draw_tabs(&self, canvas: &mut Canvas, rect: Rect) {
        if !self.tab.is_town() {
            let tabs = (0..).zip(Tab::all()).filter(|(_, tab)| !tab.is_town());
            draw_choices(
                canvas,
                rect,
                Part::Tab,
                tabs.map(|(index, tab)| (index, tab.label(), tab == self.tab)).collect(),
            );
        }
    }

    /// Cuts its place off the right of `row`. Gold stars are also counted apart if it `has_room`.
    fn draw_stars(&self, canvas: &mut Canvas, row: &mut Rect, has_room: bool) {
        let StarCount { stars, gold, levels } = self.stars;
        if levels == 0 {
            return;
        }
        let (style, side) = if row.h < 40.0 { (Style::STRONG, 18.0) } else { (Style::HEADING, 24.0) };
        let medals: &[Medal] = match gold {
            _ if gold == stars => &[Medal::Gold],
            0 => &[Medal::Star],
            _ => &[Medal::Star, Medal::Gold],
        };
        let figure = stars.to_string();
        let total = if has_room && medals.len() > 1 {
            say!("picker-stars-with-gold", levels, gold)
        } else {
            format!("/ {levels}")
        };
        let figure_width = canvas.width(&figure, style);
        let pill = row.cut_right(side + figure_width + canvas.width(&total, Style::LABEL) + 35.0).inset(0.0, 1.0);
        draw_pill(canvas, pill, SHADE);
        let mut inside = pill.inset(11.0, 0.0);
        let place = inside.cut_left(side);
        for (n, &medal) in medals.iter().enumerate() {
            let shift = ((medals.len() - 1) as f32 * 0.1 - n as f32 * 0.3) * side;
            widgets::medal(canvas, place.offset(shift, 0.0), medal);
        }
        inside.cut_left(5.0);
        canvas.text(&figure, style, LETTERS, inside.cut_left(figure_width + 6.0));
        canvas.text(&total, Style::LABEL, SOFT_LETTERS, inside.offset(0.0, 1.0));
    }

    /// Two buttons in one, cut off the right of `row`: a leaf of the calendar that opens it, and the job itself.
    fn draw_todays_job(&self, canvas: &mut Canvas, row: &mut Rect, cx: &Context) {
        let (theme, today, is_small) = (canvas.theme, Day::today(), row.h < 40.0);
        let (is_won, streak) = cx.library.profile().daily(self.kind, today);
        let style = Style { size: if is_small { 13.0 } else { 16.0 }, weight: Weight::Bold };
        let days = if streak > 0 { streak.to_string() } else { String::new() };
        let flame = if streak > 0 { 24.0 + canvas.width(&days, style) } else { 0.0 };
        let name = say!("picker-todays-job");
        let mut job = row.cut_right(row.h + canvas.width(&name, style) + 20.0 + flame);
        widgets::slab(canvas, job, 12.0, theme.panel, theme.edge);
        let leaf = job.cut_left(row.h);
        for (part, label, command) in
            [(leaf, say!("picker-calendar"), Command::Calendar), (job, name.clone(), Command::Daily)]
        {
            if canvas.control(part, Control::button(label, command)) {
                canvas.round(part.inset(2.0, 2.0), 10.0, theme.lit);
            }
        }
        let leaf = leaf.inset(row.h * 0.16, row.h * 0.16).offset(2.0, 0.0);
        canvas.drawing(Drawing::named("icons/today"), leaf, Pose::PLAIN);
        let page = leaf.inset(0.0, leaf.h * 0.26).offset(0.0, leaf.h * 0.14);
        if is_won {
            widgets::icon(canvas, Sprite::Tick, page, Color::hex(0x1f7a52));
        } else {
            canvas.centred(&today.date().day.to_string(), Style { size: (leaf.h * 0.44).round(), ..style }, INK, page);
        }
        job.cut_left(4.0);
        let width = canvas.text(&name, style, theme.text, job);
        job.cut_left(width + 7.0);
        if streak > 0 {
            canvas.drawing(Drawing::named("icons/flame"), job.cut_left(17.0).centred(16.0, 16.0), Pose::PLAIN);
            canvas.text(&days, style, theme.accent, job);
        }
    }

    /// At the right of `row`. One with no label is named while the pointer is on it. Returns the rest of the row.
    fn draw_tools(&self, canvas: &mut Canvas, mut row: Rect, is_wide: bool) -> Rect {
        let mut tools: Vec<(Command, Sprite, String)> = Vec::new();
        if self.tab.is_town() {
            tools.extend(self.offers_ending.then(|| (Command::Solution, Sprite::Play, say!("picker-ending"))));
            tools
                .extend((self.letters.found > 0).then(|| (Command::Solutions, Sprite::Envelope, say!("letters-name"))));
        } else {
            tools.extend([
                (Command::New, Sprite::Dice, NewPuzzle::title(self.kind)),
                (Command::NewLevel, Sprite::Pencil, say!("picker-editor")),
                (Command::Open, Sprite::Folder, say!("picker-open")),
            ]);
        }
        tools.extend(
            [(Command::Settings, Sprite::Cog), (Command::Help, Sprite::Question)]
                .map(|(command, sprite)| (command, sprite, command.name())),
        );
        for (command, sprite, label) in tools.into_iter().rev() {
            let label = label.as_str();
            let has_label = is_wide && !matches!(command, Command::Settings | Command::Help);
            let pill = row.cut_right(if has_label { canvas.width(label, Style::LABEL) + 42.0 } else { row.h });
            row.cut_right(if is_wide { 6.0 } else { 4.0 });
            let is_hovered = canvas.control(pill, Control::button(label, command));
            draw_pill(canvas, pill, if is_hovered { LIT_SHADE } else { SHADE });
            let mut inside = if has_label { pill.inset(10.0, 0.0) } else { pill.centred(16.0, pill.h) };
            match sprite {
                Sprite::Envelope => canvas.sprite(sprite, inside.cut_left(16.0).inset(-4.0, 0.0).centred(24.0, 24.0)),
                _ => widgets::icon(canvas, sprite, inside.cut_left(16.0), LETTERS),
            }
            if has_label {
                canvas.text(label, Style::LABEL, LETTERS, inside.offset(5.0, 0.0));
            }
            if is_hovered {
                let key = canvas.key(if command == Command::NewLevel { Command::Edit } else { command });
                draw_tooltip(canvas, pill, &if has_label { key.to_string() } else { format!("{label} · {key}") });
            }
        }
        row
    }
}

/// A pill of tabs, each with its index, its label and whether it is open.
fn draw_choices(canvas: &mut Canvas, rect: Rect, part: Part, choices: Vec<(usize, String, bool)>) {
    draw_pill(canvas, rect, SHADE);
    let style = Style { size: if rect.h < 40.0 { 13.0 } else { 15.0 }, weight: Weight::Bold };
    let widths: Vec<f32> = choices.iter().map(|(_, label, _)| canvas.width(label, style)).collect();
    let mut row = rect.inset(rect.h * 0.1, rect.h * 0.1);
    let margins = (row.w - widths.iter().sum::<f32>()) / choices.len() as f32;
    for ((index, label, is_open), width) in choices.into_iter().zip(widths) {
        let cell = row.cut_left(width + margins);
        if canvas.control(cell, Control::new(Role::Tab, &label, part, index).on(is_open)) || is_open {
            canvas.round(cell, cell.h, if is_open { LETTERS } else { LIT_SHADE });
        }
        canvas.centred(&label, style, if is_open { INK } else { SOFT_LETTERS }, cell);
    }
}

/// Its faint rim keeps it apart from the sky at night.
fn draw_pill(canvas: &mut Canvas, rect: Rect, color: Color) {
    canvas.round(rect, rect.h, color);
    canvas.outline(rect, rect.h, 1.0, LIT_SHADE.faded(0.55));
}

fn draw_name(canvas: &mut Canvas, rect: Rect, size: f32) {
    canvas.text(&say!("program-name"), Style { size, weight: Weight::Bold }, LETTERS, rect);
}

fn draw_tooltip(canvas: &mut Canvas, button: Rect, text: &str) {
    let width = canvas.width(text, Style::TAG) + 16.0;
    let rect = Rect::new(button.centre().x - width / 2.0, button.bottom() + 4.0, width, 22.0);
    canvas.round(rect, 7.0, LETTERS);
    canvas.centred(text, Style::TAG, INK, rect);
}
