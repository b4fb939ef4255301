//! The state machine that turns mouse buttons into moves, as the desktop classic does.

use crate::{Cell, Move, Pos, Status, View};

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Button {
    /// Reveals when it is released.
    Left,
    /// Flags when it is pressed. Held together with the left, it chords when either is released.
    Right,
    /// Chords when it is released.
    Middle,
}

/// What a left click on a revealed number does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum NumberClick {
    /// Nothing, as in the desktop classic and in tournaments.
    #[default]
    DoesNothing,
    /// It chords, which suits a touchpad.
    Chords,
}

/// A game's clicks, useful or wasted, as the Minesweeper community counts them.
///
/// A click before the first reveal counts only if a flag from that time stays on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clicks {
    /// Releases of the left button alone.
    pub left: u32,
    /// Presses of the right button alone, except those that marked nothing and became a chord.
    pub right: u32,
    /// Chords over the board, with both buttons or with the middle one.
    pub double: u32,
}

/// Turns presses and releases of the mouse buttons into moves, and counts the clicks.
///
/// Each call takes the cell under the pointer, or `None` if it is off the board. The caller plays
/// the move that comes back. Each game needs a new `Mouse`.
///
/// ```
/// use minefield_core::{Button, Config, Game, Mouse, Move, Pos};
///
/// let (game, mut mouse) = (Game::new(Config::BEGINNER, 1), Mouse::new());
/// let pos = Pos::new(2, 3);
/// assert_eq!(mouse.press(Button::Left, Some(pos), game.view()), None);
/// assert!(mouse.is_pushed(pos, game.view()));
/// assert_eq!(mouse.release(Button::Left, Some(pos), game.view()), Some(Move::Reveal(pos)));
/// assert_eq!(mouse.clicks().left, 1);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mouse {
    number_click: NumberClick,
    held: Held,
    is_middle_down: bool,
    /// The right button is down and marked nothing, so a chord takes its click back.
    is_right_idle: bool,
    over: Option<Pos>,
    clicks: Clicks,
}

/// Which of the left and right buttons are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Neither,
    Left,
    Right,
    Both,
    /// The right button ended a chord, so releasing the left reveals nothing.
    LeftAfterChord,
}

impl Mouse {
    /// The desktop classic's mouse, with no button down.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// This mouse with another meaning for a left click on a number.
    #[must_use]
    pub const fn with_number_click(self, number_click: NumberClick) -> Self {
        Self {
            number_click,
            ..self
        }
    }

    /// A button goes down. If it was down already, its release is taken to have been missed.
    pub fn press(&mut self, button: Button, over: Option<Pos>, view: View<'_>) -> Option<Move> {
        self.over = over;
        if view.status().is_over() {
            return None;
        }
        if view.status() == Status::Ready && view.flag_count() == 0 {
            self.clicks = Clicks::default();
        }
        match (button, self.held) {
            (Button::Middle, _) => self.is_middle_down = true,
            (Button::Left, Held::Right | Held::Both)
            | (Button::Right, Held::Left | Held::LeftAfterChord | Held::Both) => {
                self.held = Held::Both;
            }
            (Button::Left, _) => self.held = Held::Left,
            (Button::Right, _) => {
                let marked = self.target(view).filter(|&pos| !is_revealed(pos, view));
                self.held = Held::Right;
                self.is_right_idle = marked.is_none();
                self.clicks.right = self.clicks.right.saturating_add(1);
                return marked.map(Move::ToggleFlag);
            }
        }
        None
    }

    /// A button comes up. Nothing happens unless it was down.
    pub fn release(&mut self, button: Button, over: Option<Pos>, view: View<'_>) -> Option<Move> {
        self.over = over;
        if view.status().is_over() {
            self.cancel();
        }
        match (button, self.held) {
            (Button::Middle, _) if self.is_middle_down => {
                self.is_middle_down = false;
                self.chord(view)
            }
            (Button::Left, Held::Left) => {
                self.held = Held::Neither;
                self.left_click(view)
            }
            (Button::Left, Held::Both) => self.end_double_click(Held::Right, view),
            (Button::Right, Held::Both) => self.end_double_click(Held::LeftAfterChord, view),
            (Button::Left, Held::LeftAfterChord) | (Button::Right, Held::Right) => {
                self.held = Held::Neither;
                self.is_right_idle = false;
                None
            }
            _ => None,
        }
    }

    /// Every button comes up. This is for a terminal that does not say which one was released.
    pub fn release_all(&mut self, over: Option<Pos>, view: View<'_>) -> Option<Move> {
        let button = if self.is_middle_down {
            Button::Middle
        } else {
            Button::Left
        };
        let action = self.release(button, over, view);
        self.cancel();
        action
    }

    /// The pointer moves. That never makes a move, but the pushed cells follow it.
    pub const fn move_to(&mut self, over: Option<Pos>) {
        self.over = over;
    }

    /// Forgets the buttons that are down and makes no move, as when the window loses focus.
    pub const fn cancel(&mut self) {
        self.held = Held::Neither;
        self.is_middle_down = false;
        self.is_right_idle = false;
    }

    /// Whether `button` is down.
    #[must_use]
    pub const fn is_down(&self, button: Button) -> bool {
        match button {
            Button::Left => matches!(self.held, Held::Left | Held::LeftAfterChord | Held::Both),
            Button::Right => matches!(self.held, Held::Right | Held::Both),
            Button::Middle => self.is_middle_down,
        }
    }

    /// Whether the cell at `pos` looks pushed in: it is hidden, has no flag, and is under a click
    /// or a chord that is being held. Only the pointer's cell and its neighbours can be.
    #[must_use]
    pub fn is_pushed(&self, pos: Pos, view: View<'_>) -> bool {
        let Some(over) = self.target(view).filter(|_| !view.status().is_over()) else {
            return false;
        };
        let reach = match self.held {
            _ if self.is_middle_down => 1,
            Held::Both => 1,
            Held::Left if self.left_click_chords(over, view) => 1,
            Held::Left => 0,
            Held::Neither | Held::Right | Held::LeftAfterChord => return false,
        };
        pos.x.abs_diff(over.x) <= reach
            && pos.y.abs_diff(over.y) <= reach
            && matches!(view.cell(pos), Some(Cell::Hidden | Cell::Questioned))
    }

    /// The clicks so far. Those after the end of the game do not count.
    #[must_use]
    pub const fn clicks(&self) -> Clicks {
        self.clicks
    }

    fn target(&self, view: View<'_>) -> Option<Pos> {
        self.over.filter(|&pos| view.config().contains(pos))
    }

    fn left_click_chords(&self, pos: Pos, view: View<'_>) -> bool {
        self.number_click == NumberClick::Chords && is_revealed(pos, view)
    }

    fn left_click(&mut self, view: View<'_>) -> Option<Move> {
        self.clicks.left = self.clicks.left.saturating_add(1);
        let pos = self.target(view)?;
        Some(if self.left_click_chords(pos, view) {
            Move::Chord(pos)
        } else {
            Move::Reveal(pos)
        })
    }

    fn end_double_click(&mut self, still_held: Held, view: View<'_>) -> Option<Move> {
        self.held = still_held;
        if core::mem::take(&mut self.is_right_idle) {
            self.clicks.right = self.clicks.right.saturating_sub(1);
        }
        self.chord(view)
    }

    fn chord(&mut self, view: View<'_>) -> Option<Move> {
        let pos = self.target(view)?;
        self.clicks.double = self.clicks.double.saturating_add(1);
        Some(Move::Chord(pos))
    }
}

fn is_revealed(pos: Pos, view: View<'_>) -> bool {
    matches!(view.cell(pos), Some(Cell::Revealed(_)))
}
