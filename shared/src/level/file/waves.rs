//! The waves of Tower Defence and of Flag Defence. An error names its wave.

use ron::value::RawValue;
use serde::Serialize;

use super::{
    field::{Fault, Field, Word, pair},
    source::{self, Fields, Source},
};
use crate::{
    games::{
        flag::{self, AttackerKind},
        objects::PickupKind,
        towers::{self, Group, MonsterKind, Wave},
    },
    message,
    text::Message,
    units::{Percent, Ticks},
};

#[derive(Serialize)]
pub(super) struct GroupFile {
    kind: Word,
    count: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    spacing: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    health_factor: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<(i32, i32)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    carries: Option<Word>,
}

/// A group of either game.
pub(super) trait InWave: Sized {
    const EXAMPLE: &str;

    fn blank() -> Self;

    fn read_field(&mut self, field: Field<'_>) -> Result<(), Message>;

    fn to_file(&self) -> GroupFile;
}

impl InWave for towers::Group {
    const EXAMPLE: &str = "[(kind: Walker, count: 8)]";

    fn blank() -> Self {
        Self::new(MonsterKind::Walker, 1)
    }

    fn read_field(&mut self, field: Field<'_>) -> Result<(), Message> {
        match field.name {
            "kind" => self.kind = field.word(MonsterKind::ALL, MonsterKind::name)?,
            "count" => self.count = field.whole(Self::COUNTS)?,
            "spacing" => self.spacing = field.seconds(Self::SPACINGS)?,
            "health_factor" => self.health = Percent::from_factor(field.number(Self::HEALTHS)?),
            "entry" => self.entry = field.optional(Field::cell)?,
            _ => {
                return Err(field.unknown(&["kind", "count", "spacing", "health_factor", "entry"]));
            }
        }
        Ok(())
    }

    fn to_file(&self) -> GroupFile {
        GroupFile {
            kind: Word(self.kind.name()),
            count: self.count,
            spacing: Some(self.spacing.rounded_seconds()),
            health_factor: Some(self.health.factor()),
            entry: self.entry.map(pair),
            carries: None,
        }
    }
}

impl InWave for flag::Group {
    const EXAMPLE: &str = "[(kind: Fast, count: 4)]";

    fn blank() -> Self {
        Self::new(AttackerKind::Plain, 1)
    }

    fn read_field(&mut self, field: Field<'_>) -> Result<(), Message> {
        match field.name {
            "kind" => self.kind = field.word(AttackerKind::ALL, AttackerKind::name)?,
            "count" => self.count = field.whole(Group::COUNTS)?,
            "spacing" => self.spacing = field.optional(|it| it.seconds(Group::SPACINGS))?,
            "entry" => self.entry = field.optional(Field::cell)?,
            "carries" => {
                self.carries = field.optional(|it| it.word(PickupKind::ALL, PickupKind::name))?;
            }
            _ => return Err(field.unknown(&["kind", "count", "spacing", "entry", "carries"])),
        }
        Ok(())
    }

    fn to_file(&self) -> GroupFile {
        GroupFile {
            kind: Word(self.kind.name()),
            count: self.count,
            spacing: self.spacing.map(Ticks::rounded_seconds),
            health_factor: None,
            entry: self.entry.map(pair),
            carries: self.carries.map(|kind| Word(kind.name())),
        }
    }
}

pub(super) fn write<G: InWave>(groups: &[G]) -> Vec<GroupFile> {
    groups.iter().map(G::to_file).collect()
}

/// `wave_of` makes a wave of its groups.
pub(super) fn read<G: InWave, W>(
    source: Source<'_>,
    waves: &[&RawValue],
    wave_of: fn(Vec<G>) -> W,
) -> Result<Vec<W>, Message> {
    if let Some(extra) = waves.get(Wave::MOST) {
        return Err(source.blame(extra, 0, message!("too-many-waves", most = Wave::MOST)));
    }
    let read = |(number, wave): (u32, &&RawValue)| {
        read_wave(wave).map(wave_of).map_err(|(value, cause)| {
            source.blame(value, 0, message!("in-wave", wave = number, cause = cause))
        })
    };
    (1..).zip(waves).map(read).collect()
}

fn read_wave<G: InWave>(wave: &RawValue) -> Result<Vec<G>, Fault<'_>> {
    let groups: Vec<&RawValue> = source::parse(wave).ok_or_else(|| no_groups::<G>(wave))?;
    if let Some(extra) = groups.get(Wave::MOST_GROUPS) {
        return Err((extra, message!("too-many-groups", most = Wave::MOST_GROUPS)));
    }
    groups.into_iter().map(read_group).collect()
}

fn read_group<G: InWave>(text: &RawValue) -> Result<G, Fault<'_>> {
    let fields: Fields<'_> = source::parse(text).ok_or_else(|| no_groups::<G>(text))?;
    let mut group = G::blank();
    fields.read_each(|name, value| group.read_field(Field { name, value }))?;
    match ["kind", "count"].into_iter().find(|needed| !fields.has(needed)) {
        Some(missing) => Err((text, message!("missing-field", field = missing))),
        None => Ok(group),
    }
}

fn no_groups<G: InWave>(value: &RawValue) -> Fault<'_> {
    (value, message!("wanted-groups", example = G::EXAMPLE))
}
