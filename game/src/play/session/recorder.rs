//! Keeping the last game that a designer played or was shown.

use tanchiki_shared::{
    Ticks,
    internal::playtest::{Playtestable, Recording},
};

pub(super) struct Recorder<G: Playtestable> {
    pub(super) last: Recording<G>,
    /// A game that has yet to take a step. Until it does, the last one is kept.
    next: Option<Recording<G>>,
    /// Whether the player has had a hand in the last one.
    pub(super) has_played: bool,
}

impl<G: Playtestable> Recorder<G> {
    /// The game goes on from some moment of `recording`.
    pub(super) fn of(recording: Recording<G>) -> Self {
        Self { last: recording, next: None, has_played: false }
    }

    pub(super) fn begin(&mut self, start: &G) {
        self.next = Some(Recording::new(start));
    }

    /// The game goes on from some moment of the last one after all.
    pub(super) fn take_over(&mut self) {
        self.next = None;
    }

    /// `world` is the one that they were given to.
    pub(super) fn add_commands(&mut self, commands: Vec<G::Command>, world: &G) {
        let recording = self.next.as_mut().unwrap_or(&mut self.last);
        for command in commands {
            recording.cut_to(world.time());
            recording.add_command(command);
        }
    }

    /// Adds the step that has brought `world` to where it is.
    pub(super) fn add_step(&mut self, inputs: [G::Input; 2], events: &[G::Event], world: &G) {
        if let Some(next) = self.next.take() {
            self.last = next;
        }
        self.last.cut_to(world.time() - Ticks(1));
        self.last.add(inputs, events, world);
        self.has_played = true;
    }
}
