//! The flood fill, a word at a time.

use alloc::vec::Vec;

use crate::Region;
use crate::plane::{Plane, spread};

/// What a flood revealed.
pub(crate) struct Flooded {
    pub(crate) cells: u32,
    pub(crate) flags_lifted: u32,
    pub(crate) region: Region,
}

/// Floods from the cells of `from` that are both revealed and floodable.
pub(crate) fn flood(
    floodable: &mut Plane,
    revealed: &mut Plane,
    flags: &mut Plane,
    rule: crate::Flood,
    from: Region,
) -> Flooded {
    let shape = floodable.shape;
    let mut done = Flooded {
        cells: 0,
        flags_lifted: 0,
        region: from,
    };
    let mut stack: Vec<usize> = from.positions().map(|pos| shape.locate(pos).0).collect();
    while let Some(at) = stack.pop() {
        let seeds = floodable.words[at] & revealed.words[at];
        if seeds == 0 {
            continue;
        }
        floodable.words[at] &= !seeds;
        for row in [at - shape.stride, at, at + shape.stride] {
            for (word, reach) in [
                (row - 1, seeds << 63),
                (row, spread(0, seeds, 0)),
                (row + 1, seeds >> 63),
            ] {
                if !shape.rows().contains(&word) {
                    continue;
                }
                let mut new = reach & !revealed.words[word];
                if (word - shape.row(0)) % shape.stride == shape.stride - 1 {
                    new &= shape.last_word_mask();
                }
                if rule == crate::Flood::KeepsFlags {
                    new &= !flags.words[word];
                }
                if new != 0 {
                    done.flags_lifted += (flags.words[word] & new).count_ones();
                    flags.words[word] &= !new;
                    revealed.words[word] |= new;
                    done.cells += new.count_ones();
                    done.region = done.region.union(Region::new(
                        shape.pos(word, new.trailing_zeros()),
                        shape.pos(word, new.ilog2()),
                    ));
                    stack.push(word);
                }
            }
        }
    }
    done
}
