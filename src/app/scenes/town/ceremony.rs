//! What the two endings share: a title in the sky, farewells as the van goes by, and the figures of the journey.

use std::ops::Range;

use super::announcement::Announcement;
use super::panel;
use super::plots::portrait;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::{Color, Style, Weight};
use crate::app::ui::widgets;
use crate::campaign::Building;
use crate::library::{Address, Town};
use crate::session::Medal;
use crate::wording::campaign::BuildingLine;
use crate::wording::say;

pub struct Journey {
    /// How many rooms have each medal, or a better one.
    medals: [(Medal, usize); 3],
    rooms: usize,
    /// The moves of the best solutions.
    pub moves: u64,
}

impl Journey {
    pub fn of(rooms: Range<usize>, town: &Town, cx: &mut Context) -> Journey {
        let best =
            |room: usize| town.pack.entry(room).and_then(|entry| cx.store.progress(entry.id, entry.puzzle))?.best_moves;
        Journey {
            medals: [Medal::Tick, Medal::Star, Medal::Gold].map(|least| (least, town.count(rooms.clone(), least))),
            rooms: rooms.len(),
            moves: rooms.filter_map(best).sum(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, title: &str, words: &str) {
        let (theme, is_narrow) = (canvas.theme, canvas.is_narrow());
        let mut rect = rect.centred(rect.w, 116.0);
        let [heading, body] = if is_narrow { [Style::STRONG, Style::CAPTION] } else { [Style::TITLE, Style::BODY] };
        let mut row = rect.cut_bottom(rect.h * 0.3);
        canvas.as_message(|canvas| canvas.text(title, heading, theme.text, rect.cut_top(rect.h * 0.45)));
        canvas.paragraph(words, body, theme.quiet, rect, Align::Left);
        let style = if is_narrow { Style::LABEL } else { Style::STRONG };
        for (medal, won) in self.medals {
            let figure = match medal {
                Medal::None | Medal::Tick => say!("finale-rooms-won", won, all = self.rooms),
                Medal::Star => say!("finale-stars", won),
                Medal::Gold => say!("finale-gold-stars", won),
            };
            widgets::medal(canvas, row.cut_left(row.h * 0.85), medal);
            row.cut_left(7.0);
            let width = canvas.text(&figure, style, theme.text, row);
            row.cut_left(width + if is_narrow { 10.0 } else { 22.0 });
        }
    }
}

pub fn draw_title(canvas: &mut Canvas, title: &str, opacity: f32) {
    let (size, height) = if canvas.is_narrow() { (30.0, 64.0) } else { (52.0, 96.0) };
    let (style, place) = (Style { size, weight: Weight::Bold }, canvas.area().cut_top(height));
    canvas.centred(title, style, Color::hex(0xfff6e4).faded(opacity), place);
}

/// The sheet with bunting along its top. Returns the part of it below the flags.
pub fn draw_sheet(canvas: &mut Canvas, mut sheet: Rect) -> Rect {
    panel::draw_sheet(canvas, sheet, None);
    let flags = Rect::new(sheet.x, sheet.y, 107.0, 20.0);
    canvas.tiled(Drawing::named("map/bunting"), flags, Rect { h: flags.h, ..sheet.inset(22.0, 0.0) }, Color::WHITE);
    sheet.cut_top(12.0);
    sheet
}

pub fn draw_farewell(canvas: &mut Canvas, rect: Rect, building: &'static Building) {
    let [caption, words] = [BuildingLine::Client, BuildingLine::Farewell].map(|line| line.of(building));
    Announcement { portrait: portrait(Address::Building(building), true), caption, words }.draw(canvas, rect, 1.0, 0.0);
}
