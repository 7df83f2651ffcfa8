//! Noticing that the page may be about to end.

use web_sys::Event;

use super::dom::{listen, window};
use crate::exit::run_tasks;

/// Call it once. A phone ends a hidden page without another word.
pub fn watch() {
    for event in ["pagehide", "visibilitychange"] {
        listen(&window(), event, |_: Event| run_tasks());
    }
}
