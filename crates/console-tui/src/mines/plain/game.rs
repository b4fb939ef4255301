//! One game in plain mode.

use std::io;

use minefield_core::solver::Position;
use minefield_core::{Cell, Move};

use super::command::{self, Command, HELP};
use super::{Plain, numbered_rows};
use crate::mines::advice::{self, Odds};
use crate::mines::results::{self, Results};
use crate::mines::round::Round;
use crate::store::{Name, Standing};
use crate::text;

impl Plain {
    /// Plays to the end, or saves the game when the player, the input or the output leaves first.
    pub(super) fn play(&mut self, round: &mut Round) -> io::Result<()> {
        let played = self.take_turns(round);
        if let Some(results) = round.results() {
            return played.and(self.finish(round, &results));
        }
        if let Some(save) = round.save(self.console.now())
            && self.profile.save(save).is_ok()
        {
            // Nobody may be left to tell.
            let _ = self
                .console
                .say("Game saved. Run mines and choose Continue.");
        }
        played
    }

    fn take_turns(&mut self, round: &mut Round) -> io::Result<()> {
        self.console
            .say(&format!("{}. {}", round.setup(), HELP[0]))?;
        self.console.say("Type ? for more.")?;
        self.print_board(round)?;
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
            Command::Hint | Command::Odds if !round.has_mines() => {
                return self.console.say(advice::BEFORE_MINES);
            }
            Command::Hint => {
                return self
                    .console
                    .say(&advice::explain_hint(&consult(round)).sentence);
            }
            Command::Odds => return self.print_odds(&consult(round)),
            Command::Help => return HELP.iter().try_for_each(|line| self.console.say(line)),
            Command::Quit => self.console.end(),
            Command::Undo if round.undo(self.console.now()).is_none() => {
                return self.console.say("Nothing to undo.");
            }
            Command::Undo | Command::Board => {}
            Command::Pause => self.pause(round)?,
            Command::Restart => {
                self.profile.report(&round.report(None));
                *round = Round::fresh(round.setup().clone(), rand::random);
            }
        }
        if self.console.is_ended() {
            Ok(())
        } else {
            self.print_board(round)
        }
    }

    pub(super) fn pause(&mut self, round: &mut Round) -> io::Result<()> {
        round.stop_clock(self.console.now());
        match self.console.ask("Paused. Press Enter to go on")? {
            Some(line) if command::parse(&line) != Ok(Command::Quit) => {
                round.run_clock(self.console.now())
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
            Ok(None) => self.print_board(round),
            Ok(Some(ignored)) => self
                .console
                .say(&ignored.to_string())
                .and_then(|()| self.print_board(round)),
            Err(error) => self.console.say(&text::sentence(error)),
        }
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
        let mut rows = numbered_rows(game.config().width(), game.config().height(), 1, label);
        rows.try_for_each(|row| self.console.say(&row))?;
        let seconds = round.stopwatch().elapsed(self.console.now()).as_secs();
        let status = format!("Mines left: {}. Time: {seconds} s.", game.mines_left());
        match round.standing {
            Standing::Ranked => self.console.say(&status),
            unranked => self
                .console
                .say(&format!("{status} {}", text::sentence(unranked))),
        }
    }

    fn print_odds(&self, position: &Position) -> io::Result<()> {
        match Odds::of(position) {
            Ok(odds) => odds
                .map(position)
                .try_for_each(|line| self.console.say(&line)),
            Err(impossible) => self.console.say(&text::sentence(impossible)),
        }
    }

    fn finish(&mut self, round: &Round, results: &Results) -> io::Result<()> {
        let report = round.report(Some(results));
        let placing = self.profile.report(&report);
        self.console.say(results.verdict())?;
        self.console.say(&results.to_string())?;
        if let Some(command) = round.command() {
            self.console.say(&format!("This board again: {command}"))?;
        }
        if let Some(place) = placing.place {
            self.console.say(&results::place_title(place))?;
            let prompt = format!(
                "Your name (Enter keeps {})",
                self.profile.settings().name.as_str()
            );
            if let Some(typed) = self.console.ask(&prompt)?.filter(|typed| !typed.is_empty()) {
                self.profile.name_record(report.game, Name::from(typed));
            }
        }
        Ok(())
    }
}

/// What the solver may see, at the price of the game's rank.
fn consult(round: &mut Round) -> Position {
    round.standing.forfeit(Standing::Hinted);
    Position::from(round.game().view())
}
