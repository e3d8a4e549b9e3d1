//! What is new, told once to a player who finished the town before it had a harbour.

use super::announcement::{self, Announcement};
use super::plots::{portrait, postmaster};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::campaign::Map;
use crate::library::{Address, Town};
use crate::session::Medal;
use crate::wording::{Worded, say};

/// Its name in the profile, among the celebrations that have been seen.
pub const KEY: &str = "harbour-news";

pub struct News {
    harbour: &'static Map,
    /// Of the lit buildings that have new rooms, the one with the most.
    pub renewed: Option<Address>,
}

impl News {
    pub fn due(town: &Town, cx: &Context) -> Option<News> {
        let (harbour, profile) = (Map::town().onward()?, cx.library.profile());
        let new_rooms = |&it: &Address| town.required(it).len() - town.count(town.required(it), Medal::Tick);
        let renewed = town.renewed_buildings().filter(|it| it.map() == Map::town()).max_by_key(new_rooms);
        let is_due = profile.has_celebrated(Map::town().ending.key()) && !profile.has_celebrated(KEY);
        is_due.then_some(News { harbour, renewed })
    }

    pub fn draw(&self, canvas: &mut Canvas, sheet: Rect) {
        let (words, stay) = match self.renewed {
            Some(address) => (say!("news-harbour-and-rooms", building = address.words()), address.words()),
            None => (say!("news-harbour"), Map::town().words()),
        };
        let rest = announcement::draw_buttons(canvas, sheet, 160.0, &self.harbour.words(), Some(&stay));
        let portrait = portrait(postmaster(), true);
        Announcement { portrait, caption: say!("news-caption"), words }.draw(canvas, rest, 1.0, 0.0);
    }
}
