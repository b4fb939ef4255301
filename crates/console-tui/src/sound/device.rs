//! Sound through the system's own audio interface, on macOS and Windows.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::OnFailure;
use super::mixer::SharedMixer;
use super::synth::SAMPLE_RATE;

pub const NO_PLAYER: &str = "No sound: no audio device could play.";

pub struct Output {
    _sink: Option<MixerDeviceSink>,
}

impl Output {
    pub fn open(mixer: Arc<SharedMixer>, on_failure: OnFailure) -> Self {
        let sink = DeviceSinkBuilder::from_default_device().and_then(|builder| {
            // Left to itself, rodio prints over the game: on an error, and when dropped.
            let mut sink = builder.with_error_callback(drop).open_stream()?;
            sink.log_on_drop(false);
            sink.mixer().add(Samples(mixer));
            Ok(sink)
        });
        Self {
            _sink: sink.inspect_err(|_| on_failure()).ok(),
        }
    }
}

struct Samples(Arc<SharedMixer>);

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let mut sample = [0.0];
        self.0.fill(&mut sample);
        Some(sample[0])
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE as u32).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
