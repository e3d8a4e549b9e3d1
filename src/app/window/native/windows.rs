//! Windows: the screen's size, sleeping until a message comes, and the messages that miniquad mishandles.

use std::cell::Cell;
use std::ffi::{OsString, c_void};
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::time::Duration;
use std::{mem, ptr};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WAIT_TIMEOUT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::SystemServices::{MK_LBUTTON, MK_RBUTTON};
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture, VK_PROCESSKEY};
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::app::geometry::Point;
use crate::app::window::backend::Backend;
use crate::app::window::events::WindowEvent;
use crate::app::window::exits;
use crate::app::window::sizing::Monitor;

thread_local! {
    static MINIQUAD_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    static DROPPED_FILE: Cell<Option<PathBuf>> = const { Cell::new(None) };
    /// miniquad draws one more frame after the close button, which must not sleep.
    static IS_CLOSING: Cell<bool> = const { Cell::new(false) };
}

static GAME_WINDOW: AtomicPtr<c_void> = AtomicPtr::new(ptr::null_mut());

pub fn wake() {
    let window = GAME_WINDOW.load(Ordering::Relaxed);
    if !window.is_null() {
        // SAFETY: the call takes any handle, and this message means nothing.
        unsafe { PostMessageW(window, WM_NULL, 0, 0) };
    }
}

pub fn connect() -> Result<(Backend, Option<Monitor>), String> {
    // SAFETY: neither call takes anything. Without the first, sizes are given as if the scale were 100%.
    let dpi = unsafe {
        SetProcessDPIAware();
        GetDpiForSystem()
    };
    let monitor = work_area().map(|area| Monitor {
        room: [0, 1].map(|axis| (size(area)[axis] - frame()[axis]).clamp(0, u16::MAX.into()) as u16),
        scale: dpi as f32 / 96.0,
    });
    Ok((Backend::Windows, monitor))
}

fn size(rect: RECT) -> [i32; 2] {
    [rect.right - rect.left, rect.bottom - rect.top]
}

/// What the borders and the title bar add to a window's size.
fn frame() -> [i32; 2] {
    let mut frame = RECT::default();
    // SAFETY: the result has a place to go.
    unsafe { AdjustWindowRect(&mut frame, WS_OVERLAPPEDWINDOW, 0) };
    size(frame)
}

/// The main screen less its task bar.
fn work_area() -> Option<RECT> {
    let mut area = RECT::default();
    // SAFETY: this action fills in a RECT.
    (unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0) } != 0).then_some(area)
}

/// The corner of a window of this size in the middle of the work area. `None` if it does not fit.
fn centred([width, height]: [i32; 2]) -> Option<[i32; 2]> {
    let area = work_area()?;
    let (across, down) = (size(area)[0] - width, size(area)[1] - height);
    (across >= 0 && down >= 0).then_some([area.left + across / 2, area.top + down / 2])
}

/// Asks miniquad, so that the move comes after what it has been asked before.
fn move_to(corner: Option<[i32; 2]>) {
    if let Some([x, y]) = corner {
        // miniquad turns these back into signed numbers.
        macroquad::miniquad::window::set_window_position(x as u32, y as u32);
    }
}

pub struct Win32Window {
    handle: HWND,
    /// Where the window was before full screen.
    corner: Option<[i32; 2]>,
}

impl Win32Window {
    pub fn attach(_: Backend) -> Win32Window {
        // SAFETY: the current GL context is that of miniquad's window, and the old value is a window procedure.
        let handle = unsafe {
            let handle = WindowFromDC(wglGetCurrentDC());
            let miniquads = SetWindowLongPtrW(handle, GWLP_WNDPROC, handle_message as *const () as isize);
            MINIQUAD_PROCEDURE.set(mem::transmute::<isize, WNDPROC>(miniquads));
            handle
        };
        GAME_WINDOW.store(handle, Ordering::Relaxed);
        let window = Win32Window { handle, corner: None };
        // Windows puts each new window lower than the last, where one that only just fits would hang off the screen.
        move_to(centred(size(window.edges())));
        window
    }

    pub fn wait_for_event(&mut self, most: Duration) -> bool {
        if IS_CLOSING.take() {
            return true;
        }
        let millis = most.as_millis() as u32;
        // SAFETY: no handles are passed.
        unsafe { MsgWaitForMultipleObjectsEx(0, ptr::null(), millis, QS_ALLINPUT, MWMO_INPUTAVAILABLE) != WAIT_TIMEOUT }
    }

    pub fn correct(&mut self, event: WindowEvent, _is_typing: bool) -> Option<WindowEvent> {
        Some(event)
    }

    pub fn follow_drag(&self, _last_seen: Point) -> Option<WindowEvent> {
        None
    }

    pub fn fills_screen(&self) -> bool {
        // SAFETY: the call takes any handle, valid or not.
        unsafe { IsZoomed(self.handle) != 0 }
    }

    pub fn poll(&mut self) -> Option<PathBuf> {
        DROPPED_FILE.take()
    }

    /// Call it just after asking to enter or leave full screen, which miniquad ends at the screen's corner.
    pub fn keep_place(&mut self, enters: bool, windowed_size: [u16; 2]) {
        if enters {
            self.corner = (!self.fills_screen()).then(|| [self.edges().left, self.edges().top]);
        } else {
            move_to(self.corner.or_else(|| centred([0, 1].map(|axis| i32::from(windowed_size[axis]) + frame()[axis]))));
        }
    }

    fn edges(&self) -> RECT {
        let mut edges = RECT::default();
        // SAFETY: the call takes any handle, and the result has a place to go.
        unsafe { GetWindowRect(self.handle, &mut edges) };
        edges
    }
}

/// Sees each message before miniquad does.
unsafe extern "system" fn handle_message(window: HWND, message: u32, word: WPARAM, long: LPARAM) -> LRESULT {
    const CTRL_SCAN_CODE: u8 = 0x1d;
    // SAFETY: the arguments come from the system, and mean what the message says.
    unsafe {
        match message {
            // miniquad would read each file whole, and panic on a folder.
            WM_DROPFILES => {
                DROPPED_FILE.set(first_dropped_path(word as HDROP));
                DragFinish(word as HDROP);
                return 0;
            }
            // The input method has taken this key: its Enter or Esc is not the game's.
            WM_KEYDOWN if word == usize::from(VK_PROCESSKEY) => return DefWindowProcW(window, message, word, long),
            WM_KEYDOWN | WM_SYSKEYDOWN if (long >> 16) as u8 == CTRL_SCAN_CODE => {
                return DefWindowProcW(window, message, word, long);
            }
            // miniquad would move the input method's box from the text field to a caret that the window does not have.
            WM_IME_STARTCOMPOSITION => return DefWindowProcW(window, message, word, long),
            // With the mouse captured, a button that is released outside the window is still reported.
            WM_LBUTTONDOWN | WM_RBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP | WM_RBUTTONUP if word as u32 & (MK_LBUTTON | MK_RBUTTON) == 0 => _ = ReleaseCapture(),
            WM_GETOBJECT if let Some(answer) = super::adapter::answer_get_object(word, long) => return answer,
            WM_CLOSE => IS_CLOSING.set(true),
            WM_ENDSESSION => exits::flush_store(),
            _ => {}
        }
        CallWindowProcW(MINIQUAD_PROCEDURE.get(), window, message, word, long)
    }
}

unsafe fn first_dropped_path(drop: HDROP) -> Option<PathBuf> {
    // SAFETY: the caller passes the handle of a drop, and the buffer has the capacity that is stated.
    unsafe {
        let mut path = vec![0; DragQueryFileW(drop, 0, ptr::null_mut(), 0) as usize + 1];
        let length = DragQueryFileW(drop, 0, path.as_mut_ptr(), path.len() as u32) as usize;
        (length > 0).then(|| OsString::from_wide(&path[..length]).into())
    }
}
