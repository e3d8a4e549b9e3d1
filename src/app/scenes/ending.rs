//! The end of a game's levels. The town has an ending of its own.

use super::hud::draw_quote;
use super::next::Next;
use crate::app::board::mover::Mood;
use crate::app::board::{Effects, Setting, backdrop, confetti};
use crate::app::context::Context;
use crate::app::games::guide;
use crate::app::geometry::{Point, Rect};
use crate::app::input::{Action, Command};
use crate::app::pace::Pace;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{PANEL_RADIUS, Style, seconds};
use crate::app::ui::widgets;
use crate::campaign::Venue;
use crate::level::Game;
use crate::library::Pack;
use crate::session::Medal;
use crate::sound::Cue;
use crate::wording::campaign::VenueLine;
use crate::wording::say;

const BURSTS: f32 = 3.0;

pub struct Ending {
    game: Game,
    levels: usize,
    stars: usize,
    /// In bursts of confetti.
    age: f32,
}

impl Ending {
    pub fn new(game: Game, cx: &mut Context) -> Ending {
        let pack = Pack::campaign(game);
        let stars = (0..pack.entries.len())
            .filter(|&index| cx.library.medal(&pack, index, &mut cx.store) >= Medal::Star)
            .count();
        cx.sound(Cue::Win);
        Ending { game, levels: pack.entries.len(), stars, age: if cx.settings.reduced_motion { BURSTS } else { 0.0 } }
    }

    pub fn apply(&mut self, action: Action) -> Next {
        match action {
            Action::Command(Command::Confirm | Command::Back) => Next::Back,
            _ => Next::Pass,
        }
    }

    pub fn advance(&mut self, elapsed: f32) -> (bool, Next) {
        self.age += elapsed / seconds::CELEBRATION;
        (false, Next::Stay)
    }

    pub fn pace(&self) -> Pace {
        Pace::of(self.age < BURSTS, false)
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let (title, hero, prop) = match self.game {
            Game::Mover | Game::Classic => (say!("ending-boxes-title"), Sprite::MoverCheer, Sprite::BoxHome),
            Game::Warp => (say!("ending-warp-title"), Sprite::MoverCheer, Sprite::Finish),
            Game::Maze => (say!("ending-maze-title"), Sprite::Mouse, Sprite::Cheese),
        };
        let (theme, venue) = (canvas.theme, Venue::of(self.game));
        let mut page = canvas.area().centred(560.0, if venue.is_some() { 432.0 } else { 408.0 });
        if let Some(setting) = venue.map(Setting::at) {
            let paper = page.inset(-8.0, -16.0);
            let place = backdrop::draw(canvas, setting, paper, canvas.area());
            if let Some((client, place)) = setting.standing_client.zip(place) {
                client.draw(canvas, place, Mood::Cheering, &Effects::default());
            }
            widgets::panel(canvas, paper);
        }
        let floor = page.cut_top(176.0).centred(432.0, 176.0);
        canvas.round(floor, PANEL_RADIUS, guide::floor(guide::plain_kind(self.game), theme));
        canvas.sprite(hero, floor.centred(144.0, 144.0));
        for side in [-136.0, 136.0] {
            canvas.sprite(prop, floor.centred(96.0, 96.0).offset(side, 24.0));
        }
        page.cut_top(if venue.is_some() { 12.0 } else { 24.0 });
        canvas.centred(&title, Style::DISPLAY, theme.text, page.cut_top(48.0));
        if let Some(venue) = venue {
            let strip = page.cut_top(76.0).inset(40.0, 5.0);
            draw_quote(canvas, strip, Setting::at(venue), &VenueLine::Farewell.of(venue), true);
        } else {
            canvas.paragraph(&say!("ending-boxes"), Style::BODY, theme.quiet, page.cut_top(32.0), Align::Centre);
        }
        let tally = say!("ending-tally", levels = self.levels, stars = self.stars);
        canvas.centred(&tally, Style::STRONG, theme.accent, page.cut_top(32.0));
        canvas.centred(&say!("ending-more"), Style::SMALL, theme.quiet, page.cut_top(32.0));
        widgets::button(
            canvas,
            Rect::around(page.centre().offset(0.0, 8.0), 240.0, 44.0),
            &say!("ending-back"),
            Command::Confirm,
            true,
        );
        if self.age < BURSTS {
            let side = [0.0, -180.0, 180.0][self.age as usize];
            confetti(canvas, Point::new(floor.centre().x + side, floor.centre().y), self.age.fract());
        }
    }
}
