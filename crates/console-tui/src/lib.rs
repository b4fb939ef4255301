//! Minesweeper and Snake for the terminal.
