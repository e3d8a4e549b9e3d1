//! Carrying out gestures on the board.

use super::Playing;
use crate::app::context::Context;
use crate::app::games::Intent;
use crate::app::games::maze::gestures::SideMarker;
use crate::app::input::{Action, Command, Part, Pointer};
use crate::app::ui::notice::{Notice, Tone};
use crate::coach::Routing;
use crate::grid::Dir;
use crate::library::Source;

impl Playing {
    pub(super) fn steer(&mut self, dir: Dir, shift: bool, cx: &mut Context) {
        let intent = self.gestures.steer(self.session.position(), dir, shift);
        self.carry_out(intent, cx);
    }

    pub(super) fn point(&mut self, action: Action, cx: &mut Context) {
        let view = self.view.camera.view;
        let intent = match action {
            Action::Hover(at) | Action::Drag(Pointer { at, .. }) => return self.gestures.hover(at),
            Action::Press(Pointer { part: Part::Board, at, button, .. }) => {
                let routing = self.routing(cx);
                self.gestures.press(self.session.position(), &view, at, button, routing)
            }
            Action::Release(pointer) => self.gestures.release(self.session.position(), &view, pointer.at),
            _ => return,
        };
        self.carry_out(intent, cx);
    }

    /// In the game's own rooms, finding a box's way is the puzzle, so a drag does not do it unless the player asks.
    fn routing(&self, cx: &Context) -> Routing {
        let is_ours = matches!(self.level_ref.pack.source, Source::Campaign(_) | Source::Puzzle { .. });
        if is_ours && !cx.settings.full_routes { Routing::Straight } else { Routing::Full }
    }

    #[cfg(test)]
    pub fn room_preview(&self) -> Option<crate::app::games::push::preview::MovePreview> {
        self.gestures.room_preview(&self.view.camera.view, self.session.position())
    }

    fn carry_out(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Nothing => {}
            Intent::Play(moves) => self.play(&moves, true, cx),
            Intent::Selected => self.status.clear(),
            Intent::WouldRefuse(dir, refusal) => self.status.show(Notice::refusal(Tone::Plain, dir, refusal)),
            Intent::Decline(why) => self.status.say(Tone::Plain, why),
            Intent::CycleMark { side, backward } => {
                if self.session.discoveries().walls.contains(&side) {
                    return self.status.say(Tone::Plain, format!("You have already found a wall at {side}."));
                }
                SideMarker::cycle(&mut self.session, side, backward);
                self.changed(cx);
            }
        }
    }

    pub(super) fn toggle_marking(&mut self) {
        self.gestures.marker.toggle(&self.session);
        self.status.clear();
    }

    pub(super) fn clear_marks(&mut self, cx: &mut Context) {
        let has_cleared = self.gestures.marker.clear_or_restore(&mut self.session);
        self.changed(cx);
        if has_cleared {
            self.status
                .say(Tone::Plain, format!("Your marks are cleared. {} brings them back.", cx.key(Command::Delete)));
        }
    }
}
