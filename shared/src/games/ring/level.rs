use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{
    bonus::BonusKind,
    object::{Object, Thing},
    roster,
    rules::Rules,
};
use crate::{
    chance::Chance,
    games::spec::Ladder,
    rules::{Overrides, refusal},
    text::Message,
};

/// Each notch makes the enemies' shells scatter less, and the last ones make them come faster.
pub(crate) fn ladder() -> Ladder {
    const USUAL: u32 = 40;
    let rules_at = |notch: u32| {
        let (usual, rise) = (Rules::default(), f64::from(notch) - f64::from(USUAL));
        let share = libm::exp2(-rise / 16.0);
        let tenths = |number: f64| (number * 10.0).round() / 10.0;
        vec![
            ("student_scatter", tenths(usual.student_scatter.0 * share)),
            ("professional_scatter", tenths(usual.professional_scatter.0 * share)),
            ("enemy_reload", tenths(usual.enemy_reload.seconds() - (rise - 20.0).max(0.0) / 10.0)),
        ]
    };
    Ladder { usual: USUAL, top: 115, rules_at }
}

/// The number, the placed objects and the rules of a level of Tanks on the Ring.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    #[doc(hidden)]
    pub number: u32,
    #[doc(hidden)]
    pub objects: Vec<Object>,
    /// The kinds that turn up at random.
    #[doc(hidden)]
    pub bonuses: BTreeSet<BonusKind>,
    #[doc(hidden)]
    pub overrides: Overrides<Rules>,
}

impl Setup {
    #[doc(hidden)]
    pub const NUMBERS: RangeInclusive<u32> = 1..=170;
    #[doc(hidden)]
    pub const MOST_OBJECTS: usize = 4000;
    /// Of either coordinate of an object.
    #[doc(hidden)]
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

    /// The same level with its number's enemies in place of any placed ones.
    #[doc(hidden)]
    pub fn laid_out(mut self, seed: u64) -> Self {
        self.objects.retain(|object| matches!(object.thing, Thing::Bonus(_)));
        self.objects.extend(roster::lay_out(self.number, 0, &self.rules(), &mut Chance::new(seed)));
        self.objects.drain(..self.objects.len().saturating_sub(Self::MOST_OBJECTS));
        self
    }

    #[doc(hidden)]
    pub fn rules(&self) -> Rules {
        self.overrides.applied_to(Rules::default())
    }

    #[doc(hidden)]
    pub fn places_tanks(&self) -> bool {
        self.objects.iter().any(|object| matches!(object.thing, Thing::Tank(_)))
    }

    /// All that a game starts with. Placed tanks replace all of the number's enemies, and a placed
    /// fortress replaces its fortress.
    pub(super) fn cast(&self, extra_tanks: u32, chance: &mut Chance) -> Vec<Object> {
        let mut cast = self.objects.clone();
        if !self.places_tanks() {
            let has_fortress = cast.iter().any(|object| object.thing == Thing::Fortress);
            let random = roster::lay_out(self.number, extra_tanks, &self.rules(), chance);
            cast.extend(
                random
                    .into_iter()
                    .filter(|object| !(has_fortress && object.thing == Thing::Fortress)),
            );
        }
        cast
    }
}
