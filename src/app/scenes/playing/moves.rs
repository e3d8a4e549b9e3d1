//! Making moves, and going back and forth through them.

use super::Playing;
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::ui::notice::{Notice, Tone};
use crate::grid::Dir;
use crate::rules::{Refusal, Step};
use crate::sound::Cue;

impl Playing {
    /// Plays moves until one is refused. With `as_one`, a single undo takes them all back.
    pub(super) fn play(&mut self, dirs: &[Dir], as_one: bool, cx: &mut Context) {
        if self.session().is_won() {
            return;
        }
        let aids = self.session.aids();
        let known_walls = self.session.discoveries().walls.len();
        let mut steps: Vec<Step> = Vec::new();
        let outcome = dirs.iter().try_for_each(|&dir| {
            let joined = as_one && !steps.is_empty();
            let step = if joined { self.session.play_joined(dir) } else { self.session.play(dir) };
            step.map(|step| steps.push(step)).map_err(|refusal| (dir, refusal))
        });
        self.view.show_moves(&self.session, &steps, cx);
        if !steps.is_empty() || aids != self.session.aids() {
            self.changed(cx);
        }
        if let Some((dir, refusal)) = outcome.err().filter(|&(_, refusal)| refusal != Refusal::AlreadyWon) {
            if let Refusal::Bump(Some(side)) = refusal
                && self.session.discoveries().walls.len() > known_walls
            {
                self.view.show_wall_found(side);
            }
            self.view.show_refusal(&self.session, dir, refusal, cx);
            self.status.show(Notice::refusal(Tone::Trouble, dir, refusal));
            self.gestures.refused(dir, refusal);
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        let Some(change) = self.session.undo() else {
            return self.status.say(Tone::Plain, "There is nothing to undo.");
        };
        self.view.show_undo(&self.session, &change, cx);
        self.changed(cx);
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        if let Some(moves) = self.coach.rewound_from() {
            return self.seek(moves, cx);
        }
        let Some(change) = self.session.redo() else {
            return self.status.say(Tone::Plain, "There is nothing to redo.");
        };
        self.view.show_redo(&self.session, &change, cx);
        self.changed(cx);
    }

    pub(super) fn restart(&mut self, cx: &mut Context) {
        // A hint that is still on its way must not mark the new attempt.
        self.coach.follow(&self.session);
        if self.session.restart() {
            self.view.jump();
            self.view.reveals = false;
            self.changed(cx);
            cx.sound(Cue::Undo);
            self.status.say(Tone::Plain, format!("Back at the start. {} undoes the restart.", cx.key(Command::Undo)));
        }
    }

    pub(super) fn seek(&mut self, moves: usize, cx: &mut Context) {
        if moves.min(self.session().run().moves.len()) != self.session().history().len() {
            self.session.seek(moves);
            self.view.jump();
            self.changed(cx);
        }
    }

    pub(super) fn turn_wheel(&mut self, notches: f32, cx: &mut Context) {
        let turned = self.wheel + notches;
        self.wheel = turned.fract();
        let moves = turned as isize;
        self.seek(self.session().history().len().saturating_add_signed(-moves), cx);
    }
}
