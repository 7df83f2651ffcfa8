//! Which shells will hit, and what to do about them.

use super::{
    lane::{Lane, STRIKE},
    sight::{Foe, Sight},
};
use crate::{
    games::battlefield::{Battlefield, Point, Shell, shells::RADIUS},
    grid::Direction,
    units::{Length, Speed, Ticks},
};

/// A shell that passes nearer than this is too close for comfort.
const BERTH: Length = Length(STRIKE.0 + Length::from_pixels(1).0);

/// A straight drive that begins after a delay and ends where there is no more room.
#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    pub(super) direction: Direction,
    pub(super) delay: Ticks,
    pub(super) speed: Speed,
    pub(super) room: Length,
}

impl Motion {
    pub(super) const STILL: Self =
        Self { direction: Direction::Up, delay: Ticks(0), speed: Speed(0), room: Length::ZERO };

    fn after(self, time: Ticks) -> Point {
        Point::default().moved(self.direction, self.speed.over(time - self.delay).min(self.room))
    }
}

/// A shell that is going to hit.
#[derive(Clone, Copy)]
pub(super) struct Threat {
    pub(super) lane: Lane,
    pub(super) time_left: Ticks,
}

pub(super) struct ThreatWatch<'a> {
    pub(super) field: &'a Battlefield,
    pub(super) sight: &'a Sight,
    pub(super) shell_speed: Speed,
}

impl ThreatWatch<'_> {
    /// The first shell to hit a tank that moves so.
    pub(super) fn first_threat(&self, motion: Motion) -> Option<Threat> {
        let threats = self.sight.shells.iter().filter_map(|shell| self.threat_of(shell, motion));
        threats.min_by_key(|threat| threat.time_left)
    }

    /// Whether a shell of its own, fired from where it stands, would meet this one.
    pub(super) fn can_parry(&self, threat: Threat) -> bool {
        let reloading = self.field[self.sight.own].loaded_at - self.field.time();
        threat.lane.aside(self.centre()).abs() < RADIUS * 2
            && reloading + Ticks(2) <= threat.time_left
    }

    /// The enemies within `range` in front of whose guns this motion leads within `time`.
    pub(super) fn guns_ahead(
        &self,
        motion: Motion,
        time: Ticks,
        range: Length,
    ) -> impl Iterator<Item = &Foe> {
        let (now, then) = (self.centre(), self.centre() + motion.after(time));
        self.sight.foes.iter().filter(move |foe| {
            let lane = Lane::of_gun(foe.centre, foe.facing);
            !foe.stance.is_calm()
                && lane.aside(now).abs() >= STRIKE
                && crosses(lane.aside(now), lane.aside(then), BERTH)
                && (Length::ZERO..range).contains(&lane.along(now))
                && lane.is_open_to(now, &self.field.map)
        })
    }

    fn threat_of(&self, shell: &Shell, motion: Motion) -> Option<Threat> {
        let (lane, centre) =
            (Lane { from: shell.centre, direction: shell.direction }, self.centre());
        let distance = lane.along(centre);
        if distance <= -STRIKE {
            return None;
        }
        let speed = self.field.shell_speed(shell.is_quick, self.shell_speed);
        let [comes, goes] = [-STRIKE, STRIKE].map(|end| speed.time_for(distance + end));
        let aside = |time| lane.aside(centre + motion.after(time));
        let shield = self.field[self.sight.own].shielded_until - self.field.time();
        let hits = crosses(aside(comes), aside(goes + Ticks(1)), STRIKE)
            && shield <= goes
            && lane.is_open_to(centre, &self.field.map)
            && !self.is_parried(lane, distance);
        hits.then_some(Threat { lane, time_left: comes })
    }

    fn is_parried(&self, lane: Lane, distance: Length) -> bool {
        self.field.shells().iter().any(|ours| {
            !ours.fired_by.is_enemy()
                && ours.direction == lane.direction.turned(2)
                && lane.aside(ours.centre).abs() < RADIUS * 2
                && (Length::ZERO..=distance).contains(&lane.along(ours.centre))
        })
    }

    fn centre(&self) -> Point {
        self.field.wrap(self.field[self.sight.own].centre())
    }
}

/// Whether going from one distance aside of a line to another comes within `berth` of it.
fn crosses(from: Length, to: Length, berth: Length) -> bool {
    from.min(to) < berth && from.max(to) > -berth
}
