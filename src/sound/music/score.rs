//! The town's theme, and each building's variation on it, as notes.

use std::num::NonZeroU8;

use serde::Deserialize;

use super::instrument::Instrument;

/// A piece of music: the theme as it is played in one place.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    /// The melody's first degree, as a MIDI note number.
    key: i32,
    beats_per_minute: NonZeroU8,
    rhythm: Rhythm,
    lead: Instrument,
    /// It plays the accompaniment.
    backing: Instrument,
    accompaniment: Accompaniment,
}

impl Tune {
    /// What plays outside the buildings.
    pub const TOWN: Tune = Tune {
        key: 65,
        beats_per_minute: NonZeroU8::new(76).unwrap(),
        rhythm: Rhythm::Dotted,
        lead: Instrument::Piano,
        backing: Instrument::Harp,
        accompaniment: Accompaniment::Rolling,
    };
}

/// One bar: the root of its chord, and four melody notes. Both are degrees of the scale from 1, and 0 is a rest.
type ThemeBar = (i32, [i32; 4]);

const VERSE: [ThemeBar; 8] = [
    (1, [3, 5, 8, 5]),
    (6, [6, 0, 5, 3]),
    (4, [4, 6, 8, 6]),
    (5, [5, 0, 0, 0]),
    (1, [3, 5, 8, 9]),
    (6, [10, 0, 8, 6]),
    (5, [5, 4, 2, 2]),
    (1, [1, 0, 0, 0]),
];
const BRIDGE: [ThemeBar; 8] = [
    (4, [6, 0, 8, 6]),
    (1, [5, 0, 3, 0]),
    (2, [4, 3, 2, 4]),
    (6, [3, 0, 0, 0]),
    (4, [6, 0, 8, 10]),
    (1, [8, 0, 5, 0]),
    (2, [6, 4, 2, 6]),
    (5, [5, 0, 0, 0]),
];

#[derive(Clone, Copy)]
enum Melody {
    Alone,
    /// With a note of the chord under each long note.
    Harmonised,
    /// Only the first note of every second bar, which gives the ear a rest.
    Sparse,
}

/// The sections in order. Then they begin again.
const FORM: [(&[ThemeBar; 8], Melody); 6] = [
    (&VERSE, Melody::Alone),
    (&VERSE, Melody::Harmonised),
    (&BRIDGE, Melody::Alone),
    (&VERSE, Melody::Sparse),
    (&BRIDGE, Melody::Harmonised),
    (&BRIDGE, Melody::Sparse),
];

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Rhythm {
    Even,
    Dotted,
    Swung,
    Waltz,
    Lilt,
}

impl Rhythm {
    /// The beats in a bar, and the beat on which each of the theme's four notes falls.
    fn beats(self) -> (f32, [f32; 4]) {
        match self {
            Rhythm::Even => (4.0, [0.0, 1.0, 2.0, 3.0]),
            Rhythm::Dotted => (4.0, [0.0, 1.5, 2.0, 3.0]),
            Rhythm::Swung => (4.0, [0.0, 1.67, 2.0, 3.67]),
            Rhythm::Waltz => (3.0, [0.0, 1.0, 2.0, 2.5]),
            Rhythm::Lilt => (3.0, [0.0, 1.0, 1.5, 2.5]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Accompaniment {
    Rolling,
    Slow,
    OffBeat,
    Ticking,
    OomPahPah,
    Rocking,
}

impl Accompaniment {
    /// The notes of a bar: each one's beat, and its degrees above the chord's root.
    fn figure(self) -> &'static [(f32, i32)] {
        match self {
            Accompaniment::Rolling => &[(0.5, 4), (1.0, 7), (1.5, 9), (2.5, 7), (3.0, 4)],
            Accompaniment::Slow => &[(1.0, 4), (2.0, 9), (3.0, 7)],
            Accompaniment::OffBeat => &[(1.0, 4), (1.0, 9), (3.0, 4), (3.0, 9)],
            Accompaniment::Ticking => &[(0.5, 7), (1.0, 4), (1.5, 7), (2.0, 2), (2.5, 7), (3.0, 4), (3.5, 7)],
            Accompaniment::OomPahPah => &[(1.0, 4), (1.0, 9), (2.0, 4), (2.0, 9)],
            Accompaniment::Rocking => &[(0.5, 4), (1.0, 9), (1.5, 7), (2.0, 9), (2.5, 4)],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ScoreNote {
    pub instrument: Instrument,
    /// In seconds from the start of its bar.
    pub start: f32,
    pub hertz: f32,
    pub gain: f32,
}

/// A bar's length in seconds, and its notes.
pub fn bar(tune: Tune, number: usize) -> (f32, Vec<ScoreNote>) {
    let Tune { key, lead, backing, .. } = tune;
    let ((beats, onsets), beats_per_minute) = (tune.rhythm.beats(), f32::from(tune.beats_per_minute.get()));
    let (section, melody) = FORM[number / 8 % FORM.len()];
    let (root, degrees) = section[number % 8];
    let mut notes: Vec<ScoreNote> = Vec::new();
    let mut add = |instrument: Instrument, beat: f32, degree: i32, gain: f32| {
        notes.push(ScoreNote { instrument, start: beat * 60.0 / beats_per_minute, hertz: hertz(key, degree), gain });
    };
    // The high chords are taken an octave down, so that the accompaniment stays under the melody.
    let low_root = if root > 3 { root - 14 } else { root - 7 };
    add(Instrument::Bass, 0.0, low_root, 0.5);
    tune.accompaniment.figure().iter().for_each(|&(beat, above)| add(backing, beat, low_root + above, 0.26));
    for (slot, (beat, degree)) in onsets.into_iter().zip(degrees).enumerate().filter(|(_, (_, degree))| *degree > 0) {
        let accent = if slot == 0 { 0.7 } else { 0.55 };
        match melody {
            Melody::Alone | Melody::Harmonised => add(lead, beat, degree, accent),
            Melody::Sparse if slot == 0 && number.is_multiple_of(2) => add(lead, beat, degree, 0.45),
            Melody::Sparse => {}
        }
        if let (Melody::Harmonised, 0 | 2) = (melody, slot) {
            let is_in_chord = |degree: &i32| [0, 2, 4].contains(&(degree - root).rem_euclid(7));
            (degree - 5..=degree - 2).rev().find(is_in_chord).into_iter().for_each(|under| add(lead, beat, under, 0.3));
        }
    }
    (beats * 60.0 / beats_per_minute, notes)
}

/// The pitch of a degree of the major scale, where 1 is the key's own note and 8 the octave above.
fn hertz(key: i32, degree: i32) -> f32 {
    const SEMITONES: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
    let midi = key + 12 * (degree - 1).div_euclid(7) + SEMITONES[(degree - 1).rem_euclid(7) as usize];
    440.0 * ((midi - 69) as f32 / 12.0).exp2()
}
