//! Corrals: floor that boxes fence off from the avatar.

use crate::solve::push::bits::Bits;
use crate::solve::push::floor::opposite;
use crate::solve::push::way::{Spot, Way};

/// Looking at more would cost more than it saves.
const MOST_AREAS: usize = 12;

/// The boxes worth moving. If a corral must be disturbed, and every push that could do so first goes inward and can
/// be made now, they are the boxes of that corral alone. `every_home` says that no home may stay empty.
pub fn boxes_to_try<const N: usize>(way: &Way<N>, spot: &Spot<N>, every_home: bool) -> Bits<N> {
    let floor = &way.floor;
    let movable = way.movable(spot);
    let fenced_off = floor.open - spot.boxes - spot.reach;
    if way.pulls || fenced_off.is_empty() {
        return movable;
    }
    let urgent = floor.areas(fenced_off).take(MOST_AREAS).filter_map(|area| {
        let corral = sealed(way, spot, area, &fenced_off)?;
        let has_empty_home = every_home && (corral & fenced_off).meets(&way.targets);
        (has_empty_home || !(corral & spot.boxes).is_within(&way.targets)).then(|| corral & movable)
    });
    urgent.min_by_key(Bits::count).unwrap_or(movable)
}

/// Widens a fenced-off area, with its boxes, until nothing done outside can open a new push of them.
/// `None` if one of them can be pushed other than inward.
fn sealed<const N: usize>(way: &Way<N>, spot: &Spot<N>, mut area: Bits<N>, fenced_off: &Bits<N>) -> Option<Bits<N>> {
    let floor = &way.floor;
    let mut fence = floor.grown(&area) & spot.boxes;
    loop {
        let outside = floor.open - area - fence;
        let (mut stands, mut landings) = (Bits::EMPTY, Bits::EMPTY);
        for side in 0..4 {
            let ahead = opposite(side);
            let pushable = fence & way.steps[side] & floor.having(&outside, side);
            let in_reach = pushable & floor.having(&spot.reach, side);
            let landing = floor.having(&in_reach, side) & outside;
            if landing.meets(&spot.reach) {
                return None;
            }
            landings |= landing;
            stands |= floor.having(&(pushable - in_reach - floor.having(&fence, ahead)), ahead);
        }
        let more = stands | landings;
        if more.is_empty() {
            return Some(area | fence);
        }
        area = floor.flood(area | (more & *fenced_off), fenced_off);
        fence |= (more | floor.grown(&area)) & spot.boxes;
    }
}
