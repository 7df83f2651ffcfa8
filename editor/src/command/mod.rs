//! Commands. The shell and the document that is shown list theirs for each frame, and the menus, the
//! keys and the palette all work from that list.

mod kinds;
mod list;
mod menus;
mod shortcuts;

pub(crate) use kinds::{Command, Share, ShellCommand};
pub(crate) use list::{Commands, Offer};
pub(crate) use menus::{Entry, Slot};
pub(crate) use shortcuts::{CTRL, CTRL_SHIFT, DIGITS, PLAIN, SHIFT};
