//! The real program on a display of its own. `scripts/test` installs the programs that this needs.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mr-mover");
/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// How long a finger holds a key, in seconds. A press and release within one frame hides faults.
const HOLD: &str = "0.1";

pub fn wait_until<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// A child process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A 1280×800 display and an empty folder to work in.
pub struct Desktop {
    _server: Running,
    display: String,
    folder: TempDir,
}

impl Desktop {
    pub fn new() -> Desktop {
        Desktop::with_options(&[])
    }

    /// With more options for Xvfb.
    pub fn with_options(options: &[&str]) -> Desktop {
        let folder = TempDir::new().unwrap();
        let screen_folder = folder.path().join(".screen");
        std::fs::create_dir(&screen_folder).unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset", "-fbdir"])
            .arg(&screen_folder)
            .args(options)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb is installed: scripts/test does that");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Desktop { _server: server, display: format!(":{}", number.trim()), folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.folder.path()).env("DISPLAY", &self.display).env("MR_MOVER_HOME", self.path("home"));
        // With no address, a session bus is looked for in the runtime folder.
        command.env("XDG_RUNTIME_DIR", self.folder.path());
        command.env_remove("DBUS_SESSION_BUS_ADDRESS").env_remove("AT_SPI_BUS_ADDRESS");
        command.env_remove("WAYLAND_DISPLAY").env("LANGUAGE", "en");
        command
    }

    /// Returns once the first frame is on screen.
    pub fn start(&self, args: &[&str]) -> Game<'_> {
        self.start_with(args, &[])
    }

    /// Like `start`, with more variables in the program's environment.
    pub fn start_with(&self, args: &[&str], variables: &[(&str, &Path)]) -> Game<'_> {
        self.start_by(self.command(BINARY), args, variables)
    }

    /// Like `start_with`, by a command that becomes the game, such as `nohup`.
    pub fn start_by(&self, mut command: Command, args: &[&str], variables: &[(&str, &Path)]) -> Game<'_> {
        // With no PATH and no session bus there is no system file dialog, whatever this machine has.
        command.args(args).env("MR_MOVER_TRACE", "1").env("PATH", "");
        command.envs(variables.iter().copied());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map(Running).unwrap();
        let (sender, trace) = channel();
        let lines = BufReader::new(process.0.stderr.take().unwrap()).lines();
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let mut game = Game { desktop: self, process, trace, seen: Vec::new(), unread: false };
        while game.seen.last().is_none_or(|line| {
            !["picker:", "playing:", "won:", "browser:", "thanks:", "ending:", "offer:"]
                .iter()
                .any(|scene| line.starts_with(scene))
        }) {
            game.read_line("the first frame");
        }
        game.unread = true;
        game
    }

    /// The red, green and blue of a pixel on the display, which Xvfb keeps in a file that ends with its rows.
    pub fn pixel(&self, (x, y): (usize, usize)) -> [u8; 3] {
        let screen = std::fs::read(self.path(".screen/Xvfb_screen0")).unwrap();
        let at = screen.len() - 4 * (1280 * (800 - y) - x);
        [screen[at + 2], screen[at + 1], screen[at]]
    }

    pub fn xdotool(&self, args: &[&str]) {
        assert!(self.command("xdotool").args(args).status().expect("xdotool is installed").success());
    }

    /// Starts a window manager, which gives windows a frame and answers `wmctrl`.
    pub fn manage_windows(&self) -> Running {
        let manager = Running(
            self.command("openbox").stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("openbox is installed"),
        );
        self.wmctrl(&["-m"]);
        manager
    }

    /// Tries until it succeeds, because the manager or the window may not be up yet.
    pub fn wmctrl(&self, args: &[&str]) {
        let succeeds = || self.command("wmctrl").args(args).output().unwrap().status.success().then_some(());
        wait_until(&format!("wmctrl {args:?} succeeds"), succeeds);
    }

    /// Changes the keyboard's layout, given as `setxkbmap` takes it.
    pub fn set_layout(&self, layout: &str) {
        assert!(self.command("setxkbmap").args(layout.split(' ')).status().expect("setxkbmap is installed").success());
    }

    /// The clipboard's text, as another program gets it.
    pub fn clipboard(&self) -> String {
        let mut xclip = self.command("timeout");
        let output = xclip.args(["20", "xclip", "-selection", "clipboard", "-out"]).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    /// Copies in another program, which holds the text for as long as it runs.
    pub fn copy(&self, text: &str) -> Running {
        let mut xclip = self.command("xclip");
        xclip.args(["-selection", "clipboard", "-quiet"]).stdin(Stdio::piped()).stderr(Stdio::null());
        let mut owner = Running(xclip.spawn().expect("xclip is installed"));
        owner.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        wait_until("xclip owns the clipboard", || (self.clipboard() == text).then_some(()));
        owner
    }

    /// Waits until the store holds these moves for a file's level.
    pub fn expect_history(&self, file: &str, moves: &str) {
        wait_until(&format!("{moves:?} is stored"), || (self.progress(file)["history"] == moves).then_some(()));
    }

    /// What `mr-mover progress` says of a file's level.
    pub fn progress(&self, file: &str) -> serde_json::Value {
        let output = self.command(BINARY).args(["progress", file, "--json"]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Running,
    trace: Receiver<String>,
    seen: Vec<String>,
    /// The last line seen has yet to be matched by `expect`.
    unread: bool,
}

impl Game<'_> {
    /// Holds each key in turn as a hand does. Keys are xdotool's names or hardware codes, with spaces between, and `+`
    /// after a modifier. With no window manager they go where the pointer is.
    pub fn press(&self, keys: &str) {
        let mut steps = Vec::new();
        for chord in keys.split_whitespace() {
            steps.extend(chord.split('+').flat_map(|key| ["keydown", "--delay", "0", key, "sleep", HOLD]));
            steps.extend(chord.rsplit('+').flat_map(|key| ["keyup", "--delay", "0", key]));
        }
        self.desktop.xdotool(&steps);
    }

    /// Sends keys with no delay at all, faster than frames are drawn.
    pub fn press_at_once(&self, keys: &str) {
        self.desktop.xdotool(&[&["key", "--delay", "0"], &keys.split_whitespace().collect::<Vec<_>>()[..]].concat());
    }

    pub fn type_text(&self, text: &str) {
        self.desktop.xdotool(&["type", "--delay", "0", "--", text]);
    }

    pub fn click(&self, at: (u32, u32)) {
        self.drag(at, at);
    }

    pub fn drag(&self, from: (u32, u32), to: (u32, u32)) {
        let [x, y, to_x, to_y] = [from.0, from.1, to.0, to.1].map(|n| n.to_string());
        self.desktop.xdotool(&[
            "mousemove",
            &x,
            &y,
            "mousedown",
            "1",
            "sleep",
            HOLD,
            "mousemove",
            &to_x,
            &to_y,
            "mouseup",
            "1",
        ]);
    }

    /// Waits for a frame whose `scene: message` line has this in it, and returns that line.
    pub fn expect(&mut self, text: &str) -> &str {
        while !(std::mem::take(&mut self.unread) && self.seen.last().is_some_and(|line| line.contains(text))) {
            self.read_line(text);
            self.unread = true;
        }
        &self.seen[self.seen.len() - 1]
    }

    fn read_line(&mut self, awaited: &str) {
        match self.trace.recv_timeout(PATIENCE) {
            Ok(line) => self.seen.push(line),
            Err(why) => panic!("{why} while waiting for {awaited:?}; saw {:#?}", self.seen),
        }
    }

    /// Waits for the program to end, and returns what it printed.
    pub fn ended(mut self) -> (ExitStatus, String) {
        let status = wait_until("the program ends", || self.process.0.try_wait().unwrap());
        let mut printed = String::new();
        self.process.0.stdout.take().unwrap().read_to_string(&mut printed).unwrap();
        (status, printed)
    }
}
