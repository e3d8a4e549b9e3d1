//! Windows' wave output.

use std::time::Duration;
use std::{ptr, thread};

use windows_sys::Win32::Media::Audio::{
    CALLBACK_NULL, HWAVEOUT, WAVE_FORMAT_PCM, WAVE_MAPPER, WAVEFORMATEX, WAVEHDR, WHDR_INQUEUE, waveOutClose,
    waveOutOpen, waveOutPrepareHeader, waveOutReset, waveOutUnprepareHeader, waveOutWrite,
};

use super::{CHUNK, Chunk, Device};
use crate::sound::RATE;

const BUFFERS: usize = 7;
const POLL: Duration = Duration::from_millis(3);
/// A buffer that is still queued after this many polls means that the device is gone.
const MOST_POLLS: usize = 500;
const HEADER_SIZE: u32 = size_of::<WAVEHDR>() as u32;

/// A pointer to this is one to its header too. The header is packed, and is aligned here.
#[repr(C, align(8))]
struct WaveBuffer {
    header: WAVEHDR,
    samples: Chunk,
}

struct WaveOutput {
    handle: HWAVEOUT,
    /// Raw, because Windows writes to them from another thread. The one that was queued longest ago is first.
    buffers: [*mut WaveBuffer; BUFFERS],
}

pub fn open() -> Option<impl Device> {
    let format = WAVEFORMATEX {
        wFormatTag: WAVE_FORMAT_PCM as u16,
        nChannels: 1,
        nSamplesPerSec: RATE as u32,
        nAvgBytesPerSec: 2 * RATE as u32,
        nBlockAlign: 2,
        wBitsPerSample: 16,
        cbSize: 0,
    };
    let mut handle = ptr::null_mut();
    // SAFETY: both pointers are to live locals.
    if unsafe { waveOutOpen(&mut handle, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) } != 0 {
        return None;
    }
    let header = WAVEHDR { dwBufferLength: size_of::<Chunk>() as u32, ..WAVEHDR::default() };
    let buffers = std::array::from_fn(|_| Box::into_raw(Box::new(WaveBuffer { header, samples: [0; CHUNK] })));
    let output = WaveOutput { handle, buffers };
    // SAFETY: the device is open, and the buffers live until it is closed.
    let prepared = buffers.iter().all(|&buffer| unsafe {
        (*buffer).header.lpData = (&raw mut (*buffer).samples).cast();
        waveOutPrepareHeader(handle, buffer.cast(), HEADER_SIZE) == 0
    });
    prepared.then_some(output)
}

impl Device for WaveOutput {
    fn write(&mut self, chunk: &Chunk) -> Option<()> {
        let buffer = self.buffers[0];
        self.buffers.rotate_left(1);
        for _ in 0..MOST_POLLS {
            // SAFETY: the buffer is live, and its samples are written only while Windows does not hold it.
            unsafe {
                if (&raw const (*buffer).header.dwFlags).read_volatile() & WHDR_INQUEUE == 0 {
                    (*buffer).samples = *chunk;
                    return (waveOutWrite(self.handle, buffer.cast(), HEADER_SIZE) == 0).then_some(());
                }
            }
            thread::sleep(POLL);
        }
        None
    }
}

impl Drop for WaveOutput {
    fn drop(&mut self) {
        // SAFETY: a buffer is freed only once Windows has given it up.
        unsafe {
            waveOutReset(self.handle);
            for buffer in self.buffers {
                if waveOutUnprepareHeader(self.handle, buffer.cast(), HEADER_SIZE) == 0 {
                    drop(Box::from_raw(buffer));
                }
            }
            waveOutClose(self.handle);
        }
    }
}
