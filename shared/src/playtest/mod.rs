//! Many seeded games in, one report out. It is written once for every game.

mod cause;
mod game_result;
mod playtestable;
mod recordable;
mod recording;
mod report;
mod skill;
mod trial;
mod way;

pub use cause::{Cause, Culprit};
pub(crate) use game_result::bot_for;
pub use game_result::{Ending, GameResult, PlayedGame};
pub use playtestable::{Bot, Hit, LONGEST_GAME, Playtestable, Position};
pub use recordable::{HeldNames, MatchOptions, Recordable, Spelt};
pub use recording::Recording;
pub use report::{Report, ShortestWin, Tally};
pub use skill::Skill;
pub use trial::{MOST_GAMES, Observer, Trial};
