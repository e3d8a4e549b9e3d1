//! Progress and settings on disk.
