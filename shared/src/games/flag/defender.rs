use super::{cheats::Cheats, rules::Rules};
use crate::{
    chance::Chance,
    games::battlefield::{Battlefield, Controls, Driver, Event, TankId},
    grid::{Cell, Direction, Distances},
    map::Tile,
    units::Length,
};

/// A player of Flag Defence.
#[derive(Clone, Debug, PartialEq)]
pub struct Defender {
    pub(super) driver: Driver,
    pub(super) base: Cell,
    pub(super) shells: u32,
    hits_followed_up: u32,
}

impl Defender {
    pub(super) fn new(tank: TankId, base: Cell, rules: &Rules) -> Self {
        Self { driver: Driver::new(tank), base, shells: rules.magazine, hits_followed_up: 0 }
    }

    pub fn shells(&self) -> u32 {
        self.shells
    }

    pub(super) fn act(
        &mut self,
        input: Controls,
        field: &mut Battlefield,
        rules: &Rules,
        cheats: Cheats,
    ) {
        let id = self.driver.tank;
        if let Some(way) = self.driver.steer(field, input.drive, rules.turn_time) {
            field.drive(
                id,
                way,
                rules.player_speed.per_tick(),
                if cheats.easy_move { Length::HALF_CELL } else { rules.assist },
            );
        }
        if !(input.fire && field.is_loaded(id)) {
            return;
        }
        if cheats.unlimited_ammo || self.shells > 0 {
            self.shells -= u32::from(!cheats.unlimited_ammo);
            field.fire(id, rules.player_reload);
        } else {
            field[id].loaded_at = field.time() + rules.player_reload;
            field.events.push(Event::OutOfShells { at: field[id].centre() });
        }
    }

    /// One hit destroys the tank, and the next of its lives starts at the base.
    /// Returns whether this step's hit took the last.
    pub(super) fn follow_up_hit(&mut self, field: &mut Battlefield) -> bool {
        let id = self.driver.tank;
        let is_hit = self.hits_followed_up < field[id].hits_taken;
        self.hits_followed_up = field[id].hits_taken;
        if is_hit && field[id].is_alive() {
            field.send_back(id, self.base, Direction::Up);
            self.driver = Driver::new(id);
        }
        is_hit && !field[id].is_alive()
    }

    /// A place for a crate, if more than half of the shells are spent: one that needs no shooting, and has a way back.
    /// A player with nowhere to drive gets it where they stand, to shoot their way out.
    pub(super) fn place_for_crate(
        &self,
        field: &Battlefield,
        rules: &Rules,
        chance: &mut Chance,
    ) -> Option<Cell> {
        if 2 * self.shells >= rules.magazine {
            return None;
        }
        let (map, here) = (field.map(), field.cell_of(self.driver.tank));
        let routes = Distances::new(map.size(), here, field.edges(), |cell| {
            let tile = map[cell];
            !tile.stops_tanks() && tile != Tile::Flag && field.ground().is_firm(cell)
        });
        let is_near = |&cell: &Cell| {
            routes.steps(cell).is_some_and(|steps| steps <= rules.crate_distance.0 as u32)
        };
        let cells: Vec<Cell> = map
            .cells_where(Tile::is_vacant)
            .filter(is_near)
            .filter(|&cell| field.is_clear(cell) && field.fixtures().at(cell).is_none())
            .collect();
        Some(chance.pick(&cells).unwrap_or(here))
    }
}
