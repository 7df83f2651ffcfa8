//! Racing the ghost of one's best game.

use egui::Context;
use tanchiki_platform::job::Job;
use tanchiki_shared::{
    Message, Ticks,
    internal::{
        games::battlefield::Players,
        playtest::{Recordable, Recording},
        runs::{Allowance, Run},
    },
    message,
};
use tanchiki_ui::wake_of;

use super::recorder::Keeper;

pub(super) struct Race<G: Recordable> {
    /// Of one player and of two, the best first.
    wins: [Vec<Run>; 2],
    are_wins_outdated: bool,
    reading: Job<[Vec<Run>; 2]>,
    replaying: Job<Option<Recording<G>>>,
    pub(super) ghost: Option<Ghost<G>>,
}

/// The best game, played again beside the player's. Neither touches the other.
pub(super) struct Ghost<G: Recordable> {
    pub(super) recording: Recording<G>,
    pub(super) world: G,
}

impl<G: Recordable> Default for Race<G> {
    fn default() -> Self {
        let (wins, reading, replaying) = Default::default();
        Self { wins, are_wins_outdated: true, reading, replaying, ghost: None }
    }
}

impl<G: Recordable> Race<G> {
    pub(super) fn is_possible(&self, players: Players) -> bool {
        !self.wins[players as usize].is_empty()
    }

    pub(super) fn is_working(&self) -> bool {
        self.reading.is_busy() || self.replaying.is_busy()
    }

    pub(super) fn note_win(&mut self) {
        self.are_wins_outdated = true;
    }

    /// [`Self::follow`] will give the ghost.
    pub(super) fn call_ghost(
        &mut self,
        ctx: &Context,
        keeper: &Keeper,
        setup: G::Setup,
        players: Players,
    ) {
        let (level, wins) = (keeper.level.clone(), self.wins[players as usize].clone());
        self.replaying = Job::local(&wake_of(ctx), move |cancel| {
            // A rule may have been corrected since the very best was played.
            let again =
                |run: &Run| run.recording(&level.design, &setup, Allowance::WHOLE, &cancel).ok();
            wins.iter().find_map(again)
        });
    }

    /// Call it each frame.
    pub(super) fn follow(
        &mut self,
        ctx: &Context,
        keeper: &Keeper,
    ) -> Result<Option<Ghost<G>>, Message> {
        if std::mem::take(&mut self.are_wins_outdated) {
            let Keeper { games, level, .. } = keeper.clone();
            self.reading = Job::local(&wake_of(ctx), move |_| {
                let log = games.on(&level);
                Players::ALL.map(|players| {
                    log.iter().flat_map(|log| log.best_first(players)).cloned().collect()
                })
            });
        }
        if let Some(wins) = self.reading.take_result() {
            self.wins = wins?;
        }
        let Some(recording) = self.replaying.take_result() else { return Ok(None) };
        let recording = recording?.ok_or_else(|| message!("no-ghost"))?;
        Ok(Some(Ghost { world: recording.world_at(Ticks(0)), recording }))
    }
}

impl<G: Recordable> Ghost<G> {
    pub(super) fn rewind(&mut self) {
        self.world = self.recording.world_at(Ticks(0));
    }

    /// Returns whether this was its last step.
    pub(super) fn step(&mut self) -> bool {
        let Some(inputs) = self.recording.inputs_at(self.world.time()) else { return false };
        self.world.step_together(&inputs);
        for command in self.recording.commands_at(self.world.time()) {
            self.world.execute(command);
        }
        self.world.time() == self.recording.length()
    }

    /// Whether it has ended within the last few seconds before `now`.
    pub(super) fn has_just_won(&self, now: Ticks) -> bool {
        const NEWS_TIME: Ticks = Ticks::from_seconds(3.0);
        let end = self.recording.length();
        (end..end + NEWS_TIME).contains(&now)
    }
}
