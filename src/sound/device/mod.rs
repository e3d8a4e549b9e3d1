//! The system's default sound output, reached with nothing to install at build time.
#![allow(unsafe_code, reason = "each output calls its system")]

#[cfg_attr(windows, path = "winmm.rs")]
#[cfg_attr(target_os = "macos", path = "audio_toolbox.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "alsa.rs")]
mod system;

pub use system::open;

/// Ten milliseconds.
pub const CHUNK: usize = super::RATE / 100;

pub type Chunk = [i16; CHUNK];

/// Dropping it releases the output.
pub trait Device {
    /// Waits until there is room for the chunk, which paces the mixer. `None` if the output no longer works.
    fn write(&mut self, chunk: &Chunk) -> Option<()>;
}
