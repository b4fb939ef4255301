//! Lines in and out, where a signal to quit ends the input.

use std::cell::RefCell;
use std::io::{self, BufRead, IsTerminal, LineWriter, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::command::{Command, parse};
use crate::shell::{Output, signals};
use crate::text;

/// The rest of a longer line is dropped, and the line is no command.
const LONGEST_LINE: u64 = 1000;

pub struct Console {
    /// `None` ends the input.
    lines: Receiver<Option<String>>,
    out: RefCell<LineWriter<Output>>,
    is_ended: bool,
    opened: Instant,
}

impl Console {
    pub fn open() -> io::Result<Self> {
        let (sender, lines) = mpsc::sync_channel(0);
        let on_signal = sender.clone();
        signals::watch_quit(move |_| drop(on_signal.send(None)))?;
        thread::Builder::new().spawn(move || {
            loop {
                let line = read_line();
                // The main thread may be stuck on a stalled terminal, and not see the line itself.
                if io::stdin().is_terminal()
                    && line.as_deref().map(parse) == Some(Ok(Command::Quit))
                {
                    signals::begin_quitting();
                }
                if sender.send(line).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self {
            lines,
            out: RefCell::new(LineWriter::new(Output::open()?)),
            is_ended: false,
            opened: Instant::now(),
        })
    }

    pub fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    pub fn is_ended(&self) -> bool {
        self.is_ended
    }

    pub fn end(&mut self) {
        self.is_ended = true;
    }

    pub fn say(&self, line: &str) -> io::Result<()> {
        writeln!(self.out.borrow_mut(), "{}", text::printable(line))
    }

    pub fn say_all(&self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(&line))
    }

    pub fn warn(line: &str) {
        let _ = writeln!(io::stderr(), "{}", text::printable(line));
    }

    /// The next line, trimmed, or `None` from the end of the input on.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if self.is_ended {
            return Ok(None);
        }
        let out = self.out.get_mut();
        write!(out, "{}> ", text::printable(prompt))?;
        out.flush()?;
        let line = self.lines.recv().ok().flatten();
        self.is_ended = line.is_none();
        // Where no echo of Enter ends the prompt's line. The terminal may be gone by now.
        if self.is_ended || !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            let _ = writeln!(out);
        }
        Ok(line)
    }
}

fn read_line() -> Option<String> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let length = input
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)
        .ok()?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        bytes.extend(b"...");
    }
    let line = String::from_utf8_lossy(&bytes);
    (length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned())
}
