//! From a file's bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Never fails: a byte that fits no encoding becomes U+FFFD. A byte-order mark overrides the detected encoding.
pub fn decode(bytes: Vec<u8>) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and lines of ASCII tell it nothing.
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    detector.guess(None, Utf8Detection::Allow).decode(&bytes).0.into_owned()
}
