//! Files that are not plain text: gzip, archives, databases and pictures.

use std::io::Read;

use flate2::bufread::GzDecoder;

use crate::format::limits::{MAX_FILE_BYTES, check_file_size};
use crate::format::problem::{Cause, Problem};

const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b";
/// Enough of a file to tell text from other data.
pub const HEAD_BYTES: u64 = 512;

pub fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

pub fn is_packed(bytes: &[u8]) -> bool {
    is_zip(bytes) || bytes.starts_with(GZIP_SIGNATURE)
}

/// The bytes of a file's text: those that it holds if it is gzipped. Archives and other binary files are refused.
pub fn unpacked(mut bytes: Vec<u8>) -> Result<Vec<u8>, Problem> {
    check_file_size(bytes.len() as u64)?;
    if bytes.starts_with(GZIP_SIGNATURE) {
        bytes = gunzipped(&bytes)?;
    }
    if let Some(archive) = archive_name(&bytes) {
        return Err(archive_advice(archive));
    }
    match binary_name(&bytes) {
        Some(kind) => Err(Problem::new(Cause::Binary { kind })),
        None => Ok(bytes),
    }
}

fn gunzipped(mut rest: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut content = Vec::new();
    // Streams may follow each other, and tape and block devices pad the last with zeros.
    while rest.iter().any(|&byte| byte != 0) && content.len() as u64 <= MAX_FILE_BYTES {
        GzDecoder::new(&mut rest)
            .take(MAX_FILE_BYTES + 1 - content.len() as u64)
            .read_to_end(&mut content)
            .map_err(|_| Problem::new(Cause::GzipDamaged))?;
    }
    check_file_size(content.len() as u64)?;
    Ok(content)
}

fn archive_name(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        _ if is_zip(bytes) => "zip",
        [b'7', b'z', 0xbc, 0xaf, ..] => "7z",
        [b'R', b'a', b'r', b'!', 0x1a, ..] => "rar",
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => "bzip2",
        [0xfd, b'7', b'z', b'X', b'Z', ..] => "xz",
        _ if bytes.get(257..262) == Some(b"ustar") && bytes[..257].contains(&0) => "tar",
        _ => return None,
    })
}

pub fn archive_advice(kind: &'static str) -> Problem {
    Problem::new(Cause::Archive { kind })
}

fn binary_name(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 7] = [
        (b"SQLite format 3\0", "sqlite"),
        (b"\x89PNG", "png"),
        (b"\xff\xd8\xff", "jpeg"),
        (b"GIF89a", "gif"),
        (b"%PDF-", "pdf"),
        (b"\xd0\xcf\x11\xe0", "office"),
        (b"\x7fELF", "program"),
    ];
    if let Some(&(_, name)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Some(name);
    }
    // A few bad bytes in a title, or zeros that pad the end, leave a file text.
    let unpadded = &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    let sample = &unpadded[..unpadded.len().min(8192)];
    (sample.contains(&0) && control_bytes(sample) > (sample.len() / 50).max(3)).then_some("other")
}

/// Whether a file that begins with these bytes holds no text, gzipped or not.
pub fn is_binary(head: &[u8]) -> bool {
    let mut content = Vec::new();
    if head.starts_with(GZIP_SIGNATURE) {
        // The head ends in the middle of the stream, so an error is expected. What came before it is kept.
        drop(GzDecoder::new(head).take(HEAD_BYTES).read_to_end(&mut content));
    } else {
        content.extend(head);
    }
    control_bytes(&content) > 3 || binary_name(&content).is_some()
}

/// How many bytes no text has. UTF-16 has any.
fn control_bytes(bytes: &[u8]) -> usize {
    let is_utf16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") || is_unmarked_utf16(bytes);
    if is_utf16 { 0 } else { bytes.iter().filter(|&&byte| byte < b'\t').count() }
}

/// Whether every second byte is zero where the file begins. Such a file is refused, with the cause.
pub fn is_unmarked_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [1..=255, 0, 1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, 0, 1..=255, ..])
}
