//! Every screen and dialog, worked with the arrows, Enter and Esc alone.

use std::collections::BTreeSet;

use super::tour::{each_stop_afresh, tour, with_an_own_level};
use super::*;
use crate::app::input::keys::Key;
use crate::app::input::{Chord, Command, Control, Input, Role};
use crate::app::ui::focus;

impl Player {
    fn focused(&mut self) -> Control {
        self.app.paint();
        self.app.frame.controls[self.app.focus.place(&self.app.frame).expect("something has the focus")].1.clone()
    }

    fn is_away(&mut self) -> bool {
        self.app.paint();
        self.app.focus.away(&self.app.frame).is_some()
    }

    /// Presses a key until the focus has left the scene's own selection. False if it never does.
    fn leave_by(&mut self, key: &str) -> bool {
        (0..40).any(|_| {
            self.press(key);
            self.is_away()
        })
    }

    /// The index of each control that Left and then Right stop at.
    fn stops_along_the_rows(&mut self) -> BTreeSet<usize> {
        let mut reached = BTreeSet::new();
        for key in ["←", "→"] {
            for _ in 0..self.app.frame.controls.len() {
                self.app.paint();
                let before = self.app.focus.place(&self.app.frame);
                reached.extend(before);
                self.press(key);
                if self.app.focus.place(&self.app.frame) == before {
                    break;
                }
            }
        }
        reached
    }

    /// Goes to the button or tab with this label, from another, and presses it.
    #[track_caller]
    pub(super) fn choose(&mut self, label: &str) -> String {
        for key in ["←", "→"].into_iter().flat_map(|key| [key; 50]) {
            if self.focused().label == label {
                return self.keys("Enter");
            }
            self.press(key);
        }
        panic!("the focus never comes to {label:?} in {}", self.screen());
    }

    fn targets_of_stops(&mut self) -> Vec<(Target, String)> {
        self.app.paint();
        let stops = self.app.frame.controls.iter().filter(|(_, control)| focus::is_stop(control));
        stops.map(|(_, control)| (control.target, control.label.clone())).collect()
    }

    /// The labels of the buttons and tabs that the keys cannot get to.
    fn out_of_reach(&mut self) -> Vec<String> {
        let mut wanted = self.targets_of_stops();
        if self.focused().role == Role::Board {
            // Esc is Back itself, and the rest must be in the menu.
            wanted.retain(|(target, _)| ![Command::Back, Command::Actions].map(Target::Command).contains(target));
            // While two games meet, Enter joins them. The menu is back after one more push, pull or undo.
            if self.app.frame.button(Command::Confirm).is_some() && self.describe().contains("games meet") {
                return Vec::new();
            }
            assert!(
                ["playing", "reversing"].iter().any(|name| self.describe().starts_with(name)) || self.leave_by("←")
            );
            assert!(self.keys("Enter").starts_with("help"), "{}", self.describe());
        } else if self.leave_by("↓") {
            wanted = self.targets_of_stops();
        }
        for index in self.stops_along_the_rows() {
            wanted.retain(|(target, _)| *target != self.app.frame.controls[index].1.target);
        }
        wanted.into_iter().map(|(_, label)| label).collect()
    }
}

#[test]
fn every_control_has_a_label_and_every_scene_a_focus() {
    let mut controls = 0;
    tour(|player| {
        let place = player.describe();
        assert!(player.focused().role != Role::Pane, "{place}");
        for (_, control) in player.app.frame.controls.iter().filter(|(_, control)| control.role != Role::Pane) {
            assert!(!control.label.trim().is_empty(), "{control:?} in {place}");
            controls += 1;
        }
    });
    assert!(controls > 800, "{controls}");
}

#[test]
fn the_arrows_reach_every_button_and_tab_of_every_scene_and_find_their_way_back() {
    let (mut faults, mut visits) = (Vec::new(), 0);
    each_stop_afresh(|player| {
        player.resize([1280.0, 640.0][visits % 2], [800.0, 480.0][visits % 2]);
        let place = player.describe();
        faults.extend(player.out_of_reach().into_iter().map(|label| format!("{label:?} is out of reach in {place}")));
        let home = focus::home(&player.app.frame).unwrap();
        let has_selection = !focus::is_stop(&player.app.frame.controls[home].1);
        let is_home = |_| {
            player.press("↓");
            !player.is_away()
        };
        if has_selection && !(0..30).any(is_home) {
            faults.push(format!("there is no way back in {place}"));
        }
        visits += 1;
    });
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(visits > 60, "{visits}");
}

#[test]
fn a_setting_is_changed_and_the_game_quit_with_three_kinds_of_key() {
    let mut player = Player::at_the_menu();
    assert!(player.leave_by("↓"));
    assert!(player.choose("Settings").starts_with("settings"));
    player.keys("↑");
    player.choose("Look");
    player.keys("↓ →");
    assert_ne!(player.app.cx.settings.theme, Default::default());
    player.keys("Esc Enter Enter");
    player.choose("Quit");
    assert!(player.app.has_quit());
}

#[test]
fn enter_in_play_opens_the_actions_on_the_one_last_chosen() {
    let mut player = Player::playing(HALL);
    player.keys("→ ↓ → Enter");
    assert!(player.choose("Undo").starts_with("playing"));
    player.keys("Enter Enter");
    assert_eq!(player.lurd(), "R");
    player.keys("Enter");
    player.choose("Turn the view");
    assert!(player.keys("Enter Esc").starts_with("playing"));
}

#[test]
fn in_the_editor_enter_opens_the_actions_only_from_a_bump_at_the_edge_until_another_key() {
    let mut player = Player::playing(HALL);
    assert!(player.keys("E → Enter").starts_with("playing"));
    player.keys("Esc");
    assert!(player.leave_by("←"));
    player.keys("→ → → Enter");
    player.choose("Paint");
    assert_eq!(player.focused().label, "Actions");
    let home = focus::home(&player.app.frame).unwrap();
    assert!(player.app.frame.controls[home].1.value.ends_with("column 4 of 7"));
    assert!(player.keys("Z Enter").starts_with("playing"));
}

#[test]
fn an_own_level_in_the_middle_of_a_shelf_is_renamed_through_esc() {
    let mut player = with_an_own_level();
    player.keys("Shift+Tab End Esc");
    assert!(player.choose("Rename").starts_with("rename"));
    player.keys("↓ →");
    assert_eq!(player.focused().label, "Cancel");
    assert!(player.keys("Enter").starts_with("picker"));
}

#[test]
fn a_held_arrow_stops_at_the_end_of_a_list_and_a_click_sends_the_focus_home() {
    let mut player = Player::at_the_menu();
    player.keys("F9 ↓");
    let down = Input::Repeat(Chord::of(Key::Arrow(Dir::Down)));
    (0..20).for_each(|_| player.app.input(down));
    assert_eq!(player.focused().label, "Show dead tiles");
    player.keys("↓");
    assert_eq!(player.focused().role, Role::Button);
    player.click("Sound");
    assert_eq!(player.focused().label, "Sound");
}
