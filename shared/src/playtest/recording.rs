use super::{
    playtestable::{Hit, Position},
    recordable::{MatchOptions, Recordable},
    way::Way,
};
use crate::{chance::Chance, game::Outcome, units::Ticks};

/// A copy of the largest world takes megabytes, so a long game keeps its copies further apart.
const MOST_SNAPSHOTS: usize = 32;
const FIRST_SPACING: Ticks = Ticks::from_seconds(40.0);

/// Values in order, each with its time.
type Timed<T> = Vec<(Ticks, T)>;

/// A game as its start, its inputs and its commands. It can be wound to any moment.
#[derive(Clone)]
pub struct Recording<G: Recordable> {
    options: MatchOptions,
    /// In order of time, each before the commands of its moment. The first is the start, and the others
    /// only make winding quick.
    snapshots: Vec<G>,
    spacing: Ticks,
    next_snapshot: Ticks,
    commands: Timed<G::Command>,
    /// Both players', from each step in which they changed.
    inputs: Timed<[G::Input; 2]>,
    way: Way,
    hits: Timed<Hit>,
    length: Ticks,
    outcome: Outcome,
    chance: Chance,
}

impl<G: Recordable> Recording<G> {
    /// `start` is the world that `options` have given, or a career's as it was resumed.
    pub fn new(start: &G, options: MatchOptions) -> Self {
        let mut way = Way::new();
        if let Some(place) = start.player_place() {
            way.move_to(place, start.time());
        }
        Self {
            options,
            snapshots: vec![start.clone()],
            spacing: FIRST_SPACING,
            next_snapshot: start.time() + FIRST_SPACING,
            commands: Vec::new(),
            inputs: Vec::with_capacity(128),
            way,
            hits: Vec::new(),
            length: start.time(),
            outcome: Outcome::Playing,
            chance: start.chance().clone(),
        }
    }

    pub fn options(&self) -> MatchOptions {
        self.options
    }

    pub fn start(&self) -> &G {
        &self.snapshots[0]
    }

    /// The time at its end.
    pub fn length(&self) -> Ticks {
        self.length
    }

    /// How the game stands at its end.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Where the first player has been.
    pub fn places(&self) -> impl Iterator<Item = Position> {
        self.way.places()
    }

    pub fn hits(&self) -> &[(Ticks, Hit)] {
        &self.hits
    }

    pub(crate) fn luck(&self) -> u32 {
        self.chance.peek()
    }

    pub(crate) fn commands(&self) -> &[(Ticks, G::Command)] {
        &self.commands
    }

    /// One player's inputs, each with how long it was held.
    pub(crate) fn holds(&self, seat: usize) -> impl Iterator<Item = (G::Input, Ticks)> {
        let mut changes =
            self.inputs.iter().map(move |(time, both)| (*time, both[seat])).peekable();
        std::iter::from_fn(move || {
            let (since, input) = changes.next()?;
            while changes.next_if(|(_, next)| *next == input).is_some() {}
            Some((input, changes.peek().map_or(self.length, |&(until, _)| until) - since))
        })
    }

    /// Has `world` take a step, and adds it.
    #[inline]
    pub fn play(&mut self, inputs: [G::Input; 2], world: &mut G) {
        self.add_events(world.step_together(&inputs));
        self.add_step(&inputs, world);
    }

    /// Adds the step that has brought `world` to where it is.
    pub fn add(&mut self, inputs: [G::Input; 2], events: &[G::Event], world: &G) {
        self.add_events(events);
        self.add_step(&inputs, world);
    }

    /// Most steps have no events, so the loop is kept out of their way.
    #[inline]
    fn add_events(&mut self, events: &[G::Event]) {
        if !events.is_empty() {
            self.add_hits(events);
        }
    }

    #[cold]
    #[inline(never)]
    fn add_hits(&mut self, events: &[G::Event]) {
        for hit in events.iter().filter_map(G::hit) {
            self.hits.push((self.length + Ticks(1), hit));
        }
    }

    #[inline]
    fn add_step(&mut self, inputs: &[G::Input; 2], world: &G) {
        if self.inputs.last().is_none_or(|(_, last)| last != inputs) {
            self.inputs.push((self.length, *inputs));
            if G::HAS_CORNERS {
                self.way.mark(self.length);
            }
        }
        (self.length, self.outcome) = (world.time(), world.outcome());
        self.chance.clone_from(world.chance());
        if let Some(place) = world.player_place() {
            self.way.move_to(place, self.length);
        }
        if self.length >= self.next_snapshot {
            self.add_snapshot(world);
        }
    }

    #[cold]
    fn add_snapshot(&mut self, world: &G) {
        if self.snapshots.len() >= MOST_SNAPSHOTS {
            self.snapshots = self.snapshots.drain(..).step_by(2).collect();
            self.spacing = self.spacing * 2;
        }
        self.snapshots.push(world.clone());
        self.next_snapshot = self.length + self.spacing;
    }

    /// Adds a command that was given after the last step.
    pub fn add_command(&mut self, command: G::Command) {
        self.commands.push((self.length, command));
    }

    /// Drops all that came after `time`, so that the game can go on from there another way.
    pub fn cut_to(&mut self, time: Ticks) {
        if time < self.length {
            self.inputs.retain(|&(then, _)| then < time);
            self.commands.retain(|&(then, _)| then <= time);
            self.way.cut_to(time);
            self.hits.retain(|&(then, _)| then <= time);
            self.snapshots.truncate(self.snapshot_before(time) + 1);
            (self.length, self.outcome) = (time, Outcome::Playing);
            self.next_snapshot = time + Ticks(1);
        }
    }

    fn snapshot_before(&self, time: Ticks) -> usize {
        self.snapshots.partition_point(|world| world.time() <= time).saturating_sub(1)
    }

    /// The world as it was after the commands of `time`, or at the nearer end if it has no such time.
    pub fn world_at(&self, time: Ticks) -> G {
        let mut world = self.snapshots[self.snapshot_before(time)].clone();
        for now in (world.time().0..=time.min(self.length).0).map(Ticks) {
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
        let earlier = self.inputs.partition_point(|&(since, _)| since <= time);
        self.inputs[..earlier].last().filter(|_| time < self.length).map(|&(_, inputs)| inputs)
    }

    pub fn commands_at(&self, time: Ticks) -> impl Iterator<Item = G::Command> {
        let first = self.commands.partition_point(|&(then, _)| then < time);
        self.commands[first..]
            .iter()
            .take_while(move |&&(then, _)| then == time)
            .map(|&(_, command)| command)
    }
}
