//! What objects will do, as it is drawn before a game starts.

use super::{
    fixtures::Fixtures,
    object::Object,
    round::Round,
    tank::{Duty, PlacedTank, line_of_sight},
};
use crate::{
    grid::{Cell, Direction},
    map::Map,
};

pub struct Overview {
    /// With doors and switches as metal.
    terrain: Map,
    fixtures: Fixtures,
}

impl Overview {
    pub fn new(map: &Map, objects: &[Object]) -> Self {
        let mut terrain = map.clone();
        Self { fixtures: Fixtures::set_on(&mut terrain, objects), terrain }
    }

    /// Of a patrol that is on the map. It fails with two cells that the tank cannot drive between.
    pub fn round_of(&self, object: &Object) -> Option<Result<Round, (Cell, Cell)>> {
        let tank = object.thing.tank().filter(|_| self.terrain.size().contains(object.at))?;
        let Duty::Patrol(cells) = &tank.duty else { return None };
        Some(Round::new((&self.terrain, &self.fixtures), object.at, cells, tank.wakes_on))
    }

    /// Where a tank looks at the start, unless that is left to chance.
    pub fn facing_of(&self, object: &Object) -> Option<Direction> {
        object.thing.tank()?.first_facing().or_else(|| self.round_of(object)?.ok()?.first_way())
    }

    /// What a guard or a patrol sees at the start.
    pub fn sight_of(&self, object: &Object) -> impl Iterator<Item = Cell> {
        let tank = object.thing.tank().filter(|tank| tank.duty.keeps_watch());
        let line = |(tank, facing): (&PlacedTank, _)| {
            line_of_sight(&self.terrain, (object.at, facing), tank.sight)
        };
        tank.zip(self.facing_of(object)).into_iter().flat_map(line)
    }
}
