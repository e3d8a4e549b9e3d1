//! The journey through the town, and the daily job beside it.

use super::*;
use crate::app::input::{Command, Part};
use crate::app::pace::Pace;
use crate::campaign::Building;
use crate::generate::{Day, Kind};
use crate::level::Game;
use crate::library::{Address, Pack};
use crate::session::Session;

/// The index of a building's first room.
fn first_room(building: Building) -> usize {
    Pack::campaign(Game::Mover).chapters[building as usize].1.start
}

fn main_rooms(building: Building) -> std::ops::Range<usize> {
    first_room(building)..first_room(building) + Building::MAIN_ROOMS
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
        Player::having_won(Building::ALL.into_iter().flat_map(main_rooms))
    }

    /// The room that Enter plays after these keys.
    fn room_after(&mut self, keys: &str) -> usize {
        self.press(keys);
        self.press("Enter");
        let room = self.game().level.level_ref.index;
        self.press("Esc");
        room
    }

    fn click_on(&mut self, target: Target) {
        let place = self.rect_of(target).centre();
        self.click_at(place);
    }
}

#[test]
fn arrows_and_digits_reach_any_room_with_nothing_won() {
    let mut player = Player::at_the_menu();
    let odd_jobs = first_room(Building::Manor) + 10;
    for (keys, room) in [
        ("← ↓", 0),
        ("→ →", 2),
        ("↑", first_room(Building::Bakery)),
        ("←", first_room(Building::Bakery) - 1),
        ("8 End", odd_jobs - 1),
        ("↑ ↑", odd_jobs),
        ("End →", Pack::campaign(Game::Mover).entries.len() - 1),
        ("↓ ↓", first_room(Building::Theatre)),
    ] {
        assert_eq!(player.room_after(keys), room, "{keys}");
    }
}

#[test]
fn the_mouse_reaches_a_building_a_room_and_the_later_odd_jobs() {
    let mut player = Player::at_the_menu();
    player.click("Theatre");
    player.click_on(Target::Part(Part::Card, first_room(Building::Theatre) + 9));
    assert_eq!(player.game().level.level_ref.index, first_room(Building::Theatre) + 9);
    player.keys("Esc");
    let eleventh = first_room(Building::Manor) + 20;
    player.click_on(Target::Part(Part::Building, Address::OddJobs.index()));
    player.click_on(Target::Part(Part::More, eleventh));
    player.click_on(Target::Part(Part::Card, eleventh + 9));
    assert_eq!(player.game().level.level_ref.index, eleventh + 9);
}

#[test]
fn every_tool_is_one_click_from_the_town() {
    for (label, scene) in
        [("New puzzle", "new puzzle"), ("Editor", "editor"), ("Open", "browser"), ("Settings", "settings")]
    {
        let mut player = Player::at_the_menu();
        player.click(label);
        assert!(player.describe().starts_with(scene), "{label}");
    }
}

#[test]
fn a_client_tells_their_story_in_order_whichever_room_is_won_and_only_once() {
    let client = Building::Bakery.client();
    let mut player = Player::having_won(main_rooms(Building::Bakery).skip(6));
    for (keys, line) in [("2 Home Enter", client.story[2]), ("Esc End Enter", client.on_extra_rooms[1])] {
        player.keys(keys);
        player.win_at_par();
        assert_eq!(player.describe(), format!("won: {line}"));
        let moves = player.game().session().moves();
        player.assert_shows(&format!("Congratulations! You won in {moves} moves."));
    }
    player.keys("Esc Home Enter");
    player.win_at_par();
    assert!(player.describe().ends_with(" moves."), "{}", player.describe());
}

#[test]
fn the_last_main_room_lights_a_building_once_and_the_van_drives_on() {
    let mut player = Player::having_won(main_rooms(Building::Cottage).filter(|&room| room != 2));
    player.keys("→ → Enter");
    player.win_at_par();
    let said = player.keys("Enter");
    assert!(
        said.starts_with("thanks: THE COTTAGE IS LIT") && said.contains(Building::Cottage.client().thanks),
        "{said}"
    );
    player.reopen(None);
    assert!(player.describe().starts_with("thanks"), "thanks that were not answered are said again");
    assert_eq!(player.room_after("Enter"), first_room(Building::Bakery));
    player.keys("↓ Home Enter");
    player.win_at_par();
    player.reopen(None);
    assert_eq!(player.describe(), "picker: ");
}

#[test]
fn a_lit_building_stays_lit_when_it_gains_a_room() {
    let mut player = Player::having_won(1..Building::MAIN_ROOMS);
    let cx = &mut player.app.cx;
    assert!(!cx.library.town(&mut cx.store).is_finished(Address::at(0)));
    cx.library.note_celebrated(Address::at(0).key(), &mut cx.store);
    player.reopen(None);
    player.assert_shows(Building::Cottage.client().greeting);
    player.keys("Enter");
    player.win_at_par();
    assert!(player.describe().ends_with(" moves."), "the story is not told again: {}", player.describe());
}

#[test]
fn the_rules_name_spare_homes_only_where_there_are_some() {
    for (building, has_spares) in [("2", false), ("3", true)] {
        let mut player = Player::at_the_menu();
        player.keys(&format!("{building} Enter F1"));
        assert_eq!(player.reads("A spare home may stay empty."), has_spares);
    }
    let mut player = Player::playing("#######\n#@$.#.#\n#######\n");
    player.keys("F1");
    assert!(player.reads("How to play") && !player.reads("A spare home"), "a walled-off home is scenery");
}

#[test]
fn the_player_may_stay_for_the_extra_rooms() {
    let mut player = Player::having_won(0..Building::MAIN_ROOMS - 1);
    player.keys("End ← ← Enter");
    player.win_at_par();
    assert_eq!(player.room_after("Enter Esc"), Building::MAIN_ROOMS);
    player.assert_shows("Lit · 0 of 2 extra");
    player.press("Enter");
    assert_eq!(player.game().level.level_ref.whereabouts(), "Cottage · extra 1");
}

#[test]
fn the_van_drives_on_after_the_last_extra_room_but_not_after_a_replay() {
    let mut player = Player::having_won(0..9);
    player.keys("Esc End Enter");
    player.win_at_par();
    player.assert_shows("Drive on");
    assert_eq!(player.room_after("Enter"), first_room(Building::Bakery));
    player.keys("1 End Enter");
    player.win_at_par();
    assert_eq!(player.room_after("Enter"), 9);
}

#[test]
fn the_ending_follows_the_last_thanks_comes_to_rest_and_can_be_seen_again() {
    let mut player = Player::having_won_the_town();
    for building in Building::ALL {
        player.assert_shows(building.client().thanks);
        player.keys("Enter");
    }
    assert_eq!(player.describe(), "ending: Thank you, Mr. Mover.");
    player.assert_shows("64 of 80 rooms 64 with no hint 64 at par");
    player.keys("Enter");
    player.reopen(None);
    assert_eq!(player.describe(), "picker: ");

    player.app.cx.settings.reduced_motion = false;
    player.press("P");
    let mut heard = Vec::new();
    for _ in 0..70 {
        player.app.advance(0.5);
        let screen = player.screen();
        heard
            .extend(Building::ALL.into_iter().find(|building| screen.contains(&building.client().name.to_uppercase())));
    }
    heard.dedup();
    heard.reverse();
    assert_eq!((heard, player.app.pace()), (Building::ALL.to_vec(), Pace::Still));
}

#[test]
fn there_is_no_ending_while_one_building_is_dark() {
    let rooms = Building::ALL.into_iter().flat_map(main_rooms);
    let mut player = Player::having_won(rooms.filter(|&room| room != first_room(Building::Library) + 4));
    assert_eq!(player.keys(&format!("{} P", "Enter ".repeat(7))), "picker: ");
    assert_eq!(player.room_after(""), first_room(Building::Library) + 4);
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
    player.assert_shows(&Day::today().name());
    let moves = player.game().session().level().notes.solution.as_ref().unwrap().len();
    player.win_at_par();
    assert!(player.keys("Enter").starts_with("calendar"));
    player.reopen(None);
    player.click("Today’s job");
    player.assert_shows("1 day in a row");
    player.keys("Ctrl+C");
    let (date, year) = (Day::today().name(), Day::today().date().year);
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
    assert_eq!(player.game().level.level_ref.title(), week_ago.name());
    player.win_at_par();
    player.keys("Enter");
    player.assert_shows("No streak yet");
    assert!(player.app.cx.library.profile().daily_win(Kind::Warp, week_ago).is_some());
}
