//! The score: sixteen bars in A minor at 132 beats a minute, and the effects.
//!
//! A frontend brings the instrument.
//!
//! ```
//! use player_core::snake::music::{BASS, MELODY};
//!
//! assert_eq!(MELODY.samples(), BASS.samples());
//! assert_eq!(MELODY.notes().next().map(|note| note.pitch), Some(69));
//! assert_eq!(MELODY.notes().next(), MELODY.note_at(15_000));
//! ```

/// A step of silence.
const R: u8 = 0;
/// A step that holds the one before.
const H: u8 = 1;
const EIGHTH: usize = 10_000;
const REED: &[f32] = &[0.16, 0.02, 0.045, 0.0, 0.018];
const BELL: &[f32] = &[0.2, 0.06, 0.02];

/// The tune's upper part.
#[rustfmt::skip]
pub const MELODY: Part = Part {
    steps: &[
        69, H,  72, 76, 74, 72, 74, H,    76, H,  69, H,  R,  67, 69, 72,
        77, H,  76, 72, 69, H,  72, 74,   71, H,  67, H,  74, H,  H,  R,
        69, H,  72, 76, 74, 72, 74, H,    76, H,  81, H,  R,  79, 76, 74,
        72, 74, 77, H,  76, 74, 71, 68,   69, H,  H,  H,  R,  R,  72, 74,
        76, H,  79, H,  76, 74, 72, H,    74, H,  79, H,  74, 72, 71, H,
        72, H,  77, H,  81, 79, 77, 72,   76, H,  H,  74, 76, H,  R,  R,
        77, 76, 74, H,  69, H,  74, 77,   76, 74, 72, H,  69, H,  72, 76,
        74, H,  71, H,  68, 71, 76, 74,   71, H,  H,  H,  64, H,  68, H,
    ],
    step_samples: EIGHTH,
    harmonics: REED,
};

/// The tune's lower part, which is as long.
#[rustfmt::skip]
pub const BASS: Part = Part {
    steps: &[
        45, 52, 45, 52,   45, 52, 48, 52,   41, 48, 41, 48,   43, 50, 43, 47,
        45, 52, 45, 52,   45, 52, 48, 52,   41, 48, 40, 47,   45, 52, 45, 47,
        48, 55, 48, 55,   43, 50, 43, 50,   41, 48, 41, 48,   48, 55, 48, 52,
        50, 45, 50, 45,   45, 52, 45, 52,   40, 47, 40, 47,   40, 47, 44, 47,
    ],
    step_samples: 2 * EIGHTH,
    harmonics: &[0.14, 0.06, 0.025],
};

/// A sound that goes with a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Effect {
    /// A meal.
    Eat,
    /// A crash.
    Die,
    /// A full field.
    Win,
}

impl Effect {
    /// Its notes.
    #[must_use]
    pub fn part(self) -> &'static Part {
        match self {
            Self::Eat => &Part {
                steps: &[88, 93],
                step_samples: 2_200,
                harmonics: BELL,
            },
            Self::Die => &Part {
                steps: &[64, 63, 60, 57, 51, 45, H, H],
                step_samples: 3_300,
                harmonics: REED,
            },
            Self::Win => &Part {
                steps: &[69, 73, 76, 81, 76, 81, H, H],
                step_samples: 4_400,
                harmonics: BELL,
            },
        }
    }
}

/// One line of music. Its times are in samples, of which a second has [`Self::SAMPLE_RATE`].
#[derive(Debug)]
pub struct Part {
    /// A pitch, rest or hold for each of its equal steps.
    steps: &'static [u8],
    step_samples: usize,
    harmonics: &'static [f32],
}

/// A note of a [`Part`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// Its MIDI number: 69 is the A at 440 Hz.
    pub pitch: u8,
    /// Its first sample.
    pub start: usize,
    /// Its length.
    pub samples: usize,
}

impl Part {
    /// The samples in a second.
    pub const SAMPLE_RATE: usize = 44_100;

    /// Its length.
    #[must_use]
    pub const fn samples(&self) -> usize {
        self.steps.len() * self.step_samples
    }

    /// The loudness of the fundamental and of each overtone.
    #[must_use]
    pub const fn harmonics(&self) -> &'static [f32] {
        self.harmonics
    }

    /// The note that sounds at this sample; `None` in a rest, and past the end.
    #[must_use]
    pub fn note_at(&self, sample: usize) -> Option<Note> {
        let so_far = self.steps.get(..=sample / self.step_samples)?;
        let first = so_far.iter().rposition(|&step| step != H)?;
        let held = self.steps[first + 1..]
            .iter()
            .take_while(|&&step| step == H);
        (self.steps[first] != R).then(|| Note {
            pitch: self.steps[first],
            start: first * self.step_samples,
            samples: (held.count() + 1) * self.step_samples,
        })
    }

    /// Its notes, in order.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        let starts = (0..self.samples()).step_by(self.step_samples);
        starts.filter_map(|start| self.note_at(start).filter(|note| note.start == start))
    }
}
