//! Tanchiki on the screen.

mod panel;
mod view;

pub use panel::pace_label;
pub use view::TanchikiView;
