//! A level's progress as JSON. Every later release must read what this one writes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::grid::{Dir, Pos};
use crate::level::{Level, LevelId, PuzzleId, Side};
use crate::rules::Position;
use crate::session::{Aids, Discoveries, Earned, History, Move, Origin, Run, Score, Session, SideMark};

/// Stands before a move that one undo takes back together with the move before it.
const JOIN: char = '+';
pub(super) const PROGRESS_FOLDER: &str = "progress";
pub(super) const RECORDS_FOLDER: &str = "records";

pub(super) fn progress_path(root: &Path, id: LevelId) -> PathBuf {
    root.join(PROGRESS_FOLDER).join(format!("{id}.json"))
}

/// The file holds a `SavedGames`.
pub(super) fn records_path(root: &Path, PuzzleId(id): PuzzleId) -> PathBuf {
    root.join(RECORDS_FOLDER).join(format!("{id}.json"))
}

/// The ids that name the files of one of those two folders.
pub(super) fn stored_ids(root: &Path, folder: &str) -> impl Iterator<Item = LevelId> + use<> {
    let files = std::fs::read_dir(root.join(folder)).into_iter().flatten().flatten();
    files.filter_map(|file| LevelId::from_hex(file.file_name().to_str()?.strip_suffix(".json")?))
}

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
    best_solution: Option<String>,
    solved_unpeeked: bool,
    best_unaided: Option<Score>,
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
    pub fn new(history: &History, won: bool, best: &Earned) -> LevelFile {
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
            best_solution: best.solution.as_ref().map(|moves| moves.iter().map(|dir| dir.letter()).collect()),
            solved_unpeeked: best.solved_unpeeked,
            best_unaided: best.unaided,
        }
    }

    /// Takes what `other` has earned. With no board at hand, a score gives way only to one that is worth as much on any.
    pub fn take_medals(&mut self, other: &LevelFile) -> bool {
        let before = (self.solved_unpeeked, self.best_unaided);
        let outdoes = |theirs: &Score, ours: Score| match (theirs.careful, ours.careful) {
            (true, false) if ours.bumps > 0 => true,
            (false, true) => false,
            _ => theirs.moves <= ours.moves && theirs.bumps <= ours.bumps,
        };
        let better = other.best_unaided.filter(|theirs| self.best_unaided.is_none_or(|ours| outdoes(theirs, ours)));
        self.best_unaided = better.or(self.best_unaided);
        self.solved_unpeeked |= other.solved_unpeeked;
        before != (self.solved_unpeeked, self.best_unaided)
    }

    /// The runs that could hold a push history, in lower case.
    pub fn runs_with_pushes(&self) -> impl Iterator<Item = (String, Aids)> {
        let runs = self.runs.iter().filter_map(RunFile::run).filter(|run| run.moves.iter().any(|made| made.pushed()));
        runs.map(|run| (run.moves.iter().map(|made| made.dir().letter()).collect(), run.aids))
    }

    pub fn standing_moves(&self) -> Option<u64> {
        Some(self.runs.get(self.run)?.moves_before.saturating_add(self.cursor as u64))
    }

    /// `None` if the file is damaged.
    pub fn best(&self) -> Option<Earned> {
        let solution = match &self.best_solution {
            Some(letters) => Some(letters.chars().map(Dir::from_letter).collect::<Option<_>>()?),
            None => None,
        };
        Some(Earned { solution, solved_unpeeked: self.solved_unpeeked, unaided: self.best_unaided })
    }

    /// `None` if the file is damaged or does not fit the level.
    pub fn replay(&self, level: &Arc<Level>) -> Option<(Session, Earned)> {
        let best = self.best()?;
        if let Some(solution) = &best.solution {
            Position::start(&level.board).winning_lurd(solution)?;
        }
        Some((Session::restore(level.clone(), self.history()?)?, best))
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
