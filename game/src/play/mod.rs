//! The play screen. The game shows it, and the editor shows the very same one for a play-test.

mod cards;
mod keyboard;
mod pacer;
mod screen;
mod seeds;
mod session;
mod tanchiki;
mod trail;
mod view;

pub use cards::Host;
pub use screen::PlayScreen;
pub use seeds::random_seed;
pub use session::Session;
pub use tanchiki::{TanchikiView, pace_label};
pub use trail::{Mark, Trail};
pub use view::{Start, View};
