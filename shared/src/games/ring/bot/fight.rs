//! How a bot closes in on an enemy and hits it.

use super::{
    listener::LISTENING_PERIOD,
    plan::{AHEAD, Plan, Wish},
    quarry::Quarry,
};
use crate::games::ring::{
    controls::Key,
    geometry::{Degrees, Metres},
    player::Gear,
    senses::{Lock, Mark, Way},
};

/// By ear it fires from no further than this if it can, since its errors grow with the distance.
const BEST_BY_EAR: Metres = Metres(350.0);

impl Plan<'_> {
    pub(super) fn fight(&self) -> Wish {
        let (heard, rules) = (self.heard, self.rules);
        let Some(quarry) = self.quarry else {
            let heading = Degrees(45.0 * heard.lead.unwrap_or(0) as f64);
            return Wish { heading, ..self.facing(Degrees(0.0), Gear::Third) };
        };
        let way = quarry.way(heard, 0.0);
        if heard.station.distance < rules.zone_radius() + Metres(10.0) {
            return self.facing(way.bearing, Gear::Third);
        }
        match (heard.lock, heard.mark_ahead(AHEAD)) {
            (Some(lock), _) => self.take_aim(lock, quarry),
            (None, Some(mark)) => self.close_on(mark),
            _ if quarry.unmarked_for > self.params.search && way.distance < rules.most_range => {
                self.fire_by_ear(quarry)
            }
            _ => self.search(way),
        }
    }

    /// Sets the range a little short of where the engine sounds, and drives up until it is marked.
    fn search(&self, target: Way) -> Wish {
        let (heard, rules) = (self.heard, self.rules);
        let beyond = target.distance - heard.range;
        let is_plausible = beyond > target.distance * -0.02 && beyond < target.distance * 0.2;
        let range =
            if is_plausible { heard.range } else { rules.range_nearest(target.distance * 0.92) };
        let gear = if target.distance < rules.least_range { Gear::Reverse } else { Gear::Third };
        Wish { range, ..self.facing(target.bearing, gear) }
    }

    /// Driving up to a tank is quicker than backing away, so the range goes short of it.
    fn close_on(&self, mark: &Mark) -> Wish {
        let (heard, rules) = (self.heard, self.rules);
        let is_short = mark.beyond < rules.peak_band * -1.2;
        let range = if is_short { heard.range - rules.range_step } else { heard.range };
        let gear = if range < rules.least_range {
            Gear::Reverse
        } else if mark.beyond > rules.peak_band * 1.8 {
            Gear::Third
        } else if mark.beyond > rules.peak_band {
            Gear::Second
        } else {
            Gear::First
        };
        Wish { range: rules.range_nearest(range), ..self.facing(mark.bearing, gear) }
    }

    /// No radar marks it. A card tells where it is, and so does the damage of each shell.
    fn fire_by_ear(&self, quarry: &Quarry) -> Wish {
        let (heard, rules) = (self.heard, self.rules);
        let flight = f64::from(rules.flight_time(heard.range).0) / f64::from(LISTENING_PERIOD.0);
        let way = quarry.way(heard, if self.params.anticipates { self.lag + flight } else { 0.0 });
        let range = rules.range_nearest(way.distance - rules.range_step * 0.2);
        let beyond = way.distance - range;
        let gear = match beyond.0 {
            _ if way.distance > BEST_BY_EAR => Gear::Third,
            ..-5.0 => Gear::Reverse,
            ..3.0 => Gear::Stop,
            ..10.0 => Gear::First,
            ..20.0 => Gear::Second,
            _ => Gear::Third,
        };
        let is_in_line = range == heard.range
            && beyond.abs() < rules.peak_band
            && way.bearing.abs() < self.params.ear;
        let reads = self.params.reads_cards && heard.has_cards && !quarry.is_card_read;
        let key = if reads { Some(Key::Info) } else { is_in_line.then_some(Key::Fire) };
        Wish { range, key, ..self.facing(way.bearing, gear) }
    }

    fn take_aim(&self, lock: Lock, quarry: &Quarry) -> Wish {
        let (heard, rules) = (self.heard, self.rules);
        let (mut bearing, mut beyond) = (lock.bearing, lock.beyond);
        let earlier = self.earlier.filter(|_| self.params.anticipates);
        if let Some((earlier, before)) = earlier.and_then(|earlier| Some((earlier, earlier.lock?)))
        {
            let drift =
                (heard.heading + lock.bearing - earlier.heading - before.bearing).as_bearing();
            bearing = bearing + Degrees(drift.0.clamp(-0.3, 0.3)) * (self.lag * 0.7);
            beyond = beyond + (lock.beyond - before.beyond) * (self.lag * 0.5);
        }
        let gear = match beyond.0 {
            ..-2.0 => Gear::Reverse,
            ..1.5 => Gear::Stop,
            ..9.0 => Gear::First,
            _ => Gear::Second,
        };
        let patience = match (quarry.has_shield, quarry.is_fortress) {
            (true, _) => rules.direct_hit,
            (_, true) => rules.fortress_wall,
            _ => self.params.patience,
        };
        let key = (lock.is_direct || lock.miss <= patience).then_some(Key::Fire);
        Wish { key, ..self.facing(bearing, gear) }
    }
}
