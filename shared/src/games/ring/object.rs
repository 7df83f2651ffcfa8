use serde::{Deserialize, Serialize};

use super::{bonus::BonusKind, crew::Crew, geometry::Point};
use crate::{message, text::Message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Thing {
    Tank(Crew),
    Fortress,
    Bonus(BonusKind),
}

impl Thing {
    pub fn label(&self) -> Message {
        match self {
            Self::Tank(_) => message!("ring-tank"),
            Self::Fortress => message!("ring-fortress"),
            Self::Bonus(kind) => kind.label(),
        }
    }
}

/// Something that a level places.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Object {
    pub thing: Thing,
    pub at: Point,
}
