//! The recorded games that the designer has opened. Nothing here knows of egui.

mod archive;
mod group;
mod level_games;
#[cfg(test)]
mod tests;

pub(crate) use archive::{Added, Archive, Leavers};
pub use group::{FirstWins, Group, GroupKind, RecordedGame};
pub use level_games::LevelGames;
