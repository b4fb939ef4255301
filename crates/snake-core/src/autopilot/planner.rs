//! The route to the next meal, along the lanes.

use alloc::vec::Vec;

use super::lanes::{Lanes, Spin};
use super::search::Search;
use super::timeline::{Fit, Timeline};
use crate::game::View;
use crate::geometry::Pos;

/// The cells to enter, of which only the last holds food. None of them is a collision.
pub(super) enum Route {
    /// It leaves the body on a Hamiltonian cycle.
    Proven(Vec<Pos>),
    /// It keeps to the lanes, but the body behind it does not.
    Unproven(Vec<Pos>),
}

/// Plans for games of one configuration.
#[derive(Clone, Default)]
pub(super) struct Planner {
    timeline: Option<Timeline>,
    search: Search,
}

impl Planner {
    pub fn plan(&mut self, view: View<'_>) -> Option<Route> {
        let spin = Spin::of(view);
        self.timeline.take_if(|old| old.lanes.spin != spin);
        let timeline = match &mut self.timeline {
            Some(timeline) => timeline,
            none => none.insert(Timeline::new(Lanes::new(view, spin)?)),
        };
        let fit = timeline.lay_body(view);
        let foods = view.foods().map(|pos| timeline.lanes.node_at(pos));
        self.search.begin(timeline, foods);
        if fit == Fit::OnCycle {
            self.search.follow_cycle(timeline, view.body().rev());
        }
        self.search.improve(timeline);

        let nodes = self.search.best().iter();
        let cells: Vec<Pos> = nodes.map(|&n| timeline.lanes.cell_of(n, view)).collect();
        (!cells.is_empty()).then_some(match fit {
            Fit::OnCycle => Route::Proven(cells),
            Fit::Astray => Route::Unproven(cells),
        })
    }
}
