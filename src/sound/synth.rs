//! Each cue as a few notes, and the notes as samples.

use std::f32::consts::TAU;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{Cue, RATE};

/// Long enough that no note begins with a click.
const ATTACK_SECONDS: f32 = 0.004;

#[derive(Clone, Copy)]
enum Timbre {
    Round,
    /// With overtones that fade first.
    Bell,
    /// Noise, with little above the pitch.
    Rustle,
}

struct SynthNote {
    timbre: Timbre,
    /// When it starts and how long it lasts, in seconds.
    time: (f32, f32),
    /// In hertz, at its start and its end.
    pitch: (f32, f32),
    gain: f32,
}

fn notes(cue: Cue) -> Vec<SynthNote> {
    use Timbre::{Bell, Round, Rustle};
    let note = |timbre, time, pitch, gain| SynthNote { timbre, time, pitch, gain };
    let run = |timbre, pitches: &[f32], (first, gap, length): (f32, f32, f32), gain| {
        let starts = (0..).map(|n| first + gap * n as f32);
        pitches.iter().zip(starts).map(|(&pitch, at)| note(timbre, (at, length), (pitch, pitch), gain)).collect()
    };
    let with = |mut notes: Vec<SynthNote>, more: Vec<SynthNote>| {
        notes.extend(more);
        notes
    };
    match cue {
        Cue::Step => {
            vec![note(Round, (0.0, 0.05), (330.0, 230.0), 0.13), note(Rustle, (0.0, 0.03), (1500.0, 700.0), 0.08)]
        }
        Cue::Push => {
            vec![note(Round, (0.0, 0.11), (200.0, 150.0), 0.2), note(Rustle, (0.0, 0.15), (900.0, 400.0), 0.25)]
        }
        Cue::Bump => {
            vec![note(Bell, (0.0, 0.13), (170.0, 90.0), 0.26), note(Rustle, (0.0, 0.03), (600.0, 300.0), 0.18)]
        }
        Cue::Lock => vec![
            note(Rustle, (0.0, 0.025), (4000.0, 2500.0), 0.16),
            note(Bell, (0.02, 0.12), (659.3, 659.3), 0.15),
            note(Bell, (0.08, 0.26), (987.8, 987.8), 0.17),
        ],
        Cue::Warp => {
            vec![note(Round, (0.0, 0.24), (300.0, 900.0), 0.14), note(Rustle, (0.0, 0.22), (700.0, 3000.0), 0.09)]
        }
        Cue::Slide => {
            vec![note(Rustle, (0.0, 0.3), (5000.0, 2200.0), 0.12), note(Round, (0.0, 0.26), (1320.0, 1570.0), 0.04)]
        }
        Cue::Turn => {
            vec![note(Round, (0.0, 0.07), (520.0, 780.0), 0.13), note(Round, (0.06, 0.1), (780.0, 1040.0), 0.11)]
        }
        Cue::Fill => vec![
            note(Round, (0.0, 0.14), (520.0, 180.0), 0.12),
            note(Bell, (0.12, 0.2), (110.0, 70.0), 0.28),
            note(Rustle, (0.12, 0.16), (700.0, 250.0), 0.2),
        ],
        Cue::Sofa => vec![note(Bell, (0.0, 0.2), (120.0, 135.0), 0.17), note(Rustle, (0.0, 0.22), (450.0, 300.0), 0.3)],
        Cue::Unroll => with(
            run(Round, &[147.0, 165.0, 196.0, 220.0, 262.0, 294.0], (0.0, 0.085, 0.12), 0.16),
            vec![
                note(Rustle, (0.0, 0.6), (500.0, 1100.0), 0.2),
                note(Rustle, (0.56, 0.12), (1200.0, 300.0), 0.24),
                note(Round, (0.56, 0.14), (150.0, 80.0), 0.2),
            ],
        ),
        Cue::Freeze => with(
            run(Bell, &[2637.0, 2093.0, 2349.3, 1760.0, 2093.0, 1568.0, 1318.5], (0.03, 0.07, 0.26), 0.06),
            vec![note(Rustle, (0.0, 0.7), (6000.0, 2500.0), 0.08), note(Round, (0.0, 0.3), (98.0, 98.0), 0.1)],
        ),
        Cue::Belt => with(
            run(Rustle, &[900.0, 1100.0, 1300.0, 1500.0, 1700.0, 1900.0, 2100.0], (0.1, 0.075, 0.03), 0.18),
            vec![
                note(Round, (0.0, 0.08), (880.0, 880.0), 0.1),
                note(Bell, (0.06, 0.45), (70.0, 190.0), 0.17),
                note(Bell, (0.3, 0.45), (150.0, 260.0), 0.12),
            ],
        ),
        Cue::Doors => with(
            run(Bell, &[587.3, 740.0, 880.0, 1174.7], (0.32, 0.07, 0.4), 0.1),
            vec![note(Bell, (0.16, 0.16), (210.0, 340.0), 0.12), note(Rustle, (0.16, 0.2), (500.0, 1400.0), 0.12)],
        ),
        Cue::Passage => {
            vec![note(Round, (0.0, 0.12), (880.0, 330.0), 0.11), note(Bell, (0.12, 0.2), (440.0, 1174.7), 0.11)]
        }
        Cue::Letter => with(
            run(Bell, &[1318.5, 1568.0, 2093.0], (0.07, 0.08, 0.32), 0.1),
            vec![note(Rustle, (0.0, 0.09), (2500.0, 5000.0), 0.13)],
        ),
        Cue::Undo => vec![note(Round, (0.0, 0.09), (560.0, 360.0), 0.15)],
        Cue::Win => vec![
            note(Bell, (0.0, 0.3), (523.3, 523.3), 0.16),
            note(Bell, (0.1, 0.3), (659.3, 659.3), 0.16),
            note(Bell, (0.2, 0.3), (784.0, 784.0), 0.16),
            note(Bell, (0.32, 0.62), (1046.5, 1046.5), 0.18),
            note(Round, (0.32, 0.62), (261.6, 261.6), 0.12),
        ],
    }
}

pub struct Synth(Pcg32);

/// Whether a cue is a few notes of a tune, which may last longer than a move and has to stay in key.
fn is_tune(cue: Cue) -> bool {
    matches!(cue, Cue::Unroll | Cue::Freeze | Cue::Belt | Cue::Doors | Cue::Letter | Cue::Win)
}

impl Synth {
    pub fn new() -> Synth {
        Synth(Pcg32::new(1, 1))
    }

    /// Samples from -1 to 1. Pitch and loudness differ a little each time, so that a long walk does not drone.
    pub fn render(&mut self, cue: Cue) -> Vec<f32> {
        let tuning = 1.0 + self.noise() * if cue == Cue::Lock || is_tune(cue) { 0.015 } else { 0.06 };
        let loudness = 0.92 + self.noise() * 0.08;
        let mut samples = Vec::new();
        for note in notes(cue) {
            let (first, length) = (sample_count(note.time.0), sample_count(note.time.1));
            samples.resize(samples.len().max(first + length), 0.0);
            let (mut phase, mut smoothed) = (0.0_f32, 0.0);
            for (index, sample) in samples[first..][..length].iter_mut().enumerate() {
                let progress = index as f32 / length as f32;
                let advance = TAU * tuning * (note.pitch.0 + (note.pitch.1 - note.pitch.0) * progress) / RATE as f32;
                phase = (phase + advance) % TAU;
                let fade = (1.0 - progress).powi(2);
                let wave = match note.timbre {
                    Timbre::Round => phase.sin(),
                    Timbre::Bell => phase.sin() + fade * (0.3 * (2.0 * phase).sin() + 0.12 * (3.0 * phase).sin()),
                    Timbre::Rustle => {
                        smoothed += advance * (self.noise() - smoothed);
                        2.0 * smoothed
                    }
                };
                let attack = (index as f32 / sample_count(ATTACK_SECONDS) as f32).min(1.0);
                *sample += wave * attack * fade * note.gain * loudness;
            }
        }
        samples
    }

    /// From -1 to 1.
    fn noise(&mut self) -> f32 {
        self.0.next_u32().cast_signed() as f32 / i32::MAX as f32
    }
}

fn sample_count(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_short_and_soft_with_no_click_and_never_the_same_twice() {
        let mut synth = Synth::new();
        for cue in [
            Cue::Step,
            Cue::Push,
            Cue::Bump,
            Cue::Lock,
            Cue::Warp,
            Cue::Slide,
            Cue::Turn,
            Cue::Fill,
            Cue::Sofa,
            Cue::Unroll,
            Cue::Freeze,
            Cue::Belt,
            Cue::Doors,
            Cue::Passage,
            Cue::Letter,
            Cue::Undo,
            Cue::Win,
        ] {
            let samples = synth.render(cue);
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!(samples.len() <= sample_count(if is_tune(cue) { 1.0 } else { 0.35 }), "{cue:?}");
            assert!((0.05..0.45).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001, "{cue:?}");
            assert!(samples != synth.render(cue), "{cue:?}");
        }
    }
}
