use serde::{Deserialize, Serialize};

use super::{bonus::BonusKind, crew::Crew, geometry::Point};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Thing {
    Tank(Crew),
    Fortress,
    Bonus(BonusKind),
}

/// Something that a level places.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Object {
    pub thing: Thing,
    pub at: Point,
}
