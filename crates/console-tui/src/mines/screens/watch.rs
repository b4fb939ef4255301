//! The bot at play, for `mines bot --watch`.

use std::time::Duration;

use anyhow::Context as _;
use minefield_core::solver::Bot;
use minefield_core::{Game, Pos, Status};
use player_core::Stopwatch;
use player_core::mines::{Mines, Setup};

use super::background::Job;
use super::board::{BoardView, Overlay};
use super::geometry::Geometry;
use crate::app::{Context, Frontend, Request, Scene, Screen};
use crate::text;
use crate::ui::{Canvas, Input, Key, Shortcut};

/// The wait before each turn, and the moves in it.
const PACES: [(u64, u32); 7] = [
    (1000, 1),
    (400, 1),
    (150, 1),
    (50, 1),
    (16, 1),
    (16, 8),
    (16, 128),
];
const USUAL_PACE: usize = 2;
const LOOK_AT_END: Duration = Duration::from_millis(1500);

/// The game after a turn, and the last cell played.
struct Turn {
    bot: Bot,
    game: Game,
    last: Option<Pos>,
}

pub struct WatchScreen {
    setup: Setup,
    first_seed: u64,
    games: u64,
    played: u64,
    wins: u64,
    game: Game,
    last: Option<Pos>,
    /// `None` while a job has it.
    bot: Option<Bot>,
    job: Option<Job<anyhow::Result<Turn>>>,
    /// When the next turn starts. `None` while paused.
    due: Option<Duration>,
    pace: usize,
    stopwatch: Stopwatch,
    failure: Option<String>,
}

impl WatchScreen {
    pub fn new(setup: Setup, first_seed: u64, games: u64) -> Self {
        Self {
            game: Game::new(setup.config(), first_seed),
            setup,
            first_seed,
            games,
            played: 0,
            wins: 0,
            last: None,
            bot: Some(Bot::new()),
            job: None,
            due: Some(Duration::ZERO),
            pace: USUAL_PACE,
            stopwatch: Stopwatch::default(),
            failure: None,
        }
    }

    fn geometry(&self, scene: &Scene<Mines>) -> Geometry {
        let focus = self.last.unwrap_or(self.game.config().centre());
        Geometry::new(scene.window, scene.preferences, self.game.config(), focus).around(focus)
    }

    fn is_finished(&self) -> bool {
        self.played == self.games || self.failure.is_some()
    }

    fn start_turn(&mut self, now: Duration) {
        let Some(mut bot) = self.bot.take() else {
            return;
        };
        let is_under_way = self.game.status() == Status::Playing;
        if !is_under_way {
            self.stopwatch = Stopwatch::default();
        }
        self.stopwatch.start(now);
        let game = is_under_way.then(|| self.game.clone());
        let (setup, seed, moves) = (
            self.setup.clone(),
            self.first_seed.wrapping_add(self.played),
            PACES[self.pace].1,
        );
        self.job = Some(Job::start(now, move |stop| {
            let game = game.map_or_else(|| setup.bot_game(seed, stop), Ok);
            let mut game = game.with_context(|| format!("seed {seed}"))?;
            let mut last = None;
            for _ in 0..moves {
                if let Some(action) = bot.next_move_until(game.view(), stop) {
                    game.play(action)?;
                    last = Some(action.pos());
                }
            }
            Ok(Turn { bot, game, last })
        }));
    }

    fn finish_turn(&mut self, Turn { bot, game, last }: Turn, now: Duration) {
        let mut wait = Duration::from_millis(PACES[self.pace].0);
        if game.status().is_over() {
            self.played += 1;
            self.wins += u64::from(game.status() == Status::Won);
            self.stopwatch.stop(now);
            wait = LOOK_AT_END.min(10 * wait);
        }
        (self.bot, self.game, self.last) = (Some(bot), game, last);
        self.due = self.due.map(|_| now + wait);
    }
}

impl Screen<Mines> for WatchScreen {
    fn handle(&mut self, input: Input, context: &mut Context<Mines>) {
        match input.command() {
            _ if input.is_back() => context.request(Request::Quit),
            Some(Key::Char('+' | '=')) => self.pace = (self.pace + 1).min(PACES.len() - 1),
            Some(key @ Key::Char('z')) => context.zoom(key, self.geometry(&context.scene()).sizes),
            Some(Key::Char('-')) => self.pace = self.pace.saturating_sub(1),
            Some(Key::Char(' ' | 'p')) if self.due.is_some() => self.pause(context.now),
            Some(Key::Char(' ' | 'p')) => self.due = Some(context.now),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Mines>) {
        let is_over = self.game.status().is_over();
        let geometry = self.geometry(scene);
        let overlay = Overlay {
            cursor: self.last.filter(|_| !is_over),
            ..Overlay::default()
        };
        let view = BoardView {
            game: self.game.view(),
            geometry,
            clock: self.stopwatch.elapsed(scene.now),
            overlay,
        };
        view.draw(canvas);
        let tally = match self.played {
            0 => "The bot is playing its first game.".to_owned(),
            played => format!(
                "The bot has won {} of {}.",
                self.wins,
                text::counted(played, "game")
            ),
        };
        let paused = (self.due.is_none() && !self.is_finished()).then(|| "Paused".to_owned());
        let page = canvas.palette().page;
        let messages: Vec<_> = [Some(tally), paused, self.failure.clone()]
            .into_iter()
            .flatten()
            .map(|it| (it, page))
            .collect();
        view.draw_messages(canvas, &messages);
        let seed = self
            .first_seed
            .wrapping_add(self.played - u64::from(is_over));
        canvas.top_bar(
            Mines::NAME,
            &self.setup.title(),
            &format!("bot, seed {seed}"),
        );
        canvas.key_bar(&[
            Shortcut::letter("-", "slower"),
            Shortcut::letter("+", "faster"),
            Shortcut::new(
                "Space",
                Key::Char(' '),
                if self.due.is_some() {
                    "pause"
                } else {
                    "resume"
                },
            ),
            Shortcut::QUIT,
        ]);
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        let poll = self.job.as_ref().map(|job| job.next_poll(now));
        poll.or(self.due.filter(|_| !self.is_finished()))
    }

    fn tick(&mut self, context: &mut Context<Mines>) {
        let now = context.now;
        match self.job.as_ref().map(Job::poll) {
            None if self.due.is_some() => self.start_turn(now),
            None | Some(None) => {}
            Some(Some(turn)) => {
                self.job = None;
                match turn {
                    Ok(turn) => self.finish_turn(turn, now),
                    Err(error) => self.failure = Some(text::sentence(format!("{error:#}"))),
                }
            }
        }
    }

    fn pause(&mut self, now: Duration) {
        self.due = None;
        self.stopwatch.stop(now);
    }
}
