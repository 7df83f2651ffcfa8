//! One small change to a level.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    games::{Design, TileDesign, objects::Thing, ring},
    grid::Cell,
    map::Tile,
    playtest::Position,
    text::{Message, unknown_word},
    units::Percent,
};

/// What a designer can allow to change.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum ChangeKind {
    /// In an arena, its bonuses.
    Tiles,
    /// Tanks, mines and waves, and the rules that say how many enemies there are.
    Enemies,
    Rules,
}

impl ChangeKind {
    pub const ALL: [Self; 3] = [Self::Tiles, Self::Enemies, Self::Rules];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl FromStr for ChangeKind {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let known = Self::ALL.into_iter().find(|kind| kind.name() == text);
        known.ok_or_else(|| unknown_word(text, &Self::ALL.map(Self::name)))
    }
}

/// It names what it changes by its place, so it does not depend on other changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub description: Message,
    pub(super) edit: Edit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Edit {
    /// A cell and its mirror images.
    Tiles(Vec<Cell>, Tile),
    /// What takes the place of the objects in a cell and its mirror images.
    Objects(Vec<(Cell, Option<Thing>)>),
    Rule(String, f64),
    Count(GroupPlace, u32),
    Health(GroupPlace, Percent),
    Arena(ring::Point, Option<ring::Thing>),
}

/// Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GroupPlace {
    pub(super) wave: usize,
    pub(super) group: usize,
}

impl Change {
    /// What `design` does not have is left out.
    pub fn apply_to(&self, design: &mut Design) {
        match (&self.edit, design) {
            (Edit::Rule(name, number), design) => {
                let lines = design.rules().lines();
                let is_default =
                    lines.iter().any(|line| (line.name, line.default) == (name, *number));
                _ = design.rules_mut().put(name, Some(*number).filter(|_| !is_default));
            }
            (Edit::Tiles(cells, tile), Design::Tiles(design)) => {
                design.map_mut().fill_cells(cells.iter().copied(), *tile);
            }
            (Edit::Objects(things), Design::Tiles(design)) => {
                let Some(objects) = design.objects_mut() else { return };
                objects.retain_mut(|object| {
                    let new = things.iter().find(|(at, _)| *at == object.at);
                    new.is_none_or(|(_, new)| new.clone().map(|new| object.thing = new).is_some())
                });
            }
            (&Edit::Count(at, count), Design::Tiles(TileDesign::Flag(setup))) => {
                if let Some(group) =
                    setup.waves.get_mut(at.wave).and_then(|it| it.0.get_mut(at.group))
                {
                    group.count = count;
                }
            }
            (&Edit::Health(at, health), Design::Tiles(TileDesign::Towers(setup))) => {
                if let Some(group) =
                    setup.waves.get_mut(at.wave).and_then(|it| it.0.get_mut(at.group))
                {
                    group.health = health;
                }
            }
            (Edit::Arena(at, new), Design::Arena(setup)) => {
                let nth = setup.objects.iter().position(|object| object.at == *at);
                let end = setup.objects.len();
                let new = new.clone().map(|thing| ring::Object { thing, at: *at });
                setup.objects.splice(nth.map_or(end..end, |nth| nth..nth + 1), new);
            }
            _ => {}
        }
    }

    /// Where on the level it is, if anywhere.
    pub fn places(&self) -> Vec<Position> {
        match &self.edit {
            Edit::Tiles(cells, _) => cells.iter().copied().map(Position::middle_of).collect(),
            Edit::Objects(things) => {
                things.iter().map(|&(cell, _)| Position::middle_of(cell)).collect()
            }
            Edit::Arena(at, _) => vec![(*at).into()],
            Edit::Rule(..) | Edit::Count(..) | Edit::Health(..) => Vec::new(),
        }
    }

    /// Whether both change the same cell, object, group or rule.
    pub(super) fn clashes_with(&self, other: &Self) -> bool {
        match (&self.edit, &other.edit) {
            (Edit::Rule(one, _), Edit::Rule(other, _)) => one == other,
            (Edit::Count(one, _), Edit::Count(other, _))
            | (Edit::Health(one, _), Edit::Health(other, _)) => one == other,
            _ => self.places().iter().any(|place| other.places().contains(place)),
        }
    }
}
