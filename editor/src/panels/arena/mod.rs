//! The tools for a level of the Ring, and the form of the object that is chosen.

mod inspector;
mod toolbox;

pub(crate) use toolbox::show;
