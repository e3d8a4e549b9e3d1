//! Windows' wave output.

use std::ffi::c_void;
use std::time::Duration;
use std::{ptr, thread};

use super::{CHUNK, Chunk, Device};
use crate::sound::RATE;

const BUFFERS: usize = 7;
const DEFAULT_DEVICE: u32 = u32::MAX;
const PCM: u16 = 1;
const IN_QUEUE: u32 = 0x10;
const POLL: Duration = Duration::from_millis(3);
/// A buffer that is still queued after this many polls means that the device is gone.
const MOST_POLLS: usize = 500;
const HEADER_SIZE: u32 = size_of::<WaveHeader>() as u32;

type WaveHandle = *mut c_void;

/// `WAVEFORMATEX`
#[repr(C)]
struct WaveFormat {
    tag: u16,
    channels: u16,
    samples_a_second: u32,
    bytes_a_second: u32,
    bytes_a_frame: u16,
    bits_a_sample: u16,
    extra_bytes: u16,
}

/// `WAVEHDR`
#[repr(C)]
#[derive(Default)]
struct WaveHeader {
    data: *mut Chunk,
    bytes: u32,
    bytes_recorded: u32,
    user: usize,
    flags: u32,
    loops: u32,
    next: usize,
    reserved: usize,
}

#[link(name = "winmm")]
unsafe extern "system" {
    fn waveOutOpen(
        handle: *mut WaveHandle,
        device: u32,
        format: *const WaveFormat,
        callback: usize,
        user: usize,
        flags: u32,
    ) -> u32;
    fn waveOutPrepareHeader(handle: WaveHandle, header: *mut WaveHeader, size: u32) -> u32;
    fn waveOutUnprepareHeader(handle: WaveHandle, header: *mut WaveHeader, size: u32) -> u32;
    fn waveOutWrite(handle: WaveHandle, header: *mut WaveHeader, size: u32) -> u32;
    fn waveOutReset(handle: WaveHandle) -> u32;
    fn waveOutClose(handle: WaveHandle) -> u32;
}

struct WaveOutput {
    handle: WaveHandle,
    /// Raw, because Windows writes to them from another thread. The one that was queued longest ago is first.
    headers: [*mut WaveHeader; BUFFERS],
}

pub fn open() -> Option<impl Device> {
    let format = WaveFormat {
        tag: PCM,
        channels: 1,
        samples_a_second: RATE as u32,
        bytes_a_second: 2 * RATE as u32,
        bytes_a_frame: 2,
        bits_a_sample: 16,
        extra_bytes: 0,
    };
    let mut handle = ptr::null_mut();
    // SAFETY: both pointers are to live locals.
    if unsafe { waveOutOpen(&mut handle, DEFAULT_DEVICE, &format, 0, 0, 0) } != 0 {
        return None;
    }
    let headers = std::array::from_fn(|_| {
        let data = Box::into_raw(Box::new([0; CHUNK]));
        Box::into_raw(Box::new(WaveHeader { data, bytes: size_of::<Chunk>() as u32, ..WaveHeader::default() }))
    });
    let output = WaveOutput { handle, headers };
    // SAFETY: the device is open, and the headers live until it is closed.
    let prepared = headers.iter().all(|&header| unsafe { waveOutPrepareHeader(handle, header, HEADER_SIZE) } == 0);
    prepared.then_some(output)
}

impl Device for WaveOutput {
    fn write(&mut self, chunk: &Chunk) -> Option<()> {
        let header = self.headers[0];
        self.headers.rotate_left(1);
        for _ in 0..MOST_POLLS {
            // SAFETY: the header is live, and its data is written only while Windows does not hold it.
            unsafe {
                if (&raw const (*header).flags).read_volatile() & IN_QUEUE == 0 {
                    (*header).data.write(*chunk);
                    return (waveOutWrite(self.handle, header, HEADER_SIZE) == 0).then_some(());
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
            for header in self.headers {
                if waveOutUnprepareHeader(self.handle, header, HEADER_SIZE) == 0 {
                    drop(Box::from_raw(Box::from_raw(header).data));
                }
            }
            waveOutClose(self.handle);
        }
    }
}
