//! Which language the window speaks: the one in the settings, or else the system's.

use std::path::Path;
use std::rc::Rc;

use crate::app::ui::canvas::Art;
use crate::format::Cause;
use crate::wording::{self, Language, Worded, say, speak, speaking};

pub struct Languages {
    all: Vec<Language>,
    /// The system's tags, the most wanted first.
    system: Vec<String>,
    /// The language that was last asked for.
    wanted: Option<Language>,
    trouble: Option<LanguageTrouble>,
}

enum LanguageTrouble {
    /// The game speaks English instead. Both names are in English.
    NoFont { language: String, font: String },
    /// One of the player's own Fluent files is faulty.
    File(Cause),
}

impl Languages {
    /// The language that this thread speaks stands in for the system's, until `use_systems`.
    pub fn of_thread(data_folder: &Path) -> Languages {
        Languages { all: Language::all(data_folder), system: vec![wording::language()], wanted: None, trouble: None }
    }

    pub fn use_systems(&mut self) {
        self.system = sys_locale::get_locales().collect();
    }

    /// The values that the setting can have. The first is empty, and means the system's language.
    pub fn choices(&self) -> Vec<String> {
        [String::new()].into_iter().chain(self.all.iter().map(|language| language.id.to_string())).collect()
    }

    /// Speaks the language that a setting means, if there is a font for it.
    pub fn follow(&mut self, setting: &str, art: &mut Art) {
        let chosen = self.all.iter().find(|language| language.id == setting && !setting.is_empty());
        let wanted = chosen.or_else(|| Language::best_for(&self.all, &self.system));
        let Some(language) = wanted else { return };
        if self.wanted.as_ref() == Some(language) {
            return;
        }
        let is_first = self.wanted.replace(language.clone()).is_none();
        self.trouble = None;
        if language.is_built_in_english() {
            // Every thread starts in it.
            if !is_first {
                speak(None);
            }
            art.prepare_for(&language.id, &[]);
            return;
        }
        let (catalogue, fault) = language.read();
        let has_font = art.prepare_for(&language.id, catalogue.letters());
        let catalogue = Some(Rc::new(catalogue));
        if has_font {
            self.trouble = fault.map(LanguageTrouble::File);
            speak(catalogue);
        } else {
            let (language, font) = speaking(catalogue, || (say!("language-english-name"), say!("language-font")));
            self.trouble = Some(LanguageTrouble::NoFont { language, font });
            speak(None);
        }
    }

    /// The value of the setting's row.
    pub fn name(&self, setting: &str) -> String {
        let language = match &self.trouble {
            Some(LanguageTrouble::NoFont { language, .. }) => language.clone(),
            // A new language may not have its name yet.
            _ if let Some(own) = self.wanted.as_ref().filter(|it| !it.is_built_in()) => {
                format!("{} · {}", say!("language-name"), own.id)
            }
            _ => say!("language-name"),
        };
        let is_chosen = !setting.is_empty() && self.wanted.as_ref().is_some_and(|wanted| wanted.id == setting);
        if is_chosen { language } else { say!("setting-language-of-system", language) }
    }

    pub fn trouble(&self) -> Option<String> {
        Some(match self.trouble.as_ref()? {
            LanguageTrouble::NoFont { language, font } => say!("setting-language-no-font", language, font),
            LanguageTrouble::File(cause) => say!("setting-language-faulty", cause = cause.words()),
        })
    }
}
