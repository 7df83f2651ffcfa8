//! The editor's window: its state, and what each frame does with it.

mod campaign;
mod closing;
mod commands;
mod dialog;
mod files;
mod frame;
mod layout;
mod recent;
mod state;
mod testing;

pub use state::EditorApp;
