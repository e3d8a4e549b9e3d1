//! The blocks of moves below one level of an export: its file's, in their order, and then the player's.

use crate::format::load::Loaded;
use crate::format::text::blocks::{MoveBlock, PlayedBlock, add_paragraph};
use crate::format::text::lines::starts_with_ignoring_case;
use crate::format::text::moves::{could_continue, wrapped};
use crate::format::text::notes::{self, NoteKey, clean};
use crate::format::write::moves_text;
use crate::level::Rules;
use crate::session::{RecordKind, SavedGame, SavedGames};

/// Which games are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportScope {
    /// None at all, so that nothing is given away.
    Levels,
    /// The player's records and snapshots, and the blocks that cannot be played.
    Records,
    /// All that the player has under either rules, and all that the file had, so that the result can take its place.
    Everything,
}

/// How many games were written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BlockCounts {
    pub solutions: usize,
    pub snapshots: usize,
}

/// What the player has of one level, under one set of rules.
#[derive(Clone, Debug, Default)]
pub struct PlayerGames {
    pub kept: SavedGames,
    pub under_way: Option<SavedGame>,
    /// The same in reverse, where the level has one under these rules.
    pub reverse: Option<Box<PlayerGames>>,
}

struct ExportBlock<'a> {
    /// With whether it is under the other rules. `None` for a block that cannot be played.
    game: Option<(SavedGame, bool)>,
    /// Where it comes from the level's file.
    read: Option<&'a MoveBlock>,
    notes: String,
    is_under_way: bool,
}

/// `games` are the player's under the level's own rules and under the others. `rules` are those it is written with.
pub fn write(
    loaded: &Loaded,
    games: &[PlayerGames; 2],
    scope: ExportScope,
    rules: Option<Rules>,
) -> (String, BlockCounts) {
    let own_rules = loaded.level.board.rules();
    let is_switched = rules.zip(own_rules).is_some_and(|(rules, own)| rules != own);
    let files_games = [&loaded.games, &loaded.other_rules];
    let (mut list, mut dropped) = (BlockList(Vec::new()), Vec::new());
    for read in &loaded.text.blocks {
        let game_of = |PlayedBlock { has_other_rules, index, .. }| {
            (files_games[usize::from(has_other_rules)].all()[index].clone(), has_other_rules)
        };
        let block = ExportBlock {
            game: read.played.map(game_of),
            read: Some(read),
            notes: read.notes.clone(),
            is_under_way: false,
        };
        if scope == ExportScope::Records && block.game.is_some() { dropped.push(block) } else { list.0.push(block) }
    }
    let records = [false, true].map(|is_other| {
        let (kept, files) = (&games[usize::from(is_other)].kept, files_games[usize::from(is_other)]);
        match scope {
            ExportScope::Everything => list.add_all(&[kept.all(), files.all()].concat().into(), is_other, scope),
            ExportScope::Records if is_other == is_switched => list.add_all(kept, is_other, scope),
            ExportScope::Records | ExportScope::Levels => [None, None],
        }
    });
    if scope == ExportScope::Everything {
        // Other programs take a `SaveGame` for their own autosave, so there is only one.
        let under_way =
            games.iter().zip([false, true]).filter_map(|(games, is_other)| Some((games.under_way.as_ref()?, is_other)));
        for (nth, (game, is_other)) in under_way.enumerate() {
            list.add(game, is_other).is_under_way = nth == 0;
        }
    }

    let (mut text, mut counts) = (String::new(), BlockCounts::default());
    add_paragraph(&mut text, &list.take_notes_of(&dropped));
    for mut block in list.0 {
        if let Some((game, is_other)) = &block.game {
            *(if game.is_snapshot() { &mut counts.snapshots } else { &mut counts.solutions }) += 1;
            if let Some(own) = own_rules
                && *is_other != is_switched
                && block.read.is_none()
            {
                block.notes = format!("{}: {}\n{}", NoteKey::PlayedUnder.name(), own.other().key(), block.notes);
            }
        }
        add_paragraph(&mut text, &block.text(&records));
        add_paragraph(&mut text, &block.notes);
    }
    (text, counts)
}

/// The holders of the move record and the push record.
type Records = [Option<SavedGame>; 2];

struct BlockList<'a>(Vec<ExportBlock<'a>>);

impl<'a> BlockList<'a> {
    fn add_all(&mut self, games: &SavedGames, is_other: bool, scope: ExportScope) -> Records {
        // A snapshot in the middle of a winning line can hold a record.
        let records = RecordKind::ALL
            .map(|kind| games.best(kind).map(|game| SavedGame { position: game.lurd.len(), ..game.clone() }));
        let others =
            games.in_order().into_iter().filter(|game| !game.is_snapshot() && scope == ExportScope::Everything);
        // Oldest first, so that an import keeps their order.
        let snapshots = games.all().iter().filter(|game| game.is_snapshot());
        for game in records.iter().flatten().chain(others).chain(snapshots) {
            self.add(game, is_other);
        }
        records
    }

    /// The block of this game. Where one has its moves already, that one gets the name and notes that it lacks.
    fn add(&mut self, game: &SavedGame, is_other: bool) -> &mut ExportBlock<'a> {
        let twins = self.twins(game, is_other);
        let named = |name: &str| twins.iter().copied().find(|&twin| self.0[twin].name() == heading_name(name));
        let is_said = |line: &str| twins.iter().any(|&twin| self.0[twin].notes.lines().any(|said| said == line));
        let notes = as_notes(game.notes.lines().filter(|line| line.is_empty() || !is_said(line)));
        let twin = if game.name.is_empty() { twins.first().copied() } else { named(&game.name).or_else(|| named("")) };
        let index = twin.unwrap_or_else(|| {
            let game = Some((game.clone(), is_other));
            self.0.push(ExportBlock { game, read: None, notes: String::new(), is_under_way: false });
            self.0.len() - 1
        });
        let block = &mut self.0[index];
        if let Some((written, _)) = &mut block.game
            && written.name.is_empty()
        {
            written.name.clone_from(&game.name);
        }
        // A `Comment:` block must stay whole, or its lines would be read as boards and moves.
        let has_comment = !notes.trim().is_empty() && notes::has_comment_block(&game.notes);
        add_paragraph(&mut block.notes, if has_comment { &game.notes } else { &notes });
        block
    }

    fn twins(&self, game: &SavedGame, is_other: bool) -> Vec<usize> {
        let is_twin = |(written, side): &(SavedGame, bool)| *side == is_other && written.is_same_game(game);
        (0..self.0.len()).filter(|&index| self.0[index].game.as_ref().is_some_and(is_twin)).collect()
    }

    /// The notes of the file's blocks that are not written, as comments, but for those that a twin has.
    fn take_notes_of(&self, dropped: &[ExportBlock]) -> String {
        let mut comments = String::new();
        for block in dropped {
            let (Some((game, is_other)), Some(read)) = (&block.game, block.read) else { continue };
            let twins = self.twins(game, *is_other);
            let is_said = |line: &str| twins.iter().any(|&twin| self.0[twin].notes.lines().any(|said| said == line));
            let notes = block.notes.lines().filter(|line| !line.is_empty() && !is_said(line));
            let notes: String = notes.flat_map(|line| [line, "\n"]).collect();
            let is_named = game.name.is_empty() || twins.iter().any(|&twin| self.0[twin].name() == block.name());
            if !notes.is_empty() || !is_named {
                comments += &notes::as_comment(&format!("{}\n{notes}", read.heading));
            }
        }
        comments
    }
}

impl ExportBlock<'_> {
    fn name(&self) -> String {
        self.game.as_ref().map(|(game, _)| heading_name(&game.name)).unwrap_or_default()
    }

    /// Its heading and its moves.
    fn text(&self, records: &[Records; 2]) -> String {
        let Some((game, is_other)) = &self.game else {
            return self.read.map(MoveBlock::as_it_stood).unwrap_or_default();
        };
        let holds = |holder: &Option<SavedGame>| holder.as_ref().is_some_and(|holder| holder.is_same_game(game));
        let kind = match records[usize::from(*is_other)].each_ref().map(holds) {
            _ if self.is_under_way => "SaveGame",
            _ if game.is_snapshot() => "Snapshot",
            [true, _] => "Solution/Moves",
            [_, true] => "Solution/Pushes",
            _ => "Solution",
        };
        let counts = counts_text(game);
        let heading = match (self.read, self.name().as_str()) {
            (_, "") => format!("{kind} {counts}"),
            (Some(read), _) if self.keeps(read, game) => read.heading.clone(),
            (_, name) => format!("{kind} {counts} ({name})"),
        };
        match self.read {
            Some(read) if read.played.is_some_and(|played| !played.is_exact) => format!("{heading}\n{}", read.moves),
            _ => format!("{heading}\n{}", wrapped(&moves_text(game))),
        }
    }

    /// Whether a heading that gives the game its name can stay: it claims nothing that may no longer be true.
    fn keeps(&self, read: &MoveBlock, game: &SavedGame) -> bool {
        let begins = |word: &str| starts_with_ignoring_case(read.heading.trim_start(), word);
        let fits = if game.is_snapshot() { begins("Snapshot") } else { !begins("Solution/") && !begins("Save") };
        fits && !self.is_under_way && !read.is_note && read.heading.contains(&game.name)
    }
}

/// The moves and pushes that stand, as a heading has them.
pub fn counts_text(game: &SavedGame) -> String {
    let made = &game.lurd[..game.position];
    format!("{}/{}", made.len(), made.bytes().filter(u8::is_ascii_uppercase).count())
}

/// A word such as "Dull" stands apart, or it would be read as moves with the line above for a heading.
pub fn as_notes<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let lines: Vec<&str> = lines.collect();
    let is_prose = |line: &str| !line.is_empty() && !could_continue(line.trim());
    let mut notes = String::new();
    for paragraph in lines.chunk_by(|above, below| is_prose(above) && is_prose(below)) {
        add_paragraph(&mut notes, &paragraph.join("\n"));
    }
    notes
}

/// A colon would make the heading a note.
pub fn heading_name(name: &str) -> String {
    clean(name).replace(':', " -")
}
