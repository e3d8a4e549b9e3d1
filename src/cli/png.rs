//! `picture`: a board as a PNG file.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::arguments::PictureArguments;
use super::output::{CliResult, Failure, Printer};
use super::{input, replay};
use crate::format::{self, Problem, Replacing};
use crate::level::Board;
use crate::session::Session;
use crate::skin::Skin;
use crate::store::Store;
use crate::wording::{say, skins};

pub struct Png {
    pub bytes: Vec<u8>,
    pub width: u32,
    pub height: u32,
}

/// Draws a game in a skin, with tiles of so many pixels. The art is the window's, so the caller supplies this.
pub type Illustrator = fn(&Session, Option<Arc<Skin>>, Option<u32>) -> Option<Png>;

#[derive(Serialize)]
struct PictureReport {
    ok: bool,
    level: usize,
    file: String,
    width: u32,
    height: u32,
    #[serde(flatten)]
    skin: Option<SkinReport>,
}

#[derive(Serialize)]
struct SkinReport {
    skin_tile: u32,
    skin_columns: u32,
    skin_rows: u32,
}

pub fn run(arguments: &PictureArguments, illustrate: Illustrator, output: &mut Printer) -> CliResult {
    let PictureArguments { choice, out, after, skin: skin_path, tile } = arguments;
    let moves = input::moves(after.as_deref().unwrap_or_default())?;
    let loaded = input::level(choice)?;
    output.warn(&choice.file, &loaded.warnings)?;
    let mut session = loaded.session();
    replay::play(&mut session, &moves);
    let load = |path: &Path| Skin::load(path, None).map_err(|fault| Failure::new(skins::fault(path, &fault)));
    let skin = skin_path.as_deref().map(load).transpose()?.map(Arc::new);
    if skin.is_some() && !matches!(&loaded.level.board, Board::Push(room) if room.is_plain()) {
        let problem = Problem::verbatim("a skin is for plain rooms, with only walls, boxes and homes");
        return Err(Failure::of_file(&choice.file, &problem).into());
    }
    let Png { bytes, width, height } =
        illustrate(&session, skin.clone(), *tile).ok_or_else(|| Failure::new(say!("picture-too-large")))?;
    let copy = match refusal(out, skin_path.as_deref()) {
        Some(why) => Err(Problem::verbatim(why)),
        None => format::write_keeping(out, &bytes, Replacing { data_folder: &Store::default_root(), is_allowed: true }),
    };
    let copy = copy.map_err(|problem| Failure::of_file(out, &problem))?;
    let skin = skin.as_ref().map(|skin| &skin.layout).map(|layout| SkinReport {
        skin_tile: layout.tile.0,
        skin_columns: layout.columns,
        skin_rows: layout.rows,
    });
    let file = out.to_string_lossy().into_owned();
    let report = PictureReport { ok: true, level: choice.level.unwrap_or(1), file, width, height, skin };
    output.report(&report, || vec![format!("Saved {width}×{height} pixels to {}.", out.display())])?;
    output.say_copied(copy)
}

/// Why the picture cannot go there.
fn refusal(out: &Path, skin: Option<&Path>) -> Option<&'static str> {
    if skin.is_some_and(|skin| format::is_same_file(skin, out)) {
        return Some("this is the skin's own file; save under another name");
    }
    let is_png = out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    (out.is_file() && !is_png).then_some("a picture replaces only a .png file; save under another name")
}
