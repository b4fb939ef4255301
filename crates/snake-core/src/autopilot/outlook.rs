//! What a route costs: its own steps, and the steps that the shape it leaves will cost later.

use alloc::vec::Vec;

use super::lanes::{CROSS, STAY};
use super::timeline::Timeline;

/// The cost of one step. Whole numbers make the choices the same on every platform.
pub(super) const STEP: u64 = 1024;
/// The cost of a side of the route that lies open for the body's whole lifetime.
const OPEN_SIDE: u64 = STEP / 2;

const END_OF_LIST: u32 = u32::MAX;

/// Buffers for [`cost`](Self::cost).
#[derive(Clone, Default)]
pub(super) struct Outlook {
    reached: Vec<bool>,
    queue: Vec<u32>,
    /// For each delay, a list through `waiting` of the cells that open then.
    opening: Vec<u32>,
    /// A cell, and the next entry of its list.
    waiting: Vec<(u32, u32)>,
}

impl Outlook {
    /// The cost of the timeline's route, which ends on a food; `None` if it is not below `bound`.
    pub fn cost(&mut self, timeline: &Timeline, bound: u64) -> Option<u64> {
        let own = u64::from(timeline.now()) * STEP + exposure(timeline);
        let next = self.mean_distance(timeline, bound.checked_sub(own)?)?;
        Some(own + next).filter(|&cost| cost < bound)
    }

    /// The mean steps from the route's end to a free cell, where the next food will be; `None`
    /// once it is above `bound`. A cell or a ring that is closed is waited for.
    fn mean_distance(&mut self, timeline: &Timeline, bound: u64) -> Option<u64> {
        let (lanes, start) = (&timeline.lanes, timeline.now());
        let free = lanes.tour.saturating_sub(timeline.lifetime());
        if free == 0 {
            return Some(0);
        }
        self.reached.clear();
        self.reached.resize(lanes.nodes.len(), false);
        self.opening.clear();
        self.opening.resize(free as usize, END_OF_LIST);
        self.waiting.clear();
        self.queue.clear();
        self.queue.push(timeline.end());

        let most = bound.saturating_mul(free.into()) / STEP;
        let (mut unreached, mut total, mut done) = (free, 0, 0);
        // The cycle reaches every free cell within `free` steps.
        for delay in 1..free {
            let layer = done..self.queue.len();
            done = layer.end;
            let mut entry = self.opening[delay as usize];
            while let Some(&(node, next_entry)) = self.waiting.get(entry as usize) {
                self.reach(node);
                entry = next_entry;
            }
            for index in layer {
                let from = lanes.node(self.queue[index]);
                for way in [STAY, CROSS] {
                    let node = from.next[way];
                    if self.reached[node as usize] {
                        continue;
                    }
                    let opens = timeline.cell_free(node).max(timeline.debt(from, way));
                    if opens <= start + delay {
                        self.reach(node);
                    } else if let Some(list) = self.opening.get_mut((opens - start) as usize) {
                        self.waiting.push((node, *list));
                        *list = self.waiting.len() as u32 - 1;
                    }
                }
            }
            let is_free = |&&node: &&u32| timeline.cell_free(node) <= start;
            let found = self.queue[done..].iter().filter(is_free).count();
            unreached = unreached.saturating_sub(found as u32);
            total += u64::from(unreached);
            if total > most {
                return None;
            }
            if unreached == 0 {
                break;
            }
        }
        Some(total * STEP / u64::from(free))
    }

    #[inline]
    fn reach(&mut self, node: u32) {
        if !core::mem::replace(&mut self.reached[node as usize], true) {
            self.queue.push(node);
        }
    }
}

/// How long the route's cells will lie beside free cells. A route along the border, or along the
/// newest part of the body, keeps the free cells together.
fn exposure(timeline: &Timeline) -> u64 {
    let mut open_steps = 0;
    for cell in timeline.route() {
        let node = timeline.lanes.node(cell);
        for side in node.next.into_iter().chain(node.previous) {
            let opens = timeline.cell_free(side).max(timeline.now());
            open_steps += u64::from(timeline.cell_free(cell).saturating_sub(opens));
        }
    }
    open_steps * OPEN_SIDE / u64::from(timeline.lifetime())
}
