//! Carries out what screens ask for.

use std::time::Duration;

use player_core::{Command, GameId};

use super::help::Help;
use super::keys::Keys;
use super::saves::Saves;
use super::scores::Scores;
use super::{App, Frontend, Request, Screen};
use crate::shell::Flow;
use crate::ui::{Colours, Theme};

impl<G: Frontend> App<G> {
    pub(super) fn carry_out(&mut self, request: Request<G>, now: Duration) -> Flow {
        let session = &mut self.shared.store.session;
        match request {
            Request::Quit => return Flow::Quit,
            Request::Close if self.screens.len() == 1 => return Flow::Quit,
            Request::Close => drop(self.screens.pop()),
            Request::Open(screen) => return self.open(screen, now),
            Request::Help => return self.open(Box::new(Help::new(G::GOAL, G::KEYS)), now),
            Request::Keys => return self.open(Box::new(Keys::default()), now),
            Request::Scores => {
                self.send(Command::Reload, now);
                return self.open(Box::new(Scores::default()), now);
            }
            Request::Watch(id) => match session.replay(id) {
                Some(recording) => return self.open(G::watch(recording, now), now),
                None => self.tell("There is no replay of that game.", now),
            },
            Request::Menu => {
                self.send(Command::Leave, now);
                self.shared.list_saves();
                return self.replace(G::menu(), now);
            }
            Request::Play => return self.replace(G::play(), now),
            Request::Continue => {
                self.shared.list_saves();
                return match &self.shared.saves[..] {
                    [only] => self.resume(only.game(), now),
                    _ => self.open(Box::new(Saves::default()), now),
                };
            }
            Request::Resume(game) => return self.resume(game, now),
            Request::Theme(_) if self.colours == Colours::None => {
                self.tell(
                    "Colour is off in this terminal. To turn it on, start with --theme classic.",
                    now,
                );
            }
            Request::Theme(turn) => {
                let theme = turn.apply(self.colours.themes(), &self.shared.look.theme);
                self.shared.look.theme = theme;
                let stored = if theme == Theme::Console {
                    Theme::Classic
                } else {
                    theme
                };
                session.change_settings(|settings| settings.preferences.theme = stored);
            }
            Request::Sound(effect) => self.effects.push(effect),
            Request::Tell(notice) => self.tell(&notice, now),
        }
        Flow::Continue
    }

    fn open(&mut self, screen: Box<dyn Screen<G>>, now: Duration) -> Flow {
        self.pause(now);
        self.screens.push(screen);
        self.act(now, |screen, context| screen.opened(context))
    }

    fn replace(&mut self, screen: Box<dyn Screen<G>>, now: Duration) -> Flow {
        self.screens = vec![screen];
        self.act(now, |screen, context| screen.opened(context))
    }

    fn resume(&mut self, game: GameId, now: Duration) -> Flow {
        if self.send(Command::Continue(game), now) {
            return self.replace(G::play(), now);
        }
        self.shared.list_saves();
        Flow::Continue
    }
}
