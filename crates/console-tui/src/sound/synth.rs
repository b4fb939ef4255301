//! Turns notes into samples.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: usize = 44_100;
const ATTACK_SAMPLES: f32 = 200.0;
const RELEASE_SAMPLES: f32 = 900.0;

/// A MIDI note number: 69 is the A at 440 Hz.
pub type Pitch = u8;
pub const REST: Pitch = 0;
/// Ties a step to the one before.
pub const HOLD: Pitch = 1;

/// One line of music: a pitch, rest or hold for each of its equal steps.
pub struct Part {
    pub steps: &'static [Pitch],
    pub step_samples: usize,
    /// The loudness of the fundamental and of each overtone.
    pub harmonics: &'static [f32],
}

impl Part {
    pub const fn samples(&self) -> usize {
        self.steps.len() * self.step_samples
    }

    /// Every note starts and ends at zero, so parts join and loop without a click.
    pub fn sample(&self, index: usize) -> f32 {
        let so_far = self
            .steps
            .get(..=index / self.step_samples)
            .unwrap_or_default();
        let struck = so_far.iter().rposition(|&step| step != HOLD);
        let Some(first) = struck.filter(|&first| self.steps[first] != REST) else {
            return 0.0;
        };
        let held = self.steps[first + 1..]
            .iter()
            .take_while(|&&step| step == HOLD)
            .count();
        let age = (index - first * self.step_samples) as f32;
        let left = ((held + 1) * self.step_samples) as f32 - age - 1.0;
        let seconds = age / SAMPLE_RATE as f32;
        let decay = 0.45 + 0.55 * (-7.0 * seconds).exp();
        let envelope = (age / ATTACK_SAMPLES).min(left / RELEASE_SAMPLES).min(1.0) * decay;
        let hertz = 440.0 * ((f32::from(self.steps[first]) - 69.0) / 12.0).exp2();
        let phase = TAU * (hertz * seconds).fract();
        let overtones = self.harmonics.iter().zip(1u8..);
        envelope
            * overtones
                .map(|(level, order)| level * (phase * f32::from(order)).sin())
                .sum::<f32>()
    }
}
