//! Tower Defence on the screen and in the ear.

mod build_cursor;
mod effects;
mod field_camera;
mod keys;
mod lesson;
mod markings;
mod noises;
mod panel;
mod scene;
mod shop;
mod view;

pub use view::TowersView;
