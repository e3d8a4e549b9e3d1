//! The card that shows what a win has earned.

use std::f32::consts::{PI, TAU};

use super::result::WinReport;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Style, ink};
use crate::app::ui::widgets;
use crate::session::Medal;
use crate::wording::paragraph;

const MEDAL: f32 = 92.0;

pub struct ResultCard<'a> {
    pub report: &'a WinReport,
    /// `None` where the speech bubble has them.
    pub congratulations: Option<String>,
    /// Stands in for a medal where none was earned.
    pub prize: Sprite,
    /// How far the celebration has come, from 0 to 1.
    pub age: f32,
}

impl ResultCard<'_> {
    /// At the top of a column beside the board.
    pub fn draw_beside(&self, canvas: &mut Canvas, mut side: Rect) {
        let theme = canvas.theme;
        let text = match &self.congratulations {
            Some(congratulations) => paragraph([congratulations.clone(), self.report.words.clone()]),
            None => self.report.words.clone(),
        };
        let words = canvas.paragraph_height(&text, Style::SMALL, side.w - 32.0, 8);
        let card = side.cut_top(MEDAL + words + 92.0);
        widgets::taped_card(canvas, card);
        let mut inside = card.inset(16.0, 20.0);
        self.draw_medal(canvas, inside.cut_top(MEDAL + 8.0).centred(MEDAL, MEDAL));
        canvas.as_news(|canvas| {
            canvas.centred(&self.report.title, Style::TITLE, theme.text, inside.cut_top(44.0));
            canvas.paragraph(&text, Style::SMALL, theme.quiet, inside, Align::Centre);
        });
    }

    /// Where there is no room beside the board: across its top, or across its foot if the top would hide `winner`.
    pub fn draw_over(&self, canvas: &mut Canvas, mut board: Rect, winner: Option<Rect>) {
        let theme = canvas.theme;
        let congratulations = self.congratulations.as_deref().unwrap_or_default();
        let title_width = canvas.width(&self.report.title, Style::HEADING) + 10.0;
        let top_line = title_width + canvas.width(congratulations, Style::SMALL);
        let width = (canvas.width(&self.report.words, Style::SMALL).max(top_line).max(160.0) + 94.0).min(board.w);
        let words = canvas.paragraph_height(&self.report.words, Style::SMALL, width - 92.0, 4);
        let [top, foot] =
            [board.cut_top(words + 42.0), board.cut_bottom(words + 42.0)].map(|it| it.centred(width, it.h));
        let card =
            if winner.is_some_and(|tile| !tile.inset(0.0, tile.h / 4.0).overlap(top).is_empty()) { foot } else { top };
        canvas.cover_part(card);
        widgets::panel(canvas, card);
        let mut inside = card.inset(14.0, 7.0);
        self.draw_medal(canvas, inside.cut_left(50.0).centred(46.0, 46.0));
        inside.cut_left(14.0);
        let mut top = inside.cut_top(27.0);
        canvas.as_news(|canvas| {
            canvas.text(&self.report.title, Style::HEADING, theme.text, top.cut_left(title_width));
            canvas.text(congratulations, Style::SMALL, theme.quiet, top.offset(0.0, 2.0));
            canvas.paragraph(&self.report.words, Style::SMALL, theme.quiet, inside, Align::Left);
        });
    }

    /// Sparkles fly out from behind it, and come to rest round it.
    fn draw_medal(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.round(rect, rect.w, canvas.theme.lit);
        if self.report.medal == Medal::None {
            return canvas.sprite(self.prize, rect.inset(rect.w * 0.14, rect.h * 0.14));
        }
        let out = (self.age * 3.0).min(1.0);
        for n in 0..6 {
            let angle = (n as f32 + 0.3 + 0.5 * out) * TAU / 6.0;
            let reach = rect.w * (0.25 + 0.33 * out + 0.15 * (out * PI).sin());
            let side = rect.w * if n % 2 == 0 { 0.2 } else { 0.13 };
            let place = Rect::around(rect.centre().offset(angle.cos() * reach, angle.sin() * reach * 0.85), side, side);
            canvas.posed(Sprite::Sparkle, place, Pose::tinted(ink::FINISH.mixed(Color::BLACK, 0.08)));
        }
        widgets::medal(canvas, rect.inset(rect.w * 0.14, rect.h * 0.14), self.report.medal);
    }
}
