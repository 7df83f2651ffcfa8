//! Which keys drive which tank.

use egui::Key;
use serde::{Deserialize, Serialize};
use tanchiki_shared::{Message, internal::text::excerpt, message};

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Fire,
    Boost,
}

impl Action {
    pub const ALL: [Self; 6] =
        [Self::Up, Self::Left, Self::Down, Self::Right, Self::Fire, Self::Boost];

    pub fn label(self) -> Message {
        match self {
            Self::Up => message!("action-up"),
            Self::Left => message!("action-left"),
            Self::Down => message!("action-down"),
            Self::Right => message!("action-right"),
            Self::Fire => message!("action-fire"),
            Self::Boost => message!("action-boost"),
        }
    }
}

/// A Latin letter, or else a place on the keyboard, named as on the US layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(super) struct KeyPosition(pub(super) Key);

impl TryFrom<String> for KeyPosition {
    type Error = Message;

    fn try_from(name: String) -> Result<Self, Message> {
        Key::from_name(&name).map(Self).ok_or_else(|| message!("unknown-key", key = excerpt(&name)))
    }
}

impl From<KeyPosition> for &str {
    fn from(KeyPosition(key): KeyPosition) -> Self {
        key.name()
    }
}

/// For each player, a key for each of [`Action::ALL`]. No key does two things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings([[KeyPosition; Action::ALL.len()]; 2]);

impl Default for Bindings {
    fn default() -> Self {
        use Key::{
            A, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, D, F, S, ShiftLeft, ShiftRight, Space, W,
        };
        let keys = [
            [ArrowUp, ArrowLeft, ArrowDown, ArrowRight, Space, ShiftRight],
            [W, A, S, D, F, ShiftLeft],
        ];
        Self(keys.map(|keys| keys.map(KeyPosition)))
    }
}

impl Bindings {
    /// They pause, set the speed, switch to full screen, or would make shortcuts of the other keys
    /// held, such as Ctrl+Q and Alt+Space.
    const RESERVED: [Key; 13] = {
        use Key::{
            AltLeft, AltRight, ControlLeft, ControlRight, Escape, F11, Num1, Num2, Num4, Num8, P,
            SuperLeft, SuperRight,
        };
        [
            Escape,
            P,
            Num1,
            Num2,
            Num4,
            Num8,
            F11,
            ControlLeft,
            ControlRight,
            AltLeft,
            AltRight,
            SuperLeft,
            SuperRight,
        ]
    };

    pub fn key(&self, seat: usize, action: Action) -> Key {
        self.0[seat][action as usize].0
    }

    /// Whose key this is, and what it does.
    pub fn meaning(&self, key: Key) -> Option<(usize, Action)> {
        Self::all().find(|&(seat, action)| self.key(seat, action) == key)
    }

    /// If the key was in use, the two actions swap their keys.
    pub fn bind(&mut self, seat: usize, action: Action, key: Key) -> Result<(), Message> {
        if Self::RESERVED.contains(&key) {
            return Err(message!("key-reserved", key = key_label(key)));
        }
        if let Some((other_seat, other_action)) = self.meaning(key) {
            self.0[other_seat][other_action as usize] = self.0[seat][action as usize];
        }
        self.0[seat][action as usize] = KeyPosition(key);
        Ok(())
    }

    pub(super) fn take_changes(&mut self, old: &Self, new: &Self) {
        for (seat, action) in Self::all() {
            if new.key(seat, action) != old.key(seat, action) {
                // It is not reserved, or `new` would not have it.
                _ = self.bind(seat, action, new.key(seat, action));
            }
        }
    }

    fn all() -> impl Iterator<Item = (usize, Action)> {
        (0..2).flat_map(|seat| Action::ALL.map(|action| (seat, action)))
    }

    pub(super) fn check(&self) -> Result<(), Message> {
        check_free(self.0.as_flattened())
    }
}

/// Refuses a key that is reserved, or is there twice.
pub(super) fn check_free(places: &[KeyPosition]) -> Result<(), Message> {
    let is_taken = |&(index, place): &(usize, &KeyPosition)| {
        Bindings::RESERVED.contains(&place.0) || places[..index].contains(place)
    };
    let taken = places.iter().enumerate().find(is_taken);
    taken.map_or(Ok(()), |(_, place)| Err(message!("key-reserved", key = key_label(place.0))))
}

pub fn key_label(key: Key) -> Message {
    match key {
        Key::ArrowUp => message!("key-up"),
        Key::ArrowDown => message!("key-down"),
        Key::ArrowLeft => message!("key-left"),
        Key::ArrowRight => message!("key-right"),
        Key::Space => message!("key-space"),
        Key::ShiftLeft => message!("key-on-left", key = "Shift"),
        Key::ShiftRight => message!("key-on-right", key = "Shift"),
        Key::ControlLeft => message!("key-on-left", key = "Ctrl"),
        Key::ControlRight => message!("key-on-right", key = "Ctrl"),
        Key::AltLeft => message!("key-on-left", key = "Alt"),
        Key::AltRight => message!("key-on-right", key = "Alt"),
        _ => message!("key-named", key = key.name()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_in_use_is_swapped_and_a_reserved_one_is_refused() {
        let mut keys = Bindings::default();
        keys.bind(1, Action::Fire, Key::Space).unwrap();
        for reserved in [Key::P, Key::ControlRight, Key::AltLeft] {
            assert!(keys.bind(0, Action::Up, reserved).is_err());
        }
        assert_eq!(
            [Key::Space, Key::F, Key::P].map(|key| keys.meaning(key)),
            [Some((1, Action::Fire)), Some((0, Action::Fire)), None]
        );
        assert_eq!(keys.check(), Ok(()));
    }

    #[test]
    fn every_key_is_stored_under_a_name_that_reads_back() {
        for &key in Key::ALL {
            assert_eq!(
                ron::from_str(&ron::to_string(&KeyPosition(key)).unwrap()),
                Ok(KeyPosition(key))
            );
        }
    }
}
