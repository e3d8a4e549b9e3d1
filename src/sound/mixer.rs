//! The sound thread: it adds cues together and feeds the device, then lets go of it and sleeps.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::CueRequest;
use super::device::{CHUNK, Chunk, Device};
use super::synth::Synth;

/// Opening a device takes a moment, so it stays open through a pause of two seconds.
const QUIET_CHUNKS: usize = 2 * super::RATE / CHUNK;
/// How long a missing device is left alone. Headphones may be plugged in later.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// Runs until the sender is dropped.
pub fn run<D: Device>(requests: &Receiver<CueRequest>, mut open: impl FnMut() -> Option<D>) {
    let mut synth = Synth::new();
    let mut failed_at: Option<Instant> = None;
    for first in requests {
        if failed_at.is_none_or(|time| time.elapsed() >= RETRY_AFTER) {
            let played = open().and_then(|device| play_until_quiet(device, first, requests, &mut synth));
            failed_at = played.is_none().then(Instant::now);
        }
    }
}

/// `None` if the device stops working.
fn play_until_quiet(
    mut device: impl Device,
    first: CueRequest,
    requests: &Receiver<CueRequest>,
    synth: &mut Synth,
) -> Option<()> {
    let mut coming: VecDeque<f32> = VecDeque::new();
    let mut starting = vec![first];
    let mut quiet_chunks = 0;
    while quiet_chunks < QUIET_CHUNKS {
        for request in requests.try_iter().take(super::QUEUE) {
            // Twenty steps at one instant would only be one loud step.
            if starting.iter().all(|other| other.cue != request.cue) {
                starting.push(request);
            }
        }
        for CueRequest { cue, gain } in starting.drain(..) {
            let samples = synth.render(cue);
            coming.resize(coming.len().max(samples.len()), 0.0);
            coming.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample * gain);
        }
        quiet_chunks = if coming.is_empty() { quiet_chunks + 1 } else { 0 };
        // `tanh` rounds off a loud sum where clipping would crackle.
        let chunk: Chunk = std::array::from_fn(|_| coming.pop_front().map_or(0, |sum| (sum.tanh() * 32_767.0) as i16));
        device.write(&chunk)?;
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};
    use std::thread;

    use super::*;
    use crate::sound::Cue;

    /// Hands over all that it was given when it is closed.
    struct Recorder(Vec<i16>, Sender<Vec<i16>>);

    impl Device for Recorder {
        fn write(&mut self, chunk: &Chunk) -> Option<()> {
            self.0.extend(chunk);
            Some(())
        }
    }

    impl Drop for Recorder {
        fn drop(&mut self) {
            self.1.send(std::mem::take(&mut self.0)).unwrap();
        }
    }

    fn queued(cues: &[Cue]) -> Receiver<CueRequest> {
        let (sender, requests) = channel();
        cues.iter().for_each(|&cue| sender.send(CueRequest { cue, gain: 1.0 }).unwrap());
        requests
    }

    fn recorded(cues: &[Cue]) -> Vec<i16> {
        let (closed, recordings) = channel();
        run(&queued(cues), || Some(Recorder(Vec::new(), closed.clone())));
        recordings.recv().unwrap()
    }

    #[test]
    fn the_device_is_released_after_a_pause_and_opened_again_for_the_next_cue() {
        let ((sender, requests), (closed, recordings)) = (channel(), channel());
        let mixer = thread::spawn(move || run(&requests, || Some(Recorder(Vec::new(), closed.clone()))));
        let peaks = [1.0, 0.1].map(|gain| {
            sender.send(CueRequest { cue: Cue::Undo, gain }).unwrap();
            recordings.recv().unwrap().into_iter().max().unwrap()
        });
        assert!(peaks[1] > 100 && peaks[0] > 7 * peaks[1], "{peaks:?}");
        drop(sender);
        mixer.join().unwrap();
        assert_eq!(recordings.iter().count(), 0);
    }

    #[test]
    fn different_cues_sound_together_and_a_burst_of_one_sounds_once() {
        let (win, both) = (recorded(&[Cue::Win]), recorded(&[Cue::Win, Cue::Lock]));
        assert!(both.len() == win.len() && both[..CHUNK] != win[..CHUNK]);
        assert!(recorded(&[Cue::Win; 9]) == win);
    }

    #[test]
    fn a_missing_or_broken_device_is_not_tried_at_every_cue() {
        struct Unplugged;
        impl Device for Unplugged {
            fn write(&mut self, _: &Chunk) -> Option<()> {
                None
            }
        }
        for exists in [false, true] {
            let mut tries = 0;
            run(&queued(&[Cue::Step; 100]), || {
                tries += 1;
                exists.then_some(Unplugged)
            });
            assert_eq!(tries, 1);
        }
    }
}
