//! What a bot wants to do about what it has heard.

use super::{ear::Percept, talent::Talent};
use crate::games::ring::{
    controls::Key,
    equipment::Supply,
    geometry::{Degrees, Metres},
    rules::Rules,
    senses::{Lock, Way},
    state::Gear,
};

/// A mark or an engine this near to straight ahead is the one that it is after.
const AHEAD: Degrees = Degrees(20.0);
const LOW_SHARE: f64 = 0.04;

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
    pub(super) talent: Talent,
    pub(super) rules: &'a Rules,
    /// Whether its last near miss rang on a shield.
    pub(super) faces_shield: bool,
    /// Whether it has gone so long with no mark that its target must have anti-radar.
    pub(super) is_blind: bool,
}

impl Plan<'_> {
    pub(super) fn wish(&self) -> Wish {
        let wish = self.errand().unwrap_or_else(|| self.fight());
        let is_blocked =
            |way: Way, room: f64| way.distance < Metres(room) && way.bearing.abs() < Degrees(70.0);
        let meets_wall = self.heard.wall.is_some_and(|wall| is_blocked(wall, 40.0));
        let pack = self
            .heard
            .pack
            .filter(|&pack| is_blocked(pack, 30.0) && self.heard.share(Supply::Shells) > 0.0);
        let mut wish = match pack {
            Some(pack) => {
                Wish { gear: Gear::Stop, ..self.facing(pack.bearing + Degrees(90.0), Gear::Stop) }
            }
            None if meets_wall => Wish { gear: wish.gear.min(Gear::Stop), ..wish },
            None => wish,
        };
        wish.key = wish.key.or(self.service());
        wish
    }

    fn facing(&self, bearing: Degrees, gear: Gear) -> Wish {
        Wish { heading: self.heard.heading + bearing, gear, range: self.heard.range, key: None }
    }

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

    fn service(&self) -> Option<Key> {
        let (heard, rules) = (self.heard, self.rules);
        let is_in_zone = heard.station.distance < rules.zone_radius();
        let fuel = heard.share(Supply::Fuel);
        if (is_in_zone && fuel < 0.5) || (fuel < LOW_SHARE && !heard.is_tanker_coming) {
            return Some(Key::Refuel);
        }
        let can_charge = heard.station.distance < rules.charging_diameter * 0.5;
        (can_charge && heard.share(Supply::Battery) < 0.7).then_some(Key::Charge)
    }

    fn errand(&self) -> Option<Wish> {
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
        let is_at_station = heard.station.distance < rules.charging_diameter * 0.5;
        if heard.share(Supply::Battery) < if is_at_station { 0.2 } else { LOW_SHARE } {
            return Some(self.going_to(heard.station, rules.charging_diameter * 0.4));
        }
        let is_engaged = heard.lock.is_some()
            || heard.marks.iter().any(|mark| mark.is_enemy && mark.bearing.abs() < AHEAD);
        let bonus =
            heard.bonus.filter(|bonus| !is_engaged && bonus.distance < self.talent.greed)?;
        Some(self.going_to(bonus, Metres(0.0)))
    }

    fn fight(&self) -> Wish {
        let (heard, rules) = (self.heard, self.rules);
        // It keeps to the one that it faces, unless another is much nearer.
        let cost = |way: &&Way| way.distance.0 + 4.0 * way.bearing.abs().0;
        let Some(&target) =
            heard.enemies.iter().min_by(|one, other| cost(one).total_cmp(&cost(other)))
        else {
            let heading = Degrees(45.0 * heard.lead.unwrap_or(0) as f64);
            return Wish { heading, ..self.facing(Degrees(0.0), Gear::Third) };
        };
        if heard.station.distance < rules.zone_radius() + Metres(10.0) {
            return self.facing(target.bearing, Gear::Third);
        }
        if let Some(lock) = heard.lock {
            return self.take_aim(lock);
        }
        let marks = heard.marks.iter().filter(|mark| mark.is_enemy && mark.bearing.abs() < AHEAD);
        if let Some(mark) =
            marks.min_by(|one, other| one.bearing.abs().0.total_cmp(&other.bearing.abs().0))
        {
            // Driving up to a tank is quicker than backing away, so the range goes short of it.
            let range = if mark.beyond < rules.peak_band * -1.2 {
                heard.range - rules.range_step
            } else {
                heard.range
            };
            let gear = if range < rules.least_range {
                Gear::Reverse
            } else if mark.beyond > rules.peak_band * 1.8 {
                Gear::Second
            } else {
                Gear::First
            };
            return Wish { range: rules.range_nearest(range), ..self.facing(mark.bearing, gear) };
        }
        self.search(target)
    }

    /// Sets the range a little short of where the engine sounds, and drives up until it is marked.
    /// With no mark to be had, it fires on the way.
    fn search(&self, target: Way) -> Wish {
        let (heard, rules) = (self.heard, self.rules);
        let beyond = target.distance - heard.range;
        let is_plausible = beyond > target.distance * -0.1 && beyond < target.distance * 0.3;
        let range =
            if is_plausible { heard.range } else { rules.range_nearest(target.distance * 0.88) };
        let gear = if target.distance < rules.least_range * 0.95 {
            Gear::Reverse
        } else if target.distance > rules.most_range || target.bearing.abs() > AHEAD {
            Gear::Third
        } else {
            Gear::Second
        };
        let is_in_line =
            self.is_blind && is_plausible && target.bearing.abs() < self.talent.ear * 0.5;
        Wish { range, key: is_in_line.then_some(Key::Fire), ..self.facing(target.bearing, gear) }
    }

    fn take_aim(&self, lock: Lock) -> Wish {
        let (heard, rules) = (self.heard, self.rules);
        let (mut bearing, mut beyond) = (lock.bearing, lock.beyond);
        let earlier = self.earlier.filter(|_| self.talent.anticipates);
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
        let patience = if self.faces_shield { rules.direct_hit } else { self.talent.patience };
        let key = (lock.is_direct || lock.miss <= patience).then_some(Key::Fire);
        Wish { key, ..self.facing(bearing, gear) }
    }
}
