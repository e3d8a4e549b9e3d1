use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

use super::*;
use crate::level::Game;
use crate::library::Pack;

const SIZES: [(f32, f32); 5] = [(640.0, 480.0), (800.0, 600.0), (1000.0, 620.0), (1280.0, 800.0), (2560.0, 1440.0)];

impl Player {
    /// What is cut short, overlaps or leaves the window, at each size.
    fn flaws(&mut self, sizes: &[(f32, f32)]) -> Vec<String> {
        let mut flaws = Vec::new();
        for &(width, height) in sizes {
            self.resize(width, height);
            self.app.paint();
            let window = Rect::new(0.0, 0.0, width / self.app.scale(), height / self.app.scale());
            let lines = &self.app.frame.lines;
            for (n, (rect, text)) in lines.iter().enumerate() {
                let under = lines[..n].iter().find(|(other, _)| !other.inset(0.5, 0.5).overlap(*rect).is_empty());
                if text.ends_with('…') || under.is_some() || rect.right() > window.right() {
                    flaws.push(format!("{width}×{height} {}: {text:?} {under:?}", self.app.describe()));
                }
            }
        }
        flaws
    }
}

#[test]
fn no_text_is_cut_or_overlaps_in_any_scene() {
    let mut flaws = Vec::new();
    let mut tour = |mut player: Player, stops: &[&str]| {
        for keys in stops {
            player.keys(keys);
            flaws.extend(player.flaws(&SIZES));
        }
    };
    let menus = [
        "",
        "F1",
        "Esc Tab",
        "Tab",
        "Tab End",
        "N",
        "↓ ↓ 9 9 Enter",
        "Esc Tab",
        "F9",
        "Tab",
        "Tab",
        "→ ↓ ↓ Enter",
        "Z",
    ];
    tour(Player::at_the_menu(), &menus);
    tour(
        Player::playing(HALL),
        &["", "F1", "Esc → ↓", "B", "H", "H", "H", "P", "Esc C", "C R → → ← ← ↓ → →", "Ctrl+S", "Esc Ctrl+O"],
    );
    tour(Player::playing(ICE), &["", "F1", "Esc H H H", "↑ →"]);
    tour(Player::playing(MAZE), &["→", "V", "V ↓ → → ↓"]);
    tour(Player::playing(CLUE_MAZE), &["", "F1", "Esc M", "M H H H", "↓ → → ↓"]);
    assert!(flaws.is_empty(), "{flaws:#?}");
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
