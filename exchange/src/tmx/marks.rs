//! Other games' objects, as marks.

use tanchiki_shared::{Cell, Message, internal::text::excerpt, message};

use super::{
    layers::FLIP_BITS,
    objects::Reader,
    tilesets::{Tilesets, names_in, stem_of},
    xml::Element,
};
use crate::import::{Drawing, Mark, Shape, Symbol, has_a_sense};

/// Those that differ only in a number share a symbol.
pub(super) fn add(
    drawing: &mut Drawing,
    object: &Element,
    (nth_layer, layer): (usize, &str),
    reader: &Reader<'_>,
    tilesets: &Tilesets,
) -> Result<(), Message> {
    if object.named("text").next().is_some() {
        drawing.note_once(message!("left-out-text"));
        return Ok(());
    }
    let (name, tile) =
        (object.attribute("name").unwrap_or_default(), object.number::<u32>("gid").ok());
    let mut names = vec![excerpt(name)];
    names.extend(names_in(object));
    names.extend(tile.into_iter().flat_map(|id| tilesets.names_of(id & !FLIP_BITS)));
    names.extend(object.attribute("template").map(stem_of));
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

    let mut points = reader.cells_of(object)?;
    let number =
        name.rsplit(|it: char| !it.is_ascii_digit()).find_map(|digits| digits.parse().ok());
    let anchor = tile.map_or([0.0; 2], |id| tilesets.anchor_of(id & !FLIP_BITS));
    let shape = if points.len() > 1 {
        points.extend(object.named("polygon").next().map(|_| points[0]));
        Shape::Line(points)
    } else {
        match reader.area_of(object, anchor) {
            (first, last) if first == last && (tile.is_none() || number.is_some()) => {
                Shape::Point(first, number)
            }
            (first, last) => Shape::Area(first, last),
        }
    };
    drawing.add_mark(Symbol::of(&symbol), names, |place| Mark::new(place, nth_layer, shape))
}

impl Reader<'_> {
    /// The first and the last of the cells whose middles its upright box covers. A thin one has those of its own middle.
    fn area_of(&self, object: &Element, anchor: [f64; 2]) -> (Cell, Cell) {
        let [x, y, width, height, degrees] = ["x", "y", "width", "height", "rotation"]
            .map(|name| object.number(name).unwrap_or(0.0));
        let (sin, cos) = f64::to_radians(degrees).sin_cos();
        let (across, down) = ((0.5 - anchor[0]) * width, (0.5 - anchor[1]) * height);
        let span = |middle: f64, length: f64, side: f64| {
            let whole = |cells: f64| cells.clamp(-1e6, 1e6) as i32;
            let [first, beyond] =
                [-0.5, 0.5].map(|half| whole(((middle + half * length) / side).round()));
            if first + 1 < beyond {
                [first, beyond - 1]
            } else {
                [whole((middle / side).floor()); 2]
            }
        };
        let [left, right] = span(
            x + across * cos - down * sin,
            (width * cos).abs() + (height * sin).abs(),
            self.cell.0,
        );
        let [top, bottom] = span(
            y + across * sin + down * cos,
            (width * sin).abs() + (height * cos).abs(),
            self.cell.1,
        );
        (Cell::new(left, top) - self.origin, Cell::new(right, bottom) - self.origin)
    }
}
