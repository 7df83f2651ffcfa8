use std::path::PathBuf;

/// What the designer wants of a campaign. Levels are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    Rename(String),
    Choose(usize),
    Move { from: usize, to: usize },
    Remove(usize),
    Edit(usize),
    Play(usize),
    Add(PathBuf),
    PickLevel,
    Sort,
}
