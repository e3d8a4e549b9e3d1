//! Wayland, where miniquad shares nothing of its connection. So it is given a socket of the game's, and two threads
//! pass the messages on. They wake the game, hide Ctrl, and see when the window is maximised.

use std::ffi::c_int;
use std::net::Shutdown;
use std::os::fd::{AsRawFd, IntoRawFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, io, mem, thread};

use super::library::load;
use super::waking::wake;

static FILLS_SCREEN: AtomicBool = AtomicBool::new(false);

/// `None` if no compositor answers. Call it before any other thread starts.
pub fn connect() -> Option<Result<(), String>> {
    let name = env::var_os("WAYLAND_DISPLAY").filter(|name| !name.is_empty())?;
    let folder = PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    let compositor = UnixStream::connect(folder.join(name)).ok()?;
    let needed = ["libwayland-client.so.0", "libwayland-egl.so.1", "libEGL.so.1", "libxkbcommon.so.0"];
    let loaded = needed.into_iter().try_for_each(|file| load(file).map(drop));
    Some(loaded.and_then(|()| stand_between(compositor).map_err(|error| error.to_string())))
}

fn stand_between(compositor: UnixStream) -> io::Result<()> {
    let (miniquad, handed_over) = UnixStream::pair()?;
    // SAFETY: no other thread is running. libwayland takes this socket, and removes the variable.
    unsafe { env::set_var("WAYLAND_SOCKET", handed_over.into_raw_fd().to_string()) };
    let (compositor, miniquad) = &*Box::leak(Box::new((compositor, miniquad)));
    let named = |name: &str| thread::Builder::new().name(name.to_owned());
    named("wayland requests").spawn(|| relay(miniquad, compositor, |words| (words.len(), false)))?;
    named("wayland events").spawn(|| relay(compositor, miniquad, look_at_events))?;
    Ok(())
}

pub fn fills_screen() -> bool {
    FILLS_SCREEN.load(Ordering::Relaxed)
}

/// Passes on bytes and the open files that come with them, until either side hangs up.
///
/// `look` may change the words. It says how many to pass on now, and whether they should wake the game.
fn relay(from: &UnixStream, to: &UnixStream, look: fn(&mut [u32]) -> (usize, bool)) {
    // A message has less than 64 KiB, and libwayland sends at most 28 files at once.
    let (mut words, mut files) = (vec![0u32; 1 << 15], [0usize; 256]);
    let (mut bytes, mut file_bytes) = (0, 0);
    loop {
        // SAFETY: each header describes parts of the two buffers, which are aligned for what they hold.
        let is_news = unsafe {
            let (data, control) = (words.as_mut_ptr().cast::<u8>(), files.as_mut_ptr().cast::<u8>());
            let mut room = libc::iovec { iov_base: data.add(bytes).cast(), iov_len: 4 * words.len() - bytes };
            let mut message = header(&mut room, control.add(file_bytes), size_of_val(&files) - file_bytes);
            let Some(read) = retried(|| libc::recvmsg(from.as_raw_fd(), &mut message, libc::MSG_CMSG_CLOEXEC)) else {
                break;
            };
            bytes += read;
            file_bytes += message.msg_controllen as usize;
            let (ready, is_news) = look(&mut words[..bytes / 4]);
            let (data, mut sent) = (words.as_mut_ptr().cast::<u8>(), 0);
            while sent < 4 * ready {
                let mut rest = libc::iovec { iov_base: data.add(sent).cast(), iov_len: 4 * ready - sent };
                let message = header(&mut rest, control, mem::take(&mut file_bytes));
                // A failure is left for the other thread to find, which may have the compositor's last words to read.
                sent += retried(|| libc::sendmsg(to.as_raw_fd(), &message, libc::MSG_NOSIGNAL)).unwrap_or(rest.iov_len);
                close_files(&message);
            }
            bytes -= 4 * ready;
            words.copy_within(ready..ready + bytes.div_ceil(4), 0);
            is_news
        };
        if is_news {
            wake();
        }
    }
    let _ = to.shutdown(Shutdown::Both);
    wake();
}

fn header(data: &mut libc::iovec, control: *mut u8, control_bytes: usize) -> libc::msghdr {
    // SAFETY: all zeros is a valid header.
    let mut header: libc::msghdr = unsafe { mem::zeroed() };
    (header.msg_iov, header.msg_iovlen) = (data, 1);
    (header.msg_control, header.msg_controllen) = (control.cast(), control_bytes as _);
    header
}

/// The bytes that a call moved, or `None` if the other side has gone.
fn retried(mut call: impl FnMut() -> isize) -> Option<usize> {
    loop {
        match call() {
            -1 if io::Error::last_os_error().kind() == io::ErrorKind::Interrupted => {}
            ..=0 => return None,
            bytes => return Some(bytes as usize),
        }
    }
}

/// # Safety
/// The header's control data must have come from `recvmsg`, and its files must not be used again.
unsafe fn close_files(message: &libc::msghdr) {
    // SAFETY: the kernel wrote these parts, each with its length.
    unsafe {
        let mut part = libc::CMSG_FIRSTHDR(message);
        while !part.is_null() {
            if (*part).cmsg_type == libc::SCM_RIGHTS {
                let count = ((*part).cmsg_len as usize - libc::CMSG_LEN(0) as usize) / size_of::<c_int>();
                (0..count).for_each(|file| _ = libc::close(*libc::CMSG_DATA(part).cast::<c_int>().add(file)));
            }
            part = libc::CMSG_NXTHDR(message, part);
        }
    }
}

// A message is its object's number, a word with its length in bytes and its opcode, and then its arguments. The
// objects' types are not known here, so a message is known by that second word and by its arguments.
const DISPLAY: u32 = 1;
const BUFFER_RELEASED: u32 = 8 << 16;
const CALLBACK_DONE: u32 = 12 << 16;
const OBJECT_DELETED: u32 = 12 << 16 | 1;
const KEY: u32 = 24 << 16 | 3;
const MODIFIERS: u32 = 28 << 16 | 4;

/// How many words make whole messages, and whether those are news.
fn look_at_events(words: &mut [u32]) -> (usize, bool) {
    let mut start = 0;
    while let Some(length) = words.get(start + 1).map(|word| (*word as usize >> 18).max(2))
        && start + length <= words.len()
    {
        hide_ctrl(&mut words[start..]);
        if let Some(fills) = configured_to_fill(&words[start..start + length]) {
            FILLS_SCREEN.store(fills, Ordering::Relaxed);
        }
        start += length;
    }
    (start, has_news(&words[..start]))
}

/// If the first message is the press of a Ctrl key, makes it that of no key.
fn hide_ctrl(words: &mut [u32]) {
    const CTRL_KEYS: [u32; 2] = [29, 97];
    const CTRL_IS_DOWN: u32 = 4;
    /// The mouse's buttons have a message of the same form, with numbers from here.
    const BUTTONS: u32 = 0x100;
    if let [keyboard, KEY, _, _, key @ ..BUTTONS, 1, next @ ..] = words {
        // A key that a player has made into Ctrl is known by what it does.
        let acts_as_ctrl = matches!(*next, [to, MODIFIERS, _, down, ..] if to == *keyboard && down & CTRL_IS_DOWN != 0);
        if CTRL_KEYS.contains(key) || acts_as_ctrl {
            *key = 0;
        }
    }
}

/// If this message gives the window a size and a list of states, whether it is maximised or in full screen.
fn configured_to_fill(message: &[u32]) -> Option<bool> {
    let [_, form, _width, _height, list_bytes, states @ ..] = message else { return None };
    let is_configure = form & 0xffff == 0 && *list_bytes as usize == size_of_val(states);
    is_configure.then(|| states.iter().any(|state| matches!(state, 1 | 2)))
}

/// Whether these messages hold more than the answers that every frame gets. Waking for those would draw for ever.
fn has_news(mut words: &[u32]) -> bool {
    loop {
        words = match words {
            [] => return false,
            [_, BUFFER_RELEASED, rest @ ..] | [DISPLAY, OBJECT_DELETED, _, rest @ ..] => rest,
            // Other messages look the same, but only a callback is deleted straight after.
            [object, CALLBACK_DONE, _, DISPLAY, OBJECT_DELETED, deleted, rest @ ..] if object == deleted => rest,
            _ => return true,
        };
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};

    use super::*;

    const fn press(key: u32) -> [u32; 6] {
        [17, 0x18_0003, 5, 987, key, 1]
    }

    #[test]
    fn the_answers_to_a_frame_are_no_news_but_a_key_or_a_ping_is() {
        let frame = [31, 0x8_0000, 40, 0xc_0000, 987, 1, 0xc_0001, 40];
        let ping = [9, 0xc_0000, 6];
        assert!(!has_news(&frame));
        assert!(has_news(&[&frame[..], &press(46)].concat()));
        assert!(has_news(&[&ping[..], &frame[5..]].concat()));
    }

    #[test]
    fn only_presses_of_ctrl_are_hidden_wherever_it_is_and_however_the_stream_is_cut() {
        let (ctrl_down, ctrl_up) = ([17, 0x1c_0004, 6, 4, 0, 0, 0], [17, 0x18_0003, 5, 987, 29, 0]);
        let stream = |left_ctrl, caps_lock| -> Vec<u8> {
            let words = [&press(caps_lock)[..], &ctrl_down, &press(46), &press(0x110), &press(left_ctrl), &ctrl_up];
            words.concat().into_iter().flat_map(u32::to_ne_bytes).collect()
        };
        let ((mut compositor, from), (to, mut miniquad)) = (UnixStream::pair().unwrap(), UnixStream::pair().unwrap());
        thread::spawn(move || relay(&from, &to, look_at_events));
        // The cut is in the midst of a word of the left Ctrl's message, and the whole ones before it come through.
        let (sent, mut received) = (stream(29, 58), vec![0; 100]);
        compositor.write_all(&sent[..118]).unwrap();
        miniquad.read_exact(&mut received).unwrap();
        compositor.write_all(&sent[118..]).unwrap();
        drop(compositor);
        miniquad.read_to_end(&mut received).unwrap();
        assert_eq!(received, stream(0, 0));
    }

    #[test]
    fn a_maximised_window_is_told_from_an_active_one() {
        assert_eq!(configured_to_fill(&[8, 0x1c_0000, 1920, 1080, 8, 1, 4]), Some(true));
        assert_eq!(configured_to_fill(&[8, 0x18_0000, 900, 600, 4, 4]), Some(false));
        assert_eq!(configured_to_fill(&press(4)), None);
    }
}
