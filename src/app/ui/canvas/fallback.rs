//! Finding system fonts, off the drawing thread, for letters that the built-in font lacks.

use std::sync::OnceLock;

use fontdb::{Database, FaceInfo};
use rustc_hash::FxHashSet;
use rustybuzz::{Face, ttf_parser};

use crate::cancel::Cancel;
use crate::job::Job;

/// Fonts stay loaded for good, so a file of garbled titles may not load them all.
const MOST_FACES: usize = 12;

/// A font's data, and which of its faces to use.
type FontFile = (Vec<u8>, u32);

#[derive(Default)]
pub struct Fallback {
    faces: Vec<Face<'static>>,
    asked_for: FxHashSet<char>,
    wanted: Vec<char>,
    search: Option<Job<Vec<FontFile>>>,
}

impl Fallback {
    pub fn face(&self, index: usize) -> &Face<'static> {
        &self.faces[index]
    }

    /// A face that has this letter. If none is loaded, a search is noted.
    pub fn find(&mut self, letter: char) -> Option<usize> {
        let found = self.faces.iter().position(|face| face.glyph_index(letter).is_some());
        if found.is_none() && self.faces.len() < MOST_FACES && self.asked_for.insert(letter) {
            self.wanted.push(letter);
        }
        found
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some() || !self.wanted.is_empty()
    }

    /// True when new faces have arrived.
    pub fn poll(&mut self) -> bool {
        let known = self.faces.len();
        for (data, index) in Job::take(&mut self.search).unwrap_or_default() {
            self.faces.extend(Face::from_slice(data.leak(), index));
        }
        if self.search.is_none() {
            let mut wanted = std::mem::take(&mut self.wanted);
            wanted.retain(|&letter| self.faces.iter().all(|face| face.glyph_index(letter).is_none()));
            let room = MOST_FACES.saturating_sub(self.faces.len());
            self.search = (!wanted.is_empty()).then(|| Job::spawn(move |cancel| fonts_with(wanted, room, cancel)));
        }
        self.faces.len() > known
    }
}

/// At most `room` fonts that between them draw what they can of `letters`.
fn fonts_with(mut letters: Vec<char>, room: usize, cancel: &Cancel) -> Vec<FontFile> {
    static SYSTEM: OnceLock<Database> = OnceLock::new();
    let system = SYSTEM.get_or_init(|| {
        let mut system = Database::new();
        system.load_system_fonts();
        system
    });
    let mut candidates: Vec<&FaceInfo> = system.faces().collect();
    candidates.sort_by_key(|face| {
        let upright = face.style == fontdb::Style::Normal;
        (!upright, face.weight.0.abs_diff(450) / 100, face.monospaced, !face.post_script_name.contains("Sans"))
    });
    let mut fonts = Vec::new();
    for candidate in candidates {
        if letters.is_empty() || fonts.len() >= room || cancel.is_cancelled() {
            break;
        }
        let font = system.with_face_data(candidate.id, |data, index| {
            let face = ttf_parser::Face::parse(data, index).ok()?;
            let missing = letters.len();
            letters.retain(|&letter| face.glyph_index(letter).and_then(|id| face.glyph_bounding_box(id)).is_none());
            (letters.len() < missing).then(|| (data.to_vec(), index))
        });
        fonts.extend(font.flatten());
    }
    fonts
}
