//! UI Automation. AccessKit's subclassing adapter needs a window that has not been shown, which miniquad does not give.

use accesskit::{ActionHandler, ActivationHandler, TreeUpdate};
use accesskit_windows::{Adapter, HWND, LPARAM, LRESULT, QueuedEvents, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;

use super::held::{ADAPTER, with_adapter};

/// The window's answer to `WM_GETOBJECT`, if it is AccessKit's to give.
pub fn answer_get_object(word: usize, long: isize) -> Option<isize> {
    let answer = with_adapter(|adapter, handler| adapter.handle_wm_getobject(WPARAM(word), LPARAM(long), handler))?;
    let result: LRESULT = answer.into();
    Some(result.0)
}

pub struct Win32Adapter;

impl Win32Adapter {
    pub fn attach(handler: impl ActivationHandler + ActionHandler + Clone + Send + 'static) -> Win32Adapter {
        // SAFETY: the current GL context is that of miniquad's window.
        let window = unsafe { WindowFromDC(wglGetCurrentDC()) };
        ADAPTER.set(Some((Adapter::new(HWND(window), false, handler.clone()), Box::new(handler))));
        Win32Adapter
    }

    pub fn update(&mut self, tree: TreeUpdate) {
        with_adapter(|adapter, _| adapter.update_if_active(|| tree)).into_iter().for_each(QueuedEvents::raise);
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        with_adapter(|adapter, _| adapter.update_window_focus_state(has_focus))
            .into_iter()
            .for_each(QueuedEvents::raise);
    }
}

impl Drop for Win32Adapter {
    fn drop(&mut self) {
        ADAPTER.take();
    }
}
