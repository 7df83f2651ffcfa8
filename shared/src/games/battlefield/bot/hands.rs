//! From what a bot means to do, to the keys that do it.

use crate::{
    games::battlefield::{Controls, Tank},
    grid::Direction,
    units::Ticks,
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
    hesitates_for: Ticks,
}

impl Hands {
    pub(super) fn is_driving(&self) -> bool {
        self.held.is_some()
    }

    /// Whether driving this way would begin with a turn on the spot.
    pub(super) fn must_turn_first(&self, tank: &Tank, direction: Direction) -> bool {
        self.held.is_none() && tank.facing != direction
    }

    pub(super) fn drive(&mut self, way: Option<Direction>, fire: bool) -> Controls {
        self.held = way;
        Controls { drive: way, fire, boost: false }
    }

    /// Drives, but lets go for a moment between one arrow and another.
    pub(super) fn steer(
        &mut self,
        way: Option<Direction>,
        fire: bool,
        hesitation: Ticks,
    ) -> Controls {
        let changes = self.held.zip(way).is_some_and(|(held, way)| held != way);
        self.hesitates_for = if changes { hesitation } else { self.hesitates_for - Ticks(1) };
        self.drive(way.filter(|_| self.hesitates_for == Ticks(0)), fire)
    }

    /// Stops, and then turns with a tap, which does not move the tank.
    pub(super) fn face(&mut self, tank: &Tank, direction: Direction, fires: bool) -> Controls {
        let taps = self.must_turn_first(tank, direction);
        self.drive(taps.then_some(direction), fires && (taps || tank.facing == direction))
    }
}
