//! A session bus and an accessibility bus of the test's own, and a screen reader's end of them.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::mpsc::{Receiver, channel};

use futures_lite::StreamExt;
use futures_lite::future::block_on;
use serde::Serialize;
use serde::de::DeserializeOwned;
use zbus::zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Structure, Type, Value};
use zbus::{Connection, MessageStream, connection};

use crate::desktop::{Desktop, PATIENCE, Running, wait_until};

const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const LAUNCHER: (&str, &str) = ("org.a11y.Bus", "/org/a11y/bus");

/// The program that has an object, and its path there.
pub type Object = (String, OwnedObjectPath);

fn connect(address: &str) -> Connection {
    block_on(connection::Builder::address(address).unwrap().build()).unwrap()
}

/// `None` if nothing answers to that name, or not yet.
fn call<T: DeserializeOwned + Type>(
    bus: &Connection,
    (name, path): (&str, &str),
    (interface, method): (&str, &str),
    arguments: &(impl Serialize + DynamicType),
) -> Option<T> {
    Some(
        block_on(bus.call_method(Some(name), path, Some(interface), method, arguments))
            .ok()?
            .body()
            .deserialize()
            .unwrap(),
    )
}

/// The words of each announcement, as they come.
fn announcements(bus: &Connection) -> Receiver<String> {
    let rule = "type='signal',interface='org.a11y.atspi.Event.Object',member='Announcement'";
    let mut stream = block_on(MessageStream::for_match_rule(rule, bus, None)).unwrap();
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        while let Some(Ok(signal)) = block_on(stream.next()) {
            let body = signal.body();
            let event: Structure = body.deserialize().unwrap();
            let _ = sender.send(event.fields()[3].downcast_ref::<&str>().unwrap().to_owned());
        }
    });
    receiver
}

pub struct Buses {
    /// For `DBUS_SESSION_BUS_ADDRESS`.
    pub address: PathBuf,
    daemon: Running,
    launcher: Running,
    session: Connection,
    bus: Connection,
    announcements: Receiver<String>,
}

impl Buses {
    /// The session bus can start no service, so nothing of this machine's desktop joins it.
    pub fn start(desktop: &Desktop) -> Buses {
        let socket = desktop.path("session-bus");
        let policy = r#"<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>"#;
        desktop.write(
            "bus.conf",
            &format!("<busconfig><listen>unix:path={}</listen>{policy}</busconfig>", socket.display()),
        );
        let mut command = desktop.command("dbus-daemon");
        command
            .args(["--config-file=bus.conf", "--nofork", "--print-address"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut daemon = Running(command.spawn().expect("dbus-daemon is installed: scripts/test does that"));
        let address = BufReader::new(daemon.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();

        let places =
            ["/usr/libexec", "/usr/lib", "/usr/lib/at-spi2-core"].map(|it| Path::new(it).join("at-spi-bus-launcher"));
        let mut command = desktop.command(places.iter().find(|path| path.exists()).expect("at-spi2-core is installed"));
        command
            .arg("--launch-immediately")
            .env("DBUS_SESSION_BUS_ADDRESS", &address)
            .env("GSETTINGS_BACKEND", "memory");
        let launcher = Running(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        let session = connect(&address);
        let ask = || call::<String>(&session, LAUNCHER, (LAUNCHER.0, "GetAddress"), &());
        let bus = connect(&wait_until("the accessibility bus is up", ask));
        Buses { address: address.into(), daemon, launcher, announcements: announcements(&bus), session, bus }
    }

    /// What a screen reader does as it starts and ends.
    pub fn set_enabled(&self, is_enabled: bool) {
        let property = ("org.a11y.Status", "IsEnabled", Value::from(is_enabled));
        call::<()>(&self.session, LAUNCHER, (PROPERTIES, "Set"), &property).unwrap();
    }

    /// Waits for the next announcement that has this in it.
    pub fn hear(&self, text: &str) -> String {
        let mut passed = Vec::new();
        loop {
            match self.announcements.recv_timeout(PATIENCE) {
                Ok(words) if words.contains(text) => return words,
                Ok(words) => passed.push(words),
                Err(why) => panic!("{why} while listening for {text:?}; heard {passed:#?}"),
            }
        }
    }

    fn children(&self, object: (&str, &str)) -> Vec<Object> {
        call(&self.bus, object, (ACCESSIBLE, "GetChildren"), &()).unwrap_or_default()
    }

    /// The programs that a screen reader can see.
    pub fn programs(&self) -> Vec<Object> {
        self.children(("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"))
    }

    /// Waits for an object whose name begins so.
    pub fn find(&self, wanted: &str) -> Object {
        wait_until(&format!("{wanted:?} is in the tree"), || {
            let mut pending = self.programs();
            while let Some((program, path)) = pending.pop() {
                let name: OwnedValue = call(&self.bus, (&program, &path), (PROPERTIES, "Get"), &(ACCESSIBLE, "Name"))?;
                if String::try_from(name).unwrap().starts_with(wanted) {
                    return Some((program, path));
                }
                pending.extend(self.children((&program, &path)));
            }
            None
        })
    }

    pub fn has_focus(&self, (program, path): &Object) -> bool {
        const FOCUSED: u32 = 1 << 12;
        let states: Option<Vec<u32>> = call(&self.bus, (program, path), (ACCESSIBLE, "GetState"), &());
        states.is_some_and(|states| states[0] & FOCUSED != 0)
    }

    pub fn click(&self, (program, path): &Object) {
        assert_eq!(call(&self.bus, (program, path), ("org.a11y.atspi.Action", "DoAction"), &0), Some(true));
    }
}

impl Drop for Buses {
    /// The launcher ends by itself with the session bus, and only then does it end the accessibility bus.
    fn drop(&mut self) {
        let _ = self.daemon.0.kill();
        let _ = self.launcher.0.wait();
    }
}
