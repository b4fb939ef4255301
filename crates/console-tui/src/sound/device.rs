//! Sound through the system's own audio interface, on macOS and Windows.

use std::sync::Arc;

use tinyaudio::{OutputDevice, OutputDeviceParameters, run_output_device};

use super::OnFailure;
use super::mixer::SharedMixer;
use super::synth::SAMPLE_RATE;

pub const NO_PLAYER: &str = "No sound: no audio device could be opened.";

const CHUNK_SAMPLES: usize = 2048;

pub struct Output {
    _device: Option<OutputDevice>,
}

impl Output {
    pub fn open(mixer: Arc<SharedMixer>, on_failure: OnFailure) -> Self {
        let parameters = OutputDeviceParameters {
            sample_rate: SAMPLE_RATE,
            channels_count: 1,
            channel_sample_count: CHUNK_SAMPLES,
        };
        let device = run_output_device(parameters, move |samples| mixer.fill(samples));
        Self {
            _device: device.inspect_err(|_| on_failure()).ok(),
        }
    }
}
