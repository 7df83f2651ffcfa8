use super::model::Level;
use crate::{
    message,
    text::{Message, excerpt},
};

/// Levels to be played one after another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Campaign {
    pub name: String,
    pub author: String,
    /// Shown over the list of levels.
    pub description: String,
    /// Shown once every level is won.
    pub ending: String,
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

    /// Moves a level, if it is here, to this place or else to the end.
    pub fn shift(&mut self, level: &LevelPath, to: usize) {
        if let Some(from) = self.levels.iter().position(|other| other == level) {
            let level = self.levels.remove(from);
            self.levels.insert(to.min(self.levels.len()), level);
        }
    }
}

/// What a file can hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Level(Level),
    Campaign(Campaign),
}

impl Contents {
    pub fn name(&self) -> &str {
        match self {
            Self::Level(level) => &level.name,
            Self::Campaign(campaign) => &campaign.name,
        }
    }
    /// Why a campaign is refused where only a level will do.
    pub fn not_a_level() -> Message {
        message!("is-a-campaign")
    }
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
        // Such as the line break that "act\north.ron" has in it.
        if typed.contains(char::is_control) {
            return Err(message!("control-in-path"));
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
