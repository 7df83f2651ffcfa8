//! Other games' objects, as marks.

use tanchiki_shared::{Cell, Message, internal::text::excerpt};

use super::{
    layers::FLIP_BITS,
    objects::Reader,
    tilesets::{Tilesets, names_in},
    xml::Element,
};
use crate::import::{Drawing, Mark, Shape, Symbol, has_a_sense};

/// Those that differ only in a number share a symbol.
pub(super) fn add(
    drawing: &mut Drawing,
    object: &Element,
    layer: &str,
    reader: &Reader<'_>,
    tilesets: &Tilesets,
) -> Result<(), Message> {
    let (name, tile) =
        (object.attribute("name").unwrap_or_default(), object.number::<u32>("gid").ok());
    let mut names = vec![excerpt(name)];
    names.extend(names_in(object));
    names.extend(tile.into_iter().flat_map(|id| tilesets.names_of(id & !FLIP_BITS)));
    names.push(layer.to_owned());
    let stem = |name: &String| name.trim_matches(|it: char| !it.is_alphabetic()).to_owned();
    names.retain(|name| !stem(name).is_empty());
    // Each layer of waypoints is a road of its own, so its name stays whole.
    let symbol =
        match names.iter().find(|name| *name != layer && has_a_sense(name)).or(names.first()) {
            Some(first) if first == layer => first.clone(),
            Some(first) => stem(first),
            None => "object".to_owned(),
        };

    let points = reader.cells_of(object)?;
    let number =
        name.rsplit(|it: char| !it.is_ascii_digit()).find_map(|digits| digits.parse().ok());
    let shape = match (&points[..], reader.area_of(object)) {
        (&[_], Some((first, last))) if tile.is_none() => Shape::Area(first, last),
        (&[cell], _) if tile.is_some() => Shape::Area(cell, cell),
        (&[cell], _) => Shape::Point(cell, number),
        _ => Shape::Line(points),
    };
    drawing.add_mark(Symbol::Word(symbol), names, |place| Mark { place, shape })
}

impl Reader<'_> {
    /// The first and the last of the cells whose middles it covers, if there are several.
    fn area_of(&self, object: &Element) -> Option<(Cell, Cell)> {
        let span = |start: &str, length: &str, side: f64| {
            let (start, length): (f64, f64) =
                (object.number(start).ok()?, object.number(length).ok()?);
            Some(
                [start, start + length]
                    .map(|pixels| (pixels / side).round().clamp(-1e6, 1e6) as i32),
            )
        };
        let ([left, right], [top, bottom]) =
            (span("x", "width", self.cell.0)?, span("y", "height", self.cell.1)?);
        let (first, last) = (Cell::new(left, top), Cell::new(right - 1, bottom - 1));
        (left < right && top < bottom && first != last)
            .then_some((first - self.origin, last - self.origin))
    }
}
