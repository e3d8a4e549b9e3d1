//! The real window: the only place that imports macroquad. `main_loop.rs` has the loop.

mod backend;
mod events;
mod exits;
mod gpu;
mod keyboard;
mod layouts;
mod main_loop;
mod native;
mod pads;
mod repeat;
mod screen_reader;
mod sizing;

use std::path::Path;
use std::process::ExitCode;
use std::{io, thread};

use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform};
use macroquad::miniquad::window;

use self::backend::Backend;
use self::gpu::QUADS_PER_MESH;
use self::main_loop::{TITLE, main_loop};
use crate::app::clipboard::Clipboard;
use crate::app::context::Context;
use crate::app::shell::App;
use crate::app::ui::sprites;
use crate::cli::Launch;
use crate::platform;
use crate::store::Store;
use crate::wording::say;
use crate::words::one_line;

pub fn run(launch: Launch) -> ExitCode {
    let (backend, monitor) = match native::connect() {
        Ok(found) => found,
        Err(why) => {
            eprintln!("mr-mover: cannot open a window: {why}");
            return ExitCode::FAILURE;
        }
    };
    let store = Store::open(Store::default_root());
    platform::report_panics(store.root().to_owned(), store.flusher(), crash_message);
    exits::catch(store.flusher());
    let mut cx = Context::for_player(store);
    if backend == Backend::Wayland {
        cx.clipboard = Clipboard::of_window(window::clipboard_get, window::clipboard_set);
    }
    let app = App::new(cx, &launch);
    let shape = app.window_shape();
    let [width, height] = sizing::opening_size(shape.size, monitor);
    let linux_backend = if backend == Backend::Wayland { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    let miniquad_conf = Conf {
        window_title: TITLE.to_owned(),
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
    let conf = macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: 4 * QUADS_PER_MESH + 1,
        draw_call_index_capacity: 6 * QUADS_PER_MESH + 1,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, async move {
        let mut running = RunningApp(None);
        main_loop(running.0.insert(app), backend).await;
    });
    ExitCode::SUCCESS
}

/// Finishes the game however the loop ends. macroquad says nothing of the close button: it only drops the loop.
struct RunningApp(Option<App>);

impl Drop for RunningApp {
    fn drop(&mut self) {
        if !thread::panicking()
            && let Some(app) = self.0.take()
        {
            app.finish();
        }
    }
}

fn crash_message(report: Result<&Path, &io::Error>) -> String {
    match report {
        Ok(path) => say!("crash-reported", path = one_line(&path.to_string_lossy())),
        Err(error) => say!("crash-unreported", error = error.to_string()),
    }
}

fn icon() -> Option<Icon> {
    Some(Icon {
        small: sprites::app_icon(16)?.try_into().ok()?,
        medium: sprites::app_icon(32)?.try_into().ok()?,
        big: sprites::app_icon(64)?.try_into().ok()?,
    })
}
