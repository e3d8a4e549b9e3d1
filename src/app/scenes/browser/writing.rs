//! What a browser that saves is to write, and its question before it replaces a file.

use std::path::{Path, PathBuf};

use crate::app::input::Command;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::notice::Notice;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::DialogFrame;
use crate::format::{self, ExportScope, FileContents, Replacing};
use crate::library::{ExportRequest, ExportSource, is_zip_name};
use crate::store::Store;
use crate::wording::say;

pub enum Writing {
    /// A save, a level or a picture. `original` is the level's own file, or the folder that holds it.
    File { content: Vec<u8>, original: Option<PathBuf> },
    /// `is_mixed` says that only a zip can hold all its levels.
    Export { source: ExportSource, scope: ExportScope, is_mixed: bool },
}

impl Writing {
    /// Why it cannot go to this path, whatever the player answers.
    pub fn refusal(&self, path: &Path) -> Option<String> {
        match self {
            Writing::File { original: Some(original), .. } if is_original(path, original) => {
                Some(say!("browser-own-file", name = format::file_name(path)))
            }
            Writing::Export { is_mixed: true, .. } if !is_zip_name(path) => Some(say!("browser-needs-zip")),
            Writing::File { .. } | Writing::Export { .. } => None,
        }
    }

    /// Writes over whatever is there. Both outcomes are what to tell the player.
    pub fn write(&self, path: &Path, store: &mut Store) -> Result<String, String> {
        let (written, left_out) = match self {
            Writing::File { content, .. } => {
                let replacing = Replacing { data_folder: store.root(), is_allowed: true };
                (format::write_keeping(path, content, replacing), 0)
            }
            Writing::Export { source, scope, .. } => {
                let request = ExportRequest { out: path, scope: *scope, rules: None, may_replace: true };
                let exported = source.export(&request, store);
                let exported =
                    exported.map_err(|problem| say!("browser-source-unreadable", cause = problem.to_string()))?;
                (exported.written, exported.levels.iter().filter(|level| !level.is_written).count())
            }
        };
        let copy = written.map_err(|problem| problem.describe(&format::file_name(path)))?;
        let path = path.display().to_string();
        Ok(match (left_out, copy) {
            (0, None) => say!("browser-saved", path),
            (0, Some(_)) => say!("browser-saved-with-copy", path),
            (levels, _) => say!("browser-saved-without", path, levels),
        })
    }
}

/// In a folder opened as a collection, every file that holds a level rather than a save is an original.
fn is_original(path: &Path, original: &Path) -> bool {
    let holds_a_level =
        || format::read_file(path).is_ok_and(|file| file.entries.iter().flatten().any(|loaded| loaded.save.is_none()));
    format::is_same_file(path, original)
        || path.ancestors().any(|folder| format::is_same_file(folder, original)) && holds_a_level()
}

/// The file that the player is being asked about replacing.
#[derive(Clone)]
pub struct ReplaceQuestion {
    pub path: PathBuf,
    pub contents: FileContents,
}

impl ReplaceQuestion {
    pub fn draw(&self, canvas: &mut Canvas, notice: Option<Notice>) {
        let name = format::file_name(&self.path);
        let text = match self.contents {
            FileContents::Save { moves } => say!("browser-holds-save", name, moves),
            FileContents::Levels { levels, solutions } => say!("browser-holds-levels", name, levels, solutions),
            FileContents::Other => say!("browser-holds-other", name),
        };
        let remark = match self.contents {
            FileContents::Save { .. } => say!("browser-no-copy"),
            FileContents::Levels { .. } | FileContents::Other => say!("browser-copy-kept"),
        };
        let buttons = [(say!("browser-replace"), Command::Yes), (say!("browser-keep"), Command::Back)];
        let body = DialogFrame::new(say!("browser-replace-heading"), 560.0, 52.0)
            .remark(remark)
            .buttons(&buttons)
            .usual_answer(1)
            .notice(notice)
            .draw(canvas);
        canvas.as_message(|canvas| canvas.paragraph(&text, Style::BODY, canvas.theme.text, body, Align::Left));
    }
}
