mod assets;
mod files;
mod levels;
mod locales;
mod windows_icon;

fn main() {
    for folder in ["build", "assets", "levels"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    assets::embed();
    levels::embed();
    locales::embed();
    windows_icon::embed();
}
