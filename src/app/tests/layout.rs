//! What must hold in every scene: its text can be read, and so can an error.

use std::collections::BTreeSet;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

use super::languages::in_each_translation;
use super::tour::tour;
use super::*;
use crate::app::context::Context;
use crate::app::input::{Action, KeyMap, Keys, PadFamily, Part};
use crate::app::pace::Pace;
use crate::app::scenes::next::{Dialog, Next, Opening};
use crate::app::shell::loading::Loading;
use crate::app::ui::canvas::{Align, Art, Canvas, Frame, Screen};
use crate::app::ui::focus;
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::theme::{Style, ThemeName};
use crate::campaign::{Building, Map};
use crate::level::Game;
use crate::library::Pack;
use crate::wording::{language, say, use_long_language};

const SIZES: [(f32, f32); 5] = [(640.0, 480.0), (800.0, 600.0), (1000.0, 620.0), (1280.0, 800.0), (2560.0, 1440.0)];

const SMALL_AND_USUAL: [(f32, f32); 2] = [SIZES[0], SIZES[3]];

/// English is what the screens are laid out for, so it may give up no more of its size than this.
const LEAST_SHARE_IN_ENGLISH: f32 = 0.85;
const LEAST_SHARE_IN_TRANSLATION: f32 = 0.75;

fn is_english() -> bool {
    say!("control-close") == "Close"
}

/// The made-up language may shrink as far as text can.
fn least_share() -> f32 {
    match language().as_str() {
        "en" if is_english() => LEAST_SHARE_IN_ENGLISH,
        "en" => 0.0,
        _ => LEAST_SHARE_IN_TRANSLATION,
    }
}

impl Player {
    /// What is cut short, broken, much shrunk, overlaps or leaves the window, at each size.
    pub(super) fn flaws(&mut self, sizes: &[(f32, f32)]) -> Vec<String> {
        let mut flaws = Vec::new();
        for &(width, height) in sizes {
            self.resize(width, height);
            self.app.stale = true;
            let place = format!("{width}×{height} {}", self.describe());
            let window = Rect::new(0.0, 0.0, width / self.app.scale(), height / self.app.scale());
            let lines = &self.app.frame.lines;
            for (n, (rect, text)) in lines.iter().enumerate() {
                if self.app.frame.cut_lines.contains(text) {
                    flaws.push(format!("{text:?} is cut short at {place}"));
                }
                for (_, under) in
                    lines[..n].iter().filter(|(other, _)| !other.inset(0.5, 0.5).overlap(*rect).is_empty())
                {
                    flaws.push(format!("{text:?} overlaps {under:?} at {place}"));
                }
            }
            flaws.extend(self.app.frame.broken_words.iter().map(|line| format!("{line:?} breaks a word at {place}")));
            for (text, share) in &self.app.frame.shrunk {
                if *share < least_share() {
                    flaws.push(format!("{text:?} shrinks to {share:.2} at {place}"));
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
    assert_none([flaws_of_scenes(&SIZES), flaws_of_endings(&SIZES[..4]), flaws_out_of_doors(&SIZES[..4])].concat());
}

#[test]
fn nor_is_it_in_a_language_that_is_two_fifths_longer() {
    use_long_language();
    assert!(!is_english());
    no_text_is_cut_overlaps_or_leaves_the_window_in_any_scene();
}

#[test]
fn nor_is_it_in_any_translation() {
    assert_none(in_each_translation(|| {
        let sizes = &SMALL_AND_USUAL;
        [flaws_of_scenes(sizes), flaws_of_endings(sizes), flaws_out_of_doors(sizes), flaws_of_levels()].concat()
    }));
}

fn assert_none(flaws: Vec<String>) {
    assert!(flaws.is_empty(), "\n{}", Vec::from_iter(BTreeSet::from_iter(flaws)).join("\n"));
}

/// At every second of both.
fn flaws_of_endings(sizes: &[(f32, f32)]) -> Vec<String> {
    let mut flaws = Vec::new();
    for (mut player, name) in [(Player::having_won_the_town(), "ending"), (Player::at_the_last_thanks(), "homecoming")]
    {
        player.app.cx.settings.reduced_motion = false;
        player.press("Enter");
        assert!(player.describe().starts_with(name));
        let mut moments = 0;
        while player.app.pace() == Pace::Moving && moments < 60 {
            player.app.advance(1.0);
            flaws.extend(player.flaws(sizes));
            moments += 1;
        }
        assert!((15..60).contains(&moments), "{moments}");
    }
    flaws
}

/// In all that the clients say on the maps.
fn flaws_out_of_doors(sizes: &[(f32, f32)]) -> Vec<String> {
    let (mut player, mut flaws, mut visits) = (Player::at_home(), Vec::new(), 0);
    for _ in Map::all() {
        for (resident, _) in player.residents().into_iter().flat_map(|it| [it.clone(), it]) {
            player.click_on(resident);
            flaws.extend(player.flaws(&SMALL_AND_USUAL));
            visits += 1;
        }
        player.click_on(Target::Part(Part::Signpost, 0));
    }
    assert!(visits > 40, "{visits}");
    for building in Building::all() {
        let mut player = Player::having_won(super::town::main_rooms(building));
        assert!(player.describe().starts_with("thanks"));
        flaws.extend(player.flaws(sizes));
    }
    flaws
}

fn flaws_of_scenes(sizes: &[(f32, f32)]) -> Vec<String> {
    let (mut flaws, mut seen) = (Vec::new(), BTreeSet::new());
    tour(|player| {
        seen.insert(player.describe().split(':').next().unwrap().to_owned());
        flaws.extend(player.flaws(sizes));
        let unsaved = player.app.alerts.unsaved.replace("no storage space".to_owned());
        flaws.extend(player.flaws(&SIZES[..1]));
        player.app.alerts.unsaved = unsaved;
        // A PlayStation pad has the longest markings.
        player.app.use_pad(Some(PadFamily::PlayStation));
        flaws.extend(player.flaws(&SIZES[..1]));
        player.app.use_pad(None);
        player.resize(1280.0, 800.0);
    });
    let mut player = Player::playing(HALL);
    let mut loading = Loading::file(player.path("level.txt"), None, Opening::Load, &player.app.cx.store);
    loading.poll(1.0);
    player.app.loading = Some(loading);
    flaws.extend(player.flaws(sizes));
    assert!(player.app.frame.lines.iter().any(|(_, text)| *text == say!("loading-file")));

    assert!(
        ["help", "thanks", "news", "homecoming"].iter().all(|name| seen.remove(*name)),
        "these are no scenes of their own"
    );
    let scenes = scenes_in(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app/scenes"));
    assert_eq!(seen.len(), scenes, "every scene needs a stop in the tour, which has {seen:?}");
    flaws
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
        let (style, color) = (Style::BODY, canvas.theme.text);
        canvas.paragraph("Housewarming", style, color, Rect::new(0.0, 200.0, 50.0, 99.0), Align::Left);
        canvas.text("Squeezed", style, color, Rect::new(0.0, 300.0, 56.0, 20.0));
        canvas.text("Long", Style::BODY, canvas.theme.text, Rect::new(0.0, 100.0, 18.0, 20.0));
    }
}

#[test]
fn each_kind_of_flaw_is_found_and_the_trace_leaves_out_what_does_not_show() {
    let mut player = Player::at_the_menu();
    player.app.follow(Next::dialog(Careless));
    let flaws = player.flaws(&SIZES[..1]).join("\n");
    for flaw in [
        "\"Right\" leaves",
        "\"Below\" leaves",
        "\"Two\" overlaps \"One\"",
        "…\" is cut short",
        "breaks a word",
        "\"Squeezed\" shrinks",
    ] {
        assert!(flaws.contains(flaw), "{flaws}");
    }
    assert_eq!(player.describe(), "careless: Right | One | Two");
}

#[test]
fn every_built_in_title_and_tip_fits_the_smallest_window() {
    assert_none(flaws_of_levels());
}

fn flaws_of_levels() -> Vec<String> {
    let (mut player, mut flaws) = (Player::at_the_menu(), Vec::new());
    for game in Game::ALL {
        for _ in &Pack::campaign(game).entries {
            flaws.extend(player.flaws(&SMALL_AND_USUAL));
            player.press("Enter");
            flaws.extend(player.flaws(&SIZES[..1]));
            player.press("Esc →");
        }
        player.press("Tab");
    }
    flaws
}

#[test]
fn random_input_at_any_window_size_never_panics_and_always_draws() {
    let (mut player, mut random) = (Player::at_the_menu(), Pcg64Mcg::new(7));
    for _ in 0..3000 {
        player.stumble(random.next_u64());
        // Quads would prove nothing, since most themes have a glow behind every scene.
        let place = player.describe();
        assert!(!player.app.frame.lines.is_empty() && focus::home(&player.app.frame).is_some(), "{place}");
    }
}

#[test]
fn a_line_ends_where_its_script_allows_and_a_long_word_shrinks_rather_than_break() {
    let (mut art, mut frame, keys) = (Art::new(), Frame::default(), Keys::default());
    let area = Rect::new(0.0, 0.0, 640.0, 480.0);
    let screen = Screen { area, scale: 1.0, pointer: None, theme: ThemeName::Light.theme(), keys: &keys };
    let mut lines_of = |text: &str, room: &str| {
        art.paint(&mut frame, screen, |canvas| {
            let rect = Rect { w: canvas.width(room, Style::BODY), ..area };
            canvas.paragraph(text, Style::BODY, canvas.theme.text, rect, Align::Left);
        });
        frame.lines.iter().map(|(_, line)| line.clone()).collect::<Vec<_>>()
    };
    assert_eq!(lines_of("The Housewarming", "Housewarmin"), ["The", "Housewarming"]);
    assert_eq!(lines_of("a well-kept box", "a well-kep"), ["a well-", "kept box"]);
    assert_eq!(lines_of("Ouf, gagné\u{a0}!", "Ouf, gagné"), ["Ouf,", "gagné\u{a0}!"]);
    assert_eq!(
        lines_of("推一箱。好了", "推一箱"),
        ["推一", "箱。", "好了"],
        "no stop begins a line, and no character is alone"
    );
}
