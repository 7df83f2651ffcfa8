use serde::{Deserialize, Serialize};

use super::{
    generate::{randomise, usual_base},
    goals::Goals,
    rules::Tuning,
};
use crate::{
    games::{
        battlefield::Players,
        mix::{Constraints, Mix},
        objects::{Object, PickupKind, Thing},
        spec::Spec,
    },
    grid::{Cell, Size},
    map::{Map, Tile, level_size},
    text::Message,
};

pub(crate) const SPEC: Spec = Spec {
    tiles: &[
        Tile::Concrete,
        Tile::Metal,
        Tile::GreyBush,
        Tile::GreenBush,
        Tile::Base,
        Tile::Finish,
        Tile::WhiteTank,
        Tile::RedTank,
        Tile::Hedgehog,
        Tile::RedWall,
        Tile::Water,
        Tile::Ice,
        Tile::ArrowUp,
        Tile::ArrowRight,
        Tile::ArrowDown,
        Tile::ArrowLeft,
        Tile::Ground,
    ],
    needs: &[(Tile::Base, 1..=2), (Tile::Finish, 1..=1)],
    mix: &[
        (Tile::Concrete, 15.0),
        (Tile::Metal, 5.0),
        (Tile::GreyBush, 5.0),
        (Tile::GreenBush, 2.0),
    ],
    takes: |thing| *thing != Thing::Pickup { kind: PickupKind::Shovel },
    randomise,
};

/// The map, the objects and the rules of a Tanchiki level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub map: Map,
    pub objects: Vec<Object>,
    pub goals: Goals,
    /// How many it is made for. Two can also play one that is made for one.
    pub players: Players,
    pub tuning: Tuning,
}

impl Setup {
    /// Makes a level with a way to its finish. Each side is from 4 to 512 cells.
    pub fn generate(width: usize, height: usize, seed: u64) -> Result<Self, Message> {
        let blank = Map::filled(level_size(width, height)?, Tile::Ground);
        let map = randomise(&blank, &Mix::of(SPEC.mix), Constraints::default(), seed)?;
        Ok(Self::new(map, Tuning::default()))
    }

    pub fn new(map: Map, tuning: Tuning) -> Self {
        Self { map, objects: Vec::new(), goals: Goals::default(), players: Players::One, tuning }
    }

    /// Whether it is a puzzle or a set piece, which other walls would spoil.
    pub(super) fn depends_on_its_walls(&self) -> bool {
        !self.objects.is_empty() || self.map.values().iter().any(|tile| tile.is_one_way())
    }

    /// Bare ground with a base and a finish, and no random enemies.
    pub fn blank(size: Size) -> Result<Self, Message> {
        let mut map = Map::filled(size, Tile::Ground);
        map[usual_base(size)] = Tile::Base;
        map[Cell { row: 0, ..usual_base(size) }] = Tile::Finish;
        let mut tuning = Tuning::default();
        tuning.overrides.set_named("random_enemies", 0.0)?;
        Ok(Self::new(map, tuning))
    }
}
