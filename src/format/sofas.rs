//! Pairing the sofa halves of a room's cells.

use std::collections::BTreeMap;

use super::problem::Cause;
use super::symbols::DrawnTile;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Piece, Tile};

/// A half that cannot be paired, and why.
pub type Unpaired = (Pos, Cause);

/// The tiles, with each sofa half turned to its other half.
pub fn paired(cells: &Grid<DrawnTile>) -> Result<Grid<Tile>, Unpaired> {
    let mut tiles = Grid::from_fn(cells.width(), cells.height(), |pos| cells[pos].tile);
    let mut by_number: BTreeMap<Option<u32>, Vec<Pos>> = BTreeMap::new();
    for (pos, cell) in cells.iter().filter(|(_, cell)| matches!(cell.tile.piece(), Some(Piece::Sofa(_)))) {
        by_number.entry(cell.sofa_number).or_default().push(pos);
    }
    for (number, halves) in by_number {
        let sofas = match number {
            Some(number) => vec![numbered_pair(number, &halves)?],
            None => bare_pairs(halves, Grid::filled(cells.width(), cells.height(), false))?,
        };
        for (half, other) in sofas {
            tiles[half] = tiles[half].with_piece(Some(Piece::Sofa(other)));
            tiles[half.step(other)] = tiles[half.step(other)].with_piece(Some(Piece::Sofa(other.opposite())));
        }
    }
    Ok(tiles)
}

/// One half, and the way to the other.
fn numbered_pair(number: u32, halves: &[Pos]) -> Result<(Pos, Dir), Unpaired> {
    match *halves {
        [first, second] => first.dir_to(second).map(|dir| (first, dir)).ok_or((second, Cause::SofaApart { number })),
        [_, _, third, ..] => Err((third, Cause::SofaThirdHalf { number })),
        _ => Err((halves[0], Cause::SofaOneHalf { number })),
    }
}

/// A half with just one unpaired neighbour must go with it. On a grid, that pairs them all exactly when there is only
/// one way to.
fn bare_pairs(halves: Vec<Pos>, mut is_unpaired: Grid<bool>) -> Result<Vec<(Pos, Dir)>, Unpaired> {
    halves.iter().for_each(|&half| is_unpaired[half] = true);
    let mut sofas: Vec<(Pos, Dir)> = Vec::new();
    let mut pending: Vec<Pos> = halves.iter().rev().copied().collect();
    while let Some(half) = pending.pop() {
        let is_left = |pos: Pos| is_unpaired.get(pos) == Some(&true);
        if !is_left(half) {
            continue;
        }
        match Dir::ALL.into_iter().filter(|&dir| is_left(half.step(dir))).collect::<Vec<Dir>>()[..] {
            [] => return Err((half, Cause::BareSofaOneHalf)),
            [dir] => {
                let other = half.step(dir);
                is_unpaired[half] = false;
                is_unpaired[other] = false;
                sofas.push((half, dir));
                pending.extend(Dir::ALL.map(|dir| other.step(dir)));
            }
            _ => {}
        }
    }
    match halves.into_iter().find(|&half| is_unpaired[half]) {
        Some(half) => Err((half, Cause::SofasUnclear)),
        None => Ok(sofas),
    }
}
