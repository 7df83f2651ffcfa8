//! A bot that knows only what is sounded or spoken.

mod ear;
mod hands;
mod listener;
mod plan;
mod talent;
