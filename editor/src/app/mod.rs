//! The editor's window: its state, and what each frame does with it.

mod bots;
mod campaign;
mod closing;
mod commands;
mod dialog;
mod files;
mod frame;
mod layout;
mod play_test;
mod recent;
mod state;

pub use state::EditorApp;
