//! The stored form of a game as it stands.
//!
//! | field | values |
//! | --- | --- |
//! | `version`, `config`, `score` | as in a [recording](super::forms) |
//! | `body`, `foods` | lists of `[x, y]`: the head first, and the oldest food first |
//! | `heading` | `up`, `down`, `left` or `right` |
//! | `crash` | the direction of the step that lost the game, or `null` |
//! | `pending_growth`, `steps`, `steps_since_meal` | as the methods of those names give them |
//! | `seed`, `draws` | the generator's seed, and the number of words read from it |

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::forms::{ConfigForm, DirectionForm, Form, Invalid, Version};
use crate::game::Game;
use crate::game::snapshot::Snapshot;
use crate::geometry::Pos;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a snapshot of a Snake game")]
pub(super) struct GameForm {
    version: Version,
    config: ConfigForm,
    body: Vec<(u16, u16)>,
    foods: Vec<(u16, u16)>,
    heading: DirectionForm,
    crash: Option<DirectionForm>,
    pending_growth: u32,
    score: u32,
    steps: u64,
    steps_since_meal: u64,
    seed: u64,
    draws: u64,
}

impl Form for GameForm {
    type Value = Game;

    fn of(game: &Game) -> Self {
        let snapshot = Snapshot::of(game);
        let pairs = |cells: Vec<Pos>| cells.into_iter().map(|pos| (pos.x, pos.y)).collect();
        Self {
            version: Version,
            config: ConfigForm::of(&snapshot.config),
            body: pairs(snapshot.body),
            foods: pairs(snapshot.foods),
            heading: DirectionForm::of(snapshot.heading),
            crash: snapshot.crash.map(DirectionForm::of),
            pending_growth: snapshot.pending_growth,
            score: snapshot.score,
            steps: snapshot.steps,
            steps_since_meal: snapshot.steps_since_meal,
            seed: snapshot.seed,
            draws: snapshot.draws,
        }
    }

    fn validate(self, max_cells: u32) -> Result<Game, Invalid> {
        let cells = |pairs: Vec<_>| pairs.into_iter().map(|(x, y)| Pos::new(x, y)).collect();
        let snapshot = Snapshot {
            config: self.config.validate(max_cells)?,
            body: cells(self.body),
            foods: cells(self.foods),
            heading: self.heading.validate()?,
            crash: self.crash.map(DirectionForm::validate).transpose()?,
            pending_growth: self.pending_growth,
            score: self.score,
            steps: self.steps,
            steps_since_meal: self.steps_since_meal,
            seed: self.seed,
            draws: self.draws,
        };
        Ok(snapshot.into_game()?)
    }
}
