//! Carries out what screens ask for: the one place where they meet the store.

use std::time::Duration;

use super::help::Help;
use super::saves::Saves;
use super::scores::Scores;
use super::{App, Colour, Frontend, Leaving, Request, Screen, Viewer};
use crate::shell::Flow;
use crate::store::GameId;
use crate::ui::Theme;

impl<G: Frontend> App<G> {
    pub(super) fn carry_out(&mut self, request: Request<G>, now: Duration) -> Flow {
        let profile = &mut self.shared.profile;
        match request {
            Request::Quit => return Flow::Quit,
            Request::Close if self.screens.len() == 1 => return Flow::Quit,
            Request::Close => drop(self.screens.pop()),
            Request::Open(screen) => self.open(screen, now),
            Request::Help => self.open(Box::new(Help::default()), now),
            Request::Scores => {
                profile.reload_records();
                self.open(Box::new(Scores::default()), now);
            }
            Request::Watch(id) => match profile.replay(id) {
                Some(recording) => self.open(Box::new(Viewer::<G>::new(recording)), now),
                None => self.tell("There is no replay of that game.", now),
            },
            Request::Menu => {
                self.leave_game(now);
                self.shared.saves = self.shared.profile.saves();
                self.screens = vec![G::menu()];
            }
            Request::Play(screen) => self.screens = vec![screen],
            Request::Continue => {
                self.shared.saves = profile.saves();
                match &self.shared.saves[..] {
                    [only] => self.resume(only.game, now),
                    _ => self.open(Box::new(Saves::default()), now),
                }
            }
            Request::Resume(game) => self.resume(game, now),
            Request::Discard(game) => {
                profile.discard(game);
                self.shared.saves = profile.saves();
            }
            Request::Report(report) => {
                let placing = profile.report(&report);
                return self.act(now, |screen, context| {
                    if let Some(play) = screen.as_play() {
                        play.placed(report.game, placing, context);
                    }
                });
            }
            Request::Name(game, name) => profile.name_record(game, name),
            Request::Remember(choices) => {
                profile
                    .change_settings_in_memory(move |settings| settings.choices = choices.clone());
            }
            Request::Theme(_) if self.colour == Colour::Forbidden => {
                self.tell("NO_COLOR is set, so the theme stays monochrome.", now);
            }
            Request::Theme(turn) => {
                let theme = turn.apply(&Theme::ALL, &self.shared.look.theme);
                self.shared.look.theme = theme;
                profile.change_settings_in_memory(move |settings| settings.theme = theme);
            }
            Request::Sound(effect) => self.effects.push(effect),
            Request::Tell(notice) => self.tell(&notice, now),
        }
        Flow::Continue
    }

    fn open(&mut self, screen: Box<dyn Screen<G>>, now: Duration) {
        self.pause(now);
        self.screens.push(screen);
    }

    fn resume(&mut self, game: GameId, now: Duration) {
        match self.shared.profile.resume(game, G::resume) {
            Some(screen) => self.screens = vec![screen],
            None => {
                self.shared.saves = self.shared.profile.saves();
                self.tell("That game cannot be continued.", now);
            }
        }
    }

    /// Saves the game in progress, if any. Returns what to tell a player who is quitting.
    pub(super) fn leave_game(&mut self, now: Duration) -> Option<String> {
        let profile = &mut self.shared.profile;
        match self.screens[0].as_play()?.leave(now) {
            Leaving::Done { farewell } => farewell,
            Leaving::Unfinished { save, report } => {
                if let Some(report) = report {
                    profile.report(&report);
                }
                profile.save(save).ok()?;
                Some(format!(
                    "Game saved. Run {} and choose Continue.",
                    G::PROGRAM
                ))
            }
        }
    }
}
