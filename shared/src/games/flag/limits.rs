use serde::{Deserialize, Serialize};

use super::rules::Rules;
use crate::{rules::Overrides, text::Message};

/// The numbers of tanks, where the player has set them over the level's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub lives: Option<u32>,
    pub enemies: Option<u32>,
}

impl Limits {
    pub fn impose_on(self, overrides: &mut Overrides<Rules>) -> Result<(), Message> {
        [("lives", self.lives), ("enemies", self.enemies)].into_iter().try_for_each(
            |(rule, limit)| limit.map_or(Ok(()), |limit| overrides.set_named(rule, limit.into())),
        )
    }
}
