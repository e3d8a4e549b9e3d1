//! Why a file is no skin.

use std::path::Path;

use super::say;
use crate::format;
use crate::skin::SkinFault;

pub fn fault(path: &Path, fault: &SkinFault) -> String {
    let name = format::file_name(path);
    match fault.clone() {
        SkinFault::Unreadable { cause } => say!("skin-unreadable", name, cause),
        SkinFault::NoImage => say!("skin-no-image", name),
        SkinFault::TooLarge { width, height, limit } => {
            say!("skin-too-large", name, size = format!("{width}×{height}"), limit = limit.to_string())
        }
        SkinFault::NoLayout { width, height } => say!("skin-no-layout", name, size = format!("{width}×{height}")),
        SkinFault::BadKey { key } => say!("skin-bad-key", name, key),
    }
}
