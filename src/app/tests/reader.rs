//! What a screen reader is given and told.

use std::collections::BTreeSet;

use accesskit::{ActionRequest, Node, NodeId, Role, TreeId, TreeUpdate};

use super::*;
use crate::app::reader::Reader;

/// A player who has only the tree.
struct Listener {
    player: Player,
    tree: TreeUpdate,
    heard: BTreeSet<NodeId>,
}

fn attach_reader(player: &mut Player, is_orca_old: bool) -> TreeUpdate {
    player.app.set_reader(Some(Reader::new("", is_orca_old)));
    player.app.paint();
    player.app.read_out().unwrap()
}

impl Listener {
    fn new(mut player: Player) -> Listener {
        player.app.cx.settings.reduced_motion = true;
        Listener { tree: attach_reader(&mut player, true), player, heard: BTreeSet::new() }
    }

    /// Has heard how the level begins.
    fn playing(text: &str) -> Listener {
        let mut listener = Listener::new(Player::playing(text));
        listener.hear("");
        listener
    }

    /// Presses keys, and gives all that is announced until everything is at rest.
    fn hear(&mut self, keys: &str) -> String {
        let mut words = self.announced();
        for keys in [keys, ""] {
            self.player.press(keys);
            if keys.is_empty() {
                self.player.settle();
            }
            self.player.frame();
            self.tree = self.player.app.read_out().unwrap();
            words.extend(self.announced());
        }
        words.join(" ")
    }

    fn announced(&mut self) -> Vec<String> {
        let live = self.tree.nodes.iter().filter(|(id, node)| node.live().is_some() && self.heard.insert(*id));
        live.map(|(_, node)| node.value().unwrap().to_owned()).collect()
    }

    fn focus(&self) -> &Node {
        &self.tree.nodes.iter().find(|(id, _)| *id == self.tree.focus).unwrap().1
    }

    fn find(&self, label: &str) -> NodeId {
        self.tree.nodes.iter().find(|(_, node)| node.label() == Some(label)).unwrap_or_else(|| panic!("no {label}")).0
    }

    fn ask(&mut self, action: accesskit::Action, target_node: NodeId) -> String {
        self.player.app.serve(&ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None });
        self.hear("")
    }

    #[track_caller]
    fn assert_hears(&mut self, script: &[(&str, &str)]) {
        let heard: Vec<(&str, String)> = script.iter().map(|&(keys, _)| (keys, self.hear(keys))).collect();
        assert_eq!(heard, script.iter().map(|&(keys, words)| (keys, words.to_owned())).collect::<Vec<_>>());
    }
}

#[test]
fn every_control_of_every_scene_has_a_name_and_a_place_in_one_tree() {
    let mut controls = 0;
    tour::tour(|player| {
        let tree = attach_reader(player, false);
        let scene = player.describe();
        let ids: BTreeSet<NodeId> = tree.nodes.iter().map(|(id, _)| *id).collect();
        let children: Vec<NodeId> = tree.nodes.iter().flat_map(|(_, node)| node.children()).copied().collect();
        // AccessKit panics at a node that is there twice, has no parent, or is missing.
        assert_eq!((ids.len(), children.len() + 1), (tree.nodes.len(), tree.nodes.len()), "{scene}");
        assert!(children.iter().chain([&tree.focus]).all(|id| ids.contains(id)), "{scene}");
        for (_, node) in &tree.nodes {
            if ![Role::Window, Role::Label, Role::TextRun].contains(&node.role()) {
                assert!(node.label().is_some_and(|label| !label.trim().is_empty()), "{node:?} in {scene}");
                controls += 1;
            }
        }
        player.app.set_reader(None);
    });
    assert!(controls > 1000, "{controls}");
}

#[test]
fn nothing_is_kept_for_a_reader_while_there_is_none() {
    let mut player = Player::playing(HALL);
    player.keys("→");
    assert!(player.app.frame.passages.is_empty() && player.app.read_out().is_none());
}

#[test]
fn a_level_begins_with_what_it_is_and_the_keys_are_told_once() {
    let mut listener = Listener::new(Player::playing(HALL));
    let opening = "Level. Mover rules · level.txt. 5 rows, 7 columns. 0 of 2 boxes home. Row 2, column 2. Box: right. \
        Wall: above, left. Push every box home. Once it is home, it stays.";
    let keys = "Tab says what is where, Space looks around, and G reads tile by tile. F1 gives the rules.";
    assert_eq!(listener.hear(""), format!("{opening} {keys}"));
    assert_eq!(listener.focus().label(), Some("Board"));
    assert!(listener.hear("F1").starts_with("Push one box at a time."));
    assert_eq!(listener.hear("Esc"), "Row 2, column 2. Box: right. Wall: above, left.");
    listener.hear("F9");
    assert_eq!(listener.hear("Esc"), opening);
}

#[test]
fn each_move_says_what_happened_and_what_is_next_to_you() {
    Listener::playing(HALL).assert_hears(&[
        ("↑", "I cannot move up right now!"),
        ("↑", "I cannot move up right now!"),
        ("→", "Pushed right. Box: right, below. Wall: above."),
        ("→", "Pushed right. 1 of 2 boxes home. Locked box: right. Wall: above. The television, and not a scratch!"),
        ("Z", "Undone: pushed right. 0 of 2 boxes home. Box: right, below. Wall: above."),
        ("R", "Back at the start. Z undoes the restart. Row 2, column 2. Box: right. Wall: above, left."),
        ("↓", "Down. Box: right. Wall: left."),
        (
            "→ → ← ← ↑ →",
            "Moved: 2 right, 2 left, 1 up, 1 right. Pushed right. 1 of 2 boxes home. Box: right. Wall: above.",
        ),
        ("→", "Pushed right. 2 of 2 boxes home. Congratulations! You won in 8 moves. A star! Win in 7 moves for gold."),
    ]);
}

#[test]
fn the_list_the_look_around_and_the_cursor_read_the_board_and_move_nothing() {
    let mut listener = Listener::playing(HALL);
    listener.assert_hears(&[
        ("Tab", "Box: 1 right, 1 right 1 down. Home: 3 right, 3 right 1 down."),
        (
            "Space",
            "Row 2, column 2. Above: wall. Right: box, floor, home, floor, wall. Below: floor 2 times, wall. \
                Left: wall. 0 of 2 boxes home. 0 moves. Par 7.",
        ),
        ("G", "The arrows now read tiles. G ends that."),
        ("←", "Wall, 1 left."),
        ("←", "Edge."),
        ("→", "You."),
        ("↓ ↓", "Floor, 2 down."),
        ("Shift+→", "Wall, 5 right 2 down."),
        ("Space", "Row 4: wall, floor 5 times, wall."),
        ("Tab Tab Tab", "Home, 3 right."),
        ("Esc", "The arrows move you again."),
    ]);
    assert_eq!(listener.player.lurd(), "");
}

#[test]
fn a_long_list_comes_a_page_at_a_time() {
    let mut listener = Listener::playing("#########\n#@      #\n# $$$$$$#\n# ......#\n#########\n");
    let first = listener.hear("Tab");
    assert!(first.starts_with("Box: 1 right 1 down, ") && first.ends_with(" 2 more: press Tab again."), "{first}");
    assert_eq!(listener.hear("Tab").matches("right").count(), 2);
    assert_eq!(listener.hear("Tab"), first);
}

#[test]
fn the_coach_names_its_places() {
    let mut listener = Listener::playing(HALL);
    let loss = listener.hear("→ ↓ H");
    assert!(
        loss.ends_with("Trouble: box, 1 down. Shaded tiles: 5 in all, corners: 1 left 1 down, 3 right 1 down."),
        "{loss}"
    );
    assert_eq!(listener.hear("←"), "Left. Wall: left.");
    assert!(listener.hear("Space").contains("Trouble: box, 1 right 1 down."));
    assert!(listener.hear("B").ends_with("Trouble: box, 1 down. Wrong move down: 1 down."));
    (0..3).for_each(|_| drop(listener.hear("H")));
    assert!(listener.hear("H").ends_with("Marked: box, 1 right. Target: home, 2 right. Way: 1 right."));
}

#[test]
fn warp_is_played_unseen() {
    let mut listener = Listener::playing(ICE);
    assert!(listener.hear("Tab").starts_with("Finish: 3 right 3 up. Upward arrow: 1 up, 3 right."));
    listener.assert_hears(&[
        ("Shift+↑", "You would stop: choice, 2 right 3 up."),
        ("↑", "Slid: 2 right 3 up. Here: choice. Finish: right. Edge: above."),
    ]);
}

#[test]
fn a_maze_tells_only_what_is_found_or_marked() {
    let mut listener = Listener::playing(CLUE_MAZE);
    listener.assert_hears(&[
        ("G →", "A2, number 1. Edge: above."),
        ("G →", "Oof! A wall. That goes on the map. A1, number 1. Edge: above, left. Wall: right."),
        ("↓", "Down. B1, number 0. Walked: above. Edge: left."),
        ("Shift+→", "Right: marked wall. B1, number 0. Your marks do not fit it."),
        ("Shift+→", "Right: marked open."),
        ("→", "Right. B2, number 1. Marked open: left."),
    ]);
    assert!(listener.hear("V").ends_with("B2, number 1. Wall: below. Marked open: left."));
}

#[test]
fn reverse_play_is_played_unseen() {
    let mut listener = Listener::playing(super::reverse::LANE);
    assert!(listener.hear("U").starts_with("Level. In reverse"));
    assert_eq!(listener.hear("Tab"), "Start: here. Home: 1 right. Box: 4 right.");
    assert_eq!(listener.hear("→ → →"), "Moved: 3 right. Box: right. Wall: above.");
    assert!(listener.hear("Shift+←").starts_with("Pulled left. Box: right. Home: left."));
}

#[test]
fn what_a_push_sets_off_is_told() {
    let push = |row: &str| Listener::playing(&format!("{row}\n.,.,.,.,.,.\n.,B,H,.,.,.\n.,.,.,.,.,.\n"));
    let pushes = [
        ("A,B,I,I,U,.", "Pushed right. Box stopped: 3 right. Hole filled. 1 of 2 boxes home."),
        (
            "A,BF,H,.,.,.",
            "Pushed right. Ice laid: 3 tiles right, starting: 2 right. 1 of 2 boxes home. Locked fridge: right.",
        ),
        ("A,BR,H,U,.,.", "Pushed right. Carpet laid: 4 tiles right, starting: 1 right. 1 of 2 boxes home."),
        ("A,L1,L1,.,H,H", "Pushed right. Sofa reaching right: right."),
        ("A,*W,.,*W,.,.", "Through the wardrobes: 4 right. Open wardrobe: left."),
        ("A,I,I,>,.,.", "Slid: 4 right. Rightward arrow: left."),
    ];
    for (row, words) in pushes {
        let heard = push(row).hear("→");
        assert!(heard.starts_with(words), "{row}: {heard}");
    }
}

#[test]
fn a_letter_is_listed_until_it_is_found() {
    let mut listener = Listener::playing(&format!("{HALL}\nLetter: 2 1\n"));
    assert!(listener.hear("Tab").contains("Letter: 1 down."));
    assert_eq!(listener.hear("↓"), "Down. Letter found. Box: right. Wall: left.");
    assert!(!listener.hear("Tab").contains("Letter"));
}

#[test]
fn the_editors_cursor_reads_its_tile() {
    let mut listener = Listener::playing(HALL);
    listener.hear("E →");
    listener.assert_hears(&[("→", "Floor. Row 3, column 6."), ("3", "Home.")]);
    assert!(listener.hear("Space").starts_with("Home. Row 3, column 6."));
}

#[test]
fn a_reader_presses_controls_and_takes_the_focus_to_them() {
    let mut listener = Listener::playing(HALL);
    listener.hear("→");
    let undo = listener.find("Undo");
    assert!(listener.ask(accesskit::Action::Click, undo).starts_with("Undone: pushed right."));
    assert_eq!(listener.find("Undo"), undo);
    listener.hear("→ F10");
    // That button is under the menu now.
    listener.ask(accesskit::Action::Click, undo);
    assert_eq!(listener.player.lurd(), "R");
    listener.ask(accesskit::Action::Focus, listener.find("What is where"));
    assert_eq!((listener.focus().label(), listener.focus().description()), (Some("What is where"), Some("Tab")));
    assert!(listener.hear("Enter").starts_with("Box: 1 right, 1 down."));
}

#[test]
fn for_an_old_reader_the_same_words_change_the_description_each_time() {
    let mut listener = Listener::playing(HALL);
    let [first, second] =
        ["↑", "↑"].map(|key| (listener.hear(key), listener.focus().description().unwrap().to_owned()));
    assert!(first.1 != second.1 && first.1.trim() == first.0 && second.1.trim() == second.0);
}

#[test]
fn a_field_gives_its_text_and_its_caret() {
    let mut player = Player::at_the_menu();
    player.keys("N ↓ 1 2 ←");
    let tree = attach_reader(&mut player, false);
    let node = |wanted: NodeId| &tree.nodes.iter().find(|(id, _)| *id == wanted).unwrap().1;
    let (field, caret) = (node(tree.focus), node(tree.focus).text_selection().unwrap().focus);
    assert_eq!((field.label(), node(caret.node).value(), caret.character_index), (Some("Seed"), Some("12"), 1));
    assert_eq!(Listener::new(player).focus().label(), Some("Seed: 12"));
}

#[test]
fn the_tree_names_the_language_and_the_dialog() {
    let mut listener = Listener::playing(HALL);
    listener.hear("F1");
    let of_role = |role: Role| &listener.tree.nodes.iter().find(|(_, node)| node.role() == role).unwrap().1;
    assert_eq!(of_role(Role::Window).language(), Some("en"));
    assert_eq!(of_role(Role::Dialog).label(), Some("How to play Mr. Mover"));
}
