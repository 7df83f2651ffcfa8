//! The enemies' routes to one player.

use super::{enemy::Enemy, orders::Task};
use crate::{
    games::battlefield::{Battlefield, TankId},
    grid::{Cell, Chase, Direction, Distances},
};

/// On a smaller map, or with more hunters, one search for all costs less than a chase for each.
const LEAST_AREA: usize = 64 * 64;
const MOST_CHASES: usize = 8;

/// It is worked out from the field before the enemies move, so it is no part of a game's state: a copy starts
/// empty, and any two are equal.
#[derive(Debug, Default)]
pub(super) struct Pursuit {
    /// They outlast the player's hiding, since new ones cost much more than their next step.
    routes: Option<Routes>,
    is_on: bool,
}

/// Both kinds lead the same way.
#[derive(Debug)]
enum Routes {
    Shared(Distances),
    ForEach(Vec<Chase>),
}

impl Clone for Pursuit {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Pursuit {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Pursuit {
    /// Whether anybody is hunting this player.
    pub(super) fn is_on(&self) -> bool {
        self.is_on
    }

    /// From a hunter's cell, if there is a way.
    pub(super) fn steps(&self, cell: Cell) -> Option<u32> {
        match self.routes.as_ref()? {
            Routes::Shared(routes) => routes.steps(cell),
            Routes::ForEach(chases) => chases.iter().find_map(|chase| chase.steps(cell)),
        }
    }

    pub(super) fn way_for(&self, hunter: TankId, field: &Battlefield) -> Option<Direction> {
        let (cell, facing) = (field.cell_of(hunter), field[hunter].facing);
        match self.routes.as_ref()? {
            Routes::Shared(routes) => field.ground().way_along(routes, cell, facing),
            Routes::ForEach(chases) => chases.iter().find_map(|it| it.way_from(cell, facing)),
        }
    }

    pub(super) fn update(&mut self, player: TankId, field: &Battlefield, enemies: &[Enemy]) {
        self.is_on =
            enemies.iter().any(|enemy| enemy.is_hunting(field)) && field.is_exposed(&field[player]);
        if !self.is_on {
            return;
        }
        // A guard may take up the chase within this step.
        let hunters = enemies.iter().filter(|enemy| enemy.orders.task != Task::Roam);
        let hunters = hunters.map(|enemy| field.cell_of(enemy.pilot.tank));
        let goal = field.cell_of(player);
        match self.routes.get_or_insert_with(|| Routes::new(goal, hunters.clone(), field)) {
            Routes::ForEach(chases) => {
                for (chase, hunter) in chases.iter_mut().zip(hunters) {
                    chase.follow(hunter, goal, is_open(field));
                }
            }
            Routes::Shared(routes) if field.ground().is_two_way => {
                if routes.origin() != goal {
                    routes.begin_again(goal);
                }
                hunters.for_each(|hunter| routes.reach(hunter, is_open(field)));
            }
            Routes::Shared(routes) if routes.origin() != goal => {
                self.routes = Some(Routes::new(goal, hunters, field));
            }
            Routes::Shared(_) => {}
        }
    }

    pub(super) fn note_fallen_wall(&mut self, cell: Cell, field: &Battlefield) {
        match &mut self.routes {
            Some(Routes::ForEach(chases)) => {
                for chase in chases {
                    chase.open(cell, is_open(field));
                }
            }
            Some(Routes::Shared(routes)) if field.ground().is_two_way => {
                routes.open(cell, is_open(field));
            }
            _ => self.forget(),
        }
    }

    /// For when doors or the edges have opened, or a hunter has fallen.
    pub(super) fn forget(&mut self) {
        self.routes = None;
    }
}

impl Routes {
    fn new(goal: Cell, hunters: impl Iterator<Item = Cell> + Clone, field: &Battlefield) -> Self {
        let (size, edges) = (field.map.size(), field.edges);
        if !field.ground().is_two_way {
            Self::Shared(field.ground().routes_to(goal, |tile| !tile.stops_tanks()))
        } else if size.area() >= LEAST_AREA && hunters.clone().count() <= MOST_CHASES {
            Self::ForEach(hunters.map(|hunter| Chase::new(size, edges, hunter)).collect())
        } else {
            Self::Shared(Distances::begun_at(size, goal, edges))
        }
    }
}

fn is_open(field: &Battlefield) -> impl Fn(Cell) -> bool + Copy {
    |cell| !field.map[cell].stops_tanks()
}
