use super::{generate::randomise, rules::Rules, waves::Wave};
use crate::{
    chance::Chance,
    games::{
        mix::{Constraints, Mix},
        spec::{Ladder, Spec},
    },
    map::{Map, Tile, level_size},
    rules::Overrides,
    text::Message,
};

pub(crate) const SPEC: Spec = Spec {
    name: "towers",
    tiles: &[
        Tile::Road,
        Tile::Entry,
        Tile::Finish,
        Tile::GreenBush,
        Tile::GreyBush,
        Tile::Concrete,
        Tile::Metal,
        Tile::RedWall,
        Tile::Hedgehog,
        Tile::Ground,
    ],
    needs: &[(Tile::Entry, 1..=usize::MAX), (Tile::Finish, 1..=usize::MAX)],
    mix: &[
        (Tile::Concrete, 0.0),
        (Tile::Metal, 0.0),
        (Tile::GreyBush, 3.0),
        (Tile::GreenBush, 0.0),
    ],
    randomise,
    ladder,
};

/// Each notch gives the monsters 2 % more health.
fn ladder(_: &Map) -> Ladder {
    let rules_at = |notch| vec![("monster_health", f64::from(10 + 2 * notch))];
    Ladder { usual: 45, top: 495, rules_at }
}

/// The map, the waves and the rules of a Tower Defence level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    #[doc(hidden)]
    pub map: Map,
    #[doc(hidden)]
    pub waves: Vec<Wave>,
    #[doc(hidden)]
    pub overrides: Overrides<Rules>,
}

impl Setup {
    /// Makes a level with a winding road and waves that grow. Each side is from 4 to 512 cells.
    pub fn generate(width: usize, height: usize, seed: u64) -> Result<Self, Message> {
        let blank = Map::filled(level_size(width, height)?, Tile::Ground);
        let map = randomise(&blank, &Mix::of(SPEC.mix), Constraints::default(), seed)?;
        Ok(Self::new(map, Wave::growing(&mut Chance::new(seed))))
    }

    #[doc(hidden)]
    pub fn new(map: Map, waves: Vec<Wave>) -> Self {
        Self { map, waves, overrides: Overrides::default() }
    }

    #[doc(hidden)]
    pub fn rules(&self) -> Rules {
        self.overrides.applied_to(Rules::default())
    }
}
