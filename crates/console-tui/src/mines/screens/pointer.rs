//! Turns mouse buttons into moves, as the desktop classic does.

use minefield_core::{Cell, Game, Move, Pos};

use crate::mines::round::Round;
use crate::ui::{Button, Mouse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gesture {
    Left,
    /// The flag is placed already, but a left press can still make this a chord.
    Right,
    Chord,
}

/// The cells that look pushed in.
#[derive(Clone, Copy, Debug)]
pub struct Pressed {
    gesture: Gesture,
    pos: Pos,
}

impl Pressed {
    pub fn covers(self, pos: Pos, game: &Game) -> bool {
        let is_chord = self.gesture == Gesture::Chord
            || matches!(game.cell(self.pos), Some(Cell::Revealed(_)));
        pos == self.pos || (is_chord && game.config().neighbours(self.pos).any(|near| near == pos))
    }
}

#[derive(Debug, Default)]
pub struct Pointer {
    gesture: Option<Gesture>,
    over: Option<Pos>,
}

impl Pointer {
    /// `over` is the cell under the mouse, if any.
    pub fn handle(&mut self, mouse: Mouse, over: Option<Pos>, round: &Round) -> Option<Move> {
        self.over = over;
        match (mouse, self.gesture) {
            (Mouse::Press(Button::Middle), _)
            | (Mouse::Press(Button::Left), Some(Gesture::Right))
            | (Mouse::Press(Button::Right), Some(Gesture::Left)) => {
                self.gesture = Some(Gesture::Chord)
            }
            (Mouse::Press(Button::Left), _) => self.gesture = Some(Gesture::Left),
            (Mouse::Press(Button::Right), _) => {
                self.gesture = Some(Gesture::Right);
                // On a number it is half of a chord, and no click of its own.
                let is_hidden =
                    |pos: &Pos| !matches!(round.game().cell(*pos), Some(Cell::Revealed(_)));
                return over.filter(is_hidden).map(Move::ToggleFlag);
            }
            (Mouse::Release, _) => {
                return match self.gesture.take()? {
                    Gesture::Left => over.map(|pos| round.primary_move(pos)),
                    Gesture::Chord => over.map(Move::Chord),
                    Gesture::Right => None,
                };
            }
            (Mouse::Drag | Mouse::Wheel(_), _) => {}
        }
        None
    }

    pub fn pressed(&self) -> Option<Pressed> {
        let gesture = self.gesture.filter(|&gesture| gesture != Gesture::Right)?;
        Some(Pressed {
            gesture,
            pos: self.over?,
        })
    }
}
