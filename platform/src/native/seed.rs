use std::hash::{BuildHasher, RandomState};

/// A seed that differs each time and is short enough to read out or type.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
