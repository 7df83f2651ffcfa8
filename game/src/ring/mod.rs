//! The Ring's own menus, which are all spoken, and the career that is played from them.

mod career;
mod experience;
mod files;
mod hall;
mod home;
mod learn;
mod practice;
mod rebind;

pub(crate) use hall::Hall;
