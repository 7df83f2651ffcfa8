use super::model::Level;
use crate::{
    message,
    text::{Message, excerpt},
};

/// Levels to be played one after another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Campaign {
    pub name: String,
    pub levels: Vec<LevelPath>,
}

impl Campaign {
    pub const MOST_LEVELS: usize = 200;

    /// Adds a level at the end.
    pub fn push(&mut self, level: LevelPath) -> Result<(), Message> {
        if self.levels.contains(&level) {
            return Err(message!("repeated-level", path = excerpt(level.as_str())));
        }
        if self.levels.len() >= Self::MOST_LEVELS {
            return Err(message!("too-many-levels", most = Self::MOST_LEVELS));
        }
        self.levels.push(level);
        Ok(())
    }
}

/// What a file can hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Level(Level),
    Campaign(Campaign),
}

/// The way from a campaign's folder down to a file. It is spelt the same on every system.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelPath(String);

impl LevelPath {
    const MOST_CHARS: usize = 500;

    pub fn new(typed: &str) -> Result<Self, Message> {
        const SEPARATORS: [char; 2] = ['/', '\\'];
        let parts: Vec<_> =
            typed.split(SEPARATORS).filter(|part| !matches!(*part, "" | ".")).collect();
        // On Windows a colon makes a drive of what is before it.
        if typed.starts_with(SEPARATORS) || typed.contains(':') || parts.contains(&"..") {
            return Err(message!("path-leaves-folder", path = excerpt(typed)));
        }
        if parts.is_empty() || typed.chars().count() > Self::MOST_CHARS {
            return Err(message!("bad-level-path", most = Self::MOST_CHARS));
        }
        Ok(Self(parts.join("/")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
