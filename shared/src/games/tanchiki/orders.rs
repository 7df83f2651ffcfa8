//! An enemy as it goes into a round, with each number settled.

use super::rules::Rules;
use crate::{
    games::{
        battlefield::solver::{Haunt, Quarry},
        objects::{Colour, Duty, Fixtures, PlacedTank, Round, Signal},
    },
    grid::{Cell, Direction},
    map::Map,
    units::{Cells, Speed, Ticks},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Task {
    Roam,
    Hunt,
    Guard,
    Patrol(Round),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Orders {
    pub(super) cell: Cell,
    pub(super) colour: Colour,
    pub(super) task: Task,
    /// With none, chance decides.
    pub(super) facing: Option<Direction>,
    pub(super) sight: Option<Cells>,
    pub(super) speed: Speed,
    pub(super) lives: u32,
    /// A tank that roams fires once in each such period.
    pub(super) reload: Ticks,
    pub(super) gives: Option<Signal>,
    pub(super) wakes_on: Option<Signal>,
}

impl Orders {
    /// Of a painted or a random tank.
    pub(super) fn usual(cell: Cell, colour: Colour, rules: &Rules) -> Self {
        let (speed, armour, reload) = rules.of_colour(colour);
        let task = if colour == Colour::Red { Task::Hunt } else { Task::Roam };
        let (facing, sight, gives, wakes_on) = Default::default();
        Self {
            cell,
            colour,
            task,
            facing,
            sight,
            speed,
            lives: armour + 1,
            reload,
            gives,
            wakes_on,
        }
    }

    /// A patrol that cannot drive its round stands guard.
    pub(super) fn of(
        cell: Cell,
        placed: &PlacedTank,
        rules: &Rules,
        floor: (&Map, &Fixtures),
    ) -> Self {
        let usual = Self::usual(cell, placed.colour, rules);
        let task = match &placed.duty {
            Duty::Roam => Task::Roam,
            Duty::Hunt => Task::Hunt,
            Duty::Guard => Task::Guard,
            Duty::Patrol(cells) => {
                Round::new(floor, cell, cells, placed.wakes_on).map_or(Task::Guard, Task::Patrol)
            }
        };
        let first_way = if let Task::Patrol(round) = &task { round.first_way() } else { None };
        Self {
            task,
            facing: placed.first_facing().or(first_way),
            sight: placed.sight,
            speed: placed.speed.unwrap_or(usual.speed),
            lives: placed.armour.map_or(usual.lives, |armour| armour + 1),
            reload: placed.reload.unwrap_or(usual.reload),
            gives: placed.gives,
            wakes_on: placed.wakes_on,
            ..usual
        }
    }

    pub(super) fn keeps_watch(&self) -> bool {
        matches!(self.task, Task::Guard | Task::Patrol(_))
    }

    pub(super) fn drives(&self) -> bool {
        self.speed != Speed(0) && self.task != Task::Guard
    }

    /// As it is at the start.
    pub(super) fn quarry(&self) -> Quarry {
        let haunt = match &self.task {
            _ if !self.drives() => Haunt::Post,
            Task::Patrol(round) => Haunt::Round(round.clone()),
            _ => Haunt::Anywhere,
        };
        let Self { cell, lives, gives, wakes_on, .. } = *self;
        Quarry { cell, haunt, lives, gives, wakes_on }
    }
}
