//! What every game has in common.

use std::{fmt::Debug, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{text::Message, units::Ticks};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    Playing,
    Won,
    Lost,
}

/// A game in progress. The same setup, seed and inputs always give the same game.
pub trait Game: Clone {
    /// This game's part of a level.
    type Setup;
    /// One of the game's keys, parsed from its name in a script.
    type Key: Copy + PartialEq + Debug + FromStr<Err = Message>;
    /// What the player does during one step. It collects from held keys, the oldest first.
    type Input: Copy + Default + FromIterator<Self::Key>;
    /// Something that happened during a step.
    type Event: Clone;
    /// What can change it between two steps, such as an order in a pause or a cheat.
    type Command: Copy + Debug;

    /// Starts a game, or says why the level cannot be played.
    fn start(setup: &Self::Setup, seed: u64) -> Result<Self, Message>;

    /// Plays 1/60 s and reports what happened. A finished game no longer changes.
    fn step(&mut self, input: Self::Input) -> &[Self::Event] {
        self.step_together(&[input])
    }

    /// The same, with an input for each player in turn. A player with none does nothing.
    fn step_together(&mut self, inputs: &[Self::Input]) -> &[Self::Event];

    /// Acts at once, with no time passing. Nothing but steps and commands changes a game.
    fn execute(&mut self, command: Self::Command) -> &[Self::Event];

    /// Whether the game is won, lost or still going.
    fn outcome(&self) -> Outcome;

    /// How long the game has been played.
    fn time(&self) -> Ticks;

    /// Why an input did nothing, if that is what the event says.
    fn complaint(_event: &Self::Event) -> Option<Message> {
        None
    }

    /// What `tanchiki-level run` reports besides the time and the outcome.
    fn report(&self) -> impl Serialize;
}

/// The keys that are down, the oldest first.
#[derive(Clone, Debug)]
pub struct HeldKeys<K> {
    down: Vec<K>,
    /// Pressed since the last step. These count for one step even if already released.
    unseen: Vec<K>,
}

impl<K> Default for HeldKeys<K> {
    fn default() -> Self {
        Self { down: Vec::new(), unseen: Vec::new() }
    }
}

impl<K: Copy + PartialEq> HeldKeys<K> {
    pub fn press(&mut self, key: K) {
        if !self.down.contains(&key) {
            self.down.push(key);
            self.unseen.push(key);
        }
    }

    pub fn release(&mut self, key: K) {
        self.down.retain(|&held| held != key);
    }

    /// Makes `keys` the ones that are down. Those already down keep their age.
    pub fn hold_only(&mut self, keys: &[K]) {
        self.down.retain(|held| keys.contains(held));
        for &key in keys {
            self.press(key);
        }
    }

    /// Drops the presses that came and went while no steps were taken.
    pub fn forget_taps(&mut self) {
        self.unseen.clear();
    }

    /// The input for the next step.
    pub fn take_input<I: FromIterator<K>>(&mut self) -> I {
        self.down.iter().copied().chain(self.unseen.drain(..)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_two_steps_counts_for_one_step() {
        let mut keys = HeldKeys::default();
        keys.press('a');
        keys.release('a');
        assert_eq!(keys.take_input::<String>(), "a");
        assert_eq!(keys.take_input::<String>(), "");
    }
}
