//! Windows, where a program that opens no console on a double-click has none in a terminal either.
#![allow(unsafe_code, reason = "it calls the system")]

use std::num::NonZeroIsize;
use std::{ptr, thread};

use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, Win32WindowHandle, WindowHandle,
};
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::GetActiveWindow;
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};

const ALERT_TITLE: &str = "Mr. Mover";

/// Joins the terminal that started the program, if one did.
pub fn attach_console() {
    // SAFETY: these calls take any handle, valid or not.
    unsafe {
        // Attaching can replace a stream that was sent to a file or a pipe, so those are put back.
        let streams =
            [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| (stream, GetStdHandle(stream)));
        let redirected: Vec<_> =
            streams.into_iter().filter(|&(_, handle)| GetFileType(handle) != FILE_TYPE_UNKNOWN).collect();
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in redirected {
            SetStdHandle(stream, handle);
        }
    }
}

/// Shows a message and waits until it is dismissed.
pub fn alert(message: &str) {
    let [text, title] = [message, ALERT_TITLE].map(|text| text.encode_utf16().chain([0]).collect::<Vec<u16>>());
    // SAFETY: both strings end in a zero.
    let show =
        move || unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND) };
    // On this thread the box would go on sending events to a game that is in mid-panic.
    let _ = thread::Builder::new().spawn(show).map(thread::JoinHandle::join);
}

/// The window of this thread that has the keys, as the owner of a dialog.
pub struct ActiveWindow;

impl HasWindowHandle for ActiveWindow {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        // SAFETY: the call takes nothing.
        let window = NonZeroIsize::new(unsafe { GetActiveWindow() } as isize).ok_or(HandleError::Unavailable)?;
        // SAFETY: the game's only window lives until the game ends.
        Ok(unsafe { WindowHandle::borrow_raw(Win32WindowHandle::new(window).into()) })
    }
}

impl HasDisplayHandle for ActiveWindow {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::windows())
    }
}
