//! The sheet of paper under the map: the client, a card for each room, and the button that plays.

use super::plots::portrait;
use crate::app::board::Setting;
use crate::app::context::Context;
use crate::app::games::thumbnail;
use crate::app::geometry::Rect;
use crate::app::input::{Command, Control, Part, Role};
use crate::app::scenes::progress_caption::ProgressCaption;
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Style, Weight, ink};
use crate::app::ui::widgets;
use crate::grid::Dir;
use crate::library::{Address, Town};
use crate::session::Medal;
use crate::wording::campaign::BuildingLine;
use crate::wording::{Worded, say};

/// An address with more rooms than this scrolls. With fewer the cards grow, down to the second number.
const CARDS: usize = 10;
const FEWEST_CARDS: usize = 4;
pub const SHEET_RADIUS: f32 = 24.0;
const TITLE: Style = Style { size: 12.5, weight: Weight::Bold };
const NOTE: Style = Style { size: 11.5, weight: Weight::Medium };

/// Whether each card has room for its title. If not, only the chosen room is named, above the cards.
fn has_captions(canvas: &Canvas) -> bool {
    canvas.area().w >= 1180.0 && canvas.area().h >= 700.0
}

pub fn height(canvas: &Canvas) -> f32 {
    match has_captions(canvas) {
        true => 174.0,
        false if canvas.is_narrow() && canvas.area().h < 560.0 => 128.0,
        false => 150.0,
    }
}

/// The paper, with a tip that points up at `tip`.
pub fn draw_sheet(canvas: &mut Canvas, sheet: Rect, tip: Option<f32>) {
    let paper = Rect { h: sheet.h + 40.0, ..sheet };
    canvas.control(sheet, Control::pane(Part::Panel));
    canvas.round(Rect { h: 2.0 * SHEET_RADIUS + 5.0, ..paper }.offset(0.0, -5.0), SHEET_RADIUS, ink::SHADOW);
    canvas.round(paper, SHEET_RADIUS, canvas.theme.panel);
    if let Some(x) = tip {
        let half = if canvas.is_narrow() { 9.0 } else { 14.0 };
        let place = Rect::new(x - half, sheet.y - half * 0.66 + 1.0, 2.0 * half, half * 0.66);
        canvas.drawing(Drawing::named("map/tip"), place, Pose::tinted(canvas.theme.panel));
    }
}

/// The part of the sheet that things are laid out in.
pub fn inside(canvas: &Canvas, sheet: Rect) -> Rect {
    let margins = if has_captions(canvas) { (20.0, 14.0) } else { (12.0, 9.0) };
    sheet.centred(1560.0, sheet.h).inset(margins.0, margins.1)
}

pub fn draw(canvas: &mut Canvas, sheet: Rect, town: &Town, selected: usize, first_shown: &mut usize, cx: &Context) {
    let mut rest = inside(canvas, sheet);
    if has_captions(canvas) {
        draw_client(canvas, rest.cut_left(200.0), town, selected);
        rest.cut_left(14.0);
    } else {
        draw_strip(canvas, rest.cut_top(42.0), town, selected, cx);
        rest.cut_top(9.0);
    }
    let rooms = town.rooms(town.address_of(selected));
    let place = selected - rooms.start;
    *first_shown =
        (*first_shown).clamp((place + 1).saturating_sub(CARDS), place).min(rooms.len().saturating_sub(CARDS));
    let shown = rooms.start + *first_shown..rooms.end.min(rooms.start + *first_shown + CARDS);
    if rooms.len() > CARDS {
        let earlier = (shown.start > rooms.start).then(|| shown.start.saturating_sub(CARDS).max(rooms.start));
        draw_page_turn(canvas, rest.cut_left(20.0).offset(-3.0, 0.0), Dir::Left, earlier);
        draw_page_turn(
            canvas,
            rest.cut_right(20.0).offset(3.0, 0.0),
            Dir::Right,
            Some(shown.end).filter(|&end| end < rooms.end),
        );
    }
    let gap = if has_captions(canvas) { 7.0 } else { 5.0 };
    for (n, room) in shown.enumerate() {
        draw_card(
            canvas,
            rest.column(n, rooms.len().clamp(FEWEST_CARDS, CARDS), gap),
            town,
            room,
            room == selected,
            cx,
        );
    }
}

/// Such as "5 of 8 done". The extra rooms are counted once the others are won.
pub fn progress(town: &Town, address: Address) -> String {
    let required = town.required(address);
    let extra = required.end..town.rooms(address).end;
    let [done, extra_done] = [&required, &extra].map(|rooms| town.count(rooms.clone(), Medal::Tick));
    if done < required.len() && town.is_finished(address) {
        say!("town-new-rooms", new = required.len() - done)
    } else if done < required.len() || extra.is_empty() {
        say!("town-rooms-done", done, all = required.len())
    } else {
        say!("town-extras-done", done = extra_done, all = extra.len())
    }
}

fn draw_portrait(canvas: &mut Canvas, rect: Rect, town: &Town, address: Address) {
    canvas.drawing(portrait(address, town.is_finished(address)), rect, Pose::PLAIN);
}

fn draw_client(canvas: &mut Canvas, mut rect: Rect, town: &Town, selected: usize) {
    let (theme, address) = (canvas.theme, town.address_of(selected));
    widgets::button(canvas, rect.cut_bottom(46.0).inset(0.0, 2.0), &say!("town-play"), Command::Confirm, true);
    let mut top = rect.cut_top(56.0);
    draw_portrait(canvas, top.cut_left(56.0), town, address);
    top.cut_left(10.0);
    if canvas.width(&address.words(), Style::HEADING) * 0.9 <= top.w {
        canvas.text(&address.words(), Style::HEADING, theme.text, top.cut_top(32.0).offset(0.0, 3.0));
    } else {
        canvas.paragraph(&address.words(), Style::BUTTON, theme.text, top.cut_top(38.0), Align::Left);
    }
    canvas.text(&progress(town, address), Style::LABEL, theme.quiet, top.cut_top(18.0));
    let words = match address {
        Address::Building(building) if town.is_finished(address) => {
            say!("town-quote", words = BuildingLine::Greeting.of(building))
        }
        Address::Building(building) => say!("town-quote", words = BuildingLine::Request.of(building)),
        Address::OddJobs => say!("odd-jobs-blurb"),
    };
    canvas.paragraph(&words, Style { size: 12.0, weight: Weight::Regular }, theme.quiet, rect, Align::Left);
}

/// The building and the chosen room in one row.
fn draw_strip(canvas: &mut Canvas, mut rect: Rect, town: &Town, selected: usize, cx: &Context) {
    let (theme, address) = (canvas.theme, town.address_of(selected));
    widgets::button(canvas, rect.cut_right(132.0).inset(0.0, 2.0), &say!("town-play"), Command::Confirm, true);
    rect.cut_right(12.0);
    draw_portrait(canvas, rect.cut_left(42.0), town, address);
    rect.cut_left(10.0);
    let caption = say!("town-caption", address = address.words(), progress = progress(town, address)).to_uppercase();
    canvas.text(&caption, Style::TAG, theme.accent, rect.cut_top(18.0));
    let title = canvas.text(&town.level(selected).title(), Style::HEADING, theme.text, rect);
    rect.cut_left(title + 12.0);
    let note = ProgressCaption::of(&town.level(selected), cx).words().unwrap_or_else(|| note_on_new(town, selected));
    canvas.text(&note, Style::LABEL, theme.quiet, rect.offset(0.0, 2.0));
}

fn note_on_new(town: &Town, room: usize) -> String {
    match town.is_extra(room) {
        true => say!("town-room-extra"),
        false if town.next_job_at(town.address_of(room)) == Some(room) => say!("town-room-next"),
        false => say!("town-room-new"),
    }
}

fn draw_page_turn(canvas: &mut Canvas, rect: Rect, turn: Dir, leads_to: Option<usize>) {
    let (part, label) = if turn == Dir::Left {
        (Part::Less, say!("control-earlier-rooms"))
    } else {
        (Part::More, say!("control-later-rooms"))
    };
    let is_hovered = leads_to.is_some_and(|room| canvas.control(rect, Control::new(Role::Handle, label, part, room)));
    if is_hovered {
        canvas.round(rect, 8.0, canvas.theme.lit);
    }
    let tint = canvas.theme.quiet.faded(if leads_to.is_some() { 1.0 } else { 0.25 });
    canvas.posed(Sprite::Chevron, rect.centred(14.0, 14.0), Pose { tint, ..Pose::turned(turn) });
}

/// What a level's picture lies on: the ground outside its building, paler.
pub fn draw_ground(canvas: &mut Canvas, rect: Rect, setting: &Setting) {
    let theme = canvas.theme;
    canvas.round(rect, 8.0, theme.daylight.map_or(theme.ground, |_| setting.paints.land.mixed(theme.panel, 0.3)));
}

fn draw_card(canvas: &mut Canvas, rect: Rect, town: &Town, room: usize, is_selected: bool, cx: &Context) {
    let Some(entry) = town.pack.entry(room) else { return };
    let note = ProgressCaption::of(&town.level(room), cx).few_words().unwrap_or_else(|| note_on_new(town, room));
    let control = Control::new(Role::Cell, town.level(room).title(), Part::Card, room).value(&note);
    let is_hovered = canvas.control(rect, control.focused(is_selected));
    let (mut face, [ink, quiet]) = widgets::level_card(canvas, rect, is_selected, is_hovered);
    face = face.inset(4.0, 4.0);
    if has_captions(canvas) {
        // A wide card has its words beside the picture.
        let mut words =
            if face.w > 1.5 * face.h { face.cut_right(96.0).centred(88.0, 52.0) } else { face.cut_bottom(52.0) };
        canvas.centred(&note, NOTE, quiet, words.cut_bottom(16.0));
        canvas.paragraph(&town.level(room).title(), TITLE, ink, words, Align::Centre);
    }
    let setting = Setting::of(town.address_of(room).building());
    draw_ground(canvas, face, setting);
    thumbnail(canvas, face.inset(3.0, 3.0), &entry.loaded.level.board, entry.id, setting);
    if town.is_extra(room) && !has_captions(canvas) {
        draw_extra_tag(canvas, face);
    }
    let side = if has_captions(canvas) { 26.0 } else { 20.0 };
    let corner = Rect::new(face.right() - side + 6.0, face.y - 7.0, side, side);
    widgets::medal(canvas, corner, town.medal(room));
}

/// Marks an optional room on a card that has no caption to say so.
fn draw_extra_tag(canvas: &mut Canvas, mut face: Rect) {
    let tag = face.cut_bottom(14.0).centred(42.0, 14.0).offset(0.0, 3.0);
    canvas.round(tag, tag.h, canvas.theme.text);
    canvas.centred(&say!("town-extra-tag"), Style { size: 10.5, weight: Weight::Bold }, canvas.theme.panel, tag);
}
