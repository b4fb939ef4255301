//! The two programs, run as a user runs them.

mod mines_coach;
mod mines_commands;
mod mines_notations;
mod mines_replays;
#[cfg(unix)]
mod mines_terminal;
mod plain_mode;
#[cfg(unix)]
mod pty;
mod snake_commands;
#[cfg(unix)]
mod snake_terminal;
mod stored_files;

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const MINES: &str = env!("CARGO_BIN_EXE_mines");
const SNAKE: &str = env!("CARGO_BIN_EXE_snake");

#[derive(Debug)]
struct Run {
    code: Option<i32>,
    bytes: Vec<u8>,
    out: String,
    err: String,
}

/// Starts a program with pipes all round. `arguments` are split at spaces.
fn spawn(program: &str, arguments: &str, home: &Path) -> Child {
    let mut command = Command::new(program);
    command.args(arguments.split(' ').filter(|word| !word.is_empty()));
    command.env("CONSOLE_TUI_HOME", home).current_dir(home);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run_at(home: &Path, program: &str, arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = spawn(program, arguments, home);
    // A program may well exit before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code(),
        out: String::from_utf8_lossy(&output.stdout).into_owned(),
        err: String::from_utf8_lossy(&output.stderr).into_owned(),
        bytes: output.stdout,
    }
}

/// Runs a program for a user who has never played.
fn run(program: &str, arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_at(
        tempfile::tempdir().unwrap().path(),
        program,
        arguments,
        input,
    )
}

impl Run {
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!(
            (self.code, self.err.as_str()),
            (Some(0), ""),
            "{}",
            self.out
        );
        self.out
    }

    #[track_caller]
    fn json(self) -> Value {
        let out = self.ok();
        assert_eq!(out.lines().count(), 1);
        serde_json::from_str(&out).unwrap()
    }

    /// Checks for a short, clean message that names `cause`.
    #[track_caller]
    fn assert_fails(self, code: i32, cause: &str) {
        assert_eq!(self.code, Some(code), "{self:?}");
        assert!(
            self.err.contains(cause) && self.err.lines().count() <= 2,
            "{self:?}"
        );
        assert!(
            !self.err.contains(|c: char| c.is_control() && c != '\n'),
            "{self:?}"
        );
    }
}

fn scores(home: &Path, program: &str) -> Value {
    run_at(home, program, "scores --json", "").json()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in\n{text}");
}

#[test]
fn both_programs_print_help_and_completions() {
    for (program, option) in [(MINES, "flags-win"), (SNAKE, "solid-tail")] {
        for arguments in [
            "--help",
            "completions bash",
            "completions zsh",
            "completions fish",
        ] {
            assert_has(&run(program, arguments, "").ok(), option);
        }
    }
}

#[test]
fn a_closed_pipe_ends_a_program_quietly() {
    let calls = [
        (MINES, "generate --count 100000000"),
        (MINES, "--size 999x999 --mines 9"),
        (SNAKE, "bot --trace --size 4x4 --games 100000000"),
    ];
    for (program, arguments) in calls {
        let home = tempfile::tempdir().unwrap();
        let mut child = spawn(program, arguments, home.path());
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), Vec::new()),
            "{arguments}"
        );
    }
}
