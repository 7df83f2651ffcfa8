//! Which enemies come, and in what order.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::level::Setup;
use crate::{
    games::{battlefield::TankKind, objects::PickupKind},
    grid::Cell,
    message,
    text::Message,
    units::Ticks,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
pub enum AttackerKind {
    Plain,
    Fast,
    /// Its shells are quick.
    Gunner,
    /// It takes several hits.
    Heavy,
}

impl AttackerKind {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Fast, Self::Gunner, Self::Heavy];

    /// Its name in a level file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Message {
        message!(format!("attacker-{}", self.name().to_lowercase()))
    }

    pub fn tank_kind(self) -> TankKind {
        match self {
            Self::Plain => TankKind::Yellow,
            Self::Fast => TankKind::Fast,
            Self::Gunner => TankKind::Gunner,
            Self::Heavy => TankKind::Heavy,
        }
    }
}

/// Tanks of one kind that come in one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub kind: AttackerKind,
    pub count: u32,
    /// After each of them, until the next tank. With none, the rule `entry_period` says.
    pub spacing: Option<Ticks>,
    /// With none, the entries take turns.
    pub entry: Option<Cell>,
    /// The last of them drops this.
    pub carries: Option<PickupKind>,
}

impl Group {
    pub fn new(kind: AttackerKind, count: u32) -> Self {
        Self { kind, count, spacing: None, entry: None, carries: None }
    }
}

/// Its groups come in one after another, once the wave before is destroyed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wave(pub Vec<Group>);

impl Wave {
    pub fn tanks(&self) -> u32 {
        self.0.iter().map(|group| group.count).sum()
    }
}

/// One tank that is to come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Arrival {
    /// From 1, or 0 in a level that has no waves.
    pub(super) wave: u32,
    pub(super) group: Group,
}

/// The first `count` tanks of a level. If it has fewer, its waves come again.
pub(super) fn arrivals(setup: &Setup, count: u32) -> Vec<Arrival> {
    if setup.waves.is_empty() {
        return vec![
            Arrival { wave: 0, group: Group::new(AttackerKind::Plain, 1) };
            count as usize
        ];
    }
    let waves = (1..=count).zip(setup.waves.iter().cycle());
    let groups = waves.flat_map(|(wave, groups)| groups.0.iter().map(move |&group| (wave, group)));
    let tanks = groups.flat_map(|(wave, group)| {
        let carries = move |nth| group.carries.filter(|_| nth == group.count);
        (1..=group.count)
            .map(move |nth| Arrival { wave, group: Group { carries: carries(nth), ..group } })
    });
    tanks.take(count as usize).collect()
}
