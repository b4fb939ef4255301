//! The built-in bot. It has three planners, and [`pilot`] chooses among them.
//!
//! | planner | where | method |
//! | --- | --- | --- |
//! | [`lanes`] | an open field, or a maze of whole 2×2 blocks | stays on a Hamiltonian cycle |
//! | [`tour`] | any other maze | follows a long cycle, which a local search repairs |
//! | [`chase`] | wherever those two have no route | eats if it can follow its tail afterwards |

mod chase;
mod lanes;
mod pilot;
mod route;
#[cfg(feature = "serde")]
pub(crate) mod snapshot;
mod tour;

use core::fmt;

use self::pilot::Pilot;
use crate::agent::Agent;
use crate::game::View;
use crate::geometry::Direction;

/// The built-in bot, which fills the field in few steps.
///
/// From a start length of 1 to 3, with no maze and sides of at least 4, under any rules:
///
/// - if the number of cells is even, it always wins;
/// - with two odd sides, it fills at least all cells but one.
///
/// It is safe by construction. **The invariant:** the rest of its planned route hits nothing, and
/// ends on a food with the body lying along a Hamiltonian cycle of the field. Following that
/// cycle is safe wherever food appears, so there is always a next route.
///
/// In a maze, or taking over in the middle of a game, it stays alive and eats for as long as it
/// finds a safe way. It never circles for ever: where no safe way to the food comes, it takes the
/// food and the game ends.
///
/// One autopilot can play many games in turn, and notices a new game or a move that was not its
/// own. Its choices depend only on the game, but may change between releases. It usually plans once
/// a meal, and keeps about 50 bytes a cell, and up to a few megabytes for its search. A clone goes
/// on with the same plan, and so does one that was stored with the feature `serde`.
///
/// ```
/// use snake_core::{Agent, Autopilot, Config, Game, Status};
///
/// let mut game = Game::new(Config::new(8, 7)?, 42);
/// let mut autopilot = Autopilot::new();
/// while !game.status().is_over() {
///     game.step(autopilot.next_move(game.view()));
/// }
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), snake_core::ConfigError>(())
/// ```
#[derive(Clone, Default)]
pub struct Autopilot {
    pilot: Option<Pilot>,
}

impl Autopilot {
    /// An autopilot that has seen no game.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }
}

#[cfg(feature = "serde")]
impl Autopilot {
    /// The configuration of the last game that it saw, and what it remembers of that game.
    pub(crate) fn snapshot(&self) -> Option<(&crate::Config, snapshot::Snapshot)> {
        let pilot = self.pilot.as_ref()?;
        Some((pilot.config(), pilot.snapshot()))
    }

    pub(crate) fn resume(
        config: crate::Config,
        snapshot: snapshot::Snapshot,
    ) -> Result<Self, snapshot::BadTour> {
        let pilot = Some(Pilot::resume(config, snapshot)?);
        Ok(Self { pilot })
    }
}

impl Agent for Autopilot {
    fn next_move(&mut self, view: View<'_>) -> Direction {
        if view.safe_moves().next().is_none() {
            return view.heading();
        }
        self.pilot.take_if(|pilot| pilot.config() != view.config());
        let pilot = self.pilot.get_or_insert_with(|| Pilot::new(view));
        pilot.next_move(view)
    }
}

impl fmt::Debug for Autopilot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Autopilot").finish_non_exhaustive()
    }
}
