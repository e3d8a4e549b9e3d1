//! The game on the board: making moves, going back and forth through them, and storing each change.
//!
//! A turned view is played on a turned copy of the level, so that keys, mouse, drawing and the coach's words all
//! follow. Whatever is stored or leaves the game is turned back first.

use std::borrow::Cow;
use std::sync::Arc;

use super::level::OpenLevel;
use super::looking::Looking;
use crate::app::context::Context;
use crate::app::games::{BoardView, can_wear_skin, setting_of};
use crate::app::input::Command;
use crate::app::scenes::hud::LevelFacts;
use crate::app::scenes::report::BoardReport;
use crate::app::ui::notice::{Notice, StatusLine, Tone};
use crate::grid::Dir;
use crate::level::Orientation;
use crate::library::Source;
use crate::rules::{Refusal, Step};
use crate::session::{Continuation, GamesChange, LevelProgress, Move, Provenance, RecordCounts, SavedGame, Session};
use crate::skin::Skin;
use crate::sound::Cue;
use crate::wording::campaign::whereabouts;
use crate::wording::narration::Survey;
use crate::wording::{Worded, say};

/// How many things the mouse can say of each kind of bump.
const BUMP_LINES: u64 = 6;

pub struct LiveGame {
    pub level: OpenLevel,
    pub view: BoardView,
    pub status: StatusLine,
    pub before: EarlierResults,
    pub looking: Looking,
    /// As it is shown. Only `change` and `note` alter it, so nothing can miss the store.
    session: Session,
    orientation: Orientation,
    revision: u64,
}

/// What was stored before the last change, for the win screen to compare with. Test play has nothing.
#[derive(Default)]
pub struct EarlierResults {
    pub progress: Option<LevelProgress>,
    pub records: RecordCounts,
}

impl EarlierResults {
    fn of(level: &OpenLevel, cx: &mut Context) -> EarlierResults {
        if level.is_trial() {
            return EarlierResults::default();
        }
        EarlierResults { progress: cx.store.progress(level.id, level.puzzle), records: level.records(cx) }
    }
}

fn skin_of(level: &OpenLevel, cx: &Context) -> Option<Arc<Skin>> {
    cx.skin.as_ref().ok()?.clone().filter(|_| can_wear_skin(&level.level_ref))
}

impl LiveGame {
    /// Goes on from the stored game.
    pub fn resume(level: OpenLevel, cx: &mut Context) -> LiveGame {
        let upright = level.upright.clone();
        let session = if level.is_trial() { Session::new(upright) } else { cx.store.resume(upright) };
        let mut status = StatusLine::default();
        if let Err(why) = &cx.skin
            && can_wear_skin(&level.level_ref)
        {
            status.say(Tone::Trouble, why);
            cx.skin = Ok(None);
        }
        LiveGame {
            view: BoardView::new(&session, setting_of(&level.level_ref)).wearing(skin_of(&level, cx)),
            status,
            before: EarlierResults::of(&level, cx),
            orientation: Orientation::default(),
            revision: 0,
            looking: Looking::default(),
            session,
            level,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The game with its level its own way up.
    pub fn upright_session(&self) -> Cow<'_, Session> {
        if self.orientation.is_upright() {
            return Cow::Borrowed(&self.session);
        }
        Cow::Owned(self.session.oriented(self.orientation.inverse()).expect("what was turned can be turned back"))
    }

    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// Goes up with each change, so that whatever follows the game can tell when it is behind.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The moves of a game under way, which quitting would forfeit.
    pub fn moves_at_stake(&self) -> Option<u64> {
        let moves = self.session.moves();
        (moves > 0 && !self.level.is_trial() && !self.session.is_won()).then_some(moves)
    }

    /// Whether a win now is the first that counts for this level.
    pub fn is_first_win(&self) -> bool {
        !self.before.progress.is_some_and(|before| before.solved_unpeeked) && self.level.is_under_own_rules()
    }

    /// Whether a win now brings out one of Percy's letters for the first time.
    pub fn has_new_letter(&self) -> bool {
        let was_kept = self.before.progress.is_some_and(|before| before.has_letter);
        self.session.holds_letter()
            && !was_kept
            && self.level.is_under_own_rules()
            && self.level.level_ref.building().is_some()
    }

    pub fn facts(&self, cx: &Context) -> LevelFacts {
        let (level, place) = (&self.level, whereabouts(&self.level.level_ref));
        let is_own = level.is_under_own_rules();
        let caption = match level.source() {
            _ if is_own && level.level_ref.building().is_some() => place,
            Source::Campaign(game) if is_own => say!("hud-caption", game = game.words(), place),
            _ => say!("hud-caption", game = level.guide().caption, place),
        };
        LevelFacts {
            title: level.level_ref.title(),
            caption,
            setting: self.view.setting,
            skin: self.view.skin.clone(),
            par: level.par(cx),
            records: level.records(cx),
            orientation: self.orientation,
        }
    }

    pub fn report(&self, cx: &Context) -> BoardReport<'_> {
        BoardReport::new(Survey { session: &self.session, reveals: self.view.reveals }, self.facts(cx).caption)
    }

    /// Answers a command that puts the board into words. False for any other.
    pub fn look(&mut self, command: Command, cx: &Context) -> bool {
        let survey = Survey { session: &self.session, reveals: self.view.reveals };
        let par = || self.level.par(cx).filter(|_| !self.level.guide().hides_walls);
        self.looking.answer(command, survey, par, cx).map(|words| self.status.say(Tone::Plain, words)).is_some()
    }

    /// Runs `edit`, which says whether it changed the game. If so the last message goes, and the game is stored.
    pub fn change(
        &mut self,
        cx: &mut Context,
        edit: impl FnOnce(&mut Session, &mut BoardView, &mut Context) -> bool,
    ) -> bool {
        let has_changed = edit(&mut self.session, &mut self.view, cx);
        if has_changed {
            self.status.clear();
            self.view.aids.position_changed();
            self.looking = Looking::default();
            self.revision += 1;
            self.store(cx);
        }
        has_changed
    }

    /// Marks the attempt as helped, with such as `Session::note_hint`. False after the win, when nothing helps.
    pub fn note(&mut self, aid: fn(&mut Session), cx: &mut Context) -> bool {
        if self.session.is_won() {
            return false;
        }
        aid(&mut self.session);
        self.store(cx);
        true
    }

    fn store(&mut self, cx: &mut Context) {
        if self.level.is_trial() {
            if self.session.is_won() && !self.level.upright.board.is_reversed() {
                cx.library.note_trial_win(self.upright_session().dirs());
            }
            return;
        }
        self.before = EarlierResults::of(&self.level, cx);
        cx.store.keep(self.level.id, &self.upright_session());
        // A long line that the change cut off the redo list is kept as a snapshot.
        let upright = |game: SavedGame| GamesChange::Add(game.oriented(self.orientation.inverse()));
        let cut_off = self.session.take_cut_off().into_iter().map(upright).collect();
        if cx.store.change_games(self.level.puzzle, cut_off) {
            self.status.say(Tone::Plain, say!("play-cut-off-kept", key = cx.key(Command::Solutions)));
        }
    }

    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) {
        self.view.advance(&self.session, elapsed, cx);
    }

    /// The player may have chosen another since the last frame.
    pub fn put_on_skin(&mut self, cx: &Context) {
        self.view.skin = skin_of(&self.level, cx);
    }

    /// The game and the view that draws it.
    pub fn shown(&mut self) -> (&Session, &mut BoardView) {
        (&self.session, &mut self.view)
    }

    /// Plays moves until one is refused, and returns that. With `as_one`, a single undo takes them all back.
    pub fn play(&mut self, dirs: &[Dir], as_one: bool, cx: &mut Context) -> Option<(Dir, Refusal)> {
        self.make(&Vec::from_iter(dirs.iter().copied().map(Move::from)), as_one, cx)
    }

    /// The same for moves that may pull.
    pub fn make(&mut self, moves: &[Move], as_one: bool, cx: &mut Context) -> Option<(Dir, Refusal)> {
        if self.session.is_won() || moves.is_empty() {
            return None;
        }
        let known_walls = self.session.discoveries().walls.len();
        let mut outcome = Ok(());
        self.change(cx, |session, view, cx| {
            let aids = session.aids();
            let mut steps: Vec<Step> = Vec::new();
            outcome = moves.iter().try_for_each(|made| {
                let step = session.make(Move::new(made.dir(), made.pushed(), as_one && !steps.is_empty()));
                step.map(|step| steps.push(step)).map_err(|refusal| (made.dir(), refusal))
            });
            view.show_moves(session, &steps, cx);
            !steps.is_empty() || aids != session.aids()
        });
        let (dir, refusal) = outcome.err().filter(|&(_, refusal)| refusal != Refusal::AlreadyWon)?;
        let mut notice = Notice::refusal(Tone::Trouble, dir, refusal);
        if let Refusal::Bump(wall) = refusal {
            let variety = self.session.aids().bumps % BUMP_LINES;
            notice.text = match wall {
                Some(side) if self.session.discoveries().walls.len() > known_walls => {
                    self.view.show_wall_found(side);
                    say!("bump-new-wall", variety)
                }
                Some(_) => say!("bump-known-wall", variety),
                None => say!("bump-edge", variety),
            };
        }
        self.view.show_refusal(&self.session, dir, refusal, cx);
        self.status.show(notice);
        Some((dir, refusal))
    }

    pub fn undo(&mut self, cx: &mut Context) {
        if !self
            .change(cx, |session, view, cx| session.undo().map(|undone| view.show_undo(session, &undone, cx)).is_some())
        {
            self.status.say(Tone::Plain, say!("play-nothing-to-undo"));
        }
    }

    pub fn redo(&mut self, cx: &mut Context) {
        if !self
            .change(cx, |session, view, cx| session.redo().map(|redone| view.show_redo(session, &redone, cx)).is_some())
        {
            self.status.say(Tone::Plain, say!("play-nothing-to-redo"));
        }
    }

    /// A `change` that the board shows at once, with no animation.
    pub fn jump(&mut self, cx: &mut Context, edit: impl FnOnce(&mut Session) -> bool) -> bool {
        self.change(cx, |session, view, _| edit(session).then(|| view.jump()).is_some())
    }

    pub fn restart(&mut self, cx: &mut Context) {
        // Even at the start, a hint that is still on its way must not mark the new attempt.
        self.revision += 1;
        if self.jump(cx, Session::restart) {
            self.view.reveals = false;
            cx.sound(Cue::Undo);
            self.status.say(Tone::Plain, say!("play-restarted", key = cx.key(Command::Undo)));
        }
    }

    /// Shows a won level at its start. That is not stored until the first move, so a mere look leaves it won.
    pub fn start_over_if_won(&mut self, cx: &Context) {
        if self.session.is_won() && self.session.restart() {
            self.status.say(Tone::Plain, say!("play-won-before", key = cx.key(Command::Undo)));
        }
    }

    pub fn seek(&mut self, moves: usize, cx: &mut Context) {
        self.jump(cx, |session| {
            let is_elsewhere = moves.min(session.run().moves.len()) != session.history().len();
            is_elsewhere.then(|| session.seek(moves)).is_some()
        });
    }

    /// Goes on from a save, which lies as the view does. False if it does not fit.
    ///
    /// Moves that the player has not made here earn no star if they were pasted, or if they already win.
    pub fn load(&mut self, save: &Continuation, is_pasted: bool, cx: &mut Context) -> bool {
        let mut loaded = self.session.clone();
        if !loaded.load(save) {
            return false;
        }
        let is_own = self.session.dirs().starts_with(&save.history);
        if !is_own && (is_pasted || loaded.is_won()) {
            loaded.note_paste();
        }
        if !is_own
            && loaded.is_won()
            && let Some(game) = SavedGame::of_run(&loaded.level().board, loaded.run())
        {
            let game = SavedGame { provenance: Provenance::Imported, ..game.oriented(self.orientation.inverse()) };
            self.level.take_in(&[game], cx);
        }
        self.jump(cx, |session| {
            *session = loaded;
            true
        })
    }

    /// Goes on from a solution or a snapshot, which is the level's own way up. False if it does not fit.
    pub fn go_on_from(&mut self, game: &SavedGame, cx: &mut Context) -> bool {
        let shown = game.oriented(self.orientation);
        self.jump(cx, |session| session.load_game(&shown))
    }

    /// False if there is nothing to see: in a game that hides nothing, or after the win.
    pub fn peek(&mut self, cx: &mut Context) -> bool {
        self.level.guide().hides_walls && self.note(Session::note_peek, cx)
    }

    pub fn toggle_walls(&mut self, cx: &mut Context) {
        self.view.reveals ^= true;
        self.status.clear();
        if self.view.reveals && self.peek(cx) {
            self.status.say(Tone::Plain, say!("play-peeked"));
        }
    }

    pub fn turn_view(&mut self, orientation: Orientation, cx: &mut Context) {
        let has_turned = self.lay(orientation);
        if has_turned && !self.level.is_trial() {
            cx.library.note_turned(self.level.id, orientation, &mut cx.store);
        }
        let text = match has_turned {
            false => say!("play-cannot-turn"),
            true if orientation.is_upright() => say!("play-upright"),
            true => say!("play-turned", is_mirrored = orientation.is_mirrored(), turns = orientation.quarter_turns()),
        };
        self.status.say(Tone::Plain, text);
    }

    /// False if the board cannot lie that way.
    pub fn lay(&mut self, orientation: Orientation) -> bool {
        let Some(session) = self.upright_session().oriented(orientation) else { return false };
        self.view = BoardView::new(&session, self.view.setting).wearing(self.view.skin.take());
        self.session = session;
        self.orientation = orientation;
        self.looking = Looking::default();
        self.revision += 1;
        true
    }
}
