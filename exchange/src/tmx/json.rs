//! Tiled's JSON, as the tree that its XML would give.

use serde_json::{Map, Value};
use tanchiki_shared::{Message, message};

use super::xml::Element;

/// Each takes about a kilobyte as an element, however short it is as text.
const MOST_OBJECTS: usize = 200_000;

type Fields = Map<String, Value>;

pub(super) fn parse(text: &str) -> Result<Element, Message> {
    if text.matches('{').nth(MOST_OBJECTS).is_some() {
        return Err(message!("json-too-many-objects", most = MOST_OBJECTS));
    }
    let fields: Fields = serde_json::from_str(text)
        .map_err(|error| message!("bad-json", detail = error.to_string()))?;
    let is_map = fields.contains_key("layers") && fields.contains_key("width");
    Ok(element(if is_map { "map" } else { "tileset" }, &fields))
}

fn element(name: &str, fields: &Fields) -> Element {
    let mut element = Element::called(name);
    for (key, value) in fields {
        match (key.as_str(), value) {
            ("layers", Value::Array(all)) => element.children.extend(objects(all).map(layer)),
            ("tilesets" | "tiles" | "objects", Value::Array(all)) => {
                element
                    .children
                    .extend(objects(all).map(|it| self::element(key.trim_end_matches('s'), it)));
            }
            // Before Tiled 1.2 these were keyed by ID.
            ("tiles" | "tileproperties", Value::Object(all)) => {
                element
                    .children
                    .extend(all.iter().take(MOST_OBJECTS).map(|(id, it)| old_tile(key, id, it)));
            }
            ("properties", _) => element.children.push(properties(value)),
            ("polyline" | "polygon", Value::Array(all)) => {
                let points: Vec<_> =
                    all.iter().map(|point| format!("{},{}", point["x"], point["y"])).collect();
                element.children.push(Element::called(key).with("points", points.join(" ")));
            }
            ("image", Value::String(source)) => {
                element.children.push(Element::called(key).with("source", source.clone()));
            }
            ("text", Value::Object(_)) => element.children.push(Element::called(key)),
            ("data" | "chunks", _) => {}
            (_, Value::Bool(flag)) => element = element.with(key, u8::from(*flag).to_string()),
            (_, Value::Number(_) | Value::String(_)) => element = element.with(key, plain(value)),
            _ => {}
        }
    }
    element
}

fn objects(all: &[Value]) -> impl Iterator<Item = &Fields> {
    all.iter().filter_map(Value::as_object)
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(all) => all.iter().map(Value::to_string).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

fn layer(fields: &Fields) -> Element {
    let kind = fields.get("type").and_then(Value::as_str).filter(|&kind| kind != "tilelayer");
    let mut layer = element(kind.unwrap_or("layer"), fields);
    let with_tiles = |element: Element, fields: &Fields| Element {
        text: fields.get("data").map(plain).unwrap_or_default(),
        ..element
    };
    let mut data = with_tiles(Element::called("data"), fields)
        .with("encoding", layer.attribute("encoding").unwrap_or("csv").to_owned())
        .with("compression", layer.attribute("compression").unwrap_or_default().to_owned());
    let chunks =
        fields.get("chunks").and_then(Value::as_array).map(Vec::as_slice).unwrap_or_default();
    data.children.extend(objects(chunks).map(|chunk| with_tiles(element("chunk", chunk), chunk)));
    layer.children.push(data);
    layer
}

fn old_tile(key: &str, id: &str, value: &Value) -> Element {
    let mut tile = value
        .as_object()
        .filter(|_| key == "tiles")
        .map_or_else(|| Element::called("tile"), |it| element("tile", it));
    tile.children.extend((key != "tiles").then(|| properties(value)));
    tile.with("id", id.to_owned())
}

fn properties(value: &Value) -> Element {
    let property = |name: String, value: &Value| {
        Element::called("property").with("name", name).with("value", plain(value))
    };
    let children = match value {
        Value::Array(all) => all
            .iter()
            .filter(|it| it.is_object())
            .map(|it| property(plain(&it["name"]), &it["value"]).with("type", plain(&it["type"])))
            .collect(),
        Value::Object(all) => all
            .iter()
            .take(MOST_OBJECTS)
            .map(|(name, value)| property(name.clone(), value))
            .collect(),
        _ => Vec::new(),
    };
    Element { children, ..Element::called("properties") }
}
