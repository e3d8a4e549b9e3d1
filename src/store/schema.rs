//! A level's progress as JSON. Every later release must read what this one writes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::grid::{Dir, Pos};
use crate::level::{Level, Side};
use crate::rules::Position;
use crate::session::{Aids, Discoveries, Earned, History, Move, Origin, Run, Score, Session, SideMark};

/// Stands before a move that one undo takes back together with the move before it.
const JOIN: char = '+';

#[derive(Serialize, Deserialize)]
pub(super) struct LevelFile {
    runs: Vec<RunFile>,
    run: usize,
    cursor: usize,
    /// Follows from the moves, but the picker has no time to replay them.
    pub won: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    walls_found: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    marked_wall: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    marked_open: Vec<String>,
    /// Only earlier releases wrote it. See `migration`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub best_solution: Option<String>,
    solved_unpeeked: bool,
    best_unaided: Option<Score>,
    /// A maze's scores from another data folder, which only the board can rank against `best_unaided`.
    #[serde(default, skip_serializing_if = "is_default")]
    rival_scores: Vec<Score>,
    #[serde(default, skip_serializing_if = "is_default")]
    has_letter: bool,
}

/// A level's file, replayed on its board.
#[derive(Clone)]
pub(super) struct StoredGame {
    pub session: Session,
    pub earned: Earned,
    /// The best solution, where an earlier release kept it here.
    pub earlier_best: Option<Vec<Dir>>,
}

#[derive(Serialize, Deserialize)]
struct RunFile {
    moves: String,
    #[serde(default, skip_serializing_if = "is_default")]
    moves_before: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    from: Option<[u16; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    trail: Vec<[u16; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    bumps: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    peeked: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    hinted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pasted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    careless: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    just_loaded: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl LevelFile {
    pub fn new(history: &History, won: bool, earned: Earned) -> LevelFile {
        let Discoveries { walls, marks } = &history.discoveries;
        let marked = |wanted| marks.iter().filter(|(_, mark)| **mark == wanted).map(|(s, _)| s.to_string()).collect();
        LevelFile {
            runs: history.runs.iter().map(RunFile::new).collect(),
            run: history.run,
            cursor: history.cursor,
            won,
            walls_found: walls.iter().map(Side::to_string).collect(),
            marked_wall: marked(SideMark::Wall),
            marked_open: marked(SideMark::Open),
            best_solution: None,
            solved_unpeeked: earned.solved_unpeeked,
            best_unaided: earned.unaided,
            rival_scores: Vec::new(),
            has_letter: earned.has_letter,
        }
    }

    /// Takes what `other` has earned, and returns whether that was anything. The game here stays as it is.
    pub fn take_medals(&mut self, other: &LevelFile) -> bool {
        // Every field is named, so that a new one has to be decided on here.
        let LevelFile {
            runs: _,
            run: _,
            cursor: _,
            won: _,
            walls_found: _,
            marked_wall: _,
            marked_open: _,
            best_solution: _,
            solved_unpeeked,
            best_unaided,
            rival_scores,
            has_letter,
        } = other;
        let before = (self.earned(), self.rival_scores.len());
        self.solved_unpeeked |= solved_unpeeked;
        self.has_letter |= has_letter;
        for &theirs in best_unaided.iter().chain(rival_scores) {
            match self.best_unaided {
                Some(ours) if ours.is_as_good_as(theirs) || self.rival_scores.contains(&theirs) => {}
                Some(ours) if !theirs.is_as_good_as(ours) => self.rival_scores.push(theirs),
                _ => self.best_unaided = Some(theirs),
            }
        }
        before != (self.earned(), self.rival_scores.len())
    }

    /// The runs that could hold a push history, in lower case.
    pub fn runs_with_pushes(&self) -> impl Iterator<Item = (String, Aids)> {
        let runs = self.runs.iter().filter_map(RunFile::run).filter(|run| run.moves.iter().any(|made| made.pushed()));
        runs.map(|run| (run.moves.iter().map(|made| made.dir().letter()).collect(), run.aids))
    }

    pub fn standing_moves(&self) -> Option<u64> {
        Some(self.runs.get(self.run)?.moves_before.saturating_add(self.cursor as u64))
    }

    pub fn earned(&self) -> Earned {
        Earned { solved_unpeeked: self.solved_unpeeked, unaided: self.best_unaided, has_letter: self.has_letter }
    }

    /// `None` if the file is damaged or does not fit the level.
    pub fn replay(&self, level: &Arc<Level>) -> Option<StoredGame> {
        let mut earlier_best = None;
        if let Some(letters) = &self.best_solution {
            let dirs: Vec<Dir> = letters.chars().map(Dir::from_letter).collect::<Option<_>>()?;
            Position::start(&level.board).winning_lurd(&dirs)?;
            earlier_best = Some(dirs);
        }
        let mut earned = self.earned();
        for &score in &self.rival_scores {
            earned.merge(Earned { unaided: Some(score), ..earned }, &level.board);
        }
        Some(StoredGame { session: Session::restore(level.clone(), self.history()?)?, earned, earlier_best })
    }

    fn history(&self) -> Option<History> {
        let walls = self.walls_found.iter().map(|name| side_named(name)).collect::<Option<_>>()?;
        let marks = [(&self.marked_wall, SideMark::Wall), (&self.marked_open, SideMark::Open)]
            .into_iter()
            .flat_map(|(names, mark)| names.iter().map(move |name| Some((side_named(name)?, mark))))
            .collect::<Option<_>>()?;
        let runs = self.runs.iter().map(RunFile::run).collect::<Option<_>>()?;
        Some(History { runs, run: self.run, cursor: self.cursor, discoveries: Discoveries { walls, marks } })
    }
}

impl RunFile {
    fn new(run: &Run) -> RunFile {
        let pair = |pos: Pos| [pos.row, pos.col];
        let letters =
            run.moves.iter().flat_map(|made| made.joined().then_some(JOIN).into_iter().chain([made.letter()]));
        RunFile {
            moves: letters.collect(),
            moves_before: run.origin.moves,
            from: run.origin.from.map(pair),
            trail: run.origin.trail.iter().copied().map(pair).collect(),
            bumps: run.aids.bumps,
            peeked: run.aids.peeked,
            hinted: run.aids.hinted,
            pasted: run.aids.pasted,
            careless: run.aids.careless,
            just_loaded: run.just_loaded,
        }
    }

    fn run(&self) -> Option<Run> {
        let mut moves = Vec::with_capacity(self.moves.len());
        let mut letters = self.moves.chars();
        while let Some(first) = letters.next() {
            let letter = if first == JOIN { letters.next()? } else { first };
            moves.push(Move::new(Dir::from_letter(letter)?, letter.is_ascii_uppercase(), first == JOIN));
        }
        let pos = |[row, col]: [u16; 2]| Pos { row, col };
        let trail = self.trail.iter().copied().map(pos).collect();
        Some(Run {
            origin: Origin { moves: self.moves_before, from: self.from.map(pos), trail },
            moves,
            aids: Aids {
                bumps: self.bumps,
                peeked: self.peeked,
                hinted: self.hinted,
                pasted: self.pasted,
                careless: self.careless,
            },
            just_loaded: self.just_loaded,
        })
    }
}

/// Reads exactly what `Side` displays, such as `a1|a2`.
fn side_named(name: &str) -> Option<Side> {
    let room = |name: &str| {
        let row = name.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
        Some(Pos { row: row.into(), col: name[1..].parse::<u16>().ok()?.checked_sub(1)? })
    };
    let (first, second) = name.split_once('|')?;
    Side::between(room(first)?, room(second)?)
}
