//! The built-in bot.

use crate::agent::Agent;
use crate::game::View;
use crate::geometry::Direction;

/// The built-in bot.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Autopilot {}

impl Autopilot {
    /// An autopilot that has seen no game.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }
}

impl Agent for Autopilot {
    fn next_move(&mut self, view: View<'_>) -> Direction {
        // A fixed tour: along the rows, and back up the first column.
        let (config, head) = (view.config(), view.head());
        let rightwards = (head.y % 2 == 1) == (config.height() / 2 % 2 == 1);
        let (first, last) = (head.y == 0, head.y == config.height() - 1);
        let (onwards, back, turns) = if rightwards == head.y.is_multiple_of(2) {
            (Direction::Down, Direction::Up, (first, last))
        } else {
            (Direction::Up, Direction::Down, (last, first))
        };
        let wanted = match (head.x, rightwards) {
            (0, _) if !turns.0 => back,
            (x, true) if x + 1 < config.width() => Direction::Right,
            (x, false) if x > 1 || turns.1 => Direction::Left,
            _ => onwards,
        };
        let safe = view.safe_moves().min_by_key(|&way| way != wanted);
        safe.unwrap_or(wanted)
    }
}
