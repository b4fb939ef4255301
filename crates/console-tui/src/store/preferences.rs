//! The settings that only the terminal knows of.

use serde::{Deserialize, Serialize};

use crate::ui::{Keymap, Theme};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub theme: Theme,
    pub keys: Keymap,
    /// How many sizes larger or smaller cells are than those that fit the window.
    pub zoom: i8,
    /// Whether Minesweeper numbers its rows and columns.
    pub coordinates: bool,
}
