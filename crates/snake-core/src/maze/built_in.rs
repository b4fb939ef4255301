//! The mazes that come with the crate.

use super::Maze;

const MAZES: [(&str, &str); 6] = [
    ("pillars", include_str!("built_in/pillars.nsnake")),
    ("cross", include_str!("built_in/cross.nsnake")),
    ("rooms", include_str!("built_in/rooms.nsnake")),
    ("diamond", include_str!("built_in/diamond.nsnake")),
    ("slalom", include_str!("built_in/slalom.nsnake")),
    ("fortress", include_str!("built_in/fortress.nsnake")),
];

impl Maze {
    /// The built-in maze of this name, in either case. Each is 38 × 20, has no dead end and no
    /// sealed pocket, and starts the snake with a clear run ahead. None of them ever changes.
    ///
    /// ```
    /// # use snake_core::Maze;
    /// assert_eq!(Maze::built_in("Rooms").map(|maze| maze.width()), Some(38));
    /// assert_eq!(Maze::built_in("no such maze"), None);
    /// ```
    #[must_use]
    pub fn built_in(name: &str) -> Option<Self> {
        let (_, text) = MAZES.iter().find(|(n, _)| n.eq_ignore_ascii_case(name))?;
        text.parse().ok()
    }

    /// The names of the built-in mazes, the most open first.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> + Clone {
        MAZES.iter().map(|&(name, _)| name)
    }
}
