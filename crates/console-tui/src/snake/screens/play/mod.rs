//! A game: keys and ticks go to the round.

mod draw;

use std::time::Duration;

use player_core::snake::{Phase, Round, Snake, Steering};
use ratatui::layout::Size;
use snake_core::{Direction, Outcome};

use super::field;
use crate::app::{Context, Request, Scene, Screen, Viewer, change_name, name_record};
use crate::sound::Effect;
use crate::ui::{Arrow, Canvas, Input, Key, Look};

/// How long the last frame stays.
const LAST_LOOK: Duration = Duration::from_secs(1);
/// It stays until the steering keys have been still for this long.
const KEYS_STILL: Duration = Duration::from_millis(100);

pub struct PlayScreen {
    round: Round,
    /// Who steers when the screen opens.
    first_steering: Steering,
    /// While a game that has ended is still shown bare, the time when its result comes up.
    last_look: Option<Duration>,
    /// Whether this game's end has asked for a name, which is then its one question.
    has_asked_name: bool,
}

impl PlayScreen {
    pub fn new(round: Round, first_steering: Steering) -> Self {
        Self {
            round,
            first_steering,
            last_look: None,
            has_asked_name: false,
        }
    }

    fn shows_result(&self) -> bool {
        self.round.phase() == Phase::Over && self.last_look.is_none()
    }

    fn layout(&self, scene: &Scene<Snake>) -> field::Layout {
        let cells = field::cells_of(self.round.game().config());
        field::Layout::new(cells, scene.window, scene.look, scene.preferences.zoom)
    }

    fn zooms(&self, key: Key) -> bool {
        let sets_speed = self.round.steering() == Steering::Autopilot && !self.shows_result();
        key == Key::Char('z') || (matches!(key, Key::Char('+' | '=' | '-')) && !sets_speed)
    }

    /// A player who steers has to find the snake again, so the game stops.
    fn zoom(&mut self, key: Key, context: &mut Context<Snake>) {
        let (sizes, zoom) = (
            self.layout(&context.scene).sizes,
            context.scene.preferences.zoom,
        );
        if self.round.steering() == Steering::Player {
            self.round.pause();
        }
        if matches!(key, Key::Char('+' | '=')) && sizes.zoomed(zoom) == sizes.largest {
            let notice = "For larger cells, make the window larger.";
            context.request(Request::Tell(notice.to_owned()));
        }
        context.zoom(key, sizes);
    }

    fn key_in_game(&mut self, input: Input, key: Key, now: Duration) {
        match (key, input.arrow(), self.round.steering()) {
            (_, Some(arrow), _) => self.round.steer(direction(arrow), now),
            (Key::Char('o'), _, Steering::Player) => self.round.hand_over(Steering::Autopilot, now),
            (Key::Char('o'), _, Steering::Autopilot) => self.round.hand_over(Steering::Player, now),
            (Key::Char('+' | '='), _, Steering::Autopilot) => self.round.speed_up(),
            (Key::Char('-'), _, Steering::Autopilot) => self.round.slow_down(),
            _ if self.round.phase() == Phase::Paused => self.round.resume(now),
            (Key::Char(' ' | 'p'), ..) => self.round.pause(),
            _ => {}
        }
    }

    fn ask_for_name(&mut self, context: &mut Context<Snake>) {
        if let (Some(_), Some(headline)) = (self.round.place(), self.round.headline()) {
            let against_record = self.round.against_record(context.scene.records);
            self.has_asked_name = !context.scene.has_name();
            name_record(
                self.round.id(),
                headline.to_owned(),
                against_record,
                context,
            );
        }
    }
}

fn direction(arrow: Arrow) -> Direction {
    match arrow {
        Arrow::Up => Direction::Up,
        Arrow::Down => Direction::Down,
        Arrow::Left => Direction::Left,
        Arrow::Right => Direction::Right,
    }
}

impl Screen<Snake> for PlayScreen {
    fn opened(&mut self, context: &mut Context<Snake>) {
        self.round.hand_over(self.first_steering, context.scene.now);
    }

    fn handle(&mut self, input: Input, context: &mut Context<Snake>) {
        let (Some(key), now) = (input.command(), context.scene.now) else {
            return;
        };
        let (is_over, zooms) = (self.shows_result(), self.zooms(key));
        match (key, &mut self.last_look) {
            _ if input.is_back() => context.request(Request::Quit),
            (Key::Char('r' | 'y') | Key::Enter, _) if is_over || key == Key::Char('r') => {
                self.round.restart(now, || context.entropy());
                (self.last_look, self.has_asked_name) = (None, false);
            }
            (_, Some(until)) if input.arrow().is_some() => *until = (*until).max(now + KEYS_STILL),
            (_, Some(_)) => {}
            (Key::Tab, _) => context.request(Request::Menu),
            (Key::Char('?'), _) => context.request(Request::Help),
            (Key::Char('m'), _) => context.remember(|choices| choices.music = !choices.music),
            _ if zooms => self.zoom(key, context),
            _ if !is_over => self.key_in_game(input, key, now),
            (Key::Char('n'), _) => {
                change_name(self.round.place().map(|_| self.round.id()), context)
            }
            (Key::Char('v'), _) => context.open(Viewer::<Snake>::new(self.round.recording())),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Snake>) {
        self.draw_all(canvas, scene);
    }

    fn next_tick(&self, _: Duration) -> Option<Duration> {
        self.last_look.or(self.round.due())
    }

    fn tick(&mut self, context: &mut Context<Snake>) {
        let now = context.scene.now;
        if self.last_look.take_if(|until| *until <= now).is_some() {
            return self.ask_for_name(context);
        }
        let effect = match self.round.advance(now, || context.has_time()) {
            Some(Outcome::Ate) => Effect::Eat,
            Some(Outcome::Died(_)) => Effect::Die,
            Some(Outcome::Won) => Effect::Win,
            _ => return,
        };
        context.request(Request::Sound(effect));
    }

    fn pause(&mut self, _: Duration) {
        self.round.pause();
    }

    fn resized(&mut self, old: Size, context: &mut Context<Snake>) {
        let window = context.scene.window;
        if window.width < old.width || window.height < old.height {
            self.round.pause();
        }
    }

    fn window_needed(&self, look: Look) -> Size {
        field::window_needed(field::cells_of(self.round.game().config()), look)
    }

    fn is_in_motion(&self) -> bool {
        !matches!(self.round.phase(), Phase::Paused | Phase::Over)
    }

    fn round(&mut self) -> Option<&mut Round> {
        Some(&mut self.round)
    }

    fn result_kept(&mut self, context: &mut Context<Snake>) {
        self.last_look = Some(context.scene.now + LAST_LOOK);
    }
}
