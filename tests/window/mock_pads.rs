//! Gamepads with no hardware. umockdev gives the game a `/dev/input` of its own and answers its questions about each
//! device. The device itself is a named pipe, so that a test decides when each event comes, and when the pad goes.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::desktop::{Desktop, Running};

pub const KEY: u16 = 1;
pub const AXIS: u16 = 3;

/// What a driver says of a pad.
pub struct Model {
    node: &'static str,
    vendor: u16,
    keys: &'static [RangeInclusive<u16>],
    /// Each with its code, its value at rest and its range.
    axes: &'static [(u16, [i32; 3])],
}

const STICK: [i32; 3] = [0, -32_768, 32_767];
const SMALL_STICK: [i32; 3] = [128, 0, 255];
const TRIGGER: [i32; 3] = [0, 0, 255];
const HAT: [i32; 3] = [0, -1, 1];

/// Its D-pad is a hat, and its triggers are axes.
pub const XBOX: Model = Model {
    node: "input/event20",
    vendor: 0x045e,
    keys: &[0x130..=0x131, 0x133..=0x134, 0x136..=0x137, 0x13a..=0x13e],
    axes: &[(0, STICK), (1, STICK), (2, TRIGGER), (5, TRIGGER), (0x10, HAT), (0x11, HAT)],
};

/// Its D-pad and its triggers are keys.
pub const PLAYSTATION: Model = Model {
    node: "input/event21",
    vendor: 0x054c,
    keys: &[0x130..=0x131, 0x133..=0x134, 0x136..=0x13e, 0x220..=0x223],
    axes: &[(0, SMALL_STICK), (1, SMALL_STICK)],
};

/// The motion sensors of a pad, whose axes have the stick's codes.
pub const SENSORS: Model = Model { node: "input/event22", vendor: 0x054c, keys: &[], axes: &[(0, STICK), (1, STICK)] };

const MODELS: [Model; 3] = [XBOX, PLAYSTATION, SENSORS];

impl Model {
    /// Its answers, in umockdev's format.
    fn answers(&self) -> String {
        let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02X}")).collect::<String>();
        let bits = |bytes: usize, codes: &mut dyn Iterator<Item = u16>| {
            let mut bits = vec![0; bytes];
            codes.for_each(|code| bits[usize::from(code / 8)] |= 1 << (code % 8));
            format!("{bytes} {}", hex(&bits))
        };
        let mut lines = vec![
            format!("@DEV /dev/{}", self.node),
            format!("EVIOCGID 0 {}", hex(&[3, self.vendor, 1, 1].map(u16::to_ne_bytes).concat())),
            format!("EVIOCGBIT(1) {}", bits(96, &mut self.keys.iter().cloned().flatten())),
            format!("EVIOCGBIT(3) {}", bits(8, &mut self.axes.iter().map(|&(code, _)| code))),
            format!("EVIOCGKEY {}", bits(96, &mut std::iter::empty())),
        ];
        for &(code, [rest, least, most]) in self.axes {
            let question = if code == 0 { "EVIOCGABS".to_owned() } else { format!("EVIOCGABS({code})") };
            lines.push(format!("{question} 0 {}", hex(&[rest, least, most, 0, 0, 0].map(i32::to_ne_bytes).concat())));
        }
        lines.join("\n") + "\n"
    }
}

/// A `/dev/input` with nothing plugged in.
pub struct Sockets {
    _server: Running,
    root: PathBuf,
}

impl Sockets {
    pub fn new(desktop: &Desktop) -> Sockets {
        let mut umockdev = desktop.command("umockdev-run");
        for (n, model) in MODELS.iter().enumerate() {
            let node = model.node;
            let device = format!("P: /devices/virtual/{node}\nN: {node}\nE: DEVNAME=/dev/{node}\nE: SUBSYSTEM=input\n");
            desktop.write(&format!("{n}.umockdev"), &device);
            desktop.write(&format!("{n}.ioctl"), &model.answers());
            umockdev.args(["-d", &format!("{n}.umockdev"), "-i", &format!("/dev/{node}={n}.ioctl")]);
        }
        // umockdev serves for as long as its command runs, which is until this end of the pipe closes.
        umockdev.args(["--", "sh", "-c", "echo $UMOCKDEV_DIR; exec cat"]).env("TMPDIR", desktop.path(""));
        let server = umockdev.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut server = server.map(Running).expect("umockdev is installed: scripts/test does that");
        let root = PathBuf::from(BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        MODELS.iter().for_each(|model| fs::remove_file(root.join("dev").join(model.node)).unwrap());
        Sockets { _server: server, root }
    }

    /// What the game needs in its environment. ALSA is given no cards to look for, as each that is missing would take
    /// a place in a table of umockdev's until it overflows.
    pub fn variables(&self) -> [(&str, &Path); 3] {
        let (library, nothing) = (Path::new("libumockdev-preload.so.0"), Path::new("/dev/null"));
        [("UMOCKDEV_DIR", &self.root), ("LD_PRELOAD", library), ("ALSA_CONFIG_PATH", nothing)]
    }

    pub fn plug_in(&self, model: &Model) -> MockPad {
        let (unready, path) = (self.root.join("pipe"), self.root.join("dev").join(model.node));
        assert!(Command::new("mkfifo").arg(&unready).status().unwrap().success());
        let pipe = File::options().read(true).write(true).open(&unready).unwrap();
        fs::rename(unready, &path).unwrap();
        MockPad { pipe, path, tenths: 0 }
    }
}

/// Dropping it pulls it out.
pub struct MockPad {
    pipe: File,
    path: PathBuf,
    /// Its clock, in tenths of a second.
    tenths: usize,
}

impl MockPad {
    /// Reports each change in turn, a tenth of a second apart by the pad's clock. A change is a kind, a code and a value.
    pub fn report(&mut self, changes: &[(u16, u16, i32)]) {
        let mut bytes = Vec::new();
        for &change in changes {
            self.tenths += 1;
            for (kind, code, value) in [change, (0, 0, 0)] {
                bytes.extend([self.tenths / 10, self.tenths % 10 * 100_000].map(usize::to_ne_bytes).concat());
                bytes.extend([kind, code].map(u16::to_ne_bytes).concat());
                bytes.extend(value.to_ne_bytes());
            }
        }
        self.pipe.write_all(&bytes).unwrap();
    }

    /// Presses a key and lets it go.
    pub fn tap(&mut self, code: u16) {
        self.report(&[(KEY, code, 1), (KEY, code, 0)]);
    }
}

impl Drop for MockPad {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
