//! Adds the tune and the effects up.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use player_core::snake::music::{BASS, MELODY, Part};

use player_core::snake::music::Effect;

use super::synth::{self, SAMPLE_RATE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Music {
    /// No sound at all, and no player running.
    #[default]
    Off,
    /// The tune waits where it is. Effects still play.
    Resting,
    Playing,
}

/// What should be heard from now on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Soundtrack {
    pub music: Music,
    pub effects: Vec<Effect>,
}

/// The tune fades in or out over this many samples, since a sudden cut clicks.
const FADE_SAMPLES: f32 = 400.0;
/// Silence after the last sound, which pushes that sound out of a player's buffer.
const FLUSH_SAMPLES: usize = SAMPLE_RATE / 3;
/// How many effects sound at once, however fast a bot eats.
const VOICES: usize = 2;

#[derive(Default)]
struct Mixer {
    music: Music,
    /// The place in the tune.
    index: usize,
    gain: f32,
    effects: Vec<(&'static Part, usize)>,
    silent_for: usize,
    is_closed: bool,
}

impl Mixer {
    fn next_sample(&mut self) -> f32 {
        let fade = if self.music == Music::Playing {
            1.0
        } else {
            -1.0
        };
        self.gain = (self.gain + fade / FADE_SAMPLES).clamp(0.0, 1.0);
        let mut sample = 0.0;
        if self.gain > 0.0 {
            sample =
                self.gain * (synth::sample(&MELODY, self.index) + synth::sample(&BASS, self.index));
            self.index = (self.index + 1) % MELODY.samples();
        }
        self.effects.retain_mut(|(part, index)| {
            sample += synth::sample(part, *index);
            *index += 1;
            *index < part.samples()
        });
        let is_silent = self.gain == 0.0 && self.effects.is_empty();
        self.silent_for = if is_silent {
            self.silent_for.saturating_add(1)
        } else {
            0
        };
        sample.clamp(-1.0, 1.0)
    }

    fn is_idle(&self) -> bool {
        self.music != Music::Playing && self.effects.is_empty() && self.silent_for >= FLUSH_SAMPLES
    }
}

/// A mixer that the game steers and an output thread drains.
#[derive(Default)]
pub struct SharedMixer {
    mixer: Mutex<Mixer>,
    changed: Condvar,
}

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn follow(&self, soundtrack: Soundtrack) {
        let mut mixer = self.lock();
        mixer.music = soundtrack.music;
        mixer.effects.extend(
            soundtrack
                .effects
                .into_iter()
                .map(|effect| (effect.part(), 0)),
        );
        let surplus = mixer.effects.len().saturating_sub(VOICES);
        mixer.effects.drain(..surplus);
        if !mixer.is_idle() {
            self.changed.notify_all();
        }
    }

    pub fn fill(&self, samples: &mut [f32]) {
        // In short spells, so that the game never waits long for the lock.
        for spell in samples.chunks_mut(64) {
            let mut mixer = self.lock();
            spell.fill_with(|| mixer.next_sample());
        }
    }
}

/// An output that pushes samples needs to know when to. A device asks for them itself.
#[cfg_attr(
    all(feature = "native-audio", any(target_os = "macos", windows)),
    allow(dead_code)
)]
impl SharedMixer {
    /// Sleeps until there is something to play. False once closed.
    pub fn wait_for_sound(&self) -> bool {
        let mixer = self
            .changed
            .wait_while(self.lock(), |mixer| mixer.is_idle() && !mixer.is_closed);
        !mixer.unwrap_or_else(PoisonError::into_inner).is_closed
    }

    pub fn close(&self) {
        self.lock().is_closed = true;
        self.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Effect;

    fn listen(mixer: &SharedMixer, music: Music, effects: &[Effect], count: usize) -> Vec<f32> {
        mixer.follow(Soundtrack {
            music,
            effects: effects.to_vec(),
        });
        let mut samples = vec![0.0; count];
        mixer.fill(&mut samples);
        samples
    }

    fn peak(samples: &[f32]) -> f32 {
        samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn the_first_note_is_concert_a() {
        let note: Vec<_> = (0..SAMPLE_RATE / 4)
            .map(|index| synth::sample(&MELODY, index))
            .collect();
        let cycles = note
            .windows(2)
            .filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0)
            .count();
        assert_eq!(cycles, 440 / 4);
    }

    #[test]
    fn the_tune_loops_without_a_seam_or_clipping() {
        assert_eq!(MELODY.samples(), BASS.samples());
        let seam = MELODY.samples();
        let heard = listen(&SharedMixer::default(), Music::Playing, &[], seam + 2_000);
        assert!((0.2..0.6).contains(&peak(&heard)));
        assert!(peak(&heard[seam - 5..seam + 5]) < 0.01);
        assert_eq!(heard[seam + 1_000..], heard[1_000..2_000]);
    }

    #[test]
    fn a_pause_is_silent_and_the_tune_goes_on_from_there() {
        let mixer = SharedMixer::default();
        listen(&mixer, Music::Playing, &[], 5_000);
        let paused = listen(&mixer, Music::Resting, &[], SAMPLE_RATE);
        assert_eq!(peak(&paused[500..]), 0.0);
        assert!(mixer.lock().is_idle());
        assert!((5_000..5_500).contains(&mixer.lock().index));
    }

    #[test]
    fn effects_sound_over_a_resting_tune_and_end() {
        for effect in [Effect::Eat, Effect::Die, Effect::Win] {
            let heard = listen(
                &SharedMixer::default(),
                Music::Resting,
                &[effect],
                SAMPLE_RATE,
            );
            assert!(peak(&heard[..2_000]) > 0.1, "{effect:?}");
            assert_eq!(peak(&heard[SAMPLE_RATE - 2_000..]), 0.0, "{effect:?}");
        }
    }
}
