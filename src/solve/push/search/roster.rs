//! Who searches, and for what share of the time. The numbers were tuned together on public collections.

use super::guide::Features;
use super::style::{DETOUR, FirstOut, Label, Style, Taste, Weights};

#[derive(Clone, Copy)]
pub struct Member {
    pub style: Style,
    pub shares: u64,
    pub first_round: u64,
    /// Goes on where it stopped. The others begin each round afresh, with another plan.
    pub lasts: bool,
}

pub const ROSTER: [Member; 8] = [
    Member { style: EAGER, shares: 8, first_round: 0, lasts: true },
    Member { style: UNPACKER, shares: 4, first_round: 1, lasts: true },
    Member { style: PROVER, shares: 2, first_round: 2, lasts: true },
    Member { style: Style { pulls: true, ..PROVER }, shares: 2, first_round: 2, lasts: true },
    Member { style: CAREFUL, shares: 4, first_round: 7, lasts: false },
    Member { style: BOLD_UNPACKER, shares: 4, first_round: 8, lasts: false },
    Member { style: EXPLORER, shares: 4, first_round: 9, lasts: false },
    Member { style: GREEDY, shares: 4, first_round: 9, lasts: false },
];

const WEIGHTS: Weights = Weights {
    progress: -640,
    area: 160,
    stray: 320,
    in_door: 64,
    blocker: 32,
    distance: 16,
    step: -4,
    reach: -8,
    same_box: -80,
    new_ground: 0,
    detour: 40,
    repeat: 480,
};
const TASTE: Taste = Taste { first_out: FirstOut::MostExposed, in_turn_percent: 70, detour: 0, area: 48, step: 0 };
const PLAIN: Style = Style {
    pulls: false,
    plan: Some(TASTE),
    single_steps: false,
    label: by_progress,
    files_setbacks: false,
    forgives: false,
    daring: 1,
    mild_detour: 1,
    weights: WEIGHTS,
};

/// Brings boxes nearer at almost any price.
const EAGER: Style =
    Style { weights: Weights { distance: 48, detour: 24, same_box: -160, blocker: 0, ..WEIGHTS }, ..PLAIN };
const UNPACKER: Style = Style {
    pulls: true,
    plan: Some(Taste { step: 1, ..TASTE }),
    label: by_strays,
    files_setbacks: true,
    forgives: true,
    mild_detour: DETOUR,
    weights: Weights {
        progress: -320,
        area: 40,
        distance: 1,
        detour: 100,
        step: 0,
        reach: -2,
        same_box: 160,
        ..WEIGHTS
    },
    ..PLAIN
};
const PROVER: Style = Style {
    plan: None,
    single_steps: true,
    label: one_file,
    weights: Weights { repeat: 0, detour: 2, ..WEIGHTS },
    ..PLAIN
};
const CAREFUL: Style = Style {
    plan: Some(Taste { first_out: FirstOut::ShortestHaul, ..TASTE }),
    label: by_strays,
    mild_detour: DETOUR,
    weights: Weights { progress: -1280, distance: -1, detour: 100, step: 0, reach: -2, same_box: 0, ..WEIGHTS },
    ..PLAIN
};
const BOLD_UNPACKER: Style = Style {
    pulls: true,
    plan: Some(Taste { first_out: FirstOut::NearestToSource, step: 1, ..TASTE }),
    forgives: true,
    daring: 9,
    weights: Weights { progress: -320, reach: -2, ..WEIGHTS },
    ..PLAIN
};
const EXPLORER: Style = Style {
    plan: Some(Taste { first_out: FirstOut::NearestToSource, ..TASTE }),
    label: by_doors,
    weights: Weights { stray: 640, new_ground: -960, distance: 1, ..WEIGHTS },
    ..PLAIN
};
const GREEDY: Style = Style {
    plan: Some(Taste { first_out: FirstOut::MostSources, ..TASTE }),
    label: one_file,
    daring: 9,
    weights: Weights { stray: 160, distance: 48, detour: 24, ..WEIGHTS },
    ..PLAIN
};

fn by_progress(features: &Features) -> Label {
    [-features.progress, features.strays, features.areas, 0]
}

fn by_strays(features: &Features) -> Label {
    [features.strays, -features.progress, features.areas, 0]
}

fn by_doors(features: &Features) -> Label {
    [features.strays, -features.progress, features.areas, features.in_doors]
}

fn one_file(_: &Features) -> Label {
    [0; 4]
}
