//! Compiles each component to a multi-valued decision diagram. The diagram is built from the top
//! down, one layer at a time, by the method known as frontier-based search.
//!
//! The diagram is a layered, acyclic graph in which every path from a component's first node to its
//! last is one way to satisfy its clues.
//!
//! - A *layer* decides one group, and each of its *edges* is a choice of how many mines that group
//!   holds.
//! - A clue is *open* while some of its groups are decided and some are not.
//! - A *node* stands for the remaining needs of all the open clues. Nothing else about the earlier
//!   choices affects the later ones, so paths that leave the same needs share a node.
//!
//! The size of the diagram therefore depends on how many clues are open at once, and not on the
//! number of layouts. At most 32 clues can be open. A component that needs more is left out,
//! whatever the budget.

use alloc::vec::Vec;
use core::ops::Range;

use super::frontier::Frontier;
use super::order::VariableOrder;
use crate::solver::Impossible;
use crate::solver::board::Content;
use crate::solver::budget::Meter;
use crate::solver::error::{GaveUp, SolveError};
use crate::solver::grid::Grid;
use crate::solver::stop::StopFlag;

/// The remaining need of each open clue. A clue takes a four-bit *slot* when it opens, and frees
/// the slot when its last group is decided.
type Needs = u128;

const MAX_OPEN: usize = Needs::BITS as usize / 4;

/// The fewest and most mines on the paths that lead to a node.
#[derive(Clone, Copy, Debug)]
pub struct MineRange {
    pub fewest: u32,
    pub most: u32,
}

impl MineRange {
    /// An empty range. Each new node starts with it, and keeps it if no complete path passes
    /// through the node.
    const DEAD: Self = Self {
        fewest: u32::MAX,
        most: 0,
    };

    /// How many values lie in `fewest..=most`.
    pub fn span(self) -> usize {
        (self.most + 1).saturating_sub(self.fewest) as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
    /// The number of ways to place that many mines among the group's cells.
    pub ways: u8,
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub group: u32,
    pub size: u8,
    /// Set if the group is all safe on every path, or all mines on every path.
    pub content: Option<Content>,
    /// Bit m is set if the group holds m mines on some path.
    pub counts: u16,
    pub edges: Range<usize>,
}

/// Where one component lies in the graph's lists. Its paths run from its first node to its last.
#[derive(Clone, Debug)]
pub struct Component {
    pub layers: Range<usize>,
    pub nodes: Range<usize>,
    pub edges: Range<usize>,
}

/// The state of a clue while the layers are being built.
#[derive(Clone, Copy, Debug)]
struct ClueSlot {
    /// The bit offset of its slot in [`Needs`], once it is open.
    shift: Option<u8>,
    cells_left: u8,
}

#[derive(Clone, Debug, Default)]
pub struct Graph {
    pub components: Vec<Component>,
    pub layers: Vec<Layer>,
    pub nodes: Vec<MineRange>,
    /// Sorted by `from`.
    pub edges: Vec<Edge>,
    slots: Vec<ClueSlot>,
    /// One bit for each slot of [`Needs`] that no clue is using.
    free_slots: u32,
    /// The needs of each node in the latest layer.
    current: Vec<Needs>,
    next: NeedsInterner,
    alive: Vec<bool>,
}

impl Graph {
    /// Compiles each component that fits the budget and the limit on open clues. If any is left
    /// out, this returns [`SolveError::GaveUp`], and the graph holds the others.
    pub fn build(
        &mut self,
        grid: &Grid,
        frontier: &Frontier,
        order: &mut VariableOrder,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        self.components.clear();
        self.layers.clear();
        self.nodes.clear();
        self.edges.clear();
        self.layers.reserve(frontier.groups.len());
        self.nodes.reserve(3 * frontier.groups.len());
        self.edges.reserve(4 * frontier.groups.len());
        self.slots.clear();
        self.slots
            .extend(frontier.clues.iter().map(|clue| ClueSlot {
                shift: None,
                cells_left: clue.unknown,
            }));
        order.reset(frontier);
        let mut result = Ok(());
        for clues in &frontier.components {
            meter.stop.check()?;
            let (layers, nodes, edges) = (self.layers.len(), self.nodes.len(), self.edges.len());
            // Start from the clue that the breadth-first search reached last. It lies at one end of
            // the component, so fewer clues are open than if we started in the middle.
            let built = order
                .of_component(
                    frontier,
                    frontier.by_component[clues.end - 1],
                    MAX_OPEN,
                    meter.stop,
                )
                .ok_or(SolveError::GaveUp)
                .and_then(|groups| self.add_layers(grid, frontier, groups, meter))
                .and_then(|()| Ok(self.finish_component(layers, nodes, edges, meter.stop)?));
            match built {
                Ok(()) => {}
                Err(SolveError::GaveUp) => {
                    self.layers.truncate(layers);
                    self.nodes.truncate(nodes);
                    self.edges.truncate(edges);
                    result = built;
                }
                Err(SolveError::Impossible(_)) => return built,
            }
        }
        result
    }

    /// A component's last node, which gives the fewest and most mines that it can hold.
    pub fn end(&self, component: &Component) -> MineRange {
        self.nodes[component.nodes.end - 1]
    }

    fn add_layers(
        &mut self,
        grid: &Grid,
        frontier: &Frontier,
        groups: &[u32],
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        self.free_slots = u32::MAX;
        self.current.clear();
        self.current.push(0);
        self.nodes.push(MineRange { fewest: 0, most: 0 });
        for &group in groups {
            self.add_layer(frontier, group, meter)?;
            if self.current.is_empty() {
                let clue = frontier.groups[group as usize].clues[0];
                return Err(Impossible::Clue(grid.pos(frontier.clues[clue as usize].cell)).into());
            }
        }
        Ok(())
    }

    /// Adds the layer for group `id`: from each current node, an edge for each number of mines that
    /// the group's clues allow.
    fn add_layer(
        &mut self,
        frontier: &Frontier,
        id: u32,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let group = &frontier.groups[id as usize];
        let most_edges = self.current.len() * (usize::from(group.size) + 1);
        meter.spend_on_memory::<(Edge, MineRange, u32)>(most_edges)?;
        if self.edges.len() + most_edges > u32::MAX as usize / 2 {
            return Err(SolveError::GaveUp);
        }

        // `opened` holds the needs of the clues that open at this layer. `one_each` has a 1 in the
        // slot of each of the group's clues, so one subtraction lowers all their needs.
        let (mut opened, mut one_each): (Needs, Needs) = (0, 0);
        let mut freed = 0;
        let mut checks = [(0, 0); 8];
        for (check, &clue) in checks.iter_mut().zip(group.clues.iter()) {
            let slot = &mut self.slots[clue as usize];
            let shift = match slot.shift {
                Some(shift) => shift,
                None if self.free_slots == 0 => return Err(SolveError::GaveUp),
                None => {
                    let shift = 4 * self.free_slots.trailing_zeros() as u8;
                    self.free_slots &= self.free_slots - 1;
                    opened |= Needs::from(frontier.clues[clue as usize].need) << shift;
                    *slot.shift.insert(shift)
                }
            };
            slot.cells_left -= group.size;
            freed |= u32::from(slot.cells_left == 0) << (shift / 4);
            one_each |= 1 << shift;
            *check = (shift, slot.cells_left);
        }
        self.free_slots |= freed;

        let first_edge = self.edges.len();
        let first_to = self.nodes.len() as u32;
        self.next.reset(most_edges, meter.stop)?;
        for (from, needs) in (first_to - self.current.len() as u32..).zip(&self.current) {
            meter.stop.check()?;
            let needs = needs | opened;
            // Each of the group's clues limits its mines. The group can hold at most the clue's
            // need, and must hold at least that need minus the clue's undecided cells.
            let (mut fewest, mut most) = (0, group.size);
            for &(shift, cells_left) in &checks[..group.clues.len()] {
                let need = (needs >> shift) as u8 & 15;
                fewest = fewest.max(need.saturating_sub(cells_left));
                most = most.min(need);
            }
            for mines in fewest..most + 1 {
                let to = first_to + self.next.intern(needs - one_each * Needs::from(mines));
                self.edges.push(Edge {
                    from,
                    to,
                    mines,
                    ways: CHOOSE[usize::from(group.size)][usize::from(mines)],
                });
            }
        }
        core::mem::swap(&mut self.current, &mut self.next.items);
        self.nodes
            .resize(self.nodes.len() + self.current.len(), MineRange::DEAD);
        self.layers.push(Layer {
            group: id,
            size: group.size,
            content: None,
            counts: 0,
            edges: first_edge..self.edges.len(),
        });
        Ok(())
    }

    /// Removes the edges that cannot reach the component's last node. From the rest, it finds each
    /// node's range of mines and the groups whose content is certain.
    fn finish_component(
        &mut self,
        first_layer: usize,
        first_node: usize,
        first_edge: usize,
        stop: StopFlag,
    ) -> Result<(), GaveUp> {
        self.alive.clear();
        self.alive.resize(self.nodes.len() - first_node - 1, false);
        self.alive.push(true);
        for edge in self.edges[first_edge..].iter().rev() {
            stop.check()?;
            self.alive[edge.from as usize - first_node] |=
                self.alive[edge.to as usize - first_node];
        }
        let mut kept = first_edge;
        for layer in &mut self.layers[first_layer..] {
            let start = kept;
            let mut counts_seen = 0_u16;
            for place in layer.edges.clone() {
                stop.check()?;
                let edge = self.edges[place];
                if self.alive[edge.to as usize - first_node] {
                    let from = self.nodes[edge.from as usize];
                    let to = &mut self.nodes[edge.to as usize];
                    to.fewest = to.fewest.min(from.fewest + u32::from(edge.mines));
                    to.most = to.most.max(from.most + u32::from(edge.mines));
                    counts_seen |= 1 << edge.mines;
                    self.edges[kept] = edge;
                    kept += 1;
                }
            }
            layer.edges = start..kept;
            layer.counts = counts_seen;
            layer.content = match counts_seen {
                1 => Some(Content::Safe),
                seen => (seen == 1 << layer.size).then_some(Content::Mine),
            };
        }
        self.edges.truncate(kept);
        self.components.push(Component {
            layers: first_layer..self.layers.len(),
            nodes: first_node..self.nodes.len(),
            edges: first_edge..kept,
        });
        Ok(())
    }
}

/// Binomial coefficients, up to the largest size of a group.
const CHOOSE: [[u8; 9]; 9] = {
    let mut rows = [[0; 9]; 9];
    let mut n = 0;
    while n < 9 {
        rows[n][0] = 1;
        let mut k = 1;
        while k <= n {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};

/// Interns the needs of one layer: each distinct value gets the next index.
#[derive(Clone, Debug, Default)]
struct NeedsInterner {
    items: Vec<Needs>,
    /// A hash table of indices into `items`, with linear probing. It is left empty for a small
    /// layer, where a linear search is faster.
    table: Vec<u32>,
}

impl NeedsInterner {
    const VACANT: u32 = u32::MAX;

    fn reset(&mut self, most_items: usize, stop: StopFlag) -> Result<(), GaveUp> {
        self.items.clear();
        self.table.clear();
        if most_items > 16 {
            let slots = (most_items + most_items / 2).next_power_of_two();
            stop.fill(&mut self.table, slots, Self::VACANT)?;
        }
        Ok(())
    }

    /// The index of `needs`, which is added if it is new.
    fn intern(&mut self, needs: Needs) -> u32 {
        if self.table.is_empty() {
            if let Some(place) = self.items.iter().position(|&item| item == needs) {
                return place as u32;
            }
        } else {
            const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
            let hash = (needs as u64 ^ ((needs >> 64) as u64).wrapping_mul(ODD)).wrapping_mul(ODD);
            let mut slot = (hash >> (64 - self.table.len().trailing_zeros())) as usize;
            while self.table[slot] != Self::VACANT {
                if self.items[self.table[slot] as usize] == needs {
                    return self.table[slot];
                }
                slot = (slot + 1) & (self.table.len() - 1);
            }
            self.table[slot] = self.items.len() as u32;
        }
        self.items.push(needs);
        self.items.len() as u32 - 1
    }
}
