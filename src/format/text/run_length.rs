//! Run-length encoding, of rows and of moves: `3r2(Ul)`.

use crate::format::limits::MAX_DEPTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunLengthFault {
    Malformed,
    TooLong,
    TooDeep,
}

pub fn is_syntax(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'(' | b')')
}

/// Whether the brackets pair up and every count has something to repeat.
pub fn is_well_formed(packed: &[u8]) -> bool {
    let mut depth: usize = 0;
    let mut counting = false;
    for &byte in packed {
        match byte {
            b'(' => depth += 1,
            b')' if depth == 0 || counting => return false,
            b')' => depth -= 1,
            _ => {}
        }
        counting = byte.is_ascii_digit();
    }
    depth == 0 && !counting
}

/// Each byte that is no digit, with the count before it.
fn counted(packed: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    let mut count: Option<usize> = None;
    packed.iter().filter_map(move |&byte| {
        if byte.is_ascii_digit() {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(usize::from(byte - b'0')));
            return None;
        }
        Some((count.take().unwrap_or(1), byte))
    })
}

/// The bytes that unpacking needs. A group with a count of 0 is counted once, because it is built and then dropped.
fn bytes_needed(packed: &[u8]) -> Result<usize, RunLengthFault> {
    let mut open: Vec<(usize, usize)> = Vec::new();
    let mut length: usize = 0;
    for (count, byte) in counted(packed) {
        match byte {
            b'(' if open.len() == MAX_DEPTH => return Err(RunLengthFault::TooDeep),
            b'(' => open.push((std::mem::take(&mut length), count.max(1))),
            b')' => {
                let (before, times) = open.pop().ok_or(RunLengthFault::Malformed)?;
                length = length.saturating_mul(times).saturating_add(before);
            }
            _ => length = length.saturating_add(count),
        }
    }
    Ok(length)
}

/// Appends the unpacked bytes to `out`, if they are at most `most`. Returns the work done, in bytes.
pub fn unpack(packed: &[u8], most: usize, out: &mut Vec<u8>) -> Result<usize, RunLengthFault> {
    if !packed.iter().copied().any(is_syntax) {
        return (packed.len() <= most)
            .then(|| out.extend(packed))
            .map(|()| packed.len())
            .ok_or(RunLengthFault::TooLong);
    }
    if !is_well_formed(packed) {
        return Err(RunLengthFault::Malformed);
    }
    let room = bytes_needed(packed)?;
    if room > most {
        return Err(RunLengthFault::TooLong);
    }
    let mut open: Vec<(usize, usize)> = Vec::new();
    for (count, byte) in counted(packed) {
        match byte {
            b'(' => open.push((out.len(), count)),
            b')' => {
                let (start, times) = open.pop().ok_or(RunLengthFault::Malformed)?;
                let end = start + (out.len() - start) * times;
                while out.len() < end {
                    out.extend_from_within(start..out.len().min(start + end - out.len()));
                }
                out.truncate(end);
            }
            _ => out.resize(out.len() + count, byte),
        }
    }
    Ok(room)
}
