use super::playtestable::{Hit, Playtestable, Position};
use crate::{game::Outcome, units::Ticks};

/// A copy of the largest world takes megabytes, so a long game keeps its copies further apart.
const MOST_SNAPSHOTS: u32 = 32;

/// A game as its start, its inputs and its commands. It can be wound to any moment.
#[derive(Clone)]
pub struct Recording<G: Playtestable> {
    /// In order of time, each before the commands of its moment. The first is the start, and the others
    /// only make winding quick.
    snapshots: Vec<G>,
    spacing: Ticks,
    /// In order, each with the time that it was given at.
    commands: Vec<(Ticks, G::Command)>,
    /// Both players' inputs in each step, and where the first one then was.
    steps: Vec<([G::Input; 2], Option<Position>)>,
    hits: Vec<(Ticks, Hit)>,
    outcome: Outcome,
}

impl<G: Playtestable> Recording<G> {
    /// `start` must not have had a step or a command yet.
    pub fn new(start: &G) -> Self {
        Self {
            snapshots: vec![start.clone()],
            commands: Vec::new(),
            spacing: Ticks::from_seconds(2.0),
            steps: Vec::new(),
            hits: Vec::new(),
            outcome: Outcome::Playing,
        }
    }

    pub fn start(&self) -> &G {
        &self.snapshots[0]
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
            self.snapshots.retain(|world| world.time().0.is_multiple_of(self.spacing.0));
        }
        if now.0.is_multiple_of(self.spacing.0) {
            self.snapshots.push(world.clone());
        }
    }

    /// Adds a command that was given after the last step.
    pub fn add_command(&mut self, command: G::Command) {
        self.commands.push((self.length(), command));
    }

    /// Drops all that came after `time`, so that the game can go on from there another way.
    pub fn cut_to(&mut self, time: Ticks) {
        if time < self.length() {
            self.steps.truncate(time.0 as usize);
            self.commands.retain(|&(then, _)| then <= time);
            self.hits.retain(|&(then, _)| then <= time);
            self.snapshots.retain(|world| world.time() <= time);
            self.outcome = Outcome::Playing;
        }
    }

    /// The world as it was after the commands of `time`, or at the end if that is earlier.
    pub fn world_at(&self, time: Ticks) -> G {
        let later = self.snapshots.partition_point(|world| world.time() <= time);
        let mut world = self.snapshots[later.saturating_sub(1)].clone();
        for now in (world.time().0..=time.min(self.length()).0).map(Ticks) {
            for command in self.commands_at(now) {
                world.execute(command);
            }
            if let Some(inputs) = self.inputs_at(now).filter(|_| now < time) {
                world.step_together(&inputs);
            }
        }
        world
    }

    /// Those of the step that was taken at `time`.
    pub fn inputs_at(&self, time: Ticks) -> Option<[G::Input; 2]> {
        self.steps.get(time.0 as usize).map(|&(inputs, _)| inputs)
    }

    pub fn commands_at(&self, time: Ticks) -> impl Iterator<Item = G::Command> {
        let first = self.commands.partition_point(|&(then, _)| then < time);
        self.commands[first..]
            .iter()
            .take_while(move |&&(then, _)| then == time)
            .map(|&(_, command)| command)
    }
}
