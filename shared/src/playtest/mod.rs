//! Many seeded games in, one report out. It is written once for every game.

mod bout;
mod recording;
mod report;
mod skill;
mod subject;
mod trial;

pub use bout::{Bout, Ending};
pub use recording::Recording;
pub use report::{Report, Tally};
pub use skill::Skill;
pub use subject::{Bot, LONGEST_GAME, Mishap, Place, Subject};
pub use trial::{MOST_GAMES, Observer, Trial};
