//! A collection going out with the player's own games. The command line and the window share it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cancel::Cancel;
use crate::format::{
    self, BlockCounts, Cause, Collection, ExportForm, ExportScope, ExportWriter, Folder, Loaded, PlayerGames, Problem,
    Replacing,
};
use crate::level::Level;
use crate::level::Rules;
use crate::store::Store;

/// What is exported.
#[derive(Clone)]
pub enum ExportSource {
    /// A file or a folder. It is read when the export is written, so that no change made meanwhile is lost.
    Path(PathBuf),
    Levels(Collection),
}

pub struct ExportRequest<'a> {
    /// A name that ends in `.zip` gets a zip of level files, and any other a `.sok` file.
    pub out: &'a Path,
    /// An export that takes the place of a file that it reads has everything, and is refused for `Levels`.
    pub scope: ExportScope,
    /// Whose records are written. An export of everything holds the games of both rules, and changes no level's.
    pub rules: Option<Rules>,
    pub may_replace: bool,
}

pub struct ExportedLevel {
    pub title: String,
    /// The error is why it is broken or left out.
    pub counts: Result<BlockCounts, Problem>,
    pub is_written: bool,
    pub warnings: Vec<Problem>,
}

pub struct Exported {
    pub levels: Vec<ExportedLevel>,
    /// The files of a folder that hold no level.
    pub left_out: Vec<String>,
    /// With the copy of the file that was replaced, if one was kept. The error is about the file written.
    pub written: Result<Option<PathBuf>, Problem>,
}

pub fn is_zip_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

impl ExportSource {
    /// The error is about the source.
    pub fn export(&self, request: &ExportRequest, store: &mut Store) -> Result<Exported, Problem> {
        let (mut collection, replaces_source) = self.read(request.out)?;
        let scope = if replaces_source { ExportScope::Everything } else { request.scope };
        let rules = if scope == ExportScope::Everything { None } else { request.rules };
        let form = match (is_zip_name(request.out), replaces_source) {
            (true, _) => ExportForm::Zip,
            (false, true) => ExportForm::SokOverSource,
            (false, false) => ExportForm::Sok,
        };
        let mut writer = ExportWriter::new(&mut collection, form, scope);
        let mut levels = Vec::new();
        for entry in &collection.entries {
            levels.push(match entry {
                Ok(loaded) => {
                    let counts = writer.add(loaded, &player_games(loaded, store), rules);
                    let (title, warnings) = (loaded.level.notes.title.clone(), loaded.warnings.clone());
                    ExportedLevel { title, is_written: counts.is_ok(), counts, warnings }
                }
                Err(broken) => ExportedLevel {
                    title: broken.title.clone(),
                    counts: Err(broken.problem.clone()),
                    is_written: writer.add_broken(broken),
                    warnings: Vec::new(),
                },
            });
        }
        let write = || {
            if replaces_source && request.scope == ExportScope::Levels {
                return Err(Problem::new(Cause::SolutionsWouldBeLost));
            } else if replaces_source && !request.may_replace {
                return Err(Problem::new(Cause::IsSource));
            } else if replaces_source && levels.iter().any(|level| level.counts.is_err()) {
                return Err(Problem::new(Cause::LevelWouldBeLost));
            }
            let content = writer.finish()?;
            if replaces_source {
                check_can_replace(request.out, form, &content, &collection)?;
            }
            let replacing = Replacing { data_folder: store.root(), is_allowed: request.may_replace };
            format::write_keeping(request.out, &content, replacing)
        };
        let written = write();
        Ok(Exported { levels, left_out: collection.left_out, written })
    }

    /// With whether `out` is among the files read.
    fn read(&self, out: &Path) -> Result<(Collection, bool), Problem> {
        let cancel = Cancel::default();
        match self {
            ExportSource::Levels(collection) => Ok((collection.clone(), false)),
            ExportSource::Path(file) if !file.is_dir() => {
                Ok((format::read_file(file)?, format::is_same_file(file, out)))
            }
            ExportSource::Path(folder) => {
                let mut files = Folder::open(folder, &cancel)?.files().to_vec();
                // An export in the folder that it reads leaves itself out, or the next would hold each level twice.
                let holds_own_levels = format::read_file(out).is_ok_and(|file| !format::is_export(&file));
                if !holds_own_levels || is_zip_name(out) {
                    files.retain(|file| !format::is_same_file(file, out));
                }
                let is_read = files.iter().any(|file| format::is_same_file(file, out));
                Ok((Folder::of_files(files).into_collection(folder, &cancel)?, is_read))
            }
        }
    }
}

/// A source is replaced only in its own format, and only by a text that reads back with all its levels and games.
fn check_can_replace(source: &Path, form: ExportForm, content: &[u8], read: &Collection) -> Result<(), Problem> {
    if form == ExportForm::Zip || !format::is_sokoban_text(source) {
        return Err(Problem::new(Cause::OtherFormat));
    }
    let again = format::read_bytes(content.to_vec(), &read.title)?;
    let is_kept = |(before, after): (&Loaded, &Loaded)| {
        before.level.board.puzzle_id() == after.level.board.puzzle_id()
            && before.level.notes.title == after.level.notes.title
            && before.games.all().iter().all(|game| after.games.knows(game))
    };
    let pairs = read.entries.iter().flatten().zip(again.entries.iter().flatten());
    match pairs.filter(|&pair| is_kept(pair)).count() == read.entries.len() {
        true => Ok(()),
        false => Err(Problem::new(Cause::WouldNotReadBack)),
    }
}

/// Under the level's own rules, and under the others.
fn player_games(loaded: &Loaded, store: &mut Store) -> [PlayerGames; 2] {
    fn on_level(level: &Arc<Level>, store: &mut Store) -> PlayerGames {
        let under_way = store.resume(Arc::clone(level)).snapshot().filter(|game| game.is_snapshot());
        PlayerGames { kept: store.saved_games(&level.board), under_way, reverse: None }
    }
    let mut games_of = |loaded: &Loaded| {
        store.take_over(loaded);
        let reverse = loaded.level.reversed().ok().map(|level| Box::new(on_level(&Arc::new(level), store)));
        PlayerGames { reverse, ..on_level(&loaded.level, store) }
    };
    let other = loaded.under_other_rules();
    [games_of(loaded), other.as_ref().map(games_of).unwrap_or_default()]
}
