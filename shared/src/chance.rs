//! Seeded chance.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::units::Percent;

/// A named generator, drawn from in one way only, so that a seed means the same on every platform.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chance(Pcg32);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    /// The number that it would give next, which it keeps.
    pub fn peek(&self) -> u32 {
        self.0.clone().random()
    }

    /// A number from 0 up to, but not including, `bound`; 0 if `bound` is.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Scaled here because `rand` may change how it samples a range in any minor release.
        ((u64::from(self.0.random::<u32>()) * u64::from(bound)) >> 32) as u32
    }

    /// A number from `least` up to `most`.
    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * f64::from(self.0.random::<u32>()) / f64::from(u32::MAX)
    }

    /// About normally distributed around 0, with a standard deviation of 1.
    pub fn normal(&mut self) -> f64 {
        (0..3).map(|_| self.between(-1.0, 1.0)).sum()
    }

    /// True this share of the time.
    pub fn happens(&mut self, share: Percent) -> bool {
        self.below(100) < share.0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
