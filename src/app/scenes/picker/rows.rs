//! Drawing the library's cards, which are low and wide.

use super::shelf::LibraryRow;
use crate::app::games::{setting_of, thumbnail};
use crate::app::geometry::Rect;
use crate::app::input::{Control, Part, Role};
use crate::app::scenes::town::panel::draw_ground;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets;
use crate::library::IndexedCollection;
use crate::session::Medal;
use crate::wording::say;

pub fn draw_row(canvas: &mut Canvas, rect: Rect, row: &LibraryRow, index: usize, selected: bool) {
    let theme = canvas.theme;
    let hovered = canvas.is_under_pointer(rect);
    let (face, [ink, quiet]) = widgets::level_card(canvas, rect, selected, hovered);
    let mut inside = face.inset(5.0, 5.0);
    let picture = inside.cut_left(inside.h);
    inside = inside.inset(9.0, 1.0);
    canvas.round(picture, 8.0, theme.panel);
    let (title, byline, status, is_done) = match row {
        LibraryRow::Collection { collection, solved, next } => {
            draw_sample(canvas, picture, collection);
            let (solved, levels) = (*solved, collection.levels.len());
            let byline = collection.author.as_ref().map(|author| say!("shelf-author", author));
            let status = say!("shelf-solved", solved, levels);
            (collection.title.clone(), byline.unwrap_or_default(), status, solved > 0 && next.is_none())
        }
        LibraryRow::Level { collection, index, is_solved } => {
            canvas.centred(&(index + 1).to_string(), Style::HEADING, theme.accent, picture.inset(4.0, 0.0));
            let title = match &collection.levels[*index].title {
                number if number.parse::<u32>().is_ok() => say!("level-numbered", number),
                title => title.clone(),
            };
            let status = match is_solved {
                Some(true) => say!("filter-solved"),
                Some(false) => say!("filter-unsolved"),
                None => say!("card-broken"),
            };
            (title, collection.title.clone(), status, *is_solved == Some(true))
        }
        LibraryRow::Missing(folder) => {
            widgets::icon(canvas, Sprite::Warning, picture.centred(28.0, 28.0), theme.trouble);
            let path = canvas.tail(&folder.to_string_lossy(), Style::CAPTION, inside.w);
            (say!("library-missing"), path, String::new(), false)
        }
    };
    canvas.control(rect, Control::new(Role::Cell, &title, Part::Card, index).value(&status).focused(selected));
    let line = inside.h / 3.0;
    canvas.text(&title, Style::BUTTON, ink, inside.cut_top(line));
    canvas.text(&byline, Style::CAPTION, quiet, inside.cut_top(line));
    if let LibraryRow::Collection { collection, solved, .. } = row {
        let bar = inside.cut_left(inside.w * 0.36);
        let bar = bar.centred(bar.w, 6.0);
        canvas.round(bar, 3.0, quiet.faded(0.25));
        if *solved > 0 {
            let share = *solved as f32 / collection.levels.len() as f32;
            canvas.round(Rect { w: (bar.w * share).max(6.0), ..bar }, 3.0, if selected { ink } else { theme.good });
        }
        inside.cut_left(8.0);
    }
    canvas.text(&status, Style::CAPTION, quiet, inside);
    if is_done {
        widgets::medal(canvas, Rect::new(picture.right() - 18.0, picture.y - 6.0, 24.0, 24.0), Medal::Tick);
    }
}

fn draw_sample(canvas: &mut Canvas, picture: Rect, collection: &IndexedCollection) {
    let Some((sample, entry)) = collection.sample.as_ref().and_then(|sample| Some((sample, sample.entry()?))) else {
        return widgets::icon(canvas, Sprite::File, picture.centred(28.0, 28.0), canvas.theme.accent);
    };
    draw_ground(canvas, picture, setting_of(sample));
    thumbnail(canvas, picture.inset(3.0, 3.0), &entry.loaded.level.board, entry.id, setting_of(sample));
}
