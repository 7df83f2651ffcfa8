//! How a person's keys drive a tank.

use super::{field::Battlefield, tank::TankId};
use crate::{grid::Direction, units::Ticks};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Driver {
    pub(crate) tank: TankId,
    steering: Steering,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Steering {
    Standing,
    Turning { until: Ticks },
    Driving,
}

impl Driver {
    pub(crate) fn new(tank: TankId) -> Self {
        Self { tank, steering: Steering::Standing }
    }

    /// Turns the tank to the held arrow, and gives the direction if it is also to drive. From a
    /// standstill a new direction must be held for `turn_time` first, so that a tap only turns.
    pub(crate) fn steer(
        &mut self,
        field: &mut Battlefield,
        held: Option<Direction>,
        turn_time: Ticks,
    ) -> Option<Direction> {
        let Some(held) = held.filter(|_| !field[self.tank].is_sliding()) else {
            self.steering = Steering::Standing;
            return None;
        };
        let (now, faced) = (field.time(), std::mem::replace(&mut field[self.tank].facing, held));
        let until = match self.steering {
            Steering::Standing | Steering::Turning { .. } if held != faced => now + turn_time,
            Steering::Turning { until } => until,
            Steering::Standing | Steering::Driving => now,
        };
        self.steering = if now < until { Steering::Turning { until } } else { Steering::Driving };
        (now >= until).then_some(held)
    }
}
