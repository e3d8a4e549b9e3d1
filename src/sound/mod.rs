//! Synthesised sound. With no sound device it is silent, and says nothing about it.

mod device;
mod mixer;
mod music;
mod synth;

use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

pub use music::Tune;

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
    /// The mover or a box glides over ice.
    Slide,
    /// An arrow turns a slide.
    Turn,
    /// A box drops into a hole.
    Fill,
    /// A sofa is pushed.
    Sofa,
    /// A rug rolls out.
    Unroll,
    /// A fridge's frost runs.
    Freeze,
    /// A treadmill starts.
    Belt,
    /// The wardrobes open.
    Doors,
    /// Something passes through the wardrobes.
    Passage,
    /// The lost letter is picked up.
    Letter,
    Undo,
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum SoundRequest {
    /// With its gain.
    Cue(Cue, f32),
    /// With its volume.
    Music(Tune, f32),
}

pub struct Speaker {
    mixer: Option<SyncSender<SoundRequest>>,
    /// The last request for music that the mixer took.
    music: SoundRequest,
}

impl Speaker {
    /// Returns at once. The device is opened by the mixer's thread, when there is something to play.
    pub fn open() -> Speaker {
        let (sender, requests) = sync_channel(QUEUE);
        let thread = thread::Builder::new().name("sound".to_owned()).spawn(move || mixer::run(&requests, device::open));
        Speaker { mixer: thread.is_ok().then_some(sender), ..Speaker::silent() }
    }

    pub fn silent() -> Speaker {
        Speaker { mixer: None, music: SoundRequest::Music(Tune::TOWN, 0.0) }
    }

    /// `volume` is from 0 to 1. At 0 the device is left alone.
    pub fn play(&mut self, cue: Cue, volume: f32) {
        if let Some(mixer) = &self.mixer
            && volume > 0.0
        {
            // Squared, equal steps of the setting sound about equal.
            let _ = mixer.try_send(SoundRequest::Cue(cue, volume.min(1.0).powi(2)));
        }
    }

    /// Says what should be playing, and may be called every frame. `volume` is from 0 to 1, and 0 fades to a pause.
    pub fn play_music(&mut self, tune: Tune, volume: f32) {
        let request = SoundRequest::Music(tune, volume);
        if request != self.music && self.mixer.as_ref().is_some_and(|mixer| mixer.try_send(request).is_ok()) {
            self.music = request;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_muted_cue_is_never_sent_and_a_stuck_mixer_holds_nothing_up() {
        let (sender, requests) = sync_channel(QUEUE);
        let mut speaker = Speaker { mixer: Some(sender), ..Speaker::silent() };
        for volume in [0.0, -1.0, f32::NAN, 0.5, 7.0] {
            speaker.play(Cue::Step, volume);
        }
        assert_eq!(requests.try_iter().collect::<Vec<_>>(), [0.25, 1.0].map(|gain| SoundRequest::Cue(Cue::Step, gain)));
        (0..1_000).for_each(|_| speaker.play(Cue::Win, 1.0));
        speaker.play_music(Tune::TOWN, 0.5);
        assert_eq!(requests.try_iter().count(), QUEUE);
        // Music that found the queue full is asked for again, and then only once.
        (0..3).for_each(|_| speaker.play_music(Tune::TOWN, 0.5));
        assert_eq!(requests.try_iter().collect::<Vec<_>>(), [SoundRequest::Music(Tune::TOWN, 0.5)]);
    }
}
