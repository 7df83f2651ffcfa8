//! The browser's sound. The mix is handed over in pieces, a little ahead of when each is heard. An audio worklet
//! could not reach the mixer, and a page that is served without HTTPS may not have one.

use std::time::Duration;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextOptions, AudioContextState, Event};

use super::dom::{every, listen, text_of, window};
use crate::logged::Logged;

const PERIOD: Duration = Duration::from_millis(15);
/// In seconds. It grows each time that a slow frame makes the sound run dry, and then shrinks again.
const LEADS: (f64, f64) = (0.06, 0.25);
const LEAD_GROWTH: f64 = 1.5;
const LEAD_DECAY: f64 = 0.9995;

/// Has the browser call `render` until the page is closed, from the first key or touch on.
pub fn feed(samples_per_second: u32, render: impl Fn(&mut [[f32; 2]]) + Clone + Send + 'static) {
    let options = AudioContextOptions::new();
    options.set_sample_rate(samples_per_second as f32);
    let context = AudioContext::new_with_context_options(&options).map_err(|it| text_of(&it));
    let Some(context) = context.logged("open a sound device") else { return };
    for event in ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"] {
        let context = context.clone();
        listen(&window(), event, move |_: Event| {
            if context.state() != AudioContextState::Running {
                _ = context.resume();
            }
        });
    }
    let mut stream = Stream { context, written: 0, lead: LEADS.0, was_heard: false };
    every(PERIOD, move || _ = stream.top_up(&render).map_err(|it| text_of(&it)).logged("play"));
}

struct Stream {
    context: AudioContext,
    /// In samples of the context's clock. Pieces that start on whole samples join without a click.
    written: u64,
    lead: f64,
    was_heard: bool,
}

impl Stream {
    fn top_up(&mut self, render: &impl Fn(&mut [[f32; 2]])) -> Result<(), JsValue> {
        let rate = f64::from(self.context.sample_rate());
        if self.context.state() != AudioContextState::Running {
            // What would have been heard meanwhile must not all come at once with the first key.
            render(&mut vec![[0.0; 2]; (PERIOD.as_secs_f64() * rate) as usize]);
            return Ok(());
        }
        let now = self.context.current_time();
        if (self.written as f64) < now * rate {
            self.lead *= if self.was_heard { LEAD_GROWTH } else { 1.0 };
            self.written = ((now + PERIOD.as_secs_f64()) * rate) as u64;
        }
        self.lead = (self.lead * LEAD_DECAY).clamp(LEADS.0, LEADS.1);
        let wanted = (((now + self.lead) * rate) as u64).saturating_sub(self.written);
        if wanted == 0 {
            return Ok(());
        }
        let mut frames = vec![[0.0; 2]; wanted as usize];
        render(&mut frames);
        let start = self.written as f64 / rate;
        self.written += wanted;
        self.was_heard = frames.as_flattened().iter().any(|&sample| sample != 0.0);
        if self.was_heard { self.play(&frames, start) } else { Ok(()) }
    }

    fn play(&self, frames: &[[f32; 2]], start_seconds: f64) -> Result<(), JsValue> {
        let buffer =
            self.context.create_buffer(2, frames.len() as u32, self.context.sample_rate())?;
        for side in 0..2 {
            let samples: Vec<f32> = frames.iter().map(|frame| frame[side]).collect();
            buffer.copy_to_channel(&samples, side as i32)?;
        }
        let piece = self.context.create_buffer_source()?;
        piece.set_buffer(Some(&buffer));
        piece.connect_with_audio_node(&self.context.destination())?;
        piece.start_with_when(start_seconds)
    }
}
