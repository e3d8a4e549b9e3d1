//! The whole game, worked with a gamepad alone.

use std::collections::BTreeSet;

use super::tour::{each_stop_afresh, tour};
use super::*;
use crate::app::input::{Command, Input, PadButton, PadChord, PadFamily, Part};
use crate::app::ui::focus;
use crate::store::MyLevels;

impl Player {
    /// Buttons by their markings, such as `A` or `RT+→`.
    fn press_buttons(&mut self, names: &str) {
        use PadButton::*;
        let others = [A, B, X, Y, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select, Start];
        for name in names.split_whitespace() {
            let is_meant = |&button: &PadButton| PadFamily::Xbox.marking(button) == name.trim_start_matches("RT+");
            let button = Dir::ALL.map(Toward).into_iter().chain(others).find(is_meant).unwrap();
            self.app.input(Input::Pad(PadChord { button, shift: name.starts_with("RT+") }, PadFamily::Xbox));
        }
    }

    fn buttons(&mut self, names: &str) -> String {
        self.press_buttons(names);
        self.settle();
        self.describe()
    }

    fn place_of_focus(&mut self) -> usize {
        self.app.paint();
        self.app.focus.place(&self.app.frame).unwrap()
    }

    /// The targets that the focus comes to, going left to the end and then right. It stops at the one labelled `goal`.
    fn sweep(&mut self, goal: &str) -> Vec<Target> {
        let mut reached = Vec::new();
        for button in ["←", "→"] {
            let mut before = None;
            while before != Some(self.place_of_focus()) {
                let place = *before.insert(self.place_of_focus());
                reached.push(self.app.frame.controls[place].1.target);
                if self.app.frame.controls[place].1.label == goal {
                    return reached;
                }
                self.press_buttons(button);
            }
        }
        reached
    }

    #[track_caller]
    fn choose_action(&mut self, label: &str) -> String {
        self.press_buttons("START");
        self.sweep(label);
        assert!(self.describe().ends_with(&format!("[{label}]")), "no {label:?} in {}", self.screen());
        self.buttons("A")
    }

    /// The labels of the buttons and tabs that have no button on the pad, and that the focus cannot be taken to.
    fn out_of_the_pads_reach(&mut self) -> Vec<String> {
        self.app.paint();
        let (pad, is_help) = (self.app.cx.pad.unwrap(), self.describe().starts_with("help"));
        let stops = self.app.frame.controls.iter().map(|(_, control)| control).filter(|it| focus::is_stop(it));
        let mut wanted: Vec<(Target, String)> = stops.map(|it| (it.target, it.label.clone())).collect();
        wanted.retain(|(target, _)| !matches!(*target, Target::Command(command) if pad.chord(command).is_some()));
        // The menu has this one as `Edit`.
        wanted.retain(|(target, _)| *target != Target::Command(Command::NewLevel));
        // While the settings wait for a new key, B is all that a pad can do.
        wanted.retain(|_| pad.chord(Command::Actions).is_some());
        let mut reached = Vec::new();
        if !is_help {
            self.press_buttons("START");
        }
        self.app.paint();
        if is_help || self.app.focus.away(&self.app.frame).is_some() {
            reached = self.sweep("");
        }
        if self.describe().starts_with("help") && !is_help {
            self.press_buttons("START");
            // Tabs are in no menu. They lie beyond the end of the list.
            let leave = |_| {
                self.press_buttons("↓");
                self.app.focus.away(&self.app.frame).is_some()
            };
            if wanted.iter().any(|(target, _)| matches!(target, Target::Part(..))) && (0..40).any(leave) {
                reached.extend(self.sweep(""));
                // The van may have left a map on the way, and those who live there.
                let is_here = |target: Target| self.app.frame.rect_of(target).is_some();
                wanted.retain(|&(target, _)| !matches!(target, Target::Part(Part::Resident, _)) || is_here(target));
            }
        }
        wanted.into_iter().filter(|(target, _)| !reached.contains(target)).map(|(_, label)| label).collect()
    }
}

#[test]
fn a_pad_reaches_every_button_of_every_scene_and_then_quits() {
    let (mut faults, mut visits) = (Vec::new(), 0);
    each_stop_afresh(|player| {
        player.resize([640.0, 1280.0][visits % 2], [480.0, 800.0][visits % 2]);
        player.app.use_pad(Some(PadFamily::Xbox));
        let place = player.describe();
        faults
            .extend(player.out_of_the_pads_reach().iter().map(|label| format!("{label:?} is out of reach in {place}")));
        let is_in_the_menu = |_| player.buttons("B").starts_with("picker");
        assert!((0..8).any(is_in_the_menu), "there is no way out of {place}");
        player.choose_action("Quit");
        assert!(player.app.has_quit() || player.describe().starts_with("quit"), "{place}");
        visits += 1;
    });
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(visits > 60, "{visits}");
}

#[test]
fn with_a_pad_every_scene_can_be_read_and_names_no_key() {
    let (mut flaws, mut visits) = (BTreeSet::new(), 0);
    tour(|player| {
        // What was said in answer to a key stands until the next press.
        player.app.scenes.iter_mut().filter_map(Scene::status).for_each(|status| status.clear());
        // A PlayStation pad has the longest markings.
        player.app.use_pad(Some(PadFamily::PlayStation));
        for size in [(640.0, 480.0), (1280.0, 800.0)] {
            flaws.extend(player.flaws(&[size]));
            let (screen, place) = (player.screen(), player.describe());
            let keys = ["Ctrl", "Shift", "Enter", "Esc", "Tab", "Space", "Del", "F1", "F10", "Click", "Wheel"];
            let named = screen.split(|letter: char| !letter.is_alphanumeric()).filter(|word| keys.contains(word));
            // The settings have a page for the keyboard.
            if !screen.contains("Move up") {
                flaws.extend(named.map(|key| format!("{key} is named in {place}")));
            }
        }
        player.app.use_pad(None);
        visits += 1;
    });
    assert!(flaws.is_empty(), "{flaws:#?}");
    assert!(visits > 60, "{visits}");
}

#[test]
fn play_has_buttons_for_undo_redo_restart_and_the_coachs_offers() {
    let mut player = Player::playing(HALL);
    player.buttons("↓ ↑ → X X RB");
    assert_eq!(player.lurd(), "du");
    assert!(player.buttons("LB").contains("Ⓧ undoes the restart"));
    assert!(player.buttons("Y").contains("Press Ⓨ again"));
    assert!(player.buttons("→ ↓ Y").contains("Press LT to rewind"), "{}", player.describe());
    player.buttons("LT");
    assert_eq!(player.lurd(), "R");
    player.buttons("← ↓ ↓ RT+→");
    assert_eq!(player.lurd(), "Rlddrrrr");
}

#[test]
fn the_trigger_previews_a_slide_marks_a_side_and_pulls() {
    let mut player = Player::playing(ICE);
    let before = player.frame();
    player.buttons("RT+↑");
    assert!(player.lurd().is_empty() && player.frame() > before);

    let mut player = Player::playing(CLUE_MAZE);
    assert!(player.choose_action("Mark").contains("RT with a direction marks that side. Ⓑ ends it."));
    let before = player.game().revision();
    player.buttons("RT+→");
    assert!(player.game().revision() > before && player.buttons("B").starts_with("playing"));

    let mut player = Player::playing(super::reverse::LANE);
    player.buttons("→");
    assert!(player.choose_action("Play in reverse").contains("Pull with RT and a direction"));
    assert!(player.buttons("Y").contains("“Forward” under START goes back"));
    assert!(player.buttons("→ → → RT+← RT+←").contains("Ⓐ joins them"), "{}", player.describe());
    assert!(player.buttons("A").starts_with("won"));
}

#[test]
fn a_level_is_made_tested_and_saved_with_no_typing() {
    let mut player = Player::playing("#####\n#@$.#\n#   #\n#####\n");
    assert!(player.choose_action("Edit a copy").starts_with("editor"));
    let brush = |player: &mut Player| {
        player.app.paint();
        let is_brush = |target: Target| matches!(target, Target::Command(Command::Digit(_)));
        player.app.frame.controls.iter().find(|(_, it)| it.is_on && is_brush(it.target)).unwrap().1.label.clone()
    };
    let first = brush(&mut player);
    player.buttons("RB");
    assert_ne!(brush(&mut player), first);
    player.buttons("LB");
    assert_eq!(brush(&mut player), first);
    // At the board's edge a pad goes on painting.
    player.buttons("← ← ← → A");
    assert!(player.buttons("RT+A").starts_with("playing"));
    assert!(player.buttons("↓").contains("I cannot move down"), "{}", player.describe());
    player.buttons("B");
    player.choose_action("Save");
    player.buttons("A");
    assert_eq!(MyLevels::new(&player.path("home")).list().len(), 1);
}

#[test]
fn a_file_is_saved_under_the_offered_name_in_the_games_own_browser() {
    let mut player = Player::playing(HALL);
    player.app.cx.has_desktop = true;
    player.buttons("→");
    assert!(player.choose_action("Save to a file").starts_with("browser"));
    assert!(player.buttons("↓ ↓ ↑ ↑ A").starts_with("playing: Saved"), "{}", player.describe());
}

#[test]
fn a_held_direction_walks_on_and_runs_through_the_actions_but_not_once_a_key_is_pressed() {
    let mut player = Player::playing(HALL);
    player.buttons("↓");
    player.app.input(Input::PadRepeat);
    player.press("→");
    player.app.input(Input::PadRepeat);
    assert_eq!(player.lurd(), "ddr");
    let twice = player.buttons("START ↓ ↓");
    player.buttons("START START ↓");
    player.app.input(Input::PadRepeat);
    assert!(twice.starts_with("help") && player.describe() == twice && player.lurd() == "ddr");
}

#[test]
fn start_goes_to_a_dialogs_buttons_and_leaves_the_chosen_row_as_it_is() {
    let mut player = Player::playing(HALL);
    for step in ["↓", "↓", "→"] {
        player.buttons(step);
        player.choose_action("Keep a snapshot");
    }
    player.choose_action("Your solutions");
    let chosen = player.buttons("↓");
    assert!(player.buttons("START").ends_with("[Watch]"));
    assert_eq!(player.buttons("START"), chosen);
    assert!(player.buttons("START A").starts_with("watching"));
}

#[test]
fn a_key_or_the_mouse_brings_the_keys_back_but_a_jog_does_not() {
    let mut player = Player::playing(HALL);
    let point = |x: f32| Input::Point(Point::new(x, 300.0));
    let key = Input::Key(crate::app::input::Chord::letter('j'));
    for inputs in [&[key][..], &[point(300.0), point(330.0)], &[Input::Wheel(1.0)], &[Input::NoPad]] {
        player.buttons("RT");
        [point(300.0), point(303.0)].into_iter().for_each(|jog| player.app.input(jog));
        assert!(player.reads("LB") && !player.reads("Esc"));
        inputs.iter().for_each(|&input| player.app.input(input));
        assert!(player.reads("Esc") && !player.reads("LB"), "{inputs:?}");
    }
}
