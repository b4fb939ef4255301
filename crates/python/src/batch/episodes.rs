//! Stepping many episodes of one game, on any number of threads.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;

use pyo3::PyClass;
use pyo3::prelude::*;

use super::rows::{Arrays, Rows};
use crate::convert::value_error;
use crate::long_call::{self, Length, is_set};

/// Up to this many cells in all, labels take too little time to be worth a thread.
const QUICK_CELLS: usize = 1024;
/// This many episodes are stepped before any of them is observed. In that short loop the processor
/// overlaps their cache misses.
const BLOCK: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The agent is getting nowhere, so the episode is truncated.
    Stalled,
    Won,
    Lost,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub size: (u16, u16),
    pub actions: usize,
}

/// What an environment needs of a game.
pub trait Episode: Send + Sync + Sized {
    /// The class by which Python knows the game.
    type Game: PyClass + Clone + Send + Sync;

    fn shape(game: &Self::Game) -> Shape;
    /// An episode that goes on from `game`.
    fn from_game(game: &Self::Game) -> Self;
    /// Starts afresh with the board and rules of `model`.
    fn restart(&mut self, model: &Self::Game, seed: u64);
    /// The game as it stands, with its history.
    fn to_game(&self, stop: &AtomicBool) -> PyResult<Self::Game>;
    fn step_length(model: &Self::Game) -> Length;
    /// `action` is in range, and the episode is not over.
    fn step(&mut self, action: usize, stop: &AtomicBool) -> PyResult<()>;
    fn phase(&self, steps: u64) -> Phase;
    /// The safe cells opened or the foods eaten, which is the sum of the plain rewards.
    fn progress(&self) -> u32;
    /// Writes 1 for each good action. A mask that would be empty allows everything: an agent must
    /// choose something, and a softmax over no action is NaN.
    fn write_mask(&self, mask: &mut [i8]);
    /// Writes the observation. Here and in `label`, what nobody asked for is empty.
    fn observe(&self, window: Option<u16>, codes: &mut [u8], planes: &mut [f32]) -> PyResult<()>;
    fn label(
        &mut self,
        probabilities: &mut [f64],
        expert_action: &mut [i64],
        stop: &AtomicBool,
    ) -> PyResult<()>;
}

/// The attributes of `_settings.Settings` that a step needs.
#[derive(FromPyObject)]
pub struct Settings {
    window: Option<u16>,
    max_episode_steps: Option<u64>,
    step_reward: f64,
    win_reward: f64,
    loss_reward: f64,
    threads: NonZeroUsize,
}

/// What a step does with an episode that ended before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finished {
    Stays,
    Restarts,
}

/// The state of the generator of an environment's seeds, the steps of its episode, and the index of
/// its next model.
pub type Counters = (u64, u64, usize);

/// The games that episodes take their board and rules from, which are all of one size.
pub struct Models<G> {
    games: Vec<G>,
    /// How far an environment moves along `games` with each episode. It shares no factor with their
    /// number, so each comes once before any repeats. It is not 1, or environments with
    /// neighbouring seeds would play the same boards one episode apart.
    stride: usize,
}

impl<G> Models<G> {
    pub fn new(games: Vec<G>) -> PyResult<Self> {
        let count = games.len();
        let is_coprime = |&stride: &usize| (2..=stride).all(|n| stride % n + count % n > 0);
        // The golden section spreads a run of episodes most evenly.
        let stride = (count * 618 / 1000..count).find(is_coprime);
        let stride = stride.ok_or_else(|| value_error("a batch needs a model"))?;
        Ok(Self { games, stride })
    }

    fn first(&self) -> &G {
        &self.games[0]
    }
}

struct Slot<E> {
    episode: E,
    seeds: u64,
    steps: u64,
    next_model: usize,
}

impl<E: Episode> Slot<E> {
    fn restart(&mut self, models: &Models<E::Game>) {
        let index = self.next_model % models.games.len();
        self.next_model = index + models.stride;
        // SplitMix64, whose seeds an agent cannot tell from the first foods or numbers.
        self.seeds = self.seeds.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut seed = self.seeds;
        seed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        seed = (seed ^ seed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        self.episode
            .restart(&models.games[index], seed ^ seed >> 31);
        self.steps = 0;
    }

    fn is_out_of_steps(&self, settings: &Settings) -> bool {
        settings
            .max_episode_steps
            .is_some_and(|max| self.steps >= max)
    }

    /// Gives the reward.
    #[inline]
    fn step(&mut self, action: usize, settings: &Settings, stop: &AtomicBool) -> PyResult<f64> {
        let before = self.episode.progress();
        self.episode.step(action, stop)?;
        self.steps += 1;
        let ending = match self.episode.phase(self.steps) {
            Phase::Won => settings.win_reward,
            Phase::Lost => settings.loss_reward,
            Phase::Playing | Phase::Stalled => 0.0,
        };
        Ok(f64::from(self.episode.progress() - before) + settings.step_reward + ending)
    }

    #[inline]
    fn describe(&self, settings: &Settings, rows: &mut Rows<'_>, index: usize) -> PyResult<()> {
        let phase = self.episode.phase(self.steps);
        let is_truncated = phase == Phase::Stalled || self.is_out_of_steps(settings);
        rows.terminated
            .set(index, matches!(phase, Phase::Won | Phase::Lost));
        rows.truncated.set(index, is_truncated);
        rows.won.set(index, phase == Phase::Won);
        rows.progress.set(index, self.episode.progress().into());
        self.episode.write_mask(rows.action_mask.row(index));
        let (codes, planes) = (rows.codes.row(index), rows.planes.row(index));
        self.episode.observe(settings.window, codes, planes)
    }
}

pub struct Episodes<E: Episode> {
    models: Models<E::Game>,
    settings: Settings,
    slots: Vec<Slot<E>>,
}

impl<E: Episode> Episodes<E> {
    pub fn new(models: Models<E::Game>, count: usize, settings: Settings) -> Self {
        let slot = |_| {
            let mut slot = Slot {
                episode: E::from_game(models.first()),
                seeds: 0,
                steps: 0,
                next_model: 0,
            };
            slot.restart(&models);
            slot
        };
        Self {
            slots: (0..count).map(slot).collect(),
            models,
            settings,
        }
    }

    fn slot(&mut self, index: usize) -> PyResult<&mut Slot<E>> {
        self.slots
            .get_mut(index)
            .ok_or_else(|| value_error("there is no such environment"))
    }

    pub fn episode(&mut self, index: usize) -> PyResult<&mut E> {
        self.slot(index).map(|slot| &mut slot.episode)
    }

    pub fn write_masks(&self, masks: &mut [i8]) {
        let rows = masks.chunks_exact_mut(E::shape(self.models.first()).actions);
        for (slot, mask) in self.slots.iter().zip(rows) {
            slot.episode.write_mask(mask);
        }
    }

    pub fn counters(&mut self, index: usize) -> PyResult<Counters> {
        self.slot(index)
            .map(|slot| (slot.seeds, slot.steps, slot.next_model))
    }

    pub fn set_counters(&mut self, index: usize, counters: Counters) -> PyResult<()> {
        self.slot(index)
            .map(|slot| (slot.seeds, slot.steps, slot.next_model) = counters)
    }

    pub fn game(&mut self, py: Python<'_>, index: usize) -> PyResult<E::Game> {
        let length = E::step_length(self.models.first());
        let episode = &self.slot(index)?.episode;
        long_call::run(py, length, |stop| episode.to_game(stop))
    }

    pub fn set_game(&mut self, index: usize, game: &Bound<'_, PyAny>) -> PyResult<()> {
        let game = game.cast::<E::Game>()?.try_borrow()?;
        if E::shape(&game) != E::shape(self.models.first()) {
            return Err(value_error("the game's size is not the environment's"));
        }
        let slot = self.slot(index)?;
        (slot.episode, slot.steps) = (E::from_game(&game), 0);
        Ok(())
    }

    /// Restarts the episodes marked in `restart`, and describes those marked in `describe`.
    pub fn reset(
        &mut self,
        py: Python<'_>,
        restart: &[bool],
        describe: &[bool],
        arrays: &mut Arrays<'_>,
    ) -> PyResult<()> {
        self.check_length(restart.len())?;
        self.check_length(describe.len())?;
        self.for_each(py, arrays, |index, slot, (models, _), _| {
            if restart[index] {
                slot.restart(models);
            }
            Ok(describe[index].then_some(0.0))
        })
    }

    /// The actions must have passed [`check_actions`](Self::check_actions).
    pub fn step(
        &mut self,
        py: Python<'_>,
        actions: &[i64],
        finished: Finished,
        arrays: &mut Arrays<'_>,
    ) -> PyResult<()> {
        self.check_length(actions.len())?;
        self.for_each(py, arrays, |index, slot, (models, settings), stop| {
            if slot.episode.phase(slot.steps) == Phase::Playing && !slot.is_out_of_steps(settings) {
                return slot.step(actions[index] as usize, settings, stop).map(Some);
            }
            if finished == Finished::Restarts {
                slot.restart(models);
            }
            Ok(Some(0.0))
        })
    }

    pub fn check_actions(&self, actions: &[i64]) -> PyResult<()> {
        let count = E::shape(self.models.first()).actions as i64;
        let is_bad = |action: &i64| !(0..count).contains(action);
        match actions.iter().position(is_bad) {
            None => Ok(()),
            Some(index) => {
                let place = if actions.len() > 1 {
                    format!(" at [{index}]")
                } else {
                    String::new()
                };
                Err(value_error(format!(
                    "an action must be from 0 to {}, not {}{place}",
                    count - 1,
                    actions[index]
                )))
            }
        }
    }

    fn check_length(&self, found: usize) -> PyResult<()> {
        let expected = self.slots.len();
        if found == expected {
            Ok(())
        } else {
            Err(value_error(format!(
                "expected {expected} values, not {found}"
            )))
        }
    }

    /// Runs `advance` on each slot, and fills the row of each for which it gives a reward. Each
    /// episode has seeds of its own, so how they are shared out among threads changes no result.
    fn for_each(
        &mut self,
        py: Python<'_>,
        arrays: &mut Arrays<'_>,
        advance: impl Fn(
            usize,
            &mut Slot<E>,
            (&Models<E::Game>, &Settings),
            &AtomicBool,
        ) -> PyResult<Option<f64>>
        + Sync,
    ) -> PyResult<()> {
        let count = self.slots.len();
        let mut rows = arrays.rows(count)?;
        let (width, height) = E::shape(self.models.first()).size;
        let is_small = count * usize::from(width) * usize::from(height) <= QUICK_CELLS;
        let has_labels = rows.have_labels();
        let length = if has_labels && !is_small {
            Length::Long
        } else {
            E::step_length(self.models.first())
        };
        let share = count.div_ceil(self.settings.threads.get());
        let (advance, models, settings) = (&advance, &self.models, &self.settings);
        let jobs = self
            .slots
            .chunks_mut(share)
            .enumerate()
            .map(|(part, slots)| {
                let mut rows: Rows<'_> = rows.split_off(slots.len());
                move |stop: &AtomicBool| {
                    let blocks = slots.chunks_mut(BLOCK).zip((0..).step_by(BLOCK));
                    for (block, first) in blocks.take_while(|_| !is_set(stop)) {
                        let mut rewards = [None; BLOCK];
                        for (offset, slot) in block.iter_mut().enumerate() {
                            let index = part * share + first + offset;
                            rewards[offset] = advance(index, slot, (models, settings), stop)?;
                        }
                        for (offset, slot) in block.iter_mut().enumerate() {
                            let (Some(reward), row) = (rewards[offset], first + offset) else {
                                continue;
                            };
                            rows.reward.set(row, reward);
                            slot.describe(settings, &mut rows, row)?;
                            if has_labels && !is_set(stop) {
                                let probabilities = rows.probabilities.row(row);
                                let expert_action = rows.expert_action.row(row);
                                slot.episode.label(probabilities, expert_action, stop)?;
                            }
                        }
                    }
                    Ok(())
                }
            });
        long_call::run_all(py, length, jobs.collect())
    }
}
