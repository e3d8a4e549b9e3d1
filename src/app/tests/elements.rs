//! Rooms with ice, arrows, holes and sofas, as they are played.

use std::sync::Arc;

use super::*;
use crate::app::games::guide;
use crate::app::games::push::preview::PreviewEnd;
use crate::app::input::action::{Input, Part};
use crate::app::scenes::next::{Next, Opening};
use crate::level::{Game, Level, Piece};
use crate::library::{LevelRef, Pack, Source};
use crate::rules::Position;
use crate::testing::{dirs, house};

/// Won by `drrudlurd`.
const RINK: &str = "X,X,X,X,X,X\nX,I,I,I,IH,X\nX,IA,I,IB,IB,X\nX,I, ,IH, ,X\nX,X,X,X,X,X\n";
/// `r` sends the box into the hole, and `rdr` then takes the sofa home.
const SITE: &str = "A,B,I,I,U,.,.\n.,.,.,.,.,L1,H\n.,.,.,.,.,L1,H\n.,.,.,.,.,.,.\n";
/// Going right never ends.
const LOOP: &str = "A,>,v\nB,^,<\nH,.,.\n";

impl Player {
    fn hover(&mut self, row: usize, col: usize) {
        let point = self.tile(row, col);
        self.app.input(Input::Point(point));
        self.frame();
    }

    fn drag_tile(&mut self, from: (usize, usize), to: (usize, usize)) {
        let [from, to] = [from, to].map(|(row, col)| self.tile(row, col));
        self.drag((from.x, from.y), (to.x, to.y));
        self.settle();
    }

    fn previewed(&self) -> Option<(Pos, PreviewEnd)> {
        let Some(Scene::Playing(playing)) = self.app.scenes.last() else { return None };
        let game = &playing.game;
        playing
            .steering
            .gestures
            .room_preview(&game.view.camera.view, game.session().position())
            .map(|preview| (*preview.path.last().unwrap(), preview.end))
    }

    fn position(&self) -> Position {
        self.game().session().position().clone()
    }
}

#[test]
fn shift_previews_a_slide_where_there_is_ice_and_runs_where_there_is_none() {
    let mut player = Player::playing(RINK);
    player.keys("Shift+→");
    assert_eq!(player.previewed(), Some((Pos::new(2, 2), PreviewEnd::Rest { piece: None, blocked: Some(Dir::Right) })));
    assert_eq!(
        (player.lurd().as_str(), player.keys("Shift+←").as_str()),
        ("", "playing: I cannot move left right now!")
    );
    player.keys("↓");
    assert_eq!(player.previewed(), None);

    let mut player = Player::playing(SITE);
    player.keys("Shift+→");
    assert_eq!(player.previewed(), Some((Pos::new(0, 4), PreviewEnd::Rest { piece: Some(Piece::BOX), blocked: None })));

    let mut player = Player::playing("A,.,.,U\n.,B,.,.\n");
    player.keys("Shift+→");
    assert_eq!((player.lurd().as_str(), player.previewed()), ("rr", None));
}

#[test]
fn an_endless_slide_is_previewed_as_such_and_refused() {
    let mut player = Player::playing(LOOP);
    assert_eq!(player.keys("Shift+→"), "playing: Sliding right would go round in an endless loop.");
    assert_eq!(player.previewed().map(|(_, end)| end), Some(PreviewEnd::Endless));
    player.hover(1, 2);
    assert_eq!(player.previewed().map(|(_, end)| end), Some(PreviewEnd::Endless));
    player.click_at(player.tile(1, 2));
    assert!(player.describe().contains("endless loop") && player.lurd().is_empty());
}

#[test]
fn a_click_plays_what_hovering_showed() {
    let mut player = Player::playing(RINK);
    player.hover(3, 4);
    assert_eq!(player.previewed().map(|(pos, _)| pos), Some(Pos::new(3, 4)));
    player.click_at(player.tile(3, 4));
    assert_eq!(player.lurd(), "rdr");
    player.keys("Z");
    assert_eq!(player.lurd(), "");

    let mut player = Player::playing("A,I,I,I,.\nX,I,X,X,B\nX,X,X,X,H\n");
    player.click_at(player.tile(1, 1));
    assert_eq!(player.describe(), "playing: There is no way to stop there.");
    player.hover(0, 2);
    assert_eq!(player.previewed().map(|(pos, _)| pos), Some(Pos::new(0, 4)));
    player.click_at(player.tile(0, 2));
    assert_eq!(player.lurd(), "r");
}

#[test]
fn a_box_and_a_sofa_are_dragged_home_and_counted_once_each() {
    let mut player = Player::playing(SITE);
    player.assert_shows("0 of 2 home");
    player.drag_tile((0, 1), (0, 4));
    player.assert_shows("1 of 2 home");
    player.drag_tile((2, 5), (1, 6));
    assert_eq!(player.describe(), "won: Congratulations! You won in 4 moves.");
}

#[test]
fn a_drag_goes_straight_in_a_built_in_room_unless_the_setting_allows_more() {
    let level = Arc::new(Level::new(house(".,.,.,.|A,B,.,.|.,.,.,.|.,.,H,."), "Bend"));
    let ours = Source::Campaign(Game::Mover);
    for (source, full_routes, is_won) in
        [(ours.clone(), false, false), (ours, true, true), (Source::Pasted, false, true)]
    {
        let mut player = Player::at_the_menu();
        player.app.cx.settings.full_routes = full_routes;
        player
            .app
            .follow(Next::Play(LevelRef::first_of(Pack::of_levels("Test", [level.clone()], source)), Opening::Resume));
        player.settle();
        player.drag_tile((1, 1), (3, 2));
        let said = player.describe();
        assert!(said.contains(if is_won { "won:" } else { "The mouse pushes in one straight line" }), "{said}");
    }
}

#[test]
fn the_guide_has_a_line_for_each_element_of_the_room_and_no_other() {
    let lines = ["slide on ice", "An arrow sends", "A box fills a hole", "Push a sofa", "Preview", "Run"];
    let cases = [
        (HALL, [false, false, false, false, false, true]),
        (SITE, [true, false, true, true, true, false]),
        (LOOP, [false, true, false, false, true, false]),
    ];
    for (room, expected) in cases {
        let mut player = Player::playing(room);
        player.keys("F1");
        let screen = player.screen();
        assert_eq!(lines.map(|line| screen.contains(line)), expected, "{screen}");
    }
}

#[test]
fn the_guide_to_all_four_elements_fits_the_smallest_window() {
    let mut player = Player::playing("A,B,I,>,U,.,.\n.,.,.,.,.,L1,H\n.,.,.,.,.,L1,H\n");
    player.resize(640.0, 480.0);
    player.assert_shows("Ice makes things slide. Arrows turn a slide. A box fills a hole. A sofa needs two homes.");
    player.keys("F1");
    for (_, line) in guide::legend_of(&player.game().session().level().board).into_iter().rev().take(4) {
        player.assert_shows(&line);
    }
}

#[test]
fn undo_redo_and_the_history_bar_bring_back_every_position() {
    let mut player = Player::playing(SITE);
    let mut positions = vec![player.position()];
    for key in ["→", "→", "↓"] {
        player.keys(key);
        positions.push(player.position());
    }
    for (key, moves) in [("Z", 2), ("Z", 1), ("Z", 0), ("Y", 1), ("End", 3), ("R", 0), ("Z", 3)] {
        player.keys(key);
        assert_eq!(player.position(), positions[moves], "{key}");
    }
    let bar = player.rect_of(Target::Part(Part::History, 0));
    player.drag((bar.right() - 1.0, bar.centre().y), (bar.x + bar.w / 3.0, 0.0));
    assert_eq!(player.position(), positions[1]);
}

#[test]
fn stored_progress_and_a_save_undo_back_to_the_true_start() {
    let mut player = Player::playing(SITE);
    let start = player.position();
    player.keys("→ → ↓");
    let reached = player.position();
    player.reopen(Some("level.txt"));
    assert_eq!(player.position(), reached);
    player.keys("Ctrl+S");
    player.type_text("saved.txt");
    player.keys("Enter");

    let mut elsewhere = Player::playing(&std::fs::read_to_string(player.path("saved.txt")).unwrap());
    assert_eq!(elsewhere.position(), reached);
    elsewhere.keys("Z Z Z");
    assert_eq!(elsewhere.position(), start);
    assert_eq!(elsewhere.keys("End →"), "won: Congratulations! You won in 4 moves.");
}

#[test]
fn a_room_is_won_under_both_rules_and_its_solution_can_be_watched() {
    for keys in ["", "C"] {
        let mut player = Player::playing(RINK);
        player.keys(keys);
        assert_eq!(player.walk(&dirs("drrudlurd")), "won: Congratulations! You won in 9 moves.");
    }
    let mut player = Player::playing(RINK);
    assert!(player.keys("P").starts_with("watching"));
    player.assert_shows("2 of 2 boxes home");
    player.keys("Esc");
    assert_eq!(player.lurd(), "");
}
