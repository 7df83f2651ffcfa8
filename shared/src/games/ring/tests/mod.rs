#![expect(clippy::float_cmp, reason = "the worked examples come out exactly")]

mod bonuses;
mod careers;
mod driving;
mod enemies;
mod exploits;
mod firing;
mod levels;
mod scene;
mod supplies;
