//! Linux: reading pads straight from the kernel. The usual crate needs libudev to build and to start.
#![allow(unsafe_code, reason = "it calls the kernel")]

use std::collections::BTreeSet;
use std::ffi::{CStr, c_ulong};
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::fs::{DirEntryExt, OpenOptionsExt};
use std::path::PathBuf;
use std::time::Duration;

use super::layout::{AXES, Axis, InputDevice};
use super::state::PadNews;
use crate::app::input::PadFamily;

const FOLDER: &CStr = c"/dev/input";
/// How often the folder is looked at where it cannot be watched.
const UNWATCHED_MILLIS: i32 = 3000;
/// The pause after reports that made no press. A stick that trembles sends up to a thousand a second.
const NAP: Duration = Duration::from_millis(16);

const EV_SYN: u16 = 0;
const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;
const SYN_REPORT: u16 = 0;
const SYN_DROPPED: u16 = 3;

const EVIOCGID: u32 = 0x02;
const EVIOCGKEY: u32 = 0x18;
const EVIOCGBIT: u32 = 0x20;
const EVIOCGABS: u32 = 0x40;

/// The kernel's `input_event`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct KernelEvent {
    seconds: c_ulong,
    microseconds: c_ulong,
    kind: u16,
    code: u16,
    value: i32,
}

/// A file's name and inode, since the kernel gives a name out again once its device has gone.
type NodeId = (PathBuf, u64);

struct OpenPad {
    node: NodeId,
    file: File,
    device: InputDevice,
    /// The kernel has dropped events, so those up to the next report are not the whole story.
    is_out_of_step: bool,
}

/// Tells of every pad for ever, and sleeps while none has anything to say. `tell` says whether the news mattered.
pub fn listen(mut tell: impl FnMut(usize, PadNews) -> bool) {
    let (mut pads, mut others, mut watch) = (Vec::<OpenPad>::new(), BTreeSet::new(), None);
    let mut may_have_more = true;
    loop {
        if may_have_more {
            watch = watch.or_else(watch_folder);
            // What the watch says does not matter, as the whole folder is looked at.
            while watch.as_ref().is_some_and(|mut watch| watch.read(&mut [0; 4096]).is_ok_and(|bytes| bytes > 0)) {}
            for pad in new_pads(&pads, &mut others) {
                tell(pad.number(), PadNews::Came(pad.device.family, pad.device.state()));
                pads.push(pad);
            }
        }
        let files = pads.iter().map(|pad| &pad.file).chain(&watch);
        let mut files: Vec<libc::pollfd> =
            files.map(|file| libc::pollfd { fd: file.as_raw_fd(), events: libc::POLLIN, revents: 0 }).collect();
        let patience = if watch.is_some() { -1 } else { UNWATCHED_MILLIS };
        // SAFETY: the list has the length that is stated.
        let ready = unsafe { libc::poll(files.as_mut_ptr(), files.len() as libc::nfds_t, patience) };
        let mut has_news = files.iter().map(|file| file.revents != 0);
        let mut has_mattered = false;
        let mut tell = |number, news| has_mattered |= tell(number, news);
        pads.retain_mut(|pad| {
            let is_gone = has_news.next() == Some(true) && pad.read(&mut tell).is_none();
            if is_gone {
                tell(pad.number(), PadNews::Went);
            }
            !is_gone
        });
        may_have_more = has_news.next().unwrap_or(ready == 0);
        if !has_mattered {
            std::thread::sleep(NAP);
        }
    }
}

/// A file that can be read when a device comes, or when the right to read one is given a moment later.
fn watch_folder() -> Option<File> {
    // SAFETY: the new file has no other owner, and the path ends with a zero.
    unsafe {
        let number = libc::inotify_init1(libc::IN_NONBLOCK | libc::IN_CLOEXEC);
        let watch = (number >= 0).then(|| File::from_raw_fd(number))?;
        let changes = libc::IN_CREATE | libc::IN_ATTRIB | libc::IN_MOVED_TO;
        (libc::inotify_add_watch(number, FOLDER.as_ptr(), changes) >= 0).then_some(watch)
    }
}

/// `others` are the devices that turned out to be no pads. They are not opened again, and never read.
fn new_pads(known: &[OpenPad], others: &mut BTreeSet<NodeId>) -> Vec<OpenPad> {
    let entries = fs::read_dir(&*FOLDER.to_string_lossy()).into_iter().flatten().flatten();
    let entries = entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"));
    let nodes: Vec<NodeId> = entries.map(|entry| (entry.path(), entry.ino())).collect();
    others.retain(|other| nodes.contains(other));
    let mut found = Vec::new();
    for node in nodes {
        if !others.contains(&node)
            && known.iter().all(|pad| pad.node != node)
            && let Ok(file) = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(&node.0)
        {
            match describe(&file) {
                Some(device) => found.push(OpenPad { node, file, device, is_out_of_step: false }),
                None => _ = others.insert(node),
            }
        }
    }
    found
}

/// `None` if it is no pad.
fn describe(file: &File) -> Option<InputDevice> {
    const KEY_WORDS: usize = 0x300 / c_ulong::BITS as usize;
    const AXIS_WORDS: usize = 0x40 / c_ulong::BITS as usize;
    let keys = Some(ask_codes::<KEY_WORDS>(file, EVIOCGBIT + u32::from(EV_KEY))).filter(InputDevice::is_a_pad)?;
    let [_bus, vendor, _product, _version]: [u16; 4] = ask(file, EVIOCGID).unwrap_or_default();
    let axis = |code: u16| {
        let [value, least, most, ..]: [i32; 6] = ask(file, EVIOCGABS + u32::from(code))?;
        Some((code, Axis { value, least, most }))
    };
    let axes = ask_codes::<AXIS_WORDS>(file, EVIOCGBIT + u32::from(EV_ABS));
    let axes = AXES.into_iter().filter(|code| axes.contains(code)).filter_map(axis).collect();
    Some(InputDevice {
        family: PadFamily::of_vendor(vendor),
        keys,
        down: ask_codes::<KEY_WORDS>(file, EVIOCGKEY),
        axes,
    })
}

/// The answer to a question about a device, which is a row of numbers.
fn ask<T: Copy + From<u8>, const N: usize>(file: &File, question: u32) -> Option<[T; N]> {
    let mut answer = [T::from(0); N];
    let request = libc::_IOR::<[T; N]>(b'E'.into(), question);
    // SAFETY: the request holds the size of the answer, and the kernel writes no more.
    (unsafe { libc::ioctl(file.as_raw_fd(), request, answer.as_mut_ptr()) } >= 0).then_some(answer)
}

/// The same for an answer with a bit for each code.
fn ask_codes<const WORDS: usize>(file: &File, question: u32) -> BTreeSet<u16> {
    const BITS: usize = c_ulong::BITS as usize;
    let words: [c_ulong; WORDS] = ask(file, question).unwrap_or([0; WORDS]);
    (0..WORDS * BITS).filter(|code| words[code / BITS] >> (code % BITS) & 1 == 1).map(|code| code as u16).collect()
}

impl OpenPad {
    fn number(&self) -> usize {
        self.file.as_raw_fd() as usize
    }

    /// Tells of each report that is waiting. `None` once the pad has gone.
    fn read(&mut self, tell: &mut impl FnMut(usize, PadNews)) -> Option<()> {
        let mut events = [KernelEvent::default(); 512];
        // SAFETY: the buffer has the size that is stated, and any bytes make an event.
        let bytes = unsafe { libc::read(self.file.as_raw_fd(), events.as_mut_ptr().cast(), size_of_val(&events)) };
        if bytes <= 0 {
            let why = io::Error::last_os_error().kind();
            return (bytes < 0 && matches!(why, io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted)).then_some(());
        }
        for event in &events[..bytes as usize / size_of::<KernelEvent>()] {
            match (event.kind, event.code) {
                (EV_KEY, code) if event.value == 0 => _ = self.device.down.remove(&code),
                (EV_KEY, code) => _ = self.device.down.insert(code),
                (EV_ABS, code) if let Some(axis) = self.device.axes.get_mut(&code) => axis.value = event.value,
                (EV_SYN, SYN_DROPPED) => self.is_out_of_step = true,
                (EV_SYN, SYN_REPORT) => {
                    if std::mem::take(&mut self.is_out_of_step) {
                        self.device = describe(&self.file)?;
                    }
                    let at = Duration::from_secs(event.seconds as _) + Duration::from_micros(event.microseconds as _);
                    tell(self.number(), PadNews::Changed(self.device.state(), at));
                }
                _ => {}
            }
        }
        Some(())
    }
}
