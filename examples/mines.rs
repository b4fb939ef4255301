//! Plays Minesweeper.

fn main() {}
