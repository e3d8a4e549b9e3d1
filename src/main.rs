fn main() -> std::process::ExitCode {
    mr_mover::run()
}
