//! A level's objects as an object layer.
//!
//! Each is a tile object, whose properties are its fields as a level file has them. A teleport's exit is a point and
//! a patrol is a polyline, so that Tiled moves them along when it resizes or shifts a map.

use std::{collections::BTreeMap, fmt::Write};

use quick_xml::escape::escape;
use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::objects::{Colour, Duty, MOST_OBJECTS, Object, PlacedTank, Thing},
        text::excerpt,
    },
    message,
};

use super::{
    layers::FLIP_BITS,
    tileset::{Entry, Tileset},
    xml::Element,
};
use crate::png::USUAL_CELL_PIXELS;

const SIDE: i32 = USUAL_CELL_PIXELS as i32;
/// The properties that refer to a point and to a polyline.
const EXIT: &str = "to";
const PATROL: &str = "patrol";
const TEXT: &str = "text";
const MOST_POINTS: usize = 1000;

/// It takes two IDs for each of `objects`.
pub(super) fn layer(objects: &[Object]) -> Result<String, Message> {
    let (mut xml, entries): (_, Vec<_>) = (String::new(), Tileset::exported().collect());
    for (id, object) in (1..).step_by(2).zip(objects) {
        let bare = bare(&object.thing);
        let global_id = entries
            .iter()
            .find(|(_, entry)| *entry == Entry::Thing(bare.clone()))
            .map_or(0, |it| it.0);
        let (x, y) = (object.at.column * SIDE, (object.at.row + 1) * SIDE);
        _ = writeln!(
            xml,
            r#"  <object id="{id}" gid="{global_id}" x="{x}" y="{y}" width="{SIDE}" height="{SIDE}">"#
        );
        xml += "   <properties>\n";
        // What its picture shows is left to that, so that the tile can be swapped for another.
        let shown = Object { at: object.at, thing: bare }.fields()?;
        for (name, value) in object
            .fields()?
            .into_iter()
            .filter(|field| !shown.contains(field) || [EXIT, TEXT].contains(&&*field.0))
        {
            xml += &match &object.thing {
                Thing::Teleport { .. } => reference(EXIT, id + 1),
                Thing::Tank(tank) if name == "duty" && !object.thing.cells().is_empty() => {
                    property(&name, tank.duty.name()) + &reference(PATROL, id + 1)
                }
                Thing::Sign { text } if is_plain(text) => property(TEXT, text),
                _ => property(&name, &value),
            };
        }
        xml += "   </properties>\n  </object>\n";
        if let Some(first) = object.thing.cells().first() {
            let (x, y) = (first.column * SIDE + SIDE / 2, first.row * SIDE + SIDE / 2);
            _ = writeln!(
                xml,
                r#"  <object id="{}" x="{x}" y="{y}">{}</object>"#,
                id + 1,
                shape(&object.thing, *first)
            );
        }
    }
    Ok(format!(" <objectgroup id=\"2\" name=\"Objects\">\n{xml} </objectgroup>\n"))
}

/// With nothing set that its picture does not show.
fn bare(thing: &Thing) -> Thing {
    match thing {
        Thing::Teleport { .. } => Thing::Teleport { to: Cell::default() },
        Thing::Sign { .. } => Thing::Sign { text: String::new() },
        Thing::Tank(tank) => Thing::Tank(PlacedTank::new(tank.colour)),
        other => other.clone(),
    }
}

/// Any other text is written in quotes and with escapes, as in a level file, since XML cannot hold every character.
fn is_plain(text: &str) -> bool {
    let is_odd = |symbol: char| {
        (symbol.is_control() && symbol != '\n')
            || matches!(symbol, '\u{fffe}' | '\u{ffff}' | '\u{2028}')
    };
    !text.starts_with('"') && !text.contains(is_odd)
}

fn is_quoted(text: &str) -> bool {
    let sign =
        [("at", "(0, 0)"), (TEXT, text)].map(|(name, value)| (name.to_owned(), value.to_owned()));
    text.starts_with('"') && Object::from_fields("Sign", &sign).is_ok()
}

fn property(name: &str, value: &str) -> String {
    format!("    <property name=\"{name}\" value=\"{}\"/>\n", escape(value).replace('\n', "&#10;"))
}

fn reference(name: &str, id: u32) -> String {
    format!("    <property name=\"{name}\" type=\"object\" value=\"{id}\"/>\n")
}

fn shape(thing: &Thing, first: Cell) -> String {
    let [_, _, ..] = thing.cells() else { return "<point/>".into() };
    let point =
        |&cell: &Cell| format!("{},{}", (cell - first).column * SIDE, (cell - first).row * SIDE);
    format!(
        r#"<polyline points="{}"/>"#,
        thing.cells().iter().map(point).collect::<Vec<_>>().join(" ")
    )
}

pub(super) struct Reader<'a> {
    /// Every object of the map that is not hidden with its layer.
    pub(super) elements: &'a [&'a Element],
    /// A cell's width and height in pixels.
    pub(super) cell: (f64, f64),
    /// The map's cell that becomes the level's first.
    pub(super) origin: Cell,
    pub(super) entry_of: &'a dyn Fn(u32) -> Option<Entry>,
}

impl Reader<'_> {
    /// Also gives whether each of the elements is one of those, or is a part of one.
    pub(super) fn read(&self) -> Result<(Vec<Object>, Vec<bool>), Message> {
        let mut shapes: BTreeMap<&str, (&Element, bool)> = self
            .elements
            .iter()
            .filter_map(|&it| Some((it.attribute("id")?, (it, false))))
            .collect();
        let mut objects = Vec::new();
        for element in self.elements {
            let Some(thing) = self.thing_of(element) else { continue };
            if objects.len() == MOST_OBJECTS {
                return Err(message!("too-many-tiled-objects", most = MOST_OBJECTS));
            }
            let (id, name) = (excerpt(element.attribute("id").unwrap_or_default()), thing.name());
            let object = self.object(element, thing, &mut shapes);
            objects.push(object.map_err(|cause| {
                message!("in-tiled-object", id = id, name = name, cause = cause)
            })?);
        }
        let is_part = |element: &Element| {
            element.attribute("id").and_then(|id| shapes.get(id)).is_some_and(|it| it.1)
        };
        Ok((
            objects,
            self.elements.iter().map(|it| self.thing_of(it).is_some() || is_part(it)).collect(),
        ))
    }

    fn thing_of(&self, element: &Element) -> Option<Thing> {
        match (self.entry_of)(element.number::<u32>("gid").ok()? & !FLIP_BITS)? {
            Entry::Thing(thing) => Some(thing),
            Entry::Tile(tile) => {
                Colour::of_tile(tile).map(|colour| Thing::Tank(PlacedTank::new(colour)))
            }
        }
    }

    fn object(
        &self,
        element: &Element,
        mut thing: Thing,
        shapes: &mut BTreeMap<&str, (&Element, bool)>,
    ) -> Result<Object, Message> {
        let at = self.cells_of(element)?[0];
        if let Thing::Teleport { to } = &mut thing {
            // Its problem then says that it leads nowhere.
            *to = at;
        }
        let mut fields: BTreeMap<String, String> =
            Object { at, thing: thing.clone() }.fields()?.into_iter().collect();
        let mut patrol = None;
        let properties = element.named("properties").flat_map(|all| all.named("property"));
        let by_name: BTreeMap<_, _> =
            properties.map(|it| (it.attribute("name").unwrap_or_default(), it)).collect();
        for (name, property) in by_name {
            let value = property.attribute("value").unwrap_or(&property.text);
            if property.attribute("type") == Some("object") && [EXIT, PATROL].contains(&name) {
                let (shape, is_used) = shapes
                    .get_mut(value)
                    .ok_or_else(|| message!("refers-to-nothing", property = excerpt(name)))?;
                *is_used = true;
                let cells: Vec<String> =
                    self.cells_of(shape)?.iter().map(Cell::to_string).collect();
                if name == PATROL {
                    patrol = Some(format!(
                        "{}([{}])",
                        Duty::Patrol(Vec::new()).name(),
                        cells.join(", ")
                    ));
                } else {
                    fields.insert(name.into(), cells[0].clone());
                }
            } else if name == TEXT && !is_quoted(value) {
                fields.insert(name.into(), format!("{value:?}"));
            } else if name == "at" {
                return Err(message!("place-is-no-property"));
            } else if !value.trim().is_empty() {
                fields.insert(name.into(), value.into());
            }
        }
        if let Some(patrol) =
            patrol.filter(|_| fields.get("duty").is_none_or(|duty| duty == "Patrol"))
        {
            fields.insert("duty".into(), patrol);
        }
        // Its problem then says that it has no cells.
        fields.values_mut().filter(|it| *it == "Patrol").for_each(|it| it.push_str("([])"));
        Object::from_fields(thing.name(), &Vec::from_iter(fields))
    }

    /// The cell of its middle, or that of each of its points. There is at least one.
    pub(super) fn cells_of(&self, element: &Element) -> Result<Vec<Cell>, Message> {
        let number =
            |name| element.attribute(name).map_or(Ok(0.0), |_| element.number::<f64>(name));
        let (x, y, (sin, cos)) =
            (number("x")?, number("y")?, number("rotation")?.to_radians().sin_cos());
        let cell = |(across, down): (f64, f64)| {
            let whole = |pixels: f64, side: f64| (pixels / side).floor().clamp(-1e6, 1e6) as i32;
            let (x, y) = (x + across * cos - down * sin, y + across * sin + down * cos);
            Cell::new(whole(x, self.cell.0), whole(y, self.cell.1)) - self.origin
        };
        let line = element.named("polyline").chain(element.named("polygon")).next();
        let Some(points) =
            line.and_then(|line| line.attribute("points")).filter(|it| !it.trim().is_empty())
        else {
            // A tile object hangs from its bottom left corner, and any other from its top left.
            let half = if element.attribute("gid").is_some() { -0.5 } else { 0.5 };
            return Ok(vec![cell((number("width")? / 2.0, number("height")? * half))]);
        };
        if points.split_whitespace().nth(MOST_POINTS).is_some() {
            return Err(message!("too-many-points", most = MOST_POINTS));
        }
        let point =
            |text: &str| text.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
        let cells = points.split_whitespace().map(|text| {
            point(text).map(cell).ok_or_else(|| message!("bad-points", found = excerpt(text)))
        });
        cells.collect()
    }
}
