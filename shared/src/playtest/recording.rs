use super::playtestable::{Hit, Playtestable, Position};
use crate::{game::Outcome, units::Ticks};

/// A copy of the largest world takes megabytes, so a long game keeps its copies further apart.
const MOST_SNAPSHOTS: u32 = 32;

#[derive(Clone, Debug)]
struct Snapshot<G> {
    world: G,
    /// The world was changed here by something other than inputs, so this copy must stay.
    is_a_cut: bool,
}

/// A game from its start, which can be wound to any moment.
#[derive(Clone)]
pub struct Recording<G: Playtestable> {
    /// In order of time. The first is the start.
    snapshots: Vec<Snapshot<G>>,
    spacing: Ticks,
    /// Both players' inputs in each step, and where the first one then was.
    steps: Vec<([G::Input; 2], Option<Position>)>,
    hits: Vec<(Ticks, Hit)>,
    outcome: Outcome,
}

impl<G: Playtestable> Recording<G> {
    /// `start` must not have taken a step yet.
    pub fn new(start: &G) -> Self {
        Self {
            snapshots: vec![Snapshot { world: start.clone(), is_a_cut: true }],
            spacing: Ticks::from_seconds(2.0),
            steps: Vec::new(),
            hits: Vec::new(),
            outcome: Outcome::Playing,
        }
    }

    pub fn start(&self) -> &G {
        &self.snapshots[0].world
    }

    pub fn length(&self) -> Ticks {
        Ticks(self.steps.len() as u32)
    }

    /// How the game stands at its end.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Where the first player was after each step.
    pub fn places(&self) -> impl Iterator<Item = Position> {
        self.steps.iter().filter_map(|&(_, place)| place)
    }

    pub fn hits(&self) -> &[(Ticks, Hit)] {
        &self.hits
    }

    /// Adds the step that has brought `world` to where it is.
    pub fn add(&mut self, inputs: [G::Input; 2], events: &[G::Event], world: &G) {
        let now = world.time();
        self.steps.push((inputs, world.player_place()));
        self.hits.extend(events.iter().filter_map(G::hit).map(|hit| (now, hit)));
        self.outcome = world.outcome();
        if now > self.spacing * MOST_SNAPSHOTS {
            self.spacing = self.spacing * 2;
            let is_on_beat = |world: &G| world.time().0.is_multiple_of(self.spacing.0);
            self.snapshots.retain(|snapshot| snapshot.is_a_cut || is_on_beat(&snapshot.world));
        }
        if now.0.is_multiple_of(self.spacing.0) {
            self.snapshots.push(Snapshot { world: world.clone(), is_a_cut: false });
        }
    }

    /// Makes `world` the end, from which the game goes on. It may be an earlier one of this game, or
    /// one that has been changed since its last step, as by a cheat.
    pub fn cut_to(&mut self, world: &G) {
        let now = world.time();
        self.steps.truncate(now.0 as usize);
        self.hits.retain(|&(then, _)| then <= now);
        self.outcome = world.outcome();
        self.snapshots.retain(|snapshot| snapshot.world.time() < now);
        self.snapshots.push(Snapshot { world: world.clone(), is_a_cut: true });
    }

    /// The world as it was at `time`, or at the end if that is earlier.
    pub fn world_at(&self, time: Ticks) -> G {
        let mut world = self.snapshot_before(time).world.clone();
        for (inputs, _) in self.steps.iter().take(time.0 as usize).skip(world.time().0 as usize) {
            world.step_together(inputs);
        }
        world
    }

    /// The inputs of the step that was taken at `time`. If the world was changed just before that
    /// step, the changed world comes with them.
    pub fn step_at(&self, time: Ticks) -> Option<([G::Input; 2], Option<&G>)> {
        let &(inputs, _) = self.steps.get(time.0 as usize)?;
        let Snapshot { world, is_a_cut } = self.snapshot_before(time);
        Some((inputs, (*is_a_cut && world.time() == time).then_some(world)))
    }

    fn snapshot_before(&self, time: Ticks) -> &Snapshot<G> {
        let later = self.snapshots.partition_point(|snapshot| snapshot.world.time() <= time);
        &self.snapshots[later.saturating_sub(1)]
    }
}
