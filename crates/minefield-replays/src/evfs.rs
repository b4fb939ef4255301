//! EVFS, in which Metasweeper keeps a sitting's games: a version byte, the length of each checksum,
//! and then for each game a name, a size, an EVF file and a checksum.

use alloc::borrow::Cow;
use alloc::string::String;

use crate::cursor::{Cursor, Result};
use crate::evf;

/// No file system takes a longer name.
const LONGEST_NAME: usize = 1024;

/// Each game's name and EVF file, in order; or `None` if `bytes` are no EVFS file. If the file is cut
/// short, the last item says so.
///
/// ```
/// assert!(minefield_replays::evfs::games(b"*rmv\0\x02").is_none());
/// ```
#[must_use]
pub fn games(bytes: &[u8]) -> Option<impl Iterator<Item = Result<(Cow<'_, str>, &[u8])>>> {
    let mut file = Cursor::new(bytes.strip_prefix(&[0])?);
    let checksum = file.u16().ok()?;
    // There is no magic number, so the first game has to look right.
    let mut first = file.clone();
    let name = str::from_utf8(first.c_string().ok()?).ok()?;
    let is_name = name.len() <= LONGEST_NAME && !name.contains(char::is_control);
    let size = first.u32().ok()? as usize;
    if !is_name || size > minefield_core::MAX_FILE_BYTES || !evf::is_plausible(first.rest()) {
        return None;
    }
    Some(core::iter::from_fn(move || {
        let game = (!file.rest().is_empty()).then(|| game(&mut file, checksum))?;
        if game.is_err() {
            file = Cursor::new(&[]);
        }
        Some(game)
    }))
}

fn game<'a>(file: &mut Cursor<'a>, checksum: u16) -> Result<(Cow<'a, str>, &'a [u8])> {
    let name = String::from_utf8_lossy(file.c_string()?);
    let size = file.u32()?;
    let evf = file.take(size as usize)?;
    file.take(checksum.into())?;
    Ok((name, evf))
}
