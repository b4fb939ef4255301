//! The engine of the environments: a batch of episodes that fills NumPy's arrays.

mod episodes;
mod rows;

use numpy::{PyReadonlyArray1, PyReadwriteArray2};
use pyo3::PyClass;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use self::episodes::{Counters, Episodes, Finished, Models, Settings};
pub use self::episodes::{Episode, Phase, Shape};
use self::rows::Arrays;
pub use self::rows::one_hot;
use crate::mines::MinesEpisode;
use crate::snake::{Autopilot, Snake, SnakeEpisode};

enum Games {
    Mines(Episodes<MinesEpisode>),
    Snake(Episodes<SnakeEpisode>),
}

macro_rules! either {
    ($batch:expr, $episodes:ident => $body:expr) => {
        match &mut $batch.games {
            Games::Mines($episodes) => $body,
            Games::Snake($episodes) => $body,
        }
    };
}

/// Episodes with the boards and rules of some model games.
#[pyclass(module = "minesnake._native")]
pub struct Batch {
    games: Games,
    /// Set after a step that ended early, which leaves some episodes a step ahead of the others.
    is_torn: bool,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(models: Vec<Bound<'_, PyAny>>, count: usize, settings: Settings) -> PyResult<Self> {
        fn of<G: PyClass + Clone>(models: &[Bound<'_, PyAny>]) -> PyResult<Models<G>> {
            let game = |model: &Bound<'_, PyAny>| Ok(model.cast::<G>()?.try_borrow()?.clone());
            Models::new(models.iter().map(game).collect::<PyResult<_>>()?)
        }
        let games = match models.iter().all(|model| model.is_instance_of::<Snake>()) {
            true => Games::Snake(Episodes::new(of(&models)?, count, settings)),
            false => Games::Mines(Episodes::new(of(&models)?, count, settings)),
        };
        Ok(Self {
            games,
            is_torn: false,
        })
    }

    fn counters(&mut self, index: usize) -> PyResult<Counters> {
        either!(self, episodes => episodes.counters(index))
    }

    fn set_counters(&mut self, index: usize, counters: Counters) -> PyResult<()> {
        either!(self, episodes => episodes.set_counters(index, counters))
    }

    fn game<'py>(&mut self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyAny>> {
        either!(self, episodes => Ok(Bound::new(py, episodes.game(py, index)?)?.into_any()))
    }

    fn set_game(&mut self, index: usize, game: &Bound<'_, PyAny>) -> PyResult<()> {
        either!(self, episodes => episodes.set_game(index, game))
    }

    /// A copy of the autopilot that labels an episode of Snake, with its plan.
    fn autopilot(&mut self, index: usize) -> PyResult<Option<Autopilot>> {
        let Games::Snake(episodes) = &mut self.games else {
            return Ok(None);
        };
        let autopilot = episodes.episode(index)?.autopilot.as_deref();
        Ok(autopilot.cloned().map(Autopilot))
    }

    fn set_autopilot(&mut self, index: usize, autopilot: &Autopilot) -> PyResult<()> {
        if let Games::Snake(episodes) = &mut self.games {
            episodes.episode(index)?.autopilot = Some(Box::new(autopilot.0.clone()));
        }
        Ok(())
    }

    fn write_masks(&mut self, mut masks: PyReadwriteArray2<'_, i8>) -> PyResult<()> {
        either!(self, episodes => episodes.write_masks(masks.as_slice_mut()?));
        Ok(())
    }

    fn reset(
        &mut self,
        py: Python<'_>,
        restart: PyReadonlyArray1<'_, bool>,
        describe: PyReadonlyArray1<'_, bool>,
        mut arrays: Arrays<'_>,
    ) -> PyResult<()> {
        let (restart, describe) = (restart.as_slice()?, describe.as_slice()?);
        let result = either!(self, episodes => episodes.reset(py, restart, describe, &mut arrays));
        self.is_torn = result.is_err() || self.is_torn && describe.contains(&false);
        result
    }

    #[pyo3(signature = (actions, arrays, *, autoreset))]
    fn step(
        &mut self,
        py: Python<'_>,
        actions: PyReadonlyArray1<'_, i64>,
        mut arrays: Arrays<'_>,
        autoreset: bool,
    ) -> PyResult<()> {
        if self.is_torn {
            return Err(PyRuntimeError::new_err(
                "the last call did not finish, so call reset first",
            ));
        }
        // A copy, as another thread of Python's could change the array once it is checked.
        let actions = actions.as_slice()?.to_vec();
        either!(self, episodes => episodes.check_actions(&actions))?;
        let finished = if autoreset {
            Finished::Restarts
        } else {
            Finished::Stays
        };
        let result = either!(self, episodes => episodes.step(py, &actions, finished, &mut arrays));
        self.is_torn = result.is_err();
        result
    }
}
