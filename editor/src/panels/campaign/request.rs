use std::path::PathBuf;

use tanchiki_shared::level::LevelPath;

/// What the designer wants of a campaign. A level goes by its path, since the list can change in mid-drag.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    Rename(String),
    Choose(LevelPath),
    /// To this place in the list, from 0.
    Move(LevelPath, usize),
    Remove(LevelPath),
    Play(LevelPath),
    Edit(PathBuf),
    Add(PathBuf),
    PickLevel,
    Sort,
}
