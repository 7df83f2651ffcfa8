//! The Ring's own menus, which are all spoken, and the career that is played from them.

mod career;
mod experience;
mod files;
mod home;
mod learn;
mod practice;
mod rebind;
mod ring_menu;

pub(crate) use ring_menu::RingMenu;
