//! A level being edited.
