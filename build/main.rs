mod assets;
mod levels;
mod windows_icon;

fn main() {
    println!("cargo::rerun-if-changed=build");
    assets::embed();
    levels::embed();
    windows_icon::embed();
}
