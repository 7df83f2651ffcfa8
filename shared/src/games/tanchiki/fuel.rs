use super::rules::Rules;

/// The boost's fuel. A full tank is the burning time multiplied by the refilling time, so that both
/// go by whole amounts each step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fuel {
    left: u32,
    burnt_per_tick: u32,
    gained_per_tick: u32,
    /// Set until the key is let go, or the boost would stutter on each drop that comes back.
    ran_dry: bool,
}

impl Fuel {
    pub(super) fn full(rules: &Rules) -> Self {
        let (burnt_per_tick, gained_per_tick) = (rules.refuel_time.0, rules.fuel_time.0);
        Self {
            left: burnt_per_tick * gained_per_tick,
            burnt_per_tick,
            gained_per_tick,
            ran_dry: false,
        }
    }

    /// Burns or refills for one step, and returns whether the tank is boosted.
    pub(super) fn step(&mut self, key_held: bool, driving: bool) -> bool {
        self.ran_dry = key_held && (self.ran_dry || self.left < self.burnt_per_tick);
        let boosted = key_held && driving && !self.ran_dry;
        self.left = if boosted {
            self.left - self.burnt_per_tick
        } else {
            (self.left + self.gained_per_tick).min(self.capacity())
        };
        boosted
    }

    /// From 0 for empty to 1 for full.
    pub(super) fn share(self) -> f32 {
        self.left as f32 / self.capacity() as f32
    }

    fn capacity(self) -> u32 {
        self.burnt_per_tick * self.gained_per_tick
    }
}
