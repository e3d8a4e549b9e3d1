//! A frame sorted for reading: each control with the words that are drawn on it, and the text that belongs to none.

use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::NodeId;

use crate::app::geometry::Rect;
use crate::app::input::{Control, Part, Role, Target};
use crate::app::ui::canvas::{Frame, Passage};
use crate::wording::{in_a_row, say};

pub struct OutlineItem<'a> {
    pub id: NodeId,
    /// Its place in the frame's list.
    pub index: usize,
    pub rect: Rect,
    pub control: &'a Control,
    /// What it shows beyond its label and value, such as its key.
    pub details: String,
    pub has_focus: bool,
}

pub struct Outline<'a> {
    /// It changes with the screen or dialog, as do the ids of all that is on it.
    pub id: NodeId,
    pub name: String,
    pub is_dialog: bool,
    pub area: Rect,
    pub items: Vec<OutlineItem<'a>>,
    pub text: Vec<&'a Passage>,
}

/// The same for the same key in every frame.
pub fn node_id(key: impl Hash) -> NodeId {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    NodeId(hasher.finish())
}

/// Whether it is only a way for the pointer to do what another control does.
fn is_only_for_the_pointer(control: &Control, frame: &Frame) -> bool {
    let is_stood_for = || frame.controls.iter().any(|(_, it)| it.target == control.target && it.role != Role::Handle);
    match control.role {
        Role::Pane => true,
        Role::Handle => matches!(control.target, Target::Part(Part::Scrollbar, _)) || is_stood_for(),
        _ => false,
    }
}

impl<'a> Outline<'a> {
    /// `scene` and `name` are of the screen. A dialog over it goes by its own title. `focus` is a control's index.
    pub fn of(frame: &'a Frame, area: Rect, scene: &str, name: String, focus: Option<usize>) -> Outline<'a> {
        let name = frame.dialog.clone().unwrap_or(name);
        let id = node_id((scene, &name));
        let mut items: Vec<OutlineItem> = Vec::new();
        for (index, (rect, control)) in frame.controls.iter().enumerate() {
            if is_only_for_the_pointer(control, frame) {
                continue;
            }
            // Another card or line in the same place is another thing, which the focus arrives at anew.
            let title = matches!(control.role, Role::Row | Role::Cell).then_some(&control.label);
            let nth = items.iter().filter(|item| item.control.target == control.target).count();
            let id = node_id((id.0, control.target, nth, title));
            items.push(OutlineItem {
                id,
                index,
                rect: *rect,
                control,
                details: String::new(),
                has_focus: focus == Some(index),
            });
        }
        let mut text = Vec::new();
        for passage in &frame.passages {
            let is_under = |item: &&mut OutlineItem| {
                item.control.role != Role::Handle && item.rect.contains(passage.rect.centre())
            };
            match items.iter_mut().rfind(is_under) {
                Some(item) if !passage.is_news => item.take_in(&passage.text),
                _ => text.push(passage),
            }
        }
        Outline { id, name, is_dialog: frame.dialog.is_some(), area, items, text }
    }
}

impl OutlineItem<'_> {
    fn take_in(&mut self, text: &str) {
        let Control { role, label, value, .. } = self.control;
        // A key's name may well be a letter of the label, so only a longer text is looked for inside it.
        let has = |known: &str| {
            let (known, text) = (known.to_lowercase(), text.to_lowercase());
            known == text || text.chars().count() > 3 && known.contains(&text)
        };
        // A board is read tile by tile, and a field shows only a part of its own value.
        let is_read_otherwise = *role == Role::Board || *role == Role::Field && !value.is_empty();
        if !is_read_otherwise && !has(label) && !has(value) && !has(&self.details) {
            // Orca leaves out a description that is a part of the name, as one letter often is.
            let is_key = *role == Role::Button && text.chars().count() == 1;
            let text = if is_key { say!("reader-key", key = text) } else { text.to_owned() };
            let before = Some(std::mem::take(&mut self.details)).filter(|details| !details.is_empty());
            self.details = in_a_row(before.into_iter().chain([text]));
        }
    }
}
