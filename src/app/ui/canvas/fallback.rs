//! Finding system fonts, off the drawing thread, for letters that the built-in font lacks.

use std::sync::OnceLock;

use fontdb::{Database, FaceInfo};
use harfrust::Font;
use rustc_hash::FxHashSet;

use super::han::HanForms;
use crate::cancel::Cancel;
use crate::job::Job;

/// Fonts stay loaded for good, so a file of garbled titles may not load them all.
const MOST_FACES: usize = 12;

/// The letter forms that a letter wants, if it has several.
type Forms = Option<HanForms>;

#[derive(Default)]
pub struct Fallback {
    /// Each with the forms that it was the best font for.
    faces: Vec<(Font, Forms)>,
    asked_for: FxHashSet<(char, Forms)>,
    wanted: Vec<(char, Forms)>,
    search: Option<Job<Vec<(Font, Forms)>>>,
}

impl Fallback {
    pub fn face(&self, index: usize) -> &Font {
        &self.faces[index].0
    }

    /// A face that has this letter. If none is loaded for these forms, a search is noted and any other stands in.
    pub fn find(&mut self, letter: char, forms: HanForms) -> Option<usize> {
        let wish = (letter, HanForms::matter_to(letter).then_some(forms));
        self.loaded(wish).or_else(|| {
            if self.faces.len() < MOST_FACES && self.asked_for.insert(wish) {
                self.wanted.push(wish);
            }
            self.loaded((letter, None))
        })
    }

    fn loaded(&self, (letter, forms): (char, Forms)) -> Option<usize> {
        let suits = |own: &Forms| forms.is_none() || *own == forms;
        self.faces.iter().position(|(face, own)| suits(own) && face.charmap().map_unicode(letter).is_some())
    }

    /// Finds fonts for all these letters at once, or else keeps none and returns false.
    pub fn load(&mut self, mut letters: Vec<char>, forms: HanForms) -> bool {
        letters.retain(|&letter| self.loaded((letter, Some(forms))).is_none());
        if letters.is_empty() {
            return true;
        }
        let fonts = fonts_with(letters.clone(), Some(forms), MOST_FACES, &Cancel::default());
        let has_all = letters.iter().all(|&it| fonts.iter().any(|(face, _)| face.charmap().map_unicode(it).is_some()));
        if has_all {
            self.faces.extend(fonts);
        }
        has_all
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some() || !self.wanted.is_empty()
    }

    /// True when new faces have arrived.
    pub fn poll(&mut self) -> bool {
        let known = self.faces.len();
        self.faces.extend(Job::take(&mut self.search).unwrap_or_default());
        if self.search.is_none()
            && let Some(&(_, forms)) = self.wanted.first()
        {
            let wishes: Vec<(char, Forms)> = self.wanted.extract_if(.., |wish| wish.1 == forms).collect();
            let letters: Vec<char> =
                wishes.into_iter().filter(|&wish| self.loaded(wish).is_none()).map(|wish| wish.0).collect();
            let room = MOST_FACES.saturating_sub(self.faces.len());
            self.search =
                (!letters.is_empty()).then(|| Job::spawn(move |cancel| fonts_with(letters, forms, room, cancel)));
        }
        self.faces.len() > known
    }
}

/// At most `room` fonts that between them draw what they can of `letters`.
fn fonts_with(mut letters: Vec<char>, forms: Forms, room: usize, cancel: &Cancel) -> Vec<(Font, Forms)> {
    static SYSTEM: OnceLock<Database> = OnceLock::new();
    let system = SYSTEM.get_or_init(|| {
        let mut system = Database::new();
        system.load_system_fonts();
        system
    });
    let mut candidates: Vec<&FaceInfo> = system.faces().collect();
    candidates.sort_by_key(|face| {
        let upright = face.style == fontdb::Style::Normal;
        let suits = forms.is_some_and(|forms| face.families.iter().any(|(family, _)| forms.are_drawn_by(family)));
        (!suits, !upright, face.weight.0.abs_diff(450) / 100, face.monospaced, !face.post_script_name.contains("Sans"))
    });
    let mut fonts = Vec::new();
    let mut mapped = system.clone();
    for candidate in candidates {
        if letters.is_empty() || fonts.len() >= room || cancel.is_cancelled() {
            break;
        }
        // SAFETY: the file is mapped only while it is looked at. A font that is kept is copied.
        #[allow(unsafe_code, reason = "it maps a file")]
        let Some((file, index)) = (unsafe { mapped.make_shared_face_data(candidate.id) }) else { continue };
        let missing = letters.len();
        if let Some(face) = Font::new(file.clone(), index) {
            letters.retain(|&letter| !draws(&face, letter));
        }
        if letters.len() < missing {
            fonts.extend(Font::new((*file).as_ref().to_vec(), index).map(|font| (font, forms)));
        }
        mapped.make_face_data_unshared(candidate.id);
    }
    fonts
}

/// Colour fonts list letters for which they have a picture and no outline.
fn draws(face: &Font, letter: char) -> bool {
    let glyph = face.charmap().map_unicode(letter).and_then(|id| face.outline_glyphs().get(id));
    glyph.and_then(|glyph| glyph.extents().ok()).is_some_and(|extents| extents.width != 0.0)
}
