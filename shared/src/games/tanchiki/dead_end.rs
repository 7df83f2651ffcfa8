//! Telling a player that the game can no longer be won.

use super::world::World;
use crate::{
    game::{Game, Outcome},
    games::battlefield::{Battlefield, Tank, TankGame, solver::Effort},
    grid::Edges,
    map::Tile,
    units::Ticks,
};

/// Between two looks, for each so many cells of the map.
const PERIOD: Ticks = Ticks::from_seconds(0.5);
const CELLS_PER_PERIOD: usize = 10_000;

/// Looks now and then whether the finish can still be reached.
#[derive(Default)]
pub struct DeadEndWatch {
    looked_at: Ticks,
    is_stuck: bool,
}

impl DeadEndWatch {
    pub fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    pub fn follow(&mut self, world: &World) {
        let (field, now) = (world.field(), world.time());
        let period = PERIOD * field.map().size().area().div_ceil(CELLS_PER_PERIOD) as u32;
        let may_get_stuck = !field.ground().is_two_way || field.players().len() > 1;
        // The search knows of no slide that ends against a tank.
        let may_brake = || {
            let is_by_ice = |tank: &Tank| field.map().is_beside_ice(tank.centre().cell());
            field.enemies().any(is_by_ice)
                || (field.players().len() > 1 && field.map().find(Tile::Ice).next().is_some())
        };
        if may_get_stuck
            && world.outcome() == Outcome::Playing
            && self.looked_at + period <= now
            && field.players().iter().all(|tank| is_in_one_place(tank, field))
        {
            let answer = world.ask(|layout| layout.can_be_won(Edges::Open, &Effort::brief()));
            (self.looked_at, self.is_stuck) = (now, answer == Ok(false) && !may_brake());
        }
    }
}

/// A tank that is partly past an arrow can still back off.
fn is_in_one_place(tank: &Tank, field: &Battlefield) -> bool {
    let cells: Vec<_> = field.cells_under(tank).collect();
    !tank.is_sliding()
        && (cells.len() == 1 || cells.iter().all(|&it| field.map()[it].arrow().is_none()))
}
