//! The objects of a tank game's level. An error names its object.

use ron::{ser::PrettyConfig, value::RawValue};
use serde::{Serialize, Serializer, ser::SerializeStructVariant};

use super::{
    field::{Fault, Field, Number, Word, pair},
    source::{self, Fields, Source},
};
use crate::{
    games::objects::{
        Colour, Duty, MOST_OBJECTS, MOST_PATROL_CELLS, MOST_SIGN_CHARS, Object, PickupKind,
        PlacedTank, Signal, Thing,
    },
    grid::{Cell, Direction},
    message,
    text::{Message, excerpt, unknown_word},
    units::{Cells, Speed},
};

struct ObjectFile<'a>(&'a Object);

#[derive(Serialize)]
enum DutyFile {
    Patrol(Vec<(i32, i32)>),
}

impl Serialize for ObjectFile<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Object { at, thing } = self.0;
        let mut fields = serializer.serialize_struct_variant("Object", 0, thing.name(), 2)?;
        fields.serialize_field("at", &pair(*at))?;
        match thing {
            Thing::Key { gives } | Thing::Switch { gives } => {
                fields.serialize_field("gives", &Word(gives.name()))?;
            }
            Thing::Door { opens_on } => {
                fields.serialize_field("opens_on", &Word(opens_on.name()))?;
            }
            Thing::Teleport { to } => fields.serialize_field("to", &pair(*to))?,
            Thing::Pickup { kind } => fields.serialize_field("kind", &Word(kind.name()))?,
            Thing::Sign { text } => fields.serialize_field("text", text)?,
            Thing::Tank(tank) => write_tank(tank, &mut fields)?,
            Thing::Mine | Thing::Star => {}
        }
        fields.end()
    }
}

fn write_tank<S: SerializeStructVariant>(
    tank: &PlacedTank,
    fields: &mut S,
) -> Result<(), S::Error> {
    fields.serialize_field("kind", &Word(tank.colour.name()))?;
    if let Some(facing) = tank.facing {
        fields.serialize_field("facing", &Word(facing.name()))?;
    }
    match &tank.duty {
        Duty::Patrol(cells) => {
            fields.serialize_field(
                "duty",
                &DutyFile::Patrol(cells.iter().copied().map(pair).collect()),
            )?;
        }
        duty if *duty != tank.colour.usual_duty() => {
            fields.serialize_field("duty", &Word(duty.name()))?;
        }
        _ => {}
    }
    for (name, number) in [
        ("sight", tank.sight.map(|Cells(cells)| Number(cells.into()))),
        ("speed", tank.speed.map(|Speed(speed)| Number(speed.into()))),
        ("armour", tank.armour.map(|armour| Number(armour.into()))),
        ("reload", tank.reload.map(Number::from)),
    ] {
        number.map(|number| fields.serialize_field(name, &number)).transpose()?;
    }
    for (name, signal) in [("gives", tank.gives), ("wakes_on", tank.wakes_on)] {
        signal.map(|signal| fields.serialize_field(name, &Word(signal.name()))).transpose()?;
    }
    Ok(())
}

/// Each takes one line.
pub(super) fn write(objects: &[Object]) -> Result<Vec<Box<RawValue>>, Message> {
    objects
        .iter()
        .map(|it| RawValue::from_boxed_ron(it.to_ron()?.into()).map_err(cannot_write))
        .collect()
}

fn cannot_write(error: impl std::fmt::Display) -> Message {
    message!("cannot-write-level", cause = error.to_string())
}

pub(super) fn read(source: Source<'_>, objects: &[&RawValue]) -> Result<Vec<Object>, Message> {
    let blame = |nth: usize, (value, cause): Fault<'_>| {
        let name = excerpt(source::split_name(objects[nth]).0);
        source.blame(value, 0, message!("in-object", number = nth + 1, name = name, cause = cause))
    };
    if let Some(extra) = objects.get(MOST_OBJECTS) {
        return Err(blame(
            MOST_OBJECTS,
            (extra, message!("too-many-objects", most = MOST_OBJECTS)),
        ));
    }
    (0..objects.len()).map(|nth| read_object(objects[nth]).map_err(|it| blame(nth, it))).collect()
}

impl Object {
    /// As a level file has it.
    pub fn to_ron(&self) -> Result<String, Message> {
        let text =
            ron::ser::to_string_pretty(&ObjectFile(self), PrettyConfig::new().depth_limit(0));
        text.map_err(cannot_write)
    }

    /// Reads one as a level file has it.
    pub fn from_ron(text: &str) -> Result<Self, Message> {
        let value = RawValue::from_ron(text).map_err(|_| message!("wanted-object"))?;
        read_object(value).map_err(|(_, cause)| cause)
    }

    /// The name and the value of each field that a level file has for it.
    pub fn fields(&self) -> Result<Vec<(String, String)>, Message> {
        let text = self.to_ron()?;
        let fields: Fields<'_> =
            source::parse_brackets(&text[self.thing.name().len()..]).unwrap_or_default();
        Ok(fields
            .0
            .into_iter()
            .map(|(name, value)| (name, value.trim().get_ron().to_owned()))
            .collect())
    }

    /// An object of the kind `name` from its fields, each as a level file has it.
    pub fn from_fields(name: &str, fields: &[(String, String)]) -> Result<Self, Message> {
        let parse = |(name, typed): &'_ (String, String)| {
            let value = RawValue::from_ron(typed)
                .map_err(|_| message!("bad-field", field = name.as_str(), found = excerpt(typed)));
            value.map(|value| (name.clone(), value.to_owned()))
        };
        let values = fields.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
        let fields = Fields(values.iter().map(|(name, value)| (name.clone(), &**value)).collect());
        from_fields(name, &fields).map_err(|(_, cause)| cause)
    }
}

fn read_object(text: &RawValue) -> Result<Object, Fault<'_>> {
    let (name, rest) = source::split_name(text);
    let fields = source::parse_brackets(rest).filter(|_| !name.is_empty());
    let fields: Fields<'_> = fields.ok_or_else(|| (text, message!("wanted-object")))?;
    from_fields(name, &fields).map_err(|(value, cause)| (value.unwrap_or(text), cause))
}

/// Fails with the value that is wrong, if it is any one of them.
fn from_fields<'a>(
    name: &str,
    fields: &Fields<'a>,
) -> Result<Object, (Option<&'a RawValue>, Message)> {
    let kinds = Thing::kinds();
    let Some(thing) = kinds.iter().find(|thing| thing.name() == name).cloned() else {
        return Err((None, unknown_word(name, &kinds.each_ref().map(Thing::name))));
    };
    let (needed, optional) = field_names(&thing);
    let mut object = Object { at: Cell::default(), thing };
    let read = |name: &str, value| {
        let field = Field { name, value };
        if !needed.contains(&name) && !optional.contains(&name) {
            return Err(field.unknown(&[needed, optional].concat()));
        }
        read_field(&mut object, field)
    };
    fields.read_each(read).map_err(|(value, cause)| (Some(value), cause))?;
    if let Some(&missing) = needed.iter().find(|needed| !fields.has(needed)) {
        return Err((None, message!("missing-field", field = missing)));
    }
    if let Thing::Tank(tank) = &mut object.thing
        && !fields.has("duty")
    {
        tank.duty = tank.colour.usual_duty();
    }
    Ok(object)
}

/// Those that it must have, and those that it may.
fn field_names(thing: &Thing) -> (&'static [&'static str], &'static [&'static str]) {
    match thing {
        Thing::Key { .. } | Thing::Switch { .. } => (&["at", "gives"], &[]),
        Thing::Door { .. } => (&["at", "opens_on"], &[]),
        Thing::Teleport { .. } => (&["at", "to"], &[]),
        Thing::Mine | Thing::Star => (&["at"], &[]),
        Thing::Pickup { .. } => (&["at", "kind"], &[]),
        Thing::Sign { .. } => (&["at", "text"], &[]),
        Thing::Tank(_) => (
            &["at", "kind"],
            &["facing", "duty", "sight", "speed", "armour", "reload", "gives", "wakes_on"],
        ),
    }
}

/// The field is one that the object has.
fn read_field(object: &mut Object, field: Field<'_>) -> Result<(), Message> {
    match &mut object.thing {
        _ if field.name == "at" => object.at = field.cell()?,
        Thing::Key { gives: it } | Thing::Switch { gives: it } | Thing::Door { opens_on: it } => {
            *it = read_signal(field)?;
        }
        Thing::Teleport { to } => *to = field.cell()?,
        Thing::Pickup { kind } => *kind = field.word(PickupKind::ALL, PickupKind::name)?,
        Thing::Sign { text } => {
            *text =
                source::parse(field.value).ok_or_else(|| field.refusal(message!("wanted-text")))?;
            if text.chars().count() > MOST_SIGN_CHARS {
                return Err(message!("text-too-long", field = field.name, most = MOST_SIGN_CHARS));
            }
        }
        Thing::Tank(tank) => read_tank_field(tank, field)?,
        Thing::Mine | Thing::Star => {}
    }
    Ok(())
}

fn read_tank_field(tank: &mut PlacedTank, field: Field<'_>) -> Result<(), Message> {
    let whole = |range| field.optional(|it| it.whole(range));
    match field.name {
        "kind" => tank.colour = field.word(Colour::ALL, Colour::name)?,
        "facing" => tank.facing = field.optional(|it| it.word(Direction::ALL, Direction::name))?,
        "duty" => tank.duty = read_duty(field)?,
        "sight" => tank.sight = whole(PlacedTank::SIGHTS)?.map(|cells| Cells(cells as i32)),
        "speed" => tank.speed = whole(PlacedTank::SPEEDS)?.map(|speed| Speed(speed as i32)),
        "armour" => tank.armour = whole(PlacedTank::ARMOURS)?,
        "reload" => tank.reload = field.optional(|it| it.seconds(PlacedTank::RELOADS))?,
        "gives" => tank.gives = field.optional(read_signal)?,
        _ => tank.wakes_on = field.optional(read_signal)?,
    }
    Ok(())
}

fn read_signal(field: Field<'_>) -> Result<Signal, Message> {
    field.word(Signal::ALL, Signal::name)
}

fn read_duty(field: Field<'_>) -> Result<Duty, Message> {
    let ("Patrol", brackets) = source::split_name(field.value) else {
        return field.word(Duty::ALL.each_ref(), Duty::name).cloned();
    };
    let (cells,): (Vec<&RawValue>,) =
        source::parse_brackets(brackets).ok_or_else(|| field.refusal(message!("wanted-patrol")))?;
    if cells.len() > MOST_PATROL_CELLS {
        return Err(message!("patrol-too-long", most = MOST_PATROL_CELLS));
    }
    let cells = cells.into_iter().map(|value| Field { name: "Patrol", value }.cell());
    cells.collect::<Result<_, _>>().map(Duty::Patrol)
}
