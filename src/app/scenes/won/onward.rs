//! Where Enter leads after a win.

use crate::app::context::Context;
use crate::app::scenes::Scene;
use crate::app::scenes::calendar::Calendar;
use crate::app::scenes::ending::Ending;
use crate::app::scenes::next::{Next, Opening};
use crate::app::scenes::playing::game::LiveGame;
use crate::app::scenes::town;
use crate::generate::{Day, Kind, Recipe, random_seed};
use crate::level::Game;
use crate::library::{Address, LevelRef, Source};
use crate::wording::say;

pub enum Onward {
    Level(LevelRef),
    Puzzle(Recipe),
    Calendar(Kind, Day),
    /// Back to the town, where a client is waiting to say thanks.
    Thanks,
    /// Back to the town, and on to the next dark building, since nothing is left to do in this one.
    DriveOn,
    Ending(Game),
    Back,
}

impl Onward {
    pub fn after(live: &LiveGame, cx: &mut Context) -> Onward {
        let level = &live.level.level_ref;
        let is_first_win = live.is_first_win();
        if let Some(address) = Address::of(level) {
            return Onward::in_town(level, address, is_first_win, cx);
        }
        match (&level.pack.source, level.next()) {
            (&Source::Campaign(game), next) => match (level.pack.unsolved_from(level.index + 1, &mut cx.store), next) {
                (None, next) if is_first_win || next.is_none() => Onward::Ending(game),
                (_, Some(next)) => Onward::Level(next),
                (unsolved, None) => Onward::Level(LevelRef { index: unsolved.unwrap_or(0), ..level.clone() }),
            },
            (&Source::Puzzle { recipe, day: Some(day) }, _) => Onward::Calendar(recipe.kind(), day),
            (&Source::Puzzle { recipe, day: None }, _) => Onward::Puzzle(recipe),
            (_, next) => next.map_or(Onward::Back, Onward::Level),
        }
    }

    /// A first win leads to a room that is still open, and a later one simply to the next room.
    fn in_town(level: &LevelRef, address: Address, is_first_win: bool, cx: &mut Context) -> Onward {
        let town = cx.library.town(&mut cx.store);
        if town::awaits_thanks(&town, address, cx) {
            return Onward::Thanks;
        }
        let following = Some(level.index + 1).filter(|room| town.rooms(address).contains(room));
        let room = if is_first_win { town.next_job_after(level.index) } else { following };
        let drives_on = town.drives_on(address, is_first_win);
        room.map_or(if drives_on { Onward::DriveOn } else { Onward::Back }, |room| Onward::Level(town.level(room)))
    }

    pub fn label(&self, live: &LiveGame) -> String {
        match self {
            Onward::Level(level) if level.building().is_some() => say!("win-next-room"),
            Onward::Level(_) => say!("win-next-level"),
            Onward::Puzzle(_) => say!("win-another"),
            Onward::Calendar(..) => say!("win-calendar"),
            Onward::Thanks => say!("win-go-outside"),
            Onward::DriveOn => say!("win-drive-on"),
            Onward::Ending(_) => say!("win-ending"),
            Onward::Back if live.level.is_trial() => say!("play-key-editor"),
            Onward::Back => say!("play-key-menu"),
        }
    }

    pub fn follow(&self, cx: &mut Context) -> Next {
        match *self {
            Onward::Level(ref level) => Next::Play(level.clone(), Opening::Resume),
            Onward::Puzzle(mut recipe) => {
                let (Recipe::Graded { seed, .. } | Recipe::Maze { seed, .. }) = &mut recipe;
                *seed = random_seed();
                Next::Generate(recipe, None)
            }
            Onward::Calendar(kind, day) => Next::Replace(Scene::Dialog(Box::new(Calendar::new(kind, day)))),
            Onward::Ending(game) => Next::Replace(Scene::Ending(Ending::new(game, cx))),
            Onward::Thanks | Onward::DriveOn | Onward::Back => Next::Back,
        }
    }
}
