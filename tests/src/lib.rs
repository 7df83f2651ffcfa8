//! Tests that cross crates: stored files, the manual, and both interfaces without a window.
#![cfg(test)]

mod api;
mod api_editing;
mod bots;
mod editor;
mod events;
mod fingers;
mod frozen;
mod game;
mod golden;
mod layers;
mod manual;
mod shipped;
mod sources;
mod translations;
mod user;
