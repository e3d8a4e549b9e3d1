//! The levels of a file, ready to play.

use std::sync::Arc;

use crate::format::problem::Problem;
use crate::level::{Board, Level, LevelId, Room, Rules};
use crate::rules::Position;
use crate::session::{Continuation, Origin, SavedGames, Session};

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
    /// The free text and unknown notes that stood by the board, each line with its line end.
    pub remarks: String,
    /// Where a folder was read: the path of the level's file within it.
    pub member: Option<Arc<str>>,
    pub warnings: Vec<String>,
}

/// A level that cannot be played.
#[derive(Clone, Debug)]
pub struct Broken {
    pub title: String,
    pub problem: Problem,
}

/// The levels of a file or a folder, in order. Never empty.
#[derive(Clone, Debug)]
pub struct Collection {
    pub title: String,
    pub author: Option<String>,
    /// The free text above the first level, each line with its line end.
    pub remarks: String,
    pub entries: Vec<Result<Loaded, Broken>>,
    /// About a folder as a whole. Those about a level are the level's.
    pub warnings: Vec<String>,
}

impl Collection {
    pub fn new(title: String, entries: Vec<Result<Loaded, Broken>>) -> Collection {
        Collection { title, author: None, remarks: String::new(), entries, warnings: Vec::new() }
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
            remarks: String::new(),
            member: None,
            warnings: Vec::new(),
        }
    }

    /// The id of the earlier reading, under the level's present rules.
    pub fn earlier_id(&self) -> Option<LevelId> {
        Some(Board::Push(self.earlier_reading.as_ref()?.with_rules(self.level.board.rules()?)).id())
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
        let mut switched = Loaded { level: Arc::new(self.level.with_rules(rules)), ..self.clone() };
        if rules != room.rules() {
            switched.games = self.games.checked(&switched.level.board);
        }
        let Some(save) = self.save.as_ref().filter(|save| !Session::new(Arc::clone(&switched.level)).load(save)) else {
            return switched;
        };
        let session = self.session();
        if let Position::Push(state) = session.position()
            && let Ok(room) = Room::new(state.tiles().clone(), state.avatar(), rules, room.dialect())
        {
            Arc::make_mut(&mut switched.level).board = Board::Push(room);
            switched.games = SavedGames::default();
            let origin = Origin { moves: session.moves(), ..Origin::default() };
            switched.save = Some(Box::new(Continuation { origin, aids: save.aids, ..Continuation::default() }));
            switched.warnings.push(format!(
                "the history is not possible under {} rules; play goes on from the saved position",
                rules.key()
            ));
        }
        switched
    }
}
