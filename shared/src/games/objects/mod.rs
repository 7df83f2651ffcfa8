//! What a designer places on the map of a tank game, besides tiles.

mod check;
mod fixtures;
mod object;
mod overview;
mod round;
mod signal;
mod tank;

pub(crate) use check::ObjectCheck;
pub use fixtures::{Fixture, Fixtures};
pub use object::{MOST_OBJECTS, MOST_SIGN_CHARS, Object, PickupKind, Thing};
pub use overview::Overview;
pub use round::Round;
pub use signal::{Signal, Signals};
pub use tank::{Colour, Duty, MOST_PATROL_CELLS, PlacedTank, line_of_sight};
