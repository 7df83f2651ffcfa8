//! How a bot keeps its tank supplied.

use super::plan::{AHEAD, Plan, Wish};
use crate::games::ring::{
    controls::Key, equipment::Supply, geometry::Metres, player::Gear, senses::Way,
};

const LOW_SHARE: f64 = 0.04;

impl Plan<'_> {
    /// Drives to within `gap` of something, more slowly as it gets there.
    fn going_to(&self, way: Way, gap: Metres) -> Wish {
        let gear = match (way.distance - gap).0 {
            ..=0.0 => Gear::Stop,
            left if way.bearing.abs() > AHEAD && left < 100.0 => Gear::Stop,
            ..25.0 => Gear::First,
            ..60.0 => Gear::Second,
            _ => Gear::Third,
        };
        self.facing(way.bearing, gear)
    }

    pub(super) fn service(&self) -> Option<Key> {
        let (heard, rules) = (self.heard, self.rules);
        let is_in_zone = heard.station.distance < rules.zone_radius();
        let needs =
            |supply, share| heard.share(supply) <= if heard.has_points { share } else { 0.0 };
        if (is_in_zone && needs(Supply::Fuel, 0.5))
            || (needs(Supply::Fuel, LOW_SHARE) && !heard.is_tanker_coming)
        {
            return Some(Key::Refuel);
        }
        let can_charge = heard.station.distance < rules.charging_diameter * 0.5;
        (can_charge && needs(Supply::Battery, 0.7)).then_some(Key::Charge)
    }

    pub(super) fn resupply(&self) -> Option<Wish> {
        let (heard, rules) = (self.heard, self.rules);
        if let Some(gunner) = heard.gunner {
            return Some(self.going_to(gunner, rules.pack_reach * 1.2));
        }
        if let Some(pack) = heard.pack.filter(|_| heard.share(Supply::Shells) == 0.0) {
            let is_near = pack.distance < rules.pack_reach * 0.8;
            let has_stopped = self
                .earlier
                .and_then(|earlier| earlier.pack)
                .is_some_and(|before| before.distance == pack.distance);
            let key = (is_near && has_stopped).then_some(Key::Fetch);
            return Some(Wish { key, ..self.going_to(pack, rules.pack_reach * 0.8) });
        }
        if heard.share(Supply::Battery) <= if heard.has_points { LOW_SHARE } else { 0.0 } {
            return Some(self.going_to(heard.station, rules.charging_diameter * 0.4));
        }
        let is_engaged = heard.lock.is_some() || heard.mark_ahead(AHEAD).is_some();
        // Under fire, only a short detour is worth it.
        let is_quiet = heard.engines.iter().all(|engine| engine.way.distance > rules.most_range);
        let greed = self.params.greed * if is_quiet { 1.0 } else { 0.25 };
        let bonus = heard.bonus.filter(|bonus| !is_engaged && bonus.distance < greed)?;
        Some(self.going_to(bonus, Metres(0.0)))
    }
}
