//! The `racetrack` program.

fn main() -> std::process::ExitCode {
    racetrack::run()
}
