//! From a seed to mines. The README defines the result, which is frozen.
//!
//! No step treats one cell differently from another, so every layout is equally likely.

use crate::plane::{Plane, ones};
use crate::random::Random;
use crate::{Config, FirstMove, Pos, Region};

/// Boards of more cells than this get most of their mines 64 cells at a time.
const SMALL_BOARD: u32 = 4096;
/// How often a displaced mine tries a random cell before it counts the free ones.
const TRIES: u32 = 64;

/// Replaces `mines` with a fresh draw that keeps the rules' promise to a first reveal at `start`.
pub(crate) fn lay(mines: &mut Plane, config: &Config, random: &mut Random, start: Pos) {
    // Drawing the rarer kind of cell means that at least half of the draws succeed.
    let drawn = config.mines().min(config.safe_cells());
    mines.clear();
    let mut count = 0;
    if config.cells() > SMALL_BOARD {
        let sixteenths = u64::from(drawn) * 16 / u64::from(config.cells());
        count = scatter(mines, random, sixteenths as u32);
    }
    while count < drawn {
        count += u32::from(mines.insert(draw_cell(config, random)));
    }
    while count > drawn {
        count -= u32::from(mines.remove(draw_cell(config, random)));
    }
    if drawn != config.mines() {
        mines.invert();
    }
    move_mines_out(mines, config, random, spared(config, start));
}

/// Takes each cell with a chance of `sixteenths` in 16, and returns how many it took.
fn scatter(plane: &mut Plane, random: &mut Random, sixteenths: u32) -> u32 {
    if sixteenths == 0 {
        return 0;
    }
    let shape = plane.shape;
    for y in 0..shape.height {
        for word in &mut plane.words[shape.row(y)..][..usize::from(shape.width.div_ceil(64))] {
            // Each binary digit halves the chance so far, and a one then adds a half.
            for digit in sixteenths.trailing_zeros()..4 {
                let coins = random.bits();
                *word = if sixteenths >> digit & 1 == 1 {
                    *word | coins
                } else {
                    *word & coins
                };
            }
        }
    }
    plane.clear_spare_bits();
    plane.len()
}

/// The cell whose place in reading order is `random.below(cells)`, found with no division.
#[inline]
fn draw_cell(config: &Config, random: &mut Random) -> Pos {
    let cells = config.cells();
    loop {
        let row = u64::from(random.word()) * u64::from(config.height());
        let column = u64::from(row as u32) * u64::from(config.width());
        let low = column as u32;
        if low >= cells || low >= cells.wrapping_neg() % cells {
            return Pos::new((column >> 32) as u16, (row >> 32) as u16);
        }
    }
}

/// The cells that the first reveal keeps free of mines.
fn spared(config: &Config, start: Pos) -> Region {
    let around = config.around(start);
    match config.rules().first_move() {
        FirstMove::Opening if around.positions().count() as u32 <= config.safe_cells() => around,
        FirstMove::Opening | FirstMove::Safe => Region::at(start),
    }
}

fn move_mines_out(mines: &mut Plane, config: &Config, random: &mut Random, spared: Region) {
    // While the spared cells all count as mines, no draw can land on one.
    let (mut displaced, mut free) = (0, config.safe_cells());
    for pos in spared.positions() {
        let was_free = mines.insert(pos);
        displaced += u32::from(!was_free);
        free -= u32::from(was_free);
    }
    for moved in 0..displaced {
        if !(0..TRIES).any(|_| mines.insert(draw_cell(config, random))) {
            insert_nth_absent(mines, random.below(free - moved));
        }
    }
    for pos in spared.positions() {
        mines.remove(pos);
    }
}

/// Adds the cell that has `rank` absent cells before it in reading order.
fn insert_nth_absent(plane: &mut Plane, mut rank: u32) {
    let shape = plane.shape;
    for row in plane.words[shape.rows()].chunks_exact_mut(shape.stride) {
        for (i, word) in row.iter_mut().enumerate() {
            let cells = if i + 1 == shape.stride {
                shape.last_word_mask()
            } else {
                !0
            };
            let absent = !*word & cells;
            if let Some(bit) = ones(absent).nth(rank as usize) {
                *word |= 1 << bit;
                return;
            }
            rank -= absent.count_ones();
        }
    }
}
