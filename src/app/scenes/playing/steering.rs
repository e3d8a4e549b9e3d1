//! Carrying out what the arrows and the mouse do on the board.

use super::game::LiveGame;
use crate::app::context::Context;
use crate::app::games::maze::gestures::SideMarker;
use crate::app::games::{Gestures, Intent};
use crate::app::input::{Action, Command, Part, Pointer};
use crate::app::ui::notice::{Notice, Tone};
use crate::coach::Routing;
use crate::grid::Dir;
use crate::library::Source;
use crate::wording::say;

#[derive(Default)]
pub struct Steering {
    pub gestures: Gestures,
    /// The revision of the game that the gesture belongs to.
    revision: u64,
}

impl Steering {
    /// A change of the game ends the gesture under way.
    pub fn follow(&mut self, game: &LiveGame) {
        if std::mem::replace(&mut self.revision, game.revision()) != game.revision() {
            self.gestures.position_changed();
        }
    }

    pub fn steer(&mut self, dir: Dir, shift: bool, game: &mut LiveGame, cx: &mut Context) {
        let intent = self.gestures.steer(game.session().position(), dir, shift);
        self.carry_out(intent, game, cx);
    }

    pub fn point(&mut self, action: Action, game: &mut LiveGame, cx: &mut Context) {
        let (view, position) = (game.view.camera.view, game.session().position());
        let intent = match action {
            Action::Hover(at) | Action::Drag(Pointer { at, .. }) => return self.gestures.hover(at),
            Action::Press(Pointer { part: Part::Board, at, button, .. }) => {
                self.gestures.press(position, &view, at, button, routing(game.level.source(), cx))
            }
            Action::Release(pointer) => self.gestures.release(position, &view, pointer.at),
            _ => return,
        };
        self.carry_out(intent, game, cx);
    }

    fn carry_out(&mut self, intent: Intent, game: &mut LiveGame, cx: &mut Context) {
        match intent {
            Intent::Nothing => {}
            Intent::Play(moves) => {
                if let Some((dir, refusal)) = game.play(&moves, true, cx) {
                    self.follow(game);
                    self.gestures.refused(dir, refusal);
                }
            }
            Intent::Selected => game.status.clear(),
            Intent::WouldRefuse(dir, refusal) => game.status.show(Notice::refusal(Tone::Plain, dir, refusal)),
            Intent::Decline(why) => game.status.say(Tone::Plain, why),
            Intent::CycleMark { side, .. } if game.session().discoveries().walls.contains(&side) => {
                game.status.say(Tone::Plain, say!("play-wall-found-already", side = side.to_string()));
            }
            Intent::CycleMark { side, backward } => {
                game.change(cx, |session, _, _| {
                    SideMarker::cycle(session, side, backward);
                    true
                });
            }
        }
    }

    pub fn toggle_marking(&mut self, game: &mut LiveGame) {
        self.gestures.marker.toggle(game.session());
        game.status.clear();
    }

    pub fn clear_marks(&mut self, game: &mut LiveGame, cx: &mut Context) {
        let mut has_cleared = false;
        game.change(cx, |session, _, _| {
            has_cleared = self.gestures.marker.clear_or_restore(session);
            true
        });
        if has_cleared {
            let key = cx.key_labelled(Command::Delete, &say!("play-key-clear-marks"));
            game.status.say(Tone::Plain, say!("play-marks-cleared", key));
        }
    }
}

/// In the game's own rooms, finding a box's way is the puzzle, so a drag does not do it unless the player asks.
pub fn routing(source: &Source, cx: &Context) -> Routing {
    let is_ours = matches!(source, Source::Campaign(_) | Source::Puzzle { .. });
    match cx.settings.drag_saves_pushes {
        _ if is_ours && !cx.settings.full_routes => Routing::Straight,
        true => Routing::FewestPushes,
        false => Routing::Full,
    }
}
