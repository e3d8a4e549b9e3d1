//! The journey through the town, and the daily job beside it.

use super::*;
use crate::app::input::{Command, Part};
use crate::app::pace::Pace;
use crate::campaign::{Building, TOWN};
use crate::generate::{Day, Kind};
use crate::level::Game;
use crate::library::{Address, Pack};
use crate::session::Session;
use crate::wording::Worded;
use crate::wording::campaign::{BuildingLine, whereabouts};

pub fn building(key: &str) -> &'static Building {
    Building::named(key).unwrap()
}

/// The index of a building's first room.
pub fn first_room(building: &Building) -> usize {
    Pack::campaign(Game::Mover).chapters[Building::all().iter().position(|it| it == building).unwrap()].1.start
}

fn first_odd_job() -> usize {
    Pack::campaign(Game::Mover).chapters[Building::all().len()].1.start
}

pub fn main_rooms(building: &Building) -> std::ops::Range<usize> {
    first_room(building)..first_room(building) + building.main_rooms
}

impl Player {
    /// With these rooms won at par in an earlier run, and motion reduced so that nothing has to be sat through.
    pub(super) fn having_won(rooms: impl IntoIterator<Item = usize>) -> Player {
        let (mut player, pack) = (Player::at_the_menu(), Pack::campaign(Game::Mover));
        for entry in rooms.into_iter().map(|room| pack.entry(room).unwrap()) {
            let mut session = Session::new(entry.loaded.level.clone());
            for &dir in entry.loaded.level.notes.solution.as_ref().unwrap() {
                session.play(dir).unwrap();
            }
            player.app.cx.store.keep(entry.id, &session);
        }
        player.app.cx.settings.reduced_motion = true;
        player.app.cx.keep_settings();
        player.reopen(None);
        player
    }

    pub(super) fn having_won_the_town() -> Player {
        Player::having_won(Building::on(TOWN).flat_map(main_rooms))
    }

    /// The room that Enter plays after these keys.
    pub(super) fn room_after(&mut self, keys: &str) -> usize {
        self.press(keys);
        self.press("Enter");
        let room = self.game().level.level_ref.index;
        self.press("Esc");
        room
    }

    pub(super) fn click_on(&mut self, target: Target) {
        let place = self.rect_of(target).centre();
        self.click_at(place);
    }
}

#[test]
fn arrows_and_digits_reach_any_room_with_nothing_won() {
    let mut player = Player::at_the_menu();
    let before_last = Building::on(TOWN).nth_back(1).unwrap();
    for (keys, room) in [
        ("← ↓", 0),
        ("→ →", 2),
        ("↑", first_room(building("bakery"))),
        ("←", first_room(building("bakery")) - 1),
        ("8 End", first_room(building("manor")) + 9),
        ("PgUp", first_odd_job()),
        ("End", Pack::campaign(Game::Mover).entries.len() - 1),
        ("↓ ↓", first_room(before_last)),
    ] {
        assert_eq!(player.room_after(keys), room, "{keys}");
    }
}

#[test]
fn the_mouse_reaches_a_building_a_room_and_the_later_odd_jobs() {
    let mut player = Player::at_the_menu();
    player.click("Theatre");
    player.click_on(Target::Part(Part::Card, first_room(building("theatre")) + 9));
    assert_eq!(player.game().level.level_ref.index, first_room(building("theatre")) + 9);
    player.keys("Esc");
    let eleventh = first_odd_job() + 10;
    player.click_on(Target::Part(Part::Building, Address::OddJobs.index()));
    player.click_on(Target::Part(Part::More, eleventh));
    player.click_on(Target::Part(Part::Card, eleventh + 9));
    assert_eq!(player.game().level.level_ref.index, eleventh + 9);
}

#[test]
fn every_tool_is_one_click_from_the_workshop() {
    for (label, scene) in [("New puzzle", "new-puzzle"), ("Editor", "editor"), ("Open", "browser")] {
        let mut player = Player::at_the_menu();
        player.click("Workshop");
        player.click(label);
        assert!(player.describe().starts_with(scene), "{label}");
    }
}

#[test]
fn a_client_tells_their_story_in_order_whichever_room_is_won_and_only_once() {
    let mut player = Player::having_won(main_rooms(building("bakery")).skip(5));
    for (keys, line) in [("2 Home Enter", BuildingLine::Story(2)), ("Esc End Enter", BuildingLine::Extra(1))] {
        player.keys(keys);
        player.win_at_par();
        assert_eq!(player.describe(), format!("won: {}", line.of(building("bakery"))));
        let moves = player.game().session().moves();
        player.assert_shows(&format!("Congratulations! You won in {moves} moves."));
    }
    player.keys("Esc Home Enter");
    player.win_at_par();
    assert!(player.describe().ends_with(" moves."), "{}", player.describe());
}

#[test]
fn the_last_main_room_lights_a_building_once_and_the_van_drives_on() {
    let mut player = Player::having_won(main_rooms(building("cottage")).filter(|&room| room != 2));
    player.keys("→ → Enter");
    player.win_at_par();
    let said = player.keys("Enter");
    assert!(
        said.starts_with("thanks: THE COTTAGE IS LIT") && said.contains("Every last teacup in its place."),
        "{said}"
    );
    player.reopen(None);
    assert!(player.describe().starts_with("thanks"), "thanks that were not answered are said again");
    assert_eq!(player.room_after("Enter"), first_room(building("bakery")));
    player.keys("↓ Home Enter");
    player.win_at_par();
    player.reopen(None);
    assert_eq!(player.describe(), "picker: ");
}

#[test]
fn a_lit_building_stays_lit_when_it_gains_a_room() {
    let mut player = Player::having_won(1..building("cottage").main_rooms);
    let cx = &mut player.app.cx;
    assert!(!cx.library.town(&mut cx.store).is_finished(Address::at(0)));
    cx.library.note_celebrated(Address::at(0).key(), &mut cx.store);
    player.reopen(None);
    player.assert_shows("The kettle is always on for you, dear.");
    player.keys("Enter");
    player.win_at_par();
    assert!(player.describe().ends_with(" moves."), "the story is not told again: {}", player.describe());
}

#[test]
fn the_rules_name_spare_homes_only_where_there_are_some() {
    for (room, has_spares) in [("2", false), ("2 → → → →", true)] {
        let mut player = Player::at_the_menu();
        player.keys(&format!("{room} Enter F1"));
        assert_eq!(player.reads("A spare home may stay empty."), has_spares);
    }
    let mut player = Player::playing("#######\n#@$.#.#\n#######\n");
    player.keys("F1");
    assert!(player.reads("How to play") && !player.reads("A spare home"), "a walled-off home is scenery");
}

#[test]
fn the_player_may_stay_for_the_extra_rooms() {
    let mut player = Player::having_won(0..building("cottage").main_rooms - 1);
    player.keys("End ← ← Enter");
    player.win_at_par();
    assert_eq!(player.room_after("Enter Esc"), building("cottage").main_rooms);
    player.assert_shows("Lit · 0 of 2 extra");
    player.press("Enter");
    assert_eq!(whereabouts(&player.game().level.level_ref), "Cottage · extra 1");
}

#[test]
fn the_van_drives_on_after_the_last_extra_room_but_not_after_a_replay() {
    let mut player = Player::having_won(0..9);
    player.keys("Esc End Enter");
    player.win_at_par();
    player.assert_shows("Drive on");
    assert_eq!(player.room_after("Enter"), first_room(building("bakery")));
    player.keys("1 End Enter");
    player.win_at_par();
    assert_eq!(player.room_after("Enter"), 9);
}

#[test]
fn the_ending_follows_the_last_thanks_comes_to_rest_and_can_be_seen_again() {
    let mut player = Player::having_won_the_town();
    player.keys("Enter");
    assert_eq!(player.describe(), "ending: Thank you, Mr. Mover.");
    let (won, all) = (Building::on(TOWN).flat_map(main_rooms).count(), first_room(building("carpet-shop")));
    player.assert_shows(&format!("{won} of {all} rooms {won} with no hint {won} at par"));
    player.keys("Esc");
    player.reopen(None);
    assert_eq!(player.describe(), "picker: ");

    player.app.cx.settings.reduced_motion = false;
    player.press("P");
    let mut heard = Vec::new();
    for _ in 0..70 {
        player.app.advance(0.5);
        let screen = player.screen();
        heard.extend(
            Building::on(TOWN).find(|building| screen.contains(&BuildingLine::Client.of(building).to_uppercase())),
        );
    }
    heard.dedup();
    heard.reverse();
    assert_eq!((heard, player.app.pace()), (Building::on(TOWN).collect(), Pace::Still));
}

#[test]
fn there_is_no_ending_while_one_building_is_dark() {
    let rooms = Building::on(TOWN).flat_map(main_rooms);
    let mut player = Player::having_won(rooms.filter(|&room| room != first_room(building("library")) + 4));
    assert_eq!(player.keys(&format!("{} P", "Enter ".repeat(Building::on(TOWN).count() - 1))), "picker: ");
    assert_eq!(player.room_after(""), first_room(building("library")) + 4);
}

#[test]
fn a_generated_room_waits_among_the_files() {
    let mut player = Player::at_the_menu();
    player.keys("N 1 Enter");
    let id = player.game().level.id;
    player.reopen(None);
    player.assert_shows("Generated rooms");
    player.keys("Enter");
    assert_eq!(player.game().level.id, id);
}

#[test]
fn todays_job_is_one_click_away_and_its_win_is_shared_with_no_moves() {
    let mut player = Player::at_the_menu();
    player.click("Today’s job");
    player.assert_shows(&Day::today().words());
    let moves = player.game().session().level().notes.solution.as_ref().unwrap().len();
    player.win_at_par();
    assert!(player.keys("Enter").starts_with("calendar"));
    player.reopen(None);
    player.click("Today’s job");
    player.assert_shows("1 day in a row");
    player.keys("Ctrl+C");
    let (date, year) = (Day::today().words(), Day::today().date().year);
    assert_eq!(
        player.app.cx.clipboard.get().unwrap(),
        format!("Mr. Mover · {date} {year} · ★ gold star, {moves} moves")
    );
}

#[test]
fn the_calendar_plays_earlier_days_and_never_tomorrow() {
    let mut player = Player::at_the_menu();
    player.keys("Tab Tab");
    player.click_on(Target::Command(Command::Calendar));
    player.keys("→ ↓ PgDn ↑ Enter");
    let week_ago = Day(Day::today().0 - 7);
    assert_eq!(player.game().level.level_ref.title(), week_ago.words());
    player.win_at_par();
    player.keys("Enter");
    player.assert_shows("No streak yet");
    assert!(player.app.cx.library.profile().daily_win(Kind::Warp, week_ago).is_some());
}
