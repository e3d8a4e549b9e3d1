//! The daily jobs: a month of them with their medals, the streak, and a line to share.

use super::next::{Dialog, Next};
use crate::app::context::Context;
use crate::app::games::guide;
use crate::app::geometry::Rect;
use crate::app::input::{Action, Command, Control, KeyMap, Part, Role};
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::notice::{StatusLine, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{CONTROL_RADIUS, Color, Style};
use crate::app::ui::widgets::{self, DialogFrame, stepped};
use crate::generate::{Day, Kind, Recipe};
use crate::grid::Dir;
use crate::library::DailyWin;
use crate::session::Medal;
use crate::wording::dates::{full_date, month_and_year};
use crate::wording::{Worded, paragraph, say};

pub struct Calendar {
    kind: Kind,
    /// The chosen day, which is never after today.
    day: Day,
    today: Day,
    status: StatusLine,
}

impl Calendar {
    pub fn new(kind: Kind, day: Day) -> Calendar {
        Calendar { kind, day: day.min(Day::today()), today: Day::today(), status: StatusLine::default() }
    }

    /// Today's job itself, or once that is won, the calendar.
    pub fn todays_job(kind: Kind, cx: &Context) -> Next {
        match cx.library.profile().daily_win(kind, Day::today()) {
            Some(_) => Next::dialog(Calendar::new(kind, Day::today())),
            None => Next::daily(kind),
        }
    }

    fn choose(&mut self, day: Day) {
        self.day = day.min(self.today);
    }

    /// At midnight the new day's job takes the place of the old, unless the player is looking at an earlier one.
    fn move_on_to(&mut self, today: Day) -> bool {
        let before = std::mem::replace(&mut self.today, today);
        self.choose(if self.day == before { today } else { self.day });
        before != today
    }

    fn share_line(&self, cx: &Context) -> Option<String> {
        let profile = cx.library.profile();
        let win = profile.daily_win(self.kind, self.day)?;
        Some(share_line(self.kind, self.day, win, profile.streak_ending(self.kind, self.day)))
    }

    fn copy(&mut self, cx: &mut Context) {
        match self.share_line(cx).map(|line| cx.clipboard.set(line)) {
            Some(true) => self.status.say(Tone::Good, say!("calendar-copied")),
            Some(false) => self.status.say(Tone::Trouble, say!("calendar-no-clipboard")),
            None => self.status.say(Tone::Plain, say!("calendar-nothing-to-copy")),
        }
    }

    fn draw_month(&self, canvas: &mut Canvas, mut rect: Rect, cx: &Context) {
        let (theme, first) = (canvas.theme, self.day.first_of_month());
        let mut title = rect.cut_top(30.0);
        let has_later = self.day.first_of_next_month() <= self.today;
        for (place, label, command, turn, is_open) in [
            (title.cut_left(30.0), say!("control-previous-month"), Command::PageUp, Dir::Left, true),
            (title.cut_right(30.0), say!("control-next-month"), Command::PageDown, Dir::Right, has_later),
        ] {
            if is_open && canvas.control(place, Control::button(label, command)) {
                canvas.round(place, CONTROL_RADIUS, theme.lit);
            }
            let tint = theme.text.faded(if is_open { 1.0 } else { 0.25 });
            canvas.posed(Sprite::Chevron, place.centred(14.0, 14.0), Pose { tint, ..Pose::turned(turn) });
        }
        canvas.centred(&month_and_year(self.day), Style::STRONG, theme.text, title);
        let names = rect.cut_top(20.0);
        for column in 0..7 {
            canvas.centred(
                &say!("calendar-weekday", weekday = column + 1),
                Style::TAG,
                theme.quiet,
                names.column(column, 7, 3.0),
            );
        }
        let days = (self.day.first_of_next_month().0 - first.0) as usize;
        let pitch = rect.h / (first.weekday() + days).div_ceil(7) as f32;
        for index in 0..days {
            let slot = first.weekday() + index;
            let week = Rect { y: rect.y + (slot / 7) as f32 * pitch, h: pitch - 3.0, ..rect };
            self.draw_day(canvas, week.column(slot % 7, 7, 3.0), Day(first.0 + index as i64), index, cx);
        }
    }

    fn draw_day(&self, canvas: &mut Canvas, cell: Rect, day: Day, index: usize, cx: &Context) {
        let (theme, number) = (canvas.theme, (index + 1).to_string());
        if day > self.today {
            canvas.centred(&number, Style::CAPTION, theme.quiet.faded(0.5), cell);
            return;
        }
        let is_hovered =
            canvas.control(cell, Control::new(Role::Cell, day.words(), Part::Card, index).focused(day == self.day));
        let (face, ink) = match day == self.day {
            true => (theme.gold, theme.on_gold),
            false if is_hovered => (theme.lit, theme.text),
            false => (theme.raised.mixed(theme.panel, 0.35), theme.text),
        };
        canvas.round(cell, CONTROL_RADIUS, face);
        if day == self.today {
            canvas.outline(cell, CONTROL_RADIUS, 2.0, theme.text);
        }
        match cx.library.profile().daily_win(self.kind, day) {
            Some(win) => widgets::medal(canvas, cell.inset(5.0, 5.0).centred(28.0, 28.0), win.medal),
            None => drop(canvas.centred(&number, Style::LABEL, ink, cell)),
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, mut rect: Rect, cx: &Context) {
        let (theme, profile) = (canvas.theme, cx.library.profile());
        canvas.text(
            &say!("calendar-which-job", is_today = self.day == self.today),
            Style::TAG,
            theme.accent,
            rect.cut_top(22.0),
        );
        let style = if rect.w < 270.0 { Style::STRONG } else { Style::HEADING };
        canvas.text(&self.day.words(), style, theme.text, rect.cut_top(28.0));
        let mut result = rect.cut_top(30.0);
        let words = match profile.daily_win(self.kind, self.day) {
            Some(win) => {
                widgets::medal(canvas, result.cut_left(28.0).cut_left(22.0), win.medal);
                result_in_words(win, medal_name(win.medal))
            }
            None => say!("calendar-not-done"),
        };
        canvas.text(&words, Style::LABEL, theme.quiet, result);

        rect.cut_top(6.0);
        let mut streak = rect.cut_top(52.0);
        let days = profile.daily(self.kind, self.today).1;
        let tint = Color::WHITE.faded(if days > 0 { 1.0 } else { 0.3 });
        canvas.drawing(
            Drawing::named("icons/flame"),
            streak.cut_left(46.0).cut_left(38.0).centred(38.0, 38.0),
            Pose::tinted(tint),
        );
        canvas.text(&say!("calendar-streak", days), Style::HEADING, theme.text, streak.cut_top(30.0));
        let record = say!("calendar-longest", days = profile.longest_streak(self.kind));
        canvas.text(&record, Style::CAPTION, theme.quiet, streak.cut_top(18.0));

        rect.cut_top(10.0);
        let line = self.share_line(cx);
        let is_hovered = line.as_ref().is_some_and(|line| canvas.control(rect, Control::button(line, Command::Copy)));
        canvas.round(rect, CONTROL_RADIUS, if is_hovered { theme.lit } else { theme.raised.mixed(theme.panel, 0.35) });
        let ink = if line.is_some() { theme.text } else { theme.quiet };
        let text = line.unwrap_or_else(|| say!("calendar-line-to-win"));
        canvas.paragraph(&text, Style::CAPTION, ink, rect.inset(12.0, 4.0), Align::Left);
    }
}

fn medal_name(medal: Medal) -> String {
    match medal {
        Medal::Gold => say!("calendar-gold"),
        Medal::Star => say!("calendar-star"),
        Medal::Tick | Medal::None => say!("calendar-done"),
    }
}

/// Such as "Star, 31 moves (par 27)".
fn result_in_words(win: DailyWin, medal: String) -> String {
    match (win.moves, win.par) {
        (Some(moves), Some(par)) if moves > par => say!("calendar-result-over-par", medal, moves, par),
        (Some(moves), _) => say!("calendar-result", medal, moves),
        (None, _) => medal,
    }
}

/// It has counts, and never a direction or a picture of the board.
fn share_line(kind: Kind, day: Day, win: DailyWin, streak: usize) -> String {
    let medal = match win.medal {
        Medal::Gold => say!("share-gold"),
        Medal::Star => say!("share-star"),
        Medal::Tick | Medal::None => say!("share-done"),
    };
    let game = if kind == Kind::Mover { say!("program-name") } else { say!("share-game", game = kind.words()) };
    let mut parts = vec![game, full_date(day), result_in_words(win, medal)];
    parts.extend((streak > 1).then(|| say!("calendar-streak", days = streak)));
    parts.join(" · ")
}

impl Dialog for Calendar {
    fn name(&self) -> &'static str {
        "calendar"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Dialog
    }

    fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        if matches!(action, Action::Command(_) | Action::Press(_)) {
            self.status.clear();
        }
        let (day, first) = (self.day, self.day.first_of_month());
        match action {
            Action::Command(Command::Back) => return Next::Back,
            Action::Command(Command::Confirm) => return Next::Generate(Recipe::daily(self.kind, day), Some(day)),
            Action::Command(Command::Copy) => self.copy(cx),
            Action::Command(Command::Left) => self.choose(Day(day.0 - 1)),
            Action::Command(Command::Right) => self.choose(Day(day.0 + 1)),
            Action::Command(Command::Up) => self.choose(Day(day.0 - 7)),
            Action::Command(Command::Down) => self.choose(Day(day.0 + 7)),
            Action::Command(Command::PageUp) => self.choose(Day(first.0 - 1).first_of_month()),
            Action::Command(Command::PageDown) => self.choose(day.first_of_next_month()),
            Action::Command(Command::Last | Command::Daily) => self.choose(self.today),
            Action::Command(Command::NextTab) => self.kind = stepped(&Kind::ALL, self.kind, 1),
            Action::Command(Command::PreviousTab) => self.kind = stepped(&Kind::ALL, self.kind, -1),
            Action::Press(pointer) if pointer.part == Part::Card => self.choose(Day(first.0 + pointer.index as i64)),
            Action::Press(pointer) if pointer.part == Part::Tab => self.kind = Kind::ALL[pointer.index],
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self, _: f32, _: &mut Context) -> (bool, Next) {
        (self.move_on_to(Day::today()), Next::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let mut buttons = vec![(say!("calendar-play"), Command::Confirm)];
        let is_won = cx.library.profile().daily_win(self.kind, self.day).is_some();
        buttons.extend(is_won.then(|| (say!("calendar-copy"), Command::Copy)));
        buttons.push((say!("control-close"), Command::Back));
        let rule = say!("calendar-rule");
        let remark = guide::explanation(self.kind).map_or(rule.clone(), |what| paragraph([what, rule.clone()]));
        let mut body = DialogFrame::new(say!("calendar-heading"), 720.0, 324.0)
            .remark(&remark)
            .notice(self.status.notice())
            .buttons(&buttons)
            .usual_answer(usize::from(is_won))
            .draw(canvas);
        let chosen = Kind::ALL.iter().position(|&kind| kind == self.kind).unwrap_or(0);
        widgets::segments(canvas, body.cut_top(34.0), &Kind::ALL.map(|kind| kind.words()), chosen, Part::Tab, 0);
        body.cut_top(10.0);
        self.draw_month(canvas, body.cut_left(body.w * 0.52), cx);
        body.cut_left(24.0);
        self.draw_details(canvas, body, cx);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn left_open_over_midnight_it_moves_on() {
        let (today, yesterday) = (Day::today(), Day(Day::today().0 - 1));
        let home = tempfile::tempdir().unwrap();
        let mut cx = Context::headless(crate::store::Store::open(home.path().to_owned()));
        for (chosen, then) in [(yesterday, today), (Day(100), Day(100))] {
            let mut calendar = Calendar { today: yesterday, ..Calendar::new(Kind::Mover, chosen) };
            assert!(calendar.advance(0.0, &mut cx).0);
            assert_eq!((calendar.today, calendar.day), (today, then));
            assert!(!calendar.move_on_to(today));
        }
    }

    #[test]
    fn the_line_to_share_has_the_date_the_medal_and_counts_only() {
        let win = DailyWin { medal: Medal::Star, moves: Some(31), par: Some(27) };
        assert_eq!(
            share_line(Kind::Mover, Day(20_812), win, 4),
            "Mr. Mover · Friday 25 December 2026 · ☆ star, 31 moves (par 27) · 4 days in a row"
        );
        assert_eq!(
            share_line(Kind::Warp, Day(21_243), DailyWin { medal: Medal::Gold, moves: Some(27), ..win }, 1),
            "Mr. Mover (Warp) · Tuesday 29 February 2028 · ★ gold star, 27 moves"
        );
    }
}
