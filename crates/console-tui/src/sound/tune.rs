//! The score: sixteen bars in A minor at 132 beats a minute, and the effects.

use super::Effect;
use super::synth::{HOLD as H, Part, REST as R};

const EIGHTH: usize = 10_000;
const REED: &[f32] = &[0.16, 0.02, 0.045, 0.0, 0.018];
const BELL: &[f32] = &[0.2, 0.06, 0.02];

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

pub fn effect(effect: Effect) -> &'static Part {
    match effect {
        Effect::Eat => &Part {
            steps: &[88, 93],
            step_samples: 2_200,
            harmonics: BELL,
        },
        Effect::Die => &Part {
            steps: &[64, 63, 60, 57, 51, 45, H, H],
            step_samples: 3_300,
            harmonics: REED,
        },
        Effect::Win => &Part {
            steps: &[69, 73, 76, 81, 76, 81, H, H],
            step_samples: 4_400,
            harmonics: BELL,
        },
    }
}
