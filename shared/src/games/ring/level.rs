use std::{collections::BTreeSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{
    bonus::BonusKind,
    generate,
    geometry::Point,
    object::{Object, Thing},
    rules::Rules,
};
use crate::{
    chance::Chance,
    message,
    rules::{Overrides, refusal},
    text::Message,
};

/// The number, the placed objects and the rules of a level of Tanks on the Ring.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub number: u32,
    pub objects: Vec<Object>,
    /// The kinds that turn up at random.
    pub bonuses: BTreeSet<BonusKind>,
    pub overrides: Overrides<Rules>,
}

impl Setup {
    pub const NUMBERS: RangeInclusive<u32> = 1..=170;
    pub const MOST_OBJECTS: usize = 4000;
    /// Of either coordinate of an object.
    pub const COORDINATES: RangeInclusive<f64> = 0.0..=6000.0;

    /// The level with this number, from 1 to 170. It is laid out anew at each start.
    pub fn numbered(number: u32) -> Result<Self, Message> {
        let range = f64::from(*Self::NUMBERS.start())..=f64::from(*Self::NUMBERS.end());
        let setup = Self::NUMBERS.contains(&number).then(|| Self { number, ..Self::first() });
        setup.ok_or_else(|| refusal("level", &range, true, &number.to_string()))
    }

    pub(crate) fn first() -> Self {
        Self {
            number: 1,
            objects: Vec::new(),
            bonuses: BonusKind::ALL.into(),
            overrides: Overrides::default(),
        }
    }

    /// Whether an object may stand there.
    pub(crate) fn is_place(Point { x, y }: Point) -> bool {
        [x, y].iter().all(|metres| Self::COORDINATES.contains(metres) && metres.fract() == 0.0)
    }

    pub(crate) fn check_count(objects: usize) -> Result<(), Message> {
        if objects > Self::MOST_OBJECTS {
            Err(message!("too-many-objects", most = Self::MOST_OBJECTS))
        } else {
            Ok(())
        }
    }

    pub fn rules(&self) -> Rules {
        self.overrides.applied_to(Rules::default())
    }

    pub fn places_tanks(&self) -> bool {
        self.objects.iter().any(|object| matches!(object.thing, Thing::Tank(_)))
    }

    /// All that a game starts with. Placed tanks replace all of the number's enemies, and a placed
    /// fortress replaces its fortress.
    pub(super) fn starting_objects(&self, extra_tanks: u32, chance: &mut Chance) -> Vec<Object> {
        let mut objects = self.objects.clone();
        if !self.places_tanks() {
            let has_fortress = objects.iter().any(|object| object.thing == Thing::Fortress);
            let random = generate::lay_out(self.number, extra_tanks, &self.rules(), chance);
            objects.extend(
                random
                    .into_iter()
                    .filter(|object| !(has_fortress && object.thing == Thing::Fortress)),
            );
        }
        objects
    }
}
