//! The system's gamepads.

use std::thread;

use gilrs::Gilrs;

use crate::{gamepad::PadEvent, gilrs_events::translate};

pub(crate) fn listen(deliver: impl Fn(PadEvent) + Send + 'static) {
    thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        loop {
            if let Some(event) = pads.next_event_blocking(None).and_then(translate) {
                deliver(event);
            }
        }
    });
}
