//! One game in plain mode.

use std::io;

use minefield_core::Cell;
use player_core::mines::{self, Debrief, Input, Results, View};
use player_core::{Name, Warning};

use super::command::{self, Command, HELP};
use super::{Plain, reading};
use crate::mines::printed::{numbered_rows, odds_rows};
use crate::mines::sharing;
use crate::text;

impl Plain {
    pub(super) fn view(&self) -> View<'_> {
        self.store.session.view(self.console.now())
    }

    /// Plays to the end, or saves the game when the player, the input or the output leaves first.
    pub(super) fn play(&mut self) -> io::Result<()> {
        let played = self.take_turns();
        if let Some(results) = self.view().board.results {
            // Piped input could otherwise play game after game far ahead of the disk.
            let _ = self.store.flush();
            return played.and_then(|()| self.finish(results));
        }
        let is_saved = self.store.session.is_under_way();
        self.send(mines::Command::Leave)?;
        if is_saved && self.store.flush().is_ok() && played.is_ok() {
            // Nobody may be left to tell.
            let _ = self
                .console
                .say("Game saved. Run mines and choose Continue.");
        }
        played
    }

    fn take_turns(&mut self) -> io::Result<()> {
        if self.view().is_paused {
            self.pause()?;
        }
        self.console
            .say(&format!("{}. {}", self.view().setup, HELP[0]))?;
        self.console.say("Type ? for more.")?;
        self.introduce()?;
        self.report()?;
        while self.view().board.results.is_none()
            && let Some(line) = self.console.ask("")?
        {
            match command::parse(&line) {
                Ok(command) => self.handle(command)?,
                Err(problem) => {
                    self.console
                        .say(&format!("{} Type ? for help.", text::sentence(problem)))?;
                }
            }
        }
        Ok(())
    }

    fn handle(&mut self, command: Command) -> io::Result<()> {
        let game = self.view().game;
        let is_done = match command {
            Command::Play(input) => self.send(input)?,
            Command::Restart => self.send(mines::Command::Restart)?,
            Command::Undo => self.insist(Input::Undo)?,
            Command::Pause => self.pause()?,
            Command::Hint => return self.give_hint(),
            Command::Odds => return self.give_odds(),
            Command::Quit => {
                self.console.end();
                return Ok(());
            }
            Command::Help => return self.console.say_all(HELP.map(String::from)),
            Command::Board => return self.print_board().and_then(|()| self.print_status()),
            Command::Row(y) => return self.console.say(&reading::row(self.view().board.cells, y)),
            Command::Near(pos) => {
                return self
                    .console
                    .say_all(reading::around(self.view().board.cells, pos));
            }
        };
        let view = self.view();
        if let Some(warning @ Warning::GiveUp) = view.warning {
            return self
                .console
                .say(&format!("{} {}", warning.request("r"), warning.cost()));
        }
        if !is_done || view.board.message.is_some() {
            return self.console.say_all(view.board.message.map(String::from));
        }
        self.console
            .say_all(view.ignored.map(|why| why.to_string()))?;
        if view.game != game {
            self.introduce()?;
        }
        self.report()
    }

    /// A typed line is no slip of the finger, so help is given at the first asking.
    fn insist(&mut self, help: Input) -> io::Result<bool> {
        self.send(help.clone())?;
        match self.view().warning {
            Some(_) => self.send(help),
            None => Ok(true),
        }
    }

    fn give_hint(&mut self) -> io::Result<()> {
        self.insist(Input::Hint)?;
        let board = self.view().board;
        let words = board.message.or(board.hint.map(|hint| hint.sentence()));
        self.console.say_all(words.map(String::from))
    }

    fn give_odds(&mut self) -> io::Result<()> {
        self.insist(Input::Odds)?;
        let board = self.view().board;
        let (cells, config) = (board.cells, board.cells.config());
        match board.odds {
            None => return self.console.say_all(board.message.map(String::from)),
            Some(odds) if self.reader.is_some() => {
                self.console.say_all(reading::safest(cells, odds))?;
            }
            Some(odds) => {
                let size = (config.width(), config.height());
                self.console
                    .say_all(odds_rows(odds, size, |pos| cells.cell(pos)))?;
            }
        }
        // They are printed once, and need not follow the moves.
        self.send(Input::Odds).map(drop)
    }

    /// Says whether the game goes on.
    fn pause(&mut self) -> io::Result<bool> {
        self.send(mines::Command::Pause)?;
        match self.console.ask("Paused. Press Enter to go on")? {
            Some(line) if command::parse(&line) != Ok(Command::Quit) => {
                self.send(mines::Command::Resume)
            }
            _ => {
                self.console.end();
                Ok(false)
            }
        }
    }

    fn introduce(&mut self) -> io::Result<()> {
        let cells = self.store.session.view(self.console.now()).board.cells;
        self.console
            .say_all(self.reader.as_mut().map(|reader| reader.introduce(cells)))
    }

    /// Gives the board, or what has changed on it.
    fn report(&mut self) -> io::Result<()> {
        let cells = self.store.session.view(self.console.now()).board.cells;
        match &mut self.reader {
            Some(reader) => self.console.say_all(reader.changes(cells))?,
            None => self.print_board()?,
        }
        self.print_status()
    }

    fn print_board(&self) -> io::Result<()> {
        let cells = self.view().board.cells;
        let label = |pos| match cells.cell(pos) {
            Some(Cell::Revealed(count)) => count.to_string(),
            Some(Cell::Flagged) => "F".to_owned(),
            Some(Cell::Questioned) => "?".to_owned(),
            Some(Cell::Mine) => "*".to_owned(),
            Some(Cell::Exploded) => "X".to_owned(),
            Some(Cell::WrongFlag) => "!".to_owned(),
            _ => ".".to_owned(),
        };
        let (width, height) = (cells.config().width(), cells.config().height());
        self.console.say_all(numbered_rows(width, height, 1, label))
    }

    fn print_status(&self) -> io::Result<()> {
        let view = self.view();
        let (mines, seconds) = (view.board.cells.mines_left(), view.board.clock.as_secs());
        let status = format!("Mines left: {mines}. Time: {seconds} s.");
        match view.standing {
            standing if standing.is_ranked() => self.console.say(&status),
            unranked => self
                .console
                .say(&format!("{status} {}", text::sentence(unranked))),
        }
    }

    fn finish(&mut self, results: Results) -> io::Result<()> {
        let (view, again) = (self.view(), sharing::command(self.store.session.round()));
        let lines = [
            Some(results.headline().to_owned()),
            Some(results.to_string()),
            view.board.debrief.map(Debrief::sentence),
            again.map(|command| format!("This board again: {command}")),
            view.place.clone(),
        ];
        self.console.say_all(lines.into_iter().flatten())?;
        if view.place.is_some() {
            let name = self.store.session.settings().name().as_str();
            let prompt = format!("Your name (Enter keeps {name})");
            if let Some(typed) = self.console.ask(&prompt)?.filter(|typed| !typed.is_empty()) {
                self.send(mines::Command::Name(Name::from(typed)))?;
            }
        }
        Ok(())
    }
}
