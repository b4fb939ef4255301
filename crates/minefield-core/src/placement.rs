//! From a seed to mines. The README defines the result, which is frozen.
//!
//! No step treats one cell differently from another, so every layout is equally likely.

use crate::plane::{Plane, Shape, ones};
use crate::random::Random;
use crate::{Config, FirstMove, Pos, Region};

/// Boards of more cells than this get most of their mines 64 cells at a time.
const SMALL_BOARD: u32 = 4096;
/// Higher boards are cut into this many bands of rows, one for each value of a byte.
const BANDS: u16 = 256;
/// Fewer draws than this are not worth sorting into bands.
const FEWEST_BANDED: u32 = 4096;
/// How often a displaced mine tries a random cell before it counts the free ones.
const TRIES: u32 = 64;

/// Replaces `mines` with a fresh draw that keeps the rules' promise to a first reveal at `start`.
pub(crate) fn lay(mines: &mut Plane, config: &Config, random: &mut Random, start: Pos) {
    // Drawing the rarer kind of cell means that at least half of the draws succeed.
    let drawn = config.mine_count().min(config.safe_cells());
    mines.clear();
    let mut count = 0;
    if config.cells() > SMALL_BOARD {
        let sixteenths = u64::from(drawn) * 16 / u64::from(config.cells());
        count = scatter(mines, random, sixteenths as u32);
    }
    while config.height() > BANDS && drawn.saturating_sub(count) >= FEWEST_BANDED {
        count += throw_by_bands(mines, random, drawn - count);
    }
    while count < drawn {
        count += u32::from(mines.insert(draw_cell(config.width(), config.height(), random)));
    }
    while count > drawn {
        count -= u32::from(mines.remove(draw_cell(config.width(), config.height(), random)));
    }
    if drawn != config.mine_count() {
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

/// Makes about `throws` draws, one band after another so that they stay in the cache, and returns
/// how many cells they added. Draws that land below the board are lost.
fn throw_by_bands(plane: &mut Plane, random: &mut Random, throws: u32) -> u32 {
    let mut throws_in = [0_u32; BANDS as usize];
    for band in (0..throws / 4).flat_map(|_| random.word().to_le_bytes()) {
        throws_in[usize::from(band)] += 1;
    }
    let Shape { width, height, .. } = plane.shape;
    let rows = height.div_ceil(BANDS);
    let mut added = 0;
    for (top, throws) in (0..height).step_by(rows.into()).zip(throws_in) {
        // Reading the band in order brings it in faster than the draws would.
        let band = plane.shape.row(top)..plane.shape.row(height.min(top + rows));
        core::hint::black_box(
            plane.words[band]
                .iter()
                .step_by(8)
                .fold(0, |all, word| all | word),
        );
        for _ in 0..throws {
            let Pos { x, y } = draw_cell(width, rows, random);
            added += u32::from(top + y < height && plane.insert(Pos::new(x, top + y)));
        }
    }
    added
}

/// The cell whose place in reading order is `random.below(cells)`, found with no division.
#[inline]
fn draw_cell(width: u16, height: u16, random: &mut Random) -> Pos {
    let cells = u32::from(width) * u32::from(height);
    loop {
        let row = u64::from(random.word()) * u64::from(height);
        let column = u64::from(row as u32) * u64::from(width);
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
        if !(0..TRIES).any(|_| mines.insert(draw_cell(config.width(), config.height(), random))) {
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
