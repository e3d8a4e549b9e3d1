//! PI-corral pruning. A corral is floor that the avatar cannot reach, and its barrier is the boxes round it.

use crate::solve::push::bitboard::Bitboard;
use crate::solve::push::direction::{NormalizedPosition, SearchDirection};
use crate::solve::push::floor::opposite;

/// At most this many corrals are examined, because more would cost more time than they save.
const MOST_AREAS: usize = 12;

/// The boxes that the search needs to try. If there is an unfinished PI-corral, every solution must push into it and
/// can do so first, so only its boxes are tried. Otherwise they are all the boxes that can move.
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

/// Grows a corral into a PI-corral: every push of its barrier that could come first goes inward, and the player can
/// make it now. Returns its floor and its barrier, or `None` if a barrier box can be pushed other than inward.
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
        let mut push_origins = Bitboard::EMPTY;
        let mut landings = Bitboard::EMPTY;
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
