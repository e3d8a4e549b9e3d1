//! Working every screen with the arrows, Enter and Esc, from the frame's list of controls.
//!
//! An arrow is the scene's first. Only one that changes nothing there takes the focus on to the buttons and tabs.

use super::app::App;
use crate::app::geometry::Point;
use crate::app::input::{Action, Button, Command, Control, Pointer, Role, Target};
use crate::app::scenes::Scene;
use crate::app::scenes::help::HelpPage;
use crate::app::ui::focus::{self, Focus};
use crate::grid::Dir;

impl App {
    /// A command from a key that has just gone down.
    pub(super) fn key_down(&mut self, command: Command) {
        // In play there is nothing to ask of the frame, and keys come fast.
        let is_in_play = self.help.is_none() && matches!(self.top().0, Scene::Playing(_));
        match command.dir() {
            Some(dir) if !is_in_play => self.press_arrow(dir),
            None if !is_in_play && command == Command::Confirm => self.press_focused(),
            _ => {
                self.focus = Focus::default();
                self.command(command);
            }
        }
    }

    fn press_arrow(&mut self, dir: Dir) {
        self.paint();
        let command = Command::toward(dir);
        let role = focus::home(&self.frame).map(|home| self.frame.controls[home].1.role);
        let is_away = self.focus.away(&self.frame).is_some() && role != Some(Role::Board);
        if !is_away && self.help.is_none() {
            let before = self.readout();
            self.command(command);
            self.stale = true;
            self.paint();
            // These have ends that a player runs into all the time.
            let has_own_ends = matches!(role, Some(Role::Cell | Role::Slider | Role::Field));
            let keeps_it =
                matches!(dir, Dir::Left | Dir::Right) && (has_own_ends || self.frame.button(command).is_some());
            if self.readout() != before || keeps_it && role != Some(Role::Board) {
                return;
            }
        }
        if role == Some(Role::Board) {
            // The arrows stay the board's, so that its cursor can be anywhere when the menu is opened.
            self.focus = Focus::on_button(Command::Actions);
        } else {
            self.focus.step(&self.frame, dir);
            self.held.take_if(|_| self.help.is_none());
        }
    }

    /// All that the frame says, apart from where things are.
    fn readout(&self) -> (Vec<Control>, Vec<String>, Option<Point>) {
        let controls = self.frame.controls.iter().map(|(_, control)| control.clone()).collect();
        (controls, self.frame.messages.clone(), self.frame.caret)
    }

    fn press_focused(&mut self) {
        self.paint();
        let focused = self.focus.place(&self.frame).map(|index| &self.frame.controls[index]);
        let Some((rect, control)) = focused.filter(|(_, control)| focus::is_stop(control)) else {
            return self.command(Command::Confirm);
        };
        match control.target {
            Target::Command(command) => {
                if self.help.is_some() {
                    self.last_action = Some(command);
                    self.focus = Focus::on_button(Command::Actions);
                }
                self.command(command);
            }
            Target::Part(part, index) => {
                self.act(Action::Press(Pointer { at: rect.centre(), button: Button::Left, part, index, rect: *rect }));
            }
        }
    }

    /// The menu opens on the action last chosen from it, so that doing one again takes two presses of Enter.
    pub(super) fn open_actions(&mut self) {
        self.close_help();
        self.paint();
        let (scene, cx) = self.top();
        let (Some(page), None) = (scene.help(cx), &self.frame.dialog) else { return };
        self.open_page(HelpPage::of_actions(&self.frame, &page));
        self.paint();
        let first = self
            .frame
            .controls
            .iter()
            .position(|(_, it)| focus::is_stop(it) && it.target != Target::Command(Command::Back));
        if let Some(index) = self.last_action.and_then(|command| self.frame.button(command)).or(first) {
            self.focus = Focus::on(&self.frame, index);
        }
        self.stale = true;
    }
}
