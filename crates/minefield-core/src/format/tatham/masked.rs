//! The mask that keeps a player from reading the mines off a game ID.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

use sha1::{Digest, Sha1};

use crate::{Layout, WriteError};

/// Tatham's Mines refuses a longer side.
const MAX_SIDE: u16 = i16::MAX as u16;
/// It also refuses a board of fewer cells.
const MIN_CELLS: u32 = 9;

impl Layout {
    /// The board as a masked game ID of Simon Tatham's Mines. Needs the feature `tatham`.
    ///
    /// ```
    /// use minefield_core::Layout;
    ///
    /// let id = "9x9:3,6,m56be3d8f44cf06d516ed8";
    /// assert_eq!(id.parse::<Layout>()?.to_tatham_id()?, id);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If Tatham's program would refuse the size: under 9 cells, or a side of 32,768.
    pub fn to_tatham_id(&self) -> Result<String, WriteError> {
        let config = self.config();
        WriteError::check_sides(config, MAX_SIDE)?;
        if config.cells() < MIN_CELLS {
            return Err(WriteError::TooFewCells {
                cells: config.cells(),
                min: MIN_CELLS,
            });
        }
        let mut bytes = vec![0; config.cells().div_ceil(8) as usize];
        for index in self.mines().map(|pos| config.index_of(pos)) {
            bytes[index as usize / 8] |= 0x80 >> (index % 8);
        }
        mask_first_half(&mut bytes);
        mask_second_half(&mut bytes, config.cells());

        let start = self
            .start()
            .map(|start| format!("{},{},", start.x, start.y));
        let mut id = format!(
            "{}x{}:{}m",
            self.width(),
            self.height(),
            start.unwrap_or_default()
        );
        let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        let digits = digits.take(config.cells().div_ceil(4) as usize);
        id.extend(digits.filter_map(|digit| char::from_digit(digit.into(), 16)));
        Ok(id)
    }
}

pub(super) fn unmask(mut bytes: Vec<u8>, cells: u32) -> Vec<u8> {
    mask_second_half(&mut bytes, cells);
    mask_first_half(&mut bytes);
    bytes
}

fn mask_first_half(bytes: &mut [u8]) {
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    apply_key_stream(first, second);
}

fn mask_second_half(bytes: &mut [u8], cells: u32) {
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    apply_key_stream(second, first);
    if let Some(last) = second.last_mut() {
        *last &= 0xff << (cells.wrapping_neg() % 8);
    }
}

/// XORs `target` with SHA1(key + "0"), SHA1(key + "1") and so on.
fn apply_key_stream(target: &mut [u8], key: &[u8]) {
    // Hashing the key only once keeps the time in step with the size.
    let keyed = Sha1::new_with_prefix(key);
    for (i, block) in target.chunks_mut(Sha1::output_size()).enumerate() {
        let stream = keyed.clone().chain_update(i.to_string()).finalize();
        for (byte, mask) in block.iter_mut().zip(stream) {
            *byte ^= mask;
        }
    }
}
