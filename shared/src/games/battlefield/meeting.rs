//! What happens when a tank meets an object, and what signals set off.

use super::{
    event::Event,
    field::{Battlefield, PICKUP_MARGIN},
    geometry::Area,
    places::outwards,
    tank::TankId,
};
use crate::{
    games::objects::{PickupKind, Signal, Thing},
    grid::Cell,
    playtest::Cause,
    units::{Length, Percent, Ticks},
};

/// What stars and pickups are worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Perks {
    pub(crate) star_lives: u32,
    pub(crate) shield_time: Ticks,
    pub(crate) clock_time: Ticks,
    pub(crate) gun_shell_speed: Percent,
    pub(crate) gun_reload: Percent,
}

impl Battlefield {
    /// After the tanks have driven in a step.
    pub(crate) fn meet_objects(&mut self) {
        if self.is_two_way && self.fixtures.all().is_empty() {
            return;
        }
        for id in self.ids() {
            if self[id].is_alive() {
                self.slide_on(id);
                self.teleport(id);
                let reach = Area::around(self[id].centre(), Length::HALF_CELL - PICKUP_MARGIN);
                reach.cells().for_each(|cell| self.touch(id, self.map.size().wrap(cell)));
            }
        }
    }

    /// The texts of the signs that a player is on or beside.
    pub fn signs_in_view(&self) -> impl Iterator<Item = (Cell, &str)> {
        let is_near = |cell: Cell| {
            let mut players = self.players().iter().filter(|tank| tank.is_alive());
            players.any(|tank| self.wrap(tank.centre()).cell().rings_to(cell) <= 1)
        };
        self.fixtures.waiting().filter_map(move |fixture| match &fixture.thing {
            Thing::Sign { text } if is_near(fixture.at) => Some((fixture.at, text.as_str())),
            _ => None,
        })
    }

    fn teleport(&mut self, id: TankId) {
        let from = self.cell_of(id);
        self[id].came_out_at.take_if(|cell| *cell != from);
        let exit = self.fixtures.exit_from(from).filter(|_| self[id].came_out_at.is_none());
        if let Some(to) = exit.filter(|&to| self.jump(id, to)) {
            self.events.push(Event::Teleported { kind: self[id].kind, from, to });
        }
    }

    fn touch(&mut self, id: TankId, cell: Cell) {
        let Some(thing) = self.fixtures.at(cell).filter(|_| self[id].is_alive()) else { return };
        match *thing {
            Thing::Mine => {
                self.events.push(Event::MineBlown { cell });
                if self.strike(id) && !self[id].kind.is_enemy() {
                    self.causes.push(Cause::Mine(cell));
                }
            }
            _ if self[id].kind.is_enemy() => return,
            Thing::Key { gives } => {
                self.events.push(Event::KeyTaken { cell, gives });
                self.give(gives);
            }
            Thing::Star => {
                self.events.push(Event::StarTaken { cell });
                self[id].lives += self.perks.star_lives;
            }
            Thing::Pickup { kind } => {
                self.events.push(Event::PickupTaken { cell, kind });
                self.use_pickup(id, kind);
            }
            _ => return,
        }
        self.fixtures.finish(cell);
    }

    fn use_pickup(&mut self, id: TankId, kind: PickupKind) {
        let now = self.time();
        match kind {
            PickupKind::Shield => {
                self[id].shielded_until = self[id].shielded_until.max(now + self.perks.shield_time);
            }
            PickupKind::Clock => self.frozen_until = now + self.perks.clock_time,
            PickupKind::Grenade => {
                for enemy in self.ids().skip(self.players().len()) {
                    self.strike(enemy);
                }
            }
            PickupKind::Gun => self[id].has_quick_gun = true,
            // The walls are for the game that has a flag to raise.
            PickupKind::Shovel => {}
        }
    }

    /// Hits a tank, unless it is shielded or gone. Returns whether it has.
    fn strike(&mut self, id: TankId) -> bool {
        let is_hit = self[id].is_alive() && !self[id].is_shielded(self.time());
        if is_hit {
            self.hit(id);
        }
        is_hit
    }

    /// A player's shell has hit the wall in `cell`. Returns whether that has thrown a switch.
    pub(super) fn throw_switch(&mut self, cell: Cell) -> bool {
        let Some(&Thing::Switch { gives }) = self.fixtures.at(cell) else { return false };
        self.fixtures.finish(cell);
        self.events.push(Event::SwitchHit { cell, gives });
        self.give(gives);
        true
    }

    /// What a tank leaves behind when it is destroyed.
    pub(super) fn follow_up_wreck(&mut self, id: TankId) {
        if let Some(signal) = self[id].gives {
            self.give(signal);
        }
        let Some(kind) = self[id].carries else { return };
        let is_bare = |&cell: &Cell| self.map[cell].is_vacant() && self.fixtures.at(cell).is_none();
        let bare = outwards(&self.map, self.cell_of(id), |tile| !tile.stops_tanks()).find(is_bare);
        if let Some(cell) = bare {
            self.fixtures.put(cell, Thing::Pickup { kind }, self.map[cell]);
            self.events.push(Event::PickupDropped { cell, kind });
        }
    }

    /// One of the things that give `signal` is done.
    fn give(&mut self, signal: Signal) {
        self.owed[signal] -= 1;
        if self.owed[signal] > 0 {
            return;
        }
        self.signals = self.signals.with([signal]);
        self.events.push(Event::SignalOn { signal });
        let doors = self.fixtures.waiting().filter(|it| it.thing.waits_for() == Some(signal));
        for (cell, floor) in doors.map(|door| (door.at, door.floor)).collect::<Vec<_>>() {
            self.fixtures.finish(cell);
            self.map[cell] = floor;
            self.events.push(Event::DoorOpened { cell });
        }
    }
}
