//! Improving the player's own solution: the search, where it saved moves, and the offer to keep the result.

mod savings;
mod search;

use std::cmp::Reverse;
use std::sync::Arc;
use std::task::Poll;

use savings::{Saving, WayPart};
use search::{Improvement, ImprovementSearch};

use super::hud::{Hud, LevelFacts, Speech};
use super::next::Next;
use super::watching::Watching;
use crate::app::board::{Viewport, heading};
use crate::app::context::Context;
use crate::app::games::BoardView;
use crate::app::geometry::{Point, Rect};
use crate::app::input::{Action, Command};
use crate::app::pace::Pace;
use crate::app::scenes::Scene;
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::notice::{Notice, StatusLine, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Style, ink};
use crate::app::ui::widgets::{self, KeyHint};
use crate::grid::{Dir, Pos};
use crate::level::Level;
use crate::session::{Provenance, RecordKind, Session};
use crate::solve::Metric;
use crate::wording::{paragraph, say};

pub struct Improving {
    facts: LevelFacts,
    /// The player's game, at its start.
    original: Session,
    /// The player's game or the best one, at the place that the board shows.
    on_board: Session,
    /// The player's moves and pushes.
    before: (u64, u64),
    /// The best solution, played to its end.
    best: Session,
    view: BoardView,
    metric: Metric,
    search: Option<ImprovementSearch>,
    is_optimal: bool,
    savings: Vec<Saving>,
    /// Which saving the board shows, and which of its parts.
    shown: (usize, usize),
    can_keep: bool,
    status: StatusLine,
}

fn played(level: &Arc<Level>, moves: &[Dir]) -> Session {
    let mut session = Session::new(Arc::clone(level));
    let _ = moves.iter().try_for_each(|&dir| session.play(dir).map(drop));
    session
}

/// "4 moves and 2 pushes fewer", or "2 pushes fewer, for 6 moves more".
fn saved_in_words(moves: i64, pushes: i64) -> String {
    match (moves, pushes) {
        (1.., 1..) => say!("saved-both", moves, pushes),
        (1.., 0) => say!("saved-moves", moves),
        (0, 1..) => say!("saved-pushes", pushes),
        (1.., ..0) => say!("saved-moves-for-pushes", moves, pushes = -pushes),
        (..0, 1..) => say!("saved-pushes-for-moves", pushes, moves = -moves),
        (..=0, ..=0) => say!("saved-nothing"),
    }
}

impl Improving {
    /// `moves` must win from the level's start. Both are upright, and are shown the way that `facts` lies.
    pub fn new(facts: LevelFacts, level: &Arc<Level>, moves: &[Dir], metric: Metric) -> Improving {
        let upright = played(level, moves);
        let best = upright.oriented(facts.orientation).unwrap_or(upright);
        let mut original = best.clone();
        original.seek(0);
        let mut improving = Improving {
            view: BoardView::new(&original, facts.setting).wearing(facts.skin.clone()),
            facts,
            before: (best.moves(), best.pushes() as u64),
            on_board: original.clone(),
            original,
            best,
            metric,
            search: None,
            is_optimal: false,
            savings: Vec::new(),
            shown: (0, 0),
            can_keep: true,
            status: StatusLine::default(),
        };
        improving.start(improving.original_moves());
        improving
    }

    /// For a level of which nothing is stored.
    pub fn without_keeping(self) -> Improving {
        Improving { can_keep: false, ..self }
    }

    fn original_moves(&self) -> Vec<Dir> {
        self.original.run().moves.iter().map(|made| made.dir()).collect()
    }

    fn start(&mut self, from: Vec<Dir>) {
        self.best = played(self.original.level(), &from);
        self.search =
            Some(ImprovementSearch::start(self.original.first_position(), self.original_moves(), from, self.metric));
        self.is_optimal = false;
        self.savings.clear();
        self.show((0, 0));
    }

    fn finish(&mut self, Improvement { best, savings }: Improvement) {
        self.best = played(self.original.level(), &best.moves);
        self.is_optimal = best.optimal;
        let size = |&n: &usize| Reverse(self.metric.rank(savings[n].moves, savings[n].pushes));
        let largest = (0..savings.len()).min_by_key(size);
        self.savings = savings;
        self.show((largest.unwrap_or(0), 0));
    }

    fn show(&mut self, shown: (usize, usize)) {
        self.shown = shown;
        let (game, moves) = match self.shown_part() {
            Some(part) => (&self.best, part.after),
            None => (&self.original, self.savings.get(shown.0).map_or(0, |saving| saving.old.start)),
        };
        self.on_board = game.clone();
        self.on_board.seek(moves);
        self.view.jump();
    }

    fn shown_part(&self) -> Option<&WayPart> {
        self.savings.get(self.shown.0)?.parts.get(self.shown.1)
    }

    /// Each value that `shown` can take, in the order of play.
    fn pictures(&self) -> Vec<(usize, usize)> {
        let parts = |(n, saving): (usize, &Saving)| (0..saving.parts.len().max(1)).map(move |part| (n, part));
        self.savings.iter().enumerate().flat_map(parts).collect()
    }

    /// The moves and the pushes of the best solution so far.
    fn after(&self) -> (u64, u64) {
        let so_far = self.search.as_ref().and_then(ImprovementSearch::best_counts);
        so_far.map_or((self.best.moves(), self.best.pushes() as u64), |(moves, pushes)| (moves as u64, pushes as u64))
    }

    /// What has been saved in all, if anything.
    fn saved(&self) -> Option<String> {
        let moves = self.before.0 as i64 - self.after().0 as i64;
        let pushes = self.before.1 as i64 - self.after().1 as i64;
        (self.metric.rank(moves, pushes) > (0, 0)).then(|| saved_in_words(moves, pushes))
    }

    fn has_pushes(&self) -> bool {
        self.before.1 > 0
    }

    fn has_result(&self) -> bool {
        self.search.is_none() && self.saved().is_some()
    }

    fn keep(&self, cx: &mut Context) -> Next {
        let turned_back = self.best.oriented(self.facts.orientation.inverse());
        let best = turned_back.as_ref().unwrap_or(&self.best);
        let records = cx.store.keep_solution(&best.level().board, &best.dirs(), Provenance::Optimised);
        let records = match records[..] {
            [] => return Next::BackSaying(Notice::new(Tone::Plain, say!("improve-record-stays"))),
            [RecordKind::Moves] => "moves",
            [RecordKind::Pushes] => "pushes",
            [_, _, ..] => "both",
        };
        Next::BackSaying(Notice::new(Tone::Good, say!("improve-kept", records)))
    }

    fn words(&self) -> Notice {
        let metric = self.metric.key();
        let (tone, text) = match (&self.search, self.saved()) {
            (Some(_), None) => (Tone::Hint, say!("improve-looking", metric)),
            (Some(_), Some(saved)) => (Tone::Hint, say!("improve-so-far", saved)),
            (None, None) if self.is_optimal => (Tone::Good, say!("improve-yours-is-best", metric)),
            (None, None) => (Tone::Plain, say!("improve-none-found", metric)),
            (None, Some(saved)) if self.is_optimal => (Tone::Good, say!("improve-found-best", saved, metric)),
            (None, Some(saved)) => (Tone::Good, say!("improve-found", saved)),
        };
        match self.shortcut_in_words() {
            Some(shortcut) if self.has_result() => Notice::new(tone, paragraph([text, shortcut])),
            _ => Notice::new(tone, text),
        }
    }

    fn shortcut_in_words(&self) -> Option<String> {
        let Saving { old, moves, pushes, parts, .. } = self.savings.get(self.shown.0)?;
        let (from, to) = (old.start + 1, old.end);
        Some(match self.savings.len() {
            _ if !parts.is_empty() => say!("improve-other-way", from, to, part = self.shown.1 + 1, parts = parts.len()),
            1 => say!("improve-only-shortcut", from, to),
            all => say!(
                "improve-shortcut",
                number = self.shown.0 + 1,
                all,
                from,
                to,
                saved = saved_in_words(*moves, *pushes)
            ),
        })
    }

    fn buttons(&self) -> Vec<KeyHint> {
        let is_searching = self.search.is_some();
        let offers = self.has_result() && self.can_keep;
        let other = self.metric.rank(say!("improve-key-by-moves"), say!("improve-key-by-pushes")).1;
        let buttons = [
            (self.pictures().len() > 1).then(|| KeyHint::new(Command::Right, say!("improve-key-next")).by_fixed_key()),
            self.has_result().then(|| KeyHint::new(Command::Solution, say!("improve-key-watch"))),
            (!is_searching && !self.is_optimal).then(|| KeyHint::new(Command::Improve, say!("improve-key-go-on"))),
            self.has_pushes().then(|| KeyHint::new(Command::NextTab, other)),
            Some(KeyHint::new(
                Command::Back,
                if is_searching {
                    say!("improve-key-cancel")
                } else if offers {
                    say!("improve-key-discard")
                } else {
                    say!("improve-key-back")
                },
            )),
            is_searching.then(|| KeyHint::new(Command::Confirm, say!("improve-key-stop")).urgent(true)),
            offers.then(|| KeyHint::new(Command::Confirm, say!("improve-key-keep")).urgent(true)),
        ];
        buttons.into_iter().flatten().collect()
    }

    /// The counts before and after, and under them the search's progress or the key to the lines on the board.
    fn draw_card(&self, canvas: &mut Canvas, mut side: Rect) {
        const ROW: f32 = 28.0;
        let theme = canvas.theme;
        let rows = [
            (say!("improve-moves"), self.before.0, self.after().0),
            (say!("improve-pushes"), self.before.1, self.after().1),
        ];
        let rows = &rows[..1 + usize::from(self.has_pushes())];
        let lines = [(ink::TROUBLE, say!("improve-extra-steps")), (ink::HINT, say!("improve-shorter-way"))];
        let lines = &lines[if self.savings.is_empty() { 2 } else { usize::from(self.shown_part().is_some()) }..];
        let foot = if self.search.is_some() { 24.0 } else { ROW * lines.len() as f32 };
        let card = side.cut_top(28.0 + ROW * (1 + rows.len()) as f32 + foot);
        widgets::panel(canvas, card);
        let mut inside = card.inset(16.0, 14.0);
        let mut line = |canvas: &mut Canvas, label: &str, cells: [(String, Color); 2], style: Style| {
            let mut row = inside.cut_top(ROW);
            for (text, color) in cells.iter().rev() {
                canvas.aligned(text, style, *color, row.cut_right(68.0), Align::Right);
            }
            canvas.text(label, Style::LABEL, theme.quiet, row);
        };
        line(canvas, "", [(say!("improve-yours"), theme.quiet), (say!("improve-new"), theme.accent)], Style::TAG);
        for &(ref label, before, after) in rows {
            let color = if after < before { theme.good } else { theme.text };
            line(canvas, label, [(before.to_string(), theme.text), (after.to_string(), color)], Style::STRONG);
        }
        if let Some(search) = &self.search {
            draw_progress(canvas, inside, search.share_done());
        } else {
            for (color, text) in lines {
                let mut row = inside.cut_top(ROW);
                let patch = row.cut_left(40.0).cut_left(32.0).centred(32.0, 18.0);
                canvas.round(patch, 6.0, theme.floor[0]);
                canvas.round(patch.centred(22.0, 5.0), 2.5, *color);
                canvas.text(text, Style::SMALL, theme.text, row);
            }
        }
    }

    pub fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        let Action::Command(command) = action else { return Next::Stay };
        self.status.clear();
        match command {
            Command::Back => return Next::Back,
            Command::Confirm => match &self.search {
                Some(search) => search.stop(),
                None if self.has_result() && self.can_keep => return self.keep(cx),
                None => return Next::Back,
            },
            Command::Left | Command::Right if !self.savings.is_empty() => {
                self.show(widgets::stepped(
                    &self.pictures(),
                    self.shown,
                    if command == Command::Left { -1 } else { 1 },
                ));
            }
            Command::Solution if self.has_result() => {
                let start = Session::new(Arc::clone(self.best.level()));
                return Next::Push(Scene::Watching(Box::new(Watching::new(
                    self.facts.clone(),
                    start,
                    &self.best.dirs(),
                    say!("watch-improved"),
                ))));
            }
            Command::Improve if self.search.is_none() && !self.is_optimal => self.start(self.best.dirs()),
            Command::NextTab | Command::PreviousTab if self.has_pushes() => {
                self.metric = self.metric.rank(Metric::Moves, Metric::Pushes).1;
                let best = self.metric.rank(self.best.moves(), self.best.pushes() as u64);
                let is_better = best < self.metric.rank(self.before.0, self.before.1);
                self.start(if is_better { self.best.dirs() } else { self.original_moves() });
            }
            Command::ZoomIn => self.view.camera.zoom(1),
            Command::ZoomOut => self.view.camera.zoom(-1),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        self.view.advance(&self.on_board, elapsed, cx);
        let Some(search) = &mut self.search else { return (false, Next::Stay) };
        if let Poll::Ready(improvement) = search.advance(elapsed) {
            self.search = None;
            improvement.into_iter().for_each(|improvement| self.finish(improvement));
        }
        (true, Next::Stay)
    }

    pub fn pace(&self) -> Pace {
        Pace::of(self.view.is_moving(), self.search.is_some())
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let speech = Speech::Notice(self.status.notice().unwrap_or_else(|| self.words()));
        let key =
            if self.savings.is_empty() || self.shown_part().is_some() { String::new() } else { say!("improve-lines") };
        let line = Some(key);
        let hud = Hud { facts: self.facts.clone(), session: &self.on_board, buttons: self.buttons(), speech, line };
        let layout = hud.lay_out(canvas, &self.view);
        let saving = self.savings.get(self.shown.0);
        let legs = saving.map(|saving| saving.parts.get(self.shown.1).map_or(&saving.legs, |part| &part.legs));
        self.view.draw(canvas, &self.on_board, layout.board, None, |canvas, view| {
            legs.into_iter().for_each(|legs| draw_legs(canvas, view, legs));
        });
        if let Some(sides) = hud.draw(canvas, &layout) {
            self.draw_card(canvas, sides.right);
        }
        if let (Some(line), Some(search)) = (layout.strip_line(), &self.search) {
            draw_progress(canvas, line, search.share_done());
        }
    }
}

fn draw_progress(canvas: &mut Canvas, rect: Rect, share: f32) {
    let theme = canvas.theme;
    let bar = rect.centred(rect.w, 8.0);
    canvas.round(bar, 4.0, theme.raised);
    canvas.round(Rect { w: (bar.w * share).max(8.0), ..bar }, 4.0, theme.coach);
}

/// The steps that were left out are thin and red, and those in their place are broad. Each keeps to its right, so
/// that a way there and a way back lie side by side.
fn draw_legs(canvas: &mut Canvas, view: &Viewport, legs: &[([Pos; 2], i32)]) {
    for (sign, color, width) in [(-1, ink::HINT, 0.13), (1, ink::TROUBLE, 0.07)] {
        let thickness = (view.tile * width).max(2.0);
        for (tiles, _) in legs.iter().filter(|(_, more)| more.signum() == sign) {
            let Some(dir) = tiles[0].dir_to(tiles[1]) else { continue };
            let (ahead, aside) = (heading(dir), heading(dir.clockwise()));
            let lane = view.tile * 0.15;
            let [from, to] = tiles.map(|pos| view.cell(pos).centre().offset(aside.x * lane, aside.y * lane));
            let shortened = |end: Point, by: f32| end.offset(ahead.x * by, ahead.y * by);
            let tip = shortened(to, -1.5 * lane);
            canvas.line(shortened(from, 0.7 * lane), tip, thickness, color);
            let head = Rect::around(tip, 1.6 * lane + thickness, 1.6 * lane + thickness);
            canvas.posed(Sprite::Chevron, head, Pose { tint: color, ..Pose::turned(dir) });
        }
    }
}
