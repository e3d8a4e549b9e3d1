//! Synthesised sound. With no sound device it is silent, and says nothing about it.

mod device;
mod mixer;
mod synth;

use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

/// Samples a second, of one channel.
const RATE: usize = 48_000;
/// Cues past this many are dropped while the device is slow, so the window never waits for it.
const QUEUE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Step,
    Push,
    Bump,
    Lock,
    Warp,
    Undo,
    Win,
}

struct CueRequest {
    cue: Cue,
    gain: f32,
}

pub struct Speaker {
    mixer: Option<SyncSender<CueRequest>>,
}

impl Speaker {
    /// Returns at once. The device is opened by the mixer's thread, when there is something to play.
    pub fn open() -> Speaker {
        let (sender, requests) = sync_channel(QUEUE);
        let thread = thread::Builder::new().name("sound".to_owned()).spawn(move || mixer::run(&requests, device::open));
        Speaker { mixer: thread.is_ok().then_some(sender) }
    }

    pub fn silent() -> Speaker {
        Speaker { mixer: None }
    }

    /// `volume` is from 0 to 1. At 0 the device is left alone.
    pub fn play(&mut self, cue: Cue, volume: f32) {
        if let Some(mixer) = &self.mixer
            && volume > 0.0
        {
            // Squared, equal steps of the setting sound about equal.
            let _ = mixer.try_send(CueRequest { cue, gain: volume.min(1.0).powi(2) });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_muted_cue_is_never_sent_and_a_stuck_mixer_holds_nothing_up() {
        let (sender, requests) = sync_channel(QUEUE);
        let mut speaker = Speaker { mixer: Some(sender) };
        for volume in [0.0, -1.0, f32::NAN, 0.5, 7.0] {
            speaker.play(Cue::Step, volume);
        }
        assert_eq!(requests.try_iter().map(|request| request.gain).collect::<Vec<_>>(), [0.25, 1.0]);
        (0..1_000).for_each(|_| speaker.play(Cue::Win, 1.0));
        assert_eq!(requests.try_iter().count(), QUEUE);
    }
}
