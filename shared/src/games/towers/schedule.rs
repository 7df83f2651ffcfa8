use std::sync::Arc;

use super::{
    monster::{Monster, Ways},
    waves::Wave,
};
use crate::{games::survey::MOST_ENEMIES, units::Ticks};

/// A wave whose monsters are coming in.
#[derive(Clone, Debug, PartialEq)]
struct Arrival {
    wave: usize,
    group: usize,
    /// Of that group.
    sent: u32,
    next_at: Ticks,
}

/// When each monster comes in.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Schedule {
    waves: Arc<[Wave]>,
    /// How many waves have begun.
    pub(super) begun: usize,
    skipped: usize,
    arrival: Option<Arrival>,
    /// When the next wave begins, once the last has come in.
    next_wave_at: Ticks,
    /// How many monsters have come in by whichever entry's turn it was.
    turns: usize,
}

impl Schedule {
    pub(super) fn new(waves: &[Wave], skipped: usize, first_at: Ticks) -> Self {
        let skipped = skipped.min(waves.len());
        Self {
            waves: waves.into(),
            begun: skipped,
            skipped,
            arrival: None,
            next_wave_at: first_at,
            turns: 0,
        }
    }

    pub(super) fn has_started(&self) -> bool {
        self.begun > self.skipped
    }

    pub(super) fn waves(&self) -> &[Wave] {
        &self.waves
    }

    pub(super) fn is_over(&self) -> bool {
        self.arrival.is_none() && self.begun == self.waves.len()
    }

    /// Until the next wave. There is none while one is still coming in.
    pub(super) fn countdown(&self, now: Ticks) -> Option<Ticks> {
        (self.arrival.is_none() && !self.is_over()).then(|| self.next_wave_at - now)
    }

    pub(super) fn begin_wave(&mut self, now: Ticks) {
        self.arrival = Some(Arrival { wave: self.begun, group: 0, sent: 0, next_at: now });
        self.begun += 1;
    }

    /// Sends in the monsters that are due, as far as the field has room for them.
    pub(super) fn send_in(&mut self, now: Ticks, monsters: &mut Vec<Monster>, ways: &mut Ways<'_>) {
        while let Some(arrival) = &mut self.arrival {
            let Some(group) = self.waves[arrival.wave].0.get(arrival.group) else {
                (self.arrival, self.next_wave_at) = (None, now + ways.rules.wave_pause);
                return;
            };
            if arrival.sent == group.count {
                (arrival.group, arrival.sent) = (arrival.group + 1, 0);
                continue;
            }
            if now < arrival.next_at || monsters.len() >= MOST_ENEMIES as usize {
                return;
            }
            let entry = group.entry.unwrap_or_else(|| {
                self.turns += 1;
                ways.road.entries[(self.turns - 1) % ways.road.entries.len()]
            });
            monsters.push(Monster::new(group, arrival.wave as u32 + 1, entry, ways));
            (arrival.sent, arrival.next_at) = (arrival.sent + 1, now + group.spacing);
        }
    }
}
