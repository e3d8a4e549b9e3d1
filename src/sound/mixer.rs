//! The sound thread: it adds cues and music together and feeds the device, then lets go of it and sleeps.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::device::{CHUNK, Chunk, Device};
use super::music::MusicPlayer;
use super::synth::Synth;
use super::{Cue, SoundRequest};

/// Opening a device takes a moment, so it stays open through a pause of two seconds.
const QUIET_CHUNKS: usize = 2 * super::RATE / CHUNK;
/// How long a missing device is left alone. Headphones may be plugged in later.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// Runs until the sender is dropped.
pub fn run<D: Device>(requests: &Receiver<SoundRequest>, open: impl FnMut() -> Option<D>) {
    run_retrying(requests, open, RETRY_AFTER);
}

fn run_retrying<D: Device>(requests: &Receiver<SoundRequest>, mut open: impl FnMut() -> Option<D>, pause: Duration) {
    let mut mixer = Mixer { synth: Synth::new(), music: MusicPlayer::default(), starting: Vec::new() };
    let mut failed_at: Option<Instant> = None;
    loop {
        mixer.starting.clear();
        // Music is asked for only once, so it has to come back by itself when the device does.
        let patience = match failed_at {
            Some(time) if mixer.music.is_audible() => pause.saturating_sub(time.elapsed()),
            _ => Duration::MAX,
        };
        match requests.recv_timeout(patience) {
            Ok(request) => mixer.take(request),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        let has_sound = !mixer.starting.is_empty() || mixer.music.is_audible();
        if has_sound && failed_at.is_none_or(|time| time.elapsed() >= pause) {
            let played = open().and_then(|device| mixer.play_until_quiet(device, requests));
            failed_at = played.is_none().then(Instant::now);
        }
    }
}

struct Mixer {
    synth: Synth,
    music: MusicPlayer,
    /// The cues that begin with the next chunk, and their gains.
    starting: Vec<(Cue, f32)>,
}

impl Mixer {
    fn take(&mut self, request: SoundRequest) {
        match request {
            SoundRequest::Music(tune, volume) => self.music.set(tune, volume),
            // Twenty steps at one instant would only be one loud step.
            SoundRequest::Cue(cue, _) if self.starting.iter().any(|&(other, _)| other == cue) => {}
            SoundRequest::Cue(cue, gain) => self.starting.push((cue, gain)),
        }
    }

    /// `None` if the device stops working.
    fn play_until_quiet(&mut self, mut device: impl Device, requests: &Receiver<SoundRequest>) -> Option<()> {
        let mut coming: VecDeque<f32> = VecDeque::new();
        let mut music = [0.0_f32; CHUNK];
        let mut quiet_chunks = 0;
        while quiet_chunks < QUIET_CHUNKS {
            requests.try_iter().take(super::QUEUE).for_each(|request| self.take(request));
            for (cue, gain) in self.starting.drain(..) {
                let samples = self.synth.render(cue);
                coming.resize(coming.len().max(samples.len()), 0.0);
                coming.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample * gain);
            }
            quiet_chunks = if coming.is_empty() && !self.music.is_audible() { quiet_chunks + 1 } else { 0 };
            self.music.render(&mut music);
            // `tanh` rounds off a loud sum where clipping would crackle.
            let chunk: Chunk =
                music.map(|music| ((music + coming.pop_front().unwrap_or(0.0)).tanh() * 32_767.0) as i16);
            device.write(&chunk)?;
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};
    use std::thread;

    use super::*;
    use crate::sound::Tune;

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

    fn queued(cues: &[Cue]) -> Receiver<SoundRequest> {
        let (sender, requests) = channel();
        cues.iter().for_each(|&cue| sender.send(SoundRequest::Cue(cue, 1.0)).unwrap());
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
            sender.send(SoundRequest::Cue(Cue::Undo, gain)).unwrap();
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
    fn music_holds_the_device_until_it_has_faded_out() {
        /// Asks for a pause after five seconds, which is longer than silence keeps a device open.
        struct Listener(Recorder, Option<Sender<SoundRequest>>);
        impl Device for Listener {
            fn write(&mut self, chunk: &Chunk) -> Option<()> {
                if let Some(sender) = self.1.take_if(|_| self.0.0.len() >= 500 * CHUNK) {
                    sender.send(SoundRequest::Music(Tune::TOWN, 0.0)).unwrap();
                }
                self.0.write(chunk)
            }
        }
        let ((sender, requests), (closed, recordings)) = (channel(), channel());
        sender.send(SoundRequest::Music(Tune::TOWN, 1.0)).unwrap();
        let mut listener = Some(Listener(Recorder(Vec::new(), closed), Some(sender)));
        run(&requests, || listener.take());
        let last_heard = recordings.recv().unwrap().iter().rposition(|&sample| sample != 0).unwrap();
        assert!((550..590).contains(&(last_heard / CHUNK)), "{last_heard}");
    }

    #[test]
    fn music_comes_back_with_the_device_and_needs_no_cue() {
        /// Plays until it has been given a sound, and then breaks.
        struct Failing(Sender<()>);
        impl Device for Failing {
            fn write(&mut self, chunk: &Chunk) -> Option<()> {
                if chunk.iter().all(|&sample| sample == 0) {
                    return Some(());
                }
                let _ = self.0.send(());
                None
            }
        }
        let ((sender, requests), (heard, hearings)) = (channel(), channel());
        sender.send(SoundRequest::Music(Tune::TOWN, 1.0)).unwrap();
        let mut devices = [Some(Failing(heard.clone())), None, Some(Failing(heard))].into_iter();
        thread::spawn(move || run_retrying(&requests, || devices.next().flatten(), Duration::from_millis(1)));
        for _ in 0..2 {
            hearings.recv_timeout(Duration::from_secs(60)).unwrap();
        }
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
