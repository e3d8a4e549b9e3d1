//! Playing the music: one tune at a time, with a fade at each change. It is synthesised as it plays.

mod instrument;
mod score;

use instrument::Voice;
pub use score::Tune;

use super::RATE;

/// Scales the notes so that the music stays under the cues at the same volume.
const LEVEL: f32 = 0.13;
const FADE_SECONDS: f32 = 0.8;

#[derive(Default)]
pub struct MusicPlayer {
    /// The tune and the gain that were asked for. A gain of 0 pauses the tune.
    wanted: Option<(Tune, f32)>,
    performance: Option<Performance>,
    gain: f32,
}

struct Performance {
    tune: Tune,
    next_bar: usize,
    samples_to_next_bar: usize,
    voices: Vec<Voice>,
}

impl MusicPlayer {
    pub fn set(&mut self, tune: Tune, gain: f32) {
        self.wanted = Some((tune, gain));
    }

    pub fn is_audible(&self) -> bool {
        self.gain > 0.0 || self.wanted.is_some_and(|(_, gain)| gain > 0.0)
    }

    /// Overwrites `samples` with the next ones. Another tune begins only once the last has faded out.
    pub fn render(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        let Some((tune, wanted_gain)) = self.wanted.filter(|_| self.is_audible()) else { return };
        self.performance.take_if(|performance| performance.tune != tune && self.gain == 0.0);
        let performance = self.performance.get_or_insert_with(|| Performance::new(tune));
        performance.add_to(samples);
        let target = if performance.tune == tune { wanted_gain } else { 0.0 };
        let most_change = 1.0 / (FADE_SECONDS * RATE as f32);
        for sample in samples {
            self.gain = target.clamp(self.gain - most_change, self.gain + most_change);
            // Squared, equal steps of the setting sound about equal.
            *sample *= self.gain * self.gain;
        }
    }
}

impl Performance {
    fn new(tune: Tune) -> Performance {
        Performance { tune, next_bar: 0, samples_to_next_bar: RATE / 2, voices: Vec::new() }
    }

    fn add_to(&mut self, samples: &mut [f32]) {
        let in_samples = |seconds: f32| (seconds * RATE as f32) as usize;
        while self.samples_to_next_bar < samples.len() {
            let (seconds, notes) = score::bar(self.tune, self.next_bar);
            for note in notes {
                let wait = self.samples_to_next_bar + in_samples(note.start);
                self.voices.push(Voice::new(note.instrument, note.hertz, note.gain * LEVEL, wait));
            }
            self.next_bar += 1;
            self.samples_to_next_bar += in_samples(seconds);
        }
        self.samples_to_next_bar -= samples.len();
        self.voices.retain_mut(|voice| voice.add_to(samples));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::Building;

    fn rendered(player: &mut MusicPlayer, seconds: usize) -> Vec<f32> {
        let mut samples = vec![0.0; seconds * RATE];
        samples.chunks_mut(480).for_each(|chunk| player.render(chunk));
        samples
    }

    fn peak(samples: impl Iterator<Item = f32>) -> f32 {
        samples.fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// A click is a sudden change of slope, which no sum of low notes has.
    fn sharpest_bend(samples: &[f32]) -> f32 {
        peak(samples.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]))
    }

    #[test]
    fn every_tune_is_its_own_and_is_quiet_with_no_click() {
        let mut heard: Vec<Vec<f32>> = Vec::new();
        for tune in Building::all().iter().map(|building| building.tune).chain([Tune::TOWN]) {
            let mut player = MusicPlayer::default();
            player.set(tune, 1.0);
            let samples = rendered(&mut player, 5);
            assert!((0.05..0.4).contains(&peak(samples.iter().copied())), "{tune:?}");
            assert!(sharpest_bend(&samples) < 0.02, "{tune:?}");
            assert!(!heard.contains(&samples), "{tune:?}");
            heard.push(samples);
        }
    }

    #[test]
    fn a_pause_and_a_change_of_tune_fade_and_the_tune_goes_on_after_a_pause() {
        let mut player = MusicPlayer::default();
        let mut samples = Vec::new();
        let mut bars = Vec::new();
        let library = Building::named("library").unwrap().tune;
        for (tune, gain) in [(Tune::TOWN, 1.0), (Tune::TOWN, 0.0), (Tune::TOWN, 1.0), (library, 1.0)] {
            player.set(tune, gain);
            samples.extend(rendered(&mut player, 2));
            assert_eq!(player.is_audible(), gain > 0.0);
            assert_eq!(peak(samples[samples.len() - RATE / 4..].iter().copied()) > 0.0, gain > 0.0);
            bars.push(player.performance.as_ref().map(|performance| (performance.tune, performance.next_bar)).unwrap());
        }
        assert_eq!(bars, [(Tune::TOWN, 1), (Tune::TOWN, 1), (Tune::TOWN, 2), (library, 1)]);
        assert!(sharpest_bend(&samples) < 0.01);
    }
}
