//! Where Windows and macOS keep the adapter, since the system asks through plain functions that get no state of ours.

use std::cell::RefCell;

use accesskit::ActivationHandler;
#[cfg(target_os = "macos")]
use accesskit_macos::Adapter;
#[cfg(windows)]
use accesskit_windows::Adapter;

thread_local! {
    pub static ADAPTER: RefCell<Option<(Adapter, Box<dyn ActivationHandler>)>> = const { RefCell::new(None) };
}

/// What `act` gives is used only after the adapter is let go, since the system may then ask the window more.
pub fn with_adapter<T>(
    act: impl FnOnce(&mut Adapter, &mut (dyn ActivationHandler + 'static)) -> Option<T>,
) -> Option<T> {
    ADAPTER.with(|cell| {
        let mut both = cell.try_borrow_mut().ok()?;
        let (adapter, handler) = both.as_mut()?;
        act(adapter, &mut **handler)
    })
}
