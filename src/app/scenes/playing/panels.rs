//! Laying out the playing scene: the board, the rules beside it, and the keys that work now.

use super::Playing;
use crate::app::context::Context;
use crate::app::games::{draw_annotation, guide};
use crate::app::geometry::Rect;
use crate::app::input::{Command, Part, Target};
use crate::app::scenes::help::HelpPage;
use crate::app::scenes::hud::{Hud, LevelFacts};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, KeyHint};
use crate::generate::Kind;
use crate::level::{Board, Rules};
use crate::library::Source;
use crate::words::count;

impl Playing {
    pub fn facts(&self, cx: &Context) -> LevelFacts {
        let game = match self.level_ref.pack.source {
            Source::Campaign(game) if self.is_under_own_rules() => game.name(),
            _ => self.guide().caption,
        };
        LevelFacts {
            title: self.level_ref.title(),
            caption: format!("{game} · {}", self.level_ref.whereabouts()),
            par: self.par(cx),
            star: self.star.clone(),
        }
    }

    pub fn way_back(&self) -> KeyHint {
        KeyHint::new(Command::Back, if self.is_trial() { "Editor" } else { "Levels" })
    }

    /// The keys of every move, then those that this level adds, then the rest.
    fn key_groups(&self) -> [Vec<KeyHint>; 3] {
        let hint = KeyHint::of;
        let named = KeyHint::new;
        let guide = self.guide();
        let other_rules = self.session.level().board.rules().map(|rules| match rules {
            Rules::Mover => guide::of(Kind::Classic).caption,
            Rules::Classic => guide::of(Kind::Mover).caption,
        });
        let special = [
            guide.hides_walls.then(|| named(Command::Walls, if self.view.reveals { "Hide walls" } else { "Peek" })),
            guide.can_be_lost.then(|| hint(Command::Rewind).urgent(self.coach.loss().is_some())),
            guide.has_marks.then(|| hint(Command::Mark).urgent(self.gestures.marker.room.is_some())),
            other_rules.map(|label| named(Command::Rules, label)),
        ];
        let clearing = guide.has_marks.then(|| KeyHint::new(Command::Delete, "Clear the marks"));
        let zoom = [Command::ZoomIn, Command::ZoomOut];
        let rest = [
            Command::Solution,
            Command::Best,
            Command::Save,
            Command::Open,
            Command::Copy,
            Command::Paste,
            Command::Edit,
            Command::New,
        ];
        let (early, late): (&[Command], &[Command]) =
            if self.view.camera.is_partial() { (&zoom, &[]) } else { (&[], &zoom) };
        let rest =
            early.iter().chain(&rest).chain(late).chain(&[Command::Settings, Command::FullScreen, Command::Quit]);
        [
            [Command::Undo, Command::Redo, Command::Restart, Command::Hint].map(hint).into(),
            special.into_iter().flatten().collect(),
            clearing.into_iter().chain(rest.copied().map(hint)).collect(),
        ]
    }

    fn shift_hint(&self) -> Option<KeyHint> {
        self.guide().shift_label.map(|label| KeyHint::group("Shift+arrow", label))
    }

    pub(super) fn help_page(&self, cx: &Context) -> HelpPage {
        let letters =
            [Command::Up, Command::Left, Command::Down, Command::Right].map(|command| cx.key(command).to_string());
        let mut keys = vec![KeyHint::group("Arrows", &format!("Move, or {}", letters.join(" ")))];
        keys.extend(self.shift_hint());
        keys.push(KeyHint::group("Wheel", "Scrub the history"));
        keys.extend(self.key_groups().concat());
        HelpPage { title: format!("How to play {}", self.kind().name()), kind: Some(self.kind()), keys }
    }

    pub(super) fn draw_page(&mut self, canvas: &mut Canvas, cx: &Context) {
        let [mut hints, special, rest] = self.key_groups();
        if canvas.is_narrow() {
            hints.extend(special.into_iter().take(1));
        } else {
            hints.insert(0, KeyHint::group("Arrows", "Move"));
            hints.splice(1..1, self.shift_hint().filter(|_| canvas.area().w >= 1200.0));
            hints.extend(special);
        }
        hints.extend([
            self.way_back(),
            KeyHint::new(Command::Help, if canvas.is_narrow() { "More" } else { "All keys" }),
        ]);
        let line = self.guide().rules_in_a_line;
        let mut areas =
            Hud { facts: self.facts(cx), session: self.session(), hints, notice: self.message(cx), line, badge: None }
                .draw(canvas);
        match areas.side {
            Some(side) if self.view.reveals => self.draw_wall_list(canvas, side),
            None if self.view.reveals => self.draw_wall_list(canvas, areas.board.cut_right(240.0)),
            Some(mut side) => {
                self.draw_rules(canvas, &mut side);
                draw_more_keys(canvas, side, &rest);
            }
            None => {}
        }
        self.draw_board(canvas, areas.board);
    }

    pub fn draw_board(&mut self, canvas: &mut Canvas, area: Rect) {
        canvas.target(area, Target::Part(Part::Board, 0));
        self.view.draw(canvas, &self.session, area, self.gestures.marker.room, |canvas, view| {
            self.coach.picture().iter().for_each(|annotation| draw_annotation(canvas, view, annotation));
            self.gestures.draw(canvas, view, self.session.position());
        });
    }

    fn draw_rules(&self, canvas: &mut Canvas, side: &mut Rect) {
        let legend = guide::legend(self.kind());
        let row = ((side.h - 64.0) / legend.len() as f32).min(if legend.len() > 3 { 48.0 } else { 56.0 });
        let mut inside = titled_panel(canvas, side.cut_top(64.0 + row * legend.len() as f32), "How to play");
        for &(sprite, text) in legend {
            widgets::legend_row(canvas, inside.cut_top(row), sprite, guide::floor(self.kind(), canvas.theme), text);
        }
        side.cut_top(widgets::gap(canvas));
    }

    fn draw_wall_list(&mut self, canvas: &mut Canvas, rect: Rect) {
        let Board::Maze(maze) = &self.session.level().board else { return };
        let walls: Vec<String> = maze.walls().map(|wall| wall.to_string()).collect();
        let columns = ((rect.w - 40.0) / 72.0) as usize;
        let height = rect.h.min(64.0 + 24.0 * walls.len().div_ceil(columns) as f32);
        let list =
            titled_panel(canvas, Rect { h: height, ..rect }, &format!("{} between rooms", count(walls.len(), "wall")));
        self.wall_list.list(canvas, list, (walls.len().div_ceil(columns), 24.0), 0, |canvas, row, rect| {
            for (n, wall) in walls.iter().skip(row * columns).take(columns).enumerate() {
                canvas.text(wall, Style::SMALL, canvas.theme.text, rect.column(n, columns, 0.0));
            }
        });
    }
}

/// Returns the room under the title.
fn titled_panel(canvas: &mut Canvas, rect: Rect, title: &str) -> Rect {
    widgets::panel(canvas, rect);
    let mut inside = rect.inset(20.0, 16.0);
    canvas.text(title, Style::STRONG, canvas.theme.text, inside.cut_top(32.0).offset(0.0, -4.0));
    inside
}

/// As many as there is room for. The help sheet has them all.
fn draw_more_keys(canvas: &mut Canvas, mut side: Rect, hints: &[KeyHint]) {
    const ROW: f32 = 34.0;
    let shown = hints.len().min(((side.h - 24.0) / ROW) as usize).min(6);
    if shown == 0 {
        return;
    }
    let panel = side.cut_top(24.0 + ROW * shown as f32);
    widgets::panel(canvas, panel);
    let mut inside = panel.inset(20.0, 12.0);
    for hint in &hints[..shown] {
        widgets::key_row(canvas, inside.cut_top(ROW), hint, 72.0);
    }
}
