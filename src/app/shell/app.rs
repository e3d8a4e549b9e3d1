//! The game's state outside its scenes, and painting it all.

use super::alerts::Alerts;
use super::double_click::{FirstClick, ScreenOnTop};
use super::loading::Loading;
use crate::app::context::Context;
use crate::app::geometry::{Point, Rect};
use crate::app::input::{Command, PadInUse, Part, Pointer, Target, Wheel};
use crate::app::pace::Pace;
use crate::app::reader::Reader;
use crate::app::scenes::Scene;
use crate::app::scenes::help::HelpPage;
use crate::app::scenes::picker::Picker;
use crate::app::settings::{Settings, WindowShape};
use crate::app::ui::canvas::{Art, Frame, Quad, Screen, WIDE_AREA};
use crate::app::ui::focus::Focus;
use crate::app::ui::theme::{Theme, seconds};
use crate::library::LevelRef;

/// The smallest area that scenes lay themselves out in. A smaller window shows it scaled down.
const SMALLEST_AREA: Point = Point::new(640.0, 480.0);
/// In a window larger than this, everything grows with it.
const USUAL_AREA: Point = Point::new(1280.0, 800.0);

pub struct App {
    pub(in crate::app) cx: Context,
    /// The picker, which is never closed, and the scenes over it. The last one has the keys.
    pub(in crate::app) scenes: Vec<Scene>,
    pub(super) help: Option<HelpPage>,
    pub(in crate::app) loading: Option<Loading>,
    pub(in crate::app) alerts: Alerts,
    /// The level for the picker to show when it is next on top.
    pub(super) last_played: Option<LevelRef>,
    pub(in crate::app) art: Art,
    pub(in crate::app) frame: Frame,
    /// The name of the scene that is on top in `frame`.
    drawn_scene: &'static str,
    /// The window's size in pixels, and the system's scale.
    pub(in crate::app) window: (Point, f32),
    pub(super) pointer: Option<Point>,
    /// The pixel where the pointer lies while a pad is in use.
    pub(super) resting_pointer: Option<Point>,
    pub(in crate::app) focus: Focus,
    /// What was last chosen from the menu of actions.
    pub(super) last_action: Option<Command>,
    /// The press that a drag belongs to.
    pub(super) pressed: Option<Pointer>,
    pub(super) first_click: Option<FirstClick>,
    pub(super) wheel: Wheel,
    /// The command that the key being held repeats.
    pub(super) held: Option<Command>,
    /// Seconds left of the fade into a new scene.
    pub(super) fade: f32,
    pace: Pace,
    /// `frame` is out of date.
    pub(in crate::app) stale: bool,
    /// The scene has yet to lay itself out, which keys too may depend on.
    pub(super) needs_layout: bool,
    /// The farewell is on top, so a second wish to quit needs no more words.
    pub(super) has_said_farewell: bool,
    /// Only while a screen reader is running.
    pub(super) reader: Option<Reader>,
}

impl App {
    pub(super) fn at_the_menu(mut cx: Context) -> App {
        let [width, height] = cx.settings.window.size.map(f32::from);
        let mut art = Art::new();
        cx.languages.follow(&cx.settings.language, &mut art);
        cx.skin = Settings::skin_named(&cx.settings.skin, cx.settings.skin_tile);
        App {
            scenes: vec![Scene::Picker(Box::new(Picker::new(&mut cx)))],
            cx,
            help: None,
            loading: None,
            alerts: Alerts::default(),
            last_played: None,
            art,
            frame: Frame::default(),
            drawn_scene: "",
            window: (Point::new(width, height), 1.0),
            pointer: None,
            resting_pointer: None,
            focus: Focus::default(),
            last_action: None,
            pressed: None,
            first_click: None,
            wheel: Wheel::default(),
            held: None,
            fade: 0.0,
            pace: Pace::Still,
            stale: true,
            needs_layout: true,
            has_said_farewell: false,
            reader: None,
        }
    }

    pub fn resize(&mut self, width: f32, height: f32, system_scale: f32) {
        let window = (Point::new(width.max(1.0), height.max(1.0)), system_scale);
        if window != self.window {
            self.window = window;
            self.stale = true;
            self.needs_layout = true;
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

    /// Lets time pass for all that lies over the scenes.
    pub(super) fn advance_overlays(&mut self, elapsed: f32) {
        self.fade = (self.fade - elapsed).max(0.0);
        self.first_click.take_if(|click| click.expires(elapsed));
        self.stale |= self.pace == Pace::Moving;
        self.stale |= self.art.poll();
        self.stale |= self.cx.improver.as_mut().is_some_and(|improver| improver.advance(&mut self.cx.store));
        self.stale |= self.alerts.advance(elapsed, &mut self.cx.store);
    }

    pub(super) fn update_pace(&mut self) {
        let is_improving = self.cx.improver.as_ref().is_some_and(|improver| !improver.is_over());
        let own = Pace::of(
            self.fade > 0.0 || self.loading.is_some(),
            is_improving || self.art.is_busy() || self.first_click.is_some(),
        );
        self.pace = if self.help.is_some() { own } else { own.max(self.top().0.pace()) };
    }

    pub(super) fn top(&mut self) -> (&mut Scene, &mut Context) {
        let scene = self.scenes.last_mut().expect("the picker is never closed");
        self.cx.pad = self.cx.pad.map(|pad| PadInUse { map: scene.key_map(), ..pad });
        (scene, &mut self.cx)
    }

    pub(super) fn screen_on_top(&self) -> ScreenOnTop {
        (if self.loading.is_some() { "loading" } else { self.drawn_scene }, self.frame.dialog.is_some())
    }

    /// Brings the frame up to date. False if it was already.
    pub fn paint(&mut self) -> bool {
        if !self.stale || self.has_quit() {
            return false;
        }
        let (scale, size) = (self.scale(), self.window.0);
        let area = Rect::new(0.0, 0.0, size.x / scale, size.y / scale);
        let keys = self.cx.settings.keys.clone();
        let screen = Screen { area, scale, pointer: self.pointer, theme: self.theme(), keys: &keys };
        let App { art, frame, scenes, help, cx, fade, loading, alerts, focus, .. } = self;
        let first_seen = scenes.iter().rposition(|scene| !scene.is_dialog()).unwrap_or(0);
        let with_pointer = help.is_none().then_some(scenes.len() - 1);
        let is_enter_elsewhere = focus.away(frame).is_some_and(|away| Some(away) != frame.button(Command::Confirm));
        art.paint(frame, screen, |canvas| {
            canvas.is_enter_elsewhere = is_enter_elsewhere;
            if canvas.theme.glow != canvas.theme.ground {
                let patch = area.inset(area.w * -0.2, area.h * -0.3).offset(area.w * -0.06, 0.0);
                canvas.glow(patch, canvas.theme.glow, canvas.theme.ground);
            }
            canvas.as_if_window_were(alerts.room_for_scenes(area), |canvas| {
                for (index, scene) in scenes.iter_mut().enumerate().skip(first_seen) {
                    cx.pad = cx.pad.map(|pad| PadInUse { map: scene.key_map(), ..pad });
                    canvas.pad = cx.pad;
                    if Some(index) == with_pointer {
                        scene.draw(canvas, cx);
                    } else {
                        canvas.inert(|canvas| scene.draw(canvas, cx));
                    }
                }
                help.iter().for_each(|page| page.draw(canvas));
                focus.draw(canvas);
                if *fade > 0.0 {
                    canvas.fill(area, canvas.theme.ground.faded(0.7 * *fade / seconds::FADE));
                }
                loading.iter().filter(|loading| loading.is_shown()).for_each(|loading| loading.draw(canvas));
            });
            alerts.draw(canvas);
        });
        self.drawn_scene = if self.help.is_some() { "help" } else { self.top().0.name() };
        self.stale = false;
        self.needs_layout = false;
        self.update_pace();
        true
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn needs_paint(&self) -> bool {
        self.stale
    }

    pub fn has_quit(&self) -> bool {
        matches!(self.scenes.last(), Some(Scene::Quit))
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
        self.held.and(self.cx.settings.repeat_interval())
    }

    pub fn pointer_is_on_a_button(&self) -> bool {
        let target = self.pointer.and_then(|pointer| self.frame.target_at(pointer));
        target.is_some_and(|(_, target)| {
            !matches!(target, Target::Part(Part::Backdrop | Part::Panel | Part::Board | Part::Field, _))
        })
    }

    /// The scene and the messages of the last frame painted, as they were drawn, for `MR_MOVER_TRACE`. With a pad in
    /// use, the label of what has the focus follows.
    pub fn describe(&self) -> String {
        let focused = self.cx.pad.and_then(|_| self.focus.place(&self.frame));
        let focused = focused.map(|index| format!(" [{}]", self.frame.controls[index].1.label)).unwrap_or_default();
        format!("{}: {}{focused}", self.drawn_scene, self.frame.messages.join(" | "))
    }
}
