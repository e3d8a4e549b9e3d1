//! The pond and the cellar, and the client of a daily job.

use std::collections::BTreeSet;

use super::*;
use crate::app::scenes::next::{Next, Opening};
use crate::campaign::{Building, TOWN};
use crate::generate::{Day, Kind, Recipe};
use crate::level::Game;
use crate::library::{LevelRef, Pack};
use crate::wording::Worded;
use crate::wording::campaign::{BuildingLine, ChosenLine, JobLine};

impl Player {
    fn open_level(&mut self, game: Game, index: usize) {
        self.app.cx.settings.reduced_motion = true;
        self.app.follow(Next::Play(LevelRef { pack: Pack::campaign(game), index }, Opening::Resume));
        self.settle();
    }

    fn open_job(&mut self, kind: Kind, day: Day) {
        self.app.cx.settings.reduced_motion = true;
        self.app.follow(Next::Generate(Recipe::daily(kind, day), Some(day)));
        self.finish_loading();
        self.settle();
    }
}

#[test]
fn every_warp_map_is_on_the_pond_and_every_maze_in_the_cellar() {
    for (text, key, client) in [(ICE, "warp", "COACH PIP"), (MAZE, "maze", "INSPECTOR NIBBS")] {
        let mut player = Player::playing(text);
        player.assert_shows(client);
        let setting = player.game().view.setting;
        assert_eq!(setting.horizon.path(), format!("{key}/horizon"));
        assert!(setting.standing_client.is_some() && setting.scenery.len() >= 6, "{key}");
    }
}

#[test]
fn a_chapter_opens_with_a_line_before_its_tip() {
    let mut player = Player::at_the_menu();
    player.resize(640.0, 480.0);
    player.open_level(Game::Warp, 0);
    player.assert_shows("Welcome to the pond! Lesson one: setting off. You slide until a box or the edge stops you.");
    player.open_level(Game::Warp, 1);
    assert!(player.describe().starts_with("playing: Slide into a box"));
}

#[test]
fn the_story_is_told_in_order_and_only_at_a_first_win() {
    let mut player = Player::at_the_menu();
    for (index, line) in [(4, "You stayed up!"), (0, "The ducks have come"), (4, "Congratulations!"), (7, "I painted")]
    {
        player.open_level(Game::Warp, index);
        let message = player.win_at_par();
        assert!(message.starts_with(&format!("won: {line}")), "{message}");
        player.assert_shows("Congratulations! You won in");
    }
}

#[test]
fn a_win_after_a_peek_keeps_the_story_for_later() {
    let mut player = Player::at_the_menu();
    player.open_level(Game::Maze, 0);
    player.keys("V V");
    assert!(player.win_at_par().starts_with("won: Congratulations!"));
    player.keys("R");
    assert!(player.win_at_par().starts_with("won: Cheddar."));
}

#[test]
fn the_client_asks_on_the_menu_closes_the_ending_and_greets_afterwards() {
    for (game, tabs, request, farewell, greeting) in [
        (Game::Warp, "Tab Tab", "Skating lessons!", "I have never skated", "My star pupil!"),
        (Game::Maze, "Tab Tab Tab", "Not a word to the baker", "He knew all along", "It is official"),
    ] {
        let mut player = Player::at_the_menu();
        player.app.cx.settings.reduced_motion = true;
        player.resize(640.0, 480.0);
        player.keys(tabs);
        player.assert_shows(request);
        for _ in &Pack::campaign(game).entries {
            player.keys("Enter");
            assert!(!player.win_at_par().contains("Congratulations"), "each first win has its line");
        }
        assert!(player.keys("Enter").starts_with("ending"));
        player.assert_shows(farewell);
        player.keys("Enter");
        player.assert_shows(greeting);
    }
}

#[test]
fn a_bump_says_wall_and_tells_a_new_one_from_a_known_one_and_from_the_edge() {
    let mut player = Player::playing(MAZE);
    let mut said = |keys: &str| BTreeSet::from_iter(keys.split(' ').map(|key| player.keys(key)));
    let (new, known, edge) = (said("→"), said("→ → → →"), said("↑ ← ↑ ←"));
    assert_eq!([new.len(), known.len(), edge.len()], [1, 4, 4]);
    assert!(new.is_disjoint(&known) && edge.iter().all(|line| line.contains("outer wall")));
    assert!(new.iter().chain(&known).all(|line| line.contains(" wall") && !line.contains("outer")));
}

#[test]
fn the_towns_clients_ask_for_the_daily_job_by_turns_and_give_thanks() {
    let mut player = Player::at_the_menu();
    let mut clients = BTreeSet::new();
    // Mondays have the smallest rooms.
    for day in (0..8).map(|week| Day(20_458 + 7 * week)) {
        player.open_job(Kind::Mover, day);
        let setting = player.game().view.setting;
        let building = setting.building.unwrap();
        assert!(clients.insert(building.key) && setting.standing_client.is_some());
        player.assert_shows(&BuildingLine::Client.of(building).to_uppercase());
        player.assert_shows(&ChosenLine(JobLine::Request.id(building)).words());
        assert_eq!(player.win_at_par(), format!("won: {}", ChosenLine(JobLine::Thanks.id(building)).words()));
        player.assert_shows("Congratulations! You won in");
    }
    assert_eq!(clients.len(), Building::on(TOWN).count());
}

#[test]
fn a_venues_daily_job_is_for_its_own_client() {
    let mut player = Player::at_the_menu();
    player.open_job(Kind::Warp, Day(20_458));
    player.assert_shows("Fresh ice, fresh routine!");
    assert!(player.win_at_par().starts_with("won: Lovely edges!"));
}
