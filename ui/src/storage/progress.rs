//! Which levels of campaigns have been won.
//!
//! A win is kept twice. By the level's place, it lasts while a designer edits the level. By its fingerprint, it
//! follows the level into any other folder, pack or page.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use tanchiki_shared::internal::{
    level::{Level, LevelPath, Theme},
    text::Language,
};

use super::{LevelSource, Opened, stored::Storable};

/// The key that fingerprints are under.
pub(super) const ANYWHERE: &str = "anywhere";
/// What comes before a level's place, in the key that its stars are under.
pub(super) const STARS: &str = "stars:";

/// For each campaign, the paths of the levels that have been won in it.
pub(super) type Progress = BTreeMap<String, BTreeSet<String>>;

impl Storable for Progress {
    fn take_changes(&mut self, old: &Self, new: &Self) {
        for (campaign, won) in new.iter().filter(|&(campaign, won)| old.get(campaign) != Some(won))
        {
            self.entry(campaign.clone()).or_default().extend(won.iter().cloned());
        }
    }
}

/// A checksum of a level's name and of all that is played. It is stored, so a level's must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(level: &Level) -> Option<Self> {
        let played = Level {
            author: String::new(),
            description: String::new(),
            par: None,
            theme: Theme::default(),
            ..level.clone()
        };
        let text = played.to_ron().ok()?;
        let (_version, fields) = text.split_once(',')?;
        let fields: String = fields.split_whitespace().collect();
        Some(Self(format!("{:08x}", crc32fast::hash(fields.as_bytes()))))
    }

    /// This one, and the one that tells it from its twins in a campaign that has the same level more than once.
    pub fn alone_and_at(&self, path: &LevelPath) -> [Self; 2] {
        [self.clone(), Self(format!("{}:{}", self.0, path.as_str()))]
    }

    /// The included levels have names in two languages, and a place that never changes.
    pub fn of_source(source: &LevelSource) -> Option<Self> {
        let LevelSource::Own(source) = source else { return None };
        Self::of(&source.level().ok()?)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The wins of a profile that has no fingerprints yet.
#[derive(Default)]
pub struct EarlierWins(pub(super) Progress);

impl EarlierWins {
    /// It reads each level that is still in its place.
    pub fn fingerprints(&self) -> Vec<Fingerprint> {
        let mut fingerprints = Vec::new();
        for (key, won) in &self.0 {
            let opened = LevelSource::of_key(key).map(|source| source.read(Language::English));
            let Some(Ok(Opened::Campaign(campaign, members))) = opened else { continue };
            let levels = campaign.levels.iter().zip(&members);
            let levels = levels.filter(|(path, _)| won.contains(path.as_str()));
            let both = |(path, source)| Some(Fingerprint::of_source(source)?.alone_and_at(path));
            fingerprints.extend(levels.filter_map(both).flatten());
        }
        fingerprints
    }
}
