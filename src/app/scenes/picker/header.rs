//! The top of the picker: the game's name and goal, the tabs, and an open collection's title and search.

use super::OpenCollection;
use super::tab::Tab;
use crate::app::geometry::Rect;
use crate::app::input::Part;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets;

pub fn draw(canvas: &mut Canvas, page: &mut Rect, tab: Tab, collection: Option<&OpenCollection>) {
    let theme = canvas.theme;
    let (goal, mascot) = (tab.subtitle(), tab.mascot());
    let labels: Vec<&str> = Tab::all().into_iter().map(Tab::label).collect();
    let chosen = Tab::all().iter().position(|&other| other == tab).unwrap_or(0);
    if canvas.is_narrow() {
        let mut strip = page.cut_top(40.0);
        widgets::segments(canvas, strip.cut_right(344.0).inset(0.0, 2.0), &labels, chosen, Part::Tab, 0);
        canvas.sprite(mascot, strip.cut_left(40.0));
        canvas.text("Mr. Mover", Style::TITLE, theme.text, strip.offset(8.0, 0.0));
        if collection.is_none() {
            canvas.text(goal, Style::SMALL, theme.quiet, page.cut_top(26.0));
        }
    } else {
        let mut strip = page.cut_top(76.0);
        let tabs = strip.cut_right(if strip.w < 1000.0 { 400.0 } else { 480.0 });
        widgets::segments(canvas, tabs.centred(tabs.w, 46.0), &labels, chosen, Part::Tab, 0);
        canvas.sprite(mascot, strip.cut_left(76.0).offset(-6.0, 0.0));
        strip.cut_top(6.0);
        canvas.text("Mr. Mover", Style::DISPLAY, theme.text, strip.cut_top(42.0));
        canvas.text(goal, Style::BODY, theme.quiet, strip.cut_top(24.0));
        page.cut_top(12.0);
    }
    if let Some(collection) = collection {
        draw_collection(canvas, page, collection);
    }
}

fn draw_collection(canvas: &mut Canvas, page: &mut Rect, OpenCollection { pack, search, searching }: &OpenCollection) {
    let mut strip = page.cut_top(48.0).inset(0.0, 6.0);
    search.draw(
        canvas,
        strip.cut_right(if canvas.is_narrow() { 232.0 } else { 320.0 }),
        "Search by title or number",
        *searching,
        0,
    );
    strip.cut_right(16.0);
    let title = canvas.text(&pack.title, Style::HEADING, canvas.theme.accent, strip);
    strip.cut_left(title + 12.0);
    if let Some(author) = pack.author.as_ref().filter(|_| strip.w > 64.0) {
        canvas.text(&format!("by {author}"), Style::BODY, canvas.theme.quiet, strip.offset(0.0, 1.0));
    }
}
