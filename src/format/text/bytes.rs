//! Files that are not plain text: gzip, archives and pictures.

use std::io::Read;

use flate2::read::MultiGzDecoder;

use crate::format::limits::{MAX_FILE_BYTES, check_file_size};
use crate::format::problem::Problem;

const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b";
/// Enough of a file to tell text from other data.
pub const HEAD_BYTES: u64 = 512;

/// The bytes of a file's text: those that it holds if it is gzipped. An archive of several files is refused.
pub fn unpacked(mut bytes: Vec<u8>) -> Result<Vec<u8>, Problem> {
    check_file_size(bytes.len() as u64)?;
    if bytes.starts_with(GZIP_SIGNATURE) {
        let mut content = Vec::new();
        MultiGzDecoder::new(&bytes[..])
            .take(MAX_FILE_BYTES + 1)
            .read_to_end(&mut content)
            .map_err(|_| Problem::new("the gzip file is damaged or cut short; get a whole copy"))?;
        check_file_size(content.len() as u64)?;
        bytes = content;
    }
    let archive = match bytes[..] {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => "zip",
        [b'7', b'z', 0xbc, 0xaf, ..] => "7z",
        [b'R', b'a', b'r', b'!', 0x1a, ..] => "rar",
        _ if bytes.get(257..262) == Some(b"ustar") && bytes[..257].contains(&0) => "tar",
        _ => return Ok(bytes),
    };
    Err(Problem::new(format!(
        "this is a {archive} file; unpack it and open what is in it, or save a spreadsheet as CSV"
    )))
}

/// Whether a file that begins with these bytes holds no text, gzipped or not.
pub fn is_binary(head: &[u8]) -> bool {
    let mut content = Vec::new();
    if head.starts_with(GZIP_SIGNATURE) {
        // The head ends in the middle of the stream, so an error is expected. What came before it is kept.
        drop(MultiGzDecoder::new(head).take(HEAD_BYTES).read_to_end(&mut content));
    } else {
        content.extend(head);
    }
    let has_utf16_mark = content.starts_with(b"\xff\xfe") || content.starts_with(b"\xfe\xff");
    !has_utf16_mark && !is_unmarked_utf16(&content) && content.iter().filter(|&&byte| byte < b'\t').count() > 3
}

/// Whether every second byte is zero where the file begins. Such a file is refused, with the cause.
pub fn is_unmarked_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [1..=255, 0, 1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, 0, 1..=255, ..])
}
