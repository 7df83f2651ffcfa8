use std::str::FromStr;

use crate::{
    playtest::HeldNames,
    text::{Message, unknown_word},
};

/// One of the keys that act on the game. Only those that turn go on acting while they are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    Left,
    Right,
    /// One gear up.
    Faster,
    /// One gear down, as far as reverse.
    Slower,
    Stop,
    /// One step of the gun's range.
    Further,
    Nearer,
    Fire,
    /// Switches both radars.
    Radar,
    /// At the station, or by calling the tanker.
    Refuel,
    Charge,
    /// Sends the gunner for the ammunition pack.
    Fetch,
    /// Uses an info card.
    Info,
}

impl Key {
    /// Each with its name in a script.
    pub const ALL: [(Self, &str); 13] = [
        (Self::Left, "left"),
        (Self::Right, "right"),
        (Self::Faster, "faster"),
        (Self::Slower, "slower"),
        (Self::Stop, "stop"),
        (Self::Further, "further"),
        (Self::Nearer, "nearer"),
        (Self::Fire, "fire"),
        (Self::Radar, "radar"),
        (Self::Refuel, "refuel"),
        (Self::Charge, "charge"),
        (Self::Fetch, "fetch"),
        (Self::Info, "info"),
    ];
}

impl FromStr for Key {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let known = Self::ALL.into_iter().find(|&(_, name)| name == text);
        known
            .map(|(key, _)| key)
            .ok_or_else(|| unknown_word(text, &Self::ALL.map(|(_, name)| name)))
    }
}

/// The keys that are down during one step. Of left and right, the newer wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls(pub(super) u32);

impl Controls {
    pub(super) fn holds(self, key: Key) -> bool {
        self.0 & bit(key) != 0
    }
}

fn bit(key: Key) -> u32 {
    1 << key as u32
}

impl FromIterator<Key> for Controls {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        Self(keys.into_iter().fold(0, |held, key| {
            let is_turn = matches!(key, Key::Left | Key::Right);
            let ousted = if is_turn { bit(Key::Left) | bit(Key::Right) } else { 0 };
            held & !ousted | bit(key)
        }))
    }
}

impl HeldNames for Controls {
    fn key_names(&self) -> Vec<String> {
        let held = Key::ALL.into_iter().filter(|&(key, _)| self.holds(key));
        held.map(|(_, name)| name.to_owned()).collect()
    }
}
