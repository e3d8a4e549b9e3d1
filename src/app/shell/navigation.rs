//! Going from scene to scene, and the slow errands on the way: reading a file, making a puzzle.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;

use crate::app::context::Tone;
use crate::app::geometry::Rect;
use crate::app::input::action::Input;
use crate::app::input::keys::Chord;
use crate::app::scenes::{Browser, Farewell, Next, Opening, Playing, Scene};
use crate::app::shell::App;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::{Style, seconds};
use crate::app::ui::widgets::{self, KeyHint};
use crate::cancel::Cancel;
use crate::cli::Launch;
use crate::generate::{Day, Recipe, generate};
use crate::job::Job;
use crate::library::{LevelRef, Pack, Source};
use crate::words::count;

/// Work that the next scene waits for. The window stays alive, and keys pressed meanwhile are kept for that scene.
pub struct Errand {
    label: &'static str,
    job: Job<Result<Pack, String>>,
    opening: Opening,
    waited: f32,
    deferred: Vec<Input>,
}

impl Errand {
    fn new(
        label: &'static str,
        opening: Opening,
        work: impl FnOnce(&Cancel) -> Result<Pack, String> + Send + 'static,
    ) -> Errand {
        Errand { label, job: Job::spawn(work), opening, waited: 0.0, deferred: Vec::new() }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.waited < seconds::PATIENCE {
            return;
        }
        let mut inside = widgets::dialog(canvas, 320.0, 148.0);
        canvas.text(self.label, Style::HEADING, canvas.theme.text, inside.cut_top(32.0));
        let track = inside.cut_top(40.0).centred(inside.w, 6.0);
        let runner = Rect { x: track.x + (track.w - 72.0) * (0.5 - 0.5 * (self.waited * 4.0).cos()), w: 72.0, ..track };
        canvas.round(track, 3.0, canvas.theme.raised);
        canvas.round(runner, 3.0, canvas.theme.accent);
        widgets::key_bar(canvas, &mut inside, &[KeyHint::new(Chord::ESCAPE, "Cancel")]);
    }
}

impl App {
    /// Opens what the command line asks for, or else the collection last played.
    pub(super) fn launch(&mut self, launch: &Launch) {
        let Some(path) = &launch.file else {
            let recents = &self.cx.library.profile().recents;
            let last = recents
                .iter()
                .find(|recent| Some(&*recent.path) == self.cx.library.profile().last_file() && recent.levels > 1);
            if let Some(path) = last.map(|recent| recent.path.clone()) {
                self.open(path, Opening::Resume);
            }
            return;
        };
        let asked_for = |pack: Pack| match launch.level {
            Some(level) if !(1..=pack.entries.len()).contains(&level) => {
                Err(format!("{} has {}, so there is no level {level}.", pack.title, count(pack.entries.len(), "level")))
            }
            _ => Ok(pack),
        };
        match Pack::open(path, &Cancel::default()).and_then(asked_for) {
            Ok(pack) => {
                self.cx.chosen_rules = pack.path().map(Path::to_owned).zip(launch.rules);
                self.arrive(pack, launch.level.map(|level| level - 1), Opening::Load);
            }
            Err(why) => {
                eprintln!("mr-mover: {}", crate::words::one_line(&why));
                self.cx.say(Tone::Trouble, why);
                self.follow(Next::push(Scene::Browser(Browser::beside(path))));
            }
        }
    }

    pub(in crate::app) fn follow(&mut self, next: Next) {
        let was_dialog = self.top().0.is_dialog();
        match next {
            Next::Stay | Next::Pass => return self.settle(),
            Next::Push(scene) => self.scenes.push(*scene),
            Next::Back => self.close_down_to(self.scenes.len() - 1),
            Next::BackThen(chord) => {
                self.follow(Next::Back);
                return self.input(Input::Key(chord));
            }
            Next::Replace(scene) => {
                self.scenes.truncate((self.scenes.len() - 1).max(1));
                self.scenes.push(*scene);
            }
            Next::Play(spot, opening) => self.play(spot, opening),
            Next::Show(pack) => return self.arrive(*pack, None, Opening::Load),
            Next::Open(path, opening) => return self.open(path, opening),
            Next::Generate(recipe, day) => return self.generate(recipe, day),
            Next::Quit => match self.farewell() {
                Some(text) if !matches!(self.top().0, Scene::Quit(_)) => {
                    self.scenes.push(Scene::Quit(Farewell::new(text)))
                }
                _ => self.has_quit = true,
            },
        }
        if !self.cx.notice_is_new {
            self.cx.notice = None;
        }
        let fades = !was_dialog && !self.top().0.is_dialog() && !self.cx.settings.reduced_motion;
        self.fade = if fades { seconds::FADE } else { 0.0 };
        (self.grip, self.cx.may_repeat, self.stale, self.unseen) = (None, false, true, true);
        self.settle();
    }

    /// A win, or undoing one, turns the playing scene into the other of the two.
    fn settle(&mut self) {
        if self.top().0.is_unsettled() {
            let settled = self.scenes.pop().map(|scene| scene.settled(&mut self.cx));
            self.scenes.extend(settled);
            (self.cx.may_repeat, self.stale) = (false, true);
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        self.scenes.truncate(depth.max(1));
        let (scene, cx) = self.top();
        scene.resume(cx);
    }

    fn play(&mut self, spot: LevelRef, opening: Opening) {
        if let Some(Err(broken)) = spot.pack.entries.get(spot.index) {
            return self.cx.say(Tone::Trouble, broken.problem.describe(&spot.pack.title));
        }
        if spot.pack.source != Source::Trial {
            self.scenes.truncate(1);
        }
        self.scenes.extend(Playing::open(spot, opening, &mut self.cx).map(|playing| Scene::Playing(Box::new(playing))));
    }

    fn open(&mut self, path: PathBuf, opening: Opening) {
        self.errand = Some(Errand::new("Opening…", opening, move |cancel| Pack::open(&path, cancel)));
    }

    fn generate(&mut self, recipe: Recipe, day: Option<Day>) {
        self.errand = Some(Errand::new("Making a puzzle…", Opening::Resume, move |cancel| {
            let level = generate(&recipe, cancel).map_err(|why| crate::words::sentence(&why.to_string()))?;
            Ok(Pack::of_levels("Puzzle", [Arc::new(level)], Source::Puzzle { recipe, day }))
        }));
    }

    /// One level is played at once; several are listed, unless `index` picks one.
    fn arrive(&mut self, pack: Pack, index: Option<usize>, opening: Opening) {
        self.cx.library.note_opened(&pack, &mut self.cx.store);
        let pack = Arc::new(pack);
        if pack.entries.len() != 1 {
            self.scenes.truncate(1);
            self.cx.notice = None;
            if let (Scene::Picker(picker), cx) = self.top() {
                picker.show_collection(pack.clone(), cx);
            }
            (self.cx.may_repeat, self.stale, self.unseen) = (false, true, true);
        }
        if let Some(index) = index.or((pack.entries.len() == 1).then_some(0)) {
            self.follow(Next::Play(LevelRef { pack, index }, opening));
        }
    }

    /// True if an errand keeps this input for later, or is cancelled by it.
    pub(super) fn defer(&mut self, input: Input) -> bool {
        let Some(errand) = &mut self.errand else { return false };
        match input {
            Input::Key(Chord::ESCAPE) | Input::Press(..) if errand.waited >= seconds::PATIENCE => {
                (self.errand, self.stale) = (None, true);
            }
            Input::Key(_) => errand.deferred.push(input),
            Input::Release(_) => self.grip = None,
            _ => {}
        }
        true
    }

    pub(super) fn poll_errand(&mut self, elapsed: f32) {
        let Some(mut errand) = self.errand.take() else { return };
        let Poll::Ready(answer) = errand.job.poll() else {
            errand.waited += elapsed;
            self.errand = Some(errand);
            return;
        };
        self.stale = true;
        match answer.unwrap_or_else(|| Err("That did not work, because of a fault in the game.".to_owned())) {
            Ok(pack) => {
                self.arrive(pack, None, errand.opening);
                errand.deferred.into_iter().for_each(|input| self.input(input));
            }
            // The keys were meant for a scene that is not coming.
            Err(why) => self.cx.say(Tone::Trouble, why),
        }
    }

    /// What to say on leaving a game under way.
    pub(super) fn farewell(&self) -> Option<String> {
        self.scenes.iter().find_map(|scene| match scene {
            Scene::Playing(playing) => playing.forfeit_message(),
            _ => None,
        })
    }
}
