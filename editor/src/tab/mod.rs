//! The open levels, each with its file and its view.

mod level_tab;
mod tabs;

pub(crate) use level_tab::{Outside, Tab};
pub(crate) use tabs::Tabs;
