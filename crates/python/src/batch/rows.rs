//! The arrays that a step or a reset fills, a row for each environment.

use numpy::{Element, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use crate::convert::value_error;

/// Declares the arrays once, for Python's side and for Rust's.
macro_rules! arrays {
    ($($name:ident: $element:ty),* $(,)?) => {
        /// The attributes of `_rows.Arrays`. Those that nobody asked for have rows of length 0.
        #[derive(FromPyObject)]
        pub struct Arrays<'py> {
            $($name: PyReadwriteArrayDyn<'py, $element>,)*
        }

        /// The rows of some environments that follow each other.
        pub struct Rows<'a> {
            $(pub $name: Column<'a, $element>,)*
        }

        impl Arrays<'_> {
            pub fn rows(&mut self, count: usize) -> PyResult<Rows<'_>> {
                Ok(Rows { $($name: Column::of(&mut self.$name, count)?,)* })
            }
        }

        impl<'a> Rows<'a> {
            /// Takes the first `count` rows away.
            pub fn split_off(&mut self, count: usize) -> Self {
                Self { $($name: self.$name.split_off(count),)* }
            }
        }
    };
}

arrays! {
    codes: u8,
    planes: f32,
    action_mask: i8,
    reward: f64,
    terminated: bool,
    truncated: bool,
    progress: i64,
    won: bool,
    probabilities: f64,
    expert_action: i64,
}

impl Rows<'_> {
    pub fn have_labels(&self) -> bool {
        self.probabilities.width + self.expert_action.width > 0
    }
}

pub struct Column<'a, T> {
    cells: &'a mut [T],
    /// The length of a row.
    width: usize,
}

impl<'a, T: Element> Column<'a, T> {
    fn of(array: &'a mut PyReadwriteArrayDyn<'_, T>, count: usize) -> PyResult<Self> {
        let cells = array.as_slice_mut()?;
        let width = cells
            .len()
            .checked_div(count)
            .ok_or_else(|| value_error("the batch is empty"))?;
        Ok(Self { cells, width })
    }

    fn split_off(&mut self, count: usize) -> Self {
        let (cells, rest) = std::mem::take(&mut self.cells).split_at_mut(count * self.width);
        self.cells = rest;
        Self { cells, ..*self }
    }

    #[inline]
    pub fn row(&mut self, index: usize) -> &mut [T] {
        &mut self.cells[index * self.width..][..self.width]
    }

    /// Writes a row of one value.
    #[inline]
    pub fn set(&mut self, index: usize, value: T) {
        self.cells[index] = value;
    }
}

/// Writes a plane for each code, from code 0 up: 1 where a cell has that code.
#[inline]
pub fn one_hot(codes: &[u8], planes: &mut [f32]) {
    if !planes.is_empty() {
        planes.fill(0.0);
        for (cell, &code) in codes.iter().enumerate() {
            planes[usize::from(code) * codes.len() + cell] = 1.0;
        }
    }
}
