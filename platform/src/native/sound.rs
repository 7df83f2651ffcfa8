//! The system's sound device. No other module knows the library that reaches it.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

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

use crate::logged::Logged;

const PERIOD_MILLISECONDS: u32 = 15;

/// How long a device may ask for nothing before it counts as gone, and how often another is looked for.
const PATIENCE: Duration = Duration::from_secs(1);

/// Has a device call `render` until the program ends. While there is none, nothing happens.
pub fn feed(samples_per_second: u32, render: impl Fn(&mut [[f32; 2]]) + Clone + Send + 'static) {
    // A sound server can take seconds to answer.
    thread::spawn(move || {
        let is_alive = Arc::new(AtomicBool::new(true));
        let (sign, own_render) = (Arc::clone(&is_alive), render.clone());
        let device = open(samples_per_second, move |frames| {
            sign.store(true, Ordering::Relaxed);
            own_render(frames);
        })
        .logged("open a sound device");
        // A server that has gone says nothing; it merely stops asking.
        while is_alive.swap(false, Ordering::Relaxed) {
            thread::sleep(PATIENCE);
        }
        // Closing a device whose server has gone can take for ever.
        feed(samples_per_second, render);
        drop(device);
    });
}

fn open(
    samples_per_second: u32,
    mut render: impl FnMut(&mut [[f32; 2]]) + Send + 'static,
) -> MaResult<Device<f32>> {
    // With no sound card to find, ALSA would fill the terminal with complaints.
    let alsa = Path::new("/dev/snd/controlC0").exists().then_some(Backend::Alsa);
    let backends =
        [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio].into_iter().chain(alsa);
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(2)
        .sample_rate(SampleRate::try_from(samples_per_second)?)
        .period_size_millis(PERIOD_MILLISECONDS)
        .context(&context)
        .with_callback(move |_, samples| render(samples.as_chunks_mut().0))?;
    device.device_start()?;
    Ok(device)
}
