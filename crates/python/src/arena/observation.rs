//! What the players of an `Arena` see. All of it comes from the position, so none shows the coming
//! food.

use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use snake_arena::{Pos, Position, Snake};
use snake_core::Cell;

use super::game::Arena;
use crate::convert::{call, new_grid};
use crate::snake::{ACTIONS, action, pair};

/// The planes of an observation, in their order.
#[derive(Clone, Copy)]
enum Plane {
    Blocked,
    OwnBody,
    OwnHead,
    ShorterHeads,
    OtherHeads,
    Order,
    Health,
    Foods,
    Hazards,
}

pub const PLANES: usize = Plane::Hazards as usize + 1;

fn size(position: &Position) -> (u16, u16) {
    (position.config().width(), position.config().height())
}

fn reading_index(position: &Position, pos: Pos) -> usize {
    usize::from(pos.y) * usize::from(position.config().width()) + usize::from(pos.x)
}

fn walls(position: &Position) -> impl Iterator<Item = Pos> {
    let (config, (width, height)) = (position.config(), size(position));
    let rows = if config.maze().is_some() { height } else { 0 };
    let cells = (0..rows).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)));
    cells.filter(|&pos| config.is_wall(pos))
}

/// `planes` must be all zeros.
fn write_planes(position: &Position, me: usize, planes: &mut [f32]) {
    let cells = planes.len() / PLANES;
    let mut put = |plane: Plane, pos: Pos, value: f32| {
        planes[plane as usize * cells + reading_index(position, pos)] = value;
    };
    walls(position).for_each(|pos| put(Plane::Blocked, pos, 1.0));
    position.foods().for_each(|pos| put(Plane::Foods, pos, 1.0));
    position
        .hazards()
        .for_each(|pos| put(Plane::Hazards, pos, 1.0));
    for number in position.living() {
        // From the tail on, so that a cell with several segments keeps the last to leave it.
        for (pos, place) in position.body(number).into_iter().rev().zip(1_u32..) {
            put(Plane::Blocked, pos, 1.0);
            put(Plane::OwnBody, pos, f32::from(number == me));
            put(Plane::Order, pos, (place as f32 / cells as f32).min(1.0));
        }
        let (snake, head) = (position.snakes()[number], position.head(number));
        let heads = match snake.length() < position.snakes()[me].length() {
            _ if number == me => Plane::OwnHead,
            true => Plane::ShorterHeads,
            false => Plane::OtherHeads,
        };
        put(heads, head, 1.0);
        let health = f32::from(snake.health()) / f32::from(Snake::MAX_HEALTH);
        put(Plane::Health, head, health);
    }
}

#[pymethods]
impl Arena {
    /// The number of columns.
    #[getter]
    fn width(&self) -> u16 {
        self.position().config().width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> u16 {
        self.position().config().height()
    }

    /// The number of turns played.
    #[getter]
    fn turn(&self) -> u32 {
        self.position().turn()
    }

    /// The ids of the snakes that are still in the game.
    #[getter]
    fn living(&self) -> Vec<&str> {
        self.position().living().map(|it| self.id(it)).collect()
    }

    /// What put each of the others out, by its id, under Battlesnake's names.
    #[getter]
    fn eliminated<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let causes = PyDict::new(py);
        for (number, snake) in self.position().snakes().iter().enumerate() {
            if let Some(elimination) = snake.elimination() {
                causes.set_item(self.id(number), elimination.cause().name())?;
            }
        }
        Ok(causes)
    }

    /// The id of the snake that has outlived all others, if one has.
    #[getter]
    fn winner(&self) -> Option<&str> {
        self.position().winner().map(|snake| self.id(snake))
    }

    /// The foods' cells.
    #[getter]
    fn foods(&self) -> Vec<(u16, u16)> {
        self.position().foods().map(pair).collect()
    }

    /// The hazards' cells, each as many times as it does damage.
    #[getter]
    fn hazards(&self) -> Vec<(u16, u16)> {
        self.position().hazards().map(pair).collect()
    }

    /// A snake's cells, head first, or none if it is out. Segments that have yet to uncoil repeat
    /// the last cell.
    fn body(&self, snake: &str) -> PyResult<Vec<(u16, u16)>> {
        let body = self.position().body(self.number(snake)?);
        Ok(body.into_iter().map(pair).collect())
    }

    /// A snake's health, up to 100.
    fn health(&self, snake: &str) -> PyResult<u8> {
        Ok(self.position().snakes()[self.number(snake)?].health())
    }

    /// The action that repeats a snake's last move.
    fn heading(&self, snake: &str) -> PyResult<usize> {
        let snake = self.position().snakes()[self.number(snake)?];
        Ok(action(snake.heading()))
    }

    /// For each action, whether it hits no wall and no body. Other heads, hunger and hazards are
    /// not considered, and a snake that is out has no action.
    fn action_mask<'py>(
        &self,
        py: Python<'py>,
        snake: &str,
    ) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let (position, snake) = (self.position(), self.number(snake)?);
        let mut mask = [false; ACTIONS.table.len()];
        if position.snakes()[snake].is_alive() {
            position
                .safe_moves(snake)
                .for_each(|way| mask[action(way)] = true);
        }
        Ok(PyArray1::from_slice(py, &mask))
    }

    /// The field as codes indexed `[y, x]`: 0 empty, 1 food, 2 head, 3 body, 4 wall.
    fn grid<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        let position = self.position();
        new_grid(py, size(position), |grid| {
            let mut put = |pos, cell: Cell| grid[reading_index(position, pos)] = cell.code();
            walls(position).for_each(|pos| put(pos, Cell::Wall));
            position.foods().for_each(|pos| put(pos, Cell::Food));
            for snake in position.living() {
                position
                    .body(snake)
                    .into_iter()
                    .for_each(|pos| put(pos, Cell::Body));
                put(position.head(snake), Cell::Head);
            }
            Ok(())
        })
    }

    /// The field as one snake sees it, in nine planes: all snakes and walls; its body; its head;
    /// the heads of shorter snakes; the other heads; each segment's place from its tail ÷ the
    /// field's cells; health ÷ 100 on each head; the foods; and the hazards.
    fn planes<'py>(&self, py: Python<'py>, snake: &str) -> PyResult<Bound<'py, PyArray3<f32>>> {
        let (me, (width, height)) = (self.number(snake)?, size(self.position()));
        let planes = PyArray3::zeros(py, [PLANES, height.into(), width.into()], false);
        write_planes(self.position(), me, planes.try_readwrite()?.as_slice_mut()?);
        Ok(planes)
    }

    fn __repr__(&self) -> String {
        let ((width, height), turn) = (size(self.position()), self.turn());
        let (living, all) = (self.living().len(), self.position().snakes().len());
        format!("<Arena {width}x{height}, turn={turn}, {living} of {all} snakes alive>")
    }

    fn __str__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call(this.py(), "_pictures", "arena_text", (this,))
    }

    fn _repr_png_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call(this.py(), "_pictures", "arena_png", (this,))
    }
}
