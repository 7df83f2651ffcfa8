//! A level of the Ring from above, for the editor, thumbnails and exports.

use std::{fmt::Write, ops::Range};

use epaint::ColorImage;
use tanchiki_shared::internal::{
    games::{
        battlefield::TankKind,
        ring::{Driver, Metres, Object, Point, Setup, Thing},
    },
    playtest::Position,
};

use crate::{Sprite, rasterise};

/// How wide an object is shown. Its true size would be less than a pixel.
const ICON: Metres = Metres(220.0);
/// In a small picture it is larger than that, to be told apart.
const LEAST_ICON_PIXELS: f32 = 20.0;

impl Sprite {
    pub fn of_thing(thing: &Thing) -> Self {
        match thing {
            Thing::Tank(crew) => Self::of_driver(crew.driver),
            Thing::Fortress => Self::Fortress,
            Thing::Bonus(_) => Self::Star,
        }
    }

    pub fn of_driver(driver: Driver) -> Self {
        let kind = match driver {
            Driver::Student => TankKind::White,
            Driver::Professional => TankKind::Yellow,
            Driver::Ace => TankKind::Red,
        };
        Self::Tank(kind, 0)
    }
}

/// A square of `side` pixels.
pub fn arena_picture(setup: &Setup, side: u32) -> ColorImage {
    arena_band(setup, side, 0..side)
}

/// Some `rows` of that square.
pub fn arena_band(setup: &Setup, side: u32, rows: Range<u32>) -> ColorImage {
    let (rules, cells) = (setup.rules(), |metres: Metres| metres.0 / Point::CELL.0);
    let (width, Position { x, y }) = (Point::GRID.width, Point::CENTRE.into());
    let in_cells = |pixels: u32| pixels as f32 * width as f32 / side as f32;
    let (top, height) = (in_cells(rows.start), in_cells(rows.len() as u32));
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{}" viewBox="0 {top} {width} {height}">
        <rect width="{width}" height="{width}" fill="#15171b"/>
        <circle cx="{x}" cy="{y}" r="{}" fill="#39402f" stroke="#62758b" stroke-width=".4"/>
        <circle cx="{x}" cy="{y}" r="{}" fill="#1f3344" stroke="#63c1f0" stroke-width=".2"/>"##,
        rows.len(),
        cells(rules.ring_diameter) / 2.0,
        cells(rules.zone_radius()),
    );
    let icon = (cells(ICON) as f32).max(LEAST_ICON_PIXELS * width as f32 / side as f32);
    for Object { thing, at } in &setup.objects {
        let Position { x, y } = (*at).into();
        if y + icon < top || top + height < y - icon {
            continue;
        }
        let frame = format!(
            r#"<svg x="{}" y="{}" width="{icon}" height="{icon}""#,
            x - icon / 2.0,
            y - icon / 2.0
        );
        _ = write!(svg, "{}", Sprite::of_thing(thing).svg().replacen("<svg", &frame, 1));
    }
    rasterise(&(svg + "</svg>"), side)
}
