//! Laying out the playing scene: the board, the rules beside it, and the buttons that matter now.

use super::Playing;
use crate::app::board::Setting;
use crate::app::context::Context;
use crate::app::games::guide;
use crate::app::geometry::Rect;
use crate::app::input::{Command, Control, Part, Role};
use crate::app::scenes::help::HelpPage;
use crate::app::scenes::hud::{Hud, LevelFacts, Speech};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, KeyHint};
use crate::campaign::Building;
use crate::generate::Kind;
use crate::grid::Dir;
use crate::level::{Board, Rules};
use crate::library::{LevelRef, Source};
use crate::rules::Position;
use crate::wording::say;
use crate::words::count;

/// What Mr. Mover says outside the town when a box is unpacked, with `{}` for the furniture.
const ON_UNPACKING: [&str; 3] =
    ["That is the {} delivered.", "The {}, and not a scratch!", "So it was the {} that weighed so much."];
/// The rules stay on screen until one of this many levels at the start of a chapter or a file is solved.
const OPENING_LEVELS: usize = 10;

/// Whether the player has yet to solve anything where this level comes from.
pub fn is_new_to(level_ref: &LevelRef, cx: &mut Context) -> bool {
    let pack = &level_ref.pack;
    let chapter =
        pack.chapters.iter().map(|(_, levels)| levels.clone()).find(|levels| levels.contains(&level_ref.index));
    let mut opening = chapter.unwrap_or(0..pack.entries.len()).take(OPENING_LEVELS);
    pack.source != Source::Trial && !opening.any(|index| pack.is_solved(index, &mut cx.store))
}

impl Playing {
    pub fn facts(&self, cx: &Context) -> LevelFacts {
        let game = match self.level_ref.pack.source {
            Source::Campaign(game) if self.is_under_own_rules() => game.name(),
            _ => self.guide().caption,
        };
        LevelFacts {
            title: self.level_ref.title(),
            caption: match self.level_ref.building().filter(|_| self.is_under_own_rules()) {
                Some(_) => self.level_ref.whereabouts(),
                None => format!("{game} · {}", self.level_ref.whereabouts()),
            },
            setting: self.view.setting,
            par: self.par(cx),
            star: self.star.clone(),
            records: self.records(cx),
            orientation: self.orientation,
        }
    }

    /// Whether a win now is the first that counts for this level.
    pub fn is_first_win(&self) -> bool {
        !self.before.is_some_and(|before| before.solved_unpeeked) && self.is_under_own_rules()
    }

    pub fn way_back(&self) -> KeyHint {
        KeyHint::new(Command::Back, if self.is_trial() { "Editor" } else { "Menu" })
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
            Command::Improve,
            Command::Solutions,
            Command::Snapshot,
            Command::CopySolution,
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
        guide::shift_label(self.session.position(), self.kind())
            .map(|label| KeyHint::group("Shift+arrow", label).standing_for(Dir::ALL.map(Command::Shifted)))
    }

    pub fn help_page(&self, cx: &Context) -> HelpPage {
        let letters =
            [Command::Up, Command::Left, Command::Down, Command::Right].map(|command| cx.key(command).to_string());
        let mut keys = vec![KeyHint::group("Arrows", format!("Move, or {}", letters.join(" ")))];
        keys.extend((!self.session.is_won()).then(|| KeyHint::new(Command::Confirm, Command::Actions.name())));
        keys.extend(self.shift_hint());
        keys.extend(self.session.level().board.rules().map(|_| KeyHint::group("Drag", "Push a box")));
        keys.push(KeyHint::group("Wheel", "Scrub the history"));
        let pair = |first: Command, second: Command| format!("{} {}", cx.key(first), cx.key(second));
        let has_neighbours = self.level_ref.pack.entries.len() > 1;
        let levels = KeyHint::group(pair(Command::PreviousLevel, Command::NextLevel), "Previous, next level");
        keys.extend(has_neighbours.then_some(levels.standing_for([Command::PreviousLevel, Command::NextLevel])));
        let turning = KeyHint::group(pair(Command::TurnView, Command::MirrorView), "Turn, mirror the view");
        keys.extend(
            (!self.guide().hides_walls).then_some(turning.standing_for([Command::TurnView, Command::MirrorView])),
        );
        keys.extend(self.key_groups().concat());
        let legend = guide::legend_of(&self.session.level().board)
            .into_iter()
            .map(|(sprite, text)| (sprite, text.into()))
            .collect();
        HelpPage { title: format!("How to play {}", self.kind().game().name()), kind: Some(self.kind()), legend, keys }
    }

    /// Four buttons that are always there, and before them those that matter just now.
    fn buttons(&self) -> Vec<KeyHint> {
        let guide = self.guide();
        let can_redo = self.session.history().len() < self.session.run().moves.len();
        let for_now = [
            self.view.camera.is_cropped().then(|| KeyHint::new(Command::ZoomOut, "Zoom out")),
            guide
                .hides_walls
                .then(|| KeyHint::new(Command::Walls, if self.view.reveals { "Hide walls" } else { "Peek" })),
            guide.has_marks.then(|| KeyHint::new(Command::Mark, "Mark").urgent(self.gestures.marker.room.is_some())),
            (guide.can_be_lost && self.coach.loss().is_some())
                .then(|| KeyHint::new(Command::Rewind, "Rewind").urgent(true)),
            can_redo.then(|| KeyHint::of(Command::Redo)),
        ];
        let hint =
            if self.coach.can_show() { KeyHint::new(Command::Hint, "Show me") } else { KeyHint::of(Command::Hint) };
        let always = [KeyHint::of(Command::Undo), KeyHint::of(Command::Restart), hint];
        for_now.into_iter().flatten().chain(always).chain([self.way_back()]).collect()
    }

    /// The scene's message. The tip gives way to a word on what was just unpacked.
    fn speech(&self, cx: &Context) -> Speech {
        let tip = self.session.level().notes.tip.as_ref();
        match (self.message(cx), &self.view.unpacked) {
            (Some(notice), _) if notice.is_own_voice => match self.session.position() {
                Position::Push(_) | Position::Warp(..) => {
                    Speech::OwnVoice(notice, Setting::house().client_name, Setting::house().client)
                }
                Position::Maze(..) => Speech::OwnVoice(notice, "The mouse", Sprite::MousePortrait.drawing()),
            },
            (Some(notice), None) => Speech::Notice(notice),
            (Some(notice), Some(_)) if tip != Some(&notice.text) => Speech::Notice(notice),
            (_, Some(name)) => {
                let lines = self.level_ref.building().map_or(ON_UNPACKING, |building| building.client().on_unpacking);
                Speech::SmallTalk(lines[name.len() % lines.len()].replace("{}", name))
            }
            (None, None) => Speech::SmallTalk(self.guide().goal.to_owned()),
        }
    }

    /// The frame round this level, with the given buttons and words.
    pub fn hud(&self, buttons: Vec<KeyHint>, speech: Speech, cx: &Context) -> Hud<'_> {
        let line = self.shows_rules.then(|| guide::rules_in_a_line(&self.session.level().board));
        Hud { facts: self.facts(cx), session: &self.session, buttons, speech, line }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let layout = self.hud(self.buttons(), self.speech(cx), cx).lay_out(canvas, &self.view);
        let mut board = layout.board;
        let over_board = (self.view.reveals && !layout.has_side_cards()).then(|| board.cut_right(200.0));
        self.draw_board(canvas, board);
        let sides = self.hud(self.buttons(), self.speech(cx), cx).draw(canvas, &layout);
        if let Some(sides) = sides.as_ref().filter(|_| self.shows_rules) {
            self.draw_rules(canvas, sides.left);
            self.draw_controls(canvas, sides.right);
        }
        if let Some(place) = sides.map(|sides| sides.right).or(over_board).filter(|_| self.view.reveals) {
            self.draw_wall_list(canvas, place);
        }
    }

    pub fn draw_board(&mut self, canvas: &mut Canvas, area: Rect) {
        let control = Control::new(Role::Board, say!("control-board"), Part::Board, 0);
        canvas.control(area, control.focused(!self.session.is_won()));
        self.picture.show(self.coach.picture());
        self.view.is_worried = self.coach.loss().is_some();
        self.view.draw(canvas, &self.session, area, self.gestures.marker.room, |canvas, view| {
            self.picture.draw(canvas, view);
            self.gestures.draw(canvas, view, self.session.position());
        });
    }

    fn draw_rules(&self, canvas: &mut Canvas, mut side: Rect) {
        const PICTURE: f32 = 36.0;
        let mut legend = guide::legend_of(&self.session.level().board);
        // What this level adds to the game's own rules comes first, and is lit.
        let added = legend.len() - guide::legend(self.kind()).len();
        legend.rotate_right(added);
        let floor = guide::floor(self.kind(), canvas.theme);
        let width = side.w - PICTURE - 34.0;
        let mut rows: Vec<f32> = legend
            .iter()
            .map(|(_, text)| canvas.paragraph_height(text, Style::CAPTION, width, 5).max(PICTURE) + 8.0)
            .collect();
        while rows.iter().sum::<f32>() + 52.0 > side.h && !rows.is_empty() {
            rows.pop();
        }
        let mut inside = titled_panel(canvas, side.cut_top(52.0 + rows.iter().sum::<f32>()), "How to play");
        for (n, (&(sprite, text), &height)) in legend.iter().zip(&rows).enumerate() {
            let mut row = inside.cut_top(height);
            if n < added {
                canvas.round(row.inset(-5.0, 1.0), 9.0, canvas.theme.lit);
            }
            let patch = row.cut_left(PICTURE).centred(PICTURE, PICTURE);
            canvas.round(patch, 6.0, floor);
            canvas.sprite(sprite, patch.inset(1.0, 1.0));
            canvas.paragraph(text, Style::CAPTION, canvas.theme.text, row.cut_right(width), Align::Left);
        }
    }

    fn draw_controls(&self, canvas: &mut Canvas, mut side: Rect) {
        const ROW: f32 = 34.0;
        if self.view.reveals || self.session.can_undo() {
            return;
        }
        let shift = self.shift_hint().filter(|_| self.level_ref.building() != Some(Building::Cottage));
        let hints: Vec<KeyHint> = [KeyHint::group("Arrows", "Move")].into_iter().chain(shift).collect();
        let card = side.cut_top(20.0 + ROW * hints.len() as f32);
        widgets::panel(canvas, card);
        let mut inside = card.inset(16.0, 10.0);
        hints.iter().for_each(|hint| widgets::key_row(canvas, inside.cut_top(ROW), hint, 0.0));
    }

    fn draw_wall_list(&mut self, canvas: &mut Canvas, rect: Rect) {
        let Board::Maze(maze) = &self.session.level().board else { return };
        let walls: Vec<String> = maze.walls().map(|wall| wall.to_string()).collect();
        let columns = ((rect.w - 24.0) / 72.0) as usize;
        let height = rect.h.min(52.0 + 24.0 * walls.len().div_ceil(columns) as f32);
        let list = titled_panel(canvas, Rect { h: height, ..rect }, &format!("{} in all", count(walls.len(), "wall")));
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
    let mut inside = rect.inset(12.0, 10.0);
    canvas.text(title, Style::STRONG, canvas.theme.text, inside.cut_top(32.0).inset(4.0, 0.0));
    inside
}
