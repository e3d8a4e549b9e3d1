//! macOS. Nothing here runs the application's event loop, which would draw again in the midst of a frame.

use std::cell::Cell;
use std::mem;
use std::path::PathBuf;
use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

use macroquad::miniquad::native::apple::apple_util::nsstring_to_string;
use macroquad::miniquad::native::apple::frameworks::{
    BOOL, NO, NSPoint, ObjcId, Sel, YES, c_void, class, msg_send, sel, sel_impl,
};
use macroquad::miniquad::window;

use crate::app::geometry::Point;
use crate::app::window::backend::Backend;
use crate::app::window::events::WindowEvent;
use crate::app::window::sizing::Monitor;

const FRAME: Duration = Duration::from_millis(16);
/// An event is counted a moment before it reaches the window, so the game stays awake this many seconds after one.
const AWAKE_AFTER_INPUT: f64 = 0.1;

type EventMethod = extern "C" fn(ObjcId, Sel, ObjcId);

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGEventSourceSecondsSinceLastEventType(source: i32, event_type: u32) -> f64;
}

#[link(name = "objc")]
unsafe extern "C" {
    fn method_setImplementation(method: *const c_void, code: *const c_void) -> *const c_void;
}

thread_local! {
    static MINIQUADS_FLAGS_CHANGED: Cell<Option<EventMethod>> = const { Cell::new(None) };
    static MINIQUADS_SCROLL_WHEEL: Cell<Option<EventMethod>> = const { Cell::new(None) };
    static WHEEL_HAS_NOTCHES: Cell<bool> = const { Cell::new(false) };
    static DROPPED_FILE: Cell<Option<PathBuf>> = const { Cell::new(None) };
}

static WAS_WOKEN: Mutex<bool> = Mutex::new(false);
static BELL: Condvar = Condvar::new();

pub fn wake() {
    if let Ok(mut was_woken) = WAS_WOKEN.lock() {
        *was_woken = true;
        BELL.notify_one();
    }
}

/// True if `wake` has been called since the last sleep.
fn sleep(most: Duration) -> bool {
    let Ok(was_woken) = WAS_WOKEN.lock() else { return true };
    BELL.wait_timeout_while(was_woken, most, |was_woken| !*was_woken).map_or(true, |(mut was, _)| mem::take(&mut was))
}

/// macOS fits a new window to the screen by itself.
pub fn connect() -> Result<(Backend, Option<Monitor>), String> {
    Ok((Backend::MacOs, None))
}

pub struct MacWindow {
    last_woken: Instant,
}

impl MacWindow {
    pub fn attach(_: Backend) -> MacWindow {
        // SAFETY: each new method has the signature of the one that it replaces.
        unsafe {
            let as_method = |code| mem::transmute::<*const c_void, Option<EventMethod>>(code);
            MINIQUADS_FLAGS_CHANGED.set(as_method(replace_method(sel!(flagsChanged:), flags_changed as _)));
            MINIQUADS_SCROLL_WHEEL.set(as_method(replace_method(sel!(scrollWheel:), scroll_wheel as _)));
            replace_method(sel!(performDragOperation:), take_drop as _);
        }
        MacWindow { last_woken: Instant::now() }
    }

    /// Sleeps for a frame, and says whether the player has just touched a key or the mouse that may be meant for the
    /// game. Other events cannot be seen from here, so they are let in twice a second.
    pub fn wait_for_event(&mut self, most: Duration) -> bool {
        const WHOLE_SESSION: i32 = 0;
        const ANY_INPUT: u32 = u32::MAX;
        if sleep(most.min(FRAME)) || super::adapter::is_voice_over_on() {
            return true;
        }
        let was_touched = CGEventSourceSecondsSinceLastEventType(WHOLE_SESSION, ANY_INPUT) < AWAKE_AFTER_INPUT;
        let woken =
            was_touched && (has_keys() || is_under_pointer()) || self.last_woken.elapsed() > Duration::from_millis(500);
        if woken {
            self.last_woken = Instant::now();
        }
        woken
    }

    pub fn correct(&mut self, event: WindowEvent, _is_typing: bool) -> Option<WindowEvent> {
        match event {
            // miniquad reports each move of the window as this.
            WindowEvent::FocusLost if has_keys() => None,
            // The size of a notch depends on how fast the wheel turns.
            WindowEvent::Wheel(turn) if WHEEL_HAS_NOTCHES.get() => {
                Some(WindowEvent::Wheel(turn.abs().ceil().copysign(turn)))
            }
            other => Some(other),
        }
    }

    pub fn follow_drag(&self, _last_seen: Point) -> Option<WindowEvent> {
        None
    }

    /// Also true in the midst of a resize, which may be the animation that maximises the window.
    pub fn fills_screen(&self) -> bool {
        const FULL_SCREEN: usize = 1 << 14;
        // SAFETY: these are methods of a window, with their types.
        unsafe {
            let style: usize = msg_send![game_window(), styleMask];
            let is_zoomed: BOOL = msg_send![game_window(), isZoomed];
            let is_changing: BOOL = msg_send![game_window(), inLiveResize];
            style & FULL_SCREEN != 0 || is_zoomed != NO || is_changing != NO
        }
    }

    pub fn poll(&mut self) -> Option<PathBuf> {
        DROPPED_FILE.take()
    }
}

fn game_window() -> ObjcId {
    // SAFETY: miniquad's view lives as long as the main loop.
    unsafe { msg_send![window::apple_view(), window] }
}

fn has_keys() -> bool {
    // SAFETY: this is a method of a window, with its type.
    let has_keys: BOOL = unsafe { msg_send![game_window(), isKeyWindow] };
    has_keys != NO
}

fn is_under_pointer() -> bool {
    // SAFETY: these are AppKit's methods, with their types.
    unsafe {
        let pointer: NSPoint = msg_send![class!(NSEvent), mouseLocation];
        let under: isize =
            msg_send![class!(NSWindow), windowNumberAtPoint: pointer belowWindowWithWindowNumber: 0isize];
        let ours: isize = msg_send![game_window(), windowNumber];
        under == ours
    }
}

/// Replaces a method of miniquad's view, and returns the old one.
///
/// # Safety
/// `code` must have the method's signature.
unsafe fn replace_method(name: Sel, code: *const c_void) -> *const c_void {
    // SAFETY: miniquad's view lives as long as the main loop.
    unsafe {
        let method = (*window::apple_view()).class().instance_method(name).expect("miniquad's view has this method");
        method_setImplementation(std::ptr::from_ref(method).cast(), code)
    }
}

/// miniquad learns of Control only from this.
extern "C" fn flags_changed(view: ObjcId, name: Sel, event: ObjcId) {
    const CONTROL: usize = 1 << 18;
    // SAFETY: AppKit passes an event.
    let flags: usize = unsafe { msg_send![event, modifierFlags] };
    if flags & CONTROL == 0
        && let Some(miniquads) = MINIQUADS_FLAGS_CHANGED.get()
    {
        miniquads(view, name, event);
    }
}

extern "C" fn scroll_wheel(view: ObjcId, name: Sel, event: ObjcId) {
    // SAFETY: AppKit passes an event of the wheel.
    let is_smooth: BOOL = unsafe { msg_send![event, hasPreciseScrollingDeltas] };
    WHEEL_HAS_NOTCHES.set(is_smooth == NO);
    if let Some(miniquads) = MINIQUADS_SCROLL_WHEEL.get() {
        miniquads(view, name, event);
    }
}

/// miniquad would read each file whole, and refuse a folder.
extern "C" fn take_drop(_view: ObjcId, _name: Sel, drag: ObjcId) -> BOOL {
    // SAFETY: these are AppKit's methods, with their types. A message to nothing answers nothing.
    unsafe {
        let pasteboard: ObjcId = msg_send![drag, draggingPasteboard];
        let address: ObjcId = msg_send![class!(NSURL), URLFromPasteboard: pasteboard];
        let address: ObjcId = msg_send![address, filePathURL];
        let path: ObjcId = msg_send![address, path];
        if path.is_null() {
            return NO;
        }
        DROPPED_FILE.set(Some(nsstring_to_string(path).into()));
    }
    YES
}
