//! From what a bot means to do, to the keys that do it.

use crate::{
    games::battlefield::{Controls, Tank},
    grid::Direction,
};

/// What a bot means to do until it next looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    /// Follow the route, or stand if it has ended.
    Travel { fires: bool },
    /// Stand, facing this way.
    Face { direction: Direction, fires: bool },
    /// Leave the route and drive this way.
    Swerve(Direction),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Hands {
    /// The arrow that was down in the last step.
    held: Option<Direction>,
}

impl Hands {
    /// Whether driving this way would begin with a turn on the spot.
    pub(super) fn must_turn_first(&self, tank: &Tank, direction: Direction) -> bool {
        self.held.is_none() && tank.facing != direction
    }

    pub(super) fn drive(&mut self, way: Option<Direction>, fire: bool) -> Controls {
        self.held = way;
        Controls { drive: way, fire, boost: false }
    }

    /// Stops, and then turns with a tap, which does not move the tank.
    pub(super) fn face(&mut self, tank: &Tank, direction: Direction, fires: bool) -> Controls {
        let taps = self.must_turn_first(tank, direction);
        self.drive(taps.then_some(direction), fires && (taps || tank.facing == direction))
    }
}
