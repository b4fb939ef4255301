//! Exponential tilting, which keeps the counts of a large board within the range of an `f64`.
//!
//! Give a layout with `k` mines the weight `odds^k`, as if each cell were a mine independently. All
//! the layouts with the true total are scaled alike, so no cell's chance changes. The weights can
//! then be normalised: each edge gets the probability of taking it from its source node, and every
//! sum in the forward and backward passes lies between 0 and 1.
//!
//! The odds are fitted so that the expected number of mines is close to the true total. The terms
//! that matter are then the large ones, and those that underflow are too small to affect the
//! answer.

use alloc::vec::Vec;
use core::ops::Range;

use super::forward_backward::NEGLIGIBLE;
use super::graph::Graph;
use super::wide::Wide;
use crate::solver::budget::Meter;
use crate::solver::error::GaveUp;
use crate::solver::stop::StopFlag;

/// A summary of the paths from a node to the end of its component: their total weight, and the mean
/// and variance of their number of mines.
#[derive(Clone, Copy, Debug, Default)]
struct Suffix {
    weight: Wide,
    mean: f64,
    variance: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Tilt {
    /// For each edge, the probability of taking it from its source node.
    pub edges: Vec<f64>,
    odds: f64,
    nodes: Vec<Suffix>,
    interior: Vec<f64>,
}

impl Tilt {
    /// Finds odds at which the expected number of mines, in the graph and `interior` more cells, is
    /// within about one standard deviation of `total`. It uses Newton's method, starting from the
    /// odds of `density`. The answer always lies between `low` and `high`, and a step that would
    /// leave that range is replaced by bisection.
    pub fn fit(
        &mut self,
        graph: &Graph,
        interior: u32,
        total: u32,
        density: f64,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        meter.spend_on_memory::<Suffix>(graph.nodes.len())?;
        meter.spend_on_memory::<f64>(graph.edges.len())?;
        let (mut low, mut high) = (1e-30, 1e30);
        let mut odds = (density / (1.0 - density)).clamp(low, high);
        for _ in 0..64 {
            meter.spend(32 * graph.edges.len() as u64)?;
            let (mean, variance) = self.set_odds(graph, interior, odds, meter.stop)?;
            let miss = f64::from(total) - mean;
            if miss * miss <= variance + 0.01 {
                break;
            }
            // The variance is the derivative of the mean with respect to log(odds), so Newton's
            // step multiplies or divides the odds by exp(|miss| / variance). The factor below
            // approximates exp(x) by 1 + x.
            let factor = 1.0 + miss.abs() / variance;
            (low, high, odds) = if miss > 0.0 {
                (odds, high, odds * factor)
            } else {
                (low, odds, odds / factor)
            };
            if odds <= low || odds >= high {
                // The step left the range, so bisect. The midpoint of the bit patterns is close to
                // the geometric mean.
                odds = f64::from_bits(low.to_bits().midpoint(high.to_bits()));
            }
        }
        Ok(())
    }

    /// Sets the edges' probabilities for `odds`, and returns the mean and variance of the number of
    /// mines on the board.
    fn set_odds(
        &mut self,
        graph: &Graph,
        interior: u32,
        odds: f64,
        stop: StopFlag,
    ) -> Result<(f64, f64), GaveUp> {
        self.odds = odds;
        stop.fill(&mut self.nodes, graph.nodes.len(), Suffix::default())?;
        if self.edges.len() != graph.edges.len() {
            stop.fill(&mut self.edges, graph.edges.len(), 0.0)?;
        }
        let powers: [Wide; 9] = core::array::from_fn(|mines| Wide::new(odds).pow(mines as u32));
        let mut mean = f64::from(interior) * odds / (1.0 + odds);
        let mut variance = mean / (1.0 + odds);
        for component in &graph.components {
            self.nodes[component.nodes.end - 1].weight = Wide::new(1.0);
            let mut end = component.edges.end;
            for edges in graph.edges[component.edges.clone()]
                .chunk_by(|a, b| a.from == b.from)
                .rev()
            {
                stop.check()?;
                let weights = edges.iter().map(|edge| {
                    Wide::new(edge.ways.into())
                        * powers[usize::from(edge.mines)]
                        * self.nodes[edge.to as usize].weight
                });
                let mut node = Suffix {
                    weight: weights.clone().fold(Wide::default(), |a, b| a + b),
                    ..Suffix::default()
                };
                let chances = &mut self.edges[end - edges.len()..end];
                end -= edges.len();
                for ((chance, weight), edge) in chances.iter_mut().zip(weights).zip(edges) {
                    let next = self.nodes[edge.to as usize];
                    let mines = f64::from(edge.mines) + next.mean;
                    *chance = (weight / node.weight).to_f64();
                    node.mean += *chance * mines;
                    node.variance += *chance * (next.variance + mines * mines);
                }
                node.variance = (node.variance - node.mean * node.mean).max(0.0);
                self.nodes[edges[0].from as usize] = node;
            }
            mean += self.nodes[component.nodes.start].mean;
            variance += self.nodes[component.nodes.start].variance;
        }
        Ok((mean, variance))
    }

    /// The binomial probability of each number in `mines`, among `cells` interior cells. Each term
    /// is computed from the one beside it, outwards from the most likely number, until the terms
    /// are negligible. The rest are taken as 0.
    pub fn interior(&mut self, cells: u32, mines: Range<u32>) -> impl Iterator<Item = f64> {
        let odds = self.odds;
        let rise = |mines: u32| odds * f64::from(cells - mines) / f64::from(mines + 1);
        let mode = ((f64::from(cells + 1) * odds / (1.0 + odds)) as u32).min(cells);
        let (mut fewest, mut weight) = (mode, 1.0);
        while fewest > 0 && weight > NEGLIGIBLE {
            fewest -= 1;
            weight /= rise(fewest);
        }
        self.interior.clear();
        for mines in fewest..=cells {
            self.interior.push(weight);
            if mines > mode && weight < NEGLIGIBLE {
                break;
            }
            weight *= rise(mines);
        }
        let sum: f64 = self.interior.iter().sum();
        let weights = &self.interior;
        mines.map(move |mines| {
            weights
                .get(mines.wrapping_sub(fewest) as usize)
                .map_or(0.0, |weight| weight / sum)
        })
    }

    /// Undoes the tilt: converts the `chance` that the board holds `total` mines to a number of
    /// layouts.
    pub fn layouts(&self, graph: &Graph, interior: u32, total: u32, chance: f64) -> Wide {
        let outside = Wide::new(chance) * Wide::new(1.0 + self.odds).pow(interior)
            / Wide::new(self.odds).pow(total);
        graph.components.iter().fold(outside, |product, component| {
            product * self.nodes[component.nodes.start].weight
        })
    }
}
