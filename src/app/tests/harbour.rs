//! The second map, its ending, and the people in the streets of both.

use super::town::{building, first_room, main_rooms};
use super::*;
use crate::app::input::{Control, Part, Role};
use crate::app::pace::Pace;
use crate::app::scenes::fireworks::DRAWN;
use crate::campaign::{Building, Finale, HARBOUR, Map, TOWN};
use crate::level::Game;
use crate::library::{Address, Pack};
use crate::session::Session;
use crate::testing::dirs;
use crate::wording::campaign::{BuildingLine, small_talk};

fn harbour() -> &'static Map {
    Map::named(HARBOUR).unwrap()
}

impl Player {
    /// With these rooms won, and these celebrations seen.
    fn having_seen(rooms: impl IntoIterator<Item = usize>, keys: impl IntoIterator<Item = &'static str>) -> Player {
        let mut player = Player::having_won(rooms);
        let cx = &mut player.app.cx;
        keys.into_iter().for_each(|key| cx.library.note_celebrated(key, &mut cx.store));
        player.reopen(None);
        player
    }

    /// As a release without the harbour left them: the town is lit, and none of today's Library is won.
    pub(super) fn back_after_an_upgrade() -> Player {
        let rooms = Building::on(TOWN).filter(|it| it.key != "library").flat_map(main_rooms);
        Player::having_seen(rooms, Building::on(TOWN).map(|it| it.key).chain([Finale::Party.key()]))
    }

    /// Every main room is won, and every celebration seen but the last building's.
    pub(super) fn at_the_last_thanks() -> Player {
        let others = Building::all().iter().filter(|&it| Some(it) != harbour().host()).map(|it| it.key);
        let rooms = Building::all().iter().flat_map(main_rooms);
        Player::having_seen(rooms, others.chain([Finale::Party.key(), "harbour-news"]))
    }

    /// In the town, with every client moved in.
    pub(super) fn at_home() -> Player {
        let mut player = Player::at_the_last_thanks();
        player.keys("Enter Esc");
        player.click_on(Target::Part(Part::Signpost, 0));
        player
    }

    /// Just after winning a building's last main room, with the others won before.
    pub(super) fn finishing(key: &str) -> Player {
        let (building, rooms) = (building(key), main_rooms(building(key)));
        let mut player = Player::having_won(rooms.start..rooms.end - 1);
        player.press(&"↑ ".repeat(Address::Building(building).index()));
        player.keys("Enter");
        player.win_at_par();
        player
    }

    pub(super) fn residents(&mut self) -> Vec<(Target, String)> {
        self.frame();
        let controls = self.app.frame.controls.iter().map(|(_, control)| control);
        let residents = controls.filter(|control| matches!(control.target, Target::Part(Part::Resident, _)));
        residents.map(|control| (control.target, control.label.clone())).collect()
    }

    /// The seconds until nothing moves.
    fn seconds_to_rest(&mut self) -> f32 {
        let mut seconds = 0.0;
        while self.app.pace() == Pace::Moving && seconds < 60.0 {
            self.app.advance(0.1);
            seconds += 0.1;
        }
        seconds
    }
}

#[test]
fn the_keys_and_the_signposts_lead_between_the_maps_with_nothing_won() {
    let mut player = Player::at_the_menu();
    let [shop, gym] = ["carpet-shop", "gym"].map(|key| first_room(building(key)));
    assert_eq!(player.room_after("9 ↑"), shop);
    assert_eq!(player.room_after("3"), gym);
    assert_eq!(player.room_after("7"), gym, "the harbour has no seventh building");
    player.keys("1 ↓");
    player.assert_shows("Small moves from all over");
    assert_eq!(player.room_after("End →"), shop);
    for room in [0, shop] {
        player.click_on(Target::Part(Part::Signpost, 0));
        assert_eq!(player.room_after(""), room);
    }
    player.click("Gym");
    assert_eq!(player.room_after(""), gym);
}

#[test]
fn the_next_level_and_the_next_job_go_on_from_the_town_into_the_harbour() {
    let mut player = Player::at_the_menu();
    player.keys("8 End Enter ]");
    assert_eq!(player.game().level.level_ref.index, first_room(building("carpet-shop")));
    player.keys("Esc");
    player.assert_shows("Fish Market");

    for (key, room) in [("Enter", first_room(building("carpet-shop"))), ("Esc", main_rooms(building("cottage")).start)]
    {
        let mut player = Player::having_won_the_town();
        assert_eq!(player.keys(&format!("Enter {key}")), "picker: ", "one who saw the party needs no news");
        assert_eq!(player.room_after(""), room);
    }
}

#[test]
fn to_the_party_takes_one_press_however_many_clients_are_waiting() {
    let mut player = Player::having_won_the_town();
    player.assert_shows("To the party");
    assert!(player.keys("Enter").starts_with("ending"));
    player.keys("Esc");
    player.reopen(None);
    assert_eq!(player.describe(), "picker: ");
}

#[test]
fn one_who_finished_the_old_town_hears_the_news_once_and_keeps_the_library_lit() {
    for (key, place) in [("Enter", "carpet-shop"), ("Esc", "library")] {
        let mut player = Player::back_after_an_upgrade();
        let said = player.describe();
        assert!(
            said.starts_with("news") && said.contains("harbour") && said.contains("Library has new rooms"),
            "{said}"
        );
        assert_eq!(player.screen().matches("NEW").count(), 2, "on the signpost and the Library");
        assert_eq!(player.room_after(key), first_room(building(place)));
        player.reopen(None);
        assert_eq!(player.describe(), "picker: ");
    }
    let mut player = Player::back_after_an_upgrade();
    player.keys("Esc");
    player.assert_shows(&format!("Lit · {} new", building("library").main_rooms));
    assert!(player.residents().iter().any(|(_, name)| name == "Professor Quill"));
    player.keys("Enter");
    player.win_at_par();
    player.reopen(None);
    assert_eq!(player.room_after(""), first_room(building("library")) + 1);
}

#[test]
fn only_the_cat_is_about_until_a_client_has_moved_in() {
    let mut player = Player::at_the_menu();
    let [(cat, name)] = &player.residents()[..] else { panic!("{:?}", player.residents()) };
    assert_eq!(name, "The cat");
    let mut heard = Vec::new();
    for _ in 0..3 {
        player.click_on(*cat);
        heard.push(player.describe());
    }
    assert!(heard[0] == "picker: THE CAT Mrrp." && heard[1] != heard[0] && heard[2] != heard[1], "{heard:?}");
    assert_eq!(player.keys("→"), "picker: ");

    let mut player = Player::having_seen(main_rooms(building("bakery")), ["bakery"]);
    for _ in Map::all() {
        assert_eq!(Vec::from_iter(player.residents().into_iter().map(|(_, name)| name)), ["Bruno Crumb", "The cat"]);
        player.click_on(Target::Part(Part::Signpost, 0));
    }
}

#[test]
fn every_resident_of_both_maps_answers_a_click_with_each_of_their_lines() {
    let (mut player, mut answers) = (Player::at_home(), 0);
    for map in Map::all() {
        for (number, resident) in map.residents.iter().enumerate() {
            let heard = [0, 1].map(|_| {
                player.click_on(Target::Part(Part::Resident, number));
                player.describe()
            });
            let name = BuildingLine::Client.of(building(&resident.client)).to_uppercase();
            for line in [0, 1].map(|meeting| format!("picker: {name} {}", small_talk(map, resident, meeting))) {
                assert!(heard.contains(&line), "{line:?} is not in {heard:?}");
                answers += 1;
            }
            player.keys("Home");
        }
        player.click_on(Target::Part(Part::Signpost, 0));
    }
    assert!(answers >= 40, "{answers}");
}

#[test]
fn a_resident_answers_the_keys_too() {
    let mut player = Player::having_seen(main_rooms(building("bakery")), ["bakery"]);
    player.keys("1 ↓");
    assert!(player.choose("Bruno Crumb").starts_with("picker: BRUNO CRUMB"));
}

#[test]
fn residents_stroll_for_a_moment_after_a_key_and_never_with_reduced_motion() {
    let mut player = Player::at_home();
    let professor = player.residents().into_iter().find(|(_, name)| name == "Professor Quill").unwrap().0;
    let before = player.rect_of(professor);
    player.press("→");
    assert_eq!((player.app.pace(), player.rect_of(professor)), (Pace::Still, before));
    player.app.cx.settings.reduced_motion = false;
    player.press("→");
    assert!((1.0..3.0).contains(&player.seconds_to_rest()));
    assert_ne!(player.rect_of(professor), before);
}

#[test]
fn the_pond_and_the_cellar_door_open_their_games_in_one_click() {
    for (index, game) in Game::ALL.into_iter().enumerate().skip(2) {
        let mut player = Player::at_the_menu();
        let is_the_place =
            |control: &Control| control.role == Role::Handle && control.target == Target::Part(Part::Game, index);
        let place = player.app.frame.controls.iter().find(|(_, control)| is_the_place(control)).unwrap().0;
        player.click_at(place.centre());
        player.keys("Enter");
        assert_eq!(player.game().session().level().board.game(), game);
    }
}

#[test]
fn a_buildings_last_room_and_each_finale_have_a_win_of_their_own() {
    let banners = ["The Bakery is lit", "The whole town cheers!", "Welcome home, Mr. Mover!"];
    for (key, banner) in ["bakery", "manor", "movers-house"].into_iter().zip(banners) {
        let mut player = Player::finishing(key);
        assert_eq!(Vec::from_iter(banners.into_iter().filter(|it| player.reads(it))), [banner]);
    }
    let mut player = Player::having_won([]);
    player.keys("2 Enter");
    player.win_at_par();
    assert!(!player.reads("is lit"));
}

#[test]
fn no_firework_is_left_in_the_sky_when_a_win_or_the_party_comes_to_rest() {
    let mut finale = Player::finishing("manor");
    finale.keys("R");
    finale.app.cx.settings.reduced_motion = false;
    let solution = finale.game().session().level().notes.solution.clone().unwrap();
    finale.press(&solution.iter().map(|&dir| ["↑ ", "→ ", "↓ ", "← "][dir as usize]).collect::<String>());
    let mut party = Player::having_won_the_town();
    party.app.cx.settings.reduced_motion = false;
    party.press("Enter");
    for mut player in [finale, party] {
        let mut counts = Vec::new();
        while player.app.pace() != Pace::Still {
            player.app.advance(0.5);
            DRAWN.set(0);
            player.app.stale = true;
            player.app.paint();
            counts.push(DRAWN.get());
        }
        assert!(counts.iter().any(|&rockets| rockets > 2) && counts.last() == Some(&0), "{counts:?}");
    }
}

#[test]
fn the_house_alone_leads_to_the_true_ending_which_can_be_seen_again() {
    let mut player = Player::finishing("movers-house");
    player.keys("Enter");
    player.assert_shows("To the door");
    for words in ["POSTMASTER PERCY", "We are home.", "Once he is home, he stays."] {
        let said = player.keys("Enter");
        assert!(said.starts_with("homecoming") && said.contains(words), "{said}");
    }
    player.keys("Enter");
    player.reopen(None);
    assert_eq!(player.describe(), "picker: ");

    player.app.cx.settings.reduced_motion = false;
    player.press("P");
    let mut heard = Vec::new();
    while player.app.pace() == Pace::Moving {
        player.app.advance(0.5);
        let said = player.describe();
        heard.extend(Building::on(HARBOUR).find(|it| said.contains(&BuildingLine::Farewell.of(it))));
    }
    heard.dedup();
    assert_eq!(heard, Vec::from_iter(Building::on(HARBOUR).filter(|&it| Some(it) != harbour().host())));
    assert!(player.describe().contains("POSTMASTER PERCY"), "the letters wait to be read");
}

#[test]
fn what_percy_says_at_the_door_follows_the_letters_found() {
    let pack = Pack::campaign(Game::Mover);
    let with_letters =
        Vec::from_iter(pack.entries.iter().flatten().filter(|it| it.loaded.level.notes.letter.is_some()));
    let some = format!("2 of your letters delivered, and {} still", with_letters.len() - 2);
    for (found, words) in [(0, "Do look about the rooms"), (2, &some), (with_letters.len(), "All twelve letters")] {
        let mut player = Player::at_the_last_thanks();
        for entry in &with_letters[..found] {
            let mut session = Session::new(entry.loaded.level.clone());
            for dir in dirs(entry.loaded.level.notes.other_note("Letter-Solution").unwrap()) {
                session.play(dir).unwrap();
            }
            player.app.cx.store.keep(entry.id, &session);
        }
        let said = player.keys("Enter");
        assert!(said.starts_with("homecoming") && said.contains(words), "{said}");
    }
}
