//! The level files of a folder or a zip, each with the solutions that lie beside it.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::archive;
use super::disk::{self, check_cancel, file_name, stem};
use super::limits::{ReadBudget, check_file_size};
use super::load::{self, Broken, Collection, PastedMoves};
use super::problem::{Cause, Problem};
use super::text::notes::{self, NoteKey};
use super::text::{bytes, encoding};
use crate::cancel::Cancel;

/// How many files of one name are tried as each other's solutions.
const MOST_NAMESAKES: usize = 8;

/// A level file, or a zip of them.
pub fn read_file(path: &Path) -> Result<Collection, Problem> {
    read_bytes(disk::content(path)?, &stem(path))
}

/// Reads the content of a file, in any encoding, gzipped or zipped or not.
pub fn read_bytes(content: Vec<u8>, name: &str) -> Result<Collection, Problem> {
    if !bytes::is_zip(&content) {
        let read = load::read_unpacked(bytes::unpacked(content)?, name, &mut ReadBudget::default())?;
        return read.ok_or(Problem::new(Cause::NoLevel));
    }
    let archive::Unzipped { comment, files } = archive::unzip(content)?;
    let (paths, contents) = files.into_iter().unzip();
    let folder = Folder { unzipped: Some(contents), ..Folder::of_files(paths) };
    folder.check_limits()?;
    let title = notes::clean(notes::collection_name(&comment).unwrap_or(name));
    let all = folder.joined(title, Path::new(""), &Cancel::default())?;
    let is_ours = notes::value_in(&comment, NoteKey::ExportedBy).is_some();
    Ok(Collection { header: if is_ours { comment } else { notes::as_comment(&comment) }, ..all })
}

/// A file, or the level files in and below a folder as one collection. The limits hold for their sum.
pub fn read_path(path: &Path, cancel: &Cancel) -> Result<Collection, Problem> {
    if path.is_dir() { Folder::open(path, cancel)?.into_collection(path, cancel) } else { read_file(path) }
}

/// A level file with the moves that lie beside it under its name. The path may be that of either.
pub fn read_with_moves_beside(path: &Path) -> Result<Collection, Problem> {
    let mut folder = Folder::of_files([path.to_owned()].into_iter().chain(disk::namesakes(path)).collect());
    for index in 0..folder.files.len() {
        match folder.read(index) {
            Ok(Some(collection)) if index == 0 || folder.taken_as_moves.contains(&0) => return Ok(collection),
            Err(problem) if index == 0 => return Err(problem),
            _ => {}
        }
    }
    read_file(path)
}

#[derive(Default)]
pub struct Folder {
    files: Vec<PathBuf>,
    /// What each file of a zip holds, as `Folder::content` gives it. A folder's files are read when they are needed.
    unzipped: Option<Vec<archive::FileBytes>>,
    /// The files of each name, without its extension.
    namesakes: HashMap<PathBuf, Vec<usize>>,
    without_level: BTreeSet<usize>,
    taken_as_moves: BTreeSet<usize>,
    /// For files of moves, which are tried on each level and so must not use up what the levels' own need.
    moves_budget: ReadBudget,
}

impl Folder {
    pub fn open(path: &Path, cancel: &Cancel) -> Result<Folder, Problem> {
        Ok(Folder::of_files(disk::files_under(path, cancel)?))
    }

    pub fn of_files(files: Vec<PathBuf>) -> Folder {
        let mut namesakes: HashMap<PathBuf, Vec<usize>> = HashMap::new();
        for (index, file) in files.iter().enumerate() {
            namesakes.entry(file.with_extension("")).or_default().push(index);
        }
        Folder { files, namesakes, ..Folder::default() }
    }

    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// One file, with limits of its own. `None` if it holds nothing like a level: pictures and notes are no fault here.
    pub fn read(&mut self, index: usize) -> Result<Option<Collection>, Problem> {
        Ok(self.read_within(index, &mut ReadBudget::default())?.map(|(collection, _)| collection))
    }

    /// The files that were read and held neither a level nor a level's moves.
    pub fn left_out(&self) -> impl Iterator<Item = &Path> {
        self.without_level.difference(&self.taken_as_moves).map(|&index| self.files[index].as_path())
    }

    /// All files as one collection, named after the folder at `root`. The limits hold for their sum.
    pub fn into_collection(self, root: &Path, cancel: &Cancel) -> Result<Collection, Problem> {
        let title = notes::clean(&file_name(&root.canonicalize().unwrap_or_else(|_| root.to_owned())));
        self.joined(title, root, cancel)
    }

    fn joined(mut self, title: String, root: &Path, cancel: &Cancel) -> Result<Collection, Problem> {
        let name_of = |file: &Path| file.strip_prefix(root).unwrap_or(file).to_string_lossy().into_owned();
        let mut all = Collection::new(title, Vec::new());
        let mut budget = ReadBudget::default();
        let mut total_size: u64 = 0;
        for index in 0..self.files.len() {
            check_cancel(cancel)?;
            let name = name_of(&self.files[index]);
            match self.read_within(index, &mut budget) {
                Ok(None) => {}
                Ok(Some((part, size))) => {
                    total_size += size;
                    check_file_size(total_size)?;
                    all.entries.extend(part.into_members(&name));
                }
                Err(problem) => {
                    budget.add_level()?;
                    let title = notes::clean(&stem(&self.files[index]));
                    all.entries.push(Err(Broken::new(title, problem.in_file(&name).into())));
                }
            }
        }
        if all.entries.is_empty() {
            return Err(Problem::new(Cause::NoLevelInFolder { is_zip: self.unzipped.is_some() }));
        }
        all.left_out = self.left_out().map(name_of).collect();
        if !all.left_out.is_empty() {
            all.warnings.push(Cause::LeftOut { files: all.left_out.len() }.into());
        }
        Ok(all)
    }

    /// Counts levels and tiles and keeps none, so that a small zip that holds too many is refused in little memory.
    fn check_limits(&self) -> Result<(), Problem> {
        let mut budget = ReadBudget::default();
        for index in 0..self.files.len() {
            if let Ok(Some(content)) = self.content(index) {
                load::count_levels(content, &mut budget)?;
            }
        }
        Ok(())
    }

    /// A file's text, unpacked. `None` for a picture or the like.
    fn content(&self, index: usize) -> archive::FileBytes {
        match &self.unzipped {
            Some(contents) => contents[index].clone(),
            None if disk::is_binary(&self.files[index])? => Ok(None),
            None => bytes::unpacked(disk::content(&self.files[index])?).map(Some),
        }
    }

    /// With the size of its text.
    fn read_within(&mut self, index: usize, budget: &mut ReadBudget) -> Result<Option<(Collection, u64)>, Problem> {
        if let Some(content) = self.content(index)? {
            let size = content.len() as u64;
            if let Some(mut collection) = load::read_unpacked(content, &stem(&self.files[index]), budget)? {
                let namesakes = self.namesakes[&self.files[index].with_extension("")].iter().take(MOST_NAMESAKES);
                for other in namesakes.copied().filter(|&other| other != index).collect::<Vec<usize>>() {
                    self.take_moves(other, &mut collection);
                }
                return Ok(Some((collection, size)));
            }
        }
        self.without_level.insert(index);
        Ok(None)
    }

    /// If that file holds moves and no level, gives them to the levels that they fit.
    fn take_moves(&mut self, index: usize, collection: &mut Collection) {
        let Ok(Some(content)) = self.content(index) else { return };
        if !self.moves_budget.has_moves() {
            return;
        }
        self.moves_budget.spend_moves(content.len());
        if !matches!(load::read_unpacked(content.clone(), "", &mut ReadBudget::default()), Ok(None)) {
            return;
        }
        let (text, name) = (encoding::decode(content), file_name(&self.files[index]));
        let is_alone = collection.entries.len() == 1;
        for loaded in collection.entries.iter_mut().flatten() {
            let Some(mut moves) = PastedMoves::read_within(&text, &loaded.level.board, &mut self.moves_budget) else {
                return;
            };
            if is_alone {
                loaded.warnings.extend(moves.warnings.iter().map(|warning| warning.in_file(&name).into()));
            } else {
                // Only a win shows which of several levels the moves are for.
                moves.games.retain(|game| game.wins);
            }
            if !moves.games.is_empty() {
                self.taken_as_moves.insert(index);
                loaded.add_games(moves.games);
            }
            self.moves_budget.spend_moves(text.len());
            if !self.moves_budget.has_moves() {
                return;
            }
        }
    }
}
