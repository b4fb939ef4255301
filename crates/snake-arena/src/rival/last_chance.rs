//! Where a game was lost.

use snake_core::Direction;

use super::search::Search;
use super::table::Table;
use crate::position::Position;

/// For each turn that is looked at: a few tenths of a second.
const BUDGET: u64 = 1_000_000;

/// The last turn at which a snake that went out had a better move.
///
/// At every later turn, a search showed that the others could force it out whatever it did, if
/// they foresaw its moves and no new food came. It might still have lived by their mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LastChance {
    /// The index of the position in which it should have moved otherwise.
    pub index: usize,
    /// The move.
    pub direction: Direction,
    /// How much is known of that move.
    pub escape: Escape,
}

/// How sure a [`LastChance`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// Against every reply, the snake wins or is still alive after the turn at which it went out,
    /// if no new food or hazard comes.
    Proven,
    /// The search found no way to force it out, but did not try every reply or look that far.
    Likely,
}

impl LastChance {
    /// How many turns before the end [`find`](Self::find) looks.
    pub const MAX_TURNS_BACK: usize = 64;

    /// Searches backwards from the end of `snake`, through the consecutive `positions` of a game.
    /// It is enough to pass the last [`MAX_TURNS_BACK`](Self::MAX_TURNS_BACK) before that end, and
    /// the one after it.
    ///
    /// `None` if the snake does not go out, if it was lost in all those positions, or if `stop`
    /// said `true`.
    pub fn find(
        positions: &[Position],
        snake: usize,
        mut stop: impl FnMut() -> bool,
    ) -> Option<Self> {
        let end = positions
            .iter()
            .position(|position| !position.snakes[snake].is_alive())?;
        let mut table = Table::default();
        for index in (0..end).rev().take(Self::MAX_TURNS_BACK) {
            let mut is_stopped = false;
            let mut stop = || {
                is_stopped |= stop();
                is_stopped
            };
            let mut search = Search::new(&positions[index], snake, BUDGET, &mut table, &mut stop);
            search.draw = Search::LOSS;
            // The move that was played is known to lose, perhaps beyond this search's depth.
            search.barred = Some(positions[index + 1].snakes[snake].heading);
            let (choice, is_narrowed) = (search.deepen(), search.is_narrowed);
            drop(search);
            if stop() {
                return None;
            }
            if !choice.is_lost() {
                let outlives = choice.is_won() || choice.depth as usize >= end - index;
                let escape = if outlives && !is_narrowed {
                    Escape::Proven
                } else {
                    Escape::Likely
                };
                return Some(Self {
                    index,
                    direction: choice.direction,
                    escape,
                });
            }
        }
        None
    }
}
