//! Sleeping until another thread wakes the game, or the display's connection has something to read.

use std::ffi::c_int;
use std::sync::LazyLock;
use std::time::Duration;

/// An eventfd, which can be read once it has been written to. If the system refuses one, a sleep lasts its full time.
// SAFETY: the call takes no pointers.
static BELL: LazyLock<c_int> = LazyLock::new(|| unsafe { libc::eventfd(0, libc::EFD_CLOEXEC | libc::EFD_NONBLOCK) });

pub fn wake() {
    // SAFETY: the call takes no pointers, and the file is never closed.
    unsafe { libc::eventfd_write(*BELL, 1) };
}

/// True if `wake` has been called since the last sleep.
pub fn sleep(most: Duration, connection: Option<c_int>) -> bool {
    // A negative number stands for no file.
    let mut files = [*BELL, connection.unwrap_or(-1)].map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
    // SAFETY: the list has the length that is stated, and the count has a place to go.
    unsafe {
        libc::poll(files.as_mut_ptr(), 2, most.as_millis() as c_int);
        libc::eventfd_read(*BELL, &mut 0) == 0
    }
}
