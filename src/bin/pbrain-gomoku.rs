//! The engine under the name that Gomocup managers look for.

fn main() -> std::process::ExitCode {
    gomoku::cli::pbrain_main()
}
