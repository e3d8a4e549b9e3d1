//! Waiting for slow work on the way to a scene: reading a file, or making a puzzle.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;

use crate::app::geometry::Rect;
use crate::app::input::{Command, Input};
use crate::app::scenes::next::Opening;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::seconds;
use crate::app::ui::widgets::DialogFrame;
use crate::cancel::Cancel;
use crate::generate::{Day, Recipe, generate};
use crate::job::Job;
use crate::library::{Pack, Source, holds_collections};
use crate::store::Store;
use crate::wording::{Worded, say, sentence};

/// What to tell the player. Only the window's thread knows the language, so the words are made there.
type LoadingFailure = Box<dyn FnOnce() -> String + Send>;

/// What the wait was for.
pub enum Arrival {
    /// With the index of the level to play.
    Levels(Box<Pack>, Option<usize>),
    /// A folder for the library.
    Collections(PathBuf),
}

/// The work runs on another thread, so the window stays alive. Dropping this cancels it.
pub struct Loading {
    label: String,
    job: Job<Result<Arrival, LoadingFailure>>,
    waited: f32,
    pub opening: Opening,
    /// The keys pressed meanwhile, which are meant for the scene that is coming.
    pub early_keys: Vec<Input>,
}

impl Loading {
    pub fn file(path: PathBuf, index: Option<usize>, opening: Opening, store: &Store) -> Loading {
        let root = store.root().to_owned();
        Loading::new(say!("loading-file"), opening, move |cancel| read_levels(&path, index, &root, cancel))
    }

    pub fn file_or_library(path: PathBuf, opening: Opening, store: &Store) -> Loading {
        let root = store.root().to_owned();
        Loading::new(say!("loading-file"), opening, move |cancel| match holds_collections(&path, cancel) {
            true => Ok(Arrival::Collections(path)),
            false => read_levels(&path, None, &root, cancel),
        })
    }

    pub fn puzzle(recipe: Recipe, day: Option<Day>) -> Loading {
        let title = say!("loading-puzzle-title");
        Loading::new(say!("loading-puzzle"), Opening::Resume, move |cancel| {
            let level =
                generate(&recipe, cancel).map_err(|why| Box::new(move || sentence(&why.words())) as LoadingFailure)?;
            let pack = Pack::of_levels(&title, [Arc::new(level)], Source::Puzzle { recipe, day });
            Ok(Arrival::Levels(Box::new(pack), None))
        })
    }

    fn new(
        label: String,
        opening: Opening,
        work: impl FnOnce(&Cancel) -> Result<Arrival, LoadingFailure> + Send + 'static,
    ) -> Loading {
        Loading { label, job: Job::spawn(work), waited: 0.0, opening, early_keys: Vec::new() }
    }

    /// Quick work shows no dialog, and so cannot be cancelled.
    pub fn is_shown(&self) -> bool {
        self.waited >= seconds::PATIENCE
    }

    /// The levels once they are ready, or what to tell the player.
    pub fn poll(&mut self, elapsed: f32) -> Option<Result<Arrival, String>> {
        self.waited += elapsed;
        let Poll::Ready(answer) = self.job.poll() else { return None };
        Some(answer.map_or_else(|| Err(say!("loading-fault")), |made| made.map_err(|words| words())))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        const RUNNER: f32 = 72.0;
        let body =
            DialogFrame::new(&self.label, 320.0, 16.0).buttons(&[(say!("loading-cancel"), Command::Back)]).draw(canvas);
        let track = body.centred(body.w, 6.0);
        let along = 0.5 - 0.5 * (self.waited * 4.0).cos();
        canvas.round(track, 3.0, canvas.theme.raised);
        canvas.round(Rect { x: track.x + (track.w - RUNNER) * along, w: RUNNER, ..track }, 3.0, canvas.theme.accent);
    }
}

/// `root` is the data folder.
fn read_levels(path: &Path, index: Option<usize>, root: &Path, cancel: &Cancel) -> Result<Arrival, LoadingFailure> {
    let mut pack = Pack::open(path, cancel).map_err(|cause| Box::new(move || cause.words()) as LoadingFailure)?;
    pack.ahead = Some(pack.read_ahead(root, cancel));
    let index = index.filter(|&index| index < pack.entries.len());
    Ok(Arrival::Levels(Box::new(pack), index))
}
