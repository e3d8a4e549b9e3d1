//! Windows, where a program that opens no console on a double-click has none in a terminal either.

use std::ffi::c_void;
use std::num::NonZeroIsize;
use std::{ptr, thread};

use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, Win32WindowHandle, WindowHandle,
};

const ALERT_TITLE: &str = "Mr. Mover";

const PARENT_PROCESS: u32 = u32::MAX;
const INPUT_OUTPUT_AND_ERRORS: [i32; 3] = [-10, -11, -12];
const UNKNOWN_FILE_TYPE: u32 = 0;
const ERROR_ICON_IN_FRONT: u32 = 0x1_0010;

type Handle = *mut c_void;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn AttachConsole(process: u32) -> i32;
    fn GetStdHandle(stream: i32) -> Handle;
    fn SetStdHandle(stream: i32, handle: Handle) -> i32;
    fn GetFileType(handle: Handle) -> u32;
}

#[link(name = "user32")]
unsafe extern "system" {
    safe fn GetActiveWindow() -> isize;
    fn MessageBoxW(owner: Handle, text: *const u16, title: *const u16, style: u32) -> i32;
}

/// Joins the terminal that started the program, if one did.
pub fn attach_console() {
    // SAFETY: these calls take any handle, valid or not.
    unsafe {
        // Attaching can replace a stream that was sent to a file or a pipe, so those are put back.
        let streams = INPUT_OUTPUT_AND_ERRORS.map(|stream| (stream, GetStdHandle(stream)));
        let redirected: Vec<_> =
            streams.into_iter().filter(|&(_, handle)| GetFileType(handle) != UNKNOWN_FILE_TYPE).collect();
        AttachConsole(PARENT_PROCESS);
        for (stream, handle) in redirected {
            SetStdHandle(stream, handle);
        }
    }
}

/// Shows a message and waits until it is dismissed.
pub fn alert(message: &str) {
    let [text, title] = [message, ALERT_TITLE].map(|text| text.encode_utf16().chain([0]).collect::<Vec<u16>>());
    // SAFETY: both strings end in a zero.
    let show = move || unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), ERROR_ICON_IN_FRONT) };
    // On this thread the box would go on sending events to a game that is in mid-panic.
    let _ = thread::Builder::new().spawn(show).map(thread::JoinHandle::join);
}

/// The window of this thread that has the keys, as the owner of a dialog.
pub struct ActiveWindow;

impl HasWindowHandle for ActiveWindow {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        let window = NonZeroIsize::new(GetActiveWindow()).ok_or(HandleError::Unavailable)?;
        // SAFETY: the game's only window lives until the game ends.
        Ok(unsafe { WindowHandle::borrow_raw(Win32WindowHandle::new(window).into()) })
    }
}

impl HasDisplayHandle for ActiveWindow {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::windows())
    }
}
