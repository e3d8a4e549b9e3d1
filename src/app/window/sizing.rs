//! Keeping the window's size and the settings in step.
//!
//! Systems report a window's size in pixels. X11 and Windows are asked for one in pixels too, macOS and Wayland in
//! points. The settings hold the units that the system is asked in.

use super::backend::Backend;
use crate::app::settings::{Settings, WindowShape};

/// A window smaller than this is minimised or in the midst of a change, and its size is not remembered.
const SMALLEST_KEPT: u16 = 320;
/// On macOS miniquad gives a new size to the whole frame. This is the height of its title bar, in points.
const MACOS_TITLE_BAR: u32 = 28;

/// The main screen, on a system that sizes windows in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Monitor {
    /// The largest window that fits.
    pub room: [u16; 2],
    pub scale: f32,
}

/// The size to open with: the usual size grows with the system's scale, and any size shrinks to fit.
pub fn opening_size(stored: [u16; 2], monitor: Option<Monitor>) -> [u16; 2] {
    let Some(Monitor { room, scale }) = monitor else { return stored };
    let scale = if stored == Settings::default().window.size { scale.max(1.0) } else { 1.0 };
    [0, 1].map(|axis| ((f32::from(stored[axis]) * scale) as u16).min(room[axis]).max(SMALLEST_KEPT))
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct SizeChange {
    /// Enter or leave full screen.
    pub full_screen: Option<bool>,
    /// The size to ask the system for.
    pub request: Option<[u32; 2]>,
    /// The size that the player gave the window, for the settings.
    pub remember: Option<[u16; 2]>,
}

pub struct Sizing {
    backend: Backend,
    /// The settings as they were at the last frame.
    settings: WindowShape,
    /// The window's size at the last frame, in the settings' units.
    seen: [u16; 2],
    /// The size that the window had before full screen.
    windowed: [u16; 2],
    /// The size that the last resize replaced in the settings, if the window grew, as it does when it is maximised.
    replaced: Option<[u16; 2]>,
    /// The last resize was the system's, and was not remembered. On macOS it may be a drag that is still going on.
    is_filling: bool,
}

impl Sizing {
    pub fn new(backend: Backend, settings: WindowShape) -> Sizing {
        Sizing { backend, settings, seen: settings.size, windowed: settings.size, replaced: None, is_filling: false }
    }

    /// Called once a frame. A size is asked for only when the settings change it or full screen ends, and never in
    /// answer to a resize. `fills_screen` asks whether the system has maximised the window or put it in full screen.
    pub fn follow(
        &mut self,
        settings: WindowShape,
        pixels: (f32, f32),
        scale: f32,
        fills_screen: impl Fn() -> bool,
    ) -> SizeChange {
        let unit = match self.backend {
            Backend::X11 | Backend::Windows => 1.0,
            Backend::MacOs | Backend::Wayland => scale,
        };
        let size = [pixels.0, pixels.1].map(|side| (side / unit).round() as u16);
        let before = std::mem::replace(&mut self.settings, settings);
        let was_resized = std::mem::replace(&mut self.seen, size) != size;
        let mut change = SizeChange::default();
        if settings.full_screen != before.full_screen {
            change.full_screen = Some(settings.full_screen);
        }
        if settings.full_screen {
            return change;
        }
        if settings != before {
            change.request = self.request(settings.size, before.full_screen);
        } else if was_resized || (self.is_filling && self.backend == Backend::MacOs) {
            self.is_filling = fills_screen();
            if !self.is_filling && size != settings.size && size.iter().all(|&side| side >= SMALLEST_KEPT) {
                change.remember = Some(size);
                self.replaced = (size[0] >= settings.size[0] && size[1] >= settings.size[1]).then_some(settings.size);
            }
        } else if let Some(replaced) = self.replaced.take()
            // A window manager may give the size first, and only then say that it has maximised the window.
            && fills_screen()
        {
            change.remember = Some(replaced);
        }
        self.settings.size = change.remember.unwrap_or(settings.size);
        self.windowed = self.settings.size;
        change
    }

    fn request(&self, size: [u16; 2], leaves_full_screen: bool) -> Option<[u32; 2]> {
        let [width, height] = size.map(u32::from);
        match self.backend {
            // macOS puts the window back by itself, in an animation that a request would disturb.
            Backend::MacOs if leaves_full_screen && size == self.windowed => None,
            Backend::MacOs => Some([width, height + MACOS_TITLE_BAR]),
            Backend::X11 | Backend::Wayland | Backend::Windows => Some([width, height]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: WindowShape = WindowShape { size: [1280, 800], full_screen: false };
    const FULL: WindowShape = WindowShape { full_screen: true, ..USUAL };

    #[test]
    fn a_resize_is_remembered_in_the_systems_units_and_never_answered() {
        let systems = [(Backend::X11, 2), (Backend::Windows, 2), (Backend::MacOs, 1), (Backend::Wayland, 1)];
        for (backend, factor) in systems {
            let mut sizing = Sizing::new(backend, USUAL);
            let size = [1000 * factor, 700 * factor];
            let resized = sizing.follow(USUAL, (2000.0, 1400.0), 2.0, || false);
            assert_eq!(resized, SizeChange { remember: Some(size), ..SizeChange::default() });
            let settings = WindowShape { size, ..USUAL };
            assert_eq!(sizing.follow(settings, (2000.0, 1400.0), 2.0, || false), SizeChange::default());
            assert_eq!(sizing.follow(settings, (1.0, 1.0), 2.0, || false), SizeChange::default(), "minimised");
        }
    }

    #[test]
    fn opening_at_scale_two_leaves_the_stored_size_alone() {
        for backend in [Backend::MacOs, Backend::Wayland] {
            assert_eq!(
                Sizing::new(backend, USUAL).follow(USUAL, (2560.0, 1600.0), 2.0, || false),
                SizeChange::default()
            );
        }
    }

    #[test]
    fn a_size_from_the_settings_is_asked_for_once() {
        let small = WindowShape { size: [640, 480], ..USUAL };
        for (backend, scale, request) in [(Backend::Windows, 1.0, [640, 480]), (Backend::MacOs, 2.0, [640, 508])] {
            let mut sizing = Sizing::new(backend, USUAL);
            let old = (1280.0 * scale, 800.0 * scale);
            assert_eq!(sizing.follow(small, old, scale, || false).request, Some(request));
            assert_eq!(sizing.follow(small, old, scale, || false), SizeChange::default());
            assert_eq!(sizing.follow(small, (640.0 * scale, 480.0 * scale), scale, || false), SizeChange::default());
        }
    }

    #[test]
    fn the_size_of_the_full_screen_is_never_remembered() {
        for (backend, request) in [(Backend::Wayland, Some([1280, 800])), (Backend::MacOs, None)] {
            let mut sizing = Sizing::new(backend, USUAL);
            assert_eq!(sizing.follow(FULL, (1280.0, 800.0), 1.0, || false).full_screen, Some(true));
            assert_eq!(sizing.follow(FULL, (1920.0, 1080.0), 1.0, || false), SizeChange::default());
            let left = sizing.follow(USUAL, (1920.0, 1080.0), 1.0, || false);
            assert_eq!(left, SizeChange { full_screen: Some(false), request, remember: None });
            assert_eq!(sizing.follow(USUAL, (1920.0, 1080.0), 1.0, || false), SizeChange::default());
        }
    }

    #[test]
    fn the_size_of_a_maximised_window_is_not_kept_whether_the_system_says_so_first_or_last() {
        let (large, resized) = ((1920.0, 1080.0), WindowShape { size: [1920, 1080], ..USUAL });
        let mut sizing = Sizing::new(Backend::X11, USUAL);
        assert_eq!(sizing.follow(USUAL, large, 1.0, || true), SizeChange::default());
        assert_eq!(sizing.follow(USUAL, large, 1.0, || false), SizeChange::default(), "not yet back to its size");
        assert_eq!(sizing.follow(USUAL, (1280.0, 800.0), 1.0, || false), SizeChange::default());

        assert_eq!(sizing.follow(USUAL, large, 1.0, || false).remember, Some(resized.size));
        assert_eq!(sizing.follow(resized, large, 1.0, || true).remember, Some(USUAL.size));
        assert_eq!(sizing.follow(USUAL, large, 1.0, || true), SizeChange::default());
    }

    #[test]
    fn a_window_that_was_made_smaller_keeps_that_size_when_it_is_maximised_at_once() {
        let (small, resized) = ((900.0, 600.0), WindowShape { size: [900, 600], ..USUAL });
        let mut sizing = Sizing::new(Backend::X11, USUAL);
        assert_eq!(sizing.follow(USUAL, small, 1.0, || false).remember, Some(resized.size));
        assert_eq!(sizing.follow(resized, small, 1.0, || true), SizeChange::default());
        assert_eq!(sizing.follow(resized, (1920.0, 1080.0), 1.0, || true), SizeChange::default());
    }

    #[test]
    fn the_first_window_fits_a_small_screen_and_grows_on_a_dense_one() {
        let on = |stored, room, scale| opening_size(stored, Some(Monitor { room, scale }));
        assert_eq!(on(USUAL.size, [1350, 689], 1.0), [1280, 689]);
        assert_eq!(on(USUAL.size, [3814, 2009], 2.0), [2560, 1600]);
        assert_eq!(on([2000, 1200], [3814, 2009], 2.0), [2000, 1200]);
        assert_eq!(opening_size(USUAL.size, None), USUAL.size);
    }
}
