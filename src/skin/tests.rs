use std::path::PathBuf;

use image::{Rgb, RgbImage};
use tempfile::{TempDir, tempdir};

use super::layout::tile_sizes;
use super::*;
use crate::grid::Dir;

/// A sheet of 8-pixel tiles, whose red is the column and whose green is the row.
fn sheet(folder: &TempDir, name: &str, columns: u32, rows: u32) -> PathBuf {
    let path = folder.path().join(name);
    RgbImage::from_fn(8 * columns, 8 * rows, |x, y| Rgb([(x / 8) as u8, (y / 8) as u8, 0])).save(&path).unwrap();
    path
}

/// The cell that each quarter of a tile comes from.
fn cells(skin: &Skin, tile: SkinTile) -> [(u8, u8); 4] {
    let picture = skin.paint(tile, 8).unwrap();
    [(3, 3), (4, 3), (3, 4), (4, 4)]
        .map(|(x, y)| picture.pixel(x, y).unwrap())
        .map(|pixel| (pixel.red(), pixel.green()))
}

const FACING_RIGHT: SkinTile = SkinTile::Mover { facing: Dir::Right, is_home: true, is_cut_out: false };

#[test]
fn four_columns_are_likeliest_and_then_the_larger_tile() {
    assert_eq!(tile_sizes((200, 400)), [50, 40]);
    assert_eq!(tile_sizes((350, 400)), [50]);
    assert_eq!(tile_sizes((240, 120)), [30, 20, 15, 12]);
    assert!(tile_sizes((101, 67)).is_empty());
}

#[test]
fn only_sheets_of_6_7_or_10_rows_have_directions() {
    let folder = tempdir().unwrap();
    for (rows, cell) in [(4, (1, 1)), (6, (3, 5)), (7, (3, 5)), (8, (1, 1)), (10, (3, 5))] {
        for name in ["skin.png", "skin.bmp"] {
            let skin = Skin::load(&sheet(&folder, name, 4, rows), None).unwrap();
            assert_eq!(cells(&skin, FACING_RIGHT), [cell; 4], "{name} with {rows} rows");
        }
    }
}

#[test]
fn each_quarter_of_a_wall_follows_the_two_neighbours_that_touch_it() {
    let skin = Skin::load(&sheet(&tempdir().unwrap(), "skin.png", 4, 4), None).unwrap();
    let corner = SkinTile::Wall { joined: [true, true, false, false], floored: [true; 4] };
    assert_eq!(cells(&skin, corner), [(0, 3), (0, 2), (1, 3), (1, 2)]);
}

#[test]
fn an_ini_stands_over_the_guess_and_a_bad_value_is_named() {
    let folder = tempdir().unwrap();
    let (image, ini) = (sheet(&folder, "skin.png", 8, 8), folder.path().join("skin.ini"));
    assert_eq!([None, Some(8), Some(9)].map(|tile| Skin::load(&image, tile).unwrap().layout.columns), [4, 8, 4]);
    std::fs::write(&ini, "# ground = 9\ncombined_file = skin.png\nreal_width\t= 8\nmover_right_store = 7, 6").unwrap();
    for path in [&image, &ini] {
        assert_eq!(cells(&Skin::load(path, None).unwrap(), FACING_RIGHT), [(7, 6); 4]);
    }
    for (key, value) in
        [("real_width", "0"), ("real_height", "17"), ("wall", "4, 0"), ("store", "1"), ("wall_top_x", "a")]
    {
        std::fs::write(&ini, format!("{key} = {value}")).unwrap();
        assert_eq!(Skin::load(&image, None).unwrap_err(), SkinFault::BadKey { key: key.to_owned() });
    }
}

#[test]
fn what_is_no_skin_is_refused_and_no_damage_panics() {
    let folder = tempdir().unwrap();
    let fault = |path: PathBuf| Skin::load(&path, None).unwrap_err();
    assert_eq!(fault(sheet(&folder, "tall.png", 1, 5)), SkinFault::NoLayout { width: 8, height: 40 });
    assert_eq!(fault(sheet(&folder, "wide.png", 513, 1)), SkinFault::TooLarge { width: 4104, height: 8, limit: 4096 });
    assert_eq!(fault(folder.path().to_owned()), SkinFault::NoImage);
    for name in ["skin.png", "skin.bmp"] {
        let path = sheet(&folder, name, 4, 4);
        let whole = std::fs::read(&path).unwrap();
        for at in 0..60 {
            std::fs::write(&path, &whole[..at]).unwrap();
            assert_eq!(fault(path.clone()), SkinFault::NoImage);
            let mut damaged = whole.clone();
            damaged[at] ^= 0x81;
            std::fs::write(&path, damaged).unwrap();
            assert!(Skin::load(&path, None).ok().is_none_or(|skin| skin.paint(SkinTile::Cap, 5).is_some()));
        }
    }
}
