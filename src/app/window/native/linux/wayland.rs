//! Wayland: sleeping until the compositor has news. The game opens the socket and hands it to miniquad, to watch it.

use std::env;
use std::os::fd::{AsRawFd, IntoRawFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use super::library::load;

/// How often the socket is looked at. It cannot be slept on, because the answers to the last frame lie unread in it.
const LOOK_EVERY: Duration = Duration::from_millis(8);

static SOCKET: OnceLock<UnixStream> = OnceLock::new();

/// `None` if no compositor answers. Call it before any other thread starts.
pub fn connect() -> Option<Result<(), String>> {
    let name = env::var_os("WAYLAND_DISPLAY").filter(|name| !name.is_empty())?;
    let folder = PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    let socket = UnixStream::connect(folder.join(name)).ok()?;
    let handed_over = socket.try_clone().ok()?.into_raw_fd();
    // SAFETY: no other thread is running. libwayland takes this socket, and removes the variable.
    unsafe { env::set_var("WAYLAND_SOCKET", handed_over.to_string()) };
    SOCKET.get_or_init(|| socket);
    let needed = ["libwayland-client.so.0", "libwayland-egl.so.1", "libEGL.so.1", "libxkbcommon.so.0"];
    Some(needed.into_iter().try_for_each(|file| load(file).map(drop)))
}

pub fn wait_for_event(most: Duration) -> bool {
    std::thread::sleep(most.min(LOOK_EVERY));
    let Some(socket) = SOCKET.get() else { return true };
    let mut words = [0u32; 256];
    let flags = libc::MSG_PEEK | libc::MSG_DONTWAIT;
    // SAFETY: the buffer has the length that is stated.
    let bytes = unsafe { libc::recv(socket.as_raw_fd(), words.as_mut_ptr().cast(), size_of_val(&words), flags) };
    match usize::try_from(bytes) {
        Err(_) => false,
        // The compositor has gone, which miniquad must find out.
        Ok(0) => true,
        Ok(bytes) => bytes == size_of_val(&words) || has_news(&words[..bytes / 4]),
    }
}

/// Whether these messages hold more than the answers that every frame gets. Waking for those would draw for ever.
///
/// A message is its object's number, a word with its length in bytes and its opcode, and then its arguments.
fn has_news(mut words: &[u32]) -> bool {
    const DISPLAY: u32 = 1;
    const BUFFER_RELEASED: u32 = 8 << 16;
    const CALLBACK_DONE: u32 = 12 << 16;
    const OBJECT_DELETED: u32 = 12 << 16 | 1;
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
    use super::*;

    #[test]
    fn the_answers_to_a_frame_are_no_news_but_a_key_or_a_ping_is() {
        let frame = [31, 0x8_0000, 40, 0xc_0000, 987, 1, 0xc_0001, 40];
        let key = [17, 0x18_0003, 5, 987, 46, 1];
        let ping = [9, 0xc_0000, 6];
        assert!(!has_news(&frame));
        assert!(has_news(&[&frame[..], &key].concat()));
        assert!(has_news(&[&ping[..], &frame[5..]].concat()));
    }
}
