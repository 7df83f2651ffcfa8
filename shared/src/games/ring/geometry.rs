//! Places and directions. Only arithmetic and `libm` touch these numbers, so a game is the same on
//! every platform.

use std::{
    fmt,
    ops::{Add, Mul, Sub},
};

use serde::{Deserialize, Serialize};

use crate::{
    grid::Size,
    playtest::Position,
    rules::{Unit, quantities},
    units::Ticks,
};

macro_rules! measures {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub f64);

        impl $name {
            pub fn abs(self) -> Self {
                Self(self.0.abs())
            }
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl Mul<f64> for $name {
            type Output = Self;
            fn mul(self, factor: f64) -> Self {
                Self(self.0 * factor)
            }
        }

        quantities! { $name: $name, $name, |$name(number)| number; }
    )*};
}

measures! {
    Metres,
    MetresPerSecond,
    /// Clockwise: from north for a heading, and from straight ahead for a bearing.
    Degrees,
}

impl MetresPerSecond {
    pub fn per_tick(self) -> Metres {
        Metres(self.0 / f64::from(Ticks::PER_SECOND))
    }
}

impl Degrees {
    /// The same direction, from 0 up to 360.
    pub fn as_heading(self) -> Self {
        Self(self.0 - 360.0 * libm::floor(self.0 / 360.0))
    }

    /// The same direction, from -180 up to 180.
    pub fn as_bearing(self) -> Self {
        (self + Self(180.0)).as_heading() - Self(180.0)
    }

    /// Which of the eight points of the compass is nearest, from 0 for north.
    pub fn sector(self) -> usize {
        ((self + Self(22.5)).as_heading().0 / 45.0) as usize % 8
    }
}

/// A place in the arena or the way between two, in metres to the east and to the north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// The ring's centre. No ring reaches a negative coordinate.
    pub const CENTRE: Self = Self { x: 3000.0, y: 3000.0 };
    /// Heat maps and the editor lay a grid of such cells over the arena, with north at the top.
    pub const CELL: Metres = Metres(100.0);
    pub const GRID: Size = Size::new(60, 60);

    pub fn towards(heading: Degrees, distance: Metres) -> Self {
        let (x, y) = libm::sincos(heading.0.to_radians());
        Self { x, y } * distance.0
    }

    pub fn length(self) -> Metres {
        Metres(self.dot(self).sqrt())
    }

    pub fn heading(self) -> Degrees {
        Degrees(libm::atan2(self.x, self.y).to_degrees()).as_heading()
    }

    pub fn distance_to(self, other: Self) -> Metres {
        (other - self).length()
    }

    /// The same direction at another length. No way at all becomes north.
    pub fn stretched_to(self, length: Metres) -> Self {
        let own = self.length().0;
        if own > 0.0 { self * (length.0 / own) } else { Self { x: 0.0, y: length.0 } }
    }

    pub(super) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// To whole metres.
    pub fn rounded(self) -> Self {
        Self { x: self.x.round(), y: self.y.round() }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({:.0}, {:.0})", self.x, self.y)
    }
}

impl From<Point> for Position {
    #[inline]
    fn from(point: Point) -> Self {
        // A recording comes here in every step, and a division would be most of its cost.
        let [x, y] = [point.x, 2.0 * Point::CENTRE.y - point.y]
            .map(|metres| (metres * Point::CELL.0.recip()) as f32);
        Self { x, y }
    }
}

impl From<Position> for Point {
    fn from(place: Position) -> Self {
        let [x, down] = [place.x, place.y].map(|cells| f64::from(cells) * Self::CELL.0);
        Self { x, y: 2.0 * Self::CENTRE.y - down }
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
