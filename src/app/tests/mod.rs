//! Scenes driven with no window.

mod aids;
mod areas;
mod buildings;
mod coach;
mod elements;
mod files;
mod focus;
mod harbour;
mod improving;
mod keeping;
mod languages;
mod layout;
mod letters;
mod library;
mod look;
mod medals;
mod menu;
mod messages;
mod mouse;
mod pad;
mod parcels;
mod play;
mod reader;
mod records;
mod releases;
mod reverse;
mod sharing;
mod skins;
mod slips;
mod tour;
mod town;
mod venues;

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;

use tempfile::TempDir;

use crate::app::geometry::{Point, Rect};
use crate::app::input::action::Target;
use crate::app::scenes::Scene;
use crate::app::scenes::playing::game::LiveGame;
use crate::app::shell::driver::Driver;
use crate::grid::{Dir, Pos};

/// Two boxes in a hall, each two pushes from a home. Par is 7.
const HALL: &str = "XXXXXXX\nXAB H X\nX B H X\nX     X\nXXXXXXX\n";
const ICE: &str = "> . C F\n. X . v\n^ . < X\nS > . ^\n";
const MAZE: &str = "maze 3\na1|a2\nb2|c2\n";
const CLUE_MAZE: &str = "maze 3 clues\na1|a2\nb2|c2\n";
/// Two levels. The first has a slow solution, one with the fewest pushes, and a snapshot. Its par is 9.
const BOOK: &str = "Yard\n\n#######\n##    #\n#   . #\n#   $@#\n#   # #\n#######\n\nSolution (Anna)\nudLLdlUluRR\n\n\
    Date: Monday\n\nSolution\nudLullddrUluR\n\nFirst try\nL*ur\n\nHall\n\n######\n#@$ .#\n######\n";

/// The app, with a folder of its own for files and progress.
struct Player {
    driver: Driver,
    folder: TempDir,
}

impl Deref for Player {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.driver
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.driver
    }
}

impl Player {
    fn at_the_menu() -> Player {
        let folder = TempDir::new().unwrap();
        Player { driver: Driver::start(&folder.path().join("home"), None), folder }
    }

    /// As `mr-mover level.txt`.
    fn playing(text: &str) -> Player {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("level.txt");
        std::fs::write(&file, text).unwrap();
        let mut driver = Driver::start(&folder.path().join("home"), Some(&file));
        driver.settle();
        Player { driver, folder }
    }

    /// Opens the level again with a file where the store's folder should be, so that every write fails.
    fn with_a_failing_disk(mut self) -> Player {
        std::fs::write(self.path("blocked"), "").unwrap();
        self.driver = Driver::start(&self.path("blocked/home"), Some(&self.path("level.txt")));
        self.app.cx.store.flush();
        self.settle();
        while self.app.cx.store.take_warning().is_some() {}
        self.app.alerts.close_banner();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Closes the program and starts it again.
    fn reopen(&mut self, file: Option<&str>) {
        self.app.cx.store.flush();
        self.driver = Driver::start(&self.path("home"), file.map(|name| self.path(name)).as_deref());
        self.settle();
    }

    /// Presses keys, lets everything come to rest, and returns the scene and its message.
    fn keys(&mut self, keys: &str) -> String {
        self.press(keys);
        self.settle();
        self.describe()
    }

    fn walk(&mut self, dirs: &[Dir]) -> String {
        self.keys(&dirs.iter().map(|&dir| ["↑ ", "→ ", "↓ ", "← "][dir as usize]).collect::<String>())
    }

    fn game(&self) -> &LiveGame {
        self.app.scenes.iter().find_map(Scene::game).expect("a level is open")
    }

    fn lurd(&self) -> String {
        self.game().session().lurd()
    }

    fn reads(&mut self, text: &str) -> bool {
        self.frame();
        self.app.frame.lines.iter().any(|(_, line)| line.contains(text))
    }

    /// All the text that was drawn, with wrapped lines joined again.
    fn screen(&mut self) -> String {
        self.frame();
        self.app.frame.lines.iter().map(|(_, line)| line.as_str()).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn assert_shows(&mut self, text: &str) {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in {screen:?}");
    }

    fn paste(&mut self, text: &str) -> String {
        self.app.cx.clipboard.set(text.to_owned());
        self.keys("Ctrl+V")
    }

    fn click_at(&mut self, point: Point) {
        self.drag((point.x, point.y), (point.x, point.y));
        self.settle();
    }

    /// Clicks the last text on screen that reads just so.
    fn click(&mut self, text: &str) {
        self.frame();
        let line = self.app.frame.lines.iter().rfind(|(_, line)| line == text);
        self.click_at(line.unwrap_or_else(|| panic!("no {text:?} in {:?}", self.app.frame.lines)).0.centre());
    }

    fn rect_of(&mut self, target: Target) -> Rect {
        self.frame();
        self.app.frame.rect_of(target).unwrap()
    }

    fn tile(&self, row: usize, col: usize) -> Point {
        self.game().view.camera.view.cell(Pos::new(row, col)).centre()
    }
}
