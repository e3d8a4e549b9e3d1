//! Windows: the screen's size, sleeping until a message comes, and the messages that miniquad mishandles.

use std::cell::Cell;
use std::ffi::{OsString, c_void};
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr;
use std::time::Duration;

use crate::app::window::backend::Backend;
use crate::app::window::exits;
use crate::app::window::sizing::Monitor;

type RawHandle = *mut c_void;
type WindowProcedure = unsafe extern "system" fn(RawHandle, u32, usize, isize) -> isize;
/// Left, top, right and bottom.
type Edges = [i32; 4];

#[link(name = "user32")]
unsafe extern "system" {
    safe fn SetProcessDPIAware() -> i32;
    safe fn GetDpiForSystem() -> u32;
    safe fn ReleaseCapture() -> i32;
    fn SetCapture(window: RawHandle) -> RawHandle;
    fn SystemParametersInfoW(action: u32, number: u32, value: *mut Edges, flags: u32) -> i32;
    fn AdjustWindowRect(edges: *mut Edges, style: u32, has_menu: i32) -> i32;
    fn GetWindowRect(window: RawHandle, edges: *mut Edges) -> i32;
    fn SetWindowPos(window: RawHandle, after: RawHandle, x: i32, y: i32, width: i32, height: i32, flags: u32) -> i32;
    fn WindowFromDC(context: RawHandle) -> RawHandle;
    fn SetWindowLongPtrW(window: RawHandle, index: i32, value: isize) -> isize;
    fn CallWindowProcW(procedure: isize, window: RawHandle, message: u32, word: usize, long: isize) -> isize;
    fn DefWindowProcW(window: RawHandle, message: u32, word: usize, long: isize) -> isize;
    fn MsgWaitForMultipleObjectsEx(count: u32, handles: *const c_void, millis: u32, wake: u32, flags: u32) -> u32;
}

#[link(name = "opengl32")]
unsafe extern "system" {
    safe fn wglGetCurrentDC() -> RawHandle;
}

#[link(name = "shell32")]
unsafe extern "system" {
    fn DragQueryFileW(drop: RawHandle, index: u32, path: *mut u16, capacity: u32) -> u32;
    fn DragFinish(drop: RawHandle);
}

thread_local! {
    static MINIQUAD_PROCEDURE: Cell<isize> = const { Cell::new(0) };
    static DROPPED_FILE: Cell<Option<PathBuf>> = const { Cell::new(None) };
}

pub fn connect() -> Result<(Backend, Option<Monitor>), String> {
    const WS_OVERLAPPEDWINDOW: u32 = 0x00cf_0000;
    // Without this, sizes are given as if the scale were 100%.
    SetProcessDPIAware();
    let mut frame: Edges = [0; 4];
    // SAFETY: `frame` has the layout of a RECT.
    unsafe { AdjustWindowRect(&mut frame, WS_OVERLAPPEDWINDOW, 0) };
    let monitor = work_area().map(|area| Monitor {
        room: [0, 1].map(|axis| (length(area, axis) - length(frame, axis)).clamp(0, u16::MAX.into()) as u16),
        scale: GetDpiForSystem() as f32 / 96.0,
    });
    Ok((Backend::Windows, monitor))
}

fn length(edges: Edges, axis: usize) -> i32 {
    edges[axis + 2] - edges[axis]
}

/// The main screen less its task bar.
fn work_area() -> Option<Edges> {
    const SPI_GETWORKAREA: u32 = 0x30;
    let mut area: Edges = [0; 4];
    // SAFETY: `area` has the layout of a RECT.
    (unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, &mut area, 0) } != 0).then_some(area)
}

pub struct Win32Window;

impl Win32Window {
    pub fn attach(_: Backend) -> Win32Window {
        const GWLP_WNDPROC: i32 = -4;
        // SAFETY: the current GL context is that of miniquad's window, which lives as long as the main loop.
        unsafe {
            let window = WindowFromDC(wglGetCurrentDC());
            centre(window);
            let ours = handle_message as WindowProcedure as usize as isize;
            MINIQUAD_PROCEDURE.set(SetWindowLongPtrW(window, GWLP_WNDPROC, ours));
        }
        Win32Window
    }

    pub fn wait_for_event(&mut self, most: Duration) -> bool {
        const QS_ALLINPUT: u32 = 0x04ff;
        const MWMO_INPUTAVAILABLE: u32 = 4;
        const WAIT_TIMEOUT: u32 = 258;
        let millis = most.as_millis() as u32;
        // SAFETY: no handles are passed.
        unsafe { MsgWaitForMultipleObjectsEx(0, ptr::null(), millis, QS_ALLINPUT, MWMO_INPUTAVAILABLE) != WAIT_TIMEOUT }
    }

    pub fn take_dropped_file(&mut self) -> Option<PathBuf> {
        DROPPED_FILE.take()
    }
}

/// Windows puts each new window lower than the last, where one that only just fits would hang off the screen.
unsafe fn centre(window: RawHandle) {
    const SWP_NOSIZE_NOZORDER: u32 = 0x5;
    let Some(area) = work_area() else { return };
    let mut edges: Edges = [0; 4];
    // SAFETY: the caller passes a live window.
    unsafe { GetWindowRect(window, &mut edges) };
    let spare = [0, 1].map(|axis| length(area, axis) - length(edges, axis));
    // A window that is larger than the work area is in full screen.
    if spare.iter().all(|&spare| spare >= 0) {
        let [x, y] = [0, 1].map(|axis| area[axis] + spare[axis] / 2);
        // SAFETY: as above.
        unsafe { SetWindowPos(window, ptr::null_mut(), x, y, 0, 0, SWP_NOSIZE_NOZORDER) };
    }
}

/// Sees each message before miniquad does.
unsafe extern "system" fn handle_message(window: RawHandle, message: u32, word: usize, long: isize) -> isize {
    const WM_ENDSESSION: u32 = 0x16;
    const WM_KEYDOWN: u32 = 0x100;
    const WM_LBUTTONDOWN: u32 = 0x201;
    const WM_LBUTTONUP: u32 = 0x202;
    const WM_RBUTTONDOWN: u32 = 0x204;
    const WM_RBUTTONUP: u32 = 0x205;
    const WM_DROPFILES: u32 = 0x233;
    const VK_PROCESSKEY: usize = 0xe5;
    const MK_LBUTTON_OR_RBUTTON: usize = 0x3;
    // SAFETY: the arguments come from the system, and mean what the message says.
    unsafe {
        match message {
            // miniquad would read each file whole, and panic on a folder.
            WM_DROPFILES => {
                DROPPED_FILE.set(first_dropped_path(word as RawHandle));
                DragFinish(word as RawHandle);
                return 0;
            }
            // The input method has taken this key: its Enter or Esc is not the game's.
            WM_KEYDOWN if word == VK_PROCESSKEY => return DefWindowProcW(window, message, word, long),
            // With the mouse captured, a button that is released outside the window is still reported.
            WM_LBUTTONDOWN | WM_RBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP | WM_RBUTTONUP if word & MK_LBUTTON_OR_RBUTTON == 0 => _ = ReleaseCapture(),
            WM_ENDSESSION => exits::flush_store(),
            _ => {}
        }
        CallWindowProcW(MINIQUAD_PROCEDURE.get(), window, message, word, long)
    }
}

unsafe fn first_dropped_path(drop: RawHandle) -> Option<PathBuf> {
    // SAFETY: the caller passes the handle of a drop, and the buffer has the capacity that is stated.
    unsafe {
        let mut path = vec![0; DragQueryFileW(drop, 0, ptr::null_mut(), 0) as usize + 1];
        let length = DragQueryFileW(drop, 0, path.as_mut_ptr(), path.len() as u32) as usize;
        (length > 0).then(|| OsString::from_wide(&path[..length]).into())
    }
}
