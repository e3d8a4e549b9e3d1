//! The running game: the stack of scenes, time, and what is painted over every scene.

mod dispatch;
pub mod driver;
mod navigation;

use crate::app::context::Context;
use crate::app::geometry::{Point, Rect};
use crate::app::input::action::{Part, Pointer, Target};
use crate::app::scenes::{Picker, Scene};
use crate::app::settings::WindowShape;
use crate::app::ui::canvas::{Align, Art, Canvas, Frame, Quad, Screen, WIDE_AREA};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Style, Theme, seconds};
use navigation::Errand;

use crate::app::pace::Pace;
use crate::app::ui::widgets;
use crate::cli::Launch;

/// The smallest area that scenes lay themselves out in. A smaller window shows it scaled down.
const SMALLEST_AREA: Point = Point::new(640.0, 480.0);
/// In a window larger than this, everything grows with it.
const USUAL_AREA: Point = Point::new(1280.0, 800.0);

pub struct App {
    pub(in crate::app) cx: Context,
    /// The picker first, and the scene that has the keys last.
    pub(in crate::app) scenes: Vec<Scene>,
    errand: Option<Errand>,
    pub(in crate::app) art: Art,
    pub(in crate::app) frame: Frame,
    /// The window's size in pixels, and the system's scale.
    pub(in crate::app) window: (Point, f32),
    /// The press that a drag belongs to.
    grip: Option<Pointer>,
    /// Seconds left of the fade into a new scene.
    fade: f32,
    /// Trouble with the store, and the seconds that it stays on screen.
    pub(in crate::app) warning: Option<(String, f32)>,
    pace: Pace,
    stale: bool,
    /// The scene has yet to lay itself out, which keys too may depend on.
    unseen: bool,
    has_quit: bool,
}

impl App {
    pub fn new(mut cx: Context, launch: &Launch) -> App {
        let mut app = App {
            scenes: vec![Scene::Picker(Picker::new(&mut cx))],
            window: (Point::new(cx.settings.window.size[0].into(), cx.settings.window.size[1].into()), 1.0),
            cx,
            errand: None,
            art: Art::new(),
            frame: Frame::default(),
            grip: None,
            fade: 0.0,
            warning: None,
            pace: Pace::Still,
            stale: true,
            unseen: true,
            has_quit: false,
        };
        app.launch(launch);
        app.fade = 0.0;
        app
    }

    pub fn resize(&mut self, width: f32, height: f32, system_scale: f32) {
        let window = (Point::new(width.max(1.0), height.max(1.0)), system_scale);
        if window != self.window {
            (self.window, self.stale, self.unseen) = (window, true, true);
            if !self.cx.settings.window.full_screen && width >= 320.0 && height >= 320.0 {
                // macOS sizes windows in points, and reports them in pixels.
                let unit = if cfg!(target_os = "macos") { system_scale } else { 1.0 };
                self.cx.settings.window.size = [width, height].map(|side| (side / unit) as u16);
                self.cx.keep_settings();
            }
        }
    }

    /// Pixels to a layout unit.
    pub fn scale(&self) -> f32 {
        let (size, system_scale) = self.window;
        let fit = |area: Point| (size.x / area.x).min(size.y / area.y);
        let in_eighths = |scale: f32| (scale * 8.0).floor() / 8.0;
        // The system's scale gives way a little where that keeps the side panels.
        let system_scale = system_scale.min(in_eighths(fit(WIDE_AREA)).max(system_scale * 0.75));
        let natural = in_eighths(fit(USUAL_AREA)).max(system_scale).max(1.0);
        (natural * f32::from(self.cx.settings.text_percent) / 100.0).min(fit(SMALLEST_AREA))
    }

    pub fn advance(&mut self, elapsed: f32) {
        let was_moving = self.pace == Pace::Moving;
        self.fade = (self.fade - elapsed).max(0.0);
        self.stale |= self.art.poll() | self.warning.take_if(|(_, left)| *left <= 0.0).is_some();
        match &mut self.warning {
            Some((_, left)) => *left -= elapsed,
            None => {
                self.warning = self.cx.store.take_warning().map(|text| (text, seconds::WARNING));
                self.stale |= self.warning.is_some();
            }
        }
        self.cx.notice_is_new = false;
        self.poll_errand(elapsed);
        let (scene, cx) = self.top();
        let (changed, next) = scene.advance(elapsed, cx);
        self.stale |= changed || was_moving;
        self.follow(next);
        self.take_pace();
    }

    pub fn take_pace(&mut self) {
        let own = Pace::of(self.fade > 0.0 || self.errand.is_some(), self.art.is_busy());
        self.pace = own.max(self.top().0.pace());
    }

    pub fn top(&mut self) -> (&mut Scene, &mut Context) {
        (self.scenes.last_mut().expect("the picker is never closed"), &mut self.cx)
    }

    /// Brings the frame up to date. False if it was already.
    pub fn paint(&mut self) -> bool {
        if !self.stale {
            return false;
        }
        let (scale, size) = (self.scale(), self.window.0);
        let area = Rect::new(0.0, 0.0, size.x / scale, size.y / scale);
        let screen = Screen { area, scale, pointer: self.cx.pointer, theme: self.theme() };
        let App { art, frame, scenes, cx, fade, errand, warning, .. } = self;
        art.paint(frame, screen, |canvas| {
            if canvas.theme.glow != canvas.theme.ground {
                canvas.glow(
                    area.inset(area.w * -0.2, area.h * -0.3).offset(area.w * -0.06, 0.0),
                    canvas.theme.glow,
                    canvas.theme.ground,
                );
            }
            let page = scenes.iter().rposition(|scene| !scene.is_dialog()).unwrap_or(0);
            let Some((top, under)) = scenes[page..].split_last_mut() else { return };
            under.iter_mut().for_each(|scene| canvas.inert(|canvas| scene.draw(canvas, cx)));
            top.draw(canvas, cx);
            if *fade > 0.0 {
                canvas.fill(area, canvas.theme.ground.faded(0.7 * *fade / seconds::FADE));
            }
            if let Some(errand) = errand {
                errand.draw(canvas);
            }
            if let Some((text, _)) = warning {
                draw_warning(canvas, text);
            }
        });
        (self.stale, self.unseen) = (false, false);
        self.take_pace();
        true
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn needs_paint(&self) -> bool {
        self.stale
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn theme(&self) -> &'static Theme {
        self.cx.settings.theme.theme()
    }

    pub fn art(&mut self) -> &mut Art {
        &mut self.art
    }

    pub fn quads(&self) -> &[Quad] {
        &self.frame.quads
    }

    pub fn window_shape(&self) -> WindowShape {
        self.cx.settings.window
    }

    pub fn repeat_interval(&self) -> Option<std::time::Duration> {
        self.cx.settings.repeat_interval().filter(|_| self.cx.may_repeat)
    }

    pub fn pointer_is_on_a_button(&self) -> bool {
        let target = self.cx.pointer.and_then(|pointer| self.frame.target_at(pointer));
        target.is_some_and(|(_, target)| {
            !matches!(target, Target::Part(Part::Backdrop | Part::Panel | Part::Board | Part::Field, _))
        })
    }

    /// The scene and what it says, in one line, for `MR_MOVER_TRACE`.
    pub fn describe(&self) -> String {
        let Some(scene) = self.scenes.last() else { return String::new() };
        let said = self.warning.as_ref().map(|(text, _)| text.clone()).or_else(|| scene.message(&self.cx));
        crate::words::one_line(&format!("{}: {}", scene.name(), said.unwrap_or_default()))
    }

    /// Writes all that is unsaved, and says goodbye in the terminal too.
    pub fn finish(self) {
        if let Some(farewell) = self.farewell() {
            use std::io::Write;
            // A closed terminal is no reason to fail.
            let _ = writeln!(std::io::stdout(), "{farewell}");
        }
        self.cx.store.flush();
    }
}

fn draw_warning(canvas: &mut Canvas, text: &str) {
    let width = (canvas.area().w - 24.0).min(720.0);
    let height = canvas.paragraph_height(text, Style::SMALL, width - 92.0, 4) + 20.0;
    let mut banner = Rect::new((canvas.area().w - width) / 2.0, 8.0, width, height.max(44.0));
    canvas.target(banner, Target::Part(Part::Warning, 0));
    canvas.round(banner, 12.0, canvas.theme.lit);
    canvas.outline(banner, 12.0, 2.0, canvas.theme.trouble);
    widgets::icon(canvas, Sprite::Warning, banner.cut_left(52.0).centred(22.0, 22.0), canvas.theme.trouble);
    widgets::icon(canvas, Sprite::Cross, banner.cut_right(40.0).centred(14.0, 14.0), canvas.theme.quiet);
    canvas.paragraph(text, Style::SMALL, canvas.theme.text, banner, Align::Left);
}
