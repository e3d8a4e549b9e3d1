//! The real window: the only place that imports macroquad.
//!
//! The game runs on miniquad, macroquad's lower layer. macroquad's own frame loop is not started, because its built-in
//! widgets cannot be turned off, and they empty the clipboard in every frame in which Ctrl and C are down.

mod backend;
mod events;
mod exits;
mod gpu;
mod keyboard;
mod layouts;
mod main_loop;
mod native;
mod repeat;
mod sizing;

use std::process::ExitCode;

use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform};
use macroquad::miniquad::{self, window};

use self::backend::Backend;
use self::main_loop::MainLoop;
use crate::app::clipboard::Clipboard;
use crate::app::context::Context;
use crate::app::shell::App;
use crate::app::ui::sprites;
use crate::cli::Launch;
use crate::platform;
use crate::store::Store;

pub fn run(launch: Launch) -> ExitCode {
    let (backend, monitor) = match native::connect() {
        Ok(found) => found,
        Err(why) => {
            eprintln!("mr-mover: cannot open a window: {why}");
            return ExitCode::FAILURE;
        }
    };
    let store = Store::open(Store::default_root());
    platform::report_panics(store.root().to_owned(), store.flusher());
    exits::catch(store.flusher());
    let mut cx = Context::for_player(store);
    if backend == Backend::Wayland {
        cx.clipboard = Clipboard::of_window(window::clipboard_get, window::clipboard_set);
    }
    let app = App::new(cx, &launch);
    let shape = app.window_shape();
    let [width, height] = sizing::opening_size(shape.size, monitor);
    let linux_backend = if backend == Backend::Wayland { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    let conf = Conf {
        window_title: "Mr. Mover".to_owned(),
        window_width: width.into(),
        window_height: height.into(),
        fullscreen: shape.full_screen,
        high_dpi: true,
        sample_count: 0,
        // On macOS this small icon would replace the bundle's in the Dock.
        icon: if backend == Backend::MacOs { None } else { icon() },
        platform: Platform { linux_backend, linux_wm_class: "mr-mover", ..Platform::default() },
        ..Conf::default()
    };
    miniquad::start(conf, move || Box::new(MainLoop::new(app, backend)));
    ExitCode::SUCCESS
}

fn icon() -> Option<Icon> {
    Some(Icon {
        small: sprites::app_icon(16)?.try_into().ok()?,
        medium: sprites::app_icon(32)?.try_into().ok()?,
        big: sprites::app_icon(64)?.try_into().ok()?,
    })
}
