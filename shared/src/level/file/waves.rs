//! The waves of a Tower Defence level. An error names its wave.

use std::ops::RangeInclusive;

use ron::value::RawValue;
use serde::Serialize;

use super::source::{self, Fields, Source, Whole};
use crate::{
    games::towers::{Group, MonsterKind, Wave},
    grid::Cell,
    message,
    rules::refusal,
    text::{Message, excerpt, unknown_word},
    units::{Percent, Ticks},
};

const FIELDS: [&str; 5] = ["kind", "count", "spacing", "health_factor", "entry"];

#[derive(Serialize)]
pub(super) struct GroupFile {
    kind: KindFile,
    count: u32,
    spacing: f64,
    health_factor: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<(i32, i32)>,
}

struct KindFile(MonsterKind);

impl Serialize for KindFile {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Kind", self.0 as u32, self.0.name())
    }
}

pub(super) fn write(waves: &[Wave]) -> Vec<Vec<GroupFile>> {
    let group = |group: &Group| GroupFile {
        kind: KindFile(group.kind),
        count: group.count,
        // Two decimals tell every step from its neighbours.
        spacing: (group.spacing.seconds() * 100.0).round() / 100.0,
        health_factor: group.health.factor(),
        entry: group.entry.map(|cell| (cell.column, cell.row)),
    };
    waves.iter().map(|wave| wave.0.iter().map(group).collect()).collect()
}

pub(super) fn read(source: Source<'_>, waves: &[&RawValue]) -> Result<Vec<Wave>, Message> {
    if let Some(extra) = waves.get(Wave::MOST) {
        return Err(source.blame(extra, 0, message!("too-many-waves", most = Wave::MOST)));
    }
    let read = |(number, wave): (u32, &&RawValue)| {
        read_wave(wave).map_err(|(value, cause)| {
            source.blame(value, 0, message!("in-wave", wave = number, cause = cause))
        })
    };
    (1..).zip(waves).map(read).collect()
}

/// What is wrong, and the value that it is wrong with.
type Fault<'a> = (&'a RawValue, Message);

fn read_wave(wave: &RawValue) -> Result<Wave, Fault<'_>> {
    let groups: Vec<&RawValue> =
        source::parse(wave).ok_or_else(|| (wave, message!("wanted-groups")))?;
    if let Some(extra) = groups.get(Wave::MOST_GROUPS) {
        return Err((extra, message!("too-many-groups", most = Wave::MOST_GROUPS)));
    }
    groups.into_iter().map(read_group).collect::<Result<_, _>>().map(Wave)
}

fn read_group(text: &RawValue) -> Result<Group, Fault<'_>> {
    let fields: Fields<'_> =
        source::parse(text).ok_or_else(|| (text, message!("wanted-groups")))?;
    let mut group = Group::new(MonsterKind::Walker, 1);
    fields.read_each(|name, value| read_field(&mut group, name, value))?;
    match ["kind", "count"].into_iter().find(|needed| !fields.has(needed)) {
        Some(missing) => Err((text, message!("missing-field", field = missing))),
        None => Ok(group),
    }
}

fn read_field(group: &mut Group, name: &str, value: &RawValue) -> Result<(), Message> {
    let typed = value.trim().get_ron();
    let number = |range: RangeInclusive<f64>, is_whole: bool| {
        source::parse(value)
            .filter(|number: &f64| range.contains(number) && (!is_whole || number.fract() == 0.0))
            .ok_or_else(|| refusal(name, &range, is_whole, typed))
    };
    match name {
        "kind" if typed.starts_with('"') => return Err(message!("expected-name")),
        "kind" => {
            let known = MonsterKind::ALL.into_iter().find(|kind| kind.name() == typed);
            group.kind = known
                .ok_or_else(|| unknown_word(typed, &MonsterKind::ALL.map(MonsterKind::name)))?;
        }
        "count" => group.count = number(Group::COUNTS, true)? as u32,
        "spacing" => group.spacing = Ticks::from_seconds(number(Group::SPACINGS, false)?),
        "health_factor" => group.health = Percent::from_factor(number(Group::HEALTHS, false)?),
        "entry" => {
            let entry: Option<(Whole<i32>, Whole<i32>)> =
                source::parse(value).ok_or_else(|| {
                    let wanted = message!("wanted-cell");
                    message!("bad-value", field = name, wanted = wanted, found = excerpt(typed))
                })?;
            group.entry = entry.map(|(Whole(column), Whole(row))| Cell::new(column, row));
        }
        _ => return Err(message!("unknown-field", cause = unknown_word(name, &FIELDS))),
    }
    Ok(())
}
