//! Drawing the shelf. Only the rows in view are touched, so its length costs nothing.

use super::shelf::{Card, Section, Shelf};
use crate::app::context::Context;
use crate::app::games::thumbnail;
use crate::app::geometry::Rect;
use crate::app::input::{Part, Target};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, PANEL_RADIUS, Style};
use crate::app::ui::widgets::{self, Scroll};
use crate::generate::{Day, Kind};
use crate::level::Game;
use crate::library::{LevelRef, Source};
use crate::session::Medal;
use crate::words::count;

/// The room round the cards for the selection's outline.
const MARGIN: f32 = 4.0;

struct Metrics {
    columns: usize,
    gap: f32,
    header: f32,
    card_height: f32,
}

impl Metrics {
    fn new(canvas: &Canvas, width: f32) -> Metrics {
        let (least, gap, header) = if canvas.is_narrow() { (140.0, 8.0, 36.0) } else { (176.0, 16.0, 48.0) };
        let columns = (((width + gap) / (least + gap)) as usize).max(1);
        Metrics { columns, gap, header, card_height: if canvas.is_narrow() { 152.0 } else { 224.0 } }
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
    cx: &mut Context,
) -> usize {
    let metrics = Metrics::new(canvas, view.w);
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
    if section.stars > 0 {
        let stars = canvas.aligned(&section.stars.to_string(), Style::SMALL, theme.quiet, rect, Align::Right);
        rect.cut_right(stars + 4.0);
        widgets::icon(canvas, Sprite::Star, rect.cut_right(16.0).centred(16.0, 16.0), theme.accent);
    }
    canvas.text(&section.title, if canvas.is_narrow() { Style::STRONG } else { Style::HEADING }, theme.text, rect);
}

/// The two lines at the foot of a card.
struct Caption {
    title: String,
    status: String,
    color: Color,
    medal: Medal,
}

fn draw_card(canvas: &mut Canvas, rect: Rect, card: &Card, index: usize, selected: bool, cx: &mut Context) {
    let (theme, narrow) = (canvas.theme, canvas.is_narrow());
    let hovered = canvas.target(rect, Target::Part(Part::Card, index));
    canvas.round(rect, PANEL_RADIUS, if selected || hovered { theme.lit } else { theme.panel });
    if selected {
        canvas.outline(rect.inset(-2.0, -2.0), PANEL_RADIUS + 2.0, 3.0, theme.accent);
    }
    let mut inside = if narrow { rect.inset(10.0, 8.0) } else { rect.inset(16.0, 12.0) };
    let (mut status, title) = (inside.cut_bottom(20.0), inside.cut_bottom(if narrow { 18.0 } else { 22.0 }));
    inside.cut_bottom(6.0);
    let mut tool = |sprite: Sprite, title: &str, status: String, medal: Medal| {
        widgets::icon(canvas, sprite, inside.centred(64.0, 64.0), theme.accent);
        Caption { title: title.to_owned(), status, color: theme.quiet, medal }
    };
    let caption = match card {
        Card::NewPuzzle => tool(Sprite::Dice, "New puzzle", "Always solvable".to_owned(), Medal::None),
        Card::NewLevel => tool(Sprite::Pencil, "New level", "Draw your own".to_owned(), Medal::None),
        Card::OpenFile => tool(Sprite::Folder, "Open a file", "Or a whole folder".to_owned(), Medal::None),
        Card::Paste => tool(Sprite::Clipboard, "Paste", "A level or a code".to_owned(), Medal::None),
        Card::Recent(recent, None) => tool(Sprite::File, &recent.title, count(recent.levels, "level"), Medal::None),
        Card::Recent(recent, Some(sample)) => match (draw_level(canvas, inside, sample, cx), recent.levels) {
            (level, 1) => Caption { title: recent.title.clone(), ..level },
            (_, levels) => Caption {
                title: recent.title.clone(),
                status: count(levels, "level"),
                color: theme.quiet,
                medal: Medal::None,
            },
        },
        &Card::Daily(kind) => {
            let (won, streak) = cx.library.profile().daily(kind, Day::today());
            let status =
                if streak == 0 { Day::today().to_string() } else { format!("Streak: {}", count(streak, "day")) };
            let title = match kind {
                Kind::ClueMaze => "Daily clue maze",
                Kind::Mover | Kind::Classic | Kind::Warp | Kind::Maze => "Daily puzzle",
            };
            tool(Sprite::Calendar, title, status, if won { Medal::Tick } else { Medal::None })
        }
        Card::Level(level_ref) => draw_level(canvas, inside, level_ref, cx),
    };
    canvas.text(&caption.title, if narrow { Style::LABEL } else { Style::STRONG }, theme.text, title);
    match caption.medal {
        Medal::Gold => widgets::icon(canvas, Sprite::Star, status.cut_right(20.0), theme.accent),
        Medal::Star => widgets::icon(canvas, Sprite::Star, status.cut_right(20.0), theme.quiet),
        Medal::Tick => widgets::icon(canvas, Sprite::Tick, status.cut_right(18.0), theme.good),
        Medal::None => {}
    }
    // A small card drops the par rather than cut it short.
    let is_long = canvas.width(&caption.status, Style::CAPTION) > status.w;
    let words = caption.status.split_once(" · ").filter(|_| is_long).map_or(&*caption.status, |(best, _)| best);
    canvas.text(words, Style::CAPTION, caption.color, status);
}

fn draw_level(canvas: &mut Canvas, mut picture: Rect, level_ref: &LevelRef, cx: &mut Context) -> Caption {
    let (theme, pack, number) = (canvas.theme, &level_ref.pack, (level_ref.index + 1).to_string());
    let needs_number = matches!(pack.source, Source::File(_)) && pack.title_of(level_ref.index) != number;
    let title = match pack.source {
        Source::Puzzle { recipe, .. } => recipe.code(),
        _ if needs_number => format!("{number} · {}", level_ref.title()),
        _ => level_ref.title(),
    };
    let entry = match &pack.entries[level_ref.index] {
        Ok(entry) => entry,
        Err(broken) => {
            widgets::icon(canvas, Sprite::Warning, picture.cut_top(28.0).inset(0.0, 2.0), theme.trouble);
            canvas.paragraph(
                &crate::words::sentence(&broken.problem.cause),
                Style::CAPTION,
                theme.quiet,
                picture,
                Align::Centre,
            );
            return Caption { title, status: "Cannot be played".to_owned(), color: theme.trouble, medal: Medal::None };
        }
    };
    let level = &entry.loaded.level;
    thumbnail(canvas, picture, &level.board, entry.id, crate::app::games::setting_of(level_ref));
    if !entry.loaded.warnings.is_empty() {
        canvas.disc(picture.cut_top(20.0).cut_right(20.0).centre(), 14.0, theme.panel);
        widgets::icon(
            canvas,
            Sprite::Warning,
            Rect::new(picture.right() - 19.0, picture.y - 20.0, 18.0, 18.0),
            theme.trouble,
        );
    }
    let summary = cx.store.summary(entry.id);
    let par = match level.board.game() {
        Game::Mover | Game::Classic | Game::Warp => cx.library.par_of(pack, level_ref.index),
        // A maze's star is not for par, which only a player with a map could reach.
        Game::Maze => None,
    };
    let (status, color) =
        match (summary.filter(|game| game.moves > 0 && !game.won_now), summary.and_then(|game| game.best_moves), par) {
            (Some(game), ..) => (format!("{} in", count(game.moves, "move")), theme.accent),
            (_, Some(best), Some(par)) => (format!("Best {best} · par {par}"), theme.quiet),
            (_, Some(best), None) => (format!("Best {best}"), theme.quiet),
            _ => (level.notes.author.clone().unwrap_or_else(|| "New".to_owned()), theme.quiet),
        };
    Caption { title, status, color, medal: cx.library.medal(pack, level_ref.index, &mut cx.store) }
}
