//! How the objects of the tank games look.

use epaint::Color32;
use tanchiki_shared::{
    Direction,
    internal::games::objects::{PlacedTank, Signal, Thing},
};

use crate::Sprite;

/// Each signal's colour, and its shape within ten units of the origin, for those who cannot tell the colours apart.
const SIGNALS: [([u8; 3], &str); Signal::ALL.len()] = [
    ([74, 150, 255], "M0-9a9 9 0 0 1 0 18 9 9 0 0 1 0-18z"),
    ([255, 219, 61], "M0-10.5L10.5 8h-21z"),
    ([178, 122, 255], "M0-11L7.5 0 0 11-7.5 0z"),
    ([255, 138, 42], "M-9-9H9V9H-9z"),
    ([255, 128, 196], "M0 10C-17-2-7-15 0-5 7-15 17-2 0 10z"),
    ([47, 214, 191], "M-3.6-10h7.2v6.4H10v7.2H3.6V10h-7.2V3.6H-10v-7.2h6.4z"),
];

pub fn colour_of_signal(signal: Signal) -> Color32 {
    let ([red, green, blue], _) = SIGNALS[signal as usize];
    Color32::from_rgb(red, green, blue)
}

pub(super) fn with_signal(svg: &str, signal: Signal) -> String {
    let ([red, green, blue], shape) = SIGNALS[signal as usize];
    svg.replace(r#"class="signal""#, &format!(r#"color="rgb({red},{green},{blue})""#))
        .replace(r#"class="shape""#, &format!(r#"d="{shape}""#))
}

impl Sprite {
    /// With the way that it is turned.
    pub fn of_object(thing: &Thing) -> (Self, Direction) {
        let sprite = match thing {
            Thing::Key { gives } => Self::Key(*gives),
            Thing::Switch { gives } => Self::Switch(*gives),
            Thing::Door { opens_on } => Self::Door(*opens_on),
            Thing::Teleport { .. } => Self::Teleport,
            Thing::Mine => Self::Mine,
            Thing::Star => Self::Star,
            Thing::Pickup { kind } => Self::Pickup(*kind),
            Thing::Sign { .. } => Self::Sign,
            Thing::Tank(tank) => Self::Tank(tank.colour.kind(), 0),
        };
        (sprite, thing.tank().and_then(PlacedTank::first_facing).unwrap_or(Direction::Up))
    }
}
