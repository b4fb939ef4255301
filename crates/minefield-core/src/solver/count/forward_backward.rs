//! The forward–backward algorithm on the decision diagram, with the mine total as a constraint.
//!
//! A set of paths is summarised by its generating polynomial: the coefficient of `x^k` is the
//! *weight* of the paths that hold `k` mines. A weight is a count of layouts, or a probability if
//! the board is [tilted](super::tilt).
//!
//! 1. [`forward`](ForwardBackward::forward) finds the polynomial of the paths into each node, and
//!    so of each component. A product tree multiplies the components in pairs, up to one polynomial
//!    for the whole frontier.
//! 2. [`join`](ForwardBackward::join) brings in the interior. If the frontier holds `k` mines, the
//!    interior must hold `total − k`, so the two weights are multiplied. The sum over `k` is the
//!    weight of all layouts.
//! 3. [`backward`](ForwardBackward::backward) goes down the tree and back through the diagram, to
//!    find the weight of all the ways to complete the board from each node. The weight of the
//!    layouts that use an edge is then forward × edge × backward.
//!
//! As in the inside–outside algorithm, the *inside* of a tree entry is the polynomial of its own
//! components, and its *outside* is the weight of the rest of the board for each of those terms.

use alloc::vec::Vec;
use core::ops::Range;

use super::graph::{Component, Edge, Graph};
use crate::solver::budget::Meter;
use crate::solver::error::GaveUp;
use crate::solver::stop::StopFlag;

/// The arithmetic of weights. With `f64` the passes count layouts, and with `bool` they find
/// whether any layout exists.
pub trait Semiring: Copy + Default {
    fn of(amount: f64) -> Self;
    /// `self + a × b`.
    fn add_product(self, a: Self, b: Self) -> Self;
    fn is_negligible(self) -> bool;
}

/// Weights below this are dropped. A count of layouts is either 0 or at least 1, and a probability
/// this small cannot affect an answer.
pub const NEGLIGIBLE: f64 = 1e-60;

impl Semiring for f64 {
    fn of(amount: f64) -> Self {
        amount
    }

    fn add_product(self, a: Self, b: Self) -> Self {
        self + a * b
    }

    fn is_negligible(self) -> bool {
        self < NEGLIGIBLE
    }
}

impl Semiring for bool {
    fn of(amount: f64) -> Self {
        amount > 0.0
    }

    fn add_product(self, a: Self, b: Self) -> Self {
        self | (a & b)
    }

    fn is_negligible(self) -> bool {
        !self
    }
}

/// The weight of the layouts in which a cell is a mine, and of those in which it is safe. Both are
/// summed over the cells of a group or of the interior.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marginal<W> {
    pub mine: W,
    pub safe: W,
}

impl<W: Semiring> Marginal<W> {
    fn add(&mut self, weight: W, mines: u32, cells: u32) {
        self.mine = self.mine.add_product(weight, W::of(mines.into()));
        self.safe = self.safe.add_product(weight, W::of((cells - mines).into()));
    }
}

/// A polynomial whose `len` coefficients are stored in a buffer from index `start`. The first is
/// the weight of `fewest` mines.
#[derive(Clone, Copy, Debug)]
struct Polynomial {
    start: usize,
    len: usize,
    fewest: u32,
}

impl Polynomial {
    fn range(self) -> Range<usize> {
        self.start..self.start + self.len
    }
}

#[derive(Clone, Debug, Default)]
pub struct ForwardBackward<W> {
    /// The result for each layer's group.
    pub layers: Vec<Marginal<W>>,
    pub interior: Marginal<W>,
    /// Where each node's weights start in `forward`, and one more for the end.
    starts: Vec<usize>,
    /// The weight of the ways to reach each node, by mines so far.
    forward: Vec<W>,
    /// For one component: the weight of the ways to finish the board from each node, by mines so far.
    backward: Vec<W>,
    /// The product tree. The components come first; then the product of entries 0 and 1, of entries
    /// 2 and 3, and so on. The last entry is the root.
    tree: Vec<Polynomial>,
    /// The coefficients of the polynomials in `tree`.
    inside: Vec<W>,
    /// For each coefficient in `inside`, the weight of the rest of the board that completes it.
    outside: Vec<W>,
}

impl<W: Semiring> ForwardBackward<W> {
    /// Finds the polynomial of the whole frontier. `weight` gives the weight of an edge, from its
    /// index and the edge itself.
    pub fn forward(
        &mut self,
        graph: &Graph,
        weight: impl Fn(usize, Edge) -> W,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        self.starts.clear();
        self.starts.reserve(graph.nodes.len() + 1);
        let mut len = 0;
        for node in &graph.nodes {
            meter.stop.check()?;
            self.starts.push(len);
            len += node.span();
        }
        self.starts.push(len);
        // This charge also covers the backward pass, and the arithmetic for a few edges from each
        // node.
        meter.spend_on_memory::<[f64; 2]>(len)?;
        meter.stop.fill(&mut self.forward, len, W::default())?;
        self.tree.clear();
        self.inside.clear();
        for component in &graph.components {
            self.forward[self.starts[component.nodes.start]] = W::of(1.0);
            for (place, &edge) in component
                .edges
                .clone()
                .zip(&graph.edges[component.edges.clone()])
            {
                meter.stop.check()?;
                let (from, to) = self.spans(graph, edge);
                let (before, after) = self.forward.split_at_mut(to);
                add_scaled(after, &before[from], weight(place, edge));
            }
            let start = self.inside.len();
            self.inside
                .extend_from_slice(&self.forward[self.of_node(component.nodes.end - 1)]);
            self.push_polynomial(start, graph.end(component).fewest);
        }
        if self.tree.is_empty() {
            self.inside.push(W::of(1.0));
            self.push_polynomial(0, 0);
        }
        for pair in 0..self.tree.len() - 1 {
            self.push_product(self.tree[2 * pair], self.tree[2 * pair + 1], meter)?;
        }
        Ok(())
    }

    /// The numbers of mines that an interior of `cells` cells can hold, if the frontier is to hold
    /// the rest of `total`.
    pub fn interior_mines(&self, cells: u32, total: u32) -> Range<u32> {
        let root = self.root();
        let end = (total + 1).saturating_sub(root.fewest);
        end.saturating_sub(root.len as u32)..end.min(cells + 1)
    }

    /// Joins the frontier to an interior of `cells` cells, given its weight for each number in
    /// [`Self::interior_mines`]. Returns the weight of all layouts with `total` mines.
    pub fn join(
        &mut self,
        cells: u32,
        total: u32,
        weights: impl Iterator<Item = W>,
        stop: StopFlag,
    ) -> Result<W, GaveUp> {
        let root = self.root();
        stop.fill(&mut self.outside, self.inside.len(), W::default())?;
        self.interior = Marginal::default();
        let mut sum = W::default();
        for (mines, weight) in self.interior_mines(cells, total).zip(weights) {
            let place = root.start + (total - mines - root.fewest) as usize;
            self.outside[place] = weight;
            self.interior.add(
                W::default().add_product(weight, self.inside[place]),
                mines,
                cells,
            );
            sum = sum.add_product(weight, self.inside[place]);
        }
        Ok(sum)
    }

    /// Fills in [`layers`](Self::layers). Call [`join`](Self::join) first.
    pub fn backward(
        &mut self,
        graph: &Graph,
        weight: impl Fn(usize, Edge) -> W,
        stop: StopFlag,
    ) -> Result<(), GaveUp> {
        let leaves = self.tree.len().div_ceil(2);
        for pair in (0..leaves - 1).rev() {
            let (parent, a, b) = (
                self.tree[leaves + pair],
                self.tree[2 * pair],
                self.tree[2 * pair + 1],
            );
            self.pass_down(parent, a, b, stop)?;
            self.pass_down(parent, b, a, stop)?;
        }
        stop.fill(&mut self.layers, graph.layers.len(), Marginal::default())?;
        for (leaf, component) in graph.components.iter().enumerate() {
            self.backward_component(graph, component, self.tree[leaf], &weight, stop)?;
        }
        Ok(())
    }

    fn backward_component(
        &mut self,
        graph: &Graph,
        component: &Component,
        leaf: Polynomial,
        weight: impl Fn(usize, Edge) -> W,
        stop: StopFlag,
    ) -> Result<(), GaveUp> {
        let base = self.starts[component.nodes.start];
        let len = self.starts[component.nodes.end] - base;
        stop.fill(&mut self.backward, len, W::default())?;
        let end = self.starts[component.nodes.end - 1] - base
            + (leaf.fewest - graph.end(component).fewest) as usize;
        self.backward[end..][..leaf.len].copy_from_slice(&self.outside[leaf.range()]);
        for id in component.layers.clone().rev() {
            let layer = &graph.layers[id];
            let mut marginal = Marginal::default();
            for place in layer.edges.clone() {
                stop.check()?;
                let edge = graph.edges[place];
                let weight = weight(place, edge);
                let (from, to) = self.spans(graph, edge);
                let (before, after) = self.backward.split_at_mut(to - base);
                let after = &after[..from.len()];
                add_scaled(&mut before[from.start - base..], after, weight);
                let through = W::default().add_product(weight, dot(&self.forward[from], after));
                marginal.add(through, edge.mines.into(), layer.size.into());
            }
            self.layers[id] = marginal;
        }
        Ok(())
    }

    fn root(&self) -> Polynomial {
        self.tree[self.tree.len() - 1]
    }

    fn of_node(&self, node: usize) -> Range<usize> {
        self.starts[node]..self.starts[node + 1]
    }

    /// Where an edge reads and writes in `forward`: the range of its source's coefficients, and the
    /// index at which the first of them is added to its target's.
    #[inline(always)]
    fn spans(&self, graph: &Graph, edge: Edge) -> (Range<usize>, usize) {
        let (from, to) = (edge.from as usize, edge.to as usize);
        let shift = graph.nodes[from].fewest + u32::from(edge.mines) - graph.nodes[to].fewest;
        (self.of_node(from), self.starts[to] + shift as usize)
    }

    /// Adds `inside[start..]` to the tree as a polynomial, without the negligible terms at each
    /// end. Tilted weights form a bell curve, so the number of terms that remain grows only as the
    /// square root of the number of cells. That keeps the products cheap on a huge board.
    fn push_polynomial(&mut self, start: usize, fewest: u32) {
        while self.inside.len() > start + 1 && self.inside[self.inside.len() - 1].is_negligible() {
            self.inside.pop();
        }
        let weights = &self.inside[start..];
        let skip = weights
            .iter()
            .position(|weight| !weight.is_negligible())
            .unwrap_or(0);
        self.tree.push(Polynomial {
            start: start + skip,
            len: weights.len() - skip,
            fewest: fewest + skip as u32,
        });
    }

    fn push_product(
        &mut self,
        a: Polynomial,
        b: Polynomial,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        // Charge for three multiplications: this one, and one for each child in the backward pass.
        meter.spend(3 * a.len as u64 * b.len as u64)?;
        meter.spend_on_memory::<[f64; 2]>(a.len + b.len)?;
        let start = self.inside.len();
        self.inside.resize(start + a.len + b.len - 1, W::default());
        let (factors, product) = self.inside.split_at_mut(start);
        for (shift, &weight) in factors[a.range()].iter().enumerate() {
            meter.stop.check()?;
            add_scaled(&mut product[shift..], &factors[b.range()], weight);
        }
        self.push_polynomial(start, a.fewest + b.fewest);
        Ok(())
    }

    /// Finds the outside of `child`, by combining its parent's outside with its sibling's inside.
    fn pass_down(
        &mut self,
        parent: Polynomial,
        child: Polynomial,
        sibling: Polynomial,
        stop: StopFlag,
    ) -> Result<(), GaveUp> {
        // The parent lost this many negligible terms from its low end. So term `i` of the child and
        // term `j` of the sibling belong to term `i + j - trimmed` of the parent.
        let trimmed = (parent.fewest - child.fewest - sibling.fewest) as usize;
        for mines in 0..child.len {
            stop.check()?;
            let above = self.outside[parent.range()].get(mines.saturating_sub(trimmed)..);
            let beside = self.inside[sibling.range()].get(trimmed.saturating_sub(mines)..);
            self.outside[child.start + mines] = dot(above.unwrap_or(&[]), beside.unwrap_or(&[]));
        }
        Ok(())
    }
}

fn add_scaled<W: Semiring>(sums: &mut [W], terms: &[W], factor: W) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = sum.add_product(term, factor);
    }
}

fn dot<W: Semiring>(a: &[W], b: &[W]) -> W {
    a.iter()
        .zip(b)
        .fold(W::default(), |sum, (&a, &b)| sum.add_product(a, b))
}
