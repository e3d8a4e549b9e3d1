//! The shape of the building round a room, in tile units. No move changes it.

use crate::app::board::Furniture;
use crate::app::geometry::Rect;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Ground, Room, Tile};

/// The thickness of an outer wall, and the height of a wall's face.
const OUTER_WALL: f32 = 0.25;
const FACE: f32 = 2.0 / 3.0;
/// A board with a longer side than this, in tiles, is drawn wall for wall and with no roof.
const LARGEST_UNDER_A_ROOF: usize = 24;

pub struct Blueprint {
    /// The tiles that get a floor.
    pub floor: Grid<bool>,
    /// Rectangles that together cover the floor and the walls.
    pub footprint: Vec<Rect>,
    /// The smallest rectangle round the footprint.
    pub bounds: Rect,
    /// Each stretch of floor in a row.
    pub rows: Vec<Rect>,
    /// Each stretch of wall face. Its foot stands on the floor.
    pub faces: Vec<Rect>,
    /// The stretches of the footprint's edge that have only sky above them, the lowest first.
    pub eaves: Vec<Rect>,
    /// The same for those with only land below them, the highest first.
    pub sills: Vec<Rect>,
    /// How many homes come before each tile, in reading order.
    pub home_numbers: Grid<u8>,
    /// Differs from room to room, so that they are not all furnished alike.
    pub variety: usize,
}

impl Blueprint {
    /// A building: thin outer walls follow the floor, and walls that lie beyond them are left out.
    pub fn of(room: &Room) -> Blueprint {
        let tiles = room.tiles();
        let floor = floor_of(room);
        if tiles.width().max(tiles.height()) > LARGEST_UNDER_A_ROOF {
            return Blueprint::whole(tiles, floor);
        }
        let body = with_inner_walls(tiles, &floor);
        let walled = |run: Rect| Rect {
            y: run.y - FACE - OUTER_WALL,
            h: 1.0 + FACE + 2.0 * OUTER_WALL,
            ..run.inset(-OUTER_WALL, 0.0)
        };
        let ends: Vec<Option<(u16, u16)>> = (0..body.width())
            .map(|col| {
                let mut rows = (0..body.height()).map(|row| Pos::new(row, col)).filter(|&pos| body[pos]);
                rows.next().map(|top| (top.row, rows.next_back().unwrap_or(top).row))
            })
            .collect();
        let column = |pos: Pos| ends[usize::from(pos.col)];
        let mut eaves = runs(&body, |pos| column(pos).is_some_and(|(top, _)| top == pos.row));
        eaves.reverse();
        let sills = runs(&body, |pos| column(pos).is_some_and(|(_, bottom)| bottom == pos.row));
        let footprint: Vec<Rect> = runs(&body, |pos| body[pos]).into_iter().map(walled).collect();
        Blueprint {
            bounds: bounds_of(&footprint),
            footprint,
            eaves: eaves.into_iter().map(|run| Rect { h: 0.0, ..walled(run) }).collect(),
            sills: sills.into_iter().map(walled).map(|run| Rect { y: run.bottom(), h: 0.0, ..run }).collect(),
            ..Blueprint::new(tiles, floor, true)
        }
    }

    /// Every wall fills its tile, as an editor has to show it.
    pub fn whole(tiles: &Grid<Tile>, floor: Grid<bool>) -> Blueprint {
        Blueprint::new(tiles, floor, false)
    }

    /// `is_walled_in` says whether a wall is built where the floor runs to the edge of the board.
    fn new(tiles: &Grid<Tile>, floor: Grid<bool>, is_walled_in: bool) -> Blueprint {
        let has_wall_above = |pos: Pos| floor.get(pos.step(Dir::Up)).map_or(is_walled_in, |is_floor| !is_floor);
        let has_face = |pos: Pos| floor[pos] && has_wall_above(pos);
        let faces = runs(&floor, |pos| has_face(pos) && !is_pillar(&floor, pos.step(Dir::Up)));
        let mut homes: u8 = 0;
        let footprint = runs(&floor, |pos| floor[pos] || tiles[pos].ground() == Ground::Wall);
        Blueprint {
            bounds: bounds_of(&footprint).inset(-0.1, -0.1),
            footprint,
            rows: runs(&floor, |pos| floor[pos]),
            faces: faces.into_iter().map(|run| Rect { y: run.y - FACE, h: FACE, ..run }).collect(),
            eaves: Vec::new(),
            sills: Vec::new(),
            home_numbers: Grid::from_fn(tiles.width(), tiles.height(), |pos| {
                let before = homes;
                homes = homes.wrapping_add(u8::from(tiles[pos].is_home()));
                before
            }),
            variety: floor
                .iter()
                .filter(|(_, is_floor)| **is_floor)
                .map(|(pos, _)| usize::from(pos.row ^ pos.col))
                .sum(),
            floor,
        }
    }

    pub fn has_floor(&self, pos: Pos) -> bool {
        self.floor.get(pos) == Some(&true)
    }

    /// What a box unpacks into on this home.
    pub fn furniture_at(&self, home: Pos, furniture: &[Furniture]) -> Furniture {
        furniture[usize::from(self.home_numbers[home]) % furniture.len()]
    }
}

fn bounds_of(rects: &[Rect]) -> Rect {
    rects.iter().copied().reduce(Rect::union).unwrap_or_default()
}

pub fn floor_of(room: &Room) -> Grid<bool> {
    let inside = room.inside();
    floor_within(room.tiles(), |pos| inside[pos])
}

/// The tiles that get a floor: those that are inside, and those outside that hold something.
pub fn floor_within(tiles: &Grid<Tile>, is_inside: impl Fn(Pos) -> bool) -> Grid<bool> {
    Grid::from_fn(tiles.width(), tiles.height(), |pos| match tiles[pos] {
        Tile::FLOOR => is_inside(pos),
        tile => tile != Tile::WALL,
    })
}

/// Whether this is a wall with floor on all four sides.
pub fn is_pillar(floor: &Grid<bool>, pos: Pos) -> bool {
    floor.get(pos) == Some(&false) && Dir::ALL.into_iter().all(|dir| floor.get(pos.step(dir)) == Some(&true))
}

/// The floor, and each line of walls that has floor at both its ends.
fn with_inner_walls(tiles: &Grid<Tile>, floor: &Grid<bool>) -> Grid<bool> {
    let mut body = floor.clone();
    for start in floor.positions().filter(|&pos| floor[pos]) {
        for dir in [Dir::Right, Dir::Down] {
            let ahead = std::iter::successors(Some(start.step(dir)), |pos| Some(pos.step(dir)));
            let walls: Vec<Pos> = ahead.take_while(|&pos| tiles.get(pos) == Some(&Tile::WALL)).collect();
            if walls.last().is_some_and(|last| floor.get(last.step(dir)) == Some(&true)) {
                walls.into_iter().for_each(|pos| body[pos] = true);
            }
        }
    }
    body
}

/// Each unbroken stretch of wanted tiles in a row, in reading order.
fn runs(grid: &Grid<bool>, is_wanted: impl Fn(Pos) -> bool) -> Vec<Rect> {
    let mut runs: Vec<Rect> = Vec::new();
    for pos in grid.positions().filter(|&pos| is_wanted(pos)) {
        let tile = Rect::new(pos.col.into(), pos.row.into(), 1.0, 1.0);
        match runs.last_mut() {
            Some(run) if run.y == tile.y && run.right() == tile.x => run.w += 1.0,
            _ => runs.push(tile),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::geometry::Point;
    use crate::level::{Dialect, Rules};

    fn plan(rows: &[&str]) -> Blueprint {
        let tile = |pos: Pos| match rows[usize::from(pos.row)].as_bytes()[usize::from(pos.col)] {
            b'#' => Tile::WALL,
            b'$' => Tile::BOX,
            b'.' => Tile::HOME,
            _ => Tile::FLOOR,
        };
        let tiles = Grid::from_fn(rows[0].len(), rows.len(), tile);
        Blueprint::of(&Room::new(tiles, Pos::new(1, 1), Rules::Mover, Dialect::Sokoban).unwrap())
    }

    fn covers(plan: &Blueprint, row: f32, col: f32) -> bool {
        plan.footprint.iter().any(|rect| rect.contains(Point::new(col, row)))
    }

    #[test]
    fn outer_walls_are_thin_and_inner_ones_are_solid() {
        let plan = plan(&["########", "#@###  #", "# $  . #", "#   ####", "########"]);
        assert!(covers(&plan, 1.5, 0.8) && !covers(&plan, 1.5, 0.7));
        assert!(covers(&plan, 1.1, 3.5));
        assert!(covers(&plan, 3.2, 6.5) && !covers(&plan, 3.3, 6.5));
        assert_eq!((plan.eaves.len(), plan.sills.len()), (1, 2));
    }

    #[test]
    fn a_pillar_has_no_wallpaper() {
        let plan = plan(&["######", "#@ $.#", "# #  #", "#    #", "######"]);
        assert!(is_pillar(&plan.floor, Pos::new(2, 2)));
        assert_eq!(plan.faces.len(), 1);
    }
}
