//! Improving a whole collection: the question before it, its progress, and what it gained.

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::{Action, Command, KeyMap, Part};
use crate::app::scenes::next::{Dialog, Next};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, DialogFrame, KeyHint};
use crate::library::{CollectionImprover, Pack, SECONDS_A_LEVEL};
use crate::solve::Metric;
use crate::wording::say;

const METRICS: [Metric; 2] = [Metric::Moves, Metric::Pushes];

pub struct ImproveAllDialog {
    pack: Arc<Pack>,
    levels: usize,
    metric: Metric,
}

impl ImproveAllDialog {
    pub fn ask(pack: &Arc<Pack>, cx: &mut Context) -> Next {
        match CollectionImprover::new(pack.clone(), Metric::Moves, &mut cx.store).levels() {
            0 if pack.has_saved_games() => {
                Next::Say(Notice::new(Tone::Plain, say!("improve-all-import-first", key = cx.key(Command::Import))))
            }
            0 => Next::Say(Notice::new(Tone::Plain, say!("shelf-nothing-solved"))),
            levels => Next::dialog(ImproveAllDialog { pack: pack.clone(), levels, metric: Metric::Moves }),
        }
    }
}

impl Dialog for ImproveAllDialog {
    fn name(&self) -> &'static str {
        "improve-all"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Dialog
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Command(Command::Confirm | Command::Yes) => {
                cx.improver = Some(CollectionImprover::new(self.pack.clone(), self.metric, &mut cx.store));
                return Next::Back;
            }
            Action::Command(Command::Back | Command::No) => return Next::Back,
            Action::Command(Command::NextTab | Command::PreviousTab) => {
                self.metric = widgets::stepped(&METRICS, self.metric, 1);
            }
            Action::Press(pointer) if pointer.part == Part::Tab => self.metric = METRICS[pointer.index],
            _ => {}
        }
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let mut body = DialogFrame::new(say!("improve-all-title"), 560.0, 124.0)
            .remark(say!("improve-all-remark"))
            .buttons(&[(say!("improve-all-start"), Command::Confirm), (say!("improve-key-cancel"), Command::Back)])
            .draw(canvas);
        let labels = [say!("improve-key-by-moves"), say!("improve-key-by-pushes")];
        widgets::segments(
            canvas,
            body.cut_bottom(40.0),
            &labels,
            usize::from(self.metric == Metric::Pushes),
            Part::Tab,
            0,
        );
        body.cut_bottom(12.0);
        let text = say!("improve-all-offer", levels = self.levels, seconds = SECONDS_A_LEVEL);
        canvas.as_message(|canvas| canvas.paragraph(&text, Style::BODY, canvas.theme.text, body, Align::Left));
    }
}

/// What it came to.
pub fn outcome(improver: &CollectionImprover) -> Notice {
    let (name, metric) = (improver.pack.name(), improver.metric.key());
    let &CollectionImprover { tried, improved, saved, .. } = improver;
    match improved {
        0 => Notice::new(Tone::Plain, say!("improve-all-nothing", name, tried)),
        _ => Notice::new(Tone::Good, say!("improve-all-done", name, tried, improved, saved, metric)),
    }
}

/// Cuts its place off the bottom of `page`.
pub fn draw_progress(canvas: &mut Canvas, page: &mut Rect, improver: &CollectionImprover) {
    let theme = canvas.theme;
    let card = page.cut_bottom(56.0).inset(0.0, 4.0);
    canvas.round(card, 12.0, theme.lit);
    let mut inside = card.inset(14.0, 6.0);
    widgets::key_row(canvas, inside.cut_right(112.0), &KeyHint::new(Command::Improve, say!("improve-key-stop")), 0.0);
    inside.cut_right(16.0);
    let bar = inside.cut_bottom(10.0).centred(inside.w, 6.0);
    let (levels, name, metric) = (improver.levels(), improver.pack.name(), improver.metric.key());
    canvas.round(bar, 3.0, theme.quiet.faded(0.25));
    canvas.round(Rect { w: (bar.w * improver.tried as f32 / levels.max(1) as f32).max(6.0), ..bar }, 3.0, theme.coach);
    let text = say!(
        "improve-all-progress",
        name,
        level = levels.min(improver.tried + 1),
        levels,
        saved = improver.saved,
        metric
    );
    canvas.text(&text, Style::SMALL, theme.text, inside);
}
