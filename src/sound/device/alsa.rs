//! ALSA, loaded at run time. PipeWire and PulseAudio answer as its default device.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::OnceLock;

use libloading::Library;

use super::{Chunk, Device};
use crate::sound::RATE;

const PLAYBACK: c_int = 0;
const NATIVE_16_BIT: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED_WRITES: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 50_000;
/// Errors in one write after which the device counts as gone.
const MOST_RECOVERIES: usize = 3;

type Pcm = *mut c_void;

struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    _library: Library,
}

impl Alsa {
    fn load() -> Option<Alsa> {
        // ALSA prints its complaints unless it is given a handler. A C function may ignore its arguments.
        extern "C" fn keep_quiet() {}
        // SAFETY: the types are those of ALSA's headers, and the library is kept with its functions.
        unsafe {
            let library = Library::new("libasound.so.2").ok()?;
            library.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>("snd_lib_error_set_handler").ok()?(
                keep_quiet,
            );
            Some(Alsa {
                open: *library.get("snd_pcm_open").ok()?,
                set_params: *library.get("snd_pcm_set_params").ok()?,
                write: *library.get("snd_pcm_writei").ok()?,
                recover: *library.get("snd_pcm_recover").ok()?,
                close: *library.get("snd_pcm_close").ok()?,
                _library: library,
            })
        }
    }
}

struct AlsaOutput {
    alsa: &'static Alsa,
    pcm: Pcm,
}

pub fn open() -> Option<impl Device> {
    static ALSA: OnceLock<Option<Alsa>> = OnceLock::new();
    let alsa = ALSA.get_or_init(Alsa::load).as_ref()?;
    let mut pcm = std::ptr::null_mut();
    // SAFETY: `pcm` is used only once ALSA has filled it in.
    unsafe {
        if (alsa.open)(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
            return None;
        }
        let output = AlsaOutput { alsa, pcm };
        let (channels, may_resample) = (1, 1);
        let status = (alsa.set_params)(
            pcm,
            NATIVE_16_BIT,
            INTERLEAVED_WRITES,
            channels,
            RATE as c_uint,
            may_resample,
            LATENCY_MICROSECONDS,
        );
        (status >= 0).then_some(output)
    }
}

impl Device for AlsaOutput {
    fn write(&mut self, chunk: &Chunk) -> Option<()> {
        let (mut rest, mut recoveries) = (&chunk[..], 0);
        while !rest.is_empty() {
            // SAFETY: the device is open, and a frame is one sample.
            let written = unsafe { (self.alsa.write)(self.pcm, rest.as_ptr(), rest.len() as c_ulong) };
            if written > 0 {
                rest = rest.get(written as usize..)?;
                continue;
            }
            recoveries += 1;
            let silently = 1;
            // SAFETY: the device is open.
            if recoveries > MOST_RECOVERIES || unsafe { (self.alsa.recover)(self.pcm, written as c_int, silently) } < 0
            {
                return None;
            }
        }
        Some(())
    }
}

impl Drop for AlsaOutput {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
