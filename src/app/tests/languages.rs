//! Choosing a language, and what follows it.

use std::path::Path;
use std::rc::Rc;

use super::*;
use crate::app::ui::canvas::Art;
use crate::wording::{Language, speak};

/// Runs `check` on a thread for each built-in language but English, and puts the language's tag before each finding.
pub fn in_each_translation(check: fn() -> Vec<String>) -> Vec<String> {
    let mut languages = Language::all(Path::new("assets")); // TEMP
    languages.retain(|it| std::env::var("ONLY").map_or(true, |only| it.id == &*only)); // TEMP
    languages.retain(|language| language.id != "en");
    let start = |language: Language| {
        std::thread::spawn(move || {
            let catalogue = language.read().0;
            assert!(Art::new().prepare_for(&language.id, catalogue.letters()), "no font has all of {}", language.id);
            speak(Some(Rc::new(catalogue)));
            check().into_iter().map(|finding| format!("{} {finding}", language.id)).collect::<Vec<_>>()
        })
    };
    let threads: Vec<_> = languages.into_iter().map(start).collect();
    threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
}
