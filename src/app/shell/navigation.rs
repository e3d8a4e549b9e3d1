//! Going from scene to scene, from the start of the program on.

use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::app::App;
use super::double_click::FirstClick;
use super::loading::{Arrival, Loading};
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::scenes::Scene;
use crate::app::scenes::browser::Browser;
use crate::app::scenes::help::HelpPage;
use crate::app::scenes::import_export::ImportOffer;
use crate::app::scenes::next::{Next, Opening};
use crate::app::scenes::playing::Playing;
use crate::app::ui::focus::Focus;
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::theme::seconds;
use crate::cancel::Cancel;
use crate::cli::Launch;
use crate::format::Problem;
use crate::library::{LevelRef, Pack, Source, holds_collections};
use crate::session::Session;
use crate::wording::{Worded, say, speaking};
use crate::words::one_line;

impl App {
    /// Opens what the command line asks for, or else the collection last played.
    pub fn new(cx: Context, launch: &Launch) -> App {
        let mut app = App::at_the_menu(cx);
        match &launch.file {
            Some(path) => app.open_at_launch(path, launch),
            None => app.reopen_last_collection(),
        }
        app.fade = 0.0;
        app
    }

    fn reopen_last_collection(&mut self) {
        let profile = self.cx.library.profile();
        let last =
            profile.recents.iter().find(|recent| Some(&*recent.path) == profile.last_file() && recent.levels > 1);
        self.loading = last.map(|recent| Loading::file(recent.path.clone(), None, Opening::Resume, &self.cx.store));
    }

    fn open_at_launch(&mut self, path: &Path, launch: &Launch) {
        if launch.level.is_none() && launch.rules.is_none() && holds_collections(path, &Cancel::default()) {
            return self.show_library(path.to_owned());
        }
        match (Pack::open(path, &Cancel::default()), launch.level) {
            (Err(cause), _) => self.refuse_at_launch(path, || cause.words()),
            (Ok(pack), Some(level)) if !(1..=pack.entries.len()).contains(&level) => self
                .refuse_at_launch(path, || {
                    say!("launch-no-such-level", title = pack.title, levels = pack.entries.len(), level)
                }),
            (Ok(pack), level) => {
                self.cx.chosen_rules = pack.path().map(Path::to_owned).zip(launch.rules);
                self.show_pack(pack, level.map(|level| level - 1), Opening::Load);
            }
        }
    }

    /// The terminal is told in English, and the window in the player's language.
    fn refuse_at_launch(&mut self, path: &Path, why: impl Fn() -> String) {
        eprintln!("mr-mover: {}", one_line(&speaking(None, &why)));
        self.follow(Next::dialog(Browser::beside(path)));
        self.say(Notice::new(Tone::Trouble, why()));
    }

    pub fn follow(&mut self, next: Next) {
        if self.has_quit() {
            return;
        }
        self.cx.languages.follow(&self.cx.settings.language, &mut self.art);
        match next {
            Next::Stay | Next::Pass => {}
            Next::Actions => self.open_actions(),
            Next::Say(notice) => self.say(notice),
            Next::Push(scene) => self.push(scene),
            Next::Replace(scene) => self.change_scene(|app| {
                app.scenes.pop();
                app.scenes.push(scene);
            }),
            Next::Back => self.change_scene(App::close_top),
            Next::BackSaying(notice) => {
                self.change_scene(App::close_top);
                self.say(notice);
            }
            Next::BackLoading(game) => {
                self.change_scene(App::close_top);
                let (scene, cx) = self.top();
                scene.load_listed(&game, cx);
            }
            Next::BackJoining(solution) => self.answer_the_game(|playing, cx| {
                playing.join(&solution, cx);
                Next::Stay
            }),
            Next::BackShowing(command) => self.answer_the_game(|playing, cx| playing.show_solution(command, cx)),
            Next::Play(level, opening) => self.play(level, opening),
            Next::Show(pack) => self.show_pack(*pack, None, Opening::Load),
            Next::Open(path, opening) => self.loading = Some(Loading::file_or_library(path, opening, &self.cx.store)),
            Next::List(path, index, opening) => {
                self.loading = Some(Loading::file(path, index, opening, &self.cx.store))
            }
            Next::Generate(recipe, day) => self.loading = Some(Loading::puzzle(recipe, day)),
        }
        self.follow_the_win();
    }

    /// To be shown a solution is help for the game below, whichever way it was asked for.
    fn push(&mut self, scene: Scene) {
        if matches!(scene, Scene::Watching(_) | Scene::Improving(_))
            && let Some(playing) = self.scenes.iter_mut().rev().find_map(Scene::playing)
        {
            playing.game.note(Session::note_hint, &mut self.cx);
        }
        self.change_scene(|app| app.scenes.push(scene));
    }

    /// Closes the dialog on top, and hands its answer to the game under it.
    fn answer_the_game(&mut self, answer: impl FnOnce(&mut Playing, &mut Context) -> Next) {
        self.change_scene(App::close_top);
        let (scene, cx) = self.top();
        let next = scene.playing().map_or(Next::Stay, |playing| answer(playing, cx));
        self.follow(next);
    }

    /// Shows a message in the scene on top, or over it if it has no place for one.
    fn say(&mut self, notice: Notice) {
        self.close_help();
        match self.top().0.status() {
            Some(status) => status.say(notice.tone, notice.text),
            None => self.alerts.show_banner(notice.text),
        }
        self.stale = true;
    }

    /// Nothing carries over from the scene that is left: no message, focus, drag or held key.
    fn change_scene(&mut self, change: impl FnOnce(&mut App)) {
        let was_dialog = self.top().0.is_dialog();
        self.leave_scene();
        self.help = None;
        change(self);
        let fades = !was_dialog && !self.top().0.is_dialog() && !self.cx.settings.reduced_motion;
        self.fade = if fades { seconds::FADE } else { 0.0 };
    }

    fn leave_scene(&mut self) {
        if let Some(status) = self.top().0.status() {
            status.clear();
        }
        self.first_click.iter_mut().for_each(FirstClick::leave_screen);
        self.has_said_farewell = false;
        self.focus = Focus::default();
        self.pressed = None;
        self.held = None;
        self.stale = true;
        self.needs_layout = true;
    }

    fn close_top(&mut self) {
        self.scenes.pop_if(|scene| !matches!(scene, Scene::Picker(_)));
        if let [Scene::Picker(picker)] = &mut self.scenes[..] {
            picker.resume(self.last_played.take(), &mut self.cx);
        }
    }

    pub(super) fn open_help(&mut self) {
        let (scene, cx) = self.top();
        if let Some(page) = scene.help(cx) {
            self.open_page(page);
        }
    }

    pub(super) fn open_page(&mut self, page: HelpPage) {
        self.leave_scene();
        self.help = Some(page);
    }

    pub(super) fn close_help(&mut self) {
        self.stale |= self.help.take().is_some();
    }

    fn follow_the_win(&mut self) {
        let Some(scene) = self.scenes.pop() else { return };
        let arm = discriminant(&scene);
        let scene = scene.following_the_win(&mut self.cx);
        if discriminant(&scene) != arm {
            self.held = None;
            self.stale = true;
        }
        self.scenes.push(scene);
    }

    fn play(&mut self, level: LevelRef, opening: Opening) {
        if let Some(Err(broken)) = level.pack.entries.get(level.index) {
            return self.say(Notice::new(Tone::Trouble, broken.problem.describe(&level.pack.name())));
        }
        self.change_scene(|app| {
            if level.pack.source != Source::Trial {
                app.scenes.truncate(1);
                app.cx.library.note_played(&level, &mut app.cx.store);
                app.last_played = Some(level.clone());
            }
            if let Some(playing) = Playing::open(level, opening, &mut app.cx) {
                app.scenes.push(Scene::Playing(Box::new(playing)));
            }
        });
    }

    fn show_library(&mut self, added: PathBuf) {
        self.leave_scene();
        self.scenes.truncate(1);
        self.last_played = None;
        if let (Scene::Picker(picker), cx) = self.top() {
            picker.show_library(Some(added), cx);
        }
    }

    /// One level is played at once; several are listed, unless `index` picks one.
    fn show_pack(&mut self, mut pack: Pack, index: Option<usize>, opening: Opening) {
        let ahead = pack.ahead.take().unwrap_or_else(|| pack.read_ahead(self.cx.store.root(), &Cancel::default()));
        self.cx.store.note_read_ahead(&ahead);
        let is_first_visit = self.cx.library.profile().recents.iter().all(|recent| Some(&*recent.path) != pack.path());
        self.cx.library.note_opened(&pack, &mut self.cx.store);
        let pack = Arc::new(pack);
        let is_collection = pack.entries.len() != 1;
        if is_collection {
            self.leave_scene();
            self.scenes.truncate(1);
            if let (Scene::Picker(picker), cx) = self.top() {
                picker.show_collection(pack.clone(), cx);
            }
        }
        if let Some(index) = index.or((!is_collection).then_some(0)) {
            self.follow(Next::Play(LevelRef { pack: pack.clone(), index }, opening));
        }
        let is_silent = self.top().0.status().is_none_or(|status| status.notice().is_none());
        if is_collection && is_silent && !pack.warnings.is_empty() {
            self.say(Notice::new(Tone::Trouble, Problem::sentences(&pack.warnings)));
        }
        // The solutions in the player's own levels are their proofs, which may be the solver's.
        match ImportOffer::of(&pack, &ahead) {
            _ if matches!(pack.source, Source::Mine(_)) => {}
            Some(offer) if is_first_visit && is_collection && index.is_none() => self.follow(Next::dialog(offer)),
            Some(offer) if is_silent && pack.warnings.is_empty() && opening == Opening::Load => {
                self.say(offer.in_a_line(&self.cx));
            }
            _ => {}
        }
    }

    /// Returns the keys that were pressed for the new scene, or none if that scene is not coming.
    pub(super) fn finish_loading(&mut self, answer: Result<Arrival, String>) -> Vec<Input> {
        let Some(loading) = self.loading.take() else { return Vec::new() };
        self.stale = true;
        match answer {
            Ok(arrival) => {
                match arrival {
                    Arrival::Levels(pack, index) => self.show_pack(*pack, index, loading.opening),
                    Arrival::Collections(folder) => self.show_library(folder),
                }
                loading.early_keys
            }
            Err(why) => {
                self.say(Notice::new(Tone::Trouble, why));
                Vec::new()
            }
        }
    }
}
