//! The system's sound device. No other module knows the library that reaches it.

use std::{path::Path, thread};

use maudio::{
    MaResult,
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::{
        Device,
        device_builder::{DeviceBuilder, DeviceBuilderOps},
    },
};

use super::synth::SAMPLES_PER_SECOND;

const PERIOD_MILLISECONDS: u32 = 15;

/// Has the device call `render` until the program ends. With no device, nothing happens.
pub(super) fn feed(render: impl FnMut(&mut [[f32; 2]]) + Send + 'static) {
    // A sound server can take seconds to answer.
    thread::spawn(|| {
        if let Ok(_playing) = open(render) {
            loop {
                thread::park();
            }
        }
    });
}

fn open(mut render: impl FnMut(&mut [[f32; 2]]) + Send + 'static) -> MaResult<Device<f32>> {
    // With no sound card to find, ALSA would fill the terminal with complaints.
    let alsa = Path::new("/dev/snd/controlC0").exists().then_some(Backend::Alsa);
    let backends =
        [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio].into_iter().chain(alsa);
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(2)
        .sample_rate(SampleRate::try_from(SAMPLES_PER_SECOND)?)
        .period_size_millis(PERIOD_MILLISECONDS)
        .context(&context)
        .with_callback(move |_, samples| render(samples.as_chunks_mut().0))?;
    device.device_start()?;
    Ok(device)
}
