//! What must hold in every scene: its text can be read, and so can an error.

use std::collections::BTreeSet;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

use super::*;
use crate::app::context::Context;
use crate::app::input::{Action, KeyMap};
use crate::app::scenes::ending::Ending;
use crate::app::scenes::next::{Dialog, Next, Opening};
use crate::app::shell::loading::Loading;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::theme::Style;
use crate::level::{Game, Level};
use crate::library::Pack;
use crate::store::MyLevels;

const SIZES: [(f32, f32); 5] = [(640.0, 480.0), (800.0, 600.0), (1000.0, 620.0), (1280.0, 800.0), (2560.0, 1440.0)];

impl Player {
    /// What is cut short, overlaps or leaves the window, at each size.
    fn flaws(&mut self, sizes: &[(f32, f32)]) -> Vec<String> {
        let mut flaws = Vec::new();
        for &(width, height) in sizes {
            self.resize(width, height);
            self.app.stale = true;
            let place = format!("{width}×{height} {}", self.describe());
            let window = Rect::new(0.0, 0.0, width / self.app.scale(), height / self.app.scale());
            let lines = &self.app.frame.lines;
            for (n, (rect, text)) in lines.iter().enumerate() {
                if text.ends_with('…') && text != "Opening…" {
                    flaws.push(format!("{text:?} is cut short at {place}"));
                }
                for (_, under) in
                    lines[..n].iter().filter(|(other, _)| !other.inset(0.5, 0.5).overlap(*rect).is_empty())
                {
                    flaws.push(format!("{text:?} overlaps {under:?} at {place}"));
                }
            }
            for (rect, text) in &self.app.frame.unclipped_lines {
                if rect.x < 0.0 || rect.y < 0.0 || rect.right() > window.right() || rect.bottom() > window.bottom() {
                    flaws.push(format!("{text:?} leaves the window at {place}"));
                }
            }
        }
        flaws
    }
}

/// Calls `check` in every scene, and in each state of it that is laid out differently.
fn tour(mut check: impl FnMut(&mut Player)) {
    let mut visit = |player: &mut Player, stops: &[&str]| {
        for keys in stops {
            player.keys(keys);
            check(player);
        }
    };
    let menus = ["", "Tab", "Tab", "Tab End", "N", "↓ ↓ 9 9 Enter", "Esc Tab", "F9", "Tab", "Tab", "→ ↓ ↓ Enter", "Z"];
    visit(&mut Player::at_the_menu(), &menus);
    visit(&mut Player::at_the_menu(), &["F1"]);
    visit(&mut Player::at_the_menu(), &["9", "Ctrl+K", "PgUp PgUp PgUp ← ← ←", "Ctrl+C"]);
    let mut player = Player::at_the_menu();
    player.keys("Tab Tab Ctrl+D");
    player.win_at_par();
    visit(&mut player, &["", "Enter", "Ctrl+C", "Esc"]);
    visit(&mut Player::having_won_the_town(), &[[""].as_slice(), &["Enter"; 9]].concat());
    visit(&mut Player::at_the_menu(), &["E", "N", "Esc I", "Esc F1"]);
    let play = [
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
    ];
    visit(&mut Player::playing(HALL), &play);
    visit(&mut Player::playing(HALL), &["F1"]);
    visit(&mut Player::playing(super::improving::YARD), &["↑ ↓ → → ↑ ↓ →", "I", "→", "Tab"]);
    visit(&mut Player::playing(ICE), &["", "H H H", "↑ →", "F1"]);
    visit(&mut Player::playing(MAZE), &["→", "V", "V ↓ → → ↓"]);
    visit(&mut Player::playing(CLUE_MAZE), &["", "M", "M H H H", "↓ → → ↓", "F1"]);
    visit(&mut Player::playing("One\n#####\n#@$.#\n#####\n\nTwo\n######\n#@$ .#\n######\n"), &["", "/ X", "Esc Esc"]);
    visit(
        &mut Player::playing(BOOK),
        &["", "Enter", "Home Enter", "L", "End", "Del", "F2", "Esc P", "Esc Esc T", "] L"],
    );

    let mut player = Player::at_the_menu();
    MyLevels::new(&player.path("home")).save(&Level::new(crate::testing::warp("..F|S.."), "Rink")).unwrap();
    visit(&mut player, &["Shift+Tab End", "F2", "Backspace Enter", "Esc ← Enter", "N", "Enter", "Enter", "Esc"]);
    player.app.cx.settings.reduced_motion = true;
    for game in Game::ALL {
        let ending = Ending::new(game, &mut player.app.cx);
        player.app.follow(Next::Push(Scene::Ending(ending)));
        visit(&mut player, &[""]);
        player.app.alerts.close_banner();
    }

    // These two would be over by the time that all had come to rest.
    let mut player = Player::playing(HALL);
    player.press("→ Q");
    check(&mut player);
    player.press("Esc Ctrl+Q");
    check(&mut player);
    let mut player = Player::playing(HALL).with_a_failing_disk();
    player.press("→ Q");
    check(&mut player);
}

/// The number of dialogs in the source, and of the screens that `Scene::draw` lists.
fn scenes_in(path: &std::path::Path) -> usize {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| scenes_in(&entry.unwrap().path())).sum(),
        Err(_) => {
            let code = std::fs::read_to_string(path).unwrap();
            let is_screen = |line: &&str| line.trim().starts_with("Scene::") && line.contains(".draw(");
            let screens = code.lines().filter(is_screen).filter(|line| !line.contains("Scene::Dialog"));
            code.matches("\nimpl Dialog for ").count() + screens.count()
        }
    }
}

#[test]
fn no_text_is_cut_overlaps_or_leaves_the_window_in_any_scene() {
    let (mut flaws, mut seen) = (Vec::new(), BTreeSet::new());
    tour(|player| {
        seen.insert(player.describe().split(':').next().unwrap().to_owned());
        flaws.extend(player.flaws(&SIZES));
        let unsaved = player.app.alerts.unsaved.replace("no storage space".to_owned());
        flaws.extend(player.flaws(&SIZES[..1]));
        player.app.alerts.unsaved = unsaved;
        player.resize(1280.0, 800.0);
    });
    let mut player = Player::playing(HALL);
    let mut loading = Loading::file(player.path("level.txt"), Opening::Load, &player.app.cx.store);
    loading.poll(1.0);
    player.app.loading = Some(loading);
    flaws.extend(player.flaws(&SIZES));
    assert!(player.app.frame.lines.iter().any(|(_, text)| text == "Opening…"));

    assert!(flaws.is_empty(), "{flaws:#?}");
    assert!(seen.remove("help") && seen.remove("thanks"), "these two are no scenes of their own");
    let scenes = scenes_in(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app/scenes"));
    assert_eq!(seen.len(), scenes, "every scene needs a stop in the tour, which has {seen:?}");
}

#[test]
fn an_error_can_be_read_in_every_scene() {
    let mut hidden_in = Vec::new();
    tour(|player| {
        player.app.follow(Next::Say(Notice::new(Tone::Trouble, "That went wrong.")));
        let drawn = player.describe();
        hidden_in.extend((!drawn.contains("That went wrong.")).then_some(drawn));
        player.app.alerts.close_banner();
    });
    assert!(hidden_in.is_empty(), "{hidden_in:#?}");
}

struct Careless;

impl Dialog for Careless {
    fn name(&self) -> &'static str {
        "careless"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Menu
    }

    fn apply(&mut self, _: Action, _: &mut Context) -> Next {
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        canvas.cover(None);
        let places = [("Right", 620.0, 0.0), ("Below", 0.0, 900.0), ("One", 0.0, 50.0), ("Two", 9.0, 50.0)];
        for (text, x, y) in places {
            canvas.as_message(|canvas| canvas.text(text, Style::BODY, canvas.theme.text, Rect::new(x, y, 99.0, 20.0)));
        }
        canvas.text("Long", Style::BODY, canvas.theme.text, Rect::new(0.0, 100.0, 18.0, 20.0));
    }
}

#[test]
fn each_kind_of_flaw_is_found_and_the_trace_leaves_out_what_does_not_show() {
    let mut player = Player::at_the_menu();
    player.app.follow(Next::dialog(Careless));
    let flaws = player.flaws(&SIZES[..1]).join("\n");
    for flaw in ["\"Right\" leaves", "\"Below\" leaves", "\"Two\" overlaps \"One\"", "…\" is cut short"] {
        assert!(flaws.contains(flaw), "{flaws}");
    }
    assert_eq!(player.describe(), "careless: Right | One | Two");
}

#[test]
fn every_built_in_title_and_tip_fits_the_smallest_window() {
    let (mut player, mut flaws) = (Player::at_the_menu(), Vec::new());
    for game in Game::ALL {
        for _ in &Pack::campaign(game).entries {
            flaws.extend(player.flaws(&[SIZES[0], SIZES[3]]));
            player.press("Enter");
            flaws.extend(player.flaws(&SIZES[..1]));
            player.press("Esc →");
        }
        player.press("Tab");
    }
    flaws.sort();
    flaws.dedup();
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn random_input_at_any_window_size_never_panics_and_always_draws() {
    let (mut player, mut random) = (Player::at_the_menu(), Pcg64Mcg::new(7));
    for _ in 0..3000 {
        player.stumble(random.next_u64());
        assert!(player.app.window.0.x < 2.0 || !player.app.quads().is_empty());
    }
}
