//! The `key = value` file that JSoko keeps beside a skin's image.

use std::collections::HashMap;

use super::layout::{SheetCell, SheetLayout, SkinFault};
use crate::grid::Dir;

#[derive(Default)]
pub struct SkinIni(HashMap<String, String>);

fn bad(key: &str) -> SkinFault {
    SkinFault::BadKey { key: key.to_owned() }
}

impl SkinIni {
    pub fn parse(text: &str) -> SkinIni {
        let pairs = text.lines().filter_map(|line| line.split_once('=')).filter(|(_, value)| !value.trim().is_empty());
        SkinIni(pairs.map(|(key, value)| (key.trim().to_lowercase(), value.trim().to_owned())).collect())
    }

    /// The image's name, less any folder, since it lies beside the `.ini`.
    pub fn image_name(&self) -> Result<&str, SkinFault> {
        let path = self.0.get("combined_file").ok_or_else(|| bad("combined_file"))?;
        Ok(path.rsplit(['/', '\\']).next().unwrap_or(path))
    }

    /// A tile's width and height, if either is given. The image must hold the three columns and four rows of pieces.
    pub fn tile(&self, (width, height): (u32, u32)) -> Result<Option<(u32, u32)>, SkinFault> {
        let side = |key: &str| self.0.get(key).map(|value| value.parse::<u32>().map_err(|_| bad(key))).transpose();
        let (across, down) = (side("real_width")?, side("real_height")?);
        match across.or(down).zip(down.or(across)) {
            Some((across, _)) if !(2..=width / 3).contains(&across) => Err(bad("real_width")),
            Some((_, down)) if !(2..=height / 4).contains(&down) => Err(bad("real_height")),
            tile => Ok(tile),
        }
    }

    /// Moves each piece that it names.
    pub fn rearrange(&self, layout: &mut SheetLayout) -> Result<(), SkinFault> {
        let (columns, rows) = (layout.columns, layout.rows);
        let place = |key: &str, cell: &mut SheetCell| -> Result<(), SkinFault> {
            let Some(value) = self.0.get(key) else { return Ok(()) };
            let number = |text: &str, count: u32| text.trim().parse::<u32>().ok().filter(|&number| number < count);
            let given = value.split_once(',').and_then(|(column, row)| number(column, columns).zip(number(row, rows)));
            *cell = given.ok_or_else(|| bad(key))?;
            Ok(())
        };
        place("ground", &mut layout.ground[0])?;
        place("store", &mut layout.ground[1])?;
        place("object", &mut layout.boxes[0])?;
        place("object_store", &mut layout.boxes[1])?;
        place("wall", &mut layout.walls[0][0])?;
        place("wall_l_r", &mut layout.walls[0][1])?;
        place("wall_u_d", &mut layout.walls[1][0])?;
        place("wall_u_d_l_r", &mut layout.walls[1][1])?;
        place("wall_top", &mut layout.cap)?;
        for (dir, name) in [(Dir::Up, "up"), (Dir::Right, "right"), (Dir::Down, "down"), (Dir::Left, "left")] {
            place(&format!("mover_{name}"), &mut layout.mover[dir as usize][0])?;
            place(&format!("mover_{name}_store"), &mut layout.mover[dir as usize][1])?;
        }
        let (tile, (x, y)) = (layout.tile, &mut layout.cap_offset);
        for (key, side, offset) in [("wall_top_x", tile.0, x), ("wall_top_y", tile.1, y)] {
            let Some(value) = self.0.get(key) else { continue };
            // An offset below 0 counts back from the block's last wall.
            let given = value.parse::<i32>().map_err(|_| bad(key))?.rem_euclid(side as i32) as u32;
            if given > 0 {
                *offset = given;
            }
        }
        Ok(())
    }
}
