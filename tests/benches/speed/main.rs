//! The benchmarks behind `docs/performance.md`.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot be set up should stop")]

mod bots;
mod editor;
mod levels;
mod objects;
mod recorded;
mod worlds;

use divan::AllocProfiler;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}
