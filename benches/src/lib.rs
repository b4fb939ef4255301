//! Inputs and plain baselines that the benchmarks and the side-by-side share.

pub mod mines;
pub mod snake;
pub mod solver;
