mod levels;
mod windows_icon;

fn main() {
    println!("cargo::rerun-if-changed=build");
    levels::embed();
    windows_icon::embed();
}
