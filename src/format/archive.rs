//! Zip files, in and out. Nothing is ever unpacked to the disk.

use std::io::{Cursor, Read, Write};
use std::path::{Component, PathBuf};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::disk::natural_key;
use super::limits::{MAX_FILE_BYTES, MAX_LEVELS};
use super::problem::{Cause, Problem};
use super::text::{bytes, encoding, lines};

/// A file's text, or `None` for a picture or the like.
pub type FileBytes = Result<Option<Vec<u8>>, Problem>;

pub struct Unzipped {
    pub comment: String,
    /// In a folder's order, without the hidden ones.
    pub files: Vec<(PathBuf, FileBytes)>,
}

/// The limits hold for what really comes out, whatever sizes the zip declares.
pub fn unzip(zip: Vec<u8>) -> Result<Unzipped, Problem> {
    // Counted first, because the list of files takes several times its size in memory.
    if zip.windows(4).filter(|&signature| signature == b"PK\x01\x02").count() > MAX_LEVELS {
        return Err(Problem::new(Cause::ZipTooFull));
    }
    let damaged = |_| Problem::new(Cause::ZipDamaged);
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(damaged)?;
    let names: Vec<String> =
        archive.file_names().map(|name| Ok(name?.replace('\\', "/"))).collect::<ZipResult<_>>().map_err(damaged)?;
    if names.iter().any(|name| name == "[Content_Types].xml" || name == "mimetype") {
        return Err(bytes::archive_advice("zip"));
    }
    let mut files = Vec::new();
    let mut room = MAX_FILE_BYTES;
    for (index, name) in names.iter().enumerate().filter(|(_, name)| !name.ends_with('/')) {
        let path = PathBuf::from(name);
        let is_hidden = |part| matches!(part, Component::Normal(name) if name.as_encoded_bytes().starts_with(b"."));
        if path.components().any(is_hidden) {
            continue;
        }
        let mut packed = Vec::new();
        let is_text = read_text(&mut archive, index, room, &mut packed);
        let mut size = if matches!(is_text, Ok(false)) { 0 } else { packed.len() as u64 };
        let content = match is_text {
            Ok(true) if size <= room => bytes::unpacked(packed).map(Some),
            Ok(_) => Ok(None),
            Err(error) => Err(Problem::new(Cause::NotUnpacked { error: error.to_string() })),
        };
        match &content {
            Ok(Some(text)) => size = text.len() as u64,
            // A gzip file that failed may have come to a thousand times its size on the way.
            Err(_) => size = size.max((size * 1000).min(MAX_FILE_BYTES / 4)),
            Ok(None) => {}
        }
        room = room.checked_sub(size).ok_or_else(|| Problem::new(Cause::ZipTooLarge))?;
        files.push((path, content));
    }
    files.sort_by_cached_key(|(path, _)| Vec::from_iter(path.iter().map(|part| natural_key(&part.to_string_lossy()))));
    Ok(Unzipped { comment: lines::normalise(encoding::decode(archive.comment().to_vec())), files })
}

/// Reads at most one byte more than `room`. Returns whether the file is text: any other is read no further.
fn read_text(
    archive: &mut ZipArchive<Cursor<Vec<u8>>>,
    index: usize,
    room: u64,
    into: &mut Vec<u8>,
) -> ZipResult<bool> {
    let mut file = archive.by_index(index)?;
    file.by_ref().take(bytes::HEAD_BYTES).read_to_end(into)?;
    if into.is_empty() || bytes::is_binary(into) {
        return Ok(false);
    }
    file.take((room + 1).saturating_sub(into.len() as u64)).read_to_end(into)?;
    Ok(true)
}

/// Takes each file's name and text.
pub fn zip(comment: &str, files: &[(String, String)]) -> Result<Vec<u8>, Problem> {
    let write = || -> ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.set_comment(comment)?;
        for (name, text) in files {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|error| Problem::new(Cause::ZipNotMade { error: error.to_string() }))
}
