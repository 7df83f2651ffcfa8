use serde::{Deserialize, Serialize};

use super::{generate::randomise, rules::Rules, waves::Wave};
use crate::{
    games::{
        battlefield::Players,
        mix::{Constraints, Mix},
        objects::{Object, Thing},
        spec::Spec,
    },
    map::{Map, Tile, level_size},
    rules::Overrides,
    text::Message,
};

pub(crate) const SPEC: Spec = Spec {
    tiles: &[
        Tile::Concrete,
        Tile::RedWall,
        Tile::Hedgehog,
        Tile::Metal,
        Tile::Base,
        Tile::Flag,
        Tile::Entry,
        Tile::GreyBush,
        Tile::GreenBush,
        Tile::Water,
        Tile::Ice,
        Tile::ArrowUp,
        Tile::ArrowRight,
        Tile::ArrowDown,
        Tile::ArrowLeft,
        Tile::Ground,
    ],
    needs: &[(Tile::Base, 1..=2), (Tile::Flag, 1..=1), (Tile::Entry, 1..=usize::MAX)],
    mix: &[
        (Tile::RedWall, 18.0),
        (Tile::Hedgehog, 6.0),
        (Tile::Concrete, 0.0),
        (Tile::Metal, 0.0),
        (Tile::GreyBush, 0.0),
        (Tile::GreenBush, 0.0),
    ],
    takes: |thing| !matches!(thing, Thing::Tank(_) | Thing::Star),
    randomise,
};

/// The map, the objects, the waves and the rules of a Flag Defence level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub map: Map,
    pub objects: Vec<Object>,
    /// With none, there are as many plain tanks as the rule `enemies` says.
    pub waves: Vec<Wave>,
    /// How many it is made for. Two can also play one that is made for one.
    pub players: Players,
    pub overrides: Overrides<Rules>,
}

impl Setup {
    /// Makes a level of mirrored corridors. Each side is from 4 to 512 cells.
    pub fn generate(width: usize, height: usize, seed: u64) -> Result<Self, Message> {
        let blank = Map::filled(level_size(width, height)?, Tile::Ground);
        randomise(&blank, &Mix::of(SPEC.mix), Constraints::default(), seed).map(Self::new)
    }

    pub fn new(map: Map) -> Self {
        Self {
            map,
            objects: Vec::new(),
            waves: Vec::new(),
            players: Players::One,
            overrides: Overrides::default(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.overrides.applied_to(Rules::default())
    }

    /// In all.
    pub fn enemies(&self) -> u32 {
        if self.waves.is_empty() {
            self.rules().enemies
        } else {
            self.waves.iter().map(Wave::tanks).sum()
        }
    }
}
