use tanchiki_shared::{
    Message,
    aim::Aimed,
    games::{Constraints, Design, GameKind, Mix},
    grid::Symmetry,
    units::Percent,
};

use super::{area::Area, kit::Kit};

/// All that one use of Randomise depends on, besides the level.
#[derive(Clone)]
pub(crate) struct Throw {
    pub(crate) seed: u64,
    mix: Mix,
    area: Option<Area>,
    symmetry: Symmetry,
    keep_placed: bool,
}

impl Throw {
    pub(super) fn new(kit: &Kit, game: GameKind, area: Option<&Area>) -> Self {
        Self {
            seed: kit.dice.seed,
            mix: kit.dice.mixes[game as usize],
            area: area.cloned(),
            symmetry: kit.symmetry,
            keep_placed: kit.dice.keeps_placed,
        }
    }

    /// What it makes of `design` with this seed.
    pub(crate) fn design(&self, design: &Design, seed: u64) -> Result<Design, Message> {
        let area = self.area.as_ref().filter(|area| area.size() == design.map().size());
        let constraints =
            Constraints { area, symmetry: self.symmetry, keep_placed: self.keep_placed };
        design.randomised(&self.mix, constraints, seed)
    }
}

/// Where Randomise has got to with a win rate.
pub(super) enum Aim {
    Wanted(Throw, Percent),
    /// The draft has its map.
    Found(Aimed),
}
