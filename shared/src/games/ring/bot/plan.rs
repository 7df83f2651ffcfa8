//! What a bot wants to do about what it has heard.

use super::{ear::Percept, params::BotParams, quarry::Quarry};
use crate::games::ring::{
    controls::Key,
    equipment::Supply,
    geometry::{Degrees, Metres},
    player::Gear,
    rules::Rules,
    senses::Way,
};

/// A mark or an engine this near to straight ahead is the one that it is after.
pub(super) const AHEAD: Degrees = Degrees(20.0);

#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub(super) heading: Degrees,
    pub(super) gear: Gear,
    pub(super) range: Metres,
    pub(super) key: Option<Key>,
}

pub(super) struct Plan<'a> {
    pub(super) heard: &'a Percept,
    /// The percept before, and how many such gaps old `heard` is.
    pub(super) earlier: Option<&'a Percept>,
    pub(super) lag: f64,
    pub(super) quarry: Option<&'a Quarry>,
    /// Whether it has heard a shot whose shell is still in the air.
    pub(super) is_under_fire: bool,
    pub(super) params: BotParams,
    pub(super) rules: &'a Rules,
}

impl Plan<'_> {
    pub(super) fn wish(&self) -> Wish {
        let wish = self.resupply().unwrap_or_else(|| self.fight());
        let wish = self.clear_of_obstacles(self.dodging(wish));
        Wish { key: wish.key.or(self.service()), ..wish }
    }

    pub(super) fn facing(&self, bearing: Degrees, gear: Gear) -> Wish {
        Wish { heading: self.heard.heading + bearing, gear, range: self.heard.range, key: None }
    }

    /// A good gunner aims ahead of a tank at speed, which a sudden stop spoils.
    fn dodging(&self, wish: Wish) -> Wish {
        let dodges = self.params.dodges && self.is_under_fire && wish.gear == Gear::Third;
        if dodges { Wish { gear: Gear::Stop, ..wish } } else { wish }
    }

    fn clear_of_obstacles(&self, wish: Wish) -> Wish {
        let heard = self.heard;
        let is_blocked =
            |way: Way, room: f64| way.distance < Metres(room) && way.bearing.abs() < Degrees(70.0);
        match heard.pack.filter(|&pack| is_blocked(pack, 30.0) && heard.share(Supply::Shells) > 0.0)
        {
            Some(pack) => self.facing(pack.bearing + Degrees(90.0), Gear::Stop),
            None if heard.wall.is_some_and(|wall| is_blocked(wall, 40.0)) => {
                Wish { gear: wish.gear.min(Gear::Stop), ..wish }
            }
            None => wish,
        }
    }
}
