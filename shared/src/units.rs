//! Quantities. All are whole numbers, so that a game is the same on every platform.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

/// Game time, in steps of 1/60 s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    /// How many steps make a game second.
    pub const PER_SECOND: u32 = 60;

    /// The nearest whole number of steps.
    pub const fn from_seconds(seconds: f64) -> Self {
        Self((seconds * Self::PER_SECOND as f64).round() as u32)
    }

    /// The same time in seconds.
    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_SECOND)
    }

    /// To two decimals, which tell every step from its neighbours.
    pub fn rounded_seconds(self) -> f64 {
        (self.seconds() * 100.0).round() / 100.0
    }
}

impl Add for Ticks {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Never less than no time.
impl Sub for Ticks {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u32> for Ticks {
    type Output = Self;
    fn mul(self, factor: u32) -> Self {
        Self(self.0.saturating_mul(factor))
    }
}

/// A distance on the battlefield, in 1/60 px: one step at one pixel a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length(pub i32);

impl Length {
    const PER_PIXEL: i32 = Ticks::PER_SECOND as i32;
    /// Far beyond any field.
    const SHIFT_CELLS: i32 = 1 << 16;
    pub const ZERO: Self = Self(0);
    pub const LEAST: Self = Self(1);
    pub const CELL: Self = Self::from_pixels(40);
    pub const HALF_CELL: Self = Self(Self::CELL.0 / 2);

    pub const fn from_pixels(pixels: i32) -> Self {
        Self(pixels * Self::PER_PIXEL)
    }

    pub fn pixels(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_PIXEL)
    }

    pub fn cells(self) -> f32 {
        self.0 as f32 / Self::CELL.0 as f32
    }

    /// The column or row that this coordinate falls in.
    pub fn whole_cells(self) -> i32 {
        (self.shifted() / Self::CELL.0 as u32) as i32 - Self::SHIFT_CELLS
    }

    /// How far this coordinate is past a grid line.
    pub fn past_grid_line(self) -> Self {
        Self((self.shifted() % Self::CELL.0 as u32) as i32)
    }

    /// Moved by whole cells to be positive, which divides in half the time.
    fn shifted(self) -> u32 {
        (self.0 + Self::SHIFT_CELLS * Self::CELL.0) as u32
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }
}

impl Add for Length {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Length {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Length {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Length {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i32> for Length {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<i32> for Length {
    type Output = Self;
    fn div(self, divisor: i32) -> Self {
        Self(self.0 / divisor)
    }
}

/// Pixels a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Speed(pub i32);

impl Speed {
    pub fn per_tick(self) -> Length {
        Length(self.0)
    }

    pub fn share(self, share: Percent) -> Self {
        Self(share.of(self.0 as u32) as i32)
    }

    /// How far it gets in this time.
    pub fn over(self, time: Ticks) -> Length {
        Length(self.0.saturating_mul(time.0 as i32))
    }

    /// The time that it takes to go this far, to the nearest step and at least one.
    pub fn nearest_time_for(self, distance: Length) -> Ticks {
        self.time_for(distance + self.per_tick() / 2).max(Ticks(1))
    }

    /// The whole steps that it takes to go this far; none if that is behind.
    pub fn time_for(self, distance: Length) -> Ticks {
        Ticks((distance.0.max(0) / self.0.max(1)) as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Percent(pub u32);

impl Percent {
    /// The nearest whole percentage: 130 for 1.3.
    pub fn from_factor(factor: f64) -> Self {
        Self((factor * 100.0).round() as u32)
    }

    /// What share `part` is of `whole`, rounded down, unless that is nothing.
    pub fn between(part: u32, whole: u32) -> Option<Self> {
        (u64::from(part) * 100).checked_div(whole.into()).map(|share| Self(share as u32))
    }

    pub fn factor(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// This share of `whole`, rounded down.
    pub fn of(self, whole: u32) -> u32 {
        whole * self.0 / 100
    }
}

/// A distance in whole cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Cells(pub i32);

/// A distance in Tower Defence, in 1/6000 of a unit: one step at a hundredth of a unit a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span(pub i64);

impl Span {
    const PER_UNIT: i64 = 100 * Ticks::PER_SECOND as i64;
    pub const CELL: Self = Self(5 * Self::PER_UNIT);

    pub fn from_units(units: f64) -> Self {
        Self((units * Self::PER_UNIT as f64).round() as i64)
    }

    pub fn units(self) -> f64 {
        self.0 as f64 / Self::PER_UNIT as f64
    }

    pub fn cells(self) -> f32 {
        self.0 as f32 / Self::CELL.0 as f32
    }

    pub fn share(self, share: Percent) -> Self {
        Self(self.0 * i64::from(share.0) / 100)
    }
}

/// A speed in Tower Defence, as the distance of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride(pub Span);

impl Stride {
    pub fn from_units_a_second(speed: f64) -> Self {
        Self(Span::from_units(speed / f64::from(Ticks::PER_SECOND)))
    }

    pub fn units_a_second(self) -> f64 {
        Span(self.0.0 * i64::from(Ticks::PER_SECOND)).units()
    }

    pub fn per_tick(self) -> Span {
        self.0
    }
}

/// A monster's health or the damage done to it, in 1/6000 of a point, so that a percentage of one
/// step's burning is still whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Health(pub i64);

impl Health {
    const PER_POINT: i64 = 100 * Ticks::PER_SECOND as i64;

    pub fn from_points(points: u32) -> Self {
        Self(i64::from(points) * Self::PER_POINT)
    }

    pub fn points(self) -> f64 {
        self.0 as f64 / Self::PER_POINT as f64
    }

    pub fn share(self, share: Percent) -> Self {
        Self(self.0 * i64::from(share.0) / 100)
    }

    /// One step's part of this much in a second.
    pub fn per_tick(self) -> Self {
        Self(self.0 / i64::from(Ticks::PER_SECOND))
    }
}
