//! A level under way, as a career's save has it. It is for `#[serde(with)]`, since the format is no part
//! of the Rust API. A new field needs a default, so that older saves still open.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    bonus::{Bonus, BonusKind},
    controls::Controls,
    enemy::Enemy,
    equipment::Equipment,
    event::Event,
    geometry::Point,
    player::Player,
    rules::Rules,
    world::{GunnerTrip, Shell, World, Wreck},
};
use crate::{chance::Chance, units::Ticks};

pub fn serialize<S: Serializer>(level: &Option<World>, serializer: S) -> Result<S::Ok, S::Error> {
    level.clone().map(Saved).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<World>, D::Error> {
    Ok(Option::deserialize(deserializer)?.map(|Saved(world)| world))
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Saved(#[serde(with = "WorldFile")] World);

/// A career has the default rules.
#[derive(Serialize, Deserialize)]
#[serde(remote = "World")]
struct WorldFile {
    #[serde(skip)]
    rules: Rules,
    #[serde(skip)]
    events: Vec<Event>,
    number: u32,
    chance: Chance,
    time: Ticks,
    #[serde(with = "ControlsFile")]
    held: Controls,
    player: Player,
    equipment: Equipment,
    small_change: f64,
    pack: Option<Point>,
    #[serde(rename = "errand")]
    gunner_trip: Option<GunnerTrip>,
    tanker_comes_at: Option<Ticks>,
    enemies: Vec<Enemy>,
    enlisted: u32,
    destroyed: u32,
    tanks_owed: u32,
    shells: Vec<Shell>,
    wrecks: Vec<Wreck>,
    bonuses: Vec<Bonus>,
    stray_kinds: Vec<BonusKind>,
    #[serde(default = "usual_strays")]
    strays_left: u32,
    #[serde(default)]
    windfall: i64,
}

fn usual_strays() -> u32 {
    Rules::default().stray_bonuses
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Controls", transparent)]
struct ControlsFile(u32);

#[cfg(test)]
mod tests {
    use crate::games::ring::player::Gear::{self, First, Reverse, Second, Stop, Third};

    /// A frozen save can be in only one of them.
    #[test]
    fn the_gears_keep_their_names() {
        let gears = ron::from_str::<Vec<Gear>>("[Reverse, Stop, First, Second, Third]");
        assert_eq!(gears.unwrap(), [Reverse, Stop, First, Second, Third]);
    }
}
