use super::*;
use crate::app::input::{Chord, Command, Preset};
use crate::app::ui::theme::ThemeName;
use crate::generate::{Day, Kind};
use crate::level::{Board, Game};
use crate::library::Pack;

impl Player {
    pub(super) fn win_at_par(&mut self) -> String {
        self.walk(&self.game().session().level().notes.solution.clone().unwrap())
    }
}

#[test]
fn enter_plays_the_first_level_then_the_next_and_the_menu_remembers() {
    let mut player = Player::at_the_menu();
    player.keys("Enter");
    assert!(player.win_at_par().starts_with("won"));
    player.reopen(None);
    assert!(player.reads("Best "));
    player.keys("Enter");
    assert_eq!(player.game().level.level_ref.index, 1);
    player.keys("Esc Tab Tab → → Enter");
    player.reopen(None);
    player.keys("Enter");
    assert_eq!((player.game().session().level().board.game(), player.game().level.level_ref.index), (Game::Warp, 2));
}

#[test]
fn going_back_to_the_menu_is_no_forfeit() {
    let mut player = Player::playing(HALL);
    assert_eq!(player.keys("→ Esc"), "picker: ");
    player.press("Q");
    assert!(player.app.has_quit(), "no game is under way, so there is no farewell");
}

#[test]
fn winning_every_level_of_a_game_leads_to_its_ending() {
    let mut player = Player::at_the_menu();
    player.app.cx.settings.reduced_motion = true;
    player.keys("Tab Tab");
    let levels = Pack::campaign(Game::Warp).entries.len();
    for _ in 0..levels {
        player.keys("Enter");
        player.win_at_par();
    }
    assert!(player.keys("Enter").starts_with("ending"));
    assert!(player.reads(&format!("All {levels} levels solved, {levels} of them with a star")));
}

#[test]
fn a_new_maze_is_the_standard_one_unless_other_numbers_are_given() {
    let mut player = Player::at_the_menu();
    player.keys("Tab Tab Tab N Enter");
    let Board::Maze(maze) = &player.game().session().level().board else { panic!("not a maze") };
    assert_eq!((maze.size(), maze.walls().count()), (4, 8));
    assert!(player.keys("N ↓ ↓ 1 0 0 Enter").contains("0 to 9 walls"));
}

#[test]
fn a_puzzles_code_gives_a_friend_the_same_puzzle() {
    let (mut player, mut friend) = (Player::at_the_menu(), Player::at_the_menu());
    player.keys("N 1 Enter");
    friend.keys("N ↓ ↓");
    friend.type_text(player.game().session().level().notes.title.trim_start_matches("Puzzle "));
    friend.keys("Enter");
    assert_eq!(friend.game().level.id, player.game().level.id);
}

#[test]
fn an_unfinished_puzzle_stays_in_the_menu_when_another_is_started() {
    let mut player = Player::at_the_menu();
    player.keys("Tab Tab N 1 Enter H H H H");
    player.keys("R");
    let first = player.game().level.id;
    player.keys("N 2 Enter N 2 Enter");
    player.reopen(None);
    player.keys("→ Enter");
    assert_eq!(player.game().level.id, first);
    assert_eq!(player.app.cx.library.profile().loose("warp").count(), 1, "puzzles that were never begun are let go");
}

#[test]
fn a_draft_that_a_copy_displaced_is_one_undo_away() {
    let mut player = Player::at_the_menu();
    player.keys("E Space Esc Enter E Esc Esc");
    player.reopen(None);
    assert!(player.keys("E").contains("Your earlier draft is not lost"));
    player.keys("Z Esc");
    assert!(player.keys("E").contains("Here is the draft that you left"));
}

#[test]
fn a_daily_win_starts_a_streak() {
    let mut player = Player::at_the_menu();
    player.keys("Tab Tab N Ctrl+D");
    player.win_at_par();
    player.reopen(None);
    assert_eq!(player.app.cx.library.profile().daily(Kind::Warp, Day::today()).1, 1);
}

#[test]
fn a_rebound_key_shows_its_conflict_and_is_kept() {
    let mut player = Player::playing(HALL);
    assert!(player.keys("F9 Shift+Tab ↓ ↓ ↓ Enter Z").contains("“Undo”, which is now on Backspace"));
    assert!(player.reads("taken by Move right; use Backspace"));
    player.reopen(Some("level.txt"));
    player.keys("Z D");
    assert_eq!(player.lurd(), "R");
}

#[test]
fn settings_and_places_of_version_1_open_whole() {
    let mut player = Player::at_the_menu();
    std::fs::create_dir_all(player.path("home")).unwrap();
    std::fs::write(player.path("home/settings.json"), include_str!("../../../tests/fixtures/app/settings-v1.json"))
        .unwrap();
    std::fs::write(player.path("home/places.json"), include_str!("../../../tests/fixtures/app/places-v1.json"))
        .unwrap();
    player.reopen(None);
    let (settings, places) = (&player.app.cx.settings, player.app.cx.library.profile());
    assert_eq!((settings.keys.preset, settings.keys.chord(Command::Undo)), (Preset::Hjkl, Chord::letter('u')));
    assert_eq!(
        (settings.theme, settings.text_percent, settings.window.size),
        (ThemeName::HighContrast, 125, [1600, 1000])
    );
    assert_eq!((settings.repeats_per_second, settings.animation_percent, settings.volume_percent), (15, 150, 30));
    assert!(settings.reduced_motion && settings.muted && settings.window.full_screen);
    assert!(!settings.coach_warnings && !settings.system_dialogs);
    assert_eq!((places.recents[0].levels, places.daily(Kind::ClueMaze, Day(20_001))), (12, (true, 2)));
    assert!(places.recents[0].sample().is_some());
    let pasted = places.loose(crate::library::PASTED).next().unwrap();
    assert_eq!(player.app.cx.library.par_of(&pasted.pack, 0), Some(1));
    player.keys("Enter");
    assert!(player.reads("From a letter"));
}

#[test]
fn the_first_screen_keeps_the_tools_behind_the_workshops_door() {
    let mut player = Player::at_the_menu();
    let tools = ["Sokoban", "Files", "Editor", "New puzzle", "Open"];
    assert!(tools.iter().all(|tool| !player.reads(tool)), "{}", player.screen());
    player.click("Workshop");
    tools.iter().for_each(|tool| player.assert_shows(tool));
    player.click("Harbour");
    player.assert_shows("Fish Market");
    player.click("Town");
    player.assert_shows("Bakery");
}

#[test]
fn help_shows_a_few_keys_and_leads_on_to_the_rest() {
    let mut player = Player::playing(HALL);
    player.keys("F1");
    assert!(player.reads("Undo") && !player.reads("snapshot"));
    player.click("All the other keys");
    player.assert_shows("snapshot");
}
