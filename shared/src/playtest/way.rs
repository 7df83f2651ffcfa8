//! Where the first player of a recorded game has been.

use super::playtestable::Position;
use crate::units::Ticks;

const NOWHERE: Position = Position { x: -1.0, y: -1.0 };

#[derive(Clone)]
pub(super) struct Way {
    /// On entering each cell, and where they may have turned.
    places: Vec<(Ticks, Position)>,
    /// Where they are now, and the middle of that cell. Most steps change only the first.
    here: Position,
    middle: Position,
}

impl Way {
    pub(super) fn new() -> Self {
        Self { places: Vec::with_capacity(128), here: NOWHERE, middle: NOWHERE }
    }

    pub(super) fn places(&self) -> impl Iterator<Item = Position> {
        self.places.iter().map(|&(_, place)| place).chain(self.is_here_new().then_some(self.here))
    }

    #[inline]
    pub(super) fn move_to(&mut self, place: Position, time: Ticks) {
        self.here = place;
        let astray = |along: f32| along.abs() >= 0.5;
        if astray(place.x - self.middle.x) | astray(place.y - self.middle.y) {
            self.enter_cell(time);
        }
    }

    #[cold]
    fn enter_cell(&mut self, time: Ticks) {
        let cell = self.here.cell();
        self.middle = Position::middle_of(cell);
        if self.places.last().is_none_or(|(_, last)| last.cell() != cell) {
            self.mark(time);
        }
    }

    /// Keeps the place where they are.
    #[inline]
    pub(super) fn mark(&mut self, time: Ticks) {
        if self.is_here_new() {
            self.places.push((time, self.here));
        }
    }

    #[inline]
    fn is_here_new(&self) -> bool {
        self.here != NOWHERE && self.places.last().is_none_or(|&(_, last)| last != self.here)
    }

    pub(super) fn cut_to(&mut self, time: Ticks) {
        self.places.retain(|&(then, _)| then <= time);
        (self.here, self.middle) = (NOWHERE, NOWHERE);
    }
}
