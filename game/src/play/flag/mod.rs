//! Flag Defence on the screen.

mod menus;
mod panel;
mod view;

pub use view::FlagView;
