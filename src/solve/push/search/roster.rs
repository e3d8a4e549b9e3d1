//! Who searches, and for what share of the time. The numbers were tuned together on public collections.

use super::guide::Features;
use super::style::{DETOUR, Label, Style, Weights};

#[derive(Clone, Copy)]
pub struct Member {
    pub style: Style,
    pub shares: u64,
    pub first_round: u64,
    /// Goes on where it stopped. The others begin each round afresh, with another plan.
    pub lasts: bool,
}

pub const ROSTER: [Member; 10] = [
    Member { style: EAGER, shares: 6, first_round: 0, lasts: true },
    Member { style: UNPACKER, shares: 3, first_round: 1, lasts: true },
    Member { style: PROVER, shares: 1, first_round: 2, lasts: true },
    Member { style: Style { pulls: true, ..PROVER }, shares: 1, first_round: 2, lasts: true },
    scout(CAREFUL, 7),
    scout(BOLD_UNPACKER, 8),
    scout(OBEDIENT, 8),
    scout(EXPLORER, 9),
    scout(GREEDY, 9),
    scout(TIDY, 9),
];

const fn scout(style: Style, first_round: u64) -> Member {
    Member { style, shares: 4, first_round, lasts: false }
}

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
const PLAIN: Style = Style {
    pulls: false,
    plans: true,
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

/// Works backward, where the avatar often has to shut himself in for a while.
const UNPACKER: Style = Style {
    pulls: true,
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

const BOLD_UNPACKER: Style = Style {
    pulls: true,
    forgives: true,
    daring: 9,
    weights: Weights { progress: -320, reach: -2, ..WEIGHTS },
    ..PLAIN
};

/// Sees every position at the least cost.
const PROVER: Style = Style {
    plans: false,
    single_steps: true,
    label: one_file,
    weights: Weights { repeat: 0, detour: 2, ..WEIGHTS },
    ..PLAIN
};

/// Leaves boxes far out until the plan calls for them.
const CAREFUL: Style = Style {
    label: by_strays,
    mild_detour: DETOUR,
    weights: Weights { progress: -1280, distance: -1, detour: 100, step: 0, reach: -2, same_box: 0, ..WEIGHTS },
    ..PLAIN
};

/// Follows the advisers, with as few detours as it can.
const OBEDIENT: Style = Style {
    label: by_strays,
    mild_detour: DETOUR,
    weights: Weights {
        progress: -320,
        blocker: 64,
        distance: 1,
        detour: 200,
        repeat: 0,
        step: 0,
        reach: 0,
        same_box: 0,
        ..WEIGHTS
    },
    ..PLAIN
};

/// Opens doors, and heads for floor that it has not seen.
const EXPLORER: Style =
    Style { label: by_doors, weights: Weights { stray: 640, new_ground: -960, distance: 1, ..WEIGHTS }, ..PLAIN };

/// Always takes the best haul of all.
const GREEDY: Style =
    Style { label: one_file, daring: 9, weights: Weights { stray: 160, distance: 48, detour: 24, ..WEIGHTS }, ..PLAIN };

/// Prizes open floor as much as progress.
const TIDY: Style = Style {
    label: by_sum,
    weights: Weights { progress: -320, area: 320, stray: 640, distance: 0, detour: 50, repeat: 1600, ..WEIGHTS },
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

fn by_sum(features: &Features) -> Label {
    [features.areas + features.strays - features.progress, -features.progress, features.areas, 0]
}

fn one_file(_: &Features) -> Label {
    [0; 4]
}
