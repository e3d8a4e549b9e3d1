//! One turn of the main loop: take the events, advance the game, draw, and sleep if nothing moves.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use macroquad::miniquad::{CursorIcon, EventHandler, KeyCode, KeyMods, MouseButton, window};

use super::backend::Backend;
use super::events::{EventQueue, WindowEvent};
use super::exits;
use super::gpu::Gpu;
use super::keyboard::Keystroke;
use super::native::NativeWindow;
use super::sizing::Sizing;
use crate::app::geometry::Point;
use crate::app::input::action::Input;
use crate::app::pace::Pace;
use crate::app::shell::App;

/// The longest step that an animation takes in one frame, so that a stall does not skip it.
const LONGEST_FRAME: f32 = 0.1;
/// How often a sleeping game is asked for news while a worker runs, and while none does.
const WHILE_WAITING: Duration = Duration::from_millis(8);
const WHILE_STILL: Duration = Duration::from_millis(250);

pub struct MainLoop {
    /// `None` once the game has ended. The system may still ask for a frame after that.
    app: Option<App>,
    backend: Backend,
    native: NativeWindow,
    gpu: Gpu,
    events: EventQueue,
    sizing: Sizing,
    dropped_file: Option<PathBuf>,
    has_focus: bool,
    shows_hand: bool,
    caret: Option<Point>,
    last_frame: Instant,
    /// How many frames in a row have changed nothing.
    still_frames: u8,
    /// The last line written for `MR_MOVER_TRACE`, if that is set.
    trace: Option<String>,
}

impl MainLoop {
    pub fn new(mut app: App, backend: Backend) -> MainLoop {
        let gpu = Gpu::new();
        app.art().limit_atlas_side(gpu.largest_texture());
        window::set_ime_enabled(false);
        MainLoop {
            sizing: Sizing::new(backend, app.window_shape()),
            app: Some(app),
            backend,
            native: NativeWindow::attach(backend),
            gpu,
            events: EventQueue::new(backend),
            dropped_file: None,
            has_focus: true,
            shows_hand: false,
            caret: None,
            last_frame: Instant::now(),
            still_frames: 0,
            trace: std::env::var_os("MR_MOVER_TRACE").map(|_| String::new()),
        }
    }

    fn frame(&mut self, app: &mut App) {
        let (width, height) = window::screen_size();
        app.resize(width, height, window::dpi_scale());
        app.advance(self.last_frame.elapsed().as_secs_f32().min(LONGEST_FRAME));
        self.last_frame = Instant::now();
        self.events.deliver(app, &mut self.native);
        if let Some(path) = self.dropped_file.take().or_else(|| self.native.take_dropped_file()) {
            app.open_dropped(path);
        }
        if exits::was_asked() {
            app.input(Input::Close);
        }
        if app.has_quit() {
            return;
        }
        self.follow_settings(app);
        let is_still = !app.paint() && !self.events.is_repeating() && app.pace() != Pace::Moving;
        self.follow_scene(app);
        app.follow_with_music(self.has_focus);
        // A frame reaches the screen only after this returns, so the sleep comes in a later frame that repeats it.
        self.still_frames = if is_still { self.still_frames + 1 } else { 0 };
        if self.still_frames < 2 {
            self.gpu.draw(app);
        } else if self.backend == Backend::Wayland {
            // Drawing can read events from Wayland's socket, where the sleep would not see them.
            self.sleep(app);
            self.gpu.draw(app);
        } else {
            self.gpu.draw(app);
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
        self.last_frame = Instant::now();
        self.still_frames = 0;
    }

    fn follow_settings(&mut self, app: &mut App) {
        let change = self.sizing.follow(app.window_shape(), window::screen_size(), window::dpi_scale());
        if let Some(full_screen) = change.full_screen {
            window::set_fullscreen(full_screen);
        }
        if let Some([width, height]) = change.request {
            window::set_window_size(width, height);
        }
        if let Some(size) = change.remember {
            app.remember_window_size(size);
        }
    }

    /// Shows a hand over buttons, and turns the system's input method on only in text fields.
    fn follow_scene(&mut self, app: &mut App) {
        let shows_hand = app.pointer_is_on_a_button();
        if shows_hand != self.shows_hand {
            window::set_mouse_cursor(if shows_hand { CursorIcon::Pointer } else { CursorIcon::Default });
            self.shows_hand = shows_hand;
        }
        let caret = app.text_caret().filter(|_| app.is_in_a_text_field());
        if caret.is_some() != self.caret.is_some() {
            window::set_ime_enabled(caret.is_some());
        }
        if let Some(moved_to) = caret.filter(|_| caret != self.caret) {
            window::set_ime_position(moved_to.x as i32, moved_to.y as i32);
        }
        self.caret = caret;
    }

    /// Writes what the last frame showed, now that it is on the screen.
    fn write_trace(&mut self, app: &App) {
        if let Some(written) = self.trace.as_mut().filter(|written| !written.is_empty() || !app.quads().is_empty()) {
            let line = app.describe();
            if line != *written {
                eprintln!("{line}");
                *written = line;
            }
        }
    }

    fn keep_or_finish(&mut self, app: App) {
        if app.has_quit() {
            app.finish();
            window::order_quit();
        } else {
            self.app = Some(app);
        }
    }

    /// The key's place, and on X11 its keysym.
    fn identify_key(&mut self, reported: KeyCode) -> (KeyCode, u32) {
        #[cfg(target_os = "linux")]
        return self.native.identify_key(reported);
        #[cfg(not(target_os = "linux"))]
        return (reported, 0);
    }
}

fn is_idle(app: &App) -> bool {
    !app.has_quit() && !app.needs_paint() && app.pace() != Pace::Moving
}

impl EventHandler for MainLoop {
    fn update(&mut self) {}

    fn draw(&mut self) {
        if let Some(mut app) = self.app.take() {
            self.write_trace(&app);
            self.frame(&mut app);
            self.keep_or_finish(app);
        }
    }

    /// The game saves and ends here and now. Putting it off would cancel a logout on macOS.
    fn quit_requested_event(&mut self) {
        if let Some(mut app) = self.app.take() {
            self.events.deliver(&mut app, &mut self.native);
            app.input(Input::Close);
            if !app.has_quit() {
                window::cancel_quit();
            }
            self.keep_or_finish(app);
        }
    }

    fn char_event(&mut self, character: char, mods: KeyMods, is_repeat: bool) {
        self.events.push(WindowEvent::KeyDown(Keystroke::of_character(character, mods, is_repeat)));
    }

    fn key_down_event(&mut self, reported: KeyCode, mods: KeyMods, is_repeat: bool) {
        let (code, keysym) = self.identify_key(reported);
        self.events.push(WindowEvent::KeyDown(Keystroke { keysym, ..Keystroke::of_key(code, mods, is_repeat) }));
    }

    fn key_up_event(&mut self, reported: KeyCode, _: KeyMods) {
        let (code, _) = self.identify_key(reported);
        self.events.push(WindowEvent::KeyUp(code));
    }

    /// miniquad reports every loss of focus under this name.
    fn window_minimized_event(&mut self) {
        self.has_focus = false;
        self.events.push(WindowEvent::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.has_focus = true;
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(WindowEvent::Motion(Point::new(x, y)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.events.push(WindowEvent::Wheel(y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.events.push(WindowEvent::ButtonDown(button, Point::new(x, y)));
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, x: f32, y: f32) {
        self.events.push(WindowEvent::ButtonUp(Point::new(x, y)));
    }

    fn files_dropped_event(&mut self) {
        self.dropped_file = window::dropped_file_path(0);
    }
}
