//! Events and timers.

use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, Event, EventTarget, Window};

use crate::logged::Logged;

/// Only a worker has none, and a task touches no device.
pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Option<Document> {
    window().document()
}

/// Hears of each `event` before the canvas does, for as long as `target` lives.
pub fn listen<E: JsCast>(target: &EventTarget, event: &str, mut react: impl FnMut(E) + 'static) {
    let react = Closure::<dyn FnMut(Event)>::new(move |it: Event| react(it.unchecked_into()));
    let (react, options) = (react.into_js_value(), AddEventListenerOptions::new());
    options.set_capture(true);
    target
        .add_event_listener_with_callback_and_add_event_listener_options(
            event,
            react.unchecked_ref(),
            &options,
        )
        .map_err(|error| text_of(&error))
        .logged("listen for an event");
}

pub(super) fn after(delay: Duration, work: impl FnOnce() + 'static) {
    window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(
            Closure::once_into_js(work).unchecked_ref(),
            delay.as_millis() as i32,
        )
        .map_err(|error| text_of(&error))
        .logged("set a timer");
}

/// Until the page is closed.
pub(super) fn every(period: Duration, mut work: impl FnMut() + 'static) {
    after(period, move || {
        work();
        every(period, work);
    });
}

/// What a thrown value says.
pub fn text_of(error: &JsValue) -> String {
    let said = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    said.or_else(|| error.as_string()).unwrap_or_else(|| format!("{error:?}"))
}
