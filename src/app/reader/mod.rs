//! What a screen reader is given: a tree of the frame's controls and text, and words to speak. It needs no window.
//!
//! It exists only while a reader runs. Scenes tell it nothing as they go: it compares each frame with the one before.

mod board;
mod narrator;
mod outline;
mod tree;

use std::collections::VecDeque;

use accesskit::{NodeId, TreeUpdate};
pub use narrator::Observation;
use narrator::{Narrator, Utterance};
pub use outline::Outline;
pub use tree::empty_window;

use crate::app::context::Context;
use crate::app::input::Action;
use crate::wording::narration::sentences;

/// An announcement stays in the tree while this many more are made, since a reader may fetch its words late.
const KEPT_UTTERANCES: usize = 4;

#[derive(Default)]
pub struct Reader {
    /// The window's.
    title: &'static str,
    /// An old Orca hears no announcements, so the words are also the description of what has the focus. Nor can it ask
    /// AccessKit for a field's text, so that is a part of the field's name.
    is_orca_old: bool,
    narrator: Narrator,
    /// The latest, each with its number. Every one is a new node, so the same words are spoken again.
    utterances: VecDeque<(u64, Utterance)>,
    /// The node that had the focus in the last tree.
    focus: Option<NodeId>,
    /// The descriptions that hold spoken words.
    spoken: Vec<(NodeId, String)>,
}

impl Reader {
    pub fn new(title: &'static str, is_orca_old: bool) -> Reader {
        Reader { title, is_orca_old, ..Reader::default() }
    }

    /// Call it with all that the player does to a scene.
    pub fn note(&mut self, action: Action) {
        self.narrator.note(action);
    }

    /// The whole tree for a frame, with whatever there is to say about it. `scale` is pixels to a layout unit.
    pub fn read(&mut self, outline: &Outline, seen: &Observation, scale: f32, cx: &Context) -> TreeUpdate {
        let focused = outline.items.iter().find(|item| item.has_focus);
        let focus = focused.map_or(outline.id, |item| item.id);
        let before = self.focus.replace(focus);
        let has_moved = before != Some(focus);
        // The node that is being left keeps its words for one more frame, or its own description would be spoken.
        self.spoken.retain(|(id, _)| Some(*id) == before);
        if let Some(utterance) = self.narrator.follow(outline, seen, cx) {
            let number = self.utterances.back().map_or(0, |(number, _)| number + 1);
            if self.is_orca_old {
                let details = focused.filter(|_| has_moved).map_or("", |item| &item.details);
                // Only a change is spoken, so every other one has a space at its end.
                let space = if number.is_multiple_of(2) { "" } else { " " };
                let words = [details.to_owned(), utterance.words.clone()];
                self.spoken.retain(|(id, _)| *id != focus);
                self.spoken.push((focus, sentences(words) + space));
            }
            self.utterances.push_back((number, utterance));
            self.utterances.drain(..self.utterances.len().saturating_sub(KEPT_UTTERANCES));
        }
        tree::build(self.title, outline, focus, &self.spoken, self.utterances.iter(), scale, self.is_orca_old)
    }
}
