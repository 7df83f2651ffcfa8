//! The play screen. The game shows it, and the editor shows the very same one for a play-test.

mod battlefield;
mod cards;
mod effects;
mod figures;
mod flag;
mod host;
mod keyboard;
mod laurels;
mod pacer;
mod pause_button;
mod phase;
mod ring;
mod screen;
mod session;
mod side_panel;
mod tanchiki;
mod timeline;
mod top_bar;
mod touch_pads;
mod towers;
mod trail;
mod view;

pub use figures::{clock, record_label};
pub use flag::FlagView;
pub use host::{Exit, Host, record_name};
pub use ring::RingView;
pub(crate) use ring::{SoundOptions, sound_of};
pub use screen::{OwnRun, PlayScreen, goal_of};
pub use session::Session;
pub use tanchiki::{TanchikiView, pace_label};
pub use towers::TowersView;
pub use trail::Trail;
pub use view::{KeyHelp, Start, View};
