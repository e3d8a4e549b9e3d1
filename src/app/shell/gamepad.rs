//! What a pad's presses do, and whether a pad is in use.

use super::app::App;
use crate::app::geometry::Point;
use crate::app::input::{Command, Input, KeyMap, PadButton, PadChord, PadFamily, PadInUse, Target};
use crate::app::ui::focus::{self, Focus};

/// A mouse that moves by fewer pixels than this has only been jogged.
const JOG: f32 = 12.0;

impl App {
    pub fn uses_pad(&self) -> bool {
        self.cx.pad.is_some()
    }

    /// Turns to buttons or back to keys, as the input asks. False for one that is left over from the other.
    pub(super) fn follow_hands(&mut self, input: Input) -> bool {
        let family = match input {
            Input::Pad(_, family) => Some(family),
            Input::Repeat(_) => return !self.uses_pad(),
            Input::PadRepeat => return self.uses_pad(),
            Input::Point(pixel) if self.uses_pad() && self.is_a_jog(pixel) => return false,
            _ => None,
        };
        self.use_pad(family);
        true
    }

    pub(in crate::app) fn use_pad(&mut self, family: Option<PadFamily>) {
        if family == self.cx.pad.map(|pad| pad.family) {
            return;
        }
        let map = self.top().0.key_map();
        self.cx.pad = family.map(|family| PadInUse { family, map });
        // Nothing stays lit under a pointer that is hidden.
        self.pointer.take_if(|_| family.is_some());
        self.resting_pointer = None;
        self.held = None;
        self.stale = true;
        if self.help.as_ref().is_some_and(|page| !page.is_of_actions()) {
            let (scene, cx) = self.top();
            self.help = scene.help(cx);
        }
    }

    fn is_a_jog(&mut self, pixel: Point) -> bool {
        let rest = *self.resting_pointer.get_or_insert(pixel);
        (pixel.x - rest.x).hypot(pixel.y - rest.y) < JOG
    }

    pub(super) fn pad_down(&mut self, chord: PadChord, family: PadFamily) {
        self.held = None;
        let map = self.top().0.key_map();
        match (PadInUse { family, map }).command(chord) {
            // In the editor it would paint.
            _ if chord.button == PadButton::A && self.help.is_some() => self.key_down(Command::Confirm),
            Some(Command::Actions) => self.toggle_actions(),
            Some(command) if map.repeats(command) => self.hold(command, App::key_down),
            Some(command) => self.key_down(command),
            None => {}
        }
        // The keys' way from the editor's board to its menu rings a button that a pad would not press.
        if self.help.is_none() && self.top().0.key_map() == KeyMap::Editor {
            self.focus = Focus::default();
        }
    }

    /// Opens or closes the menu of actions. Where there is none, it takes the focus to the buttons or back.
    fn toggle_actions(&mut self) {
        if self.help.as_ref().is_some_and(|page| page.is_of_actions()) {
            return self.close_help();
        }
        self.open_actions();
        if self.help.is_some() {
            return;
        }
        let (frame, pad) = (&self.frame, self.cx.pad);
        let stops = || (0..frame.controls.len()).filter(|&index| focus::is_stop(&frame.controls[index].1));
        let lacks_a_button = |&index: &usize| match frame.controls[index].1.target {
            Target::Command(command) => pad.is_some_and(|pad| pad.chord(command).is_none()),
            Target::Part(..) => false,
        };
        let first = stops().find(lacks_a_button).or_else(|| stops().next());
        self.focus = match first.filter(|_| self.focus.away(frame).is_none()) {
            Some(index) => Focus::on(frame, index),
            None => Focus::default(),
        };
    }
}
