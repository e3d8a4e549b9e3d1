// A double-click opens no console. Subcommands join their terminal in `platform::attach_console`.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    mr_mover::run()
}
