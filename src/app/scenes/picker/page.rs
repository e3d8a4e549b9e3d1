//! A tab other than the town: a sheet of paper with a shelf of cards, under the town's sky.

use super::query::Query;
use super::{Picker, cards, improving_all};
use crate::app::board::Setting;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::Command;
use crate::app::scenes::hud::draw_quote;
use crate::app::scenes::town::{panel, sky};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, KeyHint};
use crate::campaign::Venue;
use crate::wording::campaign::VenueLine;
use crate::wording::say;

impl Picker {
    pub(super) fn draw_page(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (is_narrow, gap) = (canvas.is_narrow(), widgets::gap(canvas));
        let mut sheet = canvas.area();
        let above = sheet.cut_top(if is_narrow { 104.0 } else { 150.0 });
        sky::draw_with_hills(canvas, above, self.town.dusk());
        panel::draw_sheet(canvas, sheet, None);
        let mut page = sheet
            .centred(1600.0, sheet.h)
            .inset(if is_narrow { 18.0 } else { 40.0 }, if is_narrow { 4.0 } else { 10.0 });
        let [mut hints, _] = self.hints();
        hints.push(match self.query() {
            Some(Query { is_typing: true, .. }) => KeyHint::of(Command::Quit).by_fixed_key(),
            _ => KeyHint::of(Command::Quit),
        });
        widgets::key_bar(canvas, &mut page, &hints);
        page.cut_bottom(gap / 4.0);
        cx.improver.iter().for_each(|improver| improving_all::draw_progress(canvas, &mut page, improver));
        if let Some(collection) = self.open_collection() {
            draw_heading(
                canvas,
                &mut page,
                &collection.pack.name(),
                collection.pack.author.as_ref(),
                &collection.query,
            );
        } else if let Some(library) = self.open_library() {
            draw_heading(canvas, &mut page, &say!("library-title"), None, &library.query);
        }
        if let Some(venue) = self.tab.game().and_then(Venue::of) {
            let is_done = self.shelf.sections.iter().all(|section| section.is_solved);
            let line = if is_done { VenueLine::Greeting } else { VenueLine::Request };
            let strip = page.cut_top(if is_narrow { 44.0 } else { 68.0 }).inset(0.0, 2.0).offset(0.0, 2.0);
            draw_quote(canvas, strip, Setting::at(venue), &line.of(venue), is_done);
        }
        if let Some(notice) = self.status.notice().or_else(|| self.remark()) {
            let slot = page.cut_bottom(widgets::MESSAGE_HEIGHT + gap).inset(0.0, gap / 2.0);
            widgets::message(canvas, slot, &notice);
        }
        if self.shelf.cards.is_empty()
            && let Some(query) = self.query()
        {
            let words =
                self.open_library().map_or_else(|| query.nothing_found(), |library| library.nothing_to_show(cx));
            canvas.paragraph(&words, Style::BODY, canvas.theme.quiet, page, Align::Centre);
        }
        self.columns = cards::draw_shelf(canvas, page, &self.shelf, self.selected, &mut self.scroll, cx);
    }
}

fn draw_heading(canvas: &mut Canvas, page: &mut Rect, title: &str, author: Option<&String>, query: &Query) {
    let mut strip = page.cut_top(48.0).inset(0.0, 6.0);
    query.draw(canvas, &mut strip);
    let title = canvas.text(title, Style::HEADING, canvas.theme.accent, strip);
    strip.cut_left(title + 12.0);
    if strip.w > 120.0
        && let Some(author) = author
    {
        canvas.text(&say!("shelf-author", author), Style::BODY, canvas.theme.quiet, strip.offset(0.0, 1.0));
    }
}
