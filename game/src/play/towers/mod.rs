//! Tower Defence on the screen and in the ear.

mod effects;
mod hand;
mod keys;
mod lookout;
mod markings;
mod noises;
mod panel;
mod scene;
mod shop;
mod view;

pub use view::TowersView;
