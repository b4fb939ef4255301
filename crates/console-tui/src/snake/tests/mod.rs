//! The screens, driven as a player would drive them.

mod field;
mod keeping;
mod matches;
mod menu;
mod steering;

use std::path::Path;

use player_core::snake::{Burst, Command, Play, Setup, Snake, Speed};
use proptest::prelude::*;
use snake_core::{Agent, Autopilot, Config, Edges, Game, Rules};
use tempfile::tempdir;

use crate::app::testing::{self, Harness, PLAIN_LOOK};
use crate::ui::Look;

const STEP: u64 = 100;
const COUNTDOWN: u64 = 1200;

/// A ranked game, and a twin of it from which a test can see where the food is.
struct Arena {
    screen: Harness<Snake>,
    twin: Game,
    autopilot: Autopilot,
}

fn setup(config: Config) -> Setup {
    Setup::new(
        config,
        Speed::Fixed {
            step_ms: STEP as u16,
        },
    )
}

fn with_burst(config: Config, burst: Burst) -> Setup {
    let mut setup = setup(config);
    setup.burst = burst;
    setup
}

fn open(home: &Path, look: Look, setup: Setup, entropy: u64) -> Harness<Snake> {
    Harness::playing(home, look, entropy, vec![Command::Start(setup)])
}

fn field(width: u16, height: u16) -> Config {
    Config::new(width, height).unwrap()
}

impl Arena {
    fn new(home: &Path, look: Look, config: Config, id: u64) -> Self {
        let screen = open(home, look, with_burst(config, Burst::Off), id);
        let Play::Solo(twin) = screen.session().view(screen.now).play else {
            panic!("this is a match");
        };
        Self {
            twin: twin.clone(),
            screen,
            autopilot: Autopilot::new(),
        }
    }

    /// Presses the key that the autopilot would, and waits for the step.
    fn step(&mut self) {
        let direction = self.autopilot.next_move(self.twin.view());
        self.twin.step(direction);
        self.screen.press(match direction.letter() {
            'U' => "↑",
            'D' => "↓",
            'L' => "←",
            _ => "→",
        });
        self.screen.wait(STEP);
    }

    fn eat_until(&mut self, score: u32) {
        while self.twin.score() < score {
            self.step();
        }
    }

    /// Bites no food on the way into a wall.
    fn die(&mut self) {
        use snake_core::Direction::{Down, Left, Right, Up};

        for (direction, key) in [(Up, "↑"), (Down, "↓"), (Left, "←"), (Right, "→")] {
            let mut future = self.twin.clone();
            while !future.status().is_over() {
                future.step(direction);
            }
            if future.score() == self.twin.score() {
                self.screen.press(key);
                return self.screen.wait(STEP * 50);
            }
        }
    }
}

proptest! {
    #![proptest_config(testing::seeded(24))]

    #[test]
    fn nothing_a_player_does_panics_or_garbles(look in testing::any_look(), start in 0..6, actions in testing::any_actions()) {
        let home = tempdir().unwrap();
        let wrapping = Rules::default().with_edges(Edges::Wrap);
        let mut screen = match start {
            0 => Harness::new(home.path(), look, None),
            1 => open(home.path(), look, setup(Config::builder(4, 2).rules(wrapping).build().unwrap()), 1),
            2 => open(home.path(), look, setup(field(38, 20)), 1),
            3 => matches::start(home.path(), look, "players=2&rivals=3&size=9x7&hunger"),
            4 => matches::watch(home.path(), look),
            _ => open(home.path(), look, setup(Config::builder(61, 17).foods(200).build().unwrap()), 1),
        };
        screen.endure(&actions);
    }
}
