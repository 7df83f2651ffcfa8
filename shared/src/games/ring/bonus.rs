use serde::{Deserialize, Serialize};

use super::geometry::Point;
use crate::{message, text::Message};

/// What a bonus gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum BonusKind {
    Info,
    Points,
    Shells,
    Fuel,
    Battery,
    Armour,
    Multiplier,
    Amplifier,
    Invisibility,
    Patron,
    Destroyer,
    /// Hidden. It raises the tank's health.
    Health,
    /// Hidden. It is one more attempt.
    Surprise,
}

impl BonusKind {
    pub const ALL: [Self; 13] = [
        Self::Info,
        Self::Points,
        Self::Shells,
        Self::Fuel,
        Self::Battery,
        Self::Armour,
        Self::Multiplier,
        Self::Amplifier,
        Self::Invisibility,
        Self::Patron,
        Self::Destroyer,
        Self::Health,
        Self::Surprise,
    ];
    /// What a fire may leave.
    pub(super) const SALVAGE: [Self; 4] = [Self::Armour, Self::Shells, Self::Fuel, Self::Battery];

    /// A hidden one is not on the radar, and is heard only close by.
    pub fn is_hidden(self) -> bool {
        matches!(self, Self::Health | Self::Surprise)
    }

    pub fn label(self) -> Message {
        message!(format!("bonus-{self:?}").to_lowercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bonus {
    pub kind: BonusKind,
    pub at: Point,
    /// It has turned up by chance, and gives way to newer ones.
    pub(super) is_stray: bool,
}
