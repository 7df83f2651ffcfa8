//! The stamps that a designer has kept, by name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::stored::Storable;

/// Each is the text that the editor pastes it from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeptStamps(pub BTreeMap<String, String>);

impl KeptStamps {
    /// Of all names and texts together. It keeps their file within what can be read again.
    pub const MOST_BYTES: usize = 1 << 20;

    pub fn has_room_for(&self, name: &str, text: &str) -> bool {
        let others = self.0.iter().filter(|(other, _)| *other != name);
        others.map(|(name, text)| name.len() + text.len()).sum::<usize>() + name.len() + text.len()
            <= Self::MOST_BYTES
    }
}

impl Storable for KeptStamps {
    fn take_changes(&mut self, old: &Self, new: &Self) {
        self.0.retain(|name, _| new.0.contains_key(name) || !old.0.contains_key(name));
        let changed = new.0.iter().filter(|&(name, text)| old.0.get(name) != Some(text));
        self.0.extend(changed.map(|(name, text)| (name.clone(), text.clone())));
    }
}
