//! The levels of a file, ready to play.

use std::sync::Arc;

use crate::format::problem::{Cause, Problem};
use crate::format::text::blocks::{LevelText, add_paragraph};
use crate::format::text::notes::{NoteKey, as_comment, clean, value_in};
use crate::grid::Dir;
use crate::level::{Board, Level, LevelId, Room, Rules};
use crate::rules::Position;
use crate::session::{Continuation, Origin, SavedGame, SavedGames, Session};

/// A level that was read.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The true start, also where the file drew a later position.
    pub level: Arc<Level>,
    /// The smaller board that release 0.1.0 read from the same text, if it left out rows. Progress that was stored
    /// under that board's id belongs to this level.
    pub earlier_reading: Option<Arc<Room>>,
    /// Where the file is a save: what `Session::load` goes on from.
    pub save: Option<Box<Continuation>>,
    /// The solutions and snapshots that its file holds. A save's own history is one of them.
    pub games: SavedGames,
    /// Those that it marks as played under the other push rules.
    pub other_rules: SavedGames,
    /// Those that are played in reverse, which is always under Classic rules.
    pub reverse_games: SavedGames,
    /// Its part of the file, as it stood.
    pub text: Arc<LevelText>,
    /// Where a folder was read: the path of the level's file within it.
    pub member: Option<Arc<str>>,
    pub warnings: Vec<Problem>,
}

/// A level that cannot be played.
#[derive(Clone, Debug)]
pub struct Broken {
    pub title: String,
    pub problem: Problem,
    pub text: Arc<LevelText>,
}

impl Broken {
    /// One that has no text to keep.
    pub fn new(title: String, problem: Problem) -> Broken {
        Broken { title, problem, text: Arc::default() }
    }
}

/// The levels of a file or a folder, in order. Never empty.
#[derive(Clone, Debug)]
pub struct Collection {
    pub title: String,
    pub author: Option<String>,
    /// The text above the first level, as it stood.
    pub header: String,
    pub entries: Vec<Result<Loaded, Broken>>,
    /// The files of a folder or a zip that hold no level.
    pub left_out: Vec<String>,
    /// About a folder as a whole. Those about a level are the level's.
    pub warnings: Vec<Problem>,
}

impl Collection {
    pub fn new(title: String, entries: Vec<Result<Loaded, Broken>>) -> Collection {
        Collection { title, author: None, header: String::new(), entries, left_out: Vec::new(), warnings: Vec::new() }
    }

    /// For levels that will stand among those of other files: the header becomes a comment of the first.
    pub(in crate::format) fn move_header_to_levels(&mut self) {
        let header = std::mem::take(&mut self.header);
        let game = value_in(&header, NoteKey::Game).map(|game| format!("Game: {}", clean(game)));
        let mut comment = as_comment(&header);
        for entry in &mut self.entries {
            if comment.is_empty() && game.is_none() {
                break;
            }
            let text = Arc::make_mut(entry.as_mut().map_or_else(|broken| &mut broken.text, |loaded| &mut loaded.text));
            add_paragraph(&mut text.notes, &std::mem::take(&mut comment));
            add_paragraph(&mut text.notes, game.as_deref().unwrap_or(""));
        }
    }

    /// Its levels as those of a folder, in which its file has this name.
    pub(in crate::format) fn into_members(mut self, name: &str) -> impl Iterator<Item = Result<Loaded, Broken>> {
        self.move_header_to_levels();
        let member: Arc<str> = clean(name).into();
        self.entries.into_iter().map(move |entry| match entry {
            Ok(loaded) => Ok(Loaded { member: Some(member.clone()), ..loaded }),
            Err(broken) => Err(Broken { problem: broken.problem.in_file(name).into(), ..broken }),
        })
    }
}

impl Loaded {
    /// A level that came from no file.
    pub fn new(level: Arc<Level>) -> Loaded {
        Loaded {
            level,
            earlier_reading: None,
            save: None,
            games: SavedGames::default(),
            other_rules: SavedGames::default(),
            reverse_games: SavedGames::default(),
            text: Arc::default(),
            member: None,
            warnings: Vec::new(),
        }
    }

    /// The id of the earlier reading, under the level's present rules.
    pub fn earlier_id(&self) -> Option<LevelId> {
        Some(Board::Push(self.earlier_reading.as_ref()?.with_rules(self.level.board.rules()?)).id())
    }

    /// `None` if it has no `reverse_games`.
    pub fn board_of_reverse_games(&self) -> Option<Board> {
        self.reverse_games.all().first()?;
        self.level.with_rules(Rules::Classic).board.reversed().ok()
    }

    /// Takes games that were found outside its file.
    pub(in crate::format) fn add_games(&mut self, games: Vec<SavedGame>) {
        self.games = [self.games.all(), &games].concat().into();
        Arc::make_mut(&mut self.level).notes.solution = shortest_solution(self.games.all());
    }

    /// The level under the other push rules, with only the games that its file marks with those.
    pub fn under_other_rules(&self) -> Option<Loaded> {
        let level = Arc::new(self.level.with_rules(self.level.board.other_rules()?));
        let (games, earlier_reading) = (self.other_rules.clone(), self.earlier_reading.clone());
        Some(Loaded { games, earlier_reading, ..Loaded::new(level) })
    }

    /// The game as the file has it: at the level's start, or where the save goes on.
    pub fn session(&self) -> Session {
        let mut session = Session::new(Arc::clone(&self.level));
        if let Some(save) = &self.save {
            session.load(save);
        }
        session
    }

    /// The same under other push rules. Where they forbid a save's moves, the saved position becomes the start.
    pub fn with_rules(&self, rules: Rules) -> Loaded {
        let Board::Push(room) = &self.level.board else { return self.clone() };
        let rules = if room.has_both_rules() { rules } else { room.rules() };
        let mut switched = Loaded { level: Arc::new(self.level.with_rules(rules)), ..self.clone() };
        if rules != room.rules() {
            let games = [self.games.checked(&switched.level.board).all(), self.other_rules.all()].concat();
            (switched.games, switched.other_rules) = (games.into(), SavedGames::default());
            // Its blocks point into the games that were read.
            switched.text = Arc::default();
        }
        let Some(save) = self.save.as_ref().filter(|save| !Session::new(Arc::clone(&switched.level)).load(save)) else {
            return switched;
        };
        let session = self.session();
        if let Position::Push(state) = session.position()
            && let Ok(room) = Room::new(state.tiles().clone(), state.avatar(), rules, room.dialect())
        {
            Arc::make_mut(&mut switched.level).board = Board::Push(room);
            (switched.games, switched.reverse_games) = Default::default();
            let origin = Origin { moves: session.moves(), ..Origin::default() };
            switched.save = Some(Box::new(Continuation { origin, aids: save.aids, ..Continuation::default() }));
            switched.warnings.push(Cause::HistoryAgainstRules { rules: rules.key() }.into());
        }
        switched
    }
}

pub fn shortest_solution(games: &[SavedGame]) -> Option<Vec<Dir>> {
    games.iter().filter(|game| game.wins).min_by_key(|game| game.counts.moves).map(SavedGame::dirs)
}
