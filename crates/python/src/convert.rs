//! Python's values to Rust's and back, with errors that name the argument.

use std::fmt::Display;
use std::ops::RangeInclusive;

use numpy::{Element, PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::call::PyCallArgs;
use pyo3::exceptions::{PyIndexError, PyOverflowError, PyValueError};
use pyo3::prelude::*;

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Calls a function of the package's Python half, in a module that does not import this half.
pub fn call<'py>(
    py: Python<'py>,
    module: &str,
    name: &str,
    arguments: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import(format!("minesnake.{module}"))?
        .call_method1(name, arguments)
}

/// Makes one of the dataclasses of `_solver`. Their fields go by name, so that more can be added.
macro_rules! dataclass {
    ($py:expr, $class:literal, { $($field:ident: $value:expr),* $(,)? }) => {{
        let fields = pyo3::types::PyDict::new($py);
        $(fields.set_item(stringify!($field), $value)?;)*
        $py.import("minesnake._solver")?.call_method($class, (), Some(&fields))
    }};
}
pub(crate) use dataclass;

/// An integer of Python's or NumPy's whose range is not yet checked.
#[derive(Clone, Copy)]
pub struct Int(pub i128);

impl FromPyObject<'_, '_> for Int {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match object.extract::<i64>() {
            Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => object
                .extract()
                .map(Self)
                .map_err(|_| value_error("an integer is far out of range")),
            small => small.map(|number| Self(number.into())),
        }
    }
}

impl Int {
    pub fn within<T>(self, name: &str, range: RangeInclusive<T>) -> PyResult<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let (Self(number), low, high) = (self, range.start(), range.end());
        let fitting = T::try_from(number).ok().filter(|it| range.contains(it));
        let cause = || format!("{name} must be from {low} to {high}, not {number}");
        fitting.ok_or_else(|| value_error(cause()))
    }

    /// The number as an unsigned type.
    pub fn to<T: TryFrom<i128>>(self, name: &str) -> PyResult<T> {
        let Self(number) = self;
        let fault = if number < 0 {
            "cannot be negative"
        } else {
            "is too large"
        };
        T::try_from(number).map_err(|_| value_error(format!("{name} {fault}: {number}")))
    }
}

/// A cell as any sequence of `x` and `y`.
pub type Pair = [Int; 2];

pub fn coordinates([x, y]: Pair) -> PyResult<(u16, u16)> {
    Ok((x.to("x")?, y.to("y")?))
}

/// The given seed, or else a random one.
pub fn seed_or_random(py: Python<'_>, seed: Option<Int>) -> PyResult<u64> {
    match seed {
        Some(seed) => seed.to("seed"),
        // Rust's own source of randomness would repeat itself in forked processes.
        None => py
            .import("secrets")?
            .call_method1("randbits", (64,))?
            .extract(),
    }
}

/// How many of a replay's moves to play: all of them, unless a number is given.
pub fn move_count(moves: Option<Int>, all: usize) -> PyResult<usize> {
    match moves {
        None => Ok(all),
        Some(Int(moves)) if (0..=all as i128).contains(&moves) => Ok(moves as usize),
        Some(Int(moves)) => Err(PyIndexError::new_err(format!(
            "moves must be from 0 to {all}, not {moves}"
        ))),
    }
}

/// The words by which Python names the values of an option.
pub struct Words<T: 'static> {
    pub name: &'static str,
    pub table: &'static [(&'static str, T)],
}

impl<T: Copy + PartialEq> Words<T> {
    pub fn parse(&self, word: &str) -> PyResult<T> {
        let found = self.table.iter().find(|(known, _)| *known == word);
        found.map(|&(_, value)| value).ok_or_else(|| {
            let known: Vec<_> = self.table.iter().map(|(known, _)| known).collect();
            value_error(format!(
                "{} must be one of {known:?}, not {word:?}",
                self.name
            ))
        })
    }

    /// A value that a later core adds is "other" until it has a word here.
    pub fn word(&self, value: T) -> &'static str {
        let found = self.table.iter().find(|(_, known)| *known == value);
        found.map_or("other", |(word, _)| word)
    }
}

/// A new array of shape (height, width), which `fill` writes in reading order. NumPy allocates it,
/// so that a lack of memory is a `MemoryError`.
pub fn new_grid<T: Element>(
    py: Python<'_>,
    (width, height): (u16, u16),
    fill: impl FnOnce(&mut [T]) -> PyResult<()>,
) -> PyResult<Bound<'_, PyArray2<T>>> {
    let zeros = py
        .import("numpy")?
        .call_method1("zeros", ((height, width), T::get_dtype(py)))?;
    let grid: Bound<'_, PyArray2<T>> = zeros.cast_into()?;
    fill(grid.try_readwrite()?.as_slice_mut()?)?;
    Ok(grid)
}

/// A boolean array that is true on `cells`.
pub fn to_mask(
    py: Python<'_>,
    size: (u16, u16),
    cells: impl Iterator<Item = (u16, u16)>,
) -> PyResult<Bound<'_, PyArray2<bool>>> {
    new_grid(py, size, |mask| {
        for (x, y) in cells {
            mask[usize::from(y) * usize::from(size.0) + usize::from(x)] = true;
        }
        Ok(())
    })
}

/// A two-dimensional array of truth values, as its size and the cells that are true.
pub struct Mask {
    pub width: u16,
    pub height: u16,
    pub cells: Vec<(u16, u16)>,
}

impl Mask {
    pub fn read(array: &Bound<'_, PyAny>, name: &str) -> PyResult<Self> {
        let checked = call(array.py(), "_arrays", "mask", (array, name))?;
        let mask: PyReadonlyArray2<'_, bool> = checked.extract()?;
        let (width, height) = size_of_grid(mask.shape())?;
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let cells = cells
            .zip(mask.as_slice()?)
            .filter_map(|(cell, &is_set)| is_set.then_some(cell));
        Ok(Self {
            width,
            height,
            cells: cells.collect(),
        })
    }
}

/// The width and height of an array whose shape ends in (height, width).
pub fn size_of_grid(shape: &[usize]) -> PyResult<(u16, u16)> {
    let &[.., height, width] = shape else {
        return Err(value_error("a grid needs rows and columns"));
    };
    Ok((
        Int(width as i128).to("width")?,
        Int(height as i128).to("height")?,
    ))
}
