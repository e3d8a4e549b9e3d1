//! From a file's bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Detection is slow, and this much text settles it.
const SAMPLE_BYTES: usize = 16 << 10;
/// With fewer bytes past ASCII than this the detector is guessing, and the two common encodings are preferred.
const SCANT_EVIDENCE: usize = 24;
const NO_BREAK_SPACE: u8 = 0xa0;

/// Never fails: a byte that fits no encoding becomes U+FFFD.
pub fn decode(bytes: Vec<u8>) -> String {
    match Encoding::for_bom(&bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(&bytes)) {
        Some(encoding) => encoding.decode_with_bom_removal(&bytes).0.into_owned(),
        None => String::from_utf8(bytes).unwrap_or_else(|error| decode_legacy(error.into_bytes())),
    }
}

fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes.first_chunk::<6>()? {
        [1..=255, 0, 1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
        _ => None,
    }
}

fn decode_legacy(mut bytes: Vec<u8>) -> String {
    let mut sample: Vec<u8> = Vec::new();
    for line in bytes.split_mut(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| !line.is_ascii()) {
        if line.iter().all(|&byte| byte.is_ascii() || byte == NO_BREAK_SPACE) {
            // Read as a two-byte encoding, these would swallow the tiles that follow them.
            line.iter_mut().filter(|byte| **byte == NO_BREAK_SPACE).for_each(|byte| *byte = b' ');
        } else if sample.len() < SAMPLE_BYTES {
            let from = line.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(80);
            sample.extend(line[from..].iter().take(SAMPLE_BYTES));
            sample.push(b'\n');
        }
    }
    guess(&sample, declared(&bytes)).decode_without_bom_handling(&bytes).0.into_owned()
}

fn guess(sample: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    let high_bytes = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let runs = || sample.split(u8::is_ascii).filter(|run| !run.is_empty());
    let fits = |encoding: &&'static Encoding| !encoding.decode_without_bom_handling(sample).1;
    // A file that says Latin-1 or UTF-8 often does so by default. Any other claim was made on purpose.
    if let Some(encoding) = declared.filter(|&encoding| encoding != WINDOWS_1252).filter(fits) {
        return encoding;
    }
    let only_accents = runs().all(|run| run.len() <= 2);
    let in_latin_word = sample.windows(2).any(|pair| !pair.is_ascii() && pair.iter().any(u8::is_ascii_alphabetic));
    if high_bytes < SCANT_EVIDENCE && !(only_accents && in_latin_word) && runs().all(is_common_chinese) {
        return GBK;
    }
    if is_damaged_utf8(sample) {
        return UTF_8;
    }
    if only_accents && (high_bytes < SCANT_EVIDENCE || declared == Some(WINDOWS_1252)) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// Whether these bytes are GBK's punctuation and its 3,755 most used characters.
fn is_common_chinese(run: &[u8]) -> bool {
    run.chunks(2).all(|pair| matches!(pair, [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe]))
}

fn is_damaged_utf8(sample: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in sample.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    sound >= damaged
}

/// The encoding that an XML declaration names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let (declaration, _) = head.trim_start().strip_prefix("<?xml")?.split_once("?>")?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.is_ascii_compatible())
}

/// Whether a file that begins with these bytes is no text at all.
pub fn is_binary(head: &[u8]) -> bool {
    let is_utf16 = head.starts_with(b"\xff\xfe") || head.starts_with(b"\xfe\xff") || unmarked_utf16(head).is_some();
    !is_utf16 && head.iter().filter(|&&byte| byte < b'\t').count() > 3
}
