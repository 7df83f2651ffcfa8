//! Everything that a menu, a shortcut or the command palette can do.

mod keys;
mod kinds;
mod labels;
mod menus;

pub(crate) use kinds::{
    ArenaCommand, BotCommand, Command, EditCommand, FileCommand, Page, ToolCommand, ViewCommand,
};
pub(crate) use menus::{Entry, all_commands, menus};
