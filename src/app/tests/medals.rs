//! The win screen, and whether it agrees with the store.

use super::*;
use crate::app::context::Context;
use crate::app::scenes::next::{Next, Opening};
use crate::app::shell::App;
use crate::cli::Launch;
use crate::format::read_text;
use crate::level::Game;
use crate::library::{LevelRef, Library, Pack, Source};
use crate::session::{GamesChange, Medal, Provenance, SavedGame, Session, medal};
use crate::store::Store;

const WIN_AT_PAR: &str = "→ → ← ← ↓ → →";

fn kept(player: &mut Player) -> Medal {
    let (id, level) = (player.game().level.id, player.game().session().level().clone());
    let par = player.game().level.par(&player.app.cx);
    medal(&level, par, &player.app.cx.store.progress(id, level.board.puzzle_id()).unwrap_or_default())
}

#[test]
fn a_game_that_another_program_began_earns_no_medal() {
    let mut player = Player::playing(&format!("0 2\n{ICE}3\n"));
    assert!(player.keys("→").starts_with("won"));
    assert_eq!(kept(&mut player), Medal::None);
    player.assert_shows("This game began midway, so there is no medal.");
    assert!(!player.reads("star!") && !player.reads("Solved") && !player.reads("Cheese"));

    player.keys("R ↑ →");
    assert_eq!(kept(&mut player), Medal::Gold);
    player.assert_shows("A gold star!");
    player.keys("Z Z Z");
    player.assert_shows("no new medal.");
    assert!(!player.reads("A new best"));
}

#[test]
fn a_slower_win_keeps_the_star() {
    let mut player = Player::playing(HALL);
    player.keys(WIN_AT_PAR);
    player.keys(&format!("R ↓ ↑ {WIN_AT_PAR}"));
    assert_eq!(kept(&mut player), Medal::Gold);
    player.assert_shows("You keep the gold star that you won before. Your best is 7.");
}

#[test]
fn with_no_par_each_game_names_its_own_goal() {
    for (level, keys, words) in [(HALL, WIN_AT_PAR, "Every box is home."), (ICE, "↑ →", "You reached the flag.")] {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("level.txt");
        std::fs::write(&file, level).unwrap();
        // With no frame run, the search for par has not been heard from.
        let context = Context::headless(Store::open(folder.path().join("home")));
        let app = App::new(context, &Launch { file: Some(file), ..Launch::default() });
        let mut player = Player { driver: Driver { app }, folder };
        player.press(keys);
        player.app.paint();
        assert!(player.app.frame.lines.iter().any(|(_, line)| line == words), "{:?}", player.app.frame.lines);
    }
}

#[test]
fn test_play_stores_no_par_and_no_progress() {
    let mut player = Player::playing(ICE);
    let trial = LevelRef::first_of(Pack::new(read_text(HALL, "Draft").unwrap(), Source::Trial));
    let id = trial.entry().unwrap().id;
    player.app.follow(Next::Play(trial.clone(), Opening::Resume));
    player.settle();
    player.keys(WIN_AT_PAR);
    player.assert_shows("Test play earns no medal.");
    assert_eq!(Library::open(&mut player.app.cx.store).par_of(&trial.pack, 0), None);
    assert_eq!(player.app.cx.store.is_won_now(id), None);
}

#[test]
fn test_play_claims_no_record_against_the_stored_one() {
    let mut player = Player::playing(HALL);
    player.keys(&format!("↓ ↑ {WIN_AT_PAR}"));
    let trial = LevelRef::first_of(Pack::new(read_text(HALL, "Draft").unwrap(), Source::Trial));
    player.app.follow(Next::Play(trial, Opening::Resume));
    assert!(player.keys(WIN_AT_PAR).starts_with("won"));
    let screen = player.screen();
    assert!(["star", "best", "record"].iter().all(|claim| !screen.contains(claim)), "{screen}");
}

#[test]
fn watching_or_improving_a_listed_solution_is_help() {
    for key in ["P", "I"] {
        let mut player = Player::playing(HALL);
        player.paste("duRRlldRR");
        player.keys("R L");
        assert!(!player.keys(key).starts_with("solutions"), "{key}");
        assert!(player.keys(&format!("Esc Esc {WIN_AT_PAR}")).starts_with("won"), "{key}");
        assert_eq!(kept(&mut player), Medal::Tick, "{key}");
    }
}

#[test]
fn a_save_that_already_wins_is_an_imported_solution() {
    let mut author = Player::playing(HALL);
    author.keys(&format!("{WIN_AT_PAR} Ctrl+C"));
    let save = author.app.cx.clipboard.get().unwrap();
    let mut friend = Player::playing(&save);
    friend.assert_shows("Pasted or imported moves earn no star.");
    assert!(friend.keys("Z Y").starts_with("won"));
    assert_eq!(kept(&mut friend), Medal::Tick);
    let board = friend.game().level.upright.board.clone();
    let games = friend.app.cx.store.saved_games(&board);
    assert_eq!(games.all().iter().map(|game| game.provenance).collect::<Vec<_>>(), [Provenance::Imported]);

    std::fs::write(author.path("save.txt"), save).unwrap();
    author.reopen(Some("save.txt"));
    author.assert_shows("A gold star!");
}

#[test]
fn a_win_with_no_hint_earns_a_star_and_says_what_gold_takes() {
    let mut player = Player::playing(HALL);
    player.keys(&format!("↓ ↑ {WIN_AT_PAR}"));
    assert_eq!(kept(&mut player), Medal::Star);
    player.assert_shows("Win in 7 moves for gold.");
}

#[test]
fn pasted_moves_earn_no_star_however_they_come() {
    let mut friend = Player::playing(HALL);
    friend.keys(&format!("{WIN_AT_PAR} Ctrl+C"));
    let board_with_moves = friend.app.cx.clipboard.get().unwrap();
    for (level, text, rest) in
        [(HALL, "RRlldRR", ""), (HALL, "RRl", "← ↓ → →"), (HALL, &board_with_moves, ""), (ICE, &board_with_moves, "")]
    {
        let mut player = Player::playing(level);
        player.paste(text);
        if !rest.is_empty() {
            player.reopen(Some("level.txt"));
        }
        assert!(player.keys(rest).starts_with("won"), "{text}");
        assert_eq!(kept(&mut player), Medal::Tick, "{text}");
        player.assert_shows("Pasted or imported moves earn no star.");
        player.keys(&format!("R {WIN_AT_PAR}"));
        assert_eq!(kept(&mut player), Medal::Gold);
    }
}

#[test]
fn a_paste_that_plays_nothing_costs_nothing() {
    let mut player = Player::playing(HALL);
    player.paste("uuu");
    player.keys(&format!("→ Ctrl+C Ctrl+V {}", WIN_AT_PAR.split_once(' ').unwrap().1));
    assert_eq!(kept(&mut player), Medal::Gold);
}

#[test]
fn the_ending_counts_the_moves_of_imported_solutions() {
    let ending = |mut player: Player| {
        player.app.cx.settings.reduced_motion = true;
        player.app.cx.keep_settings();
        player.reopen(None);
        assert!((0..20).any(|_| player.keys("Enter").starts_with("ending")));
        player.screen().split_once("a whole town in ").unwrap().1.split(' ').next().unwrap().to_owned()
    };
    let (mut importer, pack) = (Player::at_the_menu(), Pack::campaign(Game::Mover));
    for entry in pack.entries.iter().flatten() {
        let mut session = Session::new(entry.loaded.level.clone());
        entry.loaded.level.notes.solution.iter().flatten().for_each(|&dir| assert!(session.play(dir).is_ok()));
        let game = SavedGame { provenance: Provenance::Imported, ..session.snapshot().unwrap() };
        importer.app.cx.store.change_games(entry.puzzle, vec![GamesChange::Add(game)]);
    }
    assert_eq!(ending(importer), ending(Player::having_won(0..pack.entries.len())));
}
