//! The browser's gamepads, which have to be asked.

use std::time::Duration;

use gilrs::Gilrs;
use web_sys::Event;

use super::dom::{self, every, window};
use crate::{gamepad::PadEvent, gilrs_events::translate};

const POLLING_PERIOD: Duration = Duration::from_millis(8);

pub(crate) fn listen(deliver: impl Fn(PadEvent) + Send + 'static) {
    let mut deliver = Some(deliver);
    // A page that never sees a gamepad is not woken for one.
    dom::listen(&window(), "gamepadconnected", move |_: Event| {
        let Some(deliver) = deliver.take() else { return };
        let Ok(mut pads) = Gilrs::new() else { return };
        every(POLLING_PERIOD, move || {
            std::iter::from_fn(|| pads.next_event()).filter_map(translate).for_each(&deliver);
        });
    });
}
