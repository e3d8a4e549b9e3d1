//! NSAccessibility. AccessKit's subclassing adapter panics on a view that AppKit has begun to observe, as it may have
//! miniquad's by now. So the view's own class is given the three methods.

use std::ffi::{CStr, c_char, c_void};
use std::ptr;

use accesskit::{ActionHandler, ActivationHandler, TreeUpdate};
use accesskit_macos::{Adapter, NSPoint, QueuedEvents};
use macroquad::miniquad::native::apple::frameworks::{BOOL, NO, ObjcId, Sel, class, msg_send, sel, sel_impl};
use macroquad::miniquad::window;

use super::held::{ADAPTER, with_adapter};

#[link(name = "objc")]
unsafe extern "C" {
    fn class_addMethod(class: *const c_void, name: Sel, code: *const c_void, types: *const c_char) -> BOOL;
}

extern "C" fn children(_view: ObjcId, _name: Sel) -> ObjcId {
    with_adapter(|adapter, handler| Some(adapter.view_children(handler).cast())).unwrap_or(ptr::null_mut())
}

extern "C" fn focused_element(_view: ObjcId, _name: Sel) -> ObjcId {
    with_adapter(|adapter, handler| Some(adapter.focus(handler).cast())).unwrap_or(ptr::null_mut())
}

extern "C" fn hit_test(_view: ObjcId, _name: Sel, point: NSPoint) -> ObjcId {
    with_adapter(|adapter, handler| Some(adapter.hit_test(point, handler).cast())).unwrap_or(ptr::null_mut())
}

/// Its questions are answered only between frames, so the game must not sleep while it is on.
pub fn is_voice_over_on() -> bool {
    // SAFETY: these are AppKit's methods, with their types.
    unsafe {
        let workspace: ObjcId = msg_send![class!(NSWorkspace), sharedWorkspace];
        let is_on: BOOL = msg_send![workspace, isVoiceOverEnabled];
        is_on != NO
    }
}

pub struct MacAdapter;

impl MacAdapter {
    pub fn attach(handler: impl ActivationHandler + ActionHandler + Clone + 'static) -> MacAdapter {
        let methods: [(Sel, *const c_void, &CStr); 3] = [
            (sel!(accessibilityChildren), children as _, c"@@:"),
            (sel!(accessibilityFocusedUIElement), focused_element as _, c"@@:"),
            (sel!(accessibilityHitTest:), hit_test as _, c"@@:{CGPoint=dd}"),
        ];
        // SAFETY: miniquad's view lives as long as the main loop, and each method has the types that are stated.
        unsafe {
            let adapter = Adapter::new(window::apple_view().cast(), false, handler.clone());
            ADAPTER.set(Some((adapter, Box::new(handler))));
            for (name, code, types) in methods {
                class_addMethod(ptr::from_ref(class!(RenderViewClass)).cast(), name, code, types.as_ptr());
            }
        }
        MacAdapter
    }

    pub fn update(&mut self, tree: TreeUpdate) {
        with_adapter(|adapter, _| adapter.update_if_active(|| tree)).into_iter().for_each(QueuedEvents::raise);
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        with_adapter(|adapter, _| adapter.update_view_focus_state(has_focus)).into_iter().for_each(QueuedEvents::raise);
    }
}

impl Drop for MacAdapter {
    fn drop(&mut self) {
        ADAPTER.take();
    }
}
