//! AT-SPI. The adapter's own thread waits on the session bus, and ends at once if there is none.

use accesskit::{ActionHandler, ActivationHandler, DeactivationHandler, TreeUpdate};
use accesskit_unix::Adapter;

pub struct UnixAdapter(Adapter);

impl UnixAdapter {
    pub fn attach(
        handler: impl ActivationHandler + ActionHandler + DeactivationHandler + Clone + Send + 'static,
    ) -> UnixAdapter {
        UnixAdapter(Adapter::new(handler.clone(), handler.clone(), handler))
    }

    pub fn update(&mut self, tree: TreeUpdate) {
        self.0.update_if_active(|| tree);
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        self.0.update_window_focus_state(has_focus);
    }
}
