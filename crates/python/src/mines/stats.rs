//! The coach's report on many games.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use player_core::mines::coach::{Row, Study};
use pyo3::prelude::*;
use replay_archives::{Findings, Reader, gather, walk};
use serde::Serialize;

use crate::convert::value_error;
use crate::long_call::{self, Length, is_set};

#[derive(Serialize)]
struct Stats {
    games: Vec<Row>,
    #[serde(flatten)]
    findings: Findings,
}

/// What `mines stats --json` prints.
#[pyfunction]
pub fn stats_json(
    py: Python<'_>,
    paths: Vec<PathBuf>,
    since: Option<&str>,
    threads: Option<NonZeroUsize>,
) -> PyResult<String> {
    let since = since.map(str::parse).transpose();
    let since = since.map_err(|cause| value_error(format!("since: {cause}")))?;
    let reader = Reader::new(threads.map(usize::from))?.since(since);
    long_call::run(py, Length::Long, |stop| {
        let items = walk(&paths).take_while(|_| !is_set(stop));
        let outcomes = reader.read(items, |replay, source| Study::of(replay, source, stop));
        let mut games = Vec::new();
        let findings = gather(outcomes, |row| {
            games.push(row.clone());
            Ok(())
        })?;
        serde_json::to_string(&Stats { games, findings }).map_err(value_error)
    })
}
