//! Plays Minesweeper: `cargo run --example mines -- --help`.

fn main() -> std::process::ExitCode {
    console_tui::mines()
}
