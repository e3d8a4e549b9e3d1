//! Choosing a language, and what follows it.

use std::rc::Rc;

use super::*;
use crate::app::ui::canvas::Art;
use crate::generate::Day;
use crate::wording::dates::full_date;
use crate::wording::moves::won;
use crate::wording::{Language, language, listed, paragraph, say, sentence, speak, translated};

/// Runs `check` on a thread for each built-in language but English, and puts the language's tag before each finding.
pub fn in_each_translation(check: fn() -> Vec<String>) -> Vec<String> {
    let mut languages = Language::all(TempDir::new().unwrap().path());
    languages.retain(|language| language.id != "en");
    let start = |language: Language| {
        std::thread::spawn(move || {
            let catalogue = language.read().0;
            assert!(Art::new().prepare_for(&language.id, catalogue.letters()), "no font has all of {}", language.id);
            speak(Some(Rc::new(catalogue)));
            check().into_iter().map(|finding| format!("{} {finding}", language.id)).collect::<Vec<_>>()
        })
    };
    let threads: Vec<_> = languages.into_iter().map(start).collect();
    threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
}

impl Player {
    /// At the menu, with a Fluent file of the player's own and its language chosen.
    fn with_own_messages(tag: &str, content: impl AsRef<[u8]>) -> Player {
        let mut player = Player::at_the_menu();
        let folder = player.path("home/locales").join(tag);
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join("mine.ftl"), content).unwrap();
        player.app.cx.settings.language = tag.replace('_', "-");
        player.app.cx.keep_settings();
        player.reopen(None);
        player
    }
}

#[test]
fn a_language_in_the_data_folder_needs_no_build_and_falls_back_to_english() {
    let text = "language-name = Polski\r\nsettings-title = Opcje gry ż\r\nwon = Brawo, { $moves }!\r\n";
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let as_typed = [text.to_owned(), format!("\u{feff}{text}"), text.replace('\n', ""), format!("{text}a = \u{1f468}")];
    for content in as_typed.map(String::into_bytes).into_iter().chain([utf16]) {
        let mut player = Player::with_own_messages("pl_PL", content);
        assert_eq!(player.keys("F9"), "settings: ");
        ["Opcje gry ż", "Polski · pl-PL", "Sound"].into_iter().for_each(|text| player.assert_shows(text));
        assert_eq!(won(3), "Brawo, 3!");
        speak(None);
    }
}

#[test]
fn a_missing_message_keeps_the_plurals_of_english() {
    let _player = Player::with_own_messages("uk", "language-name = Українська");
    assert_eq!(won(21), "Congratulations! You won in 21 moves.");
}

#[test]
fn a_faulty_line_is_named_and_a_faulty_message_is_english() {
    let text = "settings-title = Opcje\n\nsetting-sound Dźwięk\nsetting-theme = Motyw\nwon = Brawo, { $ruchy }!\n";
    let mut player = Player::with_own_messages("pl", text);
    assert!(player.keys("F9").contains("mine.ftl line 3: this is not a Fluent message"), "{}", player.describe());
    player.keys("Tab");
    ["Opcje", "Motyw"].into_iter().for_each(|text| player.assert_shows(text));
    assert_eq!(won(2), "Congratulations! You won in 2 moves.");
}

#[test]
fn with_no_font_the_game_stays_in_english_and_the_setting_says_which_to_install() {
    let text = "language-english-name = Klingon\nlanguage-font = Hol Sans\nsettings-title = \u{2ebf0}\n";
    let mut player = Player::with_own_messages("tlh", text);
    assert!(player.keys("F9").contains("no font for Klingon on this computer. Install Hol Sans"));
    player.assert_shows("Settings");
    assert_eq!((language().as_str(), player.app.cx.settings.language.as_str()), ("en", "tlh"));
}

fn speak_built_in(tag: &str) {
    let all = Language::all(TempDir::new().unwrap().path());
    speak(Some(Rc::new(Language::best_for(&all, &[tag.to_owned()]).unwrap().read().0)));
}

#[test]
fn the_first_of_the_systems_languages_that_the_game_has_is_the_default() {
    let home = TempDir::new().unwrap();
    std::fs::create_dir_all(home.path().join("locales/zh-TW")).unwrap();
    std::fs::write(home.path().join("locales/zh-TW/mine.ftl"), "").unwrap();
    let all = Language::all(home.path());
    let cases = [
        ("de-AT", "de"),
        ("pl-PL fr-CA de", "fr"),
        ("en-GB ru", "en"),
        ("es-419", "es"),
        ("zh-Hans-CN", "zh-CN"),
        ("zh", "zh-CN"),
        ("zh-Hant-TW", "zh-TW"),
        ("C ja-JP", "en"),
        ("?? ja-JP", "ja"),
        ("pl", "en"),
        ("", "en"),
    ];
    for (system, expected) in cases {
        let tags: Vec<String> = system.split_whitespace().map(String::from).collect();
        assert_eq!(Language::best_for(&all, &tags).unwrap().id, expected, "{system}");
    }
}

#[test]
fn the_setting_changes_the_language_at_once_and_is_kept() {
    let mut player = Player::at_the_menu();
    assert!(player.keys("Enter").contains("Just walk into the box"));
    player.keys("F9");
    player.assert_shows("Automatic (English)");
    player.keys("→");
    player.assert_shows("Sprache");
    assert!(player.keys("Esc").contains("Kiste"));
    assert!(player.reads(&translated("Front Door")) && !player.reads("Front Door"));
    assert!(player.keys("H H").contains(&translated("Which way must you walk so that the box moves ahead of you?")));
    assert!(!player.describe().contains("Which way"));
    player.keys("Esc");
    assert!(player.reads("Werkstatt"));

    speak(None);
    player.reopen(None);
    assert!(player.reads("Werkstatt"));
    player.keys("F9 ← Esc");
    assert!(player.reads("Workshop"));
}

#[test]
fn what_a_client_has_just_said_changes_language_too() {
    let mut player = Player::at_the_menu();
    assert!(player.keys("Enter → → →").contains("I shall put the kettle on"));
    assert!(player.keys("F9 → Esc").contains("Ich setze Tee auf"));
}

#[test]
fn a_players_title_stays_as_it_is_and_what_is_written_stays_english() {
    let copies = ["en", "ja"].map(|tag| {
        speak_built_in(tag);
        Player::playing(&format!("{HALL}\nTitle: Front Door\n")).assert_shows("Front Door");
        let mut player = Player::at_the_menu();
        player.keys("Enter → Ctrl+C");
        player.app.cx.clipboard.get()
    });
    assert!(copies[0] == copies[1] && format!("{copies:?}").contains("Front Door"), "{copies:?}");
}

#[test]
fn dates_plurals_lists_and_stops_follow_the_language() {
    let in_language = |tag: &str| {
        speak_built_in(tag);
        let sentences = paragraph(["a", "b"].map(sentence));
        [full_date(Day(20_812)), listed(["a", "b", "c"].map(String::from)), sentences].join(" | ")
    };
    assert_eq!(in_language("de"), "Freitag, 25. Dezember 2026 | a, b und c | A. B.");
    assert_eq!(in_language("ja"), "2026年12月25日（金） | a、b、c | A。B。");
    assert_eq!(in_language("ru"), "Пятница, 25 декабря 2026 | a, b и c | A. B.");
    let levels = [1, 2, 5, 11, 21].map(|levels| say!("shelf-levels", levels));
    assert_eq!(levels, ["1 уровень", "2 уровня", "5 уровней", "11 уровней", "21 уровень"]);
}
