//! A slow, obvious solver, and positions to try it on.

use minefield_core::solver::Position;
use minefield_core::{Cell, Config, Layout, Pos};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn config_of(position: &Position) -> Config {
    Config::new(position.width(), position.height(), position.mine_count()).unwrap()
}

pub fn number(position: &Position, pos: Pos) -> Option<u8> {
    match position.cell(pos)? {
        Cell::Revealed(number) => Some(number),
        _ => None,
    }
}

pub fn build(config: Config, cell: impl FnMut(Pos) -> Cell) -> Position {
    Position::new(
        config.width(),
        config.height(),
        config.mine_count(),
        config.positions().map(cell),
    )
    .unwrap()
}

pub fn revealed(layout: &Layout, pos: Pos) -> Cell {
    Cell::Revealed(
        layout
            .config()
            .neighbours(pos)
            .filter(|&near| layout.is_mine(near))
            .count() as u8,
    )
}

/// A layout with each safe cell revealed at a chance of `percent` in 100, wherever it lies.
pub fn scatter(config: Config, seed: u64, percent: u32) -> (Layout, Position) {
    let layout = Layout::generate(config, seed, config.centre()).unwrap();
    let shown = Config::new(
        config.width(),
        config.height(),
        config.cells() / 100 * percent,
    )
    .unwrap();
    let shown = Layout::generate(shown, !seed, config.centre()).unwrap();
    let position = build(config, |pos| {
        if shown.is_mine(pos) && !layout.is_mine(pos) {
            revealed(&layout, pos)
        } else {
            Cell::Hidden
        }
    });
    (layout, position)
}

const MAX_HIDDEN: usize = 14;

/// A possible position with few hidden cells, some of them flagged, rightly or not.
pub fn small_position() -> impl Strategy<Value = Position> {
    (
        1..=7_u16,
        1..=5_u16,
        0..50_u32,
        any::<u64>(),
        prop::collection::vec(0..10_u8, 35),
    )
        .prop_map(|(width, height, percent, seed, rolls)| {
            let mines = (u32::from(width * height) * percent / 100).min(9);
            let config = Config::new(width, height, mines).unwrap();
            let layout = Layout::generate(config, seed, Pos::new(seed as u16 % width, 0)).unwrap();
            let mut room = MAX_HIDDEN - mines as usize;
            build(config, |pos| {
                let roll = rolls[usize::from(pos.y * width + pos.x)];
                if !layout.is_mine(pos) {
                    if roll > 5 || room == 0 {
                        return revealed(&layout, pos);
                    }
                    room -= 1;
                }
                match roll {
                    0 | 7.. => Cell::Flagged,
                    1 => Cell::Questioned,
                    _ => Cell::Hidden,
                }
            })
        })
}

/// The same with one number or the total changed, which often makes it impossible.
pub fn doubtful_position() -> impl Strategy<Value = Position> {
    (small_position(), 0..50_usize, 0..5_u8).prop_map(|(position, place, value)| {
        let config = config_of(&position);
        let changed = config.positions().nth(place);
        let mines = if changed.is_some() {
            config.mine_count()
        } else {
            (2 * u32::from(value)).min(config.cells() - 1)
        };
        let config = Config::new(config.width(), config.height(), mines).unwrap();
        build(config, |pos| {
            if Some(pos) == changed {
                Cell::Revealed(value)
            } else {
                position.cell(pos).unwrap()
            }
        })
    })
}

/// A position as bit sets over its hidden cells.
pub struct Model {
    pub config: Config,
    pub hidden: Vec<Pos>,
    pub clues: Vec<Pos>,
    position: Position,
}

impl Model {
    pub fn new(position: &Position) -> Self {
        let config = config_of(position);
        let (clues, hidden) = config
            .positions()
            .partition(|&pos| number(position, pos).is_some());
        Self {
            config,
            hidden,
            clues,
            position: position.clone(),
        }
    }

    pub fn set(&self, cells: impl IntoIterator<Item = Pos>) -> u32 {
        cells
            .into_iter()
            .filter_map(|pos| self.hidden.binary_search(&pos).ok())
            .map(|bit| 1 << bit)
            .sum()
    }

    /// Every choice of mines that fits `clues`, whatever its total.
    pub fn fitting(&self, clues: &[Pos]) -> Vec<u32> {
        let rule = |&clue| {
            (
                self.set(self.config.neighbours(clue)),
                number(&self.position, clue).unwrap(),
            )
        };
        let rules: Vec<_> = clues.iter().map(rule).collect();
        let fits = |mines: &u32| {
            rules
                .iter()
                .all(|&(cells, number)| (mines & cells).count_ones() == u32::from(number))
        };
        (0..1 << self.hidden.len()).filter(fits).collect()
    }

    pub fn with_total(&self, mut choices: Vec<u32>) -> Vec<u32> {
        choices.retain(|mines| mines.count_ones() == self.config.mine_count());
        choices
    }

    pub fn layouts(&self) -> Vec<u32> {
        self.with_total(self.fitting(&self.clues))
    }

    pub fn probability(&self, layouts: &[u32], pos: Pos) -> f64 {
        let cell = self.set([pos]);
        layouts.iter().filter(|&mines| mines & cell != 0).count() as f64 / layouts.len() as f64
    }
}
