//! Minesweeper in the terminal.

fn main() -> std::process::ExitCode {
    console_tui::mines()
}
