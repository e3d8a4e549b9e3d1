//! An audio queue of macOS.

use std::ffi::c_void;
use std::ptr;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use super::{Chunk, Device};
use crate::sound::RATE;

const BUFFERS: usize = 5;
const LINEAR_PCM: u32 = u32::from_be_bytes(*b"lpcm");
const SIGNED_AND_PACKED: u32 = 0b1100;
/// If no buffer comes back in this time, the device is gone.
const PATIENCE: Duration = Duration::from_secs(2);

type AudioQueue = *mut c_void;
type PlayedBuffers = SyncSender<FreeBuffer>;

/// `AudioStreamBasicDescription`
#[repr(C)]
struct StreamFormat {
    samples_a_second: f64,
    id: u32,
    flags: u32,
    bytes_a_packet: u32,
    frames_a_packet: u32,
    bytes_a_frame: u32,
    channels: u32,
    bits_a_sample: u32,
    reserved: u32,
}

/// The first fields of `AudioQueueBuffer`.
#[repr(C)]
struct QueueBuffer {
    capacity: u32,
    data: *mut Chunk,
    bytes: u32,
}

struct FreeBuffer(*mut QueueBuffer);

// SAFETY: a buffer that the queue has handed back belongs to whoever holds it.
unsafe impl Send for FreeBuffer {}

#[link(name = "AudioToolbox", kind = "framework")]
unsafe extern "C" {
    fn AudioQueueNewOutput(
        format: *const StreamFormat,
        on_played: unsafe extern "C" fn(*const c_void, AudioQueue, *mut QueueBuffer),
        user: *const c_void,
        run_loop: *const c_void,
        run_loop_mode: *const c_void,
        flags: u32,
        queue: *mut AudioQueue,
    ) -> i32;
    fn AudioQueueAllocateBuffer(queue: AudioQueue, bytes: u32, buffer: *mut *mut QueueBuffer) -> i32;
    fn AudioQueueEnqueueBuffer(
        queue: AudioQueue,
        buffer: *mut QueueBuffer,
        packets: u32,
        descriptions: *const c_void,
    ) -> i32;
    fn AudioQueueStart(queue: AudioQueue, time: *const c_void) -> i32;
    fn AudioQueueDispose(queue: AudioQueue, at_once: u8) -> i32;
}

unsafe extern "C" fn on_played(user: *const c_void, _: AudioQueue, buffer: *mut QueueBuffer) {
    // SAFETY: `user` is the output's sender, which outlives its queue.
    let _ = unsafe { &*user.cast::<PlayedBuffers>() }.try_send(FreeBuffer(buffer));
}

struct QueueOutput {
    queue: AudioQueue,
    played: Arc<PlayedBuffers>,
    free: Receiver<FreeBuffer>,
    written: usize,
}

pub fn open() -> Option<impl Device> {
    let format = StreamFormat {
        samples_a_second: RATE as f64,
        id: LINEAR_PCM,
        flags: SIGNED_AND_PACKED,
        bytes_a_packet: 2,
        frames_a_packet: 1,
        bytes_a_frame: 2,
        channels: 1,
        bits_a_sample: 16,
        reserved: 0,
    };
    let (played, free) = sync_channel(BUFFERS);
    let played = Arc::new(played);
    let (user, mut queue) = (Arc::as_ptr(&played).cast(), ptr::null_mut());
    // SAFETY: the pointers are live. With no run loop, the queue calls back on a thread of its own.
    if unsafe { AudioQueueNewOutput(&format, on_played, user, ptr::null(), ptr::null(), 0, &mut queue) } != 0 {
        return None;
    }
    let output = QueueOutput { queue, played, free, written: 0 };
    for _ in 0..BUFFERS {
        let mut buffer = ptr::null_mut();
        // SAFETY: the queue is live, and frees its buffers when it is disposed of.
        if unsafe { AudioQueueAllocateBuffer(queue, size_of::<Chunk>() as u32, &mut buffer) } != 0 {
            return None;
        }
        output.played.try_send(FreeBuffer(buffer)).ok()?;
    }
    Some(output)
}

impl Device for QueueOutput {
    fn write(&mut self, chunk: &Chunk) -> Option<()> {
        let FreeBuffer(buffer) = self.free.recv_timeout(PATIENCE).ok()?;
        self.written += 1;
        // SAFETY: the buffer is ours until it is queued, and has room for one chunk.
        unsafe {
            (*buffer).data.write_unaligned(*chunk);
            (*buffer).bytes = size_of::<Chunk>() as u32;
            let queued = AudioQueueEnqueueBuffer(self.queue, buffer, 0, ptr::null()) == 0;
            // It starts once it is full, so that it does not run dry at once.
            (queued && (self.written != BUFFERS || AudioQueueStart(self.queue, ptr::null()) == 0)).then_some(())
        }
    }
}

impl Drop for QueueOutput {
    fn drop(&mut self) {
        // SAFETY: the queue is live, and calls back no more once this returns.
        unsafe { AudioQueueDispose(self.queue, 1) };
    }
}
