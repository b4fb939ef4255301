//! A panic, which neither game can be made to have, in a real terminal.

#[allow(dead_code)]
#[path = "../../tests/programs/pty.rs"]
mod pty;

use super::*;
use crate::sound::Music;

/// Set for the copy of this test that runs inside the terminal.
const INSIDE: &str = "CONSOLE_TUI_TEST_PANIC";

struct PanicsAtAKey;

impl Program for PanicsAtAKey {
    fn window_title(&self) -> &'static str {
        "test"
    }

    fn handle(&mut self, message: Message, _: Duration) -> Flow {
        assert!(!matches!(message, Message::Input(_)), "on purpose");
        Flow::Continue
    }

    fn next_tick(&self, _: Duration) -> Option<Duration> {
        None
    }

    fn draw(&self, buffer: &mut Buffer, _: Duration) {
        buffer.set_string(0, 0, "ready", ratatui::style::Style::new());
    }

    fn take_soundtrack(&mut self) -> Soundtrack {
        Soundtrack {
            music: Music::Off,
            effects: Vec::new(),
        }
    }

    fn leave(&mut self, _: Duration) -> Vec<String> {
        vec!["left in good order".to_owned()]
    }
}

#[test]
fn a_panic_restores_the_terminal_and_still_saves() {
    if std::env::var_os(INSIDE).is_some() {
        return run(&mut PanicsAtAKey).unwrap();
    }
    let home = tempfile::tempdir().unwrap();
    let this_test = ["a_panic_restores_the_terminal", "--nocapture", "--quiet"];
    let mut command = pty::command(std::env::current_exe().unwrap(), &this_test, home.path());
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut terminal = pty::Terminal::start(command);
    terminal.expect("ready");
    terminal.send("x");
    assert_ne!(terminal.exit_code(), 0);
    terminal.expect_restored();
    terminal.expect("on purpose");
    terminal.expect("left in good order");
}
