//! Music and effects, synthesised as they play and never on the thread that draws.

#[cfg(all(feature = "native-audio", any(target_os = "macos", windows)))]
mod device;
mod mixer;
#[cfg(not(all(feature = "native-audio", any(target_os = "macos", windows))))]
mod pipe;
mod retry;
mod synth;

use std::sync::Arc;

#[cfg(all(feature = "native-audio", any(target_os = "macos", windows)))]
pub use device::{NO_PLAYER, Output};
use mixer::SharedMixer;
pub use mixer::{Music, Soundtrack};
#[cfg(not(all(feature = "native-audio", any(target_os = "macos", windows))))]
pub use pipe::{NO_PLAYER, Output};
pub use player_core::snake::music::Effect;

/// Called from any thread when no sound can be played.
type OnFailure = Arc<dyn Fn() + Send + Sync>;

pub struct Speaker {
    on_failure: OnFailure,
    playing: Option<(Arc<SharedMixer>, Output)>,
}

impl Speaker {
    pub fn new(on_failure: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            on_failure: Arc::new(on_failure),
            playing: None,
        }
    }

    pub fn play(&mut self, soundtrack: Soundtrack) {
        if soundtrack.music == Music::Off {
            self.playing = None;
            return;
        }
        let (mixer, _) = self.playing.get_or_insert_with(|| {
            let mixer = Arc::new(SharedMixer::default());
            (mixer.clone(), Output::open(mixer, self.on_failure.clone()))
        });
        mixer.follow(soundtrack);
    }
}
