//! Drawing the shelf. Only the rows in view are touched, so its length costs nothing.

use super::rows::draw_row;
use super::shelf::{Card, Section, Shelf};
use crate::app::context::Context;
use crate::app::games::{setting_of, thumbnail};
use crate::app::geometry::Rect;
use crate::app::input::{Control, Part, Role};
use crate::app::scenes::progress_caption::ProgressCaption;
use crate::app::scenes::town::panel::draw_ground;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Style, Weight};
use crate::app::ui::widgets::{self, Scroll};
use crate::generate::{Day, Kind};
use crate::library::{LevelRef, Source};
use crate::session::Medal;
use crate::wording::{Worded, dates, say};

/// The room round the cards for the selection's outline.
const MARGIN: f32 = 6.0;

/// The room round a card's picture.
const PADDING: f32 = 6.0;

struct Metrics {
    columns: usize,
    gap: f32,
    header: f32,
    card_height: f32,
}

impl Metrics {
    fn new(canvas: &Canvas, width: f32, shelf: &Shelf) -> Metrics {
        let (gap, header) = if canvas.is_narrow() { (9.0, 36.0) } else { (14.0, 48.0) };
        let (least, card_height) = match (shelf.has_rows, canvas.is_narrow()) {
            (true, true) => (280.0, 72.0),
            (true, false) => (340.0, 88.0),
            (false, true) => (136.0, 134.0),
            (false, false) => (156.0, 180.0),
        };
        let columns = (((width + gap) / (least + gap)) as usize).max(1);
        Metrics { columns, gap, header, card_height }
    }

    fn pitch(&self) -> f32 {
        self.card_height + self.gap
    }

    fn height(&self, section: &Section) -> f32 {
        self.header + section.cards.len().div_ceil(self.columns) as f32 * self.pitch()
    }
}

/// Returns the number of columns.
pub fn draw_shelf(
    canvas: &mut Canvas,
    view: Rect,
    shelf: &Shelf,
    selected: usize,
    scroll: &mut Scroll,
    cx: &Context,
) -> usize {
    let metrics = Metrics::new(canvas, view.w, shelf);
    let (mut height, mut selection) = (0.0, (0.0, 0.0));
    for section in &shelf.sections {
        if section.cards.contains(&selected) {
            let row = (selected - section.cards.start) / metrics.columns;
            let top = height + metrics.header + row as f32 * metrics.pitch();
            selection = (top - metrics.header, top + metrics.card_height + 16.0);
        }
        height += metrics.height(section);
    }
    let mut top = scroll.place(canvas, view, height, selection);
    canvas.faded_at(view.inset(-MARGIN, 0.0), scroll.has_more(), |canvas| {
        for section in &shelf.sections {
            draw_header(canvas, Rect::new(view.x, top, view.w, metrics.header - 4.0), section);
            let first_row = top + metrics.header;
            let rows = ((view.y - first_row) / metrics.pitch()) as usize
                ..((view.bottom() - first_row) / metrics.pitch()).ceil() as usize;
            for n in (rows.start * metrics.columns..rows.end * metrics.columns).take_while(|&n| n < section.cards.len())
            {
                let row = Rect::new(
                    view.x,
                    first_row + (n / metrics.columns) as f32 * metrics.pitch(),
                    view.w,
                    metrics.card_height,
                );
                let index = section.cards.start + n;
                draw_card(
                    canvas,
                    row.column(n % metrics.columns, metrics.columns, metrics.gap),
                    &shelf.cards[index],
                    index,
                    index == selected,
                    cx,
                );
            }
            top += metrics.height(section);
        }
    });
    metrics.columns
}

fn draw_header(canvas: &mut Canvas, mut rect: Rect, section: &Section) {
    let theme = canvas.theme;
    let tally = canvas.aligned(&section.tally, Style::SMALL, theme.quiet, rect, Align::Right);
    rect.cut_right(tally + 16.0);
    canvas.text(&section.title, if canvas.is_narrow() { Style::STRONG } else { Style::HEADING }, theme.text, rect);
}

/// The two lines at the foot of a card, and the medal at its corner.
struct Caption {
    title: String,
    status: String,
    /// The status in fewer words, for a small card.
    brief: Option<String>,
    medal: Medal,
}

impl Caption {
    fn new(title: String, status: String) -> Caption {
        Caption { title, status, brief: None, medal: Medal::None }
    }
}

fn draw_card(canvas: &mut Canvas, rect: Rect, card: &Card, index: usize, selected: bool, cx: &Context) {
    if let Card::Row(row) = card {
        return draw_row(canvas, rect, row, index, selected);
    }
    let (theme, narrow) = (canvas.theme, canvas.is_narrow());
    let hovered = canvas.is_under_pointer(rect);
    let (face, [ink, quiet]) = widgets::level_card(canvas, rect, selected, hovered);
    let mut picture = face.inset(5.0, 5.0);
    let (status, title) = (picture.cut_bottom(18.0), picture.cut_bottom(if narrow { 20.0 } else { 24.0 }));
    picture.cut_bottom(3.0);
    canvas.round(picture, 8.0, theme.panel);
    let inside = picture.inset(PADDING, PADDING);
    let mut tool = |sprite: Sprite, title: String, status: String| {
        widgets::icon(canvas, sprite, inside.centred(56.0, 56.0), theme.accent);
        Caption::new(title, status)
    };
    let caption = match card {
        Card::NewPuzzle => tool(Sprite::Dice, say!("card-new-puzzle"), say!("card-new-puzzle-note")),
        Card::StandardMaze => tool(Sprite::Dice, say!("card-standard-maze"), say!("card-standard-maze-note")),
        Card::NewLevel => tool(Sprite::Pencil, say!("card-new-level"), say!("card-new-level-note")),
        Card::Sets => tool(Sprite::List, say!("card-sets"), say!("card-sets-note")),
        Card::OpenFile => tool(Sprite::Folder, say!("card-open"), say!("card-open-note")),
        Card::Paste => tool(Sprite::Clipboard, say!("card-paste"), say!("card-paste-note")),
        Card::Library | Card::Row(_) => tool(
            Sprite::List,
            say!("library-title"),
            say!("library-folders", folders = cx.library.profile().folders().len()),
        ),
        Card::Recent(recent, None) => {
            tool(Sprite::File, recent.title.clone(), say!("shelf-levels", levels = recent.levels))
        }
        Card::Recent(recent, Some(sample)) => match (draw_level(canvas, inside, sample, cx), recent.levels) {
            (level, 1) => Caption { title: recent.title.clone(), ..level },
            (_, levels) => Caption::new(recent.title.clone(), say!("shelf-levels", levels)),
        },
        &Card::Daily(kind) => {
            let (profile, today) = (cx.library.profile(), Day::today());
            let status = match profile.daily(kind, today).1 {
                0 => dates::day_and_month(today),
                days => say!("card-streak", days),
            };
            let title = match kind {
                Kind::Mover | Kind::Classic | Kind::Warp | Kind::Maze => say!("picker-todays-job"),
                Kind::House => say!("card-todays-house"),
                Kind::Parcels => say!("card-todays-parcels"),
                Kind::ClueMaze => say!("card-todays-clues"),
            };
            let medal = profile.daily_win(kind, today).map_or(Medal::None, |win| win.medal);
            Caption { medal, ..tool(Sprite::Calendar, title, status) }
        }
        Card::Level(level_ref) => draw_level(canvas, inside, level_ref, cx),
    };
    let control = Control::new(Role::Cell, &caption.title, Part::Card, index).value(&caption.status);
    canvas.control(rect, control.focused(selected));
    let style = Style { size: if narrow { 13.0 } else { 15.0 }, weight: Weight::Bold };
    canvas.centred(&caption.title, style, ink, title);
    let is_long = canvas.width(&caption.status, Style::CAPTION) > status.w;
    let words = match &caption.brief {
        Some(brief) if is_long => brief,
        _ => &caption.status,
    };
    canvas.centred(words, Style::CAPTION, quiet, status);
    widgets::medal(canvas, Rect::new(picture.right() - 24.0, picture.y - 6.0, 30.0, 30.0), caption.medal);
}

fn draw_level(canvas: &mut Canvas, mut picture: Rect, level_ref: &LevelRef, cx: &Context) -> Caption {
    let (theme, pack, number) = (canvas.theme, &level_ref.pack, (level_ref.index + 1).to_string());
    let needs_number = matches!(pack.source, Source::File(_)) && pack.title_of(level_ref.index) != number;
    let title = match pack.source {
        Source::Puzzle { day: Some(day), .. } => day.to_string(),
        Source::Puzzle { recipe, .. } => recipe.code(),
        _ if needs_number => format!("{number} · {}", level_ref.title()),
        _ => level_ref.title(),
    };
    let entry = match &pack.entries[level_ref.index] {
        Ok(entry) => entry,
        Err(broken) => {
            widgets::icon(canvas, Sprite::Warning, picture.cut_top(28.0).inset(0.0, 2.0), theme.trouble);
            canvas.paragraph(
                &crate::wording::sentence(&broken.problem.cause.words()),
                Style::CAPTION,
                theme.quiet,
                picture,
                Align::Centre,
            );
            return Caption::new(title, say!("card-broken"));
        }
    };
    let level = &entry.loaded.level;
    draw_ground(canvas, picture.inset(-PADDING, -PADDING), setting_of(level_ref));
    thumbnail(canvas, picture, &level.board, entry.id, setting_of(level_ref));
    if !entry.loaded.warnings.is_empty() {
        let corner = picture.cut_top(20.0).cut_left(20.0);
        canvas.disc(corner.centre(), 14.0, theme.panel);
        widgets::icon(canvas, Sprite::Warning, corner.inset(1.0, 1.0), theme.trouble);
    }
    if let Some(place) = &entry.place {
        let place = canvas.tail(place, Style::TAG, picture.w - 12.0);
        let label = picture.cut_bottom(18.0).centred(canvas.width(&place, Style::TAG) + 14.0, 18.0);
        canvas.round(label, 9.0, theme.text);
        canvas.centred(&place, Style::TAG, theme.panel, label);
    }
    let progress = ProgressCaption::of(level_ref, cx);
    let status = progress.words().or_else(|| level.notes.author.clone());
    let medal = cx.library.known_medal(pack, level_ref.index, &cx.store);
    Caption { title, status: status.unwrap_or_else(|| say!("card-unplayed")), brief: progress.few_words(), medal }
}
