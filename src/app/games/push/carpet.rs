//! Carpet, which joins up with the carpet beside it.

use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::grid::Dir;

/// Each drawing, and the sides on which it goes on, clockwise from the top.
const SHAPES: [(Sprite, [bool; 4]); 6] = [
    (Sprite::Carpet, [false, false, false, false]),
    (Sprite::CarpetEnd, [true, false, false, false]),
    (Sprite::CarpetStraight, [true, false, true, false]),
    (Sprite::CarpetBend, [true, true, false, false]),
    (Sprite::CarpetFork, [true, true, true, false]),
    (Sprite::CarpetCross, [true, true, true, true]),
];

/// `joins` says for each of `Dir::ALL` whether the carpet goes on that way.
pub fn draw(canvas: &mut Canvas, cell: Rect, joins: [bool; 4]) {
    if let Some((sprite, turn)) = shape(joins) {
        canvas.posed(sprite, cell, Pose::turned(turn));
    }
}

fn shape(joins: [bool; 4]) -> Option<(Sprite, Dir)> {
    Dir::ALL.into_iter().find_map(|turn| {
        let mut upright = joins;
        upright.rotate_left(turn as usize);
        SHAPES.iter().find(|(_, sides)| *sides == upright).map(|&(sprite, _)| (sprite, turn))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn carpet_reaches_the_edge_of_its_tile_on_just_the_sides_that_join() {
        for bits in 0..16 {
            let joins = [0, 1, 2, 3].map(|side| bits >> side & 1 == 1);
            let (sprite, turn) = shape(joins).unwrap();
            let picture = sprite.drawing().rasterise(96, 96, turn, false).unwrap();
            let edges = [(48, 0), (95, 48), (48, 95), (0, 48)];
            assert_eq!(edges.map(|(x, y)| picture.pixel(x, y).unwrap().alpha() > 0), joins);
        }
    }
}
