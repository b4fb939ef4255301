//! Tests of the public API, in one binary.

mod against_model;
mod autopilot;
mod autopilot_invariant;
mod mazes;
mod model;
mod planes;
mod positions;
mod recordings;
mod rules;
mod seeds;
#[cfg(feature = "serde")]
mod snapshots;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "serde")]
mod stored_autopilot;
mod support;
mod turn_queue;
