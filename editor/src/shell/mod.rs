//! The window around the documents: tabs, menus, files, dialogs and play-tests.

mod app;
mod commands;
mod dialogs;
mod exports;
mod files;
mod frame;
mod menu_bar;
mod picking;
mod play_test;
mod recent;
mod recorded;
mod sharing;
mod tab_bar;
mod tabs;

pub use app::EditorApp;
pub(crate) use dialogs::Importing;
pub(crate) use exports::Picturing;
