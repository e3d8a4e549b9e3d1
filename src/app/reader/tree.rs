//! An outline as AccessKit's tree: the window, the screen or dialog with its controls and text, and the announcements.

use accesskit::{
    Action, Live, Node, NodeId, Role as NodeRole, TextPosition, TextSelection, TreeId, TreeInfo, TreeUpdate,
};

use super::narrator::Utterance;
use super::outline::{Outline, OutlineItem, node_id};
use crate::app::geometry::Rect;
use crate::app::input::{Command, Control, Part, Role, Target};
use crate::app::ui::focus;
use crate::wording::narration::pair;
use crate::wording::{language, say};

const WINDOW: NodeId = NodeId(0);

/// The tree until the first frame is read.
pub fn empty_window(title: &str) -> TreeUpdate {
    let mut window = Node::new(NodeRole::Window);
    window.set_label(title);
    TreeUpdate {
        nodes: vec![(WINDOW, window)],
        tree: Some(TreeInfo::new(WINDOW)),
        tree_id: TreeId::ROOT,
        focus: WINDOW,
    }
}

struct Nodes {
    all: Vec<(NodeId, Node)>,
    scale: f32,
}

impl Nodes {
    fn add(&mut self, id: NodeId, mut node: Node, rect: Rect) -> NodeId {
        let [x0, y0, x1, y1] =
            [rect.x, rect.y, rect.right(), rect.bottom()].map(|n| f64::from((n * self.scale).round()));
        node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        self.all.push((id, node));
        id
    }

    fn add_label(&mut self, id: NodeId, text: &str, rect: Rect, live: Option<Live>) -> NodeId {
        let mut node = Node::new(NodeRole::Label);
        node.set_value(text);
        live.into_iter().for_each(|live| node.set_live(live));
        self.add(id, node, rect)
    }

    /// A field's text, by which a reader follows the typing and the caret.
    fn add_typed_text(&mut self, item: &OutlineItem, field: &mut Node) {
        let (text, id) = (&item.control.value, node_id(item.id.0));
        let mut run = Node::new(NodeRole::TextRun);
        run.set_value(text.as_str());
        run.set_character_lengths(text.chars().map(|letter| letter.len_utf8() as u8).collect::<Vec<u8>>());
        field.push_child(self.add(id, run, item.rect));
        let caret = TextPosition { node: id, character_index: item.control.caret };
        field.set_text_selection(TextSelection { anchor: caret, focus: caret });
    }
}

fn role_of(item: &OutlineItem) -> NodeRole {
    match item.control.role {
        // The editor's brushes.
        Role::Button if matches!(item.control.target, Target::Command(Command::Digit(_))) => NodeRole::RadioButton,
        Role::Button | Role::Handle | Role::Alert => NodeRole::Button,
        Role::Tab => NodeRole::Tab,
        Role::Row | Role::Cell => NodeRole::ListItem,
        Role::Slider => NodeRole::Slider,
        Role::Field => NodeRole::TextInput,
        // Orca says a canvas's description twice.
        Role::Board | Role::Pane => NodeRole::Pane,
    }
}

/// Linux has no place for a value that is not a number, so it is a part of the name.
fn name_and_value(Control { label, value, .. }: &Control) -> String {
    if value.is_empty() { label.clone() } else { pair(label, value) }
}

/// `can_leave_home` is false where the keys always stay with a board.
fn control_node(item: &OutlineItem, can_leave_home: bool) -> Node {
    let (control, mut node) = (item.control, Node::new(role_of(item)));
    let has_own_way = matches!(control.role, Role::Field | Role::Board);
    node.set_label(if has_own_way { control.label.clone() } else { name_and_value(control) });
    match node.role() {
        NodeRole::Tab => node.set_selected(control.is_on),
        NodeRole::RadioButton => node.set_toggled(control.is_on.into()),
        _ => {}
    }
    // On these two a click means a place.
    if !matches!(control.target, Target::Part(Part::Board | Part::History, _)) {
        node.add_action(Action::Click);
    }
    if control.is_focused || can_leave_home && focus::is_stop(control) {
        node.add_action(Action::Focus);
    }
    node
}

/// `spoken` are descriptions that nodes are to have in place of their own.
pub fn build<'a>(
    title: &str,
    outline: &Outline,
    focus: NodeId,
    spoken: &[(NodeId, String)],
    utterances: impl Iterator<Item = &'a (u64, Utterance)>,
    scale: f32,
    is_orca_old: bool,
) -> TreeUpdate {
    let mut nodes = Nodes { all: Vec::new(), scale };
    let mut screen = Node::new(if outline.is_dialog { NodeRole::Dialog } else { NodeRole::Group });
    screen.set_label(outline.name.as_str());
    if outline.is_dialog {
        screen.set_modal();
    }

    // Readers speak a dialog's loose labels by themselves, each by its own rules. In a list they wait to be announced.
    let mut list = Node::new(NodeRole::ListBox);
    list.set_label(say!("reader-text"));
    for (index, passage) in outline.text.iter().enumerate() {
        list.push_child(nodes.add_label(node_id((outline.id.0, index)), &passage.text, passage.rect, None));
    }
    screen.push_child(nodes.add(node_id(outline.id.0), list, outline.area));

    let can_leave_home = !outline.items.iter().any(|item| item.control.role == Role::Board && item.control.is_focused);
    for item in &outline.items {
        let mut node = control_node(item, can_leave_home);
        if item.control.role == Role::Field && is_orca_old {
            node.set_label(name_and_value(item.control));
        } else if item.control.role == Role::Field {
            nodes.add_typed_text(item, &mut node);
        }
        if !item.details.is_empty() {
            node.set_description(item.details.as_str());
        }
        screen.push_child(nodes.add(item.id, node, item.rect));
    }

    let mut window = Node::new(NodeRole::Window);
    window.set_label(title);
    window.set_language(language());
    window.push_child(nodes.add(outline.id, screen, outline.area));
    for (number, Utterance { words, interrupts }) in utterances {
        let live = if *interrupts { Live::Assertive } else { Live::Polite };
        window.push_child(nodes.add_label(node_id((WINDOW.0, number)), words, Rect::default(), Some(live)));
    }
    nodes.add(WINDOW, window, outline.area);
    for (id, words) in spoken {
        nodes.all.iter_mut().filter(|(own, _)| own == id).for_each(|(_, node)| node.set_description(words.as_str()));
    }
    TreeUpdate { nodes: nodes.all, tree: None, tree_id: TreeId::ROOT, focus }
}
