//! The stored form of the native classes: a version and JSON, which `_restore` of the class reads.

use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::value_error;

/// `tests/samples` has a pickle of each version.
const VERSION: u32 = 1;

/// What `__reduce__` gives: a function that restores the object, and its arguments.
pub type Reduced<'py> = (Bound<'py, PyAny>, (u32, String));

pub fn reduce<'py>(
    object: &Bound<'py, PyAny>,
    state: &impl serde::Serialize,
) -> PyResult<Reduced<'py>> {
    let json = serde_json::to_string(state).map_err(value_error)?;
    Ok((object.get_type().getattr("_restore")?, (VERSION, json)))
}

/// The same for a replay, which is stored as its file. That has a version of its own.
pub type ReducedFile<'py> = (Bound<'py, PyAny>, (Bound<'py, PyBytes>,));

pub fn reduce_file<'py>(
    object: &Bound<'py, PyAny>,
    file: Bound<'py, PyBytes>,
) -> PyResult<ReducedFile<'py>> {
    Ok((object.get_type().getattr("_restore")?, (file,)))
}

pub fn check_version(version: u32) -> PyResult<()> {
    if version == VERSION {
        return Ok(());
    }
    Err(value_error(format!(
        "the pickle has version {version}, but this minesnake reads only version {VERSION}"
    )))
}

/// Reads any board that the core can play, and not only those under its default limit.
pub fn unlimited<'de, T: minefield_core::Stored, D: serde::Deserializer<'de>>(
    from: D,
) -> Result<T, D::Error> {
    minefield_core::CellLimit::new(u32::MAX).read(from)
}
