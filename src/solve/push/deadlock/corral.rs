//! Corrals: floor that boxes fence off from the avatar.

use crate::solve::push::bitboard::Bitboard;
use crate::solve::push::direction::{NormalizedPosition, SearchDirection};
use crate::solve::push::floor::opposite;

/// Looking at more would cost more than it saves.
const MOST_AREAS: usize = 12;

/// The boxes worth moving. If a corral must be disturbed, and every push that could do so first goes inward and can
/// be made now, they are the boxes of that corral alone. `must_fill_every_home` says that no home may stay empty.
pub fn boxes_to_try<const N: usize>(
    direction: &SearchDirection<N>,
    position: &NormalizedPosition<N>,
    must_fill_every_home: bool,
) -> Bitboard<N> {
    let floor = &direction.floor;
    let movable = direction.movable(position);
    let unreachable_floor = floor.open - position.boxes - position.reach;
    if direction.pulls || unreachable_floor.is_empty() {
        return movable;
    }
    let corrals = floor.areas(unreachable_floor).take(MOST_AREAS).filter_map(|area| {
        let corral = pi_corral(direction, position, area, &unreachable_floor)?;
        let has_empty_home = must_fill_every_home && (corral & unreachable_floor).intersects(&direction.targets);
        (has_empty_home || !(corral & position.boxes).is_subset(&direction.targets)).then(|| corral & movable)
    });
    corrals.min_by_key(Bitboard::count).unwrap_or(movable)
}

/// Widens a fenced-off area, with its boxes, until nothing done outside can open a new push of them.
/// `None` if one of them can be pushed other than inward.
fn pi_corral<const N: usize>(
    direction: &SearchDirection<N>,
    position: &NormalizedPosition<N>,
    mut area: Bitboard<N>,
    unreachable_floor: &Bitboard<N>,
) -> Option<Bitboard<N>> {
    let floor = &direction.floor;
    let mut barrier = floor.with_neighbours(&area) & position.boxes;
    loop {
        let outside = floor.open - area - barrier;
        let (mut push_origins, mut landings) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for side in 0..4 {
            let ahead = opposite(side);
            let pushable = barrier & direction.steps[side] & floor.next_to(&outside, side);
            let in_reach = pushable & floor.next_to(&position.reach, side);
            let landing = floor.next_to(&in_reach, side) & outside;
            if landing.intersects(&position.reach) {
                return None;
            }
            landings |= landing;
            push_origins |= floor.next_to(&(pushable - in_reach - floor.next_to(&barrier, ahead)), ahead);
        }
        let more = push_origins | landings;
        if more.is_empty() {
            return Some(area | barrier);
        }
        area = floor.flood(area | (more & *unreachable_floor), unreachable_floor);
        barrier |= (more | floor.with_neighbours(&area)) & position.boxes;
    }
}
