//! Puts the icon into a Windows executable, by writing the resource file that a resource compiler would.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const ICON_FILE: &str = "assets/icon.ico";
const IMAGE: u16 = 3;
const IMAGE_GROUP: u16 = 14;

pub fn embed() {
    if env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return;
    }
    println!("cargo::rerun-if-changed={ICON_FILE}");
    let icon = fs::read(ICON_FILE).expect("the icon is part of the package");
    let resources = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("icon.res");
    fs::write(&resources, resource_file(&icon)).expect("OUT_DIR can be written");
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").as_deref() == Ok("msvc");
    match if is_msvc { Some(resources) } else { object_file(&resources) } {
        Some(file) => println!("cargo::rustc-link-arg-bins={}", file.display()),
        None => println!("cargo::warning=windres is missing or failed, so the .exe will have no icon"),
    }
}

/// Each image becomes a resource. The group is the icon's directory, with their numbers in place of their offsets.
fn resource_file(icon: &[u8]) -> Vec<u8> {
    let number = |bytes: &[u8]| bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte));
    let (header, entries) = icon.split_at(6);
    let mut file = resource(0, 0, &[]);
    let mut group = header.to_vec();
    for (id, entry) in (1..).zip(entries.chunks(16).take(number(&header[4..]))) {
        let (length, offset) = (number(&entry[8..12]), number(&entry[12..]));
        file.extend(resource(IMAGE, id, &icon[offset..][..length]));
        group.extend(&entry[..12]);
        group.extend(id.to_le_bytes());
    }
    file.extend(resource(IMAGE_GROUP, 1, &group));
    file
}

fn resource(kind: u16, id: u16, data: &[u8]) -> Vec<u8> {
    let by_number = |number: u16| u32::from(number) << 16 | 0xffff;
    let header = [data.len() as u32, 32, by_number(kind), by_number(id), 0, 0, 0, 0];
    let mut bytes = [header.map(u32::to_le_bytes).as_flattened(), data].concat();
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    bytes
}

/// MinGW's linker takes no resource file as it is.
fn object_file(resources: &Path) -> Option<PathBuf> {
    let object = resources.with_extension("o");
    let for_target = format!("{}-w64-mingw32-windres", env::var("TARGET").ok()?.split('-').next()?);
    let convert =
        |program: &str| Command::new(program).arg(resources).arg(&object).status().is_ok_and(|status| status.success());
    (convert(&for_target) || convert("windres")).then_some(object)
}
