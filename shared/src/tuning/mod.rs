//! Advice on a level, found by playing it: what is odd about it, and what to change for a win rate.

mod advice;
mod candidate;
mod change;
mod findings;
mod proposals;
mod search;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Suggestion, meets};
pub use change::{Change, ChangeKind};
pub use findings::{Finding, Review};
pub use search::{Scope, Tuner};
