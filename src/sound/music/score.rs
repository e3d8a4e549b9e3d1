//! The town's theme, and each building's variation on it, as notes.

use super::instrument::Instrument;

/// A piece of music: the theme as it is played in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Town,
    Cottage,
    Bakery,
    Library,
    IceRink,
    BuildingSite,
    ParcelDepot,
    Theatre,
    Manor,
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

/// The beats in a bar, and the beat on which each of the theme's four notes falls.
type Rhythm = (f32, [f32; 4]);

const EVEN: Rhythm = (4.0, [0.0, 1.0, 2.0, 3.0]);
const DOTTED: Rhythm = (4.0, [0.0, 1.5, 2.0, 3.0]);
const SWUNG: Rhythm = (4.0, [0.0, 1.67, 2.0, 3.67]);
const WALTZ: Rhythm = (3.0, [0.0, 1.0, 2.0, 2.5]);
const LILT: Rhythm = (3.0, [0.0, 1.0, 1.5, 2.5]);

/// The accompaniment of a bar: each note's beat, and its degrees above the chord's root.
type Accompaniment = &'static [(f32, i32)];

const ROLLING: Accompaniment = &[(0.5, 4), (1.0, 7), (1.5, 9), (2.5, 7), (3.0, 4)];
const SLOW: Accompaniment = &[(1.0, 4), (2.0, 9), (3.0, 7)];
const OFF_BEAT: Accompaniment = &[(1.0, 4), (1.0, 9), (3.0, 4), (3.0, 9)];
const TICKING: Accompaniment = &[(0.5, 7), (1.0, 4), (1.5, 7), (2.0, 2), (2.5, 7), (3.0, 4), (3.5, 7)];
const OOM_PAH_PAH: Accompaniment = &[(1.0, 4), (1.0, 9), (2.0, 4), (2.0, 9)];
const ROCKING: Accompaniment = &[(0.5, 4), (1.0, 9), (1.5, 7), (2.0, 9), (2.5, 4)];

struct Variation {
    /// The melody's first degree, as a MIDI note number.
    key: i32,
    beats_per_minute: f32,
    rhythm: Rhythm,
    lead: Instrument,
    accompaniment: (Instrument, Accompaniment),
}

impl Tune {
    fn variation(self) -> Variation {
        use Instrument::{Flute, Harp, Marimba, MusicBox, Piano};
        let (key, beats_per_minute, rhythm, lead, accompaniment) = match self {
            Tune::Town => (65, 76.0, DOTTED, Piano, (Harp, ROLLING)),
            Tune::Cottage => (67, 60.0, LILT, Flute, (Harp, ROCKING)),
            Tune::Bakery => (65, 88.0, SWUNG, Marimba, (Piano, OFF_BEAT)),
            Tune::Library => (63, 58.0, EVEN, Piano, (Piano, SLOW)),
            Tune::IceRink => (74, 92.0, WALTZ, MusicBox, (Harp, OOM_PAH_PAH)),
            Tune::BuildingSite => (62, 84.0, DOTTED, Marimba, (Marimba, OFF_BEAT)),
            Tune::ParcelDepot => (69, 80.0, EVEN, Harp, (Marimba, TICKING)),
            Tune::Theatre => (68, 84.0, WALTZ, Flute, (Piano, OOM_PAH_PAH)),
            Tune::Manor => (70, 64.0, DOTTED, MusicBox, (Piano, ROLLING)),
        };
        Variation { key, beats_per_minute, rhythm, lead, accompaniment }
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
    let Variation { key, beats_per_minute, rhythm: (beats, onsets), lead, accompaniment: (backing, figure) } =
        tune.variation();
    let (section, melody) = FORM[number / 8 % FORM.len()];
    let (root, degrees) = section[number % 8];
    let mut notes: Vec<ScoreNote> = Vec::new();
    let mut add = |instrument: Instrument, beat: f32, degree: i32, gain: f32| {
        notes.push(ScoreNote { instrument, start: beat * 60.0 / beats_per_minute, hertz: hertz(key, degree), gain });
    };
    // The high chords are taken an octave down, so that the accompaniment stays under the melody.
    let low_root = if root > 3 { root - 14 } else { root - 7 };
    add(Instrument::Bass, 0.0, low_root, 0.5);
    figure.iter().for_each(|&(beat, above)| add(backing, beat, low_root + above, 0.26));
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
