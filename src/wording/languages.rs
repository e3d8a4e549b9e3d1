//! The languages that there are: those built in, and those in `locales` in the player's data folder.

use std::fs;
use std::path::{Path, PathBuf};

use unic_langid::LanguageIdentifier;

use super::catalogue::{Catalogue, ENGLISH, LOCALES};
use crate::format::{Cause, Problem, decode, file_content, file_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    pub id: LanguageIdentifier,
    /// The player's own Fluent files, whose messages replace the built-in ones.
    own_files: Vec<PathBuf>,
}

impl Language {
    /// In the order of their tags.
    pub fn all(data_folder: &Path) -> Vec<Language> {
        let built_in = LOCALES.iter().filter_map(|(tag, _)| tag.parse().ok());
        let mut all: Vec<Language> = built_in.map(|id| Language { id, own_files: Vec::new() }).collect();
        for folder in sorted_entries(&data_folder.join("locales")) {
            let mut own_files = sorted_entries(&folder);
            own_files.retain(|file| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ftl")));
            if let (Ok(id), [_, ..]) = (file_name(&folder).parse(), &own_files[..]) {
                all.retain(|language| language.id != id);
                all.push(Language { id, own_files });
            }
        }
        all.sort_by(|a, b| a.id.cmp(&b.id));
        all
    }

    /// The language for the first of some tags that has one, that of its own region if there are several.
    /// English comes last, and is what the locale `C` asks for.
    pub fn best_for<'a>(all: &'a [Language], tags: &[String]) -> Option<&'a Language> {
        let tags = tags.iter().map(String::as_str).take_while(|tag| !["C", "POSIX"].contains(tag)).chain([ENGLISH]);
        tags.filter_map(|tag| tag.parse().ok()).find_map(|wish: LanguageIdentifier| {
            let kin = all.iter().filter(|language| language.id.language == wish.language);
            kin.min_by_key(|language| (language.id.region != wish.region, language.id.region.is_some()))
        })
    }

    pub fn is_built_in(&self) -> bool {
        LOCALES.iter().any(|&(tag, _)| self.id == tag)
    }

    pub fn is_built_in_english(&self) -> bool {
        self.id == ENGLISH && self.own_files.is_empty()
    }

    /// Its messages, and the first thing that is wrong with the player's files. What can be read is used all the same.
    pub fn read(&self) -> (Catalogue, Option<Cause>) {
        let (mut catalogue, mut fault) = (Catalogue::built_in(&self.id.to_string()), None);
        for file in &self.own_files {
            let problem = match file_content(file) {
                Ok(bytes) => catalogue
                    .add(decode(bytes).replace("\r\n", "\n").replace('\r', "\n"))
                    .map(|line| Problem::at(line, Cause::NotFluent)),
                Err(problem) => Some(problem),
            };
            fault = fault.or(problem.map(|problem| problem.in_file(&file_name(file))));
        }
        (catalogue, fault)
    }
}

/// Hidden files, such as an editor's, are left out.
fn sorted_entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    paths
}
