//! What a bot has found out about the enemy that it is after.

use super::{ear::Percept, listener::LISTENING_PERIOD, plan::AHEAD};
use crate::{
    games::ring::{
        crew::Trait,
        event::{CardReport, Event},
        geometry::{Degrees, Metres},
        rules::Rules,
        senses::{Noise, Source, Way},
    },
    units::Ticks,
};

/// How much each new hearing counts against those before it.
const FRESHNESS: f64 = 0.35;
/// A burst with no damage told was about this far off.
const WIDE_MISS: Metres = Metres(45.0);
/// Loudness is never taken to mislead by more than this share.
const MOST_CORRECTION: f64 = 0.16;

pub(super) struct Quarry {
    serial: u32,
    pub(super) is_fortress: bool,
    /// From north, and how much that changes between two hearings.
    direction: Degrees,
    drift: Degrees,
    by_loudness: Metres,
    /// What its hits, marks and cards say that the distance by loudness must be multiplied by.
    correction: f64,
    /// 1 while it walks its fire further out, and -1 while nearer.
    walk: f64,
    last_miss: Metres,
    /// How long it has been ahead and in range with no mark.
    pub(super) unmarked_for: Ticks,
    pub(super) has_shield: bool,
    pub(super) is_card_read: bool,
}

impl Quarry {
    /// Keeps to the `last` unless another is much nearer, or much more nearly ahead.
    pub(super) fn follow(last: Option<Self>, heard: &Percept, rules: &Rules) -> Option<Self> {
        let serial = last.as_ref().map(|last| last.serial);
        let cost = |engine: &&Noise| {
            let habit = if Some(engine.serial) == serial { 150.0 } else { 0.0 };
            let wait = match engine.source {
                Source::Healer => -200.0,
                Source::Fortress => 300.0,
                _ => 0.0,
            };
            engine.way.distance.0 + 2.0 * engine.way.bearing.abs().0 + wait - habit
        };
        let engine = heard.engines.iter().min_by(|one, other| cost(one).total_cmp(&cost(other)))?;
        let mut quarry = last
            .filter(|last| last.serial == engine.serial)
            .unwrap_or_else(|| Self::new(engine, heard));
        quarry.track(engine.way, heard, rules);
        quarry.take_news(heard, rules);
        Some(quarry)
    }

    /// Where it will be so many hearings later.
    pub(super) fn way(&self, heard: &Percept, hearings: f64) -> Way {
        Way {
            bearing: (self.direction + self.drift * hearings - heard.heading).as_bearing(),
            distance: self.by_loudness * self.correction,
        }
    }

    fn new(engine: &Noise, heard: &Percept) -> Self {
        Self {
            serial: engine.serial,
            is_fortress: engine.source == Source::Fortress,
            direction: heard.heading + engine.way.bearing,
            drift: Degrees(0.0),
            by_loudness: engine.way.distance,
            correction: 1.0,
            walk: 1.0,
            last_miss: WIDE_MISS * 2.0,
            unmarked_for: Ticks(0),
            has_shield: false,
            is_card_read: false,
        }
    }

    fn track(&mut self, way: Way, heard: &Percept, rules: &Rules) {
        let surprise = (heard.heading + way.bearing - self.direction - self.drift).as_bearing();
        self.direction = self.direction + self.drift + surprise * FRESHNESS;
        self.by_loudness = self.by_loudness + (way.distance - self.by_loudness) * FRESHNESS;
        if way.bearing.abs() > AHEAD {
            self.drift = Degrees(0.0);
            return;
        }
        self.drift = self.drift + surprise * (FRESHNESS * FRESHNESS / 6.0);
        if heard.mark_ahead(AHEAD * 0.5).is_some() {
            self.unmarked_for = Ticks(0);
        } else if self.by_loudness < rules.most_range {
            self.unmarked_for = self.unmarked_for + LISTENING_PERIOD;
        }
    }

    fn take_news(&mut self, heard: &Percept, rules: &Rules) {
        let mut miss = None;
        for event in &heard.news {
            match event {
                Event::Burst { is_own: true, .. } => miss = Some(WIDE_MISS),
                Event::Hit { damage, .. } => {
                    miss = Some(Metres((f64::from(rules.shell_power) / f64::from(*damage)).sqrt()));
                    self.has_shield = false;
                }
                Event::ShieldHeld => (miss, self.has_shield) = (None, true),
                Event::CardRead(card) => self.read(card, heard),
                _ => {}
            }
        }
        if let Some(miss) = miss.filter(|_| self.unmarked_for > Ticks(0)) {
            self.walk_fire(miss);
        }
    }

    /// The damage tells how wide a miss was but not which way, so it goes on while the hits get better.
    fn walk_fire(&mut self, miss: Metres) {
        if miss > self.last_miss || (self.correction - 1.0) * self.walk >= MOST_CORRECTION * 0.99 {
            self.walk = -self.walk;
        }
        self.last_miss = miss;
        self.correct(self.by_loudness * self.correction + miss * (0.6 * self.walk));
    }

    fn read(&mut self, card: &CardReport, heard: &Percept) {
        self.is_card_read = true;
        if (card.direction - self.direction).as_bearing().abs() < AHEAD {
            self.has_shield = card.crew.as_ref().is_some_and(|crew| crew.has(Trait::Shield));
            self.correct(card.at.distance_to(heard.at));
        }
    }

    fn correct(&mut self, distance: Metres) {
        self.correction = (distance.0 / self.by_loudness.0.max(1.0))
            .clamp(1.0 - MOST_CORRECTION, 1.0 + MOST_CORRECTION);
    }
}
