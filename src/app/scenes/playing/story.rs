//! What the client says outside the buildings' own rooms: a venue's story, and the lines of a daily job.

use std::ops::Range;

use super::game::LiveGame;
use crate::app::context::Context;
use crate::campaign::Chapter;
use crate::library::Source;
use crate::wording::campaign::{ChosenLine, JobLine, VenueLine};

/// The line that opens a venue's chapter, on its first level.
pub fn opening(game: &LiveGame) -> Option<String> {
    let (venue, (chapter, levels)) = (game.view.setting.venue?, chapter_of(game)?);
    (game.level.level_ref.index == levels.start).then(|| VenueLine::Opening(chapter).of(venue))
}

/// `None` unless this is a daily job.
pub fn of_job(game: &LiveGame, line: JobLine) -> Option<ChosenLine> {
    let Source::Puzzle { day: Some(_), .. } = game.level.source() else { return None };
    let setting = game.view.setting;
    setting
        .venue
        .map(|venue| VenueLine::Job(line).id(venue))
        .or_else(|| Some(line.id(setting.building?)))
        .map(ChosenLine)
}

/// A chapter's story goes on with each first win, so it is told in order whichever level comes first.
pub fn after_win(game: &LiveGame, cx: &mut Context) -> Option<ChosenLine> {
    let Some((venue, (chapter, levels))) = game.view.setting.venue.zip(chapter_of(game)) else {
        return of_job(game, JobLine::Thanks);
    };
    let level = &game.level.level_ref;
    let others = levels.filter(|&index| index != level.index && level.pack.is_solved(index, &mut cx.store)).count();
    // A win after a peek solves nothing.
    let is_news = game.is_first_win() && level.pack.is_solved(level.index, &mut cx.store);
    is_news.then(|| ChosenLine(VenueLine::Story(chapter, others).id(venue)))
}

fn chapter_of(game: &LiveGame) -> Option<(&'static Chapter, Range<usize>)> {
    let level = &game.level.level_ref;
    level.pack.chapters.iter().find(|(_, levels)| levels.contains(&level.index)).cloned()
}
