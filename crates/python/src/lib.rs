//! The native half of the Python package `minesnake`. `python/minesnake/_native.pyi` has its types.

#![allow(
    missing_debug_implementations,
    reason = "Python shows these types by their repr"
)]

mod arena;
mod batch;
mod convert;
mod files;
mod long_call;
mod mines;
mod pickle;
mod picture;
mod save;
mod snake;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::arena::{Arena, Rival};
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::files::{parse_board, parse_maze, parse_position, parse_replay};
    #[pymodule_export]
    use crate::mines::{
        Board, Bot, Minesweeper, MinesweeperReplay, hint, no_guess, stats_json, write_probabilities,
    };
    #[pymodule_export]
    use crate::picture::picture;
    #[pymodule_export]
    use crate::snake::{Autopilot, Maze, Snake, SnakeReplay};

    #[pymodule_export]
    const ARENA_PLANES: usize = crate::arena::PLANES;
    #[pymodule_export]
    const MAX_FILE_BYTES: usize = minefield_core::MAX_FILE_BYTES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
