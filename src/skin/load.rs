//! From a file to a skin.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

use image::ImageFormat;
use image::io::Reader;

use super::ini::SkinIni;
use super::layout::{LARGEST_SIDE, SheetLayout, SkinFault, tile_sizes};
use super::sheet::Skin;
use crate::format;

/// No more of an `.ini` is read.
const MOST_INI_BYTES: u64 = 1 << 20;

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub fn is_image_name(path: &Path) -> bool {
    has_extension(path, "png") || has_extension(path, "bmp")
}

fn unreadable(error: io::Error) -> SkinFault {
    SkinFault::Unreadable { cause: error.kind().to_string() }
}

/// Only a regular file, since a pipe would wait for ever.
fn open(path: &Path) -> Result<File, SkinFault> {
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(SkinFault::NoImage);
    }
    File::open(path).map_err(unreadable)
}

fn read_ini(path: &Path) -> Result<SkinIni, SkinFault> {
    let mut bytes = Vec::new();
    open(path)?.take(MOST_INI_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(SkinIni::parse(&format::decode(bytes)))
}

fn reader(path: &Path) -> Result<Reader<BufReader<File>>, SkinFault> {
    let reader = Reader::new(BufReader::new(open(path)?)).with_guessed_format().map_err(unreadable)?;
    if matches!(reader.format(), Some(ImageFormat::Png | ImageFormat::Bmp)) {
        Ok(reader)
    } else {
        Err(SkinFault::NoImage)
    }
}

impl Skin {
    /// Reads an image and any `.ini` of the same name, or an `.ini` and the image that it names. `wanted_tile` stands
    /// over the guess, if the image can have tiles of that size.
    pub fn load(path: &Path, wanted_tile: Option<u32>) -> Result<Skin, SkinFault> {
        let ini_path = if has_extension(path, "ini") { path.to_owned() } else { path.with_extension("ini") };
        let is_ini = ini_path == path;
        let ini = if is_ini || ini_path.is_file() { read_ini(&ini_path)? } else { SkinIni::default() };
        let path = if is_ini { path.with_file_name(ini.image_name()?) } else { path.to_owned() };

        let size @ (width, height) = reader(&path)?.into_dimensions().map_err(|_| SkinFault::NoImage)?;
        if width.max(height) > LARGEST_SIDE {
            return Err(SkinFault::TooLarge { width, height, limit: LARGEST_SIDE });
        }
        let given = ini.tile(size)?;
        let sizes = given.map_or_else(|| tile_sizes(size), |(across, _)| vec![across]);
        let guess = wanted_tile.filter(|tile| sizes.contains(tile)).or(sizes.first().copied());
        let tile = given.or(guess.zip(guess)).ok_or(SkinFault::NoLayout { width, height })?;
        let mut layout = SheetLayout::usual(size, tile);
        ini.rearrange(&mut layout)?;

        let mut image = reader(&path)?.decode().map_err(|_| SkinFault::NoImage)?.into_rgba8();
        for pixel in image.pixels_mut() {
            let [red, green, blue, alpha] = pixel.0;
            let share = |value: u8| ((u16::from(value) * u16::from(alpha) + 127) / 255) as u8;
            pixel.0 = [share(red), share(green), share(blue), alpha];
        }
        Ok(Skin::new(image, layout, sizes))
    }
}
