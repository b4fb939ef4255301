//! One game in plain mode.

use std::io;
use std::sync::atomic::AtomicBool;

use minefield_core::{Cell, Move};
use player_core::Name;
use player_core::mines::{Debrief, Question, Results, Round, Undone, place_title};
use player_core::store::Kept;

use super::Plain;
use super::command::{self, Command, HELP};
use super::reading;
use crate::mines::printed::{numbered_rows, odds_rows};
use crate::mines::sharing;
use crate::store::moment;
use crate::text;

/// Plain mode waits for the solver, so nothing stops it.
static NEVER: AtomicBool = AtomicBool::new(false);

impl Plain {
    /// Plays to the end, or saves the game when the player, the input or the output leaves first.
    pub(super) fn play(&mut self, round: &mut Round) -> io::Result<()> {
        let played = self.take_turns(round);
        let now = moment(self.console.now());
        let kept = self.store.with(|profile, _| profile.leave(round, now));
        if let Some(results) = round.results() {
            // Piped input could otherwise play game after game far ahead of the disk.
            self.store.catch_up();
            return played.and_then(|()| self.finish(round, &results));
        }
        if kept == Kept::Save && self.store.flush().is_ok() && played.is_ok() {
            // Nobody may be left to tell.
            let _ = self
                .console
                .say("Game saved. Run mines and choose Continue.");
        }
        played
    }

    /// There are no ticks here, so every move is saved. It comes before any printing, which can block.
    fn keep(&mut self, round: &mut Round) {
        let now = moment(self.console.now());
        self.store.with(|profile, _| profile.keep_now(round, now));
        self.tell_troubles();
    }

    fn take_turns(&mut self, round: &mut Round) -> io::Result<()> {
        self.keep(round);
        self.console
            .say(&format!("{}. {}", round.setup(), HELP[0]))?;
        self.console.say("Type ? for more.")?;
        self.introduce(round)?;
        self.report(round)?;
        while !round.game().status().is_over() {
            let Some(line) = self.console.ask("")? else {
                break;
            };
            match command::parse(&line) {
                Ok(command) => self.obey(command, round)?,
                Err(problem) => self
                    .console
                    .say(&format!("{} Type ? for help.", text::sentence(problem)))?,
            }
        }
        Ok(())
    }

    fn obey(&mut self, command: Command, round: &mut Round) -> io::Result<()> {
        match command {
            Command::Play(action) => return self.make_move(action, round),
            Command::Hint | Command::Odds => {
                let question = round.consult();
                self.keep(round);
                return match question {
                    Ok(question) if command == Command::Odds => self.print_odds(&question, round),
                    Ok(question) => self.console.say(question.hint(&NEVER).sentence()),
                    Err(no_mines_yet) => self.console.say(&no_mines_yet.to_string()),
                };
            }
            Command::Help => return HELP.iter().try_for_each(|line| self.console.say(line)),
            Command::Quit => self.console.end(),
            Command::Undo => match round.undo(self.console.now()) {
                None => return self.console.say("Nothing to undo."),
                Some(Undone::Restart) => self.introduce(round)?,
                Some(_) => {}
            },
            Command::Board => {
                return self
                    .print_board(round)
                    .and_then(|()| self.print_status(round));
            }
            Command::Row(y) => return self.console.say(&reading::row(round.game(), y)),
            Command::Near(pos) => return self.console.say_all(reading::around(round.game(), pos)),
            Command::Pause => self.pause(round)?,
            Command::Restart => {
                round.restart(self.console.now(), rand::random);
                self.introduce(round)?;
            }
        }
        if self.console.is_ended() {
            Ok(())
        } else {
            self.report(round)
        }
    }

    pub(super) fn pause(&mut self, round: &mut Round) -> io::Result<()> {
        round.pause(self.console.now());
        self.keep(round);
        match self.console.ask("Paused. Press Enter to go on")? {
            Some(line) if command::parse(&line) != Ok(Command::Quit) => {
                round.resume(self.console.now())
            }
            _ => self.console.end(),
        }
        Ok(())
    }

    fn make_move(&mut self, action: Move, round: &mut Round) -> io::Result<()> {
        match round
            .search_and_play(action, || self.console.now())
            .map(|outcome| outcome.ignored())
        {
            Ok(None) => self.report(round),
            Ok(Some(ignored)) => self
                .console
                .say(&ignored.to_string())
                .and_then(|()| self.report(round)),
            Err(error) => self.console.say(&text::sentence(error)),
        }
    }

    fn introduce(&mut self, round: &Round) -> io::Result<()> {
        let words = self
            .reader
            .as_mut()
            .map(|reader| reader.introduce(round.game()));
        self.console.say_all(words)
    }

    /// Keeps the game, then gives the board or what has changed on it.
    fn report(&mut self, round: &mut Round) -> io::Result<()> {
        self.keep(round);
        match &mut self.reader {
            Some(reader) => self.console.say_all(reader.changes(round.game()))?,
            None => self.print_board(round)?,
        }
        self.print_status(round)
    }

    fn print_board(&self, round: &Round) -> io::Result<()> {
        let game = round.game();
        let label = |pos| match game.cell(pos) {
            Some(Cell::Revealed(count)) => count.to_string(),
            Some(Cell::Flagged) => "F".to_owned(),
            Some(Cell::Questioned) => "?".to_owned(),
            Some(Cell::Mine) => "*".to_owned(),
            Some(Cell::Exploded) => "X".to_owned(),
            Some(Cell::WrongFlag) => "!".to_owned(),
            _ => ".".to_owned(),
        };
        self.console.say_all(numbered_rows(
            game.config().width(),
            game.config().height(),
            1,
            label,
        ))
    }

    fn print_status(&self, round: &Round) -> io::Result<()> {
        let game = round.game();
        let seconds = round.stopwatch().elapsed(self.console.now()).as_secs();
        let status = format!("Mines left: {}. Time: {seconds} s.", game.mines_left());
        match round.standing() {
            standing if standing.is_ranked() => self.console.say(&status),
            unranked => self
                .console
                .say(&format!("{status} {}", text::sentence(unranked))),
        }
    }

    fn print_odds(&self, question: &Question, round: &Round) -> io::Result<()> {
        let game = round.game();
        let size = (game.config().width(), game.config().height());
        match question.odds(&NEVER) {
            Ok(odds) if self.reader.is_some() => self.console.say_all(reading::safest(game, &odds)),
            Ok(odds) => self
                .console
                .say_all(odds_rows(&odds, size, |pos| game.cell(pos))),
            Err(impossible) => self.console.say(&text::sentence(impossible)),
        }
    }

    fn finish(&mut self, round: &Round, results: &Results) -> io::Result<()> {
        self.console.say(results.headline())?;
        self.console.say(&results.to_string())?;
        self.console
            .say(&Debrief::of(&round.recording(), &NEVER).sentence())?;
        if let Some(command) = sharing::command(round) {
            self.console.say(&format!("This board again: {command}"))?;
        }
        if let Some(place) = round.place() {
            self.console.say(&place_title(place))?;
            let prompt = format!(
                "Your name (Enter keeps {})",
                self.store.settings().name().as_str()
            );
            if let Some(typed) = self.console.ask(&prompt)?.filter(|typed| !typed.is_empty()) {
                self.store
                    .with(|profile, _| profile.set_name(Name::from(typed), Some(round.id())));
            }
        }
        Ok(())
    }
}
