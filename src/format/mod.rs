//! Bytes to levels, and back.
