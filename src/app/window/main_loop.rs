//! The main loop. Each turn takes the events, advances the game, draws, and sleeps if nothing moves.

use std::time::{Duration, Instant};

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::{CursorIcon, window};
use macroquad::window::next_frame;

use super::backend::Backend;
use super::events::{Subscriber, Translator};
use super::exits;
use super::gpu::Gpu;
use super::native::NativeWindow;
use super::pads::Pads;
use super::screen_reader::ScreenReader;
use super::sizing::Sizing;
use crate::app::geometry::Point;
use crate::app::input::action::Input;
use crate::app::pace::Pace;
use crate::app::shell::App;

pub const TITLE: &str = "Mr. Mover";
/// The longest step that an animation takes in one frame, so that a stall does not skip it.
const LONGEST_FRAME: f32 = 0.1;
/// How often a sleeping game is asked for news while a worker runs, and while none does.
const WHILE_WAITING: Duration = Duration::from_millis(8);
const WHILE_STILL: Duration = Duration::from_millis(250);

/// Ends when the scene is `Quit`, or at a signal. If the window is closed, macroquad drops it between two frames.
pub async fn main_loop(app: &mut App, backend: Backend) {
    let mut window = GameWindow::new(app, backend);
    loop {
        window.update(app);
        if app.has_quit() || exits::was_asked() {
            break;
        }
        window.draw(app);
        next_frame().await;
        window.write_trace(app);
    }
}

struct GameWindow {
    native: NativeWindow,
    gpu: Gpu,
    events: Subscriber,
    translator: Translator,
    pads: Pads,
    screen_reader: ScreenReader,
    sizing: Sizing,
    shows_hand: bool,
    hides_pointer: bool,
    caret: Option<Point>,
    last_frame: Instant,
    /// How many frames in a row have changed nothing.
    still_frames: u8,
    /// The last line written for `MR_MOVER_TRACE`, if that is set.
    trace: Option<String>,
}

impl GameWindow {
    fn new(app: &mut App, backend: Backend) -> GameWindow {
        let gpu = Gpu::new();
        app.art().limit_atlas_side(gpu.largest_texture());
        window::set_ime_enabled(false);
        GameWindow {
            native: NativeWindow::attach(backend),
            gpu,
            events: Subscriber::register(backend),
            translator: Translator::new(backend),
            pads: Pads::open(),
            screen_reader: ScreenReader::attach(TITLE),
            sizing: Sizing::new(backend, app.window_shape()),
            shows_hand: false,
            hides_pointer: false,
            caret: None,
            last_frame: Instant::now(),
            still_frames: 0,
            trace: std::env::var_os("MR_MOVER_TRACE").map(|_| String::new()),
        }
    }

    /// Lets time pass, and gives the game all that came since the last frame.
    fn update(&mut self, app: &mut App) {
        let (width, height) = window::screen_size();
        app.resize(width, height, window::dpi_scale());
        app.advance(self.last_frame.elapsed().as_secs_f32().min(LONGEST_FRAME));
        self.last_frame = Instant::now();
        for event in self.events.take() {
            if let Some(event) = self.native.correct(event, app.is_in_a_text_field()) {
                self.translator.deliver(event, app);
            }
        }
        if let Some(pointer) = self.translator.drag()
            && let Some(event) = self.native.follow_drag(pointer)
        {
            self.translator.deliver(event, app);
        }
        self.translator.repeat_held_key(app);
        if self.pads.deliver(app, self.translator.has_focus()) {
            #[cfg(target_os = "linux")]
            self.native.keep_screen_lit();
        }
        self.screen_reader.deliver(app);
        if let Some(path) = self.native.poll() {
            app.open_dropped(path);
        }
        if is_quit_requested() {
            app.input(Input::Close);
        }
        // This cannot be taken back, and it cancels a logout on macOS, so it waits until there is something to ask.
        if app.has_unsaved_work() {
            prevent_quit();
        }
    }

    fn draw(&mut self, app: &mut App) {
        self.follow_settings(app);
        let is_new = app.paint();
        // Orca grabs each of its own keys, and would hear the window named again after every one.
        #[cfg(target_os = "linux")]
        let has_focus = || self.translator.has_focus() || self.native.has_input_focus();
        #[cfg(not(target_os = "linux"))]
        let has_focus = || self.translator.has_focus();
        self.screen_reader.follow(app, is_new, has_focus);
        let is_anything_held = self.translator.is_anything_held() || self.pads.is_anything_due();
        let is_still = !is_new && !is_anything_held && app.pace() != Pace::Moving;
        self.follow_scene(app);
        app.follow_with_music(self.translator.has_focus());
        self.gpu.draw(app);
        // A frame reaches the screen only at `next_frame`, so the sleep comes in a later frame that repeats it.
        self.still_frames = if is_still { self.still_frames + 1 } else { 0 };
        if self.still_frames == 2 {
            self.gpu.flush();
            self.sleep(app);
        }
    }

    /// Returns when the system has an event or the game has something new to show. miniquad's own blocking loop is not
    /// used, because a worker cannot wake it.
    fn sleep(&mut self, app: &mut App) {
        let mut woken = false;
        while !woken && !exits::was_asked() && is_idle(app) {
            let start = Instant::now();
            woken = self.native.wait_for_event(if app.pace() == Pace::Waiting { WHILE_WAITING } else { WHILE_STILL });
            app.advance(start.elapsed().as_secs_f32());
        }
        // A write may have failed during the sleep, and the event that ended it may be the close button.
        if app.has_unsaved_work() {
            prevent_quit();
        }
        self.last_frame = Instant::now();
        self.still_frames = 0;
    }

    fn follow_settings(&mut self, app: &mut App) {
        let (shape, native) = (app.window_shape(), &self.native);
        let change = self.sizing.follow(shape, window::screen_size(), window::dpi_scale(), || native.fills_screen());
        if let Some(full_screen) = change.full_screen {
            window::set_fullscreen(full_screen);
            #[cfg(windows)]
            self.native.keep_place(full_screen, shape.size);
        }
        if let Some([width, height]) = change.request {
            window::set_window_size(width, height);
        }
        if let Some(size) = change.remember {
            app.remember_window_size(size);
        }
    }

    /// Shows a hand over buttons and no pointer with a pad, and turns the system's input method on only in text fields.
    fn follow_scene(&mut self, app: &mut App) {
        let shows_hand = app.pointer_is_on_a_button();
        if shows_hand != self.shows_hand {
            window::set_mouse_cursor(if shows_hand { CursorIcon::Pointer } else { CursorIcon::Default });
            self.shows_hand = shows_hand;
        }
        let hides_pointer = app.uses_pad() && self.translator.has_focus();
        if hides_pointer != self.hides_pointer {
            window::show_mouse(!hides_pointer);
            self.hides_pointer = hides_pointer;
        }
        let caret = if app.is_in_a_text_field() { app.text_caret() } else { None };
        if caret.is_some() != self.caret.is_some() {
            window::set_ime_enabled(caret.is_some());
        }
        if caret != self.caret
            && let Some(caret) = caret
        {
            window::set_ime_position(caret.x as i32, caret.y as i32);
        }
        self.caret = caret;
    }

    /// Writes what the last frame showed, now that it is on the screen.
    fn write_trace(&mut self, app: &App) {
        let Some(written) = &mut self.trace else { return };
        let line = app.describe();
        if line != *written {
            eprintln!("{line}");
            *written = line;
        }
    }
}

fn is_idle(app: &App) -> bool {
    !app.has_quit() && !app.needs_paint() && app.pace() != Pace::Moving
}
