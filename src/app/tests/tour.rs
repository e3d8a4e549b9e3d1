//! A way to every scene, and to each state of it that is laid out differently.

use super::*;
use crate::app::scenes::Scene;
use crate::app::scenes::ending::Ending;
use crate::app::scenes::next::Next;
use crate::level::{Game, Level};
use crate::store::MyLevels;

/// Where a route starts, and the keys that lead on to each of its stops.
type Route = (fn() -> Player, &'static [&'static str]);

const TWO_LEVELS: &str = "One\n#####\n#@$.#\n#####\n\nTwo\n######\n#@$ .#\n######\n";

const ROUTES: &[Route] = &[
    (Player::at_the_menu, &["", "Tab", "Tab", "Tab End", "N", "↓ ↓ 9 9 Enter", "Esc Tab"]),
    (Player::at_the_menu, &["F9", "Tab", "Tab", "→ ↓ ↓ Enter", "Z"]),
    (Player::at_the_menu, &["F1", "F10"]),
    (Player::at_the_menu, &["9", "Ctrl+K", "PgUp PgUp PgUp ← ← ←", "Ctrl+C"]),
    (having_won_todays_job, &["", "Enter", "Ctrl+C", "Esc"]),
    (Player::having_won_the_town, &["", "Enter", "Esc", "9 ↑", "5"]),
    (Player::back_after_an_upgrade, &["", "Esc"]),
    (Player::at_the_last_thanks, &["", "Enter", "Enter", "Enter", "Enter"]),
    (|| Player::finishing("carpet-shop"), &["", "Enter"]),
    (|| Player::finishing("manor"), &[""]),
    (|| Player::finishing("movers-house"), &[""]),
    (Player::at_the_menu, &["E", "N", "Esc I", "Esc F1", "F10", "Esc R", "F10"]),
    (|| Player::playing(HALL), &["E X", "Esc Ctrl+S", "A Enter Space Ctrl+S"]),
    (|| Player::playing(MAZE), &["E", "F10"]),
    (
        || Player::playing(HALL),
        &[
            "",
            "→ ↓",
            "B",
            "H",
            "H",
            "H",
            "P",
            "Enter",
            "Esc C",
            "C R → → ← ← ↓ → →",
            "Ctrl+S",
            "Enter Ctrl+S Enter",
            "Esc Esc Ctrl+O",
        ],
    ),
    (|| Player::playing(HALL), &["F1", "Esc Enter"]),
    (|| Player::playing(HALL), &["Ctrl+W", "→", "Enter"]),
    (|| Player::playing(super::improving::YARD), &["↑ ↓ → → ↑ ↓ →", "I", "→", "Tab"]),
    (|| Player::playing(ICE), &["", "H H H", "↑ →", "F1"]),
    (|| Player::playing(MAZE), &["→", "V", "V ↓ → → ↓"]),
    (|| Player::playing(CLUE_MAZE), &["", "M", "M H H H", "↓ → → ↓", "F1"]),
    (|| Player::playing(TWO_LEVELS), &["", "/ X", "Esc Esc"]),
    (|| Player::playing(BOOK), &["", "Enter", "Home Enter", "L", "End", "Del", "F2", "Esc P", "Esc Esc T", "] L"]),
    (|| super::letters::having_found(1), &["", "Enter", "→", "Esc Esc"]),
    (super::library::with_a_library, &["", "F10", "Esc Ctrl+J", "Esc / B", "Esc F3 F3", "F3 Del"]),
    (super::improving::with_slow_records, &["I", "Enter"]),
    (|| Player::playing(HALL), &["E L →", "Ctrl+C"]),
    (|| Player::playing(super::reverse::LANE), &["→ U", "→ → → Shift+← Shift+←", "F1", "Esc U", "U Shift+←", "K L"]),
    (with_an_own_level, &["Shift+Tab End", "F2", "Backspace Enter", "Esc ← Enter", "N", "Enter", "Enter", "Esc"]),
    (|| at_the_end_of(Game::Classic), &[""]),
    (|| at_the_end_of(Game::Warp), &[""]),
    (|| at_the_end_of(Game::Maze), &[""]),
    (|| quitting(Player::playing(HALL), "→ Q"), &[AS_IT_IS]),
    (|| quitting(Player::playing(HALL), "→ Ctrl+Q"), &[AS_IT_IS]),
    (|| quitting(Player::playing(HALL).with_a_failing_disk(), "→ Q"), &[AS_IT_IS]),
];

/// For a scene that would be over by the time that all had come to rest.
const AS_IT_IS: &str = "as it is";

fn having_won_todays_job() -> Player {
    let mut player = Player::at_the_menu();
    player.keys("Tab Tab Ctrl+D");
    player.win_at_par();
    player
}

pub fn with_an_own_level() -> Player {
    let player = Player::at_the_menu();
    MyLevels::new(&player.path("home")).save(&Level::new(crate::testing::warp("..F|S.."), "Rink")).unwrap();
    player
}

fn at_the_end_of(game: Game) -> Player {
    let mut player = Player::at_the_menu();
    player.app.cx.settings.reduced_motion = true;
    let ending = Ending::new(game, &mut player.app.cx);
    player.app.follow(Next::Push(Scene::Ending(ending)));
    player
}

fn quitting(mut player: Player, keys: &str) -> Player {
    player.press(keys);
    player
}

fn go_on(player: &mut Player, keys: &str) {
    if keys != AS_IT_IS {
        player.keys(keys);
    }
}

/// Calls `check` at every stop. It must leave the player there.
pub fn tour(mut check: impl FnMut(&mut Player)) {
    for (start, stops) in ROUTES {
        let mut player = start();
        for keys in *stops {
            go_on(&mut player, keys);
            check(&mut player);
        }
    }
}

/// The same with a new player for each stop, whom `check` may lead astray.
pub fn each_stop_afresh(mut check: impl FnMut(&mut Player)) {
    for (start, stops) in ROUTES {
        for last in 0..stops.len() {
            let mut player = start();
            player.app.cx.settings.reduced_motion = true;
            stops[..=last].iter().for_each(|keys| go_on(&mut player, keys));
            check(&mut player);
        }
    }
}
