//! Drawing a level with the mouse.
