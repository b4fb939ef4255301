//! Lays the mines for a seed, by rejection sampling. The result is frozen, and is defined below.
//!
//! A *draw* picks a cell at random, and is rejected if that cell is already taken. Draws alone are
//! slow on a large board, so two faster stages come first:
//!
//! 1. [`scatter`] takes each cell independently (Bernoulli sampling), 64 cells at a time, at a rate
//!    that gives nearly enough mines.
//! 2. [`draw_by_bands`] makes most of the remaining draws in an order that suits the cache.
//! 3. Single draws add or remove mines until the count is exact.
//! 4. Mines on the cells that the first reveal must spare move to random free cells.
//!
//! The first three stages treat all cells alike, and the last treats all free cells alike, so every
//! layout that spares the first reveal is equally likely.
//!
//! # From the seed to the mines
//!
//! The generator is ChaCha8, with a key of the seed's 8 little-endian bytes and then 24 zeros, and
//! with counter and stream 0. It is read as 32-bit words.
//!
//! `below(n)` multiplies the next word by `n`. If the product's low 32 bits are less than 2³² mod `n`
//! it tries again; otherwise its result is the high 32 bits. A *draw* is the cell numbered
//! `below(cells)` in reading order, where `cells` = width × height.
//!
//! Steps 1 to 3 mark `goal` cells, the smaller of the number of mines and the number of safe cells.
//!
//! 1. If `cells` > 4,096, let `q` = ⌊16 × `goal` / `cells`⌋. If `q` > 0, take each row from the top, in
//!    groups of 64 columns from the left. A group starts from 64 clear bits. For each of the four
//!    binary digits of `q`, from its lowest 1 upwards, two words (the low half first) are ORed into
//!    the bits for a 1 or ANDed for a 0. Bit `i` then marks the group's column `i`, if there is one.
//! 2. If the height is over 256, let `rows` = ⌈height / 256⌉, and cut 256 bands of that many rows from
//!    the top. While the marks fall short of `goal` by `d` ≥ 4,096: read ⌊`d` / 4⌋ words, and give a
//!    throw to the band that each of their bytes numbers. Then, band by band from the top, each throw
//!    marks the band's cell numbered `below(width × rows)`, unless that lies below the board. Bands
//!    wholly below the board make no throws.
//! 3. While there are fewer marks than `goal`, mark a draw. While there are more, unmark a draw.
//! 4. The marked cells are the mines if `goal` is the number of mines, and otherwise the safe cells.
//! 5. The *spared* cells are the first reveal and, under `FirstMove::Opening`, its neighbours, unless
//!    that makes more cells than are safe. A cell is *free* if it is neither a mine nor spared. Each
//!    mine on a spared cell moves to the first free cell among up to 64 draws; failing that, to the
//!    free cell of rank `below(number of free cells)`, in reading order from 0.

use crate::plane::{Plane, Shape, ones};
use crate::random::Random;
use crate::{Config, FirstMove, Pos, Region};

/// Boards of more cells than this get most of their mines 64 cells at a time.
const SMALL_BOARD: u32 = 4096;
/// A board with more rows than this is cut into this many bands, so that a random byte picks a
/// band.
const BANDS: u16 = 256;
/// Fewer draws than this are not worth sorting into bands.
const FEWEST_BANDED: u32 = 4096;
/// How many draws a displaced mine gets, before a free cell is picked for it by counting instead.
const TRIES: u32 = 64;

/// Replaces `mines` with a random layout that obeys the first-move rule for a reveal at `start`.
pub(crate) fn lay(mines: &mut Plane, config: &Config, random: &mut Random, start: Pos) {
    // Draw the mines or the safe cells, whichever are fewer, so that at least half of the draws are
    // accepted.
    let drawn = config.mine_count().min(config.safe_cells());
    mines.clear();
    let mut count = 0;
    if config.cells() > SMALL_BOARD {
        let sixteenths = u64::from(drawn) * 16 / u64::from(config.cells());
        count = scatter(mines, random, sixteenths as u32);
    }
    while config.height() > BANDS && drawn.saturating_sub(count) >= FEWEST_BANDED {
        count += draw_by_bands(mines, random, drawn - count);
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
            // Build the chance from its binary digits, lowest first. AND with random bits turns a
            // chance `p` into `p / 2`, and OR turns it into `p / 2 + 1 / 2`.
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
    plane.clear_padding();
    plane.len()
}

/// Makes about `draws` draws, and returns how many cells they added.
///
/// As in a counting sort, a first pass only counts how many draws fall in each band of rows. The
/// bands are then filled one at a time, so each stays in the cache. A draw below the last row is
/// rejected.
fn draw_by_bands(plane: &mut Plane, random: &mut Random, draws: u32) -> u32 {
    let mut draws_in = [0_u32; BANDS as usize];
    for band in (0..draws / 4).flat_map(|_| random.word().to_le_bytes()) {
        draws_in[usize::from(band)] += 1;
    }
    let Shape { width, height, .. } = plane.shape;
    let rows = height.div_ceil(BANDS);
    let mut added = 0;
    for (top, draws) in (0..height).step_by(rows.into()).zip(draws_in) {
        // Prefetch the band: reading it in order loads the cache faster than random access would.
        let band = plane.shape.row(top)..plane.shape.row(height.min(top + rows));
        core::hint::black_box(
            plane.words[band]
                .iter()
                .step_by(8)
                .fold(0, |all, word| all | word),
        );
        for _ in 0..draws {
            let Pos { x, y } = draw_cell(width, rows, random);
            added += u32::from(top + y < height && plane.insert(Pos::new(x, top + y)));
        }
    }
    added
}

/// Draws a cell by Lemire's multiply-and-shift method. The result is the cell at index
/// `random.below(cells)`, but multiplying by the height and then by the width gives its row and
/// column without dividing the index.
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

/// Moves each mine in `spared` to a random free cell outside it.
fn move_mines_out(mines: &mut Plane, config: &Config, random: &mut Random, spared: Region) {
    // Mark all the spared cells as mines for now, so that a draw that lands on one is rejected.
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

/// Of the cells that are not in the plane, adds the one at index `rank` in reading order.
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
