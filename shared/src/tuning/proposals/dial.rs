//! The values that a number is tried at.

use std::ops::RangeInclusive;

use crate::{message, rules::Unit, text::Message, tuning::candidate::Way};

/// Each notch changes a number by this factor, up to eightfold in all.
const FACTOR: f64 = 1.02;
const NOTCHES: usize = 105;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    Up,
    Down,
}

impl Turn {
    /// For a number that makes a game harder when it is turned this way.
    pub(super) fn towards(self, way: Way) -> Self {
        if (self == Self::Up) == (way == Way::Harder) { Self::Up } else { Self::Down }
    }
}

/// Round numbers, ever further `from` the present one.
pub(super) fn numbers(from: f64, turn: Turn, range: &RangeInclusive<f64>, unit: Unit) -> Vec<f64> {
    let factor = if turn == Turn::Up { FACTOR } else { FACTOR.recip() };
    let first = if turn == Turn::Up && unit.is_whole() { from.max(1.0) } else { from };
    let exact = std::iter::successors(Some(first), |number| Some(number * factor)).take(NOTCHES);
    let rounded = exact.map(|number| {
        let steps_to_one = match number {
            2000.0.. => return (number / 50.0).round() * 50.0,
            200.0.. => return (number / 5.0).round() * 5.0,
            _ if unit.is_whole() || number >= 20.0 => 1.0,
            2.0.. => 10.0,
            _ => 20.0,
        };
        (number * steps_to_one).round() / steps_to_one
    });
    let is_further = |&number: &f64| if turn == Turn::Up { number > from } else { number < from };
    let mut numbers: Vec<f64> =
        rounded.filter(is_further).filter(|it| range.contains(it)).collect();
    numbers.dedup();
    numbers
}

pub(super) fn description(what: Message, (from, to): (f64, f64), unit: Unit) -> Message {
    let change =
        message!("change-number", what = what, from = (from * 100.0).round() / 100.0, to = to);
    unit.symbol()
        .map_or(change.clone(), |unit| message!("change-with-unit", change = change, unit = unit))
}
