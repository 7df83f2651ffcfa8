use std::str::FromStr;

use crate::{
    grid::Direction,
    playtest::HeldNames,
    text::{Message, unknown_word},
};

/// A key of the tile tank games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    Drive(Direction),
    Fire,
    Boost,
}

const NAMED: [(&str, Key); 6] = [
    ("up", Key::Drive(Direction::Up)),
    ("down", Key::Drive(Direction::Down)),
    ("left", Key::Drive(Direction::Left)),
    ("right", Key::Drive(Direction::Right)),
    ("fire", Key::Fire),
    ("boost", Key::Boost),
];

impl FromStr for Key {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        let key = NAMED.into_iter().find_map(|(known, key)| (known == name).then_some(key));
        key.ok_or_else(|| unknown_word(name, &NAMED.map(|(known, _)| known)))
    }
}

/// What a player does with a tank during one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Controls {
    /// Where to turn and drive.
    pub drive: Option<Direction>,
    /// Fire as soon as the gun is loaded.
    pub fire: bool,
    /// Burn fuel for speed.
    pub boost: bool,
}

/// Of several arrows the last, which is the newest, wins.
impl FromIterator<Key> for Controls {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        keys.into_iter().fold(Self::default(), |controls, key| match key {
            Key::Drive(direction) => Self { drive: Some(direction), ..controls },
            Key::Fire => Self { fire: true, ..controls },
            Key::Boost => Self { boost: true, ..controls },
        })
    }
}

impl HeldNames for Controls {
    fn key_names(&self) -> Vec<String> {
        let is_held = |(_, key): &(&str, Key)| match *key {
            Key::Drive(direction) => self.drive == Some(direction),
            Key::Fire => self.fire,
            Key::Boost => self.boost,
        };
        NAMED.into_iter().filter(is_held).map(|(name, _)| name.to_owned()).collect()
    }
}
