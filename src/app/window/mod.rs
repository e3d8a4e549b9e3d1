//! The real window: the only place that imports macroquad.

mod display;
mod events;
mod gpu;
mod idle;
mod repeat;

use std::process::ExitCode;
use std::time::Instant;

use macroquad::miniquad::conf::{Icon, Platform};
use macroquad::miniquad::{CursorIcon, window as native};
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

use self::events::Events;
use self::gpu::Gpu;
use self::idle::Idle;
use crate::app::context::Context;
use crate::app::input::action::Input;
use crate::app::pace::Pace;
use crate::app::settings::WindowShape;
use crate::app::shell::App;
use crate::app::ui::sprites;
use crate::cli::Launch;
use crate::platform;
use crate::store::Store;

/// The longest step that an animation takes in one frame, so that a stall does not skip it.
const LONGEST_FRAME: f32 = 0.1;

pub fn run(launch: Launch) -> ExitCode {
    let linux_backend = match display::backend() {
        Ok(backend) => backend,
        Err(why) => {
            eprintln!("mr-mover: cannot open a window: {why}");
            return ExitCode::FAILURE;
        }
    };
    let store = Store::open(Store::default_root());
    platform::report_panics(store.root().to_owned(), store.flusher());
    idle::catch_exits(store.flusher());
    let app = App::new(Context::for_player(store), &launch);
    let shape = app.window_shape();
    let miniquad_conf = macroquad::window::Conf {
        window_title: "Mr. Mover".to_owned(),
        window_width: shape.size[0].into(),
        window_height: shape.size[1].into(),
        fullscreen: shape.full_screen,
        high_dpi: true,
        sample_count: 0,
        icon: icon(),
        platform: Platform { linux_backend, linux_wm_class: "mr-mover", ..Platform::default() },
        ..Default::default()
    };
    let conf = macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: gpu::QUADS_PER_BATCH * 4 + 1,
        draw_call_index_capacity: gpu::QUADS_PER_BATCH * 6 + 1,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, main_loop(app));
    ExitCode::SUCCESS
}

async fn main_loop(mut app: App) {
    prevent_quit();
    let (mut events, mut gpu, idle) = (Events::new(), Gpu::new(), Idle::new());
    let mut chrome = Chrome { shape: app.window_shape(), hand: false };
    let mut trace = std::env::var_os("MR_MOVER_TRACE").map(|_| String::new());
    let (mut last_frame, mut was_still) = (Instant::now(), false);
    loop {
        let (width, height) = native::screen_size();
        app.resize(width, height, native::dpi_scale());
        app.advance(last_frame.elapsed().as_secs_f32().min(LONGEST_FRAME));
        last_frame = Instant::now();
        for input in events.collect() {
            app.input(input);
        }
        if let Some(repeat) = events.repeat(app.repeat_interval()) {
            app.input(repeat);
        }
        if is_quit_requested() || idle::exit_was_asked() {
            app.input(Input::Close);
        }
        if app.has_quit() {
            return app.finish();
        }
        chrome.follow(&app);
        let changed = app.paint();
        gpu.draw(&mut app);
        let still = !changed && !events.is_repeating() && app.pace() != Pace::Moving;
        // A frame reaches the screen only after `next_frame`, so the wait comes in the one that repeats it.
        if still && was_still {
            gpu.flush();
            idle.wait(&mut app);
            last_frame = Instant::now();
        }
        was_still = still && !was_still;
        next_frame().await;
        if let Some(told) = trace.as_mut().filter(|told| **told != app.describe()) {
            *told = app.describe();
            eprintln!("{told}");
        }
    }
}

/// What the window last asked of the system.
struct Chrome {
    shape: WindowShape,
    hand: bool,
}

impl Chrome {
    fn follow(&mut self, app: &App) {
        let (shape, hand) = (app.window_shape(), app.pointer_is_on_a_button());
        if shape.full_screen != self.shape.full_screen {
            native::set_fullscreen(shape.full_screen);
        }
        let (width, height) = native::screen_size();
        if shape != self.shape && !shape.full_screen && shape.size.map(f32::from) != [width, height] {
            native::set_window_size(shape.size[0].into(), shape.size[1].into());
        }
        if hand != self.hand {
            native::set_mouse_cursor(if hand { CursorIcon::Pointer } else { CursorIcon::Default });
        }
        *self = Chrome { shape, hand };
    }
}

fn icon() -> Option<Icon> {
    let (small, medium, big) = (sprites::app_icon(16)?, sprites::app_icon(32)?, sprites::app_icon(64)?);
    Some(Icon { small: small.try_into().ok()?, medium: medium.try_into().ok()?, big: big.try_into().ok()? })
}
