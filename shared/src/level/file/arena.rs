//! The number and the placed objects of a level of the Ring.

use std::collections::BTreeSet;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::source::{Source, Whole};
use crate::{
    games::ring::{BonusKind, Crew, Driver, Gunner, Object, Point, Setup, Thing, Trait},
    message,
    text::Message,
};

/// `P` is how its place is given.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum ObjectFile<P> {
    Tank {
        at: P,
        #[serde(default)]
        driver: Driver,
        #[serde(default)]
        gunner: Gunner,
        #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
        traits: BTreeSet<Trait>,
    },
    Fortress {
        at: P,
    },
    Bonus {
        at: P,
        kind: BonusKind,
    },
}

pub(super) fn write(objects: &[Object]) -> Vec<ObjectFile<(u32, u32)>> {
    let write = |object: &Object| {
        let at = (object.at.x as u32, object.at.y as u32);
        match object.thing.clone() {
            Thing::Tank(Crew { driver, gunner, traits }) => {
                ObjectFile::Tank { at, driver, gunner, traits }
            }
            Thing::Fortress => ObjectFile::Fortress { at },
            Thing::Bonus(kind) => ObjectFile::Bonus { at, kind },
        }
    };
    objects.iter().map(write).collect()
}

pub(super) fn read(
    source: Source<'_>,
    number: &RawValue,
    objects: Vec<ObjectFile<&RawValue>>,
) -> Result<Setup, Message> {
    let (least, most) = Setup::NUMBERS.into_inner();
    let Whole(read) = source
        .value("level", number, || message!("whole-number-between", least = least, most = most))?;
    let mut setup = Setup::numbered(read).map_err(|cause| source.blame(number, 0, cause))?;
    for object in objects {
        let (at, thing) = match object {
            ObjectFile::Tank { at, driver, gunner, traits } => {
                (at, Thing::Tank(Crew { driver, gunner, traits }))
            }
            ObjectFile::Fortress { at } => (at, Thing::Fortress),
            ObjectFile::Bonus { at, kind } => (at, Thing::Bonus(kind)),
        };
        Setup::check_count(setup.objects.len() + 1).map_err(|cause| source.blame(at, 0, cause))?;
        setup.objects.push(Object { thing, at: read_place(source, at)? });
    }
    Ok(setup)
}

fn read_place(source: Source<'_>, value: &RawValue) -> Result<Point, Message> {
    let wanted = || message!("wanted-place", most = *Setup::COORDINATES.end());
    let (x, y) =
        source.checked_value("at", value, wanted, |&(x, y)| Setup::is_place(Point { x, y }))?;
    Ok(Point { x, y })
}
