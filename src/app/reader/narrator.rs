//! Choosing what to announce: whatever is new on the screen, apart from the focus, which a reader speaks by itself.

use std::collections::HashMap;

use accesskit::NodeId;

use super::board::BoardNarrator;
use super::outline::{Outline, OutlineItem};
use crate::app::context::Context;
use crate::app::input::{Action, Command, Control, Role, Target};
use crate::app::scenes::report::BoardReport;
use crate::app::ui::notice::StatusLine;
use crate::wording::narration::sentences;

/// What the shell knows of a frame, beyond what is drawn in it.
pub struct Observation<'a> {
    pub board: Option<BoardReport<'a>>,
    /// The scene's answer to the last key.
    pub status: StatusLine,
    /// The shell's own warnings, and how many it has given.
    pub alerts: (Vec<String>, u64),
    /// Whether the scene's message is a running count, such as that of a replay under way.
    pub is_counting: bool,
}

pub struct Utterance {
    pub words: String,
    /// Whether it answers the player, and so cuts short what is being said.
    pub interrupts: bool,
}

#[derive(Default)]
pub struct Narrator {
    /// What the player last did since the last frame.
    action: Option<Action>,
    screen: Option<NodeId>,
    status: StatusLine,
    alerts: (Vec<String>, u64),
    /// The last frame's messages, and the choices that were on in it.
    news: Vec<String>,
    chosen: Vec<String>,
    /// The other text of each screen as it was left, so that coming back does not read it all again.
    text: HashMap<NodeId, Vec<String>>,
    /// The focus, and its value.
    value: Option<(NodeId, String)>,
    board: BoardNarrator,
}

/// Those of `now` that `known` lacks. It then knows just these.
fn new_among(known: &mut Vec<String>, now: impl Iterator<Item = String>) -> Vec<String> {
    let before = std::mem::replace(known, now.collect());
    known.iter().filter(|text| !before.contains(text)).cloned().collect()
}

impl Narrator {
    pub fn note(&mut self, action: Action) {
        if !matches!(action, Action::Hover(_)) {
            self.action = Some(action);
        }
    }

    pub fn follow(&mut self, outline: &Outline, seen: &Observation, cx: &Context) -> Option<Utterance> {
        let action = self.action.take();
        let is_arrival = self.screen.replace(outline.id) != Some(outline.id);
        let is_answer = is_arrival || action.is_some();
        let is_said_anew = std::mem::replace(&mut self.status, seen.status.clone()) != seen.status;
        let answer = seen.status.notice().filter(|_| is_arrival || is_said_anew).map(|notice| notice.text);
        self.news.retain(|text| !is_arrival && Some(text) != answer.as_ref());

        let mut phrases = Vec::new();
        match &seen.board {
            Some(report) => {
                let command = if let Some(Action::Command(command)) = action { Some(command) } else { None };
                phrases = self.board.follow(report, &outline.name, is_arrival, command, answer, cx);
            }
            None => {
                if !outline.is_dialog {
                    self.board.leave();
                }
                let changes = self.changes(outline, is_arrival);
                // A reader names a dialog by itself, but Orca does not name a screen that takes another's place.
                phrases.extend((is_arrival && !outline.is_dialog).then(|| outline.name.clone()));
                phrases.extend(changes.into_iter().filter(|_| is_answer));
            }
        }
        if seen.board.as_ref().is_none_or(|report| report.speech.is_none()) {
            let is_ours = |text: &String| !seen.alerts.0.contains(text);
            let news = outline.text.iter().filter(|passage| passage.is_news).map(|passage| passage.text.clone());
            if is_answer || !seen.is_counting {
                phrases.extend(new_among(&mut self.news, news.filter(is_ours)));
            }
        }
        if std::mem::replace(&mut self.alerts.1, seen.alerts.1) != seen.alerts.1 {
            self.alerts.0.clear();
        }
        phrases.extend(new_among(&mut self.alerts.0, seen.alerts.0.iter().cloned()));
        let words = sentences(phrases);
        (!words.is_empty()).then_some(Utterance { words, interrupts: action.is_some() && !is_arrival })
    }

    /// What a screen with no game on it shows that the last frame did not.
    fn changes(&mut self, outline: &Outline, is_arrival: bool) -> Vec<String> {
        let is_chosen = |item: &&OutlineItem| item.control.is_on && !item.has_focus && is_a_choice(item.control);
        let chosen = outline.items.iter().filter(is_chosen).map(|item| item.control.label.clone());
        let mut changes = new_among(&mut self.chosen, chosen);

        // A reader speaks a new value by itself only for a slider or a field.
        let focused = outline.items.iter().find(|item| item.has_focus);
        let before = std::mem::replace(&mut self.value, focused.map(|item| (item.id, item.control.value.clone())));
        if let Some(item) = focused.filter(|_| before != self.value) {
            let has_stayed = before.is_some_and(|(id, _)| id == item.id);
            if item.control.role == Role::Board || has_stayed && matches!(item.control.role, Role::Row | Role::Cell) {
                changes.push(item.control.value.clone());
            }
        }

        // Bare figures and initials, such as a calendar's, mean nothing out of their places.
        let is_wordy = |text: &str| text.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
        let text = outline.text.iter().filter(|it| !it.is_news && it.text != outline.name && is_wordy(&it.text));
        let known = self.text.entry(outline.id).or_default();
        if is_arrival && outline.is_dialog {
            known.clear();
        }
        let text = new_among(known, text.map(|passage| passage.text.clone()));
        // The editor has far more text than anyone would hear out.
        let is_editor = outline.items.iter().any(|item| item.control.role == Role::Board);
        changes.extend(text.into_iter().filter(|_| !(is_editor && is_arrival)));
        changes.dedup();
        changes
    }
}

/// Any other button that is on is only urgent.
fn is_a_choice(control: &Control) -> bool {
    control.role != Role::Button || matches!(control.target, Target::Command(Command::Digit(_)))
}
