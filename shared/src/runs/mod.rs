//! Recorded games, as they are kept and sent.

mod check;
mod keys;
mod likeness;
mod log;
mod run;
#[cfg(test)]
mod tests;

pub use check::{Allowance, Verdict};
pub use likeness::{FEWEST_GAMES_TO_COMPARE, most_like};
pub use log::{GameLog, Runs};
pub use run::{PlayedBy, Run, RunResult, Standing};
