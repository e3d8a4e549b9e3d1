//! The player's reverse games in an export. Those of the level's file go out as they stood.

use super::blocks::{BlockCounts, ExportScope, PlayerGames, as_notes, counts_text, heading_name};
use crate::format::load::Loaded;
use crate::format::text::blocks::add_paragraph;
use crate::format::text::moves::wrapped;
use crate::format::text::notes::NoteKey;
use crate::format::write::moves_text;
use crate::level::Rules;
use crate::session::SavedGame;

/// Adds the blocks that the file lacks to `text`. `rules` are those that the level is written with.
pub fn write(
    text: &mut String,
    counts: &mut BlockCounts,
    (loaded, games): (&Loaded, &PlayerGames),
    scope: ExportScope,
    rules: Option<Rules>,
) {
    let is_whole = scope == ExportScope::Everything;
    let kept = games.kept.all().iter().filter(|game| is_whole || game.is_snapshot());
    let mut written: Vec<&SavedGame> = loaded.reverse_games.all().iter().collect();
    for game in kept.chain(games.under_way.iter().filter(|_| is_whole)) {
        let name = heading_name(&game.name);
        let is_twin =
            |other: &&SavedGame| other.is_same_game(game) && (name.is_empty() || heading_name(&other.name) == name);
        if written.iter().any(is_twin) {
            continue;
        }
        written.push(game);
        let kind = if game.is_snapshot() { "Snapshot" } else { "Solution" };
        let name = if name.is_empty() { name } else { format!(" ({name})") };
        add_paragraph(
            text,
            &format!("Reverse Mode {kind} {}{name}\n{}", counts_text(game), wrapped(&moves_text(game))),
        );
        let notes = game.notes.lines().filter(|line| !line.starts_with(NoteKey::PlayedUnder.name()));
        let played_under = format!("{}: {}", NoteKey::PlayedUnder.name(), Rules::Classic.key());
        let played_under = (rules != Some(Rules::Classic)).then_some(played_under.as_str());
        add_paragraph(text, &as_notes(played_under.into_iter().chain(notes)));
    }
    for game in written {
        *(if game.is_snapshot() { &mut counts.snapshots } else { &mut counts.solutions }) += 1;
    }
}
