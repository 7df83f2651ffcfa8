//! The solution that a bot is following, and how far it has got.

use std::collections::VecDeque;

use crate::{
    game::Game,
    games::{
        battlefield::{
            Errand, Step, TankGame, TankId,
            solver::{Effort, Solution},
        },
        tanchiki::World,
    },
    grid::Edges,
    map::Tile,
    units::Ticks,
};

/// How long it keeps to a solution that it cannot follow, before it looks for another.
const PATIENCE: Ticks = Ticks::from_seconds(3.0);
const CELLS_PER_PATIENCE: usize = 2500;

#[derive(Default)]
pub(super) struct Agenda {
    steps: VecDeque<Step>,
    /// When it last looked for a solution, and how many tanks there were then.
    made: Option<(Ticks, usize)>,
    is_doubted: bool,
}

impl Agenda {
    /// What the player in `seat` is to do now, unless they must wait for the other.
    pub(super) fn next_for(&mut self, seat: usize, world: &World) -> Option<Step> {
        let tanks = world.field().tanks().count();
        let is_outdated = |(_, then)| {
            let is_a_fight = |step: &Step| matches!(step.errand, Errand::Tank(_));
            then != tanks && (world.players().len() > 1 || self.steps.iter().any(is_a_fight))
        };
        if std::mem::take(&mut self.is_doubted) || self.made.is_none_or(is_outdated) {
            let seats: Vec<usize> = world.seats_in_play().collect();
            let steps = world.solution().map(|solution| solution.steps).unwrap_or_default();
            self.steps =
                steps.into_iter().map(|step| Step { seat: seats[step.seat], ..step }).collect();
            self.made = Some((world.time(), tanks));
        }
        self.steps.retain(|step| step.errand == Errand::Wait || !is_done(step, world));
        while self.steps.pop_front_if(|step| is_done(step, world)).is_some() {}
        // Where every drive can be undone, the order matters only in that a way may not be open yet.
        let ahead = if world.field().ground().is_two_way { self.steps.len() } else { 1 };
        self.steps.iter().take(ahead).find(|step| step.seat == seat).copied()
    }

    /// It has nothing to do, or no way to do it.
    pub(super) fn doubt(&mut self, world: &World) {
        let patience =
            PATIENCE * world.field().map().size().area().div_ceil(CELLS_PER_PATIENCE) as u32;
        self.is_doubted = self.made.is_some_and(|(time, _)| time + patience <= world.time());
    }
}

fn is_done(step: &Step, world: &World) -> bool {
    let field = world.field();
    match step.errand {
        Errand::Key(_) | Errand::Switch(_) | Errand::Grenade => {
            field.fixtures().at(step.cell).is_none()
        }
        Errand::Wall => field.map()[step.cell] != Tile::Concrete,
        Errand::Wait => field.cell_of(TankId::of_seat(step.seat)) == step.cell,
        Errand::Tank(_) | Errand::Finish => false,
    }
}

impl World {
    /// Whether there may be more to it than finding the way to the finish.
    pub(super) fn takes_thought(&self) -> bool {
        let field = self.field();
        self.goals().destroy_all
            || !field.fixtures().all().is_empty()
            || !field.ground().is_two_way
            || self.enemies.iter().any(|enemy| enemy.orders.keeps_watch())
    }

    /// From where the game stands.
    pub(super) fn solution(&self) -> Option<Solution> {
        let effort = Effort::thorough();
        self.ask(|layout| {
            let solve = |edges| layout.solution(edges, &effort).ok().flatten();
            solve(Edges::Closed).or_else(|| solve(Edges::Open))
        })
    }
}
