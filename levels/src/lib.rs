//! The levels and campaigns that ship with Tanchiki, embedded so that the programs need no files
//! beside them.
#![doc(hidden)]

mod list;

pub use list::{CAMPAIGNS, LEVELS};

#[derive(Debug, PartialEq, Eq)]
pub struct Shipped {
    pub file: &'static str,
    pub text: &'static str,
    pub russian: Translation,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Translation {
    pub name: &'static str,
    pub description: &'static str,
    /// A level's, in the order of its objects.
    pub signs: &'static [&'static str],
    /// A campaign's.
    pub ending: &'static str,
}
