//! Recording the game that is being played, and keeping it however it ends.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tanchiki_platform::exit::OnExit;
use tanchiki_shared::{
    Ticks,
    internal::{
        level::Level,
        playtest::{LONGEST_GAME, MatchOptions, Recordable, Recording},
        runs::{PlayedBy, Run},
    },
};
use tanchiki_ui::storage::{KeptGames, Permanence};

/// A level, and where its games go.
#[derive(Clone)]
pub(in crate::play) struct Keeper {
    pub(in crate::play) games: KeptGames,
    pub(in crate::play) level: Arc<Level>,
    pub(in crate::play) permanence: Permanence,
}

pub(super) struct Recorder<G: Recordable> {
    /// A signal or a closing tab keeps it from outside any frame.
    current: Arc<Mutex<Attempt<G>>>,
    keeper: Option<Keeper>,
    /// The last first round before the current game that the player had a hand in.
    earlier: Option<Recording<G>>,
    _on_exit: OnExit,
}

struct Attempt<G: Recordable> {
    recording: Recording<G>,
    /// A game that was taken over has none, since it is nobody's own.
    keeper: Option<Keeper>,
    /// Once it has been kept.
    number: Option<u32>,
    has_been_played: bool,
    is_unkept: bool,
}

impl<G: Recordable> Attempt<G> {
    fn new(recording: Recording<G>, keeper: Option<Keeper>) -> Self {
        Self { recording, keeper, number: None, has_been_played: false, is_unkept: false }
    }

    fn keep(&mut self) {
        let is_due = std::mem::take(&mut self.is_unkept) && self.recording.length() <= LONGEST_GAME;
        if let Some(Keeper { games, level, permanence }) = self.keeper.as_ref().filter(|_| is_due) {
            let run = Run::of(&self.recording, PlayedBy::Person, 0);
            self.number = games.keep((level, *permanence), run, self.number);
        }
    }

    fn own_run(&self) -> Option<Recording<G>> {
        let is_first_round = self.recording.options().round.is_none();
        (self.has_been_played && is_first_round).then(|| self.recording.clone())
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<G: Recordable> Recorder<G> {
    pub(super) fn new(start: &G, options: MatchOptions, keeper: Option<Keeper>) -> Self {
        let attempt = Attempt::new(Recording::new(start, options), keeper.clone());
        let current = Arc::new(Mutex::new(attempt));
        let last = Arc::clone(&current);
        Self { current, keeper, earlier: None, _on_exit: OnExit::new(move || lock(&last).keep()) }
    }

    pub(super) fn keeper(&self) -> Option<&Keeper> {
        self.keeper.as_ref()
    }

    /// How often the players have been hit so far.
    pub(super) fn hits(&self) -> usize {
        lock(&self.current).recording.hits().len()
    }

    pub(super) fn recording(&self) -> Recording<G> {
        lock(&self.current).recording.clone()
    }

    /// What the player last played of the level as it was designed.
    pub(super) fn own_run(&self) -> Option<Recording<G>> {
        lock(&self.current).own_run().or_else(|| self.earlier.clone())
    }

    /// Puts the game among the player's as far as it has got. It may still go on.
    pub(super) fn keep(&self) {
        lock(&self.current).keep();
    }

    pub(super) fn begin(&mut self, start: &G, options: MatchOptions) {
        self.replace(Attempt::new(Recording::new(start, options), self.keeper.clone()));
    }

    /// The game goes on from some moment of `recording`.
    pub(super) fn take_over(&mut self, recording: Recording<G>) {
        self.replace(Attempt::new(recording, None));
    }

    fn replace(&mut self, next: Attempt<G>) {
        self.keep();
        self.earlier = self.own_run();
        *lock(&self.current) = next;
    }

    /// `world` is the one that they were given to.
    pub(super) fn add_commands(&mut self, commands: Vec<G::Command>, world: &G) {
        for command in commands {
            let mut attempt = lock(&self.current);
            attempt.recording.cut_to(world.time());
            attempt.recording.add_command(command);
            attempt.is_unkept = attempt.has_been_played;
        }
    }

    /// Adds the step that has brought `world` to where it is.
    pub(super) fn add_step(&mut self, inputs: [G::Input; 2], events: &[G::Event], world: &G) {
        let mut attempt = lock(&self.current);
        attempt.recording.cut_to(world.time() - Ticks(1));
        attempt.recording.add(inputs, events, world);
        (attempt.has_been_played, attempt.is_unkept) = (true, true);
    }
}

impl<G: Recordable> Drop for Recorder<G> {
    fn drop(&mut self) {
        self.keep();
    }
}
