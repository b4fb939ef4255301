//! One file with all that is kept of both games.

use js_sys::Uint8Array;
use player_core::Backup;
use wasm_bindgen::prelude::*;

use crate::mines::MinesSession;
use crate::snake::SnakeSession;
use crate::values::Result;

/// The most bytes that a backup has.
#[wasm_bindgen(js_name = backupLimit)]
pub fn backup_limit() -> usize {
    Backup::MAX_BYTES
}

/// The file, and how much it holds in words.
#[wasm_bindgen(js_name = exportBackup, unchecked_return_type = "[Uint8Array, string]")]
pub fn export(mines: &mut MinesSession, snake: &mut SnakeSession) -> Result<Vec<JsValue>> {
    let backup = Backup::of(mines.inner(), snake.inner());
    let file = Uint8Array::from(&backup.to_bytes()?[..]);
    Ok(vec![file.into(), backup.amounts().to_string().into()])
}

/// Merges a file in, and says how much was new.
#[wasm_bindgen(js_name = importBackup)]
pub fn import(file: &[u8], mines: &mut MinesSession, snake: &mut SnakeSession) -> Result<String> {
    let backup = Backup::from_bytes(file).map_err(|it| format!("nothing was imported: {it}"))?;
    Ok(backup.merge_into(mines.inner(), snake.inner()).to_string())
}
