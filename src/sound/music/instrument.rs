//! The instruments of the music. Each note is a few sine waves that die away.

use std::f32::consts::TAU;

use serde::Deserialize;

use crate::sound::RATE;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Instrument {
    Piano,
    Harp,
    MusicBox,
    Marimba,
    Flute,
    Bass,
}

/// A sine wave's pitch as a multiple of the note's, its gain, and the seconds in which it falls to about a third.
type Partial = (f32, f32, f32);

impl Instrument {
    /// The seconds that a note takes to swell, and its partials.
    fn sound(self) -> (f32, [Partial; 3]) {
        match self {
            Instrument::Piano => (0.008, [(1.0, 1.0, 0.9), (2.0, 0.3, 0.5), (3.0, 0.08, 0.25)]),
            Instrument::Harp => (0.005, [(1.0, 1.0, 0.6), (2.0, 0.35, 0.25), (3.0, 0.15, 0.12)]),
            Instrument::MusicBox => (0.004, [(1.0, 0.8, 0.9), (2.0, 0.12, 0.4), (5.4, 0.05, 0.07)]),
            Instrument::Marimba => (0.005, [(1.0, 1.3, 0.3), (4.0, 0.2, 0.07), (9.2, 0.03, 0.025)]),
            Instrument::Flute => (0.12, [(1.0, 1.1, 0.7), (2.0, 0.15, 0.6), (3.0, 0.07, 0.5)]),
            Instrument::Bass => (0.02, [(1.0, 1.0, 1.0), (2.0, 0.3, 0.6), (3.0, 0.06, 0.3)]),
        }
    }
}

/// Below this a wave is less than the smallest step of a 16-bit sample.
const SILENT: f32 = 1e-5;

/// A dying sine wave, as a point that turns about the origin and draws in. A sample costs no call of `sin`.
struct Oscillator {
    point: (f32, f32),
    turn: (f32, f32),
}

/// A note that is sounding, or about to.
pub struct Voice {
    samples_to_wait: usize,
    /// From 0 to 1.
    swell: f32,
    swell_per_sample: f32,
    oscillators: Vec<Oscillator>,
}

impl Voice {
    pub fn new(instrument: Instrument, hertz: f32, gain: f32, samples_to_wait: usize) -> Voice {
        let (attack, partials) = instrument.sound();
        let oscillator = |(multiple, share, seconds): Partial| {
            let (sin, cos) = (TAU * hertz * multiple / RATE as f32).sin_cos();
            let decay = (-1.0 / (seconds * RATE as f32)).exp();
            Oscillator { point: (gain * share, 0.0), turn: (decay * cos, decay * sin) }
        };
        let swell_per_sample = 1.0 / (attack * RATE as f32);
        Voice { samples_to_wait, swell: 0.0, swell_per_sample, oscillators: partials.map(oscillator).into() }
    }

    /// Adds its next samples. False once it has died away.
    pub fn add_to(&mut self, samples: &mut [f32]) -> bool {
        let waited = self.samples_to_wait.min(samples.len());
        self.samples_to_wait -= waited;
        for sample in &mut samples[waited..] {
            self.swell = (self.swell + self.swell_per_sample).min(1.0);
            for Oscillator { point: (x, y), turn: (cos, sin) } in &mut self.oscillators {
                let turned_x = *x * *cos - *y * *sin;
                *y = *x * *sin + *y * *cos;
                *x = turned_x;
                *sample += *y * self.swell;
            }
        }
        self.oscillators.retain(|oscillator| oscillator.point.0.abs() + oscillator.point.1.abs() > SILENT);
        !self.oscillators.is_empty()
    }
}
