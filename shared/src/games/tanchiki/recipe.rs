use super::{
    generate::randomise,
    level::{SPEC, Setup},
    rules::Tuning,
};
use crate::{
    games::mix::{Constraints, Mix},
    map::{Map, Tile, USUAL_SIZE, level_size},
    text::Message,
};

/// What a generated level is made of. Start from the default and change what you need.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// In cells, from 4 to 512.
    pub width: usize,
    /// In cells, from 4 to 512.
    pub height: usize,
    /// Percent of all cells.
    pub concrete: f64,
    /// Percent of all cells.
    pub metal: f64,
    /// Percent of all cells.
    pub grey_bushes: f64,
    /// A number of cells.
    pub green_bushes: u32,
}

impl Default for Recipe {
    fn default() -> Self {
        let mix = Mix::of(SPEC.mix);
        Self {
            width: USUAL_SIZE.width as usize,
            height: USUAL_SIZE.height as usize,
            concrete: mix[Tile::Concrete],
            metal: mix[Tile::Metal],
            grey_bushes: mix[Tile::GreyBush],
            green_bushes: mix[Tile::GreenBush] as u32,
        }
    }
}

impl Setup {
    /// Makes a level with a way to its finish. Each side is from 4 to 512 cells.
    pub fn generate(width: usize, height: usize, seed: u64) -> Result<Self, Message> {
        Recipe { width, height, ..Recipe::default() }.generate(seed)
    }
}

impl Recipe {
    /// Makes a level with a way to its finish, or says why these numbers cannot fit.
    pub fn generate(&self, seed: u64) -> Result<Setup, Message> {
        let blank = Map::filled(level_size(self.width, self.height)?, Tile::Ground);
        Ok(Setup::new(
            randomise(&blank, &self.mix(), Constraints::default(), seed)?,
            Tuning::default(),
        ))
    }

    pub(super) fn mix(&self) -> Mix {
        Mix::of(&[
            (Tile::Concrete, self.concrete),
            (Tile::Metal, self.metal),
            (Tile::GreyBush, self.grey_bushes),
            (Tile::GreenBush, self.green_bushes.into()),
        ])
    }
}
