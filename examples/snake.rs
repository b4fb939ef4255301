//! Plays Snake: `cargo run --example snake -- --help`.

fn main() -> std::process::ExitCode {
    console_tui::snake()
}
