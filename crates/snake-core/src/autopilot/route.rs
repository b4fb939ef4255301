//! What all the planners need to know about a route.

use crate::game::View;
use crate::geometry::Pos;
use crate::grid::Cell;

/// The snake's length, plus the growth that is still to come without any more food.
pub fn full_length(view: View<'_>) -> u32 {
    view.length() + view.pending_growth()
}

pub fn ends_on_food(view: View<'_>, route: &[Pos]) -> bool {
    route.last().and_then(|&pos| view.cell(pos)) == Some(Cell::Food)
}
