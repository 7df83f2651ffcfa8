//! Which key does what on the Ring.

use std::collections::BTreeMap;

use egui::Key;
use serde::{Deserialize, Serialize};
use tanchiki_shared::{Message, message};

use super::keys::{KeyPosition, check_free, key_label};

/// What a key can be bound to. The names are those in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RingAction {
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

const USUAL: [(RingAction, Key); 23] = [
    (RingAction::Left, Key::ArrowLeft),
    (RingAction::Right, Key::ArrowRight),
    (RingAction::Faster, Key::ArrowUp),
    (RingAction::Slower, Key::ArrowDown),
    (RingAction::Stop, Key::X),
    (RingAction::Further, Key::W),
    (RingAction::Nearer, Key::S),
    (RingAction::Fire, Key::Space),
    (RingAction::Radar, Key::R),
    (RingAction::Refuel, Key::T),
    (RingAction::Charge, Key::C),
    (RingAction::Fetch, Key::G),
    (RingAction::Info, Key::I),
    (RingAction::TellHealth, Key::H),
    (RingAction::TellShells, Key::A),
    (RingAction::TellFuel, Key::F),
    (RingAction::TellBattery, Key::B),
    (RingAction::TellPoints, Key::O),
    (RingAction::TellPosition, Key::L),
    (RingAction::TellEnemies, Key::E),
    (RingAction::TellStation, Key::D),
    (RingAction::TellPack, Key::K),
    (RingAction::Repeat, Key::Backspace),
];

impl RingAction {
    pub fn all() -> impl Iterator<Item = Self> {
        USUAL.into_iter().map(|(action, _)| action)
    }

    pub fn label(self) -> Message {
        message!(format!("ring-action-{self:?}").to_lowercase())
    }
}

/// The keys that are not the usual ones. No key does two things.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RingKeys(BTreeMap<RingAction, KeyPosition>);

impl RingKeys {
    pub fn key(&self, action: RingAction) -> Key {
        self.0.get(&action).map_or(USUAL[action as usize].1, |place| place.0)
    }

    pub fn meaning(&self, key: Key) -> Option<RingAction> {
        RingAction::all().find(|&action| self.key(action) == key)
    }

    /// If the key was in use, the two actions swap their keys.
    pub fn bind(&mut self, action: RingAction, key: Key) -> Result<(), Message> {
        let mut bound = self.clone();
        if let Some(other) = self.meaning(key) {
            bound.0.insert(other, KeyPosition(self.key(action)));
        }
        bound.0.insert(action, KeyPosition(key));
        bound.0.retain(|&action, place| place.0 != USUAL[action as usize].1);
        bound.check().map(|()| *self = bound)
    }

    pub(super) fn take_changes(&mut self, old: &Self, new: &Self) {
        for action in RingAction::all().filter(|&action| new.key(action) != old.key(action)) {
            // It is not reserved, or `new` would not have it.
            _ = self.bind(action, new.key(action));
        }
    }

    /// Enter is the menus'.
    pub(super) fn check(&self) -> Result<(), Message> {
        if self.meaning(Key::Enter).is_some() {
            return Err(message!("key-reserved", key = key_label(Key::Enter)));
        }
        check_free(
            &RingAction::all().map(|action| KeyPosition(self.key(action))).collect::<Vec<_>>(),
        )
    }
}
