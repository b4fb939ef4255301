//! The whole game line by line, for pipes and screen readers.

mod command;
mod console;
mod game;
mod menu;
mod reading;

use std::io;

use player_core::mines::{Command, Mines};

use self::console::Console;
use self::reading::Reader;
use crate::shell::signals;
use crate::store::{Store, moment};
use crate::text;

/// How the board is given after a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Report {
    WholeBoard,
    Changes,
}

/// Where plain mode begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Menu,
    /// The session's game, which is the only one.
    Game,
}

struct Plain {
    console: Console,
    store: Store<Mines>,
    /// Present where only changes are reported.
    reader: Option<Reader>,
}

pub fn run(store: Store<Mines>, opening: Opening, report: Report) -> anyhow::Result<()> {
    let console = Console::open()?;
    let reader = (report == Report::Changes).then(Reader::default);
    let mut plain = Plain {
        console,
        store,
        reader,
    };
    plain.tell_troubles();
    let result = match opening {
        Opening::Game => plain.play(),
        Opening::Menu => plain.menu(),
    };
    let flushed = plain.store.flush();
    match result {
        // Told to quit while nobody reads the output. The game is saved, and a word would block.
        Err(error) if error.kind() == io::ErrorKind::TimedOut && signals::is_quitting() => Ok(()),
        result => {
            plain.tell_troubles();
            flushed.unwrap_or_else(|loss| Console::warn(&loss));
            Ok(result?)
        }
    }
}

impl Plain {
    /// Carries a command out, waits for its jobs, and says why if it did nothing. What it changed is
    /// handed to the writer before any printing, which can block.
    fn send(&mut self, command: impl Into<Command>) -> io::Result<bool> {
        let result = self.store.handle(command, self.console.now());
        self.store.session.run_jobs(|| moment(self.console.now()));
        self.tell_troubles();
        let refusal = result.as_ref().err().map(text::sentence);
        self.console.say_all(refusal).map(|()| result.is_ok())
    }

    fn tell_troubles(&mut self) {
        for notice in self.store.write() {
            Console::warn(&notice);
        }
    }
}
