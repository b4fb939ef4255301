//! A game: keys and ticks go to the session.

mod contest;
mod draw;

use std::time::Instant;

use player_core::GameId;
use player_core::snake::{self, Command, Ending, Phase, Play, Snake, Steering, View};
use ratatui::layout::Size;
use snake_core::Direction;

use super::field;
use crate::app::{Context, Frontend, Request, Scene, Screen, change_name, name_record};
use crate::store::moment;
use crate::ui::{Arrow, Canvas, Input, Key};

#[derive(Default)]
pub struct PlayScreen {
    /// The game whose result has come up.
    ended: Option<GameId>,
    /// Whether that end has asked for a name, which is then its one question.
    has_asked_name: bool,
}

fn view<'a>(scene: &Scene<'a, Snake>) -> View<'a> {
    scene.session.view(scene.now)
}

/// How the game ended, once its last frame has been looked at.
fn result<'a>(view: &'a View) -> Option<&'a Ending> {
    view.ending.as_ref().filter(|_| !view.is_last_look)
}

fn layout(scene: &Scene<Snake>) -> field::Layout {
    let cells = field::cells_of(&scene.session.round().setup().config);
    field::Layout::new(cells, scene.window, scene.look, scene.preferences.zoom)
}

/// A player who steers has to find the snake again, so the game stops.
fn zoom(key: Key, context: &mut Context<Snake>) {
    let scene = context.scene();
    let (sizes, zoom) = (layout(&scene).sizes, scene.preferences.zoom);
    if view(&scene).steering == Steering::Player {
        context.send(Command::Pause);
    }
    if matches!(key, Key::Char('+' | '=')) && sizes.zoomed(zoom) == sizes.largest {
        let notice = "For larger cells, make the window larger.";
        context.request(Request::Tell(notice.to_owned()));
    }
    context.zoom(key, sizes);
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
    fn handle(&mut self, input: Input, context: &mut Context<Snake>) {
        let view = view(&context.scene());
        let (phase, is_over) = (view.phase, result(&view).is_some());
        let is_match = matches!(view.play, Play::Match(_));
        let sets_speed = view.steering == Steering::Autopilot && phase != Phase::Over;
        let Some(key) = input.command() else {
            return;
        };
        let command = match (key, input.arrow()) {
            _ if input.is_back() => return context.request(Request::Quit),
            (Key::Char('r'), _) => Command::Restart,
            (Key::Char('w' | 'a' | 's' | 'd'), Some(arrow)) => {
                snake::Input::Steer(direction(arrow)).into()
            }
            (_, Some(arrow)) => snake::Input::SteerSecond(direction(arrow)).into(),
            _ if view.is_last_look => return,
            (Key::Tab, _) => return context.request(Request::Menu),
            (Key::Char('?'), _) => return context.request(Request::Help),
            (Key::Char('m'), _) => snake::Input::ToggleMusic.into(),
            (Key::Char('+' | '='), _) if sets_speed => snake::Input::Faster.into(),
            (Key::Char('-'), _) if sets_speed => snake::Input::Slower.into(),
            (Key::Char('+' | '=' | '-' | 'z'), _) => return zoom(key, context),
            (Key::Char('y') | Key::Enter, _) if is_over => snake::Input::Proceed.into(),
            (Key::Char('n'), _) if is_over && is_match => snake::Input::NextLevel.into(),
            (Key::Char('n'), _) if is_over => return change_name(context),
            (Key::Char('v'), _) if is_over => {
                let viewer = Snake::watch(context.session().round().recording(), context.now);
                return context.request(Request::Open(viewer));
            }
            (Key::Char('o'), _) if !is_match => snake::Input::ToggleAutopilot.into(),
            _ if phase == Phase::Paused => Command::Resume,
            (Key::Char(' ') | Key::Enter, _)
                if is_match && matches!(phase, Phase::Waiting | Phase::Interlude) =>
            {
                snake::Input::Proceed.into()
            }
            (Key::Char(' ' | 'p'), _) => Command::Pause,
            _ => return,
        };
        context.send(command);
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Snake>) {
        let view = view(scene);
        match &view.play {
            Play::Solo(game) => self.draw_solo(canvas, scene, &view, game),
            Play::Match(contest) => contest::draw(canvas, scene, &view, contest),
        }
    }

    fn follow(&mut self, context: &mut Context<Snake>) {
        let scene = context.scene();
        let view = view(&scene);
        if let Some(ending) = result(&view).cloned()
            && self.ended.replace(view.game) != Some(view.game)
        {
            self.has_asked_name = ending.place.is_some() && !scene.session.settings().has_name();
            if self.has_asked_name {
                name_record(ending.headline, ending.against_record, context);
            }
        }
    }

    fn tick(&mut self, context: &mut Context<Snake>) {
        let (moment, deadline) = (moment(context.now), context.deadline);
        let has_time = || deadline.is_none_or(|deadline| Instant::now() < deadline);
        if let Some(effect) = context.session().advance(moment, has_time) {
            context.request(Request::Sound(effect));
        }
    }

    fn resized(&mut self, old: Size, context: &mut Context<Snake>) {
        let window = context.scene().window;
        if window.width < old.width || window.height < old.height {
            context.send(Command::Pause);
        }
    }

    fn window_needed(&self, scene: &Scene<Snake>) -> Size {
        field::window_needed(
            field::cells_of(&scene.session.round().setup().config),
            scene.look,
        )
    }

    fn is_in_motion(&self, scene: &Scene<Snake>) -> bool {
        !matches!(
            view(scene).phase,
            Phase::Paused | Phase::Interlude | Phase::Over
        )
    }
}
