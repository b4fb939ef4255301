//! Saving a replay, in the format that its file's name asks for.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::call;

/// The suffixes that other programs go by. Any other name gets our own format.
const FOREIGN: [&str; 6] = ["avf", "evf", "mbf", "mvf", "rawvf", "rmv"];

/// `to_bytes` gives the file for the name of a format, or refuses that format.
pub fn save<'py>(
    py: Python<'py>,
    path: PathBuf,
    to_bytes: impl FnOnce(&str) -> PyResult<Bound<'py, PyBytes>>,
) -> PyResult<()> {
    let suffix = path.extension().unwrap_or_default();
    let format = FOREIGN.iter().find(|it| suffix.eq_ignore_ascii_case(it));
    let file = to_bytes(format.unwrap_or(&"json"))?;
    call(py, "_save", "write", (path, file)).map(drop)
}
