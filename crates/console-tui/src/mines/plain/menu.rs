//! The numbered menus of plain mode.

use std::io;

use minefield_core::Status;
use player_core::Dimensions;
use player_core::mines::{Board, Command, Extra, First, Input, Level, Mines};

use super::Plain;
use super::command::{self, HELP};
use crate::app::Frontend;
use crate::mines::difficulty::{difficulty_name, turn_difficulty};
use crate::ui::Turn;
use crate::{cli, store, text};

#[derive(Clone, Copy)]
enum Entry {
    Board(Board),
    Custom,
    Options,
    BestTimes,
    Help,
    Continue,
    Repeat,
    Undo,
}

#[derive(Clone, Copy)]
enum Setting {
    First,
    Extra(Extra),
    Difficulty,
}

/// A line of a menu. One with no label is not on offer, but keeps its number.
type Line<T> = (T, Option<String>);

impl Plain {
    /// Asks until a line is chosen. `None` for 0, and at the end of the input.
    fn choose<T: Copy>(
        &mut self,
        title: &str,
        lines: &[Line<T>],
        way_out: &str,
    ) -> io::Result<Option<T>> {
        if self.console.is_ended() {
            return Ok(None);
        }
        self.tell_troubles();
        self.console.say("")?;
        self.console.say(title)?;
        for ((_, label), number) in lines.iter().zip(1..) {
            if let Some(label) = label {
                self.console.say(&format!("{number} {label}"))?;
            }
        }
        self.console.say(&format!("0 {way_out}"))?;
        while let Some(answer) = self.console.ask("")? {
            let chosen = answer
                .parse::<usize>()
                .ok()
                .and_then(|number| lines.get(number.checked_sub(1)?));
            match chosen {
                Some((choice, Some(_))) => return Ok(Some(*choice)),
                _ if answer == "0" || answer.eq_ignore_ascii_case("q") => break,
                _ => self.console.say("Type one of the numbers in the menu.")?,
            }
        }
        Ok(None)
    }

    fn entries(&mut self) -> Vec<Line<Entry>> {
        let setup = self.store.session.settings().choices.setup.clone();
        let level = |level: Level| {
            (
                Entry::Board(level.board()),
                Some(format!("{} ({})", level.name(), level.board().figures())),
            )
        };
        let always = |entry, label: &str| (entry, Some(label.to_owned()));
        let has_saves = !self.store.session.saves().is_empty();
        let last = self.view().board.results;
        let lost = last.filter(|results| results.status == Status::Lost);
        let mut lines = vec![always(
            Entry::Board(setup.board),
            &format!("Play ({setup})"),
        )];
        lines.extend(Level::ALL.iter().copied().map(level));
        lines.extend([
            always(Entry::Custom, "Custom"),
            always(Entry::Options, "Options"),
            always(Entry::BestTimes, Mines::SCORES),
            always(Entry::Help, "Help"),
            (
                Entry::Continue,
                has_saves.then(|| "Continue a saved game".to_owned()),
            ),
            (
                Entry::Repeat,
                last.map(|_| "The same board again".to_owned()),
            ),
            (Entry::Undo, lost.map(|_| "Undo the losing move".to_owned())),
        ]);
        lines
    }

    pub(super) fn menu(&mut self) -> io::Result<()> {
        loop {
            let entries = self.entries();
            let Some(entry) = self.choose(Mines::NAME, &entries, "Exit")? else {
                return Ok(());
            };
            if let Some(command) = self.open(entry)?
                && self.send(command)?
            {
                self.play()?;
            }
        }
    }

    /// Does what an entry says. Returns the command that sets a game up, if it leads to one.
    fn open(&mut self, entry: Entry) -> io::Result<Option<Command>> {
        match entry {
            Entry::Board(board) => return Ok(Some(self.start(board))),
            Entry::Custom => return Ok(self.ask_for_board()?.map(|board| self.start(board))),
            Entry::Continue => return self.choose_save(),
            Entry::Repeat => return Ok(Some(Input::Repeat.into())),
            Entry::Undo => return Ok(Some(Input::Undo.into())),
            Entry::Options => self.options()?,
            Entry::Help => [command::GOAL]
                .iter()
                .chain(&HELP)
                .try_for_each(|line| self.console.say(line))?,
            Entry::BestTimes => {
                // The tables name their replays' files, so those should be there.
                let _ = self.store.flush();
                self.send(Command::Reload)?;
                let session = &self.store.session;
                cli::write_scores(session.records(), session.storage(), &mut io::stdout())?;
            }
        }
        Ok(None)
    }

    fn start(&self, board: Board) -> Command {
        let setup = self.store.session.settings().choices.setup.clone();
        Input::Choose(setup.with_board(board)).into()
    }

    fn ask_for_board(&mut self) -> io::Result<Option<Board>> {
        let prompt = "Width, height and mines (Enter goes back)";
        while let Some(line) = self.console.ask(prompt)?.filter(|line| !line.is_empty()) {
            let line = line.replace(['x', 'X'], " ");
            let numbers: Result<Vec<u32>, _> = command::words(&line).map(str::parse).collect();
            match numbers.as_deref() {
                Ok(&[width, height, mines]) => {
                    match Board::new(Dimensions { width, height }, mines) {
                        Ok(board) => return Ok(Some(board)),
                        Err(error) => self.console.say(&text::sentence(error))?,
                    }
                }
                _ => self.console.say("Type three numbers, such as 30 16 99.")?,
            }
        }
        Ok(None)
    }

    fn options(&mut self) -> io::Result<()> {
        loop {
            let setup = &self.store.session.settings().choices.setup;
            let extra = |extra: Extra| {
                let state = text::on_or_off(setup.extras.contains(&extra));
                (
                    Setting::Extra(extra),
                    Some(format!("{}: {state}", extra.name())),
                )
            };
            let mut lines = vec![(
                Setting::First,
                Some(format!("First move: {}", setup.first.name())),
            )];
            lines.extend(Extra::ALL.iter().copied().map(extra));
            let difficulty = format!("No-guess difficulty: {}", difficulty_name(setup));
            lines.push((Setting::Difficulty, Some(difficulty)));
            let Some(setting) =
                self.choose("Options: a number changes its rule", &lines, "Back")?
            else {
                return Ok(());
            };
            self.store.session.change_settings(move |settings| {
                let setup = &mut settings.choices.setup;
                match setting {
                    Setting::First => setup.first = Turn::Forward.apply(First::ALL, &setup.first),
                    Setting::Extra(extra) => setup.toggle(extra),
                    Setting::Difficulty => turn_difficulty(setup, Turn::Forward),
                }
            });
        }
    }

    fn choose_save(&mut self) -> io::Result<Option<Command>> {
        let saves = self.store.session.saves();
        let lines: Vec<_> = saves
            .iter()
            .map(|save| {
                (
                    save.game(),
                    Some(format!(
                        "{} ({})",
                        save.summary(),
                        store::when(save.unix_time())
                    )),
                )
            })
            .collect();
        let game = match &lines[..] {
            [(only, _)] => Some(*only),
            _ => self.choose("Saved games", &lines, "Back")?,
        };
        Ok(game.map(Command::Continue))
    }
}
