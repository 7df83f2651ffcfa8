//! Which key does what on the Ring.

use std::collections::BTreeMap;

use egui::Key;
use serde::{Deserialize, Serialize};
use tanchiki_shared::{Message, message};

use super::keys::{Place, check_free, key_label};

/// What a key can be bound to. The names are those in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Deed {
    Left,
    Right,
    Faster,
    Slower,
    Stop,
    Further,
    Nearer,
    Fire,
    Radar,
    Refuel,
    Charge,
    Fetch,
    Info,
    TellHealth,
    TellShells,
    TellFuel,
    TellBattery,
    TellPoints,
    TellPosition,
    TellEnemies,
    TellStation,
    TellPack,
    Repeat,
}

const USUAL: [(Deed, Key); 23] = [
    (Deed::Left, Key::ArrowLeft),
    (Deed::Right, Key::ArrowRight),
    (Deed::Faster, Key::ArrowUp),
    (Deed::Slower, Key::ArrowDown),
    (Deed::Stop, Key::X),
    (Deed::Further, Key::W),
    (Deed::Nearer, Key::S),
    (Deed::Fire, Key::Space),
    (Deed::Radar, Key::R),
    (Deed::Refuel, Key::T),
    (Deed::Charge, Key::C),
    (Deed::Fetch, Key::G),
    (Deed::Info, Key::I),
    (Deed::TellHealth, Key::H),
    (Deed::TellShells, Key::A),
    (Deed::TellFuel, Key::F),
    (Deed::TellBattery, Key::B),
    (Deed::TellPoints, Key::O),
    (Deed::TellPosition, Key::L),
    (Deed::TellEnemies, Key::E),
    (Deed::TellStation, Key::D),
    (Deed::TellPack, Key::K),
    (Deed::Repeat, Key::Backspace),
];

impl Deed {
    pub fn all() -> impl Iterator<Item = Self> {
        USUAL.into_iter().map(|(deed, _)| deed)
    }

    pub fn label(self) -> Message {
        message!(format!("deed-{self:?}").to_lowercase())
    }
}

/// The keys that are not the usual ones. No key does two things.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RingKeys(BTreeMap<Deed, Place>);

impl RingKeys {
    pub fn key(&self, deed: Deed) -> Key {
        self.0.get(&deed).map_or(USUAL[deed as usize].1, |place| place.0)
    }

    pub fn meaning(&self, key: Key) -> Option<Deed> {
        Deed::all().find(|&deed| self.key(deed) == key)
    }

    /// If the key was in use, the two deeds swap their keys.
    pub fn bind(&mut self, deed: Deed, key: Key) -> Result<(), Message> {
        let mut bound = self.clone();
        if let Some(other) = self.meaning(key) {
            bound.0.insert(other, Place(self.key(deed)));
        }
        bound.0.insert(deed, Place(key));
        bound.0.retain(|&deed, place| place.0 != USUAL[deed as usize].1);
        bound.check().map(|()| *self = bound)
    }

    pub(super) fn take_changes(&mut self, old: &Self, new: &Self) {
        for deed in Deed::all().filter(|&deed| new.key(deed) != old.key(deed)) {
            // It is not reserved, or `new` would not have it.
            _ = self.bind(deed, new.key(deed));
        }
    }

    /// Enter is the menus'.
    pub(super) fn check(&self) -> Result<(), Message> {
        if self.meaning(Key::Enter).is_some() {
            return Err(message!("key-reserved", key = key_label(Key::Enter)));
        }
        check_free(&Deed::all().map(|deed| Place(self.key(deed))).collect::<Vec<_>>())
    }
}
